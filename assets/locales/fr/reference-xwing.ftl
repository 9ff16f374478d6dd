### X-Wing’s rules, for the reference. reference.ftl explains the form.

book-xwing = X-Wing
book-xwing-about = La première édition, selon les règles de 2015 et la FAQ tardive. Les longueurs sont en millimètres.

chapter-xwing-table = Table et pièces

rule-X-1 = La zone de jeu
    La zone de jeu est un carré de 914,4 mm (3 pieds). Deux bords opposés reviennent chacun à un joueur. Les deux autres sont neutres.
rule-X-2 = Socles
    Les socles sont carrés : 40 mm pour un petit vaisseau, 80 mm pour un grand. Seul le socle compte, jamais la figurine.
rule-X-3 = Guides
    Deux petits guides à l’avant du socle et deux à l’arrière tiennent le gabarit. Ils peuvent heurter vaisseaux et astéroïdes, mais ne comptent ni pour la portée ni pour les arcs.
    { mark-house } Un guide fait 3,5 mm de large et dépasse de 1,7 mm. S’il déborde de la zone de jeu, c’est sans conséquence.
rule-X-4 = Toucher n’est pas chevaucher
    { mark-house } Des pièces qui ne font que se toucher ne se chevauchent pas. Un point situé sur la limite d’un arc est dans l’arc, et un point situé sur le bord de la zone de jeu est dans la zone de jeu.
rule-X-5 = Dés
    Un dé d’attaque porte 3 touches, 1 critique, 2 concentrations et 2 faces vierges. Un dé de défense porte 3 évasions, 2 concentrations et 3 faces vierges. Le nombre de dés d’un jet n’est pas limité.
rule-X-6 = Quelle règle l’emporte
    La mission prime sur les cartes, et les cartes sur les règles générales. Une interdiction prime sur toute permission.

chapter-xwing-moving = Déplacements

rule-X-7 = Gabarits
    Les gabarits font 20 mm de large. Une ligne droite mesure 40 mm par point de vitesse.
    Un virage sur l’aile tourne de 45°, avec un rayon de 80, 130 ou 180 mm à vitesse 1, 2 ou 3. Un virage serré tourne de 90°, avec un rayon de 35 mm, 62,5 mm ou 90 mm.
rule-X-8 = Exécuter une manœuvre
    Le gabarit se loge entre les guides avant. On soulève le vaisseau, puis on le repose à l’autre bout, guides arrière sur le gabarit. Seuls le gabarit et le socle à l’arrivée peuvent toucher quelque chose.
    { mark-program } Survolez une manœuvre du cadran pour voir son gabarit et le point d’arrivée du vaisseau.
rule-X-9 = Virage Koiogran
    Faites la ligne droite de même vitesse, puis un demi-tour sur place.
rule-X-10 = Boucle de Segnor
    Faites le virage sur l’aile de même vitesse et de même côté, puis un demi-tour sur place. En cas de collision, le vaisseau recule comme pour un simple virage sur l’aile, et ne fait pas demi-tour.
rule-X-11 = Tonneau de Tallon
    Faites le virage serré de même vitesse et de même côté, puis pivotez encore de 90° dans le même sens. Le vaisseau peut glisser vers l’avant ou l’arrière le long du bout du gabarit : d’au plus 10 mm pour un petit socle, et 30 mm pour un grand. Il doit choisir une place libre de tout vaisseau, s’il y en a une. Sinon, il entre en collision comme pour un simple virage serré.
    { mark-program } Le glissement se choisit en millimètres entiers.
rule-X-12 = Arrêt complet
    Le vaisseau ne bouge pas, mais c’est bien une manœuvre, et sa couleur s’applique. Les vaisseaux en contact le restent. Un vaisseau à l’arrêt sur un astéroïde le percute de nouveau.
rule-X-13 = Marche arrière
    Une ligne droite 1 ou un virage sur l’aile 1 se loge entre les guides arrière. On repose le vaisseau à l’autre bout, guides avant sur le gabarit. En cas de collision, voyez X-L16.
rule-X-14 = Tonneau
    C’est une action. Le vaisseau se décale de côté le long d’une ligne droite 1, sans changer de cap. Un petit socle se décale de 80 mm, et d’au plus 20 mm vers l’avant ou l’arrière. Un grand socle se décale de 100 mm, et d’au plus 40 mm vers l’avant ou l’arrière. Les limites sont en X-16.
    { mark-program } Faites glisser le fantôme pour choisir l’endroit, ou utilisez les boutons.
rule-X-15 = Accélération
    C’est une action. Le vaisseau fait une ligne droite 1, ou un virage sur l’aile 1 à gauche ou à droite. Les limites sont en X-16.
rule-X-16 = Limites du tonneau et de l’accélération
    Le vaisseau ne peut finir ni sur un vaisseau, ni sur un astéroïde, ni en partie hors de la zone de jeu. Le gabarit peut passer sur des vaisseaux, mais pas sur des astéroïdes.
    Ces deux actions ne sont pas des manœuvres : elles n’ont pas de couleur et ne déclenchent pas les effets d’une manœuvre.

chapter-xwing-bumps = Collisions, astéroïdes et bords

rule-X-17 = Traverser des vaisseaux
    Un gabarit qui passe sur un vaisseau est sans effet.
rule-X-18 = Collision
    Un vaisseau qui finirait sur un autre, quel qu’il soit, recule le long de son gabarit jusqu’à s’en dégager, et reste là, en contact. Il perd son action, mais garde droit aux actions gratuites. Personne ne subit de dégât, et la couleur de la manœuvre s’applique quand même.
rule-X-19 = Le recul
    Pendant le recul, les milieux des bords avant et arrière du socle restent sur l’axe du gabarit. Le vaisseau s’arrête au point le plus avancé du gabarit où il n’en chevauche aucun autre, qui peut être son point de départ.
    { mark-house } Ce point est cherché par pas de 0,5 mm, puis précisé à 0,001 mm près.
rule-X-20 = Collision en virage Koiogran
    Le vaisseau recule comme pour une simple ligne droite, et ne fait pas demi-tour. La manœuvre garde sa couleur.
rule-X-21 = En contact
    Après une collision, le vaisseau est en contact avec chacun de ceux contre lesquels il s’est arrêté. Des vaisseaux en contact ne peuvent pas s’attaquer, et sont à portée 1 pour tout le reste. Cela dure jusqu’à ce que l’un d’eux s’éloigne. Des vaisseaux qui finissent côte à côte sans collision ne sont pas en contact. Après un tonneau, un vaisseau n’est plus en contact avec aucun autre.
rule-X-22 = Percuter un astéroïde
    Un vaisseau percute chaque astéroïde que chevauche son gabarit ou son socle à l’arrivée, mais va au bout de son déplacement. Après une collision, seule compte la partie du gabarit située derrière lui. S’il y a plusieurs astéroïdes, chacun fait effet (X-23).
    { mark-house } On commence par le plus proche de la position de départ du socle.
rule-X-23 = Dégâts d’astéroïde
    Le vaisseau perd son action, mais garde droit aux actions gratuites. Il lance un dé d’attaque : une touche lui vaut 1 dégât, et un critique 1 dégât critique. Tant que son socle est sur un astéroïde, il ne peut pas attaquer, mais peut être attaqué.
rule-X-24 = Nuages de débris
    Un vaisseau qui percute un nuage reçoit un marqueur de stress, une fois réglé le stress dû à la couleur de sa manœuvre. Après son étape d’action, il lance un dé d’attaque : seul un critique compte, et lui vaut 1 dégât critique. Il peut attaquer depuis un nuage.
rule-X-25 = Formes des obstacles
    { mark-house } Les obstacles ont nos propres contours, à peu près aux tailles réelles : six astéroïdes de chaque boîte de base, et six nuages de débris. Ils vont d’environ 20 × 43 mm à 85 × 55 mm.
rule-X-26 = Fuir la zone de jeu
    Un vaisseau dont le socle déborde de la zone de jeu, même de peu, à la fin d’un déplacement est aussitôt détruit, sans utiliser aucune capacité. Un gabarit qui déborde est sans conséquence.

chapter-xwing-range = Portée et arcs

rule-X-27 = Portée
    La portée est la plus courte distance entre deux socles. La portée 1 va jusqu’à 100 mm, la portée 2 jusqu’à 200 mm et la portée 3 jusqu’à 300 mm. Une distance nulle compte comme portée 1.
    { mark-house } Une distance qui tombe pile sur une limite appartient à la bande la plus proche.
rule-X-28 = À portée, entièrement à portée, au-delà
    « À portée 2 » signifie que le point le plus proche est dans cette bande. « Entièrement à portée 2 » signifie que tout le socle s’y trouve. « Au-delà de la portée 2 » signifie qu’aucune partie n’est dans cette bande ni dans une bande plus proche.
