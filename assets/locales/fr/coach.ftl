## Who plays

players-title = Joueurs
players-text = Chaque place peut revenir à un humain ou à l’ordinateur.
players-done = Terminé
player-person = Humain
player-person-help = Une personne devant cet écran occupe cette place.
level-random = Hasard
level-random-help = L’ordinateur joue n’importe quel coup permis. Idéal pour apprendre les commandes.
level-quick = Rapide
level-quick-help = L’ordinateur suit de bons principes et répond aussitôt.
level-strong = Fort
level-strong-help = L’ordinateur confronte ses choix à ce que vous pourriez faire. Il ne voit jamais vos secrets.

computer-playing = { $seat } : ordinateur, { $level }
computer-paused = L’ordinateur est en pause
computer-pause = Pause
computer-resume = Reprendre
computer-stuck = L’ordinateur n’a trouvé aucun coup permis, ce qui est un bug de Rangeband. Prenez sa place sous Joueurs, dans le menu de la partie.
skip-to-end = Aller à la fin
cancel = Annuler

## Hints

hint = Conseil
hint-help = Voyez ce que l’ordinateur fort ferait ici, et pourquoi. La partie devient un entraînement. Raccourci : { KEY("hint") }.
hint-title = Le coach suggère
hint-thinking = Réflexion…
hint-none = Il n’y a rien à changer pour l’instant.
hint-close = Fermer le conseil
hint-follow = Appliquer
hint-weighing = Calcul des chances…
hint-chance = Chances avec ce conseil : { $chance }
hint-next = Second choix, { $chance } : { $says }
hint-next-level = À peu près aussi bon, { $chance } : { $says }
hint-next-better = Meilleur dans ces parties, { $chance } : { $says }
hint-next-none = Il n’y a pas d’autre choix à comparer.
hint-next-show = Le voir
hint-next-help = Dessine et explique ce choix à la place du conseil. Appuyez à nouveau pour revenir.
hint-next-title = L’autre choix

## The set-up lab

lab-title = Labo de mise en place
lab-of = Labo : { $game }
lab-open = Ouvrir le labo
lab-opponent = Adversaire : { $level }
lab-no-opponent = Vous placez les deux camps
lab-play = Jouer ainsi
lab-chance = Chances : { $seat }
lab-chance-help = La part des parties que ce camp a gagnées à partir d’ici, avec l’ordinateur rapide des deux côtés. La vraie valeur est dans la marge 19 fois sur 20.
lab-played-by = Niveau { $level }
lab-starting = Premières parties en cours…
lab-no-room = Les pièces posées ne laissent pas de place aux autres.
lab-partial = { $level } place le reste et joue
lab-share = { $seat } { $chance }
lab-draws = Nul { $chance }
lab-playing = Simulation…
lab-played = Simulation finie
lab-games = { $played } sur { $all } parties
lab-rematch = { $own } contre { $opponent }
lab-rematch-help = La même mise en place contre l’adversaire choisi. Ces parties commencent après le reste du travail du labo, et peuvent prendre quelques minutes.
lab-rematch-waiting = À suivre
lab-rematch-pause = Suspendre ces parties
lab-rematch-resume = Poursuivre ces parties
lab-new-enemy = Replacer l’ennemi
lab-new-enemy-help = L’ordinateur refait la mise en place de son camp.
game-menu-lab = Le labo garde votre mise en place en cours, et celles que vous enregistrez sous un nom.
deploy-searching = Recherche…
deploy-searching-help = L’ordinateur essaie des mises en place. Appuyez pour prendre la meilleure jusqu’ici.

heat-title = Carte thermique
heat-select = Cliquez sur une de vos pièces pour voir où elle réussit le mieux.
heat-hidden = La carte thermique est masquée.
heat-nowhere = Il n’y a pas d’autre place pour cette pièce.
heat-help = Chances de victoire si cette pièce part de là, sans bouger les autres. Plus c’est clair, mieux c’est.
heat-range = Carte thermique de { $low } à { $high }
heat-best = Meilleur endroit : { $chance }
heat-other = Meilleur autre endroit : { $chance }
heat-take = Au meilleur endroit : { $chance }
heat-take-help = Ce chiffre vient de nouvelles parties, et non de celles qui ont révélé cet endroit.
heat-hide = Masquer la carte thermique
heat-show = Afficher la carte thermique

