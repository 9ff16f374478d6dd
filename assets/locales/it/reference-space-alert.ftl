### Space Alert's rules, for the reference. reference.ftl explains the form.

book-space-alert = Space Alert
book-space-alert-about = Il gioco base. L’equipaggio pianifica contro il tempo, poi guarda come va a finire il suo piano.

chapter-space-alert-ship = La nave

rule-S-1 = Zone e stazioni
    La nave ha una zona rossa, una bianca e una blu, ognuna con una stazione superiore e una inferiore. La bianca superiore è la sala comando. Le stazioni affiancate sono unite da porte, e ogni zona ha un ascensore. Una stazione ospita un numero qualsiasi di membri dell’equipaggio.
    Nello spazio si va solo con gli intercettori. Lo spazio non è in nessuna zona, e chi vi si trova non è a bordo.
rule-S-2 = Sistemi
    A fa sparare l’arma della stazione: un laser pesante sul ponte superiore, un laser leggero nella rossa e nella blu inferiori, il cannone a impulsi nella bianca inferiore.
    B carica lo scudo sul ponte superiore, e riempie il reattore su quello inferiore.
    C fa decollare gli intercettori nella rossa superiore, fa manutenzione al computer in sala comando e prende i robot nella blu superiore e nella rossa inferiore. Nella bianca inferiore fa guardare dall’oblò, e nella blu inferiore lancia un razzo.
rule-S-3 = Armi
    Un laser pesante ha forza 4, o 5 in sala comando, e consuma un cubo del reattore della sua zona. Un laser leggero ha forza 2, e non consuma nulla. Entrambi colpiscono una minaccia della propria zona, a qualsiasi distanza.
    Il cannone a impulsi ha forza 1 contro ogni minaccia a distanza 1 o 2, e consuma un cubo del reattore centrale.
    Un razzo ha forza 3 contro una minaccia a distanza 1 o 2, un turno dopo il lancio.
    Gli intercettori arrivano a distanza 1, con forza 3 contro una minaccia sola, altrimenti 1 contro ciascuna.
rule-S-4 = Energia
    Il reattore centrale parte con 3 cubi e ne contiene 5. Ogni reattore laterale parte con 2 e ne contiene 3. Ogni scudo parte con 1 cubo. Lo scudo bianco ne contiene 3, gli altri 2.
rule-S-5 = All’inizio
    Sono tutti in sala comando. La nave ha 3 capsule di carburante, 3 razzi e due squadre di robot: una nella blu superiore e una nella rossa inferiore.
rule-S-6 = Tessere danno
    Ogni zona ha sei tessere mescolate. Una tessera ha effetto appena viene pescata, e non si ripara mai.
    Due tolgono 1 di forza alle armi della zona; il cannone a impulsi perde invece la distanza 2. Due riducono di 1 la capienza dello scudo o del reattore, e i cubi in eccesso vanno persi. Una fa sì che l’ascensore causi sempre un ritardo (S-27). L’ultima, la struttura, conta solo come danno.
rule-S-7 = Traiettorie
    Sono sette, lunghe da 10 a 16 spazi. Una minaccia parte dall’estremità lontana e avanza verso Z, accanto alla nave, passando per una X e fino a due Y. I cinque spazi più vicini alla nave sono a distanza 1, i cinque seguenti a distanza 2 e gli altri a distanza 3.
rule-S-8 = Scegliere le traiettorie
    Se ne pescano e scoprono quattro a caso: una per zona, e una per tutte le minacce interne. Su quella interna la distanza non conta.

chapter-space-alert-cards = Carte ed equipaggio

rule-S-9 = Carte azione
    Ognuna delle 90 carte ha una metà movimento (rosso, blu o ascensore) e una metà azione (A, B, C o robot). Scegli quale metà vale quando la posi. Il mazzo ha 30 A, 24 B, 21 C e 15 robot, ripartiti in parti uguali tra i movimenti.
rule-S-10 = Carte eroiche
    Ognuna delle sei ha un’azione eroica (A, B o robot) e una mossa eroica verso una stazione (S-36).
    { mark-unsure } La A eroica è abbinata alla rossa o alla blu inferiore, la B eroica alla rossa o alla blu superiore, e i robot eroici alle stazioni bianche.
