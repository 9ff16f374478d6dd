### X-Wing: what a card says about building a squad.

## Slots and costs

xwing-build-slot = «{ $slot }»
xwing-build-slots = { $count } × { $slot }
xwing-build-gains = Questa carta aggiunge { $count ->
        [one] uno slot
       *[other] degli slot
    }: { $slots }.
xwing-build-gains-one = Questa carta aggiunge uno slot a scelta: { $slots }.
xwing-build-loses = Questa carta toglie ogni slot { $slots }.
xwing-build-different = Le tue carte { $slot } devono essere tutte diverse.
xwing-build-unique-only = La tua carta { $slot } deve essere unica.
xwing-build-cost-at-most = Nessuna tua carta { $slot } può costare più di { $count }.
xwing-build-needs = Devi acquistare anche { $card }.
xwing-build-discount = Ogni tua carta { $slot } costa { $count } in meno, fino a 0.
xwing-build-discount-all = Ogni tua miglioria costa { $count } in meno, fino a 0.
xwing-build-refund = Questa carta riduce di { $count } punti il costo della tua nave.
xwing-build-most = Uno squadrone può averne al massimo { $count }.
xwing-build-two-slots = Questa carta occupa due slot.

## Conditions

xwing-build-only-with = Requisiti per prendere questa carta: { $needs }.
xwing-build-at-least = almeno { $count } di { xwing-squad-figure }
xwing-build-at-most = al massimo { $count } di { xwing-squad-figure }
xwing-build-exactly = esattamente { $count } di { xwing-squad-figure }
xwing-build-action = { xwing-say-the-action } sulla barra delle azioni
xwing-build-has-slot = uno slot { $slot }
xwing-build-lacks-slot = un pilota senza slot { $slot }
xwing-build-in-squad = { $card } nel tuo squadrone
xwing-build-faction = uno squadrone della fazione { $faction }
