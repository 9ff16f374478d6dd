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
