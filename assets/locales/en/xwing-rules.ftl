### X-Wing: names, choices and results. The log, refusals and cards have files of their own.

## Names

xwing-name-unknown = ?
xwing-name-side = { $side ->
        [rebel] Rebel
        [scum] Scum
        [orange] Orange
        [blue] Blue
       *[imperial] Imperial
    }
xwing-name-side-noun = { $side ->
        [rebel] Rebels
        [imperial] Empire
       *[other] { xwing-name-side }
    }
xwing-name-object = { $object }
xwing-name-quadrant = { $quadrant ->
        [right] right
        [rear] rear
        [left] left
       *[front] front
    }
xwing-name-way = { $way ->
        [left] left
        [right] right
       *[ahead] ahead
    }
xwing-name-numbered = { $name } { $number }
xwing-name-mirrored = { $name } ({ $number })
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
        [segnor-left] left Segnor’s loop { $speed }
        [segnor-right] right Segnor’s loop { $speed }
        [tallon-left] left Tallon roll { $speed }
        [tallon-right] right Tallon roll { $speed }
        [reverse-left] left reverse { $speed }
        [reverse] reverse { $speed }
        [reverse-right] right reverse { $speed }
        [tight-segnor-left] tight left Segnor’s loop { $speed }
        [wide-tallon-left] wide left Tallon roll { $speed }
        [tight-segnor-right] tight right Segnor’s loop { $speed }
        [wide-tallon-right] wide right Tallon roll { $speed }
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
xwing-slot-illicit = Illicit
xwing-slot-salvaged-astromech = Salvaged astromech
xwing-slot-tech = Tech
xwing-slot-missile = Missile
xwing-slot-modification = Modification
xwing-slot-system = System
xwing-slot-title = Title
xwing-slot-torpedo = Torpedo
xwing-slot-turret = Turret

## Tokens

xwing-token-focus = Focus
xwing-token-focus-help = Spend it to turn every focus into a hit, or into an evade. It lasts until the round ends.
xwing-token-evade = Evade
xwing-token-evade-help = Spend it to add an evade to a defence roll. It lasts until the round ends.
xwing-token-stress = Stress
xwing-token-stress-help = No actions and no red manoeuvres. A green manoeuvre sheds one token.
xwing-token-cloak = Cloak
xwing-token-cloak-help = Two more agility, and no attacks. The ship may decloak as the Activation phase starts.
xwing-token-ion = Ion
xwing-token-ion-help = One token ionises a small ship, two a large one: it gets no dial and drifts straight 1.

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
xwing-act-cloak = Cloak
xwing-act-cloak-help = Take a token that adds two agility, and forbids attacks.
xwing-act-rotate-arc = Rotate arc
xwing-act-rotate-arc-help = Turn the mobile arc to another quadrant.
xwing-act-decloak = { $way ->
        [boost] Decloak ahead
       *[barrel-roll] Decloak sideways
    }
xwing-act-decloak-help = Spend the cloak token, and shift by a straight 2.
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
xwing-face-or = { $first } or { $last }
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
    }{ $limited ->
        [0] {""}
       *[other] {" "}showing { $faces }
    }.
xwing-change-cancel = Cancel { $face }.
xwing-change-fix = Turn one die into { $face }, for good.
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
xwing-result-fixed = It hits, for { $damage } damage.
xwing-result = { $count ->
        [0] Nothing gets through.
        [one] { $results } gets through.
       *[other] { $results } get through.
    }
xwing-result-contest = { xwing-name-face } × { $count }{ $bonus ->
        [0] {""}
       *[other] , counting a bonus of { $bonus },
    } against { $evades ->
        [one] 1 evade
       *[other] { $evades } evades
    }.

## What to decide

xwing-ask-initiative = Choose who has initiative. At equal skill, that side moves and fires first.
xwing-ask-asteroid = Place an obstacle. { $left ->
        [one] This is the last.
       *[other] { $left } are left.
    }
xwing-ask-edge = Choose your edge. The table is turned to bring it to your side.
xwing-ask-deploy = Place { $count ->
        [one] this piece
       *[other] these { $count } pieces
    }.
xwing-ask-reinforcement = Place your reinforcement, or go without.
xwing-ask-pass-role = Leave the { $marker } token on { $ship }, or pass it on.
xwing-ask-new-role = Choose the ship that takes the { $marker } token.
xwing-ask-order-decloak = These ships have equal skill. Choose which may decloak next.
xwing-ask-order-card = Choose the next ship for { $card }.
xwing-ask-order-cards = Choose which card goes first.
xwing-ask-decloak = { $ship } may decloak, with a shift sideways or ahead.
xwing-ask-attack-or-act = { $ship } may work for the mission instead of attacking.
xwing-ask-hinder-dice = { $ship } may change the defender’s dice.
xwing-ask-card-for = { $ship } may use { $card } for { $subject }.
xwing-ask-lock = Choose the enemy that { $ship } locks.
xwing-ask-result = { $card }: name the face that one die of the coming roll will show.
xwing-ask-die = { $card }: choose the die that becomes { xwing-face-one }.
xwing-ask-guess = { $card }: guess how many evades the dice will show.
xwing-ask-new-dial = { $card } bars the dial of { $ship }. Choose what it flies instead.
xwing-ask-fly = Choose the move of { $ship }.
xwing-ask-launch = Choose the manoeuvre with which { $ship } flies out.
xwing-ask-slide = Choose where { $ship } ends along the template.
xwing-ask-arc = Choose where the mobile arc of { $ship } points.
xwing-ask-deal = { $card }: choose the card that { $ship } is dealt.
xwing-ask-repair = Choose the card that { $ship } repairs with { $card }.
xwing-ask-plan = Choose a manoeuvre for each ship.
xwing-ask-order = These ships have equal skill. Choose which goes next.
xwing-ask-action = Choose an action for { $ship }.
xwing-ask-free-action = { $card } gives { $ship } a free action.
xwing-ask-attack = Choose a target for { $ship }.
xwing-ask-extra-attack = { $card } gives { $ship } an extra attack.
xwing-ask-own-extra-attack = { $ship } may make an extra attack, by its pilot’s ability.
xwing-ask-card-attack-roll = { $card } may be used now, before { $subject } rolls its attack dice.
xwing-ask-card-defence-roll = { $card } may be used now, before { $subject } rolls its defence dice.
xwing-ask-attack-dice = { $ship } may change its attack dice.
xwing-ask-nth-roll = { $weapon }, roll { $nth } of 2. { $question }
xwing-ask-disrupt-dice = { $ship } may change the attacker’s dice.
xwing-ask-defence-dice = { $ship } may change its defence dice.
xwing-ask-use-card = { $ship } may use { $card }.
xwing-ask-card-target = Choose the ship that { $ship } helps with { $card }.
xwing-ask-card-enemy = Choose the ship that { $ship } aims { $card } at.
xwing-ask-choose = Choose how { $ship } uses { $card }.
xwing-ask-discard = { $card }: choose the card that { $ship } loses.

