### Space Alert’s rules, for the reference. reference.ftl explains the form.

book-space-alert = Space Alert
book-space-alert-about = Le jeu de base. L’équipage programme contre la montre, puis regarde son plan se dérouler.

chapter-space-alert-ship = Le vaisseau

rule-S-1 = Zones et stations
    Le vaisseau a une zone rouge, une blanche et une bleue, chacune avec une station supérieure et une station inférieure. La station supérieure blanche est la passerelle. Des portes relient les stations côte à côte, et chaque zone a un ascenseur. Une station accueille autant d’équipiers que l’on veut.
    On ne sort dans l’espace qu’avec les intercepteurs. Il n’appartient à aucune zone, et on n’y est pas à bord.
rule-S-2 = Systèmes
    A fait tirer l’arme de la station : un laser lourd au pont supérieur, un laser léger dans les stations inférieures rouge et bleue, et le canon à impulsions dans la station inférieure blanche.
    B charge le bouclier au pont supérieur, et remplit le réacteur au pont inférieur.
    C fait décoller les intercepteurs dans la station supérieure rouge, entretient l’ordinateur sur la passerelle, et prend des robots de combat dans les stations supérieure bleue et inférieure rouge. C sert aussi à regarder par le hublot dans la station inférieure blanche, et à lancer un missile dans la station inférieure bleue.
rule-S-3 = Armes
    Un laser lourd a une puissance de 4, ou de 5 sur la passerelle, et consomme un cube du réacteur de sa zone. Un laser léger a une puissance de 2, et ne consomme rien. Tous deux frappent une seule menace de leur zone, à n’importe quelle distance.
    Le canon à impulsions a une puissance de 1 contre toutes les menaces à distance 1 ou 2, et consomme un cube du réacteur central.
    Un missile a une puissance de 3 contre une menace à distance 1 ou 2, un tour après son lancement.
    Les intercepteurs portent à distance 1, avec une puissance de 3 contre une menace seule, sinon de 1 contre chacune.
rule-S-4 = Énergie
    Le réacteur central débute avec 3 cubes et peut en contenir 5. Chaque réacteur latéral débute avec 2 cubes et peut en contenir 3. Chaque bouclier débute avec 1 cube. Le bouclier blanc peut en contenir 3, et les autres 2.
rule-S-5 = Au départ
    Tout le monde est sur la passerelle. Le vaisseau a 3 capsules de carburant, 3 missiles, et une escouade de robots de combat dans chacune des stations supérieure bleue et inférieure rouge.
rule-S-6 = Tuiles Dégâts
    Chaque zone a six tuiles mélangées. Une tuile agit dès qu’elle est piochée, et ne se répare jamais.
    Deux d’entre elles affaiblissent de 1 les armes de la zone ; le canon à impulsions, lui, perd la distance 2. Deux autres réduisent de 1 la capacité du bouclier ou du réacteur, et les cubes en trop sont perdus. Avec la cinquième, l’ascenseur cause toujours un retard (S-27). La dernière, la structure, compte seulement comme un dégât.
rule-S-7 = Trajectoires
    Il y en a sept, longues de 10 à 16 cases. Une menace part du bout le plus éloigné et avance vers Z, près du vaisseau, en passant par un X et par deux Y au plus. Les cinq cases les plus proches du vaisseau sont à distance 1, les cinq suivantes à distance 2, et les autres à distance 3.
rule-S-8 = Choix des trajectoires
    On en tire quatre au hasard, visibles de tous : une par zone, et une pour l’ensemble des menaces internes. Sur cette dernière, la distance ne joue aucun rôle.

chapter-space-alert-cards = Cartes et équipage

rule-S-9 = Cartes Action
    Chacune des 90 cartes a une moitié déplacement (rouge, bleu ou ascenseur) et une moitié action (A, B, C ou robots de combat). Vous choisissez en la posant la moitié qui compte. Le paquet comprend 30 A, 24 B, 21 C et 15 robots de combat, répartis également entre les déplacements.
rule-S-10 = Cartes Héroïques
    Chacune des six porte une action héroïque (A, B ou robots de combat) et un déplacement héroïque vers une station (S-36).
    { mark-unsure } Le A héroïque va avec la station inférieure rouge ou bleue, le B héroïque avec la station supérieure rouge ou bleue, et les robots héroïques avec les stations blanches.
