## The menu and a new game

sa-menu-kind = Co-operative, against the clock
sa-menu-title = Space Alert
sa-menu-players = 1–5 players
sa-menu-blurb = Ten minutes of alarms to plan twelve turns together. Then watch what your crew really does.
sa-new-goal = Plan your crew’s twelve turns while threats are announced, then see whether the ship survives.
sa-new-players = { $players ->
        [one] 1 player
       *[other] { $players } players
    }
sa-new-androids = { $androids ->
        [0] no android
        [one] 1 android
       *[other] { $androids } androids
    }
sa-new-fifth = Add an android, for a crew of five
sa-new-fifth-note = For 2 to 4 players. Each gets one more card, and unconfirmed reports count.
sa-new-watch = With no person, you watch
sa-new-clock = Clock
sa-new-RealTime = Real time
sa-new-RealTime-help = The true soundtrack, with a pause button.
sa-new-Relaxed = Relaxed
sa-new-Relaxed-help = Time waits at each announcement.
sa-new-soundtrack = Soundtrack
sa-new-soundtrack-note = New to the game? Start with a test run.
sa-new-mode = { $mode ->
        [TestRun] Seven turns of moving, firing and charging
        [Simulation] Adds the computer, rockets and delays
        [AdvancedSimulation] Adds intruders, battlebots and interceptors
       *[Mission] The full game, with heroic cards
    }
sa-new-track = { $mode ->
        [TestRun] Test run
        [Simulation] Simulation
        [AdvancedSimulation] Advanced
       *[Mission] Mission
    } { $number }
sa-new-random = Random
sa-new-random-note = new each time
sa-new-common = Common threats
sa-new-serious = Serious threats
sa-new-White = White
sa-new-White-note = easier
sa-new-Yellow = Yellow
sa-new-Yellow-note = harder, for more points
sa-new-Mixed = Mixed
sa-new-Mixed-note = both decks together
sa-new-table = Resolve a table game
sa-new-table-note = Played with the cardboard? Enter your boards and watch the result.
sa-new-start = Start the mission
sa-own-choose = Choose the crew, the clock and the hands.
sa-own-mission = The scenario’s mission
sa-own-mission-note = To change it, choose Edit in the list of scenarios.
sa-own-soundtrack = It lasts { $length }, and announces { $threats ->
        [one] 1 threat
       *[other] { $threats } threats
    }.
sa-own-random = Its soundtrack is new each time.
sa-own-trajectories-set = Its trajectories are set.
sa-own-trajectories-drawn = Its trajectories are drawn at random.

## The ship

sa-distance = Distance { $distance }
sa-at-distance = { $name }, at distance { $distance }
sa-trajectory = { $lane }: trajectory T{ $number }
sa-trajectory-help = { $squares } squares. A threat starts at the top, moves by its speed each turn, and acts on every X, Y and Z that it reaches.
sa-room = { $station ->
        [upper-red] Upper red
        [upper-white] Bridge
        [upper-blue] Upper blue
        [lower-red] Lower red
        [lower-white] Lower white
       *[lower-blue] Lower blue
    }
sa-room-shield = Shield
sa-room-reactor = Reactor
sa-store-holds = { $store }: { $cubes } of { $most } cubes
sa-slimed = Slime
sa-deadly = Deadly
sa-system = { $system } in { $station }
sa-system-A = { $station ->
        [lower-white] Pulse cannon: strength { $figure } on every threat within distance { $reach }, for a cube from the central reactor.
        [lower-red] { sa-light-laser }
        [lower-blue] { sa-light-laser }
       *[other] Heavy laser: strength { $figure } on the nearest threat in this zone, for a cube from the reactor below.
    }
sa-light-laser = Light laser: strength { $figure } on the nearest threat in this zone. It needs no cube.
sa-system-B = { $station ->
        [lower-white] Spends a fuel capsule to fill the central reactor. Capsules left: { $figure }.
        [lower-red] { sa-side-reactor }
        [lower-blue] { sa-side-reactor }
       *[other] Fills this shield from the reactor below. Each cube stops 1 damage.
    }
sa-side-reactor = Fills this reactor from the central one.
sa-system-C = { $station ->
        [upper-red] Takes off in the interceptors, with an active squad. They hit threats at distance 1. Play Battlebots to stay out.
        [upper-white] Maintains the computer. Somebody must, in turn 1 or 2, 4 or 5, and 8 or 9, or everyone is delayed.
        [lower-white] Looks out of the window, for points. More crew in the same turn score more.
        [lower-blue] Launches a rocket: strength 3 next turn, on the nearest threat within distance 2. Rockets left: { $figure }.
       *[other] Takes the battlebot squad stored here, or repairs your own.
    }
sa-system-faulty = The malfunction with time token { $turn } sits here. Once it has appeared, this action repairs it.
sa-system-ruined = A malfunction has ruined it for the rest of the mission.
sa-lift = The { $zone } gravolift
sa-lift-help = It carries one crew member a turn. Anyone else who uses it arrives, and is delayed.
sa-tile-in = Damage to the { $zone } zone
sa-tile-counts = In a test run, damage is only counted.
sa-member-initials = { $number ->
        [1] Ca
        [2] Co
        [3] Se
       *[other] C{ $number }
    }
