## Opening the lab

sa-lab-name = Space Alert lab
sa-lab-goal = Take a mission with every threat known, and lay its boards with no clock. The odds follow each card.
sa-lab-crew-note = { $crew ->
        [5] Unconfirmed reports count
       *[other] Unconfirmed reports are left out
    }
sa-lab-crew-help = You lay every board, from the whole deck. Threats and trajectories are dealt for the soundtrack below, and you can change them in the lab.
sa-lab-empty = Make your own mission
sa-lab-empty-note = Start from an empty table, and pick each trajectory and threat.
sa-lab-take = Open in the lab
sa-lab-back = Back to the lab

## The odds

sa-prompt-lab = Lay cards on any board, and see what each does to the odds.
sa-prompt-mission = Pick the trajectories and the threats. Then show the odds.
sa-lab-odds = Show the odds
sa-lab-odds-help = Shows what these boards would do, and offers hints. This marks the game as practice.
sa-lab-mission = Change the mission
sa-lab-mission-help = Pick other trajectories and threats, the mode or the size of the crew.
sa-lab-turns = Click a turn’s number to see the ship then
sa-lab-working = Working out the odds…
sa-lab-survival = Survival
sa-lab-survival-help = The share of damage tile orders in which the ship jumps to safety.
sa-lab-mean = Mean score
sa-lab-mean-if-safe = Mean if it survives
sa-lab-no-mean = None
sa-lab-spread = { $score }: { $chance }
sa-lab-wasted = Wasted cards
sa-lab-wasted-between = { $least } to { $most }
sa-lab-wasted-help = Cards that do nothing. A red mark is sure, and a gold one depends on the damage tiles. An hourglass marks a card that may only be delayed. Point at a card for the reason and the chance.
sa-lab-risky = { $chance } safe
sa-lab-clear = Clear boards
sa-lab-clear-help = Takes every card off the boards. Undo brings them back.

## Advice

sa-lab-hint = Hint
sa-lab-hint-help = One card that leads towards the best plan found, and why. Or press { KEY("hint") }.
sa-lab-hint-why = { $why }
    { $left ->
        [0] That makes { $worth }, the best found.
        [one] One more change leads to { $worth }.
       *[other] { $left } more changes lead to { $worth }.
    }
sa-lab-no-hint = There is nothing to change
sa-lab-no-hint-why = Your boards do as well as the best plan found.
sa-lab-best = Best plan
sa-lab-best-help = Searches for the boards with the best mean score that a real deck allows. You see its score first.
sa-lab-best-worth = Best found: { $worth }
sa-lab-best-why = Your boards: { $yours }. Point at “Lay it” to see the plan. Undo brings your cards back.
sa-lab-best-laid = It is on the boards.
sa-lab-searching = Searching…
sa-lab-search-on = Search more
sa-lab-search-on-help = Searches again from your boards, and keeps the better plan.
sa-lab-lay = Lay it

## After a game

sa-verdict-yours = Your score
sa-verdict-yours-help = What these boards scored, with the tiles that were drawn.
sa-verdict-yours-retry = Retry with your boards
sa-verdict-best = Best found
sa-verdict-best-help = The mean score of the best plan found for this mission, with every threat known and any cards that a real deck holds.
sa-verdict-best-retry = Retry with the best boards
sa-verdict-retry-help = Opens this mission in the lab, where there is no clock and the odds follow each card.
