### Prisoners: why something is not allowed. Each refusal has a few words, and the facts under its id with “-why”.

prisoners-refusal-game-over = The game is over
prisoners-refusal-game-over-why = Nothing more can be played.
prisoners-refusal-turn = Not your turn
prisoners-refusal-turn-why = The other side has to decide first.
prisoners-refusal-not-now = Not now
prisoners-refusal-not-now-why = Something else has to be decided first.
prisoners-refusal-option = Not an option
prisoners-refusal-option-why = That is not one of the choices here.
prisoners-refusal-number = Not a place
prisoners-refusal-number-why = A position must be made of finite numbers.

## Terraforming

prisoners-refusal-bid = Bid too high
prisoners-refusal-bid-why = The bid for { $sector } is { $bid }, and the most for one sector is { $most }.
prisoners-refusal-bids = Too many points
prisoners-refusal-bids-why = The bids add up to { $total }, and you have { $most } to share.
prisoners-refusal-not-won = Not your sector
prisoners-refusal-not-won-why = You did not win { $sector }, or it is already resolved.
prisoners-refusal-costly = Costs too much
prisoners-refusal-costly-why = { $piece } costs { $cost }, and you bid { $bid } here.
prisoners-refusal-no-room = No room
prisoners-refusal-no-room-why = { $piece } fits nowhere in { $sector }.
prisoners-refusal-sector = Outside the sector
prisoners-refusal-sector-why = All of the piece must lie in { $sector }.
prisoners-refusal-terrain-gap = Too close
prisoners-refusal-terrain-gap-why = The gap to { $thing } is { $gap }. A piece must be at least { $least } from every cage and other piece.
prisoners-refusal-terrain-edge = Too near the edge
prisoners-refusal-terrain-edge-why = The gap to the table's edge is { $gap }. An impassable piece must be at least { $least } from it.
prisoners-refusal-terrain-zone = In a deployment zone
prisoners-refusal-terrain-zone-why = An impassable piece must lie wholly outside the { $side } deployment zone.

## Prisoners

prisoners-refusal-officer = The Officer
prisoners-refusal-officer-why = { $model } is the Officer, who cannot be a prisoner.
prisoners-refusal-pair = One cage left
prisoners-refusal-pair-why = { $model } is Linked to { $partner }, and a pair needs two empty cages.
prisoners-refusal-second-pick = Leaves no second pick
prisoners-refusal-second-pick-why = If { $model } is taken, the other models cannot fill the cages that are left.

## Deploying and arriving

prisoners-refusal-placed = Deployment unfinished
prisoners-refusal-placed-why = Place { $model }, and only once.
prisoners-refusal-zone = Outside the zone
prisoners-refusal-zone-why = { $model } is { $gap } over the line. Its whole base must be within { $depth } of its own edge.
prisoners-refusal-overlap = Overlapping
prisoners-refusal-overlap-why = { $model } would overlap { $thing }.
prisoners-refusal-partner = Partner too far
prisoners-refusal-partner-why = { $model } is { $gap } from { $partner }. A Linked pair deploys within { $most } of each other.
prisoners-refusal-edge = Not at an edge
prisoners-refusal-edge-why = { $model } is { $gap } from the nearest edge that it may use. A Latecomer arrives touching its own edge or a side edge.
prisoners-refusal-half = Outside your half
prisoners-refusal-half-why = All of { $model } must be in its own half of the table.
prisoners-refusal-arrival = Too close
prisoners-refusal-arrival-why = The gap to { $thing } is { $gap }. A Latecomer arrives more than { $least } from every enemy and cage.

## The turn

