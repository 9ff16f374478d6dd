## Who plays

players-title = Players
players-text = Any seat can be a person’s or the computer’s.
players-done = Done
player-person = Person
player-person-help = Someone at this screen plays this seat.
level-random = Random
level-random-help = The computer picks any legal move. Good for learning the controls.
level-quick = Quick
level-quick-help = The computer follows sound rules of thumb, and answers at once.
level-strong = Strong
level-strong-help = The computer tries its choices against what you might do. It never sees your secrets.

computer-playing = { $seat }: computer, { $level }
computer-paused = The computer is paused
computer-pause = Pause
computer-resume = Resume
computer-stuck = The computer found no legal move, which is a bug in Rangeband. Take its seat under Players in the game menu.
skip-to-end = Skip to the end
cancel = Cancel

## Hints

hint = Hint
hint-help = See what the strong computer would do here, and why. This marks the game as practice. Or press { KEY("hint") }.
hint-title = The coach suggests
hint-thinking = Thinking…
hint-none = There is nothing to change just now.
hint-close = Close hint
hint-follow = Do it
hint-weighing = Working out its chance…
hint-chance = Win chance after the hint: { $chance }
hint-next = Next best, { $chance }: { $says }
hint-next-level = About as good, { $chance }: { $says }
hint-next-better = Better in these games, { $chance }: { $says }
hint-next-none = There is no other choice to compare.
hint-next-show = Show it
hint-next-help = Draw and explain this choice in place of the hint. Press it again to go back.
hint-next-title = The other choice

## The set-up lab

lab-title = Set-up lab
lab-of = Set-up lab: { $game }
lab-open = Open the lab
lab-opponent = Opponent: { $level }
lab-no-opponent = You place both sides
lab-play = Play this set-up
lab-chance = { $seat } win chance
lab-chance-help = The share of games that this side won from here, with quick computer players on both sides. The true share is within the margin 19 times in 20.
lab-played-by = Played by { $level }
lab-starting = Playing the first games…
lab-no-room = The pieces that are placed leave no room for the rest.
lab-partial = { $level } places the rest, and plays
lab-share = { $seat } { $chance }
lab-draws = Draw { $chance }
lab-playing = Playing it out
lab-played = Played out
lab-games = { $played } of { $all } games
lab-rematch = { $own } against { $opponent }
lab-rematch-help = The same set-up against the opponent that you chose. These games start after the lab’s other work, and may take some minutes.
lab-rematch-waiting = Comes next
lab-rematch-pause = Pause these games
lab-rematch-resume = Go on with these games
lab-new-enemy = New enemy set-up
lab-new-enemy-help = Have the computer place its side anew.
game-menu-lab = The lab keeps your set-up as it stands, and the set-ups that you save by name.
deploy-searching = Searching…
deploy-searching-help = The computer is trying set-ups. Press to take the best so far.

heat-title = Heat map
heat-select = Click one of your pieces to see where it does best.
heat-hidden = The heat map is off.
heat-nowhere = There is no other place for this piece.
heat-help = Win chance if this piece starts there, with the others left where they are. Lighter is better.
heat-range = Heat map from { $low } to { $high }
heat-best = Best spot: { $chance }
heat-other = Best other spot: { $chance }
heat-take = Move to the best spot: { $chance }
heat-take-help = The figure comes from fresh games, and not from those that found the spot.
heat-hide = Turn the heat map off
heat-show = Turn the heat map on

suggest-title = A better set-up
suggest-help = The computer tries changes to your whole set-up, and keeps those that win more.
suggest = Suggest
suggest-searching = Trying changes…
suggest-better = The white set-up wins { $chance } on fresh games. Yours wins { $now }.
suggest-level = The white set-up wins { $chance } on fresh games: no clear gain on your { $now }.
suggest-take = Use it
suggest-drop = Dismiss

setups-title = Saved set-ups
setups-save = Save this one
setups-save-help = Place all of your pieces first.
setups-empty = Save set-ups to compare them and to play them later.
setups-overlap = The white mark is the set-up on the mat.
setups-default-name = Set-up { $number }
setups-name-title = Name this set-up
setups-name-yes = Save
setups-open-help = Click to put it on the mat, where you can change it or play it.
setups-current = On the mat
setups-better = Better than the mat’s
setups-worse = Worse than the mat’s
setups-level = Too close to call
setups-waiting = Waiting to be rated
setups-rated = { $name }: { $chance }
setups-delete = Delete “{ $name }”
setups-delete-text = Its file stays in the folder of set-ups, with a name that ends in .deleted.
setups-delete-yes = Delete
setups-unreadable = A saved set-up is left out. { $cause }
setups-not-a-set-up = This save does not end with a set-up that today’s rules accept.

## The review of a game

