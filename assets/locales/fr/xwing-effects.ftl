### X-Wing: what a card does, for the sentences of xwing-abilities.ftl. In an effect or a change to dice, $form is [you] for
### an order, [it] for another ship, or else the infinitive. In a standing rule, [you] follows the pronoun.
## Links

xwing-say-if-you-do = dans ce cas
xwing-say-after-that-action = après cette action
xwing-say-after-that-attack = après cette attaque
xwing-say-either-way = dans tous les cas
xwing-say-otherwise = sinon, { $clause }
xwing-say-in-order-to = { $cost } pour { $gain }
xwing-say-for-each = pour { $ships }, { $clause }
xwing-say-on-result = sur { $faces }, { $clause }
xwing-say-this-round = pour le reste du tour, { $clause }
xwing-say-through-next-round = jusqu’à la fin du tour suivant, { $clause }

## Effects

xwing-say-use-card = { $form ->
        [you] utilisez
        [it] utilise
       *[other] utiliser
    } cette carte
xwing-say-pick = { $form ->
        [you] choisissez
       *[other] choisir
    } { $what }
xwing-say-object-near = un pion « { $name } » { $range }
xwing-say-object-under = un pion « { $name } » situé sous votre socle, ou sous un ennemi à votre contact
xwing-say-take-object = { $form ->
        [you] retirez
       *[other] retirer
    } ce pion de la zone de jeu
xwing-say-roll = { $form ->
        [you] lancez
       *[other] lancer
    } un dé { $defence ->
        [yes] de défense
       *[no] d’attaque
    }
xwing-say-contest = { $form ->
        [you] lancez
       *[other] lancer
    } { $attack } { $attack ->
        [one] dé
       *[other] dés
    } d’attaque contre { $defence } { $defence ->
        [one] dé
       *[other] dés
    } de défense, sans modification
xwing-say-contest-bonus = (plus un par marqueur « { $name } » que vous avez)
xwing-say-contest-won = si les { $faces } { $bonus } dépassent les évasions, { $clause }
xwing-say-spend = { $form ->
        [you] dépensez
       *[other] dépenser
    } { $token }
xwing-say-gain = { $form ->
        [you] recevez
        [it] reçoit
       *[other] recevoir
    } { $token }
xwing-say-lose = { $form ->
        [you] perdez
        [it] perd
       *[other] perdre
    } { $token }
xwing-say-lose-all = { $form ->
        [you] perdez
        [it] perd
       *[other] perdre
    } tout { $token }
xwing-say-hand-token = { $form ->
        [you] cédez
       *[other] céder
    } { $token } { xwing-say-ship-to }
xwing-say-take-token = { $form ->
        [you] prenez
       *[other] prendre
    } le marqueur à sa place
xwing-say-damage = { $form ->
        [you] subissez
        [it] subit
       *[other] subir
    } { $count } { xwing-say-damage-points }
xwing-say-critical-damage = { $form ->
        [you] subissez
        [it] subit
       *[other] subir
    } { $count } { $count ->
        [one] dégât critique
       *[other] dégâts critiques
    }
xwing-say-roll-damage = { $form ->
        [you] subissez
        [it] subit
       *[other] subir
    } les touches et critiques de { $count } { xwing-say-attack-dice }
xwing-say-deal-faceup = { $form ->
        [you] recevez
        [it] reçoit
       *[other] recevoir
    } une carte de dégât face visible, malgré les boucliers
xwing-say-take-crit = { $form ->
        [you] subissez
       *[other] subir
    } un des critiques à la place du défenseur
xwing-say-regain-shield = { $form ->
        [you] récupérez
        [it] récupère
       *[other] récupérer
    } un bouclier
xwing-say-discard-dealt = { $form ->
        [you] défaussez
       *[other] défausser
    } la carte reçue
xwing-say-flip-dealt = { $form ->
        [you] passez
       *[other] passer
    } la carte reçue face cachée avant qu’elle fasse effet
