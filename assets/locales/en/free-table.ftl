## Getting there

free-title = Free table
free-blurb = The mat with no rules enforced: every game’s pieces, templates and dice.
free-summary = No rules
free-seat = Anyone
free-copy-to = Copy to the free table
free-copy-to-help = Opens what is on the mat now with no rules enforced. This game stays as it was last saved.
free-to-board = Open on the analysis board
free-to-board-help = Makes a position of these pieces, for the coach to judge or to play from. They must all be of one game.
free-to-board-no-game = The analysis board needs the pieces of X-Wing or of Prisoners.
free-to-board-mixed = The pieces must all be of one game, and “{ $piece }” is of another.
free-copy-of = Copy of { $game }
free-replay-end = The free table was left after { $steps ->
        [one] one step.
       *[other] { $steps } steps.
    }

## The tray

free-tray = Tray
free-tray-xwing = X-Wing
free-load-squad = Load a squad
free-load-company = Load a company
free-force-text = It comes with its cards and counters, and lines up along its side’s edge.
free-force-near = Orange, at the near edge
free-force-far = Blue, at the far edge
free-force-points = { $points ->
        [one] 1 point
       *[other] { $points } points
    }
free-force-own = { free-force-points } · your own
free-force-empty = It has no pieces.
free-force-faulty = This file cannot be loaded
free-section-ships = { $side } ships
free-section-obstacles = Obstacles, cargo and bombs
free-section-tokens = Tokens
free-section-captured = Ships for the other side
free-section-terrain = Terrain and cages
free-section-models = Models for { $side }
free-section-ship = Ship and trajectories
free-section-crew = Crew and stores
free-section-tiles = Damage tiles
free-section-actions = Action cards
free-section-external = External threats
free-section-internal = Internal threats

free-seismic-charge = Seismic charge
free-proton-bomb = Proton bomb
free-proximity-mine = Proximity mine
free-token-shield = Shield
free-token-damage = Damage
free-cage-shut = Shut cage
free-cage-open = Open cage
free-hull = Hull
free-trajectory = Trajectory T{ $number }
free-cube = Energy cube
free-interceptors = Interceptors
free-rocket = Rocket
free-tile = { $tile ->
        [upper-weapon] Upper weapon
        [lower-weapon] Lower weapon
        [shield] Shield
        [reactor] Reactor
        [gravolift] Gravolift
       *[structure] Structure
    } tile
free-labelled = { $name } ({ $label })
free-pieces = { $count ->
        [0] No pieces
        [one] 1 piece
       *[other] { $count } pieces
    }

free-mat-space = Space
free-mat-space-note = Millimetres, ranges
free-mat-earth = Earth
free-mat-earth-note = Fathoms

## The dock

free-prompt-empty = Take a piece from the tray. No rules are enforced here.
free-hint-empty = A game’s menu can copy its position here
free-prompt = Move anything, or select a piece to work on it.
free-hint = Drag a box to select several · { KEY("ruler") } measures · { KEY("bands") } shows bands
free-prompt-selected = Drag { $pieces }, or lay a template.
free-prompt-dial = Drag { $pieces }, or set its dial.
free-prompt-dialled = The dial of { $pieces } is face down.
free-hint-dialled = Select the next ship, or reveal this one when it is its turn to move
free-prompt-revealed = Fly the dial of { $pieces }.
free-hint-figure = A click on a token in the tray gives it to this piece
free-prompt-locked = Unlock { $pieces } to move or remove.
free-hint-selected = { KEY("turn-left") } and { KEY("turn-right") } turn · Arrow keys nudge · { KEY("bands") } shows bands
free-lock = Lock
free-lock-help = A locked piece cannot be moved or removed. Or press { KEY("lock") }.
free-unlock = Unlock
free-unlock-help = Or press { KEY("lock") }.
free-copy = Copy
free-copy-help = Or press { KEY("duplicate") }.
free-label = Label
free-label-help = Or press { KEY("label") }.
free-remove = Remove
free-remove-help = Locked pieces stay. Or press { KEY("remove") }.
free-unlabel = Clear label
free-unlabel-help = The pieces keep their names.
free-label-title = Write a label
free-label-yes = Set label

