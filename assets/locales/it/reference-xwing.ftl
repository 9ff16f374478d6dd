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
    { mark-unplayed } Una curva, al termine della quale la nave inverte la rotta. Nessuna nave fino alla wave 3 ce l’ha.
rule-X-11 = Tonneau di Tallon
    { mark-unplayed } Una virata, al termine della quale la nave ruota di altri 90° nello stesso senso. Nessuna nave fino alla wave 3 ce l’ha.
rule-X-12 = Arresto
    La nave non si muove, ma è comunque una manovra e il suo colore vale. Le navi che erano a contatto lo restano. Una nave che si arresta su un asteroide lo urta di nuovo.
rule-X-13 = Retromarcia
    { mark-unplayed } Nessuna nave fino alla wave 3 può andare in retromarcia.
    { mark-unsure } È un dritto 1 o una curva 1, a partire dalle guide posteriori.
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
    Dopo un urto, la nave è a contatto con ogni nave contro cui si è fermata. Le navi a contatto non possono attaccarsi tra loro, e per tutto il resto sono a gittata 1. Lo restano finché una delle due non si allontana. Due navi che finiscono affiancate senza un urto non sono a contatto.
rule-X-22 = Urtare un asteroide
    Una nave urta ogni asteroide a cui si sovrappone la sua sagoma o la sua basetta all’arrivo, e completa comunque il movimento. Dopo un urto con una nave, conta solo il tratto di sagoma già percorso. Se gli asteroidi sono più d’uno, ognuno ha effetto (X-23).
    { mark-house } Si comincia dal più vicino alla posizione di partenza.
rule-X-23 = Danni da asteroide
    La nave perde la sua azione, ma può ancora compiere azioni gratuite. Lancia un dado di attacco: un colpo fa 1 danno, un critico 1 danno critico. Finché ha la basetta su un asteroide non può attaccare, ma può essere attaccata.
rule-X-24 = Nubi di detriti
    { mark-unplayed } Una nube dà un segnalino tensione, e impone di lanciare un dado: solo un critico fa danno.
    { mark-unsure } I detriti sono arrivati dopo la wave 3.
rule-X-25 = Forma degli asteroidi
    { mark-house } I contorni degli asteroidi sono nostri, con le dimensioni dei sei della scatola del 2012: da circa 40 × 31 mm a 71 × 56 mm.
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
    Il Firespray-31 ha lo stesso spicchio anche all’indietro, solo per l’arma primaria.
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
    { mark-program } Tra navi di pari abilità va prima quella senza bersagli, a meno che il suo turno non la tolga dal gioco (X-48).
rule-X-39 = Iniziativa e parità
    Lo squadrone meno costoso decide chi ha l’iniziativa per tutta la partita. A pari costo, si sorteggia chi decide.
    A pari abilità vanno prima tutte le navi della fazione con l’iniziativa: in Attivazione, in Combattimento e nello schieramento. Anche i suoi effetti vengono prima. Tra le proprie navi di pari abilità, ognuno sceglie l’ordine che vuole.
    { mark-program } Gli effetti simultanei di una nave seguono quest’ordine: pilota, migliorie, carte danno. All’inizio del Combattimento va prima Roark Garnet, poi gli altri in ordine di abilità decrescente.
rule-X-40 = Fase Finale
    Si tolgono i segnalini concentrazione e schivata. Restano gli agganci e i segnalini tensione e ioni.

chapter-xwing-attacks = Attacchi

rule-X-41 = Arma e bersaglio
    Scegli un’arma, poi un nemico che non sia a contatto con te, poi paga il costo dell’arma. Un’arma primaria arriva a gittata 1–3 nel suo arco.
    Un’arma secondaria sostituisce l’attacco primario, ha dadi e gittata propri e usa l’arco frontale, salvo indicazione contraria. Un segnalino speso per usarla non modifica alcun dado.
rule-X-42 = Il lancio di attacco
    Lancia i dadi dell’arma, più uno per un’arma primaria a gittata 1. Le carte possono aggiungere o togliere dadi.
rule-X-43 = Modificare i dadi di attacco
    Vengono prima gli effetti del difensore, poi quelli dell’attaccante. Un segnalino concentrazione cambia ogni concentrazione in un colpo. Un aggancio sul difensore fa rilanciare i dadi che vuoi. I limiti sono in X-45.
    { mark-program } Una carta che migliora i dadi gratis viene usata senza chiedere, a meno che possa esserci un motivo per non farlo. I segnalini non vengono mai spesi senza chiedere. Il passo si salta se nulla può migliorare il lancio, quindi con soli colpi non si può rilanciare in cerca di critici.
rule-X-44 = Il lancio di difesa
    Il difensore lancia tanti dadi quanta è la sua agilità, più uno contro un’arma primaria a gittata 3, e un altro se il tiro è ostruito. Prima di aggiungere questi dadi, l’agilità non scende sotto 0.
