### X-Wing: the tournament game.

## Choosing it

xw-new-note-tournament = Avec chronomètre
xw-goal-tournament = Un combat spatial avec vos obstacles, des demi-points pour les grands vaisseaux, et sans match nul. Choisissez un escadron par camp.
xw-new-clock = Jouer au chronomètre
xw-new-clock-note = Après { $minutes } minutes, le tour est le dernier.
xw-new-obstacles-note = Chaque camp en apporte trois sur dix-huit.
xw-obstacles-open = Choisir les obstacles
xw-obstacles-title = Les trois obstacles de chaque camp
xw-obstacles-help = Cliquez sur un obstacle pour l’apporter à la place du plus ancien choix. Les six sont mis en commun, et chaque camp peut placer n’importe lequel.
xw-obstacles-done = Garder ceux-ci

## Playing it

xw-brief-clock = Après { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }, le tour en cours est le dernier.
xw-brief-half-points = Un grand vaisseau qui a perdu la moitié de sa coque et de ses boucliers rapporte la moitié de son coût.
xw-brief-final-salvo = Une salve finale départage un match nul.
xw-round-last = Tour { $round }, le dernier
xw-score-timed-help = Le coût des vaisseaux ennemis détruits par ce camp. Le total le plus élevé l’emporte après le dernier tour.
xw-score-halved = Il comprend des demi-points pour { $ships }.

## Its end

xw-salvo = Salve finale
xw-salvo-result = { $side } : { $count } { $count ->
        [one] touche
       *[other] touches
    }
xwing-log-salvo = Les camps sont à égalité, et tirent une salve finale.
xwing-victory-salvo = Les camps étaient à égalité après le tour { $round }, et une salve finale les a départagés.
xwing-log-margin = Le camp { $side } marque { $points }, pour une marge de victoire de { $margin }.
xw-margin = Marge de victoire
xw-margin-help = La limite de points, plus l’écart des scores pour le vainqueur, et moins cet écart pour le perdant.
xw-margin-score = { $side }, avec un score de { $points }

## Its file and its form

xwing-unknown-obstacle = « { $word } » n’est pas l’un des dix-huit obstacles.
xwing-obstacle-twice = Les obstacles d’un escadron doivent être différents, et « { $word } » figure deux fois.
xs-page-tournament = Tournoi
xs-prompt-tournament = Choisissez les règles de tournoi que suit le scénario.
xs-tournament = Règles de tournoi
xs-tournament-help = Un escadron entier rapporte toute sa limite de points, et le résultat donne une marge de victoire.
xs-own-obstacles = Obstacles apportés
xs-own-obstacles-help = Les obstacles sont les trois qu’apporte chaque escadron.
xs-minutes = Minutes
xs-minutes-help = La durée du chronomètre. À 0, il n’y en a pas.
xs-half-points = Demi-points
xs-half-points-help = { xw-brief-half-points }
xs-final-salvo = Salve finale
xs-final-salvo-help = Les dés d’attaque des vaisseaux survivants départagent un match nul.
