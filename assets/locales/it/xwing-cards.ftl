### X-Wing: the few cards whose text is written by hand, because the one worded from their data reads badly.

## Cards

xwing-damage-directhit = Questa carta vale 2 danni.
xwing-damage-blindedpilot = Il tuo prossimo attacco non lancia dadi, e copre questa carta.
xwing-damage-blindedpilot2015 = Non puoi attaccare. Dopo la tua prossima occasione di attaccare, copri questa carta. Su un asteroide non hai tale occasione.
xwing-special-political-escort-shuttle = All’inizio dell’Attivazione può eseguire un dritto 2 o una curva 1. Se è ionizzata deve invece eseguire un dritto 1, e perde i segnalini ioni. Non compie azioni né attacchi. Contro di essa i critici contano come colpi.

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
xwing-blurb-ghost-crew = Il Ghost spara due volte a round con la torretta, finché Ezra non decolla con la navetta.
xwing-blurb-corrans-patrol = Corran spara due volte e si sgancia per ricaricare gli scudi, mentre tre caccia tengono la linea.
xwing-blurb-wookiee-rescue = C-3PO tiene insieme il Falcon, e due caccia trovano i varchi nella difesa.
xwing-blurb-emperors-hand = Due assi difficili da colpire, di cui uno occultato, e l’Imperatore a cambiare un loro dado.
xwing-blurb-bobas-posse = Boba bracca un nemico da vicino, con tre caccia economici e i loro missili.
xwing-blurb-twin-assassins = Due navi grandi e agili che condividono le capacità, e sparano col cannone dopo un attacco mancato.
xwing-blurb-asajjs-gang = Asajj mette in tensione chi entra nel suo arco mobile, mentre due torrette logorano il nemico.