rule-S-11 = Plateaux d’action
    Chaque membre d’équipage a 12 cases, une par tour, qui reçoivent chacune une carte au plus. La phase 1 couvre les tours 1–3, la phase 2 les tours 4–7, et la phase 3 les tours 8–12.
rule-S-12 = Distribution
    Chaque joueur reçoit un paquet de cartes par phase (S-F1). Chaque membre d’équipage reçoit une carte Héroïque, qui, pour un joueur, fait partie du premier paquet.
    { mark-unsure } De deux à quatre joueurs peuvent ajouter un androïde de plus, pour former un équipage de cinq. Chaque premier paquet a alors une carte de plus, et les rapports non confirmés comptent (S-19).
rule-S-13 = Ordre de l’équipage
    Le capitaine agit en premier à chaque tour, et les autres suivent dans un ordre fixe.
    { mark-unsure } C’est l’ordre des places, androïdes compris. Les autres rôles ne servent qu’à répartir les tâches autour de la table.
    { mark-program } L’ordre est le suivant : Capitaine, Radio, Sécurité, Équipier 4 et Équipier 5. Les androïdes agissent en dernier.
rule-S-14 = Paquets de menaces
    Il y en a quatre : ordinaires et sérieuses, externes ou internes. Choisissez les blanches (plus faciles), les jaunes (plus dures) ou les deux pour les paquets ordinaires, puis de même pour les sérieux. Aucune carte n’est piochée deux fois.

chapter-space-alert-planning = Programmation

rule-S-15 = Les trois phases
    La bande-son enchaîne trois phases, et prévient avant la fin de chacune. Quand une phase finit, ses cases se verrouillent, et le paquet suivant rejoint votre main. Les cartes non posées y restent. Après la troisième phase, tous les plateaux se verrouillent.
    { mark-program } Le chrono en temps réel peut être mis en pause. Le chrono détendu attend à chaque annonce.
rule-S-16 = Poser des cartes
    Tout le monde joue en même temps. Vous pouvez poser, tourner, déplacer et retirer des cartes sur votre plateau, dans les cases de votre phase en cours. Des cases peuvent rester vides. Les mains sont secrètes, et la parole est libre.
    { mark-unsure } Les cartes se posent face cachée. Les autres voient seulement s’il s’agit d’un déplacement ou d’une action.
    { mark-program } Une carte posée sur l’une des vôtres la remplace, et une carte déplacée sur une autre échange sa place avec elle. Les joueurs peuvent choisir de jouer à mains visibles.
rule-S-17 = Prendre de l’avance
    { mark-unsure } Vous pouvez prendre votre prochain paquet avant la fin de la phase. Vos cases précédentes se verrouillent alors, et les suivantes s’ouvrent pour vous seul. Dans la dernière phase, la programmation s’arrête dès que tout le monde a terminé.
    { mark-program } Avoir terminé ne verrouille pas votre plateau. En solo, on ne peut pas prendre d’avance. Une menace qui n’a pas été annoncée à la fin de la programmation arrive quand même.
rule-S-18 = Annonces de menace
    Chacune indique un tour, par exemple T+2, et une zone ou « interne ». La première carte du paquet correspondant est montrée à tous, et reçoit ce jeton Temps. La menace apparaîtra à ce tour de la résolution.
rule-S-19 = Rapports non confirmés
    Une telle menace n’arrive que pour un équipage de cinq. Un équipage de quatre, androïdes compris, l’ignore.
rule-S-20 = Données entrantes
    Chaque joueur peut piocher une carte. Les androïdes ne piochent pas.
    { mark-program } Tous les joueurs piochent, puisqu’une carte de plus ne nuit jamais.
rule-S-21 = Transfert de données
    Chaque joueur peut donner une carte de sa main à un autre. Un même joueur peut en recevoir plusieurs.
    { mark-unsure } Le transfert dure 5 secondes, et les cartes Héroïques ne se donnent pas.
rule-S-22 = Panne de communication
    Tant que les communications ne sont pas rétablies, les joueurs ne peuvent ni parler ni échanger d’informations. Ils peuvent continuer à poser des cartes.
    { mark-program } Le programme ne peut pas vous faire taire. Il affiche et diffuse l’annonce, et retourne face cachée les cartes des autres joueurs.
