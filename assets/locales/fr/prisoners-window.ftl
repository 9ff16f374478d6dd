## The menu and a new game

pw-menu-kind = Escarmouche
pw-menu-title = Prisonniers
pw-menu-players = 1–2 joueurs
pw-menu-blurb = Deux compagnies s’affrontent en Enfer, chacune avec deux des siens en cage. Libérez les vôtres, gardez les leurs.
pw-house-rules = Ce scénario a été publié. Les règles de base et les compagnies sont en partie les nôtres : ce n’est donc pas le jeu complet.
pw-new-size = { $models } figurines
pw-new-models =
    { $count ->
        [1] { $name }
       *[other] { $name } × { $count }
    }
pw-new-life = { $life } PV
pw-new-ready-made = Table prête à jouer
pw-new-ready-made-note = Allez droit au choix des prisonniers
pw-new-terraform = Terraformation
pw-new-terraform-note = Misez en secret pour placer les décors
pw-new-start = Lancer la partie

## Round the table

pw-detail = { $name } : { $text }
pw-out-of = { $now }/{ $most }
pw-none = –
pw-or-more = { $roll }+
pw-clear = Vider
pw-fathoms = { $length ->
        [one] { $length } toise
       *[other] { $length } toises
    }
pw-step-terrain = Décors
pw-step-prisoners = Prisonniers
pw-step-deployment = Déploiement
pw-step-upkeep = Entretien
pw-step-activations = Activations
pw-turns-help =
    { $roll ->
        [7] La partie dure { $turns ->
            [one] { $turns } tour
           *[other] { $turns } tours
        }.
       *[other] La partie dure { $turns ->
            [one] { $turns } tour
           *[other] { $turns } tours
        }, et un de plus sur un jet de { $roll } ou mieux.
    }

pw-brief-title = Comment gagner
pw-brief-cages = Atteignez une cage pour libérer votre figurine : { $freed } points, et { $alive } de plus si elle survit. Un ennemi à la cage l’empêche.
pw-brief-fight = Éliminez des ennemis : { $trooper } par Troupier, { $independent } par Indépendant, { $officer } pour l’Officier. Le meilleur total l’emporte.

keys-route = Déplacer une figurine
keys-route-how = Glissez-la, ou cliquez dessus puis sur un point, un ennemi ou une cage.
keys-waypoint = Jalon
keys-waypoint-how = Clic droit, même en glissant. Ou le bouton Jalon.
keys-reach = Portées et zones
keys-reach-how = { KEY("bands") }, puis survolez une figurine.

## Rosters and profiles

pw-command = CMD
pw-command-points = { $side } a { $now ->
        [one] { $now } point
       *[other] { $now } points
    } de commandement sur { $most }
pw-command-help = Ces points reviennent à chaque tour, tant que l’Officier est en vie. Un Effort coûte { $push } par dé ajouté, jusqu’à { $most }. Enchaîner coûte { $follow }.
pw-dominance = { $side } a la domination
pw-dominance-help = Qui la détient décide qui commence. Dès le tour 2, elle va au camp qui a le plus éliminé au tour précédent.
pw-status-target = Cible
pw-status-done = A agi
pw-status-caged = En cage
pw-status-freed = Libre
pw-status-immune = Immunité sur sa cage
pw-status-unloaded = Déchargée
pw-status-guard = Cage gardée
pw-status-open = Ouverte
pw-pointed = Sous le pointeur : { $what }
pw-cage-holds = pour une figurine du camp { $side }
pw-status-late = Retard
pw-status-lost = Hors jeu

pw-stat-move = Mouv.
pw-stat-combat = Mêlée
pw-stat-shooting = Tir
pw-stat-defence = Défense
pw-stat-protection = Prot.
pw-stat-command = CMD
pw-profile-life = { $life } PV sur { $most }
pw-profile-wounded = { $life } PV sur { $most }, blessure
pw-profile-hits = Touches
pw-profile-shot = Tir { $dice }, portée { $range }
pw-profile-command = CMD { $command } : Effort et Enchaîner
pw-profile-melee = Dégâts pour 1 à 5 touches : { $damage }
pw-profile-ranged = Tir, portée { $range } : { $damage }
pw-trait-impassable = impraticable
pw-trait-opaque = opaque
pw-trait-difficult = difficile
pw-trait-cover = couvert

