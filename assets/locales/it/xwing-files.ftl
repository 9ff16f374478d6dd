### X-Wing: what can be wrong with a scenario, a mission or a squad file.

## Faults in a scenario

xwing-unknown-squad = Lo squadrone di serie «{ $word }» non esiste.
xwing-unknown-pilot = Il pilota «{ $word }» non esiste.
xwing-unknown-upgrade = La miglioria «{ $word }» non esiste.
xwing-unknown-damage-card = La carta danno «{ $word }» non esiste.
xwing-unknown-mission = La missione «{ $word }» non esiste.
xwing-no-printed-squad = Questa missione non prevede navi per questa parte. Indica uno squadrone di serie, oppure scrivine uno (X-N1).
xwing-squad-size = Uno squadrone ha da 1 a { $limit } navi.
xwing-squad-points = Lo squadrone costa { $points } punti, e il limite è { $limit } (X-60).
xwing-squad-faction = La carta { $card } non è della fazione di questo squadrone (X-60).
xwing-squad-which-ship = Indica quale nave pilota { $card }. Il campo «ship» può essere: { $ships }.
xwing-squad-unique = La carta { $card } è unica, e lo squadrone ha già quel nome (X-61).
xwing-squad-slot = { $pilot } non ha uno slot libero per { $card } (X-62).
xwing-squad-limit = La carta { $card } non è ammessa per la fazione o la nave di { $pilot } (X-62).
xwing-squad-limited = { $pilot } può avere una sola copia di { $card } (X-62).
xwing-squad-most = Uno squadrone può avere al massimo { $bound } copie di { $card } (X-L3).
xwing-squad-not-for-sale = { $card } non si acquista: è un’altra carta a metterlo in gioco (X-L7).
xwing-squad-needs-action = { $card } richiede un’azione che manca sulla barra di { $pilot } (X-L4).
xwing-squad-needs-slot = { $card } richiede uno slot che { $pilot } non ha (X-L4).
xwing-squad-has-slot = { $pilot } ha già lo slot che dà { $card }, quindi non può prendere questa carta (X-L4).
xwing-squad-figure = { $figure ->
        [skill] abilità
        [attack] attacco primario
        [agility] agilità
        [hull] scafo
       *[shields] scudi
    }
xwing-squad-needs-more = { $card } richiede almeno { $bound } di { xwing-squad-figure }, e { $pilot } ha { $found } (X-L4).
xwing-squad-needs-less = { $card } richiede al massimo { $bound } di { xwing-squad-figure }, e { $pilot } ha { $found } (X-L4).
xwing-squad-needs-card = Con { $card }, { $pilot } deve prendere anche { $other } (X-L5).
xwing-squad-unique-only = Con { $other }, quello slot accetta solo una carta unica, e { $card } non lo è (X-L5).
xwing-squad-cost-at-most = Con { $other }, quello slot accetta solo una carta da { $bound } punti o meno, e { $card } costa di più (X-L5).
xwing-erratum-slot = Un’errata ha tolto al { $ship } lo slot che { $pilot } usa per { $card } (X-L7).
xwing-erratum-size = Un’errata vieta { $card } a una nave grande come quella di { $pilot } (X-L7).
xwing-erratum-limited = Un’errata limita { $card } a una copia per nave, e { $pilot } ne ha di più (X-L7).
xwing-erratum-most = Un’errata limita { $card } a { $bound } copie per squadrone (X-L7).
xwing-bad-card = I valori o l’indicatore di { $card } sono fuori dai limiti.
xwing-earlier-card-unknown = Questo salvataggio viene da una versione precedente e la carta «{ $word }» non è una delle sue, quindi le sue capacità non si possono aggiornare.
xwing-bad-deck = Il mazzo dei danni deve avere da 1 a { $limit } carte.
xwing-bad-asteroid = Il contorno di un asteroide deve essere un piccolo poligono che non si interseca.
xwing-too-many-asteroids = C’è posto al massimo per { $limit } asteroidi.
xwing-words-need-number = I testi di quella missione citano il numero «{ $word }», che questa non dichiara.
xwing-no-asteroid-step = Questa missione non ha un passo che piazza gli asteroidi. Aggiungine uno a «setup», oppure indica le loro «positions».
xwing-mission-in-dogfight = Un duello non ha missione. Togli «mission» oppure «dogfight».
xwing-rules-in-dogfight = Un duello ha regole proprie. Togli «rules» oppure «dogfight».
xwing-no-winner = Con questi numeri, la partita potrebbe lasciare entrambe le parti senza modo di vincere. Abbassa l’obiettivo di una delle due.
xwing-no-room = Non c’è spazio per lo schieramento { $side ->
        [rebel] Ribelle
       *[imperial] Imperiale
    }.