rule-X-45 = Modificare i dadi di difesa
    Vengono prima gli effetti dell’attaccante, poi quelli del difensore. Un segnalino concentrazione cambia ogni concentrazione in una schivata. Un segnalino schivata aggiunge una schivata.
    In un attacco nessun dado si rilancia due volte, ogni carta funziona una volta sola, e su un lancio una nave spende al massimo un segnalino per tipo.
    { mark-program } Il passo si salta se nulla può migliorare il lancio.
rule-X-46 = Confrontare i dadi
    Ogni schivata annulla un colpo, oppure un critico se i colpi sono finiti. Se resta almeno un colpo o un critico, l’attacco è andato a segno, anche se gli scudi assorbono tutto.
rule-X-47 = Danni
    Si subiscono prima i colpi, poi i critici. Ognuno toglie uno scudo, se ce n’è. Altrimenti un colpo infligge una carta danno coperta, e un critico una carta scoperta, che ha subito effetto. Un effetto che infligge una carta ignora gli scudi.
    { mark-unsure } Poi vengono gli effetti che seguono un attacco, quindi l’eventuale attacco in più. Le navi distrutte si tolgono per ultime.
rule-X-48 = Distruzione e fuoco simultaneo
    Una nave è distrutta quando i suoi danni raggiungono il valore di scafo. Spariscono i suoi segnalini e tutti gli agganci su di essa.
    In Combattimento, una nave distrutta che ha la stessa abilità dell’attaccante svolge comunque il suo turno, se non l’ha già fatto, e viene tolta dopo.

chapter-xwing-actions = Azioni e segnalini

rule-X-49 = Azioni
    Una nave sceglie la sua azione dalla barra delle azioni, dalle sue carte o dalla missione. Le azioni gratuite vengono dagli effetti, e sono in più. Nessuna nave compie due volte la stessa azione in un round.
    Concentrazione e Schivata danno il rispettivo segnalino. Aggancio marca un nemico a gittata 1–3 in qualsiasi direzione, sostituisce l’aggancio precedente della nave e dura finché non viene speso. Per Avvitamento e Accelerazione, vedi X-14 e X-15.
    { mark-program } Uno scudo, un segnalino concentrazione o un primo aggancio gratuiti vengono presi senza chiedere. Caposquadriglia sceglie solo navi alleate.
rule-X-50 = Tensione
    Una nave sotto tensione non compie azioni, nemmeno gratuite, e non esegue manovre rosse. Se ne rivela una, esegue un dritto 2 bianco. Ogni manovra verde toglie un segnalino. Se due effetti indicano colori diversi, prevale il più difficile.
    Il contrabbandiere può comunque rubare (X-M14).
rule-X-51 = Ioni
    Un segnalino ioni ionizza una nave piccola, due una grande. La nave resta senza indicatore, esegue un dritto 1 bianco e poi perde tutti i segnalini ioni. Agisce e attacca come al solito.
rule-X-52 = Bombe
    Una nave sgancia al massimo una bomba a round, 40 mm dietro la basetta. Le bombe non sono ostacoli, danneggiano entrambe le fazioni e si tolgono dopo l’esplosione. Anche un’accelerazione o un avvitamento innescano una mina. Una mina sganciata sotto più navi colpisce quella scelta dal suo proprietario.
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
    Piloti e migliorie costano in tutto al massimo 100 punti, e appartengono a una sola fazione.
    { mark-program } Uno squadrone è Ribelle o Imperiale, e ha da 1 a 16 navi.
rule-X-61 = Nomi unici
    In uno squadrone ogni nome unico compare una volta sola, come pilota o come miglioria: Luke Skywalker non può essere sia pilota sia equipaggio. I due squadroni non si limitano a vicenda.
rule-X-62 = Slot delle migliorie
    Ogni miglioria richiede uno slot del suo tipo. Ogni nave ha inoltre uno slot per una modifica e uno per un titolo. Alcune carte sono riservate a una fazione, a una nave o a una taglia. Una miglioria scartata smette di funzionare.
rule-X-63 = File XWS
    Gli editor di squadroni se li scambiano come file XWS, con estensione .xws o .json e uno squadrone ciascuno. Un file che ne racchiude più d’uno viene rifiutato.
rule-X-64 = Uno squadrone in un file
    Deve avere una fazione e almeno un pilota. Può avere un nome, una descrizione, degli ostacoli e un mazzo dei danni. I suoi punti vengono sempre ricalcolati.
    { mark-program } I suoi ostacoli vengono conservati per l’esportazione, ma non entrano in gioco.
rule-X-65 = Un pilota in un file
    Ogni voce indica un pilota e una nave, e può elencare le migliorie per slot. Due navi uguali sono due voci.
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
