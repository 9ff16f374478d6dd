### X-Wing's bombs, debris clouds and cargo

## The words of cards

xwing-say-permit-ignore-obstacles = ignore obstacles
xwing-say-permit-fly-through = manoeuvre, boost and barrel roll through obstacles unharmed
xwing-say-permit-obstacle-crits = ignore crits when rolling for an obstacle
xwing-log-debris-roll = { $ship } rolls { $face } for the debris cloud.
xw-tray-debris = Rolled for the debris cloud.
xwing-say-setup-end = once every ship is set up
xwing-say-drop-any = { $form ->
       *[other] drop
    } one of your bombs { $any ->
        [no] that takes no action
       *[yes] of any kind
    } { $front ->
        [yes] from your front guides
       *[no] {""}
    }{ $discard ->
        [yes] , discarding its card
       *[no] {""}
    }
xwing-say-drop-cargo = { $form ->
       *[other] drop
    } a cargo token, which is a debris cloud for the rest of the game
xwing-say-lay-bombs = { $form ->
       *[other] discard
    } any of your bombs to place their tokens anywhere beyond range { $range } of every enemy
xwing-say-hold-bomb = { $form ->
       *[other] keep
    } it from going off
xwing-say-shrug-off-bomb = { $form ->
       *[other] ignore
    } its effects
xwing-say-reroll-misses = { $form ->
       *[other] have
    } every blank and focus of that roll rerolled
xwing-say-shatter = { $form ->
       *[other] remove
    } an obstacle in your front arc { $range }
xwing-say-near-shattered = for each ship at range 1 of it, { $clause }
xwing-say-roll-plain-damage = { $form ->
        [it] suffers
       *[other] suffer
    } 1 damage for each hit or crit of { $count } { xwing-say-attack-dice }
xwing-say-when-cluster-hit = when a ship touches or crosses one of them
xwing-say-when-net-hit = when a ship touches or crosses the net
xwing-say-own-bomb = a friendly bomb
xwing-say-any-bomb = a bomb
xwing-say-after-drop = after { $subject } { $form ->
        [you] drop
       *[other] drops
    } a bomb
xwing-say-before-blast = when { $what } is about to go off
xwing-say-after-blast = after { $what } goes off
xwing-say-when-caught = when { $subject } { $form ->
        [you] are
       *[other] is
    } caught by { $what }
xwing-say-after-bomb-roll = when { $subject } { $form ->
        [you] roll
       *[other] rolls
    } dice for { $what }
xwing-say-near-that-bomb = at range 1 of that bomb
xwing-say-through-bomb = across a friendly bomb token
xwing-say-count-obstacles = the number of obstacles { $range }
xwing-say-count-bombs = the number of bomb tokens { $range }
xwing-say-permit-onto-obstacles = boost, barrel roll or decloak over obstacles
xwing-say-ignores-own-bombs = { $form ->
        [it] ignores
       *[other] ignore
    } friendly bombs
xwing-say-has-no-action-step = { $form ->
        [you] skip your
        [it] skips its
       *[other] skip their
    } action step
xwing-say-drops-with = drop bombs along { $template }
xwing-say-drops-from-front = drop bombs from the front guides
xwing-say-launches-with = launch a bomb ahead along { $template }, in place of dropping it as the dial is revealed
xwing-say-drops-touching = place a bomb anywhere that touches the base, when it is dropped as the dial is revealed

## Cards in our own words

xwing-pilot-scum-firespray31-emonazzameen = You may drop a bomb along the straight 3 or either turn 3.
xwing-pilot-scum-scurrgh6bomber-solsixxa = You may drop a bomb along either turn 1.
xwing-pilot-scum-quadjumper-constablezuvio = When your dial shows a reverse move, you may drop any one of your bombs from your front guides, with no action needed.
xwing-pilot-imperial-tiebomber-deathfire = As you reveal your dial, or after any action, you may take a bomb’s action for free.
xwing-pilot-rebel-yt2400-dashrendar = Obstacles do nothing to you during Activation or in your actions, and you may barrel roll or boost onto them. You still cannot attack from an asteroid.
xwing-pilot-rebel-bsf17bomber-cobaltleader = A ship that you attack rolls 1 defence die fewer if any bomb token is at range 1 of it.
xwing-upgrade-connernet = Action: discard this card to drop a net. The first ship to touch or cross it suffers 1 damage, gains 2 ion tokens, and loses any action step that it has left in that round.
xwing-upgrade-ionbombs = When you reveal your dial, you may discard this card to drop a bomb. As Activation ends, each ship at range 1 of it gains 2 ion tokens.
xwing-upgrade-genius = After you fly your dial without bumping, you may drop a bomb that would otherwise drop as the dial is revealed. Its card is always discarded.
xwing-upgrade-debrisgambit = Action: gain an evade token if one obstacle is at range 1, or two if more are.

