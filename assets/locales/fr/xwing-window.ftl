## The menu and a new game

xw-menu-kind = Missions et combats spatiaux
xw-menu-title = X-Wing
xw-menu-players = 1–2 joueurs
xw-menu-blurb = Manœuvrez en secret dans Repaire de voleurs, trois autres missions ou un combat spatial, avec trois factions.
xw-new-asteroids = Jouer avec des astéroïdes
xw-new-asteroids-note = Six, placés tour à tour. La mission d’origine n’en a pas.
xw-new-printed = Les vaisseaux de la mission
xw-new-printed-note = Sans eux, chaque camp a 100 points.

## The top bar

xw-step-initiative = Initiative
xw-step-asteroids = Obstacles
xw-step-objects = Objectifs
xw-score = { $count }/{ $wanted }
xw-score-life = { $count } PV
xw-score-life-help = Ce qui reste de coque et de boucliers.

## Ship cards

xw-squad = Escadron { $side }
xw-points = { $points } points
xw-points-initiative = { $points } points · initiative
xw-dials-set = { $set }/{ $all } réglés
xw-dials-locked = Validés
xw-card-of = Carte : { $ship }
# The words that a roster drops from either end of a name that is too long, in this order.
xw-spare-words = Pilote de l’ / Pilote du / Escadron
xw-pilot-card = Carte de pilote : { $ship }, { $kind }, pilotage { $skill }
xw-card-close = Revenir au vaisseau actif
xw-card-skill = pilote
xw-card-attack = Attaque
xw-card-agility = Agilité
xw-card-hull = Coque
xw-card-shields = Boucliers
xw-card-weapon = { $dice ->
        [one] 1 dé
       *[other] { $dice } dés
    }, portée { $span ->
        [0] { $nearest }
       *[other] { $nearest }–{ $farthest }
    }
xw-card-facedown = Dégât face cachée
xw-card-lock = Cible : { $ship }
xw-card-locked = Visé par { $ship }
xw-card-touching = Touche { $ship }
xw-read-card = Lire { $card } · { $note }
xw-kind-borrowed = Capacité partagée
xw-kind-condition = État
xw-kind-pilot-damage = Dégât pilote
xw-kind-ship-damage = Dégât vaisseau
xw-spent-discarded = Défaussée
xw-spent-round = Utilisée ce tour
xw-spent-game = Épuisée
xw-spent-ignored = Ignorée
xw-status-destroyed = Détruit
xw-status-escaped = Échappé
xw-status-docked = Arrimé
xw-token-ship = Pion de mission
xw-status-placed = Placé
xw-status-unplaced = À placer
xw-status-ionised = Ionisé
xw-status-dial-set = Réglé
xw-status-choosing = Choisit
xw-status-pinned = Épinglé
xw-status-to-move = Va bouger
xw-status-to-fire = Va tirer
xw-status-last-shot = Dernier tir
xw-detail = { $name } : { $text }
xw-detail-tokens = { $count ->
        [one] { $token }
       *[other] { $token } × { $count }
    }
xw-detail-contest = { $card } a { $chance } de chances de réussir.

## On the mat

xw-edge = Bord { $side }
xw-edge-escape = { $edge } · sortie
xw-exit-open = Sortie du camp { $side } : ouverte
xw-exit-shut = Sortie du camp { $side } : encore fermée
xw-exit-help = La mission dit quels vaisseaux peuvent sortir par ce bord. Tout autre est perdu.
xw-ghost-escapes = S’échappe
xw-waiting = À glisser dans la zone colorée
xw-ghost = Fantôme
xw-millimetres = { $length } mm
xw-range = Portée { $range }
xw-ruler = Portée { $range } · { $length }
xw-obstructed = { $measure } · tir gêné
xw-object-moves = Avance de { $speed }
xw-object-escapes = Avance de { $speed } et s’échappe
xw-warn-flees = Sort de la zone de jeu
xw-warn-stressed = Stressé : ligne droite 2
xw-warn-asteroid = Percute un astéroïde
xw-warn-bumps-now = Percute
xw-flash-phase = Phase : { $phase }
xw-flash-miss = Raté
xw-flash-shield = Bouclier rétabli
xw-flash-fled = A pris la fuite
xw-flash-bumped = Collision : pas d’action
xw-flash-asteroid = Astéroïde : pas d’action
xw-flash-stressed = Stressé : pas d’action
xw-flash-contest-lost = Pas cette fois
xw-flash-contest-won = Réussi !

