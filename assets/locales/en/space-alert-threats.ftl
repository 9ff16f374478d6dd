sa-lane = { $lane ->
        [red] Red zone
        [white] White zone
        [blue] Blue zone
       *[internal] Internal
    }
sa-serious = { $lane } · serious
sa-card-figures = { $code }. Hit points { $hit_points }, shield { $shield }, speed { $speed }. Scores { $destroyed } if destroyed{ $survived ->
        [0] .
       *[other] , { $survived } if survived.
    }
sa-card-mark = { $mark }: { $effects }

## What it does at X, Y and Z. These are joined with commas, in little room.

sa-effect-nothing = nothing
sa-effect-zones = { $zones ->
       *[Own] {""}
        [Others] {" "}on the other zones
        [All] {" "}on all zones
        [Sides] {" "}on red and blue
        [Central] {" "}on white
    }
sa-effect-attack = attack { $amount }{ sa-effect-zones }
sa-effect-damage = damage { $amount }{ sa-effect-zones }
sa-amount-hit-points = { $each ->
        [1] by hit points left
       *[other] { $each } × hit points left
    }
sa-amount-crew = 1 for each crew there
sa-amount-cubes = 1 for each reactor cube
sa-effect-heal = heal { $amount }
sa-effect-heal-half = heal half
sa-effect-suffer = it takes { $amount }
sa-effect-speed-up = speed +{ $amount }
sa-effect-shield-up = shield +{ $amount }
sa-effect-shield = shield becomes { $amount }
sa-effect-wake = shows itself
sa-effect-aura = { $kind ->
        [StrongerAttacks] others attack with +1
        [StrongerShields] all threats get shield +1
        [DoubleOwnZone] damage to its zone doubles
       *[DoubleAllZones] all damage doubles
    }
sa-effect-urge = others advance 1
sa-effect-shields = { $zones ->
        [Own] the shield
        [Others] the other shields
        [Sides] the side shields
        [Central] the white shield
       *[All] all shields
    }
sa-effect-reactors = { $zones ->
        [Own] the reactor
        [Others] the other reactors
        [Sides] the side reactors
        [Central] the central reactor
       *[All] all reactors
    }
sa-effect-drain = drain { $amount } from { $stores }
sa-effect-empty = empty { $stores }
sa-effect-leak = leak { $stores } as damage
sa-effect-sabotage = drain a cube, or damage 1
sa-effect-charge = fill the shield
sa-effect-go = { $kind ->
        [Red] go red
        [Blue] go blue
       *[Lift] change deck
    }
sa-effect-seek = go to the most crew
sa-effect-spread = { $kind ->
        [Red] spread towards red
        [Blue] spread towards blue
       *[Lift] spread to the other deck
    }
sa-effect-victims = { $kind ->
        [Here] crew there
        [HereWithoutSquad] crew with no squad
        [OwnZone] crew in its zone
        [OffBridge] all off the bridge
        [SquadLeaders] squad leaders
       *[Ship] all aboard
    }
sa-effect-delay = delay { $victims }
sa-effect-knock-out = knock out { $victims }
sa-effect-rocket = destroy a rocket
sa-effect-fuel = destroy a fuel capsule
sa-effect-squad = disable the stored squad
sa-effect-doom = { $kind ->
        [TakenOver] the ship is taken over
        [BrokenApart] the ship breaks apart
       *[Destroyed] the ship is destroyed
    }
sa-effect-if-damaged = if hurt, { $then }
sa-effect-if-under = { $amount ->
        [1] if unhurt, { $then }
       *[other] if hurt less than { $amount }, { $then }
    }

## Standing rules

sa-body-intruder = Fight it with battlebots. It starts in { $stations }.
sa-body-malfunction = Repair it with { $system } in { $stations }.
sa-body-breach = Only the interceptors can mend it.
sa-trait-NoRockets = Rockets ignore it.
sa-trait-DoubleDamage = What gets past the shield is doubled.
sa-trait-Cloaked = No weapon sees it before X.
sa-trait-PulseStripsShield = It has no shield in a turn when the pulse cannon hits it.
sa-trait-Cryoshield = The first volley does it no harm.
sa-trait-Explodes = Its wreck deals 1 damage to all other external threats.
sa-trait-HiddenAtDistance3 = No weapon sees it at distance 3.
sa-trait-NoHeavyLasers = Heavy lasers ignore it.
sa-trait-RocketsPassThrough = Rockets go for it, and do no harm.
sa-trait-OneDamageATurn = Weapons deal it at most 1 damage a turn.
sa-trait-Rammed = As their only target, the interceptors ram it for 9, and the pilot is knocked out.
sa-trait-DrawsRockets = Every rocket goes for it, and then adds 1 to its shield.
sa-trait-Retaliates = In each turn that it is hurt, it attacks all zones for 1.
sa-trait-ReturnsFire = It returns fire.
sa-trait-ReturnsFireOnceAwake = After X it returns fire.
sa-trait-RocketsAreHitPoints = It has a hit point for each rocket aboard.
sa-trait-Slime = Whoever enters the slime is delayed. Each offshoot takes one hit.
sa-trait-VentsSideways = The last repair knocks out the crew in both stations beside it.
sa-trait-KnocksOutItsKiller = Whoever destroys it is knocked out.
sa-trait-Contaminates = Each hit cleans one station. After Z, whoever enters the rest is knocked out.
sa-trait-NeedsThreeAtOnce = It takes three crew in the same turn.
sa-trait-debris = Once destroyed, it attacks with { $amount } for each X and Y it reached.
sa-trait-teamwork = Repairs in all its stations in one turn deal { $amount } more.
