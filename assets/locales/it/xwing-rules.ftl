### X-Wing: names, choices and results. The log, refusals and cards have files of their own.

## Names

xwing-name-unknown = ?
xwing-name-side = { $side ->
        [rebel] Ribelle
        [scum] Feccia
        [orange] Arancione
        [blue] Blu
       *[imperial] Imperiale
    }
xwing-name-side-noun = { $side ->
        [rebel] Ribelli
        [imperial] Impero
       *[other] { xwing-name-side }
    }
xwing-name-object = { $object }
xwing-name-quadrant = { $quadrant ->
        [right] destra
        [rear] poppa
        [left] sinistra
       *[front] prua
    }
xwing-name-way = { $way ->
        [left] a sinistra
        [right] a destra
       *[ahead] in avanti
    }
xwing-name-numbered = { $name } { $number }
xwing-name-mirrored = { $name } ({ $number })
xwing-name-primary = Arma primaria
xwing-name-own-ability = la capacità del pilota
xwing-name-facedown = una carta coperta
xwing-name-edge = { $edge ->
       *[top] superiore
        [right] destro
        [bottom] inferiore
        [left] sinistro
    }
xwing-name-bands = { $nearest }–{ $farthest }
xwing-name-round = { $round ->
        [0] Preparazione
       *[other] Round { $round }
    }
xwing-name-setup = Preparazione
xwing-name-planning = Pianificazione
xwing-name-activation = Attivazione
xwing-name-combat = Combattimento
xwing-name-end = Finale
xwing-name-manoeuvre = { $bearing ->
        [turn-left] virata sinistra { $speed }
        [bank-left] curva sinistra { $speed }
       *[straight] dritto { $speed }
        [bank-right] curva destra { $speed }
        [turn-right] virata destra { $speed }
        [koiogran] Koiogran { $speed }
        [stop] arresto
        [segnor-left] loop di Segnor sinistro { $speed }
        [segnor-right] loop di Segnor destro { $speed }
        [tallon-left] Tallon sinistro { $speed }
        [tallon-right] Tallon destro { $speed }
        [reverse-left] retro sinistra { $speed }
        [reverse] retro { $speed }
        [reverse-right] retro destra { $speed }
        [tight-segnor-left] loop stretto sinistro { $speed }
        [wide-tallon-left] Tallon largo sinistro { $speed }
        [tight-segnor-right] loop stretto destro { $speed }
        [wide-tallon-right] Tallon largo destro { $speed }
    }
xwing-help-green = Toglie tensione
xwing-help-white = Normale
xwing-help-red = Dà tensione

## Upgrade slots

xwing-slot-astromech = Astromeccanico
xwing-slot-bomb = Bomba
xwing-slot-cannon = Cannone
xwing-slot-crew = Equipaggio
xwing-slot-elite = Talento d’élite
xwing-slot-illicit = Illecito
xwing-slot-salvaged-astromech = Astromeccanico recuperato
xwing-slot-tech = Tecnologia
xwing-slot-missile = Missili
xwing-slot-modification = Modifica
xwing-slot-system = Sistema
xwing-slot-title = Titolo
xwing-slot-torpedo = Siluri
xwing-slot-turret = Torretta

## Tokens

xwing-token-focus = Concentrazione
xwing-token-focus-help = Spendilo per cambiare ogni concentrazione in un colpo, o in una schivata. Dura fino a fine round.
xwing-token-evade = Schivata
xwing-token-evade-help = Spendilo per aggiungere una schivata a un lancio di difesa. Dura fino a fine round.
xwing-token-stress = Tensione
xwing-token-stress-help = Niente azioni e niente manovre rosse. Una manovra verde toglie un segnalino.
xwing-token-cloak = Occultamento
xwing-token-cloak-help = Due di agilità in più e nessun attacco. La nave può deoccultarsi all’inizio dell’Attivazione.
xwing-token-ion = Ioni
xwing-token-ion-help = Un segnalino ionizza una nave piccola, due una grande: resta senza indicatore e va alla deriva con un dritto 1.

## Actions

