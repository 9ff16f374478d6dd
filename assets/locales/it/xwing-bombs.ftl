### X-Wing's bombs, debris clouds and cargo

## The words of cards

xwing-say-permit-ignore-obstacles = ignorare gli ostacoli
xwing-say-permit-fly-through = attraversare gli ostacoli senza danni con manovre, accelerazioni e avvitamenti
xwing-say-permit-obstacle-crits = ignorare i critici nei lanci per un ostacolo
xwing-log-debris-roll = { $ship } ottiene { $face } per la nube di detriti.
xw-tray-debris = Lancio per la nube di detriti.
xwing-say-setup-end = quando tutte le navi sono schierate
xwing-say-drop-any = { $form ->
        [you] sgancia
       *[other] sganciare
    } una delle tue bombe { $any ->
        [no] che non richiede un’azione
       *[yes] a scelta
    } { $front ->
        [yes] dalle guide anteriori
       *[no] {""}
    }{ $discard ->
        [yes] , scartandone la carta
       *[no] {""}
    }
xwing-say-drop-cargo = { $form ->
        [you] sgancia
       *[other] sganciare
    } un carico, che è una nube di detriti per il resto della partita
xwing-say-lay-bombs = { $form ->
        [you] scarta
       *[other] scartare
    } quante bombe vuoi per collocarne i segnalini ovunque oltre gittata { $range } da ogni nemico
xwing-say-hold-bomb = { $form ->
        [you] impedisci
       *[other] impedire
    } che esploda
xwing-say-shrug-off-bomb = { $form ->
        [you] ignora
       *[other] ignorare
    } i suoi effetti
xwing-say-reroll-misses = { $form ->
        [you] fai
       *[other] far
    } rilanciare i dadi vuoti e le concentrazioni di quel lancio
xwing-say-shatter = { $form ->
        [you] rimuovi
       *[other] rimuovere
    } un ostacolo nel tuo arco frontale { $range }
xwing-say-near-shattered = per ogni nave a gittata 1 da esso, { $clause }
xwing-say-roll-plain-damage = { $form ->
        [you] subisci
        [it] subisce
       *[other] subire
    } 1 danno per ogni colpo o critico di { $count } { xwing-say-attack-dice }
xwing-say-when-cluster-hit = quando una nave ne tocca o attraversa una
xwing-say-when-net-hit = quando una nave tocca o attraversa la rete
xwing-say-own-bomb = una bomba amica
xwing-say-any-bomb = una bomba
xwing-say-after-drop = dopo che { $subject } { $form ->
        [you] hai
       *[other] ha
    } sganciato una bomba
xwing-say-before-blast = quando { $what } sta per esplodere
xwing-say-after-blast = dopo l’esplosione di { $what }
xwing-say-when-caught = quando { $subject } { $form ->
        [you] finisci
       *[other] finisce
    } nell’esplosione di { $what }
xwing-say-after-bomb-roll = quando { $subject } { $form ->
        [you] lanci
       *[other] lancia
    } dadi per { $what }
xwing-say-near-that-bomb = a gittata 1 da quella bomba
xwing-say-through-bomb = attraverso un segnalino bomba amico
xwing-say-count-obstacles = il numero di ostacoli { $range }
xwing-say-count-bombs = il numero di segnalini bomba { $range }
xwing-say-permit-onto-obstacles = accelerare, avvitarti o uscire dall’occultamento sopra gli ostacoli
xwing-say-ignores-own-bombs = { $form ->
        [you] ignori
        [it] ignora
        [they] ignorano
       *[other] ignorare
    } le bombe amiche
xwing-say-has-no-action-step = { $form ->
        [you] salti
        [it] salta
        [they] saltano
       *[other] saltare
    } il passo dell’azione
xwing-say-drops-with = sganciare bombe con { $template }
xwing-say-drops-from-front = sganciare bombe dalle guide anteriori
xwing-say-launches-with = lanciare una bomba in avanti con { $template }, invece di sganciarla quando si rivela l’indicatore
xwing-say-drops-touching = collocare ovunque a contatto con la basetta una bomba sganciata quando si rivela l’indicatore

## Cards in our own words

xwing-pilot-scum-firespray31-emonazzameen = Puoi sganciare una bomba con il dritto 3 o con una virata 3.
xwing-pilot-scum-scurrgh6bomber-solsixxa = Puoi sganciare una bomba con una virata 1.
xwing-pilot-scum-quadjumper-constablezuvio = Quando riveli una retromarcia, puoi sganciare una qualsiasi delle tue bombe dalle guide anteriori, senza usare un’azione.
xwing-pilot-imperial-tiebomber-deathfire = Quando riveli l’indicatore, o dopo un’azione, puoi compiere gratis l’azione di una bomba.
xwing-pilot-rebel-yt2400-dashrendar = Gli ostacoli non ti fanno nulla durante l’Attivazione né nelle tue azioni, e puoi finirci sopra con un avvitamento o un’accelerazione. Da un asteroide non puoi comunque attaccare.
xwing-pilot-rebel-bsf17bomber-cobaltleader = Una nave che attacchi lancia 1 dado di difesa in meno se ha un segnalino bomba a gittata 1.
xwing-upgrade-connernet = Azione: scarta questa carta per sganciare una rete. La prima nave che la tocca o attraversa subisce 1 danno, riceve 2 segnalini ioni e perde il passo dell’azione che le resta in quel round.
xwing-upgrade-ionbombs = Quando riveli l’indicatore, puoi scartare questa carta per sganciare una bomba. Alla fine dell’Attivazione, ogni nave a gittata 1 da essa riceve 2 segnalini ioni.
xwing-upgrade-genius = Dopo la manovra dell’indicatore, se non hai urtato, puoi sganciare una bomba che di norma si sgancia quando lo riveli. La sua carta viene sempre scartata.
xwing-upgrade-debrisgambit = Azione: ricevi un segnalino schivata se c’è un ostacolo a gittata 1, o due se ce ne sono di più.