rule-S-23 = Androïdes
    Un androïde a un plateau et une carte Héroïque, mais pas de main. Tout joueur peut poser face visible l’une de ses cartes, ou la carte Héroïque de cet androïde, sur l’une de ses cases vides de la phase en cours. Cette carte ne peut plus être déplacée ni retirée. À la résolution, un androïde est un équipier comme un autre.
    { mark-house } La carte Héroïque d’un joueur ne peut pas aller sur le plateau d’un androïde.
rule-S-24 = Le jeu en solo
    Un seul joueur programme quatre androïdes, avec tout le paquet. Les phases suivent le chrono.
    { mark-unsure } Les cartes de la phase en cours peuvent être changées jusqu’à sa fin.

chapter-space-alert-actions = Résolution : l’équipage

rule-S-25 = Déroulement d’un tour
    À chacun des tours 1–12, la menace de ce tour apparaît, l’équipage agit dans l’ordre, les armes infligent leurs dégâts, puis les menaces avancent et agissent. Les tours 2, 5 et 9 se terminent par un contrôle de l’ordinateur (S-32). Une action impossible reste sans effet.
    Au tour 13, l’équipage n’agit pas : un dernier missile frappe, et les menaces agissent encore une fois. Puis le vaisseau se met à l’abri dans l’hyperespace.
    { mark-unsure } Un pilote encore dans l’espace rentre au début du tour 13, et passe le reste de ce tour à bord.
rule-S-26 = Aller vers le rouge ou le bleu
    Avancez d’une station de ce côté, sur le même pont. Face à la coque, vous restez sur place.
rule-S-27 = L’ascenseur
    Passez à l’autre pont. Si cet ascenseur a déjà servi à ce tour, ou s’il est endommagé, vous arrivez quand même, mais votre action suivante est retardée (S-39).
rule-S-28 = A : tirer
    Chaque arme tire au plus une fois par tour. Un laser lourd ou le canon à impulsions consomme son cube aussitôt, même sans cible, et ne tire pas si son réacteur est vide. Les dégâts sont infligés une fois que tout l’équipage a agi (S-42).
rule-S-29 = B : charger un bouclier
    Au pont supérieur, B fait passer des cubes du réacteur de la zone à son bouclier, jusqu’à ce que le bouclier soit plein ou le réacteur vide.
rule-S-30 = B : remplir un réacteur
    Dans la station inférieure rouge ou bleue, B remplit ce réacteur depuis le réacteur central, dans la limite des cubes disponibles. Dans la station inférieure blanche, B dépense une capsule de carburant pour remplir le réacteur central, même s’il était plein.
rule-S-31 = C : missiles
    Dans la station inférieure bleue, C lance un missile, s’il en reste et si aucun n’est parti à ce tour. Il frappe au tour suivant, puis disparaît, qu’il ait eu une cible ou non.
rule-S-32 = C : l’ordinateur
    Quelqu’un doit jouer C sur la passerelle à l’un des deux premiers tours de chaque phase : tours 1–2, 4–5 et 8–9. Sinon, la case 3, 6 ou 10 de chacun est retardée.
    { mark-house } Un pilote dans l’espace n’est pas retardé.
rule-S-33 = C : robots de combat
    Dans la station supérieure bleue ou inférieure rouge, C prend l’escouade qui y est rangée, et elle ne vous quitte plus. Si votre escouade est désactivée, C la réactive dans l’une ou l’autre de ces stations. Personne ne mène deux escouades.
rule-S-34 = C : le hublot
    Dans la station inférieure blanche, C donne une confirmation visuelle. Dans chaque phase, seul le meilleur tour compte : 1, 2, 3, 5 ou 7 points pour un à cinq équipiers ensemble au hublot.
rule-S-35 = C : intercepteurs
    Dans la station supérieure rouge, avec une escouade active, C vous emmène dans l’espace, et les intercepteurs attaquent dès ce tour. Aux tours suivants, une carte Robots de combat vous fait rester dehors et attaquer de nouveau. Une case vide vous ramène à bord. Toute autre carte est retardée, et vous ramène aussi.
    Dans l’espace, rien de ce qui se passe à bord ne vous atteint.
