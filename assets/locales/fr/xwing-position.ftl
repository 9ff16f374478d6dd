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
xw-position-due-short = Renforts
xw-position-points-short = Points
xw-position-points-of = Points marqués : { $side }
xw-position-phase = Phase
xw-position-to-act = À jouer
xw-position-to-act-help = Le camp qui règle ses cadrans maintenant. Si c’est le second, le premier a verrouillé les siens, et ceux que vous ne réglez pas sont devinés.
xw-position-next-ship = Le vaisseau suivant
xw-position-in-attack = Au milieu d’une attaque
xw-position-in-step = Au milieu d’une étape
xw-position-go-back = Revenir
xw-position-go-back-help = Revient avant { $count ->
        [one] la dernière décision
       *[other] les { $count } dernières décisions
    }. Une modification incompatible avec la suite le fait aussi.
xw-position-went-back = La position est revenue avant l’étape en cours. Annuler la rétablit.
xw-position-prompt-empty = Faites glisser des vaisseaux, ou chargez une force par camp.
xw-position-new-name = Ma table
xw-position-refused = Impossible de modifier cela tant que le scénario a des erreurs.
xw-position-needed = La mission ne peut pas se passer de cette pièce. Changez plutôt son état.

## The tray

xw-position-tray = Réserve
xw-position-search = Pilote ou pièce
xw-position-none-found = Rien de ce que ces camps peuvent utiliser ne porte ce nom.
xw-position-more = Plus
xw-position-fewer = Moins
xw-position-add = Ajouter { $piece }
xw-position-ship = { $ship } · pilotage { $skill }
xw-position-reinforcement = Renfort
xw-position-no-bomber = Aucun vaisseau ici n’a pu larguer cela : { $card }. Ajoutez-en un qui a un emplacement de bombe libre.
xw-position-no-more = Le scénario n’a plus de place pour cela : { $piece }.
xw-position-load = Charger une force : { $side }
xw-position-inspect = Examiner { $ship }

## The inspector

xw-position-close = Retour aux forces
xw-position-remove = Retirer { $piece }
xw-position-pilot = Pilote
xw-position-dropped-by = De { $ship }
xw-position-tokens = Marqueurs
xw-position-tokens-note = le chiffre en retire un
xw-position-lock = Acquisition
xw-position-second-lock = Seconde acquisition
xw-position-no-lock = Aucune acquisition
xw-position-damage = Dégâts
xw-position-facedown = { $count ->
        [one] { $count } carte face cachée
       *[other] { $count } cartes face cachée
    }
xw-position-add-crit = Critique
xw-position-no-copy = Des vaisseaux ont déjà tous les exemplaires de cette carte.
xw-position-add-card = Carte
xw-position-spent = Utilisée
xw-position-spent-card = Utilisée : { $card }
xw-position-state = État
xw-position-on-table = Sur la table
xw-position-waiting = Au choix du joueur
xw-position-destroyed = Détruit
xw-position-escaped = Échappé
xw-position-taken = Pris
xw-position-declined = Non appelé
xw-position-docked = Arrimé à { $ship }
xw-position-arc = Arc
xw-position-dial = Cadran
xw-position-dial-unknown = Non indiqué
xw-position-dial-guessed = Deviné : { $manoeuvre }
xw-position-flown = A volé
xw-position-flown-help = C’est le tour de ce vaisseau. Il a effectué sa manœuvre, et son action suit.
xw-position-acted = A joué
xw-position-acted-help = Il a joué tout son tour dans cette phase.
xw-position-actions = Actions faites ce tour
xw-position-actions-help = Il ne peut pas refaire à ce tour une action cochée. Ses marqueurs se règlent plus haut.

## From the free table

xw-position-mixed = Les vaisseaux de chaque camp doivent être des vaisseaux fournis d’une même faction.
xw-position-too-much = X-Wing ne peut pas se jouer ainsi. Il faut une table de 450 à 3000 mm, avec au plus 16 vaisseaux par camp, 12 objets et 12 astéroïdes.
