### The rules of Prisoners, for the reference. reference.ftl explains the form.

book-prisoners = Prigionieri
book-prisoners-about = Uno scenario di Hell Dorado, con regole base in gran parte nostre. Non è il gioco pubblicato completo. Le lunghezze sono in tese.

chapter-prisoners-scenario = Lo scenario: preparazione

rule-P-M1 = Gabbie
    Prima di qualsiasi terreno, si mettono sul tavolo quattro gabbie.
rule-P-M2 = La mappa
    { mark-house } La mappa dello scenario manca, così ne abbiamo disegnata una. Una gabbia è larga 2. Le due gabbie di ogni fazione stanno 2 tese oltre la linea mediana, nella metà nemica.
rule-P-M3 = Zone di schieramento
    La zona di ogni fazione è una striscia profonda 5 lungo il suo bordo.
rule-P-M4 = Chi schiera per primo
    Lo decide la fazione con la dominazione.
    { mark-house } La prima fazione schiera tutti i suoi modelli, poi tocca all’altra.
rule-P-M5 = Durata
    La durata è di quattro turni, «variabile».
    { mark-house } Significa che può esserci un quinto turno (P-41).
rule-P-M6 = Fare prigionieri
    Prima dello schieramento, ogni fazione sceglie due modelli nemici come prigionieri.
    { mark-house } Lo si fa dopo aver piazzato il terreno.
rule-P-M7 = Scegliere a turno
    La fazione con la dominazione sceglie un modello nemico che non sia l’Ufficiale, e lo mette su una gabbia. Le fazioni si alternano finché le quattro gabbie sono piene.
    { mark-house } Chi sceglie decide quale usare tra le gabbie di quella compagnia. Si possono scegliere anche modelli Insignificanti.
rule-P-M8 = Ritardatari prigionieri
    Si può scegliere un Ritardatario.
    { mark-house } Parte nella gabbia, e non è più un Ritardatario.
rule-P-M9 = Prigionieri Associati
    Se si sceglie un modello Associato, il suo compagno va nella seconda gabbia.
    { mark-house } Si piazzano insieme, e questo esaurisce entrambe le scelte di quella fazione.
rule-P-M10 = Se resta una sola gabbia
    { mark-house } Non si può scegliere un modello Associato se una gabbia della sua compagnia è già piena. La prima scelta deve lasciarne possibile una seconda.
rule-P-M11 = Compagnie piccole
    { mark-house } Una compagnia deve avere l’Ufficiale e almeno altri due modelli, così da poter riempire entrambe le gabbie.
rule-P-M12 = In gabbia
    { mark-house } Un prigioniero non si attiva, non è tra i modelli da attivare (P-20) e non dà punti comando (P-22). Conta però per la prima dominazione (P-13).

chapter-prisoners-freeing = Lo scenario: liberare i prigionieri

rule-P-M13 = Le gabbie sono solide
    Una gabbia è impraticabile, e blocca la vista.
    { mark-house } Anche da vuota resta sul tavolo, e resta solida.
rule-P-M14 = Liberare un prigioniero
    Un modello in contatto con una gabbia può liberarne il prigioniero, se nessun nemico è in contatto con quella gabbia. I modelli Insignificanti non possono né liberare né impedirlo.
    { mark-house } Non si lanciano dadi. Un nemico lo impedisce anche se è in mischia.
rule-P-M15 = L’azione che libera
    Per liberare serve l’azione Concentrazione, che al tavolo si chiama Liberazione.
    { mark-house } Un’azione libera un solo prigioniero. Un modello fuori dalla mischia può prima muoversi (P-28), e uno in mischia subisce prima un attacco (P-29).
rule-P-M16 = Solo i tuoi prigionieri
    Nessuno può liberare un prigioniero dell’altra compagnia.
rule-P-M17 = Tornare nella compagnia
    Un modello liberato torna subito tra i suoi, e può attivarsi già in quel turno.
    { mark-house } Ha tutti i PV e le armi cariche, e il suo Comando si aggiunge alla riserva (P-22).
rule-P-M18 = Lasciare la gabbia
    Alla sua prossima attivazione, un modello liberato deve lasciare la gabbia, se può.
    { mark-house } Scende in un punto sgombro qualsiasi in contatto con la gabbia, spendendo 2 del suo movimento, e prosegue l’azione. Può scendere in contatto con un nemico solo per una Carica o un Assalto contro di esso.
