### X-Wing: damage, upgrades in play and conditions. $form and $holds are as in xwing-abilities.ftl.

## Effects

xwing-say-deal-facedown = { $form ->
        [you] ricevi
        [it] riceve
       *[other] ricevere
    } una carta danno coperta, ignorando gli scudi
xwing-say-take-hits = { $form ->
        [you] subisci
        [it] subisce
       *[other] subire
    } tutti i colpi non annullati al posto del difensore
xwing-say-pass-result = { $form ->
        [you] subisci
        [it] subisce
       *[other] subire
    } al posto del difensore un colpo o un critico non annullato a tua scelta
xwing-say-cancel-hit = { $form ->
        [you] annulla
        [it] annulla
       *[other] annullare
    } uno dei colpi rimasti
xwing-say-split-crit = { $form ->
        [you] scambia
        [it] scambia
       *[other] scambiare
    } un critico non annullato con { $count } { $count ->
        [one] colpo
       *[other] colpi
    }
xwing-say-lose-shield = { $form ->
        [you] perdi
        [it] perde
       *[other] perdere
    } uno scudo
xwing-say-draw-another = { $form ->
        [you] pesca
        [it] pesca
       *[other] pescare
    } una seconda carta, per tenere quella che preferisci e scartare l’altra
xwing-say-discard-damage = { $form ->
        [you] scarta
        [it] scarta
       *[other] scartare
    } tutte le tue carte danno
xwing-say-turn-up-dealt = { $form ->
        [you] scopri
        [it] scopre
       *[other] scoprire
    } tutte le carte che l’attacco ha inflitto al difensore
xwing-say-discard-one = { $form ->
        [you] scarta
        [it] scarta
       *[other] scartare
    } { $what } { xwing-say-ship-of }
xwing-say-restore = { $form ->
        [you] recupera
        [it] recupera
       *[other] recuperare
    } { $what } che hai scartato
xwing-say-replace = { $form ->
        [you] sostituisci
        [it] sostituisce
       *[other] sostituire
    } { $what } con un’altra dello stesso tipo che non costi di più
xwing-say-flip = { $form ->
        [you] gira
        [it] gira
       *[other] girare
    } questa carta
xwing-say-flip-one = { $form ->
        [you] gira
        [it] gira
       *[other] girare
    } { $what }
xwing-say-store = { $form ->
        [you] metti
        [it] mette
       *[other] mettere
    } { $tokens } su questa carta
xwing-say-unstore = { $form ->
        [you] togli
        [it] toglie
       *[other] togliere
    } { $tokens } da questa carta
xwing-say-decloak-now = { $form ->
        [you] disocculta
        [it] disocculta
       *[other] disoccultare
    } la tua nave
xwing-say-one-upgrade = { $other ->
        [yes] un’altra
       *[no] una
    } miglioria { $slots }
xwing-say-each-upgrade = ogni { $other ->
        [yes] altra miglioria
       *[no] miglioria
    } { $slots }
xwing-say-that-upgrade = quella miglioria
xwing-say-that-upgrade-of = quella miglioria { $slots }

## Moments

xwing-say-when-hitting = quando { $subject } { $form ->
        [you] colpisci
       *[other] colpisce
    } { $what }, prima dei danni
xwing-say-when-shield-lost = quando { $subject } { $form ->
        [you] perdi
       *[other] perde
    } uno scudo
xwing-say-when-damaged = quando { $subject } { $form ->
        [you] subisci
       *[other] subisce
    } danni
xwing-say-before-destroyed = quando { $subject } { $form ->
        [you] stai
       *[other] sta
    } per perdere l’ultimo punto di scafo
xwing-say-when-destroyed = quando { $subject } { $form ->
        [you] subisci la distruzione
       *[other] finisce in pezzi
    }
xwing-say-when-discarding = quando { $subject } { $form ->
        [you] scarti
       *[other] scarta
    } una miglioria

## Standing rules

xwing-say-takes-first-faceup = { $form ->
        [you] ricevi
       *[other] riceve
    } scoperta la prima carta danno di un attacco
