## Names and hands

sa-name-not-plain = Un nome è una riga di testo semplice, di { $most } lettere al massimo.
sa-colour-twice = Un altro giocatore ha già questo colore.
sa-field-hands = Mani
sa-field-hands-help = Indica se i giocatori vedono le carte degli altri.
sa-new-Open = Scoperte
sa-new-Closed = Coperte
sa-new-Open-help = Tutte le mani sono sul tavolo, e si gioca tutti insieme.
sa-new-Closed-help = Un sipario copre ogni mano quando si passa lo schermo.
sa-new-names = Scrivi un nome e clicca una pedina per il colore
sa-new-phones-note = Inizia, poi ognuno inquadra un codice.
sa-name-of = Nome: { $role }
sa-colour-of = Colore ({ $role }): { $colour }
sa-colour = { $colour ->
        [Red] Rosso
        [Green] Verde
        [Yellow] Giallo
        [Purple] Viola
        [Cyan] Ciano
        [Orange] Arancione
        [Pink] Rosa
       *[Blue] Blu
    }

## Several hands at once

sa-in-hand-of = In mano: { $action } ({ $who })
sa-androids-heroic = La sua carta eroica
sa-slots-full = Queste caselle sono piene. Cliccane una, poi la carta che la sostituisce.
sa-lock-again = { $who } non ha carte in queste caselle. Premi di nuovo per bloccarle vuote.
sa-on-phone = { $who } posa le sue carte da un telefono.
sa-prompt-phones = Posate le carte dai vostri telefoni.
sa-prompt-transfer-waits = Trasferimento: il tempo aspetta.
sa-prompt-still-to-give = Si attende: { $who }. Trascinate una carta su un’altra mano.
sa-no-more-gifts = Basta scambi
sa-no-more-gifts-help = Fa scorrere i cinque secondi del trasferimento.

## Two at one keyboard

sa-device = { $device ->
        [Left] Tasti a sinistra
        [Right] Tasti a destra
        [Phone] Telefono
       *[Mouse] Mouse
    }
sa-device-of = { $who } gioca con: { $device }
sa-device-help = Clicca per dare un lato della tastiera a questo giocatore, che poserà le carte mentre un altro usa il mouse.
sa-keys-help = { $left } e { $right } scorrono le caselle, il blocco e la mano. { $up } e { $down } scelgono la metà. { $take } prende una carta e poi la posa. Mentre è sollevata, { $up } e { $down } portano alla plancia di un androide o, in un trasferimento, a un’altra mano. { $back } riprende una carta.
sa-key-pick = Prendi
sa-key-lay = Posa
sa-key-press = Premi
keys-sa-groups = In due su una tastiera
keys-sa-groups-how = Clicca Mouse sulla riga di un giocatore per dargli i suoi tasti.
