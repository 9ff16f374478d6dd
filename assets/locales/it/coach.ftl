## Who plays

players-title = Giocatori
players-text = Ogni posto può andare a una persona o al computer.
players-done = Fatto
player-person = Persona
player-person-help = In questo posto gioca qualcuno davanti a questo schermo.
level-random = Casuale
level-random-help = Il computer sceglie una mossa valida qualsiasi. Utile per imparare i comandi.
level-quick = Rapido
level-quick-help = Il computer segue buone regole pratiche e risponde subito.
level-strong = Forte
level-strong-help = Il computer prova le sue scelte contro ciò che potresti fare. Non vede mai i tuoi segreti.

computer-playing = { $seat }: computer, { $level }
computer-paused = Il computer è in pausa
computer-pause = Pausa
computer-resume = Riprendi
computer-stuck = Il computer non ha trovato mosse valide: è un bug di Rangeband. Prendi il suo posto da Giocatori, nel menu della partita.
skip-to-end = Salta alla fine
cancel = Lascia stare

## Hints

hint = Consiglio
hint-help = Scopri che cosa farebbe qui il computer forte, e perché. La partita conterà come allenamento. Oppure premi { KEY("hint") }.
hint-title = L’allenatore consiglia
hint-thinking = Ci penso…
hint-none = Per ora non c’è nulla da cambiare.
hint-close = Chiudi consiglio
hint-follow = Esegui
hint-weighing = Calcolo delle probabilità…
hint-chance = Vittoria con il consiglio: { $chance }
hint-next = Seconda scelta, { $chance }: { $says }
hint-next-level = Quasi equivalente, { $chance }: { $says }
hint-next-better = Migliore in queste partite, { $chance }: { $says }
hint-next-none = Non c’è un’altra scelta da confrontare.
hint-next-show = Mostrala
hint-next-help = Disegna e spiega questa scelta al posto del consiglio. Premi di nuovo per tornare indietro.
hint-next-title = L’altra scelta

## The set-up lab

lab-title = Laboratorio
lab-of = Laboratorio: { $game }
lab-open = Apri il laboratorio
lab-opponent = Avversario: { $level }
lab-no-opponent = Schieri tu le due fazioni
lab-play = Gioca così
lab-chance = { $seat }: prob. di vittoria
lab-chance-help = La quota di partite vinte da questa fazione a partire da qui, con il computer rapido da entrambe le parti. La quota reale rientra nel margine 19 volte su 20.
lab-played-by = Livello: { $level }
lab-starting = Prime partite in corso…
lab-no-room = I pezzi già piazzati non lasciano spazio agli altri.
lab-partial = { $level } piazza il resto e gioca
lab-share = { $seat } { $chance }
lab-draws = Pareggio { $chance }
lab-playing = Simulazione
lab-played = Simulate
lab-games = { $played } partite su { $all }
lab-rematch = { $own } contro { $opponent }
lab-rematch-help = Lo stesso schieramento contro l’avversario che hai scelto. Queste partite iniziano dopo il resto del lavoro del laboratorio e possono richiedere qualche minuto.
lab-rematch-waiting = A seguire
lab-rematch-pause = Sospendi queste partite
lab-rematch-resume = Continua queste partite
lab-new-enemy = Rischiera il nemico
lab-new-enemy-help = Il computer schiera da capo la sua fazione.
game-menu-lab = Il laboratorio conserva lo schieramento in corso e quelli che salvi con un nome.
deploy-searching = Ricerca…
deploy-searching-help = Il computer sta provando degli schieramenti. Premi per prendere il migliore trovato finora.

heat-title = Mappa di calore
heat-select = Clicca un tuo pezzo per vedere dove rende di più.
heat-hidden = La mappa di calore è spenta.
heat-nowhere = Non c’è altro posto per questo pezzo.
heat-help = Probabilità di vittoria se questo pezzo parte da lì e gli altri restano dove sono. Più è chiaro, meglio è.
heat-range = Mappa di calore da { $low } a { $high }
heat-best = Punto migliore: { $chance }
heat-other = Migliore alternativa: { $chance }
heat-take = Vai al punto migliore: { $chance }
heat-take-help = Il dato viene da nuove partite, non da quelle che hanno trovato il punto.
heat-hide = Spegni la mappa di calore
heat-show = Accendi la mappa di calore

