### X-Wing: what each card does, in our own words, under the card's id. Names are in the card data.

## Pilots

xwing-pilot-lukeskywalker = In difesa, può cambiare una concentrazione in una schivata.
xwing-pilot-wedgeantilles = Contro di lui il bersaglio ha 1 di agilità in meno.
xwing-pilot-hortonsalm = Se attacca a gittata 2–3, può rilanciare i vuoti che vuole.
xwing-pilot-tychocelchu = La tensione non gli impedisce di agire.
xwing-pilot-chewbacca = Le carte di danno critico vengono coperte prima di avere effetto.
xwing-pilot-landocalrissian = Dopo una sua manovra verde, un altro alleato a gittata 1 può fare un’azione gratuita della propria barra.
xwing-pilot-hansolo = Può rilanciare tutti i suoi dadi di attacco.
xwing-pilot-ibtisam = Sotto tensione, può rilanciare un dado in ogni attacco e in ogni difesa.
xwing-pilot-roarkgarnet = A inizio Combattimento, dà abilità 12 per quella fase a un altro alleato a gittata 1–3.
xwing-pilot-kylekatarn = A inizio Combattimento, può passare un segnalino concentrazione a un altro alleato a gittata 1–3.
xwing-pilot-wingedgundark = Se attacca a gittata 1, può cambiare un colpo in un critico.
xwing-pilot-nightbeast = Una manovra verde gli vale un’azione di concentrazione gratuita.
xwing-pilot-backstabber = Lancia un dado di attacco in più se è fuori dagli archi del bersaglio.
xwing-pilot-darkcurse = Chi lo attacca non può rilanciare i dadi né spendervi concentrazione.
xwing-pilot-maulermithel = Lancia un dado di attacco in più a gittata 1.
xwing-pilot-howlrunner = Gli altri alleati a gittata 1 possono rilanciare un dado in ogni attacco primario.
xwing-pilot-darthvader = Al momento di agire, fa due azioni diverse.
xwing-pilot-turrphennir = Ogni suo attacco gli vale un’accelerazione o un avvitamento gratis.
xwing-pilot-soontirfel = Ogni segnalino tensione che riceve può portare con sé un segnalino concentrazione.
xwing-pilot-krassistrelix = Può rilanciare un dado in ogni attacco con un’arma secondaria.
xwing-pilot-captainjonus = Gli altri alleati a gittata 1 possono rilanciare fino a due dadi in ogni attacco con un’arma secondaria.
xwing-pilot-biggsdarklighter = Una volta a partita, per un round: un’arma che potrebbe sparare a lui non può sparare ad altri alleati a gittata 1 da lui.
xwing-pilot-garvendreis = Ogni segnalino concentrazione che spende può andare a un altro alleato a gittata 1–2.
xwing-pilot-dutchvander = Ogni volta che ottiene un aggancio, può ottenerne uno anche un altro alleato a gittata 1–2.
xwing-pilot-arvelcrynyd = Può attaccare un nemico con cui è a contatto, se lo ha nel suo arco.
xwing-pilot-tennumb = Uno dei suoi critici non si può annullare.
xwing-pilot-janors = Se non è sotto tensione, può prendere un segnalino tensione per dare un dado in più all’attacco di un altro alleato a gittata 1–3.
xwing-pilot-maarekstele = Per ogni carta scoperta inflitta da un suo attacco, ne pesca tre e ne sceglie una.
xwing-pilot-felswrath = Rimasto senza scafo, combatte ancora fino alla fine del Combattimento.
xwing-pilot-kathscarlet = Il bersaglio che annulla almeno un suo critico riceve un segnalino tensione.
xwing-pilot-bobafett = Se rivela una curva, può curvare dall’altra parte alla stessa velocità.
xwing-pilot-captainyorr = Finché ha al massimo 2 di tensione, può prendere un segnalino tensione al posto di un altro alleato a gittata 1–2.
xwing-pilot-coloneljendon = A inizio Combattimento, può passare un aggancio a un alleato a gittata 1 che non ne ha.
xwing-pilot-captainkagi = Un nemico che può agganciare lui non può agganciare un’altra nave al suo posto.
xwing-pilot-majorrhymer = Le sue armi secondarie arrivano una fascia più vicino e una più lontano, entro gittata 1–3.

## Upgrades

