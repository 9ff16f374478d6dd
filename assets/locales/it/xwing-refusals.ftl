### X-Wing: why something is not allowed. Each refusal has a few words, and the facts under its id with “-why”.

xwing-at-range = { $range ->
        [1] a gittata 1
        [2] a gittata 2
        [3] a gittata 3
       *[other] oltre gittata 3
    }

xwing-no-game-over = La partita è finita
xwing-no-game-over-why = Non si può più giocare nulla.
xwing-no-turn = Non tocca a te
xwing-no-turn-why = Prima deve decidere l’altra fazione.
xwing-no-not-now = Non ora
xwing-no-not-now-why = Prima c’è altro da decidere.
xwing-no-option = Scelta non valida
xwing-no-option-why = Non è tra le scelte possibili qui.
xwing-no-number = Posizione non valida
xwing-no-number-why = Una posizione deve essere fatta di numeri finiti.

## Set-up

xwing-no-placed = Schieramento incompleto
xwing-no-placed-why = Piazza { $piece }, e una volta sola.
xwing-no-off-table = Fuori dal tavolo
xwing-no-off-table-why = Devi piazzare { $piece } per intero sul tavolo.
xwing-no-zone = Fuori dalla zona { xwing-name-side }
xwing-no-zone-why = L’angolo più lontano è a { $gap } mm dal bordo. { $side ->
        [rebel] Le navi Ribelli devono partire per intero entro { $limit } mm dal proprio bordo o da uno laterale.
       *[imperial] Le navi Imperiali e i container devono partire per intero entro { $limit } mm dal bordo Imperiale.
    }
xwing-no-strip = Troppo lontano dal tuo bordo
xwing-no-strip-why = L’angolo più lontano è a { $gap } mm dal bordo. Le navi devono partire per intero entro { $limit } mm dal proprio bordo.
xwing-no-room-left = Manca spazio per le altre
xwing-no-room-left-why = Lascia spazio nella tua zona per le navi che si schierano dopo.
xwing-no-neutral-edge = Troppo vicino al bordo laterale
xwing-no-neutral-edge-why = La distanza è di { $gap } mm. Le navi Imperiali e i container devono partire a più di { $limit } mm.
xwing-no-container-gap = Troppo vicino al container { $letter }
xwing-no-container-gap-why = La distanza è di { $gap } mm. I container devono partire a più di { $limit } mm l’uno dall’altro.
xwing-no-near-container = Troppo vicino al container { $letter }
xwing-no-near-container-why = La distanza è di { $gap } mm. Le navi Ribelli devono partire a più di { $limit } mm.
xwing-no-overlap = Sopra { $piece }
xwing-no-overlap-why = Nello schieramento i pezzi non possono sovrapporsi.
xwing-no-escorts = Designa le scorte
xwing-no-escorts-why = { $wanted ->
        [0] Nessuna nave deve
        [one] Una nave Imperiale deve
       *[other] { $wanted } diverse navi Imperiali devono
    } avere un segnalino scorta, e tu ne hai { $found ->
        [one] designata 1
       *[other] designate { $found }
    }.
xwing-no-smuggler = Designa il contrabbandiere
xwing-no-smuggler-why = Una nave Ribelle deve portare il segnalino contrabbandiere.
xwing-no-asteroid-edge = Troppo vicino al bordo
xwing-no-asteroid-edge-why = La distanza è di { $gap } mm. Gli asteroidi devono stare a più di { $limit } mm da ogni bordo.
xwing-no-asteroid-gap = Troppo vicino a un altro asteroide
xwing-no-asteroid-gap-why = La distanza è di { $gap } mm. Gli asteroidi devono stare a più di { $limit } mm l’uno dall’altro.

## Planning and the mission’s tokens

xwing-no-manoeuvre = Non è sull’indicatore
xwing-no-manoeuvre-why = { $ship } non ha la manovra { $manoeuvre }.
xwing-no-ionised = Nave ionizzata
xwing-no-ionised-why = In questo round { $ship } non ha indicatore e andrà alla deriva con un dritto 1.
xwing-no-dial = Manca un indicatore
xwing-no-dial-why = { $ship } non ha ancora una manovra.
xwing-no-smuggler-lost = Il contrabbandiere non c’è più
xwing-no-smuggler-lost-why = Un’altra nave deve prendere il segnalino.
xwing-no-already-escort = È già una scorta
xwing-no-already-escort-why = { $ship } non può avere un secondo segnalino scorta.

