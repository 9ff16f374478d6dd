### X-Wing's bombs, debris clouds and cargo

## The words of cards

xwing-say-permit-ignore-obstacles = ignorer les obstacles
xwing-say-permit-fly-through = traverser les obstacles sans dommage en manœuvre, en accélération ou en tonneau
xwing-say-permit-obstacle-crits = ignorer les critiques des jets d’obstacle
xwing-say-when-bombed = quand { $subject } { $form ->
        [you] subissez
       *[other] subit
    } des dégâts d’une bombe
xwing-log-debris-roll = { $ship } obtient { $face } pour le nuage de débris.
xw-tray-debris = Jet pour le nuage de débris.
