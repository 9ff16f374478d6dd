## The menu and a new game

sa-menu-kind = Coopératif, contre la montre
sa-menu-title = Space Alert
sa-menu-players = 1–5 joueurs
sa-menu-blurb = Dix minutes d’alertes pour programmer douze tours ensemble. Puis voyez ce que fait vraiment votre équipage.
sa-new-goal = Programmez les douze tours de votre équipage au fil des menaces annoncées, puis voyez si le vaisseau survit.
sa-new-players = { $players ->
        [one] { $players } joueur
       *[other] { $players } joueurs
    }
sa-new-androids = { $androids ->
        [0] sans androïde
        [one] 1 androïde
       *[other] { $androids } androïdes
    }
sa-new-fifth = Un androïde de plus, pour être cinq
sa-new-fifth-note = De 2 à 4 joueurs. Une carte de plus chacun ; les rapports non confirmés comptent.
sa-new-watch = Sans humain, vous regardez
sa-new-clock = Chrono
sa-new-RealTime = Temps réel
sa-new-RealTime-help = La vraie bande-son, avec un bouton de pause.
sa-new-Relaxed = Détendu
sa-new-Relaxed-help = Le temps s’arrête à chaque annonce.
sa-new-soundtrack = Bande-son
sa-new-soundtrack-note = Vous débutez ? Faites un vol d’essai.
sa-new-mode = { $mode ->
        [TestRun] Sept tours pour bouger, tirer et recharger
        [Simulation] Ajoute l’ordinateur, les missiles et les retards
        [AdvancedSimulation] Ajoute intrus, robots de combat et intercepteurs
       *[Mission] Le jeu complet, avec les cartes Héroïques
    }
sa-new-track = { $mode ->
        [TestRun] Vol d’essai
        [Simulation] Simulation
        [AdvancedSimulation] Avancée
       *[Mission] Mission
    } { $number }
sa-new-random = Au hasard
sa-new-random-note = toujours inédite
sa-new-common = Menaces ordinaires
sa-new-serious = Menaces sérieuses
sa-new-White = Blanches
sa-new-White-note = plus faciles
sa-new-Yellow = Jaunes
sa-new-Yellow-note = plus dures, plus de points
sa-new-Mixed = Mélangées
sa-new-Mixed-note = les deux paquets
sa-new-table = Résoudre une partie sur table
sa-new-table-note = Vous avez joué avec la boîte ? Saisissez vos plateaux et voyez le résultat.
sa-new-start = Lancer la mission
sa-own-choose = Choisissez l’équipage, le chrono et les mains.
sa-own-mission = La mission du scénario
sa-own-mission-note = Pour la changer, choisissez Modifier dans la liste des scénarios.
sa-own-soundtrack = Elle dure { $length } et annonce { $threats ->
        [one] { $threats } menace
       *[other] { $threats } menaces
    }.
sa-own-random = Sa bande-son change à chaque partie.
sa-own-trajectories-set = Ses trajectoires sont fixées.
sa-own-trajectories-drawn = Ses trajectoires sont tirées au hasard.

## The ship

sa-distance = Distance { $distance }
sa-at-distance = { $name }, à distance { $distance }
sa-trajectory = { $lane } : trajectoire T{ $number }
sa-trajectory-help = { $squares } cases. Une menace part du haut, avance de sa vitesse à chaque tour, et agit à chaque X, Y et Z qu’elle atteint.
sa-room = { $station ->
        [upper-red] Sup. rouge
        [upper-white] Passerelle
        [upper-blue] Sup. bleue
        [lower-red] Inf. rouge
        [lower-white] Inf. blanche
       *[lower-blue] Inf. bleue
    }
sa-room-shield = Bouclier
sa-room-reactor = Réacteur
sa-store-holds = { $store } : { $cubes ->
        [one] { $cubes } cube
       *[other] { $cubes } cubes
    } sur { $most }
sa-slimed = Glu
sa-deadly = Mortel
sa-system = { $system } à { $station }
sa-system-A = { $station ->
        [lower-white] Canon à impulsions : puissance { $figure } sur toutes les menaces jusqu’à distance { $reach }, pour un cube du réacteur central.
        [lower-red] { sa-light-laser }
        [lower-blue] { sa-light-laser }
       *[other] Laser lourd : puissance { $figure } sur la menace la plus proche dans cette zone, pour un cube du réacteur situé dessous.
    }