rule-X-29 = L’arc avant
    L’arc est un secteur qui part du centre du socle, ouvert de 80,9° sur un petit socle et de 84,05° sur un grand. Un vaisseau est dans l’arc dès qu’une partie de son socle s’y trouve.
rule-X-30 = L’arc arrière
    Certains vaisseaux, comme le Firespray-31, ont le même secteur vers l’arrière, pour leur seule arme principale. Pour les autres arcs, voyez X-L33.
rule-X-31 = Tourelles
    Une tourelle tire dans toutes les directions, et utilise toujours la portée simple (X-27). Pour les cartes et les autres armes, l’arc du vaisseau reste son arc avant.
rule-X-32 = Portée dans l’arc
    Toute autre attaque se mesure jusqu’au point de la cible le plus proche parmi ceux qui sont dans l’arc. Il peut se trouver une bande plus loin que la portée simple, voire hors de portée.
    { mark-house } La ligne peut partir de n’importe quel point du socle de l’attaquant.
rule-X-33 = Tir gêné
    Si la ligne de mesure traverse un astéroïde, le défenseur lance un dé de plus. Vaisseaux, bombes et cargos ne gênent jamais un tir. L’attaquant ne peut pas préférer une ligne plus longue, mais il a le choix entre des lignes aussi courtes.
rule-X-34 = Mesurer
    À une vraie table, on ne mesure que pour une attaque, une acquisition de cible ou une capacité, et jamais pendant la préparation.
    { mark-house } Ici, mesures et aperçus sont permis à tout moment.

chapter-xwing-round = Le tour

rule-X-35 = Phases
    Un tour compte quatre phases : préparation (X-36), activation (X-37), combat (X-38) et dénouement (X-40). Chaque choix se fait le moment venu, par le joueur à qui il revient.
rule-X-36 = Préparation
    Chaque joueur règle en secret une manœuvre sur le cadran de chacun de ses vaisseaux. Les cadrans, les cartes de dégât face cachée et l’ordre du paquet de dégâts sont secrets. Tout le reste est public.
    { mark-house } Valider vos cadrans est définitif, même si l’autre camp n’a pas fini sa préparation.
rule-X-37 = Activation
    Les vaisseaux jouent un par un, par pilotage croissant. Chacun révèle son cadran et se déplace. Une manœuvre rouge lui vaut ensuite un marqueur de stress, et une verte lui en retire un. Enfin, il peut faire une action (X-49).
rule-X-38 = Combat
    Les vaisseaux jouent un par un, par pilotage décroissant, et chacun peut attaquer une fois. Si, avant qu’un vaisseau ait joué, son pilotage monte au-dessus de la valeur en cours, il manque son tour.
    { mark-program } À pilotage égal, faire passer en premier un vaisseau sans cible est une réponse évidente (X-43), sauf s’il doit être retiré après avoir joué (X-48).
rule-X-39 = Initiative et égalités
    L’escadron le moins cher décide qui a l’initiative pour toute la partie. À coût égal, on tire à pile ou face celui qui décide.
    À pilotage égal, tous les vaisseaux du camp qui a l’initiative passent d’abord, à l’activation, au combat et au déploiement. Ses effets aussi passent d’abord. Chaque joueur départage librement ses propres vaisseaux.
    { mark-program } Vous choisissez l’ordre de vos effets simultanés (X-L9). S’il ne peut rien changer, c’est une réponse évidente (X-43).
rule-X-40 = Dénouement
    Les marqueurs de concentration et d’évasion sont retirés. Les acquisitions de cible restent, tout comme les marqueurs ioniques et ceux de stress et d’occultation. L’ordre est en X-L32.

chapter-xwing-attacks = Attaques

rule-X-41 = Arme et cible
    Choisissez une arme, puis un ennemi qui n’est pas en contact avec vous, et payez le coût de l’arme. Une arme principale tire à portée 1–3 dans son arc.
    Une arme secondaire remplace l’attaque principale, a ses propres dés et sa propre portée, et utilise l’arc avant sauf mention contraire. Un marqueur dépensé pour la faire tirer ne modifie aucun dé.
rule-X-42 = Le jet d’attaque
    Lancez les dés de l’arme, plus un pour une arme principale à portée 1. Des cartes peuvent ajouter ou retirer des dés.
rule-X-43 = Modifier les dés d’attaque
    Les effets du défenseur passent d’abord, puis ceux de l’attaquant. Un marqueur de concentration change chaque concentration en touche. Une acquisition sur le défenseur relance les dés de votre choix. Les limites sont en X-45. On peut dépenser un marqueur sans effet, et une acquisition sans relancer aucun dé.
    { mark-program } Les réponses évidentes sont jouées pour vous, comme utiliser une carte qui améliore les dés gratuitement, ou passer quand rien ne peut aider. Désactivez ce réglage pour répondre vous-même à chaque fois.
rule-X-44 = Le jet de défense
    Le défenseur lance un dé par point d’agilité, plus un contre une arme principale à portée 3, et encore un si le tir est gêné. L’agilité ne descend pas sous 0, et ces dés s’ajoutent ensuite.
rule-X-45 = Modifier les dés de défense
    Les effets de l’attaquant passent d’abord, puis ceux du défenseur. Un marqueur de concentration change chaque concentration en évasion. Un marqueur d’évasion ajoute une évasion.
    Dans une même attaque, aucun dé n’est relancé deux fois, chaque carte ne sert qu’une fois, et un vaisseau dépense au plus un marqueur de chaque sorte par jet. Un résultat ajouté peut être relancé (X-L48), et un marqueur peut être dépensé sans effet.
    { mark-program } Ici aussi, les réponses évidentes sont jouées pour vous, sauf si ce réglage est désactivé (X-43).
rule-X-46 = Comparer les dés
    Chaque évasion annule une touche, ou un critique quand il n’y a plus de touche. S’il reste une touche ou un critique, l’attaque a touché, même si les boucliers absorbent tout.
rule-X-47 = Dégâts
    On subit d’abord les touches, puis les critiques. Chaque résultat retire un bouclier, s’il en reste. Sinon, une touche inflige une carte de dégât face cachée, et un critique une carte face visible, qui fait effet aussitôt. Un effet qui inflige directement une carte ignore les boucliers.
    Viennent ensuite les effets qui suivent une attaque, puis l’éventuelle attaque supplémentaire. Les vaisseaux détruits sont retirés en dernier (X-L46).
rule-X-48 = Destruction et tirs simultanés
    Un vaisseau est détruit quand ses dégâts atteignent sa valeur de coque. Ses marqueurs disparaissent, ainsi que toutes les acquisitions qui le visent.
    Au combat, un vaisseau détruit qui a le même pilotage que l’attaquant joue quand même, s’il ne l’a pas déjà fait, et n’est retiré qu’ensuite.

chapter-xwing-actions = Actions et marqueurs

rule-X-49 = Actions
    Un vaisseau choisit son action dans sa barre d’actions, sur ses cartes ou dans la mission. Les actions gratuites viennent d’effets, et s’y ajoutent. Aucun vaisseau ne fait deux fois la même action dans un tour. Deux exemplaires d’une carte partagent une même action.
    Concentration et Évasion donnent chacune le marqueur du même nom. Acquisition verrouille un ennemi à portée 1–3 dans n’importe quelle direction, remplace l’ancienne acquisition du vaisseau, et dure jusqu’à sa dépense. Pour Tonneau et Accélération, voyez X-14 et X-15.
    { mark-program } Prendre un bouclier, un marqueur de concentration ou une première acquisition, quand ils sont gratuits, est une réponse évidente (X-43).
rule-X-50 = Stress
    Un vaisseau stressé ne fait aucune action, même gratuite, ni aucune manœuvre rouge. S’il en révèle une, il fait une ligne droite 2 blanche. Chaque manœuvre verte lui retire un marqueur. Si deux effets se contredisent sur une couleur, la plus difficile l’emporte.
    Quand il révèle une manœuvre rouge, un vaisseau stressé ne peut utiliser que les cartes qui changent cette manœuvre.
    Le contrebandier peut quand même tenter un vol (X-M14).
rule-X-51 = Ion
    Un marqueur ionique suffit à ioniser un petit vaisseau, et il en faut deux pour un grand. Privé de cadran, le vaisseau fait une ligne droite 1 blanche, puis perd tous ses marqueurs ioniques. Il agit et attaque normalement.
rule-X-52 = Bombes
    Un vaisseau largue au plus une bombe par tour, à 40 mm derrière son socle. Les bombes ne sont pas des obstacles, frappent les deux camps, et sont retirées après avoir explosé. Une accélération ou un tonneau déclenche aussi une mine. Une mine larguée sous plusieurs vaisseaux frappe celui que choisit son propriétaire. Toutes les mines que recouvre un déplacement explosent, même si la première détruit le vaisseau.
    { mark-house } Une charge est un carré de 31 mm, et une mine un disque de 68 mm. Une bombe explose même si son vaisseau n’est plus là. Les charges explosent une à une, en commençant par celles du camp qui a l’initiative.

