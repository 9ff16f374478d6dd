### X-Wing: damage, upgrades in play and conditions. $form and $holds are as in xwing-abilities.ftl.

## Effects

xwing-say-deal-facedown = { $form ->
        [you] recevez
        [it] reçoit
       *[other] recevoir
    } une carte de dégât face cachée, malgré les boucliers
xwing-say-take-hits = { $form ->
        [you] subissez
        [it] subit
       *[other] subir
    } toutes les touches non annulées à la place du défenseur
xwing-say-pass-result = { $form ->
        [you] subissez
        [it] subit
       *[other] subir
    } à la place du défenseur une touche ou un critique non annulé de votre choix
xwing-say-cancel-hit = { $form ->
        [you] annulez
        [it] annule
       *[other] annuler
    } une des touches restantes
xwing-say-split-crit = { $form ->
        [you] échangez
        [it] échange
       *[other] échanger
    } un critique non annulé contre { $count } { $count ->
        [one] touche
       *[other] touches
    }
xwing-say-lose-shield = { $form ->
        [you] perdez
        [it] perd
       *[other] perdre
    } un bouclier
xwing-say-draw-another = { $form ->
        [you] piochez
        [it] pioche
       *[other] piocher
    } une seconde carte, pour garder celle de votre choix et défausser l’autre
xwing-say-discard-damage = { $form ->
        [you] défaussez
        [it] défausse
       *[other] défausser
    } toutes vos cartes de dégât
xwing-say-turn-up-dealt = { $form ->
        [you] révélez
        [it] révèle
       *[other] révéler
    } toutes les cartes que l’attaque a infligées au défenseur
xwing-say-discard-one = { $form ->
        [you] défaussez
        [it] défausse
       *[other] défausser
    } { $what } { xwing-say-ship-of }
xwing-say-restore = { $form ->
        [you] récupérez
        [it] récupère
       *[other] récupérer
    } { $what } que vous avez défaussée
xwing-say-replace = { $form ->
        [you] échangez
        [it] échange
       *[other] échanger
    } { $what } contre une autre du même type qui ne coûte pas plus
xwing-say-flip = { $form ->
        [you] retournez
        [it] retourne
       *[other] retourner
    } cette carte
xwing-say-flip-one = { $form ->
        [you] retournez
        [it] retourne
       *[other] retourner
    } { $what }
xwing-say-store = { $form ->
        [you] placez
        [it] place
       *[other] placer
    } { $tokens } sur cette carte
xwing-say-unstore = { $form ->
        [you] retirez
        [it] retire
       *[other] retirer
    } { $tokens } de cette carte
xwing-say-decloak-now = { $form ->
        [you] désoccultez
        [it] désocculte
       *[other] désocculter
    } votre vaisseau
xwing-say-one-upgrade = une { $other ->
        [yes] autre amélioration
       *[no] amélioration
    } { $slots }
xwing-say-each-upgrade = chaque { $other ->
        [yes] autre amélioration
       *[no] amélioration
    } { $slots }
xwing-say-that-upgrade = cette amélioration
xwing-say-that-upgrade-of = cette amélioration { $slots }

## Moments

xwing-say-when-hitting = quand { $subject } { $form ->
        [you] touchez
       *[other] touche
    } { $what }, avant les dégâts
xwing-say-when-shield-lost = quand { $subject } { $form ->
        [you] perdez
       *[other] perd
    } un bouclier
xwing-say-when-damaged = quand { $subject } { $form ->
        [you] subissez
       *[other] subit
    } des dégâts
xwing-say-before-destroyed = quand { $subject } { $form ->
        [you] allez
       *[other] va
    } être détruit
xwing-say-when-destroyed = quand { $subject } { $form ->
        [you] êtes
       *[other] est
    } détruit
xwing-say-when-discarding = quand { $subject } { $form ->
        [you] défaussez
       *[other] défausse
    } une amélioration

## Standing rules

xwing-say-takes-first-faceup = { $form ->
        [you] recevez
       *[other] reçoit
    } face visible la première carte de dégât d’une attaque
xwing-say-keeps-missed-shot = { $form ->
        [you] gardez
       *[other] garde
    } une arme à tir unique si son attaque manque
