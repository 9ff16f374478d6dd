### The guided game of Den of Thieves. learn.ftl explains the form.

learn-xwing-goal = Volez un cargo
    Vous pilotez le X-wing rebelle. L’Empire achemine deux cargos vers votre bord. Volez-en un avant qu’ils ne s’échappent.
learn-xwing-zoom = Regardez de plus près
    Tournez la molette au-dessus du tapis pour zoomer, ou appuyez sur le bouton indiqué. Glissez le tapis pour déplacer la vue.
learn-xwing-fit = Suivez l’action
    La caméra reste maintenant où vous l’avez mise. Appuyez sur le bouton indiqué pour qu’elle suive de nouveau l’action.
learn-xwing-place = Placez votre vaisseau
    Glissez votre X-wing dans le cercle. Les Rebelles débutent dans la zone orange, bien à l’écart des cargos.
learn-xwing-confirm = Validez la mise en place
    Rien n’est définitif avant d’être validé. Une fois le vaisseau dans le cercle, le nez vers le haut, appuyez sur le bouton doré.
learn-xwing-dial = Glissez pour voler
    Chaque tour débute par une manœuvre secrète. Les carrés montrent les arrivées. Glissez le vaisseau dans le cercle : ligne droite 3.
learn-xwing-lock = Validez votre cadran
    Les vaisseaux bougent ensuite par pilotage croissant. Avec leur pilotage de 1, les TIE passent avant vous (X-37).
learn-xwing-focus = Concentrez-vous
    Après son déplacement, un vaisseau fait une action. Choisissez Concentration : son marqueur améliorera un jet de ce tour.
learn-xwing-fire = Ouvrez le feu
    Le meilleur pilotage tire en premier. Un TIE est dans votre arc, à portée 3, et vos chances s’affichent à droite.
learn-xwing-spend = Dépensez le marqueur
    Les yeux sur vos dés sont des concentrations. Votre marqueur les change en touches. Chaque évasion du TIE annule une touche.
learn-xwing-damage = Boucliers et coque
    Vous avez entamé sa coque, et sa riposte vous a coûté un bouclier. Les repères de chaque socle montrent ce qui reste (X-47).
learn-xwing-escort = L’escorte hâte les cargos
    Les cargos avancent à chaque fin de tour. Une escorte à portée 1 les fait aller plus vite, comme ici le cargo B (X-M17).
learn-xwing-pin = Lisez l’ennemi
    Son cadran est secret, mais pas ses possibilités. Cliquez sur le TIE pour l’épingler : les pointillés montrent où il peut aller.
learn-xwing-approach = Approchez-vous
    Glissez votre vaisseau sur la ligne droite 1, et validez. Vous arriverez à portée 1 du cargo A.
learn-xwing-try = Tentez le vol
    Votre vaisseau est le contrebandier : son action peut être un vol. Il faut plus de critiques que d’évasions, ce qui est rare au premier essai.
learn-xwing-finish = Achevez le TIE
    Raté, mais vous gagnez un marqueur de pistage pour le prochain essai. Tirez : à portée 1, vous avez un dé d’attaque de plus.
learn-xwing-stay = Restez près du cargo
    Le cargo passe à côté de vous. Refaites une ligne droite 1, en glissant ou sur le cadran. Un vol se tente dans toutes les directions.
learn-xwing-steal = Volez-le
    Chaque marqueur de pistage ajoute un critique : vos chances sont passées de 10 % à 40 % (X-M35). Réessayez.

## What the finish lists, one a line.

learn-xwing-learnt =
    Placer un vaisseau, et le piloter en le glissant
    Agir, attaquer et modifier les dés
    Rattraper un cargo, et le voler
learn-xwing-ahead = Chaque camp a tout un escadron, et les Rebelles doivent voler deux cargos sur trois. À vous de découvrir virages, manœuvres rouges et acquisitions de cible. Le bouton Conseil est toujours là.
