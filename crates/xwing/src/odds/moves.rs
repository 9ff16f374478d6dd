//! The states that the dice of one roll of an attack go through, and the moves between them.

use std::hash::{Hash, Hasher};

use super::plain::share;
use super::pool::Pool;
use super::search::{Search, Worth};
use super::tables::{Facts, Passage, Sequel, TableId};
use crate::dice::Places;
use crate::{ATTACK_DIE, BothRolls, Change, DEFENCE_DIE, Dice, DiceStep, DiceTerms, Die, Face, Modifier, Source};

/// What a card that can be used only so often counts for in a tie, if a second roll could use it and if none could.
const ONCE: [f64; 2] = [0.5, 0.01];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct State {
    /// There is none once the dice are to be compared.
    pub step: Option<DiceStep>,
    pub table: TableId,
    /// The modifiers that have been used, by their bits.
    pub used: u64,
    /// The attack dice, and the defence dice.
    pub pools: [Pool; 2],
    pub terms: DiceTerms,
    /// The dice that are in the air, and whether they will land pinned.
    pub falling: (u8, bool),
    /// Whether the cards that call the roll have yet to be used, and what they have called.
    pub may_call: bool,
    pub guessed: Option<u8>,
    pub named: Option<Face>,
}

/// The search spends most of its time looking states up, so only what tells most of them apart is hashed.
impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let place =
            (self.table as u64) << 16 | u64::from(self.falling.0) << 8 | self.step.map_or(0, |step| step as u64);
        hasher.write_u128(self.pools[0].bits() ^ self.pools[1].bits().rotate_left(4));
        hasher.write_u64(self.used ^ place << 32);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Move {
    /// Uses the cards that call the roll, with this guess.
    Call(u8),
    /// One die lands.
    Land,
    TestGuess,
    /// Turns the die at this place to the named face.
    Fix(u8),
    /// The modifier at this place, with a bit for each die that is picked.
    Use {
        nth: usize,
        change: Change,
        picked: u32,
    },
    Pass,
}

/// One way that a move can turn out, with the damage that the move itself does to the defender.
pub(super) struct Outcome {
    pub state: State,
    pub damage: u8,
    pub chance: f64,
}

pub(super) fn places_in(picked: u32) -> Places {
    (0..u32::BITS - picked.leading_zeros()).filter(|place| picked >> place & 1 == 1).map(|it| it as u8).collect()
}

/// Each way to pick up to `most` of the open dice, taking dice that are alike as one. The first picks none.
fn picks(dice: &Dice, open: &[u8], most: u8) -> Vec<u32> {
    let mut picks = vec![0_u32];
    for (nth, &place) in open.iter().enumerate() {
        let twin = open[..nth].iter().rfind(|&&other| dice[usize::from(other)] == dice[usize::from(place)]);
        for before in 0..picks.len() {
            if picks[before].count_ones() < most.into() && twin.is_none_or(|twin| picks[before] >> twin & 1 == 1) {
                picks.push(picks[before] | 1 << place);
            }
        }
    }
    picks
}

impl State {
    /// As a roll is about to be made.
    pub fn before_roll(table: TableId, facts: &Facts, attack: Pool) -> Self {
        Self {
            step: Some(DiceStep::as_rolled(facts.is_defence)),
            table,
            used: 0,
            pools: [attack, Pool::default()],
            terms: DiceTerms::default(),
            falling: (facts.dice[0], false),
            may_call: !facts.calls[usize::from(facts.is_defence)].is_empty(),
            guessed: None,
            named: None,
        }
    }

    /// The dice are not needed while some are falling.
    pub fn dice(&self) -> [Dice; 2] {
        if self.falling.0 > 0 && !self.may_call { Default::default() } else { self.pools.map(Pool::dice) }
    }

    pub fn rolls<'a>(&self, facts: &Facts, [attack, defence]: &'a [Dice; 2]) -> BothRolls<'a> {
        BothRolls { attack, defence, terms: self.terms, sure: facts.sure }
    }
}