xwing-say-keeps-missed-shot = { $form ->
        [you] conservi
       *[other] conserva
    } un’arma monouso se il suo attacco non va a segno
xwing-say-stocks = { $form ->
        [you] inizi
       *[other] inizia
    } con { $tokens } su { $what }
xwing-say-holds-damage = { $form ->
        [you] ricevi
       *[other] riceve
    } al prossimo critico di un attacco { xwing-say-faceup-card }, scelta in anticipo

## Tests and counts

xwing-say-side-up = questa carta mostra il { $front ->
        [no] retro
       *[yes] fronte
    }
xwing-say-did-deal-faceup = il difensore { $holds ->
        [no] non ha ricevuto nessuna
       *[yes] ha ricevuto una
    } carta scoperta
xwing-say-first-of-round = { $holds ->
        [no] non è
       *[yes] è
    } il primo attacco o la prima difesa { xwing-say-ship-of } nel round
xwing-say-damage-from = { $holds ->
        [no] non vengono
       *[yes] vengono
    } { $cause ->
        [attack] dai dadi di un attacco
        [bomb] da una bomba
       *[other] da altro che i dadi di un attacco o una bomba
    }
xwing-say-count-uncancelled = il numero di { $faces } non annullati
xwing-say-count-suffered = il totale dei danni subiti nell’attacco

## Dual cards, and tokens on cards

xwing-card-side = Lato { $side }: { $text }
xwing-card-tokens = { $count } { $count ->
        [one] segnalino
       *[other] segnalini
    } { $token ->
        [illicit] illecito
        [shield] scudo
        [focus] concentrazione
       *[ordnance] artiglieria
    }
xwing-card-token-spares = Quando questa carta va scartata, uno di questi segnalini può andarsene al suo posto.
xwing-card-token-kept = Restano su questa carta finché non li restituisce alla nave.

## Questions

xwing-ask-spare = { $ship } può cedere { $tokens } per conservare { $card }.
xwing-option-spare = Cedi il segnalino
xwing-option-no-spare = Scarta la carta
xwing-ask-restore = Scegli la carta scartata che { $ship } recupera.
xwing-ask-flip = Scegli la carta che { $ship } gira.
xwing-ask-side = { $card } ha due lati. Scegli quello con cui inizia { $ship }.
xwing-option-side = Lato { $side }
xwing-ask-replace = { $card }: scegli la carta a cui { $ship } rinuncia.
xwing-ask-replacement = { $card }: scegli la carta che sostituisce { $old }.
xwing-ask-keep = Scegli la carta che riceve { $ship }. L’altra viene scartata.
xwing-ask-search = Scegli la carta che { $ship } riceverà al prossimo critico in un attacco.
xwing-option-no-search = Non scegliere nessuna carta
xwing-ask-pass-result = Scegli il risultato che { $ship } subisce al posto del bersaglio.
xwing-option-pass-result = Passa { $face ->
        [crit] un critico
       *[hit] un colpo
    }
xwing-option-no-decloak = Non muoverti
xwing-why-card-refits = Prepara una delle sue migliorie per il seguito.

## The log

xwing-log-flips = { $ship } gira { $card } sul lato { $side }.
xwing-log-replaces = { $ship } sostituisce { $card } con { $new }.
xwing-log-stores = { $ship } mette { $tokens } su { $card } (totale: { $now }).
xwing-log-unstores = { $ship } toglie { $tokens } da { $card } (ne restano: { $now }).
xwing-log-spares = { $ship } cede { $tokens } e conserva { $card }.
xwing-log-holds = { $ship } riceverà { $damage } al prossimo critico in un attacco.
xwing-log-damage-cleared = { $ship } si libera di tutte le sue carte danno.
xwing-log-takes-hits = { $ship } subisce { $count } { $count ->
        [one] colpo
       *[other] colpi
    } al posto del bersaglio.

## Positions

xwing-start-not-dual = «{ $word }» non è una carta doppia, oppure è girata due volte.
xwing-start-cannot-hold = Quella condizione non può ospitare «{ $word }».