rule-S-11 = Plance azione
    Ogni membro dell’equipaggio ha 12 caselle, una per turno, e ognuna ospita al massimo una carta. La fase 1 comprende i turni 1–3, la fase 2 i turni 4–7 e la fase 3 i turni 8–12.
rule-S-12 = Distribuire le carte
    Ogni giocatore riceve un mazzetto di carte per ogni fase (S-F1). Ogni membro dell’equipaggio riceve una carta eroica, che per un giocatore fa parte del primo mazzetto.
    { mark-unsure } Da due a quattro giocatori possono aggiungere un androide, per essere in cinque. In tal caso ogni primo mazzetto ha una carta in più, e i rapporti non confermati valgono (S-19).
rule-S-13 = Ordine dell’equipaggio
    In ogni turno agisce per primo il capitano, e gli altri seguono in un ordine fisso.
    { mark-unsure } L’ordine è quello dei posti a tavola, androidi compresi. Gli altri ruoli servono solo a dividersi i compiti al tavolo.
    { mark-program } L’ordine è Capitano, Radio, Sicurezza, Membro 4 e Membro 5. Gli androidi agiscono per ultimi.
rule-S-14 = Mazzi delle minacce
    Sono quattro: comuni e gravi, a loro volta esterne e interne. Per i mazzi delle comuni scegli le bianche (più facili), le gialle (più dure) o entrambe, e fai lo stesso per le gravi. Nessuna carta viene pescata due volte.

chapter-space-alert-planning = Pianificazione

rule-S-15 = Le tre fasi
    La traccia attraversa tre fasi, e avvisa prima della fine di ognuna. Quando una fase termina, le sue caselle si bloccano e prendi in mano il mazzetto successivo. Le carte che non hai posato ti restano in mano. Dopo la terza fase si bloccano tutte le plance.
    { mark-program } L’orologio «Tempo reale» si può mettere in pausa. L’orologio «Con calma» si ferma a ogni annuncio.
rule-S-16 = Posare le carte
    Si gioca tutti insieme. Puoi posare, girare, spostare e togliere carte sulla tua plancia, nelle caselle della fase in cui ti trovi. Le caselle possono restare vuote. Le carte in mano sono segrete, e si parla liberamente.
    { mark-unsure } Le carte si posano a faccia in giù. Gli altri vedono solo se sono movimenti o azioni.
    { mark-program } Una carta posata su una tua carta la sostituisce, e una carta spostata su un’altra si scambia di posto con essa. I giocatori possono scegliere di giocare a carte scoperte.
rule-S-17 = Passare oltre in anticipo
    { mark-unsure } Puoi prendere il prossimo mazzetto prima che la fase termini. Così blocchi le tue caselle precedenti, e apri le successive solo per te. Nell’ultima fase, la pianificazione termina quando tutti hanno finito.
    { mark-program } Dire che hai finito non blocca la tua plancia. In solitario non si può passare oltre in anticipo. Una minaccia non ancora annunciata alla fine della pianificazione arriva lo stesso.
rule-S-18 = Annunci delle minacce
    Ognuno indica un turno, come T+2, e una zona oppure «interna». La prima carta del mazzo corrispondente viene mostrata a tutti, e riceve quel segnalino tempo. Comparirà in quel turno della risoluzione.
rule-S-19 = Rapporti non confermati
    Una minaccia di questo tipo arriva solo per un equipaggio di cinque. Un equipaggio di quattro, androidi compresi, la ignora.
rule-S-20 = Dati in arrivo
    Ogni giocatore può pescare una carta. Gli androidi non pescano.
    { mark-program } Pescano tutti i giocatori, perché una carta in più non fa mai male.
rule-S-21 = Trasferimento dati
    Ogni giocatore può cedere una carta della sua mano a un altro giocatore. Se ne può ricevere più d’una.
    { mark-unsure } Il trasferimento dura 5 secondi, e le carte eroiche non si possono cedere.
rule-S-22 = Comunicazioni interrotte
    Finché le comunicazioni non sono ripristinate, i giocatori non possono parlare né scambiarsi informazioni. Possono continuare a posare carte.
    { mark-program } Il programma non può impedire di parlare. Mostra e fa sentire l’annuncio, e mette a faccia in giù le carte degli altri giocatori.
