### X-Wing: the editor's tab of scenario rules.
xs-new-name = Il mio duello aereo
xs-mission = Missione
xs-mission-help = La missione giocata. Sceglierne una ripristina i suoi numeri e le sue zone abituali.
xs-variant = { $name } (variante)
xs-own-mission = Missione propria del file
xs-page-forces = Forze
xs-page-table = Tavolo
xs-page-numbers = Numeri
xs-page-zones = Zone
xs-page-objects = Oggetti
xs-page-victories = Vittorie
xs-page-briefing = Briefing
xs-no-objects = Questa missione non ha pezzi propri.
xs-prompt-forces = Scegli ogni squadrone, o modificalo con la sua matita.
xs-prompt-table = Imposta le misure del tavolo e i suoi asteroidi.
xs-prompt-numbers = Cambia i numeri della missione e osserva l’equilibrio.
xs-prompt-zones = Trascina una zona per il nome, i suoi lati per le maniglie.
xs-prompt-objects = Modifica i pezzi della missione, oppure fissali e trascinali.
xs-prompt-victories = Scegli come vince ogni fazione e osserva l’equilibrio.
xs-prompt-briefing = Fai clic su una riga del briefing per riscriverla.

## Forces

xs-rebel = Squadrone in basso
xs-rebel-help = Lo squadrone di chi gioca dal bordo inferiore. Può essere di qualsiasi fazione.
xs-imperial = Squadrone in alto
xs-imperial-help = Lo squadrone di chi gioca dal bordo superiore. Può essere di qualsiasi fazione.
xs-points-of = { $points } punti su { $limit }
xs-printed = { $name } (da missione)
xs-build = Modifica lo squadrone { $side }
xs-initiative = Iniziativa
xs-initiative-help = Chi muove e spara per primo a parità di abilità.
xs-initiative-cheaper = Secondo il costo
xs-initiative-mission = Da missione

## The table

xs-size = Misure
xs-table-usual = 3 × 3 piedi
xs-table-double = 6 × 3 piedi
xs-width = Larghezza, in mm
xs-width-help = Dal bordo sinistro a quello destro.
xs-depth = Profondità, in mm
xs-depth-help = Dal bordo di un giocatore a quello dell’altro.
xs-obstacles = Ostacoli
xs-asteroids = Asteroidi
xs-asteroids-help = Quanti asteroidi ci sono.
xs-fixed = Fissa le posizioni
xs-fixed-help = Lo scenario li mette sul tavolo, con tutto ciò che si piazza nello stesso passo, e tu li trascini. Altrimenti li piazzano i giocatori. Lo scenario deve essere senza errori.

## Numbers

xs-lengths = Preparazione, in mm
xs-ending = Allo scadere del tempo
xs-rounds = Ultimo round
xs-rounds-help = Una partita ancora aperta finisce dopo questo round.
xs-points-decide = Decidono i punti distrutti
xs-points-decide-help = Dopo l’ultimo round vince chi ha distrutto più punti. Altrimenti è un pareggio.
xs-wins-if = { $side } vince se…
xs-win-add = Aggiungi una vittoria: { $side }
xs-win-remove = Togli la vittoria { $number }
xs-win-wipe-out = Non resta nessuna nave nemica
xs-win-ships = Abbastanza nemici sono distrutti
xs-win-points = Abbastanza punti sono distrutti
xs-win-round = La partita dura abbastanza
xs-win-escape = Una delle sue navi fugge
xs-win-escape-of = Questa nave fugge: { $name }
xs-win-destroy = Questa nave è distrutta: { $name }
xs-win-markers = Il nemico ne perde abbastanza: { $name }
xs-win-taken = Ne vengono presi abbastanza: { $name }
xs-win-escaped = Ne fuggono abbastanza: { $name }
xs-win-number = Quanti
xs-win-round-number = Round da raggiungere
xs-win-points-number = Punti da distruggere
xs-win-at-end = Solo a fine round
xs-win-at-end-help = Altrimenti la partita finisce appena la condizione è soddisfatta.
xs-victories-note = Il briefing non segue queste modifiche: riscrivilo se serve.
xs-numbers-reset = Torna ai numeri abituali
xs-list-shorter = Elenco più corto
xs-list-longer = Elenco più lungo
xs-number-points = Punti squadrone
xs-number-points-help = Il costo massimo di uno squadrone.
xs-number-rounds = { xs-rounds }
xs-number-rounds-help = { xs-rounds-help }
xs-number-depth = Profondità delle zone
xs-number-depth-help = Fin dove arriva ogni zona di schieramento dal suo bordo.
xs-number-containers = Container
xs-number-containers-help = Quanti container ci sono.
xs-number-speeds = { $count ->
        [0] Velocità senza scorta
        [one] Velocità con 1 scorta
       *[other] Velocità con { $count } scorte
    }
