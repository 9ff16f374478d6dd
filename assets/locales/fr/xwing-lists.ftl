### X-Wing: squads as lists of text, and choosing squads on the command line.

## Faults in a list

xwing-list-too-long = Une liste fait au plus { $limit } octets.
xwing-list-link = Ceci est un lien vers un éditeur d’escadrons, et les cartes n’y figurent pas. Ouvrez le lien, choisissez l’export XWS de l’éditeur (souvent sous Import/Export ou Print), puis apportez ici ce texte ou ce fichier. La liste en texte brut convient aussi.
xwing-list-no-cards = Ce texte n’est pas du XWS et ne nomme aucune carte de X-Wing. Une liste donne chaque pilote puis ses améliorations.
xwing-list-word-total = Total
xwing-list-unknown = Rangeband n’a pas de carte « { $word } ».
xwing-list-no-ship = { $card } figure avant tout pilote.
xwing-list-no-pilot = Aucun pilote nommé à côté ne vole sur { $ship }.
xwing-list-count = Aucune carte ici ne peut être prise { $count } fois.
xwing-list-deck = Il n’y a pas de paquet de dégâts « { $word } ». Écrivez 2012 ou 2015.
xwing-list-doubt = « { $word } » désigne plusieurs cartes. Écrivez { $count ->
        [2] « { $first } » ou « { $second } »
        [3] « { $first } », « { $second } » ou « { $third } »
       *[other] « { $first } », « { $second } », « { $third } » ou « { $fourth } »
    }.
xwing-list-total = La liste annonce { $stated } points, mais ses cartes en coûtent { $points }.
xwing-list-number = Le { $count } à côté de { $card } n’est pas lu comme une quantité. Pour autant de vaisseaux, écrivez x{ $count }.

## The command line

squads-not-here = Seul un scénario de X-Wing accepte --squads. Une sauvegarde garde les siens.
squads-choose = { $file } : choisissez l’un de ses escadrons, avec # et un numéro ou un nom après le nom du fichier.
squads-one-of = #{ $number } { $name }, { $points } points
squads-try-casual = Une partie amicale écarte les errata : ajoutez --casual à --squads, ou importez l’escadron dans la fenêtre.
squads-is-casual = C’est un escadron amical, que les errata ne lient donc pas.