review-short = Review
review-open-help = See what your choices, your opponent’s and the dice did to your win chance, and try your mistakes again.
review-here = { $chance } here
review-plot = Win chance over the game
review-plot-help = A thick line is a choice, in its side’s colour, and a thin one is luck. Click, drag or use the arrow keys to see the table at any point. The figures below are rounds.
review-costliest = Costliest decisions
review-working = Looking at each decision…
review-flawless = The coach found no decision that clearly cost win chance.
review-lesson = Decision { $rank }: { $when }
review-cost = −{ $points }% { $margin }
review-missed = +{ $points }% { $margin }
review-missed-chances = Missed chances
review-missed-short = Missed chance
review-better = The better choice
review-played = Played instead: { $played }, for a chance of { $after }. The better choice gives { $best }.
review-prompt = Pick a point on the plot to see the table then.
review-prompt-lesson = What was played is { $played }, and the better choice is { $better }.
review-red = red and dashed
review-green = green and solid
review-retry = Retry from here
review-retry-help = Play on from this point as a new practice game, with new dice. The finished game is kept.
review-swing = From { $before } to { $after }:  { $parts }
review-gain = +{ $points }
review-loss = −{ $points }
review-switch = Other side: { $seat }
review-start = Start
review-start-help = The chance before anyone had made a choice.
review-yours = Your choices
review-opponents = Opponent’s choices
review-choices-of = { $seat } choices
review-choices-help = The points that these choices won or lost beside those of the Quick player, each judged by what its player knew. The margin is { $margin }.
review-dice = Dice and guesses
review-dice-help = All that nobody chose: the rolls, the cards drawn, and how well each choice happened to meet the other side’s secrets.
review-result = Result
review-result-help = The start and the three parts add up to this. A draw counts as half a win.
review-end = End
review-whole = Whole game
review-setup = Deploy the force
review-obstacle = Place an obstacle
review-elsewhere = { $says }, but elsewhere
review-on-average = The better choice is better only on average. As things turned out, it would not have done better.
review-on-average-short = Worse only on average
review-row = { $when }, step { $step }: { $size } ({ $from } → { $to })
review-was-played = Played: { $played }
review-was-better = Better ({ $chance }): { $says }. { $why }
review-no-duel = A review is only for a game between two sides, such as X-Wing or Prisoners.
review-unfinished = The game is not over, so it cannot be reviewed yet.
puzzle-open = Learn from your mistakes
puzzle-open-help = Make each of these decisions again, knowing only what you knew then. The finished game is kept as it is.
puzzle-menu-text = Nothing that you try here is saved. The finished game is kept as it is.
puzzle-title = Puzzle { $number } of { $count }
puzzle-task = { $when }. In the game it was { $played }. Find a better choice on the mat.
puzzle-played = In the game
puzzle-yours = Your try
puzzle-coach = The coach’s choice
puzzle-judging = Playing your choice out…
puzzle-solved = Solved. That is about as good as the coach’s choice, or better.
puzzle-better = That is better than in the game, but there is more to find.
puzzle-same = That does no better than in the game.
puzzle-worse = That is worse than in the game.
puzzle-again = Try again
puzzle-answer = See the answer
puzzle-skip = Skip this one
puzzle-next = Next puzzle
puzzle-finish = Finish
puzzle-leave = Back to the review

## Why a set-up does as it does

lab-why-title = How it plays out
lab-why-alone = Move a piece, press Suggest or save a set-up, to see why one does better than another.
lab-why-other = Other: { $name }
lab-rival-saved = “{ $name }”
lab-rival-suggested = the suggestion
lab-rival-before = before your last change
lab-rival-partial = with Quick placing the rest
lab-why-level = The two are too close to call.
lab-why-better = This one wins { $points ->
        [one] 1 point
       *[other] { $points } points
    } more
lab-why-worse = The other wins { $points ->
        [one] 1 point
       *[other] { $points } points
    } more
lab-why-because = { $verdict }: it { $reasons }.
lab-why-unexplained = { $verdict }, though none of these figures shows why.
lab-edge-contact = meets the enemy sooner
lab-edge-contact-later = puts off the fight
lab-edge-strikes-first = strikes first more often
lab-edge-first-kill = makes the first kill more often
lab-edge-attacks-made = makes more early attacks
lab-edge-attacks-taken = faces fewer early attacks
lab-edge-damage-dealt = deals more early damage
lab-edge-damage-taken = takes less early damage
lab-edge-first-to-objective = wins the race to the objective more often
lab-edge-objective-round = reaches its objective sooner
lab-edge-enemy-objective-round = keeps the enemy from its objective for longer
lab-why-column-this = This
lab-why-column-other = Other
lab-why-contact = First contact
lab-why-opening = In the first { $count } { $unit ->
        [turn] turns
       *[round] rounds
    }
lab-why-opening-help = Averages over all the games. Damage counts whatever caused it.
lab-why-race = Race to the objective
lab-measure-contact = In { $unit ->
        [turn] turn
       *[round] round
    }
lab-measure-strikes-first = You strike first
lab-measure-first-kill = First kill is yours
lab-measure-attacks-made = Attacks made
lab-measure-attacks-taken = Attacks faced
lab-measure-damage-dealt = Damage dealt
lab-measure-damage-taken = Damage taken
lab-measure-first-to-objective = You score first
lab-measure-objective-round = You, in { $unit ->
        [turn] turn
       *[round] round
    }
lab-measure-enemy-objective-round = The enemy, in { $unit ->
        [turn] turn
       *[round] round
    }
lab-rounds = Win chance by { $unit ->
        [turn] turn
       *[round] round
    }
lab-rounds-help = The line is the coach’s estimate after each { $unit ->
        [turn] turn
       *[round] round
    }, averaged over all the games, with a draw as half a win. Half of the games lie in the band, so it widens when the game is being decided. The dashed line is the other set-up.
lab-answer = The enemy’s best answer
lab-answer-hide = Hide the enemy’s answer
lab-answer-show = Draw the enemy’s answer on the mat
lab-answer-none = The enemy has no move to choose at the start.
lab-answer-setup = It sets up as drawn in red. You then win { $chance }.
lab-answer-opening = It opens as drawn in red. { $what }. Its reason: “{ $why }”
