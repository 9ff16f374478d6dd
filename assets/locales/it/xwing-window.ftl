## The menu and a new game

xw-menu-kind = Missione o duello tra caccia
xw-menu-title = Covo di ladri
xw-menu-players = 1–2 giocatori
xw-menu-blurb = Pianifica manovre segrete. Ruba due container con i Ribelli, o scortali in salvo con l’Impero.
xw-new-goal = Il contrabbandiere Ribelle deve rubare due container prima che due attraversino il tavolo. Scegli uno squadrone per fazione.
xw-new-asteroids = Gioca con gli asteroidi
xw-new-asteroids-note = Sei, piazzati a turno. La missione originale non ne ha.
xw-new-start = Inizia la partita

## The top bar

xw-step-initiative = Iniziativa
xw-step-asteroids = Asteroidi
xw-step-imperial = Impero
xw-step-rebel = Ribelli
xw-score = { $count }/{ $wanted }
xw-score-stolen = Rubati
xw-score-stolen-help = I Ribelli vincono quando ne hanno { $wanted ->
        [one] rubato 1
       *[other] rubati { $wanted }
    }.
xw-score-escaped = In salvo
xw-score-escaped-help = L’Impero vince quando { $wanted ->
        [one] ne esce 1
       *[other] ne escono { $wanted }
    } dal bordo Ribelle.

## Ship cards

xw-squad = Squadrone { $side }
xw-points = { $points } punti
xw-points-initiative = { $points } punti · iniziativa
xw-dials-set = Indicatori: { $set } su { $all }
xw-dials-locked = Indicatori nascosti
xw-card-of = Carta di { $ship }
xw-skill = Abilità
xw-smuggler-chance = Il suo prossimo furto riesce con probabilità { $chance }.
xw-status-destroyed = Distrutta
xw-status-placed = Piazzata
xw-status-unplaced = Da piazzare
xw-status-ionised = Ionizzata
xw-status-dial-set = Pronta
xw-status-choosing = Sceglie
xw-status-to-move = Da muovere
xw-status-to-fire = Sparerà
xw-status-last-shot = Ultimo tiro
xw-detail = { $name }: { $text }
xw-detail-figures = { $ship } · attacco { $attack } · agilità { $agility }
xw-detail-health = Scafo { $hull } su { $max_hull } · scudi { $shields } su { $max_shields }
xw-detail-actions = Azioni: { $actions }
xw-detail-discarded = carta scartata.
xw-detail-tokens = { $count ->
        [one] { $token }
       *[other] { $token } × { $count }
    }
xw-detail-lock = Ha un aggancio su { $target }.
xw-detail-touching = È a contatto con { $other }.

## On the mat

xw-edge-imperial = Bordo Imperiale
xw-edge-rebel = Bordo Ribelle
xw-edge-escape = Bordo Ribelle · i container escono da qui
xw-waiting = Trascina i pezzi nella zona colorata
xw-ghost = Fantasma
xw-millimetres = { $length } mm
xw-range = Gittata { $range }
xw-ruler = Gittata { $range } · { $length }
xw-obstructed = { $measure } · tiro ostruito
xw-steal-chip = Furto: { $chance }
xw-container-moves = Avanza di { $speed }
xw-container-escapes = Avanza di { $speed } ed è in salvo
xw-warn-flees = Esce dal tavolo
xw-warn-stressed = Tensione: esegue dritto 2
xw-warn-asteroid = Urta un asteroide
xw-warn-bump = Urta se nessuno si sposta
xw-flash-phase = Fase: { $phase }
xw-flash-miss = Mancato
xw-flash-shield = Scudo ripristinato
xw-flash-fled = Fuori dal tavolo
xw-flash-bumped = Urto: niente azione
xw-flash-asteroid = Asteroide: niente azione
xw-flash-stressed = Tensione: niente azione
xw-flash-stolen = Rubato!
xw-flash-not-stolen = Non stavolta

## Setting up

xw-brief-title = La missione
xw-brief-cargo = container
xw-brief-containers = A ogni fine round i { $containers } avanzano verso il bordo Ribelle. Le navi non li bloccano né li danneggiano.
xw-brief-imperial = L’{ $side } vince se { $wanted ->
        [one] ne esce 1
       *[other] ne escono { $wanted }
    } da quel bordo, o se non restano Ribelli. Le scorte a gittata { $range } li accelerano.
xw-brief-rebel = I { $side } vincono rubandone { $wanted }. Il contrabbandiere può provarci come azione, a gittata { $range }.
xw-initiative-help = Tra piloti di pari abilità, la fazione con l’iniziativa muove e spara per prima, per tutta la partita.
xw-asteroid = Trascina un asteroide nella zona colorata.
xw-asteroid-done = Conferma l’asteroide, o spostalo ancora.
xw-asteroid-title = Asteroidi rimasti: { $left }
xw-asteroid-help = Le fazioni ne piazzano uno a turno, ben lontano dai bordi e dagli altri.
xw-asteroid-auto = Piazzalo per me
xw-asteroid-rest = Piazza tutti
xw-asteroid-rest-help = Piazza tutti gli asteroidi rimasti, per entrambe le fazioni.
xw-deploy-imperial = Trascina le tue navi e i container nella zona blu.
xw-deploy-imperial-role = Scegli { $escorts ->
        [one] una scorta
       *[other] { $escorts } scorte
    }
