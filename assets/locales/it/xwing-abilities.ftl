### X-Wing: the phrases from which a card's text is put together, but for its effects, which are in xwing-effects.ftl.
### The card's ship is "you". $form is the form of the verb: [you], [it], [they] or [infinitive]. $holds is [no] in a denial.
## Sentences

xwing-say-sentence = { $clause }.
xwing-say-clause = { $subject } { $predicate }
xwing-say-semicolon = { $first }; { $next }
xwing-say-colon = { $heading }: { $clause }
xwing-say-quoted = «{ $name }»
xwing-say-brackets = ({ $words })
xwing-say-or = { $first } o { $last }
xwing-say-if = se { $clause }
xwing-say-further-if = se { $clause }
xwing-say-that = che { $predicate }
xwing-say-nothing = niente
xwing-say-nothing-happens = non succede niente
xwing-say-may = { $form ->
        [you] puoi
       *[other] può
    } { $what }
xwing-say-cannot = non { $form ->
        [you] puoi
       *[other] può
    } { $what }
xwing-say-is = { $holds ->
        [no] non
       *[yes] {""}
    } { $form ->
        [you] sei
        [it] è
       *[other] sono
    } { $what }
xwing-say-has = { $holds ->
        [no] non
       *[yes] {""}
    } { $form ->
        [you] hai
        [it] ha
       *[other] hanno
    } { $what }
xwing-say-once-a-round = una volta a round
xwing-say-once-a-game = una volta a partita
xwing-say-action = { $stressed ->
        [yes] azione, anche sotto tensione
       *[no] azione
    }
xwing-say-instead-of-attacking = invece di attaccare
xwing-say-borrows = { $ships } ti presta la capacità del suo pilota
xwing-say-weapon = { $once ->
        [yes] Un solo attacco da
       *[no] {""}
    } { $count } { xwing-say-dice } { $range } { $turret ->
        [yes] in ogni direzione
       *[no] {""}
    }{ $twice ->
        [yes] , da lanciare due volte contro lo stesso bersaglio
       *[no] {""}
    }. { $needs ->
        [hold-lock] Richiede un aggancio, ma non lo spende.
        [spend-lock] Spende un aggancio.
        [spend-focus] Spende un segnalino concentrazione.
        [hold-focus] Richiede un segnalino concentrazione, ma non lo spende.
       *[nothing] {""}
    }

## One ship, alone and after each preposition

xwing-say-you = {""}
xwing-say-those-ships = quelle navi
xwing-say-ship = { $ship ->
        [you] la tua nave
        [chosen] la nave scelta
        [same] quella stessa nave
        [attacker] l’attaccante
        [defender] il difensore
        [carrier] la tua nave madre
        [locked] quel nemico
        [second] l’altra nave
        [caught] ogni nave a gittata 1 dalla bomba
       *[that] quella nave
        [giver] la nave che ha assegnato questa condizione
    }
xwing-say-ship-of = { $ship ->
        [you] della tua nave
        [chosen] della nave scelta
        [attacker] dell’attaccante
        [defender] del difensore
        [carrier] della tua nave madre
        [second] dell’altra nave
        [giver] della nave che ha assegnato questa condizione
       *[other] di { xwing-say-ship }
    }
xwing-say-ship-to = { $ship ->
        [you] alla tua nave
        [chosen] alla nave scelta
        [attacker] all’attaccante
        [defender] al difensore
        [carrier] alla tua nave madre
        [second] all’altra nave
        [giver] alla nave che ha assegnato questa condizione
       *[other] a { xwing-say-ship }
    }
xwing-say-range-from = { $range } { $ship ->
        [you] dalla tua nave
        [chosen] dalla nave scelta
        [attacker] dall’attaccante
        [defender] dal difensore
        [carrier] dalla tua nave madre
        [second] dall’altra nave
        [giver] dalla nave che ha assegnato questa condizione
       *[other] da { xwing-say-ship }
    }

## Kinds of ship

xwing-say-friends = { $number ->
        [each] ogni altro alleato
        [no] nessun altro alleato
        [counted] il numero di altri alleati
       *[any] un altro alleato
    }
xwing-say-own-ships = { $number ->
        [each] ogni nave della tua parte
        [no] nessuna nave della tua parte
        [counted] il numero di navi della tua parte
       *[any] una nave della tua parte
    }
xwing-say-enemies = { $number ->
        [each] ogni nemico
        [no] nessun nemico
        [counted] il numero di nemici
       *[any] un nemico
    }
xwing-say-other-ships = { $number ->
        [each] ogni altra nave
        [no] nessun’altra nave
        [counted] il numero di altre navi
       *[any] un’altra nave
    }
xwing-say-all-ships = { $number ->
        [each] ogni nave
        [no] nessuna nave
        [counted] il numero di navi
       *[any] una nave
    }
