### X-Wing: names, choices and results. The log, refusals and cards have files of their own.

## Names

xwing-name-unknown = ?
xwing-name-side = { $side ->
        [rebel] Rebelle
       *[imperial] Impérial
    }
xwing-name-numbered = { $name } { $number }
xwing-name-container = Cargo { $letter }
xwing-name-container-inline = le cargo { $letter }
xwing-name-asteroid-inline = un astéroïde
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
xwing-slot-missile = Missile
xwing-slot-modification = Modification
xwing-slot-system = Système
xwing-slot-title = Titre
xwing-slot-torpedo = Torpille
xwing-slot-turret = Tourelle

## Tokens

xwing-marker-focus = Concentration
xwing-marker-focus-help = Dépensez-le pour changer chaque concentration en touche, ou en évasion. Il dure jusqu’à la fin du tour.
xwing-marker-evade = Évasion
xwing-marker-evade-help = Dépensez-le pour ajouter une évasion à un jet de défense. Il dure jusqu’à la fin du tour.
xwing-marker-stress = Stress
xwing-marker-stress-help = Ni action, sauf le vol, ni manœuvre rouge. Une manœuvre verte retire un marqueur.
xwing-marker-ion = Ion
xwing-marker-ion-help = Un marqueur ionise un petit vaisseau, deux un grand : privé de cadran, il dérive en ligne droite 1.
xwing-marker-tracking = Pistage
xwing-marker-tracking-help = Un critique de plus à chaque jet de vol. Il est perdu si le marqueur de contrebandier change de vaisseau.
xwing-marker-lock = Acquisition de cible
xwing-marker-lock-help = Dépensez-la pour relancer des dés d’attaque au choix contre le vaisseau verrouillé. Elle dure jusqu’à sa dépense.
xwing-marker-escort = Escorte
xwing-marker-escort-help = Les cargos proches de ce vaisseau vont plus vite en phase de dénouement.
xwing-marker-smuggler = Contrebandier
xwing-marker-smuggler-help = Ce vaisseau peut consacrer son action à voler un cargo proche, même sous stress.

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
xwing-act-steal = Vol
xwing-act-steal-help = Emparez-vous d’un cargo proche en obtenant plus de critiques que d’évasions. Un échec facilite l’essai suivant.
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
    }{ $face ->
        [any] {""}
       *[other] {" "}montrant { xwing-face-one }
    }.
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
xwing-result = { $count ->
        [0] Rien ne passe.
        [one] { $results } passe.
       *[other] { $results } passent.
    }
xwing-result-steal = { $crits ->
        [0] Aucun critique
        [one] 1 critique
       *[other] { $crits } critiques
    }{ $tracking ->
        [0] {""}
       *[other] , dont { $tracking } de pistage,
    } contre { $evades ->
        [0] aucune évasion
        [one] 1 évasion
       *[other] { $evades } évasions
    }.

## What to decide

xwing-ask-initiative = Attribuez l’initiative. À pilotage égal, ce camp bouge et tire en premier.
xwing-ask-asteroid = Placez un astéroïde. { $left ->
        [one] C’est le dernier.
       *[other] Il en reste { $left }.
    }
xwing-ask-deploy-imperial = Placez vos vaisseaux et les marqueurs de cargo{ $escorts ->
        [0] {""}
        [one] , puis désignez une escorte
       *[other] , puis désignez { $escorts } escortes
    }.
xwing-ask-deploy-rebel = Placez vos vaisseaux, puis désignez le contrebandier.
xwing-ask-edge = Choisissez votre bord. La table pivote pour l’amener de votre côté.
xwing-ask-deploy = Placez { $count ->
        [one] votre prochain vaisseau
       *[other] vos { $count } prochains vaisseaux
    }. Le pilotage le plus bas commence.
