### The Italian is model-translated from the English files. It addresses the player as “tu”.
### Names of cards, models and threats come from the data, so sentences avoid agreeing with them: a name that
### may be plural follows “la minaccia”, “la carta” or “il pezzo”. A model’s status agrees with “modello”.
###
### Glossary (English = Italian)
###
### All games: mat = tappetino; seat = posto; side = fazione; set-up = schieramento (the phase: preparazione);
###   coach = allenatore; hint = consiglio; practice = allenamento; lab = laboratorio; log = registro;
###   lesson = lezione; house rule = regola della casa; replay = replay; step = passo; clipboard = appunti;
###   save = salvataggio; token = segnalino; template = sagoma; base = basetta; tray = vassoio; roll = lancio;
###   reroll = rilanciare; shot = tiro (never of dice); range = gittata; fault = errore; free table = tavolo libero;
###   ready-made (a force) = di serie; Undo = Annulla; Cancel = Lascia stare; Resume = Riprendi.
### X-Wing: squad = squadrone; upgrade = miglioria; skill = abilità; pilot’s ability = capacità; hull = scafo;
###   dial = indicatore; straight = dritto; bank = curva; turn = virata; barrel roll = avvitamento;
###   boost = accelerazione; focus = concentrazione; evade = schivata; lock = aggancio; stress = tensione;
###   tracking = tracciamento; hit = colpo; crit = critico; blank = vuoto; faceup = scoperta; facedown = coperta;
###   friend = alleato; smuggler = contrabbandiere; escort = scorta; dogfight = duello; ghost = fantasma.
### Space Alert: board = plancia; slot = casella; square = spazio; bridge = sala comando; deck = ponte;
###   soundtrack = traccia; threat = minaccia; serious = grave; survived = superata; hit points = punti ferita;
###   damage tile = tessera danno; battlebots = robot; squad = squadra; gravolift = ascensore; rocket = razzo;
###   malfunction = guasto; slime = melma; window = oblò; delay = ritardo; knocked out = KO; forecast = previsione;
###   take back (a card) = togliere; jump to safety = mettersi in salvo (“saltare” reads as blowing up).
### Prisoners: company = compagnia; model = modello; cage = gabbia (its token: segnalino gabbia); fathom = tesa;
###   conquest points = punti conquista; command points = punti comando; life = PV; dominance = dominazione;
###   terraforming = terraformazione; bid = offerta; Officer = Ufficiale; Independent = Indipendente;
###   Trooper = Truppa; Latecomer = Ritardatario; Linked = Associato; impassable = impraticabile; Walk = Marcia;
###   Rush = Assalto; Hold = Attesa; Push = Spinta; follow up = incalzare; engaged = in mischia;
###   riposte = contrattacco; one-sided attack = attacco unilaterale; free (not engaged) = fuori dalla mischia;
###   waiting = da attivare; eliminated = eliminato;
###   MOV, CBT, SHS, DEF, PR, CMD = Movimento, Mischia, Tiro, Difesa, Protezione, Comando.
###
### Fragments: cages, sectors, stations and cannons have no article, which the sentence gives (“nella { $cage }”).
### Shields and reactors bring their own. Zones are feminine, to follow “zona”. Errands are infinitives.

## Joining words

list-comma = { $first }, { $next }
list-and = { $first } e { $last }
percent = { $number }%
percent-tiny = <1%
percent-huge = >99%
margin = ± { $points }
estimate = { $chance } { $margin }
reason = { $title }. { $text }
reason-with-rule = { $title }. { $text } ({ $rule })

## Faults in a file

fault-at = { $file }:{ $line }:{ $column }: { $cause }
fault-in = { $file }: { $cause }
fault-nearest = { $cause } Intendevi «{ $nearest }»?

file-not-found = Il file non esiste.
file-no-folder = Questa cartella non esiste.
file-unreadable = Impossibile leggere il file: { $detail }.
file-unwritable = Impossibile scrivere il file: { $detail }.
output-unwritable = Impossibile scrivere il risultato: { $detail }.
file-taken = Esiste già un file con questo nome, e resta com’è. Scegli un altro nome o un’altra cartella.
file-changed = Il file è di sola lettura, oppure è stato modificato da qualcos’altro. Resta com’è.
file-empty = Il file è vuoto.
file-not-utf8 = Questo testo non è in UTF-8. Apri il file in un editor e salvalo come UTF-8.
file-old-line-ends = Le sue righe terminano con il solo ritorno a capo (CR). Apri il file in un editor e salvalo con fine riga Unix o Windows.
file-too-large = Il file supera il limite di { $limit } MB.
file-too-deep = I valori sono annidati per più di { $limit } livelli.
file-syntax = Questo passaggio è illeggibile: { $detail }.
file-ends-early = Il file finisce prima che le parentesi siano chiuse.
file-comma-missing = Manca una virgola prima di questo punto.
file-decimal-comma = Qui la virgola chiude un valore. Scrivi i decimali con il punto, come in 15.5.
file-not-a-name = «{ $word }» non può essere un nome qui. Scrivi il nome di un campo con i trattini bassi, e metti il testo tra virgolette dritte.
file-bad-value = Questo valore non è valido: { $detail }.
file-missing-field = Manca il campo «{ $field }».
file-field-twice = Il campo «{ $field }» compare due volte.
file-unknown-field = Il campo «{ $word }» non esiste.
file-unknown-word = «{ $word }» non è tra le scelte possibili qui.
file-unknown-choice = «{ $word }» non è tra le scelte possibili qui: { $choices }.
file-unknown-game = Il gioco «{ $word }» non esiste.
file-needs-values = «{ $word }» richiede i suoi valori tra parentesi.
file-takes-no-values = «{ $word }» non accetta valori.
file-expected-whole = Qui serve un numero intero.
file-expected-number = Qui serve un numero finito.
file-expected-bool = Qui serve true oppure false.
file-expected-text = Qui serve un testo tra virgolette.
file-expected-list = Qui serve un elenco tra parentesi quadre.
file-expected-fields = Qui servono campi con nome, tra parentesi.
file-expected-choice = Qui serve uno di questi valori: { $choices }.
file-out-of-range = Il numero deve essere compreso tra { $min } e { $max }.
file-wrong-length = Qui { $wanted ->
        [one] serve 1 valore
       *[other] servono { $wanted } valori
    }, e non { $found }.