suggest-title = Faire mieux
suggest-help = L’ordinateur retouche toute votre mise en place et garde ce qui gagne le plus.
suggest = Suggérer
suggest-searching = Essais en cours…
suggest-better = En blanc : { $chance } de victoires sur de nouvelles parties, contre { $now } pour vous.
suggest-level = En blanc : { $chance } de victoires sur de nouvelles parties, sans gain net sur vos { $now }.
suggest-take = Adopter
suggest-drop = Ignorer

setups-title = Mises en place
setups-save = Enregistrer
setups-save-help = Placez d’abord toutes vos pièces.
setups-empty = Enregistrez-en pour les comparer et les jouer plus tard.
setups-overlap = Le repère blanc indique celle du tapis.
setups-default-name = Mise en place { $number }
setups-name-title = Nommez cette mise en place
setups-name-yes = Enregistrer
setups-open-help = Cliquez pour la poser sur le tapis, où vous pourrez la modifier ou la jouer.
setups-current = Sur le tapis
setups-better = Mieux que sur le tapis
setups-worse = Pire que sur le tapis
setups-level = Écart trop faible
setups-waiting = Pas encore évaluée
setups-rated = { $name } : { $chance }
setups-delete = Supprimer « { $name } »
setups-delete-text = Son fichier reste dans le dossier des mises en place, sous un nom terminé par .deleted.
setups-delete-yes = Supprimer
setups-unreadable = Une mise en place enregistrée est ignorée. { $cause }
setups-not-a-set-up = Cette sauvegarde ne se termine pas sur une mise en place admise par les règles actuelles.

## The review of a game

review-short = Bilan
review-open-help = Voyez ce que vos choix, ceux de l’adversaire et les dés ont fait de vos chances, puis rejouez vos erreurs.
review-here = { $chance } ici
review-plot = Chances de victoire au fil de la partie
review-plot-help = Un trait épais est un choix, à la couleur de son camp, et un trait fin est le hasard. Cliquez, glissez ou utilisez les flèches pour voir la table à tout moment. Les chiffres du bas sont les tours.
review-costliest = Décisions coûteuses
review-working = Examen de chaque décision…
review-flawless = Le coach n’a trouvé aucune décision qui ait nettement réduit les chances de victoire.
review-lesson = Décision { $rank } : { $when }
review-cost = −{ $points } % { $margin }
review-missed = +{ $points } % { $margin }
review-missed-chances = Occasions manquées
review-missed-short = Occasion manquée
review-better = Le meilleur choix
review-played = Coup joué : { $played }, soit { $after } de chances. Le meilleur choix en donne { $best }.
review-prompt = Choisissez un point de la courbe pour voir la table à ce moment.
review-prompt-lesson = Le coup joué est en { $played }, le meilleur choix en { $better }.
review-red = pointillé rouge
review-green = trait plein vert
review-retry = Retenter d’ici
review-retry-help = Repartez de ce point dans une nouvelle partie d’entraînement, avec de nouveaux dés. La partie terminée est conservée.
review-swing = De { $before } à { $after } :  { $parts }
review-gain = +{ $points }
review-loss = −{ $points }
review-switch = Autre camp : { $seat }
review-start = Début
review-start-help = Les chances avant le premier choix.
review-yours = Vos choix
review-opponents = Choix adverses
review-choices-of = Choix : { $seat }
review-choices-help = Les points que ces choix ont gagnés ou perdus face à ceux de l’ordinateur au niveau Rapide, chacun jugé d’après ce que savait son joueur. La marge est de { $margin }.
review-dice = Dés et paris
review-dice-help = Tout ce que personne n’a choisi : les dés, les cartes piochées, et la façon dont chaque choix a rencontré les secrets de l’autre camp.
review-result = Résultat
review-result-help = Le début et les trois parts donnent ce total. Un match nul vaut une demi-victoire.
review-end = Fin
review-whole = Toute la partie
review-setup = Déployer ses forces
review-obstacle = Placer un obstacle
review-elsewhere = { $says }, mais ailleurs
review-on-average = Le meilleur choix ne l’est qu’en moyenne. Vu la suite, il n’aurait pas fait mieux.
review-on-average-short = Moins bon en moyenne seulement
review-row = { $when }, étape { $step } : { $size } ({ $from } → { $to })
review-was-played = Joué : { $played }
review-was-better = Mieux ({ $chance }) : { $says }. { $why }
review-no-duel = Le bilan ne vaut que pour un jeu à deux camps, comme X-Wing ou Prisonniers.
review-unfinished = La partie n’est pas terminée : son bilan ne peut pas encore être fait.
puzzle-open = Rejouer vos erreurs
puzzle-open-help = Reprenez chacune de ces décisions, en ne sachant que ce que vous saviez alors. La partie terminée reste telle quelle.
puzzle-menu-text = Rien de ce que vous essayez ici n’est sauvegardé. La partie terminée reste telle quelle.
puzzle-title = Problème { $number } sur { $count }
puzzle-task = { $when }. Dans la partie, c’était { $played }. Trouvez mieux sur le tapis.
puzzle-played = Dans la partie
puzzle-yours = Votre essai
puzzle-coach = Choix du coach
puzzle-judging = Examen de votre choix…
puzzle-solved = Résolu. Cela vaut à peu près le choix du coach, ou mieux.
puzzle-better = C’est mieux que dans la partie, mais il y a mieux encore.
puzzle-same = Cela ne fait pas mieux que dans la partie.
puzzle-worse = C’est moins bon que dans la partie.
puzzle-again = Réessayer
puzzle-answer = Voir la solution
puzzle-skip = Sauter celui-ci
puzzle-next = Problème suivant
puzzle-finish = Terminer
puzzle-leave = Retour au bilan

