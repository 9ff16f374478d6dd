### What a phone shows.

## The page itself

phone-joining = Collegamento al tavolo…
phone-no-seat = Questo telefono non ha un posto
phone-no-code = Inquadra il codice del tuo posto sul computer.
phone-cut-off = Il computer non risponde. Controlla il Wi-Fi, e che la partita sia ancora aperta. Nuovo tentativo…
phone-not-sent = Il computer non ha risposto a quel tocco.
phone-secret = Segreto
phone-look = Guarda il tavolo
phone-look-away = Non guardare il computer
phone-at-desk = La tua prossima scelta si fa al computer.

## Space Alert

phone-hand = La tua mano
phone-hand-hint = Una metà, poi una casella
phone-hand-move = Tocca la nuova casella
phone-hand-final = Qui la carta è definitiva
phone-hand-empty = Non hai più carte.
phone-turn = Gira
phone-give = Oppure cedi questa carta a
phone-sa-board = La tua plancia
phone-sa-you = Tu
phone-sa-open = Turni da { $first } a { $last }
phone-sa-locked = { $first }–{ $last } bloccati
phone-sa-later = { $first }–{ $last }: più tardi
phone-sa-lock = Blocca i turni da { $first } a { $last }
phone-sa-lock-title = Bloccare le tue caselle senza carte?
phone-sa-waiting = In attesa degli altri
phone-sa-done-later = Potrai finire nella fase { $phase }
phone-sa-left = mancano
phone-sa-paused = in pausa
phone-sa-transfer = Trasferimento dati
phone-sa-may-give = Tocca una carta per cederla
phone-sa-give-to = Cedila a { $who }
phone-sa-given = Una carta da { $who }
phone-sa-gave = Ceduta a { $who }
phone-sa-threat = T+{ $turn } · { $name }
phone-sa-threats = { $threats ->
        [one] { $threats } minaccia
       *[other] { $threats } minacce
    }
phone-sa-resolving = Le plance sono scoperte, e la missione si svolge lì.

## X-Wing

phone-earlier-ships = Navi precedenti
phone-later-ships = Navi successive
phone-xw-set = { $set } su { $dials }
phone-xw-locked = I tuoi indicatori sono bloccati. L’altra parte sta ancora pianificando.
phone-xw-waiting = I tuoi indicatori compaiono qui a ogni fase di pianificazione.

## Prisoners

phone-bid-buys = Se lo vinci, puoi piazzare uno di questi
phone-deploy-here = Schieri qui
phone-pw-bid = Offerta per il terreno
phone-pw-left = Punti: { $left } su { $points }
phone-pw-range = Offri da 0 a { $most }
phone-pw-sector = { $sector ->
        [0] Settore sud-ovest
        [1] Settore sud
        [2] Settore sud-est
        [3] Settore ovest
        [5] Settore est
        [6] Settore nord-ovest
        [7] Settore nord
        [8] Settore nord-est
       *[4] Settore centrale
    }
phone-pw-cage = { $cage }, per un prigioniero del { $side }
phone-pw-is-bidding = { $side } non ha ancora offerto.
phone-pw-has-bid = { $side } ha sigillato l’offerta.
phone-pw-sealed = La tua offerta è sigillata. L’altra parte non ha ancora offerto.
phone-pw-over = L’offerta è l’unico segreto di questo gioco. Il resto si gioca al computer.
