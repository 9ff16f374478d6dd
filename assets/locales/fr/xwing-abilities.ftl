### X-Wing: the phrases from which a card's text is put together, but for its effects, which are in xwing-effects.ftl.
### The card's ship is "you". $form is the form of the verb: [you], [it], [they] or [infinitive]. $holds is [no] in a denial.
## Sentences

xwing-say-sentence = { $clause }.
xwing-say-clause = { $subject } { $predicate }
xwing-say-semicolon = { $first } ; { $next }
xwing-say-colon = { $heading } : { $clause }
xwing-say-quoted = « { $name } »
xwing-say-brackets = ({ $words })
xwing-say-or = { $first } ou { $last }
xwing-say-if = si { $clause }
xwing-say-further-if = si { $clause }
xwing-say-that = qui { $predicate }
xwing-say-nothing = rien
xwing-say-nothing-happens = il ne se passe rien
xwing-say-may = { $form ->
        [you] pouvez
       *[other] peut
    } { $what }
xwing-say-cannot = ne { $form ->
        [you] pouvez
       *[other] peut
    } pas { $what }
xwing-say-is = { $holds ->
        [no] { $form ->
            [you] n’êtes
            [it] n’est
           *[other] ne sont
        } pas
       *[yes] { $form ->
            [you] êtes
            [it] est
           *[other] sont
        }
    } { $what }
xwing-say-has = { $holds ->
        [no] n’
       *[yes] {""}
    }{ $form ->
        [you] avez
        [it] a
       *[other] ont
    } { $what }
xwing-say-once-a-round = une fois par tour
xwing-say-once-a-game = une fois par partie
xwing-say-action = { $stressed ->
        [yes] action, même sous stress
       *[no] action
    }
xwing-say-instead-of-attacking = au lieu d’attaquer
xwing-say-borrows = { $ships } vous prête la capacité de son pilote
xwing-say-weapon = { $once ->
        [yes] Un seul tir de
       *[no] {""}
    } { $count } { xwing-say-dice } { $range } { $turret ->
        [yes] dans toutes les directions
       *[no] {""}
    }{ $twice ->
        [yes] , à lancer deux fois contre la même cible
       *[no] {""}
    }. { $needs ->
        [hold-lock] Exige une acquisition, sans la dépenser.
        [spend-lock] Dépense une acquisition.
        [spend-focus] Dépense un marqueur de concentration.
        [hold-focus] Exige un marqueur de concentration, sans le dépenser.
       *[nothing] {""}
    }

## One ship, alone and after each preposition

xwing-say-you = vous
xwing-say-those-ships = ces vaisseaux
xwing-say-ship = { $ship ->
        [you] votre vaisseau
        [chosen] le vaisseau choisi
        [same] ce même vaisseau
        [attacker] l’attaquant
        [defender] le défenseur
        [carrier] votre porteur
        [locked] cet ennemi
        [second] l’autre vaisseau
        [caught] chaque vaisseau à portée 1 de la bombe
       *[that] ce vaisseau
        [giver] le vaisseau qui a attribué cet état
    }
xwing-say-ship-of = { $ship ->
        [chosen] du vaisseau choisi
        [defender] du défenseur
        [giver] du vaisseau qui a attribué cet état
       *[other] de { xwing-say-ship }
    }
xwing-say-ship-to = { $ship ->
        [chosen] au vaisseau choisi
        [defender] au défenseur
        [giver] au vaisseau qui a attribué cet état
       *[other] à { xwing-say-ship }
    }
xwing-say-range-from = { $range } { $ship ->
       *[other] { xwing-say-ship-of }
    }

## Kinds of ship

xwing-say-friends = { $number ->
        [each] chaque autre allié
        [no] aucun autre allié
        [counted] le nombre d’autres alliés
       *[any] un autre allié
    }
xwing-say-own-ships = { $number ->
        [each] chaque vaisseau de votre camp
        [no] aucun vaisseau de votre camp
        [counted] le nombre de vaisseaux de votre camp
       *[any] un vaisseau de votre camp
    }
xwing-say-enemies = { $number ->
        [each] chaque ennemi
        [no] aucun ennemi
        [counted] le nombre d’ennemis
       *[any] un ennemi
    }
xwing-say-other-ships = { $number ->
        [each] chaque autre vaisseau
        [no] aucun autre vaisseau
        [counted] le nombre d’autres vaisseaux
       *[any] un autre vaisseau
    }
xwing-say-all-ships = { $number ->
        [each] chaque vaisseau
        [no] aucun vaisseau
        [counted] le nombre de vaisseaux
       *[any] un vaisseau
    }
xwing-say-counted-ship = le nombre de vaisseaux (on ne compte que { xwing-say-ship })
xwing-say-token-ship = le pion « { $name } »

