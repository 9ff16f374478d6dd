### X-Wing: the phrases from which a card's text is put together, but for its effects, which are in xwing-effects.ftl.
### The card's ship is "you". $form is the form of the verb: [you], [it], [they] or [infinitive]. $holds is [no] in a denial.
## Sentences

xwing-say-sentence = { $clause }.
xwing-say-clause = { $subject } { $predicate }
xwing-say-semicolon = { $first }; { $next }
xwing-say-colon = { $heading }: { $clause }
xwing-say-quoted = “{ $name }”
xwing-say-brackets = ({ $words })
xwing-say-or = { $first } or { $last }
xwing-say-if = if { $clause }
xwing-say-further-if = { $clause }
xwing-say-that = that { $predicate }
xwing-say-nothing = nothing
xwing-say-nothing-happens = nothing happens
xwing-say-may = { $form ->
       *[other] may
    } { $what }
xwing-say-cannot = { $form ->
       *[other] cannot
    } { $what }
xwing-say-is = { $form ->
        [it] is
       *[other] are
    } { $holds ->
        [no] not { $what }
       *[yes] { $what }
    }
xwing-say-has = { $form ->
        [it] has
       *[other] have
    } { $holds ->
       *[other] { $what }
    }
xwing-say-once-a-round = once per round
xwing-say-once-a-game = once per game
xwing-say-action = { $stressed ->
        [yes] action, even while stressed
       *[no] action
    }
xwing-say-instead-of-attacking = instead of attacking
xwing-say-borrows = { $ships } lends you its pilot ability
xwing-say-weapon = { $once ->
        [yes] One shot of
       *[no] {""}
    } { $count } { xwing-say-dice } { $range } { $turret ->
        [yes] in any direction
       *[no] {""}
    }{ $twice ->
        [yes] , rolled twice against the same target
       *[no] {""}
    }. { $needs ->
        [hold-lock] It needs a lock, but does not spend it.
        [spend-lock] It spends a lock.
        [spend-focus] It spends a focus token.
        [hold-focus] It needs a focus token, but does not spend it.
       *[nothing] {""}
    }

## One ship, alone and after each preposition

xwing-say-you = you
xwing-say-those-ships = those ships
xwing-say-ship = { $ship ->
        [you] your ship
        [chosen] the chosen ship
        [same] that same ship
        [attacker] the attacker
        [defender] the defender
        [carrier] your carrier
        [locked] that enemy
        [second] the other ship
        [caught] each ship at range 1 of the bomb
       *[that] that ship
        [giver] the ship that assigned this condition
    }
xwing-say-ship-of = { $ship ->
       *[other] of { xwing-say-ship }
    }
xwing-say-ship-to = { $ship ->
       *[other] to { xwing-say-ship }
    }
xwing-say-range-from = { $range } { $ship ->
       *[other] { xwing-say-ship-of }
    }

## Kinds of ship

xwing-say-friends = { $number ->
        [each] each other friend
        [no] no other friend
        [counted] the number of other friends
       *[any] another friend
    }
xwing-say-own-ships = { $number ->
        [each] each ship of your side
        [no] no ship of your side
        [counted] the number of ships of your side
       *[any] a ship of your side
    }
xwing-say-enemies = { $number ->
        [each] each enemy
        [no] no enemy
        [counted] the number of enemies
       *[any] an enemy
    }
xwing-say-other-ships = { $number ->
        [each] each other ship
        [no] no other ship
        [counted] the number of other ships
       *[any] another ship
    }
xwing-say-all-ships = { $number ->
        [each] each ship
        [no] no ship
        [counted] the number of ships
       *[any] a ship
    }
xwing-say-counted-ship = the number of ships ({ xwing-say-ship } alone counts)
xwing-say-token-ship = the “{ $name }” token

## Things

xwing-say-at-range = at range { $span ->
        [single] { $nearest }
        [open] { $nearest } or more
       *[both] { $nearest }–{ $farthest }
    }
