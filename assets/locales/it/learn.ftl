### The guided games. Each game's lesson is in a file of its own, learn-GAME.ftl.
###
### A step's message has its title on the first line, and what the guide says on the second. The title is also written
### beside what the guide points at, so keep it to a few words. A rule's number becomes a link.

menu-learn = Impara
menu-learn-help = Una partita guidata di circa cinque minuti.
menu-lesson = Lezione { $number }

learn-caption = Impara
learn-progress = Passo { $step } di { $steps }
learn-next = Avanti
learn-skip = Salta il passo
learn-help = Fallo per me
learn-watch = Guarda il tavolo…
learn-game-menu = Questa è una lezione, e non viene salvata. Puoi ricominciarla dal menu principale.

learn-not-yet = Non ancora
learn-not-yet-task = Prima la lezione chiede questo: { $step }.
learn-not-yet-card = Comincia dalla scheda della guida, in alto a sinistra.
learn-astray = Così rovineresti la lezione
learn-astray-why = Segui più da vicino i segni della guida.

learn-finished = Lezione completata
learn-learnt = Hai imparato a
learn-ahead = In una partita completa
learn-play = Gioca una partita vera
