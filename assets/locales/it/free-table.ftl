## Getting there

free-title = Tavolo libero
free-blurb = Il tappetino senza regole imposte: pezzi, sagome e dadi di tutti i giochi.
free-summary = Senza regole
free-seat = Chiunque
free-copy-to = Copia sul tavolo libero
free-copy-to-help = Apre ciò che è ora sul tappetino, senza regole imposte. Questa partita resta com’era all’ultimo salvataggio.
free-to-board = Apri sul tavolo di analisi
free-to-board-help = Fa di questi pezzi una posizione, da far valutare all’allenatore o da giocare. Devono essere tutti dello stesso gioco.
free-to-board-no-game = Il tavolo di analisi richiede i pezzi di X-Wing o di Prisoners.
free-to-board-mixed = I pezzi devono essere tutti dello stesso gioco, e “{ $piece }” è di un altro.
free-copy-of = Copia di { $game }
free-replay-end = Il tavolo libero è stato lasciato dopo { $steps ->
        [one] un passo.
       *[other] { $steps } passi.
    }

## The tray

free-tray = Vassoio
free-tray-xwing = X-Wing
free-load-squad = Carica uno squadrone
free-load-company = Carica una compagnia
free-force-text = I pezzi arrivano con carte e contatori, lungo il bordo della loro fazione.
free-force-near = Arancione, sul bordo vicino
free-force-far = Blu, sul bordo opposto
free-force-points = { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }
free-force-own = { free-force-points } · lista personale
free-force-empty = Questa lista non ha pezzi.
free-force-faulty = Impossibile caricare questo file
free-section-ships = Flotta { $side }
free-section-obstacles = Ostacoli, carico e bombe
free-section-tokens = Segnalini
free-section-captured = Navi per l’altra fazione
free-section-terrain = Terreni e segnalini gabbia
free-section-models = Modelli di { $side }
free-section-ship = Nave e traiettorie
free-section-crew = Equipaggio e riserve
free-section-tiles = Tessere danno
free-section-actions = Carte azione
free-section-external = Minacce esterne
free-section-internal = Minacce interne

free-seismic-charge = Carica sismica
free-proton-bomb = Bomba protonica
free-proximity-mine = Mina di prossimità
free-token-shield = Scudo
free-token-damage = Danno
free-cage-shut = Gabbia chiusa
free-cage-open = Gabbia aperta
free-hull = Scafo
free-trajectory = Traiettoria T{ $number }
free-cube = Cubo energia
free-interceptors = Intercettori
free-rocket = Razzo
free-tile = Tessera { $tile ->
        [upper-weapon] arma superiore
        [lower-weapon] arma inferiore
        [shield] scudo
        [reactor] reattore
        [gravolift] ascensore
       *[structure] struttura
    }
free-labelled = { $name } ({ $label })
free-pieces = { $count ->
        [0] Nessun pezzo
        [one] 1 pezzo
       *[other] { $count } pezzi
    }

free-mat-space = Spazio
free-mat-space-note = Millimetri, gittate
free-mat-earth = Terra
free-mat-earth-note = Tese

## The dock