rule-P-M19 = Se non può uscire
    { mark-house } Se non c’è un punto sgombro, il modello non fa nulla, resta immune e riprova all’attivazione successiva. Per il punteggio conta comunque come liberato e vivo. Se gli unici punti sono in contatto con dei nemici, deve compiere una Carica o un Assalto.
rule-P-M20 = Al sicuro sulla gabbia
    Un modello su una gabbia non subisce danni di alcun tipo.
    { mark-house } Liberato o no, non può essere preso di mira né coinvolto in una mischia, non ha zona di controllo, non dà supporto e non è in contatto con la gabbia.
rule-P-M21 = Vietato entrare
    Nessun modello può entrare in una gabbia vuota.
    { mark-house } Né può entrare in una piena, e un prigioniero non può tornarci.

chapter-prisoners-victory = Lo scenario: punti conquista

rule-P-M22 = Prigionieri liberati
    Ottieni 3 punti per ogni tuo prigioniero che liberi.
    { mark-house } Si ottengono subito, e non si perdono mai.
rule-P-M23 = Truppe
    Ottieni 1 punto per ogni Truppa nemica eliminata.
    { mark-house } Contano anche le Truppe Insignificanti.
rule-P-M24 = Indipendenti
    Ottieni 2 punti per ogni Indipendente nemico eliminato.
rule-P-M25 = L’Ufficiale
    { mark-house } Lo scenario non dà un valore all’Ufficiale nemico. Vale 2 punti, come un Indipendente.
rule-P-M26 = Superstiti
    Alla fine, ottieni 2 punti per ogni tuo prigioniero liberato che è ancora vivo.
    { mark-house } Se viene eliminato, dà al nemico i punti del suo rango. Un prigioniero mai liberato, o un Ritardatario mai arrivato, non vale nulla.
rule-P-M27 = Il risultato
    Vince il totale più alto, e a totali uguali è pareggio.

chapter-prisoners-basics = Le basi

rule-P-1 = Lunghezze e dadi
    Le lunghezze sono in tese, e una tesa è un pollice. Tutti i dadi hanno sei facce.
rule-P-2 = Il tavolo
    Il tavolo è un quadrato di lato 30.
    { mark-house } È piatto e senza griglia. Nessuna parte di una basetta può uscirne.
rule-P-3 = Basette
    { mark-unsure } Le basette sono rotonde, e di varie misure.
    { mark-house } Una basetta normale ha un diametro di 1,2, una grande di 1,6. I modelli non hanno né fronte né retro.
rule-P-4 = Misurare
    Un modello è entro una distanza o in un’area se lo è una parte qualsiasi della sua basetta.
    { mark-house } Le distanze vanno da bordo a bordo. Puoi misurare in ogni momento, e solo le offerte sono segrete.
    { mark-program } A un tavolo vero non si misura nulla prima di confermare un movimento o un tiro. Un modello che resta corto si muove soltanto.
rule-P-5 = Contatto
    { mark-house } Due cose sono in contatto se distano 0,05 o meno. Un modello in contatto con un nemico è in mischia. Ogni altro è fuori dalla mischia.
rule-P-6 = Profili
    Il Movimento è la lunghezza di una mossa. Mischia e Tiro sono i dadi per combattere e per tirare. La Difesa è il valore che un dado nemico deve raggiungere per colpire. La Protezione si sottrae ai danni. I PV sono i punti vita, e il Comando dà i punti comando.
    { mark-unplayed } Fede, incantesimi, aure, creature evocate, armi ad area, altezza e stati alterati.

chapter-prisoners-companies = Compagnie e parole chiave

rule-P-7 = Comporre una compagnia
    Una compagnia ha un Ufficiale.
    { mark-house } Ha da 3 a 12 modelli di una sola lista, e costa al massimo 200 punti. Può avere ogni Indipendente una volta, e ogni Truppa quattro volte. Le due fazioni possono usare la stessa lista.
rule-P-8 = Ranghi
    I ranghi sono Ufficiale, Indipendente e Truppa.
    { mark-house } L’Ufficiale dà gli ordini (P-23), non è mai prigioniero e non è mai Insignificante, Ritardatario o Associato. Un Indipendente può avere Comando, una Truppa no.
