### The coach's advice, and the analysis board.
advice-too-close = { $ranks } are too close to call.
advice-rest-too-close = { $best } is best. { $ranks } are too close to call.
advice-clear = { $best } is clearly best.
advice-none = The coach found nothing to compare here.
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
