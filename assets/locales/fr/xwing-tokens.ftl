### X-Wing: the later tokens and actions, locks, and the choices that an ability leaves to a player.

## Tokens

xwing-token-tractor = Rayon tracteur
xwing-token-tractor-help = Chacun retire un d’agilité au combat. Le premier du tour sur un petit vaisseau permet à l’ennemi de le déplacer. Dure jusqu’à la fin du tour.
xwing-token-jam = Brouillage
xwing-token-jam-help = Dès que le vaisseau a une concentration, une évasion ou une acquisition, il en perd une, ainsi que ce marqueur.
xwing-token-weapons-disabled = Armes désactivées
xwing-token-weapons-disabled-help = Le vaisseau ne peut pas attaquer. Dure jusqu’à la fin du tour.
xwing-token-reinforce-fore = Avant renforcé
xwing-token-reinforce-fore-help = Ajoute une évasion contre chaque attaquant situé dans les arcs du vaisseau. Dure jusqu’à la fin du tour.
xwing-token-reinforce-aft = Arrière renforcé
xwing-token-reinforce-aft-help = Ajoute une évasion contre chaque attaquant situé hors des arcs du vaisseau. Dure jusqu’à la fin du tour.

## Actions

xwing-act-jam = Brouillage
xwing-act-jam-help = Brouillez un ennemi à portée 1–2. Il perdra une concentration, une évasion ou une acquisition.
xwing-act-reinforce = Renforcement
xwing-act-reinforce-help = Ajoutez une évasion contre chaque attaque de l’avant, ou de l’arrière, à ce tour.
xwing-act-coordinate = Coordination
xwing-act-coordinate-help = Un autre allié à portée 1–2 peut faire aussitôt une action gratuite.
xwing-act-reload = Rechargement
xwing-act-reload-help = Récupérez vos torpilles et missiles tirés. Vos armes sont désactivées pour ce tour.
xw-act-note-jam = Prive d’un marqueur
xw-act-note-reinforce = Protège un côté
xw-act-note-coordinate = Un allié agit
xw-act-note-reload = Rend les munitions
xw-status-disarmed = Désarmé
xwing-no-lock-near = Trop près pour verrouiller
xwing-no-lock-near-why = { $ship } est à portée 1–2, où { $card } interdit toute acquisition.
xwing-script-can-act = CanAct ne peut servir ni dans une règle permanente ni dans une action.

## The log

xwing-log-jams = { $ship } brouille { $target }.
xwing-log-coordinates = { $ship } coordonne { $target }.
xwing-log-reloads = { $ship } recharge.
xwing-log-restores = { $ship } récupère { $card }.

## Questions

xwing-ask-jam = { $ship } subit un brouillage. Choisissez ce qui est perdu.
xwing-ask-reinforce = Choisissez le côté que { $ship } renforce.
xwing-ask-coordinated = { $friend } coordonne { $ship }, qui peut faire une action gratuite.
xwing-ask-own-free-action = { $ship } peut faire une action gratuite, par la capacité de son pilote.
xwing-ask-double-lock = { $ship } peut poser une seconde acquisition sur le même vaisseau.
xwing-ask-pick = { $ship } utilise { $card }. Choisissez { $left ->
        [one] un vaisseau
       *[other] jusqu’à { $left } vaisseaux, un par un
    }.
xwing-ask-branch = Choisissez ce que { $ship } fait avec { $card }.
xwing-ask-branch-on = { $ship } utilise { $card } sur { $chosen }. Choisissez l’effet.
xwing-ask-go-on = { $ship } peut poursuivre avec { $card }.

## Answers

xwing-option-jam = Brouiller { $ship }
xwing-option-coordinate = Coordonner { $ship }
xwing-option-reinforce-fore = Renforcer l’avant
xwing-option-reinforce-aft = Renforcer l’arrière
xwing-option-lose-token = Perdre { $tokens }
xwing-option-lose-lock = Perdre l’acquisition sur { $ship }
xwing-option-skip = Passer
xwing-option-no-ship = Ne pas en choisir
xwing-option-nothing = Ne rien faire
xwing-option-first-pilot = D’abord { $ship }
xw-branch-marked = Prendre le choix marqué
xw-card-use = L’utiliser

## A card’s text: choices

