### X-Wing's bombs, debris clouds and cargo

## The words of cards

xwing-say-permit-ignore-obstacles = ignorer les obstacles
xwing-say-permit-fly-through = traverser les obstacles sans dommage en manœuvre, en accélération ou en tonneau
xwing-say-permit-obstacle-crits = ignorer les critiques des jets d’obstacle
xwing-log-debris-roll = { $ship } obtient { $face } pour le nuage de débris.
xw-tray-debris = Jet pour le nuage de débris.
xwing-say-setup-end = une fois tous les vaisseaux déployés
xwing-say-drop-any = { $form ->
        [you] larguez
       *[other] larguer
    } une de vos bombes { $any ->
        [no] qui ne demande pas d’action
       *[yes] au choix
    } { $front ->
        [yes] par vos guides avant
       *[no] {""}
    }{ $discard ->
        [yes] , en défaussant sa carte
       *[no] {""}
    }
xwing-say-drop-cargo = { $form ->
        [you] larguez
       *[other] larguer
    } une cargaison, qui est un nuage de débris jusqu’à la fin de la partie
xwing-say-lay-bombs = { $form ->
        [you] défaussez
       *[other] défausser
    } autant de vos bombes que voulu pour placer leurs marqueurs au-delà de la portée { $range } de tout ennemi
xwing-say-hold-bomb = { $form ->
        [you] empêchez
       *[other] empêcher
    } son explosion
xwing-say-shrug-off-bomb = { $form ->
        [you] ignorez
       *[other] ignorer
    } ses effets
xwing-say-reroll-misses = { $form ->
        [you] faites
       *[other] faire
    } relancer les faces vierges et les concentrations de ce jet
xwing-say-shatter = { $form ->
        [you] retirez
       *[other] retirer
    } un obstacle dans votre arc avant { $range }
xwing-say-near-shattered = pour chaque vaisseau à portée 1 de celui-ci, { $clause }
xwing-say-roll-plain-damage = { $form ->
        [you] subissez
        [it] subit
       *[other] subir
    } 1 dégât par touche ou critique de { $count } { xwing-say-attack-dice }
xwing-say-when-cluster-hit = quand un vaisseau touche ou traverse l’une d’elles
xwing-say-when-net-hit = quand un vaisseau touche ou traverse le filet
xwing-say-own-bomb = une bombe alliée
xwing-say-any-bomb = une bombe
xwing-say-after-drop = quand { $subject } { $form ->
        [you] avez
       *[other] a
    } largué une bombe
xwing-say-before-blast = quand { $what } va exploser
xwing-say-after-blast = quand { $what } a explosé
xwing-say-when-caught = quand { $subject } { $form ->
        [you] êtes
       *[other] est
    } atteint par { $what }
xwing-say-after-bomb-roll = quand { $subject } { $form ->
        [you] lancez
       *[other] lance
    } des dés pour { $what }
xwing-say-near-that-bomb = à portée 1 de cette bombe
xwing-say-through-bomb = à travers un marqueur de bombe allié
xwing-say-count-obstacles = le nombre d’obstacles { $range }
xwing-say-count-bombs = le nombre de marqueurs de bombe { $range }
xwing-say-permit-onto-obstacles = accélérer, faire un tonneau ou quitter l’occultation par-dessus des obstacles
xwing-say-ignores-own-bombs = { $form ->
        [you] ignorez
        [it] ignore
        [they] ignorent
       *[other] ignorer
    } les bombes alliées
xwing-say-has-no-action-step = { $form ->
        [you] sautez votre
        [it] saute son
        [they] sautent leur
       *[other] sauter son
    } étape d’action
xwing-say-drops-with = larguer des bombes avec { $template }
xwing-say-drops-from-front = larguer des bombes par les guides avant
xwing-say-launches-with = lancer une bombe vers l’avant avec { $template }, au lieu de la larguer à la révélation du cadran
xwing-say-drops-touching = placer n’importe où au contact du socle une bombe larguée à la révélation du cadran

## Cards in our own words

xwing-pilot-scum-firespray31-emonazzameen = Vous pouvez larguer une bombe avec la ligne droite 3 ou un virage serré 3.
xwing-pilot-scum-scurrgh6bomber-solsixxa = Vous pouvez larguer une bombe avec un virage serré 1.
xwing-pilot-scum-quadjumper-constablezuvio = Quand votre cadran révèle une marche arrière, vous pouvez larguer une de vos bombes par vos guides avant, sans action.
xwing-pilot-imperial-tiebomber-deathfire = À la révélation de votre cadran, ou après une action, vous pouvez faire gratuitement l’action d’une bombe.
xwing-pilot-rebel-yt2400-dashrendar = Les obstacles ne vous font rien pendant l’activation ni dans vos actions, et vous pouvez y finir un tonneau ou une accélération. Vous ne pouvez toujours pas attaquer depuis un astéroïde.
xwing-pilot-rebel-bsf17bomber-cobaltleader = Un vaisseau que vous attaquez lance 1 dé de défense de moins si un marqueur de bombe est à portée 1 de lui.
xwing-upgrade-connernet = Action : défaussez cette carte pour larguer un filet. Le premier vaisseau qui le touche ou le traverse subit 1 dégât, reçoit 2 marqueurs d’ionisation et perd l’étape d’action qui lui reste dans ce tour.
xwing-upgrade-ionbombs = Quand vous révélez votre cadran, vous pouvez défausser cette carte pour larguer une bombe. À la fin de l’activation, chaque vaisseau à portée 1 de celle-ci reçoit 2 marqueurs d’ionisation.
xwing-upgrade-genius = Après la manœuvre de votre cadran, sans collision, vous pouvez larguer une bombe qui se largue d’ordinaire à la révélation du cadran. Sa carte est toujours défaussée.
xwing-upgrade-debrisgambit = Action : recevez un marqueur d’évasion si un obstacle est à portée 1, ou deux s’il y en a plus.

