//! The ways that dice can fall: all of them, or a sample where a mission's rules make them too many to count.

use std::cell::RefCell;

use rangeband_core::Chance;

use crate::dice::Faces;
use crate::work::{Work, cost};
use crate::{Change, Dice, Face, MAX_DICE};

/// Things that could happen, each with its chance.
pub(super) type Chances<T> = Vec<(T, f64)>;

/// By default it goes through every roll, however long that takes.
#[derive(Default)]
pub(super) struct Rolls {
    pub work: Work,
    /// With this, it goes through one roll only, which it takes as certain.
    sampler: Option<RefCell<Chance>>,
}

impl Rolls {
    /// What `count` finds over every roll, unless that takes more than this much work.
    pub fn exactly(work: u32, count: impl Fn(&Self) -> Chances<u8>) -> Option<Chances<u8>> {
        let every = Self { work: Work::of(work), sampler: None };
        Some(count(&every)).filter(|_| !every.work.is_spent())
    }

    /// What it finds on average over as many samples as this much work allows. They are the same each time.
    pub fn sampled(work: u32, count: impl Fn(&Self) -> Chances<u8>) -> Chances<u8> {
        // Enough that no sample is cut short, though it is counted.
        const PLENTY: u32 = u32::MAX / 2;
        let (mut found, mut samples, mut spent) = (Vec::new(), 0, 0);
        while spent < work {
            let one = Self { work: Work::of(PLENTY), sampler: Some(Chance::seeded(samples).into()) };
            found.extend(count(&one));
            (samples, spent) = (samples + 1, spent + (PLENTY - one.work.left()));
        }
        found.into_iter().map(|(amount, chance)| (amount, chance / samples as f64)).collect()
    }

    /// Lists each thing only once.
    pub fn add<T: PartialEq>(&self, chances: &mut Chances<T>, what: T, chance: f64) {
        self.work.spend(chances.len() as u32);
        match chances.iter_mut().find(|it| it.0 == what) {
            Some(known) => known.1 += chance,
            None => chances.push((what, chance)),
        }
    }

    /// Visits each way that a change can leave the dice, with its chance.
    pub fn each_change(
        &self,
        die: &Faces,
        dice: &Dice,
        change: Change,
        picked: &[u8],
        visit: &mut dyn FnMut(&Dice, f64),
    ) {
        let rerolled = match change {
            Change::RerollAll => dice.open_to(change).len(),
            Change::Reroll { .. } => picked.len(),
            _ => 0,
        };
        self.each(die, rerolled as u8, &mut |fresh, chance| {
            let (mut dice, mut faces) = (dice.clone(), fresh.faces());
            dice.change(change, picked, || faces.next().unwrap_or(Face::Blank));
            visit(&dice, chance);
        });
    }

    /// Visits each roll of `count` dice with its chance, taking rolls that differ only in order as one.
    pub fn each(&self, die: &Faces, count: u8, visit: &mut dyn FnMut(&Dice, f64)) {
        let mut counted = |dice: &Dice, chance| {
            if self.work.spend(cost::ROLL) {
                visit(dice, chance);
            }
        };
        match &self.sampler {
            Some(sampler) => {
                let dice = Dice::roll(die, count, &mut sampler.borrow_mut());
                counted(&dice, 1.0);
            }
            None => deal(die, count.min(MAX_DICE), &mut Vec::new(), 1.0, &mut counted),
        }
    }
}

fn deal(sides: &[Face], left: u8, faces: &mut Vec<Face>, chance: f64, visit: &mut dyn FnMut(&Dice, f64)) {
    let Some(&face) = sides.first().filter(|_| left > 0) else {
        return visit(&faces.iter().copied().collect(), chance);
    };
    let alike = sides.iter().take_while(|&&side| side == face).count();
    let (before, others) = (faces.len(), &sides[alike..]);
    let mut chance = chance;
    for showing in 0..=left {
        if showing == left || !others.is_empty() {
            deal(others, left - showing, faces, chance, visit);
        }
        // One more factor of the binomial coefficient, multiplied first so that the division is exact.
        chance = chance * f64::from(left - showing) / f64::from(showing + 1) * alike as f64 / 8.0;
        faces.push(face);
    }
    faces.truncate(before);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ATTACK_DIE;

    fn successes(rolls: &Rolls) -> Chances<u8> {
        let mut found = Vec::new();
        rolls.each(&ATTACK_DIE, MAX_DICE, &mut |dice, chance| {
            let picked = dice.places(|die| die.face == Face::Blank);
            let reroll = Change::Reroll { up_to: None, showing: Default::default() };
            rolls.each_change(&ATTACK_DIE, dice, reroll, &picked, &mut |dice, share| {
                rolls.add(&mut found, dice.successes(), chance * share)
            });
        });
        found
    }

    #[test]
    fn what_is_too_much_to_count_is_estimated_and_the_same_each_time() {
        let mean = |chances: &Chances<u8>| chances.iter().map(|it| f64::from(it.0) * it.1).sum::<f64>();
        assert!((mean(&Rolls::exactly(100_000_000, successes).unwrap()) - 12.5).abs() < 1e-9);
        assert_eq!(Rolls::exactly(200_000, successes), None);
        let rough = Rolls::sampled(200_000, successes);
        assert!((mean(&rough) - 12.5).abs() < 0.15, "{}", mean(&rough));
        assert!((rough.iter().map(|it| it.1).sum::<f64>() - 1.0).abs() < 1e-9);
        assert_eq!(rough, Rolls::sampled(200_000, successes));
    }
}
