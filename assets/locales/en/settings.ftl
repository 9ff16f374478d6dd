### Settings, and the names of keys and controls.

settings = Settings
settings-done = Done
settings-kept = Changes take effect at once, and are kept.
settings-not-kept = Changes cannot be saved, and last only until you quit.
settings-trouble = Your settings were not read
settings-set-aside =
    The settings file is damaged. It has been set aside as { $file }, and nothing in it is lost.

    { $faults }
settings-newer = A newer Rangeband wrote your settings, in format { $found }. This one reads up to format { $known }, and leaves the file as it is. Changes last only until you quit.
settings-unkept =
    You can play on, but changes to the settings last only until you quit.

    { $faults }

settings-language = Language
settings-language-note = French and Italian are model-translated
settings-language-system = System
settings-scale = Interface scale
settings-scale-note = Smaller panels leave more room for the mat
settings-speed = Animation speed
settings-speed-note = Also the pace of the computer’s moves
settings-motion = Motion
settings-motion-note = Reduced: nothing slides, tumbles or flashes
settings-motion-full = Full
settings-motion-reduced = Reduced
settings-obvious = Obvious answers
settings-obvious-note = Where no other answer could be better
settings-obvious-played = Play obvious answers for me
settings-obvious-asked = Ask me every time
settings-view = The view
settings-view-note = Which edge of the table is nearest you
settings-view-stays = Stays as I turn it
settings-view-turns = Turns to each player
settings-volume = Volume
settings-volume-note = Dice, moves, hits and announcements
settings-volume-off = Off
settings-scrolling = Scrolling on the mat
settings-scrolling-note = Ctrl with a scroll always zooms
settings-scrolling-automatic = By the device
settings-scrolling-zooms = Zooms
settings-scrolling-pans = Pans

settings-keys = Keys
settings-keys-note = Choose a key to change it
settings-keys-general = General
settings-keys-reset = Restore the usual keys
settings-keys-change = Change keys
settings-key-press = Press a key…
settings-key-waiting = Press the new key, or Esc to keep the old one
settings-key-fixed = That key cannot be used. Try another.
settings-key-taken = { $key } is taken: { $control }

## What is printed on a key

key-ctrl = Ctrl
key-shift = Shift
key-space = Space
key-home = Home
key-end = End
key-insert = Insert
key-delete = Delete

## Controls

control-keys = List the keys
control-menu = Game menu
control-hint = Hint
control-undo = Undo
control-redo = Redo
control-save = Save a copy
control-zoom-in = Zoom in
control-zoom-out = Zoom out
control-fit = Follow the action
control-next-piece = Go to the next piece
control-grab = Pick up, put down
control-pan-up = Pan up
control-pan-left = Pan left
control-pan-down = Pan down
control-pan-right = Pan right
control-turn-left = Turn left
control-turn-right = Turn right
control-ruler = Measure
control-bands = Range bands and reach
control-lay-a = Lay action A
control-lay-b = Lay action B
control-lay-c = Lay action C
control-lay-bots = Lay battlebots
control-heroic-move = Lay a heroic move
control-next-slot = Next slot
control-turn-card = Turn a card
control-pause = Pause the soundtrack
control-select-all = Select all
control-duplicate = Copy
control-lock = Lock, unlock
control-label = Label
control-remove = Remove

## Without a mouse

keys-focus = Without a mouse
keys-focus-how = Tab and the arrows move the focus. Space presses. Page Up and Page Down scroll.
keys-crosshair = Keyboard on the mat
keys-crosshair-how = { KEY("next-piece") } goes to the next piece, and the arrows to a spot. Space clicks. { KEY("grab") } picks up and puts down.
keys-menu = Game menu
keys-menu-how = { KEY("menu") }

## Numbers

number = { $number }
decimal-separator = { "." }

## Why the system refused a file

system-refusal = { $kind ->
        [denied] permission denied
        [full] the disk is full
        [read-only] the disk is read-only
        [folder] it is a folder
        [no-folder] not a folder
       *[missing] not found
    }
