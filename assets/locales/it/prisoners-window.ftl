## The menu and a new game

pw-menu-kind = Schermaglia
pw-menu-title = Prigionieri
pw-menu-players = 1–2 giocatori
pw-menu-blurb = Due compagnie all’Inferno, ognuna con due dei suoi in gabbia. Libera i tuoi e tieni gli altri sotto chiave.
pw-house-rules = Lo scenario è tra quelli pubblicati. Le regole base e le compagnie sono in parte nostre, quindi questo non è il gioco completo.
pw-new-size = { $models ->
        [one] 1 modello
       *[other] { $models } modelli
    }
pw-new-models = { $count ->
        [1] { $name }
       *[other] { $name } × { $count }
    }
pw-new-life = { $life } PV
pw-new-ready-made = Tavolo già pronto
pw-new-ready-made-note = Passa subito alla scelta dei prigionieri
pw-new-terraform = Terraformazione
pw-new-terraform-note = Offerte segrete per piazzare i terreni
pw-new-start = Al tavolo

## Round the table

pw-detail = { $name }: { $text }
pw-out-of = { $now }/{ $most }
pw-none = –
pw-or-more = { $roll }+
pw-clear = Azzera
pw-fathoms = { $length ->
        [one] 1 tesa
       *[other] { $length } tese
    }
pw-step-terrain = Terreno
pw-step-prisoners = Prigionieri
pw-step-deployment = Schieramento
pw-step-upkeep = Mantenimento
pw-step-activations = Attivazioni
pw-turns-help = { $roll ->
        [7] La partita dura { $turns ->
            [one] 1 turno
           *[other] { $turns } turni
        }.
       *[other] La partita dura { $turns ->
            [one] 1 turno
           *[other] { $turns } turni
        }, più un altro se il dado dà almeno { $roll }.
    }

pw-brief-title = Come vincere
pw-brief-cages = Raggiungi una gabbia per liberare un tuo modello: { $freed } punti, più { $alive } se sopravvive. Un nemico alla gabbia lo impedisce.
pw-brief-fight = Elimina i nemici: { $trooper } per una Truppa, { $independent } per un Indipendente, { $officer } per l’Ufficiale. Vince il totale più alto.

keys-route = Muovi un modello
keys-route-how = Trascinalo, o cliccalo e scegli un punto, un nemico o una gabbia.
keys-waypoint = Tappa
keys-waypoint-how = Clic destro, anche mentre trascini. O usa il pulsante Tappa.
keys-reach = Portata e zone
keys-reach-how = { KEY("bands") }, poi indica un modello.

## Rosters and profiles

pw-command = Comando
pw-command-points = Punti comando di { $side }: { $now } su { $most }
pw-command-help = Tornano a ogni turno, purché l’Ufficiale sia in vita. La Spinta costa { $push } per ogni dado extra, fino a { $most }. Incalzare costa { $follow }.
pw-dominance = { $side } ha la dominazione
pw-dominance-help = Chi ce l’ha decide chi inizia. Dal turno 2 va alla fazione che ha eliminato di più nel turno precedente.
pw-status-target = Bersaglio
pw-status-done = Ha agito
pw-status-caged = In gabbia
pw-status-freed = Liberato
pw-status-immune = Immune sulla gabbia
pw-status-unloaded = Scarica
pw-status-guard = Gabbia sorvegliata
pw-status-open = Aperta
pw-pointed = Sotto il puntatore: { $what }
pw-cage-holds = per un modello di { $side }
pw-status-late = In ritardo
pw-status-lost = Eliminato

pw-stat-move = Mov.
pw-stat-combat = Mischia
pw-stat-shooting = Tiro
pw-stat-defence = Difesa
pw-stat-protection = Protez.
pw-stat-command = Com.
pw-profile-life = { $life } PV su { $most }
pw-profile-wounded = { $life } PV su { $most }, ferito
pw-profile-hits = Colpi
pw-profile-shot = Tiro { $dice }, gittata { $range }
pw-profile-command = Comando { $command }: Spinta e Incalza
pw-profile-melee = Danni da 1 a 5 colpi: { $damage }
pw-profile-ranged = Tiro, gittata { $range }: { $damage }
pw-trait-impassable = impraticabile
pw-trait-opaque = opaco
pw-trait-difficult = difficile
pw-trait-cover = copertura

