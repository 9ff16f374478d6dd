### X-Wing: the log. Where a sentence goes on about the same ship, $ship is xwing-log-it.

xwing-log-it = It
xwing-log-and = { $first } { $next }

## Set-up and the mission

xwing-log-toss = The { $side } side wins the toss to choose initiative.
xwing-log-cheaper = The { $side } squad is cheaper, so that side chooses initiative.
xwing-log-initiative = The { $side } side has initiative.
xwing-log-asteroids = { $count ->
        [one] The obstacle is
       *[other] { $count } obstacles are
    } in place.
xwing-log-deploys = The { $side } side deploys.
xwing-log-edge = The { $side } side takes the { xwing-name-edge } edge.
xwing-log-edge-turned = The { $side } side takes what was the { xwing-name-edge } edge. The table is turned, so that edge is now at the { $seat ->
        [top] top
       *[bottom] bottom
    }.
xwing-log-ship-deploys = { $ship } deploys.
xwing-log-reinforcement = { $ship } arrives as a reinforcement.
xwing-log-objects = { $count ->
        [one] { $object } is
       *[other] The { $count } objectives are
    } in place.
xwing-log-role = { $ship } takes the { $marker } token.
xwing-log-role-moved = { $ship } takes the { $marker } token, and { $from } loses what went with it.
xwing-log-role-retired = The { $marker } token leaves the game.
xwing-log-marked = { $ship } now has { $marker } × { $count }.
xwing-log-counted = “{ $counter }” is now { $count }.
xwing-log-contest-won = { $ship } succeeds with { $card }.
xwing-log-contest-lost = { $ship } fails with { $card }.
xwing-log-takes = { $ship } takes { $object }.
xwing-log-advances = { $name } moves { $speed }.
xwing-log-escapes = { $object } escapes past the edge.
xwing-log-ship-escapes = { $ship } escapes.
xwing-log-exit-opens = The { $side } exit is now open.
xwing-log-wins = The { $side } side wins.
xwing-log-drawn = The game is a draw.

## Moves and actions

xwing-log-dial-seen = { $ship } has dialled { $manoeuvre }.
xwing-log-dial-turned = { $ship } turns its dial to { $manoeuvre }.
xwing-log-dial-eased = { $ship } treats its red manoeuvre as white.
xwing-log-drops = { $ship } drops { $card }.
xwing-log-explodes = The bomb from { $card } goes off and catches { $count ->
        [0] nobody
       *[other] { $ships }
    }.
xwing-log-flies = { $ship } flies { $manoeuvre }.
xwing-log-flies-stressed = { $ship } is too stressed for a red manoeuvre, and flies { $manoeuvre }.
xwing-log-flies-ionised = { $ship } is ionised, and drifts { $manoeuvre }.
xwing-log-stops = { $ship } holds still.
xwing-log-bumps = { $ship } { $count ->
        [0] is blocked
       *[other] bumps into { $others }
    }.
xwing-log-boosts = { $ship } boosts { $bearing ->
        [bank-left] left
        [bank-right] right
       *[straight] straight ahead
        [turn-left] hard left
        [turn-right] hard right
    }.
xwing-log-rolls = { $ship } barrel rolls { $flank ->
        [left] left
       *[right] right
    }.
xwing-log-decloaks = { $ship } decloaks { xwing-name-way }.
xwing-log-arc = { $ship } turns its mobile arc to the { xwing-name-quadrant }.
xwing-log-docks = { $ship } docks with { $carrier }.
xwing-log-undocks = { $ship } flies out of its carrier.
xwing-log-condition = { $ship } is given { $card }.
xwing-log-condition-removed = { $ship } is rid of { $card }.
xwing-log-names = { $ship } names { xwing-face-one }.
xwing-log-guesses = { $ship } guesses { $count ->
        [one] 1 evade
       *[other] { $count } evades
    }.
xwing-log-roll-changed = { $ship } changes the roll to { $face } with { $card }.
xwing-log-no-action = { $ship } takes no action.
xwing-log-action-lost = { $ship } loses its action.
xwing-log-too-stressed = { $ship } is too stressed to act.
xwing-log-token-word = { $token ->
       *[focus] focus
        [evade] evade
        [stress] stress
        [ion] ion
        [cloak] cloak
        [tractor] tractor beam
        [jam] jam
        [weapons-disabled] weapons disabled
        [reinforce-fore] front reinforce
        [reinforce-aft] rear reinforce
    }
