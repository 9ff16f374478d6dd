## Starting

program-name = Rangeband
window-no-display = Rangeband non può aprire la finestra: manca un display. Avvialo da un desktop, o imposta DISPLAY.
window-no-driver = Rangeband non può aprire la finestra: nessun driver grafico trovato. Installa un driver Vulkan, come mesa-vulkan-drivers.
window-cannot-open = Rangeband non può aprire la finestra: { $detail }
window-failed = La finestra di Rangeband si è chiusa per un errore.

## The menu

menu-tagline = Tu muovi i pezzi. Alle regole pensa il tavolo.
menu-last-game = Ultima partita
menu-continue = Continua
menu-hot-seat = In locale
menu-hot-seat-help = Gioca con altri su questo schermo.
menu-solo = Solitario
menu-solo-help = Gioca con il computer negli altri posti.
menu-lab = Laboratorio
menu-lab-help = Prova le tue idee senza orologio e senza un avversario che aspetta, e guarda quanto valgono. Una partita che inizia qui è un allenamento.
real-table = Tavolo vero
casual = Amichevole
casual-with = { $words } (amichevole)
bar-casual-why = Uno squadrone di questa partita è costruito come prima delle errata (X-L7).
real-table-note = Valuta a occhio
real-table-help = Non vedi fantasmi, gittate né probabilità prima di confermare una mossa, e misuri solo quando le regole stampate lo consentono. La scelta vale per tutta la partita, ma non nel laboratorio.
menu-unofficial = Progetto amatoriale non ufficiale. I giochi appartengono ai loro editori.
load = Carica
quit = Esci
back = Indietro
close = Chiudi
main-menu = Menu principale
play-again = Gioca ancora
trouble-title = Impossibile aprire questa partita

## Saved games

saves-title = Partite salvate
saves-where = Si trovano in { $folder }. Per aprire un altro salvataggio, trascinalo su questa finestra o scegli Apri un file.
saves-none = Non ci sono ancora partite salvate. Ogni partita si salva da sola dopo ogni decisione.
saves-unreadable = File illeggibile
saves-automatic = Automatico
saves-by-hand = Manuale
saves-row = { $title } · { $state } · { $kind }
summary = { $progress } · { $next }
summary-due = gioca: { $seat }
summary-flawed = danneggiato
saved = Partita salvata come { $file }
save-failed = La partita non è stata salvata. { $cause }
unsaved = Non salvata

replay-title = Il salvataggio ha un difetto
replay-first = Primo passo
replay-back = Passo indietro
replay-next = Passo avanti
replay-last = Ultimo passo
replay-play-on = Continua dal passo { $step }

## At the table

key-enter = Invio
skip = Salta
undo = Annulla
redo = Ripeti
progress-practice = { $progress } · Allenamento
turn-track = Turno
turn-uncertain = { $turn }?
log-title = Registro
log-help = Mostra tutto ciò che è successo. Fai clic su una riga per vederne i dadi e la regola.
log-rule = Regola { $rule }
panel-fold = Riduci: { $panel }
panel-unfold = Espandi: { $panel }
bar-real-table-why = Si giudica a occhio. Si fanno solo le misure consentite dal regolamento, ed è l’arbitro a farle.
dice-title = Ultimo lancio
odds-headline = { $title }: { $chance } { $what }

curtain-title = Passa lo schermo al giocatore { $seat }
curtain-prompt = Prendi lo schermo quando nessun altro guarda.
curtain-text = Le prossime scelte sono segrete. Gli altri guardino altrove.
curtain-open = Sono il giocatore { $seat }
curtain-title-named = Passa lo schermo a { $seat }
curtain-open-named = Sono { $seat }

undo-title = A un tavolo vero non si tornerebbe indietro
undo-text = Sono stati lanciati dei dadi, è stato pescato, misurato o rivelato qualcosa, oppure per le regole la mossa è definitiva. Se la annulli, la partita conta come allenamento e la sorte darà gli stessi esiti.
undo-no = Torna al gioco
undo-yes = Annulla la mossa

