### X-Wing: why something is not allowed. Each refusal has a few words, and the facts under its id with “-why”.

xwing-at-range = { $range ->
        [1] à portée 1
        [2] à portée 2
        [3] à portée 3
       *[other] au-delà de la portée 3
    }

xwing-no-game-over = La partie est terminée
xwing-no-game-over-why = Il n’y a plus rien à jouer.
xwing-no-turn = Ce n’est pas à vous
xwing-no-turn-why = L’autre camp doit d’abord décider.
xwing-no-not-now = Pas maintenant
xwing-no-not-now-why = Une autre décision passe avant.
xwing-no-option = Choix impossible
xwing-no-option-why = Cela ne fait pas partie des choix proposés.
xwing-no-number = Position invalide
xwing-no-number-why = Une position doit se composer de nombres finis.

## Set-up

xwing-no-placed = Mise en place inachevée
xwing-no-placed-why = Placez { $piece }, et une seule fois.
xwing-no-off-table = Hors de la zone de jeu
xwing-no-off-table-why = Il faut placer { $piece } entièrement dans la zone de jeu.
xwing-no-zone = Hors de sa zone
xwing-no-zone-why = Le coin le plus éloigné est à { $gap } mm. La pièce doit débuter entièrement à { $limit } mm au plus du bord.
xwing-no-room-left = Plus de place pour les autres
xwing-no-room-left-why = Laissez de la place aux pièces qui seront placées ensuite.
xwing-no-overlap = Chevauche { $piece }
xwing-no-overlap-why = Les pièces ne peuvent pas se chevaucher à la mise en place.
xwing-no-edge = Trop près du bord
xwing-no-edge-why = L’écart est de { $gap } mm. La pièce doit débuter à plus de { $limit } mm de ce bord.
xwing-no-gap = Trop près : { $piece }
xwing-no-gap-why = L’écart est de { $gap } mm. La pièce doit débuter à plus de { $limit } mm.
xwing-no-apart = Trop loin des autres
xwing-no-apart-why = La plus proche est à { $gap } mm. La pièce doit débuter à { $limit } mm au plus de l’une d’elles.
xwing-no-centred = Pas au milieu
xwing-no-centred-why = Placez { $piece } à mi-chemin des bords latéraux.
xwing-no-roles = Attribuez le marqueur { $marker }
xwing-no-roles-why = { $wanted ->
        [one] Un vaisseau doit
       *[other] { $wanted } vaisseaux différents doivent
    } porter le marqueur { $marker }, et vous en avez désigné { $found }.
xwing-no-role-lost = Le marqueur { $marker } est sans vaisseau

## Planning and the mission’s tokens

xwing-no-manoeuvre = Absente du cadran
xwing-no-manoeuvre-why = { $ship } n’a pas cette manœuvre : { $manoeuvre }.
xwing-no-ionised = Ionisé
xwing-no-ionised-why = { $ship } n’a pas de cadran à ce tour, et dérivera en ligne droite 1.
xwing-no-dial = Un cadran n’est pas réglé
xwing-no-dial-why = { $ship } attend encore sa manœuvre.
xwing-no-role-lost-why = Un autre vaisseau doit prendre le marqueur.
xwing-no-role-twice = Il a déjà le marqueur
xwing-no-role-twice-why = { $ship } ne peut pas porter un second marqueur { $marker }.

## Actions

xwing-no-stressed = Stressé
xwing-no-stressed-why = { $ship } doit évacuer son stress avant de faire cette action.
xwing-no-action = Action indisponible
xwing-no-action-why = Ce vaisseau ne dispose pas de l’action « { $action } ».
xwing-no-repeat = Déjà fait
xwing-no-repeat-why = L’action « { $action } » n’est possible qu’une fois par tour.
xwing-no-granted = Pas cette action
xwing-no-granted-why = Action non accordée par { $card }.
xwing-no-forbidden = Interdit
xwing-no-forbidden-why = Action interdite par { $card }.
xwing-no-lock-range = Trop loin pour verrouiller
xwing-no-lock-range-why = { $ship } est au-delà de la portée 3.
xwing-no-other-lock = Acquisition impossible
xwing-no-other-lock-why = { $ship } est à portée, et attire toutes les acquisitions.
xwing-no-second-bomb = Une bombe par tour
xwing-no-second-bomb-why = Ce vaisseau a déjà largué une bombe.
xwing-no-reach = Trop loin
xwing-no-reach-why = { $object } est { xwing-at-range }. Le vaisseau doit être à portée { $limit ->
        [one] 1
       *[other] 1–{ $limit }
    }.
