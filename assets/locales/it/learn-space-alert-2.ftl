### The second guided game of Space Alert. learn.ftl explains the form.

learn-space-alert-2-goal = Tutta la nave
    Ecco le regole complete. Sei di nuovo il Capitano, con Radio e due androidi, che fanno solo ciò che viene loro assegnato.
learn-space-alert-2-computer = Sveglia il computer
    C cambia con la stazione. In sala comando cura il computer, o tutti subiscono un ritardo dopo il turno 2 (S-32). Posa una C nella casella 1.
learn-space-alert-2-listen = Ascolta l’allarme
    Premi «{ sa-listen }» per sapere che cosa sta arrivando.
learn-space-alert-2-order = Dai un ordine
    Radio è giocato dal computer, e accetta ordini. Premi il pulsante sulla sua riga, e affidagli il Caccia.
learn-space-alert-2-transfer = Aspetta un trasferimento
    C nella stazione blu inferiore lancia un razzo, ma Radio non ha C. Le carte si cedono solo in un trasferimento dati: premi il pulsante dorato.
learn-space-alert-2-give = Cedi una carta
    Ognuno può cedere una carta, in cinque secondi se l’orologio corre (S-21). Trascina una carta con C sulla riga di Radio.
learn-space-alert-2-move = Vai a prendere i robot
    Possono salire a bordo degli intrusi, e una squadra di robot attende in basso, in zona rossa. Posa una freccia rossa nella casella 2.
learn-space-alert-2-lift = Prendi l’ascensore
    Le due frecce fanno cambiare ponte. Un ascensore porta una persona a turno, e la seconda subisce un ritardo. Posane uno nella casella 3.
learn-space-alert-2-phase = Passa alla fase 2
    Premi il pulsante dorato fino all’annuncio della prossima minaccia.
learn-space-alert-2-intruder = Intrusi a bordo
    Arrivano al turno 4 nella stazione rossa inferiore, dove le armi non arrivano. Servono due colpi dei robot, e rispondono al fuoco.
learn-space-alert-2-squad = Prendi la squadra
    In una stazione che ospita dei robot, C li attiva, e da quel momento ti seguono. Posa una C nella casella 4.
learn-space-alert-2-heroic = Fai l’eroe
    Il fuoco di risposta disattiva la squadra, tranne dopo un colpo eroico. Posa nella casella 5 la metà alta della carta eroica, con la stella.
learn-space-alert-2-fight = Colpisci ancora
    Un colpo normale li finirà. Posa una carta Robot nella casella 6.
learn-space-alert-2-android = Programma un androide
    Il razzo colpisce al turno 4, ma non basta. Posa una A nella casella 4 di Androide 1. La carta di un androide non si riprende (S-23).
learn-space-alert-2-again = Ancora il computer
    Gli serve una C nei primi due turni di ogni fase. Androide 1 è rimasto in sala comando: posa una C nella sua casella 5.
learn-space-alert-2-done = Chiudi la pianificazione
    È tutto previsto. Premi «{ sa-done }», e le plance vengono scoperte.
learn-space-alert-2-rocket = Segui il razzo
    Prosegui fino al turno 4. Il razzo del turno 3 colpisce un turno dopo, insieme al laser dell’androide.
learn-space-alert-2-blows = Combatti gli intrusi
    Il Caccia è distrutto. Prosegui fino al turno 6: il colpo eroico risparmia la tua squadra, il secondo no.
learn-space-alert-2-jump = Arriva in fondo
    Una squadra disattivata costa un punto, se una C non la ripara in una stazione dei robot. Premi «{ sa-replay-play }» per il resto.
learn-space-alert-2-learnt =
    Usare C per il computer, i razzi e i robot
    Dare ordini, cedere carte e programmare gli androidi
    Prendere l’ascensore, combattere e giocare una carta eroica
learn-space-alert-2-ahead = Una missione completa ha tre fasi. C fa anche decollare gli intercettori, e dà punti all’oblò. Una A o una B eroica fa più di una normale, e la metà bassa di una carta eroica porta d’un balzo alla sua stazione.
learn-space-alert-2-help = Una seconda partita guidata: azioni C, ascensori, intrusi, androidi, carte eroiche, ordini e trasferimento dati.
