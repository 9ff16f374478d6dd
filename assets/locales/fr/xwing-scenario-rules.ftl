### X-Wing: the editor's tab of scenario rules.
xs-new-name = Mon combat aérien
xs-mission = Mission
xs-mission-help = La mission jouée. En choisir une rétablit ses nombres et ses zones habituels.
xs-variant = { $name } (variante)
xs-own-mission = Mission propre à ce fichier
xs-page-forces = Forces
xs-page-table = Table
xs-page-numbers = Nombres
xs-page-zones = Zones
xs-page-objects = Objets
xs-page-victories = Victoires
xs-page-briefing = Briefing
xs-no-objects = Cette mission n’a pas de pièces à elle.
xs-prompt-forces = Choisissez chaque escadron, ou modifiez-le avec son crayon.
xs-prompt-table = Réglez la taille de la table et ses astéroïdes.
xs-prompt-numbers = Changez les nombres de la mission, et suivez l’équilibre.
xs-prompt-zones = Glissez une zone par son nom, ses côtés par leurs poignées.
xs-prompt-objects = Modifiez les pièces de la mission, ou fixez-les et glissez-les.
xs-prompt-victories = Choisissez comment chaque camp gagne.
xs-prompt-briefing = Cliquez sur une ligne du briefing pour la réécrire.

## Forces

xs-rebel = Escadron du bas
xs-rebel-help = L’escadron du camp au bord inférieur. Il peut être de n’importe quelle faction.
xs-imperial = Escadron du haut
xs-imperial-help = L’escadron du camp au bord supérieur. Il peut être de n’importe quelle faction.
xs-points-of = { $points } points sur { $limit }
xs-printed = { $name } (d’origine)
xs-build = Modifier l’escadron { $side }
xs-initiative = Initiative
xs-initiative-help = Le camp qui bouge et tire en premier à pilotage égal.
xs-initiative-cheaper = Selon le coût
xs-initiative-mission = Selon la mission

## The table

xs-size = Taille
xs-table-usual = 3 × 3 pieds
xs-table-double = 6 × 3 pieds
xs-width = Largeur, en mm
xs-width-help = Du bord gauche au bord droit.
xs-depth = Profondeur, en mm
xs-depth-help = Du bord d’un joueur à celui de l’autre.
xs-obstacles = Obstacles
xs-asteroids = Astéroïdes
xs-asteroids-help = Le nombre d’astéroïdes.
xs-fixed = Fixer leurs places
xs-fixed-help = Le scénario les pose sur la table, avec tout ce qui se place à la même étape, et vous les y glissez. Sinon, les joueurs les placent. Le scénario doit être sans erreur.

## Numbers

xs-lengths = Mise en place, en mm
xs-ending = À la fin du temps
xs-rounds = Dernier tour
xs-rounds-help = Une partie encore indécise s’arrête après ce tour.
xs-points-decide = Les points détruits décident
xs-points-decide-help = Après le dernier tour, le camp qui a détruit le plus de points gagne. Sinon, c’est un match nul.
xs-wins-if = { $side } gagne si…
xs-win-add = Ajouter une victoire : { $side }
xs-win-remove = Retirer la victoire { $number }
xs-win-wipe-out = Il ne reste aucun ennemi
xs-win-ships = Assez d’ennemis sont détruits
xs-win-points = Assez de points sont détruits
xs-win-round = La partie dure assez longtemps
xs-win-escape = L’un de ses vaisseaux s’échappe
xs-win-escape-of = Ce vaisseau s’échappe : { $name }
xs-win-destroy = Ce vaisseau est détruit : { $name }
xs-win-markers = L’ennemi en perd assez : { $name }
xs-win-taken = Assez sont pris : { $name }
xs-win-escaped = Assez s’échappent : { $name }
xs-win-number = Combien
xs-win-round-number = Tour à atteindre
xs-win-points-number = Points à détruire
xs-win-at-end = Seulement en fin de tour
xs-win-at-end-help = Sinon, la partie s’arrête dès que la condition est remplie.
xs-victories-note = Le briefing ne suit pas ces changements : réécrivez-le au besoin.
xs-numbers-reset = Revenir aux nombres habituels
xs-list-shorter = Liste plus courte
xs-list-longer = Liste plus longue
xs-number-points = Points d’escadron
xs-number-points-help = Le coût maximal d’un escadron.
xs-number-rounds = { xs-rounds }
xs-number-rounds-help = { xs-rounds-help }
xs-number-depth = Profondeur des zones
xs-number-depth-help = La distance à laquelle chaque zone de déploiement s’étend depuis son bord.
xs-number-containers = Cargos
xs-number-containers-help = Le nombre de cargos.
xs-number-speeds = { $count ->
        [0] Vitesse sans escorte
        [one] Vitesse avec 1 escorte
       *[other] Vitesse avec { $count } escortes
    }