xwing-say-tokens = { $token ->
        [evade] evade
        [stress] stress
        [ion] ion
        [cloak] cloak
       *[focus] focus
        [tractor] tractor beam
        [jam] jam
        [weapons-disabled] weapons disabled
        [reinforce-fore] front reinforce
        [reinforce-aft] rear reinforce
    } { xwing-say-plain-tokens }
xwing-say-a-token = { $token ->
        [evade] an
        [ion] an
       *[other] a
    } { xwing-say-tokens }
xwing-say-any-token = a token
xwing-say-plain-tokens = { $count ->
        [one] token
       *[other] tokens
    }
xwing-say-markers = { $count } “{ $name }” { $count ->
        [one] marker
       *[other] markers
    }
xwing-say-dice = { $count ->
        [one] die
       *[other] dice
    }
xwing-say-attack-dice = attack { xwing-say-dice }
xwing-say-defence-dice = defence { xwing-say-dice }
xwing-say-actions = { $count ->
        [one] action
       *[other] actions
    }
xwing-say-locks = { $count ->
        [one] lock
       *[other] locks
    }
xwing-say-cards = { $count ->
        [one] card
       *[other] cards
    }
xwing-say-bands = { $count ->
        [one] range band
       *[other] range bands
    }
xwing-say-damage-points = { $count ->
       *[other] damage
    }
xwing-say-bar-action = { $action ->
        [evade] evade
        [lock] lock
        [barrel-roll] barrel roll
        [boost] boost
        [cloak] cloak
        [rotate-arc] rotate arc
       *[focus] focus
        [jam] jam
        [reinforce] reinforce
        [coordinate] coordinate
        [reload] reload
        [slam] SLAM
    }
xwing-say-any-action = an action
xwing-say-the-action = the { $action } action
xwing-say-a-manoeuvre = { $colour ->
        [green] a green manoeuvre
        [white] a white manoeuvre
        [red] a red manoeuvre
       *[any] a manoeuvre
    }
xwing-say-manoeuvre = { $bearing ->
        [turn-left] a left turn { $speed }
        [bank-left] a left bank { $speed }
        [bank-right] a right bank { $speed }
        [turn-right] a right turn { $speed }
        [koiogran] a Koiogran turn { $speed }
        [stop] a full stop
        [segnor-left] a left Segnor’s loop { $speed }
        [segnor-right] a right Segnor’s loop { $speed }
        [tallon-left] a left Tallon roll { $speed }
        [tallon-right] a right Tallon roll { $speed }
        [reverse-left] a reverse left bank { $speed }
        [reverse] a reverse straight { $speed }
        [reverse-right] a reverse right bank { $speed }
       *[straight] a straight { $speed }
        [tight-segnor-left] a tight left Segnor’s loop { $speed }
        [wide-tallon-left] a wide left Tallon roll { $speed }
        [tight-segnor-right] a tight right Segnor’s loop { $speed }
        [wide-tallon-right] a wide right Tallon roll { $speed }
    }
xwing-say-bearings = { $bearing ->
        [turn-left] left turns
        [bank-left] left banks
        [bank-right] right banks
        [turn-right] right turns
        [koiogran] Koiogran turns
        [stop] full stops
        [segnor-left] left Segnor’s loops
        [segnor-right] right Segnor’s loops
        [tallon-left] left Tallon rolls
        [tallon-right] right Tallon rolls
        [reverse-left] reverse left banks
        [reverse] reverse straights
        [reverse-right] reverse right banks
       *[straight] straights
        [tight-segnor-left] tight left Segnor’s loops
        [wide-tallon-left] wide left Tallon rolls
        [tight-segnor-right] tight right Segnor’s loops
        [wide-tallon-right] wide right Tallon rolls
    }
xwing-say-speeds = manoeuvres of speed { $speeds }
xwing-say-arc = { $arc ->
        [front] front arc
        [rear] rear arc
        [mobile] mobile arc
        [special] special arc
        [sides] side arc
        [bullseye] bullseye arc
       *[any] arc
    }