sa-light-laser = Laser léger : puissance { $figure } sur la menace la plus proche dans cette zone. Il ne consomme aucun cube.
sa-system-B = { $station ->
        [lower-white] Dépense une capsule de carburant pour remplir le réacteur central. Capsules restantes : { $figure }.
        [lower-red] { sa-side-reactor }
        [lower-blue] { sa-side-reactor }
       *[other] Remplit ce bouclier depuis le réacteur situé dessous. Chaque cube arrête 1 dégât.
    }
sa-side-reactor = Remplit ce réacteur depuis le réacteur central.
sa-system-C = { $station ->
        [upper-red] Fait décoller les intercepteurs, avec une escouade active. Ils frappent les menaces à distance 1. Jouez Robots de combat pour rester dehors.
        [upper-white] Entretient l’ordinateur. Quelqu’un doit s’en charger aux tours 1 ou 2, 4 ou 5, et 8 ou 9, sinon tout le monde est retardé.
        [lower-white] Regarder par le hublot rapporte des points, et davantage à plusieurs dans le même tour.
        [lower-blue] Lance un missile : puissance 3 au tour suivant, sur la menace la plus proche jusqu’à distance 2. Missiles restants : { $figure }.
       *[other] Prend l’escouade de robots de combat rangée ici, ou répare la vôtre.
    }
sa-system-faulty = L’avarie au jeton Temps { $turn } se trouve ici. Une fois qu’elle est apparue, cette action la répare.
sa-system-ruined = Une avarie l’a mis hors service pour le reste de la mission.
sa-lift = L’ascenseur de la zone { $zone }
sa-lift-help = Il transporte un membre d’équipage par tour. Les suivants arrivent aussi, mais subissent un retard.
sa-tile-in = Dégâts de la zone { $zone }
sa-tile-counts = En vol d’essai, les dégâts sont seulement comptés.
sa-member-initials = { $number ->
        [1] Ca
        [2] Ra
        [3] Sé
       *[other] É{ $number }
    }
sa-android-initials = A{ $number }
sa-pawn = Pion : { $who }
sa-pawn-help = Déplacez pions, cubes et menaces pour réfléchir. Cela ne change rien à la partie.
sa-spare = Réserve
sa-put-back = Replacer les pièces
sa-put-back-help = Remet tout ce que vous avez déplacé à sa place de début de mission.
sa-rocket-flying = Un missile qui frappe à la prochaine étape de dégâts
sa-rocket-launched = Un missile qui frappe au tour suivant
sa-interceptors-out = Les intercepteurs sont dans l’espace
sa-chip-shot = { $weapon ->
        [Pulse] Impulsion
        [Rocket] Missile
        [Interceptors] Intercepteurs
       *[Laser] Laser
    } { $strength }
sa-chip-attack = Attaque { $strength }
sa-chip-damage = Dégâts { $strength }
sa-chip-cryoshield = Cryobouclier brisé
sa-chip-idle = Sans effet
sa-chip-knocked-out = Assommé
sa-chip-delayed = { $lost ->
        [1] Retard : une carte sort
       *[0] { $cards ->
            [one] Retard : { $cards } carte glisse
           *[other] Retard : { $cards } cartes glissent
        }
    }

## Threats

sa-threats-awaited = Aucune menace n’a encore été annoncée. Chacune figurera ici, avec le tour où elle apparaît.
sa-threats-none = Cette mission n’a aucune menace.
sa-threat-card = Carte : { $name }
sa-hit-points = { $left }/{ $full }
sa-speed = Vitesse { $speed }
sa-shield-value = Bouclier { $shield }
sa-fate-to-come = À venir
sa-fate-destroyed = Détruite
sa-fate-survived = Survécue
sa-fate-scored = { $fate } +{ $points }

## Boards and hands

sa-board-of = Plateau : { $who }
sa-board-help = Cliquez, ou appuyez sur { $key }, pour poser des cartes ici.
sa-slot = { $who }, case { $slot } : { $card }
sa-slot-empty = vide
sa-face-down = { $half ->
        [Action] une action
       *[Movement] un déplacement
    }, face cachée
sa-holds = { $cards ->
        [one] { $cards } carte
       *[other] { $cards } cartes
    } en main
