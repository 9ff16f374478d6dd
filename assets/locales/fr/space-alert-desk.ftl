## Names and hands

sa-name-not-plain = Un nom tient sur une ligne de texte simple, de { $most } lettres au plus.
sa-colour-twice = Un autre joueur a déjà cette couleur.
sa-field-hands = Mains
sa-field-hands-help = Indique si les joueurs voient les cartes des autres.
sa-new-Open = Visibles
sa-new-Closed = Cachées
sa-new-Open-help = Toutes les mains sont sur la table, et chacun joue en même temps.
sa-new-Closed-help = Un rideau cache chaque main quand on passe l’écran.
sa-new-names = Tapez un nom, cliquez sur un pion pour sa couleur
sa-new-phones-note = Commencer, puis chacun scanne un code.
sa-name-of = Nom : { $role }
sa-colour-of = Couleur ({ $role }) : { $colour }
sa-colour = { $colour ->
        [Red] Rouge
        [Green] Vert
        [Yellow] Jaune
        [Purple] Violet
        [Cyan] Cyan
        [Orange] Orange
        [Pink] Rose
       *[Blue] Bleu
    }

## Several hands at once

sa-in-hand-of = En main : { $action } ({ $who })
sa-androids-heroic = Sa carte Héroïque
sa-slots-full = Ces cases sont pleines. Cliquez sur l’une d’elles, puis sur la carte qui la remplace.
sa-lock-again = { $who } n’a aucune carte dans ces cases. Appuyez de nouveau pour les verrouiller à vide.
sa-on-phone = { $who } pose ses cartes sur un téléphone.
sa-prompt-phones = Posez vos cartes sur vos téléphones.
sa-prompt-transfer-waits = Transfert : le temps attend.
sa-prompt-still-to-give = On attend { $who }. Glissez une carte vers une autre main.
sa-no-more-gifts = Plus de dons
sa-no-more-gifts-help = Laisse filer les cinq secondes du transfert.

## Two at one keyboard

sa-device = { $device ->
        [Left] Clavier gauche
        [Right] Clavier droit
        [Phone] Téléphone
       *[Mouse] Souris
    }
sa-device-of = { $who } joue avec : { $device }
sa-device-help = Cliquez pour donner un côté du clavier à ce joueur, qui posera ses cartes pendant qu’un autre tient la souris.
sa-keys-help = { $left } et { $right } parcourent les cases, le verrou et la main. { $up } et { $down } choisissent la moitié. { $take } prend une carte, puis la pose. Tant qu’elle est levée, { $up } et { $down } mènent au plateau d’un androïde ou, lors d’un transfert, à une autre main. { $back } reprend une carte.
sa-key-pick = Prendre
sa-key-lay = Poser
sa-key-press = Valider
keys-sa-groups = À deux sur un clavier
keys-sa-groups-how = Cliquez sur Souris, sur la ligne d’un joueur, pour lui donner ses touches.
