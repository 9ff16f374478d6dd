### X-Wing: names, choices and results. The log, refusals and cards have files of their own.

## Names

xwing-name-unknown = ?
xwing-name-side = { $side ->
        [rebel] Rebel
       *[imperial] Imperial
    }
xwing-name-numbered = { $name } { $number }
xwing-name-container = Container { $letter }
xwing-name-container-inline = container { $letter }
xwing-name-asteroid-inline = an asteroid
xwing-name-primary = Primary weapon
xwing-name-own-ability = its pilot’s ability
xwing-name-bands = { $nearest }–{ $farthest }
xwing-name-round = { $round ->
        [0] Set-up
       *[other] Round { $round }
    }
xwing-name-setup = Set-up
xwing-name-planning = Planning
xwing-name-activation = Activation
xwing-name-combat = Combat
xwing-name-end = End
xwing-name-manoeuvre = { $bearing ->
        [turn-left] left turn { $speed }
        [bank-left] left bank { $speed }
       *[straight] straight { $speed }
        [bank-right] right bank { $speed }
        [turn-right] right turn { $speed }
        [koiogran] Koiogran turn { $speed }
        [stop] full stop
    }
xwing-help-green = Sheds stress
xwing-help-white = Normal
xwing-help-red = Adds stress

## Tokens

xwing-marker-focus = Focus
xwing-marker-focus-help = Spend it to turn every focus into a hit, or into an evade. It lasts until the round ends.
xwing-marker-evade = Evade
xwing-marker-evade-help = Spend it to add an evade to a defence roll. It lasts until the round ends.
xwing-marker-stress = Stress
xwing-marker-stress-help = No actions, except a steal, and no red manoeuvres. A green manoeuvre sheds one token.
xwing-marker-ion = Ion
xwing-marker-ion-help = One token ionises a small ship, two a large one: it gets no dial and drifts straight 1.
xwing-marker-tracking = Tracking
xwing-marker-tracking-help = Adds a crit to every steal roll. It is lost if the smuggler token moves.
xwing-marker-lock = Target lock
xwing-marker-lock-help = Spend it to reroll any attack dice against the locked ship. It lasts until spent.
xwing-marker-escort = Escort
xwing-marker-escort-help = Containers near this ship move faster in the End phase.
xwing-marker-smuggler = Smuggler
xwing-marker-smuggler-help = This ship can steal a nearby container as its action, even while stressed.

## Actions

xwing-act-focus = Focus
xwing-act-focus-help = Take a token that turns focus results into hits or evades.
xwing-act-evade = Evade
xwing-act-evade-help = Take a token that adds an evade to one defence roll.
xwing-act-lock = Target lock
xwing-act-lock-help = Lock an enemy at range 1–3, to reroll dice in a later attack on it.
xwing-act-barrel-roll = Barrel roll
xwing-act-barrel-roll-help = Slide sideways, and a little forwards or back, without turning.
xwing-act-boost = Boost
xwing-act-boost-help = Fly an extra straight 1 or bank 1.
xwing-act-steal = Steal
xwing-act-steal-help = Take a nearby container by rolling more crits than evades. A failure makes the next try easier.
xwing-act-repair = Repair { $card }
xwing-act-on-card = That card’s action

## Dice

xwing-name-face = { $face ->
        [hit] Hit
        [crit] Crit
        [evade] Evade
        [focus] Focus
       *[blank] Blank
    }
xwing-face-word = { $face ->
        [hit] hit
        [crit] crit
        [evade] evade
        [focus] focus
       *[blank] blank
    }
xwing-face-one = { $face ->
        [evade] an
       *[other] a
    } { xwing-face-word }
xwing-face-every = every { xwing-face-word }
xwing-face-counted = { $count ->
        [one] one { xwing-face-word }
       *[other] up to { $count } { xwing-face-word } results, each
    }
xwing-change-turn = Turn { $from } into { $to }.
xwing-change-turn-rest = Turn { $from } into { $to }, and each other one into { $rest }.
xwing-change-reroll = Reroll { $count ->
        [0] any dice
        [one] one die
       *[other] up to { $count } dice
    }{ $face ->
        [any] {""}
       *[other] {" "}showing { xwing-face-one }
    }.
xwing-change-reroll-all = Reroll the whole roll.
xwing-change-add = Add { $face }.
xwing-result-hits = { $count ->
        [one] 1 hit
       *[other] { $count } hits
    }
xwing-result-crits = { $count ->
        [one] 1 crit
       *[other] { $count } crits
    }
xwing-result = { $count ->
        [0] Nothing gets through.
        [one] { $results } gets through.
       *[other] { $results } get through.
    }
xwing-result-steal = { $crits ->
        [0] No crit
        [one] 1 crit
       *[other] { $crits } crits
    }{ $tracking ->
        [0] {""}
       *[other] , counting { $tracking } from tracking,
    } against { $evades ->
        [0] no evade
        [one] 1 evade
       *[other] { $evades } evades
    }.

## What to decide

xwing-ask-initiative = Choose who has initiative. At equal skill, that side moves and fires first.
xwing-ask-asteroid = Place an asteroid. { $left ->
        [one] This is the last.
       *[other] { $left } are left.
    }
xwing-ask-deploy-imperial = Place your ships and the containers{ $escorts ->
        [0] {""}
        [one] , and name an escort
       *[other] , and name { $escorts } escorts
    }.
