## Names

sa-crew = Equipaggio
sa-member = { $number ->
        [1] Capitano
        [2] Radio
        [3] Sicurezza
       *[other] Membro { $number }
    }
sa-android = Androide { $number }
sa-threat-with-token = { $name } (T+{ $turn })
sa-turn = Turno { $turn }
sa-phase = Fase { $phase }
sa-entering = Senza orologio
sa-resolution = Risoluzione
sa-zone = { $zone ->
        [red] rossa
        [white] bianca
       *[blue] blu
    }
sa-station = { $station ->
        [upper-red] stazione rossa superiore
        [upper-white] sala comando
        [upper-blue] stazione blu superiore
        [lower-red] stazione rossa inferiore
        [lower-white] stazione bianca inferiore
       *[lower-blue] stazione blu inferiore
    }
sa-shield = lo scudo della zona { sa-zone }
sa-reactor = { $zone ->
        [white] il reattore centrale
       *[other] il reattore della zona { sa-zone }
    }
sa-cannon = { $station ->
        [upper-red] laser pesante rosso
        [upper-white] laser pesante bianco
        [upper-blue] laser pesante blu
        [lower-red] laser leggero rosso
        [lower-white] cannone a impulsi
       *[lower-blue] laser leggero blu
    }
sa-rocket = razzo
sa-interceptors = gruppo di intercettori
sa-action = { $action ->
        [red] Verso il rosso
        [blue] Verso il blu
        [lift] Ascensore
        [A] A
        [B] B
        [C] C
        [bots] Robot
        [heroic-A] A eroica
        [heroic-B] B eroica
       *[heroic-bots] Robot eroici
    }
sa-action-to = Mossa eroica in { $station }
sa-mode = { $mode ->
        [TestRun] Collaudo
        [Simulation] Simulazione
        [AdvancedSimulation] Simulazione avanzata
       *[Mission] Missione
        [ShortMission] Missione breve
    }
sa-tile = { $tile ->
        [upper-weapon] il laser pesante perde 1 di forza
        [lower-weapon] { $zone ->
            [white] il cannone a impulsi ora arriva solo a distanza 1
           *[other] il laser leggero perde 1 di forza
        }
        [shield] lo scudo contiene 1 cubo in meno
        [reactor] il reattore contiene 1 cubo in meno
        [gravolift] l’ascensore ora causa sempre un ritardo
       *[structure] danno strutturale
    }

## The soundtrack

sa-call-threat = Tempo T+{ $turn }. Minaccia { $serious ->
        [1] grave
       *[0] comune
    }{ $lane ->
        [internal] {" "}interna
        [red] , zona rossa
        [white] , zona bianca
       *[blue] , zona blu
    }: { $name }.
sa-call-unconfirmed = Rapporto non confermato per T+{ $turn }. Un equipaggio di quattro lo ignora.
sa-call-incoming-data = Dati in arrivo. Ogni giocatore pesca una carta.
sa-call-transfer = Trasferimento dati. Ogni giocatore può cedere una carta.
sa-call-transfer-closed = Il trasferimento dati è terminato.
sa-call-communications-down = Comunicazioni interrotte. Vietato parlare.
sa-call-communications-restored = Comunicazioni ripristinate.
sa-time-left = { $seconds ->
        [60] un minuto
       *[other] { $seconds } secondi
    }
sa-call-phase-ends-in = La fase { $phase } termina tra { sa-time-left }.
sa-call-operation-ends-in = La pianificazione termina tra { sa-time-left }.
sa-call-phase-ended = La fase { $phase } è terminata. Inizia la fase { $next }.
sa-call-operation-ended = La pianificazione è terminata. Tutte le plance sono bloccate.

## The log of the planning round

sa-log-briefed = Traiettorie: T{ $red } in zona rossa, T{ $white } in bianca, T{ $blue } in blu e T{ $internal } all’interno.
sa-log-call = { $time } { $call }
sa-log-moved-on = { $who } passa in anticipo alla fase { $phase }.
sa-log-android = { $who } programma { $android } con { $action } nella casella { $slot }.
sa-log-gave = { $who } cede una carta a { $to }.
sa-log-done = { $who } ha finito.
sa-log-aid = La previsione è attiva, quindi questa missione conta come allenamento.

## Refusals

sa-no-seat = Posto inesistente
sa-no-seat-why = In questa partita lì non siede nessuno.
sa-no-more = La missione è finita
sa-no-more-why = Non si può più giocare nulla.
sa-no-planning = Le plance sono bloccate
sa-no-planning-why = Le carte si posano solo durante la pianificazione.
sa-no-resolving = Pianificazione in corso
sa-no-resolving-why = Le plance si risolvono al termine dell’ultima fase.
sa-no-entering = Il tavolo è definitivo
sa-no-entering-why = Si può modificare solo una partita dal vivo, e solo prima di risolverla.
sa-no-slot = Casella inesistente
sa-no-slot-why = Le plance di questa missione non hanno quella casella.
sa-no-card = La casella è vuota
sa-no-card-why = Lì non c’è una carta da prendere.
sa-no-reach = Non è la tua plancia
sa-no-reach-why = Da qui non puoi posare né spostare carte su quella plancia ({ $owner }).
sa-no-hand = Non è nella tua mano
sa-no-hand-why = Puoi giocare solo una carta che hai in mano.
sa-no-phase = Casella bloccata
sa-no-phase-why = Qui sono aperte solo le caselle da { $first } a { $last }.
sa-no-taking-back = La carta di un androide resta
sa-no-taking-back-why = Una volta posata, non si può girare, spostare o togliere.
sa-no-heroic = Carta eroica di un altro membro
sa-no-heroic-why = Una carta eroica va solo sulla plancia di chi l’ha ricevuta.
sa-no-mode = Non in questa modalità
sa-no-mode-why = In modalità { $mode } non si usa l’azione «{ $action }». Posa l’altra metà della carta.
sa-no-transfer = Nessun trasferimento dati
sa-no-transfer-why = Le carte passano di mano solo nei 5 secondi dopo l’annuncio di un trasferimento dati.
sa-no-second-gift = Una sola carta
sa-no-second-gift-why = In un trasferimento dati ogni giocatore cede al massimo una carta.
sa-no-heroic-gift = Le carte eroiche restano
sa-no-heroic-gift-why = Una carta eroica non si può cedere.
sa-no-receiver = Nessuno a cui cederla
sa-no-receiver-why = Una carta va a un altro giocatore. Gli androidi non hanno carte in mano.
sa-no-moving-on = Nessun mazzetto da prendere
sa-no-moving-on-why = Sei all’ultima fase, oppure giochi in solitario, dove le fasi seguono l’orologio.
sa-no-finishing = Troppo presto
sa-no-finishing-why = La pianificazione può finire in anticipo solo nell’ultima fase della traccia.
sa-no-finishing-twice = Hai già finito
sa-no-finishing-twice-why = La pianificazione termina quando tutti hanno finito.
sa-no-rewinding = L’orologio va solo avanti
sa-no-rewinding-why = Quel momento è passato.
sa-no-aid = La previsione è attiva
sa-no-aid-why = È già stata attivata.
sa-no-table = Tavolo non valido