scenario-unknown = Non esiste uno scenario o un file con questo nome.

## Saves

save-not-a-save = Questa non è una partita salvata.
save-too-new = Questo salvataggio viene da un Rangeband più recente, in formato { $found }. Questa versione legge fino al formato { $known }.
save-cut = Il salvataggio si interrompe qui.
save-steps-missing = Il marcatore di fine manca, o non corrisponde al numero di passi che lo precedono ({ $found }).
save-damaged = { $fault } { $steps ->
        [0] Non è stato recuperato alcun passo.
        [one] È stato recuperato un passo.
       *[other] Sono stati recuperati { $steps } passi.
    }
save-step-differs = { $step ->
        [0] L’apertura
       *[other] Il passo { $step }
    } ha un esito diverso con le regole attuali.
save-step-refused = Le regole attuali rifiutano il passo { $step }: { $reason }
save-step-corrected = Il passo { $step } è stato giocato con una regola che poi è stata corretta. Resta com’è stato giocato.

## The command line

check-unknown-kind = Non è un salvataggio, uno squadrone XWS, una compagnia o una partita di Space Alert, e non ha il campo «game» di uno scenario.
check-kind = { $kind ->
        [scenario] uno scenario
        [save] una partita salvata
        [squad] uno squadrone XWS
        [company] una compagnia di Prigionieri
        [profiles] profili di Prigionieri
        [space-alert-game] una partita di Space Alert
       *[unknown] un file di tipo sconosciuto
    }
check-squad = uno squadrone XWS da { $points } punti{ $missing ->
        [0] {""}
        [one] {" "}oltre alla carta che manca a Rangeband
       *[other] {" "}oltre alle { $missing } carte che mancano a Rangeband
    }
check-squad-list = uno squadrone da { $points } punti{ $missing ->
        [0] {""}
        [one] {" "}oltre alla carta che manca a Rangeband
       *[other] {" "}oltre alle { $missing } carte che mancano a Rangeband
    }
check-container = un contenitore di { $count ->
        [one] 1 squadrone XWS
       *[other] { $count } squadroni XWS
    }
check-squad-text = uno squadrone come testo
check-verdict = { $file }: { $kind }, { $faults ->
        [0] senza errori
        [one] con 1 errore
       *[other] con { $faults } errori
    }.
replay-result = { $headline }. { $how }
replay-unfinished = La partita non è conclusa dopo { $steps ->
        [one] un passo.
       *[other] { $steps } passi.
    }
sim-played = { $games ->
        [one] Una partita
       *[other] { $games } partite
    } in { $seconds } s
sim-wins = { $seat }, vittorie: { $wins } ({ $share })
sim-player-wins = Giocatore { $player } ({ $level }), vittorie: { $wins } ({ $share })
sim-survived = Partite superate: { $wins } ({ $share })
sim-draws = Pareggi: { $draws }
sim-margins = Margine di vittoria medio: { $first } a { $second }
sim-too-many-bots = --bots indica più giocatori dei posti dello scenario ({ $seats }).
sim-swap-needs-two = --swap richiede uno scenario con due fazioni.
sim-stuck = La partita con seme { $seed } si è bloccata per un bug di Rangeband: { $detail }
rate-seat = { $seat }, probabilità di vittoria: { $chance }
rate-crew = Probabilità di sopravvivere: { $chance }
rate-played = Simulazione con giocatori { $level ->
        [random] casuali
        [strong] forti
       *[quick] rapidi
    }: { $games ->
        [one] una partita
       *[other] { $games } partite
    } in { $seconds } s. I margini sono al 95%.
rate-stuck = { $games ->
        [one] Una partita si è bloccata
       *[other] { $games } partite si sono bloccate
    } per un bug di Rangeband.
play-too-many-players = { $seats ->
        [0] Questo scenario non ha giocatori controllati dal computer. Ometti --players.
       *[other] --players indica più giocatori dei posti dello scenario ({ $seats }).
    }
play-no-real-table = Questo gioco non si può giocare come tavolo vero.
window-not-built = Questa build di Rangeband non ha la finestra. Per giocare, compilala con le feature predefinite.
no-computer = Questo gioco non ha un giocatore artificiale.