rule-S-36 = Actions héroïques
    Un A héroïque tire avec +1 en puissance. Un B héroïque qui a transféré au moins un cube en ajoute un, même au-delà de la capacité. En réparation, l’un comme l’autre inflige 2 dégâts.
    Les robots héroïques ne sont pas désactivés par une riposte, et donnent +1 en puissance aux intercepteurs. Un déplacement héroïque mène droit à sa station.
    { mark-house } Un bouclier ou un réacteur trop rempli compte comme plein, et garde son cube en trop. Un déplacement héroïque n’occupe aucun ascenseur.
rule-S-37 = L’action Robots de combat
    À bord, elle demande une escouade active et un intrus dans votre station (S-50). Sinon, rien ne se passe.
rule-S-38 = Faux pas
    { mark-unsure } Un joueur qui a posé une carte à l’envers par mégarde peut faire exécuter la moitié qu’il voulait. Son action suivante est retardée.
    { mark-program } Il n’y a de faux pas qu’en partie sur table, puisque l’écran montre la moitié qui compte. Une carte retardée garde son faux pas.
rule-S-39 = Retards
    Une carte retardée passe sur la case à sa droite, en décalant celles qui suivent tant qu’aucune case n’est vide. Une carte poussée au-delà de la case 12 est perdue. Retarder une case vide ne fait rien : plusieurs retards dans un même tour n’en font donc qu’un.
rule-S-40 = Assommé
    Un membre d’équipage assommé ne fait plus rien, et son escouade est désactivée pour de bon.
    { mark-house } Il reste où il est, et compte toujours pour l’Extraterrestre et le Traqueur.

chapter-space-alert-threats = Résolution : les menaces

rule-S-41 = Cibles
    Toutes les armes choisissent leur cible avant le moindre dégât. Un laser vise la menace la plus proche dans sa zone, et un missile la plus proche toutes zones confondues. Le plus petit jeton Temps départage les égalités. Le canon à impulsions et les intercepteurs frappent tout ce qui est à leur portée. Une arme ignore les menaces qu’elle ne peut pas viser.
rule-S-42 = Endommager une menace
    Additionnez la puissance de toutes les armes qui visent une menace, et retranchez son bouclier une seule fois. Le reste donne les dégâts, qui demeurent d’un tour à l’autre. Son bouclier ne s’use jamais : mieux vaut donc tirer ensemble.
rule-S-43 = Détruire une menace
    Une fois tous les dégâts infligés, chaque menace dont les dégâts atteignent les PV est détruite.
    { mark-house } Viennent ensuite l’explosion de la Citerne Léviathan, les débris d’astéroïde dans l’ordre des jetons, et la contre-attaque de la Némésis. Un Éclaireur qui vient d’être détruit n’y ajoute rien.
rule-S-44 = Ordre des menaces
    Les menaces avancent une par une, externes et internes confondues, par jeton Temps croissant.
rule-S-45 = Avance des menaces
    Une menace avance d’autant de cases que sa vitesse, et s’arrête à Z. Elle exécute l’action de chaque X, Y ou Z qu’elle atteint ou dépasse. Un changement de vitesse vaut à partir de son déplacement suivant. Les menaces peuvent partager une case et se doubler.
rule-S-46 = Survivre à une menace
    Après son action Z, une menace s’en va, et compte parmi les menaces survécues.
rule-S-47 = Attaques contre le vaisseau
    Une attaque frappe la zone de la menace, sauf si sa carte dit autre chose. Chaque cube de ce bouclier arrête 1 point, et il est consommé. On pioche une tuile Dégâts par point qui passe (S-6). Le bonus de l’Éclaireur s’ajoute avant le bouclier, et tout doublement s’applique après.
    { mark-house } Une attaque sur plusieurs zones frappe la rouge, puis la blanche, puis la bleue.
rule-S-48 = Dégâts, soins et siphonnage
    Les dégâts d’une menace interne frappent la zone où elle se trouve, et ignorent le bouclier. Un soin retire des dégâts à la menace. Un siphonnage retire des cubes, sans faire de dégâts.
rule-S-49 = Menaces internes
    Un intrus se tient dans une station, et peut se déplacer. Une avarie touche un système. Ni l’un ni l’autre n’a de bouclier, et tous deux progressent sur la trajectoire interne. Ils subissent leurs dégâts aussitôt, à mesure que l’équipage agit.
