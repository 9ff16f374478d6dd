### X-Wing: the tournament game.

## Choosing it

xw-new-note-tournament = With a clock
xw-goal-tournament = A dogfight with your own obstacles, half points for large ships, and no draws. Choose a squad for each side.
xw-new-clock = Play against the clock
xw-new-clock-note = After { $minutes } minutes, the round is the last.
xw-new-obstacles-note = Each side brings three of the eighteen.
xw-obstacles-open = Choose the obstacles
xw-obstacles-title = Each side’s three obstacles
xw-obstacles-help = Click one to bring it in place of the one chosen longest ago. The six are pooled, and either side may place any of them.
xw-obstacles-done = Keep these

## Playing it

xw-brief-clock = After { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }, the round under way is the last.
xw-brief-half-points = A large ship that has lost half its hull and shields gives half its cost.
xw-brief-final-salvo = A Final Salvo settles a draw.
xw-round-last = Round { $round }, the last
xw-score-timed-help = The cost of the enemy ships that this side has destroyed. The higher figure wins after the last round.
xw-score-halved = It includes half points for { $ships }.

## Its end

xw-salvo = Final Salvo
xw-salvo-result = { $side }: { $count } { $count ->
        [one] hit
       *[other] hits
    }
xwing-log-salvo = The sides are level, and fire a Final Salvo.
xwing-victory-salvo = The sides were level after round { $round }, and a Final Salvo settled it.
xwing-log-margin = The { $side } side scores { $points }, for a margin of victory of { $margin }.
xw-margin = Margin of victory
xw-margin-help = The squad limit, plus the difference in scores for the winner, and minus it for the loser.
xw-margin-score = { $side }, with a score of { $points }

## Its file and its form

xwing-unknown-obstacle = “{ $word }” is not one of the eighteen obstacles.
xwing-obstacle-twice = A squad’s obstacles must differ, and “{ $word }” is listed twice.
xs-page-tournament = Tournament
xs-prompt-tournament = Choose which of the tournament’s rules the scenario is played by.
xs-tournament = Tournament rules
xs-tournament-help = A whole squad scores its full limit, and the result has a margin of victory.
xs-own-obstacles = Own obstacles
xs-own-obstacles-help = The obstacles are the three that each squad brings.
xs-minutes = Minutes
xs-minutes-help = The time on the match clock. With 0 there is none.
xs-half-points = Half points
xs-half-points-help = { xw-brief-half-points }
xs-final-salvo = Final Salvo
xs-final-salvo-help = The attack dice of the surviving ships settle a draw.
