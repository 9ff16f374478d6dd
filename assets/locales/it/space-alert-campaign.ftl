### Space Alert’s campaign.

## Files

sa-field-campaign = Missioni
sa-field-campaign-help = Indica se è una campagna di al massimo tre missioni così, in cui i danni restano.
sa-campaign-single = Una missione
sa-campaign-three = Campagna
sa-campaign-needs-full-rules = Una campagna si gioca con tutte le regole, e non in una modalità di addestramento.
sa-expansion = «{ $word }» appartiene all’espansione The New Frontier, che Rangeband non gioca.

## Names

sa-campaign-mission = Missione { $number }
sa-campaign-mission-of = Missione { $number } di { $most }
sa-campaign-repairs = Riparazioni
sa-campaign-decks = comuni { $common }, gravi { $serious }
sa-campaign-repair-squad = una squadra di robot
sa-campaign-at-desk = La nave è tra due missioni. Le riparazioni si scelgono sullo schermo grande.
sa-campaign-part = { $tile ->
        [upper-weapon] Laser pesante
        [lower-weapon] { $zone ->
            [white] Cannone a impulsi
           *[other] Laser leggero
        }
        [shield] Scudo
        [reactor] Reattore
        [gravolift] Ascensore
       *[structure] Struttura
    }
sa-campaign-repair = { $tile ->
        [upper-weapon] il laser pesante in zona { $colour }
        [lower-weapon] { $zone ->
            [white] il cannone a impulsi
           *[other] il laser leggero in zona { $colour }
        }
        [shield] lo scudo in zona { $colour }
        [reactor] il reattore in zona { $colour }
        [gravolift] l’ascensore in zona { $colour }
       *[structure] la struttura in zona { $colour }
    }

## The log

sa-campaign-log-docked = La nave è al sicuro. Tornare a casa ora varrebbe { $score }.
sa-campaign-log-repaired = { $who } ripara { $what }.
sa-campaign-log-passed = { $who } non ripara nulla.
sa-campaign-log-flew-on = L’equipaggio riparte. Minacce: { $decks }.
sa-campaign-log-squad = L’unica squadra utilizzabile viene riposta nella { $station }.
sa-campaign-log-home = L’equipaggio torna a casa.

## Refusals

sa-no-repair = L’equipaggio non può farlo
sa-no-docking-why = Si fa solo tra due missioni di una campagna.
sa-no-repair-turn-why = Si ripara nell’ordine dell’equipaggio. Ora gioca: { $who }.
sa-no-repair-left-why = Tutti hanno avuto il loro turno, quindi gli altri danni restano.
sa-no-damage-why = Non c’è alcun danno.
sa-no-third-repair-why = La zona { $zone } ha già avuto le sue due riparazioni.
sa-no-flying-on-why = Prima ogni membro deve riparare qualcosa o passare.
sa-no-locker-why = Le squadre si ripongono solo nelle stazioni blu superiore e rossa inferiore.

## The result

sa-campaign-won = La campagna è vinta
sa-campaign-home = La nave torna a casa
sa-campaign-won-how = Punteggio dell’equipaggio: { $score } in { $missions ->
        [one] una missione
       *[other] { $missions } missioni
    }.
sa-campaign-won-aided = Punteggio dell’equipaggio: { $score } in { $missions ->
        [one] una missione
       *[other] { $missions } missioni
    }, in allenamento, perché è stata usata la previsione.
sa-campaign-lost-how = { $loss } La campagna finisce alla missione { $number }, senza punti.
