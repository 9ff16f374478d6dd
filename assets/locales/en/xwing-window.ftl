## The menu and a new game

xw-menu-kind = Starfighter mission or dogfight
xw-menu-title = Den of Thieves
xw-menu-players = 1–2 players
xw-menu-blurb = Plot secret manoeuvres. Steal two containers as the Rebels, or escort them across as the Empire.
xw-new-goal = The Rebel smuggler must steal two containers before two of them cross the table. Choose a squad for each side.
xw-new-asteroids = Play with asteroids
xw-new-asteroids-note = Six, placed in turn. The printed mission has none.
xw-new-start = Start the game

## The top bar

xw-step-initiative = Initiative
xw-step-asteroids = Asteroids
xw-step-imperial = Empire
xw-step-rebel = Rebels
xw-score = { $count }/{ $wanted }
xw-score-stolen = Stolen
xw-score-stolen-help = The Rebels win when they have stolen { $wanted }.
xw-score-escaped = Escaped
xw-score-escaped-help = The Empire wins when { $wanted } have left by the Rebel edge.

## Ship cards

xw-squad = { $side } squad
xw-points = { $points } points
xw-points-initiative = { $points } points · has initiative
xw-dials-set = { $set } of { $all } dials set
xw-dials-locked = Dials set and hidden
xw-card-of = Card of { $ship }
xw-skill = Skill
xw-smuggler-chance = Its next theft succeeds { $chance } of the time.
xw-status-destroyed = Destroyed
xw-status-placed = Placed
xw-status-unplaced = To place
xw-status-ionised = Ionised
xw-status-dial-set = Dial set
xw-status-choosing = Choosing
xw-status-to-move = To move
xw-status-to-fire = To fire
xw-status-last-shot = Last shot
xw-detail = { $name }: { $text }
xw-detail-figures = { $ship } · attack { $attack } · agility { $agility }
xw-detail-health = Hull { $hull } of { $max_hull } · shields { $shields } of { $max_shields }
xw-detail-actions = Actions: { $actions }
xw-detail-discarded = discarded.
xw-detail-tokens = { $count ->
        [one] { $token }
       *[other] { $token } × { $count }
    }
xw-detail-lock = Has a lock on { $target }.
xw-detail-touching = Touches { $other }.

## On the mat

xw-edge-imperial = Imperial edge
xw-edge-rebel = Rebel edge
xw-edge-escape = Rebel edge · containers escape here
xw-waiting = Drag these into the shaded zone
xw-ghost = Ghost
xw-millimetres = { $length } mm
xw-range = Range { $range }
xw-ruler = Range { $range } · { $length }
xw-obstructed = { $measure } · obstructed
xw-steal-chip = Steal: { $chance }
xw-container-moves = Moves { $speed }
xw-container-escapes = Moves { $speed } and escapes
xw-warn-flees = Flies off the table
xw-warn-stressed = Stressed: flies straight 2
xw-warn-asteroid = Hits an asteroid
xw-warn-bump = Bumps if nobody moves
xw-flash-phase = { $phase } phase
xw-flash-miss = Miss
xw-flash-shield = Shield restored
xw-flash-fled = Fled the table
xw-flash-bumped = Bumped: no action
xw-flash-asteroid = Asteroid: no action
xw-flash-stressed = Stressed: no action
xw-flash-stolen = Stolen!
xw-flash-not-stolen = Not this time

## Setting up

xw-brief-title = The mission
xw-brief-cargo = Containers
xw-brief-containers = { $containers } drift towards the Rebel edge at the end of every round. Ships neither block nor harm them.
xw-brief-imperial = The { $side } wins when { $wanted } get off that edge, or no Rebel is left. Escorts at range { $range } speed them up.
xw-brief-rebel = The { $side } win by stealing { $wanted }. The smuggler can try as its action, at range { $range }.
xw-initiative-help = Between pilots of equal skill, the side with initiative moves first and fires first, for the whole game.
xw-asteroid = Drag one asteroid into the shaded zone.
xw-asteroid-done = Confirm the asteroid, or move it again.
xw-asteroid-title = Asteroids: { $left } left
xw-asteroid-help = The sides place one each in turn, well clear of the edges and of each other.
xw-asteroid-auto = Place one for me
xw-asteroid-rest = Place all
xw-asteroid-rest-help = Places every asteroid that is left, for both sides.
xw-deploy-imperial = Drag your ships and containers into the blue zone.
xw-deploy-imperial-role = Choose { $escorts ->
        [one] one escort
       *[other] { $escorts } escorts
    }
