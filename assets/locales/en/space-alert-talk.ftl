### Orders, and what crewmates say of them. Their promises are in space-alert-coach.ftl.

## Orders

sa-order-threat = Take the { $threat }
sa-order-computer = Keep the computer awake
sa-order-reactor = Charge { $store }
sa-order-follow-me = Follow me in
sa-order-follow = Follow { $who }
sa-order-withdraw = Withdraw the order
sa-no-talking = Nobody can hear you
sa-no-talking-why = Orders must wait until communications are restored.
sa-no-threat = No such threat
sa-no-threat-why = That threat has not been announced.

## Answers to an order

sa-answer-obeys = Aye, I’m on it.
sa-answer-done = Your order is carried out.
sa-answer-later = Aye, but not before phase { $phase }.
sa-answer-no-card = I can’t obey: I have no “{ $action }” card for it.
sa-answer-too-late = I can’t obey: it is too late for me to get there.
sa-answer-needless = I can’t obey: that is already seen to.
sa-answer-no-energy = I can’t obey: there is no energy left to charge it with.

## Requests

sa-ask-computer = { $who }, can you play C on the bridge on turn { $turn }? Nobody has the computer.
sa-ask-energy = { $who }, can you play B in { $station } on turn { $turn }? I need energy to fire on turn { $shot }.
sa-ask-card = { $who }, can you give me a card with “{ $action }”? It is for turn { $turn } ({ $station }).
sa-say-thanks = Thank you.

## A change of plan

sa-change = Change of plan, { $why }: I won’t { $job } { $when }.
sa-change-brief = Change of plan, { $why }.
sa-change-also = Nor will I { $job } { $when }.
sa-change-order = for my new orders
sa-change-threat = for the { $threat }
sa-change-cards = to fit in with { $who }
sa-change-new-card = now that I have a new card

## The log

sa-log-said = { $who }: “{ $words }”
sa-log-order = { $who } to { $to }: “{ $order }.”
sa-log-order-withdrawn = { $who } withdraws the order to { $to }.

## A crewmate's row

sa-orders-for = Orders for { $who }
sa-orders-help = An order stands until you change or withdraw it. The crewmate puts it before the score, and tells you if it cannot obey.
sa-crewmate-obeys = Aye
sa-crewmate-cannot = Cannot
sa-speech-of = What { $who } says
