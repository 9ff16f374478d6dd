### X-Wing: what the shipped missions say for themselves. An id is a general message’s, then that of the mission or its piece.

## Den of Thieves

xw-new-note-den-of-thieves = Ruba o scorta il carico
xw-goal-den-of-thieves = Il contrabbandiere della fazione { $first } deve rubare { $stolen_to_win } container prima che { $escaped_to_win } attraversino il tavolo. Scegli uno squadrone per fazione.
xw-brief-den-of-thieves-container = A ogni fine round i container avanzano verso il bordo { $first }. Le navi non li bloccano né li danneggiano.
xw-brief-den-of-thieves-escort = La fazione { $second } vince se ne fa uscire { $escaped_to_win } da quel bordo, o se non restano nemici. Le scorte a gittata { $escort_range } li accelerano.
xw-brief-den-of-thieves-smuggler = La fazione { $first } vince rubandone { $stolen_to_win }. Il contrabbandiere può provarci come azione, a gittata { $steal_range }.
xw-score-den-of-thieves-stolen = Rubati
xw-score-den-of-thieves-escaped = In salvo
xw-score-help-den-of-thieves-stolen = La fazione { $first } vince rubandone { $stolen_to_win }.
xw-score-help-den-of-thieves-escaped = La fazione { $second } vince facendone uscire { $escaped_to_win } dal bordo { $first }.
xwing-victory-den-of-thieves-stolen = Hanno rubato { $stolen_to_win ->
        [one] un container
       *[other] { $stolen_to_win } container
    } entro il round { $round }.
xwing-victory-den-of-thieves-escaped = { $escaped_to_win ->
        [one] Un container ha
       *[other] { $escaped_to_win } container hanno
    } superato il bordo { $first } entro il round { $round }.
xwing-victory-den-of-thieves-wipe-out = { xwing-victory-wipe-out }
xwing-name-object-containers = il container { $letter }
xw-edge-escape-containers = { $edge } · i container escono qui
xwing-log-advances-containers = { $name } { $helpers ->
        [0] avanza di
        [one] ha una scorta, quindi avanza di
       *[other] ha { $helpers } scorte, quindi avanza di
    } { $speed }.
xwing-marker-help-escort = Nella fase Finale i container vicini a questa nave vanno più veloci.
xwing-marker-help-smuggler = Come azione, questa nave può rubare un container vicino, anche sotto tensione.
xwing-marker-help-tracking = Aggiunge un critico a ogni lancio di furto. Si perde se il segnalino contrabbandiere cambia nave.
xw-deploy-role-escort = Scegli { $count ->
        [one] una scorta
       *[other] { $count } scorte
    }
xw-deploy-role-smuggler = Scegli il contrabbandiere
xwing-log-role-escort = { $ship } diventa una scorta.
xwing-log-role-retired-escort = Un segnalino scorta esce dal gioco.
xwing-log-role-smuggler = { $ship } diventa il contrabbandiere.
xwing-log-role-moved-smuggler = { $ship } diventa il contrabbandiere, e i segnalini tracciamento di { $from } vanno persi.
xwing-ask-pass-role-smuggler = Tieni { $ship } come contrabbandiere, o passa il segnalino.
xwing-ask-new-role-smuggler = Scegli un nuovo contrabbandiere.
xwing-ask-new-role-escort = Hai perso una scorta. Scegli una nave che la sostituisca.
xw-role-pass-help-smuggler = { $count ->
        [0] Tutti gli indicatori sono bloccati: ora possono guardare entrambi i giocatori.
        [one] Passando il ruolo scarti il suo segnalino tracciamento.
       *[other] Passando il ruolo scarti i suoi { $count } segnalini tracciamento.
    }