free-edge = Template at
free-edge-help = The edge of the base that a manoeuvre template lies against.
free-edge-front = Front
free-edge-right = Right
free-edge-rear = Rear
free-edge-left = Left
free-templates = Templates
free-templates-help = Lay any template, and move at once.
free-bump = Bump
free-bump-help = A figure that would land on another backs along its template until it is clear.
free-bumps = Bumps
free-barrel-roll = barrel roll { $flank ->
        [left] left
       *[right] right
    }{ $place ->
        [0] {" "}and forward
        [2] {" "}and back
       *[1] {""}
    }
free-walk = Walk
free-run = Run
free-within = Within { $length } { $length ->
        [one] fathom
       *[other] fathoms
    }

## Dice

free-roll = Roll
free-reroll = { $count ->
        [0] Reroll all
       *[other] Reroll { $count }
    }
free-reroll-help = Click dice to pick them, and then reroll or turn just those.
free-dice-add = Add to the roll
free-die-roll-one = Roll one more { free-die-kind } die
free-dice-turn = Turn to
free-die-turn = Turn to: { $face }
free-roll-dice = { $count ->
        [0] Choose some dice
        [one] Roll one die
       *[other] Roll { $count } dice
    }
free-die-kind = { $die ->
        [attack] attack
        [defence] defence
       *[six] six-sided
    }
free-die-more = Add one { free-die-kind } die
free-die-fewer = Take away one { free-die-kind } die
free-dice-of = { $die ->
        [attack] Attack dice
        [defence] Defence dice
       *[six] Six-sided dice
    }
free-faces = { $count } { $face ->
        [hit] { $count ->
            [one] hit
           *[other] hits
        }
        [crit] { $count ->
            [one] crit
           *[other] crits
        }
        [evade] { $count ->
            [one] evade
           *[other] evades
        }
        [focus] focus
       *[blank] { $count ->
            [one] blank
           *[other] blanks
        }
    }
free-result = { $die ->
        [attack] Attack: { $faces }.
        [defence] Defence: { $faces }.
       *[six] Six-sided: { $total } in all.
    }

## The log

free-log-added = Placed { $pieces }.
free-log-moved = Moved { $pieces }.
free-log-flown = Moved { $pieces } by template: { $template }.
free-log-bumped = Moved { $pieces } by template: { $template }, cut short by a bump.
free-log-brought = Brought { $name } to the table.
free-log-given = Gave { $pieces } to { $figure }.
free-log-counted = Set { $counter } to { $value } on { $pieces }.
free-log-uncounted = Took the counter “{ $counter }” off { $pieces }.
free-log-card-ready = { $pieces } has { $card } ready again.
free-log-card-flipped = { $pieces } flipped { $card }.
free-log-card-discarded = { $pieces } discarded { $card }.
free-log-dial-set = Set a dial face down for { $pieces }.
free-log-dial-cleared = Cleared the dial of { $pieces }.
free-log-revealed = { $pieces } revealed its dial: { $template }.
free-log-dealt-up = Dealt { $card } face up to { $pieces }.
free-log-dealt-down = Dealt a card face down to { $pieces }.
free-log-turned-up = { $pieces } turned a card face up: { $card }.
free-log-discarded-down = { $pieces } discarded a face-down card.
free-log-reshuffled = Shuffled the discards back: { $deck }.
free-log-locked = Locked { $pieces }.
free-log-unlocked = Unlocked { $pieces }.
free-log-labelled = Labelled { $pieces } “{ $label }”.
free-log-unlabelled = Took the label off { $pieces }.
free-log-removed = Removed { $pieces }.
free-log-spread = Changed the mat to { $ground ->
        [space] space.
       *[earth] earth.
    }
free-log-rolled = Rolled { $count ->
        [one] one die.
       *[other] { $count } dice.
    } { $summary }
free-log-rolled-more = Added { $count ->
        [one] one die.
       *[other] { $count } dice.
    } { $summary }
free-log-rerolled = Rerolled { $count ->
        [one] one die.
       *[other] { $count } dice.
    } { $summary }
free-log-turned-dice = Turned { $count ->
        [one] one die.
       *[other] { $count } dice.
    } { $summary }

## Limits

