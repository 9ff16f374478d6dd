### The guided games. Each game’s lesson is in a file of its own, learn-GAME.ftl.
###
### A step’s message has its title on the first line, and what the guide says on the second. The title is also written
### beside what the guide points at, so keep it to a few words. A rule’s number becomes a link.

menu-learn = Apprendre
menu-learn-help = Une partie guidée d’environ cinq minutes.
menu-lesson = Leçon { $number }

learn-caption = Leçon
learn-progress = Étape { $step } sur { $steps }
learn-next = Suivant
learn-skip = Passer l’étape
learn-help = Jouer pour moi
learn-watch = Regardez la table…
learn-game-menu = Ceci est une leçon, qui n’est pas sauvegardée. Vous pouvez la recommencer depuis le menu principal.

learn-not-yet = Pas tout de suite
learn-not-yet-task = La leçon demande d’abord ceci : { $step }.
learn-not-yet-card = Commencez par l’encart du guide, en haut à gauche.
learn-astray = Cela gâcherait la leçon
learn-astray-why = Suivez de plus près les repères du guide.

learn-finished = Leçon terminée
learn-learnt = Vous avez appris à
learn-ahead = Dans une partie complète
learn-play = Jouer une vraie partie