chapter-xwing-damage = Paquets de dégâts

rule-X-53 = Cartes de dégât
    Chaque camp a son propre paquet de 33 cartes, et remélange la défausse quand il est épuisé. Une carte retournée face cachée perd son effet, mais compte toujours pour 1 dégât. Retourner une carte face visible ne revient pas à l’infliger.
rule-X-54 = Le paquet de 2012
    Il contient sept « Coup au but ! », qui comptent pour 2 dégâts, et treize autres cartes en double. Certaines agissent une fois puis se retournent face cachée, d’autres durent, et d’autres se réparent par une action.
    { mark-house } Un escadron utilise ce paquet, sauf s’il indique celui de 2015.
    { mark-program } Survolez la carte d’un vaisseau pour lire ses dégâts face visible.
rule-X-55 = Le paquet de 2015
    Il contient lui aussi sept « Coup au but ! » et treize autres cartes en double, dont plusieurs sont nouvelles ou modifiées. Un escadron peut le choisir.
    Sa carte « Pilote aveuglé » n’est pas réparée par un tour passé sur un astéroïde. Si un vaisseau qui a « Pilote secoué » révèle une ligne droite, l’adversaire lui choisit une autre manœuvre.
    { mark-house } Sa carte « Senseurs endommagés » interdit aussi l’action de vol. Pour « Pilote secoué », un virage Koiogran n’est pas une ligne droite.

chapter-xwing-dogfight = Le combat spatial

rule-X-56 = Ordre de la mise en place
    Attribuez l’initiative (X-39) et placez les astéroïdes (X-57). Le camp sans l’initiative choisit son bord. Vient ensuite le déploiement (X-58).
    { mark-program } Chaque camp garde sa place à l’écran, et les astéroïdes pivotent pour lui amener le bord choisi. Sans astéroïdes, il n’y a rien à choisir.
rule-X-57 = Placer les astéroïdes
    Les camps en placent six à tour de rôle, en commençant par celui qui a l’initiative. Chacun doit être à plus de 200 mm de tous les bords, et à plus de 100 mm des autres.
    { mark-house } Un astéroïde qui ne trouve plus de place reste hors de la zone de jeu.
rule-X-58 = Déploiement
    Par pilotage croissant, chaque vaisseau se place en entier à 100 mm au plus de son bord, orienté librement et sans rien chevaucher. Un grand socle peut dépasser de cette bande s’il touche le bord de la zone de jeu.
    { mark-program } Les vaisseaux d’un camp qui se suivent sont validés ensemble. Ils doivent laisser de la place à ses vaisseaux suivants.
rule-X-59 = Gagner un combat spatial
    À la fin d’un tour, un camp sans vaisseau a perdu. Si aucun n’en a plus, c’est un match nul.
    À la limite de tours, la victoire va au camp qui a détruit le plus de points de vaisseaux ennemis, améliorations comprises. Un vaisseau seulement endommagé ne rapporte rien.
    { mark-program } La limite est de 20 tours, sauf si le scénario en fixe une autre.

chapter-xwing-squads = Les escadrons et leurs fichiers

rule-X-60 = Points et factions
    Pilotes et améliorations coûtent au plus 100 points en tout, et viennent d’une même faction : Rebelles, Empire ou Racailles. Les deux escadrons peuvent être de la même faction (X-L1).
    { mark-program } Un escadron compte de 1 à 16 vaisseaux. Toute faction peut tenir l’un ou l’autre camp de n’importe quelle mission, où « rebelle » et « impérial » ne font que nommer les deux camps.
rule-X-61 = Noms uniques
    Un nom unique ne figure qu’une fois dans un escadron, comme pilote ou comme amélioration : Luke Skywalker ne peut pas être à la fois pilote et membre d’équipage. Les deux escadrons ne se limitent pas l’un l’autre.
rule-X-62 = Emplacements d’amélioration
    Chaque amélioration demande un emplacement de son type. Tout vaisseau a aussi un emplacement de modification et un de titre. Certaines cartes sont réservées à une faction, à un vaisseau ou à une taille. Une amélioration défaussée n’a plus d’effet.
rule-X-63 = Fichiers XWS
    Les éditeurs d’escadrons échangent des fichiers XWS, en .xws ou .json, à raison d’un escadron par fichier. Un fichier .xwc en regroupe plusieurs, et vous en choisissez un en l’important.
    { mark-program } Une liste en texte est lue aussi, avec le nom anglais des cartes.
rule-X-64 = Un escadron dans un fichier
    Il lui faut une faction et au moins un pilote. Il peut avoir un nom, une description, des obstacles et un paquet de dégâts. Ses points sont toujours recalculés. Sa faction peut être les Rebelles, l’Empire ou les Racailles, quel que soit le camp qu’il tiendra (X-60).
    { mark-program } Ses obstacles sont conservés pour l’export, mais ne sont pas joués.
rule-X-65 = Un pilote dans un fichier
    Chaque entrée nomme un pilote et un vaisseau, et peut lister des améliorations par emplacement. Deux vaisseaux identiques font deux entrées. Une carte qui occupe deux emplacements s’écrit une fois, et compte pour une seule si elle est écrite deux fois.
rule-X-66 = Noms des cartes dans un fichier
    L’identifiant d’une carte est son nom anglais en minuscules, réduit à ses lettres et à ses chiffres : « Fel’s Wrath » donne « felswrath ». Quelques noms longs sont abrégés, et R2-D2 en équipage s’écrit « r2d2-swx22 ».
    { mark-program } Le nom imprimé, en anglais, est aussi accepté.
rule-X-67 = Importer un escadron
    Un escadron importé doit lui aussi respecter les règles (X-60, X-61, X-62).
    { mark-house } Une carte absente de Rangeband est signalée par son nom, et jamais écartée en silence.
rule-X-68 = Fichiers d’autres éditeurs d’escadrons
    { mark-house } Les variantes courantes sont acceptées, comme « rebels » et « empire » pour les factions. Un escadron de la seconde édition est refusé.

chapter-xwing-mission-setup = Repaire de voleurs : mise en place

rule-X-M1 = L’Empire se déploie en premier
    Les vaisseaux impériaux vont entièrement à portée 1–3 du bord impérial, sans être à portée 1 d’un bord neutre. Les mesures sont en X-M32.
rule-X-M2 = Escortes
    Deux vaisseaux impériaux ont chacun un marqueur d’escorte.
rule-X-M3 = Cargos
    L’Empire pose trois cargos entièrement à portée 1–3 de son bord.
rule-X-M4 = Espacement des cargos
    Aucun cargo ne peut être à portée 1 d’un bord neutre. Chacun doit être à portée 3 ou plus des autres (X-M33).
rule-X-M5 = Orientation des cargos
    Ils pointent droit vers le bord rebelle.
rule-X-M6 = Les Rebelles se déploient
    Les vaisseaux rebelles vont entièrement à portée 1 du bord rebelle ou d’un bord neutre. Les mesures sont en X-M34.
rule-X-M7 = À l’écart des cargos
    Aucun vaisseau rebelle ne peut débuter à portée 1 ou 2 d’un cargo : l’écart doit dépasser 200 mm.
rule-X-M8 = Le contrebandier
    Le marqueur de contrebandier va à un vaisseau rebelle.

chapter-xwing-mission-play = Repaire de voleurs : déroulement

rule-X-M9 = L’action de vol
    Le contrebandier peut consacrer son action à tenter de voler un cargo à portée 1.
rule-X-M10 = Le jet de vol
    Le jet se fait avec six dés à la fois, trois d’attaque et trois de défense.
rule-X-M11 = Vol réussi
    Avec plus de critiques que d’évasions, les Rebelles ôtent le cargo de la zone de jeu et le gardent. Les probabilités sont en X-M35.
rule-X-M12 = Vol manqué
    Sinon, même à égalité, le contrebandier gagne un marqueur de pistage.
    { mark-unsure } Cette règle et les suivantes, jusqu’à X-M23, ne reposent que sur le texte français de la mission.
rule-X-M13 = Marqueurs de pistage
    Chaque marqueur de pistage ajoute un critique à tous les jets de vol suivants.
rule-X-M14 = Vol sous stress
    Le stress n’empêche pas l’action de vol.
rule-X-M15 = Nature des cargos
    Les cargos ne sont ni des vaisseaux ni des obstacles. On ne peut ni les attaquer ni les détruire.
rule-X-M16 = Les cargos avancent
    Quand le dénouement commence, chaque cargo fait une ligne droite 2 vers le bord rebelle.
    { mark-unsure } Nous supposons que la « phase de dénouement » du texte français est bien la dernière phase du tour.
