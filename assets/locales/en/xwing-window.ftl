## The menu and a new game

xw-menu-kind = Starfighter missions and dogfights
xw-menu-title = X-Wing
xw-menu-players = 1–2 players
xw-menu-blurb = Plot secret manoeuvres in Den of Thieves, three more missions or a dogfight, as Rebels, Empire or Scum.
xw-new-asteroids = Play with asteroids
xw-new-asteroids-note = Six, placed in turn. The printed mission has none.
xw-new-printed = The mission’s own ships
xw-new-printed-note = Without them, each side has 100 points.

## The top bar

xw-step-initiative = Initiative
xw-step-asteroids = Obstacles
xw-step-objects = Objectives
xw-score = { $count }/{ $wanted }
xw-score-life = { $count } life
xw-score-life-help = The hull and shields that are left.

## Ship cards

xw-squad = { $side } squad
xw-points = { $points } points
xw-points-initiative = { $points } points · has initiative
xw-dials-set = { $set }/{ $all } set
xw-dials-locked = Locked
xw-card-of = Card of { $ship }
# The words that a roster drops from either end of a name that is too long, in this order.
xw-spare-words = Pilot / Squadron
xw-pilot-card = Pilot card: { $ship }, { $kind }, skill { $skill }
xw-card-close = Back to the ship in play
xw-card-skill = skill
xw-card-attack = Attack
xw-card-agility = Agility
xw-card-hull = Hull
xw-card-shields = Shields
xw-card-weapon = { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }, range { $span ->
        [0] { $nearest }
       *[other] { $nearest }–{ $farthest }
    }
xw-card-facedown = Facedown damage
xw-card-lock = Lock on { $ship }
xw-card-locked = Locked by { $ship }
xw-card-touching = Touches { $ship }
xw-read-card = Read { $card } · { $note }
xw-kind-borrowed = Shared ability
xw-kind-condition = Condition
xw-kind-pilot-damage = Pilot damage
xw-kind-ship-damage = Ship damage
xw-spent-discarded = Discarded
xw-spent-round = Used this round
xw-spent-game = Used up
xw-spent-ignored = Ignored
xw-status-destroyed = Destroyed
xw-status-escaped = Escaped
xw-status-docked = Docked
xw-token-ship = Mission token
xw-status-placed = Placed
xw-status-unplaced = To place
xw-status-ionised = Ionised
xw-status-dial-set = Dial set
xw-status-choosing = Choosing
xw-status-pinned = Pinned
xw-status-to-move = To move
xw-status-to-fire = To fire
xw-status-last-shot = Last shot
xw-detail = { $name }: { $text }
xw-detail-tokens = { $count ->
        [one] { $token }
       *[other] { $token } × { $count }
    }
xw-detail-contest = { $card } succeeds { $chance } of the time.

## On the mat

xw-edge = { $side } edge
xw-edge-escape = { $edge } · exit
xw-exit-open = { $side } exit: open
xw-exit-shut = { $side } exit: not open yet
xw-exit-help = The mission says which ships may leave by this edge. Any other is lost.
xw-ghost-escapes = Escapes
xw-waiting = Drag these into the shaded zone
xw-ghost = Ghost
xw-millimetres = { $length } mm
xw-range = Range { $range }
xw-ruler = Range { $range } · { $length }
xw-obstructed = { $measure } · obstructed
xw-object-moves = Moves { $speed }
xw-object-escapes = Moves { $speed } and escapes
xw-warn-flees = Flies off the table
xw-warn-stressed = Stressed: flies straight 2
xw-warn-asteroid = Hits an asteroid
xw-warn-bumps-now = Bumps
xw-flash-phase = { $phase } phase
xw-flash-miss = Miss
xw-flash-shield = Shield restored
xw-flash-fled = Fled the table
xw-flash-bumped = Bumped: no action
xw-flash-asteroid = Asteroid: no action
xw-flash-stressed = Stressed: no action
xw-flash-contest-lost = Not this time
xw-flash-contest-won = Success!

## Setting up

xw-brief-title = The mission
xw-brief-none = This mission has no briefing.
xw-concede-title = Concede for the { $side } side?
xw-concede-text = The game ends at once, and you lose whatever the score.
xw-concede-yes = Concede the game
xw-concede-not-now = You can concede whenever you have a decision to make.
xw-initiative-help = Between pilots of equal skill, the side with initiative moves first and fires first, for the whole game.
xw-asteroid = Drag one obstacle into the shaded zone.
xw-asteroid-done = Confirm the obstacle, or move it again.
xw-asteroid-title = Obstacles: { $left } left
xw-asteroid-help = The sides place one each in turn, well clear of the edges and of each other.
xw-asteroid-alone-help = You place them all, clear of the shaded keep-outs.
xw-deploy-pieces = Drag { $count ->
        [one] { $names }
        [2] { $names }
       *[other] these { $count } pieces
    } into the shaded zone.
xw-deploy-help = Point at a piece to see its zone.
xw-deploy-role = Choose { $count ->
        [one] one ship
       *[other] { $count } ships
    }: { $marker }
