### X-Wing: the words of the cards that bear on weapons, arcs, targets and the number of dice, and what they ask.

## Phrases

xwing-say-with-another = with another weapon
xwing-say-from-arc = from the { xwing-say-arc }
xwing-say-against = against { $ships }
xwing-say-when-declaring = when { $subject } { $form ->
        [you] declare
       *[other] declares
    } an attack { $what }
xwing-say-of-your-side = on your side
xwing-say-a-unique-pilot = { $holds ->
        [no] no
       *[yes] a
    } unique pilot
xwing-say-is-turn-of = it { $holds ->
        [no] is not
       *[yes] is
    } the turn { xwing-say-ship-of }
xwing-say-attacked-in-phase = { $holds ->
        [no] not attacked
       *[yes] attacked
    } in this phase
xwing-say-obstructed = the attack { $holds ->
        [no] is not
       *[yes] is
    } obstructed
xwing-say-used-in-attack = this card { $holds ->
        [no] was not
       *[yes] was
    } used in the attack
xwing-say-any-shield = { $holds ->
        [no] no
       *[yes] a
    } shield left
xwing-say-unit-shields = { $count ->
        [one] shield
       *[other] shields
    } left
xwing-say-any-damage = { $holds ->
        [no] no
       *[yes] a
    } damage card
xwing-say-unit-damage-cards = damage { $count ->
        [one] card
       *[other] cards
    }
xwing-say-count-shields = the number of shields left on { xwing-say-ship }
xwing-say-count-damage-cards = the number of damage cards on { xwing-say-ship }
xwing-say-count-figure = the { $figure ->
        [0] skill
        [1] primary attack
        [2] agility
        [3] full hull
       *[other] full shield value
    } { xwing-say-ship-of }
xwing-say-count-weapon-points = the weapon’s cost
xwing-say-count-defence-dice = the number of defence dice
xwing-say-count-least = { $one } (at most { $other })
xwing-say-count-most = { $one } (at least { $other })
xwing-say-rolls-dice = { $form ->
        [it] rolls
       *[other] roll
    } { $dice }
xwing-say-rolls-counted-dice = { $form ->
        [it] rolls
       *[other] roll
    } as many extra attack dice as { $count }
xwing-say-replace-agility = { $form ->
        [it] defends
       *[other] defend
    } with { $count } in place of agility
xwing-say-figure-range-bonus = { $form ->
        [you] get
       *[other] gets
    } { $things } from a range bonus
xwing-say-figure-attack-range = an attack range of { $amount }
xwing-say-ban-attack-again = attack again in that phase
xwing-say-ban-outside-arc = attack a ship that is out of arc
xwing-say-ban-touch = count as touching your ship
xwing-say-permit-attack-friends = attack friends
xwing-say-permit-from-obstacle = attack while on an asteroid
xwing-say-permit-disabled = attack with weapons disabled
xwing-say-permit-all-round = fire in any direction
xwing-say-permit-auxiliary-arc = fire from an auxiliary arc
xwing-say-ignores-obstruction = { $form ->
        [you] make
       *[other] makes
    } attacks that nothing can obstruct
xwing-say-obstructs = { $form ->
        [you] obstruct
       *[other] obstructs
    } enemy attacks, as an obstacle does
xwing-say-always-hits = { $form ->
        [you] hit
       *[other] hits
    } with every attack, even if it deals no damage

## Questions, refusals and the log

xwing-ask-from-arc = { $target } is in two arcs of { $ship }. Choose the one that the attack is from.
xwing-option-from-arc = Fire { $from }
xw-in-bullseye = { $measure } · bullseye
xwing-ask-attack-or-use = { $ship } may use { $card } instead of attacking.
xwing-ask-step-mirandadoni = { $ship } may trade a shield for an attack die, or a die for a shield.
xwing-ask-use-zetaleader = { $ship } may take a stress token to roll one more attack die.
xwing-ask-use-opportunist = { xwing-ask-use-zetaleader }
xwing-ask-use-r3a2 = { $ship } may take a stress token to give one to { $target }.
xwing-ask-use-specialopstraining = { $ship } may roll one more attack die, or go without it to attack from its rear arc too.
xwing-ask-use-ruthlessness = Choose the ship beside { $target } that suffers 1 damage.
xwing-ask-use-zuckuss-pilot = { $ship } may roll one more attack die, if { $target } rolls one more defence die.
xwing-ask-use-kananjarrus-pilot = { $ship } may spend a focus token to take a die from { $attacker }, who is attacking { $target }.
xwing-ask-use-lattsrazzi-pilot = { $ship } may spend its lock to lower the agility of { $target } against { $attacker }.
xwing-ask-step-swarmleader = Choose a friend that gives up an evade token for one more attack die.
xwing-branch-mirandadoni-1 = One more die, for a shield
xwing-branch-mirandadoni-2 = A shield back, for a die
xwing-branch-toranikulda-1 = Lose all focus and evade tokens
xwing-branch-toranikulda-2 = Suffer 1 damage
xwing-log-hits-only = { $ship } hits { $target }{ xwing-log-with }.
xwing-result-no-damage = It hits, and its dice deal no damage.
xw-odds-to-hit = to hit
xw-attack-note-hit = Range { $range } · { $chance } to hit
xw-attack-bullseye-help = It is in the bullseye arc, so it can spend no focus or evade token to defend (X-L35).
xw-from-arc-title = Which arc?
xw-from-arc-help = One of the ship’s cards depends on the arc. The range and any obstruction are measured in the arc that you name.
xwing-no-target = Not this target
xwing-no-target-why = The extra attack from { $card } is made at another ship.
xwing-roll-extra-defence-dice = A card adds { $count ->
        [one] a defence die
       *[other] { $count } defence dice
    }
xwing-roll-fewer-defence-dice = A card takes away { $count ->
        [one] a defence die
       *[other] { $count } defence dice
    }

## Faults in a file

xwing-script-touch = A rule that settles what is touching cannot itself test what is touching.
xwing-script-figure = Only Skill, PrimaryWeapon, Agility, Hull and Shields can be counted.
