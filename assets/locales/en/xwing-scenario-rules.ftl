### X-Wing: the editor's tab of scenario rules.
xs-new-name = My dogfight
xs-mission = Mission
xs-mission-help = The mission that is played. Choosing one brings back its usual numbers and zones.
xs-variant = { $name }, changed
xs-own-mission = This file’s own mission
xs-page-forces = Forces
xs-page-table = Table
xs-page-numbers = Numbers
xs-page-zones = Zones
xs-page-objects = Objects
xs-page-victories = Victories
xs-page-briefing = Briefing
xs-no-objects = This mission has no pieces of its own.
xs-prompt-forces = Choose each side’s squad, or change it with its pencil.
xs-prompt-table = Set the table’s size and its asteroids.
xs-prompt-numbers = Change the mission’s numbers, and watch the balance.
xs-prompt-zones = Drag a zone by its name, and its sides by their handles.
xs-prompt-objects = Change the mission’s pieces, or fix their places and drag them.
xs-prompt-victories = Choose how each side wins, and watch the balance.
xs-prompt-briefing = Click a line of the briefing to reword it.

## Forces

xs-rebel = Squad at the bottom
xs-rebel-help = The squad of the side at the bottom edge. It may be of any faction.
xs-imperial = Squad at the top
xs-imperial-help = The squad of the side at the top edge. It may be of any faction.
xs-points-of = { $points } of { $limit } points
xs-printed = { $name } (as printed)
xs-build = Change the { $side } squad
xs-initiative = Initiative
xs-initiative-help = The side that moves and fires first when skills are equal.
xs-initiative-cheaper = By squad cost
xs-initiative-mission = By the mission

## The table

xs-size = Size
xs-table-usual = 3 × 3 ft
xs-table-double = 6 × 3 ft
xs-width = Width, in mm
xs-width-help = From the left edge to the right one.
xs-depth = Depth, in mm
xs-depth-help = From one player’s edge to the other’s.
xs-obstacles = Obstacles
xs-asteroids = Asteroids
xs-asteroids-help = How many asteroids there are.
xs-fixed = Fix their places
xs-fixed-help = The scenario puts them on the table, with all that is placed in the same step, and you drag them there. Otherwise the players place them. It needs a scenario with no faults.

## Numbers

xs-lengths = Set-up, in mm
xs-ending = When time runs out
xs-rounds = Last round
xs-rounds-help = A game that is still undecided ends after this round.
xs-points-decide = Points destroyed decide
xs-points-decide-help = After the last round, the side that has destroyed more points wins. Otherwise it is a draw.
xs-wins-if = { $side } wins if…
xs-win-add = Add a victory: { $side }
xs-win-remove = Remove victory { $number }
xs-win-wipe-out = No enemy ship is left
xs-win-ships = Enough enemies are destroyed
xs-win-points = Enough points are destroyed
xs-win-round = The game lasts long enough
xs-win-escape = One of its ships escapes
xs-win-escape-of = This ship escapes: { $name }
xs-win-destroy = This ship is destroyed: { $name }
xs-win-markers = The enemy loses enough: { $name }
xs-win-taken = Enough are taken: { $name }
xs-win-escaped = Enough escape: { $name }
xs-win-number = How many
xs-win-round-number = Round to reach
xs-win-points-number = Points to destroy
xs-win-at-end = Only as a round ends
xs-win-at-end-help = Otherwise the game ends the moment that this is met.
xs-victories-note = The briefing does not follow these, so reword it if it no longer fits.
xs-numbers-reset = Back to the usual numbers
xs-list-shorter = Shorter list
xs-list-longer = Longer list
xs-number-points = Squad points
xs-number-points-help = The most that a squad may cost.
xs-number-rounds = { xs-rounds }
xs-number-rounds-help = { xs-rounds-help }
xs-number-depth = Depth of both zones
xs-number-depth-help = How far each set-up zone reaches from its edge.
xs-number-containers = Containers
xs-number-containers-help = How many containers there are.
xs-number-speeds = { $count ->
        [0] Speed with no escort
        [one] Speed with 1 escort
       *[other] Speed with { $count } escorts
    }