xwing-upgrade-r2astromech = Le manovre a velocità 1 e 2 sono verdi.
xwing-upgrade-r2f2 = Azione: +1 agilità per il resto del round.
xwing-upgrade-r2d2 = Una manovra verde ripristina uno scudo perso.
xwing-upgrade-ioncannon = 3 dadi a gittata 1–3. Se va a segno, fa esattamente 1 danno e dà un segnalino ioni.
xwing-upgrade-heavylasercannon = 4 dadi a gittata 2–3. I critici del primo lancio diventano colpi.
xwing-upgrade-niennunb = Le manovre dritte sono verdi.
xwing-upgrade-mercenarycopilot = Se attacca a gittata 3, può cambiare un colpo in un critico.
xwing-upgrade-rebelcaptive = A ogni round, la prima nave che attacca questa riceve un segnalino tensione.
xwing-upgrade-reconspecialist = L’azione di concentrazione dà due segnalini.
xwing-upgrade-gunner = Se manca il bersaglio, può fare un altro attacco con l’arma primaria, l’ultimo del suo round.
xwing-upgrade-lukeskywalker = Se manca il bersaglio, può fare un altro attacco con l’arma primaria e cambiarvi una concentrazione in un colpo.
xwing-upgrade-determination = I danni critici al pilota vengono scartati e non costano scafo.
xwing-upgrade-veteraninstincts = +2 abilità del pilota.
xwing-upgrade-squadleader = Azione: un alleato di abilità inferiore a gittata 1–2 fa subito un’azione gratuita.
xwing-upgrade-swarmtactics = A inizio Combattimento, un alleato a gittata 1 può condividere l’abilità di questa nave per quella fase.
xwing-upgrade-marksmanship = Azione: in ogni attacco di questo round, può cambiare una concentrazione in un critico e le altre in colpi.
xwing-upgrade-pushthelimit = Una volta a round, a un’azione può farne seguire una gratuita della barra, al prezzo di un segnalino tensione.
xwing-upgrade-expose = Azione: +1 attacco primario e −1 agilità per il resto del round.
xwing-upgrade-concussionmissiles = Un solo attacco da 4 dadi a gittata 2–3, che spende un aggancio. Può cambiare un vuoto in un colpo.
xwing-upgrade-homingmissiles = Un solo attacco da 4 dadi a gittata 2–3, che richiede un aggancio ma lo conserva. Il bersaglio non può spendere segnalini schivata.
xwing-upgrade-stealthdevice = +1 agilità, finché un attacco non colpisce questa nave.
xwing-upgrade-engineupgrade = Aggiunge l’accelerazione alla barra delle azioni.
xwing-upgrade-shieldupgrade = +1 scudo.
xwing-upgrade-firecontrolsystem = Può agganciare il bersaglio dopo ogni attacco.
xwing-upgrade-advancedsensors = Può agire subito prima di rivelare l’indicatore, anziché dopo la manovra.
xwing-upgrade-sensorjammer = In difesa, può cambiare un colpo dell’attaccante in una concentrazione che non si può rilanciare.
xwing-upgrade-millenniumfalcon = Aggiunge la schivata alla barra delle azioni.
xwing-upgrade-moldycrow = I segnalini concentrazione non spesi restano da un round all’altro.
xwing-upgrade-protontorpedoes = Un solo attacco da 4 dadi a gittata 2–3, che spende un aggancio. Può cambiare una concentrazione in un critico.
xwing-upgrade-advprotontorpedoes = Un solo attacco da 5 dadi a gittata 1, che spende un aggancio. Può cambiare fino a tre vuoti in concentrazioni.
xwing-upgrade-blasterturret = 3 dadi a gittata 1–2 in ogni direzione, al prezzo di un segnalino concentrazione.
xwing-upgrade-ioncannonturret = 3 dadi a gittata 1–2 in ogni direzione. Se va a segno, fa esattamente 1 danno e dà un segnalino ioni.
xwing-upgrade-r5astromech = In ogni fase Finale, copre una carta scoperta di danno alla nave, non al pilota.
xwing-upgrade-r5k6 = Speso un aggancio, lancia un dado di difesa: una schivata restituisce l’aggancio per un attacco successivo.
xwing-upgrade-r5d8 = Azione: lancia un dado di difesa; una schivata o una concentrazione toglie una carta danno coperta.
xwing-upgrade-seismiccharges = Una sola bomba, sganciata rivelando l’indicatore. Quando tutte le navi si sono mosse, fa 1 danno a chiunque sia a gittata 1.
xwing-upgrade-proximitymines = Azione: sgancia l’unica mina. La prima nave che la tocca o l’attraversa lancia 3 dadi di attacco e subisce colpi e critici.
xwing-upgrade-protonbombs = Una sola bomba, sganciata rivelando l’indicatore. Quando tutte le navi si sono mosse, infligge una carta scoperta a chiunque sia a gittata 1, ignorando gli scudi.
xwing-upgrade-autoblaster = 3 dadi a gittata 1. I suoi colpi non si possono annullare, quindi le schivate vanno subito sui critici.
xwing-upgrade-intelligenceagent = A inizio Attivazione, guarda l’indicatore di un nemico a gittata 1–2.
xwing-upgrade-saboteur = Azione: lancia un dado contro un nemico a gittata 1. Un colpo o un critico scopre una sua carta coperta.
xwing-upgrade-darthvader = Dopo un attacco, può subire 2 danni per fare 1 danno critico al bersaglio.
xwing-upgrade-navigator = Rivelando l’indicatore, può passare a un’altra velocità della stessa direzione. Sotto tensione, non a una rossa.
xwing-upgrade-weaponsengineer = Tiene agganciate due navi, e ottiene i due agganci insieme.
xwing-upgrade-chewbacca = Una sola volta: scarta una carta danno appena ricevuta e ripristina uno scudo.
xwing-upgrade-flightinstructor = In difesa, può rilanciare una concentrazione. Contro abilità 2 o meno, in alternativa un vuoto.
xwing-upgrade-adrenalinerush = Una sola volta: una manovra rossa rivelata conta come bianca, anche sotto tensione.
xwing-upgrade-deadeye = Un segnalino concentrazione può sostituire l’aggancio richiesto da un’arma.
xwing-upgrade-drawtheirfire = Se un attacco colpisce un alleato a gittata 1, può subire uno dei critici al suo posto.
xwing-upgrade-elusiveness = In difesa, se non è sotto tensione, può prendere un segnalino tensione per far rilanciare un dado di attacco.
xwing-upgrade-experthandling = Azione: fa un avvitamento, poi si libera di un aggancio nemico. Costa un segnalino tensione se la barra non ha l’avvitamento.
xwing-upgrade-daredevil = Azione: fa una virata 1 bianca e riceve un segnalino tensione. Se la barra non ha l’accelerazione, lancia anche 2 dadi di attacco e subisce colpi e critici.
xwing-upgrade-clustermissiles = Una sola salva a gittata 1–2, che spende un aggancio: due attacchi da 3 dadi sullo stesso bersaglio.
xwing-upgrade-assaultmissiles = Un solo attacco da 4 dadi a gittata 2–3, che spende un aggancio. Se va a segno, fa 1 danno a ogni altra nave a gittata 1 dal bersaglio.
xwing-upgrade-antipursuitlasers = Lancia un dado quando un nemico urta questa nave: un colpo o un critico gli fa 1 danno.
xwing-upgrade-slavei = Aggiunge uno slot siluri.
xwing-upgrade-st321 = Aggancia i nemici a qualsiasi distanza.