impl Search {
    /// Every legal move. `dice` are the state's, in any order.
    pub(super) fn moves(&self, state: &State, step: DiceStep, dice: &[Dice; 2]) -> Vec<Move> {
        if state.falling.0 > 0 && !state.may_call {
            return vec![Move::Land];
        }
        let facts = self.tables.facts(state.table);
        let (rolls, side) = (state.rolls(&facts, dice), usize::from(step.is_defence()));
        if state.may_call {
            let guesses = if facts.calls[side].iter().any(|it| it.face.is_none()) { state.falling.0 } else { 0 };
            let (least, most) = self.tables.terms.guess.map_or((0, guesses), |guess| (guess, guess));
            return (least..=most).map(Move::Call).collect();
        }
        if state.guessed.is_some() {
            return vec![Move::TestGuess];
        }
        let modifiers = facts.modifiers[step as usize].iter().enumerate().filter(|(_, it)| it.1 & state.used == 0);
        let offers = modifiers.map(|(nth, it)| (nth, &it.0, rolls.offer(&it.0, step))).filter(|it| it.2.is_usable());
        let (mut moves, mut may_pass) = (vec![Move::Pass], true);
        for (nth, modifier, offer) in offers {
            let using = |picked| Move::Use { nth, change: offer.change, picked };
            let most = offer.change.most_picked().unwrap_or(0);
            if modifier.must {
                return vec![using(offer.dice.iter().take(most.into()).fold(0, |bits, place| bits | 1 << place))];
            }
            // Picking none leaves the choice to the referee, unless it is a reroll.
            let picks_none = most == 0 || offer.dice.is_empty() || offer.change.is_reroll() && offer.needs_no_dice;
            moves.extend(picks(&dice[side], &offer.dice, most).into_iter().skip((!picks_none).into()).map(using));
            may_pass &= !(modifier.source == Source::Focus && facts.owes_focus[side]);
        }
        if state.named.is_some() && !dice[side].is_empty() {
            let places = picks(&dice[side], &dice[side].places(|_| true), 1);
            return places.into_iter().skip(1).map(|bit| Move::Fix(bit.trailing_zeros() as u8)).collect();
        }
        moves.split_off((!may_pass).into())
    }

    /// What the move takes from the attacker's side, less what it takes from the defender's.
    pub(super) fn price(&self, state: &State, step: DiceStep, chosen: Move) -> Worth {
        let Move::Use { nth, picked, .. } = chosen else { return Worth::default() };
        let facts = self.tables.facts(state.table);
        let Modifier { price, per_die, is_once, .. } = facts.modifiers[step as usize][nth].0;
        let times = if per_die { f64::from(picked.count_ones().max(1)) } else { 1.0 };
        // The defender's own harm is counted as damage.
        let (lasting, sign) = if step.is_the_attackers() { (price.total(), times) } else { (price.lasting, -times) };
        let slight = price.slight + if is_once { ONCE[usize::from(facts.is_last)] } else { 0.0 };
        match self.tables.terms.ignores_prices {
            true => Worth { damage: 0.0, tie: sign * (slight + lasting) },
            false => Worth { damage: sign * lasting, tie: sign * slight },
        }
    }