## Actions

xwing-no-stressed = Sotto tensione
xwing-no-stressed-why = { $ship } non può fare questa azione finché non si libera della tensione.
xwing-no-steal = Non è il contrabbandiere
xwing-no-steal-why = Può rubare solo la nave con il segnalino contrabbandiere.
xwing-no-action = Azione non disponibile
xwing-no-action-why = { $action }: non disponibile per questa nave.
xwing-no-repeat = Già fatto
xwing-no-repeat-why = { $action }: si può fare solo una volta a round.
xwing-no-granted = Non questa azione
xwing-no-granted-why = La carta { $card } non la concede.
xwing-no-forbidden = Vietato
xwing-no-forbidden-why = La carta { $card } lo impedisce.
xwing-no-lock-range = Troppo lontano per agganciare
xwing-no-lock-range-why = { $ship } è oltre gittata 3.
xwing-no-other-lock = Nave non agganciabile
xwing-no-other-lock-why = { $ship } è a portata e attira ogni aggancio.
xwing-no-second-bomb = Una bomba a round
xwing-no-second-bomb-why = Questa nave ha già sganciato una bomba.
xwing-no-steal-range = Troppo lontano per rubare
xwing-no-steal-range-why = Il container { $letter } è { xwing-at-range }. Il contrabbandiere deve essere a gittata { $limit ->
        [one] 1
       *[other] 1–{ $limit }
    }.
xwing-no-pick = Nessuna nave da scegliere
xwing-no-pick-why = Nessuna nave soddisfa le condizioni di { $card }.
xwing-no-roll-far = Scarto eccessivo
xwing-no-roll-far-why = Sono { $offset } mm. Questo avvitamento può finire al massimo { $limit } mm più avanti o più indietro.
xwing-no-blocked = Via bloccata
xwing-no-blocked-why = La nave finirebbe sopra { $piece }.
xwing-no-template = C’è un asteroide di mezzo
xwing-no-template-why = Un’accelerazione o un avvitamento non può attraversare un asteroide.
xwing-no-leave = Fuori dal tavolo
xwing-no-leave-why = Un’accelerazione o un avvitamento deve finire per intero sul tavolo.

## Attacks

xwing-no-on-asteroid = Su un asteroide
xwing-no-on-asteroid-why = { $ship } non può attaccare finché ha la basetta su un asteroide.
xwing-no-touching = A contatto
xwing-no-touching-why = { $ship } è a contatto con l’attaccante, quindi non possono attaccarsi a vicenda.
xwing-no-arc = Fuori arco
xwing-no-arc-why = Nessuna parte di { $ship } è nell’arco di quest’arma.
xwing-no-too-far = Fuori gittata
xwing-no-too-far-why = { $ship } dista { $gap } mm, { xwing-at-range }. Quest’arma arriva a gittata { $reach }.
xwing-no-too-near = Troppo vicino
xwing-no-too-near-why = { $ship } dista { $gap } mm, { xwing-at-range }. Quest’arma spara a gittata { $reach }.
xwing-no-lock = Serve un aggancio
xwing-no-lock-why = Quest’arma spara solo a una nave agganciata dall’attaccante.
xwing-no-focus = Serve un segnalino concentrazione
xwing-no-focus-why = Sparare con quest’arma ne costa uno.
xwing-no-guarded = Nave protetta
xwing-no-guarded-why = Quest’arma potrebbe sparare a { $ship }, che attira il fuoco diretto agli alleati vicini.
xwing-no-secondary = Solo arma primaria
xwing-no-secondary-why = L’attacco in più di { $card } non può usare un’altra arma.
xwing-no-used = Già usato
xwing-no-used-why = Ogni carta, e ogni tipo di segnalino, vale una volta per lancio.
xwing-no-reroll = Non si può rilanciare
xwing-no-reroll-why = Quel dado è già stato rilanciato, o una carta lo ha fissato.
xwing-no-dice = Scegli i dadi
xwing-no-dice-why = { $limit ->
        [one] Scegli un dado
       *[other] Scegli da 1 a { $limit } dadi diversi
    } tra quelli che questo effetto fa rilanciare.
