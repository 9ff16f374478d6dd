### Prisoners: why something is not allowed. Each refusal has a few words, and the facts under its id with “-why”.

prisoners-refusal-game-over = La partie est terminée
prisoners-refusal-game-over-why = Il n’y a plus rien à jouer.
prisoners-refusal-turn = Ce n’est pas à vous
prisoners-refusal-turn-why = L’autre camp doit d’abord décider.
prisoners-refusal-not-now = Pas maintenant
prisoners-refusal-not-now-why = Une autre décision passe avant.
prisoners-refusal-option = Choix impossible
prisoners-refusal-option-why = Cela ne fait pas partie des choix proposés.
prisoners-refusal-number = Position invalide
prisoners-refusal-number-why = Une position doit se composer de nombres finis.

## Terraforming

prisoners-refusal-bid = Mise trop élevée
prisoners-refusal-bid-why = La mise sur { $sector } est de { $bid }, pour un maximum de { $most } par secteur.
prisoners-refusal-bids = Trop de points
prisoners-refusal-bids-why = Les mises totalisent { $total }, et vous avez { $most } à répartir.
prisoners-refusal-not-won = Pas votre secteur
prisoners-refusal-not-won-why = Vous n’avez pas remporté { $sector }, ou il est déjà résolu.
prisoners-refusal-costly = Trop cher
prisoners-refusal-costly-why = Le décor { $piece } coûte { $cost }, et vous avez misé { $bid } ici.
prisoners-refusal-no-room = Pas de place
prisoners-refusal-no-room-why = Le décor { $piece } ne tient nulle part dans { $sector }.
prisoners-refusal-sector = Hors du secteur
prisoners-refusal-sector-why = Le décor doit tenir en entier dans { $sector }.
prisoners-refusal-terrain-gap = Trop près
prisoners-refusal-terrain-gap-why = L’écart avec { $thing } est de { $gap }. Un décor doit être à au moins { $least } de toute cage et de tout autre décor.
prisoners-refusal-terrain-edge = Trop près du bord
prisoners-refusal-terrain-edge-why = L’écart avec le bord de la table est de { $gap }. Un décor impraticable doit en être à au moins { $least }.
prisoners-refusal-terrain-zone = Dans une zone de déploiement
prisoners-refusal-terrain-zone-why = Un décor impraticable doit être entièrement hors de la zone de déploiement { $side }.

## Prisoners

prisoners-refusal-officer = L’Officier
prisoners-refusal-officer-why = { $model } est l’Officier, qui ne peut pas être fait prisonnier.
prisoners-refusal-pair = Plus qu’une cage
prisoners-refusal-pair-why = { $model } et { $partner } sont Associés, et un binôme demande deux cages vides.
prisoners-refusal-second-pick = Pas de second choix possible
prisoners-refusal-second-pick-why = Si vous prenez { $model }, les autres figurines ne pourront pas remplir les cages restantes.

## Deploying and arriving

prisoners-refusal-placed = Déploiement inachevé
prisoners-refusal-placed-why = Placez { $model }, et une seule fois.
prisoners-refusal-zone = Hors de la zone
prisoners-refusal-zone-why = { $model } dépasse la ligne de { $gap }. Tout son socle doit être à { $depth } au plus de son bord.
prisoners-refusal-overlap = Chevauchement
prisoners-refusal-overlap-why = { $model } chevaucherait { $thing }.
prisoners-refusal-partner = Binôme trop éloigné
prisoners-refusal-partner-why = L’écart entre { $model } et { $partner } est de { $gap }. Deux Associés se déploient à { $most } au plus l’un de l’autre.
prisoners-refusal-edge = Pas contre un bord
prisoners-refusal-edge-why = { $model } est à { $gap } du bord autorisé le plus proche. Un Retardataire arrive au contact de son bord ou d’un bord latéral.
prisoners-refusal-half = Hors de votre moitié
prisoners-refusal-half-why = { $model } doit se trouver entièrement dans sa moitié de table.
prisoners-refusal-arrival = Trop près
prisoners-refusal-arrival-why = L’écart avec { $thing } est de { $gap }. Un Retardataire arrive à plus de { $least } de tout ennemi et de toute cage.

## The turn

prisoners-refusal-waiting = Indisponible
prisoners-refusal-waiting-why = { $model } a déjà agi à ce tour, ou n’est pas sur la table.
prisoners-refusal-caged = En cage
prisoners-refusal-caged-why = { $model } ne peut pas agir avant sa libération.
prisoners-refusal-first = Première activation
prisoners-refusal-first-why = On ne peut pas passer lors de la première activation d’un tour.
prisoners-refusal-outnumbered = Pas en infériorité
prisoners-refusal-outnumbered-why = Il vous reste { $waiting ->
        [one] { $waiting } figurine
       *[other] { $waiting } figurines
    } à activer, contre { $enemy } à l’ennemi. Seul le camp qui en a le moins peut passer.
