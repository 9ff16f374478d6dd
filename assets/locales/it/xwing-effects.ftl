### X-Wing: what a card does, for the sentences of xwing-abilities.ftl. In an effect or a change to dice, $form is [you] for
### an order, [it] for another ship, or else the infinitive. In a standing rule, [you] follows the pronoun.
## Links

xwing-say-if-you-do = in tal caso
xwing-say-after-that-action = dopo quell’azione
xwing-say-after-that-attack = dopo quell’attacco
xwing-say-either-way = in ogni caso
xwing-say-otherwise = altrimenti, { $clause }
xwing-say-in-order-to = { $cost } per { $gain }
xwing-say-for-each = per { $ships }, { $clause }
xwing-say-on-result = con { $faces }, { $clause }
xwing-say-this-round = per il resto del round, { $clause }
xwing-say-through-next-round = fino alla fine del prossimo round, { $clause }

## Effects

xwing-say-use-card = { $form ->
        [you] usa
        [it] usa
       *[other] usare
    } questa carta
xwing-say-pick = { $form ->
        [you] scegli
       *[other] scegliere
    } { $what }
xwing-say-object-near = un segnalino «{ $name }» { $range }
xwing-say-object-under = un segnalino «{ $name }» sotto la tua basetta, o sotto un nemico a contatto con te
xwing-say-take-object = { $form ->
        [you] togli
       *[other] togliere
    } quel segnalino dal tavolo
xwing-say-roll = { $form ->
        [you] lancia
       *[other] lanciare
    } un dado di { $defence ->
        [yes] difesa
       *[no] attacco
    }
xwing-say-contest = { $form ->
        [you] lancia
       *[other] lanciare
    } { $attack } { $attack ->
        [one] dado
       *[other] dadi
    } di attacco contro { $defence } { $defence ->
        [one] dado
       *[other] dadi
    } di difesa, senza modifiche
xwing-say-contest-bonus = (più uno per ogni tuo segnalino «{ $name }»)
xwing-say-contest-won = se ottieni più { $faces } { $bonus } che schivate, { $clause }
xwing-say-spend = { $form ->
        [you] spendi
       *[other] spendere
    } { $token }
xwing-say-gain = { $form ->
        [you] ricevi
        [it] riceve
       *[other] ricevere
    } { $token }
xwing-say-lose = { $form ->
        [you] perdi
        [it] perde
       *[other] perdere
    } { $token }
xwing-say-lose-all = { $form ->
        [you] perdi
        [it] perde
       *[other] perdere
    } ogni { $token }
xwing-say-hand-token = { $form ->
        [you] passa
       *[other] passare
    } { $token } { xwing-say-ship-to }
xwing-say-take-token = { $form ->
        [you] prendi
       *[other] prendere
    } il segnalino al suo posto
xwing-say-damage = { $form ->
        [you] subisci
        [it] subisce
       *[other] subire
    } { $count } { xwing-say-damage-points }
xwing-say-critical-damage = { $form ->
        [you] subisci
        [it] subisce
       *[other] subire
    } { $count } { $count ->
        [one] danno critico
       *[other] danni critici
    }
xwing-say-roll-damage = { $form ->
        [you] subisci
        [it] subisce
       *[other] subire
    } i colpi e i critici di { $count } { xwing-say-attack-dice }
xwing-say-deal-faceup = { $form ->
        [you] ricevi
        [it] riceve
       *[other] ricevere
    } una carta danno scoperta, ignorando gli scudi
xwing-say-take-crit = { $form ->
        [you] subisci
       *[other] subire
    } uno dei critici al posto del difensore
xwing-say-regain-shield = { $form ->
        [you] recupera
        [it] recupera
       *[other] recuperare
    } uno scudo
xwing-say-discard-dealt = { $form ->
        [you] scarta
       *[other] scartare
    } la carta ricevuta
xwing-say-flip-dealt = { $form ->
        [you] copri
       *[other] coprire
    } la carta ricevuta prima che abbia effetto
xwing-say-discard-facedown = { $form ->
        [you] scarta
       *[other] scartare
    } una tua carta danno coperta
xwing-say-turn-faceup = { $form ->
        [you] scopri
        [it] scopre
       *[other] scoprire
    } a caso una carta danno coperta
xwing-say-repair = { $form ->
        [you] copri
       *[other] coprire
    } questa carta
xwing-say-repair-one = { $form ->
        [you] ripara
       *[other] riparare
    } { xwing-say-faceup-card }
xwing-say-discard = { $form ->
        [you] scarta
       *[other] scartare
    } questa carta
xwing-say-discard-weapon = { $form ->
        [you] scarta
       *[other] scartare
    } una tua arma secondaria
xwing-say-take-action = { $form ->
        [you] compi
        [it] compie
       *[other] compiere
    } { $action }
xwing-say-free-action = un’azione gratuita
xwing-say-free-bar-action = un’azione gratuita della barra
xwing-say-free-action-of = un’azione gratuita { $actions }
xwing-say-skip-action-step = { $form ->
        [you] salta
       *[other] saltare
    } la tua azione normale
