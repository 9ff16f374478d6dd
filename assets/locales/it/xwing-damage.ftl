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

## The window

xw-side-title = Lato in vista
xw-flash-hits-taken = Subisce i colpi
xw-act-condition-note = Contro una condizione
xwing-act-shake-off = Liberati di { $card }
xwing-log-condition-works = { $ship } deve fare i conti con { $card }.
xwing-condition-holds = Ospita { $card }.
xwing-condition-giver = Viene da { $ship }.
xw-which-action = { $action }: scegli una delle sue azioni.
xw-position-held = Carta ospitata
xw-position-card-tokens = { $token ->
        [illicit] Illecito
        [shield] Scudi
        [focus] Concentrazione
       *[ordnance] Artiglieria
    }
xwing-action-gonk-1 = Accumula uno scudo
xwing-action-gonk-2 = Recupera uno scudo

## The questions of single cards

xwing-ask-use-dacebonearm = { $ship } può prendere un segnalino tensione per fare 1 danno a { $subject }.
xwing-ask-use-princexizor = Scegli un alleato che subisca un colpo o un critico al posto di { $ship }.
xwing-ask-use-quinnjast = { $ship } può rinunciare ad attaccare in questo round per recuperare un siluro o un missile.
xwing-ask-use-bossk-pilot = { $ship } può scambiare un critico con 2 colpi su { $target }.
xwing-ask-use-lieutenantcolzet = { $ship } può spendere un aggancio per scoprire una carta danno di quel nemico.
xwing-ask-use-rexlerbrath = { $ship } può spendere un segnalino concentrazione per scoprire le carte appena inflitte a { $target }.
xwing-ask-use-jekporkins = { $ship } può liberarsi di quella tensione, rischiando una carta danno.
xwing-ask-use-kullbeesperado = { $ship } può girare i suoi alettoni.
xwing-ask-use-salvagedastromech = { xwing-ask-use-chewbacca }
xwing-ask-use-integratedastromech = { $ship } sta per ricevere { $damage }, e può rinunciare all’astromeccanico per scartare quel danno.
xwing-ask-use-moffjerjerrod = { $ship } sta per ricevere { $damage }, e può rinunciare a una carta equipaggio per riceverla coperta.
xwing-ask-use-breachspecialist = { $ship } può spendere un segnalino rinforzo per ricevere coperta { $damage }, e ogni altra carta del round.
xwing-ask-use-r5p8 = { $ship } può lanciare un dado per danneggiare { $attacker }. Un critico danneggia entrambe le navi.
xwing-ask-use-r4d6 = { $ship } può annullare tutti i colpi tranne 2, con un segnalino tensione per ciascuno.
xwing-ask-use-r5p9 = { $ship } può spendere un segnalino concentrazione per recuperare uno scudo.
xwing-ask-use-scavengercrane = { $ship } può recuperare una carta scartata dal relitto di { $subject }.
xwing-ask-use-arccaster-upgrade-1 = Scegli la nave vicina a { $target } che subisce 1 danno da { $card }.
xwing-ask-use-arccaster = { $ship } può rinunciare ad attaccare in questo round per ricaricare { $card }.
xwing-ask-use-electronicbaffle-upgrade-1 = { $ship } può subire 1 danno per liberarsi di quel segnalino tensione.
xwing-ask-use-electronicbaffle-upgrade-2 = { $ship } può subire 1 danno per liberarsi di quel segnalino ioni.
xwing-ask-use-selflessness = { $ship } può rinunciare a { $card } per subire tutti i colpi al posto di { $target }.
xwing-ask-use-intensity-upgrade-2 = { $ship } può spendere un segnalino concentrazione per riattivare { $card }.
xwing-ask-use-intensity-upgrade-3 = { $ship } può spendere un segnalino schivata per riattivare { $card }.
xwing-ask-use-cikatrovizago = { $ship } può rinunciare a { $card } per sostituire una carta illecita con un’altra.
xwing-ask-use-bobafett-upgrade = { $ship } può rinunciare a { $card } per scartare una miglioria di { $target }.
xwing-ask-use-rey-upgrade-1 = { $ship } può conservare un segnalino concentrazione su { $card }.
xwing-ask-use-rey-upgrade-2 = { $ship } può riprendere un segnalino concentrazione da { $card }.
xwing-ask-use-r2d2-swx22 = { $ship } può recuperare uno scudo, rischiando di scoprire una carta danno.
xwing-ask-use-pulsedrayshield = { $ship } può prendere un segnalino ioni per recuperare uno scudo.
