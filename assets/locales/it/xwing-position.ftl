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
xw-position-due-short = Rinforzi
xw-position-points-short = Punti
xw-position-points-of = Punti ottenuti: { $side }
xw-position-phase = Fase
xw-position-to-act = Tocca a
xw-position-to-act-help = La fazione che imposta ora gli indicatori. Se è la seconda, la prima ha bloccato i propri, e quelli che non imposti vengono indovinati.
xw-position-next-ship = La prossima nave
xw-position-in-attack = Nel mezzo di un attacco
xw-position-in-step = Nel mezzo di un passo
xw-position-go-back = Indietro
xw-position-go-back-help = Torna a prima { $count ->
        [one] dell’ultima decisione
       *[other] delle ultime { $count } decisioni
    }. Lo fa anche una modifica che non si accorda con ciò che è seguito.
xw-position-went-back = La posizione è tornata a prima del passo in corso. Annulla la ripristina.
xw-position-prompt-empty = Trascina le navi dal vassoio, o carica una forza per fazione.
xw-position-new-name = Il mio tavolo
xw-position-refused = Non si può cambiare finché lo scenario ha degli errori.
xw-position-needed = La missione non può fare a meno di questo pezzo. Cambiane invece lo stato.

## The tray

xw-position-tray = Vassoio
xw-position-search = Cerca pilota o pezzo
xw-position-none-found = Nulla di ciò che queste fazioni possono usare ha quel nome.
xw-position-more = Altro
xw-position-fewer = Meno
xw-position-add = Aggiungi { $piece }
xw-position-ship = { $ship } · abilità { $skill }
xw-position-reinforcement = Rinforzo
xw-position-no-bomber = Nessuna nave qui può aver sganciato questo: { $card }. Aggiungine una con uno spazio bomba libero.
xw-position-no-more = Lo scenario non ha più posto per questo: { $piece }.
xw-position-load = Carica una forza: { $side }
xw-position-inspect = Esamina { $ship }

## The inspector

xw-position-close = Torna alle forze
xw-position-remove = Togli { $piece }
xw-position-pilot = Pilota
xw-position-dropped-by = Da { $ship }
xw-position-tokens = Segnalini
xw-position-tokens-note = il numero ne toglie uno
xw-position-lock = Aggancio
xw-position-second-lock = Secondo aggancio
xw-position-no-lock = Nessun aggancio
xw-position-damage = Danni
xw-position-facedown = { $count ->
        [one] { $count } carta coperta
       *[other] { $count } carte coperte
    }
xw-position-add-crit = Critico
xw-position-no-copy = Le navi hanno già tutte le copie di quella carta.
xw-position-add-card = Carta
xw-position-spent = Usata
xw-position-spent-card = Usata: { $card }
xw-position-state = Stato
xw-position-on-table = Sul tavolo
xw-position-waiting = A scelta del giocatore
xw-position-destroyed = Distrutta
xw-position-escaped = In salvo
xw-position-taken = Preso
xw-position-declined = Non chiamata
xw-position-docked = Agganciata a { $ship }
xw-position-arc = Arco
xw-position-dial = Manovra
xw-position-dial-unknown = Non indicata
xw-position-dial-guessed = Ipotesi: { $manoeuvre }
xw-position-flown = Ha volato
xw-position-flown-help = È il turno di questa nave. Ha eseguito la manovra, e ora tocca alla sua azione.
xw-position-acted = Ha agito
xw-position-acted-help = Ha svolto tutto il suo turno in questa fase.
xw-position-actions = Azioni fatte nel round
xw-position-actions-help = In questo round non può ripetere un’azione spuntata. I suoi segnalini si impostano più in alto.

## From the free table

xw-position-mixed = Le navi di ogni parte devono essere navi incluse di una sola fazione.
xw-position-too-much = X-Wing non si può giocare così. Serve un tavolo da 450 a 3000 mm, con al massimo 16 navi per parte, 12 oggetti e 12 asteroidi.
