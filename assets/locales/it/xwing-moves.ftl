### Changed manoeuvres, other templates, SLAM and the tractor beam's push

## The words of cards

xwing-say-to-bank = { $form ->
        [you] cambia
       *[other] cambiare
    } una virata nella curva dello stesso lato e della stessa velocità
xwing-say-same-speed = { $form ->
        [you] passa
       *[other] passare
    } a un’altra manovra della stessa velocità, che diventa rossa
xwing-say-speed-by-one = { $form ->
        [you] esegui
       *[other] eseguire
    } quella manovra con 1 di velocità in più o in meno
xwing-say-odd-speed = { $form ->
        [you] esegui
       *[other] eseguire
    } quella manovra a velocità 1, 3 o 5
xwing-say-to-koiogran = { $form ->
        [you] esegui
       *[other] eseguire
    } un dritto come una Koiogran della stessa velocità e dello stesso colore
xwing-say-to-tallon = { $form ->
        [you] concludi
       *[other] concludere
    } una virata, una curva o un loop di Segnor come un Tallon rosso, sullo stesso modello
xwing-say-to-stop = { $form ->
        [you] esegui
       *[other] eseguire
    } invece un arresto bianco
xwing-say-guess-dial = { $form ->
        [you] prova
       *[other] provare
    } a indovinare l’indicatore { xwing-say-ship-of } prima di guardarlo
xwing-say-redial = { $form ->
        [you] imposta
       *[other] impostare
    } di nuovo il tuo indicatore
xwing-say-turn-about = { $form ->
        [you] ruota
       *[other] ruotare
    } di 180° sul posto
xwing-say-turn-arc = { $form ->
        [you] orienta
       *[other] orientare
    } diversamente il tuo arco mobile
xwing-say-await-manoeuvre = { $form ->
        [you] completa
       *[other] completare
    } la manovra
xwing-say-await-stress = { $form ->
        [you] risolvi
       *[other] risolvere
    } la tensione della manovra
xwing-say-dial-nudged = il suo giocatore gira allora quell’indicatore di una posizione, e la nave può eseguire quella manovra anche sotto tensione
xwing-say-if-right = se hai indovinato
xwing-say-permit-red = eseguire manovre rosse anche sotto tensione
xwing-say-permit-red-as-white = considerare bianca una manovra rossa rivelata
xwing-say-permit-stress-later = rimandare a dopo l’azione la tensione che una manovra dà o toglie
xwing-say-permit-decline = rinunciare a usare { $name }
xwing-say-must-use = { $form ->
        [you] devi
       *[other] deve
    } { $what }
xwing-say-for-stress = prendere un segnalino tensione per { $what }
xwing-say-banked-roll = usare una curva 1 per un’azione di avvitamento
xwing-say-long-roll = usare il dritto 2 per un avvitamento
xwing-say-turning-boost = usare una virata 1 per un’azione di accelerazione
xwing-say-banked-decloak = usare una curva 2 per uscire dall’occultamento
xwing-say-tight-loop = eseguire un loop di Segnor sulla virata della stessa velocità
xwing-say-at-speeds = una manovra a velocità { $speeds }
xwing-say-on-reveal-of = quando { $subject } { $form ->
        [you] riveli
       *[other] rivela
    } { $what }
xwing-say-from-dial = { $holds ->
        [no] non viene
       *[yes] viene
    } dall’indicatore
xwing-say-hit-obstacle = { $holds ->
        [no] non ha incontrato alcun
       *[yes] ha incontrato un
    } ostacolo
xwing-say-count-speed = la velocità massima { xwing-say-ship-of } in questo round

## Questions and answers

xwing-act-slam = SLAM
xwing-act-slam-help = Esegui una seconda manovra alla stessa velocità e rinuncia ad attaccare in questo round.
xw-act-note-slam = Ancora, senza sparo
xw-slam = Scegli lo SLAM di { $ship }, che non attaccherà in questo round.
xwing-option-slam = SLAM: { $manoeuvre }
xwing-option-other-roll = { $roll }, { $template ->
        [long] lungo
        [forward] in avanti
       *[backward] all’indietro
    }
xwing-option-decloak-ahead = Emergi { $bearing ->
        [bank-left] curvando a sinistra
        [bank-right] curvando a destra
       *[straight] in avanti
    }
