## The menu and a new game

pw-menu-kind = Skirmish
pw-menu-title = Prisoners
pw-menu-players = 1–2 players
pw-menu-blurb = Two companies meet in Hell, each with two of its own in cages. Break yours out, and keep theirs locked up.
pw-house-rules = The scenario is a published one. The core rules and the companies are partly our own, so this is not the complete game.
pw-new-size = { $models } models
pw-new-models =
    { $count ->
        [1] { $name }
       *[other] { $name } × { $count }
    }
pw-new-life = { $life } life
pw-new-ready-made = Ready-made table
pw-new-ready-made-note = Go straight to picking prisoners
pw-new-terraform = Terraform
pw-new-terraform-note = Bid in secret for the right to place terrain
pw-new-start = To the table

## Round the table

pw-detail = { $name }: { $text }
pw-out-of = { $now }/{ $most }
pw-none = –
pw-or-more = { $roll }+
pw-clear = Clear
pw-fathoms = { $length } { $length ->
        [one] fathom
       *[other] fathoms
    }
pw-step-terrain = Terrain
pw-step-prisoners = Prisoners
pw-step-deployment = Deployment
pw-step-upkeep = Upkeep
pw-step-activations = Activations
pw-turns-help =
    { $roll ->
        [7] The game lasts { $turns } turns.
       *[other] The game lasts { $turns } turns, and one more on a roll of { $roll } or higher.
    }

pw-brief-title = How to win
pw-brief-cages = Reach a cage to free your own model: { $freed } points, and { $alive } more if it survives. An enemy at the cage prevents it.
pw-brief-fight = Eliminate enemies: { $trooper } for a Trooper, { $independent } for an Independent, { $officer } for the Officer. The higher total wins.

keys-route = Move a model
keys-route-how = Drag it, or click it and then a spot, an enemy or a cage.
keys-waypoint = Waypoint
keys-waypoint-how = Right-click, even during a drag. Or use the Waypoint button.
keys-reach = Reach and zones
keys-reach-how = { KEY("bands") }, then point at any model.

## Rosters and profiles

pw-command = Command
pw-command-points = { $side } has { $now } of { $most } command points
pw-command-help = They come back each turn, and need the Officer alive. Push costs { $push } for each extra die, up to { $most }. Follow up costs { $follow }.
pw-dominance = { $side } holds dominance
pw-dominance-help = The holder says who goes first. From turn 2 it goes to the side that eliminated more in the turn before.
pw-status-target = Target
pw-status-done = Done
pw-status-caged = Caged
pw-status-freed = Freed
pw-status-immune = Immune on its cage
pw-status-unloaded = Not loaded
pw-status-guard = Guarded cage
pw-status-open = Open
pw-pointed = Pointing at { $what }
pw-cage-holds = for a model of { $side }
pw-status-late = Late
pw-status-lost = Lost

pw-stat-move = Move
pw-stat-combat = Melee
pw-stat-shooting = Shoot
pw-stat-defence = Defence
pw-stat-protection = Protect
pw-stat-command = Cmd
pw-profile-life = { $life } of { $most } life
pw-profile-wounded = { $life } of { $most } life, wounded
pw-profile-hits = Hits
pw-profile-shot = Shoot { $dice }, range { $range }
pw-profile-command = Command { $command }: for Push and Follow up
pw-profile-melee = Damage for 1 to 5 hits: { $damage }
pw-profile-ranged = Shot, range { $range }: { $damage }
pw-trait-impassable = impassable
pw-trait-opaque = opaque
pw-trait-difficult = difficult
pw-trait-cover = cover

pw-tally-title = Conquest points
pw-tally-freed = Prisoners freed, { $each } each
pw-tally-troopers = Troopers eliminated, { $each } each
pw-tally-independents = Independents, Officer, { $each } each
pw-tally-survivors = Freed and alive at the end, { $each } each
pw-tally-pending = ({ $points })
pw-tally-total = Total
pw-tally-line = { $side }, { $source }: { $points }

## Terraforming

pw-bid = Bid up to { $points } points, at most { $most } on a sector.
pw-bid-title = Secret bid
pw-bid-left =
    { $left ->
        [1] 1 point left
       *[other] { $left } points left
    }