## Setting up

xw-brief-title = La mission
xw-brief-none = Cette mission n’a pas de briefing.
xw-concede-title = Le camp { $side } abandonne ?
xw-concede-text = La partie prend fin aussitôt, et vous perdez quel que soit le score.
xw-concede-yes = Abandonner la partie
xw-concede-not-now = Vous pouvez abandonner dès que vous avez un choix à faire.
xw-initiative-help = À pilotage égal, le camp qui a l’initiative bouge et tire en premier, pendant toute la partie.
xw-asteroid = Faites glisser un obstacle dans la zone colorée.
xw-asteroid-done = Validez l’obstacle, ou déplacez-le encore.
xw-asteroid-title = Obstacles : encore { $left }
xw-asteroid-help = Chaque camp en place un à son tour, bien à l’écart des bords et des autres astéroïdes.
xw-asteroid-alone-help = Vous les placez tous, hors des zones hachurées.
xw-deploy-pieces = Faites glisser { $count ->
        [one] { $names }
        [2] { $names }
       *[other] ces { $count } pièces
    } dans la zone colorée.
xw-deploy-help = Pointez une pièce pour voir sa zone.
xw-deploy-role = Choisissez { $count ->
        [one] un vaisseau
       *[other] { $count } vaisseaux
    } : { $marker }
xw-deploy-roles = Attribuez les rôles
xw-reinforcement-title = Renfort
xw-reinforcement-help = Il remplace un vaisseau perdu ce tour-ci, et vole dès le suivant. Un renfort refusé est perdu.
xw-asteroid-auto = En placer un
xw-asteroid-rest = Tout placer
xw-asteroid-rest-help = Place tous les obstacles restants, pour les deux camps.
xw-deploy-done = Ajustez à votre guise, puis validez votre mise en place.
xw-deploy-hint = { KEY("turn-left") } et { KEY("turn-right") } pivotent · les flèches ajustent · Échap repose
xw-deploy-auto = Placer pour moi
xw-deploy-rest = Placer le reste
xw-deploy-clear = Vider
xw-deploy-clear-help = Retire toutes vos pièces de la zone.

## Planning

xw-role-lost-help = Un marqueur que vous ne transmettez pas maintenant quitte le jeu.
xw-role-pass-help = { $count ->
        [0] Tous les cadrans sont validés : les deux joueurs peuvent regarder.
       *[other] Le transmettre défausse les marqueurs qui l’accompagnent.
    }

## Short questions

xw-pick-hint = Ou cliquez dessus sur le tapis
xw-order-title = Pilotage égal
xw-card-title = Effet de carte
xw-order-cards-title = Ordre des effets
xw-order-cards-help = Ils se produisent au même moment. Pointez-en un pour le lire.
xw-arc-title = Arc mobile
xw-arc-help = L’arme principale tire aussi dans ce secteur. Une action fait ensuite pivoter l’arc.
xw-launch-title = Décollage
xw-launch-help = Il part de l’arrière de son porteur, puis peut agir.
xw-token-move-title = Sa manœuvre
xw-token-move-help = Elle a lieu avant la révélation des cadrans. Pointez une manœuvre pour la voir.
xw-slide-title = Tonneau de Tallon
xw-slide-hint = Ou faites glisser le fantôme

## Actions

