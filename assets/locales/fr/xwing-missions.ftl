### X-Wing: what the shipped missions say for themselves. An id is a general message’s, then that of the mission or its piece.

## Den of Thieves

xw-new-note-den-of-thieves = Voler ou escorter les cargos
xw-goal-den-of-thieves = Le contrebandier du camp { $first } doit voler { $stolen_to_win } cargos avant que { $escaped_to_win } ne traversent la table. Choisissez un escadron par camp.
xw-brief-den-of-thieves-container = Les cargos dérivent vers le bord du camp { $first } à chaque fin de tour. Aucun vaisseau ne les bloque ni ne les abîme.
xw-brief-den-of-thieves-escort = Le camp { $second } gagne s’il en fait sortir { $escaped_to_win } par ce bord, ou s’il ne reste aucun ennemi. Une escorte à portée { $escort_range } les accélère.
xw-brief-den-of-thieves-smuggler = Le camp { $first } gagne s’il en vole { $stolen_to_win }. C’est une action du contrebandier, à portée { $steal_range }.
xw-score-den-of-thieves-stolen = Volés
xw-score-den-of-thieves-escaped = Échappés
xw-score-help-den-of-thieves-stolen = Le camp { $first } gagne quand il en a volé { $stolen_to_win }.
xw-score-help-den-of-thieves-escaped = Le camp { $second } gagne quand il en a fait sortir { $escaped_to_win } par le bord du camp { $first }.
xwing-victory-den-of-thieves-stolen = Au tour { $round }, ils avaient volé { $stolen_to_win ->
        [one] un cargo
       *[other] { $stolen_to_win } cargos
    }.
xwing-victory-den-of-thieves-escaped = Au tour { $round }, { $escaped_to_win ->
        [one] un cargo avait
       *[other] { $escaped_to_win } cargos avaient
    } franchi le bord du camp { $first }.
xwing-victory-den-of-thieves-wipe-out = { xwing-victory-wipe-out }
xwing-name-object-containers = le cargo { $letter }
xw-edge-escape-containers = { $edge } · les cargos sortent ici
xwing-log-advances-containers = { $name } { $helpers ->
        [0] avance de
        [one] a une escorte, et avance donc de
       *[other] a { $helpers } escortes, et avance donc de
    } { $speed }.
xwing-marker-help-escort = Les cargos proches de ce vaisseau vont plus vite en phase de dénouement.
xwing-marker-help-smuggler = Ce vaisseau peut consacrer son action à voler un cargo proche, même sous stress.
xwing-marker-help-tracking = Un critique de plus à chaque jet de vol. Il est perdu si le marqueur de contrebandier change de vaisseau.
xw-deploy-role-escort = Choisissez { $count ->
        [one] { $count } escorte
       *[other] { $count } escortes
    }
xw-deploy-role-smuggler = Choisissez le contrebandier
xwing-log-role-escort = { $ship } devient une escorte.
xwing-log-role-retired-escort = Un marqueur d’escorte quitte le jeu.
xwing-log-role-smuggler = { $ship } devient le contrebandier.
xwing-log-role-moved-smuggler = { $ship } devient le contrebandier, et { $from } perd ses marqueurs de pistage.
xwing-ask-pass-role-smuggler = Gardez { $ship } comme contrebandier, ou transmettez le marqueur.
xwing-ask-new-role-smuggler = Choisissez un nouveau contrebandier.
xwing-ask-new-role-escort = Une escorte est perdue. Choisissez un vaisseau pour la remplacer.
xw-role-pass-help-smuggler = { $count ->
        [0] Tous les cadrans sont validés : les deux joueurs peuvent regarder.
        [one] Transmettre le rôle défausse son marqueur de pistage.
       *[other] Transmettre le rôle défausse ses { $count } marqueurs de pistage.
    }
