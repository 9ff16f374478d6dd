### X-Wing: why something is not allowed. Each refusal has a few words, and the facts under its id with “-why”.

xwing-at-range = { $range ->
        [1] at range 1
        [2] at range 2
        [3] at range 3
       *[other] beyond range 3
    }

xwing-no-game-over = The game is over
xwing-no-game-over-why = Nothing more can be played.
xwing-no-turn = Not your turn
xwing-no-turn-why = The other side has to decide first.
xwing-no-not-now = Not now
xwing-no-not-now-why = Something else has to be decided first.
xwing-no-option = Not an option
xwing-no-option-why = That is not one of the choices here.
xwing-no-number = Not a place
xwing-no-number-why = A position must be made of finite numbers.

## Set-up

xwing-no-placed = Set-up unfinished
xwing-no-placed-why = Place { $piece }, and only once.
xwing-no-off-table = Off the table
xwing-no-off-table-why = All of { $piece } must be on the table.
xwing-no-zone = Outside its zone
xwing-no-zone-why = The far corner is { $gap } mm in. It must start wholly within { $limit } mm of the edge.
xwing-no-room-left = No room for the rest
xwing-no-room-left-why = Leave space for the pieces that are placed later.
xwing-no-overlap = On top of { $piece }
xwing-no-overlap-why = Pieces may not overlap at set-up.
xwing-no-edge = Too close to the edge
xwing-no-edge-why = The gap is { $gap } mm. It must start over { $limit } mm from that edge.
xwing-no-gap = Too close to { $piece }
xwing-no-gap-why = The gap is { $gap } mm. It must start over { $limit } mm away.
xwing-no-apart = Too far from the others
xwing-no-apart-why = The nearest is { $gap } mm away. It must start within { $limit } mm of one.
xwing-no-centred = Not in the middle
xwing-no-centred-why = Put { $piece } halfway between the side edges.
xwing-no-roles = Give out the { $marker } token
xwing-no-roles-why = { $wanted ->
        [one] One ship
       *[other] { $wanted } different ships
    } must have the { $marker } token, and you have named { $found }.
xwing-no-role-lost = The { $marker } token has no ship

## Planning and the mission’s tokens

xwing-no-manoeuvre = Not on the dial
xwing-no-manoeuvre-why = { $ship } has no { $manoeuvre }.
xwing-no-ionised = Ionised
xwing-no-ionised-why = { $ship } gets no dial this round, and will drift straight 1.
xwing-no-dial = A dial is not set
xwing-no-dial-why = { $ship } still needs a manoeuvre.
xwing-no-role-lost-why = Another ship has to take the token.
xwing-no-role-twice = It has the token already
xwing-no-role-twice-why = { $ship } cannot hold a second { $marker } token.

## Actions

xwing-no-stressed = Stressed
xwing-no-stressed-why = { $ship } cannot take this action until it sheds its stress.
xwing-no-action = No such action
xwing-no-action-why = { $action } is not open to this ship.
xwing-no-repeat = Already done
xwing-no-repeat-why = { $action } can be taken only once a round.
xwing-no-granted = Not this action
xwing-no-granted-why = { $card } does not grant it.
xwing-no-forbidden = Forbidden
xwing-no-forbidden-why = { $card } prevents it.
xwing-no-lock-range = Too far to lock
xwing-no-lock-range-why = { $ship } is beyond range 3.
xwing-no-other-lock = Cannot lock that ship
xwing-no-other-lock-why = { $ship } is in range, and draws every lock.
xwing-no-second-bomb = One bomb a round
xwing-no-second-bomb-why = This ship has dropped a bomb already.
xwing-no-reach = Too far away
xwing-no-reach-why = { $object } is { xwing-at-range }. The ship must be at range { $limit ->
        [one] 1
       *[other] 1–{ $limit }
    }.
xwing-no-object = Not on it
xwing-no-object-why = The ship’s base must lie on { $piece }, or touch an enemy that does.
xwing-no-cloaked = Already cloaked
xwing-no-cloaked-why = { $ship } cannot hold a second cloak token.
xwing-no-start = Nothing to do
xwing-no-start-why = The ship cannot do what { $card } begins with.
xwing-no-pick = No ship to choose
xwing-no-pick-why = No ship meets the terms of { $card }.
xwing-no-roll-far = Too far along
xwing-no-roll-far-why = That is { $offset } mm. This barrel roll can end at most { $limit } mm forwards or back.
xwing-no-blocked = Blocked
xwing-no-blocked-why = The ship would end on { $piece }.
xwing-no-template = An obstacle is in the way
xwing-no-template-why = A boost or a barrel roll may not cross an obstacle.
xwing-no-leave = Off the table
xwing-no-leave-why = A boost or a barrel roll must end wholly on the table.

## Attacks

xwing-no-on-asteroid = On an asteroid
xwing-no-on-asteroid-why = { $ship } cannot attack while its base is on an asteroid.
xwing-no-touching = Touching
xwing-no-touching-why = { $ship } is touching the attacker, so neither can attack the other.
xwing-no-arc = Out of arc
xwing-no-arc-why = No part of { $ship } is in this weapon’s arc.
xwing-no-too-far = Out of range
xwing-no-too-far-why = { $ship } is { $gap } mm away, { xwing-at-range }. This weapon reaches range { $reach }.
xwing-no-too-near = Too close
xwing-no-too-near-why = { $ship } is { $gap } mm away, { xwing-at-range }. This weapon fires at range { $reach }.
xwing-no-lock = Needs a lock
xwing-no-lock-why = This weapon fires only at a ship that the attacker has locked.
xwing-no-focus = Needs a focus token
xwing-no-focus-why = Firing this weapon costs one.
xwing-no-guarded = Guarded
xwing-no-guarded-why = This weapon could fire at { $ship }, who draws fire from the friends beside it.
xwing-no-secondary = Not this weapon
xwing-no-secondary-why = The extra attack from { $card } is made with another weapon.
xwing-no-used = Already used
xwing-no-used-why = Each card, and each kind of token, works once on a roll.
xwing-no-ruled-out = Ruled out
xwing-no-ruled-out-why = A card that has been used keeps that from being done in the rest of this roll.
xwing-no-bullseye = In the bullseye
xwing-no-bullseye-why = A defender in the attacker’s bullseye arc cannot spend focus or evade tokens on its dice.
xwing-no-reroll = Cannot be rerolled
xwing-no-reroll-why = That die was rerolled already, or a card has fixed it.
xwing-no-dice = Pick the dice
xwing-no-dice-why = { $limit ->
        [one] Pick one die
       *[other] Pick from 1 to { $limit } different dice
    } that this can change.
