## The menu and a new game

xw-menu-kind = Missioni e duelli tra caccia
xw-menu-title = X-Wing
xw-menu-players = 1–2 giocatori
xw-menu-blurb = Pianifica manovre segrete in Covo di ladri, altre tre missioni o un duello, con Ribelli, Impero o Feccia.
xw-new-asteroids = Gioca con gli asteroidi
xw-new-asteroids-note = Sei, piazzati a turno. La missione originale non ne ha.
xw-new-printed = Le navi della missione
xw-new-printed-note = Senza di esse, ogni fazione ha 100 punti.

## The top bar

xw-step-initiative = Iniziativa
xw-step-asteroids = Ostacoli
xw-step-objects = Obiettivi
xw-score = { $count }/{ $wanted }
xw-score-life = { $count } PV
xw-score-life-help = Lo scafo e gli scudi che restano.

## Ship cards

xw-squad = Squadrone { $side }
xw-points = { $points } punti
xw-points-initiative = { $points } punti · iniziativa
xw-dials-set = { $set }/{ $all } pronti
xw-dials-locked = Bloccati
xw-card-of = Carta di { $ship }
# The words that a roster drops from either end of a name that is too long, in this order.
xw-spare-words = Pilota dell’ / Pilota / Squadriglia
xw-pilot-card = Carta pilota: { $ship }, { $kind }, abilità { $skill }
xw-card-close = Torna alla nave attiva
xw-card-skill = abilità
xw-card-attack = Attacco
xw-card-agility = Agilità
xw-card-hull = Scafo
xw-card-shields = Scudi
xw-card-weapon = { $dice ->
        [one] 1 dado
       *[other] { $dice } dadi
    }, gittata { $span ->
        [0] { $nearest }
       *[other] { $nearest }–{ $farthest }
    }
xw-card-facedown = Danno coperto
xw-card-lock = Aggancia { $ship }
xw-card-locked = Agganciata da { $ship }
xw-card-touching = Tocca { $ship }
xw-read-card = Leggi { $card } · { $note }
xw-kind-borrowed = Capacità condivisa
xw-kind-condition = Condizione
xw-kind-pilot-damage = Danno al pilota
xw-kind-ship-damage = Danno alla nave
xw-spent-discarded = Scartata
xw-spent-round = Usata nel round
xw-spent-game = Esaurita
xw-spent-ignored = Ignorata
xw-status-destroyed = Distrutta
xw-status-escaped = In salvo
xw-status-docked = Attraccata
xw-token-ship = Segnalino di missione
xw-status-placed = Piazzata
xw-status-unplaced = Da piazzare
xw-status-ionised = Ionizzata
xw-status-dial-set = Pronta
xw-status-choosing = Sceglie
xw-status-pinned = Fissata
xw-status-to-move = Da muovere
xw-status-to-fire = Sparerà
xw-status-last-shot = Ultimo tiro
xw-detail = { $name }: { $text }
xw-detail-tokens = { $count ->
        [one] { $token }
       *[other] { $token } × { $count }
    }
xw-detail-contest = { $card } riesce con probabilità { $chance }.

## On the mat

xw-edge = Bordo { $side }
xw-edge-escape = { $edge } · uscita
xw-exit-open = Uscita della fazione { $side }: aperta
xw-exit-shut = Uscita della fazione { $side }: ancora chiusa
xw-exit-help = La missione dice quali navi possono uscire da questo bordo. Ogni altra è perduta.
xw-ghost-escapes = Si mette in salvo
xw-waiting = Trascina i pezzi nella zona colorata
xw-ghost = Fantasma
xw-millimetres = { $length } mm
xw-range = Gittata { $range }
xw-ruler = Gittata { $range } · { $length }
xw-obstructed = { $measure } · tiro ostruito
xw-object-moves = Avanza di { $speed }
xw-object-escapes = Avanza di { $speed } ed è in salvo
xw-warn-flees = Esce dal tavolo
xw-warn-stressed = Tensione: esegue dritto 2
xw-warn-asteroid = Urta un asteroide
xw-warn-bumps-now = Urta
xw-flash-phase = Fase: { $phase }
xw-flash-miss = Mancato
xw-flash-shield = Scudo ripristinato
xw-flash-fled = Fuori dal tavolo
xw-flash-bumped = Urto: niente azione
xw-flash-asteroid = Asteroide: niente azione
xw-flash-stressed = Tensione: niente azione
xw-flash-contest-lost = Non stavolta
xw-flash-contest-won = Riuscito!

## Setting up

xw-brief-title = La missione
xw-brief-none = Questa missione non ha istruzioni.
xw-concede-title = La fazione { $side } si arrende?
xw-concede-text = La partita finisce subito e perdi, qualunque sia il punteggio.
xw-concede-yes = Mi arrendo
xw-concede-not-now = Puoi arrenderti quando hai una scelta da fare.
xw-initiative-help = Tra piloti di pari abilità, la fazione con l’iniziativa muove e spara per prima, per tutta la partita.
xw-asteroid = Trascina un ostacolo nella zona colorata.
xw-asteroid-done = Conferma l’ostacolo, o spostalo ancora.
xw-asteroid-title = Ostacoli rimasti: { $left }
xw-asteroid-help = Le fazioni ne piazzano uno a turno, ben lontano dai bordi e dagli altri.
xw-asteroid-alone-help = Li piazzi tutti tu, fuori dalle aree tratteggiate.
xw-deploy-pieces = Trascina { $count ->
        [one] { $names }
        [2] { $names }
       *[other] questi { $count } pezzi
    } nella zona colorata.