rule-S-23 = Androidi
    Un androide ha una plancia e una carta eroica, ma non ha carte in mano. Qualsiasi giocatore può posare una propria carta, o la carta eroica di quell’androide, a faccia in su in una sua casella vuota della fase in corso. Quella carta non si può spostare né togliere. Nella risoluzione, un androide è un membro dell’equipaggio come gli altri.
    { mark-house } La carta eroica di un giocatore non può andare sulla plancia di un androide.
rule-S-24 = Il solitario
    Un solo giocatore pianifica per quattro androidi, con tutto il mazzo. Le fasi seguono l’orologio.
    { mark-unsure } Le carte della fase in corso si possono cambiare finché non termina.

chapter-space-alert-actions = Risoluzione: l’equipaggio

rule-S-25 = L’ordine di un turno
    In ognuno dei turni 1–12 compare la minaccia di quel turno, l’equipaggio agisce in ordine, le armi infliggono i danni e le minacce si muovono e agiscono. I turni 2, 5 e 9 terminano con un controllo del computer (S-32). Un’azione che non si può eseguire non ha effetto.
    Nel turno 13 l’equipaggio non agisce: colpisce l’ultimo razzo, e le minacce agiscono ancora una volta. Poi la nave si mette in salvo nell’iperspazio.
    { mark-unsure } Un pilota ancora nello spazio rientra all’inizio del turno 13, ed è a bordo per il resto del turno.
rule-S-26 = Verso il rosso o il blu
    Spostati di una stazione verso quel lato, sullo stesso ponte. Se c’è lo scafo di mezzo, resti dove sei.
rule-S-27 = L’ascensore
    Passa all’altro ponte. Se questo ascensore è già stato usato nel turno, o è danneggiato, arrivi lo stesso, ma la tua prossima azione è ritardata (S-39).
rule-S-28 = A: sparare
    Ogni arma spara al massimo una volta a turno. Un laser pesante o il cannone a impulsi consuma subito il suo cubo, anche senza bersagli, e non spara se il suo reattore è vuoto. I danni si infliggono dopo che tutto l’equipaggio ha agito (S-42).
rule-S-29 = B: caricare uno scudo
    Sul ponte superiore, B sposta cubi dal reattore della zona al suo scudo, finché lo scudo è pieno o il reattore è vuoto.
rule-S-30 = B: riempire un reattore
    Nella rossa o nella blu inferiore, B riempie quel reattore da quello centrale, finché ci sono cubi. Nella bianca inferiore, B consuma una capsula di carburante per riempire il reattore centrale, anche se era già pieno.
rule-S-31 = C: razzi
    Nella blu inferiore, C lancia un razzo, se ne restano e se in questo turno non ne è già partito uno. Il razzo colpisce al turno seguente e poi sparisce, con o senza bersaglio.
rule-S-32 = C: il computer
    Qualcuno deve usare C in sala comando in uno dei primi due turni di ogni fase: turni 1–2, 4–5 e 8–9. Altrimenti la casella 3, 6 o 10 di tutti è ritardata.
    { mark-house } Un pilota nello spazio non subisce il ritardo.
rule-S-33 = C: robot
    Nella blu superiore o nella rossa inferiore, C prende la squadra che è lì in deposito, che da quel momento ti segue per sempre. Se la tua squadra è disattivata, una C in una delle due stazioni la riattiva. Nessuno guida due squadre.
rule-S-34 = C: l’oblò
    Nella bianca inferiore, C dà una conferma visiva. Di ogni fase vale il turno migliore: 1, 2, 3, 5 o 7 punti, con da uno a cinque membri insieme all’oblò.
rule-S-35 = C: intercettori
    Nella rossa superiore, con una squadra attiva, C ti porta nello spazio, e gli intercettori attaccano in quel turno. Nei turni seguenti, con una carta Robot resti fuori e attacchi di nuovo. Una casella vuota ti fa rientrare. Qualsiasi altra carta è ritardata, e ti fa rientrare anch’essa.
    Nello spazio, nulla di ciò che accade a bordo ha effetto su di te.
