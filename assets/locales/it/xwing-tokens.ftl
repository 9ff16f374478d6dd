### X-Wing: the later tokens and actions, locks, and the choices that an ability leaves to a player.

## Tokens

xwing-token-tractor = Raggio traente
xwing-token-tractor-help = Ognuno toglie uno di agilità in Combattimento. Il primo del round su una nave piccola permette al nemico di spostarla. Dura fino a fine round.
xwing-token-jam = Disturbo
xwing-token-jam-help = Appena la nave ha una concentrazione, una schivata o un aggancio, ne perde uno insieme a questo segnalino.
xwing-token-weapons-disabled = Armi disattivate
xwing-token-weapons-disabled-help = La nave non può attaccare. Dura fino a fine round.
xwing-token-reinforce-fore = Prua rinforzata
xwing-token-reinforce-fore-help = Aggiunge una schivata contro ogni attaccante negli archi della nave. Dura fino a fine round.
xwing-token-reinforce-aft = Poppa rinforzata
xwing-token-reinforce-aft-help = Aggiunge una schivata contro ogni attaccante fuori dagli archi della nave. Dura fino a fine round.

## Actions

xwing-act-jam = Disturbo
xwing-act-jam-help = Disturba un nemico a gittata 1–2. Perderà una concentrazione, una schivata o un aggancio.
xwing-act-reinforce = Rinforzo
xwing-act-reinforce-help = Aggiungi una schivata contro ogni attacco da prua, o da poppa, in questo round.
xwing-act-coordinate = Coordinazione
xwing-act-coordinate-help = Un altro alleato a gittata 1–2 può compiere subito un’azione gratuita.
xwing-act-reload = Ricarica
xwing-act-reload-help = Recupera i siluri e i missili usati. Le tue armi sono disattivate per questo round.
xw-act-note-jam = Toglie un segnalino
xw-act-note-reinforce = Protegge un lato
xw-act-note-coordinate = Un alleato agisce
xw-act-note-reload = Ridà le munizioni
xw-status-disarmed = Disarmata
xwing-no-lock-near = Troppo vicino per agganciare
xwing-no-lock-near-why = { $ship } è a gittata 1–2, dove { $card } vieta ogni aggancio.
xwing-script-can-act = CanAct non si può usare in una regola permanente né in un’azione.

## The log

xwing-log-jams = { $ship } disturba { $target }.
xwing-log-coordinates = { $ship } coordina { $target }.
xwing-log-reloads = { $ship } ricarica.
xwing-log-restores = { $ship } recupera { $card }.

## Questions

xwing-ask-jam = { $ship } subisce un disturbo. Scegli che cosa perde.
xwing-ask-reinforce = Scegli il lato che { $ship } rinforza.
xwing-ask-coordinated = { $friend } coordina { $ship }, che può compiere un’azione gratuita.
xwing-ask-own-free-action = { $ship } può compiere un’azione gratuita, per la capacità del pilota.
xwing-ask-double-lock = { $ship } può mettere un secondo aggancio sulla stessa nave.
xwing-ask-pick = { $ship } usa { $card }. Scegli { $left ->
        [one] una nave
       *[other] fino a { $left } navi, una alla volta
    }.
xwing-ask-branch = Scegli che cosa fa { $ship } con { $card }.
xwing-ask-branch-on = { $ship } usa { $card } su { $chosen }. Scegli l’effetto.
xwing-ask-go-on = { $ship } può proseguire con { $card }.

## Answers

xwing-option-jam = Disturba { $ship }
xwing-option-coordinate = Coordina { $ship }
xwing-option-reinforce-fore = Rinforza la prua
xwing-option-reinforce-aft = Rinforza la poppa
xwing-option-lose-token = Perdi { $tokens }
xwing-option-lose-lock = Perdi l’aggancio su { $ship }
xwing-option-skip = Salta
xwing-option-no-ship = Non scegliere
xwing-option-nothing = Non fare nulla
xwing-option-first-pilot = Prima { $ship }
xw-branch-marked = Fai la scelta evidenziata
xw-card-use = Usala

## A card’s text: choices