xwing-say-discard-facedown = { $form ->
        [you] défaussez
       *[other] défausser
    } une de vos cartes de dégât face cachée
xwing-say-turn-faceup = { $form ->
        [you] révélez
        [it] révèle
       *[other] révéler
    } au hasard une carte de dégât face cachée
xwing-say-repair = { $form ->
        [you] passez
       *[other] passer
    } cette carte face cachée
xwing-say-repair-one = { $form ->
        [you] réparez
       *[other] réparer
    } { xwing-say-faceup-card }
xwing-say-discard = { $form ->
        [you] défaussez
       *[other] défausser
    } cette carte
xwing-say-discard-weapon = { $form ->
        [you] défaussez
       *[other] défausser
    } une de vos armes secondaires
xwing-say-take-action = { $form ->
        [you] faites
        [it] fait
       *[other] faire
    } { $action }
xwing-say-free-action = une action gratuite
xwing-say-free-bar-action = une action gratuite de la barre d’actions
xwing-say-free-action-of = une action gratuite { $actions }
xwing-say-skip-action-step = { $form ->
        [you] sautez
       *[other] sauter
    } votre étape d’action
xwing-say-attack = { $form ->
        [you] faites
        [it] fait
       *[other] faire
    } une attaque supplémentaire { $how }{ $last ->
        [yes] , la dernière du tour
       *[no] {""}
    }
xwing-say-name-result = { $form ->
        [you] annoncez
       *[other] annoncer
    } un résultat
xwing-say-named-result = un dé du jet doit prendre ce résultat, et ne peut plus être modifié
xwing-say-guess-evades = { $form ->
        [you] pariez
       *[other] parier
    } sur le nombre d’évasions
xwing-say-right-guess = si le pari est juste avant toute modification, ajoutez une évasion
xwing-say-lock = { $form ->
        [you] obtenez
        [it] obtient
       *[other] obtenir
    } une acquisition sur { xwing-say-ship }
xwing-say-lock-any = { $form ->
        [you] verrouillez
        [it] verrouille
       *[other] verrouiller
    } un ennemi
xwing-say-pass-lock = { $form ->
        [you] cédez
       *[other] céder
    } une de vos acquisitions { xwing-say-ship-to }, s’il n’en a pas
xwing-say-shed-lock = { $form ->
        [you] retirez
       *[other] retirer
    } une acquisition ennemie qui vous vise
xwing-say-hold-lock-back = aucune acquisition ne peut plus servir à ce jet
xwing-say-set-skill = { $form ->
        [you] adoptez
        [it] adopte
       *[other] adopter
    } { $skill } pour la phase
xwing-say-skill-value = un pilotage de { $count }
xwing-say-skill-counted = comme pilotage { $count }
xwing-say-switch-on = { $form ->
        [you] enclenchez
       *[other] enclencher
    } cette carte pour le tour
xwing-say-see-dial = { $form ->
        [you] regardez
       *[other] regarder
    } le cadran { xwing-say-ship-of }
xwing-say-other-bank = { $form ->
        [you] changez
       *[other] changer
    } un virage sur l’aile en son opposé de même vitesse
xwing-say-other-speed = { $form ->
        [you] changez
       *[other] changer
    } de vitesse en gardant la direction (pas de manœuvre rouge sous stress)
xwing-say-same-colour = { $form ->
        [you] changez
       *[other] changer
    } une manœuvre verte ou rouge en une autre de même couleur
xwing-say-fly-white = { $form ->
        [you] traitez
       *[other] traiter
    } une manœuvre rouge comme blanche pour la phase
xwing-say-fly = { $form ->
        [you] exécutez
       *[other] exécuter
    } { $moves } comme { xwing-say-a-manoeuvre }