    pub(super) fn outcomes(&mut self, state: &State, step: DiceStep, dice: &[Dice; 2], chosen: Move) -> Vec<Outcome> {
        let (mut next, side) = (*state, usize::from(step.is_defence()));
        let mut change = |change, picked: &[u8]| {
            let mut after = dice[side].clone();
            after.change(change, picked, || Face::Blank);
            next.pools[side] = Pool::of(&after);
        };
        match chosen {
            Move::Land => {
                let die = if step.is_defence() { &DEFENCE_DIE } else { &ATTACK_DIE };
                let faces = Face::ALL.into_iter().map(|face| (face, share(die, |it| it == face)));
                let landed = faces.filter(|it| it.1 > 0.0).map(|(face, chance)| {
                    next.pools[side] = state.pools[side].with(Die { pinned: state.falling.1, ..face.into() });
                    next.falling = (state.falling.0 - 1, state.falling.1 && state.falling.0 > 1);
                    Outcome { state: next, damage: 0, chance }
                });
                return landed.collect();
            }
            Move::Call(guess) => return self.call(state, &dice[0], guess),
            Move::Use { nth, change, picked } => return self.modify(state, step, dice, (nth, change, picked)),
            Move::Pass => return self.pass(state, step, &dice[0]),
            Move::TestGuess => {
                if state.guessed == Some(dice[side].count(Face::Evade)) {
                    change(Change::Add(Face::Evade), &[]);
                }
                next.guessed = None;
            }
            Move::Fix(place) => {
                change(Change::Fix(state.named.unwrap_or(Face::Blank)), &[place]);
                next.named = None;
            }
        }
        vec![Outcome { state: next, damage: 0, chance: 1.0 }]
    }

    /// As the game suggests, the cards are used for every attack, and for a defence that has something to cancel.
    fn call(&mut self, state: &State, attack: &Dice, guess: u8) -> Vec<Outcome> {
        let facts = self.tables.facts(state.table);
        let mut outcomes = vec![Outcome { state: State { may_call: false, ..*state }, damage: 0, chance: 1.0 }];
        if facts.is_defence && attack.worth_cancelling(facts.sure, facts.fixed_damage.is_some()) == 0 {
            return outcomes;
        }
        for call in &facts.calls[usize::from(facts.is_defence)] {
            for Outcome { mut state, damage, chance } in std::mem::take(&mut outcomes) {
                let calls = &self.tables.facts(state.table).calls[usize::from(facts.is_defence)];
                let Some(nth) = calls.iter().position(|it| it == call) else {
                    outcomes.push(Outcome { state, damage, chance });
                    continue;
                };
                state.named = state.named.or(call.face);
                state.guessed = state.guessed.or(call.face.is_none().then_some(guess));
                let sequels = self.tables.after(state.table, Passage::Call(nth), |_| {});
                outcomes.extend(at_tables(&sequels, |table| State { table, ..state }).map(|it| Outcome {
                    damage: it.damage.saturating_add(damage),
                    chance: it.chance * chance,
                    ..it
                }));
            }
        }
        outcomes
    }

    fn modify(&mut self, state: &State, step: DiceStep, dice: &[Dice; 2], used: (usize, Change, u32)) -> Vec<Outcome> {
        let ((nth, change, picked), facts) = (used, self.tables.facts(state.table));
        let ((modifier, bit), side) = (facts.modifiers[step as usize][nth], usize::from(step.is_defence()));
        let (mut next, mut after) = (State { used: state.used | bit, ..*state }, dice[side].clone());
        let mut thrown = after.change(change, &places_in(picked), || Face::Blank);
        thrown.retain(|_| change.is_reroll() || change == Change::RollExtra);
        next.pools[side] = after.iter().zip(0..).filter(|it| !thrown.contains(&it.1)).map(|it| *it.0).collect();
        next.falling = (thrown.len() as u8, change.is_reroll() && !thrown.is_empty());
        next.terms.follow(if change.is_reroll() { next.falling.0 } else { 0 }, modifier.most_rerolls.is_some());
        next.terms.just_rerolled &= facts.has(|it| it.change == Change::AddMatching);
        change.term().into_iter().for_each(|term| next.terms.settle(term));
        if !(modifier.is_trade || modifier.is_once && !facts.is_last) {
            return vec![Outcome { state: self.tidied(next), damage: 0, chance: 1.0 }];
        }
        let times = if modifier.per_die { picked.count_ones() as u8 } else { 1 };
        let sequels = self.pay(state.table, step, nth, times, state.rolls(&facts, dice).sets_off(&modifier));
        at_tables(&sequels, |table| self.tidied(State { table, ..next })).collect()
    }

