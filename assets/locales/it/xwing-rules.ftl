### X-Wing: names, choices and results. The log, refusals and cards have files of their own.

## Names

xwing-name-unknown = ?
xwing-name-side = { $side ->
        [rebel] Ribelle
       *[imperial] Imperiale
    }
xwing-name-numbered = { $name } { $number }
xwing-name-container = Container { $letter }
xwing-name-container-inline = il container { $letter }
xwing-name-asteroid-inline = un asteroide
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
xwing-slot-missile = Missili
xwing-slot-modification = Modifica
xwing-slot-system = Sistema
xwing-slot-title = Titolo
xwing-slot-torpedo = Siluri
xwing-slot-turret = Torretta

## Tokens

xwing-marker-focus = Concentrazione
xwing-marker-focus-help = Spendilo per cambiare ogni concentrazione in un colpo, o in una schivata. Dura fino a fine round.
xwing-marker-evade = Schivata
xwing-marker-evade-help = Spendilo per aggiungere una schivata a un lancio di difesa. Dura fino a fine round.
xwing-marker-stress = Tensione
xwing-marker-stress-help = Niente azioni, tranne il furto, e niente manovre rosse. Una manovra verde toglie un segnalino.
xwing-marker-ion = Ioni
xwing-marker-ion-help = Un segnalino ionizza una nave piccola, due una grande: resta senza indicatore e va alla deriva con un dritto 1.
xwing-marker-tracking = Tracciamento
xwing-marker-tracking-help = Aggiunge un critico a ogni lancio di furto. Si perde se il segnalino contrabbandiere cambia nave.
xwing-marker-lock = Aggancio
xwing-marker-lock-help = Spendilo per rilanciare i dadi di attacco che vuoi contro la nave agganciata. Dura finché non lo spendi.
xwing-marker-escort = Scorta
xwing-marker-escort-help = Nella fase Finale i container vicini a questa nave vanno più veloci.
xwing-marker-smuggler = Contrabbandiere
xwing-marker-smuggler-help = Come azione, questa nave può rubare un container vicino, anche sotto tensione.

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
xwing-act-steal = Furto
xwing-act-steal-help = Prendi un container vicino ottenendo più critici che schivate. Un fallimento facilita il prossimo tentativo.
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
    }{ $face ->
        [any] {""}
       *[other] {" "}con { xwing-face-one }
    }.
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
xwing-result = { $count ->
        [0] Non passa nulla.
        [one] Passa { $results }.
       *[other] Passano { $results }.
    }
xwing-result-steal = { $crits ->
        [0] Nessun critico
        [one] 1 critico
       *[other] { $crits } critici
    }{ $tracking ->
        [0] {""}
       *[other] , di cui { $tracking } dal tracciamento,
    } contro { $evades ->
        [0] nessuna schivata
        [one] 1 schivata
       *[other] { $evades } schivate
    }.

## What to decide

xwing-ask-initiative = Scegli chi ha l’iniziativa. A pari abilità, quella fazione muove e spara per prima.
xwing-ask-asteroid = Piazza un asteroide. { $left ->
        [one] È l’ultimo.
       *[other] Ne restano { $left }.
    }
xwing-ask-deploy-imperial = Piazza le tue navi e i container{ $escorts ->
        [0] {""}
        [one] , e designa una scorta
       *[other] , e designa { $escorts } scorte
    }.
xwing-ask-deploy-rebel = Piazza le tue navi e designa il contrabbandiere.
xwing-ask-edge = Scegli il tuo bordo. Il tavolo verrà girato per portarlo dal tuo lato.
xwing-ask-deploy = Piazza { $count ->
        [one] la tua prossima nave
       *[other] le tue prossime { $count } navi
    }. Si parte dall’abilità più bassa.