## Things

xwing-say-at-range = à portée { $span ->
        [single] { $nearest }
        [open] { $nearest } ou plus
       *[both] { $nearest }–{ $farthest }
    }
xwing-say-tokens = { xwing-say-plain-tokens } { $token ->
        [evade] d’évasion
        [stress] de stress
        [ion] d’ionisation
        [cloak] d’occultation
       *[focus] de concentration
        [tractor] de rayon tracteur
        [jam] de brouillage
        [weapons-disabled] d’armes désactivées
        [reinforce-fore] de renforcement avant
        [reinforce-aft] de renforcement arrière
    }
xwing-say-a-token = { $token ->
        [evade] un
        [ion] un
       *[other] un
    } { xwing-say-tokens }
xwing-say-any-token = un marqueur
xwing-say-plain-tokens = { $count ->
        [one] marqueur
       *[other] marqueurs
    }
xwing-say-markers = { $count } { xwing-say-plain-tokens } « { $name } »
xwing-say-dice = { $count ->
        [one] dé
       *[other] dés
    }
xwing-say-attack-dice = { xwing-say-dice } d’attaque
xwing-say-defence-dice = { xwing-say-dice } de défense
xwing-say-actions = { $count ->
        [one] action
       *[other] actions
    }
xwing-say-locks = { $count ->
        [one] acquisition
       *[other] acquisitions
    }
xwing-say-cards = { $count ->
        [one] carte
       *[other] cartes
    }
xwing-say-bands = { $count ->
        [one] cran
       *[other] crans
    } de portée
xwing-say-damage-points = { $count ->
        [one] dégât
       *[other] dégâts
    }
xwing-say-bar-action = { $action ->
        [evade] d’évasion
        [lock] d’acquisition
        [barrel-roll] de tonneau
        [boost] d’accélération
        [cloak] d’occultation
        [rotate-arc] de rotation d’arc
       *[focus] de concentration
        [jam] de brouillage
        [reinforce] de renforcement
        [coordinate] de coordination
        [reload] de rechargement
        [slam] de SLAM
    }
xwing-say-any-action = une action
xwing-say-the-action = l’action { $action }
xwing-say-a-manoeuvre = une manœuvre { $colour ->
        [green] verte
        [white] blanche
        [red] rouge
       *[any] {""}
    }
xwing-say-manoeuvre = { $bearing ->
        [turn-left] un virage serré à gauche { $speed }
        [bank-left] un virage sur l’aile à gauche { $speed }
        [bank-right] un virage sur l’aile à droite { $speed }
        [turn-right] un virage serré à droite { $speed }
        [koiogran] un virage Koiogran { $speed }
        [stop] un arrêt complet
        [segnor-left] une boucle de Segnor à gauche { $speed }
        [segnor-right] une boucle de Segnor à droite { $speed }
        [tallon-left] un tonneau de Tallon à gauche { $speed }
        [tallon-right] un tonneau de Tallon à droite { $speed }
        [reverse-left] une marche arrière à gauche { $speed }
        [reverse] une marche arrière droite { $speed }
        [reverse-right] une marche arrière à droite { $speed }
       *[straight] une ligne droite { $speed }
        [tight-segnor-left] une boucle de Segnor serrée à gauche { $speed }
        [wide-tallon-left] un tonneau de Tallon large à gauche { $speed }
        [tight-segnor-right] une boucle de Segnor serrée à droite { $speed }
        [wide-tallon-right] un tonneau de Tallon large à droite { $speed }
    }
xwing-say-bearings = les { $bearing ->
        [turn-left] virages serrés à gauche
        [bank-left] virages sur l’aile à gauche
        [bank-right] virages sur l’aile à droite
        [turn-right] virages serrés à droite
        [koiogran] virages Koiogran
        [stop] arrêts complets
        [segnor-left] boucles de Segnor à gauche
        [segnor-right] boucles de Segnor à droite
        [tallon-left] tonneaux de Tallon à gauche
        [tallon-right] tonneaux de Tallon à droite
        [reverse-left] marches arrière à gauche
        [reverse] marches arrière droites
        [reverse-right] marches arrière à droite
       *[straight] lignes droites
        [tight-segnor-left] boucles de Segnor serrées à gauche
        [wide-tallon-left] tonneaux de Tallon larges à gauche
        [tight-segnor-right] boucles de Segnor serrées à droite
        [wide-tallon-right] tonneaux de Tallon larges à droite
    }
xwing-say-speeds = les manœuvres de vitesse { $speeds }
xwing-say-arc = arc { $arc ->
        [front] avant
        [rear] arrière
        [mobile] mobile
        [special] spécial
        [sides] latéral
        [bullseye] de visée
       *[any] de tir
    }