xwing-say-counted-ship = il numero di navi (conta solo { xwing-say-ship })
xwing-say-token-ship = il segnalino «{ $name }»

## Things

xwing-say-at-range = a gittata { $span ->
        [single] { $nearest }
        [open] { $nearest } o più
       *[both] { $nearest }–{ $farthest }
    }
xwing-say-tokens = { xwing-say-plain-tokens } { $token ->
        [evade] schivata
        [stress] tensione
        [ion] ioni
        [cloak] occultamento
       *[focus] concentrazione
        [tractor] raggio traente
        [jam] disturbo
        [weapons-disabled] armi disattivate
        [reinforce-fore] rinforzo anteriore
        [reinforce-aft] rinforzo posteriore
    }
xwing-say-a-token = { $token ->
        [evade] un
        [ion] un
       *[other] un
    } { xwing-say-tokens }
xwing-say-any-token = un segnalino
xwing-say-plain-tokens = { $count ->
        [one] segnalino
       *[other] segnalini
    }
xwing-say-markers = { $count } { xwing-say-plain-tokens } «{ $name }»
xwing-say-dice = { $count ->
        [one] dado
       *[other] dadi
    }
xwing-say-attack-dice = { xwing-say-dice } di attacco
xwing-say-defence-dice = { xwing-say-dice } di difesa
xwing-say-actions = { $count ->
        [one] azione
       *[other] azioni
    }
xwing-say-locks = { $count ->
        [one] aggancio
       *[other] agganci
    }
xwing-say-cards = { $count ->
        [one] carta
       *[other] carte
    }
xwing-say-bands = { $count ->
        [one] fascia
       *[other] fasce
    } di gittata
xwing-say-damage-points = { $count ->
        [one] danno
       *[other] danni
    }
xwing-say-bar-action = { $action ->
        [evade] di schivata
        [lock] di aggancio
        [barrel-roll] di avvitamento
        [boost] di accelerazione
        [cloak] di occultamento
        [rotate-arc] di rotazione dell’arco
       *[focus] di concentrazione
        [jam] di disturbo
        [reinforce] di rinforzo
        [coordinate] di coordinazione
        [reload] di ricarica
        [slam] di SLAM
    }
xwing-say-any-action = un’azione
xwing-say-the-action = l’azione { $action }
xwing-say-a-manoeuvre = una manovra { $colour ->
        [green] verde
        [white] bianca
        [red] rossa
       *[any] {""}
    }
xwing-say-manoeuvre = { $bearing ->
        [turn-left] una virata sinistra { $speed }
        [bank-left] una curva sinistra { $speed }
        [bank-right] una curva destra { $speed }
        [turn-right] una virata destra { $speed }
        [koiogran] una Koiogran { $speed }
        [stop] un arresto
        [segnor-left] un loop di Segnor a sinistra { $speed }
        [segnor-right] un loop di Segnor a destra { $speed }
        [tallon-left] un avvitamento di Tallon a sinistra { $speed }
        [tallon-right] un avvitamento di Tallon a destra { $speed }
        [reverse-left] una retromarcia a sinistra { $speed }
        [reverse] una retromarcia dritta { $speed }
        [reverse-right] una retromarcia a destra { $speed }
       *[straight] un dritto { $speed }
        [tight-segnor-left] un loop di Segnor stretto a sinistra { $speed }
        [wide-tallon-left] un avvitamento di Tallon largo a sinistra { $speed }
        [tight-segnor-right] un loop di Segnor stretto a destra { $speed }
        [wide-tallon-right] un avvitamento di Tallon largo a destra { $speed }
    }
xwing-say-bearings = { $bearing ->
        [turn-left] le virate a sinistra
        [bank-left] le curve a sinistra
        [bank-right] le curve a destra
        [turn-right] le virate a destra
        [koiogran] le Koiogran
        [stop] gli arresti
        [segnor-left] i loop di Segnor a sinistra
        [segnor-right] i loop di Segnor a destra
        [tallon-left] gli avvitamenti di Tallon a sinistra
        [tallon-right] gli avvitamenti di Tallon a destra
        [reverse-left] le retromarce a sinistra
        [reverse] le retromarce dritte
        [reverse-right] le retromarce a destra
       *[straight] i dritti
        [tight-segnor-left] i loop di Segnor stretti a sinistra
        [wide-tallon-left] gli avvitamenti di Tallon larghi a sinistra
        [tight-segnor-right] i loop di Segnor stretti a destra
        [wide-tallon-right] gli avvitamenti di Tallon larghi a destra
    }
xwing-say-speeds = le manovre a velocità { $speeds }
xwing-say-arc = arco { $arc ->
        [front] frontale
        [rear] posteriore
        [mobile] mobile
        [special] speciale
        [sides] laterale
        [bullseye] di mira
       *[any] di fuoco
    }