pw-bid-help = The higher bidder for a sector may place one piece there that costs no more than the bid. A tie leaves it empty.
pw-bid-less = Bid less: { $sector }
pw-bid-more = Bid more: { $sector }
pw-bid-nothing = No bid
pw-bid-auto = Bid for me
pw-bid-seal = Seal the bid
pw-bid-chip = { $side }, { $bid } to { $other }
pw-terrain = Choose a piece, drag it into place, then confirm.
pw-terrain-none = No piece fits in this sector.
pw-terrain-hint = Click another sector of yours to take it first
pw-terrain-sector = Bid { $bid } for { $sector }
pw-terrain-price = costs { $cost }. { $traits }.
pw-terrain-place = Place { $piece }
pw-terrain-empty = Leave empty

## Prisoners and deployment

pw-pick = Drag a model from { $side }’s roster into a marked cage.
pw-pick-done = Lock it up, or pick another of { $side }’s models.
pw-pick-hint = Or click a model, then a cage
pw-pick-partner = It is Linked, so { $partner } goes in the other cage.
pw-pick-confirm = Lock up { $model }

pw-first-deploy = You hold dominance. Who deploys first?
pw-first-deploy-help = The side that deploys second sees where the enemy stands.
pw-first-deploy-side = { $side } deploys first
pw-first-activate = You hold dominance. Who activates first in this turn?
pw-first-activate-help = The sides then take turns to activate one model, until all have acted.
pw-first-activate-side = { $side } goes first

pw-deploy = Drag your models from the roster into the shaded zone.
pw-deploy-done = Rearrange your models, or confirm.
pw-deploy-hint = Drag a box to move several
pw-deploy-count = { $placed } of { $all } placed · A click in the zone places the marked one
pw-deploy-auto = Set up for me
pw-deploy-rest = Place the rest
prisoners-lab-objective = A side scores here when it frees a prisoner. The turns are averages over the games in which it does.
pw-deploy-confirm = Confirm deployment

pw-arrive = Drag { $model } from the roster to an edge of your half.
pw-arrive-done = Move { $model } along the edge, or confirm.
pw-arrive-help = It arrives touching your edge or a side edge, more than { $gap } from every enemy and cage. It may act in this turn.
pw-arrive-auto = Place it for me
pw-arrive-confirm = Bring on { $model }

## Activations

pw-choose = Drag a ringed model.
pw-choose-left = Still to act: { $ours } yours, { $theirs } theirs
pw-choose-model = Pick up { $model }
pw-pass = Pass
pw-pass-note = { $side } acts instead
pw-follow = Follow up for { $cost } command points?
pw-follow-title = Follow up
pw-follow-help = Another of your models would act at once
pw-follow-ask-help = Tick this to be offered a second model after this one, for { $cost } command points. Otherwise you are asked only if a model falls or is freed.
pw-end-turn = End the turn
pw-end-turn-help = Your models that have yet to act stay where they are, and reload if they can. One that is on its cage steps off.
pw-follow-decline = End my go
pw-linked = { $model } is Linked, and may act at once for nothing.
pw-linked-help = Or end your go, and activate it later.
pw-concede = Concede
pw-concede-note = Give up the game
pw-concede-title = Concede as { $side }?
pw-concede-text = The game ends at once, and you lose whatever the score.
pw-concede-yes = Concede the game

pw-act = Drag { $model }, or click a spot.
pw-act-moved = Confirm, or drop it somewhere else.
pw-act-engaged = { $model } is engaged. Act, or drag it clear.
pw-act-in-place = Act from here, or drag { $model }.
pw-act-no-exit = { $model } has no room to leave its cage, and can only hold.
pw-act-on-cage = { $model } is free, and must leave its cage. Drag it off.
pw-act-after-shot = { $model } has shot, and may still move.
pw-act-hint = Right-click adds a waypoint · Esc goes back
pw-act-follows = This Follow up costs { $cost } command points
pw-act-real = It is measured once you confirm
pw-act-advance = Advance
pw-act-fall-back = Fall back
pw-act-move-on = Move on
pw-act-advance-help = Lays out the move that a quick computer player would make with this model, for you to change or confirm.
pw-act-stay = Stay put
pw-suggest = Suggest a move
pw-suggest-help = Lays out the plain move, for you to change or confirm. A hint thinks further. Either marks the game as practice.
pw-act-back = Put back
pw-act-cancel = Cancel
pw-waypoint = Waypoint
pw-waypoint-help = Pins the path where the base is now. The next drag goes on from there.
pw-waypoint-ends = The move must end at that spot, so it cannot be a waypoint.
pw-push = Push the roll
pw-push-less = Push less
pw-push-more = Push more, for { $cost } command

