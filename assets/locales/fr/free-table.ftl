## Getting there

free-title = Table libre
free-blurb = Le tapis sans règles imposées : les pièces, gabarits et dés de tous les jeux.
free-summary = Sans règles
free-seat = Tout le monde
free-copy-to = Copier sur la table libre
free-copy-to-help = Ouvre ce qui se trouve sur le tapis, sans règles imposées. Cette partie reste telle qu’à sa dernière sauvegarde.
free-to-board = Ouvrir sur le plateau d’analyse
free-to-board-help = Fait de ces pièces une position, à faire juger par le coach ou à jouer. Elles doivent toutes venir d’un même jeu.
free-to-board-no-game = Le plateau d’analyse demande des pièces de X-Wing ou de Prisoners.
free-to-board-mixed = Les pièces doivent toutes venir d’un même jeu, et « { $piece } » vient d’un autre.
free-copy-of = { $game } (copie)
free-replay-end = La table libre a été quittée après { $steps ->
        [one] { $steps } étape.
       *[other] { $steps } étapes.
    }

## The tray

free-tray = Matériel
free-tray-xwing = X-Wing
free-load-squad = Charger un escadron
free-load-company = Charger une compagnie
free-force-text = Ses pièces arrivent avec leurs cartes et leurs compteurs, le long du bord de leur camp.
free-force-near = Orange, au bord proche
free-force-far = Bleu, au bord opposé
free-force-points = { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
free-force-own = { free-force-points } · liste personnelle
free-force-empty = Cette liste n’a aucune pièce.
free-force-faulty = Impossible de charger ce fichier
free-section-ships = Vaisseaux du camp { $side }
free-section-obstacles = Obstacles, cargos et bombes
free-section-tokens = Marqueurs
free-section-captured = Vaisseaux pour l’autre camp
free-section-terrain = Décors et cages
free-section-models = Figurines du camp { $side }
free-section-ship = Vaisseau et trajectoires
free-section-crew = Équipage et réserves
free-section-tiles = Tuiles Dégâts
free-section-actions = Cartes Action
free-section-external = Menaces externes
free-section-internal = Menaces internes

free-seismic-charge = Charge sismique
free-proton-bomb = Bombe à protons
free-proximity-mine = Mine de proximité
free-token-shield = Bouclier
free-token-damage = Dégât
free-cage-shut = Cage fermée
free-cage-open = Cage ouverte
free-hull = Coque
free-trajectory = Trajectoire T{ $number }
free-cube = Cube d’énergie
free-interceptors = Intercepteurs
free-rocket = Missile
free-tile = Tuile { $tile ->
        [upper-weapon] Arme supérieure
        [lower-weapon] Arme inférieure
        [shield] Bouclier
        [reactor] Réacteur
        [gravolift] Ascenseur
       *[structure] Structure
    }
free-labelled = { $name } ({ $label })
free-pieces = { $count ->
        [0] Aucune pièce
        [one] 1 pièce
       *[other] { $count } pièces
    }

free-mat-space = Espace
free-mat-space-note = Millimètres, portées
free-mat-earth = Terre
free-mat-earth-note = Toises

## The dock

free-prompt-empty = Prenez une pièce dans le matériel. Ici, aucune règle n’est imposée.
free-hint-empty = Le menu d’une partie peut copier sa position ici
free-prompt = Déplacez ce que vous voulez, ou sélectionnez une pièce.
free-hint = Un cadre en sélectionne plusieurs · { KEY("ruler") } mesure · { KEY("bands") } : portées
free-prompt-selected = Faites glisser { $pieces }, ou posez un gabarit.
free-prompt-dial = Faites glisser { $pieces }, ou réglez son cadran.
free-prompt-dialled = Le cadran est face cachée : { $pieces }.
free-hint-dialled = Passez au vaisseau suivant, ou révélez ce cadran à son tour de bouger
free-prompt-revealed = Exécutez la manœuvre : { $pieces }.
free-hint-figure = Un clic sur un marqueur du matériel le donne à cette pièce
free-prompt-locked = Déverrouillez { $pieces } pour déplacer ou retirer.
free-hint-selected = { KEY("turn-left") } et { KEY("turn-right") } pivotent · Les flèches ajustent · { KEY("bands") } : portées
free-lock = Verrouiller
free-lock-help = Une pièce verrouillée ne peut être ni déplacée ni retirée. Raccourci : { KEY("lock") }.
free-unlock = Déverrouiller
free-unlock-help = Raccourci : { KEY("lock") }.
free-copy = Dupliquer
free-copy-help = Raccourci : { KEY("duplicate") }.
free-label = Étiqueter
free-label-help = Raccourci : { KEY("label") }.
free-remove = Retirer
free-remove-help = Les pièces verrouillées restent. Raccourci : { KEY("remove") }.
free-unlabel = Effacer
free-unlabel-help = Les pièces gardent leur nom.
free-label-title = Écrivez une étiquette
free-label-yes = Étiqueter

free-edge = Gabarit
free-edge-help = Le bord du socle contre lequel se pose un gabarit de manœuvre.
free-edge-front = Avant
free-edge-right = Droite
free-edge-rear = Arrière
free-edge-left = Gauche
free-templates = Gabarits
free-templates-help = Posez n’importe quel gabarit, et déplacez la pièce aussitôt.
free-bump = Collision
free-bump-help = Une figurine qui finirait sur une autre recule le long de son gabarit jusqu’à être dégagée.
free-bumps = Collision
free-barrel-roll = tonneau à { $flank ->
        [left] gauche
       *[right] droite
    }{ $place ->
        [0] {" "}vers l’avant
        [2] {" "}vers l’arrière
       *[1] {""}
    }
free-walk = Marche
free-run = Course
free-within = À { $length ->
        [one] { $length } toise
       *[other] { $length } toises
    } ou moins

## Dice

free-roll = Lancer
free-reroll = { $count ->
        [0] Tout relancer
       *[other] En relancer { $count }
    }
free-reroll-help = Cliquez sur des dés pour les choisir, puis relancez-les ou tournez-les.
free-dice-add = Ajouter au jet
free-die-roll-one = Lancer un dé { free-die-kind } de plus
free-dice-turn = Tourner
free-die-turn = Tourner sur : { $face }
free-roll-dice = { $count ->
        [0] Choisissez des dés
        [one] Lancer un dé
       *[other] Lancer { $count } dés
    }
free-die-kind = { $die ->
        [attack] d’attaque
        [defence] de défense
       *[six] à six faces
    }
free-die-more = Ajouter un dé { free-die-kind }
free-die-fewer = Retirer un dé { free-die-kind }
free-dice-of = { $die ->
        [attack] Dés d’attaque
        [defence] Dés de défense
       *[six] Dés à six faces
    }
free-faces = { $count } { $face ->
        [hit] { $count ->
            [one] touche
           *[other] touches
        }
        [crit] { $count ->
            [one] critique
           *[other] critiques
        }
        [evade] { $count ->
            [one] évasion
           *[other] évasions
        }
        [focus] { $count ->
            [one] concentration
           *[other] concentrations
        }
       *[blank] { $count ->
            [one] face vierge
           *[other] faces vierges
        }
    }
free-result = { $die ->
        [attack] Attaque : { $faces }.
        [defence] Défense : { $faces }.
       *[six] Six faces : { $total } au total.
    }

## The log

free-log-added = Pose : { $pieces }.
free-log-moved = Déplacement : { $pieces }.
free-log-flown = Déplacement au gabarit ({ $template }) : { $pieces }.
free-log-bumped = Déplacement au gabarit ({ $template }), arrêté par une collision : { $pieces }.
free-log-brought = Arrivée sur la table : { $name }.
free-log-given = { $figure } reçoit : { $pieces }.
free-log-counted = Compteur « { $counter } » à { $value } : { $pieces }.
free-log-uncounted = Compteur « { $counter } » retiré : { $pieces }.
free-log-card-ready = { $pieces } récupère la carte « { $card } ».
free-log-card-flipped = { $pieces } retourne la carte « { $card } ».
free-log-card-discarded = { $pieces } défausse la carte « { $card } ».
free-log-dial-set = Cadran réglé face cachée : { $pieces }.
free-log-dial-cleared = Cadran retiré : { $pieces }.
free-log-revealed = { $pieces } révèle son cadran : { $template }.
free-log-dealt-up = { $pieces } reçoit face visible la carte « { $card } ».
free-log-dealt-down = { $pieces } reçoit une carte face cachée.
free-log-turned-up = { $pieces } révèle la carte « { $card } ».
free-log-discarded-down = { $pieces } défausse une carte face cachée.
free-log-reshuffled = Défausse remélangée : { $deck }.
free-log-locked = Verrouillage : { $pieces }.
free-log-unlocked = Déverrouillage : { $pieces }.
free-log-labelled = Étiquette « { $label } » sur { $pieces }.
free-log-unlabelled = Étiquette effacée sur { $pieces }.
free-log-removed = Retrait : { $pieces }.
free-log-spread = Nouveau tapis : { $ground ->
        [space] espace.
       *[earth] terre.
    }
free-log-rolled = Jet { $count ->
        [one] d’un dé.
       *[other] de { $count } dés.
    } { $summary }
free-log-rolled-more = Ajout { $count ->
        [one] d’un dé.
       *[other] de { $count } dés.
    } { $summary }
free-log-rerolled = Relance { $count ->
        [one] d’un dé.
       *[other] de { $count } dés.
    } { $summary }
free-log-turned-dice = { $count ->
        [one] Un dé tourné.
       *[other] { $count } dés tournés.
    } { $summary }

## Limits

free-no = Impossible sur cette table
free-no-seat = La table libre n’a qu’une place.
free-no-piece = Cette pièce n’est pas sur la table.
free-no-locked = Une pièce verrouillée ne peut être ni déplacée ni retirée.
free-no-room = La table accueille au plus { $limit } pièces.
free-no-off-mat = Le centre d’une pièce doit être sur le tapis.
free-no-heading = Un cap doit être compris entre -360 et 360 degrés.
free-no-shape = Une pièce doit mesurer de { $min } à { $max } mm dans chaque sens. Un contour a au plus { $corners } sommets et ne se recoupe jamais.
free-no-reach = Un arc doit faire de 1 à 180 degrés. La marche et la course vont de { $min } à { $max } mm, la course étant au moins aussi longue.
free-no-text = Un nom ou une étiquette compte au plus { $limit } caractères, sur une seule ligne.
free-no-picture = L’image « { $word } » n’existe pas.
free-no-mat = Le tapis doit mesurer de { $min } à { $max } mm dans chaque sens.
free-no-template = Un gabarit doit mesurer de { $min } à { $max } mm, tourner de 90 degrés au plus et se trouver près de sa pièce.
free-no-dice = Un jet compte au moins un dé, et au plus { $limit } de chaque sorte.
free-no-die = Ce dé n’est pas dans le dernier jet, ou n’a pas cette face.
free-no-counters = Une pièce a au plus { $limit } valeurs, et autant de compteurs. Chaque compteur va jusqu’à { $max } et porte un nom distinct, de { $letters } lettres au plus.
free-no-cards = Une pièce a au plus { $limit } cartes, et autant de notes. Le nom d’une carte a au plus { $letters } lettres et son texte { $max }, sur une seule ligne.
free-no-moves = Un cadran a au plus { $limit } manœuvres, chacune nommée en { $letters } lettres au plus.
free-no-dial = Le cadran de cette pièce n’est pas réglé.
free-no-deck = La table accepte au plus { $limit } paquets. Chacun a de 1 à { $max } cartes, avec au moins un exemplaire de chacune.
free-no-deck-empty = Le paquet est vide. Remélangez d’abord sa défausse.
free-no-card = Cette carte n’existe pas, ou il n’en reste aucun exemplaire.
free-no-riding = Seul un marqueur peut suivre une pièce, et seulement un vaisseau ou une autre figurine de la table.
free-no-record = Son historique remplit toute une sauvegarde. Pour continuer, choisissez « Copier sur la table libre » dans le menu.

## Keys

keys-free-all = Tout sélectionner
keys-free-all-how = { KEY("select-all") }. Sauf les pièces verrouillées.
keys-free-move = Déplacer
keys-free-move-how = Glissez. Les pièces peuvent se chevaucher.
keys-free-ride = Donner un marqueur
keys-free-ride-how = Posez-le sur une figurine ou à côté, et il la suit. Éloignez-le pour le détacher.
keys-free-copy = Dupliquer
keys-free-copy-how = { KEY("duplicate") }
keys-free-lock = (Dé)verrouiller
keys-free-lock-how = { KEY("lock") }
keys-free-label = Étiqueter
keys-free-label-how = { KEY("label") }
keys-free-remove = Retirer
keys-free-remove-how = { KEY("remove") }

## A piece's card

free-roster = En jeu
free-select = Sélectionner : { $piece }
free-rides = Suit { $figure }
free-token-spend = Dépenser : { $token }
free-figure-skill = Pilotage
free-figure-attack = Attaque
free-figure-agility = Agilité
free-figure-hull = Coque
free-figure-shields = Boucliers
free-figure-life = PV
free-figure-charges = Charges
free-figure-move = Mouvement
free-figure-speed = Vitesse
free-figure-combat = Mêlée
free-figure-shooting = Tir
free-figure-defence = Défense
free-figure-protection = Protection
free-figure-command = CMD
free-counter = Ajouter un compteur
free-counter-help = Pour les charges, ou tout ce qu’une pièce doit compter.
free-counter-title = Nommez le compteur
free-counter-yes = L’ajouter
free-counter-more = { $counter } : un de plus
free-counter-fewer = { $counter } : un de moins
free-counter-remove = { $counter } : retirer le compteur
free-note-name = { $name } :
free-card-ability = Capacité
free-card-actions = Actions
free-card-ranged = Tir, portée { $range }
free-card-damage = { $damage } dégâts pour 1 à 5 touches.
free-card-flip = Retourner : { $card }
free-card-turn = Changer de face : { $card }
free-card-discard = Défausser : { $card }
free-card-restore = Récupérer : { $card }
free-card-flipped = { $card } · retournée
free-card-discarded = { $card } · défaussée

## Dials

free-dial = Cadran
free-dial-help = Cliquez sur une manœuvre pour la régler face cachée.
free-dial-down = Cadran réglé, face cachée
free-dial-peeked = Toujours caché : { $template }
free-dial-up = Révélé : { $template }
free-dial-peek = Regarder
free-dial-peek-help = Montre le cadran jusqu’à votre prochaine action. L’autre joueur doit détourner les yeux.
free-dial-reveal = Révéler
free-dial-reveal-all = { $count ->
        [one] Révéler le cadran
       *[other] Révéler { $count } cadrans
    }
free-dial-clear = Effacer
free-dial-fly = Exécuter : { $template }
free-dial-stay = Rester sur place : { $template }

## Decks

free-deck-warm = { $deck } (camp orange)
free-deck-cool = { $deck } (camp bleu)
free-deck-count = Paquet : { $left } · défausse : { $discards }
free-deck-reshuffle = Remélanger la défausse : { $deck }
free-deck-put-away = Ranger : { $deck }
free-deal-down = Carte face cachée
free-deal-up = Carte face visible
free-deal-help = Donne à cette pièce une carte du paquet de son camp.
free-dealt-down = { $count ->
        [one] { $count } carte face cachée
       *[other] { $count } cartes face cachée
    }
free-dealt-one = une carte face cachée
