### The second guided game of Space Alert. learn.ftl explains the form.

learn-space-alert-2-goal = The whole ship
    These are the full rules. You are the Captain again, with Comms and two androids, which do only what they are given.
learn-space-alert-2-computer = Wake the computer
    C differs by station. On the bridge it tends the computer, or all are delayed after turn 2 (S-32). Lay a C in slot 1.
learn-space-alert-2-listen = Hear the alert
    Press “{ sa-listen }” to hear what is coming.
learn-space-alert-2-order = Give an order
    The computer plays Comms, and takes orders. Press the button on its row, and tell it to take the Fighter.
learn-space-alert-2-transfer = Wait for a transfer
    C in lower blue launches a rocket, but Comms has no C. Cards change hands only in a data transfer: press the gold button.
learn-space-alert-2-give = Give a card
    Each player may give one card, in five seconds if the clock runs (S-21). Drag a card with C onto the row of Comms.
learn-space-alert-2-move = Make for the battlebots
    Intruders may board, and a squad of battlebots waits in lower red. Lay a red arrow in slot 2.
learn-space-alert-2-lift = Take the lift
    The two arrows change deck. A lift takes one person a turn, and a second is delayed. Lay a lift in slot 3.
learn-space-alert-2-phase = On to phase 2
    Press the gold button until the next threat is announced.
learn-space-alert-2-intruder = Commandos aboard
    They appear in lower red in turn 4. Guns cannot reach them. They take two blows from battlebots, and they return fire.
learn-space-alert-2-squad = Take the squad
    C in lower red or upper blue takes the battlebots there, and they follow you from then on. Lay a C in slot 4.
learn-space-alert-2-heroic = Be a hero
    Return fire disables a squad, unless the blow is heroic. Lay the upper half of your one heroic card, with the star, in slot 5.
learn-space-alert-2-fight = Strike again
    An ordinary blow will finish them. Lay a battlebots card in slot 6.
learn-space-alert-2-android = Program an android
    The rocket strikes in turn 4, but needs help. Lay an A in slot 4 of Android 1. A card given to an android stays there (S-23).
learn-space-alert-2-again = The computer again
    It needs a C in the first two turns of every phase. Android 1 is still on the bridge: lay a C in its slot 5.
learn-space-alert-2-done = End the planning
    Everything is in hand. Press “{ sa-done }”, and the boards are turned up.
learn-space-alert-2-rocket = Watch the rocket
    Step on to turn 4. The rocket of turn 3 strikes a turn later, together with the android’s laser.
learn-space-alert-2-blows = Fight the Commandos
    The Fighter is gone. Step on to turn 6: the heroic blow spares your squad, and the second does not.
learn-space-alert-2-jump = See it through
    A disabled squad costs a point, unless a C repairs it here or in upper blue. Press “{ sa-replay-play }” for the rest.
learn-space-alert-2-learnt =
    Use C for the computer, rockets and battlebots
    Give orders, pass cards and program androids
    Take lifts, fight intruders and play a heroic card
learn-space-alert-2-ahead = A full mission has three phases. C also flies the interceptors from upper red, and scores at the window in lower white. A heroic A or B does more than a plain one, and the lower half of a heroic card leaps straight to its station.
learn-space-alert-2-help = A second guided game: C actions, lifts, intruders, androids, heroic cards, orders and a data transfer.
