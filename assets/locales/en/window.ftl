## Starting

program-name = Rangeband
window-no-display = Rangeband cannot open its window: there is no display. Start it from a desktop, or set DISPLAY.
window-no-driver = Rangeband cannot open its window: no graphics driver was found. Install a Vulkan driver, such as mesa-vulkan-drivers.
window-cannot-open = Rangeband cannot open its window: { $detail }
window-failed = Rangeband’s window closed on an error.

## The menu

menu-tagline = Move the pieces. The table keeps the rules.
menu-last-game = Last game
menu-continue = Continue
menu-hot-seat = Hot-seat
menu-hot-seat-help = Play with others at this screen.
menu-solo = Solo
menu-solo-help = Play with the computer in the other seats.
menu-lab = Practise set-up
menu-lab-help = Try ideas with no clock and no opponent waiting, and see how well they do. A game that starts here is practice.
real-table = Real table
casual = Casual game
casual-with = { $words } (casual game)
bar-casual-why = A squad in this game is built as it was before the errata (X-L7).
real-table-note = Judge by eye
real-table-help = You see no ghost, range or odds before you commit to a move, and measure only when the printed rules let you. The choice holds for the whole game, but not in the lab.
menu-unofficial = An unofficial fan project. The games belong to their publishers.
load = Load
quit = Quit
back = Back
close = Close
main-menu = Main menu
play-again = Play again
trouble-title = This game cannot be opened

## Saved games

saves-title = Saved games
saves-where = Kept in { $folder }. For a save from elsewhere, drop it on this window or choose Open a file.
saves-none = There are no saved games yet. A game saves itself after every decision.
saves-unreadable = Unreadable file
saves-automatic = Autosave
saves-by-hand = Saved by you
saves-row = { $title } · { $state } · { $kind }
summary = { $progress } · { $next }
summary-due = { $seat } to play
summary-flawed = damaged
saved = Saved as { $file }
save-failed = The game was not saved. { $cause }
unsaved = Not saved

replay-title = This save has a flaw
replay-first = First step
replay-back = Step back
replay-next = Step forward
replay-last = Last step
replay-play-on = Play on from step { $step }

## At the table

key-enter = Enter
skip = Skip
undo = Undo
redo = Redo
progress-practice = { $progress } · Practice
turn-track = Turn
turn-uncertain = { $turn }?
log-title = Log
log-help = Show all that has happened. Click a line for its dice and its rule.
log-rule = Rule { $rule }
panel-fold = Fold away: { $panel }
panel-unfold = Unfold: { $panel }
bar-real-table-why = You judge by eye. Only the measuring that the printed rules allow is done, and the referee does it.
dice-title = Last roll
odds-headline = { $title }: { $chance } { $what }

curtain-title = Pass the screen to the { $seat } player
curtain-prompt = Take the screen when nobody else is looking.
curtain-text = The next choices are secret. Everyone else, look away.
curtain-open = I am the { $seat } player
curtain-title-named = Pass the screen to { $seat }
curtain-open-named = I am { $seat }

undo-title = At a real table, this would be final
undo-text = It rolled, drew, measured or revealed something, or the rules say that it stands. Going back marks this game as practice, and chance will fall the same way again.
undo-no = Keep playing
undo-yes = Undo as practice

game-menu = Game menu
game-menu-text = The game saves itself after every decision, so you can leave at any time.
game-menu-unsaved = The game could not be saved. If you leave now, its latest moves are lost.
game-menu-resume = Resume
game-menu-save = Save a copy

result-look = Look at the table
result-practice = Practice game
result-table = The final table
result-piece = Piece
result-dealt = Dealt
result-dealt-help = The damage that it dealt.
result-taken = Taken
result-taken-help = The damage that it took.
result-luck = Luck
result-luck-help = The successes that its dice rolled, less those that the same dice roll on average.
result-lucky = +{ $luck }
result-unlucky = −{ $luck }

## The mat

mat = Mat
mat-handle = Turning handle
mat-overview = Overview map
tool-whole = Show the whole table
tool-whole-help = The camera then stays where you put it. Drag the mat or the overview map to pan.
tool-turn = Turn the view
tool-turn-help = A quarter turn, to look from another edge. Settings can turn it to each player.
tool-zoom-in = Zoom in
tool-zoom-in-help = Or turn the wheel over the mat.
tool-zoom-out = Zoom out
tool-zoom-out-help = Or turn the wheel over the mat.
tool-fit = Follow the action
tool-fit-help = Or press { KEY("fit") }.
tool-ruler = Ruler
tool-ruler-help = Click or drag from a base or a spot to another. Or hold { KEY("ruler") }.
tool-bands = Range bands and arcs
tool-bands-help = Shown for the piece that you select or point at. Or press { KEY("bands") }.

keys-title = Keys and mouse
keys-select = Select
keys-select-how = Click. Shift+click or drag a box for several.
keys-move = Move
keys-move-how = Drag. A base slides round others.
keys-nudge = Nudge
keys-nudge-how = Arrow keys. Hold Shift for ten times as far.
keys-turn = Turn
keys-turn-how = { KEY("turn-left") } and { KEY("turn-right") }, or drag the handle. Steps of 15°, free with Alt.
keys-pan = Pan
keys-pan-how = Right-drag, middle-drag, or { KEY("pan-up") }, { KEY("pan-left") }, { KEY("pan-down") } and { KEY("pan-right") }.
keys-zoom = Zoom
keys-zoom-how = Wheel or pinch, or { KEY("zoom-in") } and { KEY("zoom-out") }.
keys-fit = Follow the action
keys-fit-how = { KEY("fit") }
keys-ruler = Measure
keys-ruler-how = Point at a base, hold { KEY("ruler") }, and move the pointer.
keys-bands = Bands and arcs
keys-bands-how = { KEY("bands") }
keys-primary = The gold button
keys-primary-how = Enter
keys-cancel = Cancel, or skip a move
keys-cancel-how = Esc
keys-undo = Undo, redo
keys-undo-how = { KEY("undo") }, { KEY("redo") }
keys-hint = Hint
keys-hint-how = { KEY("hint") }
keys-save = Save a copy
keys-save-how = { KEY("save") }

## The match clock

clock-left = { $minutes }:{ $seconds }
clock-minutes = { $minutes } min
clock-help = The time that is left in the match. Click to pause it, and to see the seconds.
clock-paused-help = The clock is paused, until you click it or play on.
clock-waits-help = The match clock starts with the first round.
clock-over-help = The time that was left when the game ended.
clock-called = Time!
clock-called-help = Time is up. This round is the last.