xwing-option-role-smuggler = Contrabbandiere: { $ship }
xwing-option-role-escort = Scorta: { $ship }
xwing-no-roles-escort = Designa le scorte
xwing-no-roles-smuggler = Designa il contrabbandiere
xwing-no-role-lost-smuggler = Il contrabbandiere non c’è più
xwing-no-role-twice-escort = È già una scorta
xwing-no-action-steal = Non è il contrabbandiere
xwing-no-action-why-steal = Può rubare solo la nave con il segnalino contrabbandiere.
xwing-no-reach-steal = Troppo lontano per rubare
xwing-option-object-steal = Ruba il container { $letter }
xwing-log-contest-won-steal = { $ship } ruba { $object }.
xwing-log-contest-lost-steal = { $ship } non riesce a rubare { $object } e riceve un segnalino tracciamento. Probabilità al prossimo tentativo: { $chance }.
xwing-result-contest-steal = { $count ->
        [0] Nessun critico
        [one] 1 critico
       *[other] { $count } critici
    }{ $bonus ->
        [0] {""}
       *[other] , di cui { $bonus } dal tracciamento,
    } contro { $evades ->
        [0] nessuna schivata
        [one] 1 schivata
       *[other] { $evades } schivate
    }.
xw-detail-contest-steal = Il suo prossimo furto riesce con probabilità { $chance }.
xw-flash-contest-won-steal = Rubato!
xw-tray-contest-steal = { $ship } punta al container { $letter }
xw-tray-contest-won-steal = { $sum } Rubato!
xw-tray-contest-lost-steal = { $sum } Furto fallito.
xw-odds-contest-steal = Prob. del furto
xw-odds-bonus-steal = { $bonus ->
        [0] Nessun tracciamento
        [one] 1 tracciamento
       *[other] { $bonus } tracciamenti
    }
xw-odds-to-win-steal = di rubare
xwing-why-convoy-containers = { $count ->
        [0] I container partono senza scorte a portata, così ogni nave è libera di combattere.
        [one] Una scorta può affiancare un container già alla prima mossa, e accelerarlo.
       *[other] Una sola scorta può affiancare { $count } container già alla prima mossa, e accelerarli tutti.
    }
xwing-why-reaches-containers = Arriva a portata del container { $letter }, pronta a rubarlo.
xwing-why-shadows-containers = Può raggiungere il container { $letter } al prossimo round, se dovrà fare da contrabbandiere.
xwing-why-bonus-smuggler = { $count ->
        [one] Il suo segnalino tracciamento facilita il furto, e un nuovo contrabbandiere lo perderebbe.
       *[other] I suoi { $count } segnalini tracciamento facilitano il furto, e un nuovo contrabbandiere li perderebbe.
    }
xwing-why-helper-containers = Il container { $letter } è il più vicino, e con una scorta accanto va più veloce.
xwing-why-object-containers = Probabilità di riuscita: { $chance }. Un fallimento facilita il prossimo tentativo.
xwing-why-object-sure-containers = Con questi segnalini tracciamento il furto non può fallire.

## The dogfight

xw-new-note-dogfight = La partita standard
xw-goal-dogfight = Distruggi tutte le navi nemiche, o più punti di quanti ne perdi entro l’ultimo round. Scegli uno squadrone per fazione.
xw-brief-dogfight-reinforcement = Chi non ha l’iniziativa sceglie il suo bordo. Poi le navi si schierano in ordine di abilità crescente, ognuna nella propria zona.
xw-brief-dogfight-damage = Perde la fazione che a fine round non ha più navi.
xw-brief-dogfight-lock = Dopo il round { $rounds } vince la fazione che ha distrutto più punti.
xwing-victory-dogfight-wipe-out = { xwing-victory-wipe-out }
xwing-draw-both-dogfight = Entrambe le fazioni hanno perso l’ultima nave nel round { $round }.

## Political Escort

xw-new-note-political-escort = Porta in salvo il senatore
xw-goal-political-escort = La fazione { $first } deve far uscire la navetta del senatore dal bordo opposto prima che la fazione { $second } la distrugga.
xw-brief-political-escort-shuttle = La fazione { $first } vince se la navetta esce dal bordo opposto. Può fare una manovra lenta prima delle navi.
xw-brief-political-escort-protect = Un alleato a gittata 1 può proteggerla come azione: riceve un segnalino schivata.
xw-brief-political-escort-reinforcement = La fazione { $second } vince distruggendola, e riceve un caccia TIE per ogni nave persa.
xw-score-political-escort-distance = Gittate da fare
xw-score-help-political-escort-distance = Le fasce di gittata tra la navetta e il bordo { $second }. La fazione { $first } vince quando esce da lì.
xw-score-political-escort-life = Navetta
xw-score-help-political-escort-life = Lo scafo e gli scudi che restano alla navetta. La fazione { $second } vince quando è distrutta.
xw-exit-help-political-escort = Solo la navetta può uscire da questo bordo. Ogni altra nave è perduta.
xwing-option-use-on-protect = Proteggi la navetta
xwing-victory-political-escort-escaped = La navetta del senatore si è messa in salvo nel round { $round }.
xwing-victory-political-escort-destroyed = La navetta del senatore è andata perduta nel round { $round }.

