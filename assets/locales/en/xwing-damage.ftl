### X-Wing: damage, upgrades in play and conditions. $form and $holds are as in xwing-abilities.ftl.

## Effects

xwing-say-deal-facedown = { $form ->
        [it] takes
       *[other] take
    } a facedown damage card, past any shields
xwing-say-take-hits = { $form ->
        [it] suffers
       *[other] suffer
    } all the uncancelled hits in the defender’s place
xwing-say-pass-result = { $form ->
        [it] suffers
       *[other] suffer
    } one uncancelled hit or crit of your choice in the defender’s place
xwing-say-cancel-hit = { $form ->
        [it] cancels
       *[other] cancel
    } one of the hits that are left
xwing-say-split-crit = { $form ->
        [it] trades
       *[other] trade
    } one uncancelled crit for { $count } { $count ->
        [one] hit
       *[other] hits
    }
xwing-say-lose-shield = { $form ->
        [it] loses
       *[other] lose
    } a shield
xwing-say-draw-another = { $form ->
        [it] draws
       *[other] draw
    } a second card, pick the one that is dealt, and discard the other
xwing-say-discard-damage = { $form ->
        [it] discards
       *[other] discard
    } all your damage cards
xwing-say-turn-up-dealt = { $form ->
        [it] turns
       *[other] turn
    } faceup every card that the attack dealt to the defender
xwing-say-discard-one = { $form ->
        [it] discards
       *[other] discard
    } { $what } { xwing-say-ship-of }
xwing-say-restore = { $form ->
        [it] gets
       *[other] get
    } back { $what } that you have discarded
xwing-say-replace = { $form ->
        [it] swaps
       *[other] swap
    } { $what } for any other of its kind that costs no more
xwing-say-flip = { $form ->
        [it] flips
       *[other] flip
    } this card
xwing-say-flip-one = { $form ->
        [it] flips
       *[other] flip
    } { $what }
xwing-say-store = { $form ->
        [it] puts
       *[other] put
    } { $tokens } on this card
xwing-say-unstore = { $form ->
        [it] takes
       *[other] take
    } { $tokens } off this card
xwing-say-decloak-now = { $form ->
        [it] decloaks
       *[other] decloak
    }
xwing-say-one-upgrade = { $other ->
        [yes] another
       *[no] an
    } upgrade { $slots }
xwing-say-each-upgrade = each { $other ->
        [yes] other upgrade
       *[no] upgrade
    } { $slots }
xwing-say-that-upgrade = that upgrade
xwing-say-that-upgrade-of = that upgrade { $slots }

## Moments

xwing-say-when-hitting = when { $subject } { $form ->
        [you] hit
       *[other] hits
    } { $what }, before any damage
xwing-say-when-shield-lost = when { $subject } { $form ->
        [you] lose
       *[other] loses
    } a shield
xwing-say-when-damaged = when { $subject } { $form ->
        [you] suffer
       *[other] suffers
    } damage
xwing-say-before-destroyed = when { $subject } { $form ->
        [you] are
       *[other] is
    } about to be destroyed
xwing-say-when-destroyed = when { $subject } { $form ->
        [you] are
       *[other] is
    } destroyed
xwing-say-when-discarding = when { $subject } { $form ->
        [you] discard
       *[other] discards
    } an upgrade

## Standing rules

xwing-say-takes-first-faceup = { $form ->
        [you] are
       *[other] is
    } dealt an attack’s first damage card faceup
xwing-say-keeps-missed-shot = { $form ->
        [you] keep
       *[other] keeps
    } a weapon of one shot if its attack misses
xwing-say-stocks = { $form ->
        [you] start
       *[other] starts
    } with { $tokens } on { $what }
xwing-say-holds-damage = { $form ->
        [you] take
       *[other] takes
    } { xwing-say-faceup-card }, chosen beforehand, for the next crit in an attack

## Tests and counts

xwing-say-side-up = this card has its { $front ->
        [no] back
       *[yes] front
    } up
xwing-say-did-deal-faceup = the defender was dealt { $holds ->
        [no] no
       *[yes] a
    } faceup card
xwing-say-first-of-round = it { $holds ->
        [no] is not
       *[yes] is
    } the round’s first attack by or on { xwing-say-ship }
xwing-say-damage-from = it { $holds ->
        [no] does not come
       *[yes] comes
    } from { $cause ->
        [attack] an attack’s dice
        [bomb] a bomb
       *[other] a cause other than an attack’s dice or a bomb
    }
xwing-say-count-uncancelled = the number of { $faces } left uncancelled
xwing-say-count-suffered = the damage suffered in the attack

## Dual cards, and tokens on cards

xwing-card-side = { $side } side: { $text }
xwing-card-tokens = { $count } { $token ->
        [illicit] illicit
        [shield] shield
        [focus] focus
       *[ordnance] ordnance
    } { $count ->
        [one] token
       *[other] tokens
    }
xwing-card-token-spares = When this card would be discarded, one of these can go in its place.
xwing-card-token-kept = They stay on this card until it hands them to the ship.

## Questions

