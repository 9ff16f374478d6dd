### The rules of Prisoners, for the reference. reference.ftl explains the form.

book-prisoners = Prisonniers
book-prisoners-about = Un scénario de Hell Dorado, sur des règles de base qui sont en grande partie les nôtres. Ce n’est pas le jeu publié complet. Les longueurs sont en toises.

chapter-prisoners-scenario = Le scénario : mise en place

rule-P-M1 = Cages
    Quatre cages sont posées sur la table avant tout décor.
rule-P-M2 = Le plan
    { mark-house } Le plan du scénario nous manque : nous en avons donc dessiné un. Une cage fait 2 de large. Les deux cages de chaque camp se trouvent à 2 au-delà de la ligne médiane, dans la moitié ennemie.
rule-P-M3 = Zones de déploiement
    La zone de chaque camp est une bande profonde de 5 le long de son bord.
rule-P-M4 = Qui se déploie en premier
    C’est le camp qui a la domination qui décide.
    { mark-house } Le premier camp place toutes ses figurines, puis l’autre fait de même.
rule-P-M5 = Durée
    La partie dure quatre tours, en durée « variable ».
    { mark-house } Cela signifie qu’un cinquième tour est possible (P-41).
rule-P-M6 = Faire des prisonniers
    Avant le déploiement, chaque camp désigne deux figurines ennemies comme prisonniers.
    { mark-house } Ce choix suit la pose des décors.
rule-P-M7 = Choix à tour de rôle
    Le camp qui a la domination prend n’importe quelle figurine ennemie sauf l’Officier, et la pose sur une cage. Les camps alternent jusqu’à remplir les quatre cages.
    { mark-house } Celui qui choisit décide aussi laquelle des cages de cette compagnie utiliser. Les Insignifiants peuvent être choisis.
rule-P-M8 = Retardataires prisonniers
    Un Retardataire peut être choisi.
    { mark-house } Il débute dans la cage, et n’est plus Retardataire.
rule-P-M9 = Prisonniers Associés
    Si un Associé est choisi, son binôme va dans la seconde cage.
    { mark-house } Les deux sont placés en même temps, ce qui épuise les deux choix du camp.
rule-P-M10 = S’il ne reste qu’une cage
    { mark-house } Un Associé ne peut plus être choisi dès qu’une cage de sa compagnie est occupée. Le premier choix doit laisser un second choix possible.
rule-P-M11 = Petites compagnies
    { mark-house } Il faut à une compagnie son Officier et au moins deux autres figurines, pour que les deux cages puissent être remplies.
rule-P-M12 = En cage
    { mark-house } Un prisonnier ne s’active pas, n’est pas à activer (P-20), et n’apporte aucun point de commandement (P-22). Il compte en revanche pour la première domination (P-13).

chapter-prisoners-freeing = Le scénario : libérer les prisonniers

rule-P-M13 = Les cages font obstacle
    Une cage est impraticable, et bloque la vue.
    { mark-house } Une fois vide, elle reste sur la table et fait toujours obstacle.
rule-P-M14 = Libérer un prisonnier
    Une figurine au contact d’une cage peut en libérer le prisonnier, si aucun ennemi n’est au contact de cette cage. Les Insignifiants ne peuvent ni libérer ni empêcher une libération.
    { mark-house } On ne lance aucun dé. Un ennemi l’empêche même s’il est engagé.
rule-P-M15 = L’action qui libère
    Libérer demande l’action Concentration, appelée ici Libérer.
    { mark-house } Une action libère un seul prisonnier. Une figurine non engagée peut d’abord se déplacer (P-28), et une figurine engagée subit d’abord une attaque (P-29).
rule-P-M16 = Seulement les vôtres
    Personne ne peut libérer un prisonnier de l’autre compagnie.
rule-P-M17 = Retour dans la compagnie
    Une figurine libérée retrouve aussitôt sa compagnie, et peut s’activer dès ce tour.
    { mark-house } Elle a tous ses PV et ses armes chargées, et son CMD s’ajoute à la réserve (P-22).
rule-P-M18 = Quitter la cage
    À son activation suivante, une figurine libérée doit quitter la cage si elle le peut.
    { mark-house } Elle descend sur n’importe quel endroit dégagé au contact de la cage, ce qui lui coûte 2 de mouvement, puis poursuit son action. Elle ne peut descendre au contact d’un ennemi que pour le charger ou l’assaillir.
