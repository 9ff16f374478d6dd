//! Goes through every way that the dice of an attack can fall and be changed.

use std::collections::BTreeMap;

use super::Modifier;
use crate::autoplay::{ModifiableRoll, with_margin};
use crate::dice::{Faces, Uncancellable};
use crate::{ATTACK_DIE, Change, DEFENCE_DIE, Dice, DiceStep, Face, MAX_DICE, Source};

/// What can be used in each step of one side's dice, in order.
pub(super) type Steps = Vec<(DiceStep, Vec<Modifier>)>;

/// The tokens and cards that a roll has used up, each with its step and the place of its ability.
pub(super) type Spent = Vec<(DiceStep, Source, u8)>;

#[derive(Clone, Copy)]
pub(super) enum Pool<'a> {
    ToRoll(u8),
    Rolled(&'a Dice),
}

/// One roll of an attack, with all that bears on it.
pub(super) struct Exchange<'a> {
    pub attack: (Pool<'a>, Steps),
    pub defence: (Pool<'a>, Steps),
    pub sure: Uncancellable,
    pub crits_are_hits: bool,
    /// What a hit deals, if the weapon sets that.
    pub fixed_damage: Option<u8>,
    /// Whether it matters what the roll uses up, and whether a crit is cancelled.
    pub goes_on: bool,
}

/// One side's dice, once they have been changed.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Thrown {
    successes: u8,
    /// Of those, how many an evade could cancel, and how many of these are hits.
    cancellable: u8,
    hits: u8,
    pub spent: Spent,
}

/// How a roll ends. What it has `spent` is of the defence alone.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Outcome {
    pub damage: u8,
    pub crit_cancelled: bool,
    pub spent: Spent,
}

/// Things that could happen, each listed once with its chance.
pub(super) type Chances<T> = Vec<(T, f64)>;

fn add<T: PartialEq>(chances: &mut Chances<T>, what: T, chance: f64) {
    match chances.iter_mut().find(|it| it.0 == what) {
        Some(known) => known.1 += chance,
        None => chances.push((what, chance)),
    }
}

impl Exchange<'_> {
    pub fn damage(&self) -> impl Iterator<Item = (u8, f64)> + use<> {
        self.defended(&self.attacks()).into_iter().map(|(outcome, chance)| (outcome.damage, chance))
    }

    pub fn attacks(&self) -> Chances<Thrown> {
        self.tally(&ATTACK_DIE, &self.attack, u8::MAX, false)
    }

    pub fn defended(&self, attacks: &[(Thrown, f64)]) -> Chances<Outcome> {
        let (mut outcomes, mut defences) = (Vec::new(), BTreeMap::new());
        // It is all or nothing when only a miss would lessen the damage.
        let is_all_or_nothing = self.fixed_damage.is_some();
        for &(Thrown { successes, cancellable, hits, .. }, first) in attacks {
            let enough = if is_all_or_nothing && successes > cancellable { 0 } else { cancellable };
            for (defence, second) in &*defences
                .entry(enough)
                .or_insert_with(|| self.tally(&DEFENCE_DIE, &self.defence, enough, is_all_or_nothing))
            {
                let cancelled = cancellable.min(defence.successes);
                let damage = self.fixed_damage.filter(|_| successes > cancelled).unwrap_or(successes - cancelled);
                add(
                    &mut outcomes,
                    Outcome { damage, crit_cancelled: cancelled > hits, spent: defence.spent.clone() },
                    first * second,
                );
            }
        }
        outcomes
    }

    fn tally(
        &self,
        die: &Faces,
        (pool, steps): &(Pool, Steps),
        enough: u8,
        is_all_or_nothing: bool,
    ) -> Chances<Thrown> {
        let mut tally =
            Tally { exchange: self, die, enough, is_all_or_nothing, spent: Vec::new(), results: Vec::new() };
        match *pool {
            Pool::ToRoll(count) => each_roll(die, count, &mut |dice, chance| tally.begin(dice, steps, chance)),
            Pool::Rolled(dice) => tally.begin(dice, steps, 1.0),
        }
        tally.results
    }
}

struct Tally<'a> {
    exchange: &'a Exchange<'a>,
    die: &'a Faces,
    enough: u8,
    is_all_or_nothing: bool,
    spent: Spent,
    results: Chances<Thrown>,
}

impl Tally<'_> {
    fn begin(&mut self, dice: &Dice, steps: &[(DiceStep, Vec<Modifier>)], chance: f64) {
        if let Some(((step, modifiers), later)) = steps.split_first() {
            let compared = later.iter().find(|it| it.0 == DiceStep::Compare).map_or(&[][..], |it| &it.1);
            let (enough, is_all_or_nothing) = (with_margin(self.enough, compared), self.is_all_or_nothing);
            let hand = ModifiableRoll { step: *step, dice, modifiers, enough, is_all_or_nothing };
            return self.go_on(hand, later, chance);
        }
        let &Exchange { sure, crits_are_hits, goes_on, .. } = self.exchange;
        let (hits, crits) =
            if crits_are_hits { dice.without_crits().cancellable(sure) } else { dice.cancellable(sure) };
        let (cancellable, spent) = (hits + crits, self.spent.clone());
        add(
            &mut self.results,
            Thrown { successes: dice.successes(), cancellable, hits: if goes_on { hits } else { cancellable }, spent },
            chance,
        );
    }

    fn go_on(&mut self, hand: ModifiableRoll, later: &[(DiceStep, Vec<Modifier>)], chance: f64) {
        let Some((used, mut picked)) = hand.advice() else { return self.begin(hand.dice, later, chance) };
        if let (Change::Fix(_), Some((_, modifiers))) = (used.change, later.iter().find(|it| !it.0.is_hostile())) {
            picked = ModifiableRoll { modifiers, ..hand }.weakest();
        }
        let modifiers: Vec<_> = hand.modifiers.iter().copied().filter(|it| it.source != used.source).collect();
        let before = self.spent.len();
        self.spent.extend((self.exchange.goes_on && !used.lasts).then_some((hand.step, used.source, used.ability)));
        if used.is_guess && hand.guess(hand.dice.len() as u8) != hand.dice.count(Face::Evade) {
            self.go_on(ModifiableRoll { modifiers: &modifiers, ..hand }, later, chance);
        } else {
            each_change(self.die, hand.dice, used.change, &picked, &mut |dice, share| {
                self.go_on(ModifiableRoll { dice, modifiers: &modifiers, ..hand }, later, chance * share)
            });
        }
        self.spent.truncate(before);
    }
}

/// Visits each way that a change can leave the dice, with its chance.
pub(super) fn each_change(die: &Faces, dice: &Dice, change: Change, picked: &[u8], visit: &mut dyn FnMut(&Dice, f64)) {
    let rerolled = match change {
        Change::RerollAll => dice.open_to(change).len(),
        Change::Reroll { .. } => picked.len(),
        _ => 0,
    };
    each_roll(die, rerolled as u8, &mut |fresh, chance| {
        let (mut dice, mut faces) = (dice.clone(), fresh.faces());
        dice.change(change, picked, || faces.next().unwrap_or(Face::Blank));
        visit(&dice, chance);
    });
}

/// Visits each roll of `count` dice with its chance, taking rolls that differ only in order as one.
pub(super) fn each_roll(die: &Faces, count: u8, visit: &mut dyn FnMut(&Dice, f64)) {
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
    deal(die, count.min(MAX_DICE), &mut Vec::new(), 1.0, visit);
}