xwing-ask-spare = { $ship } may give up { $tokens } to keep { $card }.
xwing-option-spare = Give up the token
xwing-option-no-spare = Discard the card
xwing-ask-restore = Choose the discarded card that { $ship } gets back.
xwing-ask-flip = Choose the card that { $ship } flips.
xwing-ask-side = { $card } has two sides. Choose the one that { $ship } starts with.
xwing-option-side = { $side } side up
xwing-ask-replace = { $card }: choose the card that { $ship } gives up.
xwing-ask-replacement = { $card }: choose the card that takes the place of { $old }.
xwing-ask-keep = Choose the card that { $ship } takes. The other is discarded.
xwing-ask-search = Choose the card that { $ship } will take for its next crit in an attack.
xwing-option-no-search = Choose no card
xwing-ask-pass-result = Choose the result that { $ship } suffers in the target’s place.
xwing-option-pass-result = Pass on { $face ->
        [crit] a crit
       *[hit] a hit
    }
xwing-option-no-decloak = Do not move
xwing-why-card-refits = It makes one of its upgrades ready for what is to come.

## The log

xwing-log-flips = { $ship } turns { $card } to its { $side } side.
xwing-log-replaces = { $ship } swaps { $card } for { $new }.
xwing-log-stores = { $ship } puts { $tokens } on { $card } ({ $now } there now).
xwing-log-unstores = { $ship } takes { $tokens } off { $card } ({ $now } left).
xwing-log-spares = { $ship } gives up { $tokens }, and keeps { $card }.
xwing-log-holds = { $ship } will take { $damage } for its next crit in an attack.
xwing-log-damage-cleared = { $ship } is rid of all its damage cards.
xwing-log-takes-hits = { $ship } suffers { $count } { $count ->
        [one] hit
       *[other] hits
    } in the target’s place.

## Positions

xwing-start-not-dual = “{ $word }” is not a dual card, or is flipped twice.
xwing-start-cannot-hold = That condition cannot hold “{ $word }”.

## The window

xw-side-title = Side up
xw-flash-hits-taken = Takes the hits
xw-act-condition-note = Against a condition
xwing-act-shake-off = Shake off { $card }
xwing-log-condition-works = { $ship } has to deal with { $card }.
xwing-condition-holds = It holds { $card }.
xwing-condition-giver = It came from { $ship }.
xw-which-action = { $action }: choose one of its actions.
xw-position-held = Card on it
xw-position-card-tokens = { $token ->
        [illicit] Illicit
        [shield] Shields
        [focus] Focus
       *[ordnance] Ordnance
    }
xwing-action-gonk-1 = Store a shield
xwing-action-gonk-2 = Regain a shield

## The questions of single cards

xwing-ask-use-dacebonearm = { $ship } may take a stress token to do 1 damage to { $subject }.
xwing-ask-use-princexizor = Choose a friend to suffer one hit or crit in place of { $ship }.
xwing-ask-use-quinnjast = { $ship } may give up attacking this round to get a torpedo or a missile back.
xwing-ask-use-bossk-pilot = { $ship } may trade a crit for 2 hits on { $target }.
xwing-ask-use-lieutenantcolzet = { $ship } may spend a lock to turn up a damage card of that enemy.
xwing-ask-use-rexlerbrath = { $ship } may spend a focus token to turn up the cards just dealt to { $target }.
xwing-ask-use-jekporkins = { $ship } may shed that stress, and risk a damage card.
xwing-ask-use-kullbeesperado = { $ship } may flip its S-foils.
xwing-ask-use-salvagedastromech = { xwing-ask-use-chewbacca }
xwing-ask-use-integratedastromech = { $ship } is about to take { $damage }, and may give up its astromech to discard it.
xwing-ask-use-moffjerjerrod = { $ship } is about to take { $damage }, and may give up a crew card to take it facedown.
xwing-ask-use-breachspecialist = { $ship } may spend a reinforce token to take { $damage } facedown, and every other card this round.
xwing-ask-use-r5p8 = { $ship } may roll a die to damage { $attacker }. A crit damages both ships.
xwing-ask-use-r4d6 = { $ship } may cancel all but 2 hits, and take a stress token for each.
xwing-ask-use-r5p9 = { $ship } may spend a focus token to regain a shield.
xwing-ask-use-scavengercrane = { $ship } may get a discarded card back from the wreck of { $subject }.
xwing-ask-use-arccaster-upgrade-1 = Choose the ship near { $target } that suffers 1 damage from { $card }.
xwing-ask-use-arccaster = { $ship } may give up attacking this round to recharge { $card }.
xwing-ask-use-electronicbaffle-upgrade-1 = { $ship } may suffer 1 damage to shed that stress token.
xwing-ask-use-electronicbaffle-upgrade-2 = { $ship } may suffer 1 damage to shed that ion token.
xwing-ask-use-selflessness = { $ship } may give up { $card } to suffer all the hits in place of { $target }.
xwing-ask-use-intensity-upgrade-2 = { $ship } may spend a focus token to make { $card } ready again.
xwing-ask-use-intensity-upgrade-3 = { $ship } may spend an evade token to make { $card } ready again.
xwing-ask-use-cikatrovizago = { $ship } may give up { $card } to swap an illicit card for another.
xwing-ask-use-bobafett-upgrade = { $ship } may give up { $card } to discard an upgrade of { $target }.
xwing-ask-use-rey-upgrade-1 = { $ship } may keep a focus token on { $card }.
xwing-ask-use-rey-upgrade-2 = { $ship } may take a focus token from { $card }.
xwing-ask-use-r2d2-swx22 = { $ship } may regain a shield, and risk turning a damage card faceup.
xwing-ask-use-pulsedrayshield = { $ship } may take an ion token to regain a shield.