prisoners-refusal-waiting = Not waiting
prisoners-refusal-waiting-why = { $model } has acted in this turn, or is not on the table.
prisoners-refusal-caged = Caged
prisoners-refusal-caged-why = { $model } cannot act until it is freed.
prisoners-refusal-first = First activation
prisoners-refusal-first-why = The first activation of a turn cannot be passed.
prisoners-refusal-outnumbered = Not outnumbered
prisoners-refusal-outnumbered-why = You have { $waiting } waiting against { $enemy }. Only the side with fewer may pass.
prisoners-refusal-no-officer = No Officer
prisoners-refusal-no-officer-why = Orders need the Officer to be alive.
prisoners-refusal-command = Too little command
prisoners-refusal-command-why = That takes { $cost } from the command pool, which has { $left } left.
prisoners-refusal-push = Push too high
prisoners-refusal-push-why = A Push adds at most { $most } to one roll.
prisoners-refusal-no-roll = Nothing to push
prisoners-refusal-no-roll-why = This action makes no roll.

## Moving

prisoners-refusal-off-table = Off the table
prisoners-refusal-off-table-why = All of { $model } must stay on the table.
prisoners-refusal-blocked = Blocked
prisoners-refusal-blocked-why = The path runs into { $thing }.
prisoners-refusal-control = Control zone
prisoners-refusal-control-why = The path enters the control zone of { $enemy }, so it must stop there or go straight towards that model.
prisoners-refusal-past-contact = Contact ends a move
prisoners-refusal-past-contact-why = The path goes on after it meets { $enemy }.
prisoners-refusal-corners = Too many corners
prisoners-refusal-corners-why = A path has at most { $most } corners.
prisoners-refusal-too-far = Too far
prisoners-refusal-too-far-why = The move costs { $cost }, and this action allows { $allowance }.
prisoners-refusal-leave = Must leave the cage
prisoners-refusal-leave-why = { $model } must step off its cage if it can, which takes { $cost } from its move.
prisoners-refusal-exit = Not an exit spot
prisoners-refusal-exit-why = The move must start with the base touching { $cage } from outside.
prisoners-refusal-no-exit = No way out
prisoners-refusal-no-exit-why = There is no room beside the cage, so { $model } stays on it.

## Melee

prisoners-refusal-engaged = Engaged
prisoners-refusal-engaged-why = This model is in contact with { $enemy }, so it can only attack, disengage, free a prisoner or hold.
prisoners-refusal-not-engaged = Not engaged
prisoners-refusal-not-engaged-why = Only a model in contact with an enemy can do that.
prisoners-refusal-ends-in-contact = Ends in contact
prisoners-refusal-ends-in-contact-why = The move ends in contact with { $enemy }, which only a Charge or a Rush may do.
prisoners-refusal-still-in-contact = Still in contact
prisoners-refusal-still-in-contact-why = To disengage, the move must end clear of { $enemy }.
prisoners-refusal-no-move = Cannot move
prisoners-refusal-no-move-why = An engaged model takes the { $action } action where it stands.
prisoners-refusal-no-enemy = No enemy reached
prisoners-refusal-no-enemy-why = The move must end in contact with an enemy.
prisoners-refusal-contact = Not in contact
prisoners-refusal-contact-why = The gap to { $enemy } is { $gap }.
prisoners-refusal-immune = Immune
prisoners-refusal-immune-why = { $model } is on a cage, where nothing can touch it.

## Shooting

prisoners-refusal-no-weapon = No ranged weapon
prisoners-refusal-no-weapon-why = This model cannot shoot.
prisoners-refusal-unloaded = Not loaded
prisoners-refusal-unloaded-why = A Slow weapon must be reloaded before it fires again.
prisoners-refusal-loaded = Already loaded
prisoners-refusal-loaded-why = The weapon is ready to fire.
prisoners-refusal-no-target = No target
prisoners-refusal-no-target-why = There is no enemy on the table to shoot at.
prisoners-refusal-range = Out of range
prisoners-refusal-range-why = { $enemy } is { $gap } away, and the weapon reaches { $range }.
prisoners-refusal-sight = Out of sight
prisoners-refusal-sight-why = { $enemy } is hidden behind { $thing }.
prisoners-refusal-nearer = A nearer target
prisoners-refusal-nearer-why = { $nearer } is only { $gap } away, and may not be passed over to shoot { $enemy }.

## Freeing

