## The menu and a new game

xw-poster-kind = Starfighter duel
xw-poster-title = Den of Thieves
xw-poster-players = 2 players
xw-poster-blurb = Plot secret manoeuvres at one screen. Steal two containers as the Rebels, or escort them across the table as the Empire.
xw-new-goal = The Rebel smuggler must steal two containers before two of them cross the table. Choose a squad for each side.
xw-new-asteroids = Play with asteroids
xw-new-asteroids-note = Six, placed in turn. The printed mission has none.
xw-new-start = Start the game
xw-new-pilot = { $pilot }, skill { $skill }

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
xw-escort = Escort
xw-escort-help = Speeds up every container near it in the End phase.
xw-smuggler = Smuggler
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

xw-initiative = Choose which side has initiative.
xw-initiative-title = Initiative
xw-initiative-help = Between pilots of equal skill, the side with initiative moves first and fires first, for the whole game.
xw-initiative-take = Take initiative
xw-initiative-give = Give it to the { $side } side
xw-asteroid = Drag one asteroid into the shaded zone.
xw-asteroid-done = Confirm the asteroid, or move it again.
xw-asteroid-title = Asteroids: { $left } left
xw-asteroid-help = The sides place one each in turn, well clear of the edges and of each other.
xw-asteroid-confirm = Confirm asteroid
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
xw-deploy-hint = Q and E turn · arrows nudge · Esc puts it back
xw-deploy-auto = Set up for me
xw-deploy-rest = Place the rest
xw-deploy-confirm = Confirm set-up
xw-deploy-clear = Clear
xw-deploy-clear-help = Takes all your pieces back out of the zone.

## Planning

xw-plan = Choose a manoeuvre for { $ship }.
xw-plan-hint = Point at a move to preview it
xw-plan-done = Every dial is set. Lock them when you are ready.
xw-plan-done-hint = Click a ship to change its dial
xw-plan-title = Dial
xw-plan-set = Set { $manoeuvre }
xw-plan-lock = Lock dials
xw-legend-green = Sheds stress
xw-legend-white = Normal
xw-legend-red = Adds stress
xw-smuggler-move = Keep the smuggler, or pass the role to another ship.
xw-smuggler-move-help = { $tracking ->
        [0] All dials are locked, so both players may watch now.
        [one] Passing the role on discards its tracking token.
       *[other] Passing the role on discards its { $tracking } tracking tokens.
    }
xw-smuggler-keep = Keep ship { $number }
xw-smuggler-new = Choose a new smuggler.
xw-smuggler-new-title = Smuggler
xw-smuggler-new-help = Only the smuggler can steal. The new one starts with no tracking tokens.
xw-escort-new = An escort was lost. Choose a ship to take its place.
xw-escort-new-title = Escort
xw-escort-new-help = A token that you do not hand over now leaves the game.
xw-escort-drop = Nobody
xw-give = Give it to ship { $number }

## Short questions

xw-pick = Choose ship { $number }
xw-pick-hint = Or click it on the mat
xw-order-title = Equal skill
xw-order-move = Choose which of your tied ships moves next.
xw-order-fire = Choose which of your tied ships fires next.
xw-order-pick = Ship { $number } goes next
xw-card = { $ship }: use { $card }?
xw-card-pick = { $ship }: choose a ship for { $card }.
xw-card-title = Card effect
xw-card-decline = No thanks
xw-use = Use { $card }
xw-discard = Choose a weapon for { $ship } to lose.
xw-discard-pick = Lose { $card }

## Actions

xw-act = Choose an action for { $ship }.
xw-act-free = { $card } gives { $ship } a free action.
xw-act-title = Action
xw-act-free-title = Free action
xw-act-pass = No action
xw-act-steal = Steal container { $container }
xw-act-lock = Lock ship { $number }
xw-act-steal-note = { $chance } to succeed
xw-act-card-note = Card action
xw-act-note-focus = Improves one roll
xw-act-note-evade = Cancels one hit
xw-act-note-lock = Rerolls one attack
xw-act-note-barrelroll = Shifts sideways
xw-act-note-boost = Shifts forwards
xw-aim = { $action }: choose a target.
xw-roll = Drag the ghost along either side, then confirm the roll.
xw-roll-left = Left
xw-roll-right = Right
xw-roll-back = Farthest back
xw-roll-forward = Farthest ahead
xw-roll-confirm-left = Roll left
xw-roll-confirm-right = Roll right
xw-boost = Drag the ghost to one of the boosts, then confirm.
xw-boost-bankleft = Left
xw-boost-straight = Ahead
xw-boost-bankright = Right
xw-boost-confirm = Boost here
xw-reposition-hint = Esc goes back

## Attacks and dice

xw-attack = Choose a target for { $ship }.
xw-attack-again = { $card } gives { $ship } another attack.
xw-attack-hint = Point at an enemy to see the odds
xw-attack-title = Attack
xw-attack-dice = { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }
xw-attack-note = Range { $range } · { $damage } damage
xw-attack-fire = Fire at ship { $number }
xw-attack-hold = Hold fire
xw-dice-title = Change the dice
xw-dice-firstroll = { $ship } must change the attack dice.
xw-dice-disrupt = { $ship } may spoil the attack dice.
xw-dice-attack = { $ship } may change the attack dice.
xw-dice-defence = { $ship } may change the defence dice.
xw-dice-pick-hint = Click dice in the tray to pick them
xw-dice-reroll = { $dice ->
        [0] Pick dice to reroll
        [one] Reroll 1 die
       *[other] Reroll { $dice } dice
    }
xw-dice-spend-focus = Spend focus
xw-dice-spend-evade = Spend evade
xw-dice-keep = Keep dice

xw-tray-attack = Ship { $attacker } attacks ship { $target }
xw-tray-shot = { $weapon } at range { $range }.
xw-tray-miss = Nothing gets through: the attack misses.
xw-tray-hit = { $crits ->
        [0] { $hits ->
            [one] 1 hit got
           *[other] { $hits } hits got
        }
       *[other] { $hits ->
            [0] { "" }
            [one] 1 hit and{ " " }
           *[other] { $hits } hits and{ " " }
        }{ $crits ->
            [one] 1 crit
           *[other] { $crits } crits
        } got
    } through.
xw-tray-steal = Ship { $ship } tries for container { $container }
xw-tray-stolen = Crits { $crits } ({ $tracking } from tracking), evades { $evades }: stolen!
xw-tray-not-stolen = Crits { $crits } ({ $tracking } from tracking), evades { $evades }: no theft.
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
