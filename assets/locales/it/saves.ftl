## Saving

steps-played = Passi giocati: { $steps }
autosave-moved = Qualcos’altro ha modificato il file di questa partita, forse un altro Rangeband. La partita prosegue in un nuovo file, e restano entrambi.
unsaved-title = Questa partita non viene salvata. Puoi continuare a giocare.
unsaved-elsewhere = Questa partita viene salvata nella posizione che hai scelto.
unsaved-retry = Riprova
save-as = Salva con nome…
save-as-text = Scegli una posizione con spazio libero, per esempio un altro disco. La partita verrà salvata lì dopo ogni decisione, finché la sua cartella non torna a funzionare.
leave-title = Questa partita non è salvata
leave-text =
    Se esci ora, perdi le ultime decisioni.

    { $cause }
leave-anyway = Esci e perdile

save-first-line = La prima riga, che dice di quale gioco si tratta, è danneggiata.
save-bad-draft = Il suo schieramento incompleto («draft») non è compatibile con la partita.
save-flawed-stays = Un salvataggio con un difetto resta com’è.

## Choosing a place for a file

new-file-documents = Documenti
new-file-home = Home
new-file-desktop = Desktop
new-file-downloads = Download
new-file-drives = Altri dischi
new-file-up = Cartella superiore
new-file-no-folders = Qui non ci sono altre cartelle.
new-file-yes = Salva qui

## The list

saves-games = Partite ({ $count })
saves-deleted = Eliminate ({ $count })
saves-none-deleted = Le partite che elimini restano qui, nel caso tu le rivoglia.
saves-date = { $kind } · { $date }
saves-open = Apri
saves-rename = Rinomina
saves-rename-title = Dai un nome alla partita
saves-rename-yes = Usa questo nome
saves-renamed = Ora la partita si chiama «{ $name }».
saves-export = Esporta
saves-open-file = Apri un file
saves-open-yes = Apri
saves-export-title = Esporta la partita
saves-export-text = Il file si apre in qualsiasi Rangeband.
saves-delete = Elimina
saves-deleted-one = Ora «{ $name }» è tra le partite eliminate.
saves-bring-back = Ripristina
saves-brought-back = La partita è di nuovo nell’elenco.

## Earlier autosaves

earlier-title = Salvataggi precedenti
earlier-text = Ognuno si apre come replay, e da lì puoi ripartire con una nuova partita. La partita di origine non perde nessuna mossa.
earlier-damaged-title = Torna a un salvataggio precedente
earlier-damaged-text =
    { $damage }

    Il file resta com’è. Scegli un salvataggio automatico precedente da cui continuare.
earlier-flawed = Questo salvataggio ha un difetto.
earlier-row = { $occasion } · passo { $steps }
earlier-previous = Subito prima dell’ultimo salvataggio
earlier-milestone = Strada facendo
earlier-undo = Prima di un annullamento
earlier-clearing = Prima di una rimozione di pezzi

## The replay

review-replay = Replay
review-open = Guarda il replay
review-half-made = Una scelta è a metà
review-half-made-why = Prima confermala o annullala.
review-step = Passo { $step } di { $steps }
review-scrubber = Passi della partita
review-play = Riproduci
review-pause = Pausa
review-onlooker = Spettatore
review-onlooker-help = Vedi solo ciò che sapevano entrambe le fazioni.
review-seat-help = Vedi il tavolo come lo si vedeva da questo posto, compresi i segreti che la partita ha poi svelato.
review-secret = Questa partita non è conclusa. Ciò che è ancora coperto resta nascosto, e una nuova partita riparte da prima di quel punto.
review-only-looks = Questo è un replay. Per cambiare qualcosa, continua a giocare da qui.
review-flaws = { $flaws } Il file resta com’è.
review-play-on-help = Riprendi la partita dall’ultimo passo integro, in un nuovo file.
review-branch = Nuova partita dal passo { $step }
review-deal-again = Nuova partita con nuove carte
review-branch-help = Riparti da qui in una partita di allenamento, con dadi nuovi. La partita di origine non perde nessuna mossa.

## A crash

crash-title = Rangeband è incappato in un suo bug. Ci dispiace.
crash-last-time = L’ultima volta Rangeband è incappato in un bug
crash-saved = La partita è al sicuro, fino all’ultima decisione completata, in { $file }
crash-behind = Di recente non è stato possibile salvare la partita. Un suo momento precedente è in { $file }
crash-unsaved = Non è stato possibile salvare la partita.
crash-no-game = Nessuna decisione è andata persa. Le partite salvate sono in { $folder }
crash-detail = Per segnalare il bug: { $detail }
