### Changing dice: the phrases of cards' texts, the buttons, the questions and the log.

## Cards' texts

xwing-say-turn-aside = { $form ->
        [you] cambia
        [it] cambia
       *[other] cambiare
    } ogni concentrazione in un colpo, il primo dei quali non può essere annullato dalle schivate
xwing-say-add-matching = { $form ->
        [you] aggiungi
        [it] aggiunge
       *[other] aggiungere
    } un risultato uguale ai dadi appena usciti tutti con la stessa faccia
xwing-say-roll-extra = { $form ->
        [you] lancia
        [it] lancia
       *[other] lanciare
    } un altro dado di difesa se i dadi di attacco sono più di quelli di difesa
xwing-say-replace-roll = { $form ->
        [you] sostituisci
        [it] sostituisce
       *[other] sostituire
    } l’intero lancio con { $count ->
        [one] { xwing-say-a-face }
       *[other] { $count } { xwing-say-faces }
    }
xwing-say-cancel-dice = { $form ->
        [you] annulla
        [it] annulla
       *[other] annullare
    } { $dice }
xwing-say-every-die = ogni dado
xwing-say-both-rolls = tutti i dadi di attacco e di difesa
xwing-say-crits-first = { $form ->
        [you] annulla
        [it] annulla
       *[other] annullare
    } i critici prima dei colpi
xwing-say-deny-token = { $form ->
        [you] impedisci
        [it] impedisce
       *[other] impedire
    } al difensore di spendere { $token }
xwing-say-sealed = quel lancio non si può più modificare
xwing-say-paid-per-die = paga quel costo per ogni dado
xwing-say-after-change = { $any ->
        [yes] poi
       *[no] se i dadi di attacco mostravano { $faces },
    } { $clause }
xwing-say-change-cost = { $each ->
        [yes] costo per dado
       *[no] costo
    }: { $costs }
xwing-say-sequel = della Resistenza o del Primo Ordine
xwing-say-figure-rerolls = { $form ->
        [you] puoi
       *[other] può
    } rilanciare al massimo { $things }
xwing-say-ban-spending-on-attack = spendere segnalini o agganci per modificare i dadi di attacco
xwing-say-must-spend-focus = { $form ->
        [you] devi
       *[other] deve
    } spendere un segnalino concentrazione sui dadi, se possibile
xwing-say-ban-modifying = modificare alcun dado
xwing-say-ban-modifying-own = modificare { $form ->
        [you] i tuoi
       *[other] i propri
    } dadi
xwing-say-focus-alone = { $form ->
        [you] puoi
       *[other] può
    } avere i dadi di attacco modificati solo dall’uso normale di un segnalino concentrazione
xwing-say-permit-borrow-focus = usare i tuoi segnalini concentrazione quando attacca
xwing-say-permit-borrow-locks = usare i tuoi agganci quando attacca
xwing-say-sets-aside = { $form ->
        [you] metti
       *[other] mette
    } da parte il primo colpo ottenuto con un segnalino concentrazione, che nessuna schivata può annullare

## Buttons and questions

xwing-change-turn-any = Cambia { $count ->
        [0] ogni dado
        [one] un dado
       *[other] fino a { $count } dadi
    }{ $limited ->
        [0] {""}
       *[other] {" "}con { $faces }
    } in { $to }.
xwing-change-turn-aside = Cambia ogni concentrazione in un colpo. Il primo non si può annullare.
xwing-change-add-matching = Aggiungi il risultato che mostrano tutti i dadi.
xwing-change-roll-extra = Lancia un altro dado.
xwing-change-replace = { $count ->
        [0] Annulla il lancio
        [one] Sostituisci il lancio con { xwing-say-a-face }
       *[other] Sostituisci il lancio con { $count } { xwing-say-faces }
    }, per sempre.
xwing-change-cancel-some = Annulla { $count ->
        [0] ogni dado
       *[other] un dado
    }{ $limited ->
        [0] {""}
       *[other] {" "}con { $faces }
    }.
xwing-change-cancel-all = Annulla tutti i dadi: l’attacco fallisce.
xwing-change-crits-first = Annulla i critici prima dei colpi.
xwing-change-deny = Il difensore non può spendere uno dei suoi segnalini { $token ->
        [focus] concentrazione
        [evade] schivata
       *[other] {""}
    }.
xw-dice-cancel = { $dice ->
        [0] Scegli il dado
       *[other] Annulla quel dado
    }
xw-dice-must-spend = A causa di { $card }, va speso un segnalino concentrazione su questi dadi.
xwing-ask-compared-dice = { $ship } può usare una carta al confronto dei dadi.
xwing-ask-borrow = { $ship } può spendere { $lock ->
        [0] un segnalino concentrazione
       *[other] l’aggancio
    } di { $lender }.
xwing-option-borrow = { $lock ->
        [0] Concentrazione
       *[other] Aggancio
    } di { $lender }
xwing-option-no-loan = Usa il proprio
xwing-ask-use-fennrau = { $ship } può ricevere un segnalino tensione per impedire a { $subject } di spendere segnalini sui dadi di attacco in questo round.
xwing-ask-use-glitterstim = { $ship } può scartare { $card } e ricevere un segnalino tensione per cambiare i risultati concentrazione per tutto il round.
xwing-cli-estimated = Questi dadi possono cadere in troppi modi per contarli, quindi le probabilità vengono da lanci di prova.

## The log

xwing-roll-reinforced = Il segnalino rinforzo di { $ship } aggiunge una schivata
xwing-roll-sealed = Il lancio non si può più modificare
xwing-roll-crits-first = I critici si annullano prima dei colpi
xwing-roll-all-cancelled = Tutti i dadi sono annullati
xwing-roll-denied = Il difensore non può spendere { xwing-say-a-token }
xwing-option-other-loan = Chiedi a un altro