suggest-title = Schierati meglio
suggest-help = Il computer prova a modificare tutto il tuo schieramento e tiene i cambi che vincono di più.
suggest = Proponi
suggest-searching = Prove in corso…
suggest-better = Vittorie in nuove partite: { $chance } per lo schieramento bianco, { $now } per il tuo.
suggest-level = Vittorie in nuove partite: { $chance } per il bianco, senza un netto vantaggio sul tuo { $now }.
suggest-take = Usalo
suggest-drop = Ignora

setups-title = Schieramenti salvati
setups-save = Salva questo
setups-save-help = Prima piazza tutti i tuoi pezzi.
setups-empty = Salva gli schieramenti per confrontarli e giocarli in seguito.
setups-overlap = Il segno bianco è lo schieramento sul tappetino.
setups-default-name = Schieramento { $number }
setups-name-title = Dai un nome allo schieramento
setups-name-yes = Salva
setups-open-help = Clicca per metterlo sul tappetino, dove puoi modificarlo o giocarlo.
setups-current = Sul tappetino
setups-better = Migliore dell’attuale
setups-worse = Peggiore dell’attuale
setups-level = Quasi alla pari
setups-waiting = Ancora da valutare
setups-rated = { $name }: { $chance }
setups-delete = Elimina «{ $name }»
setups-delete-text = Il file resta nella cartella degli schieramenti, con un nome che finisce in .deleted.
setups-delete-yes = Elimina
setups-unreadable = Uno schieramento salvato è stato escluso. { $cause }
setups-not-a-set-up = Questo salvataggio non termina con uno schieramento valido per le regole attuali.

## The review of a game

review-short = Bilancio
review-open-help = Guarda quanto hanno pesato le tue scelte, quelle dell’avversario e i dadi, poi riprova i tuoi errori.
review-here = { $chance } qui
review-plot = Probabilità di vittoria nella partita
review-plot-help = Una linea spessa è una scelta, nel colore della sua parte, e una sottile è il caso. Clicca, trascina o usa le frecce per vedere il tavolo in qualsiasi momento. I numeri in basso sono i round.
review-costliest = Decisioni più costose
review-working = Analisi delle decisioni…
review-flawless = Per l’allenatore nessuna decisione ha chiaramente ridotto la probabilità di vittoria.
review-lesson = Decisione { $rank }: { $when }
review-cost = −{ $points }% { $margin }
review-missed = +{ $points }% { $margin }
review-missed-chances = Occasioni mancate
review-missed-short = Occasione mancata
review-better = La scelta migliore
review-played = Scelta giocata: { $played }, con una probabilità pari a { $after }. La scelta migliore dà { $best }.
review-prompt = Scegli un punto del grafico per vedere il tavolo in quel momento.
review-prompt-lesson = La scelta giocata è { $played }, quella migliore è { $better }.
review-red = rossa e tratteggiata
review-green = verde e continua
review-retry = Riprova da qui
review-retry-help = Continua da questo punto in una nuova partita di allenamento, con nuovi dadi. La partita conclusa resta salvata.
review-swing = Da { $before } a { $after }:  { $parts }
review-gain = +{ $points }
review-loss = −{ $points }
review-switch = Altra parte: { $seat }
review-start = Inizio
review-start-help = La probabilità prima di qualsiasi scelta.
review-yours = Le tue scelte
review-opponents = Scelte avversarie
review-choices-of = Scelte: { $seat }
review-choices-help = I punti che queste scelte hanno guadagnato o perso rispetto a quelle del computer al livello Rapido, ognuna giudicata in base a ciò che sapeva il giocatore. Il margine è { $margin }.
review-dice = Dadi e intuizioni
review-dice-help = Tutto ciò che nessuno ha scelto: i lanci, le carte pescate e il modo in cui ogni scelta ha incontrato i segreti dell’altra parte.
review-result = Risultato
review-result-help = L’inizio e le tre parti danno questo totale. Un pareggio vale mezza vittoria.
review-end = Fine
review-whole = Intera partita
review-setup = Schierare le forze
review-obstacle = Piazzare un ostacolo
review-elsewhere = { $says }, ma altrove
review-on-average = La scelta migliore lo è solo in media. Per come è andata, non avrebbe fatto meglio.
review-on-average-short = Peggiore solo in media
review-row = { $when }, passo { $step }: { $size } ({ $from } → { $to })
review-was-played = Giocato: { $played }
review-was-better = Meglio ({ $chance }): { $says }. { $why }
review-no-duel = Il bilancio vale solo per un gioco tra due parti, come X-Wing o Prigionieri.
review-unfinished = La partita non è finita, quindi non se ne può ancora fare il bilancio.
puzzle-open = Impara dagli errori
puzzle-open-help = Riprendi ognuna di queste decisioni, sapendo solo ciò che sapevi allora. La partita conclusa resta com’è.
puzzle-menu-text = Niente di ciò che provi qui viene salvato. La partita conclusa resta com’è.
puzzle-title = Problema { $number } di { $count }
puzzle-task = { $when }. In partita è stato { $played }. Trova una scelta migliore sul tavolo.
puzzle-played = In partita
puzzle-yours = Il tuo tentativo
puzzle-coach = L’allenatore
puzzle-judging = Analisi della tua scelta…
puzzle-solved = Risolto. Vale all’incirca quanto la scelta dell’allenatore, o di più.
puzzle-better = È meglio che in partita, ma c’è di meglio ancora.
puzzle-same = Non fa meglio che in partita.
puzzle-worse = È peggio che in partita.
puzzle-again = Riprova
puzzle-answer = Vedi la soluzione
puzzle-skip = Salta questo
puzzle-next = Problema successivo
puzzle-finish = Termina
puzzle-leave = Torna al bilancio

