### X-Wing's rules, for the reference. reference.ftl explains the form.

book-xwing = X-Wing
book-xwing-about = La prima edizione, con le regole del 2015 e le ultime FAQ. Le lunghezze sono in millimetri.

chapter-xwing-table = Tavolo e pezzi

rule-X-1 = Il tavolo
    Il tavolo è un quadrato di 914,4 mm (3 piedi) di lato. Due bordi opposti appartengono ai giocatori, uno a testa. Gli altri due sono neutrali.
rule-X-2 = Basette
    Le basette sono quadrate: 40 mm per una nave piccola, 80 mm per una grande. Conta solo la basetta, mai la miniatura.
rule-X-3 = Guide
    Due piccole guide sul davanti della basetta e due sul retro tengono ferma la sagoma. Possono urtare navi e asteroidi, ma non contano né per la gittata né per gli archi.
    { mark-house } Una guida è larga 3,5 mm e profonda 1,7 mm. Se sporge dal bordo del tavolo, non succede nulla.
rule-X-4 = Toccarsi non è sovrapporsi
    { mark-house } Due pezzi che si toccano soltanto non sono sovrapposti. Un punto sulla linea di un arco è nell’arco, e un punto sul bordo del tavolo è sul tavolo.
rule-X-5 = Dadi
    Un dado di attacco ha 3 colpi, 1 critico, 2 concentrazioni e 2 vuoti. Un dado di difesa ha 3 schivate, 2 concentrazioni e 3 vuoti. Non c’è limite al numero di dadi da lanciare.
rule-X-6 = Quale regola prevale
    La missione prevale sulle carte, e le carte sulle regole generali. Un «non può» prevale su qualsiasi permesso.

chapter-xwing-moving = Movimento

rule-X-7 = Sagome
    Le sagome sono larghe 20 mm. Un dritto è lungo 40 mm per ogni punto di velocità.
    Una curva piega di 45°, con un raggio di 80, 130 o 180 mm a velocità 1, 2 o 3. Una virata piega di 90°, con un raggio di 35, 62,5 o 90 mm.
rule-X-8 = Eseguire una manovra
    La sagoma va tra le guide anteriori. La nave si solleva e si posa con le guide posteriori sull’altra estremità. Solo la sagoma e la basetta all’arrivo possono toccare qualcosa.
    { mark-program } Indica una manovra sull’indicatore per vederne la sagoma e il punto di arrivo della nave.
rule-X-9 = Koiogran
    Esegui il dritto di quella velocità, poi gira la nave verso il punto da cui è partita.
rule-X-10 = Loop di Segnor
    Esegui la curva di quella velocità e di quel lato, poi inverti la rotta. Se urta, la nave arretra come per una normale curva, e non inverte la rotta.
rule-X-11 = Avvitamento di Tallon
    Esegui la virata di quella velocità e di quel lato, poi ruota di altri 90° nello stesso senso. La nave può scorrere avanti o indietro lungo l’estremità della sagoma: fino a 10 mm con una basetta piccola, e a 30 mm con una grande. Deve scegliere un posto libero da navi, se ce n’è uno. Altrimenti urta come per una normale virata.
    { mark-program } Lo scorrimento si sceglie in millimetri interi.
rule-X-12 = Arresto
    La nave non si muove, ma è comunque una manovra e il suo colore vale. Le navi che erano a contatto lo restano. Una nave che si arresta su un asteroide lo urta di nuovo.
rule-X-13 = Retromarcia
    Un dritto 1 o una curva 1 va tra le guide posteriori. La nave si posa con le guide anteriori sull’altra estremità. In caso di urto, vedi X-L16.
rule-X-14 = Avvitamento
    È un’azione. La nave si sposta di lato lungo un dritto 1, senza cambiare direzione. Una basetta piccola si sposta di 80 mm di lato e fino a 20 mm avanti o indietro. Una grande, di 100 mm di lato e fino a 40 mm avanti o indietro. I limiti sono in X-16.
    { mark-program } Trascina il fantasma per scegliere il punto, o usa i pulsanti.
rule-X-15 = Accelerazione
    È un’azione. La nave esegue un dritto 1, una curva sinistra 1 o una curva destra 1. I limiti sono in X-16.
rule-X-16 = Limiti di avvitamenti e accelerazioni
    La nave non può finire su una nave o su un asteroide, né in parte fuori dal tavolo. La sagoma può passare sulle navi, ma non sugli asteroidi.
    Nessuna delle due azioni è una manovra: non hanno colore e non innescano ciò che innescherebbe una manovra.

chapter-xwing-bumps = Urti, asteroidi e bordi

rule-X-17 = Attraversare le navi
    Se la sagoma passa su una nave, non succede nulla.
rule-X-18 = Urti
    Una nave che finirebbe su un’altra arretra lungo la sagoma finché non trova posto, e resta lì, a contatto. Perde la sua azione, ma può ancora compiere azioni gratuite. Nessuno subisce danni, e il colore della manovra vale comunque.
rule-X-19 = Arretrare
    Mentre la nave arretra, i punti medi del lato anteriore e di quello posteriore restano sulla linea centrale della sagoma. Si ferma nel punto più avanzato della sagoma in cui non si sovrappone ad alcuna nave, che può anche essere quello di partenza.
    { mark-house } Il punto viene cercato a passi di 0,5 mm, e poi precisato a 0,001 mm.
rule-X-20 = Un Koiogran con urto
    La nave arretra come per un normale dritto, e non inverte la rotta. La manovra mantiene il suo colore.
rule-X-21 = Navi a contatto
    Dopo un urto, la nave è a contatto con ogni nave contro cui si è fermata. Le navi a contatto non possono attaccarsi tra loro, e per tutto il resto sono a gittata 1. Lo restano finché una delle due non si allontana. Due navi che finiscono affiancate senza un urto non sono a contatto. Dopo un avvitamento, una nave non è più a contatto con nessun’altra.
rule-X-22 = Urtare un asteroide
    Una nave urta ogni asteroide a cui si sovrappone la sua sagoma o la sua basetta all’arrivo, e completa comunque il movimento. Dopo un urto con una nave, conta solo il tratto di sagoma già percorso. Se gli asteroidi sono più d’uno, ognuno ha effetto (X-23).
    { mark-house } Si comincia dal più vicino alla posizione di partenza.
rule-X-23 = Danni da asteroide
    La nave perde la sua azione, ma può ancora compiere azioni gratuite. Lancia un dado di attacco: un colpo fa 1 danno, un critico 1 danno critico. Finché ha la basetta su un asteroide non può attaccare, ma può essere attaccata.
rule-X-24 = Nubi di detriti
    Una nave che urta una nube riceve un segnalino tensione, dopo aver risolto la tensione dovuta al colore della manovra. Dopo il passo dell’azione lancia un dado di attacco: conta solo un critico, che fa 1 danno critico. Da una nube può attaccare.
rule-X-25 = Forme degli ostacoli
    { mark-house } Gli ostacoli hanno sagome nostre, più o meno a grandezza reale: sei asteroidi per ogni scatola base e sei nubi di detriti. Vanno da circa 20 × 43 mm a 85 × 55 mm.
rule-X-26 = Uscire dal tavolo
    Una nave che termina un movimento con una parte qualsiasi della basetta fuori dal tavolo è subito distrutta, e non usa alcuna capacità. Se esce solo la sagoma, non succede nulla.

chapter-xwing-range = Gittata e archi

rule-X-27 = Gittata
    La gittata è la distanza minima tra due basette. La gittata 1 arriva a 100 mm, la 2 a 200 mm e la 3 a 300 mm. Una distanza di 0 è gittata 1.
    { mark-house } Una distanza che cade esattamente sul confine appartiene alla fascia più vicina.
rule-X-28 = A, entro e oltre
    «A gittata 2» significa che il punto più vicino è in quella fascia. «Entro gittata 2», che lo è tutta la basetta. «Oltre gittata 2», che nessuna parte è in quella fascia o in una più vicina.
rule-X-29 = L’arco frontale
    L’arco è uno spicchio che parte dal centro della basetta: ampio 80,9° su una basetta piccola e 84,05° su una grande. Una nave è nell’arco se lo è una parte qualsiasi della sua basetta.
rule-X-30 = L’arco posteriore
    Alcune navi, come il Firespray-31, hanno lo stesso spicchio anche all’indietro, solo per l’arma primaria. Per gli altri archi, vedi X-L33.
