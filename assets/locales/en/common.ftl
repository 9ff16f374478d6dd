## Joining words

list-comma = { $first }, { $next }
list-and = { $first } and { $last }
percent = { $number }%
percent-tiny = <1%
percent-huge = >99%
margin = ± { $points }
estimate = { $chance } { $margin }
reason = { $title }. { $text }
reason-with-rule = { $title }. { $text } ({ $rule })

## Faults in a file

fault-at = { $file }:{ $line }:{ $column }: { $cause }
fault-in = { $file }: { $cause }
fault-nearest = { $cause } Did you mean “{ $nearest }”?

file-not-found = There is no such file.
file-no-folder = There is no such folder.
file-unreadable = The file cannot be read: { $detail }.
file-unwritable = The file cannot be written: { $detail }.
output-unwritable = The output cannot be written: { $detail }.
file-taken = There is a file of this name already, and it is left as it is. Choose another name or folder.
file-changed = The file is read-only, or something else has changed it. It is left as it is.
file-empty = The file is empty.
file-not-utf8 = This is not UTF-8 text. Open the file in an editor, and save it as UTF-8.
file-old-line-ends = Its lines end in a carriage return alone. Open the file in an editor, and save it with Unix or Windows line endings.
file-too-large = The file is larger than the limit of { $limit } MB.
file-too-deep = Values are nested more than { $limit } deep.
file-syntax = This cannot be read: { $detail }.
file-ends-early = The file ends before its brackets are closed.
file-comma-missing = A comma is missing before this.
file-decimal-comma = A comma ends a value here. Write decimals with a point, as in 15.5.
file-not-a-name = “{ $word }” cannot be a name here. Write a field’s name with underscores, and put text in quotes.
file-bad-value = This value is not valid: { $detail }.
file-missing-field = The field “{ $field }” is missing.
file-field-twice = “{ $field }” is given twice.
file-unknown-field = There is no field “{ $word }”.
file-unknown-word = “{ $word }” is not one of the choices here.
file-unknown-choice = “{ $word }” is not one of the choices here: { $choices }.
file-unknown-game = There is no game “{ $word }”.
file-needs-values = “{ $word }” needs its values in brackets.
file-takes-no-values = “{ $word }” takes no values.
file-expected-whole = A whole number belongs here.
file-expected-number = A finite number belongs here.
file-expected-bool = Either true or false belongs here.
file-expected-text = Text in quotes belongs here.
file-expected-list = A list in square brackets belongs here.
file-expected-fields = Named fields in brackets belong here.
file-expected-choice = One of these belongs here: { $choices }.
file-out-of-range = The number must be from { $min } to { $max }.
file-wrong-length = This needs { $wanted } values, and has { $found }.

scenario-unknown = There is no scenario or file of this name.

## Saves

save-not-a-save = This is not a saved game.
save-too-new = A newer Rangeband wrote this save, in format { $found }. This one reads up to format { $known }.
save-cut = The save is cut short here.
save-steps-missing = The end marker is missing, or does not match the { $found } steps before it.
save-damaged = { $fault } { $steps ->
        [0] No step could be rescued.
        [one] One step was rescued.
       *[other] { $steps } steps were rescued.
    }
save-step-differs = { $step ->
        [0] The opening comes
       *[other] Step { $step } comes
    } out differently under today’s rules.
save-step-refused = Today’s rules refuse step { $step }: { $reason }
save-step-corrected = Step { $step } was played under a rule that has since been corrected. It stands as it was played.

## The command line

check-unknown-kind = This is not a save, an XWS squad, a company or a Space Alert game, and it lacks the field “game” of a scenario.
check-kind = { $kind ->
        [scenario] a scenario
        [save] a saved game
        [squad] an XWS squad
        [company] a Prisoners company
        [profiles] Prisoners profiles
        [space-alert-game] a Space Alert game
       *[unknown] a file of no known kind
    }
check-squad = an XWS squad of { $points } points{ $missing ->
        [0] {""}
        [one] {" "}besides the card that Rangeband lacks
       *[other] {" "}besides the { $missing } cards that Rangeband lacks
    }
check-squad-list = a squad of { $points } points{ $missing ->
        [0] {""}
        [one] {" "}besides the card that Rangeband lacks
       *[other] {" "}besides the { $missing } cards that Rangeband lacks
    }
check-container = a container of { $count ->
        [one] 1 XWS squad
       *[other] { $count } XWS squads
    }
check-squad-text = a squad as text
check-verdict = { $file }: { $kind }, with { $faults ->
        [0] no faults
        [one] 1 fault
       *[other] { $faults } faults
    }.
replay-result = { $headline }. { $how }
replay-unfinished = The game is unfinished after { $steps ->
        [one] one step.
       *[other] { $steps } steps.
    }
sim-played = { $games ->
        [one] One game
       *[other] { $games } games
    } in { $seconds } s
sim-wins = { $seat } wins: { $wins } ({ $share })
sim-player-wins = Player { $player } ({ $level }) wins: { $wins } ({ $share })
sim-survived = Games survived: { $wins } ({ $share })
sim-draws = Draws: { $draws }
sim-margins = Mean margin of victory: { $first } to { $second }
sim-too-many-bots = --bots names more players than the scenario’s { $seats } seats.
sim-swap-needs-two = --swap needs a scenario with two sides.
sim-stuck = The game with seed { $seed } got stuck, which is a bug in Rangeband: { $detail }
rate-seat = { $seat } win chance: { $chance }
rate-crew = Chance to survive: { $chance }
rate-played = Played out by { $level ->
        [random] random
        [strong] strong
       *[quick] quick
    } players: { $games ->
        [one] one game
       *[other] { $games } games
    } in { $seconds } s. Margins are 95%.
rate-stuck = { $games } of the games got stuck, which is a bug in Rangeband.
play-too-many-players = { $seats ->
        [0] This scenario has no computer players. Leave out --players.
       *[other] --players names more players than the scenario’s { $seats } seats.
    }
play-no-real-table = This game cannot be played as a real table.
window-not-built = This build of Rangeband has no window. Build it with the default features to play.
no-computer = This game has no computer player.
