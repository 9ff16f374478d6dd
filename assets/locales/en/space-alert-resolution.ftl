sa-cubes = { $cubes ->
        [one] 1 cube
       *[other] { $cubes } cubes
    }

## The crew

sa-moved = { $who } goes to { $station }.
sa-fired = { $who } fires the { $cannon }.
sa-filled = { $who } puts { sa-cubes } into { $store }.
sa-refuelled = { $who } spends a fuel capsule{ $cubes ->
        [0] , though the central reactor was full.
       *[other] , and the central reactor gains { sa-cubes }.
    }
sa-launched = { $who } launches a rocket. It strikes next turn.
sa-maintained = { $who } maintains the computer.
sa-took-squad = { $who } takes a battlebot squad.
sa-took-broken-squad = { $who } takes a disabled squad. Another C will repair it.
sa-repaired-squad = { $who } repairs the battlebot squad.
sa-looked = { $who } looks out of the window{ $together ->
        [one] .
       *[other] , which makes { $together } at once.
    }
sa-took-off = { $who } takes off in the interceptors.
sa-stayed-out = { $who } stays in space.
sa-landed = { $who } returns to upper red.
sa-fought = { $who } sends the battlebots at { $threat }, for 1 damage.
sa-repaired = { $who } works on { $threat }, for { $damage } damage.
sa-helped = { $who } works on { $threat }: { $together } of the 3 needed in one turn.

sa-idled = { $who } plays { $action }, to no effect: { $why }.
sa-idle-no-energy = { $store } is empty
sa-idle-full = { $store } is full
sa-idle = { $why ->
        [Hull] the hull is in the way
        [AlreadyThere] they are there already
        [AlreadyFired] that weapon has fired this turn
        [NoFuel] no fuel capsule is left
        [NoRockets] no rocket is left
        [AlreadyLaunched] a rocket has been launched this turn
        [ComputerNotDue] the computer needs care only in the first two turns of a phase
        [AlreadyMaintained] the computer has been maintained in this phase
        [SquadGone] the squad stored here has been taken
        [AlreadyLeading] they already lead an active squad
        [NoActiveSquad] they lead no active squad
        [InterceptorsOut] the interceptors are not docked
        [NoIntruder] no intruder is here
        [Ruined] a malfunction has ruined that system
       *[NotInThisMode] this training mode does not use it
    }

sa-delayed = { $who } is delayed: { $why }. { $cards ->
        [0] Slot { $slot } is empty, so nothing slides.
        [one] One card slides.
       *[other] { $cards } cards slide.
    }
sa-delayed-and-lost = { $delayed } { $action } falls off the board.
sa-delay-lift-taken = the { $zone } lift was already used
sa-delay-lift-damaged = the { $zone } lift is damaged
sa-delay-computer = the computer went to sleep
sa-delay-slime = the station is full of slime
sa-delay-tripped = they tripped
sa-delay-in-space = only Battlebots can be played in space
sa-delay-threat = { $threat } hinders them
sa-knocked-out = { $who } is knocked out by { $threat }.
sa-contaminated = The station is contaminated, and { $who } is knocked out.
sa-squad-disabled = { $threat } returns fire and disables the squad.
sa-check-passed = Computer check: it was maintained.
sa-check-failed = Computer check: nobody maintained it, so the next action of everyone aboard is delayed.

## Damage

sa-aimed = The { $weapon } aims { $strength } at { $threat }.
sa-missed = The { $weapon } has no target.
sa-hit = { $threat } takes { $damage ->
        [0] no damage
       *[other] { $damage } damage
    }: strength { $strength } against shield { $shield }.
sa-hit-capped = { $threat } takes only { $damage } damage, the most it can in a turn.
sa-cryoshield = The cryoshield of { $threat } stops it all, and breaks.
sa-suffered = It takes { $damage } damage itself.
sa-blasted = The blast deals { $damage } damage to { $threat }.
sa-destroyed = { $threat } is destroyed.
sa-debris = Debris of { $threat } flies on.
sa-retaliated = { $threat } strikes back.

## Threats

sa-appeared = { $threat } appears in the { $zone } zone.
sa-appeared-inside = { $threat } appears inside the ship: { $stations }.
sa-advanced = { $threat } advances { $squares ->
        [one] 1 square.
       *[other] { $squares } squares.
    }
sa-reached = It reaches { $mark }.
sa-reached-idly = It reaches { $mark }, and nothing happens.
sa-doubling = { $doubled ->
        [1] , doubled to { $damage }
       *[0] {""}
    }
sa-attacked = It attacks { $zone } for { $strength }: { $damage ->
        [0] the shield takes it all.
       *[other] { $absorbed ->
            [0] the shield is empty, so it all gets through{ sa-doubling }.
           *[other] the shield takes { $absorbed } and the rest gets through{ sa-doubling }.
        }
    }
sa-damaged = It deals { $strength } damage to { $zone }{ sa-doubling }.
sa-drew = Tile: { $effect }.
sa-survived = { $threat } is gone, and counts as survived.
sa-healed = { $damage ->
        [0] It has nothing to heal.
       *[other] It heals { $damage }.
    }
sa-sped = Its speed becomes { $speed }.
sa-shielded = The shield of { $threat } becomes { $shield }.
sa-uncloaked = It uncloaks.
sa-matured = It matures, and will return fire.
sa-aura = { $aura ->
        [StrongerAttacks] Other external threats now attack with 1 more.
        [StrongerShields] All external threats now have 1 more shield.
        [DoubleOwnZone] Damage to its zone is now doubled.
       *[DoubleAllZones] Damage to every zone is now doubled.
    }
sa-urged = It urges the other external threats on.
sa-drained = { $cubes ->
        [0] It finds { $store } empty.
       *[other] It drains { sa-cubes } from { $store }.
    }
sa-charged = It moves { sa-cubes } to the { $zone } shield.
sa-went = It goes to { $station }.
sa-spread = It spreads to { $stations }.
sa-rocket-lost = It destroys a rocket.
sa-fuel-lost = It destroys a fuel capsule.
sa-stored-squad-disabled = It disables the stored squad.
sa-jumped = The ship jumps to hyperspace.
