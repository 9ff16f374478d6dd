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
lab-partial = Il computer piazza il resto
lab-share = { $seat } { $chance }
lab-draws = Pareggio { $chance }
lab-playing = Simulazione
lab-played = Simulate
lab-games = { $played } partite su { $all }
lab-new-enemy = Rischiera il nemico
lab-new-enemy-help = Il computer schiera da capo la sua fazione.
game-menu-lab = Il laboratorio conserva lo schieramento in corso e quelli che salvi con un nome.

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
suggest-better = Vittorie in nuove partite: { $chance } per lo schieramento verde, { $now } per il tuo.
suggest-level = Vittorie in nuove partite: { $chance } per il verde, senza un netto vantaggio sul tuo { $now }.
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
review-open-help = Guarda com’è cambiata la probabilità di vittoria e quali decisioni sono costate di più, poi riprovale.
review-here = { $chance } qui
review-plot = Probabilità di vittoria nella partita
review-plot-help = Clicca, trascina o usa le frecce per vedere il tavolo in qualsiasi momento. I numeri in basso sono i round, e un pareggio vale mezza vittoria.
review-costliest = Decisioni più costose
review-costliest-note = Prob. persa
review-working = Analisi delle decisioni…
review-flawless = Per l’allenatore nessuna decisione ha chiaramente ridotto la probabilità di vittoria.
review-lesson = Decisione { $rank }: { $when }
review-cost = −{ $points }% { $margin }
review-better = La scelta migliore
review-played = Scelta giocata: { $played }.
review-prompt = Scegli un punto del grafico per vedere il tavolo in quel momento.
review-prompt-lesson = La scelta giocata è { $played }, quella migliore è { $better }.
review-red = rossa e tratteggiata
review-green = verde e continua
review-retry = Riprova da qui
review-retry-help = Continua da questo punto in una nuova partita di allenamento, con nuovi dadi. La partita conclusa resta salvata.