xwing-say-with-primary = with the primary weapon
xwing-say-with-secondary = with a secondary weapon
xwing-say-with-this = with this weapon
xwing-say-with-cannon = with a cannon
xwing-say-with-missile = with a missile
xwing-say-with-torpedo = with a torpedo
xwing-say-with-turret = with a turret upgrade
xwing-say-with-slot = with a weapon of the “{ $slot }” kind
xwing-say-by-this-card = by means of this card
xwing-say-any-damage-card = a damage card
xwing-say-faceup-card = a faceup { $kind ->
        [ship] card of damage to the ship
        [pilot] card of damage to the pilot
       *[any] damage card
    }
xwing-say-edge-top = the top edge
xwing-say-edge-right = the right edge
xwing-say-edge-bottom = the bottom edge
xwing-say-edge-left = the left edge

## When an ability applies

xwing-say-setup-start = before any ship is set up
xwing-say-activation-start = as Activation starts
xwing-say-activation-end = as Activation ends
xwing-say-combat-start = as Combat starts
xwing-say-combat-end = as Combat ends
xwing-say-end-start = as the End phase starts
xwing-say-round-end = as the round ends
xwing-say-from-next-round = from the next round on
xwing-say-before-reveal = just before { $subject } { $form ->
        [you] reveal your
       *[other] reveals its
    } dial
xwing-say-on-reveal = when { $subject } { $form ->
        [you] reveal your
       *[other] reveals its
    } dial
xwing-say-after-manoeuvre = after { $subject } { $form ->
        [you] fly
       *[other] flies
    } { $what }
xwing-say-when-rammed = when { $subject } { $form ->
        [you] are
       *[other] is
    } bumped by { $what }
xwing-say-after-action = after { $subject } { $form ->
        [you] take
       *[other] takes
    } { $what }
xwing-say-before-gain = when { $subject } { $form ->
        [you] are
       *[other] is
    } about to gain { $what }
xwing-say-after-gain = when { $subject } { $form ->
        [you] gain
       *[other] gains
    } { $what }
xwing-say-after-spend = when { $subject } { $form ->
        [you] spend
       *[other] spends
    } { $what }
xwing-say-after-lock = when { $subject } { $form ->
        [you] lock
       *[other] locks
    } an enemy
xwing-say-after-lock-spent = when { $subject } { $form ->
        [you] spend
       *[other] spends
    } a lock on an enemy
xwing-say-before-roll = just before { $subject } { $form ->
        [you] roll
       *[other] rolls
    } { $what }
xwing-say-when-targeted = when { $subject } { $form ->
        [you] become
       *[other] becomes
    } the target of an attack { $what }
xwing-say-when-attacking = when { $subject } { $form ->
        [you] attack
       *[other] attacks
    } { $what }
xwing-say-when-defending = when { $subject } { $form ->
        [you] defend
       *[other] defends
    }
xwing-say-when-defending-against = { xwing-say-when-defending } against an attack { $what }
xwing-say-when-fighting = when { $subject } { $form ->
        [you] attack or defend
       *[other] attacks or defends
    }
xwing-say-when-crit-cancelled = { xwing-say-when-attacking } and a crit is cancelled
xwing-say-when-hit = when { $subject } { $form ->
        [you] are
       *[other] is
    } hit by an attack { $what }
xwing-say-after-attack = after { $subject } { $form ->
        [you] attack
       *[other] attacks
    } { $what }
xwing-say-after-hit = after { $subject } { $form ->
        [you] hit
       *[other] hits
    } { $what }
xwing-say-after-miss = after { $subject } { $form ->
        [you] miss
       *[other] misses
    } { $what }
xwing-say-after-defence = after { $subject } { $form ->
        [you] defend
       *[other] defends
    } against an attack { $what }
xwing-say-when-no-shot = when { $subject } { $form ->
        [you] have
       *[other] has
    } a chance to attack but no shot
xwing-say-before-dealt = when { $subject } { $form ->
        [you] are
       *[other] is
    } about to be dealt { $what }
xwing-say-when-dealt = when this card comes faceup
xwing-say-when-mine-hit = when a ship touches or crosses the mine
xwing-say-as-rolled = straight after the roll
xwing-say-as-compared = as the results are compared

## What a ship is