pw-tally-title = Punti conquista
pw-tally-freed = Prigionieri liberati, { $each } l’uno
pw-tally-troopers = Truppe eliminate, { $each } l’una
pw-tally-independents = Indipendenti, Ufficiale, { $each } l’uno
pw-tally-survivors = Liberati e vivi alla fine, { $each } l’uno
pw-tally-pending = ({ $points })
pw-tally-total = Totale
pw-tally-line = { $side }, { $source }: { $points }

## Terraforming

pw-bid = Offri fino a { $points } punti, al massimo { $most } per settore.
pw-bid-title = Offerta segreta
pw-bid-left = { $left ->
        [1] Resta 1 punto
       *[other] Restano { $left } punti
    }
pw-bid-help = Chi offre di più per un settore può piazzarvi un pezzo che non costi più dell’offerta. In caso di parità resta vuoto.
pw-bid-less = Offri meno: { $sector }
pw-bid-more = Offri di più: { $sector }
pw-bid-nothing = Non offrire
pw-bid-auto = Offri per me
pw-bid-seal = Sigilla l’offerta
pw-bid-chip = { $side }, { $bid } a { $other }
pw-terrain = Scegli un pezzo, trascinalo al suo posto e conferma.
pw-terrain-none = In questo settore non entra nessun pezzo.
pw-terrain-hint = Clicca un altro tuo settore per iniziare da quello
pw-terrain-sector = Offerta di { $bid } per il { $sector }
pw-terrain-price = costo { $cost }. { $traits }.
pw-terrain-place = Piazza { $piece }
pw-terrain-empty = Lascia vuoto

## Prisoners and deployment

pw-pick = Trascina un modello dalla lista di { $side } in una gabbia segnata.
pw-pick-done = Rinchiudilo, o scegli un altro modello di { $side }.
pw-pick-hint = Oppure clicca un modello, poi una gabbia
pw-pick-partner = È Associato, quindi { $partner } va nell’altra gabbia.
pw-pick-confirm = Rinchiudi { $model }

pw-first-deploy = Hai la dominazione. Chi schiera per primo?
pw-first-deploy-help = Chi schiera per secondo vede dov’è il nemico.
pw-first-deploy-side = Schiera prima { $side }
pw-first-activate = Hai la dominazione. Chi attiva per primo in questo turno?
pw-first-activate-help = Poi le fazioni si alternano ad attivare un modello, finché tutti hanno agito.
pw-first-activate-side = Inizia { $side }

pw-deploy = Trascina i tuoi modelli dalla lista nella zona colorata.
pw-deploy-done = Risistema i tuoi modelli, o conferma.
pw-deploy-hint = Traccia un riquadro per spostarne più d’uno
pw-deploy-count = Piazzati: { $placed } su { $all } · Un clic nella zona piazza quello evidenziato
pw-deploy-auto = Schiera per me
pw-deploy-rest = Piazza il resto
prisoners-lab-objective = Qui una fazione segna quando libera un prigioniero. I turni sono medie sulle partite in cui ci riesce.
pw-deploy-confirm = Conferma schieramento

pw-arrive = Trascina { $model } dalla lista a un bordo della tua metà.
pw-arrive-done = Sposta { $model } lungo il bordo, o conferma.
pw-arrive-help = Entra toccando il tuo bordo o uno laterale, a più di { $gap } da ogni nemico e da ogni gabbia. Può agire in questo turno.
pw-arrive-auto = Piazzalo per me
pw-arrive-confirm = Fai entrare { $model }

## Activations

