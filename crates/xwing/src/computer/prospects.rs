//! The Rebels' chance at a glance: a logistic curve, fitted to games between `quick` players.

use super::estimate::TableEstimate;
use super::standard::lead;
use super::tables::{growth, moves};
use super::weights::{
    ODDS_BASE, ODDS_DOGFIGHT, ODDS_IMPERIAL_FORCE, ODDS_LATER, ODDS_RACE, ODDS_REBEL_FORCE, ODDS_ROUND, ODDS_STOLEN,
};
use crate::{Phase, Ship, Side, View};

/// The share of its points that a ship is worth for flying at all, however damaged.
const STILL_FLYING: f64 = 0.4;
/// Forces are counted in squads of this many points.
const SQUAD: f64 = 100.0;

fn force(view: &View, side: Side) -> f64 {
    let worth = |ship: &Ship| {
        let [left, whole] = [(ship.hull, ship.shields), (ship.max_hull, ship.max_shields)]
            .map(|(hull, shields)| f64::from(hull) + f64::from(shields));
        f64::from(ship.cost().max(1)) * (STILL_FLYING + (1.0 - STILL_FLYING) * left / whole.max(1.0))
    };
    view.flying(side).map(worth).sum::<f64>() / SQUAD
}

pub fn prospects(view: &View) -> f64 {
    if let Some((side, _)) = view.winner {
        return f64::from(u8::from(side == Side::Rebel));
    }
    if view.phase == Phase::Setup || view.draw.is_some() {
        return 0.5;
    }
    let (sketch, [rebel, imperial]) = (TableEstimate::new(view), Side::BOTH.map(|side| force(view, side)));
    let smuggler = sketch.convoy.smuggler.and_then(|ship| sketch.flyer(ship)).filter(|_| !sketch.convoy.is_empty());
    let log_odds = match smuggler {
        None => ODDS_DOGFIGHT * (rebel - imperial) / (rebel + imperial).max(f64::MIN_POSITIVE) + lead(view),
        Some(smuggler) => {
            let chase = sketch.convoy.best_chase(smuggler, &moves(smuggler.ship));
            let race = sketch.convoy.race(smuggler, chase);
            let forces = ODDS_REBEL_FORCE * rebel - ODDS_IMPERIAL_FORCE * imperial;
            let progress = ODDS_STOLEN * f64::from(view.score.stolen) - ODDS_ROUND * f64::from(view.round);
            ODDS_BASE + ODDS_RACE * race.sqrt() + ODDS_LATER * chase.later + forces + progress
        }
    };
    1.0 / (1.0 + growth(-log_odds))
}
