### X-Wing: names, choices and results. The log, refusals and cards have files of their own.

## Names

xwing-name-unknown = ?
xwing-name-side = { $side ->
        [rebel] Rebel
       *[imperial] Imperial
    }
xwing-name-numbered = { $name } { $number }
xwing-name-container = Container { $letter }
xwing-name-container-inline = container { $letter }
xwing-name-asteroid-inline = an asteroid
xwing-name-primary = Primary weapon
xwing-name-own-ability = its pilot’s ability
xwing-name-facedown = a facedown card
xwing-name-edge = { $edge ->
       *[top] top
        [right] right
        [bottom] bottom
        [left] left
    }
xwing-name-bands = { $nearest }–{ $farthest }
xwing-name-round = { $round ->
        [0] Set-up
       *[other] Round { $round }
    }
xwing-name-setup = Set-up
xwing-name-planning = Planning
xwing-name-activation = Activation
xwing-name-combat = Combat
xwing-name-end = End
xwing-name-manoeuvre = { $bearing ->
        [turn-left] left turn { $speed }
        [bank-left] left bank { $speed }
       *[straight] straight { $speed }
        [bank-right] right bank { $speed }
        [turn-right] right turn { $speed }
        [koiogran] Koiogran turn { $speed }
        [stop] full stop
    }
xwing-help-green = Sheds stress
xwing-help-white = Normal
xwing-help-red = Adds stress

## Upgrade slots

xwing-slot-astromech = Astromech
xwing-slot-bomb = Bomb
xwing-slot-cannon = Cannon
xwing-slot-crew = Crew
xwing-slot-elite = Elite talent
xwing-slot-missile = Missile
xwing-slot-modification = Modification
xwing-slot-system = System
xwing-slot-title = Title
xwing-slot-torpedo = Torpedo
xwing-slot-turret = Turret

## Tokens

xwing-marker-focus = Focus
xwing-marker-focus-help = Spend it to turn every focus into a hit, or into an evade. It lasts until the round ends.
xwing-marker-evade = Evade
xwing-marker-evade-help = Spend it to add an evade to a defence roll. It lasts until the round ends.
xwing-marker-stress = Stress
xwing-marker-stress-help = No actions, except a steal, and no red manoeuvres. A green manoeuvre sheds one token.
xwing-marker-ion = Ion
xwing-marker-ion-help = One token ionises a small ship, two a large one: it gets no dial and drifts straight 1.
xwing-marker-tracking = Tracking
xwing-marker-tracking-help = Adds a crit to every steal roll. It is lost if the smuggler token moves.
xwing-marker-lock = Target lock
xwing-marker-lock-help = Spend it to reroll any attack dice against the locked ship. It lasts until spent.
xwing-marker-escort = Escort
xwing-marker-escort-help = Containers near this ship move faster in the End phase.
xwing-marker-smuggler = Smuggler
xwing-marker-smuggler-help = This ship can steal a nearby container as its action, even while stressed.

## Actions

xwing-act-focus = Focus
xwing-act-focus-help = Take a token that turns focus results into hits or evades.
xwing-act-evade = Evade
xwing-act-evade-help = Take a token that adds an evade to one defence roll.
xwing-act-lock = Target lock
xwing-act-lock-help = Lock an enemy at range 1–3, to reroll dice in a later attack on it.
xwing-act-barrel-roll = Barrel roll
xwing-act-barrel-roll-help = Slide sideways, and a little forwards or back, without turning.
xwing-act-boost = Boost
xwing-act-boost-help = Fly an extra straight 1 or bank 1.
xwing-act-steal = Steal
xwing-act-steal-help = Take a nearby container by rolling more crits than evades. A failure makes the next try easier.
xwing-act-repair = Repair { $card }
xwing-act-on-card = That card’s action

## Dice

xwing-name-face = { $face ->
        [hit] Hit
        [crit] Crit
        [evade] Evade
        [focus] Focus
       *[blank] Blank
    }
xwing-face-word = { $face ->
        [hit] hit
        [crit] crit
        [evade] evade
        [focus] focus
       *[blank] blank
    }
xwing-face-one = { $face ->
        [evade] an
       *[other] a
    } { xwing-face-word }
xwing-face-every = every { xwing-face-word }
xwing-face-counted = { $count ->
        [one] one { xwing-face-word }
       *[other] up to { $count } { xwing-face-word } results, each
    }
xwing-change-turn = Turn { $from } into { $to }.
xwing-change-turn-rest = Turn { $from } into { $to }, and each other one into { $rest }.
xwing-change-reroll = Reroll { $count ->
        [0] any dice
        [one] one die
       *[other] up to { $count } dice
    }{ $face ->
        [any] {""}
       *[other] {" "}showing { xwing-face-one }
    }.
xwing-change-reroll-all = Reroll the whole roll.
xwing-change-add = Add { $face }.
xwing-result-hits = { $count ->
        [one] 1 hit
       *[other] { $count } hits
    }
xwing-result-crits = { $count ->
        [one] 1 crit
       *[other] { $count } crits
    }