sa-is-done = A terminé
sa-has-heroic = { $action } ou { $movement }
sa-hand-of = Main : { $who }
sa-hand-closed = Main cachée : { $who }
sa-hands = Mains
sa-heroic-of = { $who }, carte héroïque : { $action }
sa-may-give = Peut donner une carte
sa-has-given = A donné une carte à { $who }
sa-gift-from = de { $who }
sa-give-here = Lâchez-la ici pour la donner
sa-deck = Tout le paquet
sa-hand-note = Glissez ou cliquez la moitié voulue
sa-in-hand = En main : { $action }
sa-other-half = Son autre moitié : { $action }.
sa-heroic-move = Déplacement héroïque
sa-none-in-hand = Aucune carte de cette main ne porte « { $action } ».
sa-turn-card = Tourner
sa-turn-card-help = Tourne la carte sur son autre moitié. Ou cliquez de nouveau dessus, ou appuyez sur { KEY("turn-card") }.
sa-take-back = Retirer
sa-take-back-help = Remet la carte dans votre main. Ou faites-la glisser hors des plateaux, ou appuyez sur Retour arrière.
sa-replaced = La carte de la case { $slot } a été remplacée, et revient dans votre main.
sa-lock-yes = Verrouiller à vide
sa-move-on = Verrouiller { $first }–{ $last }
sa-move-on-help = Prend votre prochain paquet en avance. Vos cases de cette phase se verrouillent, et celles de la suivante s’ouvrent.
sa-done = J’ai terminé
sa-done-help = La programmation s’arrête dès que tous les joueurs ont terminé.

## Crewmates

sa-crewmate-thinking = Réflexion…
sa-crewmate-silent = Inaudible
sa-crewmate-idle = Je n’ai rien à faire pour l’instant.
sa-crewmate-board = L’ordinateur pose les cartes pour { $who }, et les accorde aux vôtres.

## The soundtrack

sa-prompt-start = Lancez la bande-son quand l’équipage est prêt.
sa-prompt-paused = En pause. Les cases { $first } à { $last } sont ouvertes.
sa-prompt-lay = Posez des cartes sur les cases { $first } à { $last }.
sa-prompt-android = Posez des cartes pour { $who } sur les cases { $first } à { $last }. Elles sont définitives.
sa-prompt-last-call = Dernière chance de poser des cartes sur les cases { $first } à { $last }.
sa-prompt-give = Glissez une carte sur la ligne d’un autre joueur pour la donner.
sa-prompt-crewmate = { $who } pose ses cartes…
sa-prompt-hinted = Le chrono attend tant que le conseil est ouvert.
sa-prompt-hint = { KEY("keys") } liste les raccourcis
sa-start = Lancer la bande-son
sa-pause = Pause
sa-resume = Reprendre la bande-son
sa-skip = Avance rapide
sa-skip-help = Passe directement à l’annonce suivante.
sa-listen = Annonce suivante
sa-end-phase = Finir la phase { $phase }
sa-end-planning = Finir la programmation
sa-left-in-phase = restant en phase { $phase }
sa-time-of = Chrono : { $now } sur { $end }
sa-seconds-left = { $seconds ->
        [one] Encore { $seconds } seconde
       *[other] Encore { $seconds } secondes
    }
sa-clock-speed = Vitesse ×{ $speed }
sa-mute = Couper le son
sa-unmute = Activer le son
sa-spoken-threat = Temps T plus { $turn }. Menace { $serious ->
        [1] sérieuse
       *[0] ordinaire
    } { $lane ->
        [internal] interne.
        [red] en zone rouge.
        [white] en zone blanche.
       *[blue] en zone bleue.
    }

## The forecast

sa-aid = Prévision
sa-aid-help = Montre ce que donneraient les cartes déjà posées contre les menaces déjà annoncées.
sa-aid-title = Activer la prévision ?
sa-aid-text = Elle montre ce que donneraient les cartes que vous voyez contre les menaces déjà annoncées. Un vrai équipage n’a pas cette aide : la mission comptera donc comme un entraînement.
sa-forecast = { $hidden ->
        [0] Prévision : { $verdict }
        [one] Sans la carte cachée : { $verdict }
       *[other] Sans les { $hidden } cartes cachées : { $verdict }
    }
sa-forecast-safe = le vaisseau survit, score d’environ { $score }
sa-forecast-risky = { $chance } de risque de perdre le vaisseau
sa-forecast-turn = Prévision pour le tour { $turn }
sa-forecast-turn-help = Montre le vaisseau à la fin de ce tour, avec les tuiles Dégâts les plus clémentes. Cliquez de nouveau pour revenir.
sa-forecast-destroyed = Détruite au tour { $turn }
sa-forecast-survived = Atteint Z au tour { $turn }
sa-forecast-fatal = Fatale au tour { $turn }
sa-forecast-left = Encore là à la fin
sa-forecast-forestalled = Vaisseau perdu avant
sa-forecast-chance = { $outcome } ({ $chance })
sa-forecast-by-tiles = Son sort dépend des tuiles Dégâts :