rule-X-31 = Torrette
    Una torretta spara in ogni direzione, e usa sempre la gittata semplice (X-27). Per le carte e le altre armi, l’arco della nave resta quello frontale.
rule-X-32 = Gittata nell’arco
    Ogni altro attacco si misura fino alla parte più vicina del bersaglio che si trova dentro l’arco. Può risultare una fascia più in là della gittata semplice, o fuori gittata.
    { mark-house } La linea può partire da un punto qualsiasi della basetta dell’attaccante.
rule-X-33 = Tiro ostruito
    Se la linea della gittata attraversa un asteroide, il difensore lancia un dado in più. Navi, bombe e container non ostruiscono mai. L’attaccante non può scegliere una linea più lunga, ma può scegliere tra le più corte, se sono pari.
rule-X-34 = Misurare
    A un tavolo vero si misura solo per un attacco, un aggancio o una capacità, e mai durante la pianificazione.
    { mark-house } Qui puoi misurare e vedere le anteprime in ogni momento.

chapter-xwing-round = Il round

rule-X-35 = Fasi
    Un round ha quattro fasi: Pianificazione (X-36), Attivazione (X-37), Combattimento (X-38) e Finale (X-40). Ogni scelta si fa al suo momento, e la fa il giocatore a cui spetta.
rule-X-36 = Pianificazione
    Ogni giocatore imposta in segreto una manovra sull’indicatore di ogni sua nave. Sono segreti gli indicatori, le carte danno coperte e l’ordine del mazzo dei danni. Tutto il resto è pubblico.
    { mark-house } Bloccare gli indicatori è definitivo, anche se l’altra fazione sta ancora pianificando.
rule-X-37 = Attivazione
    Le navi si attivano una alla volta, in ordine di abilità crescente. Ognuna rivela l’indicatore e si muove. Poi una manovra rossa le dà un segnalino tensione, e una verde gliene toglie uno. Infine la nave può compiere un’azione (X-49).
rule-X-38 = Combattimento
    Le navi agiscono una alla volta, in ordine di abilità decrescente, e ognuna può attaccare una volta. Se prima del suo turno l’abilità di una nave sale oltre quella in corso, la nave perde quel turno.
    { mark-program } Tra navi di pari abilità, mandare per prima quella senza bersagli è una risposta ovvia (X-43), a meno che il suo turno non la tolga dal gioco (X-48).
rule-X-39 = Iniziativa e parità
    Lo squadrone meno costoso decide chi ha l’iniziativa per tutta la partita. A pari costo, si sorteggia chi decide.
    A pari abilità vanno prima tutte le navi della fazione con l’iniziativa: in Attivazione, in Combattimento e nello schieramento. Anche i suoi effetti vengono prima. Tra le proprie navi di pari abilità, ognuno sceglie l’ordine che vuole.
    { mark-program } L’ordine dei tuoi effetti simultanei lo scegli tu (X-L9). Se non può cambiare nulla, è una risposta ovvia (X-43).
rule-X-40 = Fase Finale
    Si tolgono i segnalini concentrazione e schivata. Restano gli agganci e i segnalini tensione, ioni e occultamento. L’ordine è in X-L32.

chapter-xwing-attacks = Attacchi

rule-X-41 = Arma e bersaglio
    Scegli un’arma, poi un nemico che non sia a contatto con te, poi paga il costo dell’arma. Un’arma primaria arriva a gittata 1–3 nel suo arco.
    Un’arma secondaria sostituisce l’attacco primario, ha dadi e gittata propri e usa l’arco frontale, salvo indicazione contraria. Un segnalino speso per usarla non modifica alcun dado.
rule-X-42 = Il lancio di attacco
    Lancia i dadi dell’arma, più uno per un’arma primaria a gittata 1. Le carte possono aggiungere o togliere dadi.
rule-X-43 = Modificare i dadi di attacco
    Vengono prima gli effetti del difensore, poi quelli dell’attaccante. Un segnalino concentrazione cambia ogni concentrazione in un colpo. Un aggancio sul difensore fa rilanciare i dadi che vuoi. I limiti sono in X-45. Si può spendere un segnalino senza effetto, e un aggancio senza rilanciare alcun dado.
    { mark-program } Le risposte ovvie vengono giocate al posto tuo, come usare una carta che migliora i dadi gratis, o passare quando nulla può aiutare. Disattiva questa impostazione per rispondere sempre tu.
rule-X-44 = Il lancio di difesa
    Il difensore lancia tanti dadi quanta è la sua agilità, più uno contro un’arma primaria a gittata 3, e un altro se il tiro è ostruito. Prima di aggiungere questi dadi, l’agilità non scende sotto 0.
rule-X-45 = Modificare i dadi di difesa
    Vengono prima gli effetti dell’attaccante, poi quelli del difensore. Un segnalino concentrazione cambia ogni concentrazione in una schivata. Un segnalino schivata aggiunge una schivata.
    In un attacco nessun dado si rilancia due volte, ogni carta funziona una volta sola, e su un lancio una nave spende al massimo un segnalino per tipo. Un risultato aggiunto si può rilanciare (X-L48), e un segnalino si può spendere senza effetto.
    { mark-program } Anche qui le risposte ovvie vengono giocate al posto tuo, a meno che l’impostazione sia disattivata (X-43).
rule-X-46 = Confrontare i dadi
    Ogni schivata annulla un colpo, oppure un critico se i colpi sono finiti. Se resta almeno un colpo o un critico, l’attacco è andato a segno, anche se gli scudi assorbono tutto.
rule-X-47 = Danni
    Si subiscono prima i colpi, poi i critici. Ognuno toglie uno scudo, se ce n’è. Altrimenti un colpo infligge una carta danno coperta, e un critico una carta scoperta, che ha subito effetto. Un effetto che infligge una carta ignora gli scudi.
    Poi vengono gli effetti che seguono un attacco, quindi l’eventuale attacco in più. Le navi distrutte si tolgono per ultime (X-L46).
rule-X-48 = Distruzione e fuoco simultaneo
    Una nave è distrutta quando i suoi danni raggiungono il valore di scafo. Spariscono i suoi segnalini e tutti gli agganci su di essa.
    In Combattimento, una nave distrutta che ha la stessa abilità dell’attaccante svolge comunque il suo turno, se non l’ha già fatto, e viene tolta dopo.

chapter-xwing-actions = Azioni e segnalini

rule-X-49 = Azioni
    Una nave sceglie la sua azione dalla barra delle azioni, dalle sue carte o dalla missione. Le azioni gratuite vengono dagli effetti, e sono in più. Nessuna nave compie due volte la stessa azione in un round. Due copie di una carta hanno un’unica azione in comune.
    Concentrazione e Schivata danno il rispettivo segnalino. Aggancio marca un nemico a gittata 1–3 in qualsiasi direzione, sostituisce l’aggancio precedente della nave e dura finché non viene speso. Per Avvitamento e Accelerazione, vedi X-14 e X-15.
    { mark-program } Prendere uno scudo, un segnalino concentrazione o un primo aggancio gratuiti è una risposta ovvia (X-43).
rule-X-50 = Tensione
    Una nave sotto tensione non compie azioni, nemmeno gratuite, e non esegue manovre rosse. Se ne rivela una, esegue un dritto 2 bianco. Ogni manovra verde toglie un segnalino. Se due effetti indicano colori diversi, prevale il più difficile.
    Quando rivela una manovra rossa, una nave sotto tensione può usare solo le carte che cambiano quella manovra.
    Il contrabbandiere può comunque rubare (X-M14).
rule-X-51 = Ioni
    Un segnalino ioni ionizza una nave piccola, due una grande. La nave resta senza indicatore, esegue un dritto 1 bianco e poi perde tutti i segnalini ioni. Agisce e attacca come al solito.
rule-X-52 = Bombe
    Una nave sgancia al massimo una bomba a round, 40 mm dietro la basetta. Le bombe non sono ostacoli, danneggiano entrambe le fazioni e si tolgono dopo l’esplosione. Anche un’accelerazione o un avvitamento innescano una mina. Una mina sganciata sotto più navi colpisce quella scelta dal suo proprietario. Tutte le mine su cui passa un movimento esplodono, anche se la prima distrugge la nave.
    { mark-house } Una carica è un quadrato di 31 mm, e una mina un disco di 68 mm. Una bomba esplode anche se la sua nave non c’è più. Le cariche esplodono una alla volta, a partire da quelle della fazione con l’iniziativa.

