### The guided game of Prisoners. learn.ftl explains the form.

learn-prisoners-goal = Libera il tuo compagno
    Guidi Sud, in blu. Ogni fazione tiene in gabbia un modello dell’altra. Hai un turno per liberare il tuo.
learn-prisoners-first = Inizia tu
    Hai la dominazione, quindi decidi chi inizia. Poi le fazioni si alternano ad attivare un modello (P-20).
learn-prisoners-run = Corri nel cerchio
    Trascina lo Spadaccino nel cerchio, per tenere Nord lontano dalla gabbia che sorvegli. Il pulsante dorato conferma la Corsa.
learn-prisoners-marks = Leggi il tavolo
    Il bordo della basetta mostra la vita, e una spunta segna chi ha già agito. Indica un modello per vederne la carta in basso a sinistra.
learn-prisoners-shoot = Tira al Diavoletto
    Clicca l’Archibugiere, poi il Diavoletto, e conferma. Ogni dado che raggiunge la difesa del bersaglio è un colpo (P-30).
learn-prisoners-stay = Resta e cedi la mano
    Un modello che tira prima di muoversi può farlo dopo. Premi «{ pw-act-stay }», poi «{ pw-follow-decline }».
learn-prisoners-guard = La gabbia è sorvegliata
    Il Razziatore di Nord è corso alla gabbia. Nessuno può aprirla finché un nemico la tocca (P-M14). Lo segnala una catena.
learn-prisoners-charge = Carica la guardia
    Trascina il Vecchio sergente sul Razziatore, e conferma. I due lanciano i dadi insieme. Una Spinta, sotto le probabilità, migliora i dadi.
learn-prisoners-free = Apri la gabbia
    La via è libera: incalza subito, per 2 punti comando. Trascina il Capo delle Lanterne sulla gabbia, e conferma.
learn-prisoners-points = Punti conquista
    Il prigioniero liberato ti ha dato 3 punti, e ogni Truppa nemica 1. Se alla fine il tuo compagno è vivo, sono altri 2 (P-M26).
learn-prisoners-leave = Esci dalla gabbia
    Un modello liberato agisce già in quel turno, e deve lasciare la gabbia. Trascina fuori lo Schioppettiere, e conferma.

## What the finish lists, one a line.

learn-prisoners-learnt =
    Attivare i modelli e muoverli
    Tirare, caricare e spendere punti comando
    Aprire una gabbia e fare punti conquista
learn-prisoners-ahead = Il tavolo è più grande, e sei tu a scegliere i prigionieri e a schierare la compagnia. Ogni fazione ne ha due da liberare, in quattro o cinque turni. Il terreno dà copertura, e «Consiglio» è sempre a portata di mano.
