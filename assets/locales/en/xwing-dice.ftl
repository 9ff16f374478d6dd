### Changing dice: the phrases of cards' texts, the buttons, the questions and the log.

## Cards' texts

xwing-say-turn-aside = { $form ->
        [it] turns
       *[other] turn
    } every focus into a hit, the first of which no evade can cancel
xwing-say-add-matching = { $form ->
        [it] adds
       *[other] add
    } a matching result to dice that have just all fallen alike
xwing-say-roll-extra = { $form ->
        [it] rolls
       *[other] roll
    } one more defence die if there are more attack dice than defence dice
xwing-say-replace-roll = { $form ->
        [it] replaces
       *[other] replace
    } the whole roll with { $count ->
        [one] { xwing-say-a-face }
       *[other] { $count } { xwing-say-faces }
    }
xwing-say-cancel-dice = { $form ->
        [it] cancels
       *[other] cancel
    } { $dice }
xwing-say-every-die = every die
xwing-say-both-rolls = every attack die and defence die
xwing-say-crits-first = { $form ->
        [it] cancels
       *[other] cancel
    } crits before hits
xwing-say-deny-token = { $form ->
        [it] keeps
       *[other] keep
    } the defender from spending { $token }
xwing-say-sealed = that roll cannot be modified again
xwing-say-paid-per-die = pay that for each die
xwing-say-after-change = { $any ->
        [yes] then
       *[no] if the attack dice showed { $faces },
    } { $clause }
xwing-say-change-cost = { $each ->
        [yes] cost for each die
       *[no] cost
    }: { $costs }
xwing-say-sequel = of the Resistance or the First Order
xwing-say-figure-rerolls = { $form ->
        [you] may
       *[other] may
    } reroll at most { $things }
xwing-say-ban-spending-on-attack = spend tokens or locks to modify attack dice
xwing-say-must-spend-focus = { $form ->
        [you] must
       *[other] must
    } spend a focus token on the dice if that is possible
xwing-say-ban-modifying = modify any dice
xwing-say-ban-modifying-own = modify { $form ->
        [you] your
       *[other] its
    } own dice
xwing-say-focus-alone = can have { $form ->
        [you] your
       *[other] its
    } attack dice modified only by the usual use of a focus token
xwing-say-permit-borrow-focus = use your focus tokens while attacking
xwing-say-permit-borrow-locks = use your locks while attacking
xwing-say-sets-aside = { $form ->
        [you] set
       *[other] sets
    } aside the first hit that a focus token makes, where no evade can cancel it

## Buttons and questions

xwing-change-turn-any = Turn { $count ->
        [0] every die
        [one] one die
       *[other] up to { $count } dice
    }{ $limited ->
        [0] {""}
       *[other] {" "}showing { $faces }
    } into { $to }.
xwing-change-turn-aside = Turn every focus into a hit. No evade can cancel the first.
xwing-change-add-matching = Add one more of the result that every die shows.
xwing-change-roll-extra = Roll one more die.
xwing-change-replace = { $count ->
        [0] Cancel the roll
        [one] Replace the roll with { xwing-say-a-face }
       *[other] Replace the roll with { $count } { xwing-say-faces }
    }, for good.
xwing-change-cancel-some = Cancel { $count ->
        [0] every die
       *[other] one die
    }{ $limited ->
        [0] {""}
       *[other] {" "}showing { $faces }
    }.
xwing-change-cancel-all = Cancel all the dice, so that the attack misses.
xwing-change-crits-first = Cancel crits before hits.
xwing-change-deny = The defender cannot spend one of its { $token ->
        [focus] focus
        [evade] evade
       *[other] {""}
    } tokens.
xw-dice-cancel = { $dice ->
        [0] Pick a die to cancel
       *[other] Cancel that die
    }
xw-dice-must-spend = Because of { $card }, a focus token has to be spent on these dice.
xwing-ask-compared-dice = { $ship } may use a card as the dice are compared.
xwing-ask-borrow = { $ship } may spend { $lock ->
        [0] a focus token
       *[other] the lock
    } of { $lender }.
xwing-option-borrow = Spend { $lender }’s { $lock ->
        [0] focus
       *[other] lock
    }
xwing-option-no-loan = Spend its own
xwing-ask-use-fennrau = { $ship } may take a stress token, so that { $subject } cannot spend tokens on its attack dice in this round.
xwing-ask-use-glitterstim = { $ship } may discard { $card } and take a stress token, to turn its focus results for the whole round.
xwing-cli-estimated = These dice can fall in too many ways to count, so the odds come from trial rolls.

## The log

xwing-roll-reinforced = The reinforce token of { $ship } adds an evade
xwing-roll-sealed = The roll cannot be modified again
xwing-roll-crits-first = Crits are cancelled before hits
xwing-roll-all-cancelled = All the dice are cancelled
xwing-roll-denied = The defender cannot spend { xwing-say-a-token }
xwing-option-other-loan = Borrow from another