rule-S-36 = Azioni eroiche
    La A eroica spara con forza +1. La B eroica aggiunge un altro cubo, anche oltre il limite, se ne ha spostato almeno uno. In una riparazione, entrambe infliggono 2 danni.
    I robot eroici non vengono disattivati da chi risponde al fuoco, e danno forza +1 agli intercettori. Una mossa eroica porta direttamente alla sua stazione.
    { mark-house } Uno scudo o un reattore oltre il limite conta come pieno, e tiene il cubo in più. Una mossa eroica non occupa l’ascensore.
rule-S-37 = L’azione Robot
    A bordo richiede una squadra attiva e un intruso nella tua stazione (S-50). Altrimenti non succede nulla.
rule-S-38 = Inciampi
    { mark-unsure } Chi ha posato per sbaglio una carta al contrario può far eseguire la metà che intendeva. La sua prossima azione è ritardata.
    { mark-program } Si inciampa solo in una partita dal vivo, perché lo schermo mostra quale metà vale. Una carta ritardata conserva il suo inciampo.
rule-S-39 = Ritardi
    Una carta ritardata slitta di una casella verso destra, e spinge le successive fino alla prima casella vuota. Una carta spinta oltre la casella 12 è persa. Ritardare una casella vuota non ha effetto, quindi più ritardi in un turno valgono come uno.
rule-S-40 = KO
    Un membro dell’equipaggio che va KO non fa più nulla, e la sua squadra è disattivata per sempre.
    { mark-house } Resta dov’è, e conta ancora per l’Alieno e per il Cercatore.

chapter-space-alert-threats = Risoluzione: le minacce

rule-S-41 = Bersagli
    Tutte le armi scelgono il bersaglio prima che si infligga qualsiasi danno. Un laser sceglie la minaccia più vicina della sua zona, un razzo la più vicina tra tutte le zone. A parità, vale il segnalino tempo più basso. Il cannone a impulsi e gli intercettori colpiscono tutto ciò che è a portata. Un’arma ignora le minacce che non può prendere di mira.
rule-S-42 = Danneggiare una minaccia
    Somma la forza di tutte le armi puntate su una minaccia, e sottrai il suo scudo una volta sola. Il resto sono danni, che rimangono di turno in turno. Il suo scudo non si consuma mai, quindi conviene sparare insieme.
rule-S-43 = Distruggere una minaccia
    Inflitti tutti i danni, è distrutta ogni minaccia i cui danni hanno raggiunto i suoi punti ferita.
    { mark-house } Seguono l’esplosione della Cisterna Leviatano, i detriti degli asteroidi in ordine di segnalino e il contrattacco della Nemesi. Un Ricognitore appena distrutto non vi aggiunge nulla.
rule-S-44 = L’ordine delle minacce
    Le minacce si muovono una alla volta, esterne e interne insieme, a partire dal segnalino tempo più basso.
rule-S-45 = Come si muovono le minacce
    Una minaccia avanza di tanti spazi quanta è la sua velocità, e si ferma a Z. Esegue l’azione di ogni X, Y o Z che raggiunge o supera. Un cambio di velocità vale dal movimento successivo. Le minacce possono stare nello stesso spazio e sorpassarsi.
rule-S-46 = Superare una minaccia
    Dopo la sua azione Z, una minaccia se ne va e conta come superata.
rule-S-47 = Attacchi alla nave
    Un attacco colpisce la zona della minaccia, se la carta non dice altrimenti. Ogni cubo di quello scudo ferma 1 punto, e si consuma. Ogni punto rimasto fa pescare una tessera danno (S-6). Il bonus del Ricognitore si aggiunge prima dello scudo, e gli eventuali raddoppi vengono dopo.
    { mark-house } Un attacco a più zone colpisce prima la rossa, poi la bianca, poi la blu.
rule-S-48 = Danneggiare, curare e scaricare
    I danni di una minaccia interna colpiscono la zona in cui si trova, e ignorano lo scudo. Curarsi toglie danni alla minaccia. Scaricare toglie cubi, e non fa danni.
rule-S-49 = Minacce interne
    Un intruso sta in una stazione, e può spostarsi. Un guasto si trova su un sistema. Nessuno dei due ha uno scudo, ed entrambi avanzano sulla traiettoria interna. Subiscono i danni subito, mentre l’equipaggio agisce.