prisoners-refusal-no-officer = Pas d’Officier
prisoners-refusal-no-officer-why = Il faut un Officier en vie pour donner des ordres.
prisoners-refusal-command = Commandement insuffisant
prisoners-refusal-command-why = Cela coûte { $cost } CMD, et il en reste { $left } en réserve.
prisoners-refusal-push = Effort trop grand
prisoners-refusal-push-why = Un Effort ajoute au plus { $most } à un jet.
prisoners-refusal-no-roll = Effort sans objet
prisoners-refusal-no-roll-why = Cette action ne donne lieu à aucun jet.

## Moving

prisoners-refusal-off-table = Hors de la table
prisoners-refusal-off-table-why = { $model } doit rester entièrement sur la table.
prisoners-refusal-blocked = Passage bloqué
prisoners-refusal-blocked-why = Le trajet bute sur { $thing }.
prisoners-refusal-control = Zone de contrôle
prisoners-refusal-control-why = Le trajet entre dans une zone de contrôle : il doit s’y arrêter, ou aller droit vers { $enemy }.
prisoners-refusal-past-contact = Le contact arrête le mouvement
prisoners-refusal-past-contact-why = Le trajet continue après avoir rencontré { $enemy }.
prisoners-refusal-corners = Trop de virages
prisoners-refusal-corners-why = Un trajet compte au plus { $most } virages.
prisoners-refusal-too-far = Trop loin
prisoners-refusal-too-far-why = Le mouvement coûte { $cost }, et cette action permet { $allowance }.
prisoners-refusal-leave = Il faut quitter la cage
prisoners-refusal-leave-why = { $model } doit sortir de sa cage si possible, ce qui lui coûte { $cost } de mouvement.
prisoners-refusal-exit = Ce n’est pas une sortie
prisoners-refusal-exit-why = Au départ du mouvement, le socle doit toucher { $cage } de l’extérieur.
prisoners-refusal-no-exit = Aucune issue
prisoners-refusal-no-exit-why = Il n’y a pas de place à côté de la cage : { $model } y reste.

## Melee

prisoners-refusal-engaged = Figurine engagée
prisoners-refusal-engaged-why = En contact avec { $enemy }, cette figurine ne peut qu’attaquer, se désengager, libérer un prisonnier ou attendre.
prisoners-refusal-not-engaged = Figurine non engagée
prisoners-refusal-not-engaged-why = Seule une figurine au contact d’un ennemi peut le faire.
prisoners-refusal-ends-in-contact = Finit au contact
prisoners-refusal-ends-in-contact-why = Le mouvement finit en contact avec { $enemy }, ce que seuls une Charge ou un Assaut permettent.
prisoners-refusal-still-in-contact = Toujours au contact
prisoners-refusal-still-in-contact-why = Pour se désengager, il faut rompre le contact avec { $enemy }.
prisoners-refusal-no-move = Mouvement impossible
prisoners-refusal-no-move-why = Une figurine engagée fait l’action « { $action } » sur place.
prisoners-refusal-no-enemy = Aucun ennemi atteint
prisoners-refusal-no-enemy-why = Le mouvement doit finir au contact d’un ennemi.
prisoners-refusal-contact = Pas au contact
prisoners-refusal-contact-why = L’écart avec { $enemy } est de { $gap }.
prisoners-refusal-immune = Intouchable
prisoners-refusal-immune-why = { $model } est sur une cage, où rien ne peut l’atteindre.

## Shooting

prisoners-refusal-no-weapon = Pas d’arme de tir
prisoners-refusal-no-weapon-why = Cette figurine ne peut pas tirer.
prisoners-refusal-unloaded = Arme déchargée
prisoners-refusal-unloaded-why = Une arme Lente doit être rechargée avant de tirer à nouveau.
prisoners-refusal-loaded = Déjà chargée
prisoners-refusal-loaded-why = L’arme est prête à tirer.
prisoners-refusal-no-target = Aucune cible
prisoners-refusal-no-target-why = Il n’y a sur la table aucun ennemi à viser.
prisoners-refusal-range = Hors de portée
prisoners-refusal-range-why = { $enemy } est à { $gap }, et l’arme porte à { $range }.
prisoners-refusal-sight = Hors de vue
prisoners-refusal-sight-why = { $enemy } se trouve derrière { $thing }.
prisoners-refusal-nearer = Une cible plus proche
prisoners-refusal-nearer-why = { $nearer } n’est qu’à { $gap } : impossible de l’ignorer pour tirer sur { $enemy }.

## Freeing