xwing-say-with-primary = con l’arma primaria
xwing-say-with-secondary = con un’arma secondaria
xwing-say-with-this = con quest’arma
xwing-say-with-cannon = con un cannone
xwing-say-with-missile = con un missile
xwing-say-with-torpedo = con un siluro
xwing-say-with-turret = con una miglioria torretta
xwing-say-with-slot = con un’arma di tipo «{ $slot }»
xwing-say-by-this-card = grazie a questa carta
xwing-say-any-damage-card = una carta danno
xwing-say-faceup-card = una carta { $kind ->
        [ship] scoperta di danno alla nave
        [pilot] scoperta di danno al pilota
       *[any] danno scoperta
    }
xwing-say-edge-top = il bordo superiore
xwing-say-edge-right = il bordo destro
xwing-say-edge-bottom = il bordo inferiore
xwing-say-edge-left = il bordo sinistro

## When an ability applies

xwing-say-setup-start = prima dello schieramento
xwing-say-activation-start = all’inizio dell’Attivazione
xwing-say-activation-end = alla fine dell’Attivazione
xwing-say-combat-start = all’inizio del Combattimento
xwing-say-combat-end = alla fine del Combattimento
xwing-say-end-start = all’inizio della fase Finale
xwing-say-round-end = alla fine del round
xwing-say-from-next-round = dal prossimo round
xwing-say-before-reveal = quando { $subject } { $form ->
        [you] stai
       *[other] sta
    } per rivelare l’indicatore
xwing-say-on-reveal = quando { $subject } { $form ->
        [you] riveli
       *[other] rivela
    } l’indicatore
xwing-say-after-manoeuvre = dopo che { $subject } { $form ->
        [you] hai
       *[other] ha
    } eseguito { $what }
xwing-say-when-rammed = quando { $subject } { $form ->
        [you] subisci
       *[other] subisce
    } un urto da { $what }
xwing-say-after-action = dopo che { $subject } { $form ->
        [you] hai
       *[other] ha
    } compiuto { $what }
xwing-say-before-gain = quando { $subject } { $form ->
        [you] stai
       *[other] sta
    } per ricevere { $what }
xwing-say-after-gain = quando { $subject } { $form ->
        [you] ricevi
       *[other] riceve
    } { $what }
xwing-say-after-spend = quando { $subject } { $form ->
        [you] spendi
       *[other] spende
    } { $what }
xwing-say-after-lock = quando { $subject } { $form ->
        [you] agganci
       *[other] aggancia
    } un nemico
xwing-say-after-lock-spent = quando { $subject } { $form ->
        [you] spendi
       *[other] spende
    } un aggancio su un nemico
xwing-say-before-roll = quando { $subject } { $form ->
        [you] stai
       *[other] sta
    } per lanciare { $what }
xwing-say-when-targeted = quando { $subject } { $form ->
        [you] diventi
       *[other] diventa
    } il bersaglio di un attacco { $what }
xwing-say-when-attacking = quando { $subject } { $form ->
        [you] attacchi
       *[other] attacca
    } { $what }
xwing-say-when-defending = quando { $subject } { $form ->
        [you] ti difendi
       *[other] si difende
    }
xwing-say-when-defending-against = { xwing-say-when-defending } da un attacco { $what }
xwing-say-when-fighting = quando { $subject } { $form ->
        [you] attacchi o ti difendi
       *[other] attacca o si difende
    }
xwing-say-when-crit-cancelled = { xwing-say-when-attacking } e un critico viene annullato
xwing-say-when-hit = quando { $subject } { $form ->
        [you] subisci
       *[other] subisce
    } un attacco a segno { $what }
xwing-say-after-attack = dopo che { $subject } { $form ->
        [you] hai
       *[other] ha
    } attaccato { $what }
xwing-say-after-hit = dopo che { $subject } { $form ->
        [you] hai
       *[other] ha
    } colpito il bersaglio { $what }
xwing-say-after-miss = dopo che { $subject } { $form ->
        [you] hai
       *[other] ha
    } mancato il bersaglio { $what }
xwing-say-after-defence = dopo che { $subject } { $form ->
        [you] hai
       *[other] ha
    } subito un attacco { $what }
xwing-say-when-no-shot = quando { $subject } { $form ->
        [you] hai
       *[other] ha
    } l’occasione di attaccare senza poter sparare
xwing-say-before-dealt = quando { $subject } { $form ->
        [you] stai
       *[other] sta
    } per ricevere { $what }
xwing-say-when-dealt = quando questa carta arriva scoperta
xwing-say-when-mine-hit = quando una nave tocca o attraversa la mina
xwing-say-as-rolled = subito dopo il lancio
xwing-say-as-compared = al confronto dei risultati

