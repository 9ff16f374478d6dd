### The coach's advice, and the analysis board.
advice-too-close = { $ranks } quasi si equivalgono.
advice-rest-too-close = { $best } è la migliore. { $ranks } quasi si equivalgono.
advice-clear = { $best } è nettamente la migliore.
advice-none = L’allenatore non ha trovato nulla da confrontare qui.
advice-actor = { $actor }: { $says }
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

## The coach's panel

coach-title = Allenatore
coach-question = Che cosa deve fare { $seat }?
coach-watching = La mossa è in corso…
coach-choice = Mossa { $rank }: { $says }
coach-mark = Mossa { $rank } sul tappeto: { $chance }
coach-compared = { $count ->
        [one] Nient’altro da confrontare
       *[other] Tra { $count } scelte
    }
coach-chance-help = La quota di partite che questo schieramento ha vinto da qui tra computer rapidi, con un pareggio che vale mezza vittoria. Tiene conto solo di ciò che sa chi decide. La quota vera è entro il margine 19 volte su 20.
coach-side-help = Tocca a entrambi. L’allenatore consiglia questo schieramento e indovina i segreti dell’altro.
coach-try = Prova la mossa { $rank }
coach-try-help = La gioca in Analizza, dove puoi tornare indietro e provarne un’altra.
xw-coach-dial = Quale manovra per { $ship }?
xw-coach-act = Quale azione per { $ship }?

## The lines that have been tried

lines-title = Varianti · { $seat }
lines-help = Ogni mossa che hai provato, con la probabilità di questo schieramento dopo la mossa e prima dei dadi. Fai clic su una mossa per tornarci, e provane un’altra per aprire una variante.
lines-start = Posizione iniziale
lines-edit = Modifica qui
lines-edit-help = Porta nell’editor la posizione che è sul tappeto. Lì Annulla riporta la posizione iniziale e le sue varianti.
lines-not-kept = Queste varianti dureranno solo fino all’uscita. { $cause }
lines-back = Annulla la mossa

## The ways in and out

board-menu = Analizza
board-menu-help = Componi una posizione, chiedi consiglio all’allenatore e prova le mosse. La tua ultima posizione è ancora lì.
board-open = Analizza questa posizione
board-open-help = Apre l’analisi sulla posizione che è sul tappeto.
practice-board = L’analisi dà consigli che un vero tavolo non offre, quindi questa partita in corso diventerà un allenamento. L’analisi non riceve nessuno dei suoi segreti, e la partita resta com’è tra i tuoi salvataggi.
board-practice-yes = Analizza in allenamento
practice-copy-position = Una copia permette di provare le mosse e porta all’analisi. A un tavolo vero questo aiuto non c’è, quindi questa partita in corso diventerà un allenamento. Resta com’è tra i tuoi salvataggi.
copy-practice-yes = Copia in allenamento
board-play-text = Da questa posizione comincia una nuova partita, con nuovi dadi. Viene salvata come le altre.
board-play = Inizia la partita
board-play-over = Qui la partita è finita. Torna a una mossa precedente per giocare.
