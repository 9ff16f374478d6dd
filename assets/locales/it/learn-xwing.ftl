### The guided game of Den of Thieves. learn.ftl explains the form.

learn-xwing-goal = Ruba un container
    Piloti l’X-wing Ribelle. L’Impero sta portando due container verso il tuo bordo. Rubane uno prima che ti sfuggano.
learn-xwing-zoom = Guarda da vicino
    Gira la rotella del mouse sul tappetino per ingrandire, o premi il pulsante indicato. Trascina il tappetino per guardarti intorno.
learn-xwing-fit = Segui l’azione
    Ora l’inquadratura resta dove l’hai messa. Premi il pulsante indicato, e tornerà a seguire l’azione da sola.
learn-xwing-place = Piazza la tua nave
    Trascina l’X-wing nel cerchio. I Ribelli partono nella zona arancione, ben lontano dai container.
learn-xwing-confirm = Conferma lo schieramento
    Nulla è definitivo finché non confermi. Premi il pulsante dorato quando la nave è nel cerchio, con la prua verso l’alto.
learn-xwing-dial = Trascina per volare
    Ogni round inizia con una manovra segreta. I quadrati mostrano dove può arrivare la nave. Trascinala nel cerchio: è un dritto 3.
learn-xwing-lock = Blocca l’indicatore
    Ora le navi si muovono, in ordine di abilità crescente. I TIE hanno abilità 1, quindi vanno prima di te (X-37).
learn-xwing-focus = Concentrati
    Dopo il movimento, una nave compie un’azione. Scegli Concentrazione: il segnalino migliorerà un lancio in questo round.
learn-xwing-fire = Apri il fuoco
    Spara per prima la nave con l’abilità più alta. Hai un TIE nell’arco, a gittata 3, e le probabilità sono sulla destra.
learn-xwing-spend = Usa la concentrazione
    Gli occhi sui dadi sono concentrazioni. Spendi il segnalino per cambiarle in colpi. Ogni schivata del TIE annulla un colpo.
learn-xwing-damage = Scudi e scafo
    Gli hai danneggiato lo scafo, e la sua risposta ti è costata uno scudo. Le tacche su ogni basetta mostrano che cosa resta (X-47).
learn-xwing-escort = Le scorte accelerano il carico
    I container avanzano a ogni fine round. Una scorta a gittata 1 li fa andare più veloci, com’è successo al container B (X-M17).
learn-xwing-pin = Studia il nemico
    Il suo indicatore è segreto, le sue possibilità no. Clicca il TIE per seguirlo: i quadrati tratteggiati mostrano dove può andare.
learn-xwing-approach = Avvicinati
    Trascina la nave sul dritto 1, e blocca l’indicatore. Arriverai a gittata 1 dal container A.
learn-xwing-try = Tenta il furto
    La tua nave è il contrabbandiere, quindi può rubare come azione. Servono più critici che schivate, e di rado riesce al primo tentativo.
learn-xwing-finish = Finisci il TIE
    Niente da fare, ma ottieni un segnalino tracciamento per il prossimo tentativo. Ora spara: a gittata 1 hai un dado di attacco in più.
learn-xwing-stay = Resta vicino al carico
    Il container ti sta passando accanto. Fai un altro dritto 1, trascinando o sull’indicatore. Si può rubare in ogni direzione.
learn-xwing-steal = Rubalo
    Ogni segnalino tracciamento aggiunge un critico, quindi la probabilità è salita dal 10% al 40% (X-M35). Riprova.

## What the finish lists, one a line.

learn-xwing-learnt =
    Piazzare una nave e pilotarla trascinandola
    Compiere azioni, attaccare e modificare i dadi
    Raggiungere un container e rubarlo
learn-xwing-ahead = Ogni fazione ha un intero squadrone, e i Ribelli devono rubare due container su tre. Virate, manovre rosse e agganci sono tutti da scoprire, e «Consiglio» è sempre a portata di mano.
