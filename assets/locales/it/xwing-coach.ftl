## What to do, in 45 characters at most

xwing-hint-dial = { $ship }: { $manoeuvre }
xwing-hint-deploy = Schiera { $side ->
        [rebel] i Ribelli
        [imperial] l’Impero
       *[other] lo squadrone
    } come indicato
xwing-hint-pieces = Piazza i pezzi come indicato
xwing-hint-asteroid = Piazza l’ostacolo come indicato
xwing-hint-reroll = { $source } su { $dice ->
        [one] 1 dado
       *[other] { $dice } dadi
    }
xwing-hint-fire = { $weapon } sulla nave { $number }
xwing-hint-first = Prima { $card } ({ $number })

## Why, in 110 characters at most: setting up

xwing-why-initiative = A pari abilità muovi per primo, quindi è più difficile bloccarti, e spari per primo.
xwing-why-no-initiative = A pari abilità muovi per ultimo, e scegli l’azione sapendo dov’è il nemico.
xwing-why-asteroid-central = Un ostacolo vicino al centro spezza le formazioni.
xwing-why-asteroid-aside = Così in disparte, lascia il centro libero per le tue navi.
xwing-why-hinders = Sbarra la strada a { $ship }, che devi distruggere.
xwing-why-convoy = { $count ->
        [0] Ogni nave parte libera di combattere.
       *[other] Una nave può affiancare gli obiettivi con la prima manovra, e accelerarli.
    }
xwing-why-ambush = { $ship } può raggiungere { $piece } con la prima manovra.
xwing-why-ambush-later = { $ship } punta agli obiettivi, per ora fuori portata.
xwing-why-guard = Da qui per il nemico è difficile raggiungere { $piece }.
xwing-why-hunt = Da qui le tue navi raggiungono presto { $piece }.
xwing-why-formation = Da qui le tue navi possono fare le prime mosse e andare incontro al nemico.

## Manoeuvres, boosts and barrel rolls

xwing-why-flees = Così esce dal tavolo, e la nave è perduta.
xwing-why-too-stressed = La nave è sotto tensione, quindi farà invece un dritto 2.
xwing-why-escapes = Esce dall’uscita della missione.
xwing-why-nears-exit = Punta all’uscita, che è aperta.
xwing-why-nears-shut-exit = Si prepara per l’uscita, ancora chiusa.
xwing-why-reaches = Dovrebbe raggiungere { $piece }.
xwing-why-chases = Si allinea per raggiungere { $piece } nel prossimo round.
xwing-why-shadows = Può raggiungere { $piece } nel prossimo round, se deve subentrare.
xwing-why-speeds = { $count ->
        [one] Resta abbastanza vicina per accelerare { $piece }.
       *[other] Resta abbastanza vicina per accelerarne { $count }.
    }
xwing-why-guards = Resta abbastanza vicina per difendere { $piece }.
xwing-why-blocks = Dovrebbe bloccare { $ship }, che perderebbe l’azione.
xwing-why-aims = Dovrebbe avere a tiro { $ship }, circa a gittata { $range }.
xwing-why-covers = Avrà a tiro { $ship } se viene da questa parte.
xwing-why-dodges = Dovrebbe restare fuori dal fuoco nemico.
xwing-why-pursues = Punta su { $ship }, per sparare in un round successivo.
xwing-why-comes-round = Vira verso { $ship }, per sparare in un round successivo.
xwing-why-draws-off = Si allontana da { $ship }, per avere spazio per virare e attaccare.
xwing-why-stays = Prende posizione per il prossimo round.
xwing-why-sheds = { $purpose } Toglie tensione.
xwing-why-bumps = Urta { $ship } e si ferma prima, senza azione.
xwing-why-may-bump = Probabilmente urterà { $ship }, che muove prima.
xwing-why-obstacle = Urta un ostacolo.
xwing-why-no-return-fire = Non è previsto fuoco di risposta.
xwing-why-return-fire = È probabile che risponda al fuoco.
xwing-why-fire-from = Probabile fuoco da { $ship }.
xwing-why-fire-from-many = Probabile fuoco da { $count } navi.

## Roles and order

xwing-why-role = Tra scafo e scudi le resta un totale di { $count } per questo compito.
xwing-why-role-reaches = In questo round la sua manovra le fa raggiungere { $piece }.
xwing-why-bonus = I suoi segnalini migliorano il lancio, e andrebbero persi passando il ruolo.
xwing-why-helper = È ben piazzata per accelerare { $piece }.
xwing-why-moves-clear = Ora ha la via libera, e fa spazio alle altre.
xwing-why-moves-next = Muoverla ora fa spazio alle altre.
xwing-why-fires-next = Le altre potranno scegliere il bersaglio dopo aver visto il suo risultato.

## Actions

