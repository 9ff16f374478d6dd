//! Finds the best move of each player in every state of a roll, and then the chances that those moves lead to.
//!
//! Each roll of a weapon that attacks twice is played for itself, as the published figures are.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::Ending;
use super::moves::{Move, Outcome, State};
use super::pool::Pool;
use super::tables::{Passage, Sequel, TableId, Tables, Terms};
use crate::work::cost;
use crate::{Dice, DiceStep, Face, Shot, View};

/// Rounding makes less of a difference than this, and no roll of real cards does.
const ROUNDING: f64 = 1e-12;
/// What these count for in a tie. A hit that is sure to be cancelled may still use up one of the defender's tokens.
const CRIT: f64 = 0.1;
const HOPELESS_HIT: f64 = 10.0;

/// The most moves in one roll. A file could have its abilities lead back to where they began.
const DEEPEST: u16 = 150;

/// What a state is worth to the attacker, and so costs the defender.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Worth {
    /// The mean damage, less the prices that last.
    pub damage: f64,
    pub tie: f64,
}

impl Worth {
    /// For the player of this step.
    pub fn is_better(self, other: Self, step: DiceStep) -> bool {
        let is_tied = (self.damage - other.damage).abs() <= ROUNDING;
        let more = if is_tied { self.tie - other.tie } else { self.damage - other.damage };
        (if step.is_the_attackers() { more } else { -more }) > ROUNDING
    }
}

pub(super) struct Search {
    pub(super) tables: Tables,
    best: HashMap<State, (Worth, Move)>,
    depth: u16,
    pub(super) rerolls: HashMap<(TableId, DiceStep, u64), bool>,
    endings: HashMap<TableId, Rc<BTreeMap<Ending, f64>>>,
}

impl Search {
    /// There is none for a table that is itself part of a search.
    pub fn new(view: &View, work: u32, terms: Terms) -> Option<Self> {
        (!view.work.is_limited()).then(|| Self {
            tables: Tables::new(work, terms),
            best: HashMap::new(),
            depth: 0,
            rerolls: HashMap::new(),
            endings: HashMap::new(),
        })
    }

    /// If not, the work has run out, and nothing that it has found can be trusted.
    pub fn is_whole(&self) -> bool {
        !self.tables.work.is_spent()
    }

    pub fn worth(&mut self, state: &State) -> Worth {
        let Some(step) = state.step else { return self.final_worth(state) };
        if let Some(known) = self.best.get(state) {
            return known.0;
        }
        let dice = state.dice();
        let cost = if self.depth < DEEPEST { cost::ROLL } else { u32::MAX };
        let moves = if self.tables.work.spend(cost) { self.moves(state, step, &dice) } else { Vec::new() };
        self.depth += 1;
        let best = self.best_of(state, step, &dice, moves);
        self.depth -= 1;
        let Some(best) = best else { return Worth::default() };
        self.best.insert(*state, best);
        best.0
    }

    /// Damage that a friend would take for the defender is none the less a loss, so cards count only where they add.
    fn final_worth(&mut self, state: &State) -> Worth {
        let facts = self.tables.facts(state.table);
        let (hits, crits) = state.rolls(&facts, &state.dice()).piercing();
        let mut worth = match facts.fixed_damage {
            // A weapon that does no damage is fired for what else its hit does.
            Some(damage) => Worth { damage: if hits + crits > 0 { damage.max(1).into() } else { 0.0 }, tie: 0.0 },
            None => Worth { damage: (hits + crits).into(), tie: CRIT * f64::from(crits) },
        };
        if facts.acts_on_a_hit && facts.is_last {
            let dealt = self.compared(state).iter().map(|it| it.chance * f64::from(it.ending.damage)).sum();
            worth.damage = worth.damage.max(dealt);
        }
        worth
    }

    fn compared(&mut self, state: &State) -> Rc<[Sequel]> {
        let dice = state.dice();
        let (hits, crits) = state.rolls(&self.tables.facts(state.table), &dice).piercing();
        let passage = Passage::Compare(hits, crits, crits < dice[0].count(Face::Crit));
        self.tables.after(state.table, passage, |attack| {
            ([attack.attack, attack.defence], attack.dice_terms) = (dice, state.terms);
        })
    }

