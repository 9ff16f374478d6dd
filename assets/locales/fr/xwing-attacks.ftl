### X-Wing: the words of the cards that bear on weapons, arcs, targets and the number of dice, and what they ask.

## Phrases

xwing-say-with-another = avec une autre arme
xwing-say-from-arc = depuis l’{ xwing-say-arc }
xwing-say-against = contre { $ships }
xwing-say-when-declaring = quand { $subject } { $form ->
        [you] déclarez
       *[other] déclare
    } une attaque { $what }
xwing-say-of-your-side = de votre camp
xwing-say-a-unique-pilot = { $holds ->
        [no] pas de
       *[yes] un
    } pilote unique
xwing-say-is-turn-of = { $holds ->
        [no] ce n’est pas
       *[yes] c’est
    } au tour { xwing-say-ship-of }
xwing-say-attacked-in-phase = { $holds ->
        [no] pas attaqué
       *[yes] attaqué
    } pendant cette phase
xwing-say-obstructed = l’attaque { $holds ->
        [no] n’est pas
       *[yes] est
    } gênée
xwing-say-used-in-attack = cette carte { $holds ->
        [no] n’a pas
       *[yes] a
    } servi pendant l’attaque
xwing-say-any-shield = { $holds ->
        [no] plus de
       *[yes] encore un
    } bouclier
xwing-say-unit-shields = { $count ->
        [one] bouclier
       *[other] boucliers
    }
xwing-say-any-damage = { $holds ->
        [no] aucune
       *[yes] une
    } carte de dégât
xwing-say-unit-damage-cards = { $count ->
        [one] carte
       *[other] cartes
    } de dégât
xwing-say-count-shields = le nombre de boucliers { xwing-say-ship-of }
xwing-say-count-damage-cards = le nombre de cartes de dégât { xwing-say-ship-of }
xwing-say-count-figure = { $figure ->
        [0] le pilotage
        [1] l’attaque principale
        [2] l’agilité
        [3] la coque totale
       *[other] la valeur de boucliers
    } { xwing-say-ship-of }
xwing-say-count-weapon-points = le coût de l’arme
xwing-say-count-defence-dice = le nombre de dés de défense
xwing-say-count-least = { $one } (au plus { $other })
xwing-say-count-most = { $one } (au moins { $other })
xwing-say-rolls-dice = { $form ->
        [you] lancez
        [it] lance
       *[other] lancer
    } { $dice }
xwing-say-rolls-counted-dice = { $form ->
        [you] lancez
        [it] lance
       *[other] lancer
    } autant de dés d’attaque de plus que { $count }
xwing-say-replace-agility = { $form ->
        [you] utilisez
        [it] utilise
       *[other] utiliser
    } { $count } à la place de l’agilité
xwing-say-figure-range-bonus = { $form ->
        [you] tirez
       *[other] tire
    } { $things } d’un bonus de portée
xwing-say-figure-attack-range = une portée d’attaque de { $amount }
xwing-say-ban-attack-again = attaquer de nouveau pendant cette phase
xwing-say-ban-outside-arc = attaquer un vaisseau hors de l’arc de tir
xwing-say-ban-touch = compter comme étant au contact de votre vaisseau
xwing-say-permit-attack-friends = attaquer des alliés
xwing-say-permit-from-obstacle = attaquer même sur un astéroïde
xwing-say-permit-disabled = attaquer malgré des armes désactivées
xwing-say-permit-all-round = tirer dans toutes les directions
xwing-say-permit-auxiliary-arc = tirer depuis un arc auxiliaire
xwing-say-ignores-obstruction = { $form ->
        [you] faites
       *[other] fait
    } des attaques que rien ne gêne
xwing-say-obstructs = { $form ->
        [you] gênez
       *[other] gêne
    } les attaques ennemies, comme un obstacle
xwing-say-always-hits = { $form ->
        [you] touchez
       *[other] touche
    } à chaque attaque, même sans infliger de dégât

## Questions, refusals and the log

xwing-ask-from-arc = { $target } est dans deux arcs de { $ship }. Choisissez celui d’où part l’attaque.
xwing-option-from-arc = Tirer { $from }
xw-in-bullseye = { $measure } · arc de visée
xwing-ask-attack-or-use = { $ship } peut utiliser { $card } au lieu d’attaquer.
xwing-ask-step-mirandadoni = { $ship } peut échanger un bouclier contre un dé d’attaque, ou un dé contre un bouclier.
xwing-ask-use-zetaleader = { $ship } peut prendre un marqueur de stress pour lancer un dé d’attaque de plus.
xwing-ask-use-opportunist = { xwing-ask-use-zetaleader }
xwing-ask-use-r3a2 = { $ship } peut prendre un marqueur de stress pour en donner un à { $target }.
xwing-ask-use-specialopstraining = { $ship } peut lancer un dé d’attaque de plus, ou y renoncer pour attaquer aussi depuis son arc arrière.
xwing-ask-use-ruthlessness = Choisissez le vaisseau voisin de { $target } qui subit 1 dégât.
xwing-ask-use-zuckuss-pilot = { $ship } peut lancer un dé d’attaque de plus, si { $target } lance un dé de défense de plus.
xwing-ask-use-kananjarrus-pilot = { $ship } peut dépenser un marqueur de concentration pour retirer un dé à { $attacker }, qui attaque { $target }.
xwing-ask-use-lattsrazzi-pilot = { $ship } peut dépenser son acquisition pour réduire l’agilité de { $target } face à { $attacker }.
xwing-ask-step-swarmleader = Choisissez un allié qui cède un marqueur d’évasion pour un dé d’attaque de plus.
xwing-branch-mirandadoni-1 = Un dé de plus, contre un bouclier
xwing-branch-mirandadoni-2 = Un bouclier rendu, contre un dé
xwing-branch-toranikulda-1 = Perdre concentrations et évasions
xwing-branch-toranikulda-2 = Subir 1 dégât
xwing-log-hits-only = { $ship } touche { $target }{ xwing-log-with }.
xwing-result-no-damage = L’attaque touche, et ses dés n’infligent aucun dégât.
xw-odds-to-hit = de toucher
xw-attack-note-hit = Portée { $range } · touche à { $chance }
xw-attack-bullseye-help = Ce vaisseau est dans l’arc de visée : il ne peut dépenser ni concentration ni évasion pour se défendre (X-L35).
xw-from-arc-title = Quel arc ?
xw-from-arc-help = Une des cartes du vaisseau dépend de l’arc. La portée et la gêne éventuelle se mesurent dans l’arc choisi.
xwing-no-target = Pas cette cible
xwing-no-target-why = L’attaque supplémentaire accordée par { $card } vise un autre vaisseau.
xwing-roll-extra-defence-dice = Une carte ajoute { $count ->
        [one] un dé
       *[other] { $count } dés
    } de défense
xwing-roll-fewer-defence-dice = Une carte retire { $count ->
        [one] un dé
       *[other] { $count } dés
    } de défense

## Faults in a file

xwing-script-touch = Une règle qui décide des contacts ne peut pas elle-même tester un contact.
xwing-script-figure = Seuls Skill, PrimaryWeapon, Agility, Hull et Shields peuvent être comptés.
