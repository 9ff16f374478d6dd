### X-Wing: the few cards whose text is written by hand, because the one worded from their data reads badly.

## Cards

xwing-damage-directhit = Cette carte vaut 2 dégâts.
xwing-pilot-imperial-tieadvanced-zertikstrom = Un ennemi à portée 1 de vous ne gagne pas de dé d’attaque grâce à la portée.
xwing-pilot-imperial-tieadvprototype-theinquisitor = Vos attaques principales à portée 2–3 comptent comme des attaques à portée 1.
xwing-pilot-rebel-kwing-mirandadoni = Une fois par tour, quand vous attaquez, vous pouvez échanger un bouclier contre un dé d’attaque de plus, ou un dé d’attaque contre un bouclier perdu.
xwing-pilot-scum-yv666-lattsrazzi = Quand un vaisseau de votre camp déclare une attaque, vous pouvez dépenser votre acquisition sur le défenseur. Celui-ci a alors −1 en agilité pour ce jet.
xwing-pilot-scum-kihraxzfighter-captainjostero = Une fois par tour, quand un ennemi subit des dégâts sans être en train de se défendre, vous pouvez faire une attaque supplémentaire contre lui.
xwing-pilot-scum-kihraxzfighter-viktorhel = Un vaisseau qui vous a attaqué reçoit un marqueur de stress, sauf si votre jet de défense comptait exactement 2 dés.
xwing-pilot-scum-kihraxzfighter-talonbanecobra = La portée vous donne 2 dés de plus au lieu de 1 : pour une attaque principale à portée 1, et contre une attaque principale à portée 3.
xwing-pilot-scum-m12lkimogilafighter-toranikulda = Après votre attaque, chaque ennemi dans votre arc de visée à portée 1–3 perd tous ses marqueurs de concentration et d’évasion, ou subit 1 dégât, au choix de son joueur.
xwing-upgrade-jammingbeam = Si l’attaque touche, le défenseur reçoit un marqueur de brouillage. Les dés n’infligent aucun dégât.
xwing-upgrade-scramblermissiles = Si l’attaque touche, le défenseur et chaque autre vaisseau à portée 1 de lui reçoivent un marqueur de brouillage. Les dés n’infligent aucun dégât.
xwing-upgrade-xx23sthreadtracers = Si l’attaque touche, vous et chaque allié à portée 1–2 pouvez obtenir une acquisition sur le défenseur. Les dés n’infligent aucun dégât.
xwing-upgrade-advhomingmissiles = Si l’attaque touche, le défenseur reçoit une carte de dégât face visible, malgré ses boucliers. Les dés n’infligent rien d’autre.
xwing-upgrade-ionpulsemissiles = Si l’attaque touche, elle inflige exactement 1 dégât et donne 2 marqueurs d’ionisation au défenseur.
xwing-upgrade-iontorpedoes = Si l’attaque touche, le défenseur et chaque autre vaisseau à portée 1 de lui reçoivent un marqueur d’ionisation.
xwing-upgrade-flechettetorpedoes = Que l’attaque touche ou non, un défenseur dont la coque totale est de 4 ou moins reçoit ensuite un marqueur de stress.
xwing-upgrade-cruisemissiles = Vous pouvez ajouter un dé d’attaque par point de vitesse de votre manœuvre de ce tour, jusqu’à 4.
xwing-upgrade-protonrockets = Vous pouvez ajouter un dé d’attaque par point d’agilité, jusqu’à 3.
xwing-upgrade-zeborrelios = Un ennemi dans votre arc de tir ne compte pas comme étant à votre contact quand c’est à vous ou à lui de combattre.
xwing-upgrade-deathtroopers = Un vaisseau qui attaque un allié à portée 1 de vous reçoit un marqueur de stress, s’il vous a dans son arc de tir à portée 1–3.
xwing-upgrade-bazemalbus = Après avoir manqué, vous pouvez faire une attaque principale supplémentaire contre un autre vaisseau, la dernière du tour.
xwing-upgrade-saturationsalvo = Après avoir manqué avec une torpille ou un missile, le défenseur et chaque vaisseau à portée 1 de lui lancent un dé d’attaque et en subissent les dégâts. Un vaisseau dont l’agilité atteint le coût de l’arme est épargné.
xwing-upgrade-snapshot = Vous pouvez tirer avec cette arme sur un ennemi qui vient d’exécuter une manœuvre. Vous ne pouvez pas modifier ses dés, et ne faites plus d’attaque pendant cette phase.
xwing-upgrade-ruthlessness = Après avoir touché, vous devez infliger 1 dégât à un autre vaisseau à portée 1 du défenseur, même allié, mais pas au vôtre.
xwing-upgrade-swarmleader = Lors d’une attaque principale, vous pouvez prendre un marqueur d’évasion à un ou deux alliés qui ont le défenseur dans leur arc à portée 1–3. Chaque marqueur vous donne un dé d’attaque de plus.
xwing-upgrade-empdevice = À votre tour de combattre, vous pouvez renoncer à toutes vos attaques de la phase et défausser cette carte. Chaque vaisseau à portée 1, le vôtre compris, reçoit alors 2 marqueurs d’ionisation.
xwing-upgrade-feedbackarray = À votre tour de combattre, vous pouvez renoncer à toutes vos attaques de la phase pour infliger 1 dégât à un ennemi à portée 1. Vous recevez alors un marqueur d’ionisation et subissez 1 dégât.
xwing-upgrade-capturedtie = Aucun ennemi de pilotage inférieur ne peut vous attaquer. Vous perdez cette carte dès que vous avez attaqué, ou que vous n’avez plus d’allié.
xwing-upgrade-specialopstraining = Une attaque principale depuis votre arc avant peut lancer 1 dé de plus. Si vous y renoncez, vous pouvez ensuite faire une attaque supplémentaire depuis votre arc arrière.
xwing-upgrade-tied = Une fois par tour, un tir avec un canon coûtant jusqu’à 3 points vous permet de faire une attaque principale supplémentaire.
xwing-upgrade-xg1assaultconfiguration = Un marqueur d’armes désactivées ne bloque pas vos canons coûtant jusqu’à 2 points.
xwing-upgrade-os1arsenalloadout = Un marqueur d’armes désactivées ne bloque ni vos torpilles ni vos missiles, si vous avez une acquisition sur leur cible.
xwing-upgrade-outrider = Votre canon tire dans toutes les directions. Tant que vous en avez un, votre arme principale ne tire pas.
xwing-upgrade-autothrusters = Quand vous vous défendez, vous pouvez changer une face vierge en évasion, sauf si vous êtes dans l’arc de tir de l’attaquant à portée 1–2.
xwing-condition-suppressivefire = Vous lancez 1 dé d’attaque de moins contre tout autre vaisseau que le capitaine Rex. Cet effet prend fin si vous l’attaquez, s’il est détruit, ou à la fin d’une phase de combat où il n’a pas attaqué.
xwing-damage-blindedpilot = Votre prochaine attaque se fait sans dés, et passe cette carte face cachée.
xwing-damage-blindedpilot2015 = Vous ne pouvez pas attaquer. Après votre prochaine occasion d’attaquer, passez cette carte face cachée. Sur un astéroïde, vous n’avez pas cette occasion.
xwing-special-political-escort-shuttle = Au début de l’activation, elle peut exécuter une ligne droite 2 ou un virage sur l’aile 1. Ionisée, elle doit à la place exécuter une ligne droite 1, et perd ses marqueurs d’ionisation. Elle ne fait ni action ni attaque. Contre elle, les critiques comptent comme des touches.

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
xwing-blurb-ghost-crew = Le Ghost fait feu deux fois par tour avec sa tourelle, jusqu’à ce qu’Ezra décolle avec la navette.
xwing-blurb-corrans-patrol = Corran tire deux fois puis s’éclipse pour recharger ses boucliers, pendant que trois chasseurs tiennent la ligne.
xwing-blurb-wookiee-rescue = C-3PO garde le Faucon en un seul morceau, et deux chasseurs trouvent la faille dans la défense.
xwing-blurb-emperors-hand = Deux as difficiles à toucher, dont un sous occultation, et l’Empereur pour changer un de leurs dés.
xwing-blurb-bobas-posse = Boba traque un ennemi à courte portée, avec trois chasseurs bon marché et leurs missiles.
xwing-blurb-twin-assassins = Deux grands vaisseaux agiles qui partagent leurs capacités, et tirent au canon après un échec.
xwing-blurb-asajjs-gang = Asajj stresse quiconque entre dans son arc mobile, pendant que deux tourelles usent l’ennemi.

