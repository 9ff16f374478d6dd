### The second guided game of Space Alert. learn.ftl explains the form.

learn-space-alert-2-goal = Tout le vaisseau
    Voici les règles complètes. Vous êtes Capitaine, avec Radio et deux androïdes, qui ne font que ce qu’on leur programme.
learn-space-alert-2-computer = Entretenez l’ordinateur
    C varie selon la station. Sur la passerelle, il entretient l’ordinateur, sinon tous sont retardés après le tour 2 (S-32). Posez un C en case 1.
learn-space-alert-2-listen = Écoutez l’alerte
    Appuyez sur « { sa-listen } » pour savoir ce qui approche.
learn-space-alert-2-order = Donnez un ordre
    L’ordinateur joue Radio, et obéit aux ordres. Appuyez sur le bouton de sa ligne, et confiez-lui le Chasseur.
learn-space-alert-2-transfer = Attendez un transfert
    En bas de la zone bleue, C lance un missile, mais Radio n’a pas de C. Il faut un transfert pour donner : appuyez sur le bouton doré.
learn-space-alert-2-give = Donnez une carte
    Chacun peut donner une carte, en cinq secondes si le chrono tourne (S-21). Glissez une carte avec C sur la ligne de Radio.
learn-space-alert-2-move = Allez chercher les robots
    Des intrus peuvent monter à bord, et une escouade de robots attend en bas, en zone rouge. Posez une flèche rouge en case 2.
learn-space-alert-2-lift = Prenez l’ascenseur
    Les deux flèches changent de pont. Un ascenseur prend une personne par tour, et la suivante est retardée. Posez un ascenseur en case 3.
learn-space-alert-2-phase = Passez à la phase 2
    Appuyez sur le bouton doré jusqu’à l’annonce de la prochaine menace.
learn-space-alert-2-intruder = Commandos à bord
    Ils arrivent au tour 4 dans la station inférieure rouge, hors de portée des armes. Il faut deux coups des robots, et ils ripostent.
learn-space-alert-2-squad = Prenez l’escouade
    Dans une station qui abrite des robots, C les active, et ils vous suivent ensuite. Posez un C en case 4.
learn-space-alert-2-heroic = Soyez héroïque
    La riposte désactive l’escouade, sauf si le coup est héroïque. Posez en case 5 le haut de votre unique carte héroïque, marquée d’une étoile.
learn-space-alert-2-fight = Frappez encore
    Un coup ordinaire les achèvera. Posez une carte Robots de combat en case 6.
learn-space-alert-2-android = Programmez un androïde
    Le missile frappe au tour 4, mais ne suffira pas. Posez un A en case 4 d’Androïde 1. La carte d’un androïde ne se reprend pas (S-23).
learn-space-alert-2-again = Encore l’ordinateur
    Il lui faut un C dans les deux premiers tours de chaque phase. Androïde 1 est resté sur la passerelle : posez un C dans sa case 5.
learn-space-alert-2-done = Finissez de programmer
    Tout est prévu. Appuyez sur « { sa-done } », et les plateaux seront révélés.
learn-space-alert-2-rocket = Suivez le missile
    Avancez jusqu’au tour 4. Le missile du tour 3 frappe un tour plus tard, en même temps que le laser de l’androïde.
learn-space-alert-2-blows = Combattez les Commandos
    Le Chasseur est détruit. Avancez jusqu’au tour 6 : le coup héroïque épargne votre escouade, mais pas le second.
learn-space-alert-2-jump = Allez jusqu’au bout
    Une escouade désactivée coûte un point, sauf si un C la répare dans une station à robots. Appuyez sur « { sa-replay-play } » pour la suite.
learn-space-alert-2-learnt =
    Utiliser C pour l’ordinateur, les missiles et les robots
    Donner des ordres et des cartes, programmer un androïde
    Prendre l’ascenseur, combattre et jouer une carte héroïque
learn-space-alert-2-ahead = Une mission complète a trois phases. C fait aussi décoller les intercepteurs, et rapporte des points au hublot. Un A ou un B héroïque fait plus qu’un ordinaire, et le bas d’une carte héroïque mène d’un bond à sa station.
learn-space-alert-2-help = Une seconde partie guidée : actions C, ascenseurs, intrus, androïdes, cartes héroïques, ordres et transfert de données.
