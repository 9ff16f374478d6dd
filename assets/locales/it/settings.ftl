### Settings, and the names of keys and controls.

settings = Impostazioni
settings-done = Fatto
settings-kept = Le modifiche valgono subito e vengono conservate.
settings-not-kept = Le modifiche non si possono salvare e andranno perse all’uscita.
settings-trouble = Le impostazioni non sono state lette
settings-set-aside =
    Il file delle impostazioni è danneggiato. È stato messo da parte come { $file }, e nulla è andato perso.

    { $faults }
settings-newer = Le impostazioni sono state scritte da un Rangeband più recente, nel formato { $found }. Questo legge fino al formato { $known } e lascia il file com’è. Le modifiche andranno perse all’uscita.
settings-unkept =
    Puoi giocare, ma le modifiche alle impostazioni andranno perse all’uscita.

    { $faults }

settings-language = Lingua
settings-language-note = Francese e italiano sono tradotti da un modello
settings-language-system = Sistema
settings-scale = Scala dell’interfaccia
settings-scale-note = Più è piccola, più è grande il tappetino
settings-speed = Velocità delle animazioni
settings-speed-note = Regola anche il ritmo del computer
settings-motion = Movimento
settings-motion-note = Ridotto: nulla scorre, rotola o lampeggia
settings-motion-full = Completo
settings-motion-reduced = Ridotto
settings-obvious = Risposte ovvie
settings-obvious-note = Quando nessun’altra risposta può essere migliore
settings-obvious-played = Giocale per me
settings-obvious-asked = Chiedimelo sempre
settings-view = La vista
settings-view-note = Il bordo del tavolo più vicino a te
settings-view-stays = Resta come la ruoto
settings-view-turns = Ruota verso ogni giocatore
settings-volume = Volume
settings-volume-note = Dadi, mosse, colpi e annunci
settings-volume-off = Muto
settings-scrolling = Scorrimento sul tappetino
settings-scrolling-note = Con Ctrl fa sempre lo zoom
settings-scrolling-automatic = Secondo il dispositivo
settings-scrolling-zooms = Ingrandisce
settings-scrolling-pans = Sposta la vista

settings-keys = Tasti
settings-keys-note = Scegli un tasto per cambiarlo
settings-keys-general = Generali
settings-keys-reset = Ripristina i tasti originali
settings-keys-change = Cambia i tasti
settings-key-press = Premi un tasto…
settings-key-waiting = Premi il nuovo tasto, o Esc per tenere il vecchio
settings-key-fixed = Questo tasto non si può usare. Provane un altro.
settings-key-taken = Il tasto { $key } è già usato: { $control }

## What is printed on a key

key-ctrl = Ctrl
key-shift = Maiusc
key-space = Spazio
key-home = Home
key-end = Fine
key-insert = Ins
key-delete = Canc

## Controls

control-keys = Elenco dei tasti
control-menu = Menu della partita
control-hint = Consiglio
control-undo = Annulla
control-redo = Ripeti
control-save = Salva una copia
control-zoom-in = Ingrandisci
control-zoom-out = Riduci
control-fit = Segui l’azione
control-next-piece = Vai al pezzo successivo
control-grab = Prendi, posa
control-pan-up = Scorri in su
control-pan-left = Scorri a sinistra
control-pan-down = Scorri in giù
control-pan-right = Scorri a destra
control-turn-left = Ruota a sinistra
control-turn-right = Ruota a destra
control-ruler = Misura
control-bands = Fasce e portata
control-lay-a = Posa l’azione A
control-lay-b = Posa l’azione B
control-lay-c = Posa l’azione C
control-lay-bots = Posa i robot
control-heroic-move = Posa una mossa eroica
control-next-slot = Casella successiva
control-turn-card = Gira una carta
control-pause = Traccia in pausa
control-select-all = Seleziona tutto
control-duplicate = Copia
control-lock = Blocca, sblocca
control-label = Etichetta
control-remove = Rimuovi

## Without a mouse

keys-focus = Senza mouse
keys-focus-how = Tab e le frecce spostano il cursore. Spazio preme. Pag su e Pag giù scorrono.
keys-crosshair = La tastiera sul tappetino
keys-crosshair-how = { KEY("next-piece") } va al pezzo successivo, le frecce a un punto. Spazio clicca. { KEY("grab") } prende e posa.
keys-menu = Menu della partita
keys-menu-how = { KEY("menu") }

## Numbers

number = { $number }
decimal-separator = ,

## Why the system refused a file

system-refusal = { $kind ->
        [denied] accesso negato
        [full] il disco è pieno
        [read-only] il disco è di sola lettura
        [folder] è una cartella
        [no-folder] non è una cartella
       *[missing] non trovato
    }
