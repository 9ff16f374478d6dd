//! The features of a side's part in the mission.

use super::{damped, flag};
use crate::computer::dogfight::Dogfight;
use crate::computer::estimate::TableEstimate;
use crate::computer::fast_pose::length;
use crate::computer::ship_estimate::ShipEstimate;
use crate::computer::standard::lead;
use crate::computer::tables::{best, ramp};
use crate::{ObjectState, Phase, Side, View};

pub const FEATURES: usize = PROGRESS + RACE + CONVOY + ERRAND;
const PROGRESS: usize = 12;
const RACE: usize = 13;
const CONVOY: usize = 13;
const ERRAND: usize = 8;

pub fn progress(view: &View, side: Side) -> [f64; PROGRESS] {
    let (goals, vital) = (&view.goals, view.flying(side).filter(|it| view.is_vital(it)));
    let haul = goals.hauls[side.index()].as_ref();
    let delivery = goals.delivery.as_ref().filter(|it| it.side == side);
    let done = |kind, state, wanted: u8| f64::from(view.objects_in(kind, state)) / f64::from(wanted.max(1));
    let rounds_left = f64::from(view.last_round()) - f64::from(view.round);
    [
        flag(view.phase == Phase::Setup),
        f64::from(view.round).sqrt() / 2.0 - 1.0,
        ramp(rounds_left, 6.0, 0.0),
        lead(view, side),
        flag(haul.is_some()),
        haul.map_or(0.0, |it| done(it.kind, ObjectState::Taken, it.wanted)),
        flag(delivery.is_some()),
        delivery.map_or(0.0, |it| done(it.kind, ObjectState::Escaped, it.wanted)),
        flag(!goals.runners[side.index()].is_empty()),
        flag(view.recruits[side.index()].is_some()),
        flag(!goals.targets[side.other().index()].is_empty()),
        vital.map(|it| 1.0 - it.life_share()).fold(0.0, f64::max),
    ]
}

/// For a side that takes what the other delivers.
pub fn race(sketch: &TableEstimate, side: Side) -> [f64; RACE] {
    let mut own = sketch.flyers.iter().filter(|it| it.ship.side == side);
    let Some((taker, race)) = own.find_map(|it| Some((it, sketch.tactics.race(it)?))) else { return [0.0; RACE] };
    let objects = sketch.tactics.cargo().map(|it| (it.pose_after(1), -length(it.after(1) - taker.now.at)));
    let Some((object, nearness)) = best(objects) else { return [0.0; RACE] };
    let enemies = sketch.flyers.iter().filter(|it| it.ship.side != side);
    let near = |it: &ShipEstimate| ramp(length(it.likely[0].0.at - object.at), 300.0, 80.0);
    let blockers = enemies.clone().filter(|it| it.order < taker.order).map(near).sum();
    [
        4.0 * race.chance.sqrt() - 2.0,
        3.0 * race.chance,
        race.chase.now,
        race.chase.next,
        race.chase.later,
        damped(race.bonus.into()),
        f64::from(race.rounds).sqrt() - 1.5,
        taker.ship.endurance().sqrt() - 2.5,
        -nearness / 150.0 - 1.5,
        damped(object.to_local(taker.now.at).y / 100.0),
        taker.now.ahead.dot(object.ahead),
        damped(blockers),
        damped(enemies.map(|it| near(it) * f64::from(it.ship.attack) / 3.0).sum()),
    ]
}

/// For a side that delivers drifting objects.
pub fn convoy(sketch: &TableEstimate, side: Side) -> [f64; CONVOY] {
    let (view, tactics) = (sketch.view, &sketch.tactics);
    let needed =
        tactics.cargo().filter(|it| it.needed && view.goals.delivery.as_ref().is_some_and(|it| it.side == side));
    let needed = Vec::from_iter(needed);
    let (Some(first), Some(last)) = (needed.first(), needed.last()) else { return [0.0; CONVOY] };
    let middle = first.after(1).lerp(last.after(1), 0.5);
    // How far a point is from the middle of the table, across the objects' way.
    let aside = |at| first.pose_after(0).ahead.cross(at - view.table.rect().centre()) / 200.0;
    let (helpers, others): (Vec<_>, Vec<_>) =
        sketch.flyers.iter().filter(|it| it.ship.side == side).partition(|it| tactics.is_helper(it.ship));
    let each = 1.0 / others.len().max(1) as f64;
    let risks = helpers
        .iter()
        .map(|it| Dogfight::new(it, &sketch.flyers).exchange(it.likely[0].0).taken / it.life_worth(it.care));
    [
        first.time.min(12.0) / 2.0 - 1.5,
        last.time.min(12.0) / 2.0 - 1.5,
        tactics.cargo().find(|it| !it.needed).map_or(0.0, |it| 1.0 / (1.0 + it.time - last.time)),
        helpers.iter().map(|it| tactics.helping(it, it.likely[0].0, 0)).sum::<f64>() / 2.0 - 1.0,
        helpers.len() as f64 - 2.0,
        helpers.iter().map(|it| it.ship.endurance().sqrt() - 2.5).sum::<f64>() / 2.0,
        damped(risks.sum()),
        aside(middle).abs(),
        aside(first.after(0)).abs().max(aside(last.after(0)).abs()) - 1.0,
        length(first.after(0) - last.after(0)) / 100.0 - 2.5,
        each * others.iter().map(|it| length(it.now.at - middle) / 200.0 - 1.0).sum::<f64>(),
        each * others.iter().map(|it| (aside(it.now.at) - aside(middle)) * aside(middle).signum()).sum::<f64>(),
        each * others.iter().map(|it| it.now.ahead.dot(first.pose_after(0).ahead)).sum::<f64>(),
    ]
}

pub fn errand(sketch: &TableEstimate, side: Side) -> [f64; ERRAND] {
    let Some(errand) = sketch.errand(side) else { return [0.0; ERRAND] };
    let [lives, fire, rounds] =
        [errand.endurance, errand.exposure, errand.rounds].map(|it| it.clamp(0.0, 400.0).sqrt());
    let spare = f64::from(sketch.view.mission.round_limit()) - f64::from(sketch.view.round) - errand.rounds;
    let odds = 3.0 * (lives - fire) / (lives + fire).max(1.0);
    let gathers = flag(errand.gathers);
    [1.0, odds, odds * gathers, rounds - 2.0, lives / 2.0 - 1.5, gathers, flag(errand.runs), ramp(spare, 1.0, -2.0)]
}
