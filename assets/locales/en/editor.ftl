### The editor of scenarios and positions, and its forms.
editor-title = Editor
editor-board-title = Analysis
editor-edit = Edit
editor-analyse = Analyse
editor-play = Play
editor-position = Position
editor-rules = Scenario rules
editor-save = Save
editor-save-help = Keeps it among your scenarios.
editor-rename-help = Click to rename it.
editor-back-help = Goes back to the editor.
editor-menu-text = Each change is saved as you make it.
editor-try = Try it
editor-try-help = Plays it at once, with the computer in the other seats. Edit brings you back here.
editor-play-from-here = Play from here
editor-prompt-position = Drag pieces until the mat matches your table.
editor-prompt-rules = Change the scenario, and then try it.
editor-sound = It has no faults.
editor-position-sound = The position is legal.
editor-board-kept = It will be here when you come back.
editor-kept-in = Saved in { $file }.
editor-will-copy = Your first change makes a copy.
editor-mend-first = Mend the faults first
editor-faults = { $count ->
        [one] { $count } fault
       *[other] { $count } faults
    }
editor-fault = { $part }: { $cause }
editor-field-of-item = { $field } (no. { $number })
editor-balance = Balance
editor-survival = The crew survives
editor-balance-help = How often games of this scenario ended so between computer players. The true share is within the margin 19 times in 20.
editor-unrated = The computer cannot play this scenario out, so it has no figure.
editor-copied = You are now editing a copy, “{ $name }”. The original is left as it is.
editor-forked = The file is read-only, or something else has changed it. It is left as it is, and your work goes on in “{ $name }”.
editor-board-replaced = Your earlier board is now in Scenarios, under Deleted.
editor-not-kept = Your changes are not being saved. { $cause }
editor-leave-title = Leave without saving your changes?
editor-unread-title = Parts of this file cannot be read
editor-unread-text = The editor leaves them out or puts something in their place. Your first change makes a copy, and the file is left as it is.
editor-keep-title = Keep it as a scenario
editor-keep-yes = Keep it
editor-kept-as = It is now in Scenarios, as “{ $name }”.
form-less = Less: { $name }
form-more = More: { $name }
form-chosen = { $name }: { $chosen }
form-limits = { $least } to { $most }

## The list of scenarios

scenarios-copy-name = { $name } (copy)
scenarios-rename-title = Name this scenario
scenarios-count = Scenarios ({ $count })
scenarios-deleted = Deleted
scenarios-deleted-count = Deleted ({ $count })
scenarios-none-deleted = A scenario that you delete waits here, in case you want it back.
scenarios-new = New
scenarios-new-title = A new scenario for which game?
scenarios-duplicate = Duplicate
scenarios-duplicated = The copy is called “{ $name }”.
scenarios-deleted-one = “{ $name }” is now under Deleted, where you can bring it back.
scenarios-brought-back = “{ $name }” is back in the list.
scenarios-export-title = Export this scenario
scenarios-open-folder = Open folder
scenarios-folder-opened = Opening { $folder }
scenarios-folder-unopened = The folder could not be opened in a file manager.