rule-S-50 = Combattere gli intrusi
    L’azione Robot, con una squadra attiva, infligge 1 danno all’intruso della tua stazione che ha il segnalino tempo più basso. Se questo risponde al fuoco, anche al colpo che lo distrugge, la tua squadra è disattivata finché non la ripari (S-33).
rule-S-51 = Riparare i guasti
    Finché un sistema ha un guasto, la sua azione infligge invece 1 danno al guasto, e non costa energia. Più membri possono riparare nello stesso turno. Il sistema torna a funzionare appena il suo ultimo guasto è distrutto. Si ripara prima quello con il segnalino tempo più basso.
rule-S-52 = Le minacce interne dopo Z
    Un intruso superato viene tolto. Un guasto superato non si può riparare, e i suoi sistemi sono inservibili per il resto della missione.
rule-S-53 = Come si muovono gli intrusi
    Vanno di stazione in stazione come l’equipaggio, ma cambiano ponte senza usare l’ascensore.

chapter-space-alert-score = Punteggio e addestramento

rule-S-54 = I punti delle minacce
    Una minaccia comune vale 4 se distrutta e 2 se superata, una grave 8 e 4. Le minacce gialle valgono 6 e 3, oppure 12 e 6 se gravi. Il Cercatore vale 15 e 6.
rule-S-55 = Minacce rimaste
    { mark-house } Una minaccia che dopo il turno 13 è ancora sulla sua traiettoria non vale nulla.
rule-S-56 = Il punteggio
    Somma i punti delle minacce e quelli dell’oblò. Togli 1 per ogni tessera danno, contando due volte quelle della zona peggiore. Togli 2 per ogni membro KO, e 1 per ogni squadra disattivata. Il punteggio può essere negativo.
rule-S-57 = Un esempio
    Nessuno ferma un Caccia solitario nella zona rossa. Attacca con forza 1, che lo scudo assorbe, poi con 2 e con 3: cinque tessere. Il punteggio è 2 − 5 − 5 = −8.
rule-S-58 = Sconfitta
    Una zona regge sei tessere, e al settimo danno la missione è persa. Lo stesso accade con l’azione Z della Nemesi, dell’Alieno, della Crepa o dell’Ordigno nucleare. Una missione persa non ha punteggio.
rule-S-59 = Collaudi
    Un collaudo ha due fasi, sette turni e tre minacce esterne comuni.
    { mark-unsure } Si usano solo i movimenti, A e B. Le tessere contano come danni ma non hanno effetto, usare lo stesso ascensore non causa ritardi, e il turno 8 fa le veci del turno 13.
    { mark-program } Non si può posare una metà che la modalità non usa. C non ha effetto in una stazione che la modalità non usa.
rule-S-60 = Simulazioni
    Una simulazione ha tutte e tre le fasi. Aggiunge minacce gravi, rapporti non confermati e comunicazioni interrotte.
    { mark-unsure } Aggiunge anche gli effetti delle tessere, i ritardi, il computer e i razzi.
rule-S-61 = Simulazioni avanzate
    { mark-unsure } Aggiungono le minacce interne, i robot e gli intercettori.
rule-S-62 = Missioni
    Il gioco completo aggiunge le carte eroiche e l’oblò.
    { mark-unsure } Nelle modalità di addestramento, una carta normale prende il posto di quella eroica.
    { mark-program } Una missione breve ha tutte queste regole, ma solo due fasi e sette turni. Il turno 8 fa le veci del turno 13.
rule-S-63 = La campagna
    Fino a tre missioni di fila, in cui i danni passano dall’una all’altra. Le sue regole vanno da S-N1 a S-N7.

chapter-space-alert-campaign = La campagna

rule-S-N1 = Tre missioni
    Una campagna è fatta di al massimo tre missioni di fila sulla stessa nave. Prima di ognuna l’equipaggio sceglie i due livelli di minaccia (S-14) e riceve una traccia audio a caso. Dopo una missione vinta può fermarsi e contare i punti. Se i giocatori non sono d’accordo, vale la proposta più prudente. Una missione persa fa perdere tutta la campagna.
    { mark-program } L’equipaggio può tornare a casa anche dopo aver iniziato le riparazioni, che però non contano.