xw-act-title = Action
xw-act-hint = Glissez du vaisseau vers un ennemi pour le verrouiller
xw-act-free-title = Action gratuite
xw-act-pass = Aucune action
xw-act-chance-note = { $chance } de réussite
xw-act-card-note = Action de carte
xw-act-repair-note = Répare ce dégât
xw-act-note-focus = Améliore un jet
xw-act-note-evade = Annule une touche
xw-act-note-lock = Relance des dés
xw-act-note-barrelroll = Décale de côté
xw-act-note-boost = Fait avancer
xw-act-note-cloak = Cache le vaisseau
xw-act-note-rotatearc = Oriente l’arc mobile
xw-act-mission-note = Action de mission
xw-decloak-title = Désoccultation
xw-aim = { $action } : choisissez une cible.
xw-roll = Faites glisser le fantôme le long d’un flanc, puis validez le tonneau.
xw-roll-left = À sa gauche
xw-roll-right = À sa droite
xw-roll-back = Tout en arrière
xw-roll-forward = Tout en avant
xw-boost = Faites glisser le fantôme sur une accélération, puis validez.
xw-boost-bankleft = Gauche
xw-boost-straight = Tout droit
xw-boost-bankright = Droite
xw-reposition-hint = Échap pour revenir
xw-declare = { $action } : annoncez une direction.
xw-declare-hint = Si elle est possible, il faudra s’y tenir
xw-roll-declared = Ça passe. Glissez le fantôme le long de ce côté, puis validez.
xw-drag-nowhere = Relâchez sur un ennemi
xw-drag-odds = { $chance } de chances d’infliger des dégâts

## Attacks and dice

xw-attack-hint = Glissez du vaisseau vers un ennemi pour tirer
xw-attack-dice = { $dice ->
        [one] { $dice } dé
       *[other] { $dice } dés
    }{ $cost ->
        [lock-and-card] {" "}· acquisition, 1 tir
        [lock] {" "}· acquisition
        [focus] {" "}· concentration
        [card] {" "}· 1 tir
       *[nothing] {""}
    }
xw-attack-fire-with = { $weapon } sur { $ship }
xw-attack-note = Portée { $range } · dégâts { $damage }
xw-attack-note-estimated = Portée { $range } · { $damage } dégâts (estim.)
xw-attack-fire = Tirer sur { $ship }
xw-attack-instead = Au lieu d’attaquer
xw-dice-pick-hint = Cliquez sur les dés de la piste pour les choisir
xw-dice-nothing = Ne peut modifier aucun de ces dés.
xw-dice-reroll = { $dice ->
        [0] Choisissez les dés
        [one] Relancer 1 dé
       *[other] Relancer { $dice } dés
    }
xw-dice-reroll-none = Dépenser sans relancer
xw-dice-turn = { $dice ->
        [0] Choisissez les dés
        [one] Changer 1 dé
       *[other] Changer { $dice } dés
    }
xw-tray-contest = { $ship } : { $card } { $letter }
xw-tray-contest-won = { $sum } Réussi.
xw-tray-contest-lost = { $sum } Manqué.

xw-tray-attack = { $attacker } attaque { $target }
xw-tray-shot = { $weapon } à portée { $range }.
xw-tray-so-far = En l’état : { $result }
xw-tray-asteroid = Jet pour l’astéroïde.
xw-tray-card = Jet pour { $card }.

xw-odds-shot = Chances de ce tir
xw-odds-locked = Chances avec la cible acquise
xw-odds-ghost = Chances du fantôme
xw-odds-note = { $target }, portée { $range }
xw-odds-to-damage = de faire des dégâts
xw-odds-to-damage-estimated = de faire des dégâts (estimation)
xw-odds-dice = { $attack ->
        [one] { $attack } dé
       *[other] { $attack } dés
    } contre { $defence }
xw-odds-damage = { $damage } dég.
xw-odds-damage-or-more = { $damage }+ dég.
xw-odds-help = Dégâts moyens : { $expected }. Les probabilités sont exactes si les deux vaisseaux, à leur place actuelle, utilisent les marqueurs et effets de dés dont ils disposent.
xw-odds-help-estimated = Dégâts moyens : environ { $expected }. Ces dés peuvent tomber de trop de façons pour les compter, et les probabilités viennent de lancers d’essai.
xw-odds-contest = Chances : { $card }
xw-odds-bonus = Bonus { $bonus }
xw-odds-to-win = de réussir
xw-odds-try = { $later ->
        [0] Actuel
        [1] 2e essai
        [2] 3e essai
       *[other] 4e essai
    }
xw-round-short = T{ $round }