rule-X-M17 = Avec une escorte
    Un cargo à portée 1 d’une escorte fait plutôt une ligne droite 3.
rule-X-M18 = Avec deux escortes
    Un cargo à portée 1 de deux escortes fait plutôt une ligne droite 4.
rule-X-M19 = Remplacer une escorte
    Si une escorte est détruite, l’Empire peut confier son marqueur à un autre vaisseau quand le dénouement s’achève (X-M39).
    { mark-unsure } Nous supposons que la « phase de dénouement » du texte français est bien la dernière phase du tour.
rule-X-M20 = Un marqueur d’escorte par vaisseau
    La nouvelle escorte ne doit pas déjà porter un marqueur d’escorte.
rule-X-M21 = Changer de contrebandier
    Quand la préparation s’achève, les Rebelles peuvent choisir un nouveau porteur du marqueur de contrebandier parmi leurs vaisseaux (X-M38).
    { mark-unsure } Nous supposons que la « phase de préparation » du texte français est bien celle où l’on règle les cadrans.
rule-X-M22 = Le prix du changement
    Quand le marqueur de contrebandier change de vaisseau, tous les marqueurs de pistage sont défaussés.
rule-X-M23 = Victoire des Rebelles
    Les Rebelles gagnent dès qu’ils détiennent deux cargos.

chapter-xwing-mission-rulings = Repaire de voleurs : arbitrages

rule-X-M24 = Les escadrons de la mission
    Chaque camp compose librement un escadron de 100 points. On joue dans la zone de jeu standard (X-1).
rule-X-M25 = Victoire de l’Empire
    { mark-unsure } L’Empire gagne dès que deux cargos sont sortis par le bord rebelle.
    { mark-house } Un cargo est sorti dès qu’il dépasse du bord, même en partie.
rule-X-M26 = Perdre tous ses vaisseaux
    S’il ne reste aucun vaisseau impérial, les cargos poursuivent leur route, et l’Empire peut encore gagner. Il n’y a pas de match nul.
    { mark-house } S’il ne reste aucun vaisseau rebelle, l’Empire gagne aussitôt.
rule-X-M27 = Les astéroïdes dans la mission
    { mark-house } Il n’y en a pas, sauf si vous choisissez le scénario avec astéroïdes. Ils sont alors placés en premier, selon X-57, et les cargos les ignorent.
rule-X-M28 = L’initiative dans la mission
    { mark-house } Elle s’attribue selon X-39, et ne change pas l’ordre de la mise en place.
rule-X-M29 = Les marqueurs de la mission
    Les marqueurs d’escorte, de contrebandier et de pistage n’occupent aucune place dans la zone de jeu.
    { mark-house } Un cargo est un simple rectangle de 32 mm de long sur 39 mm de large.
rule-X-M30 = Distance parcourue par un cargo
    Il utilise un gabarit comme un vaisseau, et avance donc de 112, 152 ou 192 mm à vitesse 2, 3 ou 4. Il ne tourne jamais.
    { mark-house } On compte les escortes avant de le déplacer, et une même escorte peut hâter plusieurs cargos.
rule-X-M31 = Vaisseaux sur les cargos
    { mark-house } Après la mise en place, vaisseaux et cargos se chevauchent librement, sans collision ni action perdue. Ils sont alors à portée 1. Un cargo ne gêne aucun tir, ne peut pas être verrouillé, et ignore les bombes.
rule-X-M32 = La zone impériale
    { mark-house } Vaisseaux et cargos se trouvent en entier à 300 mm au plus du bord impérial, et à plus de 100 mm des deux bords neutres. Ils ne peuvent pas se chevaucher. Les vaisseaux sont orientés librement.
rule-X-M33 = L’écart entre les cargos
    { mark-house } Il doit dépasser 200 mm, de bord à bord. Deux cargos peuvent ne laisser aucune place au troisième : un camp déplace donc ses pièces librement tant qu’il n’a pas validé toute sa mise en place.
rule-X-M34 = La zone rebelle
    { mark-house } Chaque vaisseau se trouve en entier à 100 mm au plus du bord rebelle ou d’un bord neutre, et à plus de 200 mm de tout cargo. Les vaisseaux peuvent partir de bords différents, orientés librement. Un grand socle peut dépasser de sa bande s’il touche le bord de la zone de jeu.
rule-X-M35 = Les probabilités d’un vol
    Seuls comptent les critiques et les évasions. Sans marqueur de pistage, les chances sont de 10 %. Elles passent à 40 % avec un marqueur, 77 % avec deux et 96 % avec trois. Avec quatre, le vol est assuré.
    { mark-house } Ce jet n’est pas une attaque : ni marqueur ni carte ne le modifie.
rule-X-M36 = Le vol est une action
    { mark-house } Elle se fait une fois par tour, dans n’importe quelle direction. Une collision ou un astéroïde fait perdre l’action, et donc le vol. Elle ne figure pas dans la barre d’actions : Chef d’escouade et Senseurs avancés peuvent l’accorder, mais pas Repousser les limites ni Lando.
rule-X-M37 = Le pistage après un vol
    { mark-house } Les marqueurs de pistage restent après un vol réussi, et valent pour n’importe quel cargo.
rule-X-M38 = Transmettre le marqueur de contrebandier
    { mark-house } Il se transmet au vu de tous, une fois les cadrans validés, à n’importe quelle distance. Si le contrebandier est perdu, ses marqueurs de pistage le sont aussi, et un autre vaisseau doit prendre la relève après les prochains cadrans. Les cargos volés le restent.
rule-X-M39 = Transmettre un marqueur d’escorte
    { mark-house } Une escorte qui prend la fuite compte comme détruite. Son marqueur se transmet après le déplacement des cargos, à n’importe quelle distance, ou bien quitte le jeu. Une escorte encore en jeu garde son marqueur. Un escadron d’un seul vaisseau n’a qu’une escorte.
rule-X-M40 = Ordre du dénouement
    { mark-house } Les cargos avancent, et l’Empire peut gagner. Puis les cartes font effet, et les marqueurs de concentration et d’évasion sont retirés. Enfin, une escorte perdue peut être remplacée. Aucune partie ne va au-delà du tour 8.

chapter-xwing-missions = Règles de toutes les missions

rule-X-N1 = Forces en présence
    Si une mission donne une liste de vaisseaux, soit les deux joueurs la suivent, soit tous deux composent leur escadron. Un escadron composé a droit à 100 points, sauf si la mission fixe une autre limite (X-60, X-61, X-62).
rule-X-N2 = Mettre en place une mission
    Les étapes propres à la mission remplacent le déploiement habituel. Un grand socle peut dépasser de sa zone comme en X-58.
    { mark-house } Un camp place tous ses vaisseaux en une étape, dans l’ordre qu’il veut, orientés librement et sans rien chevaucher. Il n’y a d’obstacles que si une étape en place. Un camp déplace ses pièces librement tant qu’il n’a pas validé, et ne doit rendre impossible aucune étape suivante.
rule-X-N3 = Mesurer les zones
    { mark-house } Le bord rebelle et le bord impérial se font face. « Entièrement à portée 2 » signifie ici que toute la pièce est à 200 mm au plus. « Sans être à portée 1–2 » signifie qu’elle est tout entière à plus de 200 mm. Il en va de même des autres portées, à raison de 100 mm par bande (X-28).
rule-X-N4 = L’initiative en mission
    { mark-house } Une mission peut dire qui a l’initiative. Sinon, celle-ci s’attribue selon X-39.
rule-X-N5 = Gagner une mission
    Un camp gagne en atteignant son objectif, et la partie s’arrête aussitôt. Détruire tous les ennemis ne fait gagner que si c’est un objectif.
    { mark-house } Si un même événement remplit les objectifs des deux camps, c’est un match nul. De même si personne n’a gagné à la fin du tour 20. Un camp peut abandonner chaque fois qu’il a un choix à faire, et perd alors quel que soit le score.
rule-X-N6 = Compter les tours
    Le tour 1 commence à la première préparation, et le numéro augmente au début de chacune des suivantes.
    { mark-house } Aucun marqueur ne sert à tenir ce compte.
rule-X-N7 = S’échapper
    { mark-unsure } Une mission peut permettre à une pièce de s’échapper par un bord. La pièce qui sort ainsi n’est pas détruite.
    { mark-house } Elle s’échappe si son socle dépasse de ce bord, même en partie, à la fin d’une manœuvre. S’il dépasse aussi d’un bord interdit, elle est détruite (X-26). Une accélération ou un tonneau ne permet toujours pas de sortir de la zone de jeu (X-16).
