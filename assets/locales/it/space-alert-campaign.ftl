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

## Starting

sa-campaign-start = Inizia la campagna
sa-campaign-new-note = Ogni missione ha una traccia audio a caso. La campagna si salva mentre giochi, e può durare più serate.
sa-campaign-new-fly = Fino a { $most } missioni sulla stessa nave
sa-campaign-new-fly-how = Scegli la difficoltà delle minacce prima di ognuna. Se la nave è perduta, lo è tutta la campagna.
sa-campaign-new-repair = Una riparazione a testa tra le missioni
sa-campaign-new-repair-how = I danni che non ripari restano, e una struttura rotta raddoppia ogni colpo.
sa-campaign-new-score = Prosegui, o torna a casa con i tuoi punti
sa-campaign-new-score-how = Ogni minaccia aggiunge i suoi punti. Si sottraggono solo i danni con cui torni a casa.

## The ship’s log

sa-campaign-log = Diario di bordo
sa-campaign-entry-lost = Persa
sa-campaign-entry-unflown = Non giocata
sa-campaign-entry-under-way = In corso
sa-campaign-entry-next = Prossima
sa-campaign-entry-later = Più avanti
sa-campaign-entry-window = { $points ->
        [one] 1 punto
       *[other] { $points } punti
    } all’oblò
sa-campaign-entry-unhurt = Nessuno è finito KO
sa-campaign-entry-out = KO: { $who }
sa-campaign-entry-unscathed = La nave è intatta
sa-campaign-entry-damage = Danni: { $zones }
sa-campaign-entry-repairs = { $repairs ->
        [0] Nessuna riparazione
        [one] Una riparazione
       *[other] { $repairs } riparazioni
    } al rientro
sa-campaign-fate-destroyed = Minaccia distrutta: { $threat }
sa-campaign-fate-survived = La minaccia { $threat } è superata
sa-campaign-fate-left = La minaccia { $threat } non dà punti

## Between two missions

sa-campaign-dock = Passa alle riparazioni
sa-campaign-repairs-note = Una a testa, nell’ordine dell’equipaggio. Il resto riparte con voi.
sa-campaign-prompt-repair = { $who }: scegli una riparazione
sa-campaign-prompt-repair-hint = Clicca una parte danneggiata.
sa-campaign-prompt-onward = Ripartire, o tornare a casa con i punti?
sa-campaign-prompt-onward-hint = Se la nave è perduta, la campagna non vale nulla.
sa-campaign-repair-it = Ripara { $what }
sa-campaign-pass = Passa
sa-campaign-fly-on = Parti per la missione { $number }
sa-campaign-member-due = Sceglie ora
sa-campaign-member-waits = Aspetta il turno
sa-campaign-member-passed = Ha passato
sa-campaign-member-recovers = Si riprende
sa-campaign-member-rests = Non ha nulla da fare
sa-campaign-zone-repairs = { $made } di { $most }
sa-campaign-part-sound = { $what }: nessun danno
sa-campaign-part-repaired = { $who } ha riparato { $what }
sa-campaign-squads = Robot
sa-campaign-squad = Squadra
sa-campaign-squad-absent = Una squadra disattivata salta la prossima missione, e costa comunque un punto.
sa-campaign-mends-itself = I guasti finiscono da soli e l’equipaggio si risveglia. Energia, carburante e razzi vengono riforniti.
sa-campaign-carried = { $tile ->
        [structure] Finché la tessera resta, questa zona subisce danni doppi.
        [shield] { $effect }. Finché la tessera resta, lo scudo parte vuoto.
        [reactor] { $effect }. Finché la tessera resta, il reattore parte con 1 cubo in meno.
       *[other] { $effect }.
    }
sa-campaign-double-damage = Danni doppi
sa-campaign-sum-threats = Minacce { $points }
sa-campaign-sum-window = Oblò, in media { $points }
sa-campaign-sum-penalties = Penalità { $points }
sa-campaign-go-home = Torna a casa con { $score }
sa-campaign-go-home-help = Chiude la campagna. I danni contano come li ha lasciati l’ultima missione, prima di ogni riparazione.
sa-campaign-next-note = In caso di disaccordo vale la scelta più prudente.
sa-campaign-lone-squad = L’unica squadra
sa-campaign-both-squads = Entrambe le squadre di robot sono a bordo.
sa-campaign-no-squad = Senza squadre a bordo nessuno può combattere gli intrusi né pilotare.