## Why a set-up does as it does

lab-why-title = Come si svolge
lab-why-alone = Sposta un pezzo, chiedi un suggerimento o salva uno schieramento per vedere perché uno rende più di un altro.
lab-why-other = Altro: { $name }
lab-rival-saved = «{ $name }»
lab-rival-suggested = il suggerimento
lab-rival-before = prima dell’ultima modifica
lab-rival-partial = con il resto piazzato da Rapido
lab-why-level = I due sono troppo vicini per dire quale sia meglio.
lab-why-better = Questo vince { $points ->
        [one] 1 punto
       *[other] { $points } punti
    } in più
lab-why-worse = L’altro vince { $points ->
        [one] 1 punto
       *[other] { $points } punti
    } in più
lab-why-because = { $verdict }: { $reasons }.
lab-why-unexplained = { $verdict }, anche se nessuna di queste cifre lo spiega.
lab-edge-contact = incontra prima il nemico
lab-edge-contact-later = ritarda lo scontro
lab-edge-strikes-first = colpisce più spesso per primo
lab-edge-first-kill = elimina più spesso per primo
lab-edge-attacks-made = attacca di più all’inizio
lab-edge-attacks-taken = subisce meno attacchi all’inizio
lab-edge-damage-dealt = infligge più danni all’inizio
lab-edge-damage-taken = subisce meno danni all’inizio
lab-edge-first-to-objective = vince più spesso la corsa all’obiettivo
lab-edge-objective-round = raggiunge prima l’obiettivo
lab-edge-enemy-objective-round = tiene più a lungo il nemico lontano dal suo obiettivo
lab-why-column-this = Questo
lab-why-column-other = Altro
lab-why-contact = Primo contatto
lab-why-opening = Nei primi { $count } { $unit ->
        [turn] turni
       *[round] round
    }
lab-why-opening-help = Medie su tutte le partite. I danni contano qualunque ne sia la causa.
lab-why-race = Corsa all’obiettivo
lab-measure-contact = Al { $unit ->
        [turn] turno
       *[round] round
    }
lab-measure-strikes-first = Colpisci per primo
lab-measure-first-kill = Elimini per primo
lab-measure-attacks-made = Attacchi portati
lab-measure-attacks-taken = Attacchi subiti
lab-measure-damage-dealt = Danni inflitti
lab-measure-damage-taken = Danni subiti
lab-measure-first-to-objective = Segni per primo
lab-measure-objective-round = Tu, al { $unit ->
        [turn] turno
       *[round] round
    }
lab-measure-enemy-objective-round = Il nemico, al { $unit ->
        [turn] turno
       *[round] round
    }
lab-rounds = Probabilità per { $unit ->
        [turn] turno
       *[round] round
    }
lab-rounds-help = La linea è la stima del coach dopo ogni { $unit ->
        [turn] turno
       *[round] round
    }, in media su tutte le partite, con un pareggio che vale mezza vittoria. Metà delle partite sta nella fascia, che quindi si allarga quando la partita si decide. La linea tratteggiata è l’altro schieramento.
lab-answer = Miglior risposta nemica
lab-answer-hide = Nascondi la risposta nemica
lab-answer-show = Disegna la risposta nemica sul tappetino
lab-answer-none = All’inizio il nemico non ha mosse da scegliere.
lab-answer-setup = Si schiera come disegnato in rosso. Allora le tue vittorie sono { $chance }.
lab-answer-opening = Apre come disegnato in rosso. { $what }. Il suo motivo: «{ $why }»
