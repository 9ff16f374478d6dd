### The editor of scenarios and positions, and its forms.
editor-title = Editor
editor-board-title = Analisi
editor-edit = Modifica
editor-analyse = Analizza
editor-play = Gioca
editor-position = Posizione
editor-rules = Regole dello scenario
editor-save = Salva
editor-save-help = Lo conserva tra i tuoi scenari.
editor-rename-help = Fai clic per rinominarlo.
editor-back-help = Torna all’editor.
editor-menu-text = Ogni modifica viene salvata subito.
editor-try = Provalo
editor-try-help = Lo gioca subito, con il computer negli altri posti. Modifica ti riporta qui.
editor-play-from-here = Gioca da qui
editor-prompt-position = Trascina i pezzi come sono sul tuo tavolo.
editor-prompt-rules = Modifica lo scenario, poi provalo.
editor-sound = Nessun errore.
editor-position-sound = La posizione è valida.
editor-board-kept = La ritroverai qui.
editor-kept-in = Salvato in { $file }.
editor-will-copy = La prima modifica crea una copia.
editor-mend-first = Prima correggi gli errori
editor-faults = { $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }
editor-fault = { $part }: { $cause }
editor-field-of-item = { $field } (n. { $number })
editor-balance = Equilibrio
editor-survival = L’equipaggio sopravvive
editor-balance-help = La quota di partite di questo scenario finite così tra giocatori del computer. La quota vera è entro il margine 19 volte su 20.
editor-unrated = Il computer non può giocare questo scenario fino in fondo, quindi non c’è una stima.
editor-copied = Ora stai modificando una copia, «{ $name }». L’originale resta com’è.
editor-forked = Il file è di sola lettura o è stato modificato da altro. Resta com’è, e il tuo lavoro continua in «{ $name }».
editor-board-replaced = La tua posizione precedente è in Scenari, tra gli eliminati.
editor-not-kept = Le tue modifiche non vengono salvate. { $cause }
editor-leave-title = Uscire senza salvare le modifiche?
editor-unread-title = Alcune parti di questo file sono illeggibili
editor-unread-text = L’editor le omette o le sostituisce. La prima modifica crea una copia, e il file resta com’è.
editor-keep-title = Conservala come scenario
editor-keep-yes = Conservala
editor-kept-as = Ora è in Scenari, con il nome «{ $name }».
form-less = Meno: { $name }
form-more = Più: { $name }
form-chosen = { $name }: { $chosen }
form-limits = da { $least } a { $most }

## The list of scenarios

scenarios-copy-name = { $name } (copia)
scenarios-rename-title = Dai un nome allo scenario
scenarios-count = Scenari ({ $count })
scenarios-deleted = Eliminati
scenarios-deleted-count = Eliminati ({ $count })
scenarios-none-deleted = Uno scenario eliminato resta qui, nel caso tu lo rivoglia.
scenarios-new = Nuovo
scenarios-new-title = Un nuovo scenario per quale gioco?
scenarios-duplicate = Duplica
scenarios-duplicated = La copia si chiama «{ $name }».
scenarios-deleted-one = «{ $name }» ora è in Eliminati, da dove puoi recuperarlo.
scenarios-brought-back = «{ $name }» è di nuovo nell’elenco.
scenarios-export-title = Esporta questo scenario
scenarios-open-folder = Apri la cartella
scenarios-folder-opened = Apertura di { $folder }
scenarios-folder-unopened = Non è stato possibile aprire la cartella in un gestore di file.