xwing-ask-plan = Scegli una manovra per ogni nave.
xwing-ask-move-smuggler = Tieni { $ship } come contrabbandiere, o passa il segnalino.
xwing-ask-new-smuggler = Scegli un nuovo contrabbandiere.
xwing-ask-order = Queste navi hanno pari abilità. Scegli a quale tocca.
xwing-ask-action = Scegli un’azione per { $ship }.
xwing-ask-free-action = La carta { $card } dà a { $ship } un’azione gratuita.
xwing-ask-attack = Scegli un bersaglio per { $ship }.
xwing-ask-extra-attack = La carta { $card } dà a { $ship } un altro attacco.
xwing-ask-attack-dice = { $ship } può modificare i suoi dadi di attacco.
xwing-ask-disrupt-dice = { $ship } può modificare i dadi dell’attaccante.
xwing-ask-defence-dice = { $ship } può modificare i suoi dadi di difesa.
xwing-ask-use-card = { $ship } può usare { $card }.
xwing-ask-card-target = Scegli la nave che { $ship } aiuta con { $card }.
xwing-ask-card-enemy = Scegli la nave contro cui { $ship } usa { $card }.
xwing-ask-choose = Scegli come { $ship } usa { $card }.
xwing-ask-discard = { $card }: scegli l’arma che { $ship } perde.
xwing-ask-escort = Hai perso una scorta. Scegli una nave che la sostituisca.

## Questions that a card has of its own, under its id. Those with “enemy” choose among ships that include one.

xwing-ask-use-biggsdarklighter = In questo round { $ship } può attirare il fuoco diretto agli alleati. Vale una volta a partita.
xwing-ask-use-garvendreis = { $ship } può passare a un alleato il segnalino concentrazione speso.
xwing-ask-use-dutchvander = { $ship } può far ottenere un aggancio anche a un alleato.
xwing-ask-enemy-dutchvander = Scegli quale nemico viene agganciato dall’alleato di { $ship }.
xwing-ask-use-janors = { $ship } può prendere un segnalino tensione per dare a { $attacker } un dado di attacco in più.
xwing-ask-use-maarekstele = Scegli la carta che { $ship } infligge a { $target }.
xwing-ask-use-bobafett = { $ship } può curvare dall’altra parte.
xwing-ask-use-captainyorr = { $ship } può prendere un segnalino tensione al posto di un alleato.
xwing-ask-use-coloneljendon = { $ship } può passare un aggancio a un alleato.
xwing-ask-enemy-coloneljendon = Scegli l’aggancio che { $ship } cede.
xwing-ask-use-r5astromech = Scegli la carta che { $ship } ripara con { $card }.
xwing-ask-use-seismiccharges = { $ship } può sganciare { $card } prima di muoversi.
xwing-ask-use-protonbombs = { xwing-ask-use-seismiccharges }
xwing-ask-use-proximitymines = La mina è finita sotto più navi. Scegli quella che la innesca.
xwing-ask-enemy-proximitymines = { xwing-ask-use-proximitymines }
xwing-ask-enemy-intelligenceagent = Scegli il nemico di cui { $ship } guarda l’indicatore.
xwing-ask-use-darthvader = { $ship } può subire 2 danni per fare 1 danno critico a { $target }.
xwing-ask-use-navigator = { $ship } può cambiare la velocità della sua manovra.
xwing-ask-enemy-weaponsengineer = Scegli il secondo nemico agganciato da { $ship }.
xwing-ask-use-chewbacca = { $ship } sta per ricevere { $damage }, e può rinunciare a { $card } per scartare quel danno.
xwing-ask-use-adrenalinerush = { $ship } può rinunciare a { $card } per trattare come bianca la sua manovra rossa.
xwing-ask-use-deadeye = { $ship } può pagare l’arma con un segnalino concentrazione e conservare l’aggancio.
xwing-ask-use-drawtheirfire = { $ship } può subire un critico al posto di { $target }.
xwing-ask-enemy-experthandling = Scegli il nemico che perde l’aggancio su { $ship }.
xwing-ask-use-daredevil = Scegli da che parte vira { $ship }.

## Answers

xwing-option-initiative = Iniziativa { xwing-name-side }
xwing-option-asteroid = Piazza asteroide
xwing-option-deploy = Conferma
xwing-option-dial = Imposta { $manoeuvre }
xwing-option-lock-dials = Blocca indicatori
xwing-option-keep-smuggler = Tieni { $ship }
xwing-option-smuggler = Contrabbandiere: { $ship }
xwing-option-escort = Scorta: { $ship }
xwing-option-no-escort = Rinuncia al segnalino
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
    }
xwing-option-steal = Ruba il container { $letter }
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
       *[imperial] Vince l’Impero
    }
xwing-victory-stolen = Hanno rubato { $count ->
        [one] un container
       *[other] { $count } container
    } entro il round { $round }.