xwing-say-attack = { $form ->
        [you] compi
        [it] compie
       *[other] compiere
    } un attacco aggiuntivo { $how }{ $last ->
        [yes] , l’ultimo del round
       *[no] {""}
    }
xwing-say-name-result = { $form ->
        [you] dichiara
       *[other] dichiarare
    } un risultato
xwing-say-named-result = un dado del lancio deve assumere quel risultato, e non si può più modificare
xwing-say-guess-evades = { $form ->
        [you] prevedi
       *[other] prevedere
    } quante schivate usciranno
xwing-say-right-guess = se indovini prima di ogni modifica, aggiungi una schivata
xwing-say-lock = { $form ->
        [you] aggancia
        [it] aggancia
       *[other] agganciare
    } { xwing-say-ship }
xwing-say-lock-any = { $form ->
        [you] aggancia
        [it] aggancia
       *[other] agganciare
    } un nemico
xwing-say-pass-lock = { $form ->
        [you] passa
       *[other] passare
    } un tuo aggancio { xwing-say-ship-to }, se non ne ha
xwing-say-shed-lock = { $form ->
        [you] liberati
       *[other] liberarti
    } di un aggancio nemico
xwing-say-hold-lock-back = nessun aggancio si può più spendere in questo lancio
xwing-say-set-skill = { $form ->
        [you] assumi
        [it] assume
       *[other] assumere
    } { $skill } per quella fase
xwing-say-skill-value = abilità { $count }
xwing-say-skill-counted = come abilità { $count }
xwing-say-switch-on = { $form ->
        [you] attiva
       *[other] attivare
    } questa carta per il round
xwing-say-see-dial = { $form ->
        [you] guarda
       *[other] guardare
    } l’indicatore { xwing-say-ship-of }
xwing-say-other-bank = { $form ->
        [you] cambia
       *[other] cambiare
    } una curva in quella opposta della stessa velocità
xwing-say-other-speed = { $form ->
        [you] passa
       *[other] passare
    } a un’altra velocità della stessa direzione (sotto tensione, non a una rossa)
xwing-say-same-colour = { $form ->
        [you] cambia
       *[other] cambiare
    } una manovra verde o rossa in un’altra dello stesso colore
xwing-say-fly-white = { $form ->
        [you] considera
       *[other] considerare
    } bianca una manovra rossa per quella fase
xwing-say-fly = { $form ->
        [you] esegui
       *[other] eseguire
    } { $moves } come { xwing-say-a-manoeuvre }
xwing-say-drop = { $form ->
        [you] sgancia
       *[other] sganciare
    } { $bomb ->
        [mine] una mina
        [cluster] tre piccole mine affiancate
        [net] una rete
       *[charge] una bomba
    }
xwing-say-dock = { $form ->
        [you] attracca
        [it] attracca
       *[other] attraccare
    } alla tua nave
xwing-say-launch = { $form ->
        [you] decolla
        [it] decolla
       *[other] decollare
    } dalla nave madre
xwing-say-assign = { $form ->
        [you] ricevi
        [it] riceve
       *[other] ricevere
    } la condizione «{ $name }»
xwing-say-unassign = { $form ->
        [you] rimuovi
       *[other] rimuovere
    } questa condizione
xwing-say-tally = { $adds ->
        [no] { $form ->
            [you] togli
           *[other] togliere
        }
       *[yes] { $form ->
            [you] aggiungi
           *[other] aggiungere
        }
    } { $count } al contatore «{ $name }»

## Changes to dice

xwing-say-face = { $face ->
        [hit] colpo
        [crit] critico
        [evade] schivata
        [focus] concentrazione
       *[blank] vuoto
    }
xwing-say-faces = { $face ->
        [hit] colpi
        [crit] critici
        [evade] schivate
        [focus] concentrazioni
       *[blank] vuoti
    }
xwing-say-a-face = { $face ->
        [evade] una
        [focus] una
       *[other] un
    } { xwing-say-face }
xwing-say-every-face = ogni { xwing-say-face }
xwing-say-one-die = un dado
xwing-say-up-to = fino a { $count } { $dice }
xwing-say-any-dice = qualsiasi numero di { $dice }
xwing-say-all-dice = tutti i dadi insieme
xwing-say-turn = { $form ->
        [you] cambia
        [it] cambia
       *[other] cambiare
    } { $dice } in { $count ->
        [one] { xwing-say-a-face }
       *[other] { xwing-say-faces }
    }
xwing-say-turn-rest = e il resto in { xwing-say-faces }
xwing-say-reroll = { $form ->
        [you] rilancia
        [it] rilancia
       *[other] rilanciare
    } { $dice }
xwing-say-add-result = { $form ->
        [you] aggiungi
        [it] aggiunge
       *[other] aggiungere
    } { xwing-say-a-face }
xwing-say-cancel-result = { $form ->
        [you] annulla
        [it] annulla
       *[other] annullare
    } { xwing-say-a-face }