xwing-ask-plan = Choisissez une manœuvre pour chaque vaisseau.
xwing-ask-move-smuggler = Gardez { $ship } comme contrebandier, ou transmettez le marqueur.
xwing-ask-new-smuggler = Choisissez un nouveau contrebandier.
xwing-ask-order = Ces vaisseaux ont le même pilotage. Choisissez le prochain à jouer.
xwing-ask-action = Choisissez une action pour { $ship }.
xwing-ask-free-action = { $card } : { $ship } a droit à une action gratuite.
xwing-ask-attack = Choisissez une cible pour { $ship }.
xwing-ask-extra-attack = { $card } : { $ship } a droit à une autre attaque.
xwing-ask-attack-dice = { $ship } peut modifier ses dés d’attaque.
xwing-ask-disrupt-dice = { $ship } peut modifier les dés de l’attaquant.
xwing-ask-defence-dice = { $ship } peut modifier ses dés de défense.
xwing-ask-use-card = { $ship } peut utiliser { $card }.
xwing-ask-card-target = Choisissez quel vaisseau { $ship } aide avec { $card }.
xwing-ask-card-enemy = Choisissez quel vaisseau { $ship } vise avec { $card }.
xwing-ask-choose = Choisissez comment { $ship } utilise { $card }.
xwing-ask-discard = { $card } : choisissez l’arme que perd { $ship }.
xwing-ask-escort = Une escorte est perdue. Choisissez un vaisseau pour la remplacer.

## Questions that a card has of its own, under its id. Those with “enemy” choose among ships that include one.

xwing-ask-use-biggsdarklighter = { $ship } peut attirer les tirs destinés à ses alliés à ce tour. Une fois par partie.
xwing-ask-use-garvendreis = { $ship } peut passer à un allié le marqueur de concentration dépensé.
xwing-ask-use-dutchvander = { $ship } peut offrir aussi une acquisition à un allié.
xwing-ask-enemy-dutchvander = Choisissez l’ennemi que verrouille l’allié aidé par { $ship }.
xwing-ask-use-janors = { $ship } peut prendre un marqueur de stress pour donner un dé d’attaque de plus à { $attacker }.
xwing-ask-use-maarekstele = Choisissez quelle carte { $ship } inflige à { $target }.
xwing-ask-use-bobafett = { $ship } peut virer sur l’autre aile.
xwing-ask-use-captainyorr = { $ship } peut prendre un marqueur de stress à la place d’un allié.
xwing-ask-use-coloneljendon = { $ship } peut céder une acquisition à un allié.
xwing-ask-enemy-coloneljendon = Choisissez l’acquisition que cède { $ship }.
xwing-ask-use-r5astromech = Choisissez quelle carte { $ship } répare avec { $card }.
xwing-ask-use-seismiccharges = { $ship } peut larguer « { $card } » avant de bouger.
xwing-ask-use-protonbombs = { xwing-ask-use-seismiccharges }
xwing-ask-use-proximitymines = La mine est tombée sous plusieurs vaisseaux. Choisissez celui qui la déclenche.
xwing-ask-enemy-proximitymines = { xwing-ask-use-proximitymines }
xwing-ask-enemy-intelligenceagent = Choisissez l’ennemi dont { $ship } regarde le cadran.
xwing-ask-use-darthvader = { $ship } peut subir 2 dégâts pour faire 1 dégât critique à { $target }.
xwing-ask-use-navigator = { $ship } peut changer la vitesse de sa manœuvre.
xwing-ask-enemy-weaponsengineer = Choisissez le second ennemi que verrouille { $ship }.
xwing-ask-use-chewbacca = { $ship } va recevoir { $damage }, et peut sacrifier { $card } pour défausser ce dégât.
xwing-ask-use-adrenalinerush = { $ship } peut sacrifier { $card } pour rendre blanche sa manœuvre rouge.
xwing-ask-use-deadeye = { $ship } peut payer le tir d’un marqueur de concentration, et garder son acquisition.
xwing-ask-use-drawtheirfire = { $ship } peut encaisser un critique destiné à { $target }.
xwing-ask-enemy-experthandling = Choisissez l’ennemi qui perd son acquisition sur { $ship }.
xwing-ask-use-daredevil = Choisissez de quel côté vire { $ship }.

## Answers

xwing-option-initiative = Au camp { xwing-name-side }
xwing-option-asteroid = Placer l’astéroïde
xwing-option-deploy = Valider
xwing-option-dial = Régler : { $manoeuvre }
xwing-option-lock-dials = Valider les cadrans
xwing-option-keep-smuggler = Garder { $ship }
xwing-option-smuggler = Contrebandier : { $ship }
xwing-option-escort = Escorte : { $ship }
xwing-option-no-escort = Renoncer au marqueur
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
    }
xwing-option-steal = Voler le cargo { $letter }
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
       *[imperial] Victoire de l’Empire
    }
xwing-victory-stolen = Au tour { $round }, ils avaient volé { $count ->
        [one] un cargo
       *[other] { $count } cargos
    }.
xwing-victory-escaped = Au tour { $round }, { $count ->
        [one] un cargo avait
       *[other] { $count } cargos avaient
    } franchi le bord rebelle.
