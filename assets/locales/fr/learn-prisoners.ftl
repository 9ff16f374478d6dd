### The guided game of Prisoners. learn.ftl explains the form.

learn-prisoners-goal = Libérez votre camarade
    Vous menez le camp Sud, en bleu. Chaque camp retient en cage une figurine de l’autre. Vous avez un tour pour libérer la vôtre.
learn-prisoners-first = Commencez
    Vous avez la domination : à vous de dire qui commence. Les camps activent ensuite une figurine à tour de rôle (P-20).
learn-prisoners-run = Courez jusqu’au cercle
    Glissez votre Bretteur dans le cercle, pour tenir l’ennemi à l’écart de la cage que vous gardez. Le bouton doré valide la course.
learn-prisoners-marks = Lisez la table
    Le bord d’un socle montre sa vie, et une coche marque une figurine qui a agi. Survolez une figurine pour voir sa carte en bas à gauche.
learn-prisoners-shoot = Tirez sur le Diablotin
    Cliquez sur votre Arquebusier, puis sur le Diablotin, et validez. Chaque dé qui atteint la Défense de la cible touche (P-30).
learn-prisoners-stay = Restez, et rendez la main
    Une figurine qui tire d’abord peut encore bouger. Appuyez sur « { pw-act-stay } », puis sur « { pw-follow-decline } ».
learn-prisoners-guard = La cage est gardée
    Le Ravageur du camp Nord a couru jusqu’à la cage. Personne ne peut l’ouvrir tant qu’un ennemi la touche (P-M14). Une chaîne le signale.
learn-prisoners-charge = Chargez le garde
    Glissez votre Vieux sergent sur le Ravageur, et validez. Tous deux lancent à la fois. Un Effort, sous les chances, améliore le jet.
learn-prisoners-free = Ouvrez la cage
    La voie est libre : enchaînez, pour 2 points de commandement. Glissez votre Chef des Lanternes sur la cage, et validez.
learn-prisoners-points = Points de conquête
    La libération a rapporté 3 points, et chaque Troupier ennemi 1. Si votre camarade survit jusqu’au bout, c’est 2 de plus (P-M26).
learn-prisoners-leave = Sortez
    Une figurine libérée agit dès ce tour, et doit quitter sa cage. Glissez votre Pistolier au-dehors, et validez.

## What the finish lists, one a line.

learn-prisoners-learnt =
    Activer des figurines, et les déplacer
    Tirer, charger et dépenser du commandement
    Ouvrir une cage, et marquer des points
learn-prisoners-ahead = La table est plus grande, vous choisissez les prisonniers et déployez votre compagnie. Chaque camp en a deux à libérer, en quatre ou cinq tours. Les décors offrent un couvert, et le bouton Conseil est toujours là.