xwing-result = { $count ->
        [0] Nothing gets through.
        [one] { $results } gets through.
       *[other] { $results } get through.
    }
xwing-result-steal = { $crits ->
        [0] No crit
        [one] 1 crit
       *[other] { $crits } crits
    }{ $tracking ->
        [0] {""}
       *[other] , counting { $tracking } from tracking,
    } against { $evades ->
        [0] no evade
        [one] 1 evade
       *[other] { $evades } evades
    }.

## What to decide

xwing-ask-initiative = Choose who has initiative. At equal skill, that side moves and fires first.
xwing-ask-asteroid = Place an asteroid. { $left ->
        [one] This is the last.
       *[other] { $left } are left.
    }
xwing-ask-deploy-imperial = Place your ships and the containers{ $escorts ->
        [0] {""}
        [one] , and name an escort
       *[other] , and name { $escorts } escorts
    }.
xwing-ask-deploy-rebel = Place your ships, and name the smuggler.
xwing-ask-edge = Choose your edge. The table is turned to bring it to your side.
xwing-ask-deploy = Place your { $count ->
        [one] next ship
       *[other] next { $count } ships
    }. The lowest skill deploys first.
xwing-ask-plan = Choose a manoeuvre for each ship.
xwing-ask-move-smuggler = Keep { $ship } as the smuggler, or pass the token on.
xwing-ask-new-smuggler = Choose a new smuggler.
xwing-ask-order = These ships have equal skill. Choose which goes next.
xwing-ask-action = Choose an action for { $ship }.
xwing-ask-free-action = { $card } gives { $ship } a free action.
xwing-ask-attack = Choose a target for { $ship }.
xwing-ask-extra-attack = { $card } gives { $ship } another attack.
xwing-ask-attack-dice = { $ship } may change its attack dice.
xwing-ask-disrupt-dice = { $ship } may change the attacker’s dice.
xwing-ask-defence-dice = { $ship } may change its defence dice.
xwing-ask-use-card = { $ship } may use { $card }.
xwing-ask-card-target = Choose the ship that { $ship } helps with { $card }.
xwing-ask-card-enemy = Choose the ship that { $ship } aims { $card } at.
xwing-ask-choose = Choose how { $ship } uses { $card }.
xwing-ask-discard = { $card }: choose the weapon that { $ship } loses.
xwing-ask-escort = An escort was lost. Choose a ship to take its place.

## Questions that a card has of its own, under its id. Those with “enemy” choose among ships that include one.

xwing-ask-use-biggsdarklighter = { $ship } may draw fire from its friends this round. It works once a game.
xwing-ask-use-garvendreis = { $ship } may pass the spent focus token to a friend.
xwing-ask-use-dutchvander = { $ship } may let a friend gain a lock too.
xwing-ask-enemy-dutchvander = Choose the enemy that the friend of { $ship } locks.
xwing-ask-use-janors = { $ship } may take a stress token to give { $attacker } one more attack die.
xwing-ask-use-maarekstele = Choose the card that { $ship } deals to { $target }.
xwing-ask-use-bobafett = { $ship } may bank the other way.
xwing-ask-use-captainyorr = { $ship } may take a stress token in a friend’s place.
xwing-ask-use-coloneljendon = { $ship } may hand a lock to a friend.
xwing-ask-enemy-coloneljendon = Choose the lock that { $ship } hands over.
xwing-ask-use-r5astromech = Choose the card that { $ship } repairs with { $card }.
xwing-ask-use-seismiccharges = { $ship } may drop { $card } before it moves.
xwing-ask-use-protonbombs = { xwing-ask-use-seismiccharges }
xwing-ask-use-proximitymines = The mine has landed under several ships. Choose the one that sets it off.
xwing-ask-enemy-proximitymines = { xwing-ask-use-proximitymines }
xwing-ask-enemy-intelligenceagent = Choose the enemy whose dial { $ship } looks at.
xwing-ask-use-darthvader = { $ship } may suffer 2 damage to do 1 critical damage to { $target }.
xwing-ask-use-navigator = { $ship } may change the speed of its manoeuvre.
xwing-ask-enemy-weaponsengineer = Choose the second enemy that { $ship } has locked.
xwing-ask-use-chewbacca = { $ship } is about to take { $damage }, and may give up { $card } to discard it.
xwing-ask-use-adrenalinerush = { $ship } may give up { $card } to treat its red manoeuvre as white.
xwing-ask-use-deadeye = { $ship } may pay for the weapon with a focus token, and keep its lock.
xwing-ask-use-drawtheirfire = { $ship } may suffer one crit in place of { $target }.
xwing-ask-enemy-experthandling = Choose the enemy that loses its lock on { $ship }.
xwing-ask-use-daredevil = Choose the way that { $ship } turns.

## Answers

