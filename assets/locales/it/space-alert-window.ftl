## The menu and a new game

sa-menu-kind = Cooperativo, contro il tempo
sa-menu-title = Space Alert
sa-menu-players = 1–5 giocatori
sa-menu-blurb = Dieci minuti di allarmi per pianificare insieme dodici turni. Poi guarda che cosa combina l’equipaggio.
sa-new-goal = Pianifica i dodici turni dell’equipaggio mentre le minacce vengono annunciate, poi scopri se la nave si salva.
sa-new-players = { $players ->
        [one] 1 giocatore
       *[other] { $players } giocatori
    }
sa-new-androids = { $androids ->
        [0] 0 androidi
        [one] 1 androide
       *[other] { $androids } androidi
    }
sa-new-fifth = Aggiungi un androide, per essere in cinque
sa-new-fifth-note = Per 2–4 giocatori. Una carta in più a testa, e i rapporti non confermati valgono.
sa-new-watch = Senza persone, stai a guardare
sa-new-clock = Orologio
sa-new-RealTime = Tempo reale
sa-new-RealTime-help = La vera traccia audio, con la pausa.
sa-new-Relaxed = Con calma
sa-new-Relaxed-help = Il tempo si ferma a ogni annuncio.
sa-new-soundtrack = Traccia audio
sa-new-soundtrack-note = Prima partita? Inizia da un collaudo.
sa-new-mode = { $mode ->
        [TestRun] Sette turni per muoversi, sparare e caricare
        [Simulation] Aggiunge computer, razzi e ritardi
        [AdvancedSimulation] Aggiunge intrusi, robot e intercettori
       *[Mission] Il gioco completo, con le carte eroiche
    }
sa-new-track = { $mode ->
        [TestRun] Collaudo
        [Simulation] Simulazione
        [AdvancedSimulation] Avanzata
       *[Mission] Missione
    } { $number }
sa-new-random = Casuale
sa-new-random-note = sempre nuova
sa-new-common = Minacce comuni
sa-new-serious = Minacce gravi
sa-new-White = Bianche
sa-new-White-note = più facili
sa-new-Yellow = Gialle
sa-new-Yellow-note = più dure, più punti
sa-new-Mixed = Miste
sa-new-Mixed-note = i due mazzi insieme
sa-new-table = Risolvi una partita dal vivo
sa-new-table-note = Hai giocato con la scatola? Inserisci le plance e guarda il risultato.
sa-new-start = Inizia la missione
sa-own-choose = Scegli l’equipaggio, l’orologio e le mani.
sa-own-mission = La missione dello scenario
sa-own-mission-note = Per cambiarla, scegli Modifica nell’elenco degli scenari.
sa-own-soundtrack = Dura { $length } e annuncia { $threats ->
        [one] 1 minaccia
       *[other] { $threats } minacce
    }.
sa-own-random = La sua colonna sonora cambia ogni volta.
sa-own-trajectories-set = Le sue traiettorie sono fissate.
sa-own-trajectories-drawn = Le sue traiettorie sono estratte a caso.

## The ship

sa-distance = Distanza { $distance }
sa-at-distance = { $name }, a distanza { $distance }
sa-trajectory = { $lane }: traiettoria T{ $number }
sa-trajectory-help = { $squares } spazi. Una minaccia parte dall’alto, avanza ogni turno della sua velocità e agisce a ogni X, Y e Z che raggiunge.
sa-room = { $station ->
        [upper-red] Rossa sup.
        [upper-white] Comando
        [upper-blue] Blu sup.
        [lower-red] Rossa inf.
        [lower-white] Bianca inf.
       *[lower-blue] Blu inf.
    }
sa-room-shield = Scudo
sa-room-reactor = Reattore
sa-store-holds = { $store }: { $cubes ->
        [one] 1 cubo
       *[other] { $cubes } cubi
    } su { $most }
sa-slimed = Melma
sa-deadly = Letale
sa-system = { $system } nella { $station }
sa-system-A = { $station ->
        [lower-white] Cannone a impulsi: forza { $figure } su ogni minaccia entro distanza { $reach }, per un cubo del reattore centrale.
        [lower-red] { sa-light-laser }
        [lower-blue] { sa-light-laser }
       *[other] Laser pesante: forza { $figure } sulla minaccia più vicina di questa zona, per un cubo del reattore sottostante.
    }
