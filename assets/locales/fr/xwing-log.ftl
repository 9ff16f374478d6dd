### X-Wing: the log. Where a sentence goes on about the same ship, $ship is xwing-log-it.

xwing-log-it = Il
xwing-log-and = { $first } { $next }

## Set-up and the mission

xwing-log-toss = Le camp { $side } gagne le tirage au sort et attribue l’initiative.
xwing-log-cheaper = L’escadron { $side } coûte moins cher : ce camp attribue l’initiative.
xwing-log-initiative = Le camp { $side } a l’initiative.
xwing-log-asteroids = { $count ->
        [one] L’obstacle est
       *[other] { $count } obstacles sont
    } en place.
xwing-log-deploys = Le camp { $side } se déploie.
xwing-log-edge = Le camp { $side } prend le bord { xwing-name-edge }.
xwing-log-edge-turned = Le camp { $side } prend ce qui était le bord { xwing-name-edge }. La zone de jeu est tournée, et ce bord est maintenant { $seat ->
        [top] en haut
       *[bottom] en bas
    }.
xwing-log-ship-deploys = { $ship } se déploie.
xwing-log-reinforcement = { $ship } arrive en renfort.
xwing-log-objects = { $count ->
        [one] { $object } est
       *[other] Les { $count } objectifs sont
    } en place.
xwing-log-role = { $ship } prend le marqueur { $marker }.
xwing-log-role-moved = { $ship } prend le marqueur { $marker }, et { $from } perd ce qui l’accompagnait.
xwing-log-role-retired = Le marqueur { $marker } quitte le jeu.
xwing-log-marked = { $ship } a maintenant { $marker } × { $count }.
xwing-log-counted = « { $counter } » vaut maintenant { $count }.
xwing-log-contest-won = { $ship } réussit { $card }.
xwing-log-contest-lost = { $ship } rate { $card }.
xwing-log-takes = { $ship } prend { $object }.
xwing-log-advances = { $name } avance de { $speed }.
xwing-log-escapes = { $object } s’échappe par le bord.
xwing-log-ship-escapes = { $ship } s’échappe.
xwing-log-exit-opens = La sortie du camp { $side } est maintenant ouverte.
xwing-log-wins = Le camp { $side } l’emporte.
xwing-log-drawn = La partie se solde par un match nul.

## Moves and actions

xwing-log-dial-seen = { $ship } a réglé son cadran : { $manoeuvre }.
xwing-log-dial-turned = { $ship } modifie son cadran : { $manoeuvre }.
xwing-log-dial-eased = { $ship } traite sa manœuvre rouge comme une blanche.
xwing-log-drops = { $ship } largue « { $card } ».
xwing-log-explodes = La bombe ({ $card }) explose et { $count ->
        [0] n’atteint personne
       *[other] atteint { $ships }
    }.
xwing-log-flies = { $ship } manœuvre : { $manoeuvre }.
xwing-log-flies-stressed = { $ship } a trop de stress pour une manœuvre rouge, et en fait une autre : { $manoeuvre }.
xwing-log-flies-ionised = { $ship } dérive sous l’effet des ions : { $manoeuvre }.
xwing-log-stops = { $ship } reste sur place.
xwing-log-bumps = { $ship } { $count ->
        [0] ne peut pas passer
       *[other] heurte { $others }
    }.
xwing-log-boosts = { $ship } accélère { $bearing ->
        [bank-left] vers la gauche
        [bank-right] vers la droite
       *[straight] tout droit
        [turn-left] en virage serré à gauche
        [turn-right] en virage serré à droite
    }.
xwing-log-rolls = { $ship } fait un tonneau à { $flank ->
        [left] gauche
       *[right] droite
    }.
xwing-log-decloaks = { $ship } se désocculte { xwing-name-way }.
xwing-log-arc = { $ship } tourne son arc mobile vers { xwing-name-quadrant }.
xwing-log-docks = { $ship } s’arrime à { $carrier }.
xwing-log-undocks = { $ship } décolle de son porteur.
xwing-log-condition = { $ship } reçoit { $card }.
xwing-log-condition-removed = { $ship } perd { $card }.
xwing-log-names = { $ship } annonce { xwing-face-one }.
xwing-log-guesses = { $ship } parie sur { $count ->
        [one] { $count } évasion
       *[other] { $count } évasions
    }.
xwing-log-roll-changed = { $ship } change le jet en { $face } avec { $card }.
xwing-log-no-action = { $ship } ne fait aucune action.
xwing-log-action-lost = { $ship } perd son action.
xwing-log-too-stressed = { $ship } a trop de stress pour agir.
xwing-log-token-word = { $token ->
       *[focus] de concentration
        [evade] d’évasion
        [stress] de stress
        [ion] ionique
        [cloak] d’occultation
        [tractor] de rayon tracteur
        [jam] de brouillage
        [weapons-disabled] d’armes désactivées
        [reinforce-fore] de renforcement avant
        [reinforce-aft] de renforcement arrière
    }
