### X-Wing: the abilities of the set-up, borrowed abilities, and the ship that a card brings into play.

## The words of abilities

xwing-say-placing-start = all’inizio dello schieramento
xwing-say-when-placed = quando { $subject } { $form ->
        [you] ti schieri
       *[other] si schiera
    }
xwing-say-a-mission-token = un segnalino della missione
xwing-say-this-cards-quarry = la preda di questa carta
xwing-say-singled-out = { $form ->
        [you] sei
       *[other] è
    } la preda di questa carta
xwing-say-lends-ability = { $form ->
        [you] presti la capacità del tuo
       *[other] presta la capacità del suo
    } pilota alla nave che ha dato questa carta
xwing-say-deploy-near = prendere posto ovunque entro gittata { $range } dalla tua nave
xwing-say-deploy-beyond = prendere posto ovunque oltre gittata { $range } da ogni nemico
xwing-say-launch-ahead = { $form ->
        [you] decolla
        [it] decolla
       *[other] decollare
    } dal davanti della nave madre
xwing-say-summon = { $form ->
        [you] imbarca
        [it] imbarca
       *[other] imbarcare
    } «{ $name }»
xwing-say-match-skill = { $form ->
        [you] assumi
       *[other] assume
    } { $skill }
xwing-say-this-game = per il resto della partita, { $clause }

## Questions and answers

xwing-ask-placing-skill = { $ship } può schierarsi come se avesse un’altra abilità. Più è alta, più tardi si schiera.
xwing-option-placing-skill = Schierati con abilità { $skill }
xwing-ask-step-hyperwavecommscanner = { $ship } può dare un segnalino a { $chosen }.
xwing-branch-hyperwavecommscanner-1 = Dai una concentrazione
xwing-branch-hyperwavecommscanner-2 = Dai una schivata
xwing-ask-step-thweek = Scegli che cosa copia { $ship }, e da quale nemico.
xwing-branch-thweek-1 = Copia la capacità di un nemico
xwing-branch-thweek-2 = Copia l’abilità di un nemico
xwing-ask-step-directorkrennic = Scegli la nave che riceve il prototipo del Direttore Krennic.
xwing-ask-use-agentkallus = Scegli il nemico a cui { $card } dà la caccia per tutta la partita.
xwing-ask-use-houndstooth = La nave di { $ship } è distrutta, e può lanciare il Nashtah Pup.
xwing-ask-step-houndstooth = Scegli da quale lato del relitto decolla il Nashtah Pup.
xwing-branch-houndstooth-1 = Dal davanti
xwing-branch-houndstooth-2 = Dal retro
xwing-ask-use-ghost-swx72 = { xwing-ask-use-ghost }
xw-launch-ahead-help = Parte dal davanti della nave madre, poi può agire.
xw-kind-hunter = Le dà la caccia
xw-kind-applied = Agisce su questa nave

## The log, and positions

xwing-log-summons = { $ship } prepara { $name }.
xwing-log-skill-for-good = { $ship } ha abilità { $skill } d’ora in poi.
xwing-start-no-reserve = Nessuna carta può far entrare in gioco «{ $word }» per questa fazione, oppure compare due volte.