rule-S-50 = Combattre les intrus
    Avec une escouade active, l’action Robots de combat inflige 1 dégât à l’intrus de votre station qui a le plus petit jeton Temps. S’il riposte, votre escouade est désactivée, même au coup fatal, jusqu’à ce que vous la répariez (S-33).
rule-S-51 = Réparer les avaries
    Tant qu’un système a une avarie, son action sert à infliger 1 dégât à celle-ci, et ne coûte pas d’énergie. Plusieurs équipiers peuvent réparer au même tour. Le système remarche dès que sa dernière avarie est détruite. Les avaries se réparent par jeton Temps croissant.
rule-S-52 = Les menaces internes après Z
    Un intrus auquel vous avez survécu est retiré. Une avarie survécue ne se répare plus, et ses systèmes sont hors service jusqu’à la fin de la mission.
rule-S-53 = Déplacement des intrus
    Ils vont de station en station comme l’équipage, mais changent de pont sans prendre l’ascenseur.

chapter-space-alert-score = Score et apprentissage

rule-S-54 = Points des menaces
    Une menace ordinaire rapporte 4 si elle est détruite et 2 si vous y survivez ; une sérieuse, 8 et 4. Les menaces jaunes rapportent 6 et 3, ou 12 et 6 si elles sont sérieuses. Le Traqueur rapporte 15 et 6.
rule-S-55 = Menaces restantes
    { mark-house } Une menace encore sur sa trajectoire après le tour 13 ne rapporte rien.
rule-S-56 = Le score
    Additionnez les points des menaces et ceux du hublot. Retranchez 1 par tuile Dégâts, en comptant deux fois celles de la pire zone. Retranchez 2 par équipier assommé, et 1 par escouade désactivée. Le score peut être négatif.
rule-S-57 = Un exemple
    Personne n’arrête un Chasseur isolé en zone rouge. Il attaque à 1, ce que le bouclier absorbe, puis à 2 et à 3 : cinq tuiles. Le score est de 2 − 5 − 5 = −8.
rule-S-58 = Défaite
    Une zone résiste à six tuiles, et un septième dégât fait perdre la mission. L’action Z de la Némésis, de l’Extraterrestre, de la Fissure ou de l’Engin nucléaire la fait perdre aussi. Une mission perdue n’a pas de score.
rule-S-59 = Vols d’essai
    Un vol d’essai compte deux phases, sept tours et trois menaces externes ordinaires.
    { mark-unsure } Seuls servent les déplacements, A et B. Les tuiles comptent comme dégâts mais sont sans effet, partager un ascenseur ne retarde pas, et le tour 8 tient lieu de tour 13.
    { mark-program } Une moitié de carte que le mode n’utilise pas ne peut pas être posée. C ne fait rien dans une station que le mode n’utilise pas.
rule-S-60 = Simulations
    Une simulation compte les trois phases. Elle ajoute les menaces sérieuses, les rapports non confirmés et les pannes de communication.
    { mark-unsure } Elle ajoute aussi les effets des tuiles, les retards, l’ordinateur et les missiles.
rule-S-61 = Simulations avancées
    { mark-unsure } Elles ajoutent les menaces internes, les robots de combat et les intercepteurs.
rule-S-62 = Missions
    Le jeu complet ajoute les cartes Héroïques et le hublot.
    { mark-unsure } Dans les modes d’apprentissage, une carte normale remplace la carte Héroïque.
    { mark-program } Une mission courte suit toutes ces règles, mais n’a que deux phases et sept tours. Le tour 8 y tient lieu de tour 13.
rule-S-63 = La campagne
    Jusqu’à trois missions de suite, en conservant les dégâts. Ses règles vont de S-N1 à S-N7.

chapter-space-alert-campaign = La campagne

rule-S-N1 = Trois missions
    Une campagne compte jusqu’à trois missions de suite sur le même vaisseau. Avant chacune, l’équipage choisit ses deux niveaux de menace (S-14) et reçoit une bande-son au hasard. Après une mission réussie, il peut s’arrêter et compter ses points. En cas de désaccord, la proposition la plus prudente l’emporte. Une mission perdue fait perdre toute la campagne.
    { mark-program } L’équipage peut encore rentrer après avoir commencé ses réparations, mais elles ne comptent alors pas.