xwing-option-role-smuggler = Contrebandier : { $ship }
xwing-option-role-escort = Escorte : { $ship }
xwing-no-roles-escort = Désignez les escortes
xwing-no-roles-smuggler = Désignez le contrebandier
xwing-no-role-lost-smuggler = Le contrebandier a disparu
xwing-no-role-twice-escort = Déjà une escorte
xwing-no-action-steal = Réservé au contrebandier
xwing-no-action-why-steal = Seul le vaisseau qui porte le marqueur de contrebandier peut voler un cargo.
xwing-no-reach-steal = Trop loin pour le vol
xwing-option-object-steal = Voler le cargo { $letter }
xwing-log-contest-won-steal = { $ship } vole { $object }.
xwing-log-contest-lost-steal = { $ship } ne parvient pas à voler { $object } et reçoit un marqueur de pistage. Prochain essai : { $chance } de réussite.
xwing-result-contest-steal = { $count ->
        [0] Aucun critique
        [one] 1 critique
       *[other] { $count } critiques
    }{ $bonus ->
        [0] {""}
       *[other] , dont { $bonus } de pistage,
    } contre { $evades ->
        [0] aucune évasion
        [one] 1 évasion
       *[other] { $evades } évasions
    }.
xw-detail-contest-steal = Son prochain vol a { $chance } de chances de réussir.
xw-flash-contest-won-steal = Volé !
xw-tray-contest-steal = { $ship } s’en prend au cargo { $letter }
xw-tray-contest-won-steal = { $sum } Volé !
xw-tray-contest-lost-steal = { $sum } Vol manqué.
xw-odds-contest-steal = Chances du vol
xw-odds-bonus-steal = { $bonus ->
        [0] Aucun pistage
        [one] 1 marqueur de pistage
       *[other] { $bonus } marqueurs de pistage
    }
xw-odds-to-win-steal = de réussir le vol
xwing-why-convoy-containers = { $count ->
        [0] Les cargos partent sans escorte à portée : tous les vaisseaux sont libres de combattre.
        [one] Dès sa première manœuvre, une escorte peut longer un cargo et le faire aller plus vite.
       *[other] Dès sa première manœuvre, une escorte peut longer { $count } cargos et les faire aller plus vite.
    }
xwing-why-reaches-containers = Finit à portée du cargo { $letter }, prêt à le voler.
xwing-why-shadows-containers = Peut atteindre le cargo { $letter } au prochain tour, s’il doit devenir contrebandier.
xwing-why-bonus-smuggler = { $count ->
        [one] Son marqueur de pistage facilite le vol, et un nouveau contrebandier le perdrait.
       *[other] Ses { $count } marqueurs de pistage facilitent le vol, et un nouveau contrebandier les perdrait.
    }
xwing-why-helper-containers = Le cargo { $letter } est le plus proche de lui, et va plus vite sous escorte.
xwing-why-object-containers = Le vol a { $chance } de chances de réussir, et un échec facilite l’essai suivant.
xwing-why-object-sure-containers = Avec ces marqueurs de pistage, le vol ne peut pas échouer.

## The dogfight

xw-new-note-dogfight = La partie standard
xw-goal-dogfight = Détruisez tous les ennemis, ou plus de points que vous n’en perdez d’ici le dernier tour. Choisissez un escadron par camp.
xw-brief-dogfight-reinforcement = Le camp sans l’initiative choisit son bord. Les vaisseaux se déploient par pilotage croissant, chacun dans la zone de son camp.
xw-brief-dogfight-damage = Un camp sans vaisseau à la fin d’un tour a perdu.
xw-brief-dogfight-lock = Après le tour { $rounds }, le camp qui a détruit le plus de points gagne.
xwing-victory-dogfight-wipe-out = { xwing-victory-wipe-out }
xwing-draw-both-dogfight = Les deux camps ont perdu leur dernier vaisseau au tour { $round }.

## Political Escort

xw-new-note-political-escort = Faire passer le sénateur
xw-goal-political-escort = Le camp { $first } doit faire sortir la navette du sénateur par le bord opposé avant que le camp { $second } ne la détruise.
xw-brief-political-escort-shuttle = Le camp { $first } gagne si la navette sort par le bord opposé. Elle peut faire une manœuvre lente avant les vaisseaux.
xw-brief-political-escort-protect = Un allié à portée 1 peut consacrer son action à la protéger : elle reçoit un marqueur d’évasion.
xw-brief-political-escort-reinforcement = Le camp { $second } gagne en la détruisant, et reçoit un chasseur TIE pour chaque vaisseau perdu.
xw-score-political-escort-distance = Portées à faire
xw-score-help-political-escort-distance = Les portées entre la navette et le bord du camp { $second }. Le camp { $first } gagne quand elle y sort.
xw-score-political-escort-life = Navette
xw-score-help-political-escort-life = Ce qui reste de coque et de boucliers à la navette. Le camp { $second } gagne quand elle est détruite.
xw-exit-help-political-escort = Seule la navette peut sortir par ce bord. Tout autre vaisseau est perdu.
xwing-option-use-on-protect = Protéger la navette
xwing-victory-political-escort-escaped = La navette du sénateur s’est échappée au tour { $round }.
xwing-victory-political-escort-destroyed = La navette du sénateur a été perdue au tour { $round }.

