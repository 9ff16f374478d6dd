## Names and hands

sa-name-not-plain = A name is one line of plain text, of at most { $most } letters.
sa-colour-twice = Another player has this colour.
sa-field-hands = Hands
sa-field-hands-help = Whether the players see each other’s cards.
sa-new-Open = Open
sa-new-Closed = Closed
sa-new-Open-help = Every hand is on the table, and all can play at once.
sa-new-Closed-help = A curtain hides each hand as the screen is passed.
sa-new-names = Type a name, and click a pawn for its colour
sa-new-phones-note = Start, and let each player scan a code.
sa-name-of = Name for { $role }
sa-colour-of = Colour for { $role }: { $colour }
sa-colour = { $colour ->
        [Red] Red
        [Green] Green
        [Yellow] Yellow
        [Purple] Purple
        [Cyan] Cyan
        [Orange] Orange
        [Pink] Pink
       *[Blue] Blue
    }

## Several hands at once

sa-in-hand-of = In hand: { $action } ({ $who })
sa-androids-heroic = Its heroic card
sa-slots-full = These slots are full. Click one, and then the card that is to replace it.
sa-lock-again = { $who } has no card in these slots. Press again to lock them empty.
sa-on-phone = { $who } lays their cards on a phone.
sa-prompt-phones = Lay your cards on your phones.
sa-prompt-transfer-waits = Data transfer: the clock waits.
sa-prompt-still-to-give = Still to give: { $who }. Drag a card to another hand.
sa-no-more-gifts = No more gifts
sa-no-more-gifts-help = Lets the transfer’s five seconds run.

## Two at one keyboard

sa-device = { $device ->
        [Left] Left keys
        [Right] Right keys
        [Phone] Phone
       *[Mouse] Mouse
    }
sa-device-of = { $who } plays with: { $device }
sa-device-help = Click to give this player one end of the keyboard, so that they can lay cards while another has the mouse.
sa-keys-help = { $left } and { $right } move along the slots, the lock and the hand. { $up } and { $down } choose the half. { $take } picks a card up and puts it down. While it is carried, { $up } and { $down } go to an android’s board or, in a transfer, to another hand. { $back } takes a card back.
sa-key-pick = Pick up
sa-key-lay = Put down
sa-key-press = Press
keys-sa-groups = Two at one keyboard
keys-sa-groups-how = Click Mouse on a seat’s row to give it keys of its own.
