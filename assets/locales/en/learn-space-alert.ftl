### The guided game of Space Alert. learn.ftl explains the form.

learn-space-alert-goal = Plan first, then watch
    You are the Captain, on the bridge. The crew lays a card for each turn, and only then do the cards play out.
learn-space-alert-listen = Hear the alert
    A real mission runs against the clock. Here time waits for you: press “{ sa-listen }”.
learn-space-alert-threat = A Gunship, in red
    Its gold 1 is the turn in which it comes. Its card shows 5 hit points, a shield of 2, and its attacks at X and Z.
learn-space-alert-move = Move to red
    Your hand lies beside your board. A card has an action above and a movement below: drag a red arrow to slot 1.
learn-space-alert-fire = Fire the laser
    A fires the gun of the station that you are in, for one energy cube. Lay an A in slot 2.
learn-space-alert-together = Fire together
    Comms fires from the deck below in turn 3. A shield counts once against both guns, so lay another A in slot 3 (S-42).
learn-space-alert-phase = On to phase 2
    Press the gold button until the next threat is announced. Slots 1 to 3 will lock, and you will get more cards.
learn-space-alert-return = Back to the bridge
    A Fighter comes in turn 5, in the white zone. Lay a blue arrow in slot 4 to be there in time.
learn-space-alert-shield = Charge the shield
    On the upper deck, B moves energy from the reactor to the shield. Each cube there stops 1 damage. Lay a B in slot 5.
learn-space-alert-volley = Fire twice
    Lay an A in slots 6 and 7. The first takes the reactor’s last cube, so Comms will refuel it with a B below.
learn-space-alert-done = End the planning
    Your board is full. Press “{ sa-done }”, and the boards are turned up.
learn-space-alert-resolve = Step through it
    In each turn the crew act, the guns hit, and the threats move. Press “{ sa-replay-next }” until your laser strikes.
learn-space-alert-struck = It strikes back
    Your 4, less its shield of 2, did 2 damage. Take one more step: the Gunship is about to pass X.
learn-space-alert-damage = A damage tile
    It attacked for 2. The shield’s cube stopped 1, and the rest drew a tile. A seventh in one zone loses the ship (S-58).
learn-space-alert-destroy = Destroy the Gunship
    Step on through turn 3, and watch both lasers fire at once.
learn-space-alert-jump = See it through
    Press “{ sa-replay-play }” for the rest. Each threat destroyed scores points, and each tile costs some (S-56).

## What the finish lists, one a line.

learn-space-alert-learnt =
    Read a threat, and lay cards to meet it
    Move, fire, and manage energy
    Follow the resolution, and its damage
learn-space-alert-ahead = There are twelve turns, more threats, and a clock that runs. C works the rockets and the computer, which must be tended in every phase. Lesson 2, on the main menu, teaches the rest.