free-prompt-empty = Prendi un pezzo dal vassoio. Qui non ci sono regole imposte.
free-hint-empty = Dal menu di una partita puoi copiarne qui la posizione
free-prompt = Sposta ciò che vuoi, o seleziona un pezzo per lavorarci.
free-hint = Traccia un riquadro per più pezzi · { KEY("ruler") } misura · { KEY("bands") } mostra le fasce
free-prompt-selected = Trascina { $pieces }, o posa una sagoma.
free-prompt-dial = Trascina { $pieces }, o imposta il suo indicatore.
free-prompt-dialled = L’indicatore di { $pieces } è coperto.
free-hint-dialled = Seleziona la prossima nave, o rivela questo quando tocca a lei muovere
free-prompt-revealed = Esegui la manovra di { $pieces }.
free-hint-figure = Un clic su un segnalino del vassoio lo dà a questo pezzo
free-prompt-locked = Sblocca { $pieces } prima di spostare o rimuovere.
free-hint-selected = { KEY("turn-left") } e { KEY("turn-right") } ruotano · Le frecce ritoccano · { KEY("bands") } mostra le fasce
free-lock = Blocca
free-lock-help = Un pezzo bloccato non si può spostare né rimuovere. Oppure premi { KEY("lock") }.
free-unlock = Sblocca
free-unlock-help = Oppure premi { KEY("lock") }.
free-copy = Copia
free-copy-help = Oppure premi { KEY("duplicate") }.
free-label = Etichetta
free-label-help = Oppure premi { KEY("label") }.
free-remove = Rimuovi
free-remove-help = I pezzi bloccati restano. Oppure premi { KEY("remove") }.
free-unlabel = Togli etichetta
free-unlabel-help = I pezzi conservano il nome.
free-label-title = Scrivi un’etichetta
free-label-yes = Applica

free-edge = Lato sagoma
free-edge-help = Il lato della basetta a cui si appoggia la sagoma di manovra.
free-edge-front = Fronte
free-edge-right = Destra
free-edge-rear = Retro
free-edge-left = Sinistra
free-templates = Sagome
free-templates-help = Posa una sagoma qualsiasi e muovi subito.
free-bump = Urto
free-bump-help = Una miniatura che finirebbe su un’altra arretra lungo la sagoma finché è libera.
free-bumps = Urta
free-barrel-roll = avvitamento a { $flank ->
        [left] sinistra
       *[right] destra
    }{ $place ->
        [0] {" "}e in avanti
        [2] {" "}e all’indietro
       *[1] {""}
    }
free-walk = Marcia
free-run = Corsa
free-within = Entro { $length ->
        [one] 1 tesa
       *[other] { $length } tese
    }

## Dice

free-roll = Lancia
free-reroll = { $count ->
        [0] Rilancia tutti
       *[other] Rilanciane { $count }
    }
free-reroll-help = Clicca dei dadi per sceglierli, poi rilancia o gira solo quelli.
free-dice-add = Aggiungi al lancio
free-die-roll-one = Lancia un altro dado { free-die-kind }
free-dice-turn = Gira su
free-die-turn = Gira su: { $face }
free-roll-dice = { $count ->
        [0] Scegli i dadi
        [one] Lancia un dado
       *[other] Lancia { $count } dadi
    }
free-die-kind = { $die ->
        [attack] di attacco
        [defence] di difesa
       *[six] a sei facce
    }
free-die-more = Aggiungi un dado { free-die-kind }
free-die-fewer = Togli un dado { free-die-kind }
free-dice-of = { $die ->
        [attack] Dadi di attacco
        [defence] Dadi di difesa
       *[six] Dadi a sei facce
    }
free-faces = { $count } { $face ->
        [hit] { $count ->
            [one] colpo
           *[other] colpi
        }
        [crit] { $count ->
            [one] critico
           *[other] critici
        }
        [evade] { $count ->
            [one] schivata
           *[other] schivate
        }
        [focus] { $count ->
            [one] concentrazione
           *[other] concentrazioni
        }
       *[blank] { $count ->
            [one] vuoto
           *[other] vuoti
        }
    }
free-result = { $die ->
        [attack] Attacco: { $faces }.
        [defence] Difesa: { $faces }.
       *[six] A sei facce: { $total } in tutto.
    }

## The log

