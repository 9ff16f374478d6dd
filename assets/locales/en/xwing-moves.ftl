### Changed manoeuvres, other templates, SLAM and the tractor beam's push

## The words of cards

xwing-say-to-bank = { $form ->
       *[other] change
    } a turn to the bank of that side and speed
xwing-say-same-speed = { $form ->
       *[other] change
    } to another manoeuvre of that speed, which is then red
xwing-say-speed-by-one = { $form ->
       *[other] fly
    } that manoeuvre one speed faster or slower
xwing-say-odd-speed = { $form ->
       *[other] fly
    } it at speed 1, 3 or 5
xwing-say-to-koiogran = { $form ->
       *[other] fly
    } a straight as a Koiogran turn of that speed and colour
xwing-say-to-tallon = { $form ->
       *[other] end
    } a turn, a bank or a Segnor’s loop as a red Tallon roll along the same template
xwing-say-to-stop = { $form ->
       *[other] make
    } a white full stop instead
xwing-say-guess-dial = { $form ->
       *[other] guess
    } { xwing-say-ship }’s dial aloud, and then look at it
xwing-say-redial = { $form ->
       *[other] set
    } your own dial anew
xwing-say-turn-about = { $form ->
       *[other] turn
    } about on the spot
xwing-say-turn-arc = { $form ->
       *[other] point
    } your mobile arc another way
xwing-say-await-manoeuvre = { $form ->
       *[other] finish
    } the manoeuvre
xwing-say-await-stress = { $form ->
       *[other] settle
    } the manoeuvre’s stress
xwing-say-dial-nudged = its player then turns that dial by one place, and it may fly that manoeuvre while stressed
xwing-say-if-right = if you were right
xwing-say-permit-red = fly red manoeuvres while stressed
xwing-say-permit-red-as-white = treat a revealed red manoeuvre as white
xwing-say-permit-stress-later = leave a manoeuvre’s stress, or its relief, until after the action step
xwing-say-permit-decline = decline to use { $name }
xwing-say-must-use = { $form ->
       *[other] must
    } { $what }
xwing-say-for-stress = take a stress token to { $what }
xwing-say-banked-roll = use a bank 1 for a barrel roll action
xwing-say-long-roll = use the straight 2 for a barrel roll
xwing-say-turning-boost = use a turn 1 for a boost action
xwing-say-banked-decloak = use a bank 2 to decloak
xwing-say-tight-loop = fly a Segnor’s loop along the turn of its speed
xwing-say-at-speeds = a manoeuvre of speed { $speeds }
xwing-say-on-reveal-of = when { $subject } { $form ->
        [you] reveal
       *[other] reveals
    } { $what }
xwing-say-from-dial = it { $holds ->
        [no] is not
       *[yes] is
    } from the dial
xwing-say-hit-obstacle = it { $holds ->
        [no] met no
       *[yes] met an
    } obstacle
xwing-say-count-speed = the top speed of { xwing-say-ship } this round

## Questions and answers

xwing-act-slam = SLAM
xwing-act-slam-help = Fly a second manoeuvre of the same speed, and give up this round’s attacks.
xw-act-note-slam = Again, no attack
xw-slam = Choose the SLAM of { $ship }. It will not attack this round.
xwing-option-slam = SLAM: { $manoeuvre }
xwing-option-other-roll = { $roll }, { $template ->
        [long] far
        [forward] curving ahead
       *[backward] curving back
    }
xwing-option-decloak-ahead = Decloak { $bearing ->
        [bank-left] banking left
        [bank-right] banking right
       *[straight] ahead
    }
