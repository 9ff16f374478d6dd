## Choosing a squad or a company

force-ready-made = Ready-made
force-printed = The mission prints these ships.
force-start = Start the game
force-in-scenario = In this scenario
force-given = The scenario comes with this force.
force-fixed = The scenario has placed this force on the table, so no other can take its place.
force-choose-all = Choose who plays each side. Keep the scenario’s forces, or choose others.
force-choose-players = Choose who plays each side.
force-own = Yours
force-for-side = { $side }: { $name }
force-points = { $points } points
force-points-casual = { $points } points · casual
force-not-legal = { $points } points · not legal yet
force-flawed = Its file has faults
force-kept-as = Kept as { $file }
force-import = Import
force-export = Export
force-edit = Edit
force-copy = Copy
force-edit-copy = Edit a copy
force-copy-of = { $name } (copy)
force-delete = Delete
force-go-on = Go on with the rest

## The builder

force-builder-help = Every change is saved at once, in { $folder }.
force-builder-in-scenario = Each change goes into the scenario at once.
force-search = Search by name or effect
force-upgrades = Upgrades
force-all-slots = All slots
force-slot-of = { $slot }: { $name }
force-clear-filters = Clear the search and the filters
force-add = Add { $name }
force-not-found = No card that fits matches the search and the filters.
force-too-dear = This goes over the limit. You can take it now, and cut something else.
force-empty-slot = Take off { $name }
force-legal-casual = This is legal in a casual game.
force-fitted = { $name } · { $cost }
force-one-more = Another { $name }
force-one-fewer = Remove { $name }
force-no-more = No more of these
force-summary = Points
force-of-limit = of { $limit }
force-unsaved = The last change is not saved. { $cause }
force-moved = Its file is read-only, or something else has changed it. Your changes go into a new file, and both are kept.
force-unwritable = This cannot be written as a file.

## Files

force-import-text = Choose the file, or paste its text. You can also drop the file on this window, or put a .{ $ending } file in { $folder }.
force-import-yes = Import the file
force-as-text = A list as text
force-choose = Choose { $name }: { $brief }
force-casual-title = An erratum has made this list illegal
force-casual-text = In a casual game the list is built as it was before the errata. Its cards do what they do today, and the game is marked as casual.
force-play-casual = Play as a casual game
force-keep-as-it-is = Import it as it is
force-imported = Imported { $name }.
force-paste = Paste from the clipboard
force-clipboard = Pasted text
force-nothing-to-paste = The clipboard holds no text. Copy the whole list first.
force-to-clipboard = Copy to the clipboard
force-copied = { $name } is on the clipboard.
force-no-clipboard = The clipboard cannot be reached. Write a file instead.
force-delete-title = Delete { $name }?
force-delete-text = It leaves the list. Its file stays in the folder, with “.deleted” at the end of its name.
force-delete-yes = Delete it
force-deleted = Set aside as { $file }
force-abandon-text = { $cause } If you leave now, your latest changes are lost. To keep them, stay and export to another folder.
force-abandon = Leave without saving
force-stay = Stay

## Squads

squad-of-side = { $side } squad
squad-builder = Build a squad: { $side }
squad-new = New squad
squad-none = The squads that you build or import are listed here.
squad-unnamed = Unnamed squad
squad-name = Name this squad
squad-recruits = Pilots
squad-not-found = No pilot matches the search and the filters. To look for an upgrade, open the other tab.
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
squad-limited = one to a ship
squad-replaces = { $facts } · in place of { $name }
squad-has-it = This card is in the slot now.
squad-small-ship = small ship
squad-large-ship = large ship
squad-turret = turret
squad-by-faction = Faction
squad-by-faction-any = Any faction
squad-by-ship = Ship
squad-by-ship-any = Any ship
squad-by-pilots-slot = Slot
squad-by-pilots-slot-any = Any slot
squad-by-slot = Slot
squad-by-slot-any = Any slot
squad-by-wave = Wave
squad-by-wave-any = Any wave
squad-wave = Wave { $wave }
squad-up-to-wave = Waves 1–{ $wave }
squad-by-pilots-cost = Cost
squad-by-pilots-cost-any = Any cost
squad-by-cost = Cost
squad-by-cost-any = Any cost
squad-affordable = Affordable
squad-at-most = { $cost } or less
squad-casual-note = Built as before the errata
squad-obstacles-note = Three, for a tournament game
squad-obstacles-title = This squad’s three obstacles
squad-slots = Slots: { $slots }.
squad-deck-2012 = Damage deck of 2012
squad-deck-2012-note = From the first core set
squad-deck-2015 = Damage deck of 2015
squad-deck-2015-note = From the second core set
squad-import-help = Bring in a squad from another builder or a forum, as XWS or as a list of text.
squad-import-title = Import a squad: XWS, or a list as text
squad-export-title = Export this squad
squad-export-text = Other first-edition squad builders read XWS. A list as text is for a forum or a message, and Rangeband reads it back.
squad-as-file = XWS
squad-which = Which squad?
squad-which-text = This file holds { $count } squads. Choose the one to import.
squad-which-card = Which { $name }?
squad-which-card-text = “{ $word }” in line { $line } fits several cards, and the list does not say which.
squad-faulty-title = This squad cannot be used as it is
squad-refused-title = This cannot be used as a squad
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
company-faulty-title = This company cannot be used as it is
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
scenarios-help = Make, change and play scenarios of your own.
scenarios-where = Files in { $folder } appear here, and are read again whenever you save them.
scenarios-own = Yours
scenarios-shipped = Shipped
scenarios-none = None yet. Press New, or Edit beside one below.
scenarios-faulty = (faulty)
