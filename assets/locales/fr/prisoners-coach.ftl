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
prisoners-coach-post-guard-why = Un garde au contact empêche l’ennemi de libérer { $prisoner }. La cage est à { $gap } { $gap ->
        [one] toise
       *[other] toises
    }.
prisoners-coach-post-rescue-why = Libérer { $prisoner } rapporte { $points ->
        [one] { $points } point
       *[other] { $points } points
    }. La cage est à { $gap } { $gap ->
        [one] toise
       *[other] toises
    }.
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
prisoners-coach-rescue-why = La figurine finit à { $gap } { $gap ->
        [one] toise
       *[other] toises
    } de { $cage }, où { $prisoner } attend sa libération.
prisoners-coach-rescue-there-why = La figurine atteint { $cage }, où { $prisoner } attend sa libération.
prisoners-coach-defend-why = La figurine finit à { $gap } { $gap ->
        [one] toise
       *[other] toises
    } de { $cage }, que l’ennemi veut ouvrir.
prisoners-coach-close-why = La figurine se rapproche : { $enemy } n’est plus qu’à { $gap } { $gap ->
        [one] toise
       *[other] toises
    }.
prisoners-coach-withdraw-why = La figurine recule. L’ennemi le plus proche, { $enemy }, est alors à { $gap } { $gap ->
        [one] toise
       *[other] toises
    }.
prisoners-coach-stand-why = La figurine garde ses distances : { $enemy } est à { $gap } { $gap ->
        [one] toise
       *[other] toises
    }.
prisoners-coach-alone-why = Il n’y a aucun ennemi sur la table.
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