sa-android-initials = A{ $number }
sa-pawn = Pawn of { $who }
sa-pawn-help = Push pawns, cubes and threats about to think. It changes nothing in the game.
sa-spare = Spare
sa-put-back = Put the pieces back
sa-put-back-help = Returns all that you have pushed about to where the mission starts.
sa-rocket-flying = A rocket that strikes in the next damage step
sa-rocket-launched = A rocket that strikes in the next turn
sa-interceptors-out = The interceptors are in space
sa-chip-shot = { $weapon ->
        [Pulse] Pulse
        [Rocket] Rocket
        [Interceptors] Interceptors
       *[Laser] Laser
    } { $strength }
sa-chip-attack = Attack { $strength }
sa-chip-damage = Damage { $strength }
sa-chip-cryoshield = Cryoshield breaks
sa-chip-idle = No effect
sa-chip-knocked-out = Knocked out
sa-chip-delayed = { $lost ->
        [1] Delayed: a card falls off
       *[0] { $cards ->
            [one] Delayed: one card slides
           *[other] Delayed: { $cards } cards slide
        }
    }

## Threats

sa-threats-awaited = No threat has been announced yet. Each will show here, with the turn in which it appears.
sa-threats-none = This mission has no threats.
sa-threat-card = Card of { $name }
sa-hit-points = { $left }/{ $full }
sa-speed = Speed { $speed }
sa-shield-value = Shield { $shield }
sa-fate-to-come = Still to come
sa-fate-destroyed = Destroyed
sa-fate-survived = Survived
sa-fate-scored = { $fate } +{ $points }

## Boards and hands

sa-board-of = Board of { $who }
sa-board-help = Click, or press { $key }, to lay cards here.
sa-slot = { $who }, slot { $slot }: { $card }
sa-slot-empty = empty
sa-face-down = { $half ->
        [Action] an action
       *[Movement] a movement
    }, face down
sa-holds = { $cards ->
        [one] one card
       *[other] { $cards } cards
    } in hand
sa-is-done = Done
sa-has-heroic = { $action } or { $movement }
sa-hand-of = Hand of { $who }
sa-hand-closed = Hand of { $who }, face down
sa-hands = Hands
sa-heroic-of = Heroic card of { $who }: { $action }
sa-may-give = May give one card
sa-has-given = Gave a card to { $who }
sa-gift-from = from { $who }
sa-give-here = Drop it here to give it
sa-deck = The whole deck
sa-hand-note = Drag or click the half that you want
sa-in-hand = In hand: { $action }
sa-other-half = Its other half is { $action }.
sa-heroic-move = a heroic move
sa-none-in-hand = No card in this hand shows { $action }.
sa-turn-card = Turn card
sa-turn-card-help = Turns the card to its other half. Or click it again, or press { KEY("turn-card") }.
sa-take-back = Take back
sa-take-back-help = Returns the card to your hand. Or drag it off the boards, or press Backspace.
sa-replaced = That replaced the card in slot { $slot }, which is back in your hand.
sa-lock-yes = Lock them empty
sa-move-on = Lock { $first }–{ $last }
sa-move-on-help = Picks up your next packet early. This phase’s slots lock for you, and the next phase’s open.
sa-done = I’m done
sa-done-help = Planning ends early once every player is done.

## Crewmates

sa-crewmate-thinking = Thinking…
sa-crewmate-silent = Cannot be heard
sa-crewmate-idle = I have no job for now.
sa-crewmate-board = The computer lays the cards of { $who }, and fits them round yours.

## The soundtrack

sa-prompt-start = Start the soundtrack when the crew is ready.
sa-prompt-paused = Paused. Slots { $first } to { $last } are open.
sa-prompt-lay = Lay cards in slots { $first } to { $last }.
sa-prompt-android = Lay cards for { $who } in slots { $first } to { $last }. They cannot be taken back.
sa-prompt-last-call = Last chance to lay cards in slots { $first } to { $last }.
sa-prompt-give = Drag a card onto another player’s row to give it.
sa-prompt-crewmate = Waiting for { $who } to lay their cards…
sa-prompt-hinted = The clock waits while the hint is open.
sa-prompt-hint = { KEY("keys") } lists the keys
sa-start = Start the soundtrack
sa-pause = Pause
sa-resume = Resume the soundtrack
sa-skip = Fast-forward
sa-skip-help = Goes straight to the next announcement.
sa-listen = Next announcement
sa-end-phase = End phase { $phase }
sa-end-planning = End the planning
sa-left-in-phase = left in phase { $phase }
sa-time-of = Mission clock { $now } of { $end }
sa-seconds-left = { $seconds ->
        [one] One second left
       *[other] { $seconds } seconds left
    }
