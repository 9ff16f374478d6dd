### Prisoners: the log.

prisoners-log-then = { $first } { $next }

## Set-up

prisoners-log-phase-terraforming = Terraforming
prisoners-log-phase-prisoners = Prisoners
prisoners-log-phase-deployment = Deployment
prisoners-log-dominance = { $side } holds dominance.
prisoners-log-dominance-total = { $side } holds dominance, by { $more } to { $fewer }.
prisoners-log-dominance-models = The totals are level, and { $side } holds dominance for having more models.
prisoners-log-dominance-officer = The totals are level, and { $side } holds dominance for its Officer’s command.
prisoners-log-dominance-toss = The totals are level, and { $side } wins the toss for dominance.
prisoners-log-dominance-losses = { $side } holds dominance, having eliminated { $more } points of models to { $fewer }.
prisoners-log-dominance-kept = { $side } keeps dominance.
prisoners-log-bid = { $side } has bid.
prisoners-log-bids = For { $sector }, { $one } bid { $south } and { $other } { $north }.
prisoners-log-tied = Both bid { $south } for { $sector }, which stays empty.
prisoners-log-sectors-won = { $side } wins { $count ->
        [0] no sector
        [one] 1 sector
       *[other] { $count } sectors
    }.
prisoners-log-terrain = { $side } places terrain in { $sector }: { $piece }.
prisoners-log-no-terrain = { $side } leaves { $sector } empty.
prisoners-log-imprisoned = { $model } is locked in { $cage }.
prisoners-log-deploys-first = { $side } deploys first.
prisoners-log-deployed = { $side } deploys { $count ->
        [one] 1 model
       *[other] { $count } models
    }.

## The turn

prisoners-log-arrived = { $model } arrives.
prisoners-log-delayed = { $model } finds no room to arrive.
prisoners-log-activates-first = { $side } activates first.
prisoners-log-passed = { $side } passes.
prisoners-log-linked = { $model } follows its partner.
prisoners-log-follows-up = { $model } follows up, for { $cost } command.
prisoners-log-stays = { $model } stays put.
prisoners-log-walked = { $model } walks { $length } { $length ->
        [one] fathom
       *[other] fathoms
    }.
prisoners-log-ran = { $model } runs { $length } { $length ->
        [one] fathom
       *[other] fathoms
    }.
prisoners-log-walked-off = { $model } leaves { $cage }, walking { $length } { $length ->
        [one] fathom
       *[other] fathoms
    }.
prisoners-log-ran-off = { $model } leaves { $cage }, running { $length } { $length ->
        [one] fathom
       *[other] fathoms
    }.
prisoners-log-moved = { $model } then moves { $length } { $length ->
        [one] fathom
       *[other] fathoms
    }.
prisoners-log-pushed = { $model } gets Push +{ $by }.
prisoners-log-stuck = { $model } has no room to leave its cage.
prisoners-log-reloads = { $model } reloads.
prisoners-log-holds = { $model } holds.
prisoners-log-disengages = { $model } turns to disengage.
prisoners-log-concentrates = { $model } turns to the cage.
prisoners-log-freed = { $model } frees { $prisoner } from { $cage }.

## Fights

prisoners-log-charges = { $model } charges { $enemy }.
prisoners-log-rushes = { $model } rushes { $enemy }.
prisoners-log-attacks = { $model } attacks { $enemy }.
prisoners-log-shoots = { $model } shoots at { $enemy }.
prisoners-log-strikes = { $model } strikes { $enemy }, with no riposte.
prisoners-log-rolls = { $model } rolls { $sum }, hitting on { $defence }+.
prisoners-log-dice = { $count ->
        [one] 1 die
       *[other] { $count } dice
    }
prisoners-log-sum = { $total } ({ $base }, { $modifiers })
prisoners-log-more = +{ $by } for { $cause }
prisoners-log-less = −{ $by } for { $cause }
prisoners-log-rerolls = { $count ->
        [one] 1 miss is
       *[other] { $count } misses are
    } rolled again.
prisoners-log-hits = { $hits ->
        [0] No hits
        [one] 1 hit does { $damage }
       *[other] { $hits } hits do { $damage }
    }{ $hits ->
        [0] { "." }
       *[other] { $protection ->
            [0] { "." }
           *[other] , less { $protection } for protection.
        }
    }
prisoners-log-hurt = { $model } loses { $loss } life, and has { $life } left.
prisoners-log-eliminated = { $model } is eliminated.
prisoners-log-unhurt = No harm is done.

## The score

prisoners-log-scores = { $side } scores { $points ->
        [one] 1 conquest point
       *[other] { $points } conquest points
    }.
prisoners-log-survived = { $model } is free and alive.
prisoners-log-length-die = The die for the length of the game
prisoners-log-goes-on = The die shows { $die }: there is one more turn.
prisoners-log-stops = The die shows { $die }: the game ends.