chapter-xwing-damage = Mazzi dei danni

rule-X-53 = Carte danno
    Ogni fazione ha il suo mazzo di 33 carte, e quando finisce rimescola gli scarti. Una carta che viene coperta perde il suo effetto, ma conta ancora come 1 danno. Scoprire una carta non equivale a infliggerla.
rule-X-54 = Il mazzo del 2012
    Ha sette copie di Colpo diretto, che vale 2 danni, e due copie di altre tredici carte. Alcune agiscono una volta e poi si coprono, altre restano, altre ancora si possono riparare con un’azione.
    { mark-house } Uno squadrone usa questo mazzo, a meno che non indichi quello del 2015.
    { mark-program } Indica la carta di una nave per leggerne i danni scoperti.
rule-X-55 = Il mazzo del 2015
    Ha anch’esso sette copie di Colpo diretto e due di altre tredici carte, alcune delle quali nuove o cambiate. Uno squadrone può sceglierlo.
    La sua carta Pilota accecato non si ripara con un turno passato su un asteroide. Se una nave con Pilota scosso rivela un dritto, l’avversario le sceglie un’altra manovra.
    { mark-house } La sua carta Sensori danneggiati vieta anche l’azione di furto. Per Pilota scosso, un Koiogran non è un dritto.

chapter-xwing-dogfight = Il duello

rule-X-56 = Ordine della preparazione
    Si stabilisce l’iniziativa (X-39) e si piazzano gli asteroidi (X-57). La fazione senza iniziativa sceglie il suo bordo. Poi si schiera (X-58).
    { mark-program } Ogni fazione mantiene il suo posto sullo schermo, e gli asteroidi vengono ruotati per portarle davanti il bordo scelto. Senza asteroidi non c’è nulla da scegliere.
rule-X-57 = Piazzare gli asteroidi
    Le fazioni ne piazzano sei a turno, a partire da quella con l’iniziativa. Ognuno va a più di 200 mm da ogni bordo e a più di 100 mm dagli altri.
    { mark-house } Un asteroide per cui non resta spazio rimane fuori dal tavolo.
rule-X-58 = Schieramento
    In ordine di abilità crescente, ogni nave va interamente entro 100 mm dal proprio bordo, orientata a piacere e senza sovrapporsi a nulla. Una basetta grande può sporgere da quella striscia, se tocca il bordo del tavolo.
    { mark-program } Le navi di una fazione che si schierano di seguito si confermano insieme. Devono lasciare spazio alle sue navi successive.
rule-X-59 = Vincere un duello
    A fine round, perde la fazione che non ha più navi. Se non ne ha nessuna delle due, è pareggio.
    Al limite dei round vince la fazione che ha distrutto più punti di navi nemiche, migliorie comprese. Una nave solo danneggiata non vale nulla.
    { mark-program } Il limite è di 20 round, se lo scenario non ne fissa un altro.

chapter-xwing-squads = Gli squadroni e i loro file

rule-X-60 = Punti e fazioni
    Piloti e migliorie costano in tutto al massimo 100 punti, e appartengono a una sola fazione: Ribelli, Impero o Feccia. I due squadroni possono essere della stessa fazione (X-L1).
    { mark-program } Uno squadrone ha da 1 a 16 navi. Ogni fazione può giocare l’una o l’altra parte di qualsiasi missione, dove «Ribelle» e «Imperiale» sono solo i nomi delle due parti.
rule-X-61 = Nomi unici
    In uno squadrone ogni nome unico compare una volta sola, come pilota o come miglioria: Luke Skywalker non può essere sia pilota sia equipaggio. I due squadroni non si limitano a vicenda.
rule-X-62 = Slot delle migliorie
    Ogni miglioria richiede uno slot del suo tipo. Ogni nave ha inoltre uno slot per una modifica e uno per un titolo. Alcune carte sono riservate a una fazione, a una nave o a una taglia. Una miglioria scartata smette di funzionare.
rule-X-63 = File XWS
    Gli editor di squadroni se li scambiano come file XWS, con estensione .xws o .json e uno squadrone ciascuno. Un file .xwc ne racchiude più d’uno, e ne scegli uno quando lo importi.
    { mark-program } Viene letta anche una lista come testo, con i nomi inglesi delle carte.
rule-X-64 = Uno squadrone in un file
    Deve avere una fazione e almeno un pilota. Può avere un nome, una descrizione, degli ostacoli e un mazzo dei danni. I suoi punti vengono sempre ricalcolati. Può essere Ribelle, Imperiale o della Feccia, qualunque parte debba giocare (X-60).
    { mark-program } I suoi ostacoli vengono conservati per l’esportazione, ma non entrano in gioco.
rule-X-65 = Un pilota in un file
    Ogni voce indica un pilota e una nave, e può elencare le migliorie per slot. Due navi uguali sono due voci. Una carta che occupa due slot si scrive una volta, e conta come una sola se è scritta due volte.
rule-X-66 = I nomi delle carte in un file
    L’id di una carta è il suo nome inglese in minuscolo, ridotto a lettere e cifre: «Fel’s Wrath» è «felswrath». Alcuni nomi lunghi sono abbreviati, e R2-D2 come equipaggio è «r2d2-swx22».
    { mark-program } È accettato anche il nome stampato, in inglese.
rule-X-67 = Importare uno squadrone
    Anche uno squadrone importato deve essere in regola (X-60, X-61, X-62).
    { mark-house } Una carta che manca a Rangeband viene segnalata, mai tolta in silenzio.
rule-X-68 = I file di altri editor
    { mark-house } Sono accettate le varianti comuni, come «rebels» ed «empire» per le fazioni. Uno squadrone per la seconda edizione viene rifiutato.

chapter-xwing-mission-setup = Covo di ladri: preparazione

rule-X-M1 = L’Impero schiera per primo
    Le navi Imperiali vanno entro gittata 1–3 dal bordo Imperiale, e non a gittata 1 da un bordo neutrale. Le misure sono in X-M32.
rule-X-M2 = Scorte
    Due navi Imperiali ricevono un segnalino scorta ciascuna.
rule-X-M3 = Container
    L’Impero piazza tre container entro gittata 1–3 dal suo bordo.
rule-X-M4 = Distanziare i container
    Nessun container può stare a gittata 1 da un bordo neutrale. Ognuno deve essere a gittata 3 o più dagli altri (X-M33).
rule-X-M5 = L’orientamento dei container
    Puntano dritti verso il bordo Ribelle.
rule-X-M6 = I Ribelli schierano
    Le navi Ribelli vanno entro gittata 1 dal bordo Ribelle o da un bordo neutrale. Le misure sono in X-M34.
rule-X-M7 = Lontano dai container
    Nessuna nave Ribelle può partire a gittata 1 o 2 da un container: la distanza deve superare i 200 mm.
rule-X-M8 = Il contrabbandiere
    Una nave Ribelle riceve il segnalino contrabbandiere.

chapter-xwing-mission-play = Covo di ladri: svolgimento

rule-X-M9 = L’azione di furto
    Come azione, il contrabbandiere può tentare di rubare un container a gittata 1.
rule-X-M10 = Il lancio di furto
    Lancia insieme tre dadi di attacco e tre di difesa.
rule-X-M11 = Furto riuscito
    Con più critici che schivate, i Ribelli tolgono il container dal tavolo e se lo tengono. Le probabilità sono in X-M35.
rule-X-M12 = Furto fallito
    Altrimenti, anche in caso di parità, il contrabbandiere ottiene un segnalino tracciamento.
    { mark-unsure } Questa regola e le seguenti, fino a X-M23, si basano solo sul testo francese della missione.
rule-X-M13 = Segnalini tracciamento
    Ogni segnalino tracciamento aggiunge un critico a tutti i lanci di furto successivi.
rule-X-M14 = Rubare sotto tensione
    La tensione non impedisce l’azione di furto.
rule-X-M15 = Che cosa sono i container
    I container non sono né navi né ostacoli. Non si possono attaccare né distruggere.
rule-X-M16 = I container avanzano
    All’inizio della fase Finale, ogni container esegue un dritto 2 verso il bordo Ribelle.
    { mark-unsure } La «phase de dénouement» del testo francese è intesa come la fase Finale.