## Why a set-up does as it does

lab-why-title = Le déroulement
lab-why-alone = Déplacez une pièce, demandez une suggestion ou enregistrez une mise en place pour voir pourquoi l’une réussit mieux que l’autre.
lab-why-other = Autre : { $name }
lab-rival-saved = « { $name } »
lab-rival-suggested = la suggestion
lab-rival-before = avant le dernier changement
lab-rival-partial = avec le reste placé par Rapide
lab-why-level = Les deux sont trop proches pour être départagées.
lab-why-better = Celle-ci gagne { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de plus
lab-why-worse = L’autre gagne { $points ->
        [one] { $points } point
       *[other] { $points } points
    } de plus
lab-why-because = { $verdict } : elle { $reasons }.
lab-why-unexplained = { $verdict }, sans qu’aucun de ces chiffres l’explique.
lab-edge-contact = rencontre l’ennemi plus tôt
lab-edge-contact-later = retarde le combat
lab-edge-strikes-first = frappe plus souvent la première
lab-edge-first-kill = élimine plus souvent la première
lab-edge-attacks-made = attaque davantage au début
lab-edge-attacks-taken = subit moins d’attaques au début
lab-edge-damage-dealt = inflige plus de dégâts au début
lab-edge-damage-taken = subit moins de dégâts au début
lab-edge-first-to-objective = gagne plus souvent la course à l’objectif
lab-edge-objective-round = atteint son objectif plus tôt
lab-edge-enemy-objective-round = tient l’ennemi plus longtemps loin de son objectif
lab-why-column-this = Ici
lab-why-column-other = Autre
lab-why-contact = Premier contact
lab-why-opening = Aux { $count } premiers { $unit ->
        [turn] tours
       *[round] tours
    }
lab-why-opening-help = Moyennes sur toutes les parties. Les dégâts comptent quelle que soit leur cause.
lab-why-race = Course à l’objectif
lab-measure-contact = Au { $unit ->
        [turn] tour
       *[round] tour
    }
lab-measure-strikes-first = Premier coup à vous
lab-measure-first-kill = Première élimination
lab-measure-attacks-made = Attaques portées
lab-measure-attacks-taken = Attaques subies
lab-measure-damage-dealt = Dégâts infligés
lab-measure-damage-taken = Dégâts subis
lab-measure-first-to-objective = Vous marquez avant
lab-measure-objective-round = Vous, au { $unit ->
        [turn] tour
       *[round] tour
    }
lab-measure-enemy-objective-round = L’ennemi, au { $unit ->
        [turn] tour
       *[round] tour
    }
lab-rounds = Chances { $unit ->
        [turn] tour
       *[round] tour
    } par tour
lab-rounds-help = La ligne est l’estimation du coach après chaque { $unit ->
        [turn] tour
       *[round] tour
    }, en moyenne sur toutes les parties, un nul comptant pour moitié. La moitié des parties est dans la bande, qui s’élargit donc quand la partie se décide. Le pointillé est l’autre mise en place.
lab-answer = Meilleure réponse adverse
lab-answer-hide = Masquer la réponse adverse
lab-answer-show = Dessiner la réponse adverse sur le tapis
lab-answer-none = L’ennemi n’a aucun coup à choisir au début.
lab-answer-setup = L’ennemi se place comme dessiné en rouge. Vous gagnez alors { $chance } des parties.
lab-answer-opening = En rouge, son ouverture. { $what }. Sa raison : « { $why } »
