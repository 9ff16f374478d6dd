### X-Wing: what each card does, in our own words, under the card's id. Names are in the card data.

## Pilots

xwing-pilot-lukeskywalker = En défense, peut changer une concentration en évasion.
xwing-pilot-wedgeantilles = Face à lui, sa cible a 1 d’agilité en moins.
xwing-pilot-hortonsalm = En attaque à portée 2–3, peut relancer ses faces vierges.
xwing-pilot-tychocelchu = Le stress ne le prive pas de ses actions.
xwing-pilot-chewbacca = Ses cartes de dégât critique passent face cachée avant de faire effet.
xwing-pilot-landocalrissian = Après sa manœuvre verte, un autre allié à portée 1 a droit à une action gratuite de sa propre barre d’actions.
xwing-pilot-hansolo = Peut refaire tout son jet d’attaque.
xwing-pilot-ibtisam = Sous stress, peut relancer un dé à chaque attaque et à chaque défense.
xwing-pilot-roarkgarnet = Quand le combat s’ouvre, porte à 12 le pilotage d’un autre allié à portée 1–3, pour la phase.
xwing-pilot-kylekatarn = Quand le combat s’ouvre, peut céder un marqueur de concentration à un autre allié à portée 1–3.
xwing-pilot-wingedgundark = En attaque à portée 1, peut changer une touche en critique.
xwing-pilot-nightbeast = Une manœuvre verte lui vaut une action gratuite de concentration.
xwing-pilot-backstabber = Un dé d’attaque de plus s’il est hors des arcs de sa cible.
xwing-pilot-darkcurse = Ses attaquants n’ont droit ni aux relances ni à la concentration sur leurs dés.
xwing-pilot-maulermithel = Un dé d’attaque de plus à portée 1.
xwing-pilot-howlrunner = Les autres alliés à portée 1 peuvent relancer un dé à chaque attaque principale.
xwing-pilot-darthvader = Fait deux actions différentes à son étape d’action.
xwing-pilot-turrphennir = Chacune de ses attaques lui vaut une accélération ou un tonneau gratuit.
xwing-pilot-soontirfel = Chaque marqueur de stress qu’il reçoit peut s’accompagner d’un marqueur de concentration.
xwing-pilot-krassistrelix = Peut relancer un dé à chaque tir d’arme secondaire.
xwing-pilot-captainjonus = Les autres alliés à portée 1 peuvent relancer jusqu’à deux dés à chaque tir d’arme secondaire.
xwing-pilot-biggsdarklighter = Une fois par partie, pour un tour : une arme qui pourrait le viser ne peut pas viser les autres alliés à portée 1 de lui.
xwing-pilot-garvendreis = Chaque marqueur de concentration qu’il dépense peut passer à un autre allié à portée 1–2.
xwing-pilot-dutchvander = Chaque fois qu’il obtient une acquisition, un autre allié à portée 1–2 peut en obtenir une aussi.
xwing-pilot-arvelcrynyd = Peut attaquer un ennemi à son contact, s’il l’a dans son arc.
xwing-pilot-tennumb = Un de ses critiques est impossible à annuler.
xwing-pilot-janors = Sans stress, peut prendre un marqueur de stress pour ajouter un dé à l’attaque d’un autre allié à portée 1–3.
xwing-pilot-maarekstele = Pour chaque carte face visible qu’inflige son attaque, il en pioche trois et en retient une.
xwing-pilot-felswrath = À court de coque, il se bat encore jusqu’au bout de la phase de combat.
xwing-pilot-kathscarlet = Une cible qui annule un de ses critiques ou plus reçoit un marqueur de stress.
xwing-pilot-bobafett = En révélant un virage sur l’aile, peut virer de l’autre côté à la même vitesse.
xwing-pilot-captainyorr = Tant qu’il a au plus 2 stress, peut prendre un marqueur de stress à la place d’un autre allié à portée 1–2.
xwing-pilot-coloneljendon = Quand le combat s’ouvre, peut céder une acquisition à un allié à portée 1 qui n’en a pas.
xwing-pilot-captainkagi = Un ennemi en mesure de le verrouiller ne peut pas lui préférer un autre vaisseau.
xwing-pilot-majorrhymer = Ses armes secondaires portent un cran plus près et un cran plus loin, sans sortir de la portée 1–3.

