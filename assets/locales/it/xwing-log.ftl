### X-Wing: the log. Where a sentence goes on about the same ship, $ship is xwing-log-it.

xwing-log-it = Poi
xwing-log-and = { $first } { $next }

## Set-up and the mission

xwing-log-toss = La fazione { $side } vince il sorteggio e assegna l’iniziativa.
xwing-log-cheaper = Lo squadrone { $side } costa meno, quindi la sua fazione assegna l’iniziativa.
xwing-log-initiative = La fazione { $side } ha l’iniziativa.
xwing-log-asteroids = { $count ->
        [one] L’ostacolo è
       *[other] { $count } ostacoli sono
    } in posizione.
xwing-log-deploys = La fazione { $side } si schiera.
xwing-log-edge = La fazione { $side } prende il bordo { xwing-name-edge }.
xwing-log-edge-turned = La fazione { $side } prende quello che era il bordo { xwing-name-edge }. Il tavolo viene ruotato, e ora quel bordo è { $seat ->
        [top] in alto
       *[bottom] in basso
    }.
xwing-log-ship-deploys = { $ship } si schiera.
xwing-log-reinforcement = { $ship } arriva come rinforzo.
xwing-log-objects = { $count ->
        [one] { $object } è in posizione
       *[other] I { $count } obiettivi sono in posizione
    }.
xwing-log-role = { $ship } prende il segnalino { $marker }.
xwing-log-role-moved = { $ship } prende il segnalino { $marker }, e { $from } perde ciò che lo accompagnava.
xwing-log-role-retired = Il segnalino { $marker } esce dal gioco.
xwing-log-marked = { $ship } ora ha { $marker } × { $count }.
xwing-log-counted = «{ $counter }» ora vale { $count }.
xwing-log-contest-won = { $ship } riesce con { $card }.
xwing-log-contest-lost = { $ship } fallisce con { $card }.
xwing-log-takes = { $ship } prende { $object }.
xwing-log-advances = { $name } avanza di { $speed }.
xwing-log-escapes = { $object } supera il bordo.
xwing-log-ship-escapes = { $ship } si mette in salvo.
xwing-log-exit-opens = L’uscita della fazione { $side } è ora aperta.
xwing-log-wins = Vince la fazione { $side }.
xwing-log-drawn = La partita finisce in pareggio.

## Moves and actions

xwing-log-dial-seen = { $ship } ha impostato { $manoeuvre }.
xwing-log-dial-turned = { $ship } gira l’indicatore su { $manoeuvre }.
xwing-log-dial-eased = { $ship } tratta come bianca la sua manovra rossa.
xwing-log-drops = { $ship } sgancia { $card }.
xwing-log-explodes = La bomba ({ $card }) esplode e { $count ->
        [0] non investe nessuno
       *[other] investe { $ships }
    }.
xwing-log-flies = { $ship } esegue { $manoeuvre }.
xwing-log-flies-stressed = { $ship } è sotto tensione: invece della manovra rossa esegue { $manoeuvre }.
xwing-log-flies-ionised = { $ship } va alla deriva per gli ioni: { $manoeuvre }.
xwing-log-stops = { $ship } resta immobile.
xwing-log-bumps = { $ship } { $count ->
        [0] trova la via bloccata
       *[other] urta { $others }
    }.
xwing-log-boosts = { $ship } accelera { $bearing ->
        [bank-left] a sinistra
        [bank-right] a destra
       *[straight] in linea retta
        [turn-left] in virata a sinistra
        [turn-right] in virata a destra
    }.
xwing-log-rolls = { $ship } esegue un avvitamento a { $flank ->
        [left] sinistra
       *[right] destra
    }.
xwing-log-decloaks = { $ship } si deocculta { xwing-name-way }.
xwing-log-arc = { $ship } ruota l’arco mobile verso { xwing-name-quadrant }.
xwing-log-docks = { $ship } attracca a { $carrier }.
xwing-log-undocks = { $ship } decolla dalla nave madre.
xwing-log-condition = { $ship } riceve { $card }.
xwing-log-condition-removed = { $ship } si libera di { $card }.
xwing-log-names = { $ship } dichiara { xwing-face-one }.
xwing-log-guesses = { $ship } prevede { $count ->
        [one] 1 schivata
       *[other] { $count } schivate
    }.
xwing-log-roll-changed = { $ship } cambia il lancio in { $face } con { $card }.
xwing-log-no-action = { $ship } rinuncia all’azione.
xwing-log-action-lost = { $ship } perde l’azione.
xwing-log-too-stressed = { $ship } non può agire per la tensione.
xwing-log-token-word = { $token ->
       *[focus] concentrazione
        [evade] schivata
        [stress] tensione
        [ion] ioni
        [cloak] occultamento
        [tractor] raggio traente
        [jam] disturbo
        [weapons-disabled] armi disattivate
        [reinforce-fore] rinforzo anteriore
        [reinforce-aft] rinforzo posteriore
    }