xwing-log-tokens = { $count ->
        [one] un marqueur { xwing-log-token-word }
       *[other] { $count } marqueurs { $token ->
            [evade] d’évasion
            [ion] ioniques
           *[other] { xwing-log-token-word }
        }
    }
xwing-log-gains = { $ship } reçoit { $tokens }.
xwing-log-sheds = { $ship } défausse { $tokens }.
xwing-log-locks = { $ship } verrouille { $target }.
xwing-log-locks-too = { $ship } a une seconde acquisition, sur { $target }.
xwing-log-lock-lost = { $ship } n’a plus d’acquisition sur { $target }.
xwing-log-uses = { $ship } utilise { $card }.
xwing-log-uses-on = { $ship } utilise { $card } sur { $target }.
xwing-log-deals-with = { $ship } s’emploie à réparer « { $card } ».
xwing-log-suffers = { $ship } subit l’effet de la carte « { $card } ».
xwing-log-skill = { $ship } a { $skill } en pilotage pour cette phase.
xwing-log-discards = { $ship } défausse { $card }.
xwing-log-affected = { $ship } subit l’effet de « { $card } ».
xwing-log-asteroid-roll = { $ship } percute un astéroïde et obtient { $face }.
xwing-log-card-roll = { $ship } obtient { $face } pour { $card }.

## Attacks and damage

xwing-log-with = { $secondary ->
        [0] {""}
       *[other] {" "}avec { $weapon }
    }
xwing-log-holds-fire = { $ship } ne tire pas.
xwing-log-grounded = { $ship } est sur un astéroïde et ne peut pas attaquer.
xwing-log-cannot-attack = { $ship } ne peut pas attaquer à ce tour.
xwing-log-takes-crit = { $ship } encaisse un critique à la place de la cible.
xwing-log-attacks = { $ship } attaque { $target }{ xwing-log-with }.
xwing-log-misses = { $ship } rate { $target }{ xwing-log-with }.
xwing-log-hits = { $ship } inflige { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    } à { $target }{ xwing-log-with }.
xwing-log-hits-shields = { $ship } fait perdre { $damage ->
        [one] un bouclier
       *[other] { $damage } boucliers
    } à { $target }{ xwing-log-with }.
xwing-log-hits-critical = { $ship } inflige { $damage } dégâts à { $target }{ xwing-log-with }, dont { $crits ->
        [one] { $crits } critique
       *[other] { $crits } critiques
    }.
xwing-log-hits-all-critical = { $ship } inflige { $damage ->
        [one] { $damage } dégât critique
       *[other] { $damage } dégâts critiques
    } à { $target }{ xwing-log-with }.
xwing-log-shield-lost = { $ship } perd { $left ->
        [0] son dernier bouclier
       *[other] un bouclier (il en reste { $left })
    }.
xwing-log-shield-regained = { $ship } récupère un bouclier.
xwing-log-facedown = { $ship } reçoit une carte face cachée (coque restante : { $left }).
xwing-log-faceup = { $ship } reçoit « { $card } » (coque restante : { $left }).
xwing-log-shrugs-off = { $ship } défausse « { $card } » sans dommage.
xwing-log-draws = { $ship } recevra une carte parmi { $cards }.
xwing-log-avoids = { $ship } défausse une carte face cachée sans dommage.
xwing-log-mends = { $ship } se débarrasse d’une carte face cachée.
xwing-log-turned-faceup = { $ship } révèle une de ses cartes de dégât : « { $card } ».
xwing-log-hangs-on = { $ship } n’a plus de coque, mais se bat jusqu’à la fin de la phase de combat.
xwing-log-repaired = { $ship } retourne « { $card } » face cachée.
xwing-log-shuffles = Le camp { $side } mélange sa défausse pour refaire un paquet de dégâts.
xwing-log-doomed = { $ship } n’a plus de coque, mais peut encore riposter.
xwing-log-destroyed = { $ship } explose.
xwing-log-fled = { $ship } sort de la zone de jeu et ne reviendra pas.

## Inside a roll

xwing-roll-shot = { $weapon } à portée { $range }{ $obstructed ->
        [0] {""}
       *[other] , tir gêné
    }
xwing-roll-attack = { $count ->
        [0] Aucun dé d’attaque
        [one] 1 dé d’attaque
       *[other] { $count } dés d’attaque
    }
xwing-roll-defence = { $count ->
        [0] Aucun dé de défense
        [one] 1 dé de défense
       *[other] { $count } dés de défense
    }
xwing-roll-extra-dice = Une carte ajoute { $count ->
        [one] un dé
       *[other] { $count } dés
    } d’attaque
xwing-roll-fewer-dice = Une carte retire { $count ->
        [one] un dé
       *[other] { $count } dés
    } d’attaque
xwing-roll-guess-missed = Le pari est perdu
xwing-roll-focus = { $ship } dépense un marqueur de concentration
xwing-roll-evade = { $ship } dépense un marqueur d’évasion
xwing-roll-lock = { $ship } dépense son acquisition pour relancer
xwing-roll-card = { $ship } utilise { $card }
xwing-roll-friend = { $card } aide { $ship }
