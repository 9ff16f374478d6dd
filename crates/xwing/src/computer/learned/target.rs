//! The features of a weapon and a target.

use rangeband_core::Evaluation;

use super::{Kind, Shortlist, damped, flag, joined};
use crate::computer::estimate::TableEstimate;
use crate::computer::fast_pose::length;
use crate::computer::ship_estimate::ShipEstimate;
use crate::computer::tables::odds;
use crate::{AttackTokens, BAND_WIDTH, CardRef, Command, ShipId, Shot, Token};

pub const FEATURES: usize = 21;

/// Corrects the scores of a ship's attacks, if it has nothing else to choose from.
pub fn attacks(
    sketch: &TableEstimate,
    ship: ShipId,
    granted_by: Option<CardRef>,
    scored: &mut [(Command, f64)],
    evaluation: &Evaluation,
) -> Option<Shortlist> {
    let is_plain = |it: &(Command, f64)| matches!(it.0, Command::Attack { .. }) && it.1 >= 0.0;
    scored.iter().all(is_plain).then_some(())?;
    Shortlist::of(
        Kind::Target,
        scored,
        evaluation,
        |_, _| true,
        |command, shortfall| {
            let shot = match *command {
                Command::Attack { weapon, target } => sketch.view.offered_shot(ship, granted_by, weapon, target).ok(),
                _ => None,
            };
            joined(&[&shot.and_then(|shot| features(sketch, &shot, shortfall)).unwrap_or([0.0; FEATURES])])
        },
    )
}

/// Roughly, since it is asked of every friend.
pub(super) fn could_fire(from: &ShipEstimate, at: &ShipEstimate) -> bool {
    let step = at.now.at - from.now.at;
    let (distance, bulk) = (length(step), from.half + at.half);
    distance < 3.0 * BAND_WIDTH + bulk && (from.fires_all_round() || from.now.ahead.dot(step) + bulk > 0.8 * distance)
}

fn features(sketch: &TableEstimate, shot: &Shot, shortfall: f64) -> Option<[f64; FEATURES]> {
    let (own, target) = (sketch.flyer(shot.attacker)?, sketch.flyer(shot.target)?);
    let tokens = AttackTokens { focus: own.aims, lock: own.locks.contains(shot.target) };
    let (odds, life) = (odds(shot.attack_dice, shot.defence_dice, tokens, target.dodges), target.ship.life());
    let kill: f64 = odds.damage.iter().skip(life.into()).sum();
    let mut friends = sketch.flyers.iter().filter(|it| it.ship.side == own.ship.side);
    let follow_ups =
        friends.clone().filter(|it| !it.ship.had_turn && it.ship.id != shot.attacker && could_fire(it, target));
    let follow_ups = (follow_ups.count() as f64).sqrt();
    let fires_back = flag(!target.ship.had_turn && friends.any(|it| could_fire(target, it)));
    let weapon = own.ship.secondary(shot.weapon);
    Some([
        2.0 * shortfall,
        odds.expected - 1.0,
        odds.hit,
        2.0 * kill,
        2.0 * kill * fires_back,
        (odds.expected / f64::from(life.max(1))).min(1.0),
        fires_back,
        follow_ups,
        follow_ups / f64::from(life.max(1)).sqrt(),
        f64::from(life).sqrt() - 2.0,
        (f64::from(target.ship.attack) - 2.5) / 1.5,
        (f64::from(target.agility) - 2.0) / 2.0,
        f64::from(target.ship.cost()) / 25.0 - 1.0,
        f64::from(target.ship.skill) / 5.0 - 1.0,
        flag(target.ship.tokens[Token::Focus] > 0),
        flag(target.ship.shields == 0),
        damped(target.prize - 1.0) / 2.0,
        flag(sketch.tactics.is_taker(target.ship)),
        flag(sketch.tactics.is_helper(target.ship)),
        flag(weapon.is_some()),
        flag(weapon.is_some_and(|it| it.one_use)),
    ])
}