free-log-added = Hai piazzato { $pieces }.
free-log-moved = Hai spostato { $pieces }.
free-log-flown = Hai spostato { $pieces } con la sagoma: { $template }.
free-log-bumped = Hai mosso { $pieces } con la sagoma: { $template }, con un urto.
free-log-brought = Hai portato al tavolo { $name }.
free-log-given = Hai dato { $pieces } a { $figure }.
free-log-counted = Hai portato a { $value } il contatore «{ $counter }» di { $pieces }.
free-log-uncounted = Hai tolto il contatore «{ $counter }» a { $pieces }.
free-log-card-ready = { $pieces } ha di nuovo la carta «{ $card }».
free-log-card-flipped = { $pieces } gira la carta «{ $card }».
free-log-card-discarded = { $pieces } scarta la carta «{ $card }».
free-log-dial-set = Hai impostato un indicatore coperto per { $pieces }.
free-log-dial-cleared = Hai tolto l’indicatore di { $pieces }.
free-log-revealed = { $pieces } rivela l’indicatore: { $template }.
free-log-dealt-up = { $pieces } riceve scoperta la carta «{ $card }».
free-log-dealt-down = { $pieces } riceve una carta coperta.
free-log-turned-up = { $pieces } scopre la carta «{ $card }».
free-log-discarded-down = { $pieces } scarta una carta coperta.
free-log-reshuffled = Hai rimescolato gli scarti: { $deck }.
free-log-locked = Hai bloccato { $pieces }.
free-log-unlocked = Hai sbloccato { $pieces }.
free-log-labelled = Hai dato a { $pieces } l’etichetta «{ $label }».
free-log-unlabelled = Hai tolto l’etichetta a { $pieces }.
free-log-removed = Hai rimosso { $pieces }.
free-log-spread = Hai cambiato tappetino: { $ground ->
        [space] spazio.
       *[earth] terra.
    }
free-log-rolled = Hai lanciato { $count ->
        [one] un dado.
       *[other] { $count } dadi.
    } { $summary }
free-log-rolled-more = Hai aggiunto { $count ->
        [one] un dado.
       *[other] { $count } dadi.
    } { $summary }
free-log-rerolled = Hai rilanciato { $count ->
        [one] un dado.
       *[other] { $count } dadi.
    } { $summary }
free-log-turned-dice = Hai girato { $count ->
        [one] un dado.
       *[other] { $count } dadi.
    } { $summary }

## Limits

free-no = Il tavolo non lo consente
free-no-seat = Il tavolo libero ha un solo posto.
free-no-piece = Quel pezzo non è sul tavolo.
free-no-locked = Un pezzo bloccato non si può spostare né rimuovere.
free-no-room = Il tavolo contiene al massimo { $limit } pezzi.
free-no-off-mat = Il centro di un pezzo deve stare sul tappetino.
free-no-heading = L’orientamento deve essere tra -360 e 360 gradi.
free-no-shape = Un pezzo deve misurare da { $min } a { $max } mm per lato. Un contorno ha al massimo { $corners } vertici e non tocca mai sé stesso.
free-no-reach = Un arco deve misurare da 1 a 180 gradi. Marcia e corsa vanno da { $min } a { $max } mm, e la corsa non può essere più corta.
free-no-text = Un nome o un’etichetta ha al massimo { $limit } caratteri, su una sola riga.
free-no-picture = L’immagine «{ $word }» non esiste.
free-no-mat = Il tappetino deve misurare da { $min } a { $max } mm per lato.
free-no-template = Una sagoma deve misurare da { $min } a { $max } mm, girare al massimo di 90 gradi e stare vicino al suo pezzo.
free-no-dice = Un lancio ha almeno un dado, e al massimo { $limit } per tipo.
free-no-die = L’ultimo lancio non ha questo dado, o il dado non ha questa faccia.
free-no-counters = Un pezzo ha al massimo { $limit } valori e altrettanti contatori. Ogni contatore arriva a { $max } e ha un nome proprio, di al massimo { $letters } lettere.
free-no-cards = Un pezzo ha al massimo { $limit } carte e altrettante note. Il nome di una carta ha al massimo { $letters } lettere e il testo { $max }, su una sola riga.
free-no-moves = Un indicatore ha al massimo { $limit } manovre, ognuna con un nome di al massimo { $letters } lettere.
free-no-dial = Questo pezzo non ha un indicatore impostato.
free-no-deck = Il tavolo contiene al massimo { $limit } mazzi. Ognuno ha da 1 a { $max } carte, con almeno una copia di ciascuna.
free-no-deck-empty = Il mazzo è vuoto. Prima rimescola gli scarti.
free-no-card = Questa carta non esiste, o non ne restano copie.
free-no-riding = Solo un segnalino può seguire un pezzo, e solo una nave o un’altra miniatura sul tavolo.
free-no-record = La cronologia ha raggiunto il limite di un salvataggio. Per continuare, scegli «Copia sul tavolo libero» nel menu.

