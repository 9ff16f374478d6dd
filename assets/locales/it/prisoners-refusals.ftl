### Prisoners: why something is not allowed. Each refusal has a few words, and the facts under its id with “-why”.

prisoners-refusal-game-over = La partita è finita
prisoners-refusal-game-over-why = Non si può più giocare nulla.
prisoners-refusal-turn = Non tocca a te
prisoners-refusal-turn-why = Prima deve decidere l’altra fazione.
prisoners-refusal-not-now = Non ora
prisoners-refusal-not-now-why = Prima c’è altro da decidere.
prisoners-refusal-option = Scelta non valida
prisoners-refusal-option-why = Non è tra le scelte possibili qui.
prisoners-refusal-number = Posizione non valida
prisoners-refusal-number-why = Una posizione deve essere fatta di numeri finiti.

## Terraforming

prisoners-refusal-bid = Offerta troppo alta
prisoners-refusal-bid-why = L’offerta per il { $sector } è { $bid }, e il massimo per un settore è { $most }.
prisoners-refusal-bids = Troppi punti
prisoners-refusal-bids-why = Le offerte ammontano a { $total } punti, e ne hai { $most } da distribuire.
prisoners-refusal-not-won = Settore non tuo
prisoners-refusal-not-won-why = Non hai vinto il { $sector }, oppure è già stato risolto.
prisoners-refusal-costly = Costa troppo
prisoners-refusal-costly-why = Il pezzo «{ $piece }» costa { $cost }, e qui hai offerto { $bid }.
prisoners-refusal-no-room = Non c’è spazio
prisoners-refusal-no-room-why = Il pezzo «{ $piece }» non entra in nessun punto del { $sector }.
prisoners-refusal-sector = Fuori dal settore
prisoners-refusal-sector-why = Tutto il pezzo deve stare nel { $sector }.
prisoners-refusal-terrain-gap = Troppo vicino
prisoners-refusal-terrain-gap-why = { $thing }: la distanza è { $gap }. Un pezzo deve distare almeno { $least } da ogni gabbia e da ogni altro pezzo.
prisoners-refusal-terrain-edge = Troppo vicino al bordo
prisoners-refusal-terrain-edge-why = La distanza dal bordo del tavolo è { $gap }. Per un pezzo impraticabile deve essere almeno { $least }.
prisoners-refusal-terrain-zone = In zona di schieramento
prisoners-refusal-terrain-zone-why = Un pezzo impraticabile deve stare del tutto fuori dalla zona di schieramento { $side }.

## Prisoners

prisoners-refusal-officer = L’Ufficiale
prisoners-refusal-officer-why = { $model } è l’Ufficiale, che non può essere fatto prigioniero.
prisoners-refusal-pair = Resta una sola gabbia
prisoners-refusal-pair-why = { $model } e { $partner } sono modelli Associati, e a una coppia servono due gabbie vuote.
prisoners-refusal-second-pick = Impedisce la seconda scelta
prisoners-refusal-second-pick-why = Se prendi { $model }, gli altri modelli non possono riempire le gabbie rimaste.

## Deploying and arriving

prisoners-refusal-placed = Schieramento incompleto
prisoners-refusal-placed-why = Piazza { $model }, e una volta sola.
prisoners-refusal-zone = Fuori dalla zona
prisoners-refusal-zone-why = { $model } supera la linea di { $gap }. Tutta la basetta deve stare entro { $depth } dal proprio bordo.
prisoners-refusal-overlap = Sovrapposizione
prisoners-refusal-overlap-why = { $model } finirebbe sopra un altro pezzo: { $thing }.
prisoners-refusal-partner = Compagno troppo lontano
prisoners-refusal-partner-why = { $model } dista { $gap } da { $partner }. Due modelli Associati si schierano entro { $most } l’uno dall’altro.
prisoners-refusal-edge = Lontano dal bordo
prisoners-refusal-edge-why = { $model } dista { $gap } dal più vicino bordo consentito. Un Ritardatario entra toccando il proprio bordo o uno laterale.
prisoners-refusal-half = Fuori dalla tua metà
prisoners-refusal-half-why = { $model } deve stare per intero nella propria metà del tavolo.
prisoners-refusal-arrival = Troppo vicino
prisoners-refusal-arrival-why = { $thing }: la distanza è { $gap }. Un Ritardatario entra a più di { $least } da ogni nemico e da ogni gabbia.

## The turn