rule-X-M17 = Con una scorta
    Un container a gittata 1 da una scorta esegue invece un dritto 3.
rule-X-M18 = Con due scorte
    Un container a gittata 1 da due scorte esegue invece un dritto 4.
rule-X-M19 = Sostituire una scorta
    Se una scorta viene distrutta, al termine della fase Finale l’Impero può dare il suo segnalino a un’altra nave (X-M39).
    { mark-unsure } La «phase de dénouement» del testo francese è intesa come la fase Finale.
rule-X-M20 = Un segnalino scorta per nave
    La nuova scorta non deve avere già un segnalino scorta.
rule-X-M21 = Cambiare contrabbandiere
    Al termine della Pianificazione, i Ribelli possono passare il segnalino contrabbandiere a un’altra loro nave (X-M38).
    { mark-unsure } La «phase de préparation» del testo francese è intesa come la fase di Pianificazione.
rule-X-M22 = Il prezzo del cambio
    Quando il segnalino contrabbandiere cambia nave, si scartano tutti i segnalini tracciamento.
rule-X-M23 = Vittoria Ribelle
    I Ribelli vincono non appena hanno due container.

chapter-xwing-mission-rulings = Covo di ladri: chiarimenti

rule-X-M24 = Gli squadroni della missione
    Ogni fazione compone liberamente uno squadrone da 100 punti. Il tavolo è quello standard (X-1).
rule-X-M25 = Vittoria Imperiale
    { mark-unsure } L’Impero vince non appena due container sono usciti dal bordo Ribelle.
    { mark-house } Un container è uscito quando una sua parte qualsiasi ha superato il bordo.
rule-X-M26 = Perdere tutte le navi
    Se non restano navi Imperiali, i container proseguono e l’Impero può ancora vincere. Il pareggio non esiste.
    { mark-house } Se non restano navi Ribelli, l’Impero vince subito.
rule-X-M27 = Gli asteroidi nella missione
    { mark-house } Non ce ne sono, a meno che tu non scelga lo scenario con gli asteroidi. In tal caso si piazzano per primi, secondo X-57, e i container li ignorano.
rule-X-M28 = L’iniziativa nella missione
    { mark-house } Si stabilisce secondo X-39, e non cambia l’ordine di schieramento.
rule-X-M29 = I segnalini della missione
    I segnalini scorta, contrabbandiere e tracciamento non occupano spazio sul tavolo.
    { mark-house } Un container è un semplice rettangolo, lungo 32 mm e largo 39.
rule-X-M30 = Di quanto avanza un container
    Usa la sagoma come una nave, quindi avanza di 112, 152 o 192 mm a velocità 2, 3 o 4. Non gira mai.
    { mark-house } Le scorte si contano prima che si muova, e una scorta può accelerare più container.
rule-X-M31 = Navi sui container
    { mark-house } Dopo lo schieramento, navi e container si sovrappongono liberamente, senza urti né azioni perse. In tal caso sono a gittata 1. Un container non ostruisce nulla, non si può agganciare e ignora le bombe.
rule-X-M32 = La zona Imperiale
    { mark-house } Navi e container stanno interamente entro 300 mm dal bordo Imperiale, e a più di 100 mm da entrambi i bordi neutrali. Non possono sovrapporsi. Le navi sono orientate a piacere.
rule-X-M33 = La distanza tra i container
    { mark-house } Deve superare i 200 mm, da bordo a bordo. Due container possono non lasciare spazio al terzo, perciò una fazione sposta liberamente i suoi pezzi finché non conferma l’intero schieramento.
rule-X-M34 = La zona Ribelle
    { mark-house } Ogni nave sta interamente entro 100 mm dal bordo Ribelle o da un bordo neutrale, e a più di 200 mm da ogni container. Le navi possono usare bordi diversi, e sono orientate a piacere. Una basetta grande può sporgere dalla sua striscia, se tocca il bordo del tavolo.
rule-X-M35 = Le probabilità di un furto
    Contano solo critici e schivate. Senza segnalini tracciamento la probabilità è del 10%. Sale al 40% con uno, al 77% con due e al 96% con tre. Con quattro il furto è certo.
    { mark-house } Il lancio non è un attacco, quindi nessun segnalino e nessuna carta lo modifica.
rule-X-M36 = Il furto è un’azione
    { mark-house } Si compie una volta a round, in qualsiasi direzione. Un urto o un asteroide fanno perdere l’azione, e quindi il furto. Non è sulla barra delle azioni: Caposquadriglia e Sensori avanzati possono concederlo, Oltre il limite e Lando no.
rule-X-M37 = Il tracciamento dopo un furto
    { mark-house } I segnalini tracciamento restano dopo un furto, e valgono per qualsiasi container.
rule-X-M38 = Passare il segnalino contrabbandiere
    { mark-house } Si passa allo scoperto, dopo aver bloccato gli indicatori, a qualsiasi distanza. Con il contrabbandiere si perdono anche i suoi segnalini tracciamento, e un’altra nave deve subentrare dopo la pianificazione successiva. I container rubati restano rubati.
rule-X-M39 = Passare un segnalino scorta
    { mark-house } Una scorta che esce dal tavolo conta come distrutta. Il suo segnalino si passa dopo il movimento dei container, a qualsiasi distanza, altrimenti esce dal gioco. Una scorta ancora in gioco tiene il suo segnalino. Uno squadrone di una sola nave ha una sola scorta.
rule-X-M40 = Ordine della fase Finale
    { mark-house } I container si muovono, e l’Impero può vincere. Poi hanno effetto le carte, e si tolgono i segnalini concentrazione e schivata. Infine si può sostituire una scorta perduta. Nessuna partita va oltre il round 8.

chapter-xwing-missions = Regole di tutte le missioni

rule-X-N1 = Le forze
    Se una missione elenca delle navi, o le usano entrambi i giocatori, o entrambi compongono uno squadrone. Uno squadrone composto ha 100 punti, se la missione non fissa un altro limite (X-60, X-61, X-62).
rule-X-N2 = Preparare una missione
    I passi della missione prendono il posto del normale schieramento. Una basetta grande può sporgere dalla sua zona come in X-58.
    { mark-house } Una fazione piazza tutte le sue navi in un solo passo, nell’ordine che vuole, orientate a piacere e senza sovrapporle a nulla. Ci sono ostacoli solo se un passo li piazza. Una fazione sposta liberamente i suoi pezzi finché non conferma, e non deve rendere impossibili i passi successivi.
rule-X-N3 = Misurare le zone
    { mark-house } Il bordo Ribelle e quello Imperiale sono opposti. «Entro gittata 2» significa qui che tutto il pezzo è a non più di 200 mm. «Non a gittata 1–2», che ogni sua parte è a più di 200 mm. Lo stesso vale per le altre gittate, con 100 mm per fascia (X-28).
rule-X-N4 = L’iniziativa nelle missioni
    { mark-house } Una missione può indicare chi ha l’iniziativa. Altrimenti la si stabilisce secondo X-39.
rule-X-N5 = Vincere una missione
    Una fazione vince quando raggiunge il suo obiettivo, e la partita finisce subito. Distruggere tutti i nemici fa vincere solo se è un obiettivo.
    { mark-house } Se un solo evento soddisfa gli obiettivi di entrambe le fazioni, è pareggio. Lo è anche se alla fine del round 20 nessuno ha vinto. Una fazione può arrendersi ogni volta che deve fare una scelta, e allora perde qualunque sia il punteggio.
rule-X-N6 = Contare i round
    Il round 1 comincia con la prima Pianificazione, e il numero sale all’inizio di ognuna delle successive.
    { mark-house } Per tenere il conto non si usano segnalini.
rule-X-N7 = Mettersi in salvo
    { mark-unsure } Una missione può permettere a un pezzo di mettersi in salvo da un bordo. Il pezzo che esce così non è distrutto.
    { mark-house } Si salva se termina una manovra con una parte qualsiasi della basetta oltre quel bordo. Se ha superato anche un bordo vietato, è distrutto (X-26). Resta vietato uscire dal tavolo con un’accelerazione o un avvitamento (X-16).
