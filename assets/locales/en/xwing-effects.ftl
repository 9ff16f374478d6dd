### X-Wing: what a card does, for the sentences of xwing-abilities.ftl. In an effect or a change to dice, $form is [you] for
### an order, [it] for another ship, or else the infinitive. In a standing rule, [you] follows the pronoun.
## Links

xwing-say-if-you-do = if you do
xwing-say-after-that-action = after that action
xwing-say-after-that-attack = after that attack
xwing-say-either-way = either way
xwing-say-otherwise = otherwise, { $clause }
xwing-say-in-order-to = { $cost } to { $gain }
xwing-say-for-each = for { $ships }, { $clause }
xwing-say-on-result = on { $faces }, { $clause }
xwing-say-this-round = for the rest of the round, { $clause }
xwing-say-through-next-round = until the next round ends, { $clause }

## Effects

xwing-say-use-card = { $form ->
       *[other] use
    } this card
xwing-say-pick = { $form ->
       *[other] pick
    } { $what }
xwing-say-object-near = one “{ $name }” token { $range }
xwing-say-object-under = one “{ $name }” token that lies under your base, or under an enemy that you touch
xwing-say-take-object = { $form ->
       *[other] take
    } that token off the table
xwing-say-roll = { $form ->
       *[other] roll
    } { $defence ->
        [yes] a defence
       *[no] an attack
    } die
xwing-say-contest = { $form ->
       *[other] roll
    } { $attack } attack { $attack ->
        [one] die
       *[other] dice
    } against { $defence } defence { $defence ->
        [one] die
       *[other] dice
    }, with no changes
xwing-say-contest-bonus = (plus one for each of your “{ $name }” markers)
xwing-say-contest-won = if the { $faces } { $bonus } outnumber the evades, { $clause }
xwing-say-spend = { $form ->
       *[other] spend
    } { $token }
xwing-say-gain = { $form ->
        [it] gains
       *[other] gain
    } { $token }
xwing-say-lose = { $form ->
        [it] loses
       *[other] lose
    } { $token }
xwing-say-lose-all = { $form ->
        [it] loses
       *[other] lose
    } every { $token }
xwing-say-hand-token = { $form ->
       *[other] hand
    } { $token } { xwing-say-ship-to }
xwing-say-take-token = { $form ->
       *[other] take
    } the token in its place
xwing-say-damage = { $form ->
        [it] suffers
       *[other] suffer
    } { $count } { xwing-say-damage-points }
xwing-say-critical-damage = { $form ->
        [it] suffers
       *[other] suffer
    } { $count } critical damage
xwing-say-roll-damage = { $form ->
        [it] suffers
       *[other] suffer
    } the hits and crits of { $count } { xwing-say-attack-dice }
xwing-say-deal-faceup = { $form ->
        [it] takes
       *[other] take
    } a faceup damage card, past any shields
xwing-say-take-crit = { $form ->
       *[other] suffer
    } one of the crits in the defender’s place
xwing-say-regain-shield = { $form ->
        [it] regains
       *[other] regain
    } a shield
xwing-say-discard-dealt = { $form ->
       *[other] discard
    } that card
xwing-say-flip-dealt = { $form ->
       *[other] turn
    } that card facedown before it takes effect
xwing-say-discard-facedown = { $form ->
       *[other] discard
    } one of your facedown damage cards
xwing-say-turn-faceup = { $form ->
        [it] turns
       *[other] turn
    } up a facedown damage card at random
xwing-say-repair = { $form ->
       *[other] turn
    } this card facedown
xwing-say-repair-one = { $form ->
       *[other] repair
    } { xwing-say-faceup-card }
xwing-say-discard = { $form ->
       *[other] discard
    } this card
xwing-say-discard-weapon = { $form ->
       *[other] discard
    } one of your secondary weapons
xwing-say-take-action = { $form ->
        [it] takes
       *[other] take
    } { $action }
xwing-say-free-action = a free action
xwing-say-free-bar-action = a free action from the action bar
xwing-say-free-action-of = a free { $actions } action
xwing-say-skip-action-step = { $form ->
       *[other] skip
    } your action step
xwing-say-attack = { $form ->
        [it] makes
       *[other] make
    } an extra attack { $how }{ $last ->
        [yes] , but no more this round
       *[no] {""}
    }