prisoners-refusal-waiting = Non attivabile
prisoners-refusal-waiting-why = { $model } ha già agito in questo turno, o non è sul tavolo.
prisoners-refusal-caged = In gabbia
prisoners-refusal-caged-why = { $model } non può agire prima della liberazione.
prisoners-refusal-first = Prima attivazione
prisoners-refusal-first-why = Alla prima attivazione di un turno non si può passare.
prisoners-refusal-outnumbered = Non sei in inferiorità
prisoners-refusal-outnumbered-why = Modelli da attivare: tu { $waiting }, il nemico { $enemy }. Può passare solo chi ne ha meno.
prisoners-refusal-no-officer = Manca l’Ufficiale
prisoners-refusal-no-officer-why = Per dare ordini l’Ufficiale deve essere in vita.
prisoners-refusal-command = Pochi punti comando
prisoners-refusal-command-why = Costa { $cost ->
        [one] 1 punto
       *[other] { $cost } punti
    } comando, e in riserva ne hai { $left }.
prisoners-refusal-push = Spinta troppo alta
prisoners-refusal-push-why = Una Spinta aggiunge al massimo { $most } a un lancio.
prisoners-refusal-no-roll = Spinta inutile
prisoners-refusal-no-roll-why = Questa azione non prevede lanci di dadi.

## Moving

prisoners-refusal-off-table = Fuori dal tavolo
prisoners-refusal-off-table-why = { $model } deve restare per intero sul tavolo.
prisoners-refusal-blocked = Via bloccata
prisoners-refusal-blocked-why = Il percorso incontra un ostacolo: { $thing }.
prisoners-refusal-control = Zona di controllo
prisoners-refusal-control-why = Il percorso entra nella zona di controllo di { $enemy }: deve fermarsi lì o puntare dritto su quel modello.
prisoners-refusal-past-contact = Il contatto ferma
prisoners-refusal-past-contact-why = Il percorso prosegue dopo aver incontrato { $enemy }.
prisoners-refusal-corners = Troppe svolte
prisoners-refusal-corners-why = Un percorso ha al massimo { $most } svolte.
prisoners-refusal-too-far = Troppo lontano
prisoners-refusal-too-far-why = Il movimento costa { $cost }, e questa azione consente { $allowance }.
prisoners-refusal-leave = Deve lasciare la gabbia
prisoners-refusal-leave-why = Se può, { $model } deve scendere dal segnalino gabbia, spendendo { $cost } del suo movimento.
prisoners-refusal-exit = Uscita non valida
prisoners-refusal-exit-why = Il movimento deve iniziare con la basetta che tocca la { $cage } dall’esterno.
prisoners-refusal-no-exit = Nessuna uscita
prisoners-refusal-no-exit-why = Accanto al segnalino gabbia non c’è spazio, quindi { $model } ci resta sopra.

## Melee

prisoners-refusal-engaged = In mischia
prisoners-refusal-engaged-why = Questo modello è in contatto con { $enemy }: può solo attaccare, disingaggiarsi, liberare un prigioniero o attendere.
prisoners-refusal-not-engaged = Non è in mischia
prisoners-refusal-not-engaged-why = Può farlo solo un modello in contatto con un nemico.
prisoners-refusal-ends-in-contact = Finisce in contatto
prisoners-refusal-ends-in-contact-why = Il movimento finisce in contatto con { $enemy }, cosa permessa solo con una Carica o un Assalto.
prisoners-refusal-still-in-contact = Ancora in contatto
prisoners-refusal-still-in-contact-why = Per disingaggiarsi, il movimento deve finire senza toccare { $enemy }.
prisoners-refusal-no-move = Non può muoversi
prisoners-refusal-no-move-why = Un modello in mischia esegue l’azione { $action } sul posto.
prisoners-refusal-no-enemy = Nessun nemico raggiunto
prisoners-refusal-no-enemy-why = Il movimento deve finire in contatto con un nemico.
prisoners-refusal-contact = Non in contatto
prisoners-refusal-contact-why = La distanza da { $enemy } è { $gap }.
prisoners-refusal-immune = Immune
prisoners-refusal-immune-why = { $model } è su un segnalino gabbia, dove è intoccabile.

## Shooting

prisoners-refusal-no-weapon = Nessuna arma da tiro
prisoners-refusal-no-weapon-why = Questo modello non può tirare.
prisoners-refusal-unloaded = Arma scarica
prisoners-refusal-unloaded-why = Un’arma Lenta va ricaricata prima di tirare di nuovo.
prisoners-refusal-loaded = Arma già carica
prisoners-refusal-loaded-why = L’arma è pronta a tirare.
prisoners-refusal-no-target = Nessun bersaglio
prisoners-refusal-no-target-why = Sul tavolo non ci sono nemici a cui tirare.
prisoners-refusal-range = Fuori gittata
prisoners-refusal-range-why = { $enemy } dista { $gap }, e l’arma arriva a { $range }.
prisoners-refusal-sight = Fuori vista
prisoners-refusal-sight-why = Un ostacolo nasconde { $enemy }: { $thing }.
prisoners-refusal-nearer = Un bersaglio più vicino
prisoners-refusal-nearer-why = { $nearer } dista solo { $gap }, e non si può ignorare per tirare contro { $enemy }.

## Freeing