xwing-say-then = ensuite
xwing-say-each-time = chaque fois
xwing-say-opponent = votre adversaire
xwing-say-player-of = le joueur { xwing-say-ship-of }
xwing-say-one-of = { $form ->
        [you] choisissez
       *[other] choisir
    } { $branches }
xwing-say-one-of-by = { $chooser } choisit { $branches }
xwing-say-pick-by = { $chooser } { $may ->
        [yes] peut choisir
       *[no] choisit
    } { $what }
xwing-say-picked = { $ships } { $count ->
        [one] {""}
       *[other] (jusqu’à { $count } différents)
    }
xwing-say-repeat = autant de fois que { $count }, { $clause }

## A card’s text: effects

xwing-say-roll-dice = { $form ->
        [you] lancez
       *[other] lancer
    } { $count } { $dice }
xwing-say-spend-lock = { $form ->
        [you] dépensez
       *[other] dépenser
    } votre acquisition sur { xwing-say-ship }
xwing-say-remove-from = { $form ->
        [you] retirez
       *[other] retirer
    } { $token } { xwing-say-ship-to }
xwing-say-take-token-from = { $form ->
        [you] prenez
       *[other] prendre
    } { $token } { xwing-say-ship-to }
xwing-say-gain-instead = { $form ->
        [you] donnez
       *[other] donner
    } à la place { $token } { xwing-say-ship-to }
xwing-say-pass-locks = { $form ->
        [you] passez
       *[other] passer
    } vos acquisitions, et celles qui vous visent, { xwing-say-ship-to }
xwing-say-break-lock = { $form ->
        [you] perdez
        [it] perd
       *[other] perdre
    } une acquisition sur { xwing-say-ship }
xwing-say-swap-skill = { $form ->
        [you] échangez
       *[other] échanger
    } votre pilotage avec celui { xwing-say-ship-of } pour la phase
xwing-say-this-attack = pour cette attaque, { $clause }
xwing-say-this-phase = pour le reste de la phase, { $clause }
xwing-say-through-combat = jusqu’à la fin du combat, { $clause }
xwing-say-free-action-on-bar = une action gratuite { $actions } de la barre d’actions
xwing-say-free-card-action = gratuitement l’action d’{ $cards }
xwing-say-a-card-action = l’action d’{ $cards }
xwing-say-a-bar-action = une action de la barre d’actions
xwing-say-an-upgrade = une amélioration
xwing-say-an-upgrade-of = une amélioration { $slots }
xwing-say-equipped = { $holds ->
        [no] pas d’amélioration
       *[yes] une amélioration
    } « { $slot } »

## A card’s text: moments and conditions

xwing-say-planning-start = au début de la préparation
xwing-say-planning-end = à la fin de la préparation
xwing-say-during = pendant { $phase ->
        [setup] la mise en place
        [planning] la préparation
        [activation] l’activation
        [combat] le combat
       *[end] le dénouement
    }
xwing-say-turn-start = quand { $subject } { $form ->
        [you] devenez
       *[other] devient
    } le vaisseau actif { $what }
xwing-say-after-shed = quand { $subject } { $form ->
        [you] défaussez
       *[other] défausse
    } { $what }
xwing-say-after-loss = quand { $subject } { $form ->
        [you] perdez ou dépensez
       *[other] perd ou dépense
    } { $what }
xwing-say-when-locked = quand { $subject } { $form ->
        [you] subissez
       *[other] subit
    } l’acquisition d’un autre vaisseau
xwing-say-when-coordinating = quand { $subject } { $form ->
        [you] avez
       *[other] a
    } choisi un allié à coordonner
xwing-say-after-attack-roll = dès que { $subject } { $form ->
        [you] avez
       *[other] a
    } lancé les dés d’attaque { $what }
xwing-say-while-stressed = sous stress
xwing-say-able-to-act = en mesure d’agir
xwing-say-of-type = du type { $types }
xwing-say-locked-by = sous l’acquisition { xwing-say-ship-of }
xwing-say-a-lock-on = { $holds ->
        [no] aucune
       *[yes] une
    } acquisition sur { xwing-say-ship }
xwing-say-phase-is = cela { $holds ->
        [no] n’arrive pas
       *[yes] arrive
    } { $during }