xwing-say-with-primary = avec l’arme principale
xwing-say-with-secondary = avec une arme secondaire
xwing-say-with-this = avec cette arme
xwing-say-with-cannon = avec un canon
xwing-say-with-missile = avec un missile
xwing-say-with-torpedo = avec une torpille
xwing-say-with-turret = avec une amélioration de tourelle
xwing-say-with-slot = avec une arme de type « { $slot } »
xwing-say-by-this-card = grâce à cette carte
xwing-say-any-damage-card = une carte de dégât
xwing-say-faceup-card = une carte { $kind ->
        [ship] face visible de dégât au vaisseau
        [pilot] face visible de dégât au pilote
       *[any] de dégât face visible
    }
xwing-say-edge-top = le bord du haut
xwing-say-edge-right = le bord de droite
xwing-say-edge-bottom = le bord du bas
xwing-say-edge-left = le bord de gauche

## When an ability applies

xwing-say-setup-start = avant le déploiement
xwing-say-activation-start = au début de l’activation
xwing-say-activation-end = à la fin de l’activation
xwing-say-combat-start = au début du combat
xwing-say-combat-end = à la fin du combat
xwing-say-end-start = au début du dénouement
xwing-say-round-end = à la fin du tour
xwing-say-from-next-round = dès le tour suivant
xwing-say-before-reveal = quand { $subject } { $form ->
        [you] allez révéler votre
       *[other] va révéler son
    } cadran
xwing-say-on-reveal = quand { $subject } { $form ->
        [you] révélez votre
       *[other] révèle son
    } cadran
xwing-say-after-manoeuvre = quand { $subject } { $form ->
        [you] avez
       *[other] a
    } exécuté { $what }
xwing-say-when-rammed = quand { $subject } { $form ->
        [you] êtes
       *[other] est
    } heurté par { $what }
xwing-say-after-action = quand { $subject } { $form ->
        [you] avez
       *[other] a
    } fait { $what }
xwing-say-before-gain = quand { $subject } { $form ->
        [you] allez
       *[other] va
    } recevoir { $what }
xwing-say-after-gain = quand { $subject } { $form ->
        [you] recevez
       *[other] reçoit
    } { $what }
xwing-say-after-spend = quand { $subject } { $form ->
        [you] dépensez
       *[other] dépense
    } { $what }
xwing-say-after-lock = quand { $subject } { $form ->
        [you] verrouillez
       *[other] verrouille
    } un ennemi
xwing-say-after-lock-spent = quand { $subject } { $form ->
        [you] dépensez
       *[other] dépense
    } une acquisition sur un ennemi
xwing-say-before-roll = quand { $subject } { $form ->
        [you] allez
       *[other] va
    } lancer des { $what }
xwing-say-when-targeted = quand { $subject } { $form ->
        [you] devenez
       *[other] devient
    } la cible d’une attaque { $what }
xwing-say-when-attacking = quand { $subject } { $form ->
        [you] attaquez
       *[other] attaque
    } { $what }
xwing-say-when-defending = quand { $subject } { $form ->
        [you] vous défendez
       *[other] se défend
    }
xwing-say-when-defending-against = { xwing-say-when-defending } contre une attaque { $what }
xwing-say-when-fighting = quand { $subject } { $form ->
        [you] attaquez ou vous défendez
       *[other] attaque ou se défend
    }
xwing-say-when-crit-cancelled = { xwing-say-when-attacking } et qu’un critique est annulé
xwing-say-when-hit = quand { $subject } { $form ->
        [you] êtes
       *[other] est
    } touché par une attaque { $what }
xwing-say-after-attack = quand { $subject } { $form ->
        [you] avez
       *[other] a
    } attaqué { $what }
xwing-say-after-hit = quand { $subject } { $form ->
        [you] avez
       *[other] a
    } touché la cible { $what }
xwing-say-after-miss = quand { $subject } { $form ->
        [you] avez
       *[other] a
    } manqué la cible { $what }
xwing-say-after-defence = quand { $subject } { $form ->
        [you] avez
       *[other] a
    } essuyé une attaque { $what }
xwing-say-when-no-shot = quand { $subject } { $form ->
        [you] avez
       *[other] a
    } l’occasion d’attaquer sans pouvoir tirer
xwing-say-before-dealt = quand { $subject } { $form ->
        [you] allez
       *[other] va
    } recevoir { $what }
xwing-say-when-dealt = quand cette carte arrive face visible
xwing-say-when-mine-hit = quand un vaisseau touche ou traverse la mine
xwing-say-as-rolled = aussitôt après le jet
xwing-say-as-compared = à la comparaison des résultats

## What a ship is