pw-walk-note = up to { $walk }
pw-walk-help = Move up to { $walk }, or stay put. Choosing this holds the drag to that length.
pw-run-note = up to { $run }
pw-run-help = Move up to { $run }, and do nothing else.
pw-charge-note = +{ $bonus } die
pw-charge-help = Move up to { $walk } into contact with an enemy, and fight it at +{ $bonus }. It strikes back.
pw-rush-note = −{ $penalty } die
pw-rush-help = Move up to { $run } into contact with an enemy, and fight it at −{ $penalty }. It strikes back.
pw-shoot-note = range { $range }
pw-shoot-help = Move up to { $walk } and shoot, or shoot from here and move afterwards. Click an enemy to aim at it.
pw-reload-note = move { $walk }
pw-reload-help = Move up to { $walk }, and load the weapon.
pw-free-note = move { $walk }, score { $points }
pw-free-help = Concentrate: move up to { $walk } into contact with a cage that no enemy guards, and free your model.
pw-free-engaged-note = take a blow, score { $points }
pw-free-engaged-help = Concentrate: take a one-sided attack, then free the prisoner of the cage in contact.
pw-attack-note = both strike
pw-attack-help = Fight an enemy in contact. Click another to change the target.
pw-disengage-note = take a blow, drag clear
pw-disengage-help = Take a one-sided attack, then move up to { $walk }, clear of all enemies.
pw-hold-note = do nothing
pw-hold-help = End this model’s activation where it stands.

pw-barred-guarded = { $guard } guards it
pw-barred-on-cage = Step off first
pw-barred-nearer = Not nearest
pw-barred-far-cage = Too far to free in one action

pw-route = { $action } { $cost } of { $allowance }
pw-route-difficult = { $action } { $cost } of { $allowance } · { $difficult } in difficult ground
pw-band-contact = In contact
pw-band-charge = Charge
pw-band-rush = Rush
pw-sight-clear = Clear shot
pw-sight-cover = Shot, in cover
pw-guess-title = How near you guessed
pw-guess = { $model }, { $action }: { $needed } of { $most }, { $verdict }
pw-guess-short = short by { $by }
pw-guess-spare = { $by } to spare

## Fights

pw-riposte = { $enemy } attacks { $model }. Push its riposte?
pw-riposte-confirm =
    { $push ->
        [0] Roll without Push
       *[other] Push +{ $push } and roll
    }
pw-strike = { $enemy } drops its guard, and { $model } may strike unanswered.
pw-strike-title = One-sided attack
pw-strike-confirm = { $push ->
        [0] Strike { $enemy }
       *[other] Push +{ $push } and strike
    }

pw-odds-exchange = Exchange odds
pw-odds-shot = Shot odds
pw-odds-blow = One-sided attack
pw-odds-hidden = Before the roll
pw-odds-eliminated = { $model } falls
pw-odds-hurt = Hurt: { $chance } · average { $loss }
pw-odds-dice =
    { $dice ->
        [1] 1 die
       *[other] { $dice } dice
    }
pw-odds-dice-sum = { pw-odds-dice } ({ $sum })
pw-odds-base = { $figure } { $dice }
pw-odds-more = { $sum }, { $modifier } +{ $by }
pw-odds-less = { $sum }, { $modifier } −{ $by }
pw-odds-dice-help = Life lost for 1 to 5 hits, after protection { $protection }: { $losses }
pw-odds-hit-on = { $rerolls ->
        [0] Hits on { $roll }+
        [1] { $roll }+, 1 reroll
       *[other] { $roll }+, { $rerolls } rerolls
    }
pw-odds-in-cover = { $rerolls ->
        [0] { $roll }+, in cover
       *[other] { $roll }+, cover, reroll { $rerolls }
    }

pw-tray-hit = Hit
pw-tray-fight = { $by } on { $at }
pw-tray-length = One more turn?
pw-tray-damage =
    { $protection ->
        [0] { $damage } damage
       *[other] { $damage } damage, less { $protection }
    }
pw-tray-result =
    { $hits ->
        [0] { $by }: no hits
        [1] { $by }: 1 hit, { pw-tray-damage }
       *[other] { $by }: { $hits } hits, { pw-tray-damage }
    }

pw-flash-miss = Miss
pw-flash-unhurt = Unhurt
pw-flash-hurt = −{ $loss } life
pw-flash-eliminated = Eliminated
pw-flash-push = Push +{ $by }
pw-flash-loaded = Loaded
pw-flash-scored = +{ $points } for { $side }
pw-flash-pass = { $side } passes
pw-flash-goes-on = One more turn
pw-flash-ends = The game ends