xwing-say-then = poi
xwing-say-each-time = ogni volta
xwing-say-opponent = il tuo avversario
xwing-say-player-of = il giocatore { xwing-say-ship-of }
xwing-say-one-of = { $form ->
        [you] scegli
       *[other] scegliere
    } { $branches }
xwing-say-one-of-by = { $chooser } sceglie { $branches }
xwing-say-pick-by = { $chooser } { $may ->
        [yes] può scegliere
       *[no] sceglie
    } { $what }
xwing-say-picked = { $ships } { $count ->
        [one] {""}
       *[other] (fino a { $count } volte, senza ripetere)
    }
xwing-say-repeat = tante volte quanto vale { $count }, { $clause }

## A card’s text: effects

xwing-say-roll-dice = { $form ->
        [you] lancia
       *[other] lanciare
    } { $count } { $dice }
xwing-say-spend-lock = { $form ->
        [you] spendi
       *[other] spendere
    } il tuo aggancio contro { xwing-say-ship }
xwing-say-remove-from = { $form ->
        [you] togli
       *[other] togliere
    } { $token } { xwing-say-ship-to }
xwing-say-take-token-from = { $form ->
        [you] prendi
       *[other] prendere
    } { $token } { xwing-say-ship-to }
xwing-say-gain-instead = { $form ->
        [you] dai
       *[other] dare
    } invece { $token } { xwing-say-ship-to }
xwing-say-pass-locks = { $form ->
        [you] passa
       *[other] passare
    } i tuoi agganci, e quelli su di te, { xwing-say-ship-to }
xwing-say-break-lock = { $form ->
        [you] perdi
        [it] perde
       *[other] perdere
    } un aggancio contro { xwing-say-ship }
xwing-say-swap-skill = { $form ->
        [you] scambia
       *[other] scambiare
    } la tua abilità con quella { xwing-say-ship-of } per quella fase
xwing-say-this-attack = per questo attacco, { $clause }
xwing-say-this-phase = per il resto della fase, { $clause }
xwing-say-through-combat = fino alla fine del Combattimento, { $clause }
xwing-say-free-action-on-bar = un’azione gratuita { $actions } della barra
xwing-say-free-card-action = gratuitamente l’azione di { $cards }
xwing-say-a-card-action = l’azione di { $cards }
xwing-say-a-bar-action = un’azione della barra
xwing-say-an-upgrade = una miglioria
xwing-say-an-upgrade-of = una miglioria { $slots }
xwing-say-equipped = { $holds ->
        [no] nessuna miglioria
       *[yes] una miglioria
    } «{ $slot }»

## A card’s text: moments and conditions

xwing-say-planning-start = all’inizio della Pianificazione
xwing-say-planning-end = alla fine della Pianificazione
xwing-say-during = durante { $phase ->
        [setup] la preparazione
        [planning] la Pianificazione
        [activation] l’Attivazione
        [combat] il Combattimento
       *[end] la fase Finale
    }
xwing-say-turn-start = quando { $subject } { $form ->
        [you] diventi
       *[other] diventa
    } la nave attiva { $what }
xwing-say-after-shed = quando { $subject } { $form ->
        [you] ti liberi
       *[other] si libera
    } di { $what }
xwing-say-after-loss = quando { $subject } { $form ->
        [you] perdi o spendi
       *[other] perde o spende
    } { $what }
xwing-say-when-locked = quando { $subject } { $form ->
        [you] subisci
       *[other] subisce
    } l’aggancio di un’altra nave
xwing-say-when-coordinating = quando { $subject } { $form ->
        [you] hai
       *[other] ha
    } scelto un alleato da coordinare
xwing-say-after-attack-roll = appena { $subject } { $form ->
        [you] hai
       *[other] ha
    } lanciato i dadi di attacco { $what }
xwing-say-while-stressed = sotto tensione
xwing-say-able-to-act = in grado di agire
xwing-say-of-type = del tipo { $types }
xwing-say-locked-by = sotto l’aggancio { xwing-say-ship-of }
xwing-say-a-lock-on = { $holds ->
        [no] nessun
       *[yes] un
    } aggancio contro { xwing-say-ship }
xwing-say-phase-is = ciò { $holds ->
        [no] non accade
       *[yes] accade
    } { $during }