rule-X-N8 = Rinforzi
    Alcune missioni danno rinforzi a una fazione. Nella fase Finale, questa può piazzare una nuova nave per ognuna di quelle che ha perso in quel round. La missione indica il pilota e la zona.
    { mark-unsure } Il pilota è lo stesso, qualunque sia la nave persa.
    { mark-house } La nave arriva al termine della fase, con tutti gli scudi e senza migliorie, e riceve un indicatore nel round successivo. Va interamente nella zona, orientata a piacere e senza sovrapporsi a nulla. Una nave uscita dal tavolo conta come persa, e conta anche un rinforzo perso. Un rinforzo non si può tenere per dopo, e il numero di miniature non è un limite.
rule-X-N9 = Segnalini che contano come navi
    { mark-house } Un segnalino del genere ha una basetta rettangolare della sua misura, senza guide, indicatore né arco. Usa la sagoma come una nave (X-8, X-19), e può urtare ed essere urtato (X-18, X-21). Per gittata, agganci e bombe è una nave piccola. Perderlo non dà rinforzi.
rule-X-N10 = Azioni di missione
    { mark-house } Seguono X-49 e X-50: ognuna si compie al massimo una volta a round, e non sotto tensione, a meno che la missione lo permetta. Non sono sulla barra delle azioni (X-M36).
    { mark-house } Ciò che una nave fa al posto di un attacco non è un’azione, quindi la tensione non lo impedisce. Occupa il suo turno di Combattimento. La nave deve poter attaccare, e quindi non può essere su un asteroide (X-23).
rule-X-N11 = Le misure dei segnalini
    La navetta del senatore è lunga 54 mm e larga 39, quindi con un dritto 2 avanza di 134 mm. Per i container, vedi X-M29.
    { mark-house } Un satellite è un disco di 30 mm.

chapter-xwing-political-escort = Scorta politica

rule-X-N12 = Le navi della scorta
    I Ribelli hanno un Pilota Squadriglia Rossa, e l’Impero due Piloti dell’Accademia. In alternativa, i giocatori possono comporre i loro squadroni (X-N1).
rule-X-N13 = Preparare la scorta
    Per prima si piazza la navetta, entro gittata 1 dal bordo Ribelle, a metà strada tra i bordi neutrali e rivolta verso il bordo Imperiale. Poi schierano i Ribelli e infine l’Impero, ognuno entro gittata 2 dal proprio bordo.
rule-X-N14 = La navetta del senatore
    È una nave Ribelle, e un’alleata per le capacità dei Ribelli. Ha agilità 2 e scafo 6. Ha 6 scudi con gli squadroni da 100 punti, altrimenti nessuno.
    { mark-unsure } Quando serve, la sua abilità è 0.
rule-X-N15 = Muovere la navetta
    All’inizio dell’Attivazione, i Ribelli possono farle eseguire un dritto 2, una curva sinistra 1 o una curva destra 1, oppure lasciarla dov’è. Le tre manovre sono bianche.
    { mark-unsure } Scelgono dopo che tutti gli indicatori sono stati impostati, e prima che ne venga rivelato uno.
rule-X-N16 = Che cosa non può fare la navetta
    { mark-unsure } Non ha né azioni né attacchi.
    { mark-house } Non compie nemmeno azioni gratuite, ma può usare i segnalini e i rilanci gratuiti che le danno gli alleati. La tensione non ha effetto su di essa. Un segnalino ioni la ionizza, e il suo movimento successivo deve allora essere un dritto 1.
rule-X-N17 = I danni alla navetta
    { mark-unsure } Contro la navetta, un critico è solo un colpo.
    { mark-house } I critici diventano colpi subito prima di confrontare i dadi (X-46). Tutte le sue carte danno si infliggono coperte, e vengono dal mazzo Ribelle.
rule-X-N18 = L’azione Proteggere
    Come azione, una nave Ribelle a gittata 1 dalla navetta può proteggerla. La navetta ottiene un segnalino schivata.
    { mark-unsure } Può averne più d’uno, ma ne spende solo uno per attacco. Quelli che restano si tolgono nella fase Finale.
rule-X-N19 = Rinforzi contro la navetta
    { mark-unsure } I rinforzi dell’Impero (X-N8) sono Piloti dell’Accademia. Arrivano entro gittata 1 dal bordo Imperiale.
rule-X-N20 = Vincere la Scorta politica
    I Ribelli vincono se la navetta si mette in salvo dal bordo Imperiale (X-N7), che non può raggiungere prima del round 7. Continuano anche se è la loro ultima nave. L’Impero vince se la navetta è distrutta, o esce da un altro bordo (X-26).

chapter-xwing-asteroid-run = Corsa tra gli asteroidi

rule-X-N21 = Le navi della corsa
    I Ribelli hanno Luke Skywalker con Determinazione. L’Impero ha «Night Beast», e «Mauler Mithel» con Tiratore scelto. In alternativa, i giocatori possono comporre i loro squadroni (X-N1).
rule-X-N22 = Preparare la corsa
    L’Impero schiera per primo, entro gittata 1 dal suo bordo o da quello Ribelle, e può usarli entrambi. I Ribelli schierano a più di 300 mm da quei due bordi, e indicano quale delle loro navi è in avaria.
    Infine l’Impero piazza sei asteroidi, ognuno a più di 100 mm da ogni nave Ribelle e dagli altri asteroidi.
rule-X-N23 = Gli asteroidi della corsa
    { mark-house } Sono i sei di X-25. Ognuno sta interamente sul tavolo, e non sotto una nave. Possono essere più vicini ai bordi di quanto permetta X-57.
rule-X-N24 = La nave in avaria
    { mark-unsure } Nei round da 1 a 4 non esegue manovre di velocità superiore a 2. Dal round 5 è riparata, e dispone di tutto il suo indicatore.
    { mark-house } Il limite vale anche per ogni effetto che cambia la sua manovra. L’arresto è permesso. Accelerazioni, avvitamenti, altre azioni e attacchi funzionano come al solito.
rule-X-N25 = I rinforzi della corsa
    { mark-unsure } I rinforzi dell’Impero (X-N8) sono Piloti dell’Accademia. Arrivano entro gittata 1 dal bordo Imperiale o da quello Ribelle.
rule-X-N26 = Vincere la Corsa tra gli asteroidi
    { mark-unsure } I Ribelli vincono se la nave indicata si mette in salvo dal bordo Ribelle o da quello Imperiale, dal round 5 in poi (X-N7). L’Impero vince se quella nave è distrutta, esce prima, o esce da un bordo neutrale (X-26).

chapter-xwing-dark-whispers = Sussurri oscuri

rule-X-N27 = Le navi di Sussurri oscuri
    { mark-unsure } I Ribelli hanno un Pilota Squadriglia Rossa con Siluri protonici e R2-F2. L’Impero ha un Pilota Squadriglia Nera con Determinazione, e un Pilota Squadriglia Ossidiana. In alternativa, i giocatori possono comporre i loro squadroni (X-N1).
rule-X-N28 = Piazzare i satelliti
    I Ribelli piazzano due satelliti, o quattro con gli squadroni da 100 punti. Metà va entro gittata 2 dal bordo Ribelle, e metà entro gittata 3. Nessuno può stare a gittata 1 da un bordo neutrale, e ognuno deve essere a gittata 2–3 da un altro.
    { mark-house } La prima metà sta interamente tra 100 e 200 mm dal bordo Ribelle, e la seconda tra 200 e 300 mm. Ognuno è a più di 100 mm da entrambi i bordi neutrali e da ogni altro satellite.
rule-X-N29 = Schierare dopo i satelliti
    Ogni fazione schiera entro gittata 1 dal proprio bordo.
    { mark-unsure } Comincia l’Impero.
rule-X-N30 = Che cosa sono i satelliti
    { mark-unsure } Un satellite non conta né come nave né come ostacolo.
    { mark-house } Non si muove mai, non blocca le navi, non ostruisce nulla e non subisce danni.
rule-X-N31 = Scansionare
    Al posto del suo attacco (X-N10), una nave Imperiale può scansionare un satellite che sta sotto la sua basetta, o sotto una nave Ribelle con cui è a contatto (X-21). Il satellite lascia il tavolo, e la nave lo porta con sé.
    { mark-unsure } La nave non ha bisogno di un bersaglio, e può portare più satelliti.
    { mark-house } Ne scansiona solo uno alla volta.