game-menu = Menu della partita
game-menu-text = La partita si salva da sola dopo ogni decisione: puoi uscire quando vuoi.
game-menu-unsaved = Non è stato possibile salvare la partita. Se esci ora, perdi le ultime mosse.
game-menu-resume = Riprendi
game-menu-save = Salva una copia

result-look = Guarda il tavolo
result-practice = Partita di allenamento
result-table = Il tavolo a fine partita
result-piece = Pezzo
result-dealt = Inflitti
result-dealt-help = I danni che ha inflitto.
result-taken = Subiti
result-taken-help = I danni che ha subito.
result-luck = Fortuna
result-luck-help = I successi ottenuti dai suoi dadi, meno quelli che gli stessi dadi danno in media.
result-lucky = +{ $luck }
result-unlucky = −{ $luck }

## The mat

mat = Tappetino
mat-handle = Maniglia di rotazione
mat-overview = Mappa d’insieme
tool-whole = Mostra tutto il tavolo
tool-whole-help = L’inquadratura resta poi dove la metti. Trascina il tappeto o la mappa d’insieme per spostarla.
tool-turn = Ruota la vista
tool-turn-help = Un quarto di giro, per guardare da un altro bordo. Le impostazioni possono ruotarla verso ogni giocatore.
tool-zoom-in = Ingrandisci
tool-zoom-in-help = Oppure gira la rotella sul tappetino.
tool-zoom-out = Riduci
tool-zoom-out-help = Oppure gira la rotella sul tappetino.
tool-fit = Segui l’azione
tool-fit-help = Oppure premi { KEY("fit") }.
tool-ruler = Righello
tool-ruler-help = Clicca o trascina da una basetta o da un punto a un altro. Oppure tieni premuto { KEY("ruler") }.
tool-bands = Fasce di gittata e archi
tool-bands-help = Compaiono per il pezzo che selezioni o indichi. Oppure premi { KEY("bands") }.

keys-title = Tastiera e mouse
keys-select = Seleziona
keys-select-how = Clic. Per più pezzi, Maiusc+clic o traccia un riquadro.
keys-move = Sposta
keys-move-how = Trascina. Una basetta scivola attorno alle altre.
keys-nudge = Ritocca
keys-nudge-how = Frecce. Con Maiusc, dieci volte tanto.
keys-turn = Ruota
keys-turn-how = { KEY("turn-left") } e { KEY("turn-right") }, o trascina la maniglia. Scatti di 15°, libera con Alt.
keys-pan = Scorri
keys-pan-how = Trascina col tasto destro o centrale, o { KEY("pan-up") }, { KEY("pan-left") }, { KEY("pan-down") } e { KEY("pan-right") }.
keys-zoom = Zoom
keys-zoom-how = Rotella o due dita, oppure { KEY("zoom-in") } e { KEY("zoom-out") }.
keys-fit = Segui l’azione
keys-fit-how = { KEY("fit") }
keys-ruler = Misura
keys-ruler-how = Indica una basetta, tieni premuto { KEY("ruler") } e muovi il puntatore.
keys-bands = Fasce e archi
keys-bands-how = { KEY("bands") }
keys-primary = Pulsante dorato
keys-primary-how = Invio
keys-cancel = Indietro, o salta mossa
keys-cancel-how = Esc
keys-undo = Annulla, ripeti
keys-undo-how = { KEY("undo") }, { KEY("redo") }
keys-hint = Consiglio
keys-hint-how = { KEY("hint") }
keys-save = Salva una copia
keys-save-how = { KEY("save") }

## The match clock

clock-left = { $minutes }:{ $seconds }
clock-minutes = { $minutes } min
clock-help = Il tempo che resta alla partita. Fai clic per fermarlo e vedere i secondi.
clock-paused-help = L’orologio è fermo, finché non ci fai clic o riprendi a giocare.
clock-waits-help = L’orologio parte con il primo round.
clock-over-help = Il tempo che restava alla fine della partita.
clock-called = Tempo!
clock-called-help = Il tempo è scaduto. Questo round è l’ultimo.
