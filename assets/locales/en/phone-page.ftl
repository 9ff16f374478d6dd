### What a phone shows.

## The page itself

phone-joining = Joining the table…
phone-no-seat = This phone has no seat
phone-no-code = Point its camera at your seat’s code on the computer.
phone-cut-off = The computer cannot be reached. Check the Wi-Fi, and that the game is still open. Trying again…
phone-not-sent = The computer did not answer that tap.
phone-secret = Secret
phone-look = Look at the table
phone-look-away = Look away from the computer
phone-at-desk = Your next choice is made at the computer.

## Space Alert

phone-hand = Your hand
phone-hand-hint = Tap a half, then a slot
phone-hand-move = Tap a slot to move it
phone-hand-final = Cards laid here stay
phone-hand-empty = You have no card left.
phone-turn = Turn
phone-give = Or give this card to
phone-sa-board = Your board
phone-sa-you = You
phone-sa-open = Turns { $first } to { $last }
phone-sa-locked = { $first } to { $last } locked
phone-sa-later = { $first } to { $last } open later
phone-sa-lock = Lock turns { $first } to { $last }
phone-sa-lock-title = Lock your slots with no card in them?
phone-sa-waiting = Waiting for the others
phone-sa-done-later = Finish once phase { $phase } begins
phone-sa-left = time left
phone-sa-paused = paused
phone-sa-transfer = Data transfer
phone-sa-may-give = Tap one card to give it
phone-sa-give-to = Give it to { $who }
phone-sa-given = A card from { $who }
phone-sa-gave = Given to { $who }
phone-sa-threat = T+{ $turn } · { $name }
phone-sa-threats = { $threats ->
        [one] { $threats } threat
       *[other] { $threats } threats
    }
phone-sa-resolving = The boards are turned up, and the mission plays out there.

## X-Wing

phone-earlier-ships = Earlier ships
phone-later-ships = More ships
phone-xw-set = { $set } of { $dials } set
phone-xw-locked = Your dials are locked. The other side is still planning.
phone-xw-waiting = Your dials come here in each Planning phase.

## Prisoners

phone-bid-buys = Win it, and you may place one of these
phone-deploy-here = You deploy here
phone-pw-bid = Terrain bid
phone-pw-left = { $left } of { $points } points left
phone-pw-range = Bid 0 to { $most }
phone-pw-sector = { $sector ->
        [0] South-west sector
        [1] South sector
        [2] South-east sector
        [3] West sector
        [5] East sector
        [6] North-west sector
        [7] North sector
        [8] North-east sector
       *[4] Centre sector
    }
phone-pw-cage = { $cage }, for a prisoner of { $side }
phone-pw-is-bidding = { $side } is still bidding.
phone-pw-has-bid = { $side } has sealed a bid.
phone-pw-sealed = Your bid is sealed. The other side is still bidding.
phone-pw-over = The bid is this game’s only secret. The rest is played at the computer.