rule-X-N32 = Dati perduti
    Quando una nave è distrutta, i satelliti che porta escono dal gioco.
    { mark-unsure } Contano comunque come scansionati.
rule-X-N33 = Rinforzi Ribelli
    In questa missione sono i Ribelli a ricevere rinforzi (X-N8).
    { mark-unsure } Sono Piloti recluta, e arrivano entro gittata 1 dal bordo Ribelle.
rule-X-N34 = Vincere Sussurri oscuri
    { mark-unsure } Quando sul tavolo non restano satelliti, l’Impero vince se una nave che ne porta uno si mette in salvo dal bordo Imperiale (X-N7). Una nave che esce prima, o senza satelliti, è distrutta come al solito (X-26).
    { mark-unsure } I Ribelli vincono se tutte le navi Imperiali sono distrutte, o se tutti i satelliti sono usciti dal gioco (X-N32).

chapter-xwing-cards-in-play = Fazioni e carte in gioco

rule-X-L1 = Tre fazioni
    Uno squadrone è Ribelle, Imperiale o della Feccia. La Resistenza conta come Ribelle e il Primo Ordine come Imperiale, sia per i piloti sia per le migliorie. I due giocatori possono schierare la stessa fazione.
rule-X-L2 = Navi e nomi in comune
    La fazione dipende dal pilota, non dalla nave: un Firespray-31 può volare per l’Impero o per la Feccia. I nomi unici (X-61) si confrontano come sono stampati, quindi due versioni dello stesso personaggio non possono stare nello stesso squadrone.
rule-X-L3 = Limiti delle migliorie
    Una nave può avere una sola copia di una carta limitata, e uno squadrone solo due Legame mentale Attanni. Una carta per un tipo di nave va bene per ogni nave il cui nome contiene quel tipo, quindi una carta per l’X-wing va bene per il T-70. Maul è per la Feccia, o per ogni squadrone che ha Ezra Bridger.
rule-X-L4 = Condizioni per prendere una miglioria
    Alcune migliorie richiedono una certa abilità, un valore, un’azione o uno slot. Lo si controlla una volta, sulla nave finita.
    { mark-house } Conta ciò che aggiungono le altre migliorie. Adattabilità conta come +1 di abilità, ma nessun’altra carta doppia conta, perché il suo lato non è ancora stato scelto.
rule-X-L5 = Carte che cambiano gli slot
    Togli gli slot persi, aggiungi quelli ottenuti e poi sistema le carte, in qualsiasi ordine. Una carta che aggiunge uno slot occupa comunque il proprio, e alcune carte ne occupano due. Perdere una carta del genere in partita non toglie le carte che ha permesso.
rule-X-L6 = Costi negativi e sconti
    Alcune migliorie hanno un costo negativo e rendono la nave meno cara. Uno sconto non porta mai il costo di una carta sotto 0. La nave vale quanto è stata pagata.
rule-X-L7 = Errata e partite amichevoli
    { mark-house } Un titolo di aggancio si può prendere senza il suo compagno, e allora non fa nulla. Il Nashtah Pup non si acquista mai, e viene saltato se un file lo elenca.
    Le errata hanno tolto al JumpMaster 5000 gli slot per siluri e astromeccanico recuperato, riservato Mira infallibile alle navi piccole, reso Tactician limitata e concesso a uno squadrone solo due Legame mentale Attanni.
    { mark-program } Uno squadrone amichevole è libero da queste quattro errata. Le sue carte fanno comunque ciò che fanno oggi, e la sua partita è segnata come amichevole.
rule-X-L8 = Usare una capacità
    Una capacità funziona una volta ogni volta che arriva il suo momento. Due copie di una carta funzionano una volta ciascuna, ma hanno un’unica azione in comune (X-49).
    È obbligatoria, a meno che dica «può» o sia un’azione o un’arma. Su una carta, «tu» indica la nave, e «immediatamente» non cambia nulla.
rule-X-L9 = Ordine delle capacità
    Quando più capacità agiscono nello stesso momento, la fazione con l’iniziativa usa tutte le sue, nell’ordine che vuole, e poi tocca all’altra. Ognuna si conclude, con tutto ciò che innesca, prima che cominci la successiva.
    Se un effetto riguarda più navi, il suo proprietario ne sceglie l’ordine. Due segnalini ottenuti insieme contano come ottenuti uno alla volta.
rule-X-L10 = Migliorie scartate
    Una miglioria scartata resta con la sua nave, coperta. Non fa nulla, ma il suo costo conta ancora per il punteggio. Se viene scoperta di nuovo, funziona come nuova. Un effetto con una fine indicata dura fino ad allora, anche se la sua carta o la sua nave non c’è più.
rule-X-L11 = Carte doppie
    Una carta doppia ha due lati. Il proprietario ne sceglie uno quando piazza la nave, e prima nessuno dei due ha effetto. Ha effetto solo il lato in vista. Girare una carta non è scartarla.
rule-X-L12 = Segnalini sulle carte
    Munizioni extra e Silos d’artiglieria mettono segnalini artiglieria su alcune migliorie a inizio partita, e Jabba the Hutt mette segnalini illecito. Ogni volta che una di queste migliorie va scartata, per qualsiasi motivo, il proprietario può invece togliere uno dei suoi segnalini. I segnalini non tornano mai, e restano anche senza la carta che li ha dati.
    Gli scudi su Gonk e i segnalini concentrazione su Rey non sono della nave finché la carta non glieli restituisce.
rule-X-L13 = Condizioni
    Una condizione è una carta che una capacità assegna a una nave. Ha subito effetto, e il suo «tu» indica quella nave. Ogni giocatore ha una sola copia di una condizione unica, quindi assegnarla di nuovo la sposta.
rule-X-L14 = Capacità in prestito
    Alcune carte danno a una nave la capacità di un altro pilota. Il suo «tu» indica allora la nave che la prende in prestito. IG-2000 presta solo la capacità stampata di un pilota, e solo finché la sua nave è in gioco.

chapter-xwing-later-moves = Movimenti speciali e occultamento

rule-X-L15 = Manovre insolite
    StarViper, Aggressor, TIE/sf, TIE/fo, Quadjumper, TIE Striker, JumpMaster e TIE Reaper hanno i loop di Segnor. T-70, Scurrg, TIE Silencer e caccia del Protettorato hanno gli avvitamenti di Tallon. Solo il Quadjumper può andare in retromarcia. Lambda, Upsilon, YV-666, U-wing, B/SF-17 e TIE Reaper possono fermarsi.
    Sono tutte rosse, tranne il loop a sinistra del JumpMaster: i due lati del suo indicatore sono diversi. La Koiogran del TIE Defender è bianca.
rule-X-L16 = Tipi di manovra
    Una carta che nomina dritti, curve o virate non vale per Koiogran, loop, avvitamenti di Tallon o retromarce. Una carta che nomina una velocità vale per ogni tipo, e l’arresto ha velocità 0. Un urto in retromarcia segue X-19, scambiando il davanti con il retro.
rule-X-L17 = Cambiare manovra
    Una carta che gira l’indicatore raggiunge solo ciò che vi compare. Una carta che fa eseguire una manovra come un’altra può andare oltre, e la manovra conserva allora il colore rivelato, a meno che la carta ne indichi uno. Una nave sotto tensione non può passare a una manovra rossa.
    Un loop di Segnor stretto segue il modello di una virata, e un avvitamento di Tallon largo quello di una curva.
rule-X-L18 = Manovre in più
    Una manovra imposta da una carta consiste solo nel movimento e nel suo colore: non si rivela alcun indicatore. La nave può comunque urtare, innescare mine o uscire dal tavolo, e le capacità che seguono una manovra funzionano.
rule-X-L19 = Ruotare sul posto
    Alcune carte ruotano una nave di 180° attorno al suo centro. La nave copre la stessa superficie, quindi non urta nulla di nuovo e resta a contatto con le stesse navi.
rule-X-L20 = Altri modelli
    Alcune carte permettono di accelerare, avvitarsi o deoccultarsi con un altro modello, nei limiti di X-16. Un avvitamento lungo una curva piega in avanti o all’indietro, e ruota la nave di 45°. Il modello può scorrere di 10 mm in ogni verso lungo il fianco, e la nave di altrettanto all’estremità del modello.
    { mark-program } Trascina il fantasma per scegliere il modello e il punto, oppure usa i pulsanti.