prisoners-refusal-insignificant = Insignifiant
prisoners-refusal-insignificant-why = { $model } a le trait Insignifiant, et ne peut pas libérer de prisonnier.
prisoners-refusal-no-prisoner = Personne à libérer
prisoners-refusal-no-prisoner-why = Aucune figurine de cette compagnie n’est en cage.
prisoners-refusal-enemy-prisoner = Pas un des vôtres
prisoners-refusal-enemy-prisoner-why = Le prisonnier de { $cage } appartient à l’autre compagnie.
prisoners-refusal-empty = Déjà ouverte
prisoners-refusal-empty-why = Il n’y a pas de prisonnier dans { $cage }.
prisoners-refusal-not-at-cage = Pas contre une cage
prisoners-refusal-not-at-cage-why = L’écart avec { $cage } est de { $gap }. Il faut être au contact pour libérer.
prisoners-refusal-guarded = Cage gardée
prisoners-refusal-guarded-why = { $guard } est au contact de { $cage }.

## Faults in a scenario file

prisoners-fault-range = « { $field } » doit être compris entre { $least } et { $most }.
prisoners-fault-too-many = « { $field } » a trop d’entrées. Le maximum est de { $most }.
prisoners-fault-twice = « { $word } » figure deux fois dans cette liste.
prisoners-fault-unknown-company = Il n’y a pas de compagnie prête à jouer « { $word } ».
prisoners-fault-unknown-profile = Le profil « { $word } » n’existe pas.
prisoners-fault-unknown-table = La table de dégâts « { $word } » n’existe pas.
prisoners-fault-unknown-terrain = Le type de décor « { $word } » n’existe pas.
prisoners-fault-unknown-cage = Cette compagnie n’a pas de cage vide « { $word } ».
prisoners-fault-paint = « { $word } » n’est pas une couleur. Écrivez-la comme « #3580D6 ».
prisoners-fault-hands = Une figurine qui tient une arme à deux mains (« both ») ne peut rien tenir dans « right » ou « left ».
prisoners-fault-table-length = Une table de dégâts a { $length } entrées, une par nombre de touches (P-31).
prisoners-fault-trooper-command = { $name } est un Troupier, et n’a donc pas de valeur de commandement (P-8).
prisoners-fault-officer-keyword = { $name } est un Officier, et ne peut donc être ni Insignifiant, ni Retardataire, ni Associé (P-8).
prisoners-fault-linked-latecomer = { $name } a le trait Associé, et ne peut donc pas être Retardataire (P-11).
prisoners-fault-link-one-way = Le profil { $name } est Associé à un profil qui ne lui est pas Associé en retour (P-11).
prisoners-fault-company-size = Une compagnie compte de { $least } à { $most } figurines, et celle-ci en a { $count } (P-7, P-M11).
prisoners-fault-officers = Une compagnie a exactement un Officier, et celle-ci en a { $count } (P-7).
prisoners-fault-company-cost = Cette compagnie coûte { $cost } points, pour un maximum de { $most } (P-7).
prisoners-fault-other-list = { $name } et { $first } ne sont pas de la même liste (P-7).
prisoners-fault-copies = Il y a trop d’exemplaires du profil { $name }. Le maximum est de { $most } (P-7).
prisoners-fault-pair = Le profil { $name } est Associé : recrutez-le avec son binôme, et une seule fois (P-11).
prisoners-fault-too-slow = { $name } a un mouvement inférieur à { $cost }, le coût d’une sortie de cage (P-M18).
prisoners-fault-cannot-fill = Cette compagnie ne peut pas remplir ses cages ({ $cages }) sans y mettre son Officier ou séparer un binôme (P-M11).
prisoners-fault-zone-full = Cette compagnie ne tient pas dans sa zone de déploiement (P-19).
prisoners-fault-off-table = Cet élément n’est pas entièrement sur la table (P-2).
prisoners-fault-overlap = Cet élément en chevauche un autre sur la table.
prisoners-fault-positions = Donnez une position à toutes les figurines, ou à aucune. Il y en a { $count } pour { $models } figurines.
prisoners-fault-positions-terraform = Les figurines ne peuvent avoir de position fixe que si « terrain » vaut ReadyMade ou Fixed.
prisoners-fault-not-late = { $name } n’est pas Retardataire (P-10).
prisoners-fault-officer-caged = { $name } est l’Officier, qui ne peut pas être fait prisonnier (P-M7).
prisoners-fault-no-models = Il faut une figurine à ce camp.
prisoners-fault-undeployed = Il faut une place pour { $name } : la mise en place est finie.
prisoners-fault-not-slow = { $name } n’a pas d’Arme Lente à décharger (P-12).
prisoners-fault-freed-early = Impossible de libérer { $name } avant le premier tour.
prisoners-fault-not-opened = Aucune cage vide « { $word } » n’a pu être ouverte.
prisoners-fault-misfit = « { $field } » ne correspond ni à cette phase ni à cette table.
prisoners-fault-bid = Chaque camp a une mise valide tant que l’on place le décor, et n’en a plus ensuite (P-16).