rule-X-N8 = Renforts
    Certaines missions donnent des renforts à un camp. Au dénouement, il peut placer un nouveau vaisseau pour chacun de ceux qu’il a perdus dans le tour. La mission indique le pilote et la zone.
    { mark-unsure } Le pilote est le même, quel que soit le vaisseau perdu.
    { mark-house } Le vaisseau arrive tout à la fin de la phase, avec tous ses boucliers et sans amélioration, et reçoit un cadran au tour suivant. Il se place en entier dans la zone, orienté librement et sans rien chevaucher. Un vaisseau qui a fui compte comme perdu, et un renfort perdu compte aussi. Un renfort ne se garde pas pour plus tard, et le nombre de figurines n’est pas une limite.
rule-X-N9 = Pions qui comptent comme vaisseaux
    { mark-house } Un tel pion a un socle rectangulaire à sa taille, sans guides, sans cadran et sans arc. Il utilise un gabarit comme un vaisseau (X-8, X-19), et peut causer ou subir une collision (X-18, X-21). Pour la portée, les acquisitions et les bombes, c’est un petit vaisseau. Sa perte ne donne aucun renfort.
rule-X-N10 = Actions de mission
    { mark-house } Elles suivent X-49 et X-50 : chacune se fait au plus une fois par tour, et jamais sous stress, sauf si la mission le permet. Elles ne figurent pas dans la barre d’actions (X-M36).
    { mark-house } Ce qu’un vaisseau fait à la place d’une attaque n’est pas une action : le stress ne l’empêche donc pas. Le vaisseau y consacre son tour de combat. Il doit avoir le droit d’attaquer, et donc ne pas être sur un astéroïde (X-23).
rule-X-N11 = Dimensions des pions
    La navette du sénateur fait 54 mm de long sur 39 mm de large : une ligne droite 2 l’avance donc de 134 mm. Pour les cargos, voyez X-M29.
    { mark-house } Un satellite est un disque de 30 mm.

chapter-xwing-political-escort = Escorte politique

rule-X-N12 = Les vaisseaux de l’escorte
    Les Rebelles ont un Pilote de l’escadron Rouge, et l’Empire deux Pilotes de l’Académie. Les joueurs peuvent aussi composer leurs escadrons (X-N1).
rule-X-N13 = Mise en place de l’escorte
    La navette se place d’abord, entièrement à portée 1 du bord rebelle, à mi-chemin des bords neutres et face au bord impérial. Les Rebelles se déploient ensuite, puis l’Empire, chacun entièrement à portée 1–2 de son bord.
rule-X-N14 = La navette du sénateur
    C’est un vaisseau rebelle, et un allié pour les capacités rebelles. Elle a 2 en agilité et 6 en coque. Elle a 6 boucliers avec des escadrons de 100 points, et aucun sinon.
    { mark-unsure } Quand son pilotage compte, il vaut 0.
rule-X-N15 = Déplacer la navette
    Quand l’activation commence, les Rebelles peuvent lui faire faire une ligne droite 2, ou un virage sur l’aile 1 à gauche ou à droite, ou bien la laisser sur place. Ces trois manœuvres sont blanches.
    { mark-unsure } Ils choisissent une fois tous les cadrans réglés, et avant qu’aucun ne soit révélé.
rule-X-N16 = Ce que la navette ne peut pas faire
    { mark-unsure } Elle n’a ni action ni attaque.
    { mark-house } Elle ne fait pas non plus d’action gratuite, mais peut utiliser les marqueurs et les relances gratuites que lui donnent ses alliés. Le stress est sans effet sur elle. Un marqueur ionique suffit à l’ioniser, et son prochain déplacement est alors obligatoirement une ligne droite 1.
rule-X-N17 = Dégâts de la navette
    { mark-unsure } Contre la navette, un critique n’est qu’une touche.
    { mark-house } Les critiques deviennent des touches juste avant de comparer les dés (X-46). Toutes ses cartes de dégât sont infligées face cachée, et viennent du paquet rebelle.
rule-X-N18 = L’action Protéger
    Un vaisseau rebelle à portée 1 de la navette peut consacrer son action à la protéger. La navette gagne un marqueur d’évasion.
    { mark-unsure } Elle peut en avoir plusieurs, mais n’en dépense qu’un par attaque. Ceux qui restent sont retirés au dénouement.
rule-X-N19 = Renforts contre la navette
    { mark-unsure } Les renforts de l’Empire (X-N8) sont des Pilotes de l’Académie. Ils arrivent entièrement à portée 1 du bord impérial.
rule-X-N20 = Gagner l’Escorte politique
    Les Rebelles gagnent si la navette s’échappe par le bord impérial (X-N7), qu’elle ne peut pas atteindre avant le tour 7. Ils continuent même s’il ne leur reste qu’elle. L’Empire gagne si la navette est détruite, ou sort par un autre bord (X-26).

chapter-xwing-asteroid-run = Course d’astéroïdes

rule-X-N21 = Les vaisseaux de la course
    Les Rebelles ont Luke Skywalker avec Détermination. L’Empire a « Night Beast », ainsi que « Mauler Mithel » avec Tireur d’élite. Les joueurs peuvent aussi composer leurs escadrons (X-N1).
rule-X-N22 = Mise en place de la course
    L’Empire se déploie en premier, entièrement à portée 1 de son bord ou du bord rebelle, et peut utiliser les deux. Les Rebelles se déploient à plus de 300 mm de ces deux bords, et désignent un de leurs vaisseaux comme étant en panne.
    Enfin, l’Empire place six astéroïdes, chacun à plus de 100 mm de tout vaisseau rebelle et des autres astéroïdes.
rule-X-N23 = Les astéroïdes de la course
    { mark-house } Ce sont les six de X-25. Chacun se trouve en entier dans la zone de jeu, et sous aucun vaisseau. Ils peuvent être plus près des bords que ne le permet X-57.
rule-X-N24 = Le vaisseau en panne
    { mark-unsure } Aux tours 1 à 4, il ne fait aucune manœuvre de vitesse supérieure à 2. À partir du tour 5, il est réparé et dispose de tout son cadran.
    { mark-house } La limite vaut aussi pour tout effet qui change sa manœuvre. L’arrêt complet est permis. Ses accélérations, ses tonneaux, ses autres actions et ses attaques se font normalement.
rule-X-N25 = Les renforts de la course
    { mark-unsure } Les renforts de l’Empire (X-N8) sont des Pilotes de l’Académie. Ils arrivent entièrement à portée 1 du bord impérial ou du bord rebelle.
rule-X-N26 = Gagner la Course d’astéroïdes
    { mark-unsure } Les Rebelles gagnent si le vaisseau désigné s’échappe par le bord rebelle ou le bord impérial, au tour 5 ou plus tard (X-N7). L’Empire gagne si ce vaisseau est détruit, sort plus tôt, ou sort par un bord neutre (X-26).

chapter-xwing-dark-whispers = Sombres murmures

rule-X-N27 = Les vaisseaux de Sombres murmures
    { mark-unsure } Les Rebelles ont un Pilote de l’escadron Rouge avec Torpilles à protons et R2-F2. L’Empire a un Pilote de l’escadron Noir avec Détermination, et un Pilote de l’escadron Obsidienne. Les joueurs peuvent aussi composer leurs escadrons (X-N1).
rule-X-N28 = Placer les satellites
    Les Rebelles placent deux satellites, ou quatre avec des escadrons de 100 points. Une moitié va entièrement à portée 2 du bord rebelle, et l’autre entièrement à portée 3. Aucun ne peut être à portée 1 d’un bord neutre, et chacun doit être à portée 2–3 d’un autre.
    { mark-house } La première moitié se trouve en entier entre 100 et 200 mm du bord rebelle, et la seconde entre 200 et 300 mm. Chacun est à plus de 100 mm des deux bords neutres et de tout autre satellite.
rule-X-N29 = Se déployer après les satellites
    Chaque camp se déploie entièrement à portée 1 de son bord.
    { mark-unsure } L’Empire commence.
rule-X-N30 = Nature des satellites
    { mark-unsure } Un satellite ne compte ni comme vaisseau ni comme obstacle.
    { mark-house } Il ne bouge jamais, ne bloque aucun vaisseau, ne gêne aucun tir et ne subit aucun dégât.
rule-X-N31 = Scanner
    À la place de son attaque (X-N10), un vaisseau impérial peut scanner un satellite situé sous son socle, ou sous un vaisseau rebelle avec lequel il est en contact (X-21). Le satellite quitte la zone de jeu, et le vaisseau l’emporte.
    { mark-unsure } Le vaisseau n’a pas besoin de cible, et peut emporter plusieurs satellites.
    { mark-house } Il n’en scanne qu’un à la fois.
rule-X-N32 = Données perdues
    Quand un vaisseau est détruit, les satellites qu’il emporte quittent le jeu.
    { mark-unsure } Ils comptent toujours comme scannés.
