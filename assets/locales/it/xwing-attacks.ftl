### X-Wing: the words of the cards that bear on weapons, arcs, targets and the number of dice, and what they ask.

## Phrases

xwing-say-with-another = con un’altra arma
xwing-say-from-arc = dall’{ xwing-say-arc }
xwing-say-against = contro { $ships }
xwing-say-when-declaring = quando { $subject } { $form ->
        [you] dichiari
       *[other] dichiara
    } un attacco { $what }
xwing-say-of-your-side = della tua parte
xwing-say-a-unique-pilot = { $holds ->
        [no] un
       *[yes] un
    } pilota unico
xwing-say-is-turn-of = { $holds ->
        [no] non è
       *[yes] è
    } il turno { xwing-say-ship-of }
xwing-say-attacked-in-phase = { $holds ->
        [no] ancora attaccato
       *[yes] attaccato
    } in questa fase
xwing-say-obstructed = l’attacco { $holds ->
        [no] non è
       *[yes] è
    } ostruito
xwing-say-used-in-attack = questa carta { $holds ->
        [no] non è
       *[yes] è
    } stata usata nell’attacco
xwing-say-any-shield = { $holds ->
        [no] più scudi
       *[yes] ancora uno scudo
    }
xwing-say-unit-shields = { $count ->
        [one] scudo
       *[other] scudi
    }
xwing-say-any-damage = { $holds ->
        [no] nessuna
       *[yes] una
    } carta danno
xwing-say-unit-damage-cards = { $count ->
        [one] carta
       *[other] carte
    } danno
xwing-say-count-shields = il numero di scudi { xwing-say-ship-of }
xwing-say-count-damage-cards = il numero di carte danno { xwing-say-ship-of }
xwing-say-count-figure = { $figure ->
        [0] l’abilità
        [1] l’attacco primario
        [2] l’agilità
        [3] lo scafo totale
       *[other] il valore di scudi
    } { xwing-say-ship-of }
xwing-say-count-weapon-points = il costo dell’arma
xwing-say-count-defence-dice = il numero di dadi di difesa
xwing-say-count-least = { $one } (al massimo { $other })
xwing-say-count-most = { $one } (almeno { $other })
xwing-say-rolls-dice = { $form ->
        [you] lancia
        [it] lancia
       *[other] lanciare
    } { $dice }
xwing-say-rolls-counted-dice = { $form ->
        [you] lancia
        [it] lancia
       *[other] lanciare
    } tanti dadi di attacco in più quanto vale { $count }
xwing-say-replace-agility = { $form ->
        [you] usa
        [it] usa
       *[other] usare
    } { $count } al posto dell’agilità
xwing-say-figure-range-bonus = { $form ->
        [you] ottieni
       *[other] ottiene
    } { $things } da un bonus di gittata
xwing-say-figure-attack-range = una gittata di attacco di { $amount }
xwing-say-ban-attack-again = attaccare di nuovo in quella fase
xwing-say-ban-outside-arc = attaccare una nave fuori dall’arco di fuoco
xwing-say-ban-touch = contare come a contatto con la tua nave
xwing-say-permit-attack-friends = attaccare gli alleati
xwing-say-permit-from-obstacle = attaccare anche su un asteroide
xwing-say-permit-disabled = attaccare anche con le armi disattivate
xwing-say-permit-all-round = sparare in ogni direzione
xwing-say-permit-auxiliary-arc = sparare da un arco ausiliario
xwing-say-ignores-obstruction = { $form ->
        [you] compi
       *[other] compie
    } attacchi che nulla può ostruire
xwing-say-obstructs = { $form ->
        [you] ostruisci
       *[other] ostruisce
    } gli attacchi nemici, come un ostacolo
xwing-say-always-hits = { $form ->
        [you] vai
       *[other] va
    } a segno con ogni attacco, anche senza infliggere danni

## Questions, refusals and the log

xwing-ask-from-arc = { $target } è in due archi di { $ship }. Scegli quello da cui parte l’attacco.
xwing-option-from-arc = Spara { $from }
xw-in-bullseye = { $measure } · arco di mira
xwing-ask-attack-or-use = { $ship } può usare { $card } invece di attaccare.
xwing-ask-step-mirandadoni = { $ship } può scambiare uno scudo con un dado di attacco, o un dado con uno scudo.
xwing-ask-use-zetaleader = { $ship } può prendere un segnalino tensione per lanciare un dado di attacco in più.
xwing-ask-use-opportunist = { xwing-ask-use-zetaleader }
xwing-ask-use-r3a2 = { $ship } può prendere un segnalino tensione per darne uno a { $target }.
xwing-ask-use-specialopstraining = { $ship } può lanciare un dado di attacco in più, o rinunciarvi per attaccare anche dall’arco posteriore.
xwing-ask-use-ruthlessness = Scegli la nave vicina a { $target } che subisce 1 danno.
xwing-ask-use-zuckuss-pilot = { $ship } può lanciare un dado di attacco in più, se { $target } lancia un dado di difesa in più.
xwing-ask-use-kananjarrus-pilot = { $ship } può spendere un segnalino concentrazione per togliere un dado a { $attacker }, che attacca { $target }.
xwing-ask-use-lattsrazzi-pilot = { $ship } può spendere il suo aggancio per ridurre l’agilità di { $target } contro { $attacker }.
xwing-ask-step-swarmleader = Scegli un alleato che cede un segnalino schivata per un dado di attacco in più.
xwing-branch-mirandadoni-1 = Un dado in più, per uno scudo
xwing-branch-mirandadoni-2 = Recupera uno scudo, per un dado
xwing-branch-toranikulda-1 = Perdi concentrazioni e schivate
xwing-branch-toranikulda-2 = Subisci 1 danno
xwing-log-hits-only = { $ship } colpisce { $target }{ xwing-log-with }.
xwing-result-no-damage = L’attacco va a segno, e i suoi dadi non infliggono danni.
xw-odds-to-hit = di colpire
xw-attack-note-hit = Gittata { $range } · colpisce al { $chance }
xw-attack-bullseye-help = Questa nave è nell’arco di mira: non può spendere segnalini concentrazione o schivata per difendersi (X-L35).
xw-from-arc-title = Quale arco?
xw-from-arc-help = Una carta della nave dipende dall’arco. La gittata e l’eventuale ostruzione si misurano nell’arco scelto.
xwing-no-target = Non questo bersaglio
xwing-no-target-why = L’attacco in più di { $card } si fa contro un’altra nave.
xwing-roll-extra-defence-dice = Una carta aggiunge { $count ->
        [one] un dado
       *[other] { $count } dadi
    } di difesa
xwing-roll-fewer-defence-dice = Una carta toglie { $count ->
        [one] un dado
       *[other] { $count } dadi
    } di difesa

## Faults in a file

xwing-script-touch = Una regola che decide i contatti non può a sua volta verificare un contatto.
xwing-script-figure = Si possono contare solo Skill, PrimaryWeapon, Agility, Hull e Shields.
