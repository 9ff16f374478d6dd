## Planning

xw-plan = Choose a manoeuvre for { $ship }.
xw-plan-hint = Drag the ship to where it should end. Click an enemy to see where it can go.
xw-plan-drop-hint = Let go to set the dial. Esc puts the ship back.
xw-plan-real-hint = Set its dial on its card. To test your eye, drag the ship to where you expect it.
xw-plan-done = Every dial is set. Lock them when you are ready.
xw-plan-done-hint = Drag a ship again to change its dial.
xw-plan-flees = { $ship } will fly off the table and be lost.
xw-plan-stressed = { $ship } is stressed, and will fly a straight 2 in place of a red move.
xw-plan-meets = { $ship } will run into { $friend }.
xw-plan-anyway = Lock anyway
xw-plan-again = Choose again
xw-plan-next = Next ship
xw-plan-pick = Pick a move on the dial
xw-plan-harmful = The gold button takes no harmful move. To fly this one anyway, pick it yourself.
xw-warn-friend = Meets { $friend }
xw-course = End of { $manoeuvre }
xw-planned = Planned for { $ship }: { $manoeuvre }
xw-drag-enemy = That ship is not yours to move.
xw-drag-no-dial = That ship has no dial. The mission says when it moves.
xw-drag-not-now = A ship moves by its dial. You can drag it in the next Planning phase.

## The pinned enemy

xw-place = The enemy’s { $manoeuvre }
xw-pinned-title = { $ship } may fly
xw-pinned-close = Unpin
xw-pinned-places = { $count ->
        [one] 1 manoeuvre
       *[other] { $count } manoeuvres
    }
xw-pinned-count = { $count } of { $all }
xw-pinned-in-arc = In your arc
xw-pinned-gives = You have a shot
xw-pinned-takes = It has a shot
xw-pinned-dealt = Average damage dealt
xw-pinned-taken = Average damage taken
xw-pinned-help = Between your ghost and this enemy, once both have moved and before either acts. Other ships are left out. The damage is that of your ship’s shot and of the enemy’s, on average over its moves and the dice.
xw-pinned-estimate = An estimate: its dial is hidden.
xw-pinned-ask = How likely?
xw-pinned-ask-help = The coach guesses how likely each move is.
practice-chances = The coach would guess how likely each of the enemy’s moves is. A real table has no such help, so the game will be marked as practice. You are asked only once.

## Guesses at a real table

xw-guess = Guess for { $ship }
xw-guess-off = { $length } mm off
xw-guess-title = By eye
xw-guess-mean = { $count ->
        [one] { $side }: { $length } mm off, in 1 guess
       *[other] { $side }: { $length } mm off on average, in { $count } guesses
    }
