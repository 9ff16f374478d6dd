//! How good a fighter is, from its numbers alone. A scenario's costs need not be fair, so they are not used.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::{Blow, MAX_DICE, Model, ModelId, Modifiers};

/// The DEF and PR of the enemy that a model is measured against.
const USUAL_DEFENCE: u8 = 4;
const USUAL_PROTECTION: u8 = 1;
/// What a point of PR adds to a model's life, as a share.
const ARMOUR: f64 = 0.25;
/// The damage a blow, and the life, of a model of might 1.
const USUAL_PUNCH: f64 = 3.8;
const USUAL_LIFE: f64 = 10.0;

/// By DEF and by the roll's total. A total beyond twice the dice has nothing more to roll again.
static HITS: LazyLock<[[[f64; MAX_DICE]; 2 * MAX_DICE + 1]; 8]> = LazyLock::new(|| {
    let odds = |defence: u8, base: u8| {
        let (by, modifiers, table) = (ModelId(0), Modifiers::default(), [0; MAX_DICE]);
        Blow { by, at: by, base, modifiers, defence, protection: 0, cover: 0, table, life: 1 }.odds()
    };
    from_fn(|defence| from_fn(|total| from_fn(|hits| odds(defence as u8, total as u8).hits[hits + 1])))
});

/// The chance of one hit, two hits and so on.
pub(super) fn hits(total: i32, defence: u8) -> &'static [f64; MAX_DICE] {
    &HITS[usize::from(defence.min(7))][total.clamp(1, 2 * MAX_DICE as i32) as usize]
}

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