xwing-why-focus-both = Può migliorare un attacco contro { $ship }, o la difesa dal fuoco di risposta.
xwing-why-focus-attack = Dovrebbe avere a tiro { $ship }, e la concentrazione manda a segno più colpi.
xwing-why-focus-defence = È probabile che finisca sotto tiro, e la concentrazione ne migliora la difesa.
xwing-why-evade = È probabile che finisca sotto tiro, e il segnalino annulla un colpo.
xwing-why-in-case = Non si prevedono attacchi, ma il segnalino servirà se il nemico ti sorprende.
xwing-why-lock-now = Dovrebbe avere a tiro quella nave, e potrà rilanciare i dadi falliti.
xwing-why-lock-later = Un aggancio dura finché non lo spendi, quindi è pronto per un attacco futuro.
xwing-why-object = Probabilità di riuscita: { $chance }.
xwing-why-object-sure = Non può fallire, e alla missione serve { $piece }.
xwing-why-arc = L’arco mobile dovrebbe coprire { $ship }.
xwing-why-arc-ready = L’arco mobile copre il lato da cui può arrivare il nemico.
xwing-why-usual = Nessun’altra risposta dovrebbe fare di meglio.
xwing-why-card-reinforces = Mette la nave attraccata dove è più utile.
xwing-why-repair = È un’occasione per liberarsi di { $card }.
xwing-why-card = È un’occasione per usare { $card }.
xwing-why-card-token = Il segnalino può migliorare un lancio più avanti in questo round.
xwing-why-card-shield = Lo scudo assorbirà un colpo che altrimenti arriverebbe allo scafo.
xwing-why-card-action = Un’azione in più dà un altro segnalino, o una posizione migliore, per il combattimento di questo round.
xwing-why-card-lock = La nave che ha l’aggancio può rilanciare i dadi falliti, o usare missili e siluri.
xwing-why-card-second-shot = Il primo attacco è fallito: per questa nave il secondo è l’unica occasione di fare danni in questo round.
xwing-why-card-earlier-shot = Una nave che spara prima può distruggere il bersaglio senza lasciargli il tempo di rispondere.
xwing-why-card-better-shot = Rende più forte il prossimo attacco.
xwing-why-card-better-defence = Il dado in più vale contro ogni attacco di questo round, mentre un segnalino aiuta una volta sola.
xwing-why-card-stresses = Un nemico sotto tensione non può compiere azioni né eseguire manovre rosse.
xwing-why-card-harms = Può danneggiare un nemico senza concedergli un lancio di difesa.
xwing-why-card-spares = Risparmia danni a un alleato che li reggerebbe peggio.
xwing-why-card-less-damage = Ogni carta danno evitata tiene la nave in battaglia più a lungo.
xwing-why-card-less-stress = Senza la tensione, la nave conserva la sua azione.
xwing-why-card-foresight = Sapendo dove andrà quella nave, puoi muoverti e agire di conseguenza.
xwing-why-card-position = Porta la nave in una posizione migliore per il combattimento.
xwing-why-no-free-action = Qui l’azione in più renderebbe troppo poco.
xwing-why-no-action = Qui nessuna azione renderebbe molto.

## Attacks and dice

xwing-why-attack = Gittata { $range }: { $damage } danni in media.
xwing-why-attack-kill = Gittata { $range }: { $damage } danni in media, e { $chance } di probabilità di distruggerla.
xwing-why-hold-fire = Non sparando, la nave conserva segnalini e armi per dopo.
xwing-why-dice-more = Fa salire i danni medi da { $kept } a { $used }.
xwing-why-dice-less = Fa scendere i danni medi da { $kept } a { $used }.
xwing-why-dice-crit = I danni restano gli stessi, ma cambia quanti sono critici.
xwing-why-keep-dice = Così la nave conserva i segnalini per un altro lancio.
xwing-why-discard-cheapest = Nessun’altra arma della nave è costata meno.
xwing-why-discard = Così la nave conserva le altre armi.
xwing-why-decline = Qui renderebbe troppo poco.

## Bombs, choices on cards, and the standard game

xwing-hint-ships = Schiera { $count ->
        [one] questa nave
       *[other] queste { $count } navi
    } come indicato
xwing-why-avoids-bomb = Evita una bomba che incontrerebbe andando dritta.
xwing-why-bomb = { $enemies ->
        [0] Rende pericoloso lo spazio dietro questa nave
        [one] Dovrebbe investire un nemico
       *[other] Dovrebbe investire { $enemies } nemici
    }{ $friends ->
        [0] {""}
       *[other] , e potrebbe colpire { $friends } delle tue navi
    }.
xwing-why-keep-bomb = La bomba si sgancia una volta sola, e potrebbe arrivare un momento migliore.
xwing-why-edge-open = Gli ostacoli sono verso il lato opposto, così le tue navi hanno spazio per mettersi in formazione.
xwing-why-edge-cover = Gli ostacoli sono verso questo lato, così il nemico deve attraversarli.
xwing-why-damage-dealt = Tra queste carte, è quella che dovrebbe ostacolare di più il bersaglio.
xwing-why-damage-repaired = Tra le carte riparabili, è quella che ostacola di più la nave.

## The set-up lab

xwing-lab-objective = Una fazione segna quando prende un oggetto, fa uscire dal tavolo un oggetto o una nave, o distrugge la nave a cui dà la caccia. I round sono medie sulle partite in cui ci riesce.