## Damage cards

xwing-damage-directhit = Vale 2 danni.
xwing-damage-consolefire = Lancia un dado a ogni inizio Combattimento: un colpo fa 1 danno. Un’azione spegne l’incendio.
xwing-damage-damagedengine = Le virate a sinistra e a destra sono rosse.
xwing-damage-damagedsensorarray = Niente azioni della barra. Azione: lancia un dado; un colpo ripara il danno.
xwing-damage-minorexplosion = Lancia subito un dado: un colpo fa 1 danno in più.
xwing-damage-minorhullbreach = Lancia un dado dopo ogni manovra rossa: un colpo fa 1 danno.
xwing-damage-munitionsfailure = La nave perde un’arma secondaria, se ne ha.
xwing-damage-structuraldamage = −1 agilità. Azione: lancia un dado; un colpo ripara il danno.
xwing-damage-thrustcontrolfire = La nave riceve subito un segnalino tensione.
xwing-damage-weaponmalfunction = −1 attacco primario. Azione: lancia un dado; un colpo o un critico ripara il danno.
xwing-damage-blindedpilot = Al prossimo attacco la nave non lancia dadi, e così ripara il danno.
xwing-damage-damagedcockpit = Dal prossimo round l’abilità del pilota è 0.
xwing-damage-injuredpilot = La capacità del pilota e i talenti d’élite smettono di funzionare.
xwing-damage-stunnedpilot = 1 danno dopo ogni manovra che causa un urto o finisce su un asteroide.

## Damage cards of the 2015 deck alone

xwing-damage-damagedsensorarray2015 = Niente azioni, salvo quelle delle carte danno. Azione: lancia un dado; un colpo o un critico ripara il danno.
xwing-damage-loosestabilizer = Ogni manovra bianca porta un segnalino tensione. Un’azione ripara il danno.
xwing-damage-majorexplosion = Lancia subito un dado: un colpo fa 1 danno critico.
xwing-damage-majorhullbreach = Dal prossimo round ogni carta danno arriva scoperta. Un’azione ripara il danno.
xwing-damage-structuraldamage2015 = −1 agilità. Azione: lancia un dado; un colpo o un critico ripara il danno.
xwing-damage-weaponsfailure = Ogni attacco ha un dado in meno. Azione: lancia un dado; un colpo o un critico ripara il danno.
xwing-damage-blindedpilot2015 = La nave perde il suo prossimo turno di attacco, e così ripara il danno.
xwing-damage-shakenpilot = Non si possono impostare manovre dritte. Il prossimo indicatore rivelato ripara il danno.
xwing-damage-stunnedpilot2015 = 1 danno dopo ogni manovra che finisce a contatto con una nave o su un asteroide.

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
