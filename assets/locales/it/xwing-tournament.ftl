### X-Wing: the tournament game.

## Choosing it

xw-new-note-tournament = Con orologio
xw-goal-tournament = Un duello con i tuoi ostacoli, mezzi punti per le navi grandi e senza pareggi. Scegli uno squadrone per fazione.
xw-new-clock = Gioca con l’orologio
xw-new-clock-note = Dopo { $minutes } minuti, il round è l’ultimo.
xw-new-obstacles-note = Ogni fazione ne porta tre su diciotto.
xw-obstacles-open = Scegli gli ostacoli
xw-obstacles-title = I tre ostacoli di ogni fazione
xw-obstacles-help = Fai clic su un ostacolo per portarlo al posto di quello scelto per primo. I sei si mettono in comune, e ogni fazione può piazzarne uno qualsiasi.
xw-obstacles-done = Tieni questi

## Playing it

xw-brief-clock = Dopo { $minutes } { $minutes ->
        [one] minuto
       *[other] minuti
    }, il round in corso è l’ultimo.
xw-brief-half-points = Una nave grande che ha perso metà di scafo e scudi vale metà del suo costo.
xw-brief-final-salvo = Una salva finale decide il pareggio.
xw-round-last = Round { $round }, l’ultimo
xw-score-timed-help = Il costo delle navi nemiche distrutte da questa fazione. Dopo l’ultimo round vince il valore più alto.
xw-score-halved = Comprende mezzi punti per { $ships }.

## Its end

xw-salvo = Salva finale
xw-salvo-result = { $side }: { $count } { $count ->
        [one] colpo
       *[other] colpi
    }
xwing-log-salvo = Le fazioni sono pari, e sparano una salva finale.
xwing-victory-salvo = Dopo il round { $round } le fazioni erano pari, e ha deciso una salva finale.
xwing-log-margin = La fazione { $side } totalizza { $points }, con un margine di vittoria di { $margin }.
xw-margin = Margine di vittoria
xw-margin-help = Il limite di punti, più la differenza dei punteggi per chi vince, e meno per chi perde.
xw-margin-score = { $side }, con un punteggio di { $points }

## Its file and its form

xwing-unknown-obstacle = «{ $word }» non è uno dei diciotto ostacoli.
xwing-obstacle-twice = Gli ostacoli di uno squadrone devono essere diversi, e «{ $word }» compare due volte.
xs-page-tournament = Torneo
xs-prompt-tournament = Scegli quali regole da torneo segue lo scenario.
xs-tournament = Regole da torneo
xs-tournament-help = Un intero squadrone vale tutto il suo limite di punti, e il risultato ha un margine di vittoria.
xs-own-obstacles = Ostacoli propri
xs-own-obstacles-help = Gli ostacoli sono i tre che porta ogni squadrone.
xs-minutes = Minuti
xs-minutes-help = Il tempo sull’orologio della partita. Con 0 non c’è orologio.
xs-half-points = Mezzi punti
xs-half-points-help = { xw-brief-half-points }
xs-final-salvo = Salva finale
xs-final-salvo-help = I dadi di attacco delle navi superstiti decidono il pareggio.