rule-X-N33 = Renforts rebelles
    Dans cette mission, ce sont les Rebelles qui reçoivent des renforts (X-N8).
    { mark-unsure } Ce sont des Pilotes débutants, qui arrivent entièrement à portée 1 du bord rebelle.
rule-X-N34 = Gagner Sombres murmures
    { mark-unsure } Quand il ne reste aucun satellite dans la zone de jeu, l’Empire gagne si un vaisseau qui en emporte un s’échappe par le bord impérial (X-N7). Un vaisseau qui sort plus tôt, ou sans satellite, a simplement fui (X-26).
    { mark-unsure } Les Rebelles gagnent si tous les vaisseaux impériaux sont détruits, ou si tous les satellites ont quitté le jeu (X-N32).

chapter-xwing-cards-in-play = Factions et cartes en jeu

rule-X-L1 = Trois factions
    Un escadron appartient aux Rebelles, à l’Empire ou aux Racailles. La Résistance compte comme rebelle et le Premier Ordre comme impérial, pour les pilotes comme pour les améliorations. Les deux joueurs peuvent aligner la même faction.
rule-X-L2 = Vaisseaux et noms partagés
    La faction tient au pilote, et non au vaisseau : un Firespray-31 peut voler pour l’Empire ou pour les Racailles. Les noms uniques (X-61) se comparent tels qu’ils sont imprimés : deux versions d’un même personnage ne peuvent donc pas figurer dans le même escadron.
rule-X-L3 = Limites des améliorations
    Un vaisseau ne peut avoir qu’un exemplaire d’une carte limitée, et un escadron que deux Lien mental Attanni. Une carte réservée à un type de vaisseau convient à tout vaisseau dont le nom contient ce type : une carte pour X-wing convient donc au T-70. Maul est réservé aux Racailles, ou à tout escadron qui compte Ezra Bridger.
rule-X-L4 = Conditions pour prendre une amélioration
    Certaines améliorations exigent un pilotage, une valeur, une action ou un emplacement. On le vérifie une fois, sur le vaisseau terminé.
    { mark-house } Ce qu’ajoutent ses autres améliorations compte. Adaptabilité compte pour +1 en pilotage, mais aucune autre carte à deux faces ne compte, puisque sa face n’est pas encore choisie.
rule-X-L5 = Cartes qui changent les emplacements
    Retirez les emplacements perdus, ajoutez ceux qui sont gagnés, puis placez les cartes, dans n’importe quel ordre. Une carte qui ajoute un emplacement occupe tout de même le sien, et quelques cartes en occupent deux. Perdre une telle carte en cours de partie ne retire pas celles qu’elle a permises.
rule-X-L6 = Coûts négatifs et réductions
    Quelques améliorations ont un coût négatif et rendent leur vaisseau moins cher. Une réduction ne fait jamais passer le coût d’une carte sous 0. Le vaisseau vaut ce qu’il a été payé.
rule-X-L7 = Errata et parties amicales
    { mark-house } Un titre d’amarrage peut être pris sans son pendant, et ne fait alors rien. Le Nashtah Pup ne s’achète jamais, et il est ignoré si un fichier le mentionne.
    Des errata ont retiré au JumpMaster 5000 ses emplacements de torpilles et d’astromech récupéré, réservé Œil de lynx aux petits vaisseaux, rendu Tactician limité, et n’ont laissé que deux Lien mental Attanni par escadron.
    { mark-program } Un escadron amical est dispensé de ces quatre errata. Ses cartes font toujours ce qu’elles font aujourd’hui, et sa partie est marquée comme amicale.
rule-X-L8 = Utiliser une capacité
    Une capacité agit une fois chaque fois que son moment se présente. Deux exemplaires d’une carte agissent une fois chacun, mais partagent une même action (X-49).
    Elle est obligatoire, sauf si elle dit « peut », ou si c’est une action ou une arme. Sur une carte, « vous » désigne le vaisseau, et « immédiatement » ne change rien.
rule-X-L9 = Ordre des capacités
    Quand des capacités agissent au même moment, le camp qui a l’initiative utilise toutes les siennes, dans l’ordre qu’il veut, puis l’autre camp fait de même. Chacune est menée à son terme, avec tout ce qu’elle déclenche, avant la suivante.
    Si un effet atteint plusieurs vaisseaux, son propriétaire choisit leur ordre. Deux marqueurs gagnés ensemble comptent pour deux gains.
rule-X-L10 = Améliorations défaussées
    Une amélioration défaussée reste avec son vaisseau, face cachée. Elle ne fait plus rien, mais son coût compte toujours pour le score. Remise face visible, elle agit comme neuve. Un effet dont la fin est précisée dure jusque-là, même si sa carte ou son vaisseau a disparu.
rule-X-L11 = Cartes doubles
    Une carte double a deux faces. Son propriétaire en choisit une en plaçant le vaisseau, et aucune n’agit avant. Seule la face visible agit. Retourner une carte n’est pas la défausser.
rule-X-L12 = Marqueurs sur les cartes
    Munitions supplémentaires et Silos d’artillerie placent des marqueurs d’artillerie sur certaines améliorations au début de la partie, et Jabba le Hutt des marqueurs d’illégalité. Chaque fois qu’une telle amélioration doit être défaussée, pour quelque raison que ce soit, son propriétaire peut retirer un de ses marqueurs à la place. Ces marqueurs ne reviennent jamais, et survivent à la carte qui les a donnés.
    Les boucliers sur Gonk et les marqueurs de concentration sur Rey ne sont pas ceux du vaisseau tant que la carte ne les lui a pas rendus.
rule-X-L13 = États
    Un état est une carte qu’une capacité attache à un vaisseau. Il agit aussitôt, et son « vous » désigne ce vaisseau. Chaque joueur n’a qu’un exemplaire d’un état unique : l’attribuer de nouveau le déplace.
rule-X-L14 = Capacités empruntées
    Certaines cartes donnent à un vaisseau la capacité d’un autre pilote. Son « vous » désigne alors le vaisseau qui l’emprunte. IG-2000 ne prête que la capacité imprimée d’un pilote, et seulement tant que son vaisseau est en jeu.

chapter-xwing-later-moves = Déplacements spéciaux et occultation

rule-X-L15 = Manœuvres inhabituelles
    Le StarViper, l’Aggressor, le TIE/sf, le TIE/fo, le Quadjumper, le TIE Striker, le JumpMaster et le TIE Reaper ont des boucles de Segnor. Le T-70, le Scurrg, le TIE Silencer et le chasseur du Protectorat ont des tonneaux de Tallon. Seul le Quadjumper peut reculer. Le Lambda, l’Upsilon, le YV-666, le U-wing, le B/SF-17 et le TIE Reaper peuvent s’arrêter.
    Toutes sont rouges, sauf la boucle à gauche du JumpMaster : les deux côtés de son cadran diffèrent. Le virage Koiogran du TIE Defender est blanc.
rule-X-L16 = Sortes de manœuvres
    Une carte qui parle de lignes droites, de virages sur l’aile ou de virages serrés ne vaut pas pour les virages Koiogran, les boucles, les tonneaux de Tallon ni la marche arrière. Une carte qui parle d’une vitesse vaut pour toutes les sortes, et l’arrêt complet est de vitesse 0. Une collision en marche arrière suit X-19, en échangeant l’avant et l’arrière.
rule-X-L17 = Changer de manœuvre
    Une carte qui tourne le cadran n’atteint que ce qui y figure. Une carte qui fait exécuter une manœuvre comme une autre peut en sortir, et la manœuvre garde alors la couleur révélée, sauf si la carte en indique une. Un vaisseau sous stress ne peut pas passer à une manœuvre rouge.
    Une boucle de Segnor serrée suit le gabarit d’un virage serré, et un tonneau de Tallon large celui d’un virage sur l’aile.
rule-X-L18 = Manœuvres supplémentaires
    Une manœuvre ordonnée par une carte se réduit au déplacement et à sa couleur : aucun cadran n’est révélé. Le vaisseau peut quand même entrer en collision, déclencher des mines ou fuir la zone de jeu, et les capacités qui suivent une manœuvre agissent.
rule-X-L19 = Demi-tour sur place
    Certaines cartes font pivoter un vaisseau de 180° autour de son centre. Il couvre la même surface : il ne heurte donc rien de nouveau, et reste au contact des mêmes vaisseaux.
rule-X-L20 = Autres gabarits
    Certaines cartes permettent d’accélérer, de faire un tonneau ou de se désocculter avec un autre gabarit, dans les limites de X-16. Un tonneau sur un virage sur l’aile s’incurve vers l’avant ou vers l’arrière, et fait pivoter le vaisseau de 45°. Le gabarit peut glisser de 10 mm dans chaque sens le long du flanc, et le vaisseau d’autant au bout du gabarit.
    { mark-program } Faites glisser le fantôme pour choisir le gabarit et l’endroit, ou utilisez les boutons.