xwing-option-dial-guess = Guess { $manoeuvre }
xwing-option-keep-arc = Leave the arc
xwing-option-no-extra-move = No extra manoeuvre
xw-boost-turnleft = Hard left
xw-boost-turnright = Hard right
xw-roll-plain = Straight 1
xw-roll-long = Straight 2
xw-roll-curve-forward = Curve ahead
xw-roll-curve-back = Curve back
xw-shift-ahead = Confirm the move straight ahead.
xw-plan-anew = The guess was right. { $ship } may take another manoeuvre before you lock again.
xwing-ask-ease = { $card } lets { $ship } treat its red manoeuvre as white.
xwing-ask-stress-later = { $ship } may leave this manoeuvre’s stress until it has acted.
xwing-ask-neighbour = { $card } makes { $ship } turn its dial by one place. Choose which way.
xwing-ask-dial-guess = Guess what { $ship } has dialled.

## What happens

xw-flash-treated = Instead: { $manoeuvre }
xw-flash-dial-guess = Guess: { $manoeuvre }
xwing-log-dial-treated = { $ship } changes its manoeuvre to { $manoeuvre }.
xwing-log-dial-guess = { $ship } guesses { $manoeuvre }.
xwing-log-dial-unlocked = { $ship } guessed right, and may set its dial anew.
xwing-log-slams = { $ship } SLAMs.
xwing-log-turns-about = { $ship } turns about on the spot.

## The tractor beam

xwing-say-towed = you make the move that the token allows, even for a friend
xwing-say-keeps-tractor = { $form ->
        [you] keep your
       *[other] keeps its
    } tractor beam tokens
xwing-ask-push = The tractor beam lets you move { $ship }.
xw-push-title = Tractor beam
xw-push-help = Move the ship by a straight 1, sideways or ahead. It may land on obstacles and mines, and suffers them.
xwing-act-push = { $way ->
        [boost] Move it ahead
       *[barrel-roll] Move it sideways
    }
xwing-option-push = Move it { xwing-name-way }
xwing-option-no-push = Leave it there
xw-warn-obstacle = Hits an obstacle
xwing-log-pushed = { $ship } is moved { xwing-name-way } by the tractor beam.
xw-plan-opening-hint = The fan assumes that its extra move is a straight 1. You pick that move later.

## What each card asks

xwing-ask-use-junoeclipse = { $ship } may fly one speed faster or slower.
xwing-ask-use-tetrancowall = { $ship } may change the speed of its Koiogran turn.
xwing-ask-use-countessryad = { $ship } may fly its straight as a Koiogran turn.
xwing-ask-use-stayontarget = { $ship } may change to a red manoeuvre of the same speed.
xwing-ask-use-maneuveringfins = { $ship } may bank instead of turning.
xwing-ask-use-inertialdampeners = { $ship } may give up { $card } to stop, and take a stress token.
xwing-ask-use-lightningreflexes = { $ship } may give up { $card } to turn about, and take a stress token.
xwing-ask-use-millenniumfalcon-swx57 = { $ship } may take a stress token to turn about.
xwing-ask-use-adaptiveailerons = Choose the extra manoeuvre of { $ship }, which comes before its dial.
xwing-ask-use-advancedailerons = { xwing-ask-use-adaptiveailerons }
xwing-ask-use-leiaorgana = { $ship } may give up { $card } to make its side’s red dials white for this phase.
xwing-ask-use-contrabandcybernetics = { $ship } may give up { $card } and take a stress token, to ignore stress this round.
xwing-ask-use-boshek = { $ship } may look at the dial of { $subject }, and have it turned by one place.
xwing-ask-use-cassianandor-upgrade = Choose the enemy whose dial { $ship } guesses.
xwing-ask-use-kananjarrus-upgrade = { $card } may take a stress token off { $subject }. It works once a round.
xwing-ask-use-unkarplutt-upgrade = { $ship } may suffer 1 damage to take a free action.
xwing-ask-use-pivotwing-upgrade-2 = { $ship } may turn about on the spot.
xwing-ask-use-pivotwing-upgrade-3 = { $ship } may flip { $card }.
xwing-ask-use-servomotorsfoils-upgrade-6 = { xwing-ask-use-pivotwing-upgrade-3 }
xwing-ask-use-ig88d-pilot = Choose the template for the loop of { $ship }.
