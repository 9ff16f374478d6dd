### X-Wing: the abilities of the set-up, borrowed abilities, and the ship that a card brings into play.

## The words of abilities

xwing-say-placing-start = as deployment starts
xwing-say-when-placed = when { $subject } { $form ->
        [you] are
       *[other] is
    } set up
xwing-say-a-mission-token = a mission’s token
xwing-say-this-cards-quarry = this card’s quarry
xwing-say-singled-out = { $form ->
        [you] are
       *[other] is
    } this card’s quarry
xwing-say-lends-ability = { $form ->
        [you] lend your
       *[other] lends its
    } pilot’s ability to the ship that gave this card
xwing-say-deploy-near = be set up anywhere within range { $range } of your ship
xwing-say-deploy-beyond = be set up anywhere beyond range { $range } of every enemy
xwing-say-launch-ahead = { $form ->
        [you] fly
        [it] flies
       *[other] fly
    } out from the carrier’s front
xwing-say-summon = { $form ->
        [you] take
        [it] takes
       *[other] take
    } “{ $name }” aboard
xwing-say-match-skill = { $form ->
        [you] take
       *[other] takes
    } on { $skill }
xwing-say-this-game = for the rest of the game, { $clause }

## Questions and answers

xwing-ask-placing-skill = { $ship } may be set up as if it had another skill. A higher one places it later.
xwing-option-placing-skill = Set up at skill { $skill }
xwing-ask-step-hyperwavecommscanner = { $ship } may give { $chosen } a token.
xwing-branch-hyperwavecommscanner-1 = Give a focus token
xwing-branch-hyperwavecommscanner-2 = Give an evade token
xwing-ask-step-thweek = Choose what { $ship } copies, and from which enemy.
xwing-branch-thweek-1 = Copy an enemy’s ability
xwing-branch-thweek-2 = Copy an enemy’s skill
xwing-ask-step-directorkrennic = Choose the ship that gets Director Krennic’s prototype.
xwing-ask-use-agentkallus = Choose the enemy that { $card } hunts for the whole game.
xwing-ask-use-houndstooth = { $ship } is destroyed, and may escape in the Nashtah Pup.
xwing-ask-step-houndstooth = Choose the end of the wreck from which the Nashtah Pup flies out.
xwing-branch-houndstooth-1 = From the front
xwing-branch-houndstooth-2 = From the rear
xwing-ask-use-ghost-swx72 = { xwing-ask-use-ghost }
xw-launch-ahead-help = It leaves from its carrier’s front, and may then act.
xw-kind-hunter = Hunts this ship
xw-kind-applied = Affects this ship

## The log, and positions

xwing-log-summons = { $ship } readies { $name }.
xwing-log-skill-for-good = { $ship } has skill { $skill } from now on.
xwing-start-no-reserve = No card can bring “{ $word }” into play for this side, or it is listed twice.