xwing-say-name-result = { $form ->
       *[other] name
    } a result
xwing-say-named-result = one die of the roll must be turned to it, and cannot be changed again
xwing-say-guess-evades = { $form ->
       *[other] guess
    } how many evades will come up
xwing-say-right-guess = if you are right before any die is changed, add an evade
xwing-say-lock = { $form ->
        [it] locks
       *[other] lock
    } { xwing-say-ship }
xwing-say-lock-any = { $form ->
        [it] locks
       *[other] lock
    } an enemy
xwing-say-pass-lock = { $form ->
       *[other] hand
    } one of your locks { xwing-say-ship-to }, if it has none
xwing-say-shed-lock = { $form ->
       *[other] shake
    } off one enemy lock
xwing-say-hold-lock-back = no lock can be spent in the rest of this roll
xwing-say-set-skill = { $form ->
        [it] takes
       *[other] take
    } on { $skill } for the phase
xwing-say-skill-value = skill { $count }
xwing-say-skill-counted = a skill equal to { $count }
xwing-say-switch-on = { $form ->
       *[other] switch
    } this card on for the round
xwing-say-see-dial = { $form ->
       *[other] look
    } at { xwing-say-ship }’s dial
xwing-say-other-bank = { $form ->
       *[other] change
    } a bank to the other bank of that speed
xwing-say-other-speed = { $form ->
       *[other] change
    } to another speed of that bearing (not to a red one while stressed)
xwing-say-same-colour = { $form ->
       *[other] change
    } a green or red manoeuvre to another of that colour
xwing-say-fly-white = { $form ->
       *[other] treat
    } a red manoeuvre as white for the phase
xwing-say-fly = { $form ->
       *[other] fly
    } { $moves } as { xwing-say-a-manoeuvre }
xwing-say-drop = { $form ->
       *[other] drop
    } { $bomb ->
        [mine] a mine
        [cluster] three small mines abreast
        [net] a net
       *[charge] a bomb
    }
xwing-say-dock = { $form ->
        [it] docks
       *[other] dock
    } with your ship
xwing-say-launch = { $form ->
        [it] flies
       *[other] fly
    } out of the carrier
xwing-say-assign = { $form ->
        [it] gains
       *[other] gain
    } the “{ $name }” condition
xwing-say-unassign = { $form ->
       *[other] remove
    } this condition
xwing-say-tally = { $adds ->
        [no] { $form ->
           *[other] take
        } { $count } from
       *[yes] { $form ->
           *[other] add
        } { $count } to
    } the “{ $name }” counter

## Changes to dice

xwing-say-face = { $face ->
        [hit] hit
        [crit] crit
        [evade] evade
        [focus] focus
       *[blank] blank
    }
xwing-say-faces = { $face ->
        [hit] hits
        [crit] crits
        [evade] evades
        [focus] focuses
       *[blank] blanks
    }
xwing-say-a-face = { $face ->
        [evade] an
       *[other] a
    } { xwing-say-face }
xwing-say-every-face = every { xwing-say-face }
xwing-say-one-die = one die
xwing-say-up-to = up to { $count } { $dice }
xwing-say-any-dice = any { $dice }
xwing-say-all-dice = all the dice together
xwing-say-turn = { $form ->
        [it] turns
       *[other] turn
    } { $dice } into { $count ->
        [one] { xwing-say-a-face }
       *[other] { xwing-say-faces }
    }
xwing-say-turn-rest = and the rest into { xwing-say-faces }
xwing-say-reroll = { $form ->
        [it] rerolls
       *[other] reroll
    } { $dice }
xwing-say-add-result = { $form ->
        [it] adds
       *[other] add
    } { xwing-say-a-face }
xwing-say-cancel-result = { $form ->
        [it] cancels
       *[other] cancel
    } { xwing-say-a-face }
xwing-say-in-attack-roll = in the attacker’s roll
xwing-say-in-defence-roll = in the defender’s roll
xwing-say-counted-limit = (at most { $count })
xwing-say-for-ships = for { $ships }
xwing-say-pinned = a die turned in this way cannot be rerolled
xwing-say-fixed = that die cannot be changed again

## Figures