## The end

sa-won = La nave è in salvo
sa-won-how = Punteggio dell’equipaggio: { $score }.
sa-won-aided = Punteggio dell’equipaggio: { $score }, in allenamento, perché è stata usata la previsione.
sa-lost = La nave è perduta
sa-loss-tiles = La minaccia { $threat } infligge il settimo danno alla zona { $zone }, e la nave va in pezzi.
sa-loss-doom = La minaccia { $threat } { $doom ->
        [TakenOver] si impadronisce della nave.
        [BrokenApart] spezza la nave.
       *[Destroyed] distrugge la nave.
    }
sa-score = Punteggio
sa-score-destroyed = Minacce distrutte
sa-score-survived = Minacce superate
sa-score-tiles = Tessere danno
sa-score-worst = Zona peggiore, di nuovo
sa-score-crew = Membri KO
sa-score-squads = Squadre disattivate
sa-score-window = Conferma visiva
sa-score-total = Totale
sa-score-none = niente
sa-score-part = { $name } { $number }
sa-score-phase = fase { $phase }
sa-score-squads-part = { $squads ->
        [one] una squadra
       *[other] { $squads } squadre
    }
sa-odds-score = Punteggio { $score }: { $odds } ({ $percent })
sa-odds-lost = Nave perduta: { $odds } ({ $percent })
sa-odds-mean = Punteggio medio: { $mean }

## Faults in a file

sa-irregular = Nota: { $fault } Il tavolo viene risolto così com’è.
sa-board-length = Una plancia ha 12 caselle, e questa ne ha { $found }. Scrivi "-" per una casella vuota.
sa-unknown-action = L’azione «{ $word }» non esiste.
sa-unknown-card = La carta minaccia «{ $word }» non esiste.
sa-unknown-soundtrack = La traccia «{ $word }» non esiste.
sa-card-stations = Una minaccia interna richiede almeno una stazione, e una esterna non ne ha.
sa-card-is-internal = La carta { $card } ({ $code }) è una minaccia interna, quindi la sua zona è «internal».
sa-card-is-external = La carta { $card } ({ $code }) è una minaccia esterna, quindi la sua zona è «red», «white» o «blue».
sa-card-wrong-deck = La carta { $card } ({ $code }) non è del mazzo indicato da questo annuncio.
sa-card-twice = La carta { $card } ({ $code }) compare due volte, e la scatola ne ha una sola copia.
sa-card-misnamed = { $code } è la carta «{ $card }», non «{ $word }». Correggi il codice o il nome.
sa-card-beyond-mode = In questa modalità nessuna azione può combattere la carta «{ $card }» ({ $code }). Scegli una modalità più avanzata o un’altra minaccia.
sa-pile-length = La pila «{ $zone }» richiede tutte e 6 le tessere danno, e ne ha { $found }.
sa-tile-twice = La pila «{ $zone }» ha una sola tessera «{ $tile }».
sa-trajectory-twice = La traiettoria T{ $number } compare due volte, e la scatola ne ha una sola.
sa-too-many = Qui il massimo è { $most }.
sa-no-such-member = L’equipaggio ha solo { $crew } membri.
sa-crew-size = Un equipaggio ha 4 o 5 membri, androidi compresi, e questo ne ha { $found }.
sa-token-too-late = L’ultimo segnalino tempo è il numero { $last }.
sa-token-twice = Due minacce hanno il segnalino tempo { $turn }.
sa-action-not-in-mode = In questa modalità di addestramento non si può giocare «{ $action }» in questa casella.
sa-heroic-twice = Ogni membro dell’equipaggio ha una sola carta eroica.
sa-action-too-often = La scatola non ha abbastanza carte per posare anche «{ $action }».
sa-phase-ends = Qui serve la fine di { $phases } fasi, in secondi crescenti da 1 a { $longest }.
sa-outside-soundtrack = Deve venire dopo il secondo 0 e prima della fine, al secondo { $end }.
sa-threats-out-of-order = Le minacce si annunciano in ordine di turno, al massimo una per turno.
sa-test-run-is-white = Un collaudo usa solo minacce bianche.
sa-deck-runs-out = Il mazzo delle minacce ha troppo poche carte per questi annunci.
sa-fields-clash = Non si può indicare «{ $field }» insieme a «{ $other }».
