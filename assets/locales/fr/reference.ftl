### The rules reference. Each game’s rules are in a file of their own, reference-GAME.ftl.
###
### There, a message named after a rule’s number has the rule’s title on its first line. Each further line is one
### paragraph. A paragraph may start with one of the marks below, which covers that paragraph and is drawn as a label.
### Numbers such as X-18 are the same in every language, and become links.

mark-house = Règle maison
mark-house-help = Notre décision, là où le jeu ne dit rien ou quand ses sources se contredisent.
mark-unsure = Non confirmé
mark-unsure-help = De mémoire, ou vu dans une seule source. Ce point n’a pas été vérifié dans les règles imprimées.
mark-program = Dans Rangeband
mark-program-help = Ce que le programme fait pour vous, ou fait autrement qu’à une vraie table.
mark-unplayed = Non joué
mark-unplayed-help = Un élément du jeu publié que Rangeband laisse de côté.

reference-open = Règles
reference-open-help = Consultez toutes les règles des trois jeux.
reference-title = Guide des règles
reference-search = Chercher dans les règles
reference-search-hint = Un mot, ou un numéro comme { $example }
reference-clear = Effacer la recherche
reference-found = { $count ->
        [0] Aucune règle trouvée
        [one] Une règle trouvée
       *[other] { $count } règles trouvées
    }
reference-none = Aucune règle de ce jeu ne contient ces mots. Essayez avec moins de mots, ou dans un autre jeu.
reference-link = Règle { $rule }
