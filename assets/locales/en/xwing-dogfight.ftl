## The dogfight in the window

xw-mission-note = The mission: steal or escort the cargo
xw-dogfight = Dogfight
xw-dogfight-note = The standard game, to the last ship
xw-dogfight-goal = Destroy every enemy ship, or more points of them than you lose by the last round. Choose a squad for each side.
xw-dogfight-asteroids = Six, placed in turn, as the standard game has it.
xw-round-of = Round { $round } of { $rounds }
xw-step-deployment = Deployment
xw-score-destroyed-help = The cost of the enemy ships that this side has destroyed. The higher figure wins after round { $rounds }.
xw-brief-dogfight = The dogfight
xw-brief-deploy = The side without initiative picks its edge. Ships then deploy from the lowest skill up, within { $depth } mm of their own edge.
xw-brief-wipe-out = A side with no ships at the end of a round has lost.
xw-brief-rounds = After round { $rounds }, the side that has destroyed more points wins.
xw-edge-title = Your edge
xw-edge-help = Point at a choice to see its edge. The enemy takes the opposite one.
xw-deploy-group = Drag { $count ->
        [one] { $ships }
        [2] { $ships }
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
