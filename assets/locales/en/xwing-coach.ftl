## What to do, in 45 characters at most

xwing-hint-dial = { $ship }: { $manoeuvre }
xwing-hint-deploy = Set up the { $side ->
        [rebel] Rebels
        [imperial] Empire
       *[other] squad
    } as shown
xwing-hint-pieces = Place the pieces as shown
xwing-hint-asteroid = Place the obstacle as shown
xwing-hint-reroll = { $source } on { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }
xwing-hint-fire = { $weapon } at ship { $number }
xwing-hint-first = First { $card } ({ $number })

## Why, in 110 characters at most: setting up

xwing-why-initiative = At equal skill you move first, so you are harder to block, and you fire first.
xwing-why-no-initiative = At equal skill you move last, and choose your action knowing where the enemy is.
xwing-why-asteroid-central = An obstacle near the middle breaks up a formation.
xwing-why-asteroid-aside = Out here it leaves the middle open for your ships.
xwing-why-hinders = It lies in the way of { $ship }, which you have to destroy.
xwing-why-convoy = { $count ->
        [0] Every ship starts free to fight.
       *[other] A ship can be beside the objectives after its first move, and speed them up.
    }
xwing-why-ambush = { $ship } can reach { $piece } with its first move.
xwing-why-ambush-later = { $ship } goes for the objectives, which are out of reach for now.
xwing-why-guard = From here it is hard for the enemy to get at { $piece }.
xwing-why-hunt = From here your ships can soon get at { $piece }.
xwing-why-formation = Your ships can make their first moves from here and meet the enemy.

## Manoeuvres, boosts and barrel rolls

xwing-why-flees = This flies off the table, and the ship is lost.
xwing-why-too-stressed = The ship is stressed, so it will fly a straight 2 instead.
xwing-why-escapes = It leaves by the mission’s exit.
xwing-why-nears-exit = Makes for the exit, which is open.
xwing-why-nears-shut-exit = Gets into place for the exit, which is not open yet.
xwing-why-reaches = Should reach { $piece }.
xwing-why-chases = Lines up to reach { $piece } next round.
xwing-why-shadows = Can reach { $piece } next round, should it have to take over.
xwing-why-speeds = { $count ->
        [one] Stays close enough to { $piece } to speed it up.
       *[other] Stays close enough to speed up { $count } of them.
    }
xwing-why-guards = Stays near enough to guard { $piece }.
xwing-why-blocks = Likely to block { $ship }, which would lose its action.
xwing-why-aims = Should have a shot at { $ship }, at about range { $range }.
xwing-why-covers = Has a shot at { $ship } if that ship comes this way.
xwing-why-dodges = Should keep out of the enemy’s fire.
xwing-why-pursues = Heads for { $ship }, for a shot in a later round.
xwing-why-comes-round = Comes round towards { $ship }, for a shot in a later round.
xwing-why-draws-off = Draws away from { $ship }, for room to turn and attack.
xwing-why-stays = Takes up a place for the next round.
xwing-why-sheds = { $purpose } Sheds stress.
xwing-why-bumps = Bumps into { $ship } and stops short, with no action.
xwing-why-may-bump = Is likely to bump into { $ship }, which moves first.
xwing-why-obstacle = Hits an obstacle.
xwing-why-no-return-fire = No fire is expected in return.
xwing-why-return-fire = Expect it to fire back.
xwing-why-fire-from = Expect fire from { $ship }.
xwing-why-fire-from-many = Expect fire from { $count } ships.

## Roles and order

xwing-why-role = It has { $count } hull and shields left for the job.
xwing-why-role-reaches = Its dial takes it within reach of { $piece } this round.
xwing-why-bonus = Its markers improve the roll, and would be lost if the token moved.
xwing-why-helper = It is well placed to speed up { $piece }.
xwing-why-moves-clear = Its way is clear now, and it makes room for the others.
xwing-why-moves-next = Moving it now makes room for the others.
xwing-why-fires-next = The others can pick their targets once they have seen its result.

## Actions