rule-S-N2 = Ce qui s’arrange tout seul
    Après une mission, toutes les avaries cessent. Les équipiers assommés se réveillent, et un pilote resté dans l’espace rentre avec son escouade.
rule-S-N3 = Réparations
    Entre deux missions, chaque équipier, androïdes compris, joue une fois dans l’ordre de l’équipage. Celui qui a été assommé ne fait que récupérer. Les autres peuvent retirer une tuile Dégâts, remettre en état une escouade désactivée, ou passer. On retire au plus deux tuiles par zone. Une tuile retirée retourne dans sa pile. On ne répare rien après la dernière mission.
rule-S-N4 = Dégâts conservés
    Une tuile non réparée garde son effet, reste hors de sa pile, et compte parmi les six que sa zone peut subir.
    Une zone qui conserve une tuile Bouclier commence avec un bouclier vide, et celle qui conserve une tuile Réacteur commence avec un cube de moins dans celui-ci. Une zone qui conserve une tuile Structure subit le double de dégâts, y compris des menaces internes. Une tuile Structure piochée pendant la mission en cours n’a pas cet effet.
    { mark-house } Avec une Fissure en plus, les dégâts sont doublés deux fois.
rule-S-N5 = Escouades
    Une escouade restée désactivée est absente de la mission suivante, et compte toujours comme désactivée pour le score. Elle peut être remise en état après une mission ultérieure. Si une seule escouade est utilisable, l’équipage la range au choix dans la station supérieure bleue ou inférieure rouge.
rule-S-N6 = Nouveau départ
    Tout le reste repart de zéro : énergie, carburant et missiles, trajectoires, mains et paquets de menaces. Une menace peut donc revenir.
rule-S-N7 = Score de la campagne
    Additionnez les points de menace de toutes les missions et la moyenne de leurs points de hublot, arrondie à l’inférieur. Retirez une seule fois les pénalités de S-56, telles qu’elles sont à la fin de la dernière mission, tuiles conservées comprises.

chapter-space-alert-faq = La FAQ

rule-S-F1 = Combien de cartes ?
    À quatre ou cinq joueurs, c’est 5 cartes chacun par phase. À trois, c’est 6. À deux, c’est 9, puis 6, puis 6. Une des cartes du premier paquet est Héroïque.
rule-S-F2 = Qui joue les androïdes ?
    Les androïdes portent l’équipage à quatre. Tout joueur peut poser l’une de ses cartes face visible sur le plateau d’un androïde, sans pouvoir la retirer (S-23).
rule-S-F3 = Peut-on jouer en solo ?
    Oui, avec quatre androïdes et tout le paquet. Les cartes Héroïques ne s’échangent pas entre androïdes. Transferts de données, données entrantes et pannes de communication sont ignorés.
rule-S-F4 = Que fait un retard ?
    Il fait passer votre prochaine carte sur la case à sa droite, en décalant celles qui suivent tant qu’aucune case n’est vide. On ne subit qu’un retard par tour, quel qu’en soit le nombre de causes (S-39).
rule-S-F5 = Et si nous oublions l’ordinateur ?
    Si personne ne joue C sur la passerelle aux deux premiers tours d’une phase, l’action suivante de chacun est retardée (S-32).
rule-S-F6 = Comment piloter les intercepteurs ?
    Menez une escouade active à la station supérieure rouge, et jouez C. Ils frappent dès ce tour. Jouez Robots de combat pour rester dans l’espace (S-35).
rule-S-F7 = Que touche un laser ?
    La menace de sa zone la plus proche de Z. Le plus petit jeton Temps départage les égalités.
rule-S-F8 = Comment marchent les boucliers ?
    Chaque cube du bouclier de la zone attaquée arrête 1 dégât, et il est consommé. On pioche une tuile de cette zone par point qui passe.
rule-S-F9 = Quand a-t-on perdu ?
    Quand une zone devrait recevoir une septième tuile, ou que le vaisseau est capturé, détruit ou disloqué par une menace. Un équipage entièrement assommé n’a pas perdu pour autant.
rule-S-F10 = Comment compter les points ?
    Les menaces détruites rapportent leur valeur haute, et les menaces survécues leur valeur basse. Dégâts, équipiers assommés et escouades désactivées vous coûtent des points, et le hublot vous en rapporte (S-56).