xw-deploy-roles = Give out the roles
xw-reinforcement-title = Reinforcement
xw-reinforcement-help = It replaces a ship lost in this round, and flies from the next. A call that is not used now is lost.
xw-asteroid-auto = Place one for me
xw-asteroid-rest = Place all
xw-asteroid-rest-help = Places every obstacle that is left, for both sides.
xw-deploy-done = Rearrange as you like, then confirm your set-up.
xw-deploy-hint = { KEY("turn-left") } and { KEY("turn-right") } turn · arrows nudge · Esc puts it back
xw-deploy-auto = Set up for me
xw-deploy-rest = Place the rest
xw-deploy-clear = Clear
xw-deploy-clear-help = Takes all your pieces back out of the zone.

## Planning

xw-role-lost-help = A token that you do not hand over now leaves the game.
xw-role-pass-help = { $count ->
        [0] All dials are locked, so both players may watch now.
       *[other] Passing it on discards the markers that go with it.
    }

## Short questions

xw-pick-hint = Or click it on the mat
xw-order-title = Equal skill
xw-card-title = Card effect
xw-order-cards-title = Order of effects
xw-order-cards-help = These happen at the same moment. Point at one to read it.
xw-arc-title = Mobile arc
xw-arc-help = The primary weapon also fires in this quadrant. An action turns the arc later.
xw-launch-title = Flying out
xw-launch-help = It flies from the rear of its carrier, and may then act.
xw-token-move-title = Its move
xw-token-move-help = It moves before any dial is revealed. Point at a move to preview it.
xw-slide-title = Tallon roll
xw-slide-hint = Or drag the ghost

## Actions

xw-act-title = Action
xw-act-hint = Drag from the ship to an enemy to lock it
xw-act-free-title = Free action
xw-act-pass = No action
xw-act-chance-note = { $chance } to succeed
xw-act-card-note = Card action
xw-act-repair-note = Repair this damage
xw-act-note-focus = Improves one roll
xw-act-note-evade = Cancels one hit
xw-act-note-lock = Rerolls one attack
xw-act-note-barrelroll = Shifts sideways
xw-act-note-boost = Shifts forwards
xw-act-note-cloak = Hides the ship
xw-act-note-rotatearc = Aims the mobile arc
xw-act-mission-note = Mission action
xw-decloak-title = Decloak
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
xw-declare = { $action }: declare a direction.
xw-declare-hint = If it fits, the ship must make it
xw-roll-declared = It fits. Drag the ghost along that side, then confirm.
xw-drag-nowhere = Let go on an enemy
xw-drag-odds = { $chance } to deal damage

## Attacks and dice

xw-attack-hint = Drag from the ship to an enemy to fire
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
xw-attack-fire-with = { $weapon } at { $ship }
xw-attack-note = Range { $range } · { $damage } damage
xw-attack-note-estimated = Range { $range } · { $damage } damage (estimate)
xw-attack-fire = Fire at { $ship }
xw-attack-instead = Instead of attacking
xw-dice-pick-hint = Click dice in the tray to pick them
xw-dice-nothing = It can change none of these dice.
xw-dice-reroll = { $dice ->
        [0] Pick dice to reroll
        [one] Reroll 1 die
       *[other] Reroll { $dice } dice
    }
xw-dice-reroll-none = Spend it on no dice
xw-dice-turn = { $dice ->
        [0] Pick dice to change
        [one] Change 1 die
       *[other] Change { $dice } dice
    }
xw-tray-contest = { $ship }: { $card } { $letter }
xw-tray-contest-won = { $sum } It works.
xw-tray-contest-lost = { $sum } It fails.

xw-tray-attack = { $attacker } attacks { $target }
xw-tray-shot = { $weapon } at range { $range }.
xw-tray-so-far = As the dice lie: { $result }
xw-tray-asteroid = Rolled for the asteroid.
xw-tray-card = Rolled for { $card }.

xw-odds-shot = Odds of this shot
xw-odds-locked = Odds with the lock
xw-odds-ghost = Odds from the ghost
xw-odds-note = { $target }, range { $range }
xw-odds-to-damage = to deal damage
xw-odds-to-damage-estimated = to deal damage (estimate)
xw-odds-dice = { $attack ->
        [one] 1 die
       *[other] { $attack } dice
    } against { $defence }
xw-odds-damage = { $damage } dmg
xw-odds-damage-or-more = { $damage }+ dmg
xw-odds-help = { $expected } damage on average. The odds are exact if both ships, where they now stand, use the tokens and dice effects that they now hold.
xw-odds-help-estimated = About { $expected } damage on average. These dice can fall in too many ways to count, so the odds come from trial rolls.
xw-odds-contest = Odds: { $card }
xw-odds-bonus = Bonus { $bonus }
xw-odds-to-win = to succeed
xw-odds-try = { $later ->
        [0] Now
        [1] 2nd try
        [2] 3rd try
       *[other] 4th try
    }
xw-round-short = R{ $round }
