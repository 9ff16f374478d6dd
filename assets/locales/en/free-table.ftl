## Getting there

free-title = Free table
free-blurb = The mat with no rules enforced: every game’s pieces, templates and dice.
free-summary = No rules
free-seat = Anyone
free-copy-to = Copy to the free table
free-copy-to-help = Opens what is on the mat now with no rules enforced. This game stays as it was last saved.
free-copy-of = Copy of { $game }
free-replay-end = The free table was left after { $steps ->
        [one] one step.
       *[other] { $steps } steps.
    }

## The tray

free-tray = Tray
free-tray-note = Click a piece, or drag it out
free-tray-xwing = X-Wing
free-section-ships = { $side } ships
free-section-obstacles = Asteroids, cargo and bombs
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

free-asteroid = Asteroid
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
free-damage = { $damage } damage
free-number-damage = { $number } · { $damage } damage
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
free-prompt-locked = Unlock { $pieces } to move or remove.
free-hint-selected = { KEY("turn-left") } and { KEY("turn-right") } turn · Arrow keys nudge · { KEY("bands") } shows bands
free-selection = Selection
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
free-label-title = Write a label
free-label-yes = Set label

free-edge = Template at
free-edge-help = The edge of the base that a manoeuvre template lies against.
free-edge-front = Front
free-edge-right = Right
free-edge-rear = Rear
free-edge-left = Left
free-no-template-laid = Choose a template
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
free-dice-shown = { $shown } of { $count } shown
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
free-no-record = Its history is as long as a save can hold. Choose “Copy to the free table” in the menu to go on.

## Keys

keys-free-all = Select all
keys-free-all-how = { KEY("select-all") }. Locked pieces are left out.
keys-free-move = Move
keys-free-move-how = Drag. Pieces may lie on each other.
keys-free-copy = Copy
keys-free-copy-how = { KEY("duplicate") }
keys-free-lock = Lock, unlock
keys-free-lock-how = { KEY("lock") }
keys-free-label = Label
keys-free-label-how = { KEY("label") }
keys-free-remove = Remove
keys-free-remove-how = { KEY("remove") }