pw-tally-title = Points de conquête
pw-tally-freed = Prisonniers libérés, { $each } chacun
pw-tally-troopers = Troupiers éliminés, { $each } chacun
pw-tally-independents = Indépendants, Officier, { $each } chacun
pw-tally-survivors = Libérés en vie à la fin, { $each } chacun
pw-tally-pending = ({ $points })
pw-tally-total = Total
pw-tally-line = { $side }, { $source } : { $points }

## Terraforming

pw-bid = Misez jusqu’à { $points } points, au plus { $most } par secteur.
pw-bid-title = Mise secrète
pw-bid-left =
    { $left ->
        [0] Aucun point restant
        [1] 1 point restant
       *[other] { $left } points restants
    }
pw-bid-help = Le plus offrant sur un secteur peut y placer un décor dont le coût ne dépasse pas sa mise. En cas d’égalité, le secteur reste vide.
pw-bid-less = Miser moins sur { $sector }
pw-bid-more = Miser plus sur { $sector }
pw-bid-nothing = Aucune mise
pw-bid-auto = Miser pour moi
pw-bid-seal = Valider la mise
pw-bid-chip = { $side }, { $bid } contre { $other }
pw-terrain = Choisissez un décor, faites-le glisser en place, puis validez.
pw-terrain-none = Aucun décor ne tient dans ce secteur.
pw-terrain-hint = Cliquez sur un autre de vos secteurs pour commencer par lui
pw-terrain-sector = Mise de { $bid } sur { $sector }
pw-terrain-price = coût { $cost }. { $traits }.
pw-terrain-place = Placer { $piece }
pw-terrain-empty = Laisser vide

## Prisoners and deployment

pw-pick = Glissez une figurine de la liste du camp { $side } dans une cage marquée.
pw-pick-done = Enfermez-la, ou choisissez une autre figurine du camp { $side }.
pw-pick-hint = Ou cliquez sur une figurine, puis sur une cage
pw-pick-partner = Cette figurine est Associée : { $partner } va dans l’autre cage.
pw-pick-confirm = Enfermer { $model }

pw-first-deploy = Vous avez la domination. Qui se déploie en premier ?
pw-first-deploy-help = Le camp qui se déploie en second voit où se tient l’ennemi.
pw-first-deploy-side = { $side } se déploie d’abord
pw-first-activate = Vous avez la domination. Qui active en premier à ce tour ?
pw-first-activate-help = Les camps activent ensuite une figurine à tour de rôle, jusqu’à ce que toutes aient agi.
pw-first-activate-side = { $side } commence

pw-deploy = Glissez vos figurines de la liste vers la zone colorée.
pw-deploy-done = Ajustez vos figurines, ou validez.
pw-deploy-hint = Tracez un cadre pour en déplacer plusieurs
pw-deploy-count = En place : { $placed } sur { $all } · Un clic dans la zone pose la figurine marquée
pw-deploy-auto = Placer pour moi
pw-deploy-rest = Placer le reste
prisoners-lab-objective = Ici, un camp marque quand il libère un prisonnier. Les tours sont des moyennes sur les parties où il y parvient.
pw-deploy-confirm = Valider le déploiement

pw-arrive = Glissez { $model } de la liste vers un bord de votre moitié.
pw-arrive-done = Déplacez { $model } le long du bord, ou validez.
pw-arrive-help = Il arrive au contact de votre bord ou d’un bord latéral, à plus de { $gap } de tout ennemi et de toute cage. Il peut agir à ce tour.
pw-arrive-auto = Placer pour moi
pw-arrive-confirm = Faire entrer { $model }

## Activations