xwing-log-tokens = { $count ->
        [one] { $token ->
            [evade] un
            [ion] un
           *[other] un
        } segnalino { xwing-log-token-word }
       *[other] { $count } segnalini { xwing-log-token-word }
    }
xwing-log-gains = { $ship } riceve { $tokens }.
xwing-log-sheds = { $ship } si libera di { $tokens }.
xwing-log-locks = { $ship } aggancia { $target }.
xwing-log-locks-too = { $ship } ottiene un secondo aggancio su { $target }.
xwing-log-lock-lost = { $ship } perde l’aggancio su { $target }.
xwing-log-uses = { $ship } usa { $card }.
xwing-log-uses-on = { $ship } usa { $card } su { $target }.
xwing-log-deals-with = { $ship } si occupa del danno «{ $card }».
xwing-log-suffers = { $ship } risente del danno «{ $card }».
xwing-log-skill = { $ship } passa ad abilità { $skill } per questa fase.
xwing-log-discards = { $ship } scarta { $card }.
xwing-log-affected = { $ship } subisce l’effetto di { $card }.
xwing-log-asteroid-roll = { $ship } urta un asteroide e ottiene { $face }.
xwing-log-card-roll = { $ship } lancia un dado per { $card } e ottiene { $face }.

## Attacks and damage

xwing-log-with = { $secondary ->
        [0] {""}
       *[other] {" "}con { $weapon }
    }
xwing-log-holds-fire = { $ship } rinuncia a sparare.
xwing-log-grounded = { $ship } è su un asteroide e non può attaccare.
xwing-log-cannot-attack = { $ship } non può attaccare in questo round.
xwing-log-takes-crit = { $ship } subisce un critico al posto del bersaglio.
xwing-log-attacks = { $ship } attacca { $target }{ xwing-log-with }.
xwing-log-misses = { $ship } manca { $target }{ xwing-log-with }.
xwing-log-hits = { $ship } infligge { $damage ->
        [one] 1 danno
       *[other] { $damage } danni
    } a { $target }{ xwing-log-with }.
xwing-log-hits-shields = { $ship } toglie { $damage ->
        [one] uno scudo
       *[other] { $damage } scudi
    } a { $target }{ xwing-log-with }.
xwing-log-hits-critical = { $ship } infligge { $damage } danni a { $target }{ xwing-log-with }, di cui { $crits ->
        [one] 1 critico
       *[other] { $crits } critici
    }.
xwing-log-hits-all-critical = { $ship } infligge { $damage ->
        [one] 1 danno critico
       *[other] { $damage } danni critici
    } a { $target }{ xwing-log-with }.
xwing-log-shield-lost = { $ship } perde { $left ->
        [0] l’ultimo scudo
        [one] uno scudo (ne resta 1)
       *[other] uno scudo (ne restano { $left })
    }.
xwing-log-shield-regained = { $ship } ripristina uno scudo.
xwing-log-facedown = { $ship } riceve una carta coperta (scafo rimasto: { $left }).
xwing-log-faceup = { $ship } riceve { $card } (scafo rimasto: { $left }).
xwing-log-shrugs-off = { $ship } scarta { $card } senza conseguenze.
xwing-log-draws = { $ship } riceverà una carta tra { $cards }.
xwing-log-avoids = { $ship } scarta una carta coperta senza conseguenze.
xwing-log-mends = { $ship } si libera di una carta coperta.
xwing-log-turned-faceup = { $ship } scopre una carta coperta: { $card }.
xwing-log-hangs-on = { $ship } resta senza scafo, ma resiste fino alla fine del Combattimento.
xwing-log-repaired = { $ship } copre la carta { $card }.
xwing-log-shuffles = La fazione { $side } rimescola gli scarti in un nuovo mazzo dei danni.
xwing-log-doomed = { $ship } resta senza scafo, ma può ancora rispondere al fuoco.
xwing-log-destroyed = Nave distrutta: { $ship }.
xwing-log-fled = { $ship } esce dal tavolo: la nave è perduta.

## Inside a roll

xwing-roll-shot = { $weapon } a gittata { $range }{ $obstructed ->
        [0] {""}
       *[other] , tiro ostruito
    }
xwing-roll-attack = { $count ->
        [0] Nessun dado di attacco
        [one] 1 dado di attacco
       *[other] { $count } dadi di attacco
    }
xwing-roll-defence = { $count ->
        [0] Nessun dado di difesa
        [one] 1 dado di difesa
       *[other] { $count } dadi di difesa
    }
xwing-roll-extra-dice = Una carta aggiunge { $count ->
        [one] un dado
       *[other] { $count } dadi
    } di attacco
xwing-roll-fewer-dice = Una carta toglie { $count ->
        [one] un dado
       *[other] { $count } dadi
    } di attacco
xwing-roll-guess-missed = La previsione è sbagliata
xwing-roll-focus = { $ship } spende un segnalino concentrazione
xwing-roll-evade = { $ship } spende un segnalino schivata
xwing-roll-lock = { $ship } spende l’aggancio per rilanciare i dadi
xwing-roll-card = { $ship } usa { $card }
xwing-roll-friend = { $ship } riceve aiuto da { $card }
