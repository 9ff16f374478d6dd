### The guided games. Each game's lesson is in a file of its own, learn-GAME.ftl.
###
### A step's message has its title on the first line, and what the guide says on the second. The title is also written
### beside what the guide points at, so keep it to a few words. A rule's number becomes a link.

menu-learn = Learn
menu-learn-help = A guided game of about five minutes.
menu-lesson = Lesson { $number }

learn-caption = Learn
learn-progress = Step { $step } of { $steps }
learn-next = Next
learn-skip = Skip this step
learn-help = Do it for me
learn-watch = Watch the table…
learn-game-menu = This is a lesson, and is not saved. You can start it again from the main menu.

learn-not-yet = Not just yet
learn-not-yet-task = The lesson needs this first: { $step }.
learn-not-yet-card = Start with the guide’s card, at the top left.
learn-astray = That would spoil the lesson
learn-astray-why = Follow the guide’s marks more closely.

learn-finished = Lesson complete
learn-learnt = You have learnt to
learn-ahead = In a full game
learn-play = Play a real game
