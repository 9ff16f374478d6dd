### X-Wing's bombs, debris clouds and cargo

## The words of cards

xwing-say-permit-ignore-obstacles = ignorare gli ostacoli
xwing-say-permit-fly-through = attraversare gli ostacoli senza danni con manovre, accelerazioni e avvitamenti
xwing-say-permit-obstacle-crits = ignorare i critici nei lanci per un ostacolo
xwing-say-when-bombed = dopo che { $subject } { $form ->
        [you] hai
       *[other] ha
    } subito danni da una bomba
xwing-log-debris-roll = { $ship } ottiene { $face } per la nube di detriti.
xw-tray-debris = Lancio per la nube di detriti.
