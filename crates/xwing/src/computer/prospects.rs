//! The first side's chance at a glance: logistic curves, fitted to games between `quick` players.

use super::estimate::TableEstimate;
use super::standard::lead;
use super::tables::{growth, ramp};
use super::weights::{
    ERRAND_ODDS, GATHERING_ODDS, ODDS_BASE, ODDS_DOGFIGHT, ODDS_ENEMY_FORCE, ODDS_LATER, ODDS_OWN_FORCE, ODDS_RACE,
    ODDS_ROUND, ODDS_RUNNING, ODDS_TAKEN,
};
use crate::{Phase, Ship, Side, View};

/// The share of its points that a ship is worth for flying at all, however damaged.
const STILL_FLYING: f64 = 0.4;
/// Forces are counted in squads of this many points.
const SQUAD: f64 = 100.0;
/// In a plain fight, a vital ship counts as much as this many points more.
const VITAL_POINTS: f64 = 100.0;
/// An errand is surely out of time if it needs this many rounds more than there are.
const OVERDUE: f64 = 2.0;

fn condition(ship: &Ship) -> f64 {
    f64::from(ship.life()) / (f64::from(ship.max_hull) + f64::from(ship.max_shields)).max(1.0)
}

fn force(view: &View, side: Side) -> f64 {
    let worth = |ship: &Ship| f64::from(ship.cost().max(1)) * (STILL_FLYING + (1.0 - STILL_FLYING) * condition(ship));
    view.ships.iter().filter(|it| it.side == side && it.is_in_play()).map(worth).sum::<f64>() / SQUAD
}

fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + growth(-log_odds))
}

fn for_first(side: Side, chance: f64) -> f64 {
    if side == Side::First { chance } else { 1.0 - chance }
}

pub fn prospects(view: &View) -> f64 {
    if let Some((side, _)) = view.winner {
        return for_first(side, 1.0);
    }
    if view.phase == Phase::Setup || view.draw.is_some() {
        return 0.5;
    }
    let sketch = TableEstimate::new(view);
    racing(&sketch).or_else(|| on_errands(&sketch)).unwrap_or_else(|| fighting(view))
}

fn racing(sketch: &TableEstimate) -> Option<f64> {
    let (side, race) = sketch.flyers.iter().find_map(|it| Some((it.ship.side, sketch.tactics.race(it)?)))?;
    let forces = ODDS_OWN_FORCE * force(sketch.view, side) - ODDS_ENEMY_FORCE * force(sketch.view, side.other());
    let progress = ODDS_TAKEN * f64::from(race.taken) - ODDS_ROUND * f64::from(sketch.view.round);
    Some(for_first(
        side,
        logistic(ODDS_BASE + ODDS_RACE * race.chance.sqrt() + ODDS_LATER * race.later + forces + progress),
    ))
}

/// If both sides have an errand, the one that would be done sooner sets the pace.
fn on_errands(sketch: &TableEstimate) -> Option<f64> {
    let view = sketch.view;
    let errands = Side::BOTH.into_iter().filter_map(|side| Some((side, sketch.errand(side)?)));
    let (side, errand) = errands.min_by(|one, other| one.1.rounds.total_cmp(&other.1.rounds))?;
    let [own, enemy] = [side, side.other()].map(|side| force(view, side));
    let [lives, fire] = [errand.endurance, errand.exposure].map(f64::sqrt);
    let terms = [
        1.0,
        (lives - fire) / (lives + fire).max(1.0),
        (own - enemy) / (own + enemy).max(f64::MIN_POSITIVE),
        errand.rounds.sqrt(),
    ];
    let weights = if errand.gathers { GATHERING_ODDS } else { ERRAND_ODDS };
    let running = if errand.runs { ODDS_RUNNING } else { 0.0 };
    let chance = logistic(terms.iter().zip(weights).fold(running, |sum, (term, weight)| sum + term * weight));
    // What cannot be done by the round limit can only earn a draw.
    let spare = f64::from(view.mission.round_limit()) - f64::from(view.round) - errand.rounds;
    Some(for_first(side, chance * (0.5 + 0.5 * ramp(spare, -OVERDUE, 0.0))))
}

fn fighting(view: &View) -> f64 {
    let has_targets = view.goals.targets.iter().any(|targets| !targets.is_empty());
    let [first, second] = Side::BOTH.map(|side| {
        // Having no vital ship to lose is as good as having one that is whole.
        let weakest = view.flying(side).filter(|ship| view.is_vital(ship)).map(condition).fold(1.0, f64::min);
        force(view, side) + if has_targets { weakest * VITAL_POINTS / SQUAD } else { 0.0 }
    });
    logistic(ODDS_DOGFIGHT * (first - second) / (first + second).max(f64::MIN_POSITIVE) + lead(view))
}