xwing-say-dice-rolled = i dadi di attacco { $holds ->
        [no] non sono ancora
       *[yes] sono già
    } stati lanciati
xwing-say-was-stressed = l’azione { $holds ->
        [no] non è
       *[yes] è
    } stata compiuta sotto tensione
xwing-say-by-action = il segnalino { $holds ->
        [no] non viene
       *[yes] viene
    } da un’azione della barra
xwing-say-more-to-come = { $holds ->
        [no] non arriva
       *[yes] arriva
    } un altro segnalino insieme
xwing-say-fled = quella nave { $holds ->
        [no] non è uscita
       *[yes] è uscita
    } dal tavolo
xwing-say-count-locks = il numero di agganci contro { xwing-say-ship }
xwing-say-count-showing = il numero di risultati ({ $faces })

## A card’s text: standing rules

xwing-say-ban-paying = pagare una carta o un’arma con un segnalino concentrazione o schivata
xwing-say-ban-near-locks = agganciare una nave a gittata 1–2
xwing-say-ban-more-tokens = avere più di { $count } { $tokens }
xwing-say-permit-some-stressed = compiere { $action } anche sotto tensione
xwing-say-permit-friend-locks = agganciare gli alleati
xwing-say-permit-relayed-locks = agganciare ogni nemico a gittata 1–3 da un alleato
xwing-say-permit-double-lock = tenere due agganci sulla stessa nave, e ottenerli insieme
xwing-say-permit-elite-action = compiere l’azione del tuo talento d’élite
xwing-say-permit-near-friends = considerare a gittata 1 gli alleati a gittata 2–3, per le azioni e le migliorie
xwing-say-keeps-evade = { $form ->
        [you] conservi
       *[other] conserva
    } da un round all’altro i segnalini schivata non spesi

## Questions and answers that a card has of its own, under its id

xwing-ask-use-janors-upgrade = { $card } può dare a { $subject } una schivata al posto della concentrazione.
xwing-ask-use-inspiringrecruit = { $card } può togliere a { $subject } un altro segnalino tensione.
xwing-ask-use-ap5 = { $ship } può prendere due segnalini tensione per toglierne uno all’alleato.
xwing-ask-use-lieutenantkarsabi = { $ship } può prendere un segnalino tensione per conservare le armi.
xwing-ask-use-kaatoleeachos = { $ship } può prendere una concentrazione o una schivata a un alleato.
xwing-ask-use-palobgodalhi = { $ship } può rubare una concentrazione o una schivata a un nemico.
xwing-ask-use-manaroo = { $ship } può passare tutti i segnalini e gli agganci a un alleato.
xwing-ask-use-decoy = { $ship } può scambiare l’abilità con un alleato per questo Combattimento.
xwing-ask-use-torkilmux = Scegli il nemico che in questo round combatte con abilità 0.
xwing-ask-use-targetingscrambler = { $ship } può rinunciare ad attaccare in questo round per confondere una nave.
xwing-ask-step-wesjanson = { $ship } può togliere un segnalino o un aggancio a { $chosen }.
xwing-branch-wesjanson-3 = Il difensore perde un aggancio
xwing-ask-step-coolhand = { $ship } può scartare Sangue freddo in cambio di un segnalino.
xwing-ask-step-iondischargers = { $ship } ha scaricato il segnalino ioni. { $chosen } può prenderne uno, per distruggere gli scaricatori.
xwing-branch-iondischargers-1 = Prendi gli ioni, e distruggili
xwing-ask-step-r7t1 = { $ship } può agganciare { $chosen } prima di accelerare.
xwing-branch-r7t1-1 = Aggancia { $chosen }
xwing-ask-step-blackone = Scegli il nemico che perde l’aggancio su { $chosen }.
xwing-ask-step-kylorensshuttle = A causa di { $ship }, una tua nave deve prendere un segnalino tensione. Sceglila.
xwing-ask-step-fleetofficer = { $ship } può ancora dare una concentrazione a { $left ->
        [one] una nave
       *[other] { $left } navi
    }.
xwing-ask-step-generalhux = { xwing-ask-step-fleetofficer }