rule-P-M19 = Sortie impossible
    { mark-house } Faute d’endroit dégagé, la figurine ne fait rien, reste intouchable, et réessaie à son activation suivante. Pour les points, elle compte quand même comme libérée et en vie. Si les seuls endroits possibles touchent des ennemis, elle doit charger ou assaillir.
rule-P-M20 = À l’abri sur la cage
    Une figurine sur une cage ne subit aucun dégât, quel qu’il soit.
    { mark-house } Libérée ou non, elle ne peut être ni visée ni engagée, n’a pas de zone de contrôle, n’apporte aucun soutien, et n’est pas au contact de la cage.
rule-P-M21 = Entrée interdite
    Aucune figurine ne peut entrer dans une cage vide.
    { mark-house } Ni dans une cage occupée, et un prisonnier ne peut pas y retourner.

chapter-prisoners-victory = Le scénario : points de conquête

rule-P-M22 = Prisonniers libérés
    Marquez 3 points chaque fois que vous libérez l’un des vôtres.
    { mark-house } Ils sont marqués aussitôt, et ne se perdent jamais.
rule-P-M23 = Troupiers
    Marquez 1 point par Troupier ennemi éliminé.
    { mark-house } Les Troupiers Insignifiants comptent.
rule-P-M24 = Indépendants
    Marquez 2 points par Indépendant ennemi éliminé.
rule-P-M25 = L’Officier
    { mark-house } Le scénario ne donne pas de valeur à l’Officier ennemi. Il rapporte 2 points, comme un Indépendant.
rule-P-M26 = Survivants
    À la fin, marquez 2 points pour chacun de vos prisonniers libérés encore en vie.
    { mark-house } S’il est éliminé, il rapporte à l’ennemi les points de son rang. Un prisonnier jamais libéré, ou un Retardataire jamais arrivé, ne rapporte rien.
rule-P-M27 = Le résultat
    Le total le plus élevé l’emporte. À égalité, c’est un match nul.

chapter-prisoners-basics = Les bases

rule-P-1 = Longueurs et dés
    Les longueurs sont en toises, et une toise vaut un pouce. Tous les dés ont six faces.
rule-P-2 = La table
    La table est un carré de 30 de côté.
    { mark-house } Elle est plane et sans quadrillage. Aucun socle ne peut en dépasser.
rule-P-3 = Socles
    { mark-unsure } Les socles sont ronds, et de plusieurs tailles.
    { mark-house } Un socle normal a un diamètre de 1,2, et un grand de 1,6. Une figurine n’a ni avant ni arrière.
rule-P-4 = Mesurer
    Une figurine est à une distance donnée, ou dans une zone, dès qu’une partie de son socle s’y trouve.
    { mark-house } Les distances se prennent de bord à bord. Vous pouvez mesurer à tout moment, et seules les mises sont secrètes.
    { mark-program } À une vraie table, rien ne se mesure avant qu’un mouvement ou un tir soit validé. Une figurine trop courte ne fait que se déplacer.
rule-P-5 = Contact
    { mark-house } Deux éléments sont en contact si leur écart est de 0,05 ou moins. Une figurine au contact d’un ennemi est engagée. Toute autre est non engagée.
rule-P-6 = Profils
    Le Mouvement (Mouv.) est la longueur d’un déplacement. Mêlée et Tir donnent les dés lancés en mêlée et au tir. La Défense est ce qu’un dé ennemi doit atteindre pour toucher. La Protection (Prot.) se retranche des dégâts. Les PV sont les points de vie, et le CMD le commandement.
    { mark-unplayed } La foi, les sorts, les auras, les créatures invoquées, les armes de zone, la hauteur et les états.

chapter-prisoners-companies = Compagnies et traits

rule-P-7 = Composer une compagnie
    Une compagnie a un seul Officier.
    { mark-house } Elle compte de 3 à 12 figurines d’une même liste, et coûte au plus 200 points. Elle peut aligner chaque Indépendant une fois, et chaque Troupier quatre fois. Les deux camps peuvent utiliser la même liste.
rule-P-8 = Rangs
    Il y a trois rangs : Officier, Indépendant et Troupier.
    { mark-house } L’Officier donne les ordres (P-23), n’est jamais prisonnier, et n’est jamais Insignifiant, Retardataire ni Associé. Un Indépendant peut avoir du CMD, et un Troupier n’en a pas.
