### Playing on phones, at the desk
phones-title = Play on phones
phones-help = Each player scans a code and keeps their secrets on their own phone, so nobody has to look away.
phones-text = Join this computer’s Wi-Fi, then point a phone’s camera at your seat. There is nothing to install.
phones-at-desk = At the desk
phones-at-desk-note = Scan to move to a phone
phones-between = Scan again
phones-joined = Joined
phones-joined-note = It sees only its own secrets
phones-quiet = Gone quiet
phones-quiet-note = Wake it, and it comes back
phones-new-code = New code
phones-new-code-help = Dismisses this phone, and shows a code for another. The seat’s secrets stay hidden meanwhile.
phones-take-back = Take back
phones-take-back-help = Dismisses this phone. The seat is played at the desk again, with nothing lost.
phones-copy = Copy the link
phones-copy-help = The first phone to open it gets the seat, so give it only to its player.
phones-copied = The link is copied.
phones-not-copied = The link could not be copied.
phones-count = { $joined } of { $seats } joined
phones-address-help = Listens on this address instead ({ $network }). Every seat gets a new code.
phones-stop = Stop
phones-stop-help = Stops listening, and returns every seat to the desk.
phones-back = Back to the game
phones-joined-news = Now on a phone: { $seats }.
phones-stop-waiting = Stop the phones
phones-stop-waiting-help = The phones are waiting for the next game, and will keep their seats in it.
phones-waiting = { $count ->
        [one] { $seats } is choosing in secret, on a phone.
       *[other] { $seats } are choosing in secret, on their phones.
    }
phones-waiting-hint = Nobody needs to look away. Play goes on here once every choice is in.
phones-waiting-absent = { $seat }: the phone is not answering. Wake it, or take the seat back.
phones-undo-title = That was played on a phone
phones-undo-text = The last decision belongs to a player on a phone. Taking it back from here marks this game as practice.

## When a phone cannot connect

phones-checks = Cannot connect?
phones-checks-title = What to check
phones-check-wifi = 1. The phone is on the same network as this computer. A guest or hotel Wi-Fi often keeps devices apart.
phones-check-firewall = 2. This computer’s firewall lets Rangeband take connections on TCP port { $port }.
phones-check-address = 5. { $address } is this computer’s address on that network. If it has others, they are offered here.
phones-check-vpn = 3. No VPN is on, at either end, and the phone’s browser may open a plain http:// link.
phones-check-code = 4. A code serves only the first browser that opens it. For another, press New code.
phones-loopback = Only this computer can reach that address. It comes from the variable { $name }.
phones-plain-http = A phone is sent only its own secrets. They travel as plain HTTP, so play on a home network that you trust.
phones-failed = Phones cannot join
phones-no-network = This computer is not on a home network. Connect it to your Wi-Fi or to a phone’s hotspot, and try again.
phones-not-an-address = The variable { $name } holds “{ $found }”, which is not one address of this computer. Write one such as 192.168.1.23, and start Rangeband again.
phones-port-taken = Another program is using port { $port }, perhaps another Rangeband window. Close it, or use another port.
phones-cannot-listen = Rangeband cannot listen on { $address }: { $cause }
phones-any-port = Use another port
phones-try-again = Try again

## What a phone is told when it is refused

phones-refusal-malformed = The desktop did not understand that. Reload the page.
phones-refusal-foreign = Only the link in a seat’s code leads here.
phones-refusal-not-found = There is no such page.
phones-refusal-too-large = That message is too large.
phones-refusal-too-fast = That is too many messages at once. Wait a second.
phones-refusal-too-slow = That message took too long to arrive. Try again.
phones-refusal-crowded = The desktop has too many connections, so it has closed this one.
phones-refusal-unknown-code = This code is no longer good. Scan the one that the desktop shows now.
phones-refusal-taken = Another phone has this seat. Press New code on the desktop to move it here.
phones-refusal-no-seat = This phone has no seat now. Scan a code on the desktop to take one.
phones-refusal-ended = The desktop has stopped playing on phones.
phones-refusal-busy = The desktop cannot take that just now. Look at its screen, and try again.
phones-refusal-stale = The game had moved on, so that tap did nothing.
phones-refusal-not-allowed = A phone cannot do that now.