xwing-act-focus = Concentrazione
xwing-act-focus-help = Prendi un segnalino che cambia i risultati concentrazione in colpi o schivate.
xwing-act-evade = Schivata
xwing-act-evade-help = Prendi un segnalino che aggiunge una schivata a un lancio di difesa.
xwing-act-lock = Aggancio
xwing-act-lock-help = Aggancia un nemico a gittata 1–3, per rilanciare dadi quando lo attaccherai.
xwing-act-barrel-roll = Avvitamento
xwing-act-barrel-roll-help = Scivola di lato, e un po’ avanti o indietro, senza girare.
xwing-act-boost = Accelerazione
xwing-act-boost-help = Esegui in più un dritto 1 o una curva 1.
xwing-act-cloak = Occultamento
xwing-act-cloak-help = Prendi un segnalino che aggiunge due di agilità e vieta di attaccare.
xwing-act-rotate-arc = Ruota l’arco
xwing-act-rotate-arc-help = Ruota l’arco mobile verso un altro settore.
xwing-act-decloak = { $way ->
        [boost] Emergi in avanti
       *[barrel-roll] Emergi di lato
    }
xwing-act-decloak-help = Spendi il segnalino occultamento e spostati di un dritto 2.
xwing-act-repair = Ripara { $card }
xwing-act-on-card = Azione della carta

## Dice

xwing-name-face = { $face ->
        [hit] Colpo
        [crit] Critico
        [evade] Schivata
        [focus] Concentr.
       *[blank] Vuoto
    }
xwing-face-word = { $face ->
        [hit] colpo
        [crit] critico
        [evade] schivata
        [focus] concentrazione
       *[blank] vuoto
    }
xwing-face-one = { $face ->
        [evade] una
        [focus] una
       *[other] un
    } { xwing-face-word }
xwing-face-every = ogni { xwing-face-word }
xwing-face-or = { $first } o { $last }
xwing-face-counted = { $count ->
        [one] un risultato «{ xwing-face-word }»
       *[other] fino a { $count } risultati «{ xwing-face-word }», ciascuno
    }
xwing-change-turn = Cambia { $from } in { $to }.
xwing-change-turn-rest = Cambia { $from } in { $to }, e ogni altro risultato uguale in { $rest }.
xwing-change-reroll = Rilancia { $count ->
        [0] a piacere i dadi
        [one] un dado
       *[other] fino a { $count } dadi
    }{ $limited ->
        [0] {""}
       *[other] {" "}con { $faces }
    }.
xwing-change-cancel = Annulla { $face }.
xwing-change-fix = Cambia per sempre un dado in { $face }.
xwing-change-reroll-all = Rilancia tutti i dadi.
xwing-change-add = Aggiungi { $face }.
xwing-result-hits = { $count ->
        [one] 1 colpo
       *[other] { $count } colpi
    }
xwing-result-crits = { $count ->
        [one] 1 critico
       *[other] { $count } critici
    }
xwing-result-fixed = L’attacco colpisce, e infligge { $damage ->
        [one] { $damage } danno
       *[other] { $damage } danni
    }.
xwing-result = { $count ->
        [0] Non passa nulla.
        [one] Passa { $results }.
       *[other] Passano { $results }.
    }
xwing-result-contest = { xwing-name-face } × { $count }{ $bonus ->
        [0] {""}
       *[other] , di cui { $bonus } di bonus,
    } contro { $evades ->
        [one] 1 schivata
       *[other] { $evades } schivate
    }.

## What to decide

xwing-ask-initiative = Scegli chi ha l’iniziativa. A pari abilità, quella fazione muove e spara per prima.
xwing-ask-asteroid = Piazza un ostacolo. { $left ->
        [one] È l’ultimo.
       *[other] Ne restano { $left }.
    }
xwing-ask-edge = Scegli il tuo bordo. Il tavolo verrà girato per portarlo dal tuo lato.
xwing-ask-deploy = Piazza { $count ->
        [one] questo pezzo
       *[other] questi { $count } pezzi
    }.
