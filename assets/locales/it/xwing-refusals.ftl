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
xwing-no-zone = Fuori dalla sua zona
xwing-no-zone-why = L’angolo più lontano è a { $gap } mm dal bordo. Il pezzo deve partire per intero entro { $limit } mm dal bordo.
xwing-no-room-left = Manca spazio per le altre
xwing-no-room-left-why = Lascia spazio per i pezzi che si piazzano dopo.
xwing-no-overlap = Sopra { $piece }
xwing-no-overlap-why = Nello schieramento i pezzi non possono sovrapporsi.
xwing-no-edge = Troppo vicino al bordo
xwing-no-edge-why = La distanza è di { $gap } mm. Il pezzo deve partire a più di { $limit } mm da quel bordo.
xwing-no-gap = Troppo vicino: { $piece }
xwing-no-gap-why = La distanza è di { $gap } mm. Il pezzo deve partire a più di { $limit } mm.
xwing-no-apart = Troppo lontano dagli altri
xwing-no-apart-why = Il più vicino è a { $gap } mm. Il pezzo deve partire entro { $limit } mm da uno di essi.
xwing-no-centred = Non è al centro
xwing-no-centred-why = Metti { $piece } a metà tra i bordi laterali.
xwing-no-roles = Assegna il segnalino { $marker }
xwing-no-roles-why = { $wanted ->
        [one] Una nave deve
       *[other] { $wanted } navi diverse devono
    } avere il segnalino { $marker }. Navi designate: { $found }.
xwing-no-role-lost = Il segnalino { $marker } non ha una nave

## Planning and the mission’s tokens

xwing-no-manoeuvre = Non è sull’indicatore
xwing-no-manoeuvre-why = { $ship } non ha la manovra { $manoeuvre }.
xwing-no-ionised = Nave ionizzata
xwing-no-ionised-why = In questo round { $ship } non ha indicatore e andrà alla deriva con un dritto 1.
xwing-no-dial = Manca un indicatore
xwing-no-dial-why = { $ship } non ha ancora una manovra.
xwing-no-role-lost-why = Un’altra nave deve prendere il segnalino.
xwing-no-role-twice = Ha già il segnalino
xwing-no-role-twice-why = { $ship } non può avere un secondo segnalino { $marker }.

## Actions

xwing-no-stressed = Sotto tensione
xwing-no-stressed-why = { $ship } non può fare questa azione finché non si libera della tensione.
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
xwing-no-reach = Troppo lontano
xwing-no-reach-why = { $object } è { xwing-at-range }. La nave deve essere a gittata { $limit ->
        [one] 1
       *[other] 1–{ $limit }
    }.
xwing-no-object = Non ci è sopra
xwing-no-object-why = La base della nave deve coprire { $piece }, o toccare un nemico che lo copre.
xwing-no-cloaked = Già occultata
xwing-no-cloaked-why = { $ship } non può avere un secondo segnalino occultamento.
xwing-no-start = Niente da fare
xwing-no-start-why = La nave non può fare ciò con cui inizia { $card }.
xwing-no-pick = Nessuna nave da scegliere
xwing-no-pick-why = Nessuna nave soddisfa le condizioni di { $card }.
xwing-no-roll-far = Scarto eccessivo
xwing-no-roll-far-why = Sono { $offset } mm. Questo avvitamento può finire al massimo { $limit } mm più avanti o più indietro.
xwing-no-blocked = Via bloccata
xwing-no-blocked-why = La nave finirebbe sopra { $piece }.
xwing-no-template = C’è un ostacolo di mezzo
xwing-no-template-why = Un’accelerazione o un avvitamento non può attraversare un ostacolo.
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
xwing-no-secondary = Non quest’arma
xwing-no-secondary-why = L’attacco in più di { $card } si fa con un’altra arma.
xwing-no-used = Già usato
xwing-no-used-why = Ogni carta, e ogni tipo di segnalino, vale una volta per lancio.
xwing-no-ruled-out = Escluso
xwing-no-ruled-out-why = Una carta già usata lo impedisce per il resto di questo lancio.
xwing-no-bullseye = Nell’arco di mira
xwing-no-bullseye-why = Un difensore nell’arco di mira dell’attaccante non può spendere segnalini concentrazione o schivata sui dadi.
xwing-no-reroll = Non si può rilanciare
xwing-no-reroll-why = Quel dado è già stato rilanciato, o una carta lo ha fissato.
xwing-no-dice = Scegli i dadi
xwing-no-dice-why = { $limit ->
        [one] Scegli un dado
       *[other] Scegli da 1 a { $limit } dadi diversi
    } tra quelli che questo effetto può cambiare.
