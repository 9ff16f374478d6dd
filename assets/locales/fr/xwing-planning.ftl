## Planning

xw-plan = Choisissez une manœuvre pour { $ship }.
xw-plan-hint = Glissez le vaisseau là où il doit finir. Cliquez sur un ennemi pour voir où il peut aller.
xw-plan-drop-hint = Relâchez pour régler le cadran. Échap repose le vaisseau.
xw-plan-real-hint = Réglez le cadran sur sa carte. Pour tester votre œil, glissez le vaisseau où vous l’attendez.
xw-plan-done = Tous les cadrans sont réglés. Validez-les quand vous voulez.
xw-plan-done-hint = Glissez de nouveau un vaisseau pour changer son cadran.
xw-plan-flees = { $ship } va quitter la zone de jeu pour de bon.
xw-plan-stressed = { $ship } est stressé : une ligne droite 2 remplacera sa manœuvre rouge.
xw-plan-meets = { $ship } va percuter { $friend }.
xw-plan-anyway = Valider ainsi
xw-plan-again = Choisir à nouveau
xw-plan-next = Vaisseau suivant
xw-plan-pick = Choisissez sur le cadran
xw-plan-harmful = Le bouton doré ne prend aucune manœuvre nuisible. Pour exécuter celle-ci, choisissez-la vous-même.
xw-warn-friend = Rencontre { $friend }
xw-course = Arrivée : { $manoeuvre }
xw-planned = Prévu pour { $ship } : { $manoeuvre }
xw-drag-enemy = Ce n’est pas à vous de déplacer ce vaisseau.
xw-drag-no-dial = Ce vaisseau n’a pas de cadran. La mission dit quand il se déplace.
xw-drag-not-now = Un vaisseau suit son cadran. Vous pourrez le glisser à la prochaine phase de préparation.

## The pinned enemy

xw-place = Ennemi : { $manoeuvre }
xw-pinned-title = { $ship } peut jouer
xw-pinned-close = Désépingler
xw-pinned-places = { $count ->
        [one] 1 manœuvre
       *[other] { $count } manœuvres
    }
xw-pinned-count = { $count } sur { $all }
xw-pinned-in-arc = Dans votre arc
xw-pinned-gives = Vous pouvez tirer
xw-pinned-takes = Il peut tirer
xw-pinned-dealt = Dégâts moyens infligés
xw-pinned-taken = Dégâts moyens subis
xw-pinned-help = Entre votre fantôme et cet ennemi, une fois les deux déplacés et avant leurs actions. Les autres vaisseaux sont ignorés. Les dégâts sont ceux du tir de votre vaisseau et du tir ennemi, en moyenne sur ses manœuvres et sur les dés.
xw-pinned-estimate = Estimation : son cadran est caché.
xw-pinned-ask = Quelles chances ?
xw-pinned-ask-help = Le coach estime les chances de chaque manœuvre.
practice-chances = Le coach estimerait les chances de chaque manœuvre ennemie. Une vraie table n’offre pas cette aide : la partie comptera donc comme un entraînement. La question n’est posée qu’une fois.

## Guesses at a real table

xw-guess = Estimation pour { $ship }
xw-guess-off = { $length } mm d’écart
xw-guess-title = À l’œil
xw-guess-mean = { $count ->
        [one] { $side } : { $length } mm d’écart, en 1 estimation
       *[other] { $side } : { $length } mm d’écart en moyenne, en { $count } estimations
    }
