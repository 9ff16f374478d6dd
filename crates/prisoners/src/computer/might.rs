//! How good a fighter is, from its numbers alone. A scenario's costs need not be fair, so they are not used.

use crate::fight::hits;
use crate::{MAX_DICE, Model};

/// The DEF and PR of the enemy that a model is measured against.
const USUAL_DEFENCE: u8 = 4;
const USUAL_PROTECTION: u8 = 1;
/// What a point of PR adds to a model's life, as a share.
const ARMOUR: f64 = 0.25;
/// The damage a blow, and the life, of a model of might 1.
const USUAL_PUNCH: f64 = 3.8;
const USUAL_LIFE: f64 = 10.0;

/// About 1 for a sound Trooper, whatever its wounds.
pub(super) fn might(model: &Model) -> f64 {
    (punch(model) * toughness(model)).sqrt()
}

pub(super) fn punch(model: &Model) -> f64 {
    let mean = |total: u8, table: &[u8; MAX_DICE]| -> f64 {
        let losses = table.iter().map(|damage| f64::from(damage.saturating_sub(USUAL_PROTECTION)));
        hits(total.into(), USUAL_DEFENCE).iter().zip(losses).map(|(likely, loss)| likely * loss).sum()
    };
    let shot = model.profile.ranged.as_ref().map_or(0.0, |weapon| mean(weapon.skill, &model.ranged_damage));
    mean(model.profile.combat, &model.melee_damage).max(shot) / USUAL_PUNCH
}

pub(super) fn toughness(model: &Model) -> f64 {
    let profile = &model.profile;
    let evasion = f64::from(7 - USUAL_DEFENCE) / f64::from(7 - profile.defence.min(6));
    f64::from(profile.life) * (1.0 + ARMOUR * f64::from(profile.protection)) * evasion / USUAL_LIFE
}