## Questions and answers

xwing-ask-drop = Choose where the bomb of { $ship } lands.
xwing-ask-may-drop = { $ship } may drop a bomb. Choose where it lands.
xwing-ask-drop-touching = { $ship } may drop a bomb, or place it anywhere against its base.
xwing-ask-lay-bombs = { $ship } may place its bombs now, beyond range { $range } of the enemy.
xwing-ask-obstacle = Choose the obstacle that { $ship } destroys.
xwing-ask-use-ionbombs = { xwing-ask-use-seismiccharges }
xwing-ask-use-thermaldetonators = { xwing-ask-use-seismiccharges }
xwing-ask-use-bombletgenerator = { $ship } may drop a bomblet before it moves.
xwing-ask-use-captainnym = { $ship } may keep the marked bomb from going off: { $bomb }.
xwing-ask-use-cadbane = { $card } may make { $subject } reroll the bomb’s dice that missed.
xwing-ask-use-deflectiveplating = { $ship } may ignore this bomb, at the risk of losing { $card }.
xwing-ask-use-r5x3 = { $ship } may discard { $card } to ignore obstacles for this round.
xwing-option-drop = Drop { $card }
xwing-option-launch-bomb = Launch { $card }
xwing-option-place-bomb = Place { $card }
xwing-option-no-bomb = No bomb
xwing-option-obstacle = { $name }, { $length } mm
xw-bomb-rear = Rear: { $template }
xw-bomb-front = Front: { $template }
xw-bomb-launched = Launch: { $template }
xw-bomb-by-hand = Place by hand
xw-bomb-turn-left = Turn left
xw-bomb-turn-right = Turn right
xw-bomb-hint = Click its place on the mat
xw-obstacle-hint = Or click it on the mat
xwing-no-bomb-off-table = Off the table
xwing-no-bomb-off-table-why = A bomb that is placed by hand must lie on the table.
xwing-no-bomb-apart = Not touching
xwing-no-bomb-apart-why = The bomb must touch the base of its ship.
xwing-no-bomb-near = Too near the enemy
xwing-no-bomb-near-why = The bomb must lie beyond range { $range } of { $ship }.
xwing-no-mine-under = Under a ship
xwing-no-mine-under-why = The mine would lie under { $ship }.
xwing-no-obstacle = No obstacle in reach
xwing-no-obstacle-why = No obstacle is in the front arc and near enough for { $card }.

## The log and the mat

xwing-log-launches-bomb = { $ship } launches { $card }.
xwing-log-lays-bomb = { $ship } places { $card } on the table.
xwing-log-bomb-held = The bomb from { $card } does not go off.
xwing-log-drops-cargo = { $ship } drops its cargo.
xwing-log-obstacle-removed = The blast destroys { $obstacle }.
xwing-log-debris-stress = { $ship } hits debris and gains { $count ->
        [one] a stress token
       *[other] { $count } stress tokens
    }.
xwing-name-obstacle = { $kind ->
        [debris] Debris cloud
        [cargo] Dropped cargo
       *[asteroid] Asteroid
    }
xwing-name-an-obstacle = { $kind ->
        [debris] a debris cloud
        [cargo] a cargo token
       *[asteroid] an asteroid
    }
xw-position-obstacle = { $kind ->
        [debris] Debris { $number }
        [cargo] Dropped cargo
       *[asteroid] Asteroid { $number }
    }
xw-help-asteroid = A ship that hits it loses its action, and rolls a die for damage. No ship can attack from it, and it obstructs shots.
xw-help-debris = A ship that hits it gains a stress token, and rolls a die on which only a crit does damage. A ship can attack from it, but it obstructs shots.
xw-warn-debris = Hits debris
xw-flash-debris = Debris: stress
free-ion-bomb = Ion bomb
free-thermal-detonator = Thermal detonator
free-bomblet = Bomblet
free-cluster-mine = Cluster mine
free-conner-net = Conner net
xwing-ask-use-sabinewren-upgrade = Choose the enemy near the marked bomb that { $card } damages.
