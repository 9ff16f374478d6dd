## Getting there

free-title = Tavolo libero
free-blurb = Il tappetino senza regole imposte: pezzi, sagome e dadi di tutti i giochi.
free-summary = Senza regole
free-seat = Chiunque
free-copy-to = Copia sul tavolo libero
free-copy-to-help = Apre ciò che è ora sul tappetino, senza regole imposte. Questa partita resta com’era all’ultimo salvataggio.
free-copy-of = Copia di { $game }
free-replay-end = Il tavolo libero è stato lasciato dopo { $steps ->
        [one] un passo.
       *[other] { $steps } passi.
    }

## The tray

free-tray = Vassoio
free-tray-note = Clicca o trascina un pezzo
free-tray-xwing = X-Wing
free-section-ships = Flotta { $side }
free-section-obstacles = Asteroidi, carico e bombe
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

free-asteroid = Asteroide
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
free-damage = { $damage ->
        [one] 1 danno
       *[other] { $damage } danni
    }
free-number-damage = { $number } · { $damage ->
        [one] 1 danno
       *[other] { $damage } danni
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
free-prompt-locked = Sblocca { $pieces } prima di spostare o rimuovere.
free-hint-selected = { KEY("turn-left") } e { KEY("turn-right") } ruotano · Le frecce ritoccano · { KEY("bands") } mostra le fasce
free-selection = Selezione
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
free-label-title = Scrivi un’etichetta
free-label-yes = Applica

free-edge = Lato sagoma
free-edge-help = Il lato della basetta a cui si appoggia la sagoma di manovra.
free-edge-front = Fronte
free-edge-right = Destra
free-edge-rear = Retro
free-edge-left = Sinistra
free-no-template-laid = Scegli una sagoma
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
free-dice-shown = Visibili: { $shown } su { $count }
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
free-no-record = La cronologia ha raggiunto il limite di un salvataggio. Per continuare, scegli «Copia sul tavolo libero» nel menu.

## Keys

keys-free-all = Seleziona tutto
keys-free-all-how = { KEY("select-all") }. I pezzi bloccati sono esclusi.
keys-free-move = Sposta
keys-free-move-how = Trascina. I pezzi possono sovrapporsi.
keys-free-copy = Copia
keys-free-copy-how = { KEY("duplicate") }
keys-free-lock = Blocca, sblocca
keys-free-lock-how = { KEY("lock") }
keys-free-label = Etichetta
keys-free-label-how = { KEY("label") }
keys-free-remove = Rimuovi
keys-free-remove-how = { KEY("remove") }