chapter-space-alert-external = Menaces externes spéciales

rule-S-T1 = Destroyer
    Chaque point qui passe le bouclier du vaisseau fait piocher deux tuiles.
rule-S-T2 = Chasseurs furtif et fantôme
    Avant son action X, aucune arme ne peut le viser, et les intercepteurs ne le comptent pas.
rule-S-T3 = Nuage d’énergie et Maelström
    Au tour où le canon à impulsions le touche, il n’a de bouclier contre aucune arme.
    { mark-house } Cela vaut même avec le bonus du Maraudeur.
rule-S-T4 = Cryoboucliers
    Au premier tour où une arme la vise, la menace ne subit aucun dégât. Ensuite, elle se comporte comme les autres.
rule-S-T5 = Citerne Léviathan
    À sa destruction, toutes les autres menaces externes subissent 1 dégât. Ce dégât ignore les boucliers, la distance, la furtivité et la limite de l’Essaim. Il traverse un cryobouclier sans le briser.
rule-S-T6 = Satellites
    Aucune arme ne peut viser un satellite à distance 3.
    { mark-house } Un laser l’ignore, et choisit une autre menace.
rule-S-T7 = Débris d’astéroïde
    Un astéroïde détruit attaque sa zone une fois, en comptant sa valeur de débris pour chaque X et Y qu’il a atteint. Les boucliers et le bonus de l’Éclaireur s’appliquent.
    { mark-house } S’il n’en a atteint aucun, il n’y a pas d’attaque, même avec l’Éclaireur.
rule-S-T8 = Éclaireur
    Les lasers lourds l’ignorent. De son X à sa destruction, toutes les autres menaces externes attaquent à +1, et ce bonus devient définitif s’il atteint Z. À Y, les autres menaces externes avancent chacune d’une case, et agissent si elles arrivent sur une lettre. Son attaque Z ignore le bouclier.
rule-S-T9 = Chasseur fantôme
    Une fois qu’il s’est dévoilé, un missile le vise normalement, mais n’ajoute aucune puissance.
rule-S-T10 = Essaim
    Toutes les armes réunies lui font au plus 1 dégât par tour.
rule-S-T11 = Méduse
    Son bouclier de −2 ajoute 2 dégâts à chaque tour où une arme la vise. Quand elle se soigne, elle efface la moitié de ses dégâts, arrondie à l’inférieur.
rule-S-T12 = Maraudeur
    De son X à sa destruction, toutes les menaces externes, lui compris, ont +1 en bouclier. Ce bonus devient définitif s’il atteint Z.
    { mark-house } Le bonus compte encore au tour où il est détruit.
rule-S-T13 = Béhémoth
    S’il est leur seule cible, les intercepteurs l’éperonnent avec une puissance de 9, ou de 10 avec une carte Héroïque. Le pilote est assommé, et l’escouade désactivée.
    { mark-house } Le pilote et les intercepteurs restent dans l’espace pour de bon.
rule-S-T14 = Mastodonte
    Tous les missiles le visent, même à distance 3 ou derrière une menace plus proche. Après les dégâts de chaque missile, son bouclier augmente de 1.
rule-S-T15 = Némésis
    Chaque fois que les armes ou l’explosion de la Citerne la blessent, elle attaque toutes les zones avec une puissance de 1. Les dégâts qu’elle s’inflige à X et à Y ignorent son bouclier, ne provoquent pas de contre-attaque, et peuvent la détruire, ce qui rapporte tous ses points.
    { mark-house } Elle répond même à la salve qui la détruit. Si sa propre action la détruit, elle s’en tient là.

chapter-space-alert-internal = Menaces internes spéciales

rule-S-T16 = Ogives instables
    Cette menace a 1 PV par missile à bord. S’il n’y en a aucun, elle est détruite dès son apparition. Un missile détruit par la Glu réduit ses PV.
rule-S-T17 = Fissure
    Chaque fois que les intercepteurs devraient attaquer, ils lui infligent 1 dégât à la place. Tant qu’elle n’est pas réparée, les dégâts qui passent les boucliers sont doublés : en zone rouge à partir de X, et partout à partir de Y.
    { mark-house } Elle se répare pendant l’action du pilote, de 1 même avec une carte Héroïque. Y ne double pas une seconde fois la zone rouge.