xwing-say-in-attack-roll = nel lancio dell’attaccante
xwing-say-in-defence-roll = nel lancio del difensore
xwing-say-counted-limit = (al massimo { $count })
xwing-say-for-ships = per { $ships }
xwing-say-pinned = un dado così cambiato non si può rilanciare
xwing-say-fixed = quel dado non si può più modificare

## Figures

xwing-say-signed = { $by ->
        [more] +
        [fewer] −
       *[other] {""}
    }{ $count }
xwing-say-how-many = { $count } { $things } { $by ->
        [more] in più
        [fewer] in meno
       *[set] {""}
    }
xwing-say-figure-skill = { $amount } di abilità
xwing-say-figure-primary = { $amount } di attacco primario
xwing-say-figure-agility = { $amount } di agilità
xwing-say-figure-hull = { $amount } di scafo
xwing-say-figure-shields = { $amount } { $count ->
        [one] scudo
       *[other] scudi
    }
xwing-say-figure-primary-reach = una gittata primaria massima di { $amount }
xwing-say-figure-secondary-reach = { $form ->
        [you] hai
       *[other] ha
    } { $things } per lato con le armi secondarie (entro gittata 1–3)
xwing-say-figure-damage-taken = { $form ->
        [you] conti
       *[other] conta
    } { $things }
xwing-say-figure-actions = { $form ->
        [you] compi
       *[other] compie
    } { $things } al momento di agire
xwing-say-figure-focus = { $form ->
        [you] ricevi
       *[other] riceve
    } { $things } dall’azione di concentrazione
xwing-say-figure-locks = { $form ->
        [you] puoi
       *[other] può
    } tenere { $things }, ognuno su una nave diversa, e ottenerli tutti insieme
xwing-say-figure-dice = { $form ->
        [you] lanci
       *[other] lancia
    } { $things }
xwing-say-figure-damage-dealt = { $form ->
        [you] infliggi
       *[other] infligge
    } { $by ->
        [set] esattamente
       *[other] {""}
    } { $things } se l’attacco va a segno
xwing-say-figure-cards-drawn = { $form ->
        [you] peschi
       *[other] pesca
    } { $things } per ogni carta scoperta inflitta da un { $form ->
        [you] tuo
       *[other] suo
    } attacco, e ne { $form ->
        [you] scegli
       *[other] sceglie
    } una

## What a ship cannot do, and what it may

xwing-say-ban-attack = attaccare
xwing-say-ban-act = compiere azioni
xwing-say-ban-action-bar = compiere le azioni della barra
xwing-say-ban-all-but-repairs = compiere azioni, salvo quelle delle carte danno
xwing-say-ban-pilot-abilities = usare la capacità del pilota né i talenti d’élite
xwing-say-ban-focus = spendere segnalini concentrazione sui dadi
xwing-say-ban-evade = spendere segnalini schivata
xwing-say-ban-reroll = rilanciare dadi
xwing-say-ban-dial = impostare { $moves }
xwing-say-permit-stressed = compiere azioni anche sotto tensione
xwing-say-permit-touching = attaccare un nemico nell’arco anche se è a contatto
xwing-say-permit-any-range = agganciare i nemici a qualsiasi distanza
xwing-say-permit-focus-for-lock = usare un segnalino concentrazione al posto dell’aggancio richiesto da un’arma
xwing-say-permit-special-arc = sparare con l’arma primaria nell’arco speciale

## Other standing rules

xwing-say-suffers-no-crits = { $form ->
        [you] subisci
       *[other] subisce
    } i critici come colpi
xwing-say-cancels-no-hits = { $form ->
        [you] puoi
       *[other] può
    } annullare solo i critici, non i colpi
xwing-say-leaves-a-crit = { $form ->
        [you] devi
       *[other] deve
    } lasciar passare uno dei critici
xwing-say-takes-all-faceup = { $form ->
        [you] ricevi
       *[other] riceve
    } scoperta ogni carta danno
xwing-say-keeps-focus = { $form ->
        [you] conservi
       *[other] conserva
    } da un round all’altro i segnalini concentrazione non spesi
xwing-say-hangs-on = { $form ->
        [you] combatti
       *[other] combatte
    } ancora senza scafo, fino alla fine di un Combattimento
xwing-say-draws-locks = { $form ->
        [you] attiri
       *[other] attira
    } gli agganci (un nemico che può agganciare { $form ->
        [you] te
       *[other] quella nave
    } non può scegliere un altro bersaglio)
xwing-say-recolours = { $colour ->
        [green] { $form ->
            [you] puoi
           *[other] può
        } trattare
       *[other] { $form ->
            [you] tratti
           *[other] tratta
        }
    } { $moves } come manovre { $colour ->
        [green] verdi
        [red] rosse
       *[white] bianche
    }
xwing-say-adds-action = { $form ->
        [you] hai
       *[other] ha
    } { xwing-say-the-action } sulla barra delle azioni
xwing-say-adds-slot = { $form ->
        [you] hai
       *[other] ha
    } uno slot «{ $slot }» in più
xwing-say-guarded = { $form ->
        [you] sei
       *[other] è
    } al riparo da ogni arma che potrebbe invece sparare alla tua nave
