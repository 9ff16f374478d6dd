### Changing dice: the phrases of cards' texts, the buttons, the questions and the log.

## Cards' texts

xwing-say-turn-aside = { $form ->
        [you] changez
        [it] change
       *[other] changer
    } chaque concentration en touche, la première ne pouvant être annulée par aucune évasion
xwing-say-add-matching = { $form ->
        [you] ajoutez
        [it] ajoute
       *[other] ajouter
    } un résultat identique à des dés qui viennent tous de tomber sur la même face
xwing-say-roll-extra = { $form ->
        [you] lancez
        [it] lance
       *[other] lancer
    } un dé de défense de plus s’il y a plus de dés d’attaque que de dés de défense
xwing-say-replace-roll = { $form ->
        [you] remplacez
        [it] remplace
       *[other] remplacer
    } tout le jet par { $count ->
        [one] { xwing-say-a-face }
       *[other] { $count } { xwing-say-faces }
    }
xwing-say-cancel-dice = { $form ->
        [you] annulez
        [it] annule
       *[other] annuler
    } { $dice }
xwing-say-every-die = chaque dé
xwing-say-both-rolls = tous les dés d’attaque et de défense
xwing-say-crits-first = { $form ->
        [you] annulez
        [it] annule
       *[other] annuler
    } les critiques avant les touches
xwing-say-deny-token = { $form ->
        [you] empêchez
        [it] empêche
       *[other] empêcher
    } le défenseur de dépenser { $token }
xwing-say-sealed = ce jet ne peut plus être modifié
xwing-say-paid-per-die = payez ce prix pour chaque dé
xwing-say-after-change = { $any ->
        [yes] ensuite,
       *[no] si les dés d’attaque montraient { $faces },
    } { $clause }
xwing-say-change-cost = { $each ->
        [yes] coût par dé
       *[no] coût
    } : { $costs }
xwing-say-sequel = de la Résistance ou du Premier Ordre
xwing-say-figure-rerolls = { $form ->
        [you] pouvez
       *[other] peut
    } relancer au plus { $things }
xwing-say-ban-spending-on-attack = dépenser de marqueur ni d’acquisition pour modifier les dés d’attaque
xwing-say-must-spend-focus = { $form ->
        [you] devez
       *[other] doit
    } dépenser un marqueur de concentration sur les dés si c’est possible
xwing-say-ban-modifying = modifier de dé
xwing-say-ban-modifying-own = modifier { $form ->
        [you] vos
       *[other] ses
    } propres dés
xwing-say-focus-alone = { $form ->
        [you] voyez vos
       *[other] voit ses
    } dés d’attaque modifiés seulement par l’usage normal d’un marqueur de concentration
xwing-say-permit-borrow-focus = utiliser vos marqueurs de concentration en attaquant
xwing-say-permit-borrow-locks = utiliser vos acquisitions en attaquant
xwing-say-sets-aside = { $form ->
        [you] mettez
       *[other] met
    } de côté la première touche obtenue par un marqueur de concentration, qu’aucune évasion ne peut annuler

## Buttons and questions

xwing-change-turn-any = Changez { $count ->
        [0] chaque dé
        [one] un dé
       *[other] jusqu’à { $count } dés
    }{ $limited ->
        [0] {""}
       *[other] {" "}montrant { $faces }
    } en { $to }.
xwing-change-turn-aside = Changez chaque concentration en touche. La première ne peut pas être annulée.
xwing-change-add-matching = Ajoutez le résultat que montrent tous les dés.
xwing-change-roll-extra = Lancez un dé de plus.
xwing-change-replace = { $count ->
        [0] Annulez le jet
        [one] Remplacez le jet par { xwing-say-a-face }
       *[other] Remplacez le jet par { $count } { xwing-say-faces }
    }, définitivement.
xwing-change-cancel-some = Annulez { $count ->
        [0] chaque dé
       *[other] un dé
    }{ $limited ->
        [0] {""}
       *[other] {" "}montrant { $faces }
    }.
xwing-change-cancel-all = Annulez tous les dés : l’attaque échoue.
xwing-change-crits-first = Annulez les critiques avant les touches.
xwing-change-deny = Le défenseur ne peut pas dépenser un de ses marqueurs { $token ->
        [focus] de concentration
        [evade] d’évasion
       *[other] {""}
    }.
xw-dice-cancel = { $dice ->
        [0] Choisissez le dé
       *[other] Annuler ce dé
    }
xw-dice-must-spend = À cause de { $card }, il faut dépenser un marqueur de concentration sur ces dés.
xwing-ask-compared-dice = { $ship } peut utiliser une carte à la comparaison des dés.
xwing-ask-borrow = { $ship } peut dépenser { $lock ->
        [0] un marqueur de concentration
       *[other] l’acquisition
    } de { $lender }.
xwing-option-borrow = { $lock ->
        [0] Concentration
       *[other] Acquisition
    } de { $lender }
xwing-option-no-loan = Ne pas emprunter
xwing-ask-use-fennrau = { $ship } peut recevoir un marqueur de stress pour empêcher { $subject } de dépenser des marqueurs sur ses dés d’attaque à ce tour.
xwing-ask-use-glitterstim = { $ship } peut défausser { $card } et recevoir un marqueur de stress pour changer ses concentrations pendant tout le tour.
xwing-cli-estimated = Ces dés peuvent tomber de trop de façons pour les compter, et les probabilités viennent de lancers d’essai.

## The log

xwing-roll-reinforced = Le marqueur de renforcement de { $ship } ajoute une évasion
xwing-roll-sealed = Le jet ne peut plus être modifié
xwing-roll-crits-first = Les critiques sont annulés avant les touches
xwing-roll-all-cancelled = Tous les dés sont annulés
xwing-roll-denied = Le défenseur ne peut pas dépenser { xwing-say-a-token }
xwing-option-other-loan = Emprunter à un autre