xwing-ask-reinforcement = Piazza il tuo rinforzo, o rinuncia.
xwing-ask-pass-role = Lascia il segnalino { $marker } a { $ship }, o passalo.
xwing-ask-new-role = Scegli la nave che prende il segnalino { $marker }.
xwing-ask-order-decloak = Queste navi hanno pari abilità. Scegli la prossima che può deoccultarsi.
xwing-ask-order-card = Scegli la prossima nave per { $card }.
xwing-ask-order-cards = Scegli quale carta risolvere per prima.
xwing-ask-decloak = { $ship } può deoccultarsi, di lato o in avanti.
xwing-ask-attack-or-act = { $ship } può dedicarsi alla missione invece di attaccare.
xwing-ask-hinder-dice = { $ship } può modificare i dadi del difensore.
xwing-ask-card-for = { $ship } può usare { $card } per { $subject }.
xwing-ask-lock = Scegli il nemico che { $ship } aggancia.
xwing-ask-result = { $card }: dichiara la faccia che mostrerà un dado del prossimo lancio.
xwing-ask-die = { $card }: scegli il dado che diventa { xwing-face-one }.
xwing-ask-guess = { $card }: indovina quante schivate mostreranno i dadi.
xwing-ask-new-dial = { $card } vieta la manovra di { $ship }. Scegli quella che la sostituisce.
xwing-ask-fly = Scegli la manovra di { $ship }.
xwing-ask-launch = Scegli la manovra con cui decolla { $ship }.
xwing-ask-slide = Scegli dove si ferma { $ship } lungo il modello.
xwing-ask-arc = Scegli dove punta l’arco mobile di { $ship }.
xwing-ask-deal = { $card }: scegli la carta che riceve { $ship }.
xwing-ask-repair = Scegli la carta che { $ship } ripara con { $card }.
xwing-ask-plan = Scegli una manovra per ogni nave.
xwing-ask-order = Queste navi hanno pari abilità. Scegli a quale tocca.
xwing-ask-action = Scegli un’azione per { $ship }.
xwing-ask-free-action = La carta { $card } dà a { $ship } un’azione gratuita.
xwing-ask-attack = Scegli un bersaglio per { $ship }.
xwing-ask-extra-attack = La carta { $card } dà a { $ship } un attacco in più.
xwing-ask-own-extra-attack = { $ship } può compiere un attacco in più, grazie alla capacità del pilota.
xwing-ask-card-attack-roll = Puoi usare { $card } ora, prima che { $subject } lanci i dadi di attacco.
xwing-ask-card-defence-roll = Puoi usare { $card } ora, prima che { $subject } lanci i dadi di difesa.
xwing-ask-attack-dice = { $ship } può modificare i suoi dadi di attacco.
xwing-ask-nth-roll = { $weapon }, lancio { $nth } di 2. { $question }
xwing-ask-disrupt-dice = { $ship } può modificare i dadi dell’attaccante.
xwing-ask-defence-dice = { $ship } può modificare i suoi dadi di difesa.
xwing-ask-use-card = { $ship } può usare { $card }.
xwing-ask-card-target = Scegli la nave che { $ship } aiuta con { $card }.
xwing-ask-card-enemy = Scegli la nave contro cui { $ship } usa { $card }.
xwing-ask-choose = Scegli come { $ship } usa { $card }.
xwing-ask-discard = { $card }: scegli la carta che { $ship } perde.

## Questions that a card has of its own, under its id. Those with “enemy” choose among ships that include one.

xwing-ask-use-biggsdarklighter = In questo round { $ship } può attirare il fuoco diretto agli alleati. Vale una volta a partita.
xwing-ask-use-garvendreis = { $ship } può passare a un alleato il segnalino concentrazione speso.
xwing-ask-use-dutchvander = { $ship } può far ottenere un aggancio anche a un alleato.
xwing-ask-use-janors = { $ship } può prendere un segnalino tensione per dare a { $attacker } un dado di attacco in più.
xwing-ask-use-bobafett = { $ship } può curvare dall’altra parte.
xwing-ask-use-captainyorr = { $ship } può prendere un segnalino tensione al posto di un alleato.
xwing-ask-use-coloneljendon = { $ship } può passare un aggancio a un alleato.
xwing-ask-use-seismiccharges = { $ship } può sganciare { $card } prima di muoversi.
xwing-ask-use-protonbombs = { xwing-ask-use-seismiccharges }
xwing-ask-mine = La mina è finita sotto più navi. Scegli quella che la innesca.
xwing-ask-use-intelligenceagent = Scegli il nemico di cui { $ship } guarda l’indicatore.
xwing-ask-use-darthvader = { $ship } può subire 2 danni per fare 1 danno critico a { $target }.
xwing-ask-use-navigator = { $ship } può cambiare la velocità della sua manovra.
xwing-ask-use-ghost = { $ship } può far decollare la sua navetta.
xwing-ask-second-lock = Scegli il secondo nemico agganciato da { $ship }.
xwing-ask-use-chewbacca = { $ship } sta per ricevere { $damage }, e può rinunciare a { $card } per scartare quel danno.
xwing-ask-use-adrenalinerush = { $ship } può rinunciare a { $card } per trattare come bianca la sua manovra rossa.
xwing-ask-payment = { $ship } può pagare l’arma con un segnalino concentrazione e conservare l’aggancio.
xwing-ask-use-drawtheirfire = { $ship } può subire un critico al posto di { $target }.
xwing-ask-shed-lock = Scegli il nemico che perde l’aggancio su { $ship }.