xw-deploy-imperial-role-help = Ogni scorta vicina a un container lo fa andare più veloce.
xw-deploy-rebel = Trascina le tue navi nella zona arancione, lungo uno qualsiasi dei tre bordi.
xw-deploy-rebel-role = Scegli il contrabbandiere
xw-deploy-rebel-role-help = Solo il contrabbandiere può rubare. Puoi passare il ruolo a ogni round, dopo la pianificazione.
xw-deploy-done = Risistema a piacere, poi conferma lo schieramento.
xw-deploy-hint = { KEY("turn-left") } e { KEY("turn-right") } ruotano · le frecce ritoccano · Esc rimette a posto
xw-deploy-auto = Schiera per me
xw-deploy-rest = Piazza il resto
xw-deploy-clear = Svuota
xw-deploy-clear-help = Toglie tutti i tuoi pezzi dalla zona.

## Planning

xw-plan = Scegli una manovra per { $ship }.
xw-plan-hint = Indica una manovra per l’anteprima
xw-plan-done = Tutti gli indicatori sono impostati. Bloccali quando vuoi.
xw-plan-flees = { $ship } uscirà dal tavolo e perderai la nave. Bloccare comunque gli indicatori?
xw-plan-done-hint = Clicca una nave per cambiarle manovra
xw-plan-title = Indicatore
xw-smuggler-move-help = { $tracking ->
        [0] Tutti gli indicatori sono bloccati: ora possono guardare entrambi i giocatori.
        [one] Passando il ruolo scarti il suo segnalino tracciamento.
       *[other] Passando il ruolo scarti i suoi { $tracking } segnalini tracciamento.
    }
xw-escort-new-help = Un segnalino che non assegni ora esce dal gioco.

## Short questions

xw-pick-hint = Oppure cliccala sul tappetino
xw-order-title = Pari abilità
xw-card-title = Effetto della carta

## Actions

xw-act-title = Azione
xw-act-free-title = Azione gratuita
xw-act-pass = Nessuna azione
xw-act-steal-note = { $chance } di riuscita
xw-act-card-note = Azione della carta
xw-act-repair-note = Ripara questo danno
xw-act-note-focus = Migliora un lancio
xw-act-note-evade = Annulla un colpo
xw-act-note-lock = Rilancia i dadi
xw-act-note-barrelroll = Sposta di lato
xw-act-note-boost = Sposta in avanti
xw-aim = { $action }: scegli un bersaglio.
xw-roll = Trascina il fantasma lungo uno dei fianchi, poi conferma l’avvitamento.
xw-roll-left = A sinistra
xw-roll-right = A destra
xw-roll-back = Tutto indietro
xw-roll-forward = Tutto avanti
xw-boost = Trascina il fantasma su una delle accelerazioni, poi conferma.
xw-boost-bankleft = Sinistra
xw-boost-straight = Dritto
xw-boost-bankright = Destra
xw-reposition-hint = Esc torna indietro

## Attacks and dice

xw-attack-hint = Indica un nemico per vedere le probabilità
xw-attack-title = Attacco
xw-attack-dice = { $dice ->
        [one] 1 dado
       *[other] { $dice } dadi
    }{ $cost ->
        [lock-and-card] {" "}· aggancio, monouso
        [lock] {" "}· usa aggancio
        [focus] {" "}· usa concentrazione
        [card] {" "}· monouso
       *[nothing] {""}
    }
xw-attack-fire-with = { $weapon } sulla nave { $number }
xw-attack-note = Gittata { $range } · { $damage } danni
xw-attack-fire = Spara alla nave { $number }
xw-dice-title = Modifica i dadi
xw-dice-pick-hint = Clicca i dadi nel vassoio per sceglierli
xw-dice-reroll = { $dice ->
        [0] Scegli i dadi da rilanciare
        [one] Rilancia 1 dado
       *[other] Rilancia { $dice } dadi
    }

xw-tray-attack = Nave { $attacker } attacca nave { $target }
xw-tray-shot = { $weapon } a gittata { $range }.
xw-tray-so-far = Con questi dadi: { $result }
xw-tray-steal = Nave { $ship } punta al container { $container }
xw-tray-stolen = { $sum } Rubato!
xw-tray-not-stolen = { $sum } Furto fallito.
xw-tray-die = Nave { $ship }
xw-tray-asteroid = Lancio per l’asteroide.
xw-tray-card = Lancio per { $card }.

xw-odds-shot = Prob. del tiro
xw-odds-ghost = Prob. dal fantasma
xw-odds-note = Nave { $target }, gittata { $range }
xw-odds-to-damage = di fare danni
xw-odds-dice = { $attack ->
        [one] 1 dado
       *[other] { $attack } dadi
    } contro { $defence }
xw-odds-damage = { $damage } { $damage ->
        [one] danno
       *[other] danni
    }
xw-odds-damage-or-more = { $damage }+ danni
xw-odds-help = { $expected } danni in media. Le probabilità sono esatte se le due navi, dove si trovano ora, usano i segnalini e gli effetti sui dadi che hanno ora.
xw-odds-steal = Prob. del furto
xw-odds-tracking = { $tracking ->
        [0] Nessun tracciamento
        [one] 1 tracciamento
       *[other] { $tracking } tracciamenti
    }
xw-odds-to-steal = di rubare
xw-odds-try = { $later ->
        [0] Ora
        [1] 2ª prova
        [2] 3ª prova
       *[other] 4ª prova
    }
xw-odds-steal-help = Per il furto servono più critici che schivate. Ogni fallimento dà un segnalino tracciamento, che aggiunge un critico a tutti i tentativi successivi.
xw-round-short = R{ $round }
