## What to do, in 45 characters at most

xwing-hint-dial = { $ship } : { $manoeuvre }
xwing-hint-deploy = Placez { $side ->
        [rebel] les Rebelles
        [imperial] l’Empire
       *[other] l’escadron
    } comme indiqué
xwing-hint-pieces = Placez les pièces comme indiqué
xwing-hint-asteroid = Placez l’obstacle comme indiqué
xwing-hint-reroll = { $source } sur { $dice ->
        [one] { $dice } dé
       *[other] { $dice } dés
    }
xwing-hint-fire = { $weapon } sur le n° { $number }
xwing-hint-first = D’abord { $card } ({ $number })

## Why, in 110 characters at most: setting up

xwing-why-initiative = À pilotage égal, vous bougez d’abord, donc on vous bloque moins, et vous tirez d’abord.
xwing-why-no-initiative = À pilotage égal, vous bougez en dernier et choisissez votre action en sachant où est l’ennemi.
xwing-why-asteroid-central = Un obstacle près du centre disloque une formation.
xwing-why-asteroid-aside = À l’écart, il laisse le centre libre pour vos vaisseaux.
xwing-why-hinders = Il barre la route de { $ship }, que vous devez détruire.
xwing-why-convoy = { $count ->
        [0] Chaque vaisseau est libre de combattre.
       *[other] Un vaisseau peut rejoindre les objectifs dès sa première manœuvre, et les accélérer.
    }
xwing-why-ambush = { $ship } peut atteindre { $piece } dès sa première manœuvre.
xwing-why-ambush-later = { $ship } vise les objectifs, encore hors de portée.
xwing-why-guard = D’ici, l’ennemi aura du mal à atteindre { $piece }.
xwing-why-hunt = D’ici, vos vaisseaux atteindront vite { $piece }.
xwing-why-formation = D’ici, vos vaisseaux peuvent faire leurs premières manœuvres et aller au-devant de l’ennemi.

## Manoeuvres, boosts and barrel rolls

xwing-why-flees = Le vaisseau sort de la zone de jeu, et il est perdu.
xwing-why-too-stressed = Le vaisseau est stressé : il fera une ligne droite 2 à la place.
xwing-why-escapes = Il sort par la sortie de la mission.
xwing-why-nears-exit = File vers la sortie, qui est ouverte.
xwing-why-nears-shut-exit = Se place pour la sortie, encore fermée.
xwing-why-reaches = Devrait atteindre { $piece }.
xwing-why-chases = Se place pour atteindre { $piece } au prochain tour.
xwing-why-shadows = Peut atteindre { $piece } au prochain tour, s’il doit prendre le relais.
xwing-why-speeds = { $count ->
        [one] Reste assez près pour accélérer { $piece }.
       *[other] Reste assez près pour en accélérer { $count }.
    }
xwing-why-guards = Reste assez près pour garder { $piece }.
xwing-why-blocks = Devrait bloquer { $ship }, qui perdrait son action.
xwing-why-aims = Devrait pouvoir tirer sur { $ship }, à portée { $range } environ.
xwing-why-covers = Pourra tirer sur { $ship } si celui-ci vient par là.
xwing-why-dodges = Devrait échapper au feu ennemi.
xwing-why-pursues = Met le cap sur { $ship }, pour tirer à un prochain tour.
xwing-why-comes-round = Vire vers { $ship }, pour tirer à un prochain tour.
xwing-why-draws-off = S’écarte de { $ship }, pour avoir la place de virer et d’attaquer.
xwing-why-stays = Se place pour le prochain tour.
xwing-why-sheds = { $purpose } Réduit le stress.
xwing-why-bumps = Heurte { $ship } et s’arrête avant, sans action.
xwing-why-may-bump = Risque fort de heurter { $ship }, qui bouge avant.
xwing-why-obstacle = Percute un obstacle.
xwing-why-no-return-fire = Aucune riposte n’est attendue.
xwing-why-return-fire = Une riposte est probable.
xwing-why-fire-from = Tir probable de { $ship }.
xwing-why-fire-from-many = Tirs probables de { $count } vaisseaux.

## Roles and order

xwing-why-role = Il lui reste { $count } en coque et boucliers pour cette tâche.
xwing-why-role-reaches = Sa manœuvre lui fait atteindre { $piece } dès ce tour.
xwing-why-bonus = Ses marqueurs améliorent le jet, et seraient perdus si le rôle changeait de vaisseau.
xwing-why-helper = Il est bien placé pour accélérer { $piece }.
xwing-why-moves-clear = Sa voie est libre, et il fait de la place aux autres.
xwing-why-moves-next = Le déplacer maintenant fait de la place aux autres.
xwing-why-fires-next = Les autres pourront choisir leur cible au vu de son résultat.

## Actions