## Questions and answers

xwing-ask-drop = Choisissez où tombe la bombe de { $ship }.
xwing-ask-may-drop = { $ship } peut larguer une bombe. Choisissez où elle tombe.
xwing-ask-drop-touching = { $ship } peut larguer une bombe, ou la placer contre son socle.
xwing-ask-lay-bombs = { $ship } peut placer ses bombes, au-delà de la portée { $range } de l’ennemi.
xwing-ask-obstacle = Choisissez l’obstacle que détruit { $ship }.
xwing-ask-use-ionbombs = { xwing-ask-use-seismiccharges }
xwing-ask-use-thermaldetonators = { xwing-ask-use-seismiccharges }
xwing-ask-use-bombletgenerator = { $ship } peut larguer une mini-bombe avant de bouger.
xwing-ask-use-captainnym = { $ship } peut empêcher la bombe cerclée d’exploser : { $bomb }.
xwing-ask-use-cadbane = { $card } peut faire relancer à { $subject } les dés ratés de la bombe.
xwing-ask-use-deflectiveplating = { $ship } peut ignorer cette bombe, au risque de perdre « { $card } ».
xwing-ask-use-r5x3 = { $ship } peut défausser { $card } pour ignorer les obstacles pendant ce tour.
xwing-option-drop = Larguer : { $card }
xwing-option-launch-bomb = Lancer : { $card }
xwing-option-place-bomb = Placer : { $card }
xwing-option-no-bomb = Pas de bombe
xwing-option-obstacle = { $name }, { $length } mm
xw-bomb-rear = Arrière : { $template }
xw-bomb-front = Avant : { $template }
xw-bomb-launched = Lancer : { $template }
xw-bomb-by-hand = Placer à la main
xw-bomb-turn-left = Pivoter à gauche
xw-bomb-turn-right = Pivoter à droite
xw-bomb-hint = Cliquez sa place sur le tapis
xw-obstacle-hint = Ou cliquez-le sur le tapis
xwing-no-bomb-off-table = Hors de la table
xwing-no-bomb-off-table-why = Une bombe placée à la main doit être sur la table.
xwing-no-bomb-apart = Pas au contact
xwing-no-bomb-apart-why = La bombe doit toucher le socle de son vaisseau.
xwing-no-bomb-near = Trop près de l’ennemi
xwing-no-bomb-near-why = La bombe doit être au-delà de la portée { $range } de { $ship }.
xwing-no-mine-under = Sous un vaisseau
xwing-no-mine-under-why = La mine serait sous { $ship }.
xwing-no-obstacle = Aucun obstacle à portée
xwing-no-obstacle-why = Aucun obstacle n’est dans l’arc avant et assez près pour « { $card } ».

## The log and the mat

xwing-log-launches-bomb = { $ship } lance « { $card } ».
xwing-log-lays-bomb = { $ship } place « { $card } » sur la table.
xwing-log-bomb-held = La bombe ({ $card }) n’explose pas.
xwing-log-drops-cargo = { $ship } largue sa cargaison.
xwing-log-obstacle-removed = L’explosion détruit { $obstacle }.
xwing-log-debris-stress = { $ship } percute des débris et reçoit { $count ->
        [one] un marqueur
       *[other] { $count } marqueurs
    } de stress.
xwing-name-obstacle = { $kind ->
        [debris] Nuage de débris
        [cargo] Cargaison larguée
       *[asteroid] Astéroïde
    }
xwing-name-an-obstacle = { $kind ->
        [debris] un nuage de débris
        [cargo] une cargaison
       *[asteroid] un astéroïde
    }
xw-position-obstacle = { $kind ->
        [debris] Débris { $number }
        [cargo] Cargaison larguée
       *[asteroid] Astéroïde { $number }
    }
xw-help-asteroid = Un vaisseau qui le percute perd son action et lance un dé de dégâts. On ne peut pas attaquer en étant dessus, et il gêne les tirs.
xw-help-debris = Un vaisseau qui le percute reçoit un marqueur de stress et lance un dé, où seul un critique fait des dégâts. On peut attaquer en étant dessus, mais il gêne les tirs.
xw-warn-debris = Percute des débris
xw-flash-debris = Débris : stress
free-ion-bomb = Bombe ionique
free-thermal-detonator = Détonateur thermique
free-bomblet = Mini-bombe
free-cluster-mine = Mine groupée
free-conner-net = Filet Conner
xwing-ask-use-sabinewren-upgrade = Choisissez l’ennemi, près de la bombe cerclée, que { $card } endommage.