rule-P-9 = Insignificante
    Un modello di questo tipo non conta per la prima dominazione. Non può né liberare i prigionieri né impedirlo.
    { mark-house } Non ha zona di controllo, e non dà supporto. Per il resto agisce e combatte come gli altri.
rule-P-10 = Ritardatario
    { mark-house } Arriva all’inizio del turno 2, e può attivarsi in quel turno. Piazzalo nella tua metà, in contatto con il tuo bordo o con uno laterale, e a più di 3 da ogni nemico e da ogni gabbia. Piazza per prima la fazione con la dominazione. Se non c’è un punto valido, riprova al turno seguente.
rule-P-11 = Associato
    { mark-house } I modelli Associati si reclutano in coppia, ogni coppia al massimo una volta, e si schierano entro 3 l’uno dall’altro. Dopo che uno si è attivato, l’altro può agire subito gratis, anche se il primo è caduto. Possono allontanarsi, e per ferite e punti contano separatamente.
rule-P-12 = Frenesia e Arma Lenta
    { mark-house } Un modello con Frenesia ha Mischia +1 finché è ferito (P-34). Un’Arma Lenta parte carica, e dopo ogni tiro richiede l’azione Ricarica. Un’arma carica non si può ricaricare.
rule-P-43 = Le quattro liste
    { mark-house } La Compagnia Lanterna, l’Orda delle Braci, i Pellegrini della Cenere e la Banda della Via del sale sono creazioni nostre, con tutti i nomi, i valori e i costi.
    { mark-program } Indica un modello per leggerne il profilo.

chapter-prisoners-setup = Dominazione e preparazione

rule-P-13 = La prima dominazione
    Ogni fazione somma il suo Comando al numero dei suoi modelli, esclusi gli Insignificanti. Il totale più alto ha la dominazione per la preparazione e per il turno 1. A parità prevale chi ha più modelli, poi l’Ufficiale con più Comando, poi si sorteggia.
    { mark-house } Per questo spareggio contano anche i modelli Insignificanti.
rule-P-14 = La dominazione nei turni seguenti
    Dal turno 2, dipende dalle perdite del turno precedente.
    { mark-house } Va alla fazione che ha eliminato modelli nemici per il costo maggiore. A parità, resta a chi ce l’ha.
rule-P-15 = Ordine della preparazione
    { mark-house } Si scelgono le compagnie, si stabilisce la dominazione e si piazzano le gabbie. Poi si piazza il terreno, si scelgono i prigionieri e si schiera.
rule-P-16 = Terraformazione
    Il tavolo ha nove settori di 10 × 10. Le fazioni se li contendono con le offerte, e chi si aggiudica un settore può piazzarvi un terreno.
    { mark-house } Ogni fazione distribuisce in segreto 12 punti, al massimo 4 per settore. In caso di parità il settore resta vuoto. A partire da chi ha la dominazione, le fazioni piazzano a turno un pezzo che non costi più della loro offerta, oppure nessuno.
    { mark-house } Un pezzo sta interamente nel suo settore, ad almeno 2 dalle gabbie e dagli altri pezzi. Se è impraticabile, sta anche ad almeno 2 dai bordi, e fuori dalle zone di schieramento.
    { mark-program } I settori in cui non entra nulla che tu possa permetterti restano vuoti, senza chiedere.
rule-P-17 = Terreno
    { mark-house } Un ossario (costo 1) dà copertura. Un pantano (1) è difficile. Le macerie (2) sono entrambe le cose. Una fossa (2) è impraticabile. Un masso (3) è impraticabile, e blocca la vista.
    { mark-house } La distanza conta doppio finché il centro della basetta è in terreno difficile. Per la copertura, vedi P-38.
rule-P-18 = Il tavolo già pronto
    { mark-house } Puoi saltare la terraformazione. In tal caso il tavolo ha un masso al centro, e in ogni metà un ossario, un pantano e delle macerie.
rule-P-19 = Schierare
    { mark-house } Ogni modello che non sia prigioniero né Ritardatario va interamente nella sua zona, senza sovrapporsi a basette, gabbie o terreno impraticabile.

chapter-prisoners-turn = Il turno