xwing-option-initiative = { xwing-name-side } initiative
xwing-option-asteroid = Place asteroid
xwing-option-deploy = Confirm set-up
xwing-option-dial = Set { $manoeuvre }
xwing-option-lock-dials = Lock dials
xwing-option-keep-smuggler = Keep { $ship }
xwing-option-smuggler = Make { $ship } the smuggler
xwing-option-escort = Make { $ship } an escort
xwing-option-no-escort = Give up the token
xwing-option-next = { $ship } goes next
xwing-option-pick = Choose { $ship }
xwing-option-lock = Lock { $ship }
xwing-option-barrel-roll = Barrel roll { $flank ->
        [left] left
       *[right] right
    }
xwing-option-boost = Boost { $bearing ->
        [bank-left] left
        [bank-right] right
       *[straight] straight
    }
xwing-option-steal = Steal container { $letter }
xwing-option-no-action = No action
xwing-option-attack = Attack { $ship }
xwing-option-attack-with = Fire { $weapon } at { $ship }
xwing-option-hold-fire = Hold fire
xwing-option-spend-focus = Spend focus
xwing-option-spend-evade = Spend evade
xwing-option-spend-lock = Spend lock
xwing-option-keep-dice = Keep the dice
xwing-option-use = Use { $card }
xwing-option-use-on = Use { $card } on { $ship }
xwing-option-discard = Discard { $card }
xwing-option-fly = Fly { $manoeuvre }
xwing-option-keep-dial = Keep the manoeuvre
xwing-option-edge = Take the { xwing-name-edge } edge
xwing-option-decline = Do not use it

## The result

xwing-victory = { $side ->
        [rebel] The Rebels win
       *[imperial] The Empire wins
    }
xwing-victory-stolen = They stole { $count ->
        [one] a container
       *[other] { $count } containers
    } by round { $round }.
xwing-victory-escaped = { $count ->
        [one] A container
       *[other] { $count } containers
    } got past the Rebel edge by round { $round }.
xwing-victory-wipe-out = The last { xwing-name-side } ship was lost in round { $round }.
xwing-victory-points = They had destroyed { $won } points to { $lost } when round { $round } ended.
xwing-draw = A draw
xwing-draw-wipe-out = Both sides lost their last ship in round { $round }.
xwing-draw-points = Each side had destroyed { $points } points when round { $round } ended.

## The command line

xwing-cli-steal = With { $tracking ->
        [0] no tracking token
        [one] 1 tracking token
       *[other] { $tracking } tracking tokens
    }, a theft succeeds { $chance } of the time.
xwing-cli-damage = { $damage } damage  { $chance }
xwing-cli-expected = Expected damage { $damage }; the attack hits { $chance } of the time.

## Faults in a scenario

xwing-unknown-squad = This side has no ready-made squad “{ $word }”.
xwing-unknown-pilot = There is no pilot “{ $word }”.
xwing-unknown-upgrade = There is no upgrade “{ $word }”.
xwing-unknown-damage-card = There is no damage card “{ $word }”.
xwing-squad-size = A squad has from 1 to { $limit } ships.
xwing-squad-points = The squad costs { $points } points, and the limit is { $limit } (X-60).
xwing-squad-side = { $card } flies for the other side (X-60).
xwing-squad-unique = { $card } is unique, and the squad already has that name (X-61).
xwing-squad-slot = { $pilot } has no free slot for { $card } (X-62).
xwing-squad-limit = { $card } is not allowed on the side or the ship of { $pilot } (X-62).
xwing-bad-card = The figures or the dial of { $card } are out of bounds.
xwing-bad-deck = The damage deck needs from 1 to { $limit } cards.
xwing-bad-asteroid = An asteroid’s outline must be a small polygon that does not cross itself.
xwing-too-many-asteroids = There is room for at most { $limit } asteroids.
xwing-mission-in-dogfight = A dogfight has no mission. Leave out either “mission” or “dogfight”.
xwing-no-winner = The containers could run out before either side has won. Lower stolen_to_win or escaped_to_win.
xwing-no-room = There is no room for the { xwing-name-side } set-up.
xwing-start-off-table = This starts off the table.
xwing-start-overlap = This starts on top of another ship.
xwing-start-destroyed = This ship starts with enough damage to destroy it.
xwing-start-token = This ship cannot start with that escort, smuggler, tracking or lock token.
xwing-start-no-copy = The damage deck has no more copies of { $card }.

## Faults in an XWS squad

xwing-xws-second-edition = This squad is for the second edition of X-Wing, and Rangeband plays the first (X-68).
xwing-xws-container = This file wraps several squads. Save the one that you want as a file of its own (X-63).
xwing-xws-faction = There is no faction “{ $word }”.
xwing-xws-scum = Scum and Villainy came after wave 3, so Rangeband cannot field this squad.
xwing-xws-scum-pilot = Rangeband has no Scum pilot “{ $word }”.
xwing-xws-pilot = Rangeband has the cards up to wave 3, and no pilot “{ $word }”.
xwing-xws-ship = Rangeband has no pilot “{ $pilot }” for the ship “{ $word }”.
xwing-xws-upgrade = Rangeband has the cards up to wave 3, and no upgrade “{ $word }”.
xwing-xws-slot = There is no slot “{ $word }”.
xwing-xws-wrong-slot = Rangeband has no “{ $word }” for the slot “{ $slot }”. Its card of that name goes under “{ $right }”.
