### X-Wing: the later tokens and actions, locks, and the choices that an ability leaves to a player.

## Tokens

xwing-token-tractor = Tractor beam
xwing-token-tractor-help = Each is one agility less in Combat. A small ship’s first in a round lets the enemy move it. It lasts until the round ends.
xwing-token-jam = Jam
xwing-token-jam-help = As soon as the ship has a focus token, an evade token or a lock, it loses one of those and this token.
xwing-token-weapons-disabled = Weapons disabled
xwing-token-weapons-disabled-help = The ship cannot attack. It lasts until the round ends.
xwing-token-reinforce-fore = Front reinforced
xwing-token-reinforce-fore-help = Adds an evade against each attacker that is in the ship’s arcs. It lasts until the round ends.
xwing-token-reinforce-aft = Rear reinforced
xwing-token-reinforce-aft-help = Adds an evade against each attacker that is outside the ship’s arcs. It lasts until the round ends.

## Actions

xwing-act-jam = Jam
xwing-act-jam-help = Jam an enemy at range 1–2. It loses a focus token, an evade token or a lock, now or later.
xwing-act-reinforce = Reinforce
xwing-act-reinforce-help = Add an evade against every attack from the front, or from the rear, in this round.
xwing-act-coordinate = Coordinate
xwing-act-coordinate-help = Another friend at range 1–2 may take a free action now.
xwing-act-reload = Reload
xwing-act-reload-help = Get back your spent torpedoes and missiles. Your weapons are disabled for this round.
xw-act-note-jam = Costs an enemy a token
xw-act-note-reinforce = Guards front or rear
xw-act-note-coordinate = A friend acts
xw-act-note-reload = Restores ordnance
xw-status-disarmed = Disarmed
xwing-no-lock-near = Too close to lock
xwing-no-lock-near-why = { $ship } is at range 1–2, where { $card } allows no lock.
xwing-script-can-act = CanAct cannot be used in a standing rule or in an action.

## The log

xwing-log-jams = { $ship } jams { $target }.
xwing-log-coordinates = { $ship } coordinates { $target }.
xwing-log-reloads = { $ship } reloads.
xwing-log-restores = { $ship } gets { $card } back.

## Questions

xwing-ask-jam = { $ship } is jammed. Choose what it loses.
xwing-ask-reinforce = Choose the side that { $ship } reinforces.
xwing-ask-coordinated = { $friend } coordinates { $ship }, which may take a free action.
xwing-ask-own-free-action = { $ship } may take a free action, by its pilot’s ability.
xwing-ask-double-lock = { $ship } may put a second lock on the same ship.
xwing-ask-pick = { $ship } uses { $card }. Choose { $left ->
        [one] a ship
       *[other] up to { $left } more ships, one at a time
    }.
xwing-ask-branch = Choose what { $ship } does with { $card }.
xwing-ask-branch-on = { $ship } uses { $card } on { $chosen }. Choose what happens.
xwing-ask-go-on = { $ship } may do more with { $card }.

## Answers

xwing-option-jam = Jam { $ship }
xwing-option-coordinate = Coordinate { $ship }
xwing-option-reinforce-fore = Reinforce the front
xwing-option-reinforce-aft = Reinforce the rear
xwing-option-lose-token = Lose { $tokens }
xwing-option-lose-lock = Lose the lock on { $ship }
xwing-option-skip = Skip this
xwing-option-no-ship = Choose none
xwing-option-nothing = Do nothing
xwing-option-first-pilot = First { $ship }
xw-branch-marked = Take the marked choice
xw-card-use = Use it

## A card’s text: choices

xwing-say-then = then
xwing-say-each-time = each time
xwing-say-opponent = your opponent
xwing-say-player-of = the player { xwing-say-ship-of }
xwing-say-one-of = { $form ->
       *[other] choose
    } between { $branches }
xwing-say-one-of-by = { $chooser } chooses { $branches }
xwing-say-pick-by = { $chooser } { $may ->
        [yes] may pick
       *[no] picks
    } { $what }
xwing-say-picked = { $ships } { $count ->
        [one] {""}
       *[other] (up to { $count } different ones)
    }
xwing-say-repeat = as many times as { $count }, { $clause }

## A card’s text: effects

xwing-say-roll-dice = { $form ->
       *[other] roll
    } { $count } { $dice }
xwing-say-spend-lock = { $form ->
       *[other] spend
    } your lock on { xwing-say-ship }
xwing-say-remove-from = { $form ->
       *[other] remove
    } { $token } from { xwing-say-ship }
xwing-say-take-token-from = { $form ->
       *[other] take
    } { $token } from { xwing-say-ship }
xwing-say-gain-instead = { $form ->
       *[other] give
    } { $token } { xwing-say-ship-to } instead
xwing-say-pass-locks = { $form ->
       *[other] hand
    } your locks, and the locks on you, { xwing-say-ship-to }
xwing-say-break-lock = { $form ->
        [it] loses
       *[other] lose
    } a lock on { xwing-say-ship }
xwing-say-swap-skill = { $form ->
       *[other] swap
    } skills with { xwing-say-ship } for the phase