rule-P-9 = Insignifiant
    Une telle figurine ne compte pas pour la première domination. Elle ne peut ni libérer un prisonnier ni empêcher sa libération.
    { mark-house } Elle n’a pas de zone de contrôle, et n’apporte aucun soutien. Pour le reste, elle agit et combat comme les autres.
rule-P-10 = Retardataire
    { mark-house } Il arrive au début du tour 2, et peut s’activer dès ce tour. Placez-le dans votre moitié, au contact de votre bord ou d’un bord latéral, à plus de 3 de tout ennemi et de toute cage. Le camp qui a la domination place les siens en premier. Faute d’endroit autorisé, il réessaie au tour suivant.
rule-P-11 = Associé
    { mark-house } Les Associés se recrutent en binôme, chaque binôme une fois au plus, et se déploient à 3 au plus l’un de l’autre. Quand l’un s’est activé, l’autre peut enchaîner gratuitement, même si le premier a succombé. Ils peuvent s’éloigner l’un de l’autre, et comptent séparément pour les blessures et les points.
rule-P-12 = Frénésie et arme Lente
    { mark-house } Une figurine dotée de Frénésie a +1 en Mêlée tant qu’elle est blessée (P-34). Une arme Lente débute chargée, et demande l’action Recharger après chaque tir. Une arme chargée ne peut pas être rechargée.
rule-P-43 = Les quatre listes
    { mark-house } La Compagnie de la Lanterne, l’Ost des Braises, les Pèlerins des Cendres et la Bande de la Route du sel sont de notre invention, avec tous leurs noms, valeurs et coûts.
    { mark-program } Survolez une figurine pour lire son profil.

chapter-prisoners-setup = Domination et mise en place

rule-P-13 = La première domination
    Chaque camp additionne son CMD et son nombre de figurines, sans les Insignifiants. Le total le plus élevé a la domination pour la mise en place et le tour 1. À égalité, elle va au camp le plus nombreux, puis à celui dont l’Officier a le plus de CMD, puis se tire à pile ou face.
    { mark-house } Les Insignifiants comptent pour ce départage.
rule-P-14 = La domination aux tours suivants
    À partir du tour 2, elle dépend des pertes du tour précédent.
    { mark-house } Elle va au camp qui a éliminé le plus de figurines ennemies, en coût. À égalité, elle ne change pas de camp.
rule-P-15 = Ordre de la mise en place
    { mark-house } Choisissez les compagnies, attribuez la domination et posez les cages. Puis placez les décors, choisissez les prisonniers et déployez-vous.
rule-P-16 = Terraformation
    La table compte neuf secteurs de 10 × 10. Les camps misent sur eux, et celui qui remporte un secteur peut y placer un décor.
    { mark-house } Chaque camp répartit en secret 12 points, 4 au plus par secteur. En cas d’égalité, le secteur reste vide. En commençant par celui qui a la domination, les camps placent à tour de rôle un décor dont le coût ne dépasse pas leur mise, ou y renoncent.
    { mark-house } Un décor tient en entier dans son secteur, à au moins 2 des cages et des autres décors. S’il est impraticable, il doit aussi être à au moins 2 des bords, et hors des zones de déploiement.
    { mark-program } Les secteurs où ne tient aucun décor dans vos moyens sont laissés vides d’office.
rule-P-17 = Décors
    { mark-house } Un ossuaire (coût 1) offre un couvert. Un bourbier (1) est un terrain difficile. Des gravats (2) sont les deux à la fois. Une fosse (2) est impraticable. Un rocher (3) est impraticable, et bloque la vue.
    { mark-house } La distance compte double tant que le centre du socle est en terrain difficile. Pour le couvert, voyez P-38.
rule-P-18 = La table prête à jouer
    { mark-house } Vous pouvez vous passer de la terraformation. La table a alors un rocher au centre, ainsi qu’un ossuaire, un bourbier et des gravats dans chaque moitié.
rule-P-19 = Déploiement
    { mark-house } Hormis les prisonniers et les Retardataires, chaque figurine se place en entier dans sa zone, sans empiéter sur un socle, une cage ou un décor impraticable.

chapter-prisoners-turn = Le tour

