## Planning

xw-plan = Scegli una manovra per { $ship }.
xw-plan-hint = Trascina la nave dove deve arrivare. Clicca un nemico per vedere dove può andare.
xw-plan-drop-hint = Rilascia per impostare l’indicatore. Esc rimette giù la nave.
xw-plan-real-hint = Imposta l’indicatore sulla carta. Per provare l’occhio, trascina la nave dove te l’aspetti.
xw-plan-done = Tutti gli indicatori sono impostati. Bloccali quando vuoi.
xw-plan-done-hint = Trascina di nuovo una nave per cambiarle manovra.
xw-plan-flees = { $ship } uscirà dal tavolo e perderai la nave.
xw-plan-stressed = { $ship } è in tensione: farà un dritto 2 al posto della manovra rossa.
xw-plan-meets = { $ship } urterà { $friend }.
xw-plan-anyway = Blocca comunque
xw-plan-again = Scegli di nuovo
xw-plan-next = Nave successiva
xw-plan-pick = Scegli sull’indicatore
xw-plan-harmful = Il pulsante dorato non sceglie manovre dannose. Per eseguire questa, sceglila tu.
xw-warn-friend = Incontra { $friend }
xw-course = Arrivo: { $manoeuvre }
xw-planned = In programma per { $ship }: { $manoeuvre }
xw-drag-enemy = Non tocca a te muovere quella nave.
xw-drag-no-dial = Quella nave non ha un indicatore. È la missione a dire quando si muove.
xw-drag-not-now = Una nave segue il suo indicatore. Potrai trascinarla nella prossima fase di pianificazione.

## The pinned enemy

xw-place = Nemico: { $manoeuvre }
xw-pinned-title = { $ship } può fare
xw-pinned-close = Non seguire più
xw-pinned-places = { $count ->
        [one] 1 manovra
       *[other] { $count } manovre
    }
xw-pinned-count = { $count } su { $all }
xw-pinned-in-arc = Nel tuo arco
xw-pinned-gives = Puoi sparare
xw-pinned-takes = Può sparare
xw-pinned-dealt = Danni medi inflitti
xw-pinned-taken = Danni medi subiti
xw-pinned-help = Tra il tuo fantasma e questo nemico, dopo il movimento di entrambi e prima delle azioni. Le altre navi non contano. I danni sono quelli del tuo attacco e del suo, in media sulle sue manovre e sui dadi.
xw-pinned-estimate = Una stima: l’indicatore è coperto.
xw-pinned-ask = Quanto è probabile?
xw-pinned-ask-help = L’allenatore stima la probabilità di ogni manovra.
practice-chances = L’allenatore stimerebbe la probabilità di ogni manovra nemica. A un tavolo vero questo aiuto non c’è, quindi la partita conterà come allenamento. Te lo chiediamo una volta sola.

## Guesses at a real table

xw-guess = Stima per { $ship }
xw-guess-off = { $length } mm di scarto
xw-guess-title = A occhio
xw-guess-mean = { $count ->
        [one] { $side }: { $length } mm di scarto, in 1 stima
       *[other] { $side }: { $length } mm di scarto in media, in { $count } stime
    }