xwing-say-this-attack = for this attack, { $clause }
xwing-say-this-phase = for the rest of the phase, { $clause }
xwing-say-through-combat = until Combat ends, { $clause }
xwing-say-free-action-on-bar = a free { $actions } action from the action bar
xwing-say-free-card-action = the action of { $cards } as a free action
xwing-say-a-card-action = the action of { $cards }
xwing-say-a-bar-action = an action from the action bar
xwing-say-an-upgrade = an upgrade
xwing-say-an-upgrade-of = a { $slots } upgrade
xwing-say-equipped = { $holds ->
        [no] no
       *[yes] any
    } “{ $slot }” upgrade

## A card’s text: moments and conditions

xwing-say-planning-start = as Planning starts
xwing-say-planning-end = as Planning ends
xwing-say-during = during { $phase ->
        [setup] set-up
        [planning] Planning
        [activation] Activation
        [combat] Combat
       *[end] the End phase
    }
xwing-say-turn-start = when { $subject } { $form ->
        [you] start your
       *[other] starts its
    } turn { $what }
xwing-say-after-shed = when { $subject } { $form ->
        [you] shed
       *[other] sheds
    } { $what }
xwing-say-after-loss = when { $subject } { $form ->
        [you] lose or spend
       *[other] loses or spends
    } { $what }
xwing-say-when-locked = when { $subject } { $form ->
        [you] are
       *[other] is
    } locked by another ship
xwing-say-when-coordinating = when { $subject } { $form ->
        [you] have
       *[other] has
    } chosen a friend to coordinate
xwing-say-after-attack-roll = straight after { $subject } { $form ->
        [you] roll
       *[other] rolls
    } attack dice { $what }
xwing-say-while-stressed = while stressed
xwing-say-able-to-act = able to act
xwing-say-of-type = of the type { $types }
xwing-say-locked-by = locked by { xwing-say-ship }
xwing-say-a-lock-on = { $holds ->
        [no] no
       *[yes] a
    } lock on { xwing-say-ship }
xwing-say-phase-is = it { $holds ->
        [no] is not
       *[yes] is
    } { $during }
xwing-say-dice-rolled = the attack dice { $holds ->
        [no] are yet to be
       *[yes] have been
    } rolled
xwing-say-was-stressed = the action { $holds ->
        [no] was not
       *[yes] was
    } taken while stressed
xwing-say-by-action = the token { $holds ->
        [no] does not come
       *[yes] comes
    } from an action on the bar
xwing-say-more-to-come = { $holds ->
        [no] no other
       *[yes] another
    } token comes with it
xwing-say-fled = it { $holds ->
        [no] has not
       *[yes] has
    } fled the table
xwing-say-count-locks = the number of locks on { xwing-say-ship }
xwing-say-count-showing = the number of { $faces } rolled

## A card’s text: standing rules

xwing-say-ban-paying = pay for a card or a weapon with a focus or an evade token
xwing-say-ban-near-locks = lock a ship at range 1–2
xwing-say-ban-more-tokens = hold more than { $count } { $tokens }
xwing-say-permit-some-stressed = take { $action } while stressed
xwing-say-permit-friend-locks = lock friends
xwing-say-permit-relayed-locks = lock any enemy that is at range 1–3 of a friend
xwing-say-permit-double-lock = hold two locks on one ship, and gain both at once
xwing-say-permit-elite-action = take the action on your elite talent
xwing-say-permit-near-friends = treat friends at range 2–3 as at range 1, for actions and upgrades
xwing-say-keeps-evade = { $form ->
        [you] keep
       *[other] keeps
    } unspent evade tokens from round to round

## Questions and answers that a card has of its own, under its id

xwing-ask-use-janors-upgrade = { $card } may give { $subject } an evade token in place of its focus token.
xwing-ask-use-inspiringrecruit = { $card } may let { $subject } shed one more stress token.
xwing-ask-use-ap5 = { $ship } may take two stress tokens to rid its friend of one.
xwing-ask-use-lieutenantkarsabi = { $ship } may take a stress token to keep its weapons.
xwing-ask-use-kaatoleeachos = { $ship } may take a focus or an evade token from a friend.
xwing-ask-use-palobgodalhi = { $ship } may steal a focus or an evade token from an enemy.
xwing-ask-use-manaroo = { $ship } may hand all its tokens and locks to a friend.
xwing-ask-use-decoy = { $ship } may swap skills with a friend for this Combat.
xwing-ask-use-torkilmux = Choose the enemy that fights at skill 0 in this round.
xwing-ask-use-targetingscrambler = { $ship } may give up its attacks in this round to scramble a ship.
xwing-ask-step-wesjanson = { $ship } may take a token or a lock from { $chosen }.
xwing-branch-wesjanson-3 = The defender loses a lock
xwing-ask-step-coolhand = { $ship } may discard Cool Hand for a token.
xwing-ask-step-iondischargers = { $ship } has shed its ion token. { $chosen } may take one, to destroy the dischargers.
xwing-branch-iondischargers-1 = Take an ion token, and destroy them
xwing-ask-step-r7t1 = { $ship } may lock { $chosen } before it boosts.
xwing-branch-r7t1-1 = Lock { $chosen }
xwing-ask-step-blackone = Choose the enemy that loses its lock on { $chosen }.
xwing-ask-step-kylorensshuttle = Because of { $ship }, one of your ships must take a stress token. Choose it.
xwing-ask-step-fleetofficer = { $ship } may give { $left ->
        [one] one more ship
       *[other] { $left } more ships
    } a focus token.
xwing-ask-step-generalhux = { xwing-ask-step-fleetofficer }
