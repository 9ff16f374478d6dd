### X-Wing's positions: their faults, and the Position tab of the editor.

## Faults

xwing-start-phase = Questo non è possibile in questo momento della partita.
xwing-start-waiting = Questo pezzo non è sul tavolo, anche se la preparazione è finita.
xwing-start-together = Questo pezzo va piazzato con il resto del suo passo di preparazione.
xwing-start-cannot-leave = Questo pezzo non può lasciare il tavolo in quel modo.
xwing-start-needs-dial = Questa nave deve ancora volare, quindi le serve un indicatore.
xwing-start-dial = Quella manovra non è sull’indicatore di questa nave.
xwing-start-no-card = Questa nave non ha una carta “{ $word }” per questo.
xwing-start-no-ship = Nessuna nave ha quel numero.
xwing-start-apart = Questa nave è troppo lontana dall’altra per toccarla.
xwing-start-carrier = Questa nave non può essere agganciata a quella.
xwing-start-active = Non può essere il turno di quella nave.
xwing-start-no-bomb = Quella carta non sgancia bombe.
xwing-start-no-reinforcements = Questa fazione non ha rinforzi in questa missione.
xwing-start-played = Le decisioni e i dadi che seguono la posizione non le corrispondono.

## The game's state

xw-position-round = Round
xw-position-round-help = Il round in corso, fino all’ultimo della missione.
xw-position-points = Punti ottenuti
xw-position-points-help = I punti di una fazione per le navi distrutte che non fanno parte di questa posizione.
xw-position-due = Rinforzi attesi
xw-position-due-help = Le navi che una fazione può chiamare nella fase finale di questo round.