rule-P-20 = Déroulement d’un tour
    Les points de commandement reviennent, et la domination est attribuée. Qui la détient décide quel camp commence. Les camps activent ensuite une figurine à tour de rôle, jusqu’à ce que toutes aient agi.
    { mark-house } Les Retardataires arrivent avant ce choix. Une figurine est « à activer » si elle est sur la table, n’est pas prisonnière et n’a pas encore agi. Quand un camp n’a personne à activer, l’autre continue seul.
rule-P-21 = Passer
    Un camp qui a moins de figurines à activer que l’ennemi peut passer, aussi souvent que c’est le cas. On ne peut pas passer lors de la première activation d’un tour.
rule-P-22 = Points de commandement
    La réserve d’une compagnie est la somme du CMD de ses figurines, et se remplit à chaque tour. Elle sert à payer les ordres. Une figurine perdue emporte aussitôt son CMD.
    { mark-house } Les Retardataires comptent dès le début, et les prisonniers une fois libérés.
rule-P-23 = Ordres : Effort et Enchaîner
    Les ordres portent sur toute la table.
    { mark-house } Ils demandent un Officier en vie. Un Effort coûte 1 point par +1 en Mêlée ou en Tir sur un jet, jusqu’à +2, ripostes comprises. Il s’annonce avant tout lancer de dé, en commençant par le camp actif.
    { mark-house } Enchaîner coûte 2 points, et active aussitôt une autre de vos figurines. Après une figurine qui a enchaîné, par cet ordre ou comme binôme (P-11), on ne peut pas enchaîner de nouveau.
    { mark-program } Aucune des deux façons d’enchaîner n’est proposée quand l’ennemi n’a personne à activer, puisque vous rejouez de toute façon.

chapter-prisoners-moving = Se déplacer et agir

rule-P-24 = Une seule action
    Une figurine activée fait une action : parmi celles de P-28 si elle n’est pas engagée, et celles de P-29 si elle l’est.
rule-P-25 = Déplacement
    Un déplacement n’a pas à être rectiligne, ni à utiliser toute sa longueur. Un socle n’en chevauche jamais un autre.
    { mark-house } Le trajet se mesure au centre du socle, et doit éviter les socles, les cages et les décors impraticables. Seuls une Charge ou un Assaut peuvent mener au contact d’un ennemi, et le déplacement s’y arrête.
    { mark-program } Faites glisser une figurine : son trajet contourne les obstacles. Un clic droit pose un jalon.
rule-P-26 = Zones de contrôle
    La zone de contrôle d’une figurine s’étend à 1 de son socle. Un ennemi qui y entre doit s’arrêter, ou continuer droit vers cette figurine.
    { mark-house } On ignore les zones où commence le déplacement, et frôler une zone n’est pas y entrer. Les figurines engagées, Insignifiantes ou sur une cage n’ont pas de zone. Une figurine qui se dirige vers le maître d’une zone peut charger un autre ennemi rencontré en chemin.
rule-P-27 = Principe des actions
    Une figurine peut se déplacer deux fois, ou se déplacer et faire autre chose, ou se déplacer deux fois et attaquer avec un malus.
    { mark-unsure } Le nom des actions, le bonus de Charge et le malus d’Assaut.
    { mark-house } Tous leurs autres détails.
rule-P-28 = Actions d’une figurine non engagée
    { mark-unsure } Marcher la déplace au plus de son Mouvement, et Courir au plus du double. Charger la mène au contact dans la limite de son Mouvement, pour combattre à +1 en Mêlée. Assaillir la mène au contact dans la limite du double, pour combattre à −1 en Mêlée.
    { mark-unsure } Tirer permet un tir, et un déplacement avant ou après. Recharger permet un déplacement, et charge une arme Lente. Libérer (Concentration) permet un déplacement, et ouvre une cage (P-M14). Ces déplacements sont limités au Mouvement.
    { mark-house } La Charge et l’Assaut demandent un trajet autorisé, mais pas de ligne de vue. Un Assaut peut être plus court que le Mouvement. Une figurine qui tire sans avoir bougé choisit son déplacement après les dés.
rule-P-29 = Actions d’une figurine engagée
    { mark-unsure } Attaquer combat un ennemi au contact. Attendre ne fait rien. Se désengager la déplace au plus de son Mouvement, et Libérer (Concentration) ouvre une cage sans bouger. Avant chacune de ces deux dernières actions, un ennemi porte une attaque sans riposte.
    { mark-house } L’autre camp choisit cet ennemi, qui conserve son activation. Une figurine qui se désengage annonce d’abord son trajet, ne peut pas y rencontrer un autre ennemi, et doit finir hors de tout contact.

