## Saving

steps-played = Steps played: { $steps }
autosave-moved = Something else has changed this game’s file, perhaps another Rangeband. Your game goes on in a new file, and both are kept.
unsaved-title = This game is not being saved. You can play on.
unsaved-elsewhere = This game is being saved in the place that you chose.
unsaved-retry = Try again
save-as = Save as…
save-as-text = Choose a place with room, such as another disk. The game is saved there after every decision, until its own folder works again.
leave-title = This game is not saved
leave-text =
    If you leave now, its latest decisions are lost.

    { $cause }
leave-anyway = Leave and lose them

save-first-line = Its first line, which says what game it is, is damaged.
save-bad-draft = Its half-made set-up (“draft”) does not fit the game.
save-faulty-stays = A save with a flaw is left as it is.

## Choosing a place for a file

new-file-yes = Save here
file-path = Path of the file
file-path-hint = Type or paste the file’s path
file-browse = Choose a file…
file-browsing = Choose in the file dialog that has opened.
file-any-kind = All files

## The list

saves-games = Games ({ $count })
saves-deleted = Deleted ({ $count })
saves-none-deleted = A game that you delete waits here, in case you want it back.
saves-date = { $kind } · { $date }
saves-open = Open
saves-rename = Rename
saves-rename-title = Name this game
saves-rename-yes = Use this name
saves-renamed = The game is now called “{ $name }”.
saves-export = Export
saves-open-file = Open a file
saves-open-yes = Open it
saves-export-title = Export this game
saves-export-text = The file opens in any Rangeband.
saves-delete = Delete
saves-deleted-one = “{ $name }” is now among the deleted games.
saves-bring-back = Bring back
saves-brought-back = The game is back in the list.

## Earlier autosaves

earlier-title = Earlier autosaves
earlier-text = Each opens as a replay, and you can play on from there as a new game. The game itself loses no move.
earlier-damaged-title = Go back to an earlier autosave
earlier-damaged-text =
    { $damage }

    The file is left as it is. Choose an earlier autosave to play on from.
earlier-flawed = This save has a flaw.
earlier-row = { $occasion } · step { $steps }
earlier-previous = Just before the last save
earlier-milestone = Along the way
earlier-undo = Before an undo
earlier-clearing = Before pieces were cleared away

## The replay

replay-replay = Replay
replay-open = Replay this game
replay-half-made = A choice is half made
replay-half-made-why = Confirm it or undo it first.
replay-step = Step { $step } of { $steps }
replay-scrubber = Steps of the game
replay-play = Let it play
replay-pause = Pause
replay-onlooker = Onlooker
replay-onlooker-help = See only what both sides knew.
replay-seat-help = See the table as this seat saw it, secrets included, once they have been revealed in the game.
replay-secret = This game is unfinished. What is still face down stays hidden, and a new game starts from before it.
replay-only-looks = This is a replay. To change anything, play on from here.
replay-flaws = { $save_faults } The file is left as it is.
replay-play-on-help = Take the game up at its last sound step, in a new file.
replay-branch = New game from step { $step }
replay-deal-again = New game with a new deal
replay-branch-help = Play on from here as a practice game, with new dice. This game loses no move.

## A crash

crash-title = Rangeband has run into a bug of its own. Sorry.
crash-last-time = Rangeband ran into a bug last time
crash-saved = Your game is safe, up to its last finished decision, in { $file }
crash-behind = Your game could not be saved lately. An earlier point of it is in { $file }
crash-unsaved = Your game could not be saved.
crash-no-game = No decision was lost. Your saved games are in { $folder }
crash-detail = For a bug report: { $detail }