xwing-option-dial-guess = Prevedi { $manoeuvre }
xwing-option-keep-arc = Lascia l’arco
xwing-option-no-extra-move = Nessuna manovra in più
xw-boost-turnleft = Stretta sx
xw-boost-turnright = Stretta dx
xw-roll-plain = Dritto 1
xw-roll-long = Dritto 2
xw-roll-curve-forward = Curva avanti
xw-roll-curve-back = Curva indietro
xw-shift-ahead = Conferma lo spostamento in avanti.
xw-plan-anew = Previsione esatta. { $ship } può cambiare manovra prima che tu blocchi di nuovo.
xwing-ask-ease = { $card } permette a { $ship } di considerare bianca la sua manovra rossa.
xwing-ask-stress-later = { $ship } può rimandare la tensione di questa manovra a dopo la sua azione.
xwing-ask-neighbour = { $card } obbliga { $ship } a girare l’indicatore di una posizione. Scegli in che verso.
xwing-ask-dial-guess = Indovina che cosa ha impostato { $ship }.

## What happens

xw-flash-treated = Invece: { $manoeuvre }
xw-flash-dial-guess = Previsione: { $manoeuvre }
xwing-log-dial-treated = { $ship } cambia la manovra in { $manoeuvre }.
xwing-log-dial-guess = { $ship } prevede { $manoeuvre }.
xwing-log-dial-unlocked = { $ship } ha indovinato, e può impostare di nuovo l’indicatore.
xwing-log-slams = { $ship } esegue uno SLAM.
xwing-log-turns-about = { $ship } ruota di 180° sul posto.

## The tractor beam

xwing-say-towed = sei tu a fare lo spostamento che il segnalino permette, anche per un’alleata
xwing-say-keeps-tractor = { $form ->
        [you] conservi i tuoi
       *[other] conserva i suoi
    } segnalini raggio traente
xwing-ask-push = Il raggio traente ti permette di spostare { $ship }.
xw-push-title = Raggio traente
xw-push-help = Sposta la nave di un dritto 1, di lato o in avanti. Può finire su ostacoli e mine, e ne subisce gli effetti.
xwing-act-push = { $way ->
        [boost] Spingi in avanti
       *[barrel-roll] Spingi di lato
    }
xwing-option-push = Spingi { xwing-name-way }
xwing-option-no-push = Lasciala lì
xw-warn-obstacle = Urta un ostacolo
xwing-log-pushed = { $ship } viene spinta { xwing-name-way } dal raggio traente.
xw-plan-opening-hint = Il ventaglio presume un dritto 1 come manovra in più, che sceglierai dopo.

## What each card asks

xwing-ask-use-junoeclipse = { $ship } può volare con 1 di velocità in più o in meno.
xwing-ask-use-tetrancowall = { $ship } può cambiare la velocità della sua Koiogran.
xwing-ask-use-countessryad = { $ship } può eseguire il suo dritto come una Koiogran.
xwing-ask-use-stayontarget = { $ship } può passare a una manovra rossa della stessa velocità.
xwing-ask-use-maneuveringfins = { $ship } può curvare invece di virare.
xwing-ask-use-inertialdampeners = { $ship } può scartare { $card } per fermarsi, e prendere un segnalino tensione.
xwing-ask-use-lightningreflexes = { $ship } può scartare { $card } per ruotare di 180°, e prendere un segnalino tensione.
xwing-ask-use-millenniumfalcon-swx57 = { $ship } può prendere un segnalino tensione per ruotare di 180°.
xwing-ask-use-adaptiveailerons = Scegli la manovra in più di { $ship }, che precede quella dell’indicatore.
xwing-ask-use-advancedailerons = { xwing-ask-use-adaptiveailerons }
xwing-ask-use-leiaorgana = { $ship } può scartare { $card } per rendere bianche le manovre rosse della sua parte in questa fase.
xwing-ask-use-contrabandcybernetics = { $ship } può scartare { $card } e prendere una tensione, per ignorare la tensione in questo round.
xwing-ask-use-boshek = { $ship } può guardare l’indicatore di { $subject }, e farlo girare di una posizione.
xwing-ask-use-cassianandor-upgrade = Scegli il nemico di cui { $ship } indovina l’indicatore.
xwing-ask-use-kananjarrus-upgrade = { $card } può togliere un segnalino tensione a { $subject }, una volta per round.
xwing-ask-use-unkarplutt-upgrade = { $ship } può subire 1 danno per compiere un’azione gratuita.
xwing-ask-use-pivotwing-upgrade-2 = { $ship } può ruotare di 180° sul posto.
xwing-ask-use-pivotwing-upgrade-3 = { $ship } può girare { $card }.
xwing-ask-use-servomotorsfoils-upgrade-6 = { xwing-ask-use-pivotwing-upgrade-3 }
xwing-ask-use-ig88d-pilot = Scegli il modello per il loop di { $ship }.