pw-choose = Trascina un modello cerchiato.
pw-choose-left = Da attivare: tu { $ours }, il nemico { $theirs }
pw-choose-model = Prendi { $model }
pw-pass = Passa
pw-pass-note = Agisce { $side }
pw-follow = Incalzi per { $cost } di comando?
pw-follow-title = Incalza
pw-follow-help = Un altro tuo modello agirebbe subito
pw-follow-ask-help = Spunta per poter attivare un secondo modello dopo questo, per { $cost } di comando. Altrimenti ti viene chiesto solo se un modello cade o viene liberato.
pw-end-turn = Chiudi il turno
pw-end-turn-help = I tuoi modelli che non hanno agito restano dove sono, e ricaricano se possono. Chi è sulla gabbia ne scende.
pw-follow-decline = Cedi la mano
pw-linked = { $model } è un modello Associato e può agire subito, gratis.
pw-linked-help = Oppure cedi la mano e attivalo più tardi.
pw-concede = Arrenditi
pw-concede-note = Abbandona la partita
pw-concede-title = { $side } si arrende?
pw-concede-text = La partita finisce subito e perdi, qualunque sia il punteggio.
pw-concede-yes = Mi arrendo

pw-act = Trascina { $model }, o clicca un punto.
pw-act-moved = Conferma, o posalo altrove.
pw-act-engaged = { $model } è in mischia. Agisci, o trascina via il modello.
pw-act-in-place = Agisci da qui, o trascina { $model }.
pw-act-no-exit = { $model } non ha spazio per lasciare la gabbia e può solo attendere.
pw-act-on-cage = { $model } è in libertà e deve lasciare la gabbia. Trascina fuori il modello.
pw-act-after-shot = { $model } ha tirato e può ancora muoversi.
pw-act-hint = Clic destro aggiunge una tappa · Esc torna indietro
pw-act-follows = Incalzare costa { $cost } di comando
pw-act-real = Si misura dopo la conferma
pw-act-advance = Avanza
pw-act-fall-back = Ripiega
pw-act-move-on = Spostati
pw-act-advance-help = Prepara il movimento che un computer rapido farebbe con questo modello, da cambiare o confermare.
pw-act-stay = Resta qui
pw-suggest = Proponi mossa
pw-suggest-help = Prepara la mossa più ovvia, da modificare o confermare. Un consiglio ragiona più a fondo. In entrambi i casi la partita diventa un allenamento.
pw-act-back = Rimetti
pw-act-cancel = Indietro
pw-waypoint = Tappa
pw-waypoint-help = Fissa il percorso dove si trova ora la basetta. Il prossimo trascinamento riparte da lì.
pw-waypoint-ends = Il movimento deve finire in quel punto, che quindi non può essere una tappa.
pw-push = Spinta
pw-push-less = Meno Spinta
pw-push-more = Più Spinta, per { $cost ->
        [one] 1 punto
       *[other] { $cost } punti
    } comando

pw-walk-note = fino a { $walk }
pw-walk-help = Muovi fino a { $walk }, o resta sul posto. Con questa scelta il trascinamento non supera tale distanza.
pw-run-note = fino a { $run }
pw-run-help = Muovi fino a { $run }, senza fare altro.
pw-charge-note = +{ $bonus } { $bonus ->
        [one] dado
       *[other] dadi
    }
pw-charge-help = Muovi fino a { $walk }, entra in contatto con un nemico e combatti con +{ $bonus }. Il nemico contrattacca.
pw-rush-note = −{ $penalty } { $penalty ->
        [one] dado
       *[other] dadi
    }
pw-rush-help = Muovi fino a { $run }, entra in contatto con un nemico e combatti con −{ $penalty }. Il nemico contrattacca.
pw-shoot-note = gittata { $range }
pw-shoot-help = Muovi fino a { $walk } e tira, oppure tira da qui e muovi dopo. Clicca un nemico per prenderlo di mira.
pw-reload-note = muovi { $walk }
pw-reload-help = Muovi fino a { $walk } e ricarica l’arma.
pw-free-note = muovi { $walk }, +{ $points } punti
pw-free-help = Concentrazione: muovi fino a { $walk }, entra in contatto con una gabbia non sorvegliata e libera il tuo modello.
pw-free-engaged-note = incassi, +{ $points } punti
pw-free-engaged-help = Concentrazione: subisci un attacco unilaterale, poi libera il prigioniero della gabbia in contatto.
pw-attack-note = colpi reciproci
pw-attack-help = Combatti contro un nemico in contatto. Cliccane un altro per cambiare bersaglio.
pw-disengage-note = incassi, poi ti stacchi
pw-disengage-help = Subisci un attacco unilaterale, poi muovi fino a { $walk }, staccandoti da tutti i nemici.
pw-hold-note = non fa nulla
pw-hold-help = Termina l’attivazione di questo modello dove si trova.