xwing-no-object = Pas dessus
xwing-no-object-why = Le socle du vaisseau doit chevaucher { $piece }, ou toucher un ennemi qui le fait.
xwing-no-cloaked = Déjà occulté
xwing-no-cloaked-why = { $ship } ne peut pas porter un second marqueur d’occultation.
xwing-no-start = Rien à faire
xwing-no-start-why = Le vaisseau ne peut pas faire ce par quoi commence { $card }.
xwing-no-pick = Aucun vaisseau à choisir
xwing-no-pick-why = Aucun vaisseau ne remplit les conditions pour { $card }.
xwing-no-roll-far = Décalage trop grand
xwing-no-roll-far-why = Cela fait { $offset } mm. Ce tonneau peut finir au plus { $limit } mm en avant ou en arrière.
xwing-no-blocked = Bloqué
xwing-no-blocked-why = Le vaisseau finirait sur { $piece }.
xwing-no-template = Un obstacle barre la route
xwing-no-template-why = Une accélération ou un tonneau ne peut pas traverser un obstacle.
xwing-no-leave = Hors de la zone de jeu
xwing-no-leave-why = Une accélération ou un tonneau doit finir entièrement dans la zone de jeu.

## Attacks

xwing-no-on-asteroid = Sur un astéroïde
xwing-no-on-asteroid-why = { $ship } ne peut pas attaquer tant que son socle est sur un astéroïde.
xwing-no-touching = Au contact
xwing-no-touching-why = { $ship } est au contact de l’attaquant : aucun des deux ne peut attaquer l’autre.
xwing-no-arc = Hors de l’arc
xwing-no-arc-why = { $ship } est entièrement hors de l’arc de cette arme.
xwing-no-too-far = Hors de portée
xwing-no-too-far-why = { $ship } est à { $gap } mm, { xwing-at-range }. Cette arme tire à portée { $reach }.
xwing-no-too-near = Trop près
xwing-no-too-near-why = { $ship } est à { $gap } mm, { xwing-at-range }. Cette arme tire à portée { $reach }.
xwing-no-lock = Acquisition requise
xwing-no-lock-why = Cette arme ne tire que sur un vaisseau verrouillé par l’attaquant.
xwing-no-focus = Concentration requise
xwing-no-focus-why = Tirer avec cette arme coûte un marqueur de concentration.
xwing-no-guarded = Protégé
xwing-no-guarded-why = Cette arme pourrait viser { $ship }, qui attire les tirs destinés à ses voisins.
xwing-no-secondary = Pas cette arme
xwing-no-secondary-why = L’attaque supplémentaire accordée par { $card } se fait avec une autre arme.
xwing-no-used = Déjà utilisé
xwing-no-used-why = Chaque carte et chaque type de marqueur ne sert qu’une fois par jet.
xwing-no-ruled-out = Exclu
xwing-no-ruled-out-why = Une carte déjà utilisée l’interdit pour le reste de ce jet.
xwing-no-bullseye = Dans l’arc de visée
xwing-no-bullseye-why = Un défenseur dans l’arc de visée de l’attaquant ne peut dépenser ni concentration ni évasion sur ses dés.
xwing-no-reroll = Relance impossible
xwing-no-reroll-why = Ce dé a déjà été relancé, ou une carte l’a figé.
xwing-no-dice = Choisissez les dés
xwing-no-dice-why = { $limit ->
        [one] Choisissez un dé
       *[other] Choisissez de 1 à { $limit } dés différents
    } que cet effet peut modifier.