xw-deploy-help = Indica un pezzo per vedere la sua zona.
xw-deploy-role = Scegli { $count ->
        [one] una nave
       *[other] { $count } navi
    }: { $marker }
xw-deploy-roles = Assegna i ruoli
xw-reinforcement-title = Rinforzo
xw-reinforcement-help = Sostituisce una nave persa in questo round, e vola dal prossimo. Un rinforzo rifiutato è perso.
xw-asteroid-auto = Piazzalo per me
xw-asteroid-rest = Piazza tutti
xw-asteroid-rest-help = Piazza tutti gli ostacoli rimasti, per entrambe le fazioni.
xw-deploy-done = Risistema a piacere, poi conferma lo schieramento.
xw-deploy-hint = { KEY("turn-left") } e { KEY("turn-right") } ruotano · le frecce ritoccano · Esc rimette a posto
xw-deploy-auto = Schiera per me
xw-deploy-rest = Piazza il resto
xw-deploy-clear = Svuota
xw-deploy-clear-help = Toglie tutti i tuoi pezzi dalla zona.

## Planning

xw-role-lost-help = Un segnalino che non assegni ora esce dal gioco.
xw-role-pass-help = { $count ->
        [0] Tutti gli indicatori sono bloccati: ora possono guardare entrambi i giocatori.
       *[other] Passandolo scarti i segnalini che lo accompagnano.
    }

## Short questions

xw-pick-hint = Oppure cliccala sul tappetino
xw-order-title = Pari abilità
xw-card-title = Effetto della carta
xw-order-cards-title = Ordine degli effetti
xw-order-cards-help = Avvengono nello stesso momento. Indicane uno per leggerlo.
xw-arc-title = Arco mobile
xw-arc-help = L’arma primaria spara anche in questo settore. Più avanti un’azione ruota l’arco.
xw-launch-title = Decollo
xw-launch-help = Parte dal retro della nave madre, poi può agire.
xw-token-move-title = La sua manovra
xw-token-move-help = Avviene prima che si rivelino gli indicatori. Indica una manovra per vederla.
xw-slide-title = Avvitamento di Tallon
xw-slide-hint = Oppure trascina la sagoma

## Actions

xw-act-title = Azione
xw-act-hint = Trascina dalla nave a un nemico per agganciarlo
xw-act-free-title = Azione gratuita
xw-act-pass = Nessuna azione
xw-act-chance-note = { $chance } di riuscita
xw-act-card-note = Azione della carta
xw-act-repair-note = Ripara questo danno
xw-act-note-focus = Migliora un lancio
xw-act-note-evade = Annulla un colpo
xw-act-note-lock = Rilancia i dadi
xw-act-note-barrelroll = Sposta di lato
xw-act-note-boost = Sposta in avanti
xw-act-note-cloak = Nasconde la nave
xw-act-note-rotatearc = Orienta l’arco mobile
xw-act-mission-note = Azione di missione
xw-decloak-title = Deoccultamento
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
xw-declare = { $action }: dichiara una direzione.
xw-declare-hint = Se è possibile, la nave dovrà eseguirla
xw-roll-declared = C’è spazio. Trascina il fantasma lungo quel lato, poi conferma.
xw-drag-nowhere = Rilascia su un nemico
xw-drag-odds = { $chance } di probabilità di fare danni

## Attacks and dice

xw-attack-hint = Trascina dalla nave a un nemico per sparare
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
xw-attack-fire-with = { $weapon } su { $ship }
xw-attack-note = Gittata { $range } · { $damage } danni
xw-attack-note-estimated = Gittata { $range } · { $damage } danni (stima)
xw-attack-fire = Spara a { $ship }
xw-attack-instead = Invece di attaccare
xw-dice-pick-hint = Clicca i dadi nel vassoio per sceglierli
xw-dice-nothing = Non può modificare nessuno di questi dadi.
xw-dice-reroll = { $dice ->
        [0] Scegli i dadi da rilanciare
        [one] Rilancia 1 dado
       *[other] Rilancia { $dice } dadi
    }
xw-dice-reroll-none = Spendi senza rilanciare
xw-dice-turn = { $dice ->
        [0] Scegli i dadi
        [one] Cambia 1 dado
       *[other] Cambia { $dice } dadi
    }
xw-tray-contest = { $ship }: { $card } { $letter }
xw-tray-contest-won = { $sum } Riuscito.
xw-tray-contest-lost = { $sum } Fallito.

xw-tray-attack = { $attacker } attacca { $target }
xw-tray-shot = { $weapon } a gittata { $range }.
xw-tray-so-far = Con questi dadi: { $result }
xw-tray-asteroid = Lancio per l’asteroide.
xw-tray-card = Lancio per { $card }.

xw-odds-shot = Prob. del tiro
xw-odds-locked = Probabilità con l’aggancio
xw-odds-ghost = Prob. dal fantasma
xw-odds-note = { $target }, gittata { $range }
xw-odds-to-damage = di fare danni
xw-odds-to-damage-estimated = di fare danni (stima)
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
xw-odds-help-estimated = Circa { $expected } danni in media. Questi dadi possono cadere in troppi modi per contarli, quindi le probabilità vengono da lanci di prova.
xw-odds-contest = Prob.: { $card }
xw-odds-bonus = Bonus { $bonus }
xw-odds-to-win = di riuscire
xw-odds-try = { $later ->
        [0] Ora
        [1] 2ª prova
        [2] 3ª prova
       *[other] 4ª prova
    }
xw-round-short = R{ $round }
