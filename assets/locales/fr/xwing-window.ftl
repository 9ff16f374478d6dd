## The menu and a new game

xw-menu-kind = Mission ou combat spatial
xw-menu-title = Repaire de voleurs
xw-menu-players = 1–2 joueurs
xw-menu-blurb = Manœuvrez en secret. Volez deux cargos avec les Rebelles, ou escortez-les à bon port avec l’Empire.
xw-new-goal = Le contrebandier rebelle doit voler deux cargos avant que deux ne traversent la table. Choisissez un escadron par camp.
xw-new-asteroids = Jouer avec des astéroïdes
xw-new-asteroids-note = Six, placés tour à tour. La mission d’origine n’en a pas.
xw-new-start = Lancer la partie

## The top bar

xw-step-initiative = Initiative
xw-step-asteroids = Astéroïdes
xw-step-imperial = Empire
xw-step-rebel = Rebelles
xw-score = { $count }/{ $wanted }
xw-score-stolen = Volés
xw-score-stolen-help = Les Rebelles gagnent quand ils en ont volé { $wanted }.
xw-score-escaped = Échappés
xw-score-escaped-help = L’Empire gagne quand il en a fait sortir { $wanted } par le bord rebelle.

## Ship cards

xw-squad = Escadron { $side }
xw-points = { $points } points
xw-points-initiative = { $points } points · initiative
xw-dials-set = Cadrans réglés : { $set }/{ $all }
xw-dials-locked = Cadrans réglés et cachés
xw-card-of = Carte : { $ship }
xw-skill = Pilotage
xw-smuggler-chance = Son prochain vol a { $chance } de chances de réussir.
xw-status-destroyed = Détruit
xw-status-placed = Placé
xw-status-unplaced = À placer
xw-status-ionised = Ionisé
xw-status-dial-set = Réglé
xw-status-choosing = Choisit
xw-status-to-move = Va bouger
xw-status-to-fire = Va tirer
xw-status-last-shot = Dernier tir
xw-detail = { $name } : { $text }
xw-detail-figures = { $ship } · attaque { $attack } · agilité { $agility }
xw-detail-health = Coque { $hull } sur { $max_hull } · boucliers { $shields } sur { $max_shields }
xw-detail-actions = Actions : { $actions }
xw-detail-discarded = carte défaussée.
xw-detail-tokens = { $count ->
        [one] { $token }
       *[other] { $token } × { $count }
    }
xw-detail-lock = A verrouillé { $target }.
xw-detail-touching = En contact avec { $other }.

## On the mat

xw-edge-imperial = Bord impérial
xw-edge-rebel = Bord rebelle
xw-edge-escape = Bord rebelle · sortie des cargos
xw-waiting = À glisser dans la zone colorée
xw-ghost = Fantôme
xw-millimetres = { $length } mm
xw-range = Portée { $range }
xw-ruler = Portée { $range } · { $length }
xw-obstructed = { $measure } · tir gêné
xw-steal-chip = Vol : { $chance }
xw-container-moves = Avance de { $speed }
xw-container-escapes = Avance de { $speed } et s’échappe
xw-warn-flees = Sort de la zone de jeu
xw-warn-stressed = Stressé : ligne droite 2
xw-warn-asteroid = Percute un astéroïde
xw-warn-bump = Collision si rien ne bouge
xw-flash-phase = Phase : { $phase }
xw-flash-miss = Raté
xw-flash-shield = Bouclier rétabli
xw-flash-fled = A pris la fuite
xw-flash-bumped = Collision : pas d’action
xw-flash-asteroid = Astéroïde : pas d’action
xw-flash-stressed = Stressé : pas d’action
xw-flash-stolen = Volé !
xw-flash-not-stolen = Pas cette fois

## Setting up

xw-brief-title = La mission
xw-brief-cargo = marqueurs de cargo
xw-brief-containers = Les { $containers } dérivent vers le bord rebelle à chaque fin de tour. Aucun vaisseau ne les bloque ni ne les abîme.
xw-brief-imperial = L’{ $side } gagne s’il en fait sortir { $wanted } par ce bord, ou s’il ne reste aucun Rebelle. Une escorte à portée { $range } les accélère.
xw-brief-rebel = Les { $side } gagnent s’ils en volent { $wanted }. C’est une action du contrebandier, à portée { $range }.
xw-initiative-help = À pilotage égal, le camp qui a l’initiative bouge et tire en premier, pendant toute la partie.
xw-asteroid = Faites glisser un astéroïde dans la zone colorée.
xw-asteroid-done = Validez l’astéroïde, ou déplacez-le encore.
xw-asteroid-title = Astéroïdes : encore { $left }
xw-asteroid-help = Chaque camp en place un à son tour, bien à l’écart des bords et des autres astéroïdes.
xw-asteroid-auto = En placer un
xw-asteroid-rest = Tout placer
xw-asteroid-rest-help = Place tous les astéroïdes restants, pour les deux camps.
xw-deploy-imperial = Faites glisser vos vaisseaux et vos cargos dans la zone bleue.
xw-deploy-imperial-role = Choisissez { $escorts ->
        [one] { $escorts } escorte
       *[other] { $escorts } escortes
    }
