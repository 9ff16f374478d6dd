### X-Wing: what the shipped missions say for themselves. An id is a general message’s, then that of the mission or its piece.

## Den of Thieves

xw-new-note-den-of-thieves = Steal or escort the cargo
xw-goal-den-of-thieves = The { $first } smuggler must steal { $stolen_to_win } containers before { $escaped_to_win } of them cross the table. Choose a squad for each side.
xw-brief-den-of-thieves-container = Containers drift towards the { $first } edge at the end of every round. Ships neither block nor harm them.
xw-brief-den-of-thieves-escort = The { $second } side wins when { $escaped_to_win } get off that edge, or no enemy is left. Escorts at range { $escort_range } speed them up.
xw-brief-den-of-thieves-smuggler = The { $first } side wins by stealing { $stolen_to_win }. The smuggler can try as its action, at range { $steal_range }.
xw-score-den-of-thieves-stolen = Stolen
xw-score-den-of-thieves-escaped = Escaped
xw-score-help-den-of-thieves-stolen = The { $first } side wins when it has stolen { $stolen_to_win }.
xw-score-help-den-of-thieves-escaped = The { $second } side wins when { $escaped_to_win } have left by the { $first } edge.
xwing-victory-den-of-thieves-stolen = They stole { $stolen_to_win ->
        [one] a container
       *[other] { $stolen_to_win } containers
    } by round { $round }.
xwing-victory-den-of-thieves-escaped = { $escaped_to_win ->
        [one] A container
       *[other] { $escaped_to_win } containers
    } got past the { $first } edge by round { $round }.
xwing-victory-den-of-thieves-wipe-out = { xwing-victory-wipe-out }
xwing-name-object-containers = container { $letter }
xw-edge-escape-containers = { $edge } · containers escape here
xwing-log-advances-containers = { $name } { $helpers ->
        [0] moves
        [one] has an escort, so it moves
       *[other] has { $helpers } escorts, so it moves
    } { $speed }.
xwing-marker-help-escort = Containers near this ship move faster in the End phase.
xwing-marker-help-smuggler = This ship can steal a nearby container as its action, even while stressed.
xwing-marker-help-tracking = Adds a crit to every steal roll. It is lost if the smuggler token moves.
xw-deploy-role-escort = Choose { $count ->
        [one] one escort
       *[other] { $count } escorts
    }
xw-deploy-role-smuggler = Choose the smuggler
xwing-log-role-escort = { $ship } becomes an escort.
xwing-log-role-retired-escort = An escort token leaves the game.
xwing-log-role-smuggler = { $ship } becomes the smuggler.
xwing-log-role-moved-smuggler = { $ship } becomes the smuggler, and the tracking tokens of { $from } are lost.
xwing-ask-pass-role-smuggler = Keep { $ship } as the smuggler, or pass the token on.
xwing-ask-new-role-smuggler = Choose a new smuggler.
xwing-ask-new-role-escort = An escort was lost. Choose a ship to take its place.
xw-role-pass-help-smuggler = { $count ->
        [0] All dials are locked, so both players may watch now.
        [one] Passing the role on discards its tracking token.
       *[other] Passing the role on discards its { $count } tracking tokens.
    }
xwing-option-role-smuggler = Make { $ship } the smuggler
xwing-option-role-escort = Make { $ship } an escort
xwing-no-roles-escort = Name the escorts
xwing-no-roles-smuggler = Name the smuggler
xwing-no-role-lost-smuggler = The smuggler is gone
xwing-no-role-twice-escort = Already an escort
xwing-no-action-steal = Not the smuggler
xwing-no-action-why-steal = Only the ship with the smuggler token can steal.
xwing-no-reach-steal = Too far to steal
xwing-option-object-steal = Steal container { $letter }
xwing-log-contest-won-steal = { $ship } steals { $object }.
xwing-log-contest-lost-steal = { $ship } fails to steal { $object } and gains a tracking token. The next try succeeds { $chance }.
xwing-result-contest-steal = { $count ->
        [0] No crit
        [one] 1 crit
       *[other] { $count } crits
    }{ $bonus ->
        [0] {""}
       *[other] , counting { $bonus } from tracking,
    } against { $evades ->
        [0] no evade
        [one] 1 evade
       *[other] { $evades } evades
    }.
xw-detail-contest-steal = Its next theft succeeds { $chance } of the time.
xw-flash-contest-won-steal = Stolen!
xw-tray-contest-steal = { $ship } tries for container { $letter }
xw-tray-contest-won-steal = { $sum } Stolen!
xw-tray-contest-lost-steal = { $sum } No theft.
xw-odds-contest-steal = Odds of the theft
xw-odds-bonus-steal = { $bonus ->
        [0] No tracking tokens
        [one] 1 tracking token
       *[other] { $bonus } tracking tokens
    }
xw-odds-to-win-steal = to steal
xwing-why-convoy-containers = { $count ->
        [0] The containers start without an escort in reach, which leaves every ship free to fight.
        [one] An escort can be beside a container after its first move, and speed it up.
       *[other] One escort can be beside { $count } containers after its first move, and speed them all up.
    }
xwing-why-reaches-containers = Ends within reach of container { $letter }, ready to steal.
xwing-why-shadows-containers = Can reach container { $letter } next round, should it have to take over as smuggler.
xwing-why-bonus-smuggler = { $count ->
        [one] Its tracking token makes a theft likelier, and a new smuggler would lose it.
       *[other] Its { $count } tracking tokens make a theft likelier, and a new smuggler would lose them.
    }
