### X-Wing's bombs, debris clouds and cargo

## The words of cards

xwing-say-permit-ignore-obstacles = ignore obstacles
xwing-say-permit-fly-through = manoeuvre, boost and barrel roll through obstacles unharmed
xwing-say-permit-obstacle-crits = ignore crits when rolling for an obstacle
xwing-say-when-bombed = after { $subject } { $form ->
        [you] suffer
       *[other] suffers
    } damage from a bomb
xwing-log-debris-roll = { $ship } rolls { $face } for the debris cloud.
xw-tray-debris = Rolled for the debris cloud.