xw-deploy-imperial-role-help = Chaque escorte proche d’un cargo le fait aller plus vite.
xw-deploy-rebel = Faites glisser vos vaisseaux dans la zone orange, qui longe trois bords.
xw-deploy-rebel-role = Choisissez le contrebandier
xw-deploy-rebel-role-help = Lui seul peut voler un cargo. Vous pouvez transmettre ce rôle après chaque préparation.
xw-deploy-done = Ajustez à votre guise, puis validez votre mise en place.
xw-deploy-hint = { KEY("turn-left") } et { KEY("turn-right") } pivotent · les flèches ajustent · Échap repose
xw-deploy-auto = Placer pour moi
xw-deploy-rest = Placer le reste
xw-deploy-clear = Vider
xw-deploy-clear-help = Retire toutes vos pièces de la zone.

## Planning

xw-plan = Choisissez une manœuvre pour { $ship }.
xw-plan-hint = Survolez une manœuvre pour la voir
xw-plan-done = Tous les cadrans sont réglés. Validez-les quand vous voulez.
xw-plan-flees = { $ship } va quitter la zone de jeu pour de bon. Valider quand même ?
xw-plan-done-hint = Cliquez sur un vaisseau pour changer son cadran
xw-plan-title = Cadran
xw-smuggler-move-help = { $tracking ->
        [0] Tous les cadrans sont validés : les deux joueurs peuvent regarder.
        [one] Transmettre le rôle défausse son marqueur de pistage.
       *[other] Transmettre le rôle défausse ses { $tracking } marqueurs de pistage.
    }
xw-escort-new-help = Un marqueur que vous ne transmettez pas maintenant quitte le jeu.

## Short questions

xw-pick-hint = Ou cliquez dessus sur le tapis
xw-order-title = Pilotage égal
xw-card-title = Effet de carte

## Actions

xw-act-title = Action
xw-act-free-title = Action gratuite
xw-act-pass = Aucune action
xw-act-steal-note = { $chance } de réussite
xw-act-card-note = Action de carte
xw-act-repair-note = Répare ce dégât
xw-act-note-focus = Améliore un jet
xw-act-note-evade = Annule une touche
xw-act-note-lock = Relance des dés
xw-act-note-barrelroll = Décale de côté
xw-act-note-boost = Fait avancer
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

## Attacks and dice

xw-attack-hint = Survolez un ennemi pour voir vos chances
xw-attack-title = Attaque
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
xw-attack-fire-with = { $weapon } sur le n° { $number }
xw-attack-note = Portée { $range } · dégâts { $damage }
xw-attack-fire = Tirer sur le n° { $number }
xw-dice-title = Modifier les dés
xw-dice-pick-hint = Cliquez sur les dés de la piste pour les choisir
xw-dice-reroll = { $dice ->
        [0] Choisissez les dés
        [one] Relancer 1 dé
       *[other] Relancer { $dice } dés
    }

xw-tray-attack = Le n° { $attacker } attaque le n° { $target }
xw-tray-shot = { $weapon } à portée { $range }.
xw-tray-so-far = En l’état : { $result }
xw-tray-steal = Le n° { $ship } s’en prend au cargo { $container }
xw-tray-stolen = { $sum } Volé !
xw-tray-not-stolen = { $sum } Vol manqué.
xw-tray-die = Vaisseau { $ship }
xw-tray-asteroid = Jet pour l’astéroïde.
xw-tray-card = Jet pour { $card }.

xw-odds-shot = Chances de ce tir
xw-odds-ghost = Chances du fantôme
xw-odds-note = Cible { $target }, portée { $range }
xw-odds-to-damage = de faire des dégâts
xw-odds-dice = { $attack ->
        [one] { $attack } dé
       *[other] { $attack } dés
    } contre { $defence }
xw-odds-damage = { $damage } dég.
xw-odds-damage-or-more = { $damage }+ dég.
xw-odds-help = Dégâts moyens : { $expected }. Les probabilités sont exactes si les deux vaisseaux, à leur place actuelle, utilisent les marqueurs et effets de dés dont ils disposent.
xw-odds-steal = Chances du vol
xw-odds-tracking = { $tracking ->
        [0] Aucun pistage
        [one] 1 marqueur de pistage
       *[other] { $tracking } marqueurs de pistage
    }
xw-odds-to-steal = de réussir le vol
xw-odds-try = { $later ->
        [0] Cet essai
        [1] 2e essai
        [2] 3e essai
       *[other] 4e essai
    }
xw-odds-steal-help = Le vol demande plus de critiques que d’évasions. Chaque échec donne un marqueur de pistage, qui ajoute un critique à tous les essais suivants.
xw-round-short = T{ $round }