    /// The first of the moves than which no other is better.
    pub fn best_of(
        &mut self,
        state: &State,
        step: DiceStep,
        dice: &[Dice; 2],
        moves: Vec<Move>,
    ) -> Option<(Worth, Move)> {
        let weighed = moves.into_iter().map(|it| (self.worth_of(state, step, dice, it), it));
        weighed.reduce(|best, next| if next.0.is_better(best.0, step) { next } else { best })
    }

    pub fn worth_of(&mut self, state: &State, step: DiceStep, dice: &[Dice; 2], chosen: Move) -> Worth {
        if !self.tables.work.spend(cost::ROLL) {
            return Worth::default();
        }
        let price = self.price(state, step, chosen);
        let mut sum = Worth { damage: -price.damage, tie: -price.tie };
        for Outcome { state: next, damage, chance } in self.outcomes(state, step, dice, chosen) {
            let mut worth = self.worth(&next);
            if !step.is_defence() && next.step.is_some_and(DiceStep::is_defence) && worth.damage <= ROUNDING {
                worth.tie += HOPELESS_HIT * f64::from(dice[0].successes());
            }
            sum.damage += chance * (worth.damage + f64::from(damage));
            sum.tie += chance * worth.tie;
        }
        sum
    }

    /// Follows the best moves until the dice are to be compared. Each state comes with the damage done on the way.
    pub fn follow(&mut self, from: Vec<Outcome>) -> BTreeMap<(State, u8), f64> {
        let (mut open, mut ended) = (BTreeMap::new(), BTreeMap::new());
        from.into_iter().for_each(|it| *open.entry((it.state, it.damage)).or_default() += it.chance);
        while !open.is_empty() && self.is_whole() {
            for ((state, damage), chance) in std::mem::take(&mut open) {
                let Some(step) = state.step else {
                    *ended.entry((state, damage)).or_default() += chance;
                    continue;
                };
                self.worth(&state);
                let Some(&(_, best)) = self.best.get(&state).filter(|_| self.tables.work.spend(cost::ROLL)) else {
                    break;
                };
                let chance: f64 = chance;
                for it in self.outcomes(&state, step, &state.dice(), best) {
                    *open.entry((it.state, damage.saturating_add(it.damage))).or_default() += chance * it.chance;
                }
            }
        }
        ended
    }

    /// How a shot ends, with each of its rolls.
    pub fn endings_of(&mut self, view: &View, shot: &Shot) -> BTreeMap<Ending, f64> {
        let mut endings = BTreeMap::new();
        for sequel in self.tables.declared(view, shot) {
            self.add_endings(sequel.table, sequel.ending, sequel.chance, &mut endings);
        }
        endings
    }

    /// With the rolls that start at this table, if there is one.
    fn add_endings(&mut self, table: Option<TableId>, so_far: Ending, chance: f64, to: &mut BTreeMap<Ending, f64>) {
        let Some(table) = table else { return *to.entry(so_far).or_default() += chance };
        if !self.endings.contains_key(&table) {
            let state = State::before_roll(table, &self.tables.facts(table), Pool::default());
            let endings = self.endings_from(vec![Outcome { state, damage: 0, chance: 1.0 }], true);
            self.endings.insert(table, endings.into());
        }
        for (&ending, share) in self.endings[&table].iter() {
            *to.entry(so_far.and(ending)).or_default() += chance * share;
        }
    }

    /// How the roll under way ends, and with `goes_on` the second roll too.
    pub fn endings_from(&mut self, from: Vec<Outcome>, goes_on: bool) -> BTreeMap<Ending, f64> {
        let mut endings = BTreeMap::new();
        for ((state, damage), chance) in self.follow(from) {
            let facts = self.tables.facts(state.table);
            for sequel in self.compared(&state).iter() {
                let next = sequel.table.filter(|&it| goes_on && !facts.is_last && self.tables.facts(it).is_last);
                self.add_endings(
                    next,
                    sequel.ending.and(Ending { damage, hit: false }),
                    chance * sequel.chance,
                    &mut endings,
                );
            }
        }
        endings
    }
}
