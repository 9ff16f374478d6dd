### X-Wing: squads as lists of text, and choosing squads on the command line.

## Faults in a list

xwing-list-too-long = A list may be at most { $limit } bytes long.
xwing-list-link = This is a link to a squad builder, and the cards are not in it. Open the link, choose the builder’s XWS export (often under Import/Export or Print), and bring that text or file here. The builder’s list as plain text works too.
xwing-list-no-cards = This text is not XWS, and names no X-Wing card. A list gives each pilot and then its upgrades.
xwing-list-word-total = Total
xwing-list-unknown = Rangeband has no card “{ $word }”.
xwing-list-no-ship = { $card } comes before any pilot.
xwing-list-no-pilot = No pilot who is named next to it flies the { $ship }.
xwing-list-count = No card here can be taken { $count } times.
xwing-list-deck = There is no damage deck “{ $word }”. Write 2012 or 2015.
xwing-list-doubt = “{ $word }” fits several cards. Write { $count ->
        [2] “{ $first }” or “{ $second }”
        [3] “{ $first }”, “{ $second }” or “{ $third }”
       *[other] “{ $first }”, “{ $second }”, “{ $third }” or “{ $fourth }”
    }.
xwing-list-total = The list says { $stated } points, but its cards cost { $points }.
xwing-list-number = The { $count } beside { $card } is not read as a count. For that many ships, write x{ $count }.

## The command line

squads-not-here = Only an X-Wing scenario takes --squads. A saved game keeps its own.
squads-choose = { $file }: Choose one of its squads, with # and a number or a name after the file’s name.
squads-one-of = #{ $number } { $name }, { $points } points
squads-try-casual = A casual game sets the errata aside: add --casual to --squads, or import the squad in the window.
squads-is-casual = It is a casual squad, so the errata do not bind it.