xwing-why-focus-both = De quoi améliorer un tir sur { $ship }, ou la défense contre la riposte.
xwing-why-focus-attack = Il devrait pouvoir tirer sur { $ship }, et la concentration donne plus de touches.
xwing-why-focus-defence = Il risque d’essuyer des tirs, et la concentration améliore sa défense.
xwing-why-evade = Il risque d’essuyer des tirs, et le marqueur annule une touche.
xwing-why-in-case = Aucun tir n’est attendu, mais le marqueur servira si l’ennemi vous surprend.
xwing-why-lock-now = Il devrait pouvoir tirer sur ce vaisseau, et pourra relancer les dés ratés.
xwing-why-lock-later = Une acquisition dure jusqu’à sa dépense : elle sera prête pour un prochain tir.
xwing-why-object = Cela a { $chance } de chances de réussir.
xwing-why-object-sure = Cela ne peut pas échouer, et il vous faut { $piece }.
xwing-why-arc = L’arc mobile devrait couvrir { $ship }.
xwing-why-arc-ready = L’arc mobile couvre le côté d’où l’ennemi peut venir.
xwing-why-usual = Aucune autre réponse ne devrait faire mieux.
xwing-why-card-reinforces = Cela place le vaisseau arrimé là où il sert le plus.
xwing-why-repair = C’est l’occasion de réparer « { $card } ».
xwing-why-card = C’est l’occasion d’utiliser { $card }.
xwing-why-card-token = Le marqueur pourra améliorer un jet plus tard dans ce tour.
xwing-why-card-shield = Le bouclier encaissera une touche qui, sinon, atteindrait la coque.
xwing-why-card-action = Une action de plus apporte un autre marqueur, ou une meilleure position, pour les tirs de ce tour.
xwing-why-card-lock = Le vaisseau qui détient l’acquisition peut relancer ses dés ratés, ou tirer ses munitions.
xwing-why-card-second-shot = La première attaque a raté : seule une seconde permet à ce vaisseau de faire des dégâts à ce tour.
xwing-why-card-earlier-shot = Un vaisseau qui tire plus tôt peut détruire sa cible avant qu’elle ne riposte.
xwing-why-card-better-shot = L’attaque à venir frappera plus fort.
xwing-why-card-better-defence = Le dé en plus vaut contre toutes les attaques de ce tour, alors qu’un marqueur ne sert qu’une fois.
xwing-why-card-stresses = Un ennemi stressé ne peut faire ni action ni manœuvre rouge.
xwing-why-card-harms = Cela peut endommager un ennemi sans lui laisser de jet de défense.
xwing-why-card-spares = Cela épargne des dégâts à un allié qui les supporterait moins bien.
xwing-why-card-less-damage = Chaque carte de dégât évitée garde le vaisseau plus longtemps au combat.
xwing-why-card-less-stress = Sans ce stress, le vaisseau garde son action.
xwing-why-card-foresight = En sachant où ira ce vaisseau, vous pourrez bouger et agir en conséquence.
xwing-why-card-position = Le vaisseau peut ainsi gagner une meilleure position pour les tirs.
xwing-why-no-free-action = L’action supplémentaire rapporterait trop peu ici.
xwing-why-no-action = Aucune action ne rapporterait grand-chose ici.

## Attacks and dice

xwing-why-attack = Portée { $range }. Dégâts moyens : { $damage }.
xwing-why-attack-kill = Portée { $range }. Dégâts moyens : { $damage }, avec { $chance } de chances de le détruire.
xwing-why-hold-fire = En ne tirant pas, le vaisseau garde ses marqueurs et ses armes pour plus tard.
xwing-why-dice-more = Les dégâts moyens montent de { $kept } à { $used }.
xwing-why-dice-less = Les dégâts moyens tombent de { $kept } à { $used }.
xwing-why-dice-crit = Le total des dégâts reste le même, mais la part de critiques change.
xwing-why-keep-dice = Le vaisseau garde ainsi ses marqueurs pour un prochain jet.
xwing-why-discard-cheapest = Aucune autre arme du vaisseau n’a coûté moins cher.
xwing-why-discard = Le vaisseau garde ainsi ses autres armes.
xwing-why-decline = Cela rapporterait trop peu ici.

## Bombs, choices on cards, and the standard game

xwing-hint-ships = Déployez { $count ->
        [one] ce vaisseau
       *[other] ces { $count } vaisseaux
    } comme indiqué
xwing-why-avoids-bomb = Il évite une bombe qu’il rencontrerait en allant tout droit.
xwing-why-bomb = { $enemies ->
        [0] Elle rend dangereux le sillage de ce vaisseau
        [one] Elle devrait atteindre un ennemi
       *[other] Elle devrait atteindre { $enemies } ennemis
    }{ $friends ->
        [0] {""}
       *[other] , mais risque d’atteindre { $friends } des vôtres
    }.
xwing-why-keep-bomb = La bombe ne se largue qu’une fois, et une meilleure occasion peut venir.
xwing-why-edge-open = Les obstacles sont plutôt en face : vos vaisseaux ont la place de se mettre en formation.
xwing-why-edge-cover = Les obstacles sont plutôt de ce côté : l’ennemi devra les traverser.
xwing-why-damage-dealt = De ces cartes, c’est celle qui devrait gêner le plus la cible.
xwing-why-damage-repaired = Des cartes réparables, c’est celle qui gêne le plus le vaisseau.

## The set-up lab

xwing-lab-objective = Un camp marque quand il prend un objet, fait sortir un objet ou un vaisseau, ou détruit le vaisseau qu’il traque. Les tours sont des moyennes sur les parties où il y parvient.