## Questions and answers

xwing-ask-drop = Scegli dove cade la bomba di { $ship }.
xwing-ask-may-drop = { $ship } può sganciare una bomba. Scegli dove cade.
xwing-ask-drop-touching = { $ship } può sganciare una bomba, o collocarla contro la sua basetta.
xwing-ask-lay-bombs = { $ship } può collocare le sue bombe, oltre gittata { $range } dal nemico.
xwing-ask-obstacle = Scegli l’ostacolo che { $ship } distrugge.
xwing-ask-use-ionbombs = { xwing-ask-use-seismiccharges }
xwing-ask-use-thermaldetonators = { xwing-ask-use-seismiccharges }
xwing-ask-use-bombletgenerator = { $ship } può sganciare una minibomba prima di muoversi.
xwing-ask-use-captainnym = { $ship } può impedire che esploda la bomba evidenziata: { $bomb }.
xwing-ask-use-cadbane = { $card } può far rilanciare a { $subject } i dadi della bomba andati a vuoto.
xwing-ask-use-deflectiveplating = { $ship } può ignorare questa bomba, rischiando di perdere { $card }.
xwing-ask-use-r5x3 = { $ship } può scartare { $card } per ignorare gli ostacoli in questo round.
xwing-option-drop = Sgancia { $card }
xwing-option-launch-bomb = Lancia { $card }
xwing-option-place-bomb = Colloca { $card }
xwing-option-no-bomb = Nessuna bomba
xwing-option-obstacle = { $name }, { $length } mm
xw-bomb-rear = Dietro: { $template }
xw-bomb-front = Davanti: { $template }
xw-bomb-launched = Lancio: { $template }
xw-bomb-by-hand = Colloca a mano
xw-bomb-turn-left = Ruota a sinistra
xw-bomb-turn-right = Ruota a destra
xw-bomb-hint = Clicca il punto sul tappeto
xw-obstacle-hint = Oppure cliccalo sul tappeto
xwing-no-bomb-off-table = Fuori dal tavolo
xwing-no-bomb-off-table-why = Una bomba collocata a mano deve stare sul tavolo.
xwing-no-bomb-apart = Non a contatto
xwing-no-bomb-apart-why = La bomba deve toccare la basetta della sua nave.
xwing-no-bomb-near = Troppo vicino al nemico
xwing-no-bomb-near-why = La bomba deve stare oltre gittata { $range } da { $ship }.
xwing-no-mine-under = Sotto una nave
xwing-no-mine-under-why = La mina finirebbe sotto { $ship }.
xwing-no-obstacle = Nessun ostacolo a gittata
xwing-no-obstacle-why = Nessun ostacolo è nell’arco frontale e abbastanza vicino per { $card }.

## The log and the mat

xwing-log-launches-bomb = { $ship } lancia { $card }.
xwing-log-lays-bomb = { $ship } colloca { $card } sul tavolo.
xwing-log-bomb-held = La bomba ({ $card }) non esplode.
xwing-log-drops-cargo = { $ship } sgancia il carico.
xwing-log-obstacle-removed = L’esplosione distrugge { $obstacle }.
xwing-log-debris-stress = { $ship } urta dei detriti e riceve { $count ->
        [one] un segnalino
       *[other] { $count } segnalini
    } tensione.
xwing-name-obstacle = { $kind ->
        [debris] Nube di detriti
        [cargo] Carico sganciato
       *[asteroid] Asteroide
    }
xwing-name-an-obstacle = { $kind ->
        [debris] una nube di detriti
        [cargo] un carico
       *[asteroid] un asteroide
    }
xw-position-obstacle = { $kind ->
        [debris] Detriti { $number }
        [cargo] Carico sganciato
       *[asteroid] Asteroide { $number }
    }
xw-help-asteroid = Una nave che lo urta perde l’azione e lancia un dado per i danni. Da lì non si può attaccare, e ostruisce gli attacchi.
xw-help-debris = Una nave che lo urta riceve un segnalino tensione e lancia un dado, su cui solo un critico fa danno. Da lì si può attaccare, ma ostruisce gli attacchi.
xw-warn-debris = Urta dei detriti
xw-flash-debris = Detriti: tensione
free-ion-bomb = Bomba a ioni
free-thermal-detonator = Detonatore termico
free-bomblet = Minibomba
free-cluster-mine = Mina a grappolo
free-conner-net = Rete Conner
xwing-ask-use-sabinewren-upgrade = Scegli il nemico, vicino alla bomba evidenziata, che { $card } danneggia.