prisoners-refusal-insignificant = Insignificant
prisoners-refusal-insignificant-why = { $model } is Insignificant, and cannot free a prisoner.
prisoners-refusal-no-prisoner = Nobody to free
prisoners-refusal-no-prisoner-why = No model of this company is caged.
prisoners-refusal-enemy-prisoner = Not your prisoner
prisoners-refusal-enemy-prisoner-why = The prisoner in { $cage } is of the other company.
prisoners-refusal-empty = Already open
prisoners-refusal-empty-why = There is no prisoner in { $cage }.
prisoners-refusal-not-at-cage = Not at a cage
prisoners-refusal-not-at-cage-why = The gap to { $cage } is { $gap }. Freeing needs contact.
prisoners-refusal-guarded = Cage guarded
prisoners-refusal-guarded-why = { $guard } is in contact with { $cage }.

## Faults in a scenario file

prisoners-fault-range = “{ $field }” must be from { $least } to { $most }.
prisoners-fault-too-many = “{ $field }” has too many entries. The most is { $most }.
prisoners-fault-twice = “{ $word }” is in this list twice.
prisoners-fault-unknown-company = There is no ready-made company “{ $word }”.
prisoners-fault-unknown-profile = There is no profile “{ $word }”.
prisoners-fault-unknown-table = There is no damage table “{ $word }”.
prisoners-fault-unknown-terrain = There is no kind of terrain “{ $word }”.
prisoners-fault-unknown-cage = This company has no empty cage “{ $word }”.
prisoners-fault-paint = “{ $word }” is not a colour. Write one as “#3580D6”.
prisoners-fault-hands = A figure that holds something in “both” hands cannot hold more in its “right” or “left”.
prisoners-fault-table-length = A damage table has { $length } entries, one for each number of hits (P-31).
prisoners-fault-trooper-command = { $name } is a Trooper, and so has no command value (P-8).
prisoners-fault-officer-keyword = { $name } is an Officer, and so cannot be Insignificant, a Latecomer or Linked (P-8).
prisoners-fault-linked-latecomer = { $name } is Linked, and so cannot be a Latecomer (P-11).
prisoners-fault-link-one-way = { $name } is Linked to a profile that is not Linked to it in return (P-11).
prisoners-fault-company-size = A company has { $least } to { $most } models, and this one has { $count } (P-7, P-M11).
prisoners-fault-officers = A company has exactly one Officer, and this one has { $count } (P-7).
prisoners-fault-company-cost = This company costs { $cost } points, and the most is { $most } (P-7).
prisoners-fault-other-list = { $name } is not from the same list as { $first } (P-7).
prisoners-fault-copies = There are too many of { $name }. The most is { $most } (P-7).
prisoners-fault-pair = { $name } is Linked: recruit it with its partner, and only one such pair (P-11).
prisoners-fault-too-slow = { $name } moves less than { $cost }, which is what leaving a cage costs (P-M18).
prisoners-fault-cannot-fill = This company cannot fill its cages ({ $cages }) without its Officer or a split pair (P-M11).
prisoners-fault-zone-full = This company does not fit in its deployment zone (P-19).
prisoners-fault-off-table = This is not wholly on the table (P-2).
prisoners-fault-overlap = This overlaps something else on the table.
prisoners-fault-positions = Give a position for every model, or for none. There are { $count } for { $models } models.
prisoners-fault-positions-terraform = Models can have fixed positions only if “terrain” is ReadyMade or Fixed.
prisoners-fault-not-late = { $name } is not a Latecomer (P-10).
prisoners-fault-officer-caged = { $name } is the Officer, who cannot be a prisoner (P-M7).
prisoners-fault-no-models = This side needs a model.
prisoners-fault-undeployed = { $name } needs a place, since the set-up is over.
prisoners-fault-not-slow = { $name } has no Slow weapon to unload (P-12).
prisoners-fault-freed-early = { $name } cannot be freed before the first turn.
prisoners-fault-not-opened = There is no empty cage “{ $word }” that could have been opened.
prisoners-fault-misfit = “{ $field }” does not fit this phase and this table.
prisoners-fault-bid = Each side needs a legal bid while terrain is placed, and has none after that (P-16).