## Keys

keys-free-all = Seleziona tutto
keys-free-all-how = { KEY("select-all") }. I pezzi bloccati sono esclusi.
keys-free-move = Sposta
keys-free-move-how = Trascina. I pezzi possono sovrapporsi.
keys-free-ride = Dare un segnalino
keys-free-ride-how = Lascialo su una miniatura o accanto, e la seguirà. Trascinalo via per staccarlo.
keys-free-copy = Copia
keys-free-copy-how = { KEY("duplicate") }
keys-free-lock = Blocca, sblocca
keys-free-lock-how = { KEY("lock") }
keys-free-label = Etichetta
keys-free-label-how = { KEY("label") }
keys-free-remove = Rimuovi
keys-free-remove-how = { KEY("remove") }

## A piece's card

free-roster = In gioco
free-select = Seleziona: { $piece }
free-rides = Segue { $figure }
free-token-spend = Spendi: { $token }
free-figure-skill = Abilità
free-figure-attack = Attacco
free-figure-agility = Agilità
free-figure-hull = Scafo
free-figure-shields = Scudi
free-figure-life = PV
free-figure-charges = Cariche
free-figure-move = Movimento
free-figure-speed = Velocità
free-figure-combat = Mischia
free-figure-shooting = Tiro
free-figure-defence = Difesa
free-figure-protection = Protezione
free-figure-command = Comando
free-counter = Aggiungi un contatore
free-counter-help = Per le cariche, o qualsiasi cosa un pezzo debba contare.
free-counter-title = Dai un nome al contatore
free-counter-yes = Aggiungilo
free-counter-more = { $counter }: uno in più
free-counter-fewer = { $counter }: uno in meno
free-counter-remove = { $counter }: togli il contatore
free-note-name = { $name }:
free-card-ability = Capacità
free-card-actions = Azioni
free-card-ranged = Tiro, gittata { $range }
free-card-damage = { $damage } danni per 1–5 colpi.
free-card-flip = Gira: { $card }
free-card-turn = Volta: { $card }
free-card-discard = Scarta: { $card }
free-card-restore = Recupera: { $card }
free-card-flipped = { $card } · girata
free-card-discarded = { $card } · scartata

## Dials

free-dial = Indicatore
free-dial-help = Clicca una manovra per impostarla coperta.
free-dial-down = Indicatore coperto
free-dial-peeked = Ancora coperto: { $template }
free-dial-up = Rivelato: { $template }
free-dial-peek = Sbircia
free-dial-peek-help = Mostra l’indicatore fino alla tua prossima azione. L’altro giocatore non deve guardare.
free-dial-reveal = Rivela
free-dial-reveal-all = { $count ->
        [one] Rivela l’indicatore
       *[other] Rivela { $count } indicatori
    }
free-dial-clear = Togli
free-dial-fly = Esegui: { $template }
free-dial-stay = Resta sul posto: { $template }

## Decks

free-deck-warm = { $deck } (arancione)
free-deck-cool = { $deck } (blu)
free-deck-count = Nel mazzo: { $left } · scarti: { $discards }
free-deck-reshuffle = Rimescola gli scarti: { $deck }
free-deck-put-away = Metti via: { $deck }
free-deal-down = Carta coperta
free-deal-up = Carta scoperta
free-deal-help = Dà a questo pezzo una carta del mazzo della sua fazione.
free-dealt-down = { $count ->
        [one] 1 carta coperta
       *[other] { $count } carte coperte
    }
free-dealt-one = una carta coperta
