### Space Alert’s campaign.

## Files

sa-field-campaign = Missions
sa-field-campaign-help = Whether this is a campaign of up to three such missions, with the damage carried over.
sa-campaign-single = One mission
sa-campaign-three = Campaign
sa-campaign-needs-full-rules = A campaign is played under the full rules, and not in a training mode.
sa-expansion = “{ $word }” belongs to the expansion The New Frontier, which Rangeband does not play.

## Names

sa-campaign-mission = Mission { $number }
sa-campaign-mission-of = Mission { $number } of { $most }
sa-campaign-repairs = Repairs
sa-campaign-decks = common { $common }, serious { $serious }
sa-campaign-repair-squad = a battlebot squad
sa-campaign-at-desk = The ship is between two missions. The repairs are chosen on the big screen.
sa-campaign-part = { $tile ->
        [upper-weapon] Heavy laser
        [lower-weapon] { $zone ->
            [white] Pulse cannon
           *[other] Light laser
        }
        [shield] Shield
        [reactor] Reactor
        [gravolift] Gravolift
       *[structure] Structure
    }
sa-campaign-repair = { $tile ->
        [upper-weapon] the { $colour } heavy laser
        [lower-weapon] { $zone ->
            [white] the pulse cannon
           *[other] the { $colour } light laser
        }
        [shield] the { $colour } shield
        [reactor] the { $colour } reactor
        [gravolift] the { $colour } gravolift
       *[structure] the { $colour } structure
    }

## The log

sa-campaign-log-docked = The ship is safe. Going home now would score { $score }.
sa-campaign-log-repaired = { $who } repairs { $what }.
sa-campaign-log-passed = { $who } repairs nothing.
sa-campaign-log-flew-on = The crew flies on. Threats: { $decks }.
sa-campaign-log-squad = The only usable squad is stored in { $station }.
sa-campaign-log-home = The crew goes home.

## Refusals

sa-no-repair = The crew cannot do that
sa-no-docking-why = That is done only between two missions of a campaign.
sa-no-repair-turn-why = Repairs go in crew order, and the next is for { $who }.
sa-no-repair-left-why = Everyone has had a turn, so the rest of the damage stays.
sa-no-damage-why = That is not damaged.
sa-no-third-repair-why = The { $zone } zone has had its two repairs.
sa-no-flying-on-why = Each member must first repair something, or pass.
sa-no-locker-why = Squads are stored only in upper blue and in lower red.

## The result

sa-campaign-won = The campaign is won
sa-campaign-home = The ship comes home
sa-campaign-won-how = The crew scores { $score } in { $missions ->
        [one] one mission
       *[other] { $missions } missions
    }.
sa-campaign-won-aided = The crew scores { $score } in { $missions ->
        [one] one mission
       *[other] { $missions } missions
    }, as practice, since it used the forecast.
sa-campaign-lost-how = { $loss } The campaign ends in mission { $number }, with no score.
