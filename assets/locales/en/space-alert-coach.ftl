## Errands. Each follows “I’ll” or “To”.

sa-job-fire = fire the { $cannon }{ $aimed ->
        [1] {" "}at the { $threat }
       *[0] {""}
    }
sa-job-rocket = launch a rocket{ $aimed ->
        [1] {" "}at the { $threat }
       *[0] {""}
    }
sa-job-intercept = fly the interceptors{ $aimed ->
        [1] {" "}against the { $threat }
       *[0] {""}
    }
sa-job-fight = fight the { $threat }
sa-job-repair = work on the { $threat }
sa-job-charge = charge { $store }
sa-job-refill = refill { $store }
sa-job-refuel = refuel the central reactor
sa-job-computer = keep the computer awake
sa-job-squad = get the battlebots ready
sa-job-look = look out of the window
sa-job-go = go to { $station }
sa-when = { $count ->
        [one] on turn { $turns }
       *[other] on turns { $turns }
    }
sa-when-span = on turns { $first } to { $last }
sa-when-delayed = { $when }, after a delay
sa-sentences = { $first } { $next }

## What a crewmate says

sa-intent = I’ll { $job } { $when }.
sa-intent-android = I’ll have { $android } { $job } { $when }.

## Hints

sa-advice-slot = Slot { $slot }: { $card }
sa-advice-board = { $member }, slot { $slot }: { $card }
sa-advice-leap = Leap to { $station }
sa-advice-clear = take the card back
sa-advice-clear-why = The plan does better with this slot empty.
sa-advice-crew-why = It fits what the rest of the crew can do.
sa-advice-card = { $first } / { $second }
sa-advice-give = Give { $card } to { $to }
sa-advice-give-why = { $to } has more use for it than you.
sa-advice-keep = Leave your cards as they are
sa-advice-keep-why = No change to your board was found that helps against the threats announced so far.
sa-advice-purpose = To { $job } { $when }.
sa-advice-gain = The mean rises by { $points }.
sa-advice-safer = Survival rises to { $chance }.
sa-advice-step = Part of the best plan.
sa-why-destroys = The crew destroys it.
sa-why-wounds = It needs more than this.
sa-why-shield = Each cube stops 1 damage.
sa-why-energy = Heavy lasers and shields need the energy.
sa-why-computer = If nobody does, the whole crew is delayed.
sa-why-squad = Intruders and the interceptors need a squad.
sa-why-look = It scores more for each member who looks at once.
sa-why-go = That is a good place to start the next phase.

## `space-alert solve`

sa-solve-tried = Tried { $plans } plans in { $seconds } s.
sa-solve-unsafe = No plan was found that survives every order of the damage tiles.
sa-solve-seconds = give a number of seconds above 0, up to { $most }
