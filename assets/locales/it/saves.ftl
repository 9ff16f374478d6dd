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
save-faulty-stays = Un salvataggio con un difetto resta com’è.

## Choosing a place for a file

new-file-yes = Salva qui
file-path = Percorso del file
file-path-hint = Scrivi o incolla il percorso del file
file-browse = Scegli un file…
file-browsing = Scegli nella finestra dei file che si è aperta.
file-any-kind = Tutti i file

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

replay-replay = Replay
replay-open = Guarda il replay
replay-half-made = Una scelta è a metà
replay-half-made-why = Prima confermala o annullala.
replay-step = Passo { $step } di { $steps }
replay-scrubber = Passi della partita
replay-play = Riproduci
replay-pause = Pausa
replay-onlooker = Spettatore
replay-onlooker-help = Vedi solo ciò che sapevano entrambe le fazioni.
replay-seat-help = Vedi il tavolo come lo si vedeva da questo posto, compresi i segreti che la partita ha poi svelato.
replay-secret = Questa partita non è conclusa. Ciò che è ancora coperto resta nascosto, e una nuova partita riparte da prima di quel punto.
replay-only-looks = Questo è un replay. Per cambiare qualcosa, continua a giocare da qui.
replay-flaws = { $save_faults } Il file resta com’è.
replay-play-on-help = Riprendi la partita dall’ultimo passo integro, in un nuovo file.
replay-branch = Nuova partita dal passo { $step }
replay-deal-again = Nuova partita con nuove carte
replay-branch-help = Riparti da qui in una partita di allenamento, con dadi nuovi. La partita di origine non perde nessuna mossa.

## A crash

crash-title = Rangeband è incappato in un suo bug. Ci dispiace.
crash-last-time = L’ultima volta Rangeband è incappato in un bug
crash-saved = La partita è al sicuro, fino all’ultima decisione completata, in { $file }
crash-behind = Di recente non è stato possibile salvare la partita. Un suo momento precedente è in { $file }
crash-unsaved = Non è stato possibile salvare la partita.
crash-no-game = Nessuna decisione è andata persa. Le partite salvate sono in { $folder }
crash-detail = Per segnalare il bug: { $detail }