## The resolution

sa-stage-enter = Saisie des plateaux
sa-stage-appear = Apparition
sa-stage-crew = Équipage
sa-stage-damage = Dégâts
sa-stage-threats = Menaces
sa-prompt-resolve = Les plateaux sont verrouillés et révélés. Suivez la mission pas à pas, ou laissez-la défiler.
sa-score-so-far = Score provisoire
sa-score-counts = Ne compte que si le vaisseau survit
sa-score-void = Pas de score
sa-replay-scrubber = Tours
sa-replay-turn-back = Tour précédent
sa-replay-back = Étape précédente
sa-replay-play = Lecture
sa-replay-pause = Arrêter la lecture
sa-replay-turn-on = Tour suivant
sa-replay-next = Étape suivante

## A table game

sa-prompt-enter = Recopiez les trajectoires, les menaces et les plateaux de votre table.
sa-enter-trajectory = { $lane } sur T{ $number }
sa-enter-mode-help = Cliquez pour passer au mode suivant.
sa-enter-crew = Équipage de { $crew }
sa-enter-crew-help = Cliquez pour alterner entre quatre et cinq. Saisissez les androïdes comme des équipiers, le capitaine en premier.
sa-enter-tiles = { $named ->
        [0] Tuiles au hasard
        [one] 1 tuile fixée
       *[other] { $named } tuiles fixées
    }
sa-tiles-title = Tuiles Dégâts
sa-tiles-text = Cliquez sur les tuiles de chaque pile dans leur ordre, en partant du dessus. Celles que vous omettez sont ensuite piochées au hasard.
sa-enter-token = Menace de T+{ $turn }
sa-enter-add = Ajouter une menace
sa-enter-zone = T+{ $turn } : { $zone }
sa-enter-remove = Retirer T+{ $turn }
sa-deck-name = { $internal ->
        [1] Interne
       *[0] Externe
    } { $serious ->
        [1] sérieuse
       *[0] ordinaire
    } { $colour ->
        [Yellow] jaune
       *[White] blanche
    }
sa-enter-slot = { $who }, case { $slot }
sa-enter-note = Cliquez, glissez ou tapez chaque carte
sa-enter-empty = Case vide
sa-enter-empty-help = Laisse cette case vide et passe à la suivante. Raccourci : { KEY("next-slot") }.
sa-enter-erase = Effacer
sa-enter-erase-help = Raccourci : Retour arrière.
sa-enter-trip = Faux pas
sa-enter-trip-help = La dernière carte saisie a été posée à l’envers. Elle fait ce qui était voulu, et l’action suivante est retardée. Raccourci : { KEY("turn-card") }.
sa-enter-again = Modifier la table
sa-enter-resolve = Résoudre la partie

## Keys

keys-sa-drag = Poser une carte
keys-sa-drag-how = Glissez la moitié voulue sur une case, ou cliquez dessus.
keys-sa-lay = Poser une action
keys-sa-lay-how = { KEY("lay-a") }, { KEY("lay-b") }, { KEY("lay-c") }, ou { KEY("lay-bots") } pour les robots de combat.
keys-sa-move = Poser un déplacement
keys-sa-move-how = Flèche gauche : rouge. Droite : bleu. Haut ou bas : ascenseur.
keys-sa-heroic = Poser une carte Héroïque
keys-sa-heroic-how = Maj avec { KEY("lay-a") }, { KEY("lay-b") } ou { KEY("lay-bots") }, ou { KEY("heroic-move") } pour son déplacement.
keys-sa-slot = Case suivante, retirer
keys-sa-slot-how = { KEY("next-slot") }, Retour arrière
keys-sa-turn = Tourner une carte
keys-sa-turn-how = { KEY("turn-card") }, ou un nouveau clic. En partie sur table, { KEY("turn-card") } note un faux pas.
keys-sa-board = Autre place ou plateau
keys-sa-board-how = 1 à 5, ou cliquez sur le nom.
keys-sa-pause = Suspendre la bande-son
keys-sa-pause-how = { KEY("pause") }
keys-sa-replay = Résolution
keys-sa-replay-how = Gauche et droite : par étape, ou par tour avec Maj. Espace : lecture.
keys-sa-think = Réfléchir sur le vaisseau
keys-sa-think-how = Glissez pions, cubes et menaces pendant la programmation.