xwing-say-dice-rolled = les dés d’attaque { $holds ->
        [no] ne sont pas encore
       *[yes] sont déjà
    } lancés
xwing-say-was-stressed = l’action { $holds ->
        [no] n’a pas
       *[yes] a
    } été faite sous stress
xwing-say-by-action = le marqueur { $holds ->
        [no] ne vient pas
       *[yes] vient
    } d’une action de la barre
xwing-say-more-to-come = { $holds ->
        [no] aucun autre marqueur ne l’accompagne
       *[yes] un autre marqueur l’accompagne
    }
xwing-say-fled = ce vaisseau { $holds ->
        [no] n’a pas
       *[yes] a
    } fui la zone de jeu
xwing-say-count-locks = le nombre d’acquisitions sur { xwing-say-ship }
xwing-say-count-showing = le nombre de résultats ({ $faces })

## A card’s text: standing rules

xwing-say-ban-paying = payer une carte ou une arme d’un marqueur de concentration ou d’évasion
xwing-say-ban-near-locks = verrouiller un vaisseau à portée 1–2
xwing-say-ban-more-tokens = avoir plus de { $count } { $tokens }
xwing-say-permit-some-stressed = faire { $action } même sous stress
xwing-say-permit-friend-locks = verrouiller des alliés
xwing-say-permit-relayed-locks = verrouiller tout ennemi à portée 1–3 d’un allié
xwing-say-permit-double-lock = garder deux acquisitions sur un même vaisseau, et obtenir les deux d’un coup
xwing-say-permit-elite-action = faire l’action de votre talent d’élite
xwing-say-permit-near-friends = considérer les alliés à portée 2–3 comme à portée 1, pour les actions et les améliorations
xwing-say-keeps-evade = { $form ->
        [you] gardez
       *[other] garde
    } d’un tour à l’autre les marqueurs d’évasion non dépensés

## Questions and answers that a card has of its own, under its id

xwing-ask-use-janors-upgrade = { $card } peut donner à { $subject } une évasion au lieu de sa concentration.
xwing-ask-use-inspiringrecruit = { $card } peut retirer à { $subject } un marqueur de stress de plus.
xwing-ask-use-ap5 = { $ship } peut prendre deux marqueurs de stress pour en retirer un à son allié.
xwing-ask-use-lieutenantkarsabi = { $ship } peut prendre un marqueur de stress pour garder ses armes.
xwing-ask-use-kaatoleeachos = { $ship } peut prendre une concentration ou une évasion à un allié.
xwing-ask-use-palobgodalhi = { $ship } peut voler une concentration ou une évasion à un ennemi.
xwing-ask-use-manaroo = { $ship } peut passer tous ses marqueurs et acquisitions à un allié.
xwing-ask-use-decoy = { $ship } peut échanger son pilotage avec un allié pour ce combat.
xwing-ask-use-torkilmux = Choisissez l’ennemi qui combattra avec un pilotage de 0 à ce tour.
xwing-ask-use-targetingscrambler = { $ship } peut renoncer à attaquer à ce tour pour parasiter un vaisseau.
xwing-ask-step-wesjanson = { $ship } peut retirer un marqueur ou une acquisition à { $chosen }.
xwing-branch-wesjanson-3 = Le défenseur perd une acquisition
xwing-ask-step-coolhand = { $ship } peut défausser Sang-froid contre un marqueur.
xwing-ask-step-iondischargers = { $ship } a évacué son marqueur d’ionisation. { $chosen } peut en prendre un, pour détruire les déchargeurs.
xwing-branch-iondischargers-1 = S’ioniser, et les détruire
xwing-ask-step-r7t1 = { $ship } peut verrouiller { $chosen } avant d’accélérer.
xwing-branch-r7t1-1 = Verrouiller { $chosen }
xwing-ask-step-blackone = Choisissez l’ennemi qui perd son acquisition sur { $chosen }.
xwing-ask-step-kylorensshuttle = À cause de { $ship }, un de vos vaisseaux doit prendre un marqueur de stress. Choisissez-le.
xwing-ask-step-fleetofficer = { $ship } peut encore donner une concentration à { $left ->
        [one] un vaisseau
       *[other] { $left } vaisseaux
    }.
xwing-ask-step-generalhux = { xwing-ask-step-fleetofficer }