rule-S-N2 = Ciò che si sistema da sé
    Dopo una missione tutti i guasti finiscono. I membri KO si risvegliano, e un pilota rimasto nello spazio rientra con la sua squadra.
rule-S-N3 = Riparazioni
    Tra due missioni ogni membro, androidi compresi, ha un turno nell’ordine dell’equipaggio. Chi è finito KO si limita a riprendersi. Gli altri possono togliere una tessera danno, ripristinare una squadra disattivata o passare. Da ogni zona si tolgono al massimo due tessere. Una tessera tolta torna nella sua pila. Dopo l’ultima missione non si ripara nulla.
rule-S-N4 = Danni rimasti
    Una tessera non riparata mantiene il suo effetto, resta fuori dalla pila e conta tra le sei che la sua zona può subire.
    Una zona in cui è rimasta la tessera scudo inizia con lo scudo vuoto, e una in cui è rimasta la tessera reattore inizia con un cubo in meno nel reattore. Una zona in cui è rimasta la tessera struttura subisce danni doppi, anche dalle minacce interne. Una tessera struttura pescata nella missione in corso non ha questo effetto.
    { mark-house } Se c’è anche una Crepa, i danni raddoppiano due volte.
rule-S-N5 = Squadre
    Una squadra rimasta disattivata manca nella missione successiva, e conta ancora come disattivata per il punteggio. Si può ripristinare dopo un’altra missione. Se è utilizzabile una sola squadra, l’equipaggio la ripone a scelta nella stazione blu superiore o in quella rossa inferiore.
rule-S-N6 = Si ricomincia
    Tutto il resto ricomincia da capo: energia, carburante e razzi, traiettorie, mani e mazzi delle minacce. Una minaccia può quindi ripresentarsi.
rule-S-N7 = Il punteggio della campagna
    Somma i punti minaccia di tutte le missioni e la media dei loro punti di conferma visiva, arrotondata per difetto. Sottrai una sola volta le penalità di S-56, come sono alla fine dell’ultima missione, comprese le tessere rimaste.

chapter-space-alert-faq = Le FAQ

rule-S-F1 = Quante carte?
    In quattro o cinque giocatori, ognuno riceve 5 carte per fase. In tre, 6. In due, ognuno ne riceve 9, poi 6, poi 6. Una carta del primo mazzetto è eroica.
rule-S-F2 = Chi gioca per gli androidi?
    Gli androidi completano l’equipaggio fino a quattro. Qualsiasi giocatore può posare una propria carta a faccia in su sulla plancia di un androide, e non può toglierla (S-23).
rule-S-F3 = Posso giocare in solitario?
    Sì, con quattro androidi e tutto il mazzo. Ogni androide usa solo la propria carta eroica. Si ignorano trasferimenti dati, dati in arrivo e comunicazioni interrotte.
rule-S-F4 = Che cosa fa un ritardo?
    La tua prossima carta slitta di una casella verso destra, e spinge le successive fino a una casella vuota. Più ritardi in un turno valgono come uno (S-39).
rule-S-F5 = E se dimentichiamo il computer?
    Se nessuno usa C in sala comando nei primi due turni di una fase, la prossima azione di tutti è ritardata (S-32).
rule-S-F6 = Come piloto gli intercettori?
    Porta una squadra attiva nella rossa superiore, e usa C. Colpiscono già in quel turno. Gioca Robot per restare nello spazio (S-35).
rule-S-F7 = Che cosa colpisce un laser?
    La minaccia della sua zona più vicina a Z. A parità, vale il segnalino tempo più basso.
rule-S-F8 = Come funzionano gli scudi?
    Ogni cubo sullo scudo della zona attaccata ferma 1 danno, e si consuma. Ogni danno rimasto fa pescare una tessera di quella zona.
rule-S-F9 = Quando perdiamo?
    Quando una zona dovrebbe ricevere la settima tessera, o quando una minaccia conquista, distrugge o spezza la nave. Finire tutti KO non basta a perdere la partita.
rule-S-F10 = Come facciamo punti?
    Le minacce distrutte danno il valore alto, quelle superate il valore basso. Danni, membri KO e squadre disattivate tolgono punti, e l’oblò ne aggiunge (S-56).

