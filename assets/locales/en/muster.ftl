## Choosing a squad or a company

muster-ready-made = Ready-made
muster-own = Yours
muster-for-side = { $side }: { $name }
muster-points = { $points } points
muster-not-legal = { $points } points · not legal yet
muster-flawed = Its file has faults
muster-kept-as = Kept as { $file }
muster-import = Import
muster-export = Export
muster-edit = Edit
muster-copy = Copy
muster-edit-copy = Edit a copy
muster-copy-of = { $name } (copy)
muster-delete = Delete
muster-go-on = Go on with the rest

## The builder

muster-builder-help = Every change is saved at once, in { $folder }.
muster-search = Search by name or effect
muster-click-to-add = Click one to add it
muster-add = Add { $name }
muster-not-found = No card for this slot matches the search.
muster-too-dear = This goes over the limit. You can take it now, and cut something else.
muster-empty-slot = Empty the slot
muster-fitted = { $name } · { $cost }
muster-one-more = Another { $name }
muster-one-fewer = Remove { $name }
muster-no-more = No more of these
muster-summary = Points
muster-of-limit = of { $limit }
muster-unsaved = The last change is not saved. { $cause }
muster-moved = Its file is read-only, or something else has changed it. Your changes go into a new file, and both are kept.
muster-unwritable = This cannot be written as a file.

## Files

muster-import-text = Choose the file, or paste its text. You can also drop the file on this window, or put it in { $folder }.
muster-import-yes = Import the file
muster-imported = Imported { $name }.
muster-paste = Paste from the clipboard
muster-clipboard = Pasted text
muster-nothing-to-paste = The clipboard holds no text. Copy the whole list first.
muster-to-clipboard = Copy to the clipboard
muster-copied = { $name } is on the clipboard.
muster-no-clipboard = The clipboard cannot be reached. Write a file instead.
muster-delete-title = Delete { $name }?
muster-delete-text = It leaves the list. Its file stays in the folder, with “.deleted” at the end of its name.
muster-delete-yes = Delete it
muster-deleted = Set aside as { $file }
muster-abandon-text = { $cause } If you leave now, your latest changes are lost. To keep them, stay and export to another folder.
muster-abandon = Leave without saving
muster-stay = Stay

## Squads

squad-of-side = { $side } squad
squad-builder = Build a squad: { $side }
squad-new = New squad
squad-none = The squads that you build or import are listed here.
squad-unnamed = Unnamed squad
squad-name = Name this squad
squad-recruits = Pilots
squad-back-to-recruits = Back to pilots
squad-not-found = No pilot matches the search. To look for an upgrade, click a slot on one of your ships.
squad-roster = Squad
squad-roster-note = Click a slot to fill it
squad-empty = Add a pilot from the list on the left.
squad-legal = This squad is legal.
squad-cannot-play = This squad cannot be played yet
squad-use = Use this squad
squad-figures = Skill { $skill } · attack { $attack } · agility { $agility } · hull { $hull } · shields { $shields }{ $unique ->
        [0] {""}
       *[other] {" "}· unique
    }
squad-unique = unique
squad-slots = Slots: { $slots }.
squad-weapon = { $dice } dice at range { $nearest }–{ $farthest }
squad-deck-2012 = Damage deck of 2012
squad-deck-2012-note = From the first core set
squad-deck-2015 = Damage deck of 2015
squad-deck-2015-note = From the second core set
squad-import-help = Bring in an XWS file from another squad builder.
squad-import-title = Import an XWS squad
squad-export-title = Export as XWS
squad-export-text = Other first-edition squad builders can read this file.
squad-flawed-title = This squad cannot be used as it is
squad-refused-title = This file cannot be used as a squad
squad-lacking = Rangeband lacks these cards: { $cards }. A missing pilot takes its ship with it.{ $count ->
        [0] {""}
        [one] {" "}{ $displaced } then has no slot, and goes too.
       *[other] {" "}{ $displaced } then have no slots, and go too.
    }

## Companies

company-of-side = { $side } company
company-builder = Build a company
company-new = New company
company-none = The companies that you build or import are listed here.
company-unnamed = Unnamed company
company-name = Name this company
company-recruits = Profiles
company-not-found = No profile matches the search.
company-roster = Company
company-roster-note = One Officer, and models of the same list
company-empty = Start with an Officer from the list on the left.
company-legal = This company is legal.
company-cannot-play = This company cannot be played yet
company-use = Use this company
company-import-help = Bring in a company that someone has exported.
company-import-title = Import a company
company-export-title = Export this company
company-export-text = The file names its profiles. If any are your own, pass their files on too.
company-flawed-title = This company cannot be used as it is
company-refused-title = This file cannot be used as a company
company-lacking = These profiles are missing: { $profiles }.
company-profiles = { $count ->
        [0] To add profiles of your own, put RON files in { $folder }.
        [one] One profile of your own is read from { $folder }.
       *[other] { $count } profiles of your own are read from { $folder }.
    }
company-profiles-faulty = These files are left out:
prisoners-fault-profile-taken = There is a profile “{ $word }” already. Give this one another id.
prisoners-fault-second-officer = A company has only one Officer (P-7).
prisoners-fault-company-full = A company has at most { $most } models (P-7).

## Scenarios

scenarios = Scenarios
scenarios-help = Play your own scenario files, or copy a shipped one to change it.
scenarios-where = Files in { $folder } appear here, and are read again whenever you save them.
scenarios-own = Yours
scenarios-shipped = Shipped
scenarios-none = None yet. Copy one from below, and change its file in any text editor.
scenarios-faulty = (faulty)
scenarios-copy = Copy
scenarios-copy-help = Puts a copy of its file in your folder, to change in any text editor.