rule-X-L24 = Occultation
    C’est une action. Le vaisseau gagne un marqueur d’occultation, s’il n’en a pas déjà un. Tant qu’il le garde, il a 2 de plus en agilité et ne peut pas attaquer.
rule-X-L25 = Désoccultation
    Quand l’activation commence, après toutes les autres capacités de ce moment, chaque vaisseau occulté peut dépenser son marqueur. On procède par pilotage croissant, et X-39 règle les égalités. Le vaisseau doit alors faire un tonneau ou une accélération avec la ligne droite 2, dans les limites de X-16. S’il n’a de place pour aucun des deux, il reste occulté.
    La désoccultation n’est ni une action ni une manœuvre : le stress ne l’empêche donc pas. En revanche, elle déclenche les mines.

chapter-xwing-later-tokens = Autres marqueurs et actions

rule-X-L27 = Armes désactivées
    Un vaisseau qui a ce marqueur ne peut attaquer d’aucune façon, sauf si l’une de ses cartes nomme ce marqueur.
rule-X-L28 = Marqueurs de rayon tracteur
    Chacun retire un point d’agilité au vaisseau pendant la phase de combat.
    Quand un petit vaisseau reçoit son premier du tour, son adversaire peut le déplacer d’une accélération en ligne droite 1, ou d’un tonneau d’un côté ou de l’autre. Ce n’est ni une action ni une manœuvre. Il peut rencontrer des obstacles et des mines, mais pas finir sur un vaisseau ni hors de la zone de jeu.
rule-X-L29 = Brouillage
    L’action de brouillage donne un marqueur de brouillage à un ennemi à portée 1–2. Dès qu’un vaisseau en a un en même temps qu’une concentration, une évasion ou une acquisition à lui, il perd le brouillage et l’une d’elles, au choix de son joueur. D’ici là, le brouillage reste d’un tour à l’autre.
    Un marqueur perdu ainsi a tout de même été reçu, et ne compte pas comme dépensé.
rule-X-L30 = Renforcement
    C’est une action. Le vaisseau reçoit un marqueur pour l’avant ou pour l’arrière, qui ajoute une évasion à chacun de ses jets de défense de ce tour et n’est jamais dépensé. Celui de l’avant agit si l’attaquant est dans l’un des arcs du vaisseau, celui de l’arrière s’il n’est dans aucun.
rule-X-L31 = Coordination et rechargement
    Par l’action de coordination, un autre allié à portée 1–2 peut faire aussitôt une action gratuite.
    Par l’action de rechargement, le vaisseau remet face visible ses torpilles et missiles défaussés, mais pas ses bombes, puis reçoit un marqueur d’armes désactivées (X-L27).
rule-X-L26 = SLAM
    Une action, mais jamais gratuite. Le vaisseau exécute une manœuvre de son cadran, à la vitesse de celle qu’il a exécutée à ce tour, et avec sa propre couleur (X-L18). Il reçoit ensuite un marqueur d’armes désactivées. Après le déplacement d’un vaisseau ionisé, la vitesse est de 1.
    Les capacités qui suivent une action et celles qui suivent une manœuvre se déclenchent ensemble.
rule-X-L32 = Le dénouement en détail
    Les capacités du début de la phase passent d’abord. Puis on retire les marqueurs de concentration, d’évasion, de renforcement, de rayon tracteur et d’armes désactivées. Les acquisitions restent, comme les marqueurs ioniques, ceux de stress, d’occultation et de brouillage, et ceux posés sur des cartes. Viennent ensuite les capacités de la fin du tour, et l’on vérifie enfin si un camp a gagné.

chapter-xwing-arcs = Les arcs en détail

rule-X-L33 = Sortes d’arcs
    Tout vaisseau a l’arc avant (X-29). Les armes secondaires n’en utilisent pas d’autre, sauf si une carte le dit. Un arc arrière (X-30) sert à l’arme principale. Une tourelle n’est pas un arc, et tire dans toutes les directions (X-31).
    L’arc spécial du VCX-100 a la forme d’un arc arrière. Il sert aux torpilles, et ne sert à l’arme principale que tant qu’une navette est arrimée (X-L44).
    { mark-unsure } Un arc mobile (X-L34) sert à l’arme principale.
    Les arcs latéraux du YV-666 et de l’Auzituck servent à l’arme principale. Avec l’arc avant, ils couvrent tout ce qui se trouve devant la ligne qui traverse le centre du socle.
rule-X-L34 = L’arc mobile
    Les limites de l’arc avant, prolongées au-delà du centre, découpent quatre quadrants : 84,05° à l’avant et à l’arrière, et 95,95° de chaque côté. L’arc mobile est l’un d’eux, et une action le fait pivoter vers n’importe quel autre. Le quadrant avant reste toujours l’arc avant, et peut être les deux à la fois.
    { mark-unsure } Le propriétaire choisit le quadrant de départ en plaçant le vaisseau.
rule-X-L35 = L’arc de visée
    Le Kimogila a une bande large de 14,79 mm, qui part tout droit de son bord avant. Un défenseur dont une partie du socle est dans cette bande ne peut dépenser ni marqueur de concentration sur ses dés, ni marqueur d’évasion, quelle que soit l’arme.
rule-X-L36 = Dans l’arc, sur une carte
    Quand une carte parle de l’arc d’un vaisseau, n’importe lequel de ses arcs convient : avant, arrière, latéral, spécial ou mobile. L’attaque d’une tourelle n’est dans l’arc que si la cible se trouve dans l’un d’eux.
rule-X-L37 = Portée dans l’arc, sur une carte
    Une carte qui demande un vaisseau dans l’arc à une certaine portée mesure à l’intérieur de l’arc (X-32). L’attaque d’une tourelle garde la portée simple (X-27). Une même attaque peut donc être à portée 1 pour son dé supplémentaire, et dans l’arc à portée 2 pour une carte.
rule-X-L38 = Une cible dans deux arcs
    { mark-house } Si la cible est dans deux arcs utilisables par l’arme, la portée se mesure jusqu’à son point le plus proche dans l’un ou l’autre. Si une carte de l’attaquant dépend de l’arc, il choisit l’un des deux et mesure dans celui-là.

chapter-xwing-bombs = Débris et nouvelles bombes

rule-X-L21 = Les nuages parmi les obstacles
    Tout obstacle peut être un nuage de débris (X-24). Un nuage ne supprime pas l’étape d’action, mais son stress arrive avant, et empêche donc le plus souvent d’agir. Comme un astéroïde, il gêne un tir et bloque une accélération ou un tonneau.
rule-X-L22 = Obstacles hors d’une manœuvre
    Un vaisseau peut être poussé ou posé sur un obstacle, y accélérer, ou recevoir une cargaison sous lui. Pour un astéroïde, il lance aussitôt le dé, et ne peut pas attaquer tant qu’il y reste. Pour un nuage, il reçoit un marqueur de stress, puis lance le dé. Il ne perd aucune étape d’action.
rule-X-L23 = Ignorer les obstacles
    Un vaisseau qui ignore les obstacles n’en subit rien, et peut y finir une accélération ou un tonneau. Dash Rendar ne le fait que pendant l’activation et dans ses actions : un astéroïde sous lui l’empêche donc toujours d’attaquer. R5-X3 dure tout le tour : son vaisseau peut attaquer depuis un astéroïde et ses tirs ne sont pas gênés, mais ceux qui le visent le sont.
rule-X-L39 = Marqueurs de bombe
    Cinq bombes se larguent à la révélation d’un cadran, explosent à la fin de l’activation et atteignent tout vaisseau à portée 1. Une charge sismique fait 1 dégât, une bombe à protons inflige une carte face visible, et une bombe ionique donne 2 marqueurs d’ionisation. Un détonateur thermique fait 1 dégât et donne 1 stress. Pour une mini-bombe, chaque vaisseau subit les touches et critiques de 2 dés d’attaque.
    Trois sont des mines, qui se larguent par une action et frappent le seul vaisseau dont le socle ou le gabarit les recouvre. Il lance 3 dés pour une mine de proximité, et subit les touches et critiques. Il en lance 2 pour chacun des trois disques des mines groupées, et chaque touche ou critique vaut 1 dégât simple. Un filet Conner fait 1 dégât, donne 2 marqueurs d’ionisation et supprime l’étape d’action qui reste dans ce tour.
    Un vaisseau pris dans un filet avant de bouger suit quand même son cadran, et est ionisé au tour suivant. Un vaisseau ionisé qui dérive sur un filet finit sans marqueur d’ionisation.
    { mark-house } Un disque de mines groupées mesure 40 mm, un filet 43 × 78 mm, et une cargaison 90 × 60 mm.