## Questions that a card has of its own, under its id. Those with “enemy” choose among ships that include one.

xwing-ask-use-biggsdarklighter = { $ship } may draw fire from its friends this round. It works once a game.
xwing-ask-use-garvendreis = { $ship } may pass the spent focus token to a friend.
xwing-ask-use-dutchvander = { $ship } may let a friend gain a lock too.
xwing-ask-use-janors = { $ship } may take a stress token to give { $attacker } one more attack die.
xwing-ask-use-bobafett = { $ship } may bank the other way.
xwing-ask-use-captainyorr = { $ship } may take a stress token in a friend’s place.
xwing-ask-use-coloneljendon = { $ship } may hand a lock to a friend.
xwing-ask-use-seismiccharges = { $ship } may drop { $card } before it moves.
xwing-ask-use-protonbombs = { xwing-ask-use-seismiccharges }
xwing-ask-mine = The mine has landed under several ships. Choose the one that sets it off.
xwing-ask-use-intelligenceagent = Choose the enemy whose dial { $ship } looks at.
xwing-ask-use-darthvader = { $ship } may suffer 2 damage to do 1 critical damage to { $target }.
xwing-ask-use-navigator = { $ship } may change the speed of its manoeuvre.
xwing-ask-use-ghost = { $ship } may have its shuttle fly out.
xwing-ask-second-lock = Choose the second enemy that { $ship } has locked.
xwing-ask-use-chewbacca = { $ship } is about to take { $damage }, and may give up { $card } to discard it.
xwing-ask-use-adrenalinerush = { $ship } may give up { $card } to treat its red manoeuvre as white.
xwing-ask-payment = { $ship } may pay for the weapon with a focus token, and keep its lock.
xwing-ask-use-drawtheirfire = { $ship } may suffer one crit in place of { $target }.
xwing-ask-shed-lock = Choose the enemy that loses its lock on { $ship }.

## Answers

xwing-option-initiative = { xwing-name-side } initiative
xwing-option-asteroid = Place obstacle
xwing-option-deploy = Confirm set-up
xwing-option-dial = Set { $manoeuvre }
xwing-option-lock-dials = Lock dials
xwing-option-keep-role = Keep { $ship }
xwing-option-no-role = Give up the token
xwing-option-role = { $marker }: { $ship }
xwing-option-no-reinforcement = Go without
xwing-option-object = { $card }: { $object }
xwing-option-decloak = Decloak { xwing-name-way }
xwing-option-stay-cloaked = Stay cloaked
xwing-option-stay = Stay put
xwing-option-concede = Concede
xwing-option-arc = Arc to the { xwing-name-quadrant }
xwing-option-first = First { $card } ({ $ship })
xwing-option-face = Name { xwing-face-one }
xwing-option-die = Change { xwing-face-one }
xwing-option-guess = { $count ->
        [one] Guess 1 evade
       *[other] Guess { $count } evades
    }
xwing-option-slide = { $way ->
        [back] End { $length } mm back
        [ahead] End { $length } mm ahead
       *[middle] End in the middle
    }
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
        [turn-left] hard left
        [turn-right] hard right
    }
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
        [imperial] The Empire wins
       *[other] The { xwing-name-side } side wins
    }
xwing-victory-objective = They met their objective in round { $round }.
xwing-victory-wipe-out = The last { xwing-name-side } ship was lost in round { $round }.
xwing-victory-points = They had destroyed { $won } points to { $lost } when round { $round } ended.
xwing-victory-conceded = The { $side } side concedes.
xwing-draw = A draw
xwing-draw-points = Each side had destroyed { $points } points when round { $round } ended.
xwing-draw-both = Both sides met their objective at once, in round { $round }.
xwing-draw-time = Neither side had met its objective when round { $round } ended.
xwing-draw-no-room = No room was left for a side to set up.
xwing-draw-endless = The game’s abilities set each other off without end.

## The command line

xwing-cli-steal = With { $tracking ->
        [0] no tracking token
        [one] 1 tracking token
       *[other] { $tracking } tracking tokens
    }, a theft succeeds { $chance } of the time.
xwing-cli-damage = { $damage } damage  { $chance }
xwing-cli-expected = Expected damage { $damage }; the attack hits { $chance } of the time.