## Upgrades

xwing-upgrade-r2astromech = Les manœuvres de vitesse 1 et 2 sont vertes.
xwing-upgrade-r2f2 = Action : +1 en agilité pour le reste du tour.
xwing-upgrade-r2d2 = Une manœuvre verte rend un bouclier perdu.
xwing-upgrade-ioncannon = 3 dés à portée 1–3. Un tir réussi fait exactement 1 dégât et donne un marqueur ionique.
xwing-upgrade-heavylasercannon = 4 dés à portée 2–3. Les critiques du premier jet deviennent des touches.
xwing-upgrade-niennunb = Les lignes droites sont vertes.
xwing-upgrade-mercenarycopilot = En attaque à portée 3, peut changer une touche en critique.
xwing-upgrade-rebelcaptive = À chaque tour, le premier vaisseau qui attaque celui-ci reçoit un marqueur de stress.
xwing-upgrade-reconspecialist = L’action de concentration donne deux marqueurs.
xwing-upgrade-gunner = Après un tir raté, peut faire une autre attaque à l’arme principale, sa dernière du tour.
xwing-upgrade-lukeskywalker = Après un tir raté, peut attaquer encore une fois à l’arme principale, en y changeant une concentration en touche.
xwing-upgrade-determination = Les dégâts critiques au pilote sont défaussés, sans perte de coque.
xwing-upgrade-veteraninstincts = +2 en pilotage.
xwing-upgrade-squadleader = Action : un allié de pilotage inférieur à portée 1–2 fait aussitôt une action gratuite.
xwing-upgrade-swarmtactics = Quand le combat s’ouvre, un allié à portée 1 peut adopter le pilotage de ce vaisseau pour la phase.
xwing-upgrade-marksmanship = Action : à chaque attaque de ce tour, peut changer une concentration en critique et les autres en touches.
xwing-upgrade-pushthelimit = Une fois par tour, peut faire suivre une action d’une action gratuite de sa barre, contre un marqueur de stress.
xwing-upgrade-expose = Action : +1 en attaque principale et −1 en agilité pour le reste du tour.
xwing-upgrade-concussionmissiles = Un tir de 4 dés à portée 2–3, qui dépense une acquisition. Peut changer une face vierge en touche.
xwing-upgrade-homingmissiles = Un tir de 4 dés à portée 2–3, qui exige une acquisition sans la dépenser. La cible est privée de ses marqueurs d’évasion pour ce tir.
xwing-upgrade-stealthdevice = +1 en agilité, jusqu’à ce qu’une attaque touche ce vaisseau.
xwing-upgrade-engineupgrade = Ajoute l’accélération à la barre d’actions.
xwing-upgrade-shieldupgrade = +1 bouclier.
xwing-upgrade-firecontrolsystem = Peut verrouiller la cible après chaque attaque.
xwing-upgrade-advancedsensors = Peut agir juste avant de révéler son cadran, plutôt qu’à l’étape d’action.
xwing-upgrade-sensorjammer = En défense, peut changer une touche de l’attaquant en une concentration impossible à relancer.
xwing-upgrade-millenniumfalcon = Ajoute l’évasion à la barre d’actions.
xwing-upgrade-moldycrow = Les marqueurs de concentration non dépensés restent d’un tour à l’autre.
xwing-upgrade-protontorpedoes = Un tir de 4 dés à portée 2–3, qui dépense une acquisition. Peut changer une concentration en critique.
xwing-upgrade-advprotontorpedoes = Un tir de 5 dés à portée 1, qui dépense une acquisition. Peut changer jusqu’à trois faces vierges en concentrations.
xwing-upgrade-blasterturret = 3 dés à portée 1–2 dans toutes les directions, contre un marqueur de concentration.
xwing-upgrade-ioncannonturret = 3 dés à portée 1–2 dans toutes les directions. Un tir réussi fait exactement 1 dégât et donne un marqueur ionique.
xwing-upgrade-r5astromech = À chaque dénouement, passe face cachée une carte face visible de dégât au vaisseau, mais pas au pilote.
xwing-upgrade-r5k6 = Une acquisition dépensée donne droit à un dé de défense : sur une évasion, elle revient pour une prochaine attaque.
xwing-upgrade-r5d8 = Action : lancez un dé de défense. Une évasion ou une concentration retire une carte de dégât face cachée.
xwing-upgrade-seismiccharges = Une bombe, larguée en révélant le cadran. Quand tous les vaisseaux ont bougé, elle fait 1 dégât à tous ceux à portée 1.
xwing-upgrade-proximitymines = Action : larguez une mine. Le premier vaisseau qui la touche ou la traverse lance 3 dés d’attaque et en subit les touches et critiques.
xwing-upgrade-protonbombs = Une bombe, larguée en révélant le cadran. Quand tous les vaisseaux ont bougé, elle inflige une carte face visible à tous ceux à portée 1, malgré leurs boucliers.
xwing-upgrade-autoblaster = 3 dés à portée 1. Ses touches étant impossibles à annuler, les évasions vont droit à ses critiques.
xwing-upgrade-intelligenceagent = Quand l’activation s’ouvre, montre le cadran d’un ennemi à portée 1–2.
xwing-upgrade-saboteur = Action : lancez un dé contre un ennemi à portée 1. Une touche ou un critique révèle une de ses cartes de dégât cachées.
xwing-upgrade-darthvader = Après une attaque, peut subir 2 dégâts pour faire 1 dégât critique à la cible.
xwing-upgrade-navigator = En révélant le cadran, peut changer de vitesse en gardant la direction. Pas de manœuvre rouge sous stress.
xwing-upgrade-weaponsengineer = Garde des acquisitions sur deux vaisseaux, et obtient les deux d’un coup.
xwing-upgrade-chewbacca = Une seule fois : défausse une carte de dégât dès sa réception, et rend un bouclier.
xwing-upgrade-flightinstructor = En défense, peut relancer une concentration. Contre un pilotage de 2 ou moins, ce peut être une face vierge.
xwing-upgrade-adrenalinerush = Une seule fois : une manœuvre rouge révélée compte comme blanche, même sous stress.
xwing-upgrade-deadeye = Un marqueur de concentration peut remplacer l’acquisition qu’exige une arme.
xwing-upgrade-drawtheirfire = Quand une attaque touche un allié à portée 1, peut encaisser un des critiques à sa place.
xwing-upgrade-elusiveness = En défense et sans stress, peut prendre un marqueur de stress pour faire relancer un dé d’attaque.
xwing-upgrade-experthandling = Action : un tonneau, puis une acquisition ennemie en moins. Coûte un marqueur de stress si la barre d’actions n’a pas le tonneau.
xwing-upgrade-daredevil = Action : un virage serré 1 blanc, puis un marqueur de stress. Sans accélération dans la barre d’actions, lancez aussi 2 dés d’attaque et subissez-en les touches et critiques.
xwing-upgrade-clustermissiles = Une salve à portée 1–2, qui dépense une acquisition : deux attaques de 3 dés sur la même cible.
xwing-upgrade-assaultmissiles = Un tir de 4 dés à portée 2–3, qui dépense une acquisition. Réussi, il fait 1 dégât à tous les autres vaisseaux à portée 1 de la cible.
xwing-upgrade-antipursuitlasers = Lancez un dé quand un ennemi heurte ce vaisseau : une touche ou un critique lui fait 1 dégât.
xwing-upgrade-slavei = Ajoute un emplacement de torpille.
xwing-upgrade-st321 = Verrouille les ennemis à n’importe quelle distance.

