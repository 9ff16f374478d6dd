### X-Wing: what can be wrong with a scenario, a mission or a squad file.

## Faults in a scenario

xwing-unknown-squad = There is no ready-made squad “{ $word }”.
xwing-unknown-pilot = There is no pilot “{ $word }”.
xwing-unknown-upgrade = There is no upgrade “{ $word }”.
xwing-unknown-damage-card = There is no damage card “{ $word }”.
xwing-unknown-mission = There is no mission “{ $word }”.
xwing-no-printed-squad = This mission lists no ships for this side. Name a ready-made squad, or write one out (X-N1).
xwing-squad-size = A squad has from 1 to { $limit } ships.
xwing-squad-points = The squad costs { $points } points, and the limit is { $limit } (X-60).
xwing-squad-faction = { $card } does not fly for this squad’s faction (X-60).
xwing-squad-which-ship = Say which ship { $card } flies. The field “ship” may be: { $ships }.
xwing-squad-unique = { $card } is unique, and the squad already has that name (X-61).
xwing-squad-slot = { $pilot } has no free slot for { $card } (X-62).
xwing-squad-limit = { $card } is not allowed in the faction or on the ship of { $pilot } (X-62).
xwing-squad-limited = { $pilot } may have only one copy of { $card } (X-62).
xwing-squad-most = A squad may have at most { $bound } copies of { $card } (X-L3).
xwing-squad-not-for-sale = { $card } cannot be bought: another card brings it into play (X-L7).
xwing-squad-needs-action = { $card } needs an action that is not on the bar of { $pilot } (X-L4).
xwing-squad-needs-slot = { $card } needs a slot that { $pilot } lacks (X-L4).
xwing-squad-has-slot = { $pilot } already has the slot that { $card } gives, and so may not take it (X-L4).
xwing-squad-figure = { $figure ->
        [skill] skill
        [attack] primary attack
        [agility] agility
        [hull] hull
       *[shields] shields
    }
xwing-squad-needs-more = { $card } needs { xwing-squad-figure } of { $bound } or more, and { $pilot } has { $found } (X-L4).
xwing-squad-needs-less = { $card } needs { xwing-squad-figure } of { $bound } or less, and { $pilot } has { $found } (X-L4).
xwing-squad-needs-card = With { $card }, { $pilot } must also take { $other } (X-L5).
xwing-squad-unique-only = With { $other }, that slot takes only a unique card, and { $card } is not unique (X-L5).
xwing-squad-cost-at-most = With { $other }, that slot takes only a card of { $bound } points or less, and { $card } costs more (X-L5).
xwing-erratum-slot = An erratum took from the { $ship } the slot that { $pilot } uses for { $card } (X-L7).
xwing-erratum-size = An erratum keeps { $card } off a ship as large as that of { $pilot } (X-L7).
xwing-erratum-limited = An erratum limits { $card } to one copy on a ship, and { $pilot } has more (X-L7).
xwing-erratum-most = An erratum limits { $card } to { $bound } copies in a squad (X-L7).
xwing-bad-card = The figures or the dial of { $card } are out of bounds.
xwing-earlier-card-unknown = An earlier release wrote this save, and the card “{ $word }” is none of that release’s, so its abilities cannot be brought up to date.
xwing-bad-deck = The damage deck needs from 1 to { $limit } cards.
xwing-bad-asteroid = An asteroid’s outline must be a small polygon that does not cross itself.
xwing-too-many-asteroids = There is room for at most { $limit } asteroids.
xwing-words-need-number = That mission’s words quote the number “{ $word }”, which this one does not declare.
xwing-no-asteroid-step = This mission has no step that places asteroids. Add one to its “setup”, or give their “positions”.
xwing-mission-in-dogfight = A dogfight has no mission. Leave out either “mission” or “dogfight”.
xwing-rules-in-dogfight = A dogfight has its own rules. Leave out either “rules” or “dogfight”.
xwing-no-winner = With these numbers, the game could leave both sides unable to win. Lower what one side needs.
xwing-no-room = There is no room for the { $side ->
        [rebel] Rebel
       *[imperial] Imperial
    } set-up.
xwing-start-off-table = This starts off the table.
xwing-start-overlap = This starts on top of another ship.
xwing-start-destroyed = This ship starts with enough damage to destroy it.
xwing-start-token = This piece cannot start with that marker, token or lock.
xwing-start-role = These ships skip their set-up, so one of them must be given “{ $word }” here.
xwing-start-no-copy = The damage deck has no more copies of { $card }.

## Faults in a mission

xwing-unknown-picture = There is no picture “{ $word }”.
xwing-mission-id-twice = The id “{ $word }” is taken already.
xwing-id-is-a-field = In “positions”, the id “{ $word }” would be read as one of the usual fields. Give this another id.
xwing-mission-long-id = An id may have at most { $limit } letters.
xwing-mission-placed-once = Exactly one step of the set-up must place “{ $word }”.
xwing-mission-late-edge = ChooseEdge must come before any ship or object is placed.
xwing-mission-role = A step may give out only its own side’s markers, each listed once, and only if it places that side’s squad.
xwing-mission-stack-passes = A marker that stacks cannot be passed on. Leave out either “stacks” or “passes”.
xwing-mission-no-edge = Name at least one edge: Top, Right, Bottom or Left.
xwing-mission-no-room = This zone has no room for the ship, even on an empty table.
xwing-mission-no-test = A victory needs at least one test under “only”.
xwing-mission-no-victory = Nobody could win. Add a victory, or set “points_decide”.
xwing-mission-too-heavy = The mission’s rules weigh { $found }, and the limit is { $limit }. Use fewer tests in standing rules and inside searches among ships.
xwing-cards-too-heavy = The cards in play weigh { $found }, and the limit is { $limit }.
xwing-script-unknown-name = Nothing of this kind is called “{ $word }”.
xwing-script-too-large = A number, a list or a rule here is larger than the limit of { $limit }.
xwing-script-too-deep = Effects, or searches among ships, lie more than { $limit } deep here.
xwing-script-no-template = There is no template for one of these manoeuvres.
xwing-script-no-ship = This belongs to a side, and not to one ship. Set “who” to Own, Enemies or All.

## Faults in an XWS squad

xwing-xws-second-edition = This squad is for the second edition of X-Wing, and Rangeband plays the first (X-68).
xwing-xws-container = This file wraps several squads. Import it to choose one (X-63).
xwing-xws-container-size = A container holds from 1 to { $limit } squads (X-63).
xwing-xws-faction = There is no faction “{ $word }”.
xwing-xws-pilot = Rangeband has no pilot “{ $word }”.
xwing-xws-other-faction = Rangeband has the pilot “{ $word }” only for another faction.
xwing-xws-ship = Rangeband has no pilot “{ $pilot }” for the ship “{ $word }”.
xwing-xws-upgrade = Rangeband has no upgrade “{ $word }”.
xwing-xws-slot = There is no slot “{ $word }”.
xwing-xws-wrong-slot = Rangeband has no “{ $word }” for the slot “{ $slot }”. Its card of that name goes under “{ $right }”.
