### Playing on phones, at the desk
phones-title = Gioca sul telefono
phones-help = Ogni giocatore inquadra un codice e tiene i suoi segreti sul proprio telefono, così nessuno deve voltarsi.
phones-text = Collegati al Wi-Fi di questo computer, poi inquadra il tuo posto con la fotocamera. Non c’è nulla da installare.
phones-at-desk = Al computer
phones-at-desk-note = Inquadra per usare il telefono
phones-between = In attesa
phones-joined = Collegato
phones-joined-note = Vede solo i propri segreti
phones-quiet = Non risponde
phones-quiet-note = Riattivalo, e tornerà
phones-new-code = Altro codice
phones-new-code-help = Scollega questo telefono e mostra un codice per un altro. Intanto i segreti del posto restano nascosti.
phones-take-back = Riprendi
phones-take-back-help = Scollega questo telefono. Il posto torna al computer, senza perdere nulla.
phones-copy = Copia il link
phones-copy-help = Il primo telefono che lo apre prende il posto: dallo solo al suo giocatore.
phones-copied = Il link è stato copiato.
phones-not-copied = Non è stato possibile copiare il link.
phones-count = Collegati: { $joined } su { $seats }
phones-address-help = Resta in ascolto su questo indirizzo ({ $network }). Ogni posto riceve un nuovo codice.
phones-stop = Interrompi
phones-stop-help = Smette di ascoltare e riporta tutti i posti al computer.
phones-back = Torna alla partita
phones-joined-news = Ora sul telefono: { $seats }.
phones-stop-waiting = Interrompi i telefoni
phones-stop-waiting-help = I telefoni aspettano la prossima partita, in cui terranno i loro posti.
phones-waiting = { $count ->
        [one] { $seats } sceglie in segreto, sul telefono.
       *[other] { $seats } scelgono in segreto, sui loro telefoni.
    }
phones-waiting-hint = Nessuno deve voltarsi. La partita riprende qui appena le scelte sono fatte.
phones-waiting-absent = { $seat }: il telefono non risponde. Riattivalo, o riprendi il posto.
phones-undo-title = Questa mossa è stata fatta su un telefono
phones-undo-text = L’ultima decisione è di un giocatore al telefono. Se la annulli da qui, la partita conta come allenamento.

## When a phone cannot connect

phones-checks = Non si collega?
phones-checks-title = Che cosa controllare
phones-check-wifi = 1. Il telefono è sulla stessa rete di questo computer. Un Wi-Fi per ospiti o d’albergo spesso isola i dispositivi.
phones-check-firewall = 2. Il firewall di questo computer lascia che Rangeband riceva connessioni sulla porta TCP { $port }.
phones-check-address = 5. { $address } è l’indirizzo di questo computer su quella rete. Se ne ha altri, sono proposti qui.
phones-check-vpn = 3. Non c’è una VPN attiva da nessuna delle due parti, e il browser del telefono può aprire un semplice link http://.
phones-check-code = 4. Un codice serve solo al primo browser che lo apre. Per cambiarlo, premi Altro codice.
phones-loopback = Solo questo computer può raggiungere quell’indirizzo. Viene dalla variabile { $name }.
phones-plain-http = Un telefono riceve solo i propri segreti. Viaggiano in HTTP non cifrato, quindi gioca su una rete di casa fidata.
phones-failed = I telefoni non possono collegarsi
phones-no-network = Questo computer non è su una rete di casa. Collegalo al tuo Wi-Fi o all’hotspot di un telefono, poi riprova.
phones-not-an-address = La variabile { $name } contiene «{ $found }», che non è un singolo indirizzo di questo computer. Scrivine uno come 192.168.1.23, poi riavvia Rangeband.
phones-port-taken = Un altro programma sta usando la porta { $port }, forse un’altra finestra di Rangeband. Chiudilo, o usa un’altra porta.
phones-cannot-listen = Rangeband non può restare in ascolto su { $address }: { $cause }
phones-any-port = Usa un’altra porta
phones-try-again = Riprova

## What a phone is told when it is refused

phones-refusal-malformed = Il computer non ha capito. Ricarica la pagina.
phones-refusal-foreign = Solo il link nel codice di un posto porta qui.
phones-refusal-not-found = Questa pagina non esiste.
phones-refusal-too-large = Questo messaggio è troppo grande.
phones-refusal-too-fast = Troppi messaggi in una volta. Aspetta un secondo.
phones-refusal-too-slow = Questo messaggio ha impiegato troppo ad arrivare. Riprova.
phones-refusal-crowded = Il computer ha troppe connessioni, quindi ha chiuso questa.
phones-refusal-unknown-code = Questo codice non è più valido. Inquadra quello che il computer mostra ora.
phones-refusal-taken = Un altro telefono ha questo posto. Premi Altro codice sul computer per spostarlo qui.
phones-refusal-no-seat = Questo telefono ora non ha un posto. Inquadra un codice sul computer per prenderne uno.
phones-refusal-ended = Il computer ha interrotto il gioco sui telefoni.
phones-refusal-busy = Il computer ora non può accettarlo. Guarda il suo schermo, poi riprova.
phones-refusal-stale = La partita era andata avanti, quindi quel tocco non ha fatto nulla.
phones-refusal-not-allowed = Un telefono ora non può farlo.
