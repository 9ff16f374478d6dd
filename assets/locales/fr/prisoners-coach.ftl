# The coach's hints for Prisoners. Each `-why` gives the reason for the advice above it.

prisoners-coach-bid = Misez { $points } sur { $sector }
prisoners-coach-bid-why = Le chemin vers { $cage } le traverse : un décor y aura son importance.
prisoners-coach-bid-spare-why = Aucun chemin direct vers une cage n’y passe : une petite mise peut suffire.
prisoners-coach-no-bid = Ne misez rien
prisoners-coach-no-bid-why = L’ennemi choisit alors tous les décors.
prisoners-coach-terrain = { $kind } dans { $sector }
prisoners-coach-hinders-why = Ce décor barre le chemin de l’ennemi vers { $cage }.
prisoners-coach-shelters-why = Ce décor met votre chemin vers { $cage } à l’abri des tirs.
prisoners-coach-ground-why = Ce décor ne ralentit pas l’ennemi vers une cage, et n’abrite pas votre chemin.
prisoners-coach-empty = Laissez vide { $sector }
prisoners-coach-empty-why = Un terrain dégagé ne ralentit pas vos figurines et n’abrite pas celles de l’ennemi.

prisoners-coach-imprison = Mettez { $model } dans { $cage }
prisoners-coach-strongest-why = C’est le meilleur combattant que vous puissiez prendre.
prisoners-coach-imprison-why = L’ennemi devra s’en passer jusqu’à sa libération.
prisoners-coach-deploy-first = Déployez-vous en premier
prisoners-coach-deploy-first-why = Vous choisissez vos positions, mais l’ennemi les voit avant de se déployer.
prisoners-coach-deploy-second = Laissez l’ennemi se déployer d’abord
prisoners-coach-deploy-second-why = Vous verrez où se tient l’ennemi avant de placer vos figurines.
prisoners-coach-post = { $count ->
        [one] { $model }
       *[other] { $count } figurines
    } face à { $cage }
prisoners-coach-post-guard-why = Un garde au contact empêche l’ennemi de libérer { $prisoner }. Il y sera au mieux au tour { $turn }.
prisoners-coach-post-rescue-why = Libérer { $prisoner } rapporte { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, au plus tôt au tour { $turn }.
prisoners-coach-post-screen-why = Les Insignifiants ne peuvent ni la garder ni l’ouvrir, mais ils peuvent gêner l’ennemi.
prisoners-coach-line = { $count ->
        [one] Placez { $model }
       *[other] Placez { $count } figurines
    } comme indiqué
prisoners-coach-line-why = Aucune cage ne contient de prisonnier : les combats décideront de la partie.

prisoners-coach-go-first = Activez en premier
prisoners-coach-go-first-why = Vous agissez avant que l’ennemi puisse bouger ou frapper.
prisoners-coach-go-second = Laissez l’ennemi activer d’abord
prisoners-coach-go-second-why = L’ennemi doit jouer une figurine avant vous.
prisoners-coach-act = { $model } : { $action }
prisoners-coach-strike = Frappez avec { $model }
prisoners-coach-exchange-why = Dégâts moyens : { $dealt }, contre { $taken } en retour.
prisoners-coach-blow-why = Dégâts moyens : { $dealt }, sans riposte.
prisoners-coach-and-eliminates = { $why } { $chance } de chances d’éliminer la cible.
prisoners-coach-and-guards = { $why } La cible garde { $cage }.
prisoners-coach-and-rescuer = { $why } La cible est à une action de { $cage }.
prisoners-coach-and-shooter = { $why } La mêlée l’empêche de tirer.
prisoners-coach-and-freed = { $why } La cible marque des points si elle survit.
prisoners-coach-push = Effort +{ $by }
prisoners-coach-push-why = Les dégâts moyens passent de { $without } à { $with }.
prisoners-coach-no-push = Pas d’Effort
prisoners-coach-keep-why = Vous gardez { $kept ->
        [one] { $kept } point
       *[other] { $kept } points
    } de commandement pour le reste du tour.
prisoners-coach-free-why = Cela rapporte { $points ->
        [one] { $points } point
       *[other] { $points } points
    } tout de suite, et { $later } de plus si le prisonnier survit.
prisoners-coach-and-struck = { $why } Dégâts moyens subis d’abord : { $taken }.
prisoners-coach-stay = { $model } : rester sur place
prisoners-coach-move = { $model } : se déplacer
prisoners-coach-guard-why = Tant que cette figurine touche { $cage }, l’ennemi ne peut pas libérer { $prisoner }.
prisoners-coach-door-why = Elle pourra libérer { $prisoner } au prochain tour, si { $cage } reste sans garde.
prisoners-coach-block-why = Elle barre le chemin entre { $enemy } et { $cage }.
prisoners-coach-screen-why = Elle empêche { $enemy } de charger { $friend }.
prisoners-coach-evade-why = Elle se met hors d’atteinte : { $enemy } ne peut plus l’attaquer.
prisoners-coach-threaten-why = De là, elle pourra attaquer { $enemy } au prochain tour.
prisoners-coach-storm-why = Au prochain tour, elle pourra attaquer { $enemy }, qui garde { $cage }.
prisoners-coach-watch-why = De là, elle pourra courir garder { $cage } au prochain tour.
prisoners-coach-rescue-why = Elle va vers { $cage }, pour libérer { $prisoner } au plus tôt au tour { $turn }.
prisoners-coach-defend-why = Elle va défendre { $cage }, que l’ennemi veut ouvrir.
prisoners-coach-advance-why = Faute de pouvoir attaquer, elle avance vers { $enemy }.
prisoners-coach-survive-why = Un prisonnier libéré rapporte { $points ->
        [one] { $points } point
       *[other] { $points } points
    } s’il reste en vie.
prisoners-coach-wait-why = De là, elle ne menace aucun ennemi et aucune cage.
prisoners-coach-last-why = Elle n’agira plus : seule sa sécurité compte.
prisoners-coach-and-safe = { $why } Aucun ennemi ne peut l’y attaquer.
prisoners-coach-and-faces = { $why } { $count ->
        [one] { $enemy } peut l’atteindre.
       *[other] { $count } ennemis peuvent l’atteindre.
    }
prisoners-coach-reload-why = Son arme est vide : il faut la recharger avant de tirer.
prisoners-coach-disengage-why = La figurine quitte la mêlée au prix d’une attaque (dégâts moyens : { $taken }).
prisoners-coach-hold-why = Dégâts moyens d’une attaque : { $dealt }, contre { $taken } en retour.
prisoners-coach-stuck-why = La figurine n’a pas la place de sortir de sa cage.
prisoners-coach-follow = Enchaînez
prisoners-coach-follow-why = Pour { $cost } CMD, cette figurine agit avant que l’ennemi puisse répondre.
prisoners-coach-linked-why = Cette figurine enchaîne gratuitement, et agit avant que l’ennemi puisse répondre.
prisoners-coach-rest = N’enchaînez pas
prisoners-coach-pass = Passez
prisoners-coach-pass-why = Il vous reste { $waiting ->
        [one] { $waiting } figurine
       *[other] { $waiting } figurines
    } à activer, contre { $enemy } à l’ennemi : laissez-le se dévoiler d’abord.
prisoners-coach-concede = Abandonnez
prisoners-coach-concede-why = La partie prend fin, et l’ennemi l’emporte.