xwing-say-drop = { $form ->
        [you] larguez
       *[other] larguer
    } { $bomb ->
        [mine] une mine
        [cluster] trois petites mines de front
        [net] un filet
       *[charge] une bombe
    }
xwing-say-dock = { $form ->
        [you] vous arrimez
        [it] s’arrime
       *[other] s’arrimer
    } à votre vaisseau
xwing-say-launch = { $form ->
        [you] décollez
        [it] décolle
       *[other] décoller
    } du porteur
xwing-say-assign = { $form ->
        [you] recevez
        [it] reçoit
       *[other] recevoir
    } l’état « { $name } »
xwing-say-unassign = { $form ->
        [you] retirez
       *[other] retirer
    } cet état
xwing-say-tally = { $adds ->
        [no] { $form ->
            [you] retirez
           *[other] retirer
        }
       *[yes] { $form ->
            [you] ajoutez
           *[other] ajouter
        }
    } { $count } au compteur « { $name } »

## Changes to dice

xwing-say-face = { $face ->
        [hit] touche
        [crit] critique
        [evade] évasion
        [focus] concentration
       *[blank] face vierge
    }
xwing-say-faces = { $face ->
        [hit] touches
        [crit] critiques
        [evade] évasions
        [focus] concentrations
       *[blank] faces vierges
    }
xwing-say-a-face = { $face ->
        [crit] un
        [evade] une
       *[other] une
    } { xwing-say-face }
xwing-say-every-face = chaque { xwing-say-face }
xwing-say-one-die = un dé
xwing-say-up-to = jusqu’à { $count } { $dice }
xwing-say-any-dice = à volonté des { $dice }
xwing-say-all-dice = tous les dés ensemble
xwing-say-turn = { $form ->
        [you] changez
        [it] change
       *[other] changer
    } { $dice } en { $count ->
        [one] { xwing-say-face }
       *[other] { xwing-say-faces }
    }
xwing-say-turn-rest = et les autres en { xwing-say-faces }
xwing-say-reroll = { $form ->
        [you] relancez
        [it] relance
       *[other] relancer
    } { $dice }
xwing-say-add-result = { $form ->
        [you] ajoutez
        [it] ajoute
       *[other] ajouter
    } { xwing-say-a-face }
xwing-say-cancel-result = { $form ->
        [you] annulez
        [it] annule
       *[other] annuler
    } { xwing-say-a-face }
xwing-say-in-attack-roll = dans le jet de l’attaquant
xwing-say-in-defence-roll = dans le jet du défenseur
xwing-say-counted-limit = (au plus { $count })
xwing-say-for-ships = pour { $ships }
xwing-say-pinned = un dé ainsi changé ne peut pas être relancé
xwing-say-fixed = ce dé ne peut plus être modifié

## Figures

xwing-say-signed = { $by ->
        [more] +
        [fewer] −
       *[other] {""}
    }{ $count }
xwing-say-how-many = { $count } { $things } { $by ->
        [more] de plus
        [fewer] de moins
       *[set] {""}
    }
xwing-say-figure-skill = { $amount } en pilotage
xwing-say-figure-primary = { $amount } en attaque principale
xwing-say-figure-agility = { $amount } en agilité
xwing-say-figure-hull = { $amount } en coque
xwing-say-figure-shields = { $amount } { $count ->
        [one] bouclier
       *[other] boucliers
    }
xwing-say-figure-primary-reach = une portée principale maximale de { $amount }
xwing-say-figure-secondary-reach = { $form ->
        [you] couvrez
       *[other] couvre
    } { $things } de chaque côté avec les armes secondaires (sans sortir de la portée 1–3)
xwing-say-figure-damage-taken = { $form ->
        [you] comptez
       *[other] compte
    } { $things }
xwing-say-figure-actions = { $form ->
        [you] faites
       *[other] fait
    } { $things } à { $form ->
        [you] votre
       *[other] son
    } étape d’action
