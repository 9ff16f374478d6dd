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
lab-partial = The computer places the rest
lab-share = { $seat } { $chance }
lab-draws = Draw { $chance }
lab-playing = Playing it out
lab-played = Played out
lab-games = { $played } of { $all } games
lab-new-enemy = New enemy set-up
lab-new-enemy-help = Have the computer place its side anew.
game-menu-lab = The lab keeps your set-up as it stands, and the set-ups that you save by name.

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
suggest-better = The green set-up wins { $chance } on fresh games. Yours wins { $now }.
suggest-level = The green set-up wins { $chance } on fresh games: no clear gain on your { $now }.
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
review-open-help = See how the win chance moved, which decisions cost most, and try them again.
review-here = { $chance } here
review-plot = Win chance over the game
review-plot-help = Click or drag to see the table at any point, or use the arrow keys. The figures below are rounds, and a draw counts as half a win.
review-costliest = Costliest decisions
review-costliest-note = Win chance lost
review-working = Looking at each decision…
review-flawless = The coach found no decision that clearly cost win chance.
review-lesson = Decision { $rank }: { $when }
review-cost = −{ $points }% { $margin }
review-better = The better choice
review-played = Played instead: { $played }.
review-prompt = Pick a point on the plot to see the table then.
review-prompt-lesson = What was played is { $played }, and the better choice is { $better }.
review-red = red and dashed
review-green = green and solid
review-retry = Retry from here
review-retry-help = Play on from this point as a new practice game, with new dice. The finished game is kept.