## Damage cards

xwing-damage-directhit = Vaut 2 dégâts.
xwing-damage-consolefire = Un dé à l’ouverture de chaque phase de combat : une touche fait 1 dégât. Une action éteint le feu.
xwing-damage-damagedengine = Les virages serrés, à gauche comme à droite, sont rouges.
xwing-damage-damagedsensorarray = La barre d’actions est hors service. Action : lancez un dé, une touche répare ce dégât.
xwing-damage-minorexplosion = Un dé tout de suite : une touche fait 1 dégât de plus.
xwing-damage-minorhullbreach = Un dé après chaque manœuvre rouge : une touche fait 1 dégât.
xwing-damage-munitionsfailure = Le vaisseau perd une arme secondaire, s’il en a.
xwing-damage-structuraldamage = −1 en agilité. Action : lancez un dé, une touche répare ce dégât.
xwing-damage-thrustcontrolfire = Le vaisseau prend aussitôt un marqueur de stress.
xwing-damage-weaponmalfunction = −1 en attaque principale. Action : lancez un dé, une touche ou un critique répare ce dégât.
xwing-damage-blindedpilot = La prochaine attaque du vaisseau se fait sans dés, et répare ce dégât.
xwing-damage-damagedcockpit = Le pilotage tombe à 0 dès le tour suivant.
xwing-damage-injuredpilot = La capacité du pilote et ses talents d’élite n’ont plus d’effet.
xwing-damage-stunnedpilot = 1 dégât après chaque manœuvre qui heurte un vaisseau ou finit sur un astéroïde.

