## The dogfight in the window

xw-new-asteroids-standard = Sei, piazzati a turno, come nella partita standard.
xw-round-of = Round { $round } di { $rounds }
xw-step-deployment = Schieramento
xw-score-destroyed-help = Il costo delle navi nemiche distrutte da questa fazione. Dopo il round { $rounds } vince il valore più alto.
xw-edge-title = Il tuo bordo
xw-edge-help = Indica una scelta per vederne il bordo. Il nemico prende quello opposto.
xw-deploy-ships = Trascina { $count ->
        [one] { $names }
        [2] { $names }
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