rule-X-L24 = Occultamento
    È un’azione. La nave ottiene un segnalino occultamento, se non ne ha già uno. Finché lo tiene, ha 2 punti di agilità in più e non può attaccare.
rule-X-L25 = Deoccultamento
    All’inizio dell’Attivazione, dopo ogni altra capacità di quel momento, ogni nave occultata può spendere il suo segnalino. Si va in ordine di abilità crescente, e per le parità vale X-39. La nave deve allora eseguire un avvitamento o un’accelerazione con il dritto 2, nei limiti di X-16. Se non ha spazio per nessuno dei due, resta occultata.
    Il deoccultamento non è né un’azione né una manovra, quindi la tensione non lo impedisce. Innesca però le mine.

chapter-xwing-later-tokens = Altri segnalini e azioni

rule-X-L27 = Armi disattivate
    Una nave con questo segnalino non può attaccare in alcun modo, a meno che una sua carta nomini il segnalino.
rule-X-L28 = Segnalini raggio traente
    Ognuno toglie un punto di agilità alla nave durante il Combattimento.
    Quando una nave piccola riceve il primo del round, il suo avversario può spostarla con un’accelerazione dritta 1, o con un avvitamento da uno dei due lati. Non è né un’azione né una manovra. Può incontrare ostacoli e mine, ma non può finire su una nave né fuori dal tavolo.
rule-X-L29 = Disturbo
    L’azione di disturbo dà un segnalino disturbo a un nemico a gittata 1–2. Appena una nave ne ha uno insieme a una concentrazione, a una schivata o a un proprio aggancio, perde il disturbo e uno di quelli, a scelta del suo giocatore. Fino ad allora il disturbo resta, da un round all’altro.
    Un segnalino perso così è stato comunque ricevuto, e non conta come speso.
rule-X-L30 = Rinforzo
    È un’azione. La nave ottiene un segnalino per la prua o per la poppa, che aggiunge una schivata a ogni suo lancio di difesa di questo round e non viene mai speso. Quello di prua vale se l’attaccante è in uno degli archi della nave, quello di poppa se non è in nessuno.
rule-X-L31 = Coordinazione e ricarica
    Con l’azione di coordinazione, un altro alleato a gittata 1–2 può compiere subito un’azione gratuita.
    Con l’azione di ricarica, la nave rimette a faccia in su i siluri e i missili scartati, ma non le bombe, e poi riceve un segnalino armi disattivate (X-L27).
rule-X-L26 = SLAM
    È un’azione, ma mai gratuita. La nave esegue una manovra del suo indicatore, alla velocità di quella che ha eseguito in questo round e con il colore che le è proprio (X-L18). Poi riceve un segnalino armi disattivate. Dopo il movimento di una nave ionizzata, la velocità è 1.
    Le capacità che seguono un’azione e quelle che seguono una manovra si innescano insieme.
rule-X-L32 = La fase Finale in dettaglio
    Vengono prima le capacità di inizio fase. Poi si tolgono i segnalini concentrazione, schivata, rinforzo, raggio traente e armi disattivate. Restano gli agganci, i segnalini tensione, ioni, occultamento e disturbo, e quelli sulle carte. Seguono le capacità di fine round, e infine si controlla se qualcuno ha vinto.

chapter-xwing-arcs = Gli archi in dettaglio

rule-X-L33 = Tipi di arco
    Ogni nave ha l’arco frontale (X-29). Le armi secondarie non ne usano altri, a meno che lo dica una carta. Un arco posteriore (X-30) serve all’arma primaria. Una torretta non è un arco, e spara in ogni direzione (X-31).
    L’arco speciale del VCX-100 ha la forma di un arco posteriore. Serve ai siluri, e all’arma primaria solo finché c’è una navetta attraccata (X-L44).
    { mark-unsure } Un arco mobile (X-L34) serve all’arma primaria.
    Gli archi laterali dell’YV-666 e dell’Auzituck servono all’arma primaria. Con l’arco frontale coprono tutto ciò che sta davanti alla linea che attraversa il centro della base.
rule-X-L34 = L’arco mobile
    Le linee dell’arco frontale, prolungate oltre il centro, formano quattro quadranti: di 84,05° davanti e dietro, e di 95,95° ai lati. L’arco mobile è uno di essi, e un’azione lo ruota su un altro a scelta. Il quadrante anteriore resta sempre l’arco frontale, e può essere entrambe le cose.
    { mark-unsure } Il proprietario sceglie il quadrante iniziale quando piazza la nave.
rule-X-L35 = L’arco di mira
    Il Kimogila ha una striscia larga 14,79 mm, che parte dritta dal suo bordo anteriore. Un difensore con una parte della base in quella striscia non può spendere segnalini concentrazione sui suoi dadi, né segnalini schivata, qualunque sia l’arma.
rule-X-L36 = Nell’arco, su una carta
    Quando una carta parla dell’arco di una nave, vale uno qualsiasi dei suoi archi: frontale, posteriore, laterale, speciale o mobile. L’attacco di una torretta è nell’arco solo se il bersaglio si trova in uno di questi.
rule-X-L37 = Gittata nell’arco, su una carta
    Una carta che richiede una nave nell’arco a una certa gittata misura dentro l’arco (X-32). L’attacco di una torretta usa comunque la gittata semplice (X-27). Così lo stesso attacco può essere a gittata 1 per il dado in più, e nell’arco a gittata 2 per una carta.
rule-X-L38 = Un bersaglio in due archi
    { mark-house } Se il bersaglio è in due archi che l’arma può usare, la gittata si misura fino al suo punto più vicino nell’uno o nell’altro. Se una carta dell’attaccante dipende dall’arco, l’attaccante ne sceglie uno dei due e misura in quello.

chapter-xwing-bombs = Detriti e nuove bombe

rule-X-L21 = Le nubi tra gli ostacoli
    Qualsiasi ostacolo può essere una nube di detriti (X-24). Una nube non toglie il passo dell’azione, ma la sua tensione arriva prima, e quindi di solito impedisce di agire. Come un asteroide, ostruisce un attacco e blocca un’accelerazione o un avvitamento.
rule-X-L22 = Ostacoli fuori da una manovra
    Una nave può essere spinta o schierata su un ostacolo, finirci con un’accelerazione, o ritrovarsi un carico sotto. Per un asteroide lancia subito il dado, e non può attaccare finché ci resta. Per una nube riceve un segnalino tensione, poi lancia il dado. Non perde il passo dell’azione.
rule-X-L23 = Ignorare gli ostacoli
    Una nave che ignora gli ostacoli non ne subisce nulla, e può finirci sopra con un’accelerazione o un avvitamento. Dash Rendar lo fa solo nell’Attivazione e nelle sue azioni, quindi un asteroide sotto di lui gli impedisce comunque di attaccare. R5-X3 dura tutto il round: la sua nave può attaccare da un asteroide e i suoi attacchi non sono ostruiti, ma quelli contro di lei sì.
rule-X-L39 = Segnalini bomba
    Cinque bombe si sganciano quando si rivela l’indicatore, esplodono alla fine dell’Attivazione e raggiungono ogni nave a gittata 1. Una carica sismica fa 1 danno, una bomba protonica infligge una carta scoperta e una bomba a ioni dà 2 segnalini ioni. Un detonatore termico fa 1 danno e dà 1 tensione. Per una minibomba, ogni nave subisce i colpi e i critici di 2 dadi di attacco.
    Tre sono mine, che si sganciano con un’azione e colpiscono l’unica nave che le copre con la basetta o con il modello. Quella nave lancia 3 dadi per una mina di prossimità, e subisce i colpi e i critici. Ne lancia 2 per ciascuno dei tre dischi delle mine a grappolo, e ogni colpo o critico è 1 danno normale. Una rete Conner fa 1 danno, dà 2 segnalini ioni e toglie il passo dell’azione che resta in quel round.
    Una nave presa nella rete prima di muoversi segue comunque il suo indicatore, ed è ionizzata nel round successivo. Una nave ionizzata che va alla deriva su una rete resta senza segnalini ioni.
    { mark-house } Un disco delle mine a grappolo misura 40 mm, una rete 43 × 78 mm e un carico 90 × 60 mm.
