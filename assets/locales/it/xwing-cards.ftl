### X-Wing: the few cards whose text is written by hand, because the one worded from their data reads badly.

## Cards

xwing-damage-directhit = Questa carta vale 2 danni.
xwing-pilot-imperial-tieadvanced-zertikstrom = Un nemico a gittata 1 da te non ottiene il dado di attacco in più per la gittata.
xwing-pilot-imperial-tieadvprototype-theinquisitor = I tuoi attacchi primari a gittata 2–3 contano come attacchi a gittata 1.
xwing-pilot-rebel-kwing-mirandadoni = Una volta per round, quando attacchi, puoi scambiare uno scudo con un dado di attacco in più, o un dado di attacco con uno scudo perso.
xwing-pilot-scum-yv666-lattsrazzi = Quando una nave della tua parte dichiara un attacco, puoi spendere il tuo aggancio sul difensore. Il difensore ha allora −1 di agilità per quel lancio.
xwing-pilot-scum-kihraxzfighter-captainjostero = Una volta per round, quando un nemico subisce danni mentre non si sta difendendo, puoi compiere un attacco aggiuntivo contro di esso.
xwing-pilot-scum-kihraxzfighter-viktorhel = Una nave che ti ha attaccato riceve un segnalino tensione, a meno che il tuo lancio di difesa fosse di 2 dadi esatti.
xwing-pilot-scum-kihraxzfighter-talonbanecobra = La gittata ti dà 2 dadi in più invece di 1: in un attacco primario a gittata 1, e contro un attacco primario a gittata 3.
xwing-pilot-scum-m12lkimogilafighter-toranikulda = Dopo il tuo attacco, ogni nemico nel tuo arco di mira a gittata 1–3 perde tutti i segnalini concentrazione e schivata che ha, oppure subisce 1 danno, a scelta del suo giocatore.
xwing-upgrade-jammingbeam = Se l’attacco va a segno, il difensore riceve un segnalino disturbo. I dadi non infliggono danni.
xwing-upgrade-scramblermissiles = Se l’attacco va a segno, il difensore e ogni altra nave a gittata 1 da esso ricevono un segnalino disturbo. I dadi non infliggono danni.
xwing-upgrade-xx23sthreadtracers = Se l’attacco va a segno, tu e ogni alleato a gittata 1–2 potete agganciare il difensore. I dadi non infliggono danni.
xwing-upgrade-advhomingmissiles = Se l’attacco va a segno, il difensore riceve una carta danno scoperta, ignorando gli scudi. I dadi non infliggono altro.
xwing-upgrade-ionpulsemissiles = Se l’attacco va a segno, infligge esattamente 1 danno e dà 2 segnalini ioni al difensore.
xwing-upgrade-iontorpedoes = Se l’attacco va a segno, il difensore e ogni altra nave a gittata 1 da esso ricevono un segnalino ioni.
xwing-upgrade-flechettetorpedoes = Che l’attacco vada a segno o no, un difensore con scafo totale pari o inferiore a 4 riceve poi un segnalino tensione.
xwing-upgrade-cruisemissiles = Puoi aggiungere un dado di attacco per ogni punto di velocità della tua manovra di questo round, fino a 4.
xwing-upgrade-protonrockets = Puoi aggiungere un dado di attacco per ogni tuo punto di agilità, fino a 3.
xwing-upgrade-zeborrelios = Un nemico nel tuo arco di fuoco non conta come a contatto con te durante il tuo turno di Combattimento, né durante il suo.
xwing-upgrade-deathtroopers = Una nave che attacca un alleato a gittata 1 da te riceve un segnalino tensione, se ti ha nel suo arco di fuoco a gittata 1–3.
xwing-upgrade-bazemalbus = Dopo aver mancato, puoi compiere un attacco primario aggiuntivo contro un’altra nave, l’ultimo del round.
xwing-upgrade-saturationsalvo = Dopo aver mancato con un siluro o un missile, il difensore e ogni nave a gittata 1 da esso lanciano un dado di attacco e ne subiscono i danni. Una nave con agilità almeno pari al costo dell’arma è risparmiata.
xwing-upgrade-snapshot = Puoi sparare con quest’arma a un nemico che ha appena eseguito una manovra. Non puoi modificarne i dadi, e non compi altri attacchi in quella fase.
xwing-upgrade-ruthlessness = Dopo un tuo attacco a segno, devi infliggere 1 danno a un’altra nave a gittata 1 dal difensore, anche alleata, ma non alla tua.
xwing-upgrade-swarmleader = In un attacco primario, puoi togliere un segnalino schivata a uno o due alleati che hanno il difensore nell’arco a gittata 1–3. Ogni segnalino ti dà un dado di attacco in più.
xwing-upgrade-empdevice = Nel tuo turno di Combattimento, puoi rinunciare a tutti gli attacchi della fase e scartare questa carta. Ogni nave a gittata 1, compresa la tua, riceve allora 2 segnalini ioni.
xwing-upgrade-feedbackarray = Nel tuo turno di Combattimento, puoi rinunciare a tutti gli attacchi della fase per infliggere 1 danno a un nemico a gittata 1. Ricevi allora un segnalino ioni e subisci 1 danno.
xwing-upgrade-capturedtie = Nessun nemico con abilità inferiore può attaccarti. Perdi questa carta dopo aver attaccato, o quando non hai più alleati.
xwing-upgrade-specialopstraining = Un attacco primario dal tuo arco frontale può lanciare 1 dado in più. Se vi rinunci, puoi poi compiere un attacco aggiuntivo dal tuo arco posteriore.
xwing-upgrade-tied = Una volta per round, un attacco con un cannone che costa fino a 3 punti ti permette di compiere un attacco primario aggiuntivo.
xwing-upgrade-xg1assaultconfiguration = Un segnalino armi disattivate non blocca i tuoi cannoni che costano fino a 2 punti.
xwing-upgrade-os1arsenalloadout = Un segnalino armi disattivate non blocca i tuoi siluri e missili, se hai agganciato il loro bersaglio.
xwing-upgrade-outrider = Il tuo cannone spara in ogni direzione. Finché ne hai uno, la tua arma primaria non spara.
xwing-upgrade-autothrusters = Quando ti difendi, puoi trasformare una faccia vuota in una schivata, a meno che tu sia nell’arco di fuoco dell’attaccante a gittata 1–2.
xwing-condition-suppressivefire = Lanci 1 dado di attacco in meno contro ogni nave diversa dal Capitano Rex. L’effetto termina se lo attacchi, se viene distrutto, o alla fine di una fase di Combattimento in cui non ha attaccato.
xwing-damage-blindedpilot = Il tuo prossimo attacco non lancia dadi, e copre questa carta.
xwing-damage-blindedpilot2015 = Non puoi attaccare. Dopo la tua prossima occasione di attaccare, copri questa carta. Su un asteroide non hai tale occasione.
xwing-special-political-escort-shuttle = All’inizio dell’Attivazione può eseguire un dritto 2 o una curva 1. Se è ionizzata deve invece eseguire un dritto 1, e perde i segnalini ioni. Non compie azioni né attacchi. Contro di essa i critici contano come colpi.

