### The coach's advice, and the analysis board.
advice-too-close = { $ranks } se valent à peu près.
advice-rest-too-close = { $best } est le meilleur. { $ranks } se valent à peu près.
advice-clear = { $best } est nettement le meilleur.
advice-none = Le coach n’a rien trouvé à comparer ici.
advice-actor = { $actor } : { $says }
xwing-why-dials-set = Tous les cadrans sont réglés.

## The command line

advise-no-duel = Les conseils ne valent que pour un jeu à deux camps, comme X-Wing ou Prisonniers.
advise-no-such-step = Il n’y a pas d’étape { $step }. { $steps ->
        [0] Il n’y a encore aucune étape.
        [one] Il n’y a qu’une étape.
       *[other] Il n’y a que { $steps } étapes.
    }
advise-over = La partie est finie : il n’y a rien à décider. Indiquez un --step de 0 à { $last }.
advise-over-at-once = La partie est finie dès son début : il n’y a rien à décider.
advise-secret = Cette décision revient à l’ordinateur, et un conseil pourrait trahir ce qui est encore face cachée.
advise-ask = Cette partie n’est pas finie : un conseil en fera une partie d’entraînement. Tapez { $yes } pour continuer :
advise-yes = o
advise-declined = Aucun conseil n’a été donné, et la partie reste une vraie partie.
advise-marked = La partie n’est pas finie : elle est devenue une partie d’entraînement.

## The coach's panel

coach-title = Coach
coach-question = Que doit faire le camp { $seat } ?
coach-watching = Le coup se joue…
coach-choice = Coup { $rank } : { $says }
coach-mark = Coup { $rank } sur le tapis : { $chance }
coach-compared = { $count ->
        [one] Rien d’autre à comparer
       *[other] Parmi { $count } choix
    }
coach-chance-help = La part des parties que ce camp a gagnées à partir d’ici entre ordinateurs rapides, un nul comptant pour moitié. Elle ne tient compte que de ce que sait le camp qui décide. La vraie part est dans la marge 19 fois sur 20.
coach-side-help = Les deux camps ont à jouer. Le coach conseille celui-ci et devine les secrets de l’autre.
coach-try = Essayer le coup { $rank }
coach-try-help = Le joue en mode Analyser, où vous pouvez revenir en arrière et en essayer un autre.
xw-coach-dial = Quelle manœuvre pour { $ship } ?
xw-coach-act = Quelle action pour { $ship } ?

## The lines that have been tried

lines-title = Variantes · { $seat }
lines-help = Chaque coup essayé, avec les chances de ce camp après le coup et avant les dés. Cliquez sur un coup pour y revenir, puis essayez-en un autre pour ouvrir une variante.
lines-start = Position de départ
lines-edit = Modifier ici
lines-edit-help = Reprend dans l’éditeur la position qui est sur le tapis. Défaire y ramène la position de départ et ses variantes.
lines-not-kept = Ces variantes seront perdues quand vous quitterez. { $cause }
lines-back = Reprendre le coup

## The ways in and out

board-menu = Analyser
board-menu-help = Composez une position, demandez conseil au coach et essayez des coups. Votre dernière position vous y attend.
board-open = Analyser cette position
board-open-help = Ouvre l’analyse sur la position qui est sur le tapis.
practice-board = L’analyse donne des conseils qu’une vraie table n’offre pas : cette partie en cours deviendra un entraînement. L’analyse ne reçoit aucun de ses secrets, et la partie reste telle quelle dans vos sauvegardes.
board-practice-yes = Analyser en entraînement
practice-copy-position = Une copie permet d’essayer des coups et mène à l’analyse. Une vraie table n’offre pas cette aide : cette partie en cours deviendra donc un entraînement. Elle reste telle quelle dans vos sauvegardes.
copy-practice-yes = Copier en entraînement
board-play-text = Une nouvelle partie commence à cette position, avec de nouveaux dés. Elle est sauvegardée comme toute autre.
board-play = Lancer la partie
board-play-over = La partie est finie ici. Revenez à un coup précédent pour jouer.
