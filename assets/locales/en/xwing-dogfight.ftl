## The dogfight in the window

xw-new-asteroids-standard = Six, placed in turn, as the standard game has it.
xw-round-of = Round { $round } of { $rounds }
xw-step-deployment = Deployment
xw-score-destroyed-help = The cost of the enemy ships that this side has destroyed. The higher figure wins after round { $rounds }.
xw-edge-title = Your edge
xw-edge-help = Point at a choice to see its edge. The enemy takes the opposite one.
xw-deploy-ships = Drag { $count ->
        [one] { $names }
        [2] { $names }
       *[other] these { $count } ships
    } into the shaded zone.
xw-deploy-group-title = Deploy skill { $lowest }{ $span ->
        [0] {""}
       *[other] {" "}to { $highest }
    }
xw-deploy-group-help = Ships deploy from the lowest skill up, along their own edge, facing any way.

## Bombs and cards on the mat

xw-warn-mine = Sets off a mine
xw-warn-blast = In a bomb’s blast
xw-flash-dial = Dial: { $manoeuvre }
xw-flash-eased = White, not red
xw-flash-lock = Second lock
xw-flash-lock-lost = Lock lost
xw-flash-crit-taken = Takes the crit
xw-flash-avoided = Damage avoided
xw-flash-mended = Hull repaired
xw-flash-hangs-on = Still flying
xw-flash-cannot-attack = Cannot attack
