//! The odds of rolls that no card touches. Each die then succeeds or fails by itself, so nothing has to be searched.

use super::{Ending, Odds};
use crate::dice::Faces;
use crate::{ATTACK_DIE, DEFENCE_DIE, Dice, Face, MAX_DICE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AttackTokens {
    pub focus: bool,
    pub lock: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DefenceTokens {
    pub focus: bool,
    pub evade: bool,
}

/// The chance that one die shows such a face.
pub(super) fn share(die: &Faces, wanted: impl Fn(Face) -> bool) -> f64 {
    die.iter().filter(|&&face| wanted(face)).count() as f64 / die.len() as f64
}

/// The chance of each number of successes, from none up.
fn successes(dice: u8, each: f64) -> Vec<f64> {
    (0..dice.min(MAX_DICE)).fold(vec![1.0], |before, _| {
        let (failing, succeeding) = (before.iter().chain(&[0.0]), [0.0].iter().chain(&before));
        failing.zip(succeeding).map(|(same, fewer)| same * (1.0 - each) + fewer * each).collect()
    })
}

/// The odds of a plain attack. Dice beyond [`MAX_DICE`] are not counted.
pub fn attack_odds(attack: u8, defence: u8, attacker: AttackTokens, defender: DefenceTokens) -> Odds {
    let succeeds = |die, focus: bool| share(die, |face| face.is_success() || focus && face == Face::Focus);
    let once = succeeds(&ATTACK_DIE, attacker.focus);
    let hits = successes(attack, if attacker.lock { once + (1.0 - once) * once } else { once });
    let evades = successes(defence, succeeds(&DEFENCE_DIE, defender.focus));
    let endings = hits.iter().zip(0_u8..).flat_map(|(first, hits)| {
        evades.iter().zip(u8::from(defender.evade)..).map(move |(second, evades)| {
            (Ending { damage: hits.saturating_sub(evades), hit: hits > evades }, first * second)
        })
    });
    Odds::of(endings, attack.min(MAX_DICE))
}

/// The chance of winning a contest with these dice and this bonus (X-M35).
pub(crate) fn contest_chance(attack: u8, defence: u8, counting: Face, bonus: u8) -> f64 {
    let counted = successes(attack, share(&ATTACK_DIE, |face| face == counting));
    let evades = successes(defence, share(&DEFENCE_DIE, Face::is_success));
    let beaten = |count: usize| evades.iter().take(count + usize::from(bonus)).sum::<f64>();
    counted.iter().enumerate().fold(0.0, |sum, (count, chance)| sum + chance * beaten(count))
}

pub(crate) fn wins_contest(attack: &Dice, defence: &Dice, counting: Face, bonus: u8) -> bool {
    attack.count(counting).saturating_add(bonus) > defence.count(Face::Evade)
}