xs-number-speeds-help = A container’s speed with no escort, with one, and so on. The last speed serves for any more escorts.
xs-number-escorts = Escorts
xs-number-escorts-help = The number of escort tokens.
xs-number-escort_range = Escort range
xs-number-escort_range-help = How near an escort must be to a container, in range bands.
xs-number-steal_range = Stealing range
xs-number-steal_range-help = How near the smuggler must be to a container, in range bands.
xs-number-steal_attack_dice = Attack dice to steal
xs-number-steal_attack_dice-help = The attack dice that are rolled for a theft.
xs-number-steal_defence_dice = Defence dice against it
xs-number-steal_defence_dice-help = The defence dice that are rolled against a theft.
xs-number-stolen_to_win = Stolen to win
xs-number-stolen_to_win-help = How many containers the smuggler must steal. With those that must escape, it may come to one more than there are.
xs-number-escaped_to_win = Escaped to win
xs-number-escaped_to_win-help = How many containers must get across the table.
xs-number-imperial_depth = Depth of the top zone
xs-number-imperial_depth-help = How far the containers and their side’s ships may start from the top edge.
xs-number-neutral_margin = Gap at its sides
xs-number-neutral_margin-help = The gap that the top zone keeps from the left and right edges.
xs-number-container_gap = Between containers
xs-number-container_gap-help = The gap that containers keep from each other.
xs-number-rebel_depth = Depth of the raiders’ zone
xs-number-rebel_depth-help = How far the smuggler’s side may start from the bottom, left or right edge.
xs-number-rebel_keep_out = Raiders from containers
xs-number-rebel_keep_out-help = The gap that the smuggler’s side keeps from the containers as it is set up.
xs-number-shuttle_shields = Shields
xs-number-shuttle_shields-help = The shuttle’s shields.
xs-number-repair_round = Round of the repair
xs-number-repair_round-help = The round from which the disabled ship has its whole dial, and may escape.
xs-number-satellites = Satellites
xs-number-satellites-help = How many satellites there are.

## Objects

xs-object-count = How many
xs-object-count-help = How many objects of this kind there are.
xs-object-width = Width, in mm
xs-object-width-help = The width of one object, or the diameter of a disc.
xs-object-length = Length, in mm
xs-object-length-help = The length of one object, along the way that it faces.
xs-object-speed = Speed
xs-object-speed-help = The straight move that it makes in each End phase.
xs-token-width = Width, in mm
xs-token-width-help = The width of a token that counts as a ship.
xs-token-length = Length, in mm
xs-token-length-help = Its length, from front to rear.
xs-token-skill = Skill
xs-token-skill-help = Its place in the order of moving and firing.
xs-token-attack = Attack
xs-token-attack-help = The dice that it attacks with, if the mission lets it attack.
xs-token-agility = Agility
xs-token-agility-help = The dice that it defends with.
xs-token-hull = Hull
xs-token-hull-help = The damage that destroys it once its shields are gone.
xs-token-shields = Shields
xs-token-shields-help = The shields that it starts with.

## Zones

xs-distance = Distance, in mm
xs-distance-help = One limit on where a zone’s pieces may start, in millimetres.
xs-zone-ships = { $side } ships
xs-zone-reinforcements = { $side } reinforcements
xs-zone-second-half = { $name }, second half
xs-zone-of = Zone: { $name }
xs-zone-along = Along these edges
xs-zone-depth = Depth, in mm
xs-zone-margins = Gap from each edge
xs-zone-distances = Gap from other pieces
xs-edge = { $edge ->
        [top] Top
        [right] Right
        [bottom] Bottom
       *[left] Left
    }
xs-zone-handle = The zone’s { $edge ->
        [top] top
        [right] right
        [bottom] bottom
       *[left] left
    } side
xs-zone-apart = Away from: { $name }
xs-zone-near = Near to: { $name }
xs-zone-centred = In the middle
xs-zone-centred-help = It starts halfway between the left and the right edge.

## The briefing

xs-line = Line { $number } of the briefing
xs-line-help = The players read it during the set-up. Once you change a line, it stays as you wrote it, whatever the language and the numbers.
xs-line-words = What it says
xs-line-picture = Picture { $number }
xs-line-add = Add a line
xs-line-add-help = A briefing has at most { $most } lines.
xs-line-remove = Remove the line
xs-line-keep = Keep the line