rule-S-T18 = Court-circuit
    Chaque cube qui fuit est perdu, et inflige 1 dégât à sa zone en ignorant le bouclier. À X, le bouclier blanc ne se remplit que jusqu’à sa capacité.
rule-S-T19 = Avaries sur plusieurs stations
    Une telle menace bloque son système dans toutes ses stations, et se répare depuis n’importe laquelle. La réparer dans toutes au même tour lui inflige des dégâts en plus : 1 pour la Révolte des robots, et 2 pour la Surcharge électrique.
    { mark-house } Ces dégâts s’ajoutent à la réparation qui complète la série.
rule-S-T20 = Glu
    Quiconque entre dans une station engluée subit un retard. À Y, chaque flaque de glu s’étend à la station suivante du pont inférieur. Il faut deux coups pour la première flaque, et un pour chaque rejeton. La menace n’est détruite que lorsqu’il n’en reste aucune. Après Z, ce qui subsiste reste en place et continue de retarder.
    Si elle désactive une escouade encore rangée, il faut un C pour prendre celle-ci et un autre pour la réparer.
    { mark-house } Elle ne s’étend pas là où il y a déjà de la glu, même celle d’une menace survécue.
rule-S-T21 = Virus
    C le répare sur la passerelle, sans entretenir l’ordinateur. S’il atteint Z, tous les contrôles suivants échouent.
rule-S-T22 = Réacteur en surchauffe
    La réparation qui détruit cette menace assomme tout le monde dans les stations inférieures rouge et bleue.
rule-S-T23 = Bourreau
    Il assomme tout le monde dans la station qu’il vient d’atteindre, sauf ceux qui mènent une escouade active.
rule-S-T24 = Traqueur
    Il rejoint la station voisine qui compte le plus d’équipiers, et reste sur place en cas d’égalité. Il ne riposte pas, mais assomme quiconque le détruit, même avec une carte Héroïque.
rule-S-T25 = Contamination
    Une action Robots de combat assainit la station où elle est jouée, et en assainir trois sur quatre détruit la menace. Ses actions ne touchent que les stations encore contaminées. Après Z, quiconque entre dans l’une d’elles est assommé.
rule-S-T26 = Engin nucléaire
    Trois équipiers doivent jouer C au même tour dans la station inférieure blanche. À moins de trois, rien ne se passe, et aucun d’eux ne compte comme regardant par le hublot.

chapter-space-alert-missions = Missions aléatoires

rule-S-G1 = Contenu d’une mission
    { mark-program } Les missions aléatoires s’inspirent des huit missions officielles. En comptant double les menaces sérieuses, une mission a l’équivalent de sept menaces, plus un rapport non confirmé. Une ou deux sont internes. Les tours 1–4 sont annoncés en phase 1, les tours 5–8 en phase 2, et aucun en phase 3.
rule-S-G2 = Arrivée des menaces
    { mark-program } Une menace externe ordinaire arrive aux tours 1–8. Une externe sérieuse ou une interne ordinaire arrive aux tours 2–7, et une interne sérieuse aux tours 3–6. Il n’arrive jamais de menace interne deux tours de suite.
rule-S-G3 = Équilibre
    { mark-house } Les deux moitiés d’une mission diffèrent d’une menace au plus, et chacune a au plus une menace interne. Deux menaces externes successives arrivent dans des zones différentes.
rule-S-G4 = Durée des phases
    { mark-unsure } Les trois phases durent 205–240, 180–225 et 140–155 secondes.
rule-S-G5 = Moment des annonces
    { mark-unsure } La première menace est annoncée tôt dans sa phase, et les autres si possible dans ses premiers 70 %. Une fois par mission, une menace du tour 4 ou 8 peut être une embuscade, annoncée dans la dernière minute de sa phase.
rule-S-G6 = Données
    { mark-unsure } Une mission compte au moins trois transferts de données, et des données entrantes au moins une fois dans les deux premières phases.
rule-S-G7 = Silence
    { mark-unsure } Les pannes de communication durent 45–60 secondes en tout, par tranches de 20 au plus.
rule-S-G8 = Aucun chevauchement
    { mark-program } Les annonces ne se chevauchent jamais, et ne couvrent pas les avertissements de fin de phase. Elles tombent sur des multiples de cinq secondes.
