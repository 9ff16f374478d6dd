
## The fields of a scenario file

sa-field-players = Giocatori
sa-field-players-help = Quante persone o giocatori del computer partecipano. Un giocatore solo guida quattro androidi.
sa-field-crew = Equipaggio
sa-field-crew-help = Quanti sono nell’equipaggio. Da 2 a 4 giocatori, 5 aggiunge un androide.
sa-field-clock = Orologio
sa-field-clock-help = Il tempo scorre, oppure aspetta a ogni annuncio.
sa-field-common-threats = Minacce comuni
sa-field-common-threats-help = Il mazzo da cui si pescano le minacce comuni.
sa-field-serious-threats = Minacce gravi
sa-field-serious-threats-help = Il mazzo da cui si pescano le minacce gravi.
sa-field-soundtrack = Traccia audio
sa-field-soundtrack-help = Una traccia ufficiale, o una nuova a caso per ogni partita. Cambiare un annuncio la rende tua.
sa-field-trajectories = Traiettorie
sa-field-trajectories-help = Quattro plance diverse, tutte scelte o tutte pescate a caso.
sa-field-red = Traiettoria rossa
sa-field-red-help = La plancia della zona rossa. Più alto è il numero, più è lunga.
sa-field-white = Traiettoria bianca
sa-field-white-help = La plancia della zona bianca.
sa-field-blue = Traiettoria blu
sa-field-blue-help = La plancia della zona blu.
sa-field-internal = Traiettoria interna
sa-field-internal-help = La plancia delle minacce interne.
sa-field-mode = Modalità
sa-field-mode-help = Le regole in gioco. Un collaudo e una missione breve hanno solo due fasi e sette turni.
sa-field-phase-end = Fine di una fase
sa-field-phase-end-help = Quando si bloccano le caselle della fase. L’ultima chiude la pianificazione.
sa-field-threat = Minaccia
sa-field-threat-help = Quando la minaccia viene annunciata. Gli annunci seguono l’ordine dei turni.
sa-field-turn = Turno
sa-field-turn-help = Il turno in cui appare la minaccia. Un turno ne ha al massimo una.
sa-field-zone = Zona
sa-field-zone-help = La traiettoria che la minaccia percorre.
sa-field-serious = Grave a caso
sa-field-serious-help = Indica se la minaccia è grave. Una carta indicata deve corrispondere.
sa-field-unconfirmed = Rapporto non confermato
sa-field-unconfirmed-help = La minaccia arriva solo per un equipaggio di cinque.
sa-field-card = Carta
sa-field-card-help = La carta della minaccia. Se manca, viene pescata dal suo mazzo.
sa-field-incoming-data = Dati in arrivo
sa-field-incoming-data-help = Quando ogni giocatore pesca una carta.
sa-field-data-transfer = Trasferimento dati
sa-field-data-transfer-help = Quando ogni giocatore ha cinque secondi per cedere una carta.
sa-field-silence = Comunicazioni interrotte
sa-field-silence-help = Quando i giocatori devono smettere di parlare.
sa-field-seconds = Secondi
sa-field-seconds-help = Per quanto restano interrotte le comunicazioni.
sa-field-not-kept = L’editor non conserva «{ $field }».

## The editor

sa-edit-new-name = La mia missione
sa-edit-keep = Tieni come scenario
sa-edit-keep-help = Apre questa missione nell’editor, per modificarla e giocarla contro il tempo.
sa-edit-prompt = Trascina minacce e annunci al loro posto.
sa-edit-prompt-random = Scegli equipaggio, mazzi e traccia audio.
sa-edit-prompt-table = Scegli le traiettorie e le minacce.
sa-edit-length = Durata
sa-edit-length-help = Allunga o accorcia tutta la cronologia.
sa-edit-own = La tua
sa-edit-chosen = Scelte
sa-edit-at-random = A caso
sa-edit-board = T{ $number }
sa-edit-random-trajectories = Le traiettorie si pescano a ogni partita
sa-edit-random-note = Ogni partita ha una nuova cronologia casuale. Generane una ora per fissarne minacce e annunci, e per modificarli.
sa-edit-deal = Genera una cronologia
sa-edit-table-note = Questo scenario è una partita al tavolo, senza orologio. Le plance si compilano dopo averlo aperto.
sa-edit-add-timeline = Aggiungi la cronologia
sa-edit-add-timeline-help = Ne fa una missione contro il tempo, senza le sue plance, le tessere e la preparazione.

## Its threats

sa-edit-threats = Minacce
sa-edit-common = Comune a caso
sa-edit-drawn = La sua carta si pesca a caso quando viene annunciata.
sa-edit-search = Cerca una minaccia
sa-edit-none-found = Nessuna carta contiene queste parole.
sa-edit-in-use = Questa missione ha già questa carta.
sa-edit-no-turn = Ogni turno ha una minaccia. Trascina una carta su una di esse per sostituirla.
sa-edit-cell = T+{ $turn }, { $lane }: { $card }
sa-edit-cell-add = Aggiungi una minaccia pescata a caso
sa-edit-cell-move = Sposta qui la minaccia di questo turno
sa-edit-cell-barred = La minaccia di questo turno non può arrivare da qui
sa-edit-unconfirmed = Non confermata

## Its timeline

sa-edit-timeline = Cronologia
sa-edit-how = Trascina un annuncio a un altro momento, o cliccalo per scriverne il tempo e vedere il resto. Un clic su una riga ne aggiunge uno, e un clic destro lo toglie.
sa-edit-cue = { $name } a { $time }
sa-edit-cue-help = Trascinalo a un altro momento, o cliccalo per scriverlo.
sa-edit-phase-end = Fine della fase { $phase }
sa-edit-time = Tempo
sa-edit-time-help = Scrivi minuti e secondi, come 1:05, o solo i secondi.
sa-edit-add = Aggiungi: { $name }
sa-edit-remove = Togli questo annuncio
sa-edit-phases-fixed = La modalità stabilisce quante fasi ci sono.
sa-edit-row-full = Una cronologia non può averne altri.