xwing-say-stocks = { $form ->
        [you] commencez
       *[other] commence
    } avec { $tokens } sur { $what }
xwing-say-holds-damage = { $form ->
        [you] recevez
       *[other] reçoit
    } au prochain critique d’une attaque { xwing-say-faceup-card }, choisie à l’avance

## Tests and counts

xwing-say-side-up = cette carte montre son { $front ->
        [no] verso
       *[yes] recto
    }
xwing-say-did-deal-faceup = le défenseur { $holds ->
        [no] n’a reçu aucune
       *[yes] a reçu une
    } carte face visible
xwing-say-first-of-round = { $holds ->
        [no] ce n’est pas
       *[yes] c’est
    } la première attaque ou défense { xwing-say-ship-of } à ce tour
xwing-say-damage-from = ils { $holds ->
        [no] ne viennent pas
       *[yes] viennent
    } { $cause ->
        [attack] des dés d’une attaque
        [bomb] d’une bombe
       *[other] d’autre chose que des dés d’une attaque ou d’une bombe
    }
xwing-say-count-uncancelled = le nombre de { $faces } qui passent
xwing-say-count-suffered = le total des dégâts subis dans l’attaque

## Dual cards, and tokens on cards

xwing-card-side = Face { $side } : { $text }
xwing-card-tokens = { $count } { $count ->
        [one] marqueur
       *[other] marqueurs
    } { $token ->
        [illicit] d’illégalité
        [shield] de bouclier
        [focus] de concentration
       *[ordnance] d’artillerie
    }
xwing-card-token-spares = Quand cette carte doit être défaussée, un de ces marqueurs peut partir à sa place.
xwing-card-token-kept = Ils restent sur cette carte jusqu’à ce qu’elle les rende au vaisseau.

## Questions

xwing-ask-spare = { $ship } peut rendre { $tokens } pour garder { $card }.
xwing-option-spare = Rendre le marqueur
xwing-option-no-spare = Défausser la carte
xwing-ask-restore = Choisissez la carte défaussée que { $ship } récupère.
xwing-ask-flip = Choisissez la carte que { $ship } retourne.
xwing-ask-side = { $card } a deux faces. Choisissez celle avec laquelle { $ship } commence.
xwing-option-side = Face { $side }
xwing-ask-replace = { $card } : choisissez la carte que { $ship } abandonne.
xwing-ask-replacement = { $card } : choisissez la carte qui remplace { $old }.
xwing-ask-keep = Choisissez la carte que reçoit { $ship }. L’autre est défaussée.
xwing-ask-search = Choisissez la carte que { $ship } recevra à son prochain critique dans une attaque.
xwing-option-no-search = Ne choisir aucune carte
xwing-ask-pass-result = Choisissez le résultat que { $ship } subit à la place de la cible.
xwing-option-pass-result = Céder { $face ->
        [crit] un critique
       *[hit] une touche
    }
xwing-option-no-decloak = Ne pas bouger
xwing-why-card-refits = Cela prépare une de ses améliorations pour la suite.

## The log

xwing-log-flips = { $ship } met { $card } sur sa face { $side }.
xwing-log-replaces = { $ship } échange { $card } contre { $new }.
xwing-log-stores = { $ship } place { $tokens } sur { $card } (total : { $now }).
xwing-log-unstores = { $ship } retire { $tokens } de { $card } (reste : { $now }).
xwing-log-spares = { $ship } rend { $tokens }, et garde { $card }.
xwing-log-holds = { $ship } recevra « { $damage } » à son prochain critique dans une attaque.
xwing-log-damage-cleared = { $ship } se débarrasse de toutes ses cartes de dégât.
xwing-log-takes-hits = { $ship } encaisse { $count } { $count ->
        [one] touche
       *[other] touches
    } à la place de la cible.

## Positions

xwing-start-not-dual = « { $word } » n’est pas une carte double, ou est retournée deux fois.
xwing-start-cannot-hold = Cet état ne peut pas porter « { $word } ».

## The window