## What a ship is

xwing-say-on-table = sul tavolo
xwing-say-waiting = in attesa di schieramento
xwing-say-aboard = a bordo della tua nave
xwing-say-in-play = in gioco
xwing-say-destroyed = fuori combattimento
xwing-say-escaped = in salvo
xwing-say-surviving = in gioco o in salvo
xwing-say-docked = attraccato
xwing-say-stressed = sotto tensione
xwing-say-ionised = sotto ionizzazione
xwing-say-touching-any = a contatto con una nave
xwing-say-touching = a contatto con { xwing-say-ship }
xwing-say-on-obstacle = su un ostacolo
xwing-say-near-object = { $range } da un segnalino «{ $name }»
xwing-say-in-arc = { $ship ->
        [you] nel tuo { xwing-say-arc }
       *[other] nell’{ xwing-say-arc } { xwing-say-ship-of }
    }
xwing-say-outside-arc = fuori { $ship ->
        [you] dal tuo { xwing-say-arc }
       *[other] dall’{ xwing-say-arc } { xwing-say-ship-of }
    }, o in quell’arco oltre gittata { $range }

## What a ship has

xwing-say-ship-in-arc = { xwing-say-ship } nell’{ xwing-say-arc }
xwing-say-no-token = nessun { $token }
xwing-say-a-marker = { $holds ->
        [no] nessun
       *[yes] il
    } segnalino «{ $name }»
xwing-say-the-card = { $holds ->
        [no] nessuna
       *[yes] la
    } carta «{ $name }»
xwing-say-on-bar = { $holds ->
        [no] nessuna azione
       *[yes] l’azione
    } { $action } sulla barra
xwing-say-hull-left = { $holds ->
        [no] più
       *[yes] ancora
    } scafo
xwing-say-bounded = { $bound ->
        [least] almeno
       *[most] al massimo
    } { $count } { $what }
xwing-say-unit-hull = di scafo
xwing-say-skill-is = abilità { $count } o { $bound ->
        [least] più
       *[most] meno
    }
xwing-say-skill-against = un’abilità { $lower ->
        [yes] { $holds ->
            [no] non inferiore
           *[yes] inferiore
        }
       *[no] { $holds ->
            [no] non superiore
           *[yes] superiore
        }
    } { $ship ->
        [you] alla tua
       *[other] a quella { xwing-say-ship-of }
    }

## Other conditions

xwing-say-there-is = { $holds ->
        [no] non c’è
       *[yes] c’è
    } { $ships }
xwing-say-it-is = { $holds ->
        [no] non è
       *[yes] è
    } { $what }
xwing-say-attack-is = l’attacco { $holds ->
        [no] non avviene
       *[yes] avviene
    } { $how }
xwing-say-card-in-play = questa carta { $holds ->
        [no] non è
       *[yes] è
    } in gioco
xwing-say-switched-on = questa carta { $holds ->
        [no] non è
       *[yes] è
    } attiva
xwing-say-dealt-earlier = questa carta è arrivata { $holds ->
        [no] in questo round
       *[yes] in un round precedente
    }
xwing-say-did-hit = l’attacco { $holds ->
        [no] non è
       *[yes] è
    } andato a segno
xwing-say-did-destroy = l’attacco { $holds ->
        [no] non ha
       *[yes] ha
    } distrutto il difensore
xwing-say-bumped = { $holds ->
        [no] non ha
       *[yes] ha
    } causato un urto
xwing-say-round-is = è il round { $count } o uno { $bound ->
        [least] successivo
       *[most] precedente
    }
xwing-say-count-is = { $what } è { $bound ->
        [least] almeno
       *[most] al massimo
    } { $count }
xwing-say-count-below = { $holds ->
        [no] { $higher } non supera { $lower }
       *[yes] { $higher } supera { $lower }
    }

## What is counted

xwing-say-count-round = il numero del round
xwing-say-count-tokens = il numero di { $tokens } { xwing-say-ship-of }
xwing-say-count-skill = { $ship ->
        [you] la tua abilità
       *[other] l’abilità { xwing-say-ship-of }
    }
xwing-say-count-hull = lo scafo rimasto { xwing-say-ship-to }
xwing-say-count-life = il totale di scafo e scudi (contando { $ships })
xwing-say-count-markers = il totale di segnalini «{ $name }» (contando { $ships })
xwing-say-count-edge = la gittata minima tra { $ships } e { $edges }
xwing-say-count-objects = il numero di segnalini «{ $name }» { $state ->
        [waiting] da piazzare
        [taken] presi
        [escaped] in salvo
       *[on-table] sul tavolo
    }
xwing-say-count-counter = il contatore «{ $name }»
xwing-say-count-points = il costo dei nemici distrutti