rule-P-20 = L’ordine di un turno
    Si ripristinano i punti comando e si stabilisce la dominazione. Chi ce l’ha decide quale fazione inizia. Poi le fazioni si alternano ad attivare un modello, finché tutti hanno agito.
    { mark-house } I Ritardatari arrivano prima di quella scelta. Un modello è da attivare se è sul tavolo, non è prigioniero e non ha ancora agito. Una fazione senza modelli da attivare viene saltata.
rule-P-21 = Passare
    Una fazione con meno modelli da attivare del nemico può passare, ogni volta che ciò accade. Non si può passare alla prima attivazione di un turno.
rule-P-22 = Punti comando
    La riserva di una compagnia è la somma del Comando dei suoi modelli, e si riempie a ogni turno. Serve a pagare gli ordini. Un modello eliminato porta subito via con sé il suo Comando.
    { mark-house } I Ritardatari contano dall’inizio, i prigionieri da quando vengono liberati.
rule-P-23 = Ordini: Spinta e Incalzare
    Gli ordini arrivano in tutto il tavolo.
    { mark-house } Richiedono che l’Ufficiale sia vivo. Una Spinta costa 1 punto e dà +1 a Mischia o Tiro per un solo lancio di dadi, fino a +2, contrattacchi compresi. Si dichiara prima di lanciare qualsiasi dado, a partire dalla fazione attiva.
    { mark-house } Incalzare costa 2 punti, e attiva subito un altro tuo modello. Dopo un modello che agisce di seguito, per quest’ordine o come compagno (P-11), non può agirne di seguito un altro.
    { mark-program } Nessuna delle due possibilità viene proposta se il nemico non ha modelli da attivare, perché tocca comunque di nuovo a te.

chapter-prisoners-moving = Muovere e agire

rule-P-24 = Una sola azione
    Un modello attivato compie un’azione: tra quelle di P-28 se è fuori dalla mischia, tra quelle di P-29 se è in mischia.
rule-P-25 = Muovere
    Un movimento non deve per forza essere dritto, né usare tutta la sua lunghezza. Una basetta non si sovrappone mai a un’altra.
    { mark-house } Il percorso si misura dal centro della basetta, e deve evitare basette, gabbie e terreno impraticabile. Solo una Carica o un Assalto possono portare in contatto con un nemico, e lì il movimento finisce.
    { mark-program } Trascina un modello, e il percorso aggira tutto ciò che è solido. Con un clic destro aggiungi una tappa.
rule-P-26 = Zone di controllo
    La zona di controllo di un modello arriva a 1 dalla sua basetta. Un nemico che vi entra deve fermarsi, o proseguire dritto verso quel modello.
    { mark-house } Si ignorano le zone in cui il movimento inizia, e sfiorarne il margine non è entrarvi. I modelli in mischia, quelli Insignificanti e quelli sulle gabbie non hanno zona. Un modello diretto verso chi controlla una zona può caricare un altro nemico che incontra per strada.
rule-P-27 = Lo schema delle azioni
    Un modello può muovere due volte, o muovere e fare altro, o muovere due volte e attaccare con una penalità.
    { mark-unsure } I nomi delle azioni, il bonus della Carica e la penalità dell’Assalto.
    { mark-house } Tutti gli altri loro dettagli.
rule-P-28 = Azioni fuori dalla mischia
    { mark-unsure } La Marcia muove fino al valore di Movimento, la Corsa fino al doppio. La Carica muove fino al Movimento per entrare in contatto, e combatte con Mischia +1. L’Assalto muove fino al doppio per entrare in contatto, e combatte con Mischia −1.
    { mark-unsure } Con il Tiro si tira una volta, e si muove fino al Movimento prima o dopo. La Ricarica muove fino al Movimento, e carica un’Arma Lenta. La Liberazione (Concentrazione) muove fino al Movimento, e apre una gabbia (P-M14).
    { mark-house } Carica e Assalto richiedono un percorso valido, ma non la linea di vista. Un Assalto può essere più corto del Movimento. Un modello che tira senza muoversi sceglie il movimento dopo i dadi.
rule-P-29 = Azioni in mischia
    { mark-unsure } Con l’Attacco si combatte un nemico in contatto. L’Attesa non fa nulla. Il Disingaggio muove fino al Movimento, e la Liberazione (Concentrazione) apre una gabbia senza muovere. Prima di queste ultime due, un nemico attacca senza subire contrattacco.
    { mark-house } Quel nemico è scelto dall’altra fazione, e conserva la sua attivazione. Un modello che si disingaggia dichiara prima il percorso, lungo il quale non può incontrare altri nemici, e deve finire fuori contatto.

