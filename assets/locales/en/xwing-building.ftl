### X-Wing: what a card says about building a squad.

## Slots and costs

xwing-build-slot = “{ $slot }”
xwing-build-slots = { $count } × { $slot }
xwing-build-gains = This card adds { $count ->
        [one] a slot
       *[other] slots
    }: { $slots }.
xwing-build-gains-one = This card adds one slot of your choice: { $slots }.
xwing-build-loses = This card takes away every { $slots } slot.
xwing-build-different = Your { $slot } cards must all differ.
xwing-build-unique-only = Your { $slot } card must be unique.
xwing-build-cost-at-most = None of your { $slot } cards may cost more than { $count }.
xwing-build-needs = You must also buy { $card }.
xwing-build-discount = Each of your { $slot } cards costs { $count } less, down to 0.
xwing-build-discount-all = Each of your upgrades costs { $count } less, down to 0.
xwing-build-refund = This card makes your ship { $count } points cheaper.
xwing-build-most = A squad may have at most { $count } copies.
xwing-build-two-slots = This card fills two slots.

## Conditions

xwing-build-only-with = To take this card, you need { $needs }.
xwing-build-at-least = { xwing-squad-figure } of { $count } or more
xwing-build-at-most = { xwing-squad-figure } of { $count } or less
xwing-build-exactly = { xwing-squad-figure } of exactly { $count }
xwing-build-action = { xwing-say-the-action } on your action bar
xwing-build-has-slot = a slot for { $slot }
xwing-build-lacks-slot = a pilot with no { $slot } slot
xwing-build-in-squad = { $card } in your squad
xwing-build-faction = a squad of the { $faction } faction
