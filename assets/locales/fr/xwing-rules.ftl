### X-Wing: names, choices and results. The log, refusals and cards have files of their own.

## Names

xwing-name-unknown = ?
xwing-name-side = { $side ->
        [rebel] Rebelle
        [scum] Racaille
        [orange] Orange
        [blue] Bleu
       *[imperial] Impérial
    }
xwing-name-side-noun = { $side ->
        [rebel] Rebelles
        [imperial] Empire
       *[other] { xwing-name-side }
    }
xwing-name-object = { $object }
xwing-name-quadrant = { $quadrant ->
        [right] la droite
        [rear] l’arrière
        [left] la gauche
       *[front] l’avant
    }
xwing-name-way = { $way ->
        [left] à gauche
        [right] à droite
       *[ahead] tout droit
    }
xwing-name-numbered = { $name } { $number }
xwing-name-mirrored = { $name } ({ $number })
xwing-name-primary = Arme principale
xwing-name-own-ability = la capacité de son pilote
xwing-name-facedown = une carte face cachée
xwing-name-edge = { $edge ->
       *[top] du haut
        [right] de droite
        [bottom] du bas
        [left] de gauche
    }
xwing-name-bands = { $nearest }–{ $farthest }
xwing-name-round = { $round ->
        [0] Mise en place
       *[other] Tour { $round }
    }
xwing-name-setup = Mise en place
xwing-name-planning = Préparation
xwing-name-activation = Activation
xwing-name-combat = Combat
xwing-name-end = Dénouement
xwing-name-manoeuvre = { $bearing ->
        [turn-left] virage serré à gauche { $speed }
        [bank-left] virage sur l’aile à gauche { $speed }
       *[straight] ligne droite { $speed }
        [bank-right] virage sur l’aile à droite { $speed }
        [turn-right] virage serré à droite { $speed }
        [koiogran] virage Koiogran { $speed }
        [stop] arrêt complet
        [segnor-left] boucle de Segnor à gauche { $speed }
        [segnor-right] boucle de Segnor à droite { $speed }
        [tallon-left] tonneau de Tallon à gauche { $speed }
        [tallon-right] tonneau de Tallon à droite { $speed }
        [reverse-left] marche arrière à gauche { $speed }
        [reverse] marche arrière { $speed }
        [reverse-right] marche arrière à droite { $speed }
        [tight-segnor-left] boucle serrée à gauche { $speed }
        [wide-tallon-left] Tallon large à gauche { $speed }
        [tight-segnor-right] boucle serrée à droite { $speed }
        [wide-tallon-right] Tallon large à droite { $speed }
    }
xwing-help-green = Réduit le stress
xwing-help-white = Normale
xwing-help-red = Ajoute du stress

## Upgrade slots

xwing-slot-astromech = Astromécano
xwing-slot-bomb = Bombe
xwing-slot-cannon = Canon
xwing-slot-crew = Équipage
xwing-slot-elite = Talent d’élite
xwing-slot-illicit = Illégal
xwing-slot-salvaged-astromech = Astromech récupéré
xwing-slot-tech = Technologie
xwing-slot-missile = Missile
xwing-slot-modification = Modification
xwing-slot-system = Système
xwing-slot-title = Titre
xwing-slot-torpedo = Torpille
xwing-slot-turret = Tourelle

## Tokens

xwing-token-focus = Concentration
xwing-token-focus-help = Dépensez-le pour changer chaque concentration en touche, ou en évasion. Il dure jusqu’à la fin du tour.
xwing-token-evade = Évasion
xwing-token-evade-help = Dépensez-le pour ajouter une évasion à un jet de défense. Il dure jusqu’à la fin du tour.
xwing-token-stress = Stress
xwing-token-stress-help = Ni action ni manœuvre rouge. Une manœuvre verte retire un marqueur.
xwing-token-cloak = Occultation
xwing-token-cloak-help = Deux d’agilité en plus, et aucune attaque. Le vaisseau peut se désocculter au début de l’activation.
xwing-token-ion = Ion
xwing-token-ion-help = Un marqueur ionise un petit vaisseau, deux un grand : privé de cadran, il dérive en ligne droite 1.

## Actions