xs-number-speeds-help = La vitesse d’un cargo sans escorte, avec une, et ainsi de suite. La dernière vaut pour toute escorte de plus.
xs-number-escorts = Escortes
xs-number-escorts-help = Le nombre de marqueurs d’escorte.
xs-number-escort_range = Portée d’escorte
xs-number-escort_range-help = La portée à laquelle une escorte doit être d’un cargo.
xs-number-steal_range = Portée du vol
xs-number-steal_range-help = La portée à laquelle le contrebandier doit être d’un cargo.
xs-number-steal_attack_dice = Dés d’attaque du vol
xs-number-steal_attack_dice-help = Les dés d’attaque lancés pour un vol.
xs-number-steal_defence_dice = Dés de défense du vol
xs-number-steal_defence_dice-help = Les dés de défense lancés contre un vol.
xs-number-stolen_to_win = Volés pour gagner
xs-number-stolen_to_win-help = Le nombre de cargos que le contrebandier doit voler. Avec ceux qui doivent s’échapper, le total peut dépasser leur nombre d’un seul.
xs-number-escaped_to_win = Échappés pour gagner
xs-number-escaped_to_win-help = Le nombre de cargos qui doivent traverser la table.
xs-number-imperial_depth = Profondeur en haut
xs-number-imperial_depth-help = La distance maximale au bord supérieur des cargos et des vaisseaux de leur camp.
xs-number-neutral_margin = Marge sur ses côtés
xs-number-neutral_margin-help = L’écart entre la zone du haut et les bords gauche et droit.
xs-number-container_gap = Entre cargos
xs-number-container_gap-help = L’écart que les cargos gardent entre eux.
xs-number-rebel_depth = Profondeur des pillards
xs-number-rebel_depth-help = La distance maximale du camp du contrebandier au bord inférieur, gauche ou droit.
xs-number-rebel_keep_out = Écart aux cargos
xs-number-rebel_keep_out-help = L’écart que le camp du contrebandier garde avec les cargos à la mise en place.
xs-number-shuttle_shields = Boucliers
xs-number-shuttle_shields-help = Les boucliers de la navette.
xs-number-repair_round = Tour de la réparation
xs-number-repair_round-help = Le tour à partir duquel le vaisseau en panne a tout son cadran, et peut s’échapper.
xs-number-satellites = Satellites
xs-number-satellites-help = Le nombre de satellites.

## Objects

xs-object-count = Nombre
xs-object-count-help = Le nombre d’objets de ce type.
xs-object-width = Largeur, en mm
xs-object-width-help = La largeur d’un objet, ou le diamètre d’un disque.
xs-object-length = Longueur, en mm
xs-object-length-help = La longueur d’un objet, dans le sens où il est orienté.
xs-object-speed = Vitesse
xs-object-speed-help = Le déplacement en ligne droite qu’il fait à chaque phase de dénouement.
xs-token-width = Largeur, en mm
xs-token-width-help = La largeur d’un marqueur qui compte comme un vaisseau.
xs-token-length = Longueur, en mm
xs-token-length-help = Sa longueur, de l’avant à l’arrière.
xs-token-skill = Pilotage
xs-token-skill-help = Sa place dans l’ordre des déplacements et des tirs.
xs-token-attack = Attaque
xs-token-attack-help = Ses dés d’attaque, si la mission lui permet d’attaquer.
xs-token-agility = Agilité
xs-token-agility-help = Ses dés de défense.
xs-token-hull = Coque
xs-token-hull-help = Les dégâts qui le détruisent une fois ses boucliers perdus.
xs-token-shields = Boucliers
xs-token-shields-help = Ses boucliers de départ.

## Zones

xs-distance = Distance, en mm
xs-distance-help = Une limite à la place de départ des pièces d’une zone, en millimètres.
xs-zone-ships = Vaisseaux : { $side }
xs-zone-reinforcements = Renforts : { $side }
xs-zone-second-half = { $name }, seconde moitié
xs-zone-of = Zone : { $name }
xs-zone-along = Le long de ces bords
xs-zone-depth = Profondeur, en mm
xs-zone-margins = Écart à chaque bord
xs-zone-distances = Écart aux autres pièces
xs-edge = { $edge ->
        [top] Haut
        [right] Droit
        [bottom] Bas
       *[left] Gauche
    }
xs-zone-handle = Côté { $edge ->
        [top] supérieur
        [right] droit
        [bottom] inférieur
       *[left] gauche
    } de la zone
xs-zone-apart = Loin de : { $name }
xs-zone-near = Près de : { $name }
xs-zone-centred = Au milieu
xs-zone-centred-help = Il commence à mi-chemin entre les bords gauche et droit.

## The briefing

xs-line = Ligne { $number } du briefing
xs-line-help = Les joueurs la lisent pendant la mise en place. Une ligne modifiée reste telle que vous l’avez écrite, quels que soient la langue et les nombres.
xs-line-words = Son texte
xs-line-picture = Image { $number }
xs-line-add = Ajouter une ligne
xs-line-add-help = Un briefing compte au plus { $most } lignes.
xs-line-remove = Retirer la ligne
xs-line-keep = Garder la ligne
