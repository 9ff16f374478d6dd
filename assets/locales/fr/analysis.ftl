### The coach's advice, and the analysis board.
advice-too-close = { $ranks } sont trop proches pour être départagés.
advice-rest-too-close = { $best } est le meilleur. { $ranks } se valent à peu près.
advice-clear = { $best } est nettement le meilleur.
advice-none = Le coach n’a rien trouvé à comparer ici.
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
