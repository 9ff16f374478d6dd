# The coach's hints for Prisoners. Each `-why` gives the reason for the advice above it.

prisoners-coach-bid = Offri { $points } per il { $sector }
prisoners-coach-bid-why = La via per la { $cage } passa di lì, quindi il terreno conterà.
prisoners-coach-bid-spare-why = Nessuna via diretta per una gabbia passa di lì: può bastare un’offerta bassa.
prisoners-coach-no-bid = Non offrire nulla
prisoners-coach-no-bid-why = Sarà il nemico a scegliere tutti i terreni.
prisoners-coach-terrain = { $kind } nel { $sector }
prisoners-coach-hinders-why = Intralcia la via del nemico verso la { $cage }.
prisoners-coach-shelters-why = Ripara dai tiri la tua via verso la { $cage }.
prisoners-coach-ground-why = Non rallenta la via del nemico verso una gabbia, né ripara la tua.
prisoners-coach-empty = Lascia vuoto il { $sector }
prisoners-coach-empty-why = Il terreno aperto non rallenta i tuoi modelli e non ripara quelli nemici.

prisoners-coach-imprison = Metti { $model } nella { $cage }
prisoners-coach-strongest-why = È il miglior combattente che puoi prendere.
prisoners-coach-imprison-why = Il nemico dovrà farne a meno finché non lo libera.
prisoners-coach-deploy-first = Schiera per primo
prisoners-coach-deploy-first-why = Scegli tu la posizione, ma il nemico la vede prima di schierare.
prisoners-coach-deploy-second = Fai schierare prima il nemico
prisoners-coach-deploy-second-why = Vedrai dov’è il nemico prima di piazzare i tuoi modelli.
prisoners-coach-post = { $count ->
        [one] { $model }
       *[other] { $count } modelli
    } davanti alla { $cage }
prisoners-coach-post-guard-why = Una guardia in contatto impedisce al nemico di liberare { $prisoner }. Può arrivare al più presto nel turno { $turn }.
prisoners-coach-post-rescue-why = Liberare { $prisoner } vale { $points ->
        [one] 1 punto
       *[other] { $points } punti
    }, al più presto nel turno { $turn }.
prisoners-coach-post-screen-why = I modelli Insignificanti non possono sorvegliarla né aprirla, ma possono intralciare il nemico.
prisoners-coach-line = { $count ->
        [one] Piazza { $model }
       *[other] Piazza { $count } modelli
    } come indicato
prisoners-coach-line-why = Nelle gabbie non ci sono prigionieri, quindi decideranno i combattimenti.

prisoners-coach-go-first = Attiva per primo
prisoners-coach-go-first-why = Agisci prima che il nemico possa muovere o colpire.
prisoners-coach-go-second = Fai attivare prima il nemico
prisoners-coach-go-second-why = Il nemico deve impegnare un modello prima di te.
prisoners-coach-act = { $model }: { $action }
prisoners-coach-strike = Colpisci con { $model }
prisoners-coach-exchange-why = Danni attesi: { $dealt } inflitti, { $taken } subiti.
prisoners-coach-blow-why = Danni attesi: { $dealt }, senza contrattacco.
prisoners-coach-and-eliminates = { $why } Probabilità di eliminazione: { $chance }.
prisoners-coach-and-guards = { $why } Sorveglia la { $cage }.
prisoners-coach-and-rescuer = { $why } Gli basta un’azione per arrivare alla { $cage }.
prisoners-coach-and-shooter = { $why } La mischia gli impedisce di tirare.
prisoners-coach-and-freed = { $why } Se sopravvive, fa punti.
prisoners-coach-push = Spinta +{ $by }
prisoners-coach-push-why = Porta i danni attesi da { $without } a { $with }.
prisoners-coach-no-push = Nessuna Spinta
prisoners-coach-keep-why = Conservi { $kept ->
        [one] 1 punto comando
       *[other] { $kept } punti comando
    } per il resto del turno.
prisoners-coach-free-why = Vale { $points } subito, più { $later } se il prigioniero sopravvive.
prisoners-coach-and-struck = { $why } Prima subisci { $taken } danni attesi.
prisoners-coach-stay = { $model }: resta sul posto
prisoners-coach-move = { $model }: prosegui
prisoners-coach-guard-why = Finché tocca la { $cage }, il nemico non può liberare { $prisoner }.
prisoners-coach-door-why = Potrà liberare { $prisoner } il prossimo turno, se la { $cage } resta senza guardia.
prisoners-coach-block-why = Sbarra a { $enemy } la via per la { $cage }.
prisoners-coach-screen-why = Impedisce a { $enemy } di caricare { $friend }.
prisoners-coach-evade-why = Esce dalla portata di { $enemy }.
prisoners-coach-threaten-why = Da lì potrà attaccare { $enemy } il prossimo turno.
prisoners-coach-storm-why = Il prossimo turno potrà attaccare { $enemy }, che sorveglia la { $cage }.
prisoners-coach-watch-why = Da lì potrà correre a sorvegliare la { $cage } il prossimo turno.
prisoners-coach-rescue-why = Va verso la { $cage }, per liberare { $prisoner } al più presto nel turno { $turn }.
prisoners-coach-defend-why = Va a difendere la { $cage }, che il nemico vuole aprire.
prisoners-coach-advance-why = Non può ancora attaccare, quindi avanza verso { $enemy }.
prisoners-coach-survive-why = Un prigioniero liberato vale { $points ->
        [one] 1 punto
       *[other] { $points } punti
    } se resta in vita.
prisoners-coach-wait-why = Da lì non minaccia né un nemico né una gabbia.
prisoners-coach-last-why = Non agirà più, quindi conta solo la sua sicurezza.
prisoners-coach-and-safe = { $why } Lì nessun nemico può attaccarlo.
prisoners-coach-and-faces = { $why } { $count ->
        [one] { $enemy } può colpirlo.
       *[other] { $count } nemici possono colpirlo.
    }
prisoners-coach-reload-why = Ha l’arma scarica e non può tirare finché non ricarica.
prisoners-coach-disengage-why = Esce dalla mischia, al prezzo di un attacco da { $taken } danni attesi.
prisoners-coach-hold-why = Attaccando, i danni attesi sarebbero { $dealt } inflitti e { $taken } subiti.
prisoners-coach-stuck-why = Non ha spazio per lasciare il segnalino gabbia.
prisoners-coach-follow = Incalza
prisoners-coach-follow-why = Per { $cost ->
        [one] 1 punto
       *[other] { $cost } punti
    } comando, agisce prima che il nemico risponda.
prisoners-coach-linked-why = Segue gratis, e agisce prima che il nemico risponda.
prisoners-coach-rest = Non incalzare
prisoners-coach-pass = Passa
prisoners-coach-pass-why = Modelli da attivare: tu { $waiting }, il nemico { $enemy }. Lascia che si esponga per primo.
prisoners-coach-concede = Arrenditi
prisoners-coach-concede-why = La partita finisce e vince il nemico.