prisoners-refusal-insignificant = Insignificante
prisoners-refusal-insignificant-why = { $model } è Insignificante e non può liberare un prigioniero.
prisoners-refusal-no-prisoner = Nessuno da liberare
prisoners-refusal-no-prisoner-why = Nessun modello di questa compagnia è in gabbia.
prisoners-refusal-enemy-prisoner = Non è dei tuoi
prisoners-refusal-enemy-prisoner-why = Il prigioniero nella { $cage } è dell’altra compagnia.
prisoners-refusal-empty = Già aperta
prisoners-refusal-empty-why = Nella { $cage } non c’è alcun prigioniero.
prisoners-refusal-not-at-cage = Lontano dalla gabbia
prisoners-refusal-not-at-cage-why = La distanza dalla { $cage } è { $gap }. Per liberare serve il contatto.
prisoners-refusal-guarded = Gabbia sorvegliata
prisoners-refusal-guarded-why = { $guard } è in contatto con la { $cage }.

## Faults in a scenario file

prisoners-fault-range = Il valore di «{ $field }» deve essere tra { $least } e { $most }.
prisoners-fault-too-many = «{ $field }» ha troppe voci. Il massimo è { $most }.
prisoners-fault-twice = «{ $word }» compare due volte in questo elenco.
prisoners-fault-unknown-company = Non esiste una compagnia di serie «{ $word }».
prisoners-fault-unknown-profile = Il profilo «{ $word }» non esiste.
prisoners-fault-unknown-table = La tabella dei danni «{ $word }» non esiste.
prisoners-fault-unknown-terrain = Il tipo di terreno «{ $word }» non esiste.
prisoners-fault-unknown-cage = Questa compagnia non ha una gabbia vuota «{ $word }».
prisoners-fault-paint = «{ $word }» non è un colore. Scrivilo come «#3580D6».
prisoners-fault-hands = Una miniatura che impugna un’arma a due mani («both») non può tenere altro in «right» o «left».
prisoners-fault-table-length = Una tabella dei danni ha { $length } voci, una per ogni numero di colpi (P-31).
prisoners-fault-trooper-command = { $name } è una Truppa, quindi non ha un valore di comando (P-8).
prisoners-fault-officer-keyword = { $name } è un Ufficiale, quindi non può essere Insignificante, Ritardatario o Associato (P-8).
prisoners-fault-linked-latecomer = { $name } è un modello Associato, quindi non può essere Ritardatario (P-11).
prisoners-fault-link-one-way = Il profilo { $name } è Associato a un altro che non gli è Associato a sua volta (P-11).
prisoners-fault-company-size = Una compagnia ha da { $least } a { $most } modelli, e questa ne ha { $count } (P-7, P-M11).
prisoners-fault-officers = Una compagnia ha esattamente un Ufficiale, e questa ne ha { $count } (P-7).
prisoners-fault-company-cost = Questa compagnia costa { $cost } punti, e il massimo è { $most } (P-7).
prisoners-fault-other-list = { $name } non è della stessa lista di { $first } (P-7).
prisoners-fault-copies = Ci sono troppe copie di { $name }. Il massimo è { $most } (P-7).
prisoners-fault-pair = { $name } è un modello Associato: va reclutato con il suo compagno, e in una sola coppia (P-11).
prisoners-fault-too-slow = Il movimento di { $name } è inferiore a { $cost }, il costo per lasciare una gabbia (P-M18).
prisoners-fault-cannot-fill = Questa compagnia non può riempire le sue gabbie ({ $cages }) senza usare l’Ufficiale o dividere una coppia (P-M11).
prisoners-fault-zone-full = Questa compagnia non entra nella sua zona di schieramento (P-19).
prisoners-fault-off-table = Questo elemento non sta per intero sul tavolo (P-2).
prisoners-fault-overlap = Questo elemento si sovrappone a un altro sul tavolo.
prisoners-fault-positions = Indica una posizione per ogni modello, o per nessuno. Le posizioni sono { $count }, i modelli { $models }.
prisoners-fault-positions-terraform = I modelli possono avere posizioni fisse solo se «terrain» è ReadyMade o Fixed.
prisoners-fault-not-late = { $name } non è un Ritardatario (P-10).
prisoners-fault-officer-caged = { $name } è l’Ufficiale, che non può essere fatto prigioniero (P-M7).
prisoners-fault-no-models = A questa fazione serve un modello.
prisoners-fault-undeployed = A { $name } serve un posto: la preparazione è finita.
prisoners-fault-not-slow = { $name } non ha un’Arma Lenta da scaricare (P-12).
prisoners-fault-freed-early = Non si può liberare { $name } prima del primo turno.
prisoners-fault-not-opened = Non c’è una gabbia vuota «{ $word }» che possa essere stata aperta.
prisoners-fault-misfit = «{ $field }» non corrisponde a questa fase e a questo tavolo.
prisoners-fault-bid = Ogni fazione ha un’offerta valida mentre si piazza il terreno, e dopo non ne ha più (P-16).
