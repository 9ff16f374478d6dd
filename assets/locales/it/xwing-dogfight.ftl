## The dogfight in the window

xw-mission-note = La missione: ruba o scorta il carico
xw-dogfight = Duello
xw-dogfight-note = La partita standard, fino all’ultima nave
xw-dogfight-goal = Distruggi tutte le navi nemiche, o più punti di quanti ne perdi entro l’ultimo round. Scegli uno squadrone per fazione.
xw-dogfight-asteroids = Sei, piazzati a turno, come nella partita standard.
xw-round-of = Round { $round } di { $rounds }
xw-step-deployment = Schieramento
xw-score-destroyed-help = Il costo delle navi nemiche distrutte da questa fazione. Dopo il round { $rounds } vince il valore più alto.
xw-brief-dogfight = Il duello
xw-brief-deploy = Chi non ha l’iniziativa sceglie il suo bordo. Poi le navi si schierano in ordine di abilità crescente, entro { $depth } mm dal proprio bordo.
xw-brief-wipe-out = Perde la fazione che a fine round non ha più navi.
xw-brief-rounds = Dopo il round { $rounds } vince la fazione che ha distrutto più punti.
xw-edge-title = Il tuo bordo
xw-edge-help = Indica una scelta per vederne il bordo. Il nemico prende quello opposto.
xw-deploy-group = Trascina { $count ->
        [one] { $ships }
        [2] { $ships }
       *[other] queste { $count } navi
    } nella zona colorata.
xw-deploy-group-title = Schiera abilità { $lowest }{ $span ->
        [0] {""}
       *[other] –{ $highest }
    }
xw-deploy-group-help = Le navi si schierano in ordine di abilità crescente, lungo il proprio bordo, orientate a piacere.

## Bombs and cards on the mat

xw-warn-mine = Innesca una mina
xw-warn-blast = Nel raggio di una bomba
xw-flash-dial = Indicatore: { $manoeuvre }
xw-flash-eased = Bianca, non rossa
xw-flash-lock = Secondo aggancio
xw-flash-lock-lost = Aggancio perso
xw-flash-crit-taken = Prende il critico
xw-flash-avoided = Danno evitato
xw-flash-mended = Scafo riparato
xw-flash-hangs-on = Vola ancora
xw-flash-cannot-attack = Non può attaccare