chapter-prisoners-fighting = Combattere e tirare

rule-P-30 = Il lancio
    Lancia un dado per ogni punto di Mischia, fino a cinque. Ogni punto in più fa rilanciare un dado. Un dado colpisce se raggiunge la Difesa del bersaglio.
    { mark-unsure } Il valore di Tiro funziona allo stesso modo.
    { mark-house } Applica prima tutti i modificatori, e lancia sempre almeno un dado. I dadi falliti vengono rilanciati automaticamente.
rule-P-31 = Tabelle dei danni
    Il numero di colpi dà i danni, secondo la tabella dell’arma.
    { mark-house } Da uno a cinque colpi, un’arma Debole fa 2, 3, 4, 5 o 6. Una Leggera fa 2, 4, 5, 7 o 9. Una Normale fa 3, 5, 7, 9 o 11. Una Pesante fa 4, 6, 9, 11 o 14.
rule-P-32 = Protezione
    La Protezione del bersaglio si sottrae ai danni.
    { mark-house } Si sottrae una volta sola per tutto il lancio.
rule-P-33 = Eliminazione
    { mark-unsure } Ciò che resta si toglie ai PV del bersaglio. A 0 è eliminato.
    { mark-house } Non ci sono guarigioni né prove di morale.
rule-P-34 = Ferito
    Un modello con pochi PV è ferito.
    { mark-house } Cioè con metà dei suoi PV o meno, per difetto. Conta solo per la Frenesia (P-12).
rule-P-35 = Mischia
    Una mischia è uno scambio di colpi tra due modelli. Entrambi lanciano i dadi di Mischia, che per il difensore sono il contrattacco, e i due risultati valgono insieme.
    { mark-house } Possono quindi cadere entrambi, e allora fanno punti entrambe le fazioni. Un modello contrattacca quante volte serve, che si sia già attivato o no.
rule-P-36 = Supporto
    Gli altri modelli in una mischia danno solo supporto.
    { mark-house } Ogni alleato in contatto con il tuo avversario, e con nessun altro nemico, dà Mischia +1, fino a +2. I modelli Insignificanti non ne danno. Il supporto vale anche per i contrattacchi.
rule-P-37 = Linea di vista
    Per vedere serve una linea sgombra dal centro della basetta del tiratore al bersaglio.
    { mark-house } Si provano tre linee: verso il centro del bersaglio e verso i suoi due lati. Massi, gabbie e altre basette le bloccano. Basta che una sia sgombra.
rule-P-38 = Copertura
    La copertura dà protezione.
    { mark-house } Vale Protezione +2 contro un tiro. Un bersaglio ce l’ha se una delle tre linee è bloccata, o se quella centrale incontra un pezzo che dà copertura. Si ignora il pezzo in cui si trova il tiratore.
rule-P-39 = Scegliere il bersaglio
    Devi tirare al nemico più vicino. Puoi ignorarne uno che è in mischia, o la cui copertura vale almeno quanto la sua Protezione.
    { mark-house } Contano solo i nemici in vista ed entro la gittata. Uno senza copertura non si può ignorare per via della sua Protezione. Tra nemici alla stessa distanza, scegli tu.
rule-P-40 = Il tiro
    { mark-house } Tira solo un modello fuori dalla mischia e con l’arma carica. Usa i dadi di Tiro (P-30), e non c’è contrattacco. La distanza non cambia nulla. Contro un bersaglio in mischia si ha Tiro −2, e non si colpisce mai un alleato.

chapter-prisoners-end = La fine della partita

rule-P-41 = Un quinto turno
    { mark-house } Dopo il turno 4, lancia un dado. Con 4 o più si gioca un quinto e ultimo turno. Poi si contano i punti dei superstiti (P-M26).
rule-P-42 = Nessuna fine anticipata
    { mark-house } Perdere l’Ufficiale, o tutti i modelli, non chiude la partita. Una fazione può arrendersi ogni volta che ha una decisione da prendere. In tal caso perde qualunque sia il punteggio, e i superstiti non danno punti.