## Ready-made squads

xwing-blurb-lukes-raiders = Un X-, un Y-, un B- e un A-wing: un asso coriaceo, una torretta a ioni e un ladro veloce.
xwing-blurb-falcon-run = Han spara in ogni direzione mentre due A-wing corrono ai container.
xwing-blurb-wedges-wing = Tre veterani con siluri, una torretta e un cannone a ioni.
xwing-blurb-red-flight = Garven e Dutch passano concentrazione e agganci a uno stormo che vola compatto.
xwing-blurb-bomber-escort = Due bombardieri carichi di ordigni, e due caccia a coprirli.
xwing-blurb-howlrunners-swarm = Sei fragili caccia, tanto più letali quanto più volano vicini a Howlrunner.
xwing-blurb-vaders-hunters = Due assi che agiscono due volte a round, e due caccia a guardia del carico.
xwing-blurb-heavy-convoy = Un Firespray, un bombardiere e una navetta: lenti, ma duri da abbattere.
xwing-blurb-black-flight = Maarek sceglie i critici, un bombardiere porta missili e una bomba, e tre caccia si fanno sotto.
xwing-blurb-ghost-crew = Il Ghost spara due volte a round con la torretta, finché Ezra non decolla con la navetta.
xwing-blurb-corrans-patrol = Corran spara due volte e si sgancia per ricaricare gli scudi, mentre tre caccia tengono la linea.
xwing-blurb-wookiee-rescue = C-3PO tiene insieme il Falcon, e due caccia trovano i varchi nella difesa.
xwing-blurb-emperors-hand = Due assi difficili da colpire, di cui uno occultato, e l’Imperatore a cambiare un loro dado.
xwing-blurb-bobas-posse = Boba bracca un nemico da vicino, con tre caccia economici e i loro missili.
xwing-blurb-twin-assassins = Due navi grandi e agili che condividono le capacità, e sparano col cannone dopo un attacco mancato.
xwing-blurb-asajjs-gang = Asajj mette in tensione chi entra nel suo arco mobile, mentre due torrette logorano il nemico.