xwing-say-on-table = dans la zone de jeu
xwing-say-waiting = en attente de déploiement
xwing-say-aboard = à votre bord
xwing-say-in-play = en jeu
xwing-say-destroyed = hors de combat
xwing-say-escaped = en lieu sûr
xwing-say-surviving = en jeu ou en lieu sûr
xwing-say-docked = arrimé
xwing-say-stressed = sous stress
xwing-say-ionised = sous ionisation
xwing-say-touching-any = au contact d’un vaisseau
xwing-say-touching = au contact { xwing-say-ship-of }
xwing-say-on-obstacle = sur un obstacle
xwing-say-near-object = { $range } d’un pion « { $name } »
xwing-say-in-arc = dans { $ship ->
        [you] votre { xwing-say-arc }
       *[other] l’{ xwing-say-arc } { xwing-say-ship-of }
    }
xwing-say-outside-arc = hors de { $ship ->
        [you] votre { xwing-say-arc }
       *[other] l’{ xwing-say-arc } { xwing-say-ship-of }
    }, ou dans cet arc au-delà de la portée { $range }

## What a ship has

xwing-say-ship-in-arc = { xwing-say-ship } dans l’{ xwing-say-arc }
xwing-say-no-token = aucun { $token }
xwing-say-a-marker = { $holds ->
        [no] pas de
       *[yes] le
    } marqueur « { $name } »
xwing-say-the-card = { $holds ->
        [no] pas
       *[yes] {""}
    } la carte « { $name } »
xwing-say-on-bar = { $holds ->
        [no] pas
       *[yes] {""}
    } l’action { $action } dans la barre d’actions
xwing-say-hull-left = { $holds ->
        [no] plus de
       *[yes] encore de la
    } coque
xwing-say-bounded = { $bound ->
        [least] au moins
       *[most] au plus
    } { $count } { $what }
xwing-say-unit-hull = en coque
xwing-say-skill-is = un pilotage de { $count } ou { $bound ->
        [least] plus
       *[most] moins
    }
xwing-say-skill-against = un pilotage { $lower ->
        [yes] { $holds ->
            [no] supérieur ou égal
           *[yes] inférieur
        }
       *[no] { $holds ->
            [no] inférieur ou égal
           *[yes] supérieur
        }
    } { $ship ->
        [you] au vôtre
       *[other] à celui { xwing-say-ship-of }
    }

## Other conditions

xwing-say-there-is = { $holds ->
        [no] l’on ne trouve
       *[yes] l’on trouve
    } { $ships }
xwing-say-it-is = { $holds ->
        [no] ce n’est pas
       *[yes] c’est
    } { $what }
xwing-say-attack-is = l’attaque { $holds ->
        [no] ne se fait pas
       *[yes] se fait
    } { $how }
xwing-say-card-in-play = cette carte { $holds ->
        [no] n’est pas
       *[yes] est
    } en jeu
xwing-say-switched-on = cette carte { $holds ->
        [no] n’est pas
       *[yes] est
    } enclenchée
xwing-say-dealt-earlier = cette carte est arrivée { $holds ->
        [no] à ce tour
       *[yes] à un tour précédent
    }
xwing-say-did-hit = l’attaque a { $holds ->
        [no] manqué
       *[yes] touché
    }
xwing-say-did-destroy = l’attaque { $holds ->
        [no] n’a pas
       *[yes] a
    } détruit le défenseur
xwing-say-bumped = elle { $holds ->
        [no] n’a pas causé de
       *[yes] a causé une
    } collision
xwing-say-round-is = c’est le tour { $count } ou un tour { $bound ->
        [least] ultérieur
       *[most] antérieur
    }
xwing-say-count-is = { $what } vaut { $bound ->
        [least] au moins
       *[most] au plus
    } { $count }
xwing-say-count-below = { $holds ->
        [no] { $higher } ne dépasse pas { $lower }
       *[yes] { $higher } dépasse { $lower }
    }

## What is counted

xwing-say-count-round = le numéro du tour
xwing-say-count-tokens = le nombre de { $tokens } { xwing-say-ship-of }
xwing-say-count-skill = { $ship ->
        [you] votre pilotage
       *[other] le pilotage { xwing-say-ship-of }
    }
xwing-say-count-hull = la coque restante { xwing-say-ship-of }
xwing-say-count-life = le total de coque et de boucliers (en comptant { $ships })
xwing-say-count-markers = le total de marqueurs « { $name } » (en comptant { $ships })
xwing-say-count-edge = la plus courte portée entre { $ships } et { $edges }
xwing-say-count-objects = le nombre de pions « { $name } » { $state ->
        [waiting] à placer
        [taken] pris
        [escaped] en lieu sûr
       *[on-table] dans la zone de jeu
    }
xwing-say-count-counter = le compteur « { $name } »
xwing-say-count-points = le coût des ennemis détruits