    fn pay(&mut self, table: TableId, step: DiceStep, nth: usize, times: u8, sets_off: bool) -> std::rc::Rc<[Sequel]> {
        let on = self.tables.facts(table).modifiers[step as usize][nth].0.on;
        self.tables.after(table, Passage::Modify(step, nth, times, sets_off), |attack| {
            attack.attack = Face::ALL.into_iter().filter(|&face| sets_off && on.contains(face)).collect();
        })
    }

    fn pass(&mut self, state: &State, step: DiceStep, attack: &Dice) -> Vec<Outcome> {
        let facts = self.tables.facts(state.table);
        let later = DiceStep::ALL.into_iter().filter(|&it| it > step && it.is_defence() == step.is_defence());
        let bits = later.clone().flat_map(|it| &facts.modifiers[it as usize]).fold(0, |bits, it| bits | it.1);
        let next = later.into_iter().find(|&it| !facts.modifiers[it as usize].is_empty());
        if next.is_some() || step.is_defence() {
            let state = self.tidied(State { step: next, used: state.used & bits, named: None, ..*state });
            return vec![Outcome { state, damage: 0, chance: 1.0 }];
        }
        let sequels = self.tables.after(state.table, Passage::RollDefence, |_| {});
        let defending = |table| {
            let facts = self.tables.facts(table);
            let counts_dice = facts.has(|it| it.change == Change::RollExtra || !it.on.is_empty());
            let compared = if facts.crits_are_hits { attack.without_crits() } else { attack.clone() };
            let kept = compared.iter().filter(|die| counts_dice || die.face.is_success());
            let pool = kept.map(|&die| if die.aside { die } else { die.face.into() }).collect();
            let terms = DiceTerms { is_sealed: false, just_rerolled: false, rerolled: 0, ..state.terms };
            State { terms, ..State::before_roll(table, &facts, pool) }
        };
        at_tables(&sequels, defending).collect()
    }

    /// Forgets which dice are pinned once nothing could reroll them, which makes many states one.
    fn tidied(&mut self, mut state: State) -> State {
        if !state.step.is_some_and(|step| self.could_reroll(state.table, step, state.used)) {
            (state.pools, state.falling.1) = (state.pools.map(Pool::unpinned), false);
        }
        state
    }

    /// Paying for one change may bring another, as when a spent focus token earns a lock.
    fn could_reroll(&mut self, table: TableId, from: DiceStep, used: u64) -> bool {
        if let Some(&known) = self.rerolls.get(&(table, from, used)) {
            return known;
        }
        let facts = self.tables.facts(table);
        let steps = DiceStep::ALL.into_iter().filter(|&it| it >= from && it.is_defence() == from.is_defence());
        let mut left = steps
            .flat_map(|step| facts.modifiers[step as usize].iter().enumerate().map(move |(nth, it)| (step, nth, it)))
            .filter(|it| it.2.1 & used == 0);
        let could = !self.tables.work.spend(crate::work::cost::ROLL)
            || left.clone().any(|it| it.2.0.change.is_reroll())
            || left.any(|(step, nth, (modifier, bit))| {
                let sequels = modifier.is_trade.then(|| self.pay(table, step, nth, 1, modifier.has_effects));
                let mut tables = sequels.iter().flat_map(|it| it.iter()).filter_map(|it| it.table);
                tables.any(|table| self.could_reroll(table, step, used | bit))
            });
        self.rerolls.insert((table, from, used), could);
        could
    }
}

fn at_tables(sequels: &[Sequel], mut state: impl FnMut(TableId) -> State) -> impl Iterator<Item = Outcome> {
    sequels
        .iter()
        .filter_map(move |it| Some(Outcome { state: state(it.table?), damage: it.ending.damage, chance: it.chance }))
}
