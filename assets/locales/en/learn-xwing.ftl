### The guided game of Den of Thieves. learn.ftl explains the form.

learn-xwing-goal = Steal a container
    You fly the Rebel X-wing. The Empire is moving two containers towards your edge. Steal one before they get away.
learn-xwing-zoom = Look closer
    Turn the mouse wheel over the mat to zoom in, or press the marked button. Drag the mat to look around.
learn-xwing-fit = Follow the action
    The camera now stays where you put it. Press the marked button, and it will follow the action by itself again.
learn-xwing-place = Place your ship
    Drag your X-wing into the ring. Rebels start in the orange zone, well away from the containers.
learn-xwing-confirm = Confirm the set-up
    Nothing is final until you confirm it. Press the gold button when your ship is in the ring, facing straight up.
learn-xwing-dial = Drag to fly
    Each round starts with a secret manoeuvre. The squares show where your ship can end. Drag it into the ring to dial a straight 3.
learn-xwing-lock = Lock your dial
    Ships now move, from the lowest pilot skill up. The TIEs have skill 1, so they go before you (X-37).
learn-xwing-focus = Take a focus token
    After its move, a ship takes one action. Choose Focus, which will improve one roll in this round.
learn-xwing-fire = Open fire
    The highest skill fires first. A TIE is in your arc, at range 3, and the odds are on the right.
learn-xwing-spend = Spend your focus
    The eyes on your dice are focuses. Spend your token to turn them into hits. Each evade that the TIE rolls cancels one hit.
learn-xwing-damage = Shields and hull
    You damaged its hull, and its return fire cost you a shield. The pips on each base show what is left (X-47).
learn-xwing-escort = Escorts hurry the cargo
    Containers advance as each round ends. An escort at range 1 makes one go faster, as it did container B (X-M17).
learn-xwing-pin = Read the enemy
    Its dial is secret, but its choices are not. Click the TIE to pin it: dashed squares show where it can go.
learn-xwing-approach = Close in
    Drag your ship to the straight 1, and lock the dial. That brings you within range 1 of container A.
learn-xwing-try = Try the theft
    Your ship is the smuggler, so it may steal as its action. It needs more crits than evades, and a first try seldom works.
learn-xwing-finish = Finish off the TIE
    No luck, but you gain a tracking token for the next try. Now fire: range 1 gives you an extra attack die.
learn-xwing-stay = Stay with the cargo
    The container is drifting past you. Fly another straight 1, by dragging or on your card’s dial. A theft works in any direction.
learn-xwing-steal = Steal it
    Each tracking token adds a crit, so your chance has risen from 10% to 40% (X-M35). Try again.

## What the finish lists, one a line.

learn-xwing-learnt =
    Place a ship, and fly it by dragging
    Take actions, attack, and change the dice
    Catch a container, and steal it
learn-xwing-ahead = Each side has a whole squad, and the Rebels must steal two containers of three. Turns, red manoeuvres and target locks are yours to discover, and Hint is always at hand.
