### Orders, and what crewmates say of them. Their promises are in space-alert-coach.ftl.

## Orders

sa-order-threat = Agissez contre « { $threat } »
sa-order-computer = Entretenez l’ordinateur
sa-order-reactor = Chargez { $store }
sa-order-follow-me = Suivez-moi
sa-order-follow = Suivez { $who }
sa-order-withdraw = Retirer l’ordre
sa-no-talking = Personne ne vous entend
sa-no-talking-why = Les ordres attendront le retour des communications.
sa-no-threat = Menace inconnue
sa-no-threat-why = Cette menace n’a pas été annoncée.

## Answers to an order

sa-answer-obeys = À vos ordres, je m’en charge.
sa-answer-done = Votre ordre est exécuté.
sa-answer-later = Oui, mais pas avant la phase { $phase }.
sa-answer-no-card = Impossible : il me manque une carte « { $action } ».
sa-answer-too-late = Impossible : je ne peux plus y être à temps.
sa-answer-needless = Impossible : c’est déjà réglé.
sa-answer-no-energy = Impossible : il ne reste plus d’énergie pour le charger.

## Requests

sa-ask-computer = { $who }, pouvez-vous jouer C sur la passerelle au tour { $turn } ? Personne n’entretient l’ordinateur.
sa-ask-energy = { $who }, pouvez-vous jouer B dans { $station } au tour { $turn } ? C’est pour mon tir du tour { $shot }.
sa-ask-card = { $who }, pouvez-vous me donner une carte « { $action } » ? C’est pour le tour { $turn } ({ $station }).
sa-say-thanks = Merci.

## A change of plan

sa-change = Changement de plan, { $why } : je ne vais plus { $job } { $when }.
sa-change-brief = Changement de plan, { $why }.
sa-change-also = Je ne vais pas non plus { $job } { $when }.
sa-change-order = vu mes nouveaux ordres
sa-change-threat = face à « { $threat } »
sa-change-cards = pour m’accorder avec { $who }
sa-change-new-card = avec ma nouvelle carte

## The log

sa-log-said = { $who } : « { $words } »
sa-log-order = { $who } à { $to } : « { $order }. »
sa-log-order-withdrawn = { $who } retire l’ordre donné à { $to }.

## A crewmate's row

sa-orders-for = Ordres pour { $who }
sa-orders-help = Un ordre vaut jusqu’à ce que vous le changiez ou le retiriez. L’équipier le fait passer avant le score, et vous prévient s’il ne peut pas obéir.
sa-crewmate-obeys = Reçu
sa-crewmate-cannot = Impossible
sa-speech-of = Ce que dit { $who }