sa-clock-speed = Speed { $speed }×
sa-mute = Turn the sound off
sa-unmute = Turn the sound on
sa-spoken-threat = Time T plus { $turn }. { $serious ->
        [1] Serious
       *[0] Common
    } { $lane ->
        [internal] internal threat.
        [red] threat, red zone.
        [white] threat, white zone.
       *[blue] threat, blue zone.
    }

## The forecast

sa-aid = Forecast
sa-aid-help = Shows what the cards laid so far would do against the threats announced so far.
sa-aid-title = Switch the forecast on?
sa-aid-text = It shows what the cards that you can see would do against the threats announced so far. A real crew has no such help, so this mission will count as practice.
sa-forecast = { $hidden ->
        [0] Forecast: { $verdict }
        [one] Without one hidden card: { $verdict }
       *[other] Without { $hidden } hidden cards: { $verdict }
    }
sa-forecast-safe = the ship survives, scoring about { $score }
sa-forecast-risky = { $chance } that the ship is lost
sa-forecast-turn = Forecast for turn { $turn }
sa-forecast-turn-help = Shows the ship at the end of this turn, with the mildest damage tiles. Click again to go back.
sa-forecast-destroyed = Dies in turn { $turn }
sa-forecast-survived = Gets to Z, turn { $turn }
sa-forecast-fatal = Fatal in turn { $turn }
sa-forecast-left = Still out at the end
sa-forecast-forestalled = Ship lost first
sa-forecast-chance = { $outcome } ({ $chance })
sa-forecast-by-tiles = Its end depends on the damage tiles:

## The resolution

sa-stage-enter = Lay the boards
sa-stage-appear = Threat appears
sa-stage-crew = Crew actions
sa-stage-damage = Damage
sa-stage-threats = Threat actions
sa-prompt-resolve = The boards are locked and turned up. Step through the mission, or let it play.
sa-score-so-far = Score so far
sa-score-counts = Counts only if the ship survives
sa-score-void = No score
sa-replay-scrubber = Turns
sa-replay-turn-back = Back a turn
sa-replay-back = Back a step
sa-replay-play = Let it play
sa-replay-pause = Stop playing
sa-replay-turn-on = On a turn
sa-replay-next = Next step

## A table game

sa-prompt-enter = Copy the trajectories, the threats and the boards from your table.
sa-enter-trajectory = { $lane } on T{ $number }
sa-enter-mode-help = Click for the next mode.
sa-enter-crew = Crew of { $crew }
sa-enter-crew-help = Click to change between four and five. Enter androids as crew, the captain first.
sa-enter-tiles = { $named ->
        [0] Random tiles
        [one] One tile named
       *[other] { $named } tiles named
    }
sa-tiles-title = Damage tiles
sa-tiles-text = Click each pile’s tiles in the order that they lie, top first. Any that you leave out are drawn at random after those.
sa-enter-token = Threat for T+{ $turn }
sa-enter-add = Add a threat
sa-enter-zone = T+{ $turn } in { $zone }
sa-enter-remove = Remove T+{ $turn }
sa-deck-name = { $colour ->
        [Yellow] Yellow
       *[White] White
    } { $serious ->
        [1] serious
       *[0] common
    } { $internal ->
        [1] internal
       *[0] external
    }
sa-enter-slot = { $who }, slot { $slot }
sa-enter-note = Click, drag or type each card
sa-enter-empty = Empty slot
sa-enter-empty-help = Leaves this slot empty and moves on. Or press { KEY("next-slot") }.
sa-enter-erase = Erase
sa-enter-erase-help = Or press Backspace.
sa-enter-trip = Tripped
sa-enter-trip-help = The card just entered was laid the wrong way round. It does what was meant, and the next action is delayed. Or press { KEY("turn-card") }.
sa-enter-again = Change the table
sa-enter-resolve = Resolve the game

## Keys

keys-sa-drag = Lay a card
keys-sa-drag-how = Drag the half that you want to a slot, or click it.
keys-sa-lay = Lay an action
keys-sa-lay-how = { KEY("lay-a") }, { KEY("lay-b") }, { KEY("lay-c") }, or { KEY("lay-bots") } for battlebots.
keys-sa-move = Lay a movement
keys-sa-move-how = Left arrow for red, right for blue, up or down for the lift.
keys-sa-heroic = Lay a heroic card
keys-sa-heroic-how = Shift with { KEY("lay-a") }, { KEY("lay-b") } or { KEY("lay-bots") }, or { KEY("heroic-move") } for its move.
keys-sa-slot = Next slot, take back
keys-sa-slot-how = { KEY("next-slot") }, Backspace
keys-sa-turn = Turn a card
keys-sa-turn-how = { KEY("turn-card") }, or click it again. In a table game, { KEY("turn-card") } marks a trip.
keys-sa-board = Change seat or board
keys-sa-board-how = 1 to 5, or click the name.
keys-sa-pause = Pause the soundtrack
keys-sa-pause-how = { KEY("pause") }
keys-sa-replay = Resolution
keys-sa-replay-how = Left and right arrows step, by turns with Shift. Space plays.
keys-sa-think = Think on the ship
keys-sa-think-how = Drag pawns, cubes and threats while planning.
