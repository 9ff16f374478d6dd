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

## Starting

sa-campaign-start = Start the campaign
sa-campaign-new-note = Each mission has a random soundtrack. The campaign is saved as you play, so it can take several evenings.
sa-campaign-new-fly = Up to { $most } missions on one ship
sa-campaign-new-fly-how = Choose how hard the threats are before each one. If the ship is lost, so is the whole campaign.
sa-campaign-new-repair = One repair each between missions
sa-campaign-new-repair-how = The damage that you do not repair flies with you, and a broken hull doubles every hit.
sa-campaign-new-score = Push on, or go home with your score
sa-campaign-new-score-how = Every threat adds its points. Only the damage that you come home with is taken off.

## The ship’s log

sa-campaign-log = Ship’s log
sa-campaign-entry-lost = Lost
sa-campaign-entry-unflown = Not flown
sa-campaign-entry-under-way = Under way
sa-campaign-entry-next = Next
sa-campaign-entry-later = Later
sa-campaign-entry-window = { $points ->
        [one] 1 point
       *[other] { $points } points
    } at the window
sa-campaign-entry-unhurt = Nobody was knocked out
sa-campaign-entry-out = Knocked out: { $who }
sa-campaign-entry-unscathed = The ship took no damage
sa-campaign-entry-damage = Damage: { $zones }
sa-campaign-entry-repairs = { $repairs ->
        [0] No repair
        [one] One repair
       *[other] { $repairs } repairs
    } afterwards
sa-campaign-fate-destroyed = { $threat } was destroyed
sa-campaign-fate-survived = { $threat } was survived
sa-campaign-fate-left = { $threat } scored nothing

## Between two missions

sa-campaign-dock = Go to the repairs
sa-campaign-repairs-note = One each, in crew order. What you leave flies with you.
sa-campaign-prompt-repair = { $who }: choose a repair
sa-campaign-prompt-repair-hint = Click any damaged part.
sa-campaign-prompt-onward = Fly on, or go home with your score?
sa-campaign-prompt-onward-hint = If the ship is lost, the campaign scores nothing.
sa-campaign-repair-it = Repair { $what }
sa-campaign-pass = Pass
sa-campaign-fly-on = Fly mission { $number }
sa-campaign-member-due = Chooses now
sa-campaign-member-waits = Waits for a turn
sa-campaign-member-passed = Passed
sa-campaign-member-recovers = Only recovers
sa-campaign-member-rests = Has nothing to do
sa-campaign-zone-repairs = { $made } of { $most } repairs
sa-campaign-part-sound = { $what }: no damage
sa-campaign-part-repaired = { $who } repaired { $what }
sa-campaign-squads = Battlebots
sa-campaign-squad = Squad
sa-campaign-squad-absent = A disabled squad misses the next mission, and still costs a point.
sa-campaign-mends-itself = Malfunctions end by themselves, and the crew wakes up. Energy, fuel and rockets are restocked.
sa-campaign-carried = { $tile ->
        [structure] While it is carried over, this zone takes double damage.
        [shield] { $effect }. While it is carried over, the shield starts empty.
        [reactor] { $effect }. While it is carried over, the reactor starts with 1 cube less.
       *[other] { $effect }.
    }
sa-campaign-double-damage = Double damage
sa-campaign-sum-threats = Threats { $points }
sa-campaign-sum-window = Window, on average { $points }
sa-campaign-sum-penalties = Penalties { $points }
sa-campaign-go-home = Go home with { $score }
sa-campaign-go-home-help = Ends the campaign. The damage counts as the last mission left it, before any repair.
sa-campaign-next-note = If you disagree, the more cautious choice stands.
sa-campaign-lone-squad = The only squad
sa-campaign-both-squads = Both battlebot squads are aboard.
sa-campaign-no-squad = With no squad aboard, nobody can fight intruders or fly the interceptors.