sa-light-laser = Laser leggero: forza { $figure } sulla minaccia più vicina di questa zona. Non richiede cubi.
sa-system-B = { $station ->
        [lower-white] Consuma una capsula di carburante per riempire il reattore centrale. Capsule rimaste: { $figure }.
        [lower-red] { sa-side-reactor }
        [lower-blue] { sa-side-reactor }
       *[other] Carica questo scudo dal reattore sottostante. Ogni cubo ferma 1 danno.
    }
sa-side-reactor = Carica questo reattore da quello centrale.
sa-system-C = { $station ->
        [upper-red] Fa decollare gli intercettori, con una squadra attiva. Colpiscono le minacce a distanza 1. Gioca Robot per restare fuori.
        [upper-white] Fa manutenzione al computer. Qualcuno deve farla al turno 1 o 2, 4 o 5 e 8 o 9, altrimenti tutti subiscono un ritardo.
        [lower-white] Guarda dall’oblò, per fare punti. Più membri nello stesso turno valgono di più.
        [lower-blue] Lancia un razzo: forza 3 al turno seguente, sulla minaccia più vicina entro distanza 2. Razzi rimasti: { $figure }.
       *[other] Prende la squadra di robot in deposito qui, o ripara la tua.
    }
sa-system-faulty = Qui si trova il guasto con il segnalino tempo { $turn }. Dopo che è comparso, questa azione lo ripara.
sa-system-ruined = Un guasto l’ha reso inservibile per il resto della missione.
sa-lift = Ascensore della zona { $zone }
sa-lift-help = Porta un membro dell’equipaggio a turno. Chiunque altro lo usi arriva, ma subisce un ritardo.
sa-tile-in = Danno alla zona { $zone }
sa-tile-counts = In un collaudo i danni vengono solo contati.
sa-member-initials = { $number ->
        [1] Ca
        [2] Ra
        [3] Si
       *[other] M{ $number }
    }
sa-android-initials = A{ $number }
sa-pawn = Pedina: { $who }
sa-pawn-help = Sposta pedine, cubi e minacce per ragionare. Nella partita non cambia nulla.
sa-spare = Riserva
sa-put-back = Rimetti i pezzi
sa-put-back-help = Riporta tutto ciò che hai spostato dov’è all’inizio della missione.
sa-rocket-flying = Un razzo che colpisce nel prossimo calcolo dei danni
sa-rocket-launched = Un razzo che colpisce nel turno seguente
sa-interceptors-out = Gli intercettori sono nello spazio
sa-chip-shot = { $weapon ->
        [Pulse] Impulso
        [Rocket] Razzo
        [Interceptors] Intercettori
       *[Laser] Laser
    } { $strength }
sa-chip-attack = Attacco { $strength }
sa-chip-damage = Danno { $strength }
sa-chip-cryoshield = Crioscudo infranto
sa-chip-idle = Senza effetto
sa-chip-knocked-out = KO
sa-chip-delayed = { $lost ->
        [1] Ritardo: esce una carta
       *[0] { $cards ->
            [one] Ritardo: slitta una carta
           *[other] Ritardo: slittano { $cards } carte
        }
    }

## Threats

sa-threats-awaited = Non è stata ancora annunciata nessuna minaccia. Ognuna comparirà qui, con il turno in cui arriva.
sa-threats-none = Questa missione non ha minacce.
sa-threat-card = Carta di { $name }
sa-hit-points = { $left }/{ $full }
sa-speed = Velocità { $speed }
sa-shield-value = Scudo { $shield }
sa-fate-to-come = In arrivo
sa-fate-destroyed = Distrutta
sa-fate-survived = Superata
sa-fate-scored = { $fate } +{ $points }

## Boards and hands

sa-board-of = Plancia: { $who }
sa-board-help = Clicca, o premi { $key }, per posare carte qui.
sa-slot = { $who }, casella { $slot }: { $card }
sa-slot-empty = vuota
sa-face-down = { $half ->
        [Action] un’azione
       *[Movement] un movimento
    }, a faccia in giù
sa-holds = { $cards ->
        [one] una carta
       *[other] { $cards } carte
    } in mano