xwing-log-tokens = { $count ->
        [one] { $token ->
            [evade] an
            [ion] an
           *[other] a
        } { xwing-log-token-word } token
       *[other] { $count } { xwing-log-token-word } tokens
    }
xwing-log-gains = { $ship } gains { $tokens }.
xwing-log-sheds = { $ship } sheds { $tokens }.
xwing-log-locks = { $ship } locks { $target }.
xwing-log-locks-too = { $ship } has a second lock on { $target }.
xwing-log-lock-lost = { $ship } no longer has a lock on { $target }.
xwing-log-uses = { $ship } uses { $card }.
xwing-log-uses-on = { $ship } uses { $card } on { $target }.
xwing-log-deals-with = { $ship } works on { $card }.
xwing-log-suffers = { $ship } suffers from { $card }.
xwing-log-skill = { $ship } has skill { $skill } for this phase.
xwing-log-discards = { $ship } discards { $card }.
xwing-log-affected = { $ship } is affected by { $card }.
xwing-log-asteroid-roll = { $ship } hits an asteroid and rolls { $face }.
xwing-log-card-roll = { $ship } rolls { $face } for { $card }.

## Attacks and damage

xwing-log-with = { $secondary ->
        [0] {""}
       *[other] {" "}with { $weapon }
    }
xwing-log-holds-fire = { $ship } holds fire.
xwing-log-grounded = { $ship } is on an asteroid and cannot attack.
xwing-log-cannot-attack = { $ship } is not able to attack this round.
xwing-log-takes-crit = { $ship } suffers one crit in the target’s place.
xwing-log-attacks = { $ship } attacks { $target }{ xwing-log-with }.
xwing-log-misses = { $ship } misses { $target }{ xwing-log-with }.
xwing-log-hits = { $ship } deals { $damage } damage to { $target }{ xwing-log-with }.
xwing-log-hits-shields = { $ship } strips { $damage ->
        [one] a shield
       *[other] { $damage } shields
    } from { $target }{ xwing-log-with }.
xwing-log-hits-critical = { $ship } deals { $damage } damage to { $target }{ xwing-log-with }, { $crits } of it critical.
xwing-log-hits-all-critical = { $ship } deals { $damage } critical damage to { $target }{ xwing-log-with }.
xwing-log-shield-lost = { $ship } loses { $left ->
        [0] its last shield
       *[other] a shield ({ $left } left)
    }.
xwing-log-shield-regained = { $ship } regains a shield.
xwing-log-facedown = { $ship } takes a facedown card ({ $left } hull left).
xwing-log-faceup = { $ship } takes { $card } ({ $left } hull left).
xwing-log-shrugs-off = { $ship } discards { $card } unharmed.
xwing-log-draws = { $ship } will get one of { $cards }.
xwing-log-avoids = { $ship } discards a facedown card unharmed.
xwing-log-mends = { $ship } is rid of a facedown card.
xwing-log-turned-faceup = { $ship } turns a facedown card up: { $card }.
xwing-log-hangs-on = { $ship } has no hull left, but fights on until Combat is over.
xwing-log-repaired = { $ship } turns { $card } facedown.
xwing-log-shuffles = The { $side } side shuffles its discards into a new damage deck.
xwing-log-doomed = { $ship } has no hull left, but gets to fire back.
xwing-log-destroyed = { $ship } is destroyed.
xwing-log-fled = { $ship } leaves the table and is lost.

## Inside a roll

xwing-roll-shot = { $weapon } at range { $range }{ $obstructed ->
        [0] {""}
       *[other] , obstructed
    }
xwing-roll-attack = { $count ->
        [0] No attack dice
        [one] 1 attack die
       *[other] { $count } attack dice
    }
xwing-roll-defence = { $count ->
        [0] No defence dice
        [one] 1 defence die
       *[other] { $count } defence dice
    }
xwing-roll-extra-dice = A card adds { $count ->
        [one] an attack die
       *[other] { $count } attack dice
    }
xwing-roll-fewer-dice = A card takes away { $count ->
        [one] an attack die
       *[other] { $count } attack dice
    }
xwing-roll-guess-missed = The guess was wrong
xwing-roll-focus = { $ship } spends a focus token
xwing-roll-evade = { $ship } spends an evade token
xwing-roll-lock = { $ship } spends its lock to reroll
xwing-roll-card = { $ship } uses { $card }
xwing-roll-friend = { $card } helps { $ship }
