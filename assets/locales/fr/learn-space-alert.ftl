### The guided game of Space Alert. learn.ftl explains the form.

learn-space-alert-goal = Programmez, puis regardez
    Vous êtes Capitaine, sur la passerelle. L’équipage pose une carte par tour, et les cartes ne font effet qu’ensuite.
learn-space-alert-listen = Écoutez l’alerte
    Une vraie mission se joue contre la montre. Ici, le temps vous attend : appuyez sur « { sa-listen } ».
learn-space-alert-threat = Canonnière en zone rouge
    Son 1 doré est le tour de son arrivée. Sa carte montre 5 points de vie, un bouclier de 2, et ses attaques à X et à Z.
learn-space-alert-move = Allez vers le rouge
    Votre main est à côté de votre plateau. Une carte a une action en haut, un déplacement en bas : glissez une flèche rouge en case 1.
learn-space-alert-fire = Tirez au laser
    L’action A fait tirer l’arme de votre station, pour un cube d’énergie. Posez un A en case 2.
learn-space-alert-together = Tirez ensemble
    Radio tire du pont inférieur au tour 3. Un bouclier ne compte qu’une fois contre les deux armes : posez un autre A en case 3 (S-42).
learn-space-alert-phase = Passez à la phase 2
    Appuyez sur le bouton doré jusqu’à la prochaine menace. Les cases 1 à 3 se verrouilleront, et vous recevrez d’autres cartes.
learn-space-alert-return = Retour à la passerelle
    Un Chasseur arrive au tour 5, en zone blanche. Posez une flèche bleue en case 4 pour y être à temps.
learn-space-alert-shield = Chargez le bouclier
    Au pont supérieur, B envoie l’énergie du réacteur au bouclier. Chaque cube y arrête 1 dégât. Posez un B en case 5.
learn-space-alert-volley = Tirez deux fois
    Posez un A en cases 6 et 7. Le premier prend le dernier cube du réacteur, que Radio ravitaillera d’en bas avec un B.
learn-space-alert-done = Finissez de programmer
    Votre plateau est complet. Appuyez sur « { sa-done } », et les plateaux seront révélés.
learn-space-alert-resolve = Avancez pas à pas
    À chaque tour, l’équipage agit, les armes frappent, les menaces avancent. Appuyez sur « { sa-replay-next } » jusqu’à l’impact de votre laser.
learn-space-alert-struck = Elle contre-attaque
    Votre puissance de 4, moins son bouclier de 2, a fait 2 dégâts. Encore une étape : la Canonnière va franchir X.
learn-space-alert-damage = Une tuile Dégâts
    Elle a attaqué à 2. Le bouclier a arrêté 1 point, et l’autre vaut une tuile. À la septième dans une zone, le vaisseau est perdu (S-58).
learn-space-alert-destroy = Détruisez la Canonnière
    Avancez dans le tour 3, et regardez les deux lasers tirer ensemble.
learn-space-alert-jump = Allez jusqu’au bout
    Appuyez sur « { sa-replay-play } » pour la suite. Chaque menace détruite rapporte des points, et chaque tuile en coûte (S-56).

## What the finish lists, one a line.

learn-space-alert-learnt =
    Lire une menace, et programmer la parade
    Bouger, tirer et gérer l’énergie
    Suivre la résolution et ses dégâts
learn-space-alert-ahead = Il y a douze tours, plus de menaces, et un chrono qui tourne. C commande les missiles et l’ordinateur, à entretenir à chaque phase. La leçon 2, dans le menu principal, enseigne le reste.