xwing-act-focus = Concentration
xwing-act-focus-help = Prenez un marqueur qui change les concentrations en touches ou en évasions.
xwing-act-evade = Évasion
xwing-act-evade-help = Prenez un marqueur qui ajoute une évasion à un jet de défense.
xwing-act-lock = Acquisition
xwing-act-lock-help = Verrouillez un ennemi à portée 1–3, pour relancer des dés quand vous l’attaquerez.
xwing-act-barrel-roll = Tonneau
xwing-act-barrel-roll-help = Glissez de côté, et un peu en avant ou en arrière, sans tourner.
xwing-act-boost = Accélération
xwing-act-boost-help = Faites en plus une ligne droite 1 ou un virage sur l’aile 1.
xwing-act-cloak = Occultation
xwing-act-cloak-help = Prenez un marqueur qui ajoute deux d’agilité, et interdit d’attaquer.
xwing-act-rotate-arc = Pivoter l’arc
xwing-act-rotate-arc-help = Tournez l’arc mobile vers un autre secteur.
xwing-act-decloak = { $way ->
        [boost] Surgir tout droit
       *[barrel-roll] Surgir de côté
    }
xwing-act-decloak-help = Dépensez le marqueur d’occultation, et déplacez-vous d’une ligne droite 2.
xwing-act-repair = Réparer { $card }
xwing-act-on-card = Action de cette carte

## Dice

xwing-name-face = { $face ->
        [hit] Touche
        [crit] Critique
        [evade] Évasion
        [focus] Concentr.
       *[blank] Vierge
    }
xwing-face-word = { $face ->
        [hit] touche
        [crit] critique
        [evade] évasion
        [focus] concentration
       *[blank] face vierge
    }
xwing-face-one = { $face ->
        [crit] un
        [evade] une
       *[other] une
    } { xwing-face-word }
xwing-face-every = chaque { xwing-face-word }
xwing-face-or = { $first } ou { $last }
xwing-face-counted = { $count ->
        [one] { xwing-face-one }
       *[other] jusqu’à { $count } résultats « { xwing-face-word } », chacun
    }
xwing-change-turn = Changez { $from } en { $to }.
xwing-change-turn-rest = Changez { $from } en { $to }, et chaque autre en { $rest }.
xwing-change-reroll = Relancez { $count ->
        [0] les dés de votre choix
        [one] un dé
       *[other] jusqu’à { $count } dés
    }{ $limited ->
        [0] {""}
       *[other] {" "}montrant { $faces }
    }.
xwing-change-cancel = Annulez { $face }.
xwing-change-fix = Changez définitivement un dé en { $face }.
xwing-change-reroll-all = Relancez tous les dés.
xwing-change-add = Ajoutez { $face }.
xwing-result-hits = { $count ->
        [one] { $count } touche
       *[other] { $count } touches
    }
xwing-result-crits = { $count ->
        [one] { $count } critique
       *[other] { $count } critiques
    }
xwing-result-fixed = L’attaque touche, et inflige { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }.
xwing-result = { $count ->
        [0] Rien ne passe.
        [one] { $results } passe.
       *[other] { $results } passent.
    }
xwing-result-contest = { xwing-name-face } × { $count }{ $bonus ->
        [0] {""}
       *[other] , dont { $bonus } de bonus,
    } contre { $evades ->
        [one] { $evades } évasion
       *[other] { $evades } évasions
    }.

## What to decide

xwing-ask-initiative = Attribuez l’initiative. À pilotage égal, ce camp bouge et tire en premier.
xwing-ask-asteroid = Placez un obstacle. { $left ->
        [one] C’est le dernier.
       *[other] Il en reste { $left }.
    }
xwing-ask-edge = Choisissez votre bord. La table pivote pour l’amener de votre côté.
xwing-ask-deploy = Placez { $count ->
        [one] cette pièce
       *[other] ces { $count } pièces
    }.
