//! The facts that speak for a side's dials, each from where its ship will really end.

use rangeband_core::player_rng;

use super::dogfight::Dogfight;
use super::estimate::TableEstimate;
use super::fast_pose::FastPose;
use super::motive::{LIKELY, leaving, purpose};
use super::ship_estimate::ShipEstimate;
use super::tables::best;
use crate::{
    Bump, Colour, Command, Dial, Forced, Forecast, Manoeuvre, Purpose, Reason, Risks, ShipId, ShipSet, Side, View,
};

/// One of each for every dial in the plan.
pub fn reasons(view: &View, side: Side, plan: &[Command]) -> (Vec<Reason>, Vec<Risks>) {
    let dials = Vec::from_iter(plan.iter().filter_map(|command| match *command {
        Command::SetDial { ship, manoeuvre } => Some((ship, manoeuvre)),
        _ => None,
    }));
    let unplanned = view.flying(side).filter(|ship| dials.iter().all(|dial| dial.0 != ship.id));
    let set = unplanned.filter_map(|ship| if let Dial::Known(set) = ship.dial { Some((ship.id, set)) } else { None });
    let (fixed, flights) = (Vec::from_iter(set.chain(dials.iter().copied())), view.planned_flights(side, &dials));
    let flight_of = |ship: ShipId| flights.iter().find(|it| it.0 == ship).map(|it| &it.1);

    let mut found = Vec::new();
    TableEstimate::foreseen(view, side).dials(
        side,
        &fixed,
        (0.0, &mut player_rng(0)),
        |sketch, flyer, courses, course| {
            let Some(forecast) = flight_of(flyer.ship.id) else { return };
            let (risks, danger) =
                (risks(sketch, flyer, forecast), courses.iter().map(|it| it.fire).fold(0.0, f64::max));
            let acts = risks.bump.is_none() && course.blocked < LIKELY && !risks.hits_obstacle;
            found.push((flyer.ship.id, purpose(sketch, flyer, forecast.flight.to, danger, acts), risks));
        },
    );

    let reason = |&(ship, _): &(ShipId, Manoeuvre)| {
        let Some(forecast) = flight_of(ship) else { return (Reason::Declines, Risks::default()) };
        let found = found.iter().find(|it| it.0 == ship);
        let (purpose, risks) = match (leaving(forecast), found) {
            (Some(purpose), _) => (purpose, Risks::default()),
            (_, Some(&(_, _, risks))) if forecast.forced == Some(Forced::Stress) => (Purpose::TooStressed, risks),
            (_, Some(&(_, purpose, risks))) => (purpose, risks),
            (_, None) => (Purpose::StaysOnTable, Risks::default()),
        };
        (Reason::Dial { purpose, sheds_stress: forecast.colour == Colour::Green && view[ship].is_stressed() }, risks)
    };
    dials.iter().map(reason).unzip()
}

fn risks(sketch: &TableEstimate, flyer: &ShipEstimate, forecast: &Forecast) -> Risks {
    let (spot, mut landed) = (FastPose::of(forecast.flight.to), flyer.clone());
    landed.settle(spot);
    let enemies = sketch.flyers.iter().filter(|it| it.ship.side != flyer.ship.side);

    let blocks = |enemy: &ShipEstimate| -> f64 {
        enemy.likely.iter().filter(|it| spot.bumps(flyer.half, it.0, enemy.half)).map(|it| it.1).sum()
    };
    let earlier = enemies.clone().filter(|enemy| enemy.order < flyer.order);
    let blocker = best(earlier.map(|enemy| (enemy.ship.id, blocks(enemy)))).filter(|it| it.1 >= LIKELY);
    let met = forecast.flight.touching.first().filter(|_| forecast.flight.bumped);

    let has_shot = |enemy: &&ShipEstimate| {
        let fight = Dogfight::new(enemy, std::slice::from_ref(&landed));
        let covered =
            |&(theirs, chance): &(FastPose, f64)| chance * fight.exchange(theirs).target.map_or(0.0, |it| it.1);
        enemy.likely.iter().map(covered).sum::<f64>() >= LIKELY
    };
    Risks {
        bump: met.map(Bump::Sure).or(blocker.map(|it| Bump::Likely(it.0))),
        hits_obstacle: !forecast.asteroids.is_empty(),
        attackers: enemies.filter(has_shot).map(|enemy| enemy.ship.id).collect::<ShipSet>(),
    }
}