## Cards about tokens, locks and free actions

xwing-pilot-imperial-tiefighter-youngster = Gli altri caccia TIE, TIE/fo e TIE/sf alleati a gittata 1–3 possono compiere l’azione del tuo talento d’élite.
xwing-pilot-imperial-tieinterceptor-carnorjax = Un nemico a gittata 1 non può compiere né l’azione di concentrazione né quella di schivata, e non può spendere quei segnalini.
xwing-pilot-imperial-tiedefender-colonelvessery = Appena hai lanciato i dadi di attacco contro una nave già agganciata, puoi agganciarla.
xwing-pilot-imperial-tiefofighter-epsilonace = La tua abilità è 12 finché non hai carte danno.
xwing-pilot-rebel-xwing-hobbieklivian = Ogni volta che ottieni o spendi un aggancio, puoi liberarti di un segnalino tensione.
xwing-pilot-rebel-xwing-wesjanson = Dopo aver attaccato, puoi far perdere al difensore una concentrazione, una schivata o uno dei suoi agganci.
xwing-pilot-rebel-awing-jakefarrell = Dopo un’azione di concentrazione, o un segnalino concentrazione ricevuto in altro modo, puoi accelerare o avvitarti come azione gratuita.
xwing-pilot-rebel-sheathipedeclassshuttle-ap5 = Quando coordini un alleato, puoi prima prendere due segnalini tensione per togliergliene uno.
xwing-pilot-scum-m3ainterceptor-genesisred = Quando agganci una nave, porta i tuoi segnalini concentrazione e schivata al numero dei suoi, se ne hai meno.
xwing-pilot-scum-jumpmaster5000-manaroo = All’inizio del Combattimento puoi passare tutto a un altro alleato a gittata 1: le tue concentrazioni, le tue schivate, i tuoi agganci e quelli su di te.
xwing-pilot-scum-protectoratestarfighter-oldteroch = All’inizio del Combattimento puoi scegliere un nemico a gittata 1 che ti ha nel suo arco. Perde tutti i segnalini concentrazione e schivata.
xwing-upgrade-isbslicer = Dopo aver disturbato un nemico, puoi dare un segnalino disturbo a un’altra nave a gittata 1 da esso che non ne abbia.
xwing-upgrade-jynerso = Azione: una nave della tua parte a gittata 1–2 riceve un segnalino concentrazione per ogni nemico nel tuo arco a gittata 1–3, fino a tre.
xwing-upgrade-fleetofficer = Azione: fino a due navi della tua parte a gittata 1–2 ricevono un segnalino concentrazione ciascuna. Poi ricevi un segnalino tensione.
xwing-upgrade-landocalrissian = Azione: lancia due dadi di difesa. Ogni concentrazione e ogni schivata ti dà il segnalino con lo stesso nome.
xwing-upgrade-generalhux = Azione: una nave della tua parte a gittata 1–2 riceve un segnalino concentrazione e la condizione «Devozione fanatica». Fino ad altre due a quella gittata ricevono una concentrazione. Poi ricevi un segnalino tensione.
xwing-upgrade-attannimindlink = Quando ricevi un segnalino concentrazione o tensione, ne riceve uno anche ogni altro alleato con questa carta che non ne abbia di quel tipo.
xwing-upgrade-iondischargers = Quando ricevi un segnalino ioni, puoi liberartene scegliendo un nemico a gittata 1. Quel nemico può prenderne uno per farti scartare questa carta.
xwing-upgrade-multispectralcamouflage = Quando ricevi un aggancio ed è l’unico su di te, lancia un dado di difesa. Con una schivata, l’aggancio viene tolto.
xwing-upgrade-r4agromech = Quando spendi un segnalino concentrazione nel tuo attacco, puoi agganciare il difensore. Un segnalino che paga l’arma non conta.
xwing-upgrade-blackone = Dopo una tua azione di accelerazione o di avvitamento, puoi liberare da un aggancio nemico una nave della tua parte a gittata 1.
xwing-upgrade-kylorensshuttle = Alla fine del Combattimento, se un nemico a gittata 1–2 non è sotto tensione, il tuo avversario deve dare un segnalino tensione a una delle sue navi a quella gittata.
