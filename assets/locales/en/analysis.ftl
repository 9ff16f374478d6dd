### The coach's advice, and the analysis board.
advice-too-close = { $ranks } are too close to call.
advice-rest-too-close = { $best } is best. { $ranks } are too close to call.
advice-clear = { $best } is clearly best.
advice-none = The coach found nothing to compare here.
advice-actor = { $actor }: { $says }
xwing-why-dials-set = Every dial is set.

## The command line

advise-no-duel = Advice is only for a game between two sides, such as X-Wing or Prisoners.
advise-no-such-step = There is no step { $step }. { $steps ->
        [0] It has no steps yet.
        [one] It has only one step.
       *[other] It has only { $steps } steps.
    }
advise-over = The game is over, so there is nothing to decide. Give a --step from 0 to { $last }.
advise-over-at-once = The game is over as soon as it starts, so there is nothing to decide.
advise-secret = That decision is the computer’s, and advice on it could give away what is still face down.
advise-ask = This game is unfinished, so advice will mark it as practice. Type { $yes } to go on:
advise-yes = y
advise-declined = No advice was given, and the game stays real.
advise-marked = The game is unfinished, so it has been marked as practice.

## The coach's panel

coach-title = Coach
coach-question = What should { $seat } do?
coach-watching = The move is being played…
coach-choice = Move { $rank }: { $says }
coach-mark = Move { $rank } on the mat: { $chance }
coach-compared = { $count ->
        [one] Nothing else to compare
       *[other] Best of { $count } choices
    }
coach-chance-help = The share of games that this side won from here between quick computer players, with a draw as half a win. It goes only by what the side that decides may know. The true share is within the margin 19 times in 20.
coach-side-help = Both sides are due. The coach advises this one, and guesses at the other’s secrets.
coach-try = Try move { $rank }
coach-try-help = Plays it in Analyse, where you can go back and try another.
xw-coach-dial = What should { $ship } dial?
xw-coach-act = What should { $ship } do?

## The lines that have been tried

lines-title = Lines · { $seat }
lines-help = Each move that you have tried, with this side’s chance after it and before any dice. Click a move to go back to it, and try another to start a new line.
lines-start = Starting position
lines-edit = Edit here
lines-edit-help = Takes the position that is on the mat into Edit. Undo there brings back the starting position and its lines.
lines-not-kept = These lines will last only until you quit. { $cause }
lines-back = Take back

## The ways in and out

board-menu = Analyse
board-menu-help = Set up any position, get the coach’s advice and try moves. Your last board is still there.
board-open = Analyse this position
board-open-help = Opens the analysis board on the position that is on the mat.
practice-board = The analysis board gives advice that a real table would not, so this unfinished game will be marked as practice. The board gets none of its secrets, and the game stays in your saved games as it is.
board-practice-yes = Analyse as practice
practice-copy-position = A copy lets you try moves out, and leads to the analysis board. A real table has no such help, so this unfinished game will be marked as practice. It stays in your saved games as it is.
copy-practice-yes = Copy as practice
board-play-text = A new game starts from this position, with new dice. It is saved like any other.
board-play = Start the game
board-play-over = The game is over here. Go back to an earlier move to play on.