xwing-why-helper-containers = Container { $letter } is nearest to it, and moves faster with an escort alongside.
xwing-why-object-containers = The theft succeeds { $chance } of the time, and a failure makes the next try likelier.
xwing-why-object-sure-containers = With these tracking tokens the theft cannot fail.

## The dogfight

xw-new-note-dogfight = The standard game
xw-goal-dogfight = Destroy every enemy ship, or more points of them than you lose by the last round. Choose a squad for each side.
xw-brief-dogfight-reinforcement = The side without initiative picks its edge. Ships then deploy from the lowest skill up, each in its own side’s zone.
xw-brief-dogfight-damage = A side with no ships at the end of a round has lost.
xw-brief-dogfight-lock = After round { $rounds }, the side that has destroyed more points wins.
xwing-victory-dogfight-wipe-out = { xwing-victory-wipe-out }
xwing-draw-both-dogfight = Both sides lost their last ship in round { $round }.

## Political Escort

xw-new-note-political-escort = Get the senator across
xw-goal-political-escort = The { $first } side must fly the senator’s shuttle off the far edge before the { $second } side destroys it.
xw-brief-political-escort-shuttle = The { $first } side wins when the shuttle leaves by the far edge. It may fly one slow move before the ships do.
xw-brief-political-escort-protect = A friend at range 1 can protect it as an action, which gives it an evade token.
xw-brief-political-escort-reinforcement = The { $second } side wins by destroying it, and gets a TIE fighter for each ship that it loses.
xw-score-political-escort-distance = Range to go
xw-score-help-political-escort-distance = The range bands between the shuttle and the { $second } edge. The { $first } side wins when it leaves there.
xw-score-political-escort-life = Shuttle
xw-score-help-political-escort-life = The hull and shields that the shuttle has left. The { $second } side wins when it is destroyed.
xw-exit-help-political-escort = Only the shuttle may leave by this edge. Any other ship is lost.
xwing-option-use-on-protect = Protect the shuttle
xwing-victory-political-escort-escaped = The senator’s shuttle got away in round { $round }.
xwing-victory-political-escort-destroyed = The senator’s shuttle was lost in round { $round }.

## Asteroid Run

xw-new-note-asteroid-run = Hold out, repair and flee
xw-goal-asteroid-run = A disabled { $first } ship must last until round { $repair_round } among the asteroids, and then escape by either player’s edge.
xw-brief-asteroid-run-disabled = One { $first } ship is disabled. It flies only at speed 1 or 2 until it is repaired, in round { $repair_round }.
xw-brief-asteroid-run-exit = From then on, its side wins if it leaves by the top or the bottom edge.
xw-brief-asteroid-run-reinforcement = The { $second } side wins by destroying it, and gets a TIE fighter for each ship that it loses.
xw-score-asteroid-run-repairs = Repairs
xw-score-help-asteroid-run-repairs = In round { $repair_round } the disabled ship is repaired, and may escape.
xw-score-asteroid-run-life = Disabled ship
xw-score-help-asteroid-run-life = The hull and shields that the disabled ship has left. The { $second } side wins when it is destroyed.
xw-exit-help-asteroid-run = The disabled ship may leave by this edge from round { $repair_round }. Any other ship is lost.
xwing-marker-help-disabled = This is the ship that has to escape. It flies only at speed 1 or 2 before round { $repair_round }.
xw-deploy-role-disabled = Choose the disabled ship
xwing-log-role-disabled = { $ship } is disabled.
xwing-log-exit-opens-asteroid-run = The disabled ship is repaired, and may leave by the top or the bottom edge.
xwing-victory-asteroid-run-escaped = The repaired ship got away in round { $round }.
xwing-victory-asteroid-run-destroyed = The disabled ship was lost in round { $round }.

## Dark Whispers

xw-new-note-dark-whispers = Scan the satellites
xw-goal-dark-whispers = The { $second } side must scan every satellite and get home with the data. The { $first } side must stop it.
xw-brief-dark-whispers-satellite = Instead of attacking, any { $second } ship whose base lies on a satellite can scan it, and then carries it.
xw-brief-dark-whispers-exit = Once all { $satellites } are scanned, that side wins when a ship that carries one leaves by its own edge.
xw-brief-dark-whispers-reinforcement = The { $first } side wins when every enemy, or every satellite, is lost. It gets an X-wing for each ship that it loses.
xw-score-dark-whispers-lost = Lost
xw-score-help-dark-whispers-lost = The satellites that went down with their ships. The { $first } side wins when all { $satellites } have.
xw-score-dark-whispers-scanned = Scanned
xw-score-help-dark-whispers-scanned = When all { $satellites } are scanned, a ship that carries one may escape by the { $second } edge.
xw-exit-help-dark-whispers = Once every satellite is scanned, a ship that carries one may leave by this edge. Any other is lost.
xwing-name-object-satellites = satellite { $letter }
xwing-marker-help-data = It has to get home by its own edge once every satellite is scanned. It is lost with its ship.
xwing-option-object-scan = Scan satellite { $letter }
xwing-log-marked-data = { $ship } carries { $count ->
        [one] one satellite
       *[other] { $count } satellites
    }.
xwing-victory-dark-whispers-escaped = A ship got home with the data in round { $round }.
xwing-victory-dark-whispers-wipe-out = { xwing-victory-wipe-out }
xwing-victory-dark-whispers-data-lost = The last satellite went down with its ship in round { $round }.