xwing-ask-reinforcement = Placez votre renfort, ou renoncez-y.
xwing-ask-pass-role = Laissez le marqueur { $marker } à { $ship }, ou transmettez-le.
xwing-ask-new-role = Choisissez le vaisseau qui prend le marqueur { $marker }.
xwing-ask-order-decloak = Ces vaisseaux ont le même pilotage. Choisissez le prochain à pouvoir se désocculter.
xwing-ask-order-card = Choisissez le prochain vaisseau pour { $card }.
xwing-ask-order-cards = Choisissez la carte à résoudre en premier.
xwing-ask-decloak = { $ship } peut se désocculter, de côté ou tout droit.
xwing-ask-attack-or-act = { $ship } peut servir la mission au lieu d’attaquer.
xwing-ask-hinder-dice = { $ship } peut modifier les dés du défenseur.
xwing-ask-card-for = { $ship } peut utiliser { $card } pour { $subject }.
xwing-ask-lock = Choisissez l’ennemi que { $ship } verrouille.
xwing-ask-result = { $card } : annoncez la face que montrera un dé du prochain jet.
xwing-ask-die = { $card } : choisissez le dé qui devient { xwing-face-one }.
xwing-ask-guess = { $card } : devinez combien d’évasions les dés montreront.
xwing-ask-new-dial = { $card } interdit la manœuvre de { $ship }. Choisissez celle qui la remplace.
xwing-ask-fly = Choisissez la manœuvre de { $ship }.
xwing-ask-launch = Choisissez la manœuvre de décollage de { $ship }.
xwing-ask-slide = Choisissez où { $ship } s’arrête le long du gabarit.
xwing-ask-arc = Choisissez l’orientation de l’arc mobile de { $ship }.
xwing-ask-deal = { $card } : choisissez la carte que reçoit { $ship }.
xwing-ask-repair = Choisissez la carte que { $ship } répare avec { $card }.
xwing-ask-plan = Choisissez une manœuvre pour chaque vaisseau.
xwing-ask-order = Ces vaisseaux ont le même pilotage. Choisissez le prochain à jouer.
xwing-ask-action = Choisissez une action pour { $ship }.
xwing-ask-free-action = { $card } : { $ship } a droit à une action gratuite.
xwing-ask-attack = Choisissez une cible pour { $ship }.
xwing-ask-extra-attack = { $card } : { $ship } a droit à une attaque supplémentaire.
xwing-ask-own-extra-attack = { $ship } peut faire une attaque supplémentaire, grâce à la capacité de son pilote.
xwing-ask-card-attack-roll = { $card } peut servir maintenant, avant que { $subject } lance ses dés d’attaque.
xwing-ask-card-defence-roll = { $card } peut servir maintenant, avant que { $subject } lance ses dés de défense.
xwing-ask-attack-dice = { $ship } peut modifier ses dés d’attaque.
xwing-ask-nth-roll = { $weapon }, jet { $nth } sur 2. { $question }
xwing-ask-disrupt-dice = { $ship } peut modifier les dés de l’attaquant.
xwing-ask-defence-dice = { $ship } peut modifier ses dés de défense.
xwing-ask-use-card = { $ship } peut utiliser { $card }.
xwing-ask-card-target = Choisissez quel vaisseau { $ship } aide avec { $card }.
xwing-ask-card-enemy = Choisissez quel vaisseau { $ship } vise avec { $card }.
xwing-ask-choose = Choisissez comment { $ship } utilise { $card }.
xwing-ask-discard = { $card } : choisissez la carte que perd { $ship }.

## Questions that a card has of its own, under its id. Those with “enemy” choose among ships that include one.

xwing-ask-use-biggsdarklighter = { $ship } peut attirer les tirs destinés à ses alliés à ce tour. Une fois par partie.
xwing-ask-use-garvendreis = { $ship } peut passer à un allié le marqueur de concentration dépensé.
xwing-ask-use-dutchvander = { $ship } peut offrir aussi une acquisition à un allié.
xwing-ask-use-janors = { $ship } peut prendre un marqueur de stress pour donner un dé d’attaque de plus à { $attacker }.
xwing-ask-use-bobafett = { $ship } peut virer sur l’autre aile.
xwing-ask-use-captainyorr = { $ship } peut prendre un marqueur de stress à la place d’un allié.
xwing-ask-use-coloneljendon = { $ship } peut céder une acquisition à un allié.
xwing-ask-use-seismiccharges = { $ship } peut larguer « { $card } » avant de bouger.
xwing-ask-use-protonbombs = { xwing-ask-use-seismiccharges }
xwing-ask-mine = La mine est tombée sous plusieurs vaisseaux. Choisissez celui qui la déclenche.
xwing-ask-use-intelligenceagent = Choisissez l’ennemi dont { $ship } regarde le cadran.
xwing-ask-use-darthvader = { $ship } peut subir 2 dégâts pour faire 1 dégât critique à { $target }.
xwing-ask-use-navigator = { $ship } peut changer la vitesse de sa manœuvre.
xwing-ask-use-ghost = { $ship } peut faire décoller sa navette.
xwing-ask-second-lock = Choisissez le second ennemi que verrouille { $ship }.
xwing-ask-use-chewbacca = { $ship } va recevoir { $damage }, et peut sacrifier { $card } pour défausser ce dégât.
xwing-ask-use-adrenalinerush = { $ship } peut sacrifier { $card } pour rendre blanche sa manœuvre rouge.
xwing-ask-payment = { $ship } peut payer le tir d’un marqueur de concentration, et garder son acquisition.
xwing-ask-use-drawtheirfire = { $ship } peut encaisser un critique destiné à { $target }.
xwing-ask-shed-lock = Choisissez l’ennemi qui perd son acquisition sur { $ship }.