xwing-why-focus-both = It can improve a shot at { $ship }, or the defence against return fire.
xwing-why-focus-attack = It should have a shot at { $ship }, and focus turns near misses into hits.
xwing-why-focus-defence = It is likely to come under fire, and focus improves its defence.
xwing-why-evade = It is likely to come under fire, and the token cancels one hit.
xwing-why-in-case = No fire is expected, but the token will help if the enemy surprises you.
xwing-why-lock-now = It should have a shot at that ship, and can reroll the misses.
xwing-why-lock-later = A lock lasts until it is spent, so it is ready for a later shot.
xwing-why-object = It works { $chance } of the time.
xwing-why-object-sure = It cannot fail, and the mission needs { $piece }.
xwing-why-arc = The mobile arc should cover { $ship }.
xwing-why-arc-ready = The mobile arc covers the side that the enemy may come from.
xwing-why-usual = No other answer is likely to do better.
xwing-why-card-reinforces = It puts the docked ship where it is of most use.
xwing-why-repair = It is a chance to be rid of { $card }.
xwing-why-card = This is a chance to use { $card }.
xwing-why-card-token = The token can improve a roll later this round.
xwing-why-card-shield = The shield will take a hit that would otherwise reach the hull.
xwing-why-card-action = An extra action brings another token, or a better place, for this round’s shooting.
xwing-why-card-lock = The ship that holds the lock can reroll its misses, or fire its ordnance.
xwing-why-card-second-shot = The first attack missed, so a second is this ship’s only chance of damage this round.
xwing-why-card-earlier-shot = A ship that fires earlier may destroy its target before that can fire back.
xwing-why-card-better-shot = It makes the coming attack hit harder.
xwing-why-card-better-defence = The extra die counts against every attack this round, where a token helps only once.
xwing-why-card-stresses = A stressed enemy can take no action and fly no red manoeuvre.
xwing-why-card-harms = It can hurt an enemy with no defence roll to save it.
xwing-why-card-spares = It keeps damage off a friend that can bear it less well.
xwing-why-card-less-damage = Each damage card that it is spared keeps the ship in the fight for longer.
xwing-why-card-less-stress = Without the stress, the ship keeps its action.
xwing-why-card-foresight = Once you know where that ship will fly, you can move and act to suit.
xwing-why-card-position = It lets the ship reach a better place for the shooting.
xwing-why-no-free-action = The extra action would gain too little here.
xwing-why-no-action = No action would gain much here.

## Attacks and dice

xwing-why-attack = Range { $range }: { $damage } damage on average.
xwing-why-attack-kill = Range { $range }: { $damage } damage on average, and a { $chance } chance to destroy it.
xwing-why-hold-fire = Holding fire keeps the ship’s tokens and weapons for later.
xwing-why-dice-more = It raises the damage from { $kept } to { $used } on average.
xwing-why-dice-less = It cuts the damage from { $kept } to { $used } on average.
xwing-why-dice-crit = The amount of damage stays the same, but it changes how much is critical.
xwing-why-keep-dice = This keeps the ship’s tokens for a later roll.
xwing-why-discard-cheapest = No other weapon on the ship cost less.
xwing-why-discard = This keeps the ship’s other weapons.
xwing-why-decline = It would gain too little here.

## Bombs, choices on cards, and the standard game

xwing-hint-ships = Deploy { $count ->
        [one] this ship
       *[other] these { $count } ships
    } as shown
xwing-why-avoids-bomb = It keeps clear of a bomb that flying straight on would meet.
xwing-why-bomb = { $enemies ->
        [0] It makes the space behind this ship dangerous
        [one] It should catch one enemy
       *[other] It should catch { $enemies } enemies
    }{ $friends ->
        [0] {""}
       *[other] , and may catch { $friends } of your own
    }.
xwing-why-keep-bomb = The bomb can be dropped only once, and a better moment may come.
xwing-why-edge-open = The obstacles lie towards the far side, which leaves your ships room to form up.
xwing-why-edge-cover = The obstacles lie towards this side, so the enemy has to come through them.
xwing-why-damage-dealt = Of these cards, this one should hamper the target most.
xwing-why-damage-repaired = Of the cards that can be repaired, this one hampers the ship most.

## The set-up lab

xwing-lab-objective = A side scores when it takes an object, gets an object or a ship off the table, or destroys the ship that it hunts. The rounds are averages over the games in which it does.
