### The rules reference. Each game's rules are in a file of their own, reference-GAME.ftl.
###
### There, a message named after a rule's number has the rule's title on its first line. Each further line is one
### paragraph. A paragraph may start with one of the marks below, which covers that paragraph and is drawn as a label.
### Numbers such as X-18 are the same in every language, and become links.

mark-house = Regola della casa
mark-house-help = Una nostra decisione, dove il gioco tace o le fonti non concordano.
mark-unsure = Non confermato
mark-unsure-help = Ricordato a memoria, o visto in una sola fonte. Non è stato verificato sul regolamento stampato.
mark-program = In Rangeband
mark-program-help = Ciò che il programma fa per te, o fa diversamente da un tavolo vero.
mark-unplayed = Non incluso
mark-unplayed-help = Una parte del gioco pubblicato che Rangeband tralascia.

reference-open = Regole
reference-open-help = Consulta qualsiasi regola dei tre giochi.
reference-title = Guida alle regole
reference-search = Cerca nelle regole
reference-search-hint = Una parola, o un numero come { $example }
reference-clear = Cancella la ricerca
reference-found = { $count ->
        [0] Nessuna regola trovata
        [one] Una regola trovata
       *[other] { $count } regole trovate
    }
reference-none = Nessuna regola di questo gioco contiene queste parole. Prova con meno parole, o con un altro gioco.
reference-link = Regola { $rule }
