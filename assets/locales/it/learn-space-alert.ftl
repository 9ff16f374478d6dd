### The guided game of Space Alert. learn.ftl explains the form.

learn-space-alert-goal = Pianifica, poi guarda
    Sei il Capitano, in sala comando. L’equipaggio posa una carta per ogni turno, e solo dopo le carte vengono eseguite.
learn-space-alert-listen = Ascolta l’allarme
    Una vera missione è una corsa contro il tempo. Qui il tempo ti aspetta: premi «{ sa-listen }».
learn-space-alert-threat = Cannoniera in zona rossa
    L’1 dorato è il turno in cui arriva. La sua carta mostra 5 punti ferita, uno scudo di 2 e i suoi attacchi a X e a Z.
learn-space-alert-move = Vai verso il rosso
    La tua mano è accanto alla plancia. Una carta ha un’azione in alto e un movimento in basso: trascina una freccia rossa nella casella 1.
learn-space-alert-fire = Spara col laser
    A fa sparare l’arma della stazione in cui ti trovi, per un cubo di energia. Posa una A nella casella 2.
learn-space-alert-together = Sparate insieme
    Al turno 3 Radio spara dal ponte di sotto. Lo scudo vale una volta sola contro le due armi: posa un’altra A nella casella 3 (S-42).
learn-space-alert-phase = Passa alla fase 2
    Premi il pulsante dorato fino all’annuncio della prossima minaccia. Le caselle da 1 a 3 si bloccheranno, e avrai altre carte.
learn-space-alert-return = Torna in sala comando
    Al turno 5 arriva un Caccia, nella zona bianca. Posa una freccia blu nella casella 4 per essere lì in tempo.
learn-space-alert-shield = Carica lo scudo
    Sul ponte superiore, B sposta energia dal reattore allo scudo, dove ogni cubo ferma 1 danno. Posa una B nella casella 5.
learn-space-alert-volley = Spara due volte
    Posa una A nelle caselle 6 e 7. La prima usa l’ultimo cubo del reattore, che Radio rifornirà da sotto con una B.
learn-space-alert-done = Chiudi la pianificazione
    La tua plancia è piena. Premi «{ sa-done }», e le plance vengono scoperte.
learn-space-alert-resolve = Un passo alla volta
    A ogni turno l’equipaggio agisce, le armi colpiscono e le minacce avanzano. Premi «{ sa-replay-next }» finché il tuo laser colpisce.
learn-space-alert-struck = Ora tocca a lei
    La tua forza 4, meno il suo scudo di 2, ha fatto 2 danni. Fai un altro passo: la Cannoniera sta per superare X.
learn-space-alert-damage = Una tessera danno
    Ha attaccato con forza 2: lo scudo ha fermato 1, e il resto è costato una tessera. Alla settima in una zona, la nave è perduta (S-58).
learn-space-alert-destroy = Distruggi la Cannoniera
    Prosegui per tutto il turno 3, e guarda i due laser sparare insieme.
learn-space-alert-jump = Arriva in fondo
    Premi «{ sa-replay-play }» per vedere il resto. Ogni minaccia distrutta dà punti, e ogni tessera ne toglie (S-56).

## What the finish lists, one a line.

learn-space-alert-learnt =
    Leggere una minaccia e posare le carte per affrontarla
    Muoverti, sparare e gestire l’energia
    Seguire la risoluzione e i suoi danni
learn-space-alert-ahead = Ci sono dodici turni, più minacce e un orologio che corre. C aziona i razzi e il computer, che richiede manutenzione a ogni fase. La lezione 2, nel menu principale, insegna il resto.
