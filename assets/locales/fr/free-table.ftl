## Getting there

free-title = Table libre
free-blurb = Le tapis sans règles imposées : les pièces, gabarits et dés de tous les jeux.
free-summary = Sans règles
free-seat = Tout le monde
free-copy-to = Copier sur la table libre
free-copy-to-help = Ouvre ce qui se trouve sur le tapis, sans règles imposées. Cette partie reste telle qu’à sa dernière sauvegarde.
free-copy-of = { $game } (copie)
free-replay-end = La table libre a été quittée après { $steps ->
        [one] { $steps } étape.
       *[other] { $steps } étapes.
    }

## The tray

free-tray = Matériel
free-tray-note = Cliquez ou glissez une pièce
free-tray-xwing = X-Wing
free-section-ships = Vaisseaux du camp { $side }
free-section-obstacles = Astéroïdes, cargos et bombes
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

free-asteroid = Astéroïde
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
free-damage = { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
    }
free-number-damage = { $number } · { $damage ->
        [one] { $damage } dégât
       *[other] { $damage } dégâts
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
free-prompt-locked = Déverrouillez { $pieces } pour déplacer ou retirer.
free-hint-selected = { KEY("turn-left") } et { KEY("turn-right") } pivotent · Les flèches ajustent · { KEY("bands") } : portées
free-selection = Sélection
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
free-label-title = Écrivez une étiquette
free-label-yes = Étiqueter

free-edge = Gabarit
free-edge-help = Le bord du socle contre lequel se pose un gabarit de manœuvre.
free-edge-front = Avant
free-edge-right = Droite
free-edge-rear = Arrière
free-edge-left = Gauche
free-no-template-laid = Choisissez un gabarit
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
free-dice-shown = { $shown } affichés sur { $count }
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
free-no-record = Son historique remplit toute une sauvegarde. Pour continuer, choisissez « Copier sur la table libre » dans le menu.

## Keys

keys-free-all = Tout sélectionner
keys-free-all-how = { KEY("select-all") }. Sauf les pièces verrouillées.
keys-free-move = Déplacer
keys-free-move-how = Glissez. Les pièces peuvent se chevaucher.
keys-free-copy = Dupliquer
keys-free-copy-how = { KEY("duplicate") }
keys-free-lock = (Dé)verrouiller
keys-free-lock-how = { KEY("lock") }
keys-free-label = Étiqueter
keys-free-label-how = { KEY("label") }
keys-free-remove = Retirer
keys-free-remove-how = { KEY("remove") }
