### The coach's advice, and the analysis board.
advice-too-close = { $ranks } sono troppo vicine per dire quale sia la migliore.
advice-rest-too-close = { $best } è la migliore. { $ranks } quasi si equivalgono.
advice-clear = { $best } è nettamente la migliore.
advice-none = L’allenatore non ha trovato nulla da confrontare qui.
xwing-why-dials-set = Tutti gli indicatori sono impostati.

## The command line

advise-no-duel = I consigli valgono solo per un gioco tra due schieramenti, come X-Wing o Prigionieri.
advise-no-such-step = Il passo { $step } non esiste. { $steps ->
        [0] Non ci sono ancora passi.
        [one] C’è un solo passo.
       *[other] Ci sono solo { $steps } passi.
    }
advise-over = La partita è finita e non c’è nulla da decidere. Indica uno --step da 0 a { $last }.
advise-over-at-once = La partita finisce appena comincia e non c’è nulla da decidere.
advise-secret = Questa decisione spetta al computer, e un consiglio potrebbe svelare ciò che è ancora coperto.
advise-ask = Questa partita non è finita, quindi un consiglio la renderà di allenamento. Scrivi { $yes } per continuare:
advise-yes = s
advise-declined = Non è stato dato alcun consiglio, e la partita resta vera.
advise-marked = La partita non è finita, quindi è stata segnata come allenamento.
