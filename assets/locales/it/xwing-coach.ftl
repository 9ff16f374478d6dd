## What to do, in 45 characters at most

xwing-hint-dial = { $ship }: { $manoeuvre }
xwing-hint-deploy = Schiera { $side ->
        [rebel] i Ribelli
       *[imperial] l’Impero
    } come indicato
xwing-hint-asteroid = Piazza l’asteroide come indicato
xwing-hint-reroll = { $source } su { $dice ->
        [one] 1 dado
       *[other] { $dice } dadi
    }
xwing-hint-fire = { $weapon } sulla nave { $number }

## Why, in 110 characters at most: setting up

xwing-why-initiative = A pari abilità muovi per primo, quindi è più difficile bloccarti, e spari per primo.
xwing-why-no-initiative = A pari abilità muovi per ultimo, e scegli l’azione sapendo dov’è il nemico.
xwing-why-asteroid-central = Un asteroide vicino al centro spezza le formazioni.
xwing-why-asteroid-aside = Così in disparte, lascia il centro libero per le tue navi.
xwing-why-convoy = { $count ->
        [0] I container partono senza scorte a portata, così ogni nave è libera di combattere.
        [one] Una scorta può affiancare un container già alla prima mossa, e accelerarlo.
       *[other] Una sola scorta può affiancare { $count } container già alla prima mossa, e accelerarli tutti.
    }
xwing-why-ambush = { $ship } fa da contrabbandiere e può raggiungere il container { $letter } alla prima mossa.
xwing-why-ambush-later = { $ship } fa da contrabbandiere e aspetta che i container si avvicinino.
xwing-why-formation = Da qui le tue navi possono fare le prime mosse e andare incontro al nemico.

## Manoeuvres, boosts and barrel rolls

xwing-why-flees = Così esce dal tavolo, e la nave è perduta.
xwing-why-too-stressed = La nave è sotto tensione, quindi farà invece un dritto 2.
xwing-why-reaches = Arriva a portata del container { $letter }, pronta a rubarlo.
xwing-why-chases = Si allinea per raggiungere il container { $letter } al prossimo round.
xwing-why-shadows = Può raggiungere il container { $letter } al prossimo round, se dovrà fare da contrabbandiere.
xwing-why-escorts = { $count ->
        [one] Resta abbastanza vicina al container { $letter } da accelerarlo.
       *[other] Resta abbastanza vicina a { $count } container da accelerarli.
    }
xwing-why-blocks = Dovrebbe bloccare { $ship }, che perderebbe l’azione.
xwing-why-aims = Dovrebbe avere a tiro { $ship }, circa a gittata { $range }.
xwing-why-dodges = Dovrebbe restare fuori dal fuoco nemico.
xwing-why-pursues = Punta su { $ship }, per sparare in un round successivo.
xwing-why-stays = Prende posizione per il prossimo round.
xwing-why-sheds = { $purpose } Toglie tensione.

## Roles and order

xwing-why-tracking = { $count ->
        [one] Il suo segnalino tracciamento facilita il furto, e un nuovo contrabbandiere lo perderebbe.
       *[other] I suoi { $count } segnalini tracciamento facilitano il furto, e un nuovo contrabbandiere li perderebbe.
    }
xwing-why-smuggler-reaches = In questo round la sua manovra la porta in posizione per il container { $letter }.
xwing-why-smuggler = Tra scafo e scudi le resta un totale di { $count } per la corsa ai container.
xwing-why-escort = Il container { $letter } è il più vicino, e con una scorta accanto va più veloce.
xwing-why-moves-clear = Ora ha la via libera, e fa spazio alle altre.
xwing-why-moves-next = Muoverla ora fa spazio alle altre.
xwing-why-fires-next = Le altre potranno scegliere il bersaglio dopo aver visto il suo risultato.

## Actions

xwing-why-steal = Probabilità di riuscita: { $chance }. Un fallimento facilita il prossimo tentativo.
xwing-why-steal-sure = Con questi segnalini tracciamento il furto non può fallire.
xwing-why-focus-both = Può migliorare un attacco contro { $ship }, o la difesa dal fuoco di risposta.
xwing-why-focus-attack = Dovrebbe avere a tiro { $ship }, e la concentrazione manda a segno più colpi.
xwing-why-focus-defence = È probabile che finisca sotto tiro, e la concentrazione ne migliora la difesa.
xwing-why-evade = È probabile che finisca sotto tiro, e il segnalino annulla un colpo.
xwing-why-in-case = Non si prevedono attacchi, ma il segnalino servirà se il nemico ti sorprende.
xwing-why-lock-now = Dovrebbe avere a tiro quella nave, e potrà rilanciare i dadi falliti.
xwing-why-lock-later = Un aggancio dura finché non lo spendi, quindi è pronto per un attacco futuro.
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
xwing-why-edge-open = Gli asteroidi sono verso il lato opposto, così le tue navi hanno spazio per mettersi in formazione.
xwing-why-edge-cover = Gli asteroidi sono verso questo lato, così il nemico deve attraversarli.
xwing-why-damage-dealt = Tra queste carte, è quella che dovrebbe ostacolare di più il bersaglio.
xwing-why-damage-repaired = Tra le carte riparabili, è quella che ostacola di più la nave.
