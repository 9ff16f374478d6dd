### X-Wing's positions: their faults, and the Position tab of the editor.

## Faults

xwing-start-phase = Cela est impossible à ce moment de la partie.
xwing-start-waiting = Cette pièce n’est pas sur la table, alors que la mise en place est terminée.
xwing-start-together = Cette pièce doit être placée avec le reste de son étape de mise en place.
xwing-start-cannot-leave = Cette pièce ne peut pas quitter la table de cette façon.
xwing-start-needs-dial = Ce vaisseau doit encore voler : il lui faut un cadran.
xwing-start-dial = Cette manœuvre n’est pas sur le cadran de ce vaisseau.
xwing-start-no-card = Ce vaisseau n’a pas de carte « { $word } » pour cela.
xwing-start-no-ship = Aucun vaisseau ne porte ce numéro.
xwing-start-apart = Ce vaisseau est trop loin de l’autre pour être à son contact.
xwing-start-carrier = Ce vaisseau ne peut pas être arrimé à celui-là.
xwing-start-active = Ce ne peut pas être le tour de ce vaisseau.
xwing-start-no-bomb = Cette carte ne largue aucune bombe.
xwing-start-no-reinforcements = Ce camp n’a pas de renforts dans cette mission.
xwing-start-played = Les décisions et les dés qui suivent la position ne lui correspondent pas.

## The game's state

xw-position-round = Tour
xw-position-round-help = Le tour en cours, jusqu’au dernier de la mission.
xw-position-points = Points marqués
xw-position-points-help = Les points qu’un camp a marqués pour des vaisseaux détruits qui ne figurent pas dans cette position.
xw-position-due = Renforts attendus
xw-position-due-help = Les vaisseaux qu’un camp peut appeler à la phase de dénouement de ce tour.