pw-choose = Glissez une figurine cerclée.
pw-choose-left = À activer : { $ours } à vous, { $theirs } à l’ennemi
pw-choose-model = Activer { $model }
pw-pass = Passer
pw-pass-note = { $side } prend la main
pw-follow = Enchaîner pour { $cost } CMD ?
pw-follow-title = Enchaîner
pw-follow-help = Une autre de vos figurines agirait aussitôt
pw-follow-ask-help = Cochez pour pouvoir activer une seconde figurine après celle-ci, pour { $cost } CMD. Sinon, la question n’est posée que si une figurine tombe ou est libérée.
pw-end-turn = Finir le tour
pw-end-turn-help = Vos figurines qui n’ont pas agi restent sur place, et rechargent si possible. Celle qui est sur sa cage en descend.
pw-follow-decline = Rendre la main
pw-linked = { $model } a le trait Associé, et peut agir aussitôt gratuitement.
pw-linked-help = Ou rendez la main, et activez cette figurine plus tard.
pw-concede = Abandonner
pw-concede-note = Renoncer à la partie
pw-concede-title = Le camp { $side } abandonne ?
pw-concede-text = La partie prend fin aussitôt, et vous perdez quel que soit le score.
pw-concede-yes = Abandonner la partie

pw-act = Glissez { $model }, ou cliquez un point.
pw-act-moved = Validez, ou posez-la ailleurs.
pw-act-engaged = { $model } est en mêlée. Agissez, ou éloignez sa figurine.
pw-act-in-place = Agissez d’ici, ou glissez { $model }.
pw-act-no-exit = { $model } n’a pas la place de quitter sa cage, et ne peut qu’attendre.
pw-act-on-cage = { $model } est libre et doit quitter sa cage. Faites glisser sa figurine.
pw-act-after-shot = { $model } a tiré, et peut encore se déplacer.
pw-act-hint = Clic droit : poser un jalon · Échap : revenir
pw-act-follows = Enchaîner coûte { $cost } CMD
pw-act-real = La mesure se fait après validation
pw-act-advance = Avancer
pw-act-fall-back = Se replier
pw-act-move-on = Se déplacer
pw-act-advance-help = Prépare le mouvement qu’un ordinateur rapide ferait avec cette figurine, à modifier ou à valider.
pw-act-stay = Rester sur place
pw-suggest = Suggérer un coup
pw-suggest-help = Prépare le coup le plus évident, à modifier ou à valider. Un conseil réfléchit plus loin. L’un comme l’autre fait de la partie un entraînement.
pw-act-back = Reposer
pw-act-cancel = Annuler
pw-waypoint = Jalon
pw-waypoint-help = Fixe le trajet là où se trouve le socle. Le prochain glissement repart de là.
pw-waypoint-ends = Le mouvement doit finir à cet endroit : ce ne peut pas être un jalon.
pw-push = Effort
pw-push-less = Moins d’Effort
pw-push-more = Plus d’Effort, pour { $cost } CMD

pw-walk-note = jusqu’à { $walk }
pw-walk-help = Avancez de { $walk } au plus, ou restez sur place. Ce choix limite le glissement à cette distance.
pw-run-note = jusqu’à { $run }
pw-run-help = Avancez de { $run } au plus, sans rien faire d’autre.
pw-charge-note = +{ $bonus ->
        [one] { $bonus } dé
       *[other] { $bonus } dés
    }
pw-charge-help = Avancez de { $walk } au plus jusqu’au contact d’un ennemi, et combattez-le à +{ $bonus }. Il riposte.
pw-rush-note = −{ $penalty ->
        [one] { $penalty } dé
       *[other] { $penalty } dés
    }
pw-rush-help = Avancez de { $run } au plus jusqu’au contact d’un ennemi, et combattez-le à −{ $penalty }. Il riposte.
pw-shoot-note = portée { $range }
pw-shoot-help = Avancez de { $walk } au plus et tirez, ou tirez d’ici et déplacez-vous ensuite. Cliquez sur un ennemi pour le viser.
pw-reload-note = mouv. { $walk }
pw-reload-help = Avancez de { $walk } au plus, et rechargez l’arme.
pw-free-note = mouv. { $walk }, gain { $points }
pw-free-help = Concentration : avancez de { $walk } au plus jusqu’au contact d’une cage qu’aucun ennemi ne garde, et libérez votre figurine.
pw-free-engaged-note = un coup subi, gain { $points }
pw-free-engaged-help = Concentration : subissez une attaque sans riposte, puis libérez le prisonnier de la cage au contact.
pw-attack-note = chacun frappe
pw-attack-help = Combattez un ennemi au contact. Cliquez sur un autre pour changer de cible.
pw-disengage-note = un coup subi, puis repli
pw-disengage-help = Subissez une attaque sans riposte, puis déplacez-vous de { $walk } au plus, hors de tout contact ennemi.
pw-hold-note = ne rien faire
pw-hold-help = Terminez sur place l’activation de cette figurine.