xs-number-speeds-help = La velocità di un container senza scorta, con una, e così via. L’ultima vale per ogni scorta in più.
xs-number-escorts = Scorte
xs-number-escorts-help = Il numero di segnalini scorta.
xs-number-escort_range = Gittata della scorta
xs-number-escort_range-help = Entro quale gittata una scorta deve essere da un container.
xs-number-steal_range = Gittata del furto
xs-number-steal_range-help = Entro quale gittata il contrabbandiere deve essere da un container.
xs-number-steal_attack_dice = Dadi di attacco del furto
xs-number-steal_attack_dice-help = I dadi di attacco lanciati per un furto.
xs-number-steal_defence_dice = Dadi di difesa del furto
xs-number-steal_defence_dice-help = I dadi di difesa lanciati contro un furto.
xs-number-stolen_to_win = Rubati per vincere
xs-number-stolen_to_win-help = Quanti container deve rubare il contrabbandiere. Con quelli che devono fuggire, il totale può superare il loro numero di uno soltanto.
xs-number-escaped_to_win = Fuggiti per vincere
xs-number-escaped_to_win-help = Quanti container devono attraversare il tavolo.
xs-number-imperial_depth = Profondità in alto
xs-number-imperial_depth-help = La distanza massima dal bordo superiore dei container e delle navi che li scortano.
xs-number-neutral_margin = Margine ai suoi lati
xs-number-neutral_margin-help = La distanza della zona in alto dai bordi sinistro e destro.
xs-number-container_gap = Tra i container
xs-number-container_gap-help = La distanza che i container tengono tra loro.
xs-number-rebel_depth = Profondità dei predoni
xs-number-rebel_depth-help = La distanza massima delle navi del contrabbandiere dal bordo inferiore, sinistro o destro.
xs-number-rebel_keep_out = Distanza dai container
xs-number-rebel_keep_out-help = La distanza che le navi del contrabbandiere tengono dai container nello schieramento.
xs-number-shuttle_shields = Scudi
xs-number-shuttle_shields-help = Gli scudi della navetta.
xs-number-repair_round = Round della riparazione
xs-number-repair_round-help = Il round dal quale la nave in avaria ha tutte le sue manovre, e può fuggire.
xs-number-satellites = Satelliti
xs-number-satellites-help = Quanti satelliti ci sono.

## Objects

xs-object-count = Quanti
xs-object-count-help = Quanti oggetti di questo tipo ci sono.
xs-object-width = Larghezza, in mm
xs-object-width-help = La larghezza di un oggetto, o il diametro di un disco.
xs-object-length = Lunghezza, in mm
xs-object-length-help = La lunghezza di un oggetto, nel verso in cui è rivolto.
xs-object-speed = Velocità
xs-object-speed-help = Il movimento dritto che compie in ogni fase finale.
xs-token-width = Larghezza, in mm
xs-token-width-help = La larghezza di un segnalino che conta come una nave.
xs-token-length = Lunghezza, in mm
xs-token-length-help = La sua lunghezza, da prua a poppa.
xs-token-skill = Abilità
xs-token-skill-help = Il suo posto nell’ordine di movimento e di fuoco.
xs-token-attack = Attacco
xs-token-attack-help = I suoi dadi di attacco, se la missione gli permette di attaccare.
xs-token-agility = Agilità
xs-token-agility-help = I suoi dadi di difesa.
xs-token-hull = Scafo
xs-token-hull-help = I danni che lo distruggono una volta persi gli scudi.
xs-token-shields = Scudi
xs-token-shields-help = Gli scudi con cui inizia.

## Zones

xs-distance = Distanza, in mm
xs-distance-help = Un limite alla posizione iniziale dei pezzi di una zona, in millimetri.
xs-zone-ships = Navi: { $side }
xs-zone-reinforcements = Rinforzi: { $side }
xs-zone-second-half = { $name }, seconda metà
xs-zone-of = Zona: { $name }
xs-zone-along = Lungo questi bordi
xs-zone-depth = Profondità, in mm
xs-zone-margins = Distanza da ogni bordo
xs-zone-distances = Distanza dagli altri pezzi
xs-edge = { $edge ->
        [top] Alto
        [right] Destro
        [bottom] Basso
       *[left] Sinistro
    }
xs-zone-handle = Lato { $edge ->
        [top] superiore
        [right] destro
        [bottom] inferiore
       *[left] sinistro
    } della zona
xs-zone-apart = Lontano da: { $name }
xs-zone-near = Vicino a: { $name }
xs-zone-centred = Al centro
xs-zone-centred-help = Inizia a metà strada tra il bordo sinistro e quello destro.

## The briefing

xs-line = Riga { $number } del briefing
xs-line-help = I giocatori la leggono durante la preparazione. Una riga modificata resta come l’hai scritta, qualunque siano la lingua e i numeri.
xs-line-words = Il suo testo
xs-line-picture = Immagine { $number }
xs-line-add = Aggiungi una riga
xs-line-add-help = Un briefing ha al massimo { $most } righe.
xs-line-remove = Togli la riga
xs-line-keep = Tieni la riga
