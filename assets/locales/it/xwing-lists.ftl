### X-Wing: squads as lists of text, and choosing squads on the command line.

## Faults in a list

xwing-list-too-long = Una lista può essere lunga al massimo { $limit } byte.
xwing-list-link = Questo è un link a un editor di squadroni, e non contiene le carte. Apri il link, scegli l’esportazione XWS dell’editor (spesso sotto Import/Export o Print) e porta qui quel testo o quel file. Va bene anche la lista in testo semplice.
xwing-list-no-cards = Questo testo non è XWS e non nomina nessuna carta di X-Wing. Una lista indica ogni pilota e poi le sue migliorie.
xwing-list-word-total = Totale
xwing-list-unknown = Rangeband non ha nessuna carta «{ $word }».
xwing-list-no-ship = { $card } compare prima di ogni pilota.
xwing-list-no-pilot = Nessun pilota indicato accanto vola su { $ship }.
xwing-list-count = Nessuna carta qui può essere presa { $count } volte.
xwing-list-deck = Non esiste il mazzo dei danni «{ $word }». Scrivi 2012 o 2015.
xwing-list-doubt = «{ $word }» indica più carte. Scrivi { $count ->
        [2] «{ $first }» o «{ $second }»
        [3] «{ $first }», «{ $second }» o «{ $third }»
       *[other] «{ $first }», «{ $second }», «{ $third }» o «{ $fourth }»
    }.
xwing-list-total = La lista dichiara { $stated } punti, ma le sue carte ne costano { $points }.
xwing-list-number = Il numero { $count } accanto a { $card } non è letto come quantità. Per quel numero di navi, scrivi x{ $count }.

## The command line

squads-not-here = Solo uno scenario di X-Wing accetta --squads. Una partita salvata mantiene i suoi.
squads-choose = { $file }: scegli uno dei suoi squadroni, con # e un numero o un nome dopo il nome del file.
squads-one-of = #{ $number } { $name }, { $points } punti
squads-try-casual = Una partita amichevole mette da parte le errata: aggiungi --casual a --squads, oppure importa lo squadrone nella finestra.
squads-is-casual = È uno squadrone amichevole, quindi le errata non lo vincolano.
