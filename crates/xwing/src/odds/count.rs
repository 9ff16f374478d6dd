//! Goes through every way that the dice of an attack can fall and be changed.

use std::collections::BTreeMap;

use super::Modifier;
use super::rolls::{Chances, Rolls};
use crate::autoplay::{ModifiableRoll, with_margin};
use crate::dice::{Faces, Uncancellable};
use crate::{ATTACK_DIE, Change, DEFENCE_DIE, Dice, DiceStep, Face, Source};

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
    pub rolls: &'a Rolls,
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
            if self.rolls.work.is_spent() {
                break;
            }
            let enough = if is_all_or_nothing && successes > cancellable { 0 } else { cancellable };
            for (defence, second) in &*defences
                .entry(enough)
                .or_insert_with(|| self.tally(&DEFENCE_DIE, &self.defence, enough, is_all_or_nothing))
            {
                let cancelled = cancellable.min(defence.successes);
                let damage = self.fixed_damage.filter(|_| successes > cancelled).unwrap_or(successes - cancelled);
                self.rolls.add(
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
            Pool::ToRoll(count) => self.rolls.each(die, count, &mut |dice, chance| tally.begin(dice, steps, chance)),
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
        let &Exchange { rolls, sure, crits_are_hits, goes_on, .. } = self.exchange;
        let (hits, crits) =
            if crits_are_hits { dice.without_crits().cancellable(sure) } else { dice.cancellable(sure) };
        let (cancellable, spent) = (hits + crits, self.spent.clone());
        rolls.add(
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
            self.exchange.rolls.each_change(self.die, hand.dice, used.change, &picked, &mut |dice, share| {
                self.go_on(ModifiableRoll { dice, modifiers: &modifiers, ..hand }, later, chance * share)
            });
        }
        self.spent.truncate(before);
    }
}