## Cards about tokens, locks and free actions

xwing-pilot-imperial-tiefighter-youngster = Les autres chasseurs TIE, TIE/fo et TIE/sf alliés à portée 1–3 peuvent faire l’action de votre talent d’élite.
xwing-pilot-imperial-tieinterceptor-carnorjax = Un ennemi à portée 1 ne peut faire ni l’action de concentration ni celle d’évasion, et ne peut dépenser aucun de ces marqueurs.
xwing-pilot-imperial-tiedefender-colonelvessery = Dès que vous avez lancé les dés d’attaque contre un vaisseau déjà verrouillé, vous pouvez le verrouiller.
xwing-pilot-imperial-tiefofighter-epsilonace = Votre pilotage est de 12 tant que vous n’avez aucune carte de dégât.
xwing-pilot-rebel-xwing-hobbieklivian = Chaque fois que vous obtenez ou dépensez une acquisition, vous pouvez défausser un marqueur de stress.
xwing-pilot-rebel-xwing-wesjanson = Après votre attaque, vous pouvez faire perdre au défenseur une concentration, une évasion ou l’une de ses acquisitions.
xwing-pilot-rebel-awing-jakefarrell = Après une action de concentration, ou un marqueur de concentration reçu autrement, vous pouvez accélérer ou faire un tonneau en action gratuite.
xwing-pilot-rebel-sheathipedeclassshuttle-ap5 = Quand vous coordonnez un allié, vous pouvez d’abord prendre deux marqueurs de stress pour lui en retirer un.
xwing-pilot-scum-m3ainterceptor-genesisred = Quand vous verrouillez un vaisseau, complétez vos marqueurs de concentration et d’évasion jusqu’à en avoir autant que lui.
xwing-pilot-scum-jumpmaster5000-manaroo = Au début du combat, vous pouvez tout passer à un autre allié à portée 1 : vos concentrations, vos évasions, vos acquisitions et celles qui vous visent.
xwing-pilot-scum-protectoratestarfighter-oldteroch = Au début du combat, vous pouvez choisir un ennemi à portée 1 qui vous a dans son arc. Il perd tous ses marqueurs de concentration et d’évasion.
xwing-upgrade-isbslicer = Après avoir brouillé un ennemi, vous pouvez donner un marqueur de brouillage à un autre vaisseau à portée 1 de lui qui n’en a pas.
xwing-upgrade-jynerso = Action : un vaisseau de votre camp à portée 1–2 reçoit un marqueur de concentration par ennemi dans votre arc à portée 1–3, trois au plus.
xwing-upgrade-fleetofficer = Action : jusqu’à deux vaisseaux de votre camp à portée 1–2 reçoivent chacun un marqueur de concentration. Vous recevez ensuite un marqueur de stress.
xwing-upgrade-landocalrissian = Action : lancez deux dés de défense. Chaque concentration et chaque évasion vous donne le marqueur du même nom.
xwing-upgrade-generalhux = Action : un vaisseau de votre camp à portée 1–2 reçoit un marqueur de concentration et l’état « Dévotion fanatique ». Jusqu’à deux autres à cette portée reçoivent aussi une concentration. Vous recevez ensuite un marqueur de stress.
xwing-upgrade-attannimindlink = Quand vous recevez un marqueur de concentration ou de stress, chaque autre allié doté de cette carte en reçoit un aussi, s’il n’en a aucun de ce type.
xwing-upgrade-iondischargers = Quand vous recevez un marqueur d’ionisation, vous pouvez le défausser en choisissant un ennemi à portée 1. Celui-ci peut en prendre un pour vous faire défausser cette carte.
xwing-upgrade-multispectralcamouflage = Quand une acquisition vous vise et qu’elle est la seule, lancez un dé de défense. Sur une évasion, elle est retirée.
xwing-upgrade-r4agromech = Quand vous dépensez un marqueur de concentration pendant votre attaque, vous pouvez verrouiller le défenseur. Un marqueur qui paie l’arme ne compte pas.
xwing-upgrade-blackone = Après votre action d’accélération ou de tonneau, vous pouvez libérer d’une acquisition ennemie un vaisseau de votre camp à portée 1.
xwing-upgrade-kylorensshuttle = À la fin du combat, si un ennemi à portée 1–2 n’est pas stressé, votre adversaire doit donner un marqueur de stress à l’un de ses vaisseaux à cette portée.