xwing-victory-escaped = { $count ->
        [one] Un container ha
       *[other] { $count } container hanno
    } superato il bordo Ribelle entro il round { $round }.
xwing-victory-wipe-out = L’ultima nave { xwing-name-side } è andata perduta nel round { $round }.
xwing-victory-points = Alla fine del round { $round } i punti distrutti erano { $won } a { $lost }.
xwing-draw = Pareggio
xwing-draw-wipe-out = Entrambe le fazioni hanno perso l’ultima nave nel round { $round }.
xwing-draw-points = Alla fine del round { $round } ogni fazione aveva distrutto { $points } punti.

## The command line

xwing-cli-steal = { $tracking ->
        [0] Senza segnalini tracciamento
        [one] Con 1 segnalino tracciamento
       *[other] Con { $tracking } segnalini tracciamento
    }, un furto riesce con probabilità { $chance }.
xwing-cli-damage = Danni { $damage }  { $chance }
xwing-cli-expected = Danni attesi { $damage }; l’attacco va a segno con probabilità { $chance }.

## Faults in a scenario

xwing-unknown-squad = Questa fazione non ha uno squadrone di serie «{ $word }».
xwing-unknown-pilot = Il pilota «{ $word }» non esiste.
xwing-unknown-upgrade = La miglioria «{ $word }» non esiste.
xwing-unknown-damage-card = La carta danno «{ $word }» non esiste.
xwing-squad-size = Uno squadrone ha da 1 a { $limit } navi.
xwing-squad-points = Lo squadrone costa { $points } punti, e il limite è { $limit } (X-60).
xwing-squad-side = La carta { $card } è dell’altra fazione (X-60).
xwing-squad-unique = La carta { $card } è unica, e lo squadrone ha già quel nome (X-61).
xwing-squad-slot = { $pilot } non ha uno slot libero per { $card } (X-62).
xwing-squad-limit = La carta { $card } non è ammessa per la fazione o la nave di { $pilot } (X-62).
xwing-bad-card = I valori o l’indicatore di { $card } sono fuori dai limiti.
xwing-bad-deck = Il mazzo dei danni deve avere da 1 a { $limit } carte.
xwing-bad-asteroid = Il contorno di un asteroide deve essere un piccolo poligono che non si interseca.
xwing-too-many-asteroids = C’è posto al massimo per { $limit } asteroidi.
xwing-mission-in-dogfight = Un duello non ha missione. Togli «mission» oppure «dogfight».
xwing-no-winner = I container potrebbero finire prima che una fazione vinca. Abbassa stolen_to_win o escaped_to_win.
xwing-no-room = Non c’è spazio per lo schieramento { xwing-name-side }.
xwing-start-off-table = Questo pezzo parte fuori dal tavolo.
xwing-start-overlap = Questo pezzo parte sopra un’altra nave.
xwing-start-destroyed = Questa nave parte con danni sufficienti a distruggerla.
xwing-start-token = Questa nave non può partire con quel segnalino scorta, contrabbandiere, tracciamento o aggancio.
xwing-start-no-copy = Il mazzo dei danni non ha altre copie di { $card }.

## Faults in an XWS squad

xwing-xws-second-edition = Questo squadrone è per la seconda edizione di X-Wing, e Rangeband usa la prima (X-68).
xwing-xws-container = Questo file contiene più squadroni. Salva quello che vuoi in un file a parte (X-63).
xwing-xws-faction = La fazione «{ $word }» non esiste.
xwing-xws-scum = La Feccia è arrivata dopo la wave 3, quindi Rangeband non può schierare questo squadrone.
xwing-xws-scum-pilot = Rangeband non ha il pilota della Feccia «{ $word }».
xwing-xws-pilot = Rangeband ha le carte fino alla wave 3, e nessun pilota «{ $word }».
xwing-xws-ship = Rangeband non ha un pilota «{ $pilot }» per la nave «{ $word }».
xwing-xws-upgrade = Rangeband ha le carte fino alla wave 3, e nessuna miglioria «{ $word }».
xwing-xws-slot = Lo slot «{ $word }» non esiste.
xwing-xws-wrong-slot = Rangeband non ha «{ $word }» per lo slot «{ $slot }». La sua carta con quel nome va sotto «{ $right }».
