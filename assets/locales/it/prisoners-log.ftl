### Prisoners: the log.

prisoners-log-then = { $first } { $next }

## Set-up

prisoners-log-phase-terraforming = Terraformazione
prisoners-log-phase-prisoners = Prigionieri
prisoners-log-phase-deployment = Schieramento
prisoners-log-dominance = { $side } ha la dominazione.
prisoners-log-dominance-total = { $side } ha la dominazione, per { $more } a { $fewer }.
prisoners-log-dominance-models = I totali sono pari: { $side } ha la dominazione perché ha più modelli.
prisoners-log-dominance-officer = I totali sono pari: { $side } ha la dominazione grazie al comando del suo Ufficiale.
prisoners-log-dominance-toss = I totali sono pari: { $side } vince il sorteggio per la dominazione.
prisoners-log-dominance-losses = { $side } ha la dominazione: ha eliminato modelli per { $more } punti contro { $fewer }.
prisoners-log-dominance-kept = { $side } mantiene la dominazione.
prisoners-log-bid = { $side } ha fatto la sua offerta.
prisoners-log-bids = Per il { $sector }, { $one } offre { $south } e { $other } { $north }.
prisoners-log-tied = Entrambi offrono { $south } per il { $sector }, che resta vuoto.
prisoners-log-sectors-won = { $side } { $count ->
        [0] non si aggiudica alcun settore
        [one] si aggiudica 1 settore
       *[other] si aggiudica { $count } settori
    }.
prisoners-log-terrain = { $side } piazza un terreno nel { $sector }: { $piece }.
prisoners-log-no-terrain = { $side } lascia vuoto il { $sector }.
prisoners-log-imprisoned = { $model } finisce nella { $cage }.
prisoners-log-deploys-first = { $side } schiera per primo.
prisoners-log-deployed = { $side } schiera { $count ->
        [one] 1 modello
       *[other] { $count } modelli
    }.

## The turn

prisoners-log-arrived = { $model } entra in campo.
prisoners-log-delayed = { $model } non trova spazio per entrare.
prisoners-log-activates-first = { $side } attiva per primo.
prisoners-log-passed = { $side } passa.
prisoners-log-linked = { $model } segue il suo compagno.
prisoners-log-follows-up = { $model } incalza, per { $cost ->
        [one] 1 punto
       *[other] { $cost } punti
    } comando.
prisoners-log-stays = { $model } resta sul posto.
prisoners-log-walked = { $model } marcia per { $length } { $length ->
        [one] tesa
       *[other] tese
    }.
prisoners-log-ran = { $model } corre per { $length } { $length ->
        [one] tesa
       *[other] tese
    }.
prisoners-log-walked-off = { $model } lascia la { $cage } e marcia per { $length } { $length ->
        [one] tesa
       *[other] tese
    }.
prisoners-log-ran-off = { $model } lascia la { $cage } e corre per { $length } { $length ->
        [one] tesa
       *[other] tese
    }.
prisoners-log-moved = Poi { $model } si muove di { $length } { $length ->
        [one] tesa
       *[other] tese
    }.
prisoners-log-pushed = { $model } riceve Spinta +{ $by }.
prisoners-log-stuck = { $model } non ha spazio per lasciare la gabbia.
prisoners-log-reloads = { $model } ricarica.
prisoners-log-holds = { $model } attende.
prisoners-log-disengages = { $model } si volta per disingaggiarsi.
prisoners-log-concentrates = { $model } si volta verso la gabbia.
prisoners-log-freed = { $model } libera { $prisoner } dalla { $cage }.

## Fights

prisoners-log-charges = { $model } carica { $enemy }.
prisoners-log-rushes = { $model } assalta { $enemy }.
prisoners-log-attacks = { $model } attacca { $enemy }.
prisoners-log-shoots = { $model } tira contro { $enemy }.
prisoners-log-strikes = { $model } attacca { $enemy }, senza contrattacco.
prisoners-log-rolls = { $model } lancia { $sum } e colpisce con { $defence }+.
prisoners-log-dice = { $count ->
        [one] 1 dado
       *[other] { $count } dadi
    }
prisoners-log-sum = { $total } ({ $base }, { $modifiers })
prisoners-log-more = +{ $by } per { $cause }
prisoners-log-less = −{ $by } per { $cause }
prisoners-log-rerolls = { $count ->
        [one] Si rilancia 1 dado fallito
       *[other] Si rilanciano { $count } dadi falliti
    }.
prisoners-log-hits = { $hits ->
        [0] Nessun colpo
        [one] 1 colpo infligge { $damage ->
            [one] 1 danno
           *[other] { $damage } danni
        }
       *[other] { $hits } colpi infliggono { $damage ->
            [one] 1 danno
           *[other] { $damage } danni
        }
    }{ $hits ->
        [0] { "." }
       *[other] { $protection ->
            [0] { "." }
           *[other] , meno { $protection } di protezione.
        }
    }
prisoners-log-hurt = { $model } perde { $loss } PV e resta a { $life }.
prisoners-log-eliminated = Modello eliminato: { $model }.
prisoners-log-unhurt = Nessun danno.

## The score

prisoners-log-scores = { $side } ottiene { $points ->
        [one] 1 punto conquista
       *[other] { $points } punti conquista
    }.
prisoners-log-survived = { $model } è in libertà e ancora in vita.
prisoners-log-length-die = Il dado per la durata della partita
prisoners-log-goes-on = Esce { $die }: si gioca un altro turno.
prisoners-log-stops = Esce { $die }: la partita finisce.