pw-barred-guarded = { $guard } la garde
pw-barred-on-cage = Sortez d’abord
pw-barred-nearer = Pas le plus proche
pw-barred-far-cage = Trop loin pour libérer en une action

pw-route = { $action } : { $cost } sur { $allowance }
pw-route-difficult = { $action } : { $cost } sur { $allowance } · { $difficult } en terrain difficile
pw-band-contact = Au contact
pw-band-charge = Charge
pw-band-rush = Assaut
pw-sight-clear = Tir dégagé
pw-sight-cover = Cible à couvert
pw-guess-title = Vos estimations
pw-guess = { $model }, { $action } : { $needed } sur { $most }, { $verdict }
pw-guess-short = il manque { $by }
pw-guess-spare = { $by } de marge

## Fights

pw-riposte = { $enemy } attaque { $model }. Un Effort pour la riposte ?
pw-riposte-confirm =
    { $push ->
        [0] Lancer sans Effort
       *[other] Lancer avec Effort +{ $push }
    }
pw-strike = { $enemy } baisse sa garde : { $model } peut frapper sans riposte.
pw-strike-title = Attaque sans riposte
pw-strike-confirm = { $push ->
        [0] Frapper { $enemy }
       *[other] Effort +{ $push } et frapper
    }

pw-odds-exchange = Chances en mêlée
pw-odds-shot = Chances du tir
pw-odds-blow = Attaque sans riposte
pw-odds-hidden = Avant le jet
pw-odds-eliminated = { $model } tombe
pw-odds-hurt = Dégâts : { $chance } · moy. { $loss }
pw-odds-dice =
    { $dice ->
        [0] 0 dé
        [1] 1 dé
       *[other] { $dice } dés
    }
pw-odds-dice-sum = { pw-odds-dice } ({ $sum })
pw-odds-base = { $figure } { $dice }
pw-odds-more = { $sum }, { $modifier } +{ $by }
pw-odds-less = { $sum }, { $modifier } −{ $by }
pw-odds-dice-help = PV perdus pour 1 à 5 touches, après une protection de { $protection } : { $losses }
pw-odds-hit-on = { $rerolls ->
        [0] Touche sur { $roll }+
        [1] { $roll }+, 1 relance
       *[other] { $roll }+, { $rerolls } relances
    }
pw-odds-in-cover = { $rerolls ->
        [0] { $roll }+, à couvert
       *[other] { $roll }+, couvert, rel. { $rerolls }
    }

pw-tray-hit = Touche
pw-tray-fight = { $by } contre { $at }
pw-tray-length = Un tour de plus ?
pw-tray-damage =
    { $protection ->
        [0] { $damage ->
            [one] { $damage } dégât
           *[other] { $damage } dégâts
        }
       *[other] { $damage ->
            [one] { $damage } dégât
           *[other] { $damage } dégâts
        }, moins { $protection }
    }
pw-tray-result =
    { $hits ->
        [0] { $by } : aucune touche
        [1] { $by } : 1 touche, { pw-tray-damage }
       *[other] { $by } : { $hits } touches, { pw-tray-damage }
    }

pw-flash-miss = Raté
pw-flash-unhurt = Indemne
pw-flash-hurt = −{ $loss } PV
pw-flash-eliminated = Élimination
pw-flash-push = Effort +{ $by }
pw-flash-loaded = Arme chargée
pw-flash-scored = +{ $points } pour { $side }
pw-flash-pass = { $side } passe
pw-flash-goes-on = Un tour de plus
pw-flash-ends = Fin de la partie