sa-is-done = Ha finito
sa-has-heroic = { $action } o { $movement }
sa-hand-of = Mano: { $who }
sa-hand-closed = Mano coperta: { $who }
sa-hands = Mani
sa-heroic-of = { $who }, carta eroica: { $action }
sa-may-give = Può dare una carta
sa-has-given = Ha dato una carta a { $who }
sa-gift-from = da { $who }
sa-give-here = Lasciala qui per darla
sa-deck = Tutto il mazzo
sa-hand-note = Trascina o clicca la metà che vuoi
sa-in-hand = In mano: { $action }
sa-other-half = L’altra metà è { $action }.
sa-heroic-move = una mossa eroica
sa-none-in-hand = Nessuna carta di questa mano mostra { $action }.
sa-turn-card = Gira carta
sa-turn-card-help = Gira la carta sull’altra metà. Oppure cliccala di nuovo, o premi { KEY("turn-card") }.
sa-take-back = Togli
sa-take-back-help = Ti rimette la carta in mano. Oppure trascinala fuori dalle plance, o premi Backspace.
sa-replaced = Hai sostituito la carta nella casella { $slot }, che ti è tornata in mano.
sa-lock-yes = Bloccale vuote
sa-move-on = Blocca { $first }–{ $last }
sa-move-on-help = Prendi in anticipo il prossimo mazzetto. Per te si bloccano le caselle di questa fase e si aprono quelle della prossima.
sa-done = Ho finito
sa-done-help = La pianificazione termina in anticipo quando tutti hanno finito.

## Crewmates

sa-crewmate-thinking = Ci penso…
sa-crewmate-silent = Non si sente
sa-crewmate-idle = Per ora non ho compiti.
sa-crewmate-board = Il computer posa le carte per { $who } e le adatta alle tue.

## The soundtrack

sa-prompt-start = Avvia la traccia quando l’equipaggio è pronto.
sa-prompt-paused = In pausa. Sono aperte le caselle da { $first } a { $last }.
sa-prompt-lay = Posa le carte nelle caselle da { $first } a { $last }.
sa-prompt-android = Posa le carte per { $who } nelle caselle da { $first } a { $last }. Non potrai toglierle.
sa-prompt-last-call = Ultima occasione per posare carte nelle caselle da { $first } a { $last }.
sa-prompt-give = Trascina una carta sulla riga di un altro giocatore per darla.
sa-prompt-crewmate = In attesa che { $who } posi le sue carte…
sa-prompt-hinted = L’orologio è fermo finché il consiglio è aperto.
sa-prompt-hint = { KEY("keys") } elenca i tasti
sa-start = Avvia la traccia
sa-pause = Pausa
sa-resume = Riprendi la traccia
sa-skip = Avanti veloce
sa-skip-help = Passa subito al prossimo annuncio.
sa-listen = Prossimo annuncio
sa-end-phase = Chiudi la fase { $phase }
sa-end-planning = Fine pianificazione
sa-left-in-phase = a fine fase { $phase }
sa-time-of = Orologio: { $now } su { $end }
sa-seconds-left = { $seconds ->
        [one] Manca un secondo
       *[other] Mancano { $seconds } secondi
    }
sa-clock-speed = Velocità { $speed }×
sa-mute = Disattiva l’audio
sa-unmute = Attiva l’audio
sa-spoken-threat = Tempo T più { $turn }. Minaccia { $serious ->
        [1] grave
       *[0] comune
    }{ $lane ->
        [internal] {" "}interna.
        [red] , zona rossa.
        [white] , zona bianca.
       *[blue] , zona blu.
    }

## The forecast

sa-aid = Previsione
sa-aid-help = Mostra che cosa farebbero le carte posate finora contro le minacce già annunciate.
sa-aid-title = Attivare la previsione?
sa-aid-text = Mostra che cosa farebbero le carte che vedi contro le minacce già annunciate. Un vero equipaggio non ha questo aiuto, quindi la missione conterà come allenamento.
sa-forecast = { $hidden ->
        [0] Previsione: { $verdict }
        [one] Senza una carta nascosta: { $verdict }
       *[other] Senza { $hidden } carte nascoste: { $verdict }
    }
sa-forecast-safe = la nave si salva, punteggio circa { $score }
sa-forecast-risky = { $chance } di perdere la nave
sa-forecast-turn = Previsione per il turno { $turn }
sa-forecast-turn-help = Mostra la nave alla fine di questo turno, con le tessere danno più lievi. Clicca di nuovo per tornare indietro.
sa-forecast-destroyed = Cade al turno { $turn }
sa-forecast-survived = A Z al turno { $turn }
sa-forecast-fatal = Fatale al turno { $turn }
sa-forecast-left = Resta fino alla fine
sa-forecast-forestalled = Nave persa prima
sa-forecast-chance = { $outcome } ({ $chance })
sa-forecast-by-tiles = La sua sorte dipende dalle tessere danno:

## The resolution

sa-stage-enter = Riempi le plance
sa-stage-appear = Nuova minaccia
sa-stage-crew = Equipaggio
sa-stage-damage = Danni
sa-stage-threats = Azioni minacce
sa-prompt-resolve = Le plance sono bloccate e scoperte. Segui la missione passo passo, o lasciala scorrere.
sa-score-so-far = Punti finora
sa-score-counts = Valgono solo se la nave si salva
sa-score-void = Niente punti
sa-replay-scrubber = Turni
sa-replay-turn-back = Turno precedente
sa-replay-back = Passo indietro
sa-replay-play = Riproduci
sa-replay-pause = Ferma
sa-replay-turn-on = Turno seguente
sa-replay-next = Passo avanti

## A table game

sa-prompt-enter = Ricopia traiettorie, minacce e plance dal tuo tavolo.
sa-enter-trajectory = { $lane } su T{ $number }
sa-enter-mode-help = Clicca per cambiare modalità.
sa-enter-crew = { $crew } membri
sa-enter-crew-help = Clicca per scegliere tra quattro e cinque. Inserisci gli androidi come membri, e il capitano per primo.
sa-enter-tiles = { $named ->
        [0] Tessere a caso
        [one] Una tessera scelta
       *[other] { $named } tessere scelte
    }
sa-tiles-title = Tessere danno
sa-tiles-text = Clicca le tessere di ogni pila nel loro ordine, dall’alto. Quelle che tralasci vengono pescate a caso dopo le altre.
sa-enter-token = Minaccia per T+{ $turn }
sa-enter-add = Aggiungi minaccia
sa-enter-zone = T+{ $turn } in zona { $zone }
sa-enter-remove = Rimuovi T+{ $turn }
sa-deck-name = { $internal ->
        [1] Interne
       *[0] Esterne
    } { $serious ->
        [1] gravi
       *[0] comuni
    } { $colour ->
        [Yellow] gialle
       *[White] bianche
    }
sa-enter-slot = { $who }, casella { $slot }
sa-enter-note = Clicca, trascina o digita ogni carta
sa-enter-empty = Casella vuota
sa-enter-empty-help = Lascia vuota questa casella e passa oltre. Oppure premi { KEY("next-slot") }.
sa-enter-erase = Cancella
sa-enter-erase-help = Oppure premi Backspace.
sa-enter-trip = Inciampo
sa-enter-trip-help = La carta appena inserita era posata al contrario. Fa ciò che si intendeva, e l’azione successiva è ritardata. Oppure premi { KEY("turn-card") }.
sa-enter-again = Modifica il tavolo
sa-enter-resolve = Risolvi la partita

## Keys

keys-sa-drag = Posa una carta
keys-sa-drag-how = Trascina la metà che vuoi su una casella, o cliccala.
keys-sa-lay = Posa un’azione
keys-sa-lay-how = { KEY("lay-a") }, { KEY("lay-b") }, { KEY("lay-c") }, o { KEY("lay-bots") } per i robot.
keys-sa-move = Posa un movimento
keys-sa-move-how = Freccia sinistra: rosso. Destra: blu. Su o giù: ascensore.
keys-sa-heroic = Posa carta eroica
keys-sa-heroic-how = Maiusc con { KEY("lay-a") }, { KEY("lay-b") } o { KEY("lay-bots") }, oppure { KEY("heroic-move") } per la sua mossa.
keys-sa-slot = Avanza, togli
keys-sa-slot-how = { KEY("next-slot") }, Backspace
keys-sa-turn = Gira una carta
keys-sa-turn-how = { KEY("turn-card") }, o cliccala ancora. Dal vivo, { KEY("turn-card") } segna un inciampo.
keys-sa-board = Cambia posto o plancia
keys-sa-board-how = Da 1 a 5, o clicca il nome.
keys-sa-pause = Traccia in pausa
keys-sa-pause-how = { KEY("pause") }
keys-sa-replay = Risoluzione
keys-sa-replay-how = Sinistra e destra: un passo, o un turno con Maiusc. Spazio avvia.
keys-sa-think = Ragiona sulla nave
keys-sa-think-how = Trascina pedine, cubi e minacce mentre pianifichi.