pw-barred-guarded = { $guard } la sorveglia
pw-barred-on-cage = Prima esci
pw-barred-nearer = Non il più vicino
pw-barred-far-cage = Troppo lontana per una sola azione

pw-route = { $action } { $cost } su { $allowance }
pw-route-difficult = { $action } { $cost } su { $allowance } · { $difficult } in terreno difficile
pw-band-contact = In contatto
pw-band-charge = Carica
pw-band-rush = Assalto
pw-sight-clear = Linea libera
pw-sight-cover = In copertura
pw-guess-title = Le tue stime
pw-guess = { $model }, { $action }: { $needed } su { $most }, { $verdict }
pw-guess-short = corto di { $by }
pw-guess-spare = { $by } di margine

## Fights

pw-riposte = { $enemy } attacca { $model }. Vuoi dare Spinta al contrattacco?
pw-riposte-confirm = { $push ->
        [0] Lancia senza Spinta
       *[other] Lancia con Spinta +{ $push }
    }
pw-strike = { $enemy } abbassa la guardia, e { $model } può colpire senza contrattacco.
pw-strike-title = Attacco unilaterale
pw-strike-confirm = { $push ->
        [0] Colpisci { $enemy }
       *[other] Spinta +{ $push } e colpisci
    }

pw-odds-exchange = Prob. in mischia
pw-odds-shot = Prob. del tiro
pw-odds-blow = Attacco unilaterale
pw-odds-hidden = Prima del lancio
pw-odds-eliminated = { $model } cade
pw-odds-hurt = Danni: { $chance } · media { $loss }
pw-odds-dice = { $dice ->
        [1] 1 dado
       *[other] { $dice } dadi
    }
pw-odds-dice-sum = { pw-odds-dice } ({ $sum })
pw-odds-base = { $figure } { $dice }
pw-odds-more = { $sum }, { $modifier } +{ $by }
pw-odds-less = { $sum }, { $modifier } −{ $by }
pw-odds-dice-help = PV persi da 1 a 5 colpi, con protezione { $protection }: { $losses }
pw-odds-hit-on = { $rerolls ->
        [0] Colpisce con { $roll }+
        [1] { $roll }+, 1 rilancio
       *[other] { $roll }+, { $rerolls } rilanci
    }
pw-odds-in-cover = { $rerolls ->
        [0] { $roll }+, in copertura
       *[other] { $roll }+, cop., rilanci { $rerolls }
    }

pw-tray-hit = Colpo
pw-tray-fight = { $by } contro { $at }
pw-tray-length = Un altro turno?
pw-tray-damage = { $damage ->
        [one] 1 danno
       *[other] { $damage } danni
    }{ $protection ->
        [0] {""}
       *[other] , meno { $protection }
    }
pw-tray-result = { $hits ->
        [0] { $by }: nessun colpo
        [1] { $by }: 1 colpo, { pw-tray-damage }
       *[other] { $by }: { $hits } colpi, { pw-tray-damage }
    }

pw-flash-miss = Mancato
pw-flash-unhurt = Nessun danno
pw-flash-hurt = −{ $loss } PV
pw-flash-eliminated = Eliminato
pw-flash-push = Spinta +{ $by }
pw-flash-loaded = Arma carica
pw-flash-scored = +{ $points } per { $side }
pw-flash-pass = { $side } passa
pw-flash-goes-on = Un altro turno
pw-flash-ends = Fine della partita