## Damage cards of the 2015 deck alone

xwing-damage-damagedsensorarray2015 = Seules restent les actions des cartes de dégât. Action : lancez un dé, une touche ou un critique répare ce dégât.
xwing-damage-loosestabilizer = Chaque manœuvre blanche donne un marqueur de stress. Une action répare ce dégât.
xwing-damage-majorexplosion = Un dé tout de suite : une touche fait 1 dégât critique.
xwing-damage-majorhullbreach = Dès le tour suivant, toutes les cartes de dégât arrivent face visible. Une action répare ce dégât.
xwing-damage-structuraldamage2015 = −1 en agilité. Action : lancez un dé, une touche ou un critique répare ce dégât.
xwing-damage-weaponsfailure = Un dé de moins à chaque attaque. Action : lancez un dé, une touche ou un critique répare ce dégât.
xwing-damage-blindedpilot2015 = Le vaisseau perd sa prochaine occasion d’attaquer, ce qui répare ce dégât.
xwing-damage-shakenpilot = Pas de ligne droite sur le cadran. La prochaine révélation répare ce dégât.
xwing-damage-stunnedpilot2015 = 1 dégât après chaque manœuvre qui finit au contact d’un vaisseau ou sur un astéroïde.

## Ready-made squads

xwing-blurb-lukes-raiders = Un X-, un Y-, un B- et un A-wing : un as coriace, une tourelle ionique et un voleur rapide.
xwing-blurb-falcon-run = Han tire tous azimuts pendant que deux A-wings foncent sur les cargos.
xwing-blurb-wedges-wing = Trois vétérans avec des torpilles, une tourelle et un canon ionique.
xwing-blurb-red-flight = Garven et Dutch distribuent concentrations et acquisitions à une formation serrée.
xwing-blurb-bomber-escort = Deux bombardiers bardés de munitions, et deux chasseurs pour les couvrir.
xwing-blurb-howlrunners-swarm = Six chasseurs fragiles, qui frappent plus fort en restant près de Howlrunner.
xwing-blurb-vaders-hunters = Deux as qui agissent deux fois par tour, et deux chasseurs pour garder les cargos.
xwing-blurb-heavy-convoy = Un Firespray, un bombardier et une navette : lents, mais durs à abattre.
xwing-blurb-black-flight = Maarek choisit les critiques, un bombardier apporte missiles et bombe, et trois chasseurs fondent sur l’ennemi.