xwing-say-signed = { $by ->
        [more] +
        [fewer] −
       *[other] {""}
    }{ $count }
xwing-say-how-many = { $by ->
        [more] { $count } extra { $things }
        [fewer] { $count } { $things } fewer
       *[set] { $count } { $things }
    }
xwing-say-figure-skill = { $amount } skill
xwing-say-figure-primary = { $amount } primary attack
xwing-say-figure-agility = { $amount } agility
xwing-say-figure-hull = { $amount } hull
xwing-say-figure-shields = { $amount } { $count ->
        [one] shield
       *[other] shields
    }
xwing-say-figure-primary-reach = a maximum primary range of { $amount }
xwing-say-figure-secondary-reach = { $form ->
        [you] reach
       *[other] reaches
    } { $things } each way with secondary weapons (within range 1–3)
xwing-say-figure-damage-taken = { $form ->
        [you] count
       *[other] counts
    } as having { $things }
xwing-say-figure-actions = { $form ->
        [you] take
       *[other] takes
    } { $things } in { $form ->
        [you] your
       *[other] its
    } action step
xwing-say-figure-focus = { $form ->
        [you] gain
       *[other] gains
    } { $things } from the focus action
xwing-say-figure-locks = { $form ->
       *[other] may
    } hold { $things }, each on a different ship, and gain them all at once
xwing-say-figure-dice = { $form ->
        [you] roll
       *[other] rolls
    } { $things }
xwing-say-figure-damage-dealt = { $form ->
        [you] deal
       *[other] deals
    } { $by ->
        [set] exactly
       *[other] {""}
    } { $things } if the attack hits
xwing-say-figure-cards-drawn = { $form ->
        [you] draw
       *[other] draws
    } { $things } for each faceup card that { $form ->
        [you] your
       *[other] its
    } attack deals, and { $form ->
        [you] pick
       *[other] picks
    } the one dealt

## What a ship cannot do, and what it may

xwing-say-ban-attack = attack
xwing-say-ban-act = take actions
xwing-say-ban-action-bar = take the actions on the action bar
xwing-say-ban-all-but-repairs = take any action but those on damage cards
xwing-say-ban-pilot-abilities = use the pilot’s ability or elite talents
xwing-say-ban-focus = spend focus tokens on dice
xwing-say-ban-evade = spend evade tokens
xwing-say-ban-reroll = reroll dice
xwing-say-ban-dial = dial { $moves }
xwing-say-permit-stressed = take actions while stressed
xwing-say-permit-touching = attack an enemy in arc even while touching it
xwing-say-permit-any-range = lock enemies at any distance
xwing-say-permit-focus-for-lock = use a focus token in place of the lock that a weapon needs
xwing-say-permit-special-arc = fire the primary weapon from the special arc

## Other standing rules

xwing-say-suffers-no-crits = { $form ->
        [you] suffer
       *[other] suffers
    } crits as hits
xwing-say-cancels-no-hits = { $form ->
       *[other] can
    } cancel only crits, and no hits
xwing-say-leaves-a-crit = { $form ->
       *[other] must
    } leave one crit uncancelled
xwing-say-takes-all-faceup = { $form ->
        [you] are
       *[other] is
    } dealt every damage card faceup
xwing-say-keeps-focus = { $form ->
        [you] keep
       *[other] keeps
    } unspent focus tokens from round to round
xwing-say-hangs-on = { $form ->
        [you] fight
       *[other] fights
    } on with no hull left, until a Combat phase ends
xwing-say-draws-locks = { $form ->
        [you] draw
       *[other] draws
    } locks (an enemy that can lock { $form ->
        [you] you
       *[other] it
    } may lock no other ship)
xwing-say-recolours = { $colour ->
        [green] may treat
       *[other] { $form ->
            [you] treat
           *[other] treats
        }
    } { $moves } as { $colour ->
        [green] green
        [red] red
       *[white] white
    }
xwing-say-adds-action = { $form ->
        [you] have
       *[other] has
    } { xwing-say-the-action } on { $form ->
        [you] your
       *[other] its
    } action bar
xwing-say-adds-slot = { $form ->
        [you] have
       *[other] has
    } one more “{ $slot }” slot
xwing-say-guarded = { $form ->
        [you] are
       *[other] is
    } safe from any weapon that could target your ship instead