xw-side-title = Face visible
xw-flash-hits-taken = Encaisse les touches
xw-act-condition-note = Contre un état
xwing-act-shake-off = Se défaire de { $card }
xwing-log-condition-works = { $ship } est aux prises avec « { $card } ».
xwing-condition-holds = Il porte « { $card } ».
xwing-condition-giver = Il vient de { $ship }.
xw-which-action = { $action } : choisissez l’une de ses actions.
xw-position-held = Carte portée
xw-position-card-tokens = { $token ->
        [illicit] Illégalité
        [shield] Boucliers
        [focus] Concentration
       *[ordnance] Artillerie
    }
xwing-action-gonk-1 = Stocker un bouclier
xwing-action-gonk-2 = Récupérer un bouclier

## The questions of single cards

xwing-ask-use-dacebonearm = { $ship } peut prendre un marqueur de stress pour faire 1 dégât à { $subject }.
xwing-ask-use-princexizor = Choisissez un allié qui subira une touche ou un critique à la place de { $ship }.
xwing-ask-use-quinnjast = { $ship } peut renoncer à attaquer à ce tour pour récupérer une torpille ou un missile.
xwing-ask-use-bossk-pilot = { $ship } peut échanger un critique contre 2 touches sur { $target }.
xwing-ask-use-lieutenantcolzet = { $ship } peut dépenser une acquisition pour révéler une carte de dégât de cet ennemi.
xwing-ask-use-rexlerbrath = { $ship } peut dépenser un marqueur de concentration pour révéler les cartes infligées à { $target }.
xwing-ask-use-jekporkins = { $ship } peut se défaire de ce stress, au risque d’une carte de dégât.
xwing-ask-use-kullbeesperado = { $ship } peut basculer ses ailerons.
xwing-ask-use-salvagedastromech = { xwing-ask-use-chewbacca }
xwing-ask-use-integratedastromech = { $ship } va recevoir { $damage }, et peut sacrifier son astromécano pour défausser ce dégât.
xwing-ask-use-moffjerjerrod = { $ship } va recevoir { $damage }, et peut sacrifier un équipier pour passer cette carte face cachée.
xwing-ask-use-breachspecialist = { $ship } peut dépenser son renfort pour passer face cachée { $damage }, et toute autre carte de ce tour.
xwing-ask-use-r5p8 = { $ship } peut lancer un dé pour endommager { $attacker }. Un critique touche les deux vaisseaux.
xwing-ask-use-r4d6 = { $ship } peut annuler toutes les touches sauf 2, contre un marqueur de stress chacune.
xwing-ask-use-r5p9 = { $ship } peut dépenser un marqueur de concentration pour récupérer un bouclier.
xwing-ask-use-scavengercrane = { $ship } peut récupérer une carte défaussée dans l’épave de { $subject }.
xwing-ask-use-arccaster-upgrade-1 = Choisissez le vaisseau proche de { $target } auquel { $card } fait 1 dégât.
xwing-ask-use-arccaster = { $ship } peut renoncer à attaquer à ce tour pour recharger { $card }.
xwing-ask-use-electronicbaffle-upgrade-1 = { $ship } peut subir 1 dégât pour se défaire de ce marqueur de stress.
xwing-ask-use-electronicbaffle-upgrade-2 = { $ship } peut subir 1 dégât pour se défaire de ce marqueur d’ionisation.
xwing-ask-use-selflessness = { $ship } peut sacrifier { $card } pour encaisser toutes les touches destinées à { $target }.
xwing-ask-use-intensity-upgrade-2 = { $ship } peut dépenser un marqueur de concentration pour réarmer { $card }.
xwing-ask-use-intensity-upgrade-3 = { $ship } peut dépenser un marqueur d’évasion pour réarmer { $card }.
xwing-ask-use-cikatrovizago = { $ship } peut sacrifier { $card } pour échanger une carte illégale contre une autre.
xwing-ask-use-bobafett-upgrade = { $ship } peut sacrifier { $card } pour défausser une amélioration de { $target }.
xwing-ask-use-rey-upgrade-1 = { $ship } peut garder un marqueur de concentration sur { $card }.
xwing-ask-use-rey-upgrade-2 = { $ship } peut reprendre un marqueur de concentration sur { $card }.
xwing-ask-use-r2d2-swx22 = { $ship } peut récupérer un bouclier, au risque de révéler une carte de dégât.
xwing-ask-use-pulsedrayshield = { $ship } peut prendre un marqueur d’ionisation pour récupérer un bouclier.