xwing-say-figure-focus = { $form ->
        [you] recevez
       *[other] reçoit
    } { $things } par l’action de concentration
xwing-say-figure-locks = { $form ->
        [you] pouvez
       *[other] peut
    } garder { $things }, chacune sur un vaisseau différent, et les obtenir toutes d’un coup
xwing-say-figure-dice = { $form ->
        [you] lancez
       *[other] lance
    } { $things }
xwing-say-figure-damage-dealt = { $form ->
        [you] infligez
       *[other] inflige
    } { $by ->
        [set] exactement
       *[other] {""}
    } { $things } si l’attaque touche
xwing-say-figure-cards-drawn = { $form ->
        [you] piochez
       *[other] pioche
    } { $things } pour chaque carte face visible qu’inflige { $form ->
        [you] votre
       *[other] son
    } attaque, et en { $form ->
        [you] retenez
       *[other] retient
    } une

## What a ship cannot do, and what it may

xwing-say-ban-attack = attaquer
xwing-say-ban-act = faire d’action
xwing-say-ban-action-bar = faire les actions de la barre d’actions
xwing-say-ban-all-but-repairs = faire d’autres actions que celles des cartes de dégât
xwing-say-ban-pilot-abilities = utiliser la capacité du pilote ni ses talents d’élite
xwing-say-ban-focus = dépenser de marqueur de concentration sur les dés
xwing-say-ban-evade = dépenser de marqueur d’évasion
xwing-say-ban-reroll = relancer de dé
xwing-say-ban-dial = choisir sur le cadran { $moves }
xwing-say-permit-stressed = faire des actions même sous stress
xwing-say-permit-touching = attaquer un ennemi dans l’arc même à son contact
xwing-say-permit-any-range = verrouiller un ennemi à n’importe quelle distance
xwing-say-permit-focus-for-lock = remplacer par un marqueur de concentration l’acquisition qu’exige une arme
xwing-say-permit-special-arc = tirer à l’arme principale dans l’arc spécial

## Other standing rules

xwing-say-suffers-no-crits = { $form ->
        [you] subissez
       *[other] subit
    } les critiques comme des touches
xwing-say-cancels-no-hits = ne { $form ->
        [you] pouvez
       *[other] peut
    } annuler que les critiques, pas les touches
xwing-say-leaves-a-crit = { $form ->
        [you] devez
       *[other] doit
    } laisser passer un des critiques
xwing-say-takes-all-faceup = { $form ->
        [you] recevez
       *[other] reçoit
    } toutes les cartes de dégât face visible
xwing-say-keeps-focus = { $form ->
        [you] gardez
       *[other] garde
    } d’un tour à l’autre les marqueurs de concentration non dépensés
xwing-say-hangs-on = { $form ->
        [you] combattez
       *[other] combat
    } encore sans coque, jusqu’à la fin d’une phase de combat
xwing-say-draws-locks = { $form ->
        [you] attirez
       *[other] attire
    } les acquisitions (un ennemi qui peut { $form ->
        [you] vous
       *[other] le
    } verrouiller ne peut pas choisir un autre vaisseau)
xwing-say-recolours = { $colour ->
        [green] { $form ->
            [you] pouvez
           *[other] peut
        } traiter
       *[other] { $form ->
            [you] traitez
           *[other] traite
        }
    } { $moves } comme des manœuvres { $colour ->
        [green] vertes
        [red] rouges
       *[white] blanches
    }
xwing-say-adds-action = { $form ->
        [you] avez
       *[other] a
    } { xwing-say-the-action } dans { $form ->
        [you] votre
       *[other] sa
    } barre d’actions
xwing-say-adds-slot = { $form ->
        [you] avez
       *[other] a
    } un emplacement « { $slot } » de plus
xwing-say-guarded = { $form ->
        [you] êtes
       *[other] est
    } à l’abri de toute arme qui pourrait viser votre vaisseau à la place
