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
pw-status = { $model }: { $status }
pw-status-ready = Pronto
pw-status-acting = Attivo
pw-status-target = Bersaglio
pw-status-done = Ha agito
pw-status-caged = In gabbia
pw-status-freed = Liberato
pw-status-late = In ritardo
pw-status-lost = Eliminato

pw-stat-move = Mov.
pw-stat-combat = Mischia
pw-stat-shooting = Tiro
pw-stat-defence = Difesa
pw-stat-protection = Protez.
pw-stat-command = Com.
pw-profile-rank = { $rank } · { $life } PV su { $most }
pw-profile-wounded = { $rank } · { $life } PV su { $most } · ferito
pw-profile-eliminated = { $rank } · eliminato
pw-profile-melee = Danni da 1 a 5 colpi: { $damage }
pw-profile-ranged = Tiro, gittata { $range }: { $damage }
pw-profile-unloaded = Tiro, gittata { $range }, arma scarica: { $damage }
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

pw-bid = Distribuisci fino a { $points } punti tra i settori, al massimo { $most } per ciascuno.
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
pw-bid-chip = { $side } { $bid }
pw-terrain = Scegli un pezzo, trascinalo al suo posto e conferma.
pw-terrain-none = In questo settore non entra nessun pezzo.
pw-terrain-hint = Clicca un altro tuo settore per iniziare da quello
pw-terrain-sector = Offerta di { $bid } per il { $sector }
pw-terrain-price = costo { $cost }. { $traits }.
pw-terrain-place = Piazza { $piece }
pw-terrain-empty = Lascia vuoto

## Prisoners and deployment

pw-pick = Trascina un modello di { $side } in una gabbia evidenziata.
pw-pick-done = Rinchiudilo, o scegli un altro modello di { $side }.
pw-pick-hint = Oppure clicca un modello, poi una gabbia
pw-pick-title = Fai un prigioniero
pw-pick-left = { $cages ->
        [1] 1 gabbia da riempire
       *[other] { $cages } gabbie da riempire
    }
pw-pick-help = Un prigioniero non può agire né subire danni finché i suoi non lo liberano. L’Ufficiale non si può catturare.
pw-pick-partner = È Associato, quindi { $partner } va nell’altra gabbia.
pw-pick-bench = Compagnia nemica
pw-pick-confirm = Rinchiudi { $model }
pw-cage-chip = { $side } · { $name }

pw-first-title = Dominazione
pw-first-deploy = Hai la dominazione. Chi schiera per primo?
pw-first-deploy-help = Chi schiera per secondo vede dov’è il nemico.
pw-first-deploy-side = Schiera prima { $side }
pw-first-activate = Hai la dominazione. Chi attiva per primo in questo turno?
pw-first-activate-help = Poi le fazioni si alternano ad attivare un modello, finché tutti hanno agito.
pw-first-activate-side = Inizia { $side }

pw-deploy = Trascina i tuoi modelli nella zona colorata.
pw-deploy-done = Risistema i tuoi modelli, o conferma.
pw-deploy-hint = Traccia un riquadro per spostarne più d’uno
pw-deploy-count = Piazzati: { $placed } su { $all }
pw-deploy-help = I tuoi sono prigionieri nelle gabbie con la scritta { $side }. Il nemico punta alle altre due.
pw-deploy-bench = Da schierare
pw-deploy-auto = Schiera per me
pw-deploy-rest = Piazza il resto
pw-deploy-confirm = Conferma schieramento

pw-arrive = Trascina { $model } su un bordo della tua metà.
pw-arrive-done = Sposta { $model } lungo il bordo, o conferma.
pw-arrive-title = Ritardatario
pw-arrive-help = Entra toccando il tuo bordo o uno laterale, a più di { $gap } da ogni nemico e da ogni gabbia. Può agire in questo turno.
pw-arrive-auto = Piazzalo per me
pw-arrive-confirm = Fai entrare { $model }

## Activations

pw-choose = Trascina un modello cerchiato per muoverlo, o cliccalo per vederne le azioni.
pw-choose-title = Attivazione
pw-choose-help = Indica un modello per vedere fin dove può arrivare.
pw-choose-left = Da attivare: tu { $ours }, il nemico { $theirs }
pw-choose-model = Prendi { $model }
pw-pass = Passa
pw-pass-note = Agisce { $side }
pw-follow = Incalza con un altro modello per { $cost ->
        [one] 1 punto
       *[other] { $cost } punti
    } comando, o cedi la mano.