## Asteroid Run

xw-new-note-asteroid-run = Tenir, réparer et fuir
xw-goal-asteroid-run = Un vaisseau en panne du camp { $first } doit tenir jusqu’au tour { $repair_round } parmi les astéroïdes, puis s’échapper par le bord de l’un des joueurs.
xw-brief-asteroid-run-disabled = Un vaisseau du camp { $first } est en panne. Il ne vole qu’à vitesse 1 ou 2 jusqu’à sa réparation, au tour { $repair_round }.
xw-brief-asteroid-run-exit = Dès lors, son camp gagne s’il sort par le bord du haut ou du bas.
xw-brief-asteroid-run-reinforcement = Le camp { $second } gagne en le détruisant, et reçoit un chasseur TIE pour chaque vaisseau perdu.
xw-score-asteroid-run-repairs = Réparation
xw-score-help-asteroid-run-repairs = Au tour { $repair_round }, le vaisseau en panne est réparé et peut s’échapper.
xw-score-asteroid-run-life = Vaisseau en panne
xw-score-help-asteroid-run-life = Ce qui reste de coque et de boucliers au vaisseau en panne. Le camp { $second } gagne quand il est détruit.
xw-exit-help-asteroid-run = Le vaisseau en panne peut sortir par ce bord dès le tour { $repair_round }. Tout autre vaisseau est perdu.
xwing-marker-help-disabled = C’est ce vaisseau qui doit s’échapper. Il ne vole qu’à vitesse 1 ou 2 avant le tour { $repair_round }.
xw-deploy-role-disabled = Choisissez le vaisseau en panne
xwing-log-role-disabled = { $ship } est en panne.
xwing-log-exit-opens-asteroid-run = Le vaisseau en panne est réparé, et peut sortir par le bord du haut ou celui du bas.
xwing-victory-asteroid-run-escaped = Le vaisseau réparé s’est échappé au tour { $round }.
xwing-victory-asteroid-run-destroyed = Le vaisseau en panne a été perdu au tour { $round }.

## Dark Whispers

xw-new-note-dark-whispers = Scanner les satellites
xw-goal-dark-whispers = Le camp { $second } doit scanner tous les satellites et rentrer avec les données. Le camp { $first } doit l’en empêcher.
xw-brief-dark-whispers-satellite = Au lieu d’attaquer, un vaisseau du camp { $second } dont le socle est sur un satellite peut le scanner, et l’emporte.
xw-brief-dark-whispers-exit = Une fois les { $satellites } scannés, ce camp gagne si un vaisseau qui en porte un sort par son propre bord.
xw-brief-dark-whispers-reinforcement = Le camp { $first } gagne quand tous les ennemis, ou tous les satellites, sont perdus. Il reçoit un X-wing par vaisseau perdu.
xw-score-dark-whispers-lost = Perdus
xw-score-help-dark-whispers-lost = Les satellites perdus avec leur vaisseau. Le camp { $first } gagne quand les { $satellites } le sont.
xw-score-dark-whispers-scanned = Scannés
xw-score-help-dark-whispers-scanned = Quand les { $satellites } sont scannés, un vaisseau qui en porte un peut s’échapper par le bord du camp { $second }.
xw-exit-help-dark-whispers = Une fois tous les satellites scannés, un vaisseau qui en porte un peut sortir par ce bord. Tout autre est perdu.
xwing-name-object-satellites = le satellite { $letter }
xwing-marker-help-data = Il doit rentrer par son propre bord une fois tous les satellites scannés. Il est perdu avec son vaisseau.
xwing-option-object-scan = Scanner le satellite { $letter }
xwing-log-marked-data = { $ship } porte { $count ->
        [one] un satellite
       *[other] { $count } satellites
    }.
xwing-victory-dark-whispers-escaped = Un vaisseau est rentré avec les données au tour { $round }.
xwing-victory-dark-whispers-wipe-out = { xwing-victory-wipe-out }
xwing-victory-dark-whispers-data-lost = Le dernier satellite a été perdu avec son vaisseau au tour { $round }.