## Asteroid Run

xw-new-note-asteroid-run = Resisti, ripara e fuggi
xw-goal-asteroid-run = Una nave in avaria della fazione { $first } deve resistere tra gli asteroidi fino al round { $repair_round }, poi uscire dal bordo di uno dei giocatori.
xw-brief-asteroid-run-disabled = Una nave della fazione { $first } è in avaria. Vola solo a velocità 1 o 2 finché non è riparata, nel round { $repair_round }.
xw-brief-asteroid-run-exit = Da allora la sua fazione vince se esce dal bordo superiore o inferiore.
xw-brief-asteroid-run-reinforcement = La fazione { $second } vince distruggendola, e riceve un caccia TIE per ogni nave persa.
xw-score-asteroid-run-repairs = Riparazione
xw-score-help-asteroid-run-repairs = Nel round { $repair_round } la nave in avaria è riparata e può mettersi in salvo.
xw-score-asteroid-run-life = Nave in avaria
xw-score-help-asteroid-run-life = Lo scafo e gli scudi che restano alla nave in avaria. La fazione { $second } vince quando è distrutta.
xw-exit-help-asteroid-run = La nave in avaria può uscire da questo bordo dal round { $repair_round }. Ogni altra nave è perduta.
xwing-marker-help-disabled = È questa la nave che deve mettersi in salvo. Prima del round { $repair_round } vola solo a velocità 1 o 2.
xw-deploy-role-disabled = Scegli la nave in avaria
xwing-log-role-disabled = { $ship } è in avaria.
xwing-log-exit-opens-asteroid-run = La nave in avaria è riparata, e può uscire dal bordo in alto o da quello in basso.
xwing-victory-asteroid-run-escaped = La nave riparata si è messa in salvo nel round { $round }.
xwing-victory-asteroid-run-destroyed = La nave in avaria è andata perduta nel round { $round }.

## Dark Whispers

xw-new-note-dark-whispers = Scansiona i satelliti
xw-goal-dark-whispers = La fazione { $second } deve scansionare tutti i satelliti e tornare con i dati. La fazione { $first } deve impedirlo.
xw-brief-dark-whispers-satellite = Invece di attaccare, una nave della fazione { $second } con la base su un satellite può scansionarlo, e lo porta con sé.
xw-brief-dark-whispers-exit = Scansionati tutti e { $satellites }, quella fazione vince se una nave che ne porta uno esce dal proprio bordo.
xw-brief-dark-whispers-reinforcement = La fazione { $first } vince quando sono perduti tutti i nemici, o tutti i satelliti. Riceve un Ala-X per ogni nave persa.
xw-score-dark-whispers-lost = Persi
xw-score-help-dark-whispers-lost = I satelliti persi con la loro nave. La fazione { $first } vince quando lo sono tutti e { $satellites }.
xw-score-dark-whispers-scanned = Presi
xw-score-help-dark-whispers-scanned = Scansionati tutti e { $satellites }, una nave che ne porta uno può uscire dal bordo { $second }.
xw-exit-help-dark-whispers = Scansionati tutti i satelliti, una nave che ne porta uno può uscire da questo bordo. Ogni altra è perduta.
xwing-name-object-satellites = il satellite { $letter }
xwing-marker-help-data = Deve tornare dal proprio bordo una volta scansionati tutti i satelliti. Si perde con la sua nave.
xwing-option-object-scan = Scansiona il satellite { $letter }
xwing-log-marked-data = { $ship } porta { $count ->
        [one] un satellite
       *[other] { $count } satelliti
    }.
xwing-victory-dark-whispers-escaped = Una nave è tornata con i dati nel round { $round }.
xwing-victory-dark-whispers-wipe-out = { xwing-victory-wipe-out }
xwing-victory-dark-whispers-data-lost = L’ultimo satellite è andato perduto con la sua nave nel round { $round }.
