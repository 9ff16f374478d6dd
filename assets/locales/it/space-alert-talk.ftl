### Orders, and what crewmates say of them. Their promises are in space-alert-coach.ftl.

## Orders

sa-order-threat = Agisci contro { $threat }
sa-order-computer = Tieni sveglio il computer
sa-order-reactor = Carica { $store }
sa-order-follow-me = Seguimi
sa-order-follow = Segui { $who }
sa-order-withdraw = Revoca l’ordine
sa-no-talking = Nessuno ti sente
sa-no-talking-why = Gli ordini devono attendere il ripristino delle comunicazioni.
sa-no-threat = Minaccia sconosciuta
sa-no-threat-why = Quella minaccia non è stata annunciata.

## Answers to an order

sa-answer-obeys = Agli ordini, ci penso io.
sa-answer-done = Ordine eseguito.
sa-answer-later = Va bene, ma non prima della fase { $phase }.
sa-answer-no-card = Non posso: mi manca una carta «{ $action }».
sa-answer-too-late = Non posso: non faccio più in tempo ad arrivarci.
sa-answer-needless = Non posso: è già tutto sistemato.
sa-answer-no-energy = Non posso: non resta energia con cui caricarlo.

## Requests

sa-ask-computer = { $who }, puoi giocare C in sala comando al turno { $turn }? Nessuno pensa al computer.
sa-ask-energy = { $who }, puoi giocare B nella { $station } al turno { $turn }? Mi serve per sparare al turno { $shot }.
sa-ask-card = { $who }, puoi darmi una carta «{ $action }»? È per il turno { $turn } ({ $station }).
sa-say-thanks = Grazie.

## A change of plan

sa-change = Cambio di piano, { $why }: rinuncio a { $job } { $when }.
sa-change-brief = Cambio di piano, { $why }.
sa-change-also = Rinuncio anche a { $job } { $when }.
sa-change-order = per i nuovi ordini
sa-change-threat = per la minaccia { $threat }
sa-change-cards = per coordinarmi con { $who }
sa-change-new-card = ora che ho una carta nuova

## The log

sa-log-said = { $who }: «{ $words }»
sa-log-order = { $who } a { $to }: «{ $order }.»
sa-log-order-withdrawn = { $who } revoca l’ordine dato a { $to }.

## A crewmate's row

sa-orders-for = Ordini per { $who }
sa-orders-help = Un ordine vale finché non lo cambi o lo revochi. Il compagno lo antepone al punteggio, e ti avvisa se non può obbedire.
sa-crewmate-obeys = Ricevuto
sa-crewmate-cannot = Non posso
sa-speech-of = Che cosa dice { $who }