## Answers

xwing-option-initiative = Au camp { xwing-name-side }
xwing-option-asteroid = Placer l’obstacle
xwing-option-deploy = Valider
xwing-option-dial = Régler : { $manoeuvre }
xwing-option-lock-dials = Valider les cadrans
xwing-option-keep-role = Garder { $ship }
xwing-option-no-role = Renoncer au marqueur
xwing-option-role = { $marker } : { $ship }
xwing-option-no-reinforcement = Renoncer
xwing-option-object = { $card } : { $object }
xwing-option-decloak = Surgir { xwing-name-way }
xwing-option-stay-cloaked = Rester occulté
xwing-option-stay = Rester sur place
xwing-option-concede = Abandonner
xwing-option-arc = Arc vers { xwing-name-quadrant }
xwing-option-first = D’abord { $card } ({ $ship })
xwing-option-face = Annoncer { xwing-face-one }
xwing-option-die = Changer { xwing-face-one }
xwing-option-guess = { $count ->
        [one] Parier sur { $count } évasion
       *[other] Parier sur { $count } évasions
    }
xwing-option-slide = { $way ->
        [back] Finir à { $length } mm en arrière
        [ahead] Finir à { $length } mm en avant
       *[middle] Finir au milieu
    }
xwing-option-next = Jouer { $ship }
xwing-option-pick = Choisir { $ship }
xwing-option-lock = Verrouiller { $ship }
xwing-option-barrel-roll = Tonneau à { $flank ->
        [left] gauche
       *[right] droite
    }
xwing-option-boost = Accélérer { $bearing ->
        [bank-left] à gauche
        [bank-right] à droite
       *[straight] tout droit
        [turn-left] serré à gauche
        [turn-right] serré à droite
    }
xwing-option-no-action = Aucune action
xwing-option-attack = Attaquer { $ship }
xwing-option-attack-with = { $weapon } sur { $ship }
xwing-option-hold-fire = Ne pas tirer
xwing-option-spend-focus = Concentration
xwing-option-spend-evade = Évasion
xwing-option-spend-lock = Acquisition
xwing-option-keep-dice = Garder les dés
xwing-option-use = Utiliser { $card }
xwing-option-use-on = Utiliser { $card } sur { $ship }
xwing-option-discard = Défausser { $card }
xwing-option-fly = Exécuter : { $manoeuvre }
xwing-option-keep-dial = Garder la manœuvre
xwing-option-edge = Bord { xwing-name-edge }
xwing-option-decline = Ne pas utiliser

## The result

xwing-victory = { $side ->
        [rebel] Victoire des Rebelles
        [imperial] Victoire de l’Empire
       *[other] Victoire du camp { xwing-name-side }
    }
xwing-victory-objective = Ce camp a atteint son objectif au tour { $round }.
xwing-victory-wipe-out = Le camp { xwing-name-side } a perdu son dernier vaisseau au tour { $round }.
xwing-victory-points = Ce camp avait détruit { $won } points contre { $lost } à la fin du tour { $round }.
xwing-victory-conceded = Le camp { $side } abandonne.
xwing-draw = Match nul
xwing-draw-points = Chaque camp avait détruit { $points ->
        [one] { $points } point
       *[other] { $points } points
    } à la fin du tour { $round }.
xwing-draw-both = Les deux camps ont atteint leur objectif en même temps, au tour { $round }.
xwing-draw-time = Aucun camp n’avait atteint son objectif à la fin du tour { $round }.
xwing-draw-no-room = Il ne restait pas de place pour la mise en place d’un camp.
xwing-draw-endless = Les capacités de la partie se déclenchaient sans fin.

## The command line

xwing-cli-steal = { $tracking ->
        [0] Sans marqueur
        [one] Avec 1 marqueur
       *[other] Avec { $tracking } marqueurs
    } de pistage, un vol réussit dans { $chance } des cas.
xwing-cli-damage = Dégâts : { $damage }  { $chance }
xwing-cli-expected = Dégâts moyens : { $damage } ; l’attaque touche dans { $chance } des cas.
