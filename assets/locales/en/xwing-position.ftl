### X-Wing's positions: their faults, and the Position tab of the editor.

## Faults

xwing-start-phase = This cannot be so at this point of the game.
xwing-start-waiting = This is not on the table, though the set-up is over.
xwing-start-together = This must be placed with the rest of its step of the set-up.
xwing-start-cannot-leave = This piece cannot leave the table in that way.
xwing-start-needs-dial = This ship has yet to fly, so it needs a dial.
xwing-start-dial = That manoeuvre is not on this ship’s dial.
xwing-start-no-card = This ship has no card “{ $word }” for that.
xwing-start-no-ship = No ship has that number.
xwing-start-apart = This ship is too far from that one to be touching it.
xwing-start-carrier = This ship cannot be docked with that one.
xwing-start-active = It cannot be that ship’s turn.
xwing-start-no-bomb = That card drops no bomb.
xwing-start-no-reinforcements = This side has no reinforcements in this mission.
xwing-start-played = The decisions and dice that follow the position do not fit it.

## The game's state

xw-position-round = Round
xw-position-round-help = The round that is being played, up to the mission’s last.
xw-position-points = Points scored
xw-position-points-help = The points that a side has for destroyed ships that are not part of this position.
xw-position-due = Reinforcements due
xw-position-due-help = The ships that a side may call in this round’s End phase.
xw-position-due-short = Due
xw-position-points-short = Points
xw-position-points-of = Points scored: { $side }
xw-position-phase = Phase
xw-position-to-act = To act
xw-position-to-act-help = The side that sets its dials next. If that is the second side, the first has locked its own, and those that you do not set are guessed.
xw-position-next-ship = The next ship in order
xw-position-in-attack = In the middle of an attack
xw-position-in-step = In the middle of a step
xw-position-go-back = Go back
xw-position-go-back-help = Goes back to before the last { $count ->
        [one] decision
       *[other] { $count } decisions
    }. A change that does not fit what has happened since does so too.
xw-position-went-back = The position has gone back to before the step that was being played. Undo brings it back.
xw-position-prompt-empty = Drag ships from the tray, or load a force for each side.
xw-position-new-name = My table
xw-position-refused = That cannot be changed until the scenario’s faults are mended.
xw-position-needed = The mission cannot do without this piece. Change its state instead.

## The tray

xw-position-tray = Tray
xw-position-search = Find a pilot or piece
xw-position-none-found = Nothing that these sides can use has that name.
xw-position-more = More
xw-position-fewer = Fewer
xw-position-add = Add { $piece }
xw-position-ship = { $ship } · skill { $skill }
xw-position-reinforcement = Reinforcement
xw-position-no-bomber = No ship here could have dropped that: { $card }. Add one that has a free bomb slot.
xw-position-no-more = The scenario has no room for another: { $piece }.
xw-position-load = Load a force: { $side }
xw-position-inspect = Inspect { $ship }

## The inspector

xw-position-close = Back to the forces
xw-position-remove = Remove { $piece }
xw-position-pilot = Pilot
xw-position-dropped-by = From { $ship }
xw-position-tokens = Tokens
xw-position-tokens-note = click a number to take one off
xw-position-lock = Lock
xw-position-second-lock = Second lock
xw-position-no-lock = No lock
xw-position-damage = Damage
xw-position-facedown = { $count ->
        [one] { $count } facedown card
       *[other] { $count } facedown cards
    }
xw-position-add-crit = Add a crit
xw-position-no-copy = Ships already have every copy of that card.
xw-position-add-card = Add a card
xw-position-spent = Spent
xw-position-spent-card = Spent: { $card }
xw-position-state = State
xw-position-on-table = On the table
xw-position-waiting = Left to its player
xw-position-destroyed = Destroyed
xw-position-escaped = Escaped
xw-position-taken = Taken
xw-position-declined = Not called
xw-position-docked = Docked with { $ship }
xw-position-arc = Arc
xw-position-dial = Dial
xw-position-dial-unknown = Not given
xw-position-dial-guessed = A guess: { $manoeuvre }
xw-position-flown = Has flown
xw-position-flown-help = It is this ship’s turn. It has flown its manoeuvre, and its action comes next.
xw-position-acted = Has acted
xw-position-acted-help = It has had its whole turn in this phase.
xw-position-actions = Actions taken this round
xw-position-actions-help = It cannot take an action that is ticked again in this round. Its tokens are set above.

## From the free table

xw-position-mixed = Each side’s ships must be shipped ones of one faction.
xw-position-too-much = X-Wing cannot be played so. It takes a table from 450 to 3000 mm, with up to 16 ships a side, 12 objects and 12 asteroids.