free-no = The table cannot take this
free-no-seat = The free table has only one seat.
free-no-piece = That piece is not on the table.
free-no-locked = A locked piece cannot be moved or removed.
free-no-room = The table holds at most { $limit } pieces.
free-no-off-mat = A piece’s centre must be on the mat.
free-no-heading = A heading must be from -360 to 360 degrees.
free-no-shape = A piece must be from { $min } to { $max } mm each way. An outline has at most { $corners } corners, and never meets itself.
free-no-reach = An arc must be from 1 to 180 degrees. A walk and a run must be from { $min } to { $max } mm, the run no shorter.
free-no-text = A name or a label has at most { $limit } letters, on one line.
free-no-picture = There is no picture “{ $word }”.
free-no-mat = The mat must be from { $min } to { $max } mm each way.
free-no-template = A template must be from { $min } to { $max } mm, turn at most 90 degrees, and lie near its piece.
free-no-dice = A roll has at least one die, and at most { $limit } of each kind.
free-no-die = The last roll has no such die, or the die has no such face.
free-no-counters = A piece has at most { $limit } figures, and as many counters. Each counter goes up to { $max }, and has a name of its own of at most { $letters } letters.
free-no-cards = A piece has at most { $limit } cards, and as many notes. A card’s name has at most { $letters } letters and its text at most { $max }, on one line.
free-no-moves = A dial has at most { $limit } moves, each named in at most { $letters } letters.
free-no-dial = That piece has no dial set.
free-no-deck = The table holds at most { $limit } decks. Each has from 1 to { $max } cards, with at least one copy of each.
free-no-deck-empty = The deck is empty. Shuffle its discards back first.
free-no-card = There is no such card, or no copy of it is left.
free-no-riding = Only a token can ride, and only with a ship, a model or another figure that is on the table.
free-no-record = Its history is as long as a save can hold. Choose “Copy to the free table” in the menu to go on.

## Keys

keys-free-all = Select all
keys-free-all-how = { KEY("select-all") }. Locked pieces are left out.
keys-free-move = Move
keys-free-move-how = Drag. Pieces may lie on each other.
keys-free-ride = Give a token
keys-free-ride-how = Drop it on or beside a figure, and it moves with that. Drag it away to take it off.
keys-free-copy = Copy
keys-free-copy-how = { KEY("duplicate") }
keys-free-lock = Lock, unlock
keys-free-lock-how = { KEY("lock") }
keys-free-label = Label
keys-free-label-how = { KEY("label") }
keys-free-remove = Remove
keys-free-remove-how = { KEY("remove") }

## A piece's card

free-roster = In play
free-select = Select { $piece }
free-rides = Rides with { $figure }
free-token-spend = Spend: { $token }
free-figure-skill = Skill
free-figure-attack = Attack
free-figure-agility = Agility
free-figure-hull = Hull
free-figure-shields = Shields
free-figure-life = Life
free-figure-charges = Charges
free-figure-move = Move
free-figure-speed = Speed
free-figure-combat = Melee
free-figure-shooting = Shoot
free-figure-defence = Defence
free-figure-protection = Protection
free-figure-command = Command
free-counter = Add a counter
free-counter-help = For charges, or anything else that one piece has to count.
free-counter-title = Name the counter
free-counter-yes = Add it
free-counter-more = { $counter }: one more
free-counter-fewer = { $counter }: one fewer
free-counter-remove = { $counter }: take the counter away
free-note-name = { $name }:
free-card-ability = Ability
free-card-actions = Actions
free-card-ranged = Shot, range { $range }
free-card-damage = { $damage } damage for 1 to 5 hits.
free-card-flip = Flip { $card }
free-card-turn = Turn over { $card }
free-card-discard = Discard { $card }
free-card-restore = Take back { $card }
free-card-flipped = { $card } · flipped
free-card-discarded = { $card } · discarded

## Dials

free-dial = Dial
free-dial-help = Click a move to set it face down.
free-dial-down = Dial set face down
free-dial-peeked = Still face down: { $template }
free-dial-up = Revealed: { $template }
free-dial-peek = Peek
free-dial-peek-help = Shows the dial until you do something else. The other player should look away.
free-dial-reveal = Reveal
free-dial-reveal-all = { $count ->
        [one] Reveal the dial
       *[other] Reveal { $count } dials
    }
free-dial-clear = Clear
free-dial-fly = Fly { $template }
free-dial-stay = Stay put: { $template }

## Decks

free-deck-warm = { $deck } (orange)
free-deck-cool = { $deck } (blue)
free-deck-count = { $left } in the deck · { $discards } discarded
free-deck-reshuffle = Shuffle the discards back: { $deck }
free-deck-put-away = Put away: { $deck }
free-deal-down = Deal face down
free-deal-up = Deal face up
free-deal-help = Deals this piece one card from its side’s deck.
free-dealt-down = { $count ->
        [one] 1 card face down
       *[other] { $count } cards face down
    }
free-dealt-one = a face-down card