xw-deploy-imperial-role-help = Each escort near a container makes it move faster.
xw-deploy-rebel = Drag your ships into the orange zone, along any of three edges.
xw-deploy-rebel-role = Choose the smuggler
xw-deploy-rebel-role-help = Only the smuggler can steal. You may pass the role on after planning each round.
xw-deploy-done = Rearrange as you like, then confirm your set-up.
xw-deploy-hint = { KEY("turn-left") } and { KEY("turn-right") } turn · arrows nudge · Esc puts it back
xw-deploy-auto = Set up for me
xw-deploy-rest = Place the rest
xw-deploy-clear = Clear
xw-deploy-clear-help = Takes all your pieces back out of the zone.

## Planning

xw-plan = Choose a manoeuvre for { $ship }.
xw-plan-hint = Point at a move to preview it
xw-plan-done = Every dial is set. Lock them when you are ready.
xw-plan-flees = { $ship } will fly off the table and be lost. Lock the dials anyway?
xw-plan-done-hint = Click a ship to change its dial
xw-plan-title = Dial
xw-smuggler-move-help = { $tracking ->
        [0] All dials are locked, so both players may watch now.
        [one] Passing the role on discards its tracking token.
       *[other] Passing the role on discards its { $tracking } tracking tokens.
    }
xw-escort-new-help = A token that you do not hand over now leaves the game.

## Short questions

xw-pick-hint = Or click it on the mat
xw-order-title = Equal skill
xw-card-title = Card effect

## Actions

xw-act-title = Action
xw-act-free-title = Free action
xw-act-pass = No action
xw-act-steal-note = { $chance } to succeed
xw-act-card-note = Card action
xw-act-repair-note = Repair this damage
xw-act-note-focus = Improves one roll
xw-act-note-evade = Cancels one hit
xw-act-note-lock = Rerolls one attack
xw-act-note-barrelroll = Shifts sideways
xw-act-note-boost = Shifts forwards
xw-aim = { $action }: choose a target.
xw-roll = Drag the ghost along either side, then confirm the roll.
xw-roll-left = To its left
xw-roll-right = To its right
xw-roll-back = Farthest back
xw-roll-forward = Farthest ahead
xw-boost = Drag the ghost to one of the boosts, then confirm.
xw-boost-bankleft = Left
xw-boost-straight = Ahead
xw-boost-bankright = Right
xw-reposition-hint = Esc goes back

## Attacks and dice

xw-attack-hint = Point at an enemy to see the odds
xw-attack-title = Attack
xw-attack-dice = { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }{ $cost ->
        [lock-and-card] {" "}· lock, one use
        [lock] {" "}· spends lock
        [focus] {" "}· spends focus
        [card] {" "}· one use
       *[nothing] {""}
    }
xw-attack-fire-with = { $weapon } at ship { $number }
xw-attack-note = Range { $range } · { $damage } damage
xw-attack-fire = Fire at ship { $number }
xw-dice-title = Change the dice
xw-dice-pick-hint = Click dice in the tray to pick them
xw-dice-reroll = { $dice ->
        [0] Pick dice to reroll
        [one] Reroll 1 die
       *[other] Reroll { $dice } dice
    }

xw-tray-attack = Ship { $attacker } attacks ship { $target }
xw-tray-shot = { $weapon } at range { $range }.
xw-tray-so-far = As the dice lie: { $result }
xw-tray-steal = Ship { $ship } tries for container { $container }
xw-tray-stolen = { $sum } Stolen!
xw-tray-not-stolen = { $sum } No theft.
xw-tray-die = Ship { $ship }
xw-tray-asteroid = Rolled for the asteroid.
xw-tray-card = Rolled for { $card }.

xw-odds-shot = Odds of this shot
xw-odds-ghost = Odds from the ghost
xw-odds-note = Target { $target }, range { $range }
xw-odds-to-damage = to deal damage
xw-odds-dice = { $attack ->
        [one] 1 die
       *[other] { $attack } dice
    } against { $defence }
xw-odds-damage = { $damage } dmg
xw-odds-damage-or-more = { $damage }+ dmg
xw-odds-help = { $expected } damage on average. The odds are exact if both ships, where they now stand, use the tokens and dice effects that they now hold.
xw-odds-steal = Odds of the theft
xw-odds-tracking = { $tracking ->
        [0] No tracking tokens
        [one] 1 tracking token
       *[other] { $tracking } tracking tokens
    }
xw-odds-to-steal = to steal
xw-odds-try = { $later ->
        [0] Now
        [1] 2nd try
        [2] 3rd try
       *[other] 4th try
    }
xw-odds-steal-help = The theft needs more crits than evades. Each failure gives a tracking token, which adds a crit to every later try.
xw-round-short = R{ $round }
