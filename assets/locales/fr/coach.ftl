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
lab-partial = L’ordinateur place le reste
lab-share = { $seat } { $chance }
lab-draws = Nul { $chance }
lab-playing = Simulation…
lab-played = Simulation finie
lab-games = { $played } sur { $all } parties
lab-new-enemy = Replacer l’ennemi
lab-new-enemy-help = L’ordinateur refait la mise en place de son camp.
game-menu-lab = Le labo garde votre mise en place en cours, et celles que vous enregistrez sous un nom.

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
suggest-better = En vert : { $chance } de victoires sur de nouvelles parties, contre { $now } pour vous.
suggest-level = En vert : { $chance } de victoires sur de nouvelles parties, sans gain net sur vos { $now }.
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
review-open-help = Voyez comment vos chances ont évolué et quelles décisions ont coûté le plus, puis retentez votre chance.
review-here = { $chance } ici
review-plot = Chances de victoire au fil de la partie
review-plot-help = Cliquez, glissez ou utilisez les flèches pour voir la table à tout moment. Les chiffres du bas sont les tours, et un match nul vaut une demi-victoire.
review-costliest = Décisions coûteuses
review-costliest-note = Chances perdues
review-working = Examen de chaque décision…
review-flawless = Le coach n’a trouvé aucune décision qui ait nettement réduit les chances de victoire.
review-lesson = Décision { $rank } : { $when }
review-cost = −{ $points } % { $margin }
review-better = Le meilleur choix
review-played = Coup joué : { $played }.
review-prompt = Choisissez un point de la courbe pour voir la table à ce moment.
review-prompt-lesson = Le coup joué est en { $played }, le meilleur choix en { $better }.
review-red = pointillé rouge
review-green = trait plein vert
review-retry = Retenter d’ici
review-retry-help = Repartez de ce point dans une nouvelle partie d’entraînement, avec de nouveaux dés. La partie terminée est conservée.