xwing-victory-wipe-out = Le camp { xwing-name-side } a perdu son dernier vaisseau au tour { $round }.
xwing-victory-points = Ce camp avait détruit { $won } points contre { $lost } à la fin du tour { $round }.
xwing-draw = Match nul
xwing-draw-wipe-out = Les deux camps ont perdu leur dernier vaisseau au tour { $round }.
xwing-draw-points = Chaque camp avait détruit { $points ->
        [one] { $points } point
       *[other] { $points } points
    } à la fin du tour { $round }.

## The command line

xwing-cli-steal = { $tracking ->
        [0] Sans marqueur
        [one] Avec 1 marqueur
       *[other] Avec { $tracking } marqueurs
    } de pistage, un vol réussit dans { $chance } des cas.
xwing-cli-damage = Dégâts : { $damage }  { $chance }
xwing-cli-expected = Dégâts moyens : { $damage } ; l’attaque touche dans { $chance } des cas.

## Faults in a scenario

xwing-unknown-squad = Ce camp n’a pas d’escadron prêt à jouer « { $word } ».
xwing-unknown-pilot = Le pilote « { $word } » n’existe pas.
xwing-unknown-upgrade = L’amélioration « { $word } » n’existe pas.
xwing-unknown-damage-card = La carte de dégât « { $word } » n’existe pas.
xwing-squad-size = Un escadron compte de 1 à { $limit } vaisseaux.
xwing-squad-points = L’escadron coûte { $points } points, pour une limite de { $limit } (X-60).
xwing-squad-side = La carte « { $card } » appartient à l’autre camp (X-60).
xwing-squad-unique = La carte « { $card } » est unique, et ce nom figure déjà dans l’escadron (X-61).
xwing-squad-slot = { $pilot } n’a pas d’emplacement libre pour { $card } (X-62).
xwing-squad-limit = { $pilot } ne peut pas prendre { $card }, à cause de son camp ou de son vaisseau (X-62).
xwing-bad-card = Les valeurs ou le cadran de la carte { $card } sont hors limites.
xwing-bad-deck = Le paquet de dégâts doit compter de 1 à { $limit } cartes.
xwing-bad-asteroid = Le contour d’un astéroïde doit être un petit polygone qui ne se recoupe pas.
xwing-too-many-asteroids = Il y a de la place pour { $limit } astéroïdes au plus.
xwing-mission-in-dogfight = Un combat spatial n’a pas de mission. Retirez « mission » ou « dogfight ».
xwing-no-winner = Les cargos pourraient s’épuiser avant qu’un camp ait gagné. Baissez stolen_to_win ou escaped_to_win.
xwing-no-room = Le camp { xwing-name-side } manque d’espace pour sa mise en place.
xwing-start-off-table = Cette pièce débute hors de la zone de jeu.
xwing-start-overlap = Cette pièce débute sur un autre vaisseau.
xwing-start-destroyed = Ce vaisseau débute avec assez de dégâts pour être détruit.
xwing-start-token = Ce vaisseau ne peut pas débuter avec ce marqueur d’escorte, de contrebandier, de pistage ou d’acquisition.
xwing-start-no-copy = Le paquet de dégâts n’a plus d’exemplaire de la carte { $card }.

## Faults in an XWS squad

xwing-xws-second-edition = Cet escadron est prévu pour la seconde édition de X-Wing, et Rangeband joue la première (X-68).
xwing-xws-container = Ce fichier regroupe plusieurs escadrons. Enregistrez celui que vous voulez dans un fichier à part (X-63).
xwing-xws-faction = La faction « { $word } » n’existe pas.
xwing-xws-scum = Les Racailles et Scélérats sont arrivés après la vague 3 : Rangeband ne peut pas aligner cet escadron.
xwing-xws-scum-pilot = Rangeband n’a pas de pilote Racaille « { $word } ».
xwing-xws-pilot = Rangeband a les cartes jusqu’à la vague 3, et pas de pilote « { $word } ».
xwing-xws-ship = Rangeband n’a pas de pilote « { $pilot } » pour le vaisseau « { $word } ».
xwing-xws-upgrade = Rangeband a les cartes jusqu’à la vague 3, et pas d’amélioration « { $word } ».
xwing-xws-slot = L’emplacement « { $word } » n’existe pas.
xwing-xws-wrong-slot = Rangeband n’a pas de « { $word } » pour l’emplacement « { $slot } ». Sa carte de ce nom va sous « { $right } ».
