## Errands. Each follows “I’ll” or “To”.

sa-job-fire = sparare col { $cannon }{ $aimed ->
        [1] {" "}contro { $threat }
       *[0] {""}
    }
sa-job-rocket = lanciare un razzo{ $aimed ->
        [1] {" "}contro { $threat }
       *[0] {""}
    }
sa-job-intercept = pilotare gli intercettori{ $aimed ->
        [1] {" "}contro { $threat }
       *[0] {""}
    }
sa-job-fight = combattere contro { $threat }
sa-job-repair = intervenire su { $threat }
sa-job-charge = caricare { $store }
sa-job-refill = ricaricare { $store }
sa-job-refuel = rifornire il reattore centrale
sa-job-computer = tenere sveglio il computer
sa-job-squad = preparare i robot
sa-job-look = guardare dall’oblò
sa-job-go = raggiungere la { $station }
sa-when = { $count ->
        [one] al turno { $turns }
       *[other] nei turni { $turns }
    }
sa-when-span = nei turni { $first }–{ $last }
sa-when-delayed = { $when }, dopo un ritardo
sa-sentences = { $first } { $next }

## What a crewmate says

sa-intent = Penso io a { $job } { $when }.
sa-intent-android = Mando { $android } a { $job } { $when }.

## Hints

sa-advice-slot = Casella { $slot }: { $card }
sa-advice-board = { $member }, cas. { $slot }: { $card }
sa-advice-leap = Balzo in { $station }
sa-advice-clear = togli la carta
sa-advice-clear-why = Il piano rende di più con questa casella vuota.
sa-advice-crew-why = Si accorda con ciò che può fare il resto dell’equipaggio.
sa-advice-card = { $first } / { $second }
sa-advice-give = Dai { $card } a { $to }
sa-advice-give-why = Serve più a { $to } che a te.
sa-advice-keep = Lascia le carte come sono
sa-advice-keep-why = Nessuna delle modifiche provate sulla tua plancia aiuta contro le minacce annunciate finora.
sa-advice-purpose = Per { $job } { $when }.
sa-advice-gain = La media sale di { $points }.
sa-advice-safer = Sopravvivenza: { $chance }.
sa-advice-step = Fa parte del piano migliore.
sa-why-destroys = L’equipaggio la distrugge.
sa-why-wounds = Questo non basta.
sa-why-shield = Ogni cubo ferma 1 danno.
sa-why-energy = Serve a laser pesanti e scudi.
sa-why-computer = Se nessuno lo fa, tutti subiscono un ritardo.
sa-why-squad = Per intrusi e intercettori serve una squadra.
sa-why-look = Più membri guardano insieme, più punti vale.
sa-why-go = È un buon punto per la prossima fase.

## `space-alert solve`

sa-solve-tried = Piani provati in { $seconds } s: { $plans }.
sa-solve-unsafe = Nessun piano trovato sopravvive a ogni sequenza delle tessere danno.
sa-solve-seconds = indica un numero di secondi maggiore di 0, fino a { $most }
