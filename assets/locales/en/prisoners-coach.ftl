# The coach's hints for Prisoners. Each `-why` gives the reason for the advice above it.

prisoners-coach-bid = Bid { $points } on { $sector }
prisoners-coach-bid-why = The way to { $cage } crosses it, so terrain there will matter.
prisoners-coach-bid-spare-why = No straight way to a cage crosses it, so a low bid may win it.
prisoners-coach-no-bid = Bid nothing
prisoners-coach-no-bid-why = The enemy then chooses all of the terrain.
prisoners-coach-terrain = { $kind } in { $sector }
prisoners-coach-hinders-why = It lies across the enemy's way to { $cage }.
prisoners-coach-shelters-why = It screens your way to { $cage } from shots.
prisoners-coach-ground-why = It neither slows the enemy's way to a cage nor screens yours.
prisoners-coach-empty = Leave { $sector } empty
prisoners-coach-empty-why = Open ground does not slow your models or screen the enemy's.

prisoners-coach-imprison = Put { $model } in { $cage }
prisoners-coach-strongest-why = It is the best fighter that you can take.
prisoners-coach-imprison-why = The enemy must fight without it until it is freed.
prisoners-coach-deploy-first = Deploy first
prisoners-coach-deploy-first-why = You choose your ground, but the enemy sees it before deploying.
prisoners-coach-deploy-second = Let the enemy deploy first
prisoners-coach-deploy-second-why = You will see where the enemy stands before you place a model.
prisoners-coach-post = { $count ->
    [one] { $model }
   *[other] { $count } models
} opposite { $cage }
prisoners-coach-post-guard-why = A guard in contact keeps the enemy's { $prisoner } locked up. It can be there in turn { $turn } at best.
prisoners-coach-post-rescue-why = Freeing { $prisoner } scores { $points }. The first chance is in turn { $turn }.
prisoners-coach-post-screen-why = Insignificant models cannot guard or open it, but they can get in the enemy's way.
prisoners-coach-line = { $count ->
    [one] Place { $model }
   *[other] Place { $count } models
} as shown
prisoners-coach-line-why = No cage holds a prisoner, so the fighting will settle the game.

prisoners-coach-go-first = Activate first
prisoners-coach-go-first-why = You act before the enemy can move or strike.
prisoners-coach-go-second = Let the enemy activate first
prisoners-coach-go-second-why = The enemy must commit a model before you do.
prisoners-coach-act = { $model }: { $action }
prisoners-coach-strike = Strike with { $model }
prisoners-coach-exchange-why = { $dealt } expected damage against { $taken } in return.
prisoners-coach-blow-why = { $dealt } expected damage, with no riposte.
prisoners-coach-and-eliminates = { $why } { $chance } to eliminate it.
prisoners-coach-and-guards = { $why } It guards { $cage }.
prisoners-coach-and-rescuer = { $why } It is one action from { $cage }.
prisoners-coach-and-shooter = { $why } The melee stops it from shooting.
prisoners-coach-and-freed = { $why } It scores if it survives.
prisoners-coach-push = Push +{ $by }
prisoners-coach-push-why = It raises the expected damage from { $without } to { $with }.
prisoners-coach-no-push = Do not Push
prisoners-coach-keep-why = You keep { $kept ->
    [one] 1 command point
   *[other] { $kept } command points
} for the rest of the turn.
prisoners-coach-free-why = It scores { $points } now, and { $later } more if the prisoner survives.
prisoners-coach-and-struck = { $why } First you take { $taken } expected damage.
prisoners-coach-stay = { $model }: Stay put
prisoners-coach-move = { $model }: Move on
prisoners-coach-guard-why = While it touches { $cage }, the enemy cannot free { $prisoner }.
prisoners-coach-door-why = It can free { $prisoner } next turn, unless { $cage } gets a guard.
prisoners-coach-block-why = It bars the way from { $enemy } to { $cage }.
prisoners-coach-screen-why = It stops { $enemy } from charging { $friend }.
prisoners-coach-evade-why = It gets out of the reach of { $enemy }.
prisoners-coach-threaten-why = From there it can attack { $enemy } next turn.
prisoners-coach-storm-why = Next turn it can attack { $enemy }, who guards { $cage }.
prisoners-coach-watch-why = From there it can Run to guard { $cage } next turn.
prisoners-coach-rescue-why = It heads for { $cage }, to free { $prisoner } in turn { $turn } at best.
prisoners-coach-defend-why = It goes to help hold { $cage }, which the enemy wants to open.
prisoners-coach-advance-why = It has no attack yet, so it moves up on { $enemy }.
prisoners-coach-survive-why = A freed prisoner scores { $points } just by staying alive.
prisoners-coach-wait-why = It threatens no enemy and no cage from there.
prisoners-coach-last-why = It will not act again, so only its safety matters.
prisoners-coach-and-safe = { $why } No enemy can attack it there.
prisoners-coach-and-faces = { $why } { $count ->
        [one] { $enemy } can reach it.
       *[other] { $count } enemies can reach it.
    }
prisoners-coach-reload-why = Its weapon is empty, and it cannot shoot until it reloads.
prisoners-coach-disengage-why = It gets out of the melee, for one attack of { $taken } expected damage.
prisoners-coach-hold-why = An attack would deal { $dealt } expected damage and take { $taken } in return.
prisoners-coach-stuck-why = It has no room to step off its cage.
prisoners-coach-follow = Follow up
prisoners-coach-follow-why = For { $cost } command, it acts before the enemy can answer.
prisoners-coach-linked-why = It follows for nothing, and acts before the enemy can answer.
prisoners-coach-rest = Do not follow up
prisoners-coach-pass = Pass
prisoners-coach-pass-why = You have { $waiting } waiting to the enemy's { $enemy }, so make the enemy commit first.
prisoners-coach-concede = Concede
prisoners-coach-concede-why = It ends the game, and the enemy wins.