rule-X-L40 = Autres façons de larguer
    Certaines cartes permettent un autre gabarit, ou les guides avant. Le marqueur se pose toujours d’équerre au bout du gabarit. Un vaisseau ne largue toujours qu’une bombe par tour, et des mines groupées comptent pour une. Un vaisseau ionisé ne révèle pas de cadran, et ne largue donc rien qui en dépende. Une bombe est alliée du camp qui l’a placée.
    { mark-house } Une bombe placée à la main se pose au millimètre près, et touche un socle si elle en est à 1 mm au plus. Pendant la mise en place, elle doit être entièrement sur la table, et une mine ne peut pas être sous un vaisseau.
rule-X-L41 = Lancer une bombe
    Avec le Simulateur de trajectoire, une bombe qui se largue à la révélation du cadran peut partir des guides avant, le long de la ligne droite 5. Elle ne peut pas être lancée quand c’est une autre carte qui la largue, comme « Genius ».
    { mark-house } C’est la seule bombe du tour.
rule-X-L42 = Cargaison
    Une cargaison se largue avec la ligne droite 1, par les guides arrière. C’est un nuage de débris jusqu’à la fin de la partie, et un vaisseau sous lequel elle tombe le subit aussitôt (X-L22). Ce n’est pas une bombe : elle ne compte pas comme celle du tour, et n’admet aucun autre gabarit.

chapter-xwing-docking = Vaisseaux arrimés

rule-X-L43 = Le Nashtah Pup
    Quand un vaisseau doté de Hound’s Tooth est détruit, sauf en fuyant, son propriétaire peut faire décoller le Nashtah Pup (X-L45) par l’avant ou par l’arrière, avant de le retirer.
    Le Pup est un Z-95 sans amélioration. Il a la capacité du pilote perdu, et le pilotage que donnaient ce pilote et ses améliorations. Il ne peut pas attaquer ce tour-là, et maintient son camp dans la partie.
rule-X-L44 = Le Ghost et sa navette
    Un VCX-100 doté d’un titre Ghost débute avec une navette arrimée : celle qui a le titre Phantom correspondant. Un vaisseau arrimé est hors de la zone de jeu. Il n’a pas de cadran et ne joue pas, rien ne peut l’affecter, et aucune de ses cartes n’agit, sauf ce titre.
    La navette peut décoller (X-L45) entre la manœuvre du Ghost et son action, même si celui-ci est entré en collision ou est stressé. Elle peut attaquer dans ce tour, et ne s’arrime plus jamais.
    Si le Ghost est détruit, la navette arrimée reçoit une carte face cachée, doit décoller avant qu’il soit retiré, et ne peut pas attaquer dans ce tour. Si le Ghost fuit la zone de jeu, tous deux sont perdus.
    { mark-unsure } Cette règle et X-L45 reposent sur les citations et les lectures que des joueurs ont faites du livret du vaisseau.
rule-X-L45 = Décoller
    Choisissez n’importe quelle manœuvre du cadran du vaisseau arrimé, ce qui ne revient pas à le révéler. Le gabarit se loge entre les guides arrière du porteur, et le vaisseau se pose à l’autre bout, dos au porteur. Couleur, collisions et astéroïdes comptent normalement, et le porteur aussi peut barrer la route. Un vaisseau qui ne peut pas reculer jusqu’à une place libre de la zone de jeu est détruit.
    S’il n’a rencontré ni vaisseau ni astéroïde et n’est pas stressé, il peut faire une action.
    { mark-house } Il a droit à cette action même si son porteur a été détruit.
    { mark-unsure } Il ne s’active pas de nouveau dans cette phase.

chapter-xwing-attack-timing = L’attaque en détail

rule-X-L46 = Les dix étapes
    À l’étape 1, l’attaquant mesure, choisit une arme et une cible, et paie le coût. Alors seulement la cible devient le défenseur.
    { mark-unsure } À l’étape 2, on lance les dés d’attaque, et à l’étape 3 le défenseur les modifie, puis l’attaquant. À l’étape 4, on lance les dés de défense, et à l’étape 5 l’attaquant les modifie, puis le défenseur. À l’étape 6, on compare les dés (X-46).
    À l’étape 7 viennent les capacités que déclenche une attaque qui a touché, puis l’effet de l’arme et les dégâts. Un vaisseau qui n’a plus de coque est détruit, mais reste en place. À l’étape 8 viennent les capacités qui suivent une attaque sans en être une (X-L9).
    À l’étape 9, le camp qui a l’initiative peut choisir une capacité qui accorde une attaque, ou à défaut l’autre camp. Cette attaque part de l’étape 1, et les autres attendent son étape 9. À l’étape 10, les vaisseaux détruits sont retirés, sauf ceux que X-48 maintient. Leurs cartes agissent jusque-là.
rule-X-L47 = Armes qui attaquent deux fois
    Une arme comme les Missiles groupés a une seule cible et un seul coût, et passe deux fois par les étapes 2 à 7 (X-L46). Les étapes 8 à 10 n’ont lieu qu’une fois, et l’attaque n’est manquée que si les deux jets le sont. Les capacités utilisées en attaquant valent pour chaque jet, mais un marqueur dépensé au premier est perdu.
rule-X-L48 = Ce qui modifie les dés
    Ajouter, changer ou relancer un résultat, c’est modifier les dés. Lancer plus ou moins de dés n’en est pas une modification, pas plus qu’annuler un résultat. Un résultat ajouté est un dé comme les autres, qui peut être changé, relancé ou annulé. C’est le vaisseau qui a la carte qui modifie, quel que soit celui qui a lancé les dés. Si une carte permet à un allié de modifier ses propres dés, c’est cet allié qui modifie.
rule-X-L49 = Armes qui annulent leurs dés
    Une telle arme touche ou manque selon X-46, puis fait seulement ce que dit sa carte. Ses touches et ses critiques ne font aucun dégât par eux-mêmes : elle peut donc toucher sans en faire.
rule-X-L50 = Attaques supplémentaires
    Les attaques supplémentaires n’ont pas de limite générale : chaque carte fixe la sienne, et certaines font attaquer hors du combat. Une carte qui interdit d’attaquer de nouveau empêche toutes les suivantes (X-6). Un vaisseau occulté ou sur un astéroïde n’en fait aucune.
    Un vaisseau aux armes désactivées non plus (X-L27). Une attaque qu’une carte accorde pendant une autre attend l’étape 9 de celle-ci (X-L46).

chapter-xwing-tournament = Capacités de mise en place et tournois

rule-X-L51 = Les capacités de mise en place
    Les états sont assignés avant de placer le moindre vaisseau. Une carte peut ensuite changer le pilotage d’un vaisseau pour le seul ordre de placement.
    En plaçant un vaisseau, son propriétaire choisit la face de ses cartes doubles et son arc mobile. Une carte peut lui permettre de se placer hors de sa zone, et il peut alors commencer sur un obstacle, qu’il subit aussitôt.
    Les bombes posées à la mise en place suivent le dernier vaisseau. L’agent Kallus choisit son ennemi au début du tour 1.
    { mark-program } Les vaisseaux validés ensemble comptent comme placés par pilotage croissant, et sinon dans l’ordre qui arrange leur camp.
rule-X-L52 = La partie de tournoi
    { mark-unsure } Chaque camp apporte trois obstacles différents, et les six sont mis en commun pour le placement (X-57). La partie dure 75 minutes, et le tour en cours à la fin du temps est joué jusqu’au bout. Il n’y a pas de match nul.
    { mark-program } Le chronomètre démarre au tour 1, et s’arrête quand la partie est en pause ou fermée. La limite de tours du scénario reste valable.
rule-X-L53 = Le score de tournoi
    Un camp marque le coût de chaque vaisseau ennemi détruit, améliorations comprises. Un grand vaisseau survivant qui a perdu au moins la moitié du total de sa coque et de ses boucliers rapporte la moitié de son coût, arrondie à l’inférieur. Un petit vaisseau ne rapporte rien avant sa destruction.
    { mark-unsure } Les améliorations de coque et de boucliers comptent, et un bouclier récupéré n’est pas perdu. Un escadron entier rapporte 100, quel que soit son coût. La marge de victoire est de 100 plus l’écart pour le vainqueur, et de 100 moins l’écart pour le perdant.
    Un escadron dont le Nashtah Pup survit rapporte au plus 99.
    { mark-house } Un camp qui abandonne cède tout son escadron. Avec une autre limite de points, celle-ci remplace 100.
rule-X-L54 = La salve finale
    Elle départage des scores égaux, ou la perte des deux escadrons. Chaque camp lance autant de dés d’attaque que le total des valeurs d’attaque imprimées de ses vaisseaux survivants, et rien ne peut les modifier. Le camp qui a le plus de touches et de critiques gagne.
    { mark-unsure } En cas d’égalité, les deux relancent. Si les deux escadrons sont perdus, tous leurs vaisseaux comptent.