chapter-space-alert-external = Minacce esterne speciali

rule-S-T1 = Incursore
    Ogni punto che supera lo scudo della nave fa pescare due tessere.
rule-S-T2 = Caccia furtivo e Caccia fantasma
    Fino alla sua azione X, nessun’arma può prenderlo di mira, e gli intercettori non lo contano.
rule-S-T3 = Nube di energia e Vortice
    Nel turno in cui il cannone a impulsi la colpisce, la minaccia non ha scudo contro alcuna arma.
    { mark-house } Vale anche con il bonus del Predatore.
rule-S-T4 = Crioscudi
    Nel primo turno in cui un’arma la prende di mira, la minaccia non subisce danni. Poi è una minaccia come le altre.
rule-S-T5 = Cisterna Leviatano
    Quando viene distrutta, ogni altra minaccia esterna subisce 1 danno. Questo danno ignora scudi, distanza, occultamento e il limite dello Sciame. Attraversa un crioscudo senza infrangerlo.
rule-S-T6 = Satelliti
    Nessun’arma può prenderli di mira a distanza 3.
    { mark-house } Un laser li ignora, e sceglie un’altra minaccia.
rule-S-T7 = Detriti degli asteroidi
    Un asteroide distrutto attacca una volta la sua zona, con il suo valore di detriti per ogni X e Y che ha raggiunto. Valgono gli scudi e il bonus del Ricognitore.
    { mark-house } Se non ne ha raggiunta nessuna non c’è attacco, nemmeno con il Ricognitore.
rule-S-T8 = Ricognitore
    I laser pesanti lo ignorano. Dalla sua X finché non è distrutto, ogni altra minaccia esterna attacca con +1, e l’effetto dura per sempre se raggiunge Z. A Y, le altre minacce esterne avanzano di uno spazio, e agiscono se arrivano su una lettera. Il suo attacco Z ignora lo scudo.
rule-S-T9 = Caccia fantasma
    Dopo che si è rivelato, un razzo lo punta come al solito, ma non aggiunge forza.
rule-S-T10 = Sciame
    Tutte le armi insieme gli infliggono al massimo 1 danno a turno.
rule-S-T11 = Medusa
    Il suo scudo di −2 aggiunge 2 danni in ogni turno in cui un’arma la prende di mira. Quando si cura, toglie metà dei suoi danni, per difetto.
rule-S-T12 = Predatore
    Dalla sua X finché non è distrutto, ogni minaccia esterna ha scudo +1, compreso il Predatore stesso. L’effetto dura per sempre se raggiunge Z.
    { mark-house } Il bonus vale ancora nel turno in cui viene distrutto.
rule-S-T13 = Behemoth
    Se è il loro unico bersaglio, gli intercettori lo speronano con forza 9, o 10 con la carta eroica. Il pilota va KO, e la squadra è disattivata.
    { mark-house } Il pilota e gli intercettori restano nello spazio per sempre.
rule-S-T14 = Colosso
    Ogni razzo lo punta, anche a distanza 3 o se c’è una minaccia più vicina. Dopo i danni di ogni razzo, il suo scudo sale di 1.
rule-S-T15 = Nemesi
    Ogni volta che le armi o l’esplosione della Cisterna la danneggiano, attacca tutte le zone con forza 1. I danni che si infligge da sola a X e Y ignorano il suo scudo, non provocano contrattacchi e possono distruggerla, a punteggio pieno.
    { mark-house } Contrattacca anche alla salva che la distrugge. Se a distruggerla è la sua stessa azione, si ferma lì.

chapter-space-alert-internal = Minacce interne speciali

rule-S-T16 = Testate instabili
    La minaccia ha un punto ferita per ogni razzo a bordo. Se non ce ne sono, è distrutta appena compare. Un razzo perso per la Melma riduce i suoi punti ferita.
rule-S-T17 = Crepa
    Ogni volta che gli intercettori dovrebbero attaccare, le infliggono invece 1 danno. Finché non è riparata, i danni che superano gli scudi raddoppiano: nella zona rossa da X, e ovunque da Y.
    { mark-house } Si ripara durante l’azione del pilota, di 1 anche con una carta eroica. Y non raddoppia di nuovo la zona rossa.
