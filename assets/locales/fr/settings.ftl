### Settings, and the names of keys and controls.

settings = Réglages
settings-done = Terminé
settings-kept = Les changements s’appliquent aussitôt et sont conservés.
settings-not-kept = Les changements ne peuvent pas être enregistrés et seront perdus à la fermeture.
settings-trouble = Vos réglages n’ont pas été lus
settings-set-aside =
    Le fichier des réglages est endommagé. Il a été mis de côté sous le nom { $file }, et rien n’en est perdu.

    { $faults }
settings-newer = Une version plus récente de Rangeband a écrit vos réglages, au format { $found }. La vôtre lit jusqu’au format { $known } et laisse le fichier intact. Les changements seront perdus à la fermeture.
settings-unkept =
    Vous pouvez jouer, mais les changements de réglages seront perdus à la fermeture.

    { $faults }

settings-language = Langue
settings-language-note = Le français et l’italien sont traduits par un modèle
settings-language-system = Système
settings-scale = Taille de l’interface
settings-scale-note = Plus elle est petite, plus le tapis est grand
settings-speed = Vitesse des animations
settings-speed-note = Règle aussi le rythme de l’ordinateur
settings-motion = Mouvements
settings-motion-note = Réduits : rien ne glisse, ne roule ni ne clignote
settings-motion-full = Complets
settings-motion-reduced = Réduits
settings-obvious = Réponses évidentes
settings-obvious-note = Quand aucune autre réponse ne peut être meilleure
settings-obvious-played = Les jouer pour moi
settings-obvious-asked = Toujours me demander
settings-view = La vue
settings-view-note = Le bord de la table le plus proche de vous
settings-view-stays = Reste comme je la tourne
settings-view-turns = Se tourne vers chaque joueur
settings-volume = Volume
settings-volume-note = Dés, déplacements, impacts et annonces
settings-volume-off = Muet
settings-scrolling = Défilement sur le tapis
settings-scrolling-note = Avec Ctrl, il zoome toujours
settings-scrolling-automatic = Selon l’appareil
settings-scrolling-zooms = Zoome
settings-scrolling-pans = Déplace la vue

settings-keys = Touches
settings-keys-note = Choisissez une touche pour la changer
settings-keys-general = Général
settings-keys-reset = Rétablir les touches d’origine
settings-keys-change = Changer les touches
settings-key-press = Appuyez…
settings-key-waiting = Appuyez sur la nouvelle touche, ou sur Échap pour renoncer
settings-key-fixed = Cette touche ne peut pas servir. Essayez-en une autre.
settings-key-taken = La touche { $key } est prise : { $control }

## What is printed on a key

key-ctrl = Ctrl
key-shift = Maj
key-space = Espace
key-home = Début
key-end = Fin
key-insert = Inser
key-delete = Suppr

## Controls

control-keys = Liste des touches
control-menu = Menu de la partie
control-hint = Conseil
control-undo = Défaire
control-redo = Refaire
control-save = Sauvegarder une copie
control-zoom-in = Zoom avant
control-zoom-out = Zoom arrière
control-fit = Suivre l’action
control-next-piece = Aller à la pièce suivante
control-grab = Prendre, poser
control-pan-up = Défiler vers le haut
control-pan-left = Défiler vers la gauche
control-pan-down = Défiler vers le bas
control-pan-right = Défiler vers la droite
control-turn-left = Pivoter à gauche
control-turn-right = Pivoter à droite
control-ruler = Mesurer
control-bands = Portées et zones
control-lay-a = Poser l’action A
control-lay-b = Poser l’action B
control-lay-c = Poser l’action C
control-lay-bots = Poser les robots de combat
control-heroic-move = Poser un déplacement héroïque
control-next-slot = Case suivante
control-turn-card = Tourner une carte
control-pause = Suspendre la bande-son
control-select-all = Tout sélectionner
control-duplicate = Dupliquer
control-lock = Verrouiller, déverrouiller
control-label = Étiqueter
control-remove = Retirer

## Without a mouse

keys-focus = Sans souris
keys-focus-how = Tab et les flèches déplacent le curseur. Espace active. Page préc. et Page suiv. font défiler.
keys-crosshair = Le clavier sur le tapis
keys-crosshair-how = { KEY("next-piece") } va à la pièce suivante, les flèches déplacent le viseur. Espace clique. { KEY("grab") } prend et pose.
keys-menu = Menu de la partie
keys-menu-how = { KEY("menu") }

## Numbers

number = { $number }
decimal-separator = ,

## Why the system refused a file

system-refusal = { $kind ->
        [denied] accès refusé
        [full] le disque est plein
        [read-only] le disque est en lecture seule
        [folder] c’est un dossier
        [no-folder] ce n’est pas un dossier
       *[missing] introuvable
    }