xwing-say-on-table = on the table
xwing-say-waiting = yet to be set up
xwing-say-aboard = docked with you
xwing-say-in-play = in play
xwing-say-destroyed = destroyed
xwing-say-escaped = safely away
xwing-say-surviving = in play or safely away
xwing-say-docked = docked
xwing-say-stressed = stressed
xwing-say-ionised = ionised
xwing-say-touching-any = touching a ship
xwing-say-touching = touching { xwing-say-ship }
xwing-say-on-obstacle = on an obstacle
xwing-say-near-object = { $range } of any “{ $name }” token
xwing-say-in-arc = in { $ship ->
        [you] your
       *[other] { xwing-say-ship }’s
    } { xwing-say-arc }
xwing-say-outside-arc = outside { $ship ->
        [you] your
       *[other] { xwing-say-ship }’s
    } { xwing-say-arc }, or beyond range { $range } within it

## What a ship has

xwing-say-ship-in-arc = { xwing-say-ship } in the { xwing-say-arc }
xwing-say-no-token = no { $token }
xwing-say-a-marker = { $holds ->
        [no] no
       *[yes] the
    } “{ $name }” marker
xwing-say-the-card = { $holds ->
        [no] no
       *[yes] the
    } “{ $name }” card
xwing-say-on-bar = { $holds ->
        [no] no
       *[yes] the
    } { $action } action on the action bar
xwing-say-hull-left = { $holds ->
        [no] no
       *[yes] {""}
    } hull left
xwing-say-bounded = { $bound ->
        [least] at least
       *[most] at most
    } { $count } { $what }
xwing-say-unit-hull = hull left
xwing-say-skill-is = skill { $count } or { $bound ->
        [least] more
       *[most] less
    }
xwing-say-skill-against = { $lower ->
        [yes] { $holds ->
            [no] no lower
           *[yes] lower
        }
       *[no] { $holds ->
            [no] no higher
           *[yes] higher
        }
    } skill than { $ship ->
        [you] yours
       *[other] { xwing-say-ship }
    }

## Other conditions

xwing-say-there-is = { $holds ->
       *[other] there is
    } { $ships }
xwing-say-it-is = it { $holds ->
        [no] is not
       *[yes] is
    } { $what }
xwing-say-attack-is = the attack { $holds ->
        [no] is not
       *[yes] is
    } made { $how }
xwing-say-card-in-play = this card { $holds ->
        [no] is not
       *[yes] is
    } in play
xwing-say-switched-on = this card { $holds ->
        [no] is not
       *[yes] is
    } switched on
xwing-say-dealt-earlier = this card came faceup { $holds ->
        [no] in this round
       *[yes] in an earlier round
    }
xwing-say-did-hit = the attack { $holds ->
        [no] missed
       *[yes] hit
    }
xwing-say-did-destroy = the attack { $holds ->
        [no] did not destroy
       *[yes] destroyed
    } the defender
xwing-say-bumped = it { $holds ->
        [no] did not end
       *[yes] ended
    } in a bump
xwing-say-round-is = it is round { $count } or { $bound ->
        [least] later
       *[most] earlier
    }
xwing-say-count-is = { $what } is { $bound ->
        [least] at least
       *[most] at most
    } { $count }
xwing-say-count-below = { $lower } is { $holds ->
        [no] at least
       *[yes] less than
    } { $higher }

## What is counted

xwing-say-count-round = the number of the round
xwing-say-count-tokens = the number of { $tokens } on { xwing-say-ship }
xwing-say-count-skill = { $ship ->
        [you] your skill
       *[other] { xwing-say-ship }’s skill
    }
xwing-say-count-hull = the hull left on { xwing-say-ship }
xwing-say-count-life = the total of hull and shields (counting { $ships })
xwing-say-count-markers = the total of “{ $name }” markers (counting { $ships })
xwing-say-count-edge = the shortest range between { $ships } and { $edges }
xwing-say-count-objects = the number of “{ $name }” tokens { $state ->
        [waiting] yet to be placed
        [taken] taken
        [escaped] that have escaped
       *[on-table] on the table
    }
xwing-say-count-counter = the “{ $name }” counter
xwing-say-count-points = the cost of the enemies destroyed