rule-S-T18 = Corto circuito
    Ogni cubo scaricato va perso e infligge 1 danno alla sua zona, ignorando lo scudo. A X lo scudo bianco si riempie solo fino al suo limite.
rule-S-T19 = Guasti in più stazioni
    Una minaccia di questo tipo blocca il suo sistema in tutte le sue stazioni, e si può riparare da ognuna. Ripararla in tutte nello stesso turno infligge danni in più: 1 alla Rivolta dei robot e 2 al Sovraccarico di energia.
    { mark-house } I danni in più arrivano con la riparazione che completa la serie.
rule-S-T20 = Melma
    Chi entra in una stazione con la melma subisce un ritardo. A Y, ogni chiazza si propaga alla stazione successiva del ponte inferiore. Per la prima chiazza servono due colpi, per ogni propaggine uno. La minaccia è distrutta solo quando sono sparite tutte. Dopo Z, ciò che rimane resta lì e continua a causare ritardi.
    Se disattiva una squadra in deposito, serve una C per prenderla e un’altra per ripararla.
    { mark-house } Non si propaga dove c’è altra melma, nemmeno se è già stata superata.
rule-S-T21 = Virus
    Una C in sala comando lo ripara, e non fa manutenzione al computer. Se raggiunge Z, tutti i controlli successivi falliscono.
rule-S-T22 = Reattore surriscaldato
    La riparazione che lo distrugge mette KO chiunque sia nella rossa e nella blu inferiori.
rule-S-T23 = Carnefice
    Mette KO chiunque sia nella stazione che ha appena raggiunto, tranne chi guida una squadra attiva.
rule-S-T24 = Cercatore
    Va nella stazione adiacente con più membri dell’equipaggio, e in caso di parità resta fermo. Non risponde al fuoco, ma chi lo distrugge va KO, anche con una carta eroica.
rule-S-T25 = Contaminazione
    Un’azione Robot bonifica la stazione in cui si svolge, e con tre stazioni su quattro la minaccia è distrutta. Le sue azioni riguardano solo le stazioni non ancora bonificate. Dopo Z, chi entra in una di queste va KO.
rule-S-T26 = Ordigno nucleare
    Tre membri devono usare C nella bianca inferiore nello stesso turno. Se sono meno non ottengono nulla, e per nessuno di loro conta come guardare dall’oblò.

chapter-space-alert-missions = Missioni casuali

rule-S-G1 = Che cosa contiene una missione
    { mark-program } Le missioni casuali ricalcano le otto ufficiali. Contando doppie le gravi, una missione ha l’equivalente di sette minacce, più un rapporto non confermato. Una o due sono interne. I turni 1–4 si annunciano nella fase 1, i turni 5–8 nella fase 2, e nessuno nella fase 3.
rule-S-G2 = Quando arrivano le minacce
    { mark-program } Una minaccia esterna comune arriva nei turni 1–8. Un’esterna grave o un’interna comune nei turni 2–7, e un’interna grave nei turni 3–6. Le minacce interne non arrivano mai in turni consecutivi.
rule-S-G3 = Equilibrio
    { mark-house } Le due metà di una missione differiscono al massimo di una minaccia, e ognuna ha al massimo una minaccia interna. Due minacce esterne consecutive usano zone diverse.
rule-S-G4 = La durata delle fasi
    { mark-unsure } Le tre fasi durano 205–240, 180–225 e 140–155 secondi.
rule-S-G5 = Quando si annunciano le minacce
    { mark-unsure } La prima arriva all’inizio della sua fase, e le altre, se possibile, nel primo 70%. Una volta per missione, una minaccia per il turno 4 o 8 può essere un’imboscata, annunciata nell’ultimo minuto della sua fase.
rule-S-G6 = Dati
    { mark-unsure } Una missione ha almeno tre trasferimenti dati, e dati in arrivo almeno una volta nelle prime due fasi.
rule-S-G7 = Silenzio
    { mark-unsure } Le comunicazioni restano interrotte per 45–60 secondi in tutto, al massimo 20 per volta.
rule-S-G8 = Nessuna sovrapposizione
    { mark-program } Gli annunci non si sovrappongono mai tra loro né agli avvisi di fine fase. Cadono sempre su multipli di cinque secondi.