rule-X-L40 = Altri modi di sganciare
    Alcune carte permettono un altro modello, o le guide anteriori. Il segnalino va sempre in squadra con l’estremità del modello. Una nave sgancia comunque una sola bomba a round, e un grappolo conta come una. Una nave ionizzata non rivela l’indicatore, quindi non sgancia nulla che lo richieda. Una bomba è amica della fazione che l’ha collocata.
    { mark-house } Una bomba collocata a mano va posata al millimetro, e tocca una basetta se ne dista al massimo 1 mm. Durante la preparazione deve stare tutta sul tavolo, e una mina non può stare sotto una nave.
rule-X-L41 = Lanciare una bomba
    Con il Simulatore di traiettoria, una bomba che si sgancia quando si rivela l’indicatore può invece partire dalle guide anteriori lungo il dritto 5. Non si può lanciarla quando a sganciarla è un’altra carta, come “Genius”.
    { mark-house } È l’unica bomba di quel round.
rule-X-L42 = Carico
    Un carico si sgancia con il dritto 1 dalle guide posteriori. È una nube di detriti per il resto della partita, e una nave sotto cui finisce la subisce subito (X-L22). Non è una bomba: non conta come quella del round, e non ammette altri modelli.

chapter-xwing-docking = Navi attraccate

rule-X-L43 = Il Nashtah Pup
    Quando una nave con Hound’s Tooth è distrutta, ma non per fuga, il proprietario può far decollare il Nashtah Pup (X-L45) dal davanti o dal retro, prima di rimuoverla.
    Il Pup è uno Z-95 senza migliorie. Ha la capacità del pilota perduto, e l’abilità data da quel pilota e dalle sue migliorie. In quel round non può attaccare, e tiene la sua fazione in partita.
rule-X-L44 = Il Ghost e la sua navetta
    Un VCX-100 con un titolo Ghost parte con una navetta attraccata: quella con il titolo Phantom corrispondente. Una nave attraccata è fuori dal tavolo. Non ha indicatore né turno, nulla ha effetto su di essa, e delle sue carte funziona solo quel titolo.
    La navetta può decollare (X-L45) tra la manovra del Ghost e la sua azione, anche se questo ha urtato o è sotto tensione. Può attaccare in quel round, e non attracca mai più.
    Se il Ghost è distrutto, la navetta attraccata riceve una carta coperta, deve decollare prima che venga tolto, e non può attaccare in quel round. Se il Ghost esce dal tavolo, sono persi entrambi.
    { mark-unsure } Questa regola e X-L45 si basano su come i giocatori citano e leggono il libretto della nave.
rule-X-L45 = Decollare
    Scegli una manovra qualsiasi dell’indicatore della nave attraccata, che non conta come rivelato. La sagoma va tra le guide posteriori della nave madre, e la nave all’altra estremità, rivolta verso l’esterno. Colore, urti e asteroidi valgono come al solito, e anche la nave madre è d’intralcio. Una nave che non può arretrare fino a un posto libero sul tavolo è distrutta.
    Se non ha urtato né navi né asteroidi e non è sotto tensione, può compiere un’azione.
    { mark-house } Ha diritto a quell’azione anche se la nave madre è stata distrutta.
    { mark-unsure } In quella fase non si attiva di nuovo.

chapter-xwing-attack-timing = L’attacco in dettaglio

rule-X-L46 = I dieci passi
    Al passo 1 l’attaccante misura, sceglie un’arma e un bersaglio, e paga il costo. Solo allora il bersaglio diventa il difensore.
    { mark-unsure } Al passo 2 si lanciano i dadi di attacco, e al 3 li modifica il difensore, poi l’attaccante. Al passo 4 si lanciano i dadi di difesa, e al 5 li modifica l’attaccante, poi il difensore. Al passo 6 si confrontano i dadi (X-46).
    Al passo 7 vengono le capacità innescate da un attacco a segno, poi l’effetto dell’arma e i danni. Una nave senza più scafo è distrutta, ma resta sul tavolo. Al passo 8 vengono le capacità che seguono un attacco e non sono attacchi (X-L9).
    Al passo 9 la fazione con l’iniziativa può scegliere una capacità che concede un attacco, altrimenti può farlo l’altra. Quell’attacco parte dal passo 1, e gli altri aspettano il suo passo 9. Al passo 10 si tolgono le navi distrutte, tranne quelle che X-48 lascia in gioco. Fino ad allora le loro carte funzionano.
rule-X-L47 = Armi che attaccano due volte
    Un’arma come i Missili a grappolo ha un solo bersaglio e un solo costo, e ripete due volte i passi da 2 a 7 (X-L46). I passi da 8 a 10 si svolgono una volta sola, e l’attacco fallisce solo se falliscono entrambi i lanci. Le capacità usate attaccando valgono per ogni lancio, ma un segnalino speso sul primo è perso.
rule-X-L48 = Che cosa modifica i dadi
    Aggiungere, cambiare o rilanciare un risultato modifica i dadi. Lanciarne di più o di meno non li modifica, e nemmeno annullare un risultato. Un risultato aggiunto è un dado come gli altri, e si può cambiare, rilanciare o annullare. A modificare è la nave che ha la carta, chiunque abbia lanciato i dadi. Se una carta permette a un alleato di modificare i propri dadi, è quell’alleato a modificarli.
rule-X-L49 = Armi che annullano i propri dadi
    Un’arma del genere va a segno o no secondo X-46, e poi fa solo ciò che dice la sua carta. I suoi colpi e critici non fanno danni di per sé, quindi può andare a segno senza farne.
rule-X-L50 = Attacchi in più
    Gli attacchi in più non hanno un limite generale: ogni carta fissa il suo, e alcune fanno attaccare fuori dal Combattimento. Una carta che vieta di attaccare di nuovo impedisce tutti gli attacchi successivi (X-6). Una nave occultata o su un asteroide non ne compie nessuno.
    E nemmeno una nave con le armi disattivate (X-L27). Un attacco che una carta concede durante un altro attende il passo 9 di quest’ultimo (X-L46).

chapter-xwing-tournament = Capacità di preparazione e tornei

rule-X-L51 = Le capacità di preparazione
    Le condizioni si assegnano prima di piazzare qualsiasi nave. Poi una carta può cambiare l’abilità di una nave solo per l’ordine di schieramento.
    Piazzando una nave, il proprietario sceglie il lato delle sue carte doppie e il suo arco mobile. Una carta può permetterle di stare fuori dalla sua zona, e lì può iniziare su un ostacolo, che subisce subito.
    Le bombe posate nella preparazione seguono l’ultima nave. L’Agente Kallus sceglie il suo nemico all’inizio del round 1.
    { mark-program } Le navi confermate insieme contano come piazzate in ordine di abilità crescente, e per il resto nell’ordine che conviene alla loro fazione.
rule-X-L52 = La partita da torneo
    { mark-unsure } Ogni fazione porta tre ostacoli diversi, e i sei si mettono in comune per il piazzamento (X-57). La partita dura 75 minuti, e il round in corso allo scadere del tempo si gioca fino in fondo. Non ci sono pareggi.
    { mark-program } L’orologio parte con il round 1, e si ferma quando la partita è in pausa o chiusa. Il limite di round dello scenario resta valido.
rule-X-L53 = Il punteggio da torneo
    Una fazione ottiene il costo di ogni nave nemica distrutta, migliorie comprese. Una nave grande superstite che ha perso almeno metà del totale di scafo e scudi vale metà del suo costo, per difetto. Una nave piccola non vale nulla finché non è distrutta.
    { mark-unsure } Le migliorie a scafo e scudi contano, e uno scudo recuperato non è perso. Un intero squadrone vale 100, qualunque sia il suo costo. Il margine di vittoria è 100 più la differenza per chi vince, e 100 meno la differenza per chi perde.
    Uno squadrone il cui Nashtah Pup sopravvive vale al massimo 99.
    { mark-house } Chi si arrende cede l’intero squadrone. Con un altro limite di punti, quel limite prende il posto di 100.
rule-X-L54 = La salva finale
    Decide i punteggi pari, e la perdita di entrambi gli squadroni. Ogni fazione lancia tanti dadi di attacco quanta è la somma dei valori di attacco stampati delle sue navi superstiti, e nulla può modificarli. Vince chi ha più colpi e critici.
    { mark-unsure } In caso di parità, entrambe rilanciano. Se entrambi gli squadroni sono perduti, contano tutte le loro navi.