chapter-prisoners-fighting = Mêlée et tir

rule-P-30 = Le jet
    Lancez un dé par point de Mêlée, cinq au plus. Chaque point au-delà fait relancer un dé. Un dé touche s’il atteint la Défense de la cible.
    { mark-unsure } Le Tir fonctionne de la même façon.
    { mark-house } Appliquez d’abord tous les modificateurs, et lancez toujours au moins un dé. Les échecs sont relancés pour vous.
rule-P-31 = Tables de dégâts
    Le nombre de touches donne les dégâts, d’après la table de l’arme.
    { mark-house } Pour une à cinq touches, la table Faible donne 2, 3, 4, 5 ou 6. La Légère donne 2, 4, 5, 7 ou 9. La Standard donne 3, 5, 7, 9 ou 11. La Lourde donne 4, 6, 9, 11 ou 14.
rule-P-32 = Protection
    La Protection de la cible se retranche des dégâts.
    { mark-house } Elle ne compte qu’une fois pour tout le jet.
rule-P-33 = Élimination
    { mark-unsure } Le reste est retiré des PV de la cible. À 0, elle est éliminée.
    { mark-house } Il n’y a ni soins ni test de moral.
rule-P-34 = Blessé
    Une figurine à qui il reste peu de PV est blessée.
    { mark-house } C’est le cas à la moitié de ses PV ou moins, arrondie à l’inférieur. Cela ne compte que pour la Frénésie (P-12).
rule-P-35 = Mêlée
    Une mêlée est un échange de coups entre deux figurines. Chacune lance ses dés de Mêlée, le jet du défenseur étant sa riposte, et les deux résultats s’appliquent en même temps.
    { mark-house } Toutes deux peuvent donc succomber, et les deux camps marquent alors. Une figurine riposte autant de fois qu’il le faut, qu’elle se soit activée ou non.
rule-P-36 = Soutien
    Les autres figurines d’une mêlée n’apportent que leur soutien.
    { mark-house } Chaque allié au contact de votre adversaire, et d’aucun autre ennemi, donne +1 en Mêlée, jusqu’à +2. Les Insignifiants ne donnent rien. Le soutien vaut aussi pour les ripostes.
rule-P-37 = Ligne de vue
    Pour voir, il faut une ligne dégagée du centre du socle du tireur jusqu’à la cible.
    { mark-house } On essaie trois lignes : vers le centre de la cible, et vers ses deux côtés. Les rochers, les cages et les autres socles les bloquent. Une seule ligne dégagée suffit.
rule-P-38 = Couvert
    Un couvert protège.
    { mark-house } Il donne +2 en Protection contre un tir. Une cible est à couvert si l’une des trois lignes est bloquée, ou si celle du milieu rencontre un décor qui offre un couvert. On ignore le décor où se tient le tireur.
rule-P-39 = Choisir une cible
    Vous devez tirer sur l’ennemi le plus proche. Vous pouvez en ignorer un qui est en mêlée, ou dont le couvert vaut au moins sa propre Protection.
    { mark-house } Seuls comptent les ennemis en vue et à portée. Un ennemi sans couvert ne peut pas être ignoré au titre de sa Protection. À distance égale, vous choisissez.
rule-P-40 = Le tir
    { mark-house } Seule une figurine non engagée dont l’arme est chargée peut tirer. Elle lance ses dés de Tir (P-30), et il n’y a pas de riposte. La distance ne change rien. Un tir dans une mêlée se fait à −2 en Tir, et ne blesse jamais un allié.

chapter-prisoners-end = La fin de la partie

rule-P-41 = Un cinquième tour
    { mark-house } Après le tour 4, lancez un dé. Sur 4 ou plus, on joue un cinquième et dernier tour. On compte ensuite les points des survivants (P-M26).
rule-P-42 = Pas de fin anticipée
    { mark-house } Perdre son Officier, ou toutes ses figurines, ne met pas fin à la partie. Un camp peut abandonner chaque fois qu’il a une décision à prendre. Il perd alors quel que soit le score, et les survivants ne rapportent rien.