## Answers

xwing-option-initiative = Iniziativa { xwing-name-side }
xwing-option-asteroid = Piazza ostacolo
xwing-option-deploy = Conferma
xwing-option-dial = Imposta { $manoeuvre }
xwing-option-lock-dials = Blocca indicatori
xwing-option-keep-role = Tieni { $ship }
xwing-option-no-role = Rinuncia al segnalino
xwing-option-role = { $marker }: { $ship }
xwing-option-no-reinforcement = Rinuncia
xwing-option-object = { $card }: { $object }
xwing-option-decloak = Emergi { xwing-name-way }
xwing-option-stay-cloaked = Resta occultata
xwing-option-stay = Resta ferma
xwing-option-concede = Arrenditi
xwing-option-arc = Arco verso { xwing-name-quadrant }
xwing-option-first = Prima { $card } ({ $ship })
xwing-option-face = Dichiara { xwing-face-one }
xwing-option-die = Cambia { xwing-face-one }
xwing-option-guess = { $count ->
        [one] Prevedi 1 schivata
       *[other] Prevedi { $count } schivate
    }
xwing-option-slide = { $way ->
        [back] Termina { $length } mm indietro
        [ahead] Termina { $length } mm avanti
       *[middle] Termina al centro
    }
xwing-option-next = Tocca a { $ship }
xwing-option-pick = Scegli { $ship }
xwing-option-lock = Aggancia { $ship }
xwing-option-barrel-roll = Avvitamento a { $flank ->
        [left] sinistra
       *[right] destra
    }
xwing-option-boost = Accelera { $bearing ->
        [bank-left] a sinistra
        [bank-right] a destra
       *[straight] dritto
        [turn-left] stretto a sinistra
        [turn-right] stretto a destra
    }
xwing-option-no-action = Nessuna azione
xwing-option-attack = Attacca { $ship }
xwing-option-attack-with = { $weapon } contro { $ship }
xwing-option-hold-fire = Non sparare
xwing-option-spend-focus = Usa concentrazione
xwing-option-spend-evade = Usa schivata
xwing-option-spend-lock = Usa aggancio
xwing-option-keep-dice = Tieni i dadi
xwing-option-use = Usa { $card }
xwing-option-use-on = Usa { $card } su { $ship }
xwing-option-discard = Scarta { $card }
xwing-option-fly = Esegui { $manoeuvre }
xwing-option-keep-dial = Tieni la manovra
xwing-option-edge = Bordo { xwing-name-edge }
xwing-option-decline = Non usare

## The result

xwing-victory = { $side ->
        [rebel] Vincono i Ribelli
        [imperial] Vince l’Impero
       *[other] Vince la fazione { xwing-name-side }
    }
xwing-victory-objective = L’obiettivo è stato raggiunto nel round { $round }.
xwing-victory-wipe-out = L’ultima nave { xwing-name-side } è andata perduta nel round { $round }.
xwing-victory-points = Alla fine del round { $round } i punti distrutti erano { $won } a { $lost }.
xwing-victory-conceded = La fazione { $side } si arrende.
xwing-draw = Pareggio
xwing-draw-points = Alla fine del round { $round } ogni fazione aveva distrutto { $points } punti.
xwing-draw-both = Le due fazioni hanno raggiunto l’obiettivo insieme, nel round { $round }.
xwing-draw-time = Alla fine del round { $round } nessuna fazione aveva raggiunto l’obiettivo.
xwing-draw-no-room = Non restava spazio per schierare una fazione.
xwing-draw-endless = Le capacità della partita si attivavano a vicenda senza fine.

## The command line

xwing-cli-steal = { $tracking ->
        [0] Senza segnalini tracciamento
        [one] Con 1 segnalino tracciamento
       *[other] Con { $tracking } segnalini tracciamento
    }, un furto riesce con probabilità { $chance }.
xwing-cli-damage = Danni { $damage }  { $chance }
xwing-cli-expected = Danni attesi { $damage }; l’attacco va a segno con probabilità { $chance }.