xwing-ask-deploy-rebel = Place your ships, and name the smuggler.
xwing-ask-plan = Choose a manoeuvre for each ship.
xwing-ask-move-smuggler = Keep { $ship } as the smuggler, or pass the token on.
xwing-ask-new-smuggler = Choose a new smuggler.
xwing-ask-order = These ships have equal skill. Choose which goes next.
xwing-ask-action = Choose an action for { $ship }.
xwing-ask-free-action = { $card } gives { $ship } a free action.
xwing-ask-attack = Choose a target for { $ship }.
xwing-ask-extra-attack = { $card } gives { $ship } another attack.
xwing-ask-attack-dice = { $ship } may change its attack dice.
xwing-ask-disrupt-dice = { $ship } may change the attacker’s dice.
xwing-ask-defence-dice = { $ship } may change its defence dice.
xwing-ask-use-card = { $ship } may use { $card }.
xwing-ask-card-target = Choose the ship that { $ship } helps with { $card }.
xwing-ask-discard = { $card }: choose the weapon that { $ship } loses.
xwing-ask-escort = An escort was lost. Choose a ship to take its place.

## Answers

xwing-option-initiative = { xwing-name-side } initiative
xwing-option-asteroid = Place asteroid
xwing-option-deploy = Confirm set-up
xwing-option-dial = Set { $manoeuvre }
xwing-option-lock-dials = Lock dials
xwing-option-keep-smuggler = Keep { $ship }
xwing-option-smuggler = Make { $ship } the smuggler
xwing-option-escort = Make { $ship } an escort
xwing-option-no-escort = Give up the token
xwing-option-next = { $ship } goes next
xwing-option-pick = Choose { $ship }
xwing-option-lock = Lock { $ship }
xwing-option-barrel-roll = Barrel roll { $flank ->
        [left] left
       *[right] right
    }
xwing-option-boost = Boost { $bearing ->
        [bank-left] left
        [bank-right] right
       *[straight] straight
    }
xwing-option-steal = Steal container { $letter }
xwing-option-no-action = No action
xwing-option-attack = Attack { $ship }
xwing-option-attack-with = Fire { $weapon } at { $ship }
xwing-option-hold-fire = Hold fire
xwing-option-spend-focus = Spend focus
xwing-option-spend-evade = Spend evade
xwing-option-spend-lock = Spend lock
xwing-option-keep-dice = Keep the dice
xwing-option-use = Use { $card }
xwing-option-use-on = Use { $card } on { $ship }
xwing-option-discard = Discard { $card }
xwing-option-decline = Do not use it

## The result

xwing-victory = { $side ->
        [rebel] The Rebels win
       *[imperial] The Empire wins
    }
xwing-victory-stolen = They stole { $count ->
        [one] a container
       *[other] { $count } containers
    } by round { $round }.
xwing-victory-escaped = { $count ->
        [one] A container
       *[other] { $count } containers
    } got past the Rebel edge by round { $round }.
xwing-victory-wipe-out = The last Rebel ship was lost in round { $round }.

## The command line

xwing-cli-steal = With { $tracking ->
        [0] no tracking token
        [one] 1 tracking token
       *[other] { $tracking } tracking tokens
    }, a theft succeeds { $chance } of the time.
xwing-cli-damage = { $damage } damage  { $chance }
xwing-cli-expected = Expected damage { $damage }; the attack hits { $chance } of the time.

## Faults in a scenario

xwing-unknown-squad = This side has no ready-made squad “{ $word }”.
xwing-unknown-pilot = There is no pilot “{ $word }”.
xwing-unknown-upgrade = There is no upgrade “{ $word }”.
xwing-unknown-damage-card = There is no damage card “{ $word }”.
xwing-squad-size = A squad has from 1 to { $limit } ships.
xwing-squad-points = The squad costs { $points } points, and the limit is { $limit } (X-60).
xwing-squad-side = { $card } flies for the other side (X-60).
xwing-squad-unique = { $card } is unique, and the squad already has that name (X-61).
xwing-squad-slot = { $pilot } has no free slot for { $card } (X-62).
xwing-squad-limit = { $card } is not allowed on the side or the ship of { $pilot } (X-62).
xwing-bad-card = The figures or the dial of { $card } are out of bounds.
xwing-bad-deck = The damage deck needs from 1 to { $limit } cards.
xwing-bad-asteroid = An asteroid’s outline must be a small polygon that does not cross itself.
xwing-too-many-asteroids = There is room for at most { $limit } asteroids.
xwing-no-winner = The containers could run out before either side has won. Lower stolen_to_win or escaped_to_win.
xwing-no-room = There is no room for the { xwing-name-side } set-up.
xwing-start-off-table = This starts off the table.
xwing-start-overlap = This starts on top of another ship.
xwing-start-destroyed = This ship starts with enough damage to destroy it.
xwing-start-token = This ship cannot start with that escort, smuggler, tracking or lock token.
xwing-start-no-copy = The damage deck has no more copies of { $card }.

## Faults in an XWS squad

xwing-xws-second-edition = This squad is for the second edition of X-Wing, and Rangeband plays the first (X-68).
xwing-xws-container = This file wraps several squads. Save the one that you want as a file of its own (X-63).
xwing-xws-faction = There is no faction “{ $word }”.
xwing-xws-scum = Scum and Villainy came after wave 3, so Rangeband cannot field this squad.
xwing-xws-scum-pilot = Rangeband has no Scum pilot “{ $word }”.
xwing-xws-pilot = Rangeband has the cards up to wave 3, and no pilot “{ $word }”.
xwing-xws-ship = Rangeband has no pilot “{ $pilot }” for the ship “{ $word }”.
xwing-xws-upgrade = Rangeband has the cards up to wave 3, and no upgrade “{ $word }”.
xwing-xws-slot = There is no slot “{ $word }”.
xwing-xws-wrong-slot = Rangeband has no “{ $word }” for the slot “{ $slot }”. Its card of that name goes under “{ $right }”.