xwing-start-off-table = Questo pezzo parte fuori dal tavolo.
xwing-start-overlap = Questo pezzo parte sopra un’altra nave.
xwing-start-destroyed = Questa nave parte con danni sufficienti a distruggerla.
xwing-start-token = Questo pezzo non può partire con quel segnalino o aggancio.
xwing-start-role = Queste navi saltano lo schieramento, quindi una di loro deve ricevere qui «{ $word }».
xwing-start-no-copy = Il mazzo dei danni non ha altre copie di { $card }.

## Faults in a mission

xwing-unknown-picture = L’immagine «{ $word }» non esiste.
xwing-mission-id-twice = L’identificativo «{ $word }» è già in uso.
xwing-id-is-a-field = In «positions», l’identificativo «{ $word }» verrebbe letto come uno dei campi consueti. Scegline un altro.
xwing-mission-long-id = Un identificativo può avere al massimo { $limit } lettere.
xwing-mission-placed-once = Un solo passo della preparazione deve piazzare «{ $word }».
xwing-mission-late-edge = ChooseEdge deve venire prima che si piazzi una nave o un oggetto.
xwing-mission-role = Un passo può assegnare solo i segnalini della propria parte, elencati una volta ciascuno, e solo se piazza lo squadrone di quella parte.
xwing-mission-stack-passes = Un segnalino cumulabile non può essere passato. Togli «stacks» oppure «passes».
xwing-mission-no-edge = Indica almeno un bordo: Top, Right, Bottom o Left.
xwing-mission-no-room = In questa zona non c’è spazio per la nave, nemmeno a tavolo vuoto.
xwing-mission-no-test = Una vittoria richiede almeno una verifica sotto «only».
xwing-mission-no-victory = Nessuno potrebbe vincere. Aggiungi una vittoria, oppure attiva «points_decide».
xwing-mission-too-heavy = Le regole della missione pesano { $found }, e il limite è { $limit }. Usa meno verifiche nelle regole permanenti e dentro le ricerche tra le navi.
xwing-cards-too-heavy = Le carte in gioco pesano { $found }, e il limite è { $limit }.
xwing-script-unknown-name = Niente di questo tipo si chiama «{ $word }».
xwing-script-too-large = Qui un numero, una lista o una regola supera il limite di { $limit }.
xwing-script-too-deep = Qui gli effetti, o le ricerche tra le navi, sono annidati per più di { $limit } livelli.
xwing-script-no-template = Non esiste un modello per una di queste manovre.
xwing-script-no-ship = Questo appartiene a una parte, non a una nave. Imposta «who» su Own, Enemies o All.

## Faults in an XWS squad

xwing-xws-second-edition = Questo squadrone è per la seconda edizione di X-Wing, e Rangeband usa la prima (X-68).
xwing-xws-container = Questo file racchiude più squadroni. Importalo per sceglierne uno (X-63).
xwing-xws-container-size = Un contenitore racchiude da 1 a { $limit } squadroni (X-63).
xwing-xws-faction = La fazione «{ $word }» non esiste.
xwing-xws-pilot = Rangeband non ha il pilota «{ $word }».
xwing-xws-other-faction = Rangeband ha il pilota «{ $word }» solo per un’altra fazione.
xwing-xws-ship = Rangeband non ha un pilota «{ $pilot }» per la nave «{ $word }».
xwing-xws-upgrade = Rangeband non ha la miglioria «{ $word }».
xwing-xws-slot = Lo slot «{ $word }» non esiste.
xwing-xws-wrong-slot = Rangeband non ha «{ $word }» per lo slot «{ $slot }». La sua carta con quel nome va sotto «{ $right }».
