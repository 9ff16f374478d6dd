### X-Wing's positions: their faults, and the Position tab of the editor.

## Faults

xwing-start-phase = This cannot be so at this point of the game.
xwing-start-waiting = This is not on the table, though the set-up is over.
xwing-start-together = This must be placed with the rest of its step of the set-up.
xwing-start-cannot-leave = This piece cannot leave the table in that way.
xwing-start-needs-dial = This ship has yet to fly, so it needs a dial.
xwing-start-dial = That manoeuvre is not on this ship’s dial.
xwing-start-no-card = This ship has no card “{ $word }” for that.
xwing-start-no-ship = No ship has that number.
xwing-start-apart = This ship is too far from that one to be touching it.
xwing-start-carrier = This ship cannot be docked with that one.
xwing-start-active = It cannot be that ship’s turn.
xwing-start-no-bomb = That card drops no bomb.
xwing-start-no-reinforcements = This side has no reinforcements in this mission.
xwing-start-played = The decisions and dice that follow the position do not fit it.

## The game's state

xw-position-round = Round
xw-position-round-help = The round that is being played, up to the mission’s last.
xw-position-points = Points scored
xw-position-points-help = The points that a side has for destroyed ships that are not part of this position.
xw-position-due = Reinforcements due
xw-position-due-help = The ships that a side may call in this round’s End phase.