pw-follow-title = Incalza
pw-follow-help = Cedi la mano anche prendendo un modello di { $side }.
pw-follow-cost = { $cost ->
        [one] 1 punto
       *[other] { $cost } punti
    } comando
pw-follow-decline = Cedi la mano
pw-linked = { $model } è un modello Associato e può agire subito, gratis.
pw-linked-title = Associato
pw-linked-help = Oppure cedi la mano e attivalo più tardi.
pw-concede = Arrenditi
pw-concede-note = Abbandona la partita
pw-concede-title = { $side } si arrende?
pw-concede-text = La partita finisce subito e perdi, qualunque sia il punteggio.
pw-concede-yes = Mi arrendo

pw-act = Trascina { $model } dove deve fermarsi, o resta sul posto.
pw-act-moved = Conferma l’azione, o trascina { $model } altrove.
pw-act-engaged = { $model } è in mischia. Conferma «{ $action }», o trascina via il modello.
pw-act-in-place = Conferma «{ $action }» da qui, o trascina { $model } per muovere.
pw-act-no-exit = { $model } non ha spazio per lasciare la gabbia e può solo attendere.
pw-act-on-cage = { $model } è in libertà e deve lasciare la gabbia. Trascina fuori il modello.
pw-act-after-shot = { $model } ha tirato e può ancora muoversi.
pw-act-hint = Clic destro aggiunge una tappa · Esc torna indietro
pw-act-title = Azione
pw-act-byline = { $model } · Movimento { $walk }
pw-act-follows = { $model } · Incalza per { $cost }
pw-act-stay = Resta qui
pw-suggest = Proponi mossa
pw-suggest-help = Prepara la mossa più ovvia, da modificare o confermare. Un consiglio ragiona più a fondo. In entrambi i casi la partita diventa un allenamento.
pw-act-back = Rimetti
pw-act-cancel = Indietro
pw-waypoint = Tappa
pw-waypoint-help = Fissa il percorso dove si trova ora la basetta. Il prossimo trascinamento riparte da lì.
pw-waypoint-ends = Il movimento deve finire in quel punto, che quindi non può essere una tappa.
pw-push = Spinta: dadi extra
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
pw-barred-no-weapon = Senza arma
pw-barred-loaded = Non serve
pw-barred-no-enemy = Nessun nemico
pw-barred-on-cage = Prima esci
pw-barred-nearer = Non il più vicino
pw-barred-far-cage = Troppo lontana per una sola azione

pw-route = { $action } { $cost } su { $allowance }
pw-route-difficult = { $action } { $cost } su { $allowance } · { $difficult } in terreno difficile
pw-reach-walk = Marcia { $length }
pw-reach-run = Corsa { $length }
pw-band-contact = In contatto
pw-band-charge = Carica
pw-band-rush = Assalto
pw-band-walk = Entro una marcia
pw-band-run = Entro una corsa
pw-sight-nearer = { $model } dista meno
pw-sight-clear = Linea libera
pw-sight-cover = In copertura

## Fights

pw-riposte = { $enemy } attacca { $model }. Vuoi dare Spinta al contrattacco?
pw-riposte-title = Contrattacco
pw-riposte-confirm = { $push ->
        [0] Lancia senza Spinta
       *[other] Lancia con Spinta +{ $push }
    }
pw-strike = { $enemy } abbassa la guardia, e { $model } può colpire senza contrattacco.
pw-strike-title = Attacco unilaterale
pw-strike-confirm = Colpisci { $enemy }

pw-odds-exchange = Prob. in mischia
pw-odds-exchange-note = Colpi simultanei
pw-odds-shot = Prob. del tiro
pw-odds-shot-note = Lancia solo chi tira
pw-odds-blow = Attacco unilaterale
pw-odds-blow-note = Lancia uno solo
pw-odds-eliminated = Eliminazione di { $model }
pw-odds-hurt = { $model } subisce danni
pw-odds-loss = { $model } { $loss }
pw-odds-average = Danni medi subiti: { $losses }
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
        [0] { $dice }, a segno con { $roll }+
        [1] { $dice }, a segno con { $roll }+, 1 rilancio
       *[other] { $dice }, a segno con { $roll }+, { $rerolls } rilanci
    }
pw-odds-protection = Protezione { $protection }
pw-odds-in-cover = Protezione { $protection }, con copertura
pw-odds-no-riposte = Non contrattacca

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
