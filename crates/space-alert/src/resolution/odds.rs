//! Exact odds over all orders of the damage tiles.
//!
//! The resolution branches only where tiles are drawn, on which tiles they are rather than on their order, and equal
//! states are merged after each draw and each turn.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasherDefault, DefaultHasher};

use arrayvec::ArrayVec;

use super::{Listener, Ship, Stage, State, Tiles};
use crate::{Action, Board, Effect, Element, Mark, Mission, PerZone, Set, Station, Store, Tile, Way, Zone};

pub type Fraction = num_rational::Ratio<i64>;

/// How many ways the three piles can lie.
pub(crate) const ORDERS: i64 = 720 * 720 * 720;

/// The hasher is fixed, so that a watcher sees the same steps in the same order each time.
type States = HashMap<State, i64, BuildHasherDefault<DefaultHasher>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds {
    /// Each possible score, highest first, and then `None` for a lost ship.
    pub scores: Vec<(Option<i32>, Fraction)>,
}

impl Odds {
    pub fn of(mission: &Mission, boards: &[Board]) -> Self {
        Self::watching(mission, boards, |_, _, (), _| {})
    }

    /// Shows `watch` every step that can happen: the states before and after, its reports, and in how many of the
    /// [`ORDERS`] it happens.
    pub(crate) fn watching<L: Listener + Default>(
        mission: &Mission,
        boards: &[Board],
        mut watch: impl FnMut(&State, &State, L, i64),
    ) -> Self {
        let mut scores = BTreeMap::<_, i64>::new();
        let start = State::new(mission, boards);
        let mut waiting = BTreeMap::from([(start.moment(), States::from_iter([(start, ORDERS)]))]);
        while let Some((_, states)) = waiting.pop_first() {
            for (mut before, orders) in states {
                let mut branch = Branch::default();
                loop {
                    let (mut state, mut heard) = (before.clone(), L::default());
                    state.step(mission, &mut branch, &mut heard);
                    let share = orders / branch.ways();
                    watch(&before, &state, heard, share);
                    if branch.draws.is_empty() && state.ending.is_none() && before.next.stage != Stage::Close {
                        before = state;
                        continue;
                    }
                    if branch.ways() > 1 || before.next.stage == Stage::Close {
                        state.forget_harmless_tiles(mission);
                    }
                    match state.ending {
                        Some(_) => *scores.entry(state.score(mission)).or_default() += share,
                        None => *waiting.entry(state.moment()).or_default().entry(state).or_default() += share,
                    }
                    if !branch.next() {
                        break;
                    }
                }
            }
        }
        Self {
            scores: scores.into_iter().rev().map(|(score, orders)| (score, Fraction::new(orders, ORDERS))).collect(),
        }
    }

    /// `None` if any order loses the ship.
    pub fn mean(&self) -> Option<Fraction> {
        self.scores.iter().map(|&(score, odds)| Some(odds * i64::from(score?))).sum()
    }

    pub fn survival(&self) -> Fraction {
        self.scores.iter().filter(|(score, _)| score.is_some()).map(|&(_, odds)| odds).sum()
    }
}

impl State {
    /// Makes states equal that differ only in which harmless tiles are drawn. No weapon may be waiting to hit.
    fn forget_harmless_tiles(&mut self, mission: &Mission) {
        let telling = self.telling_tiles(mission);
        for &zone in Zone::ALL {
            let (drawn, harmless) = (self.ship.tiles[zone], Set::ALL.without(telling[zone]));
            let count = drawn.without(telling[zone]).len();
            self.ship.tiles[zone] = drawn.without(harmless).or(harmless.iter().take(count.into()).collect());
        }
    }

    /// Delays keep cards in order and a pilot lands where they took off, so each card's station is known ahead.
    fn telling_tiles(&self, mission: &Mission) -> PerZone<Set<Tile>> {
        let mut telling = PerZone::<Set<Tile>>::default();
        for (id, member) in self.members().zip(&self.crew).filter(|(_, member)| !member.knocked_out) {
            let first = self.next.turn + u8::from(self.next.stage > Stage::Crew(id));
            let mut at = member.station.unwrap_or(Station::UpperRed);
            for (_, action) in member.board.actions().filter(|&(slot, _)| slot >= first) {
                let (tiles, upper) = (&mut telling[at.zone()], at.is_upper());
                match action {
                    Action::A | Action::HeroicA => {
                        _ = tiles.insert(if upper { Tile::UpperWeapon } else { Tile::LowerWeapon })
                    }
                    Action::B | Action::HeroicB => _ = tiles.insert(if upper { Tile::Shield } else { Tile::Reactor }),
                    Action::Lift => {
                        tiles.insert(Tile::Gravolift);
                        at = at.towards(Way::Lift).unwrap_or(at);
                    }
                    Action::Red => at = at.towards(Way::Red).unwrap_or(at),
                    Action::Blue => at = at.towards(Way::Blue).unwrap_or(at),
                    Action::To(to) if mission.mode.allows(action) => at = to,
                    Action::To(_) | Action::C | Action::Bots | Action::HeroicBots => {}
                }
            }
        }
        let mut effects =
            mission.threats().iter().flat_map(|it| Mark::ALL.iter().flat_map(|&mark| it.card.effects(mark)));
        let recharged = effects.any(|effect| *effect.unconditional() == Effect::ChargeShield);
        for &zone in Zone::ALL {
            for (store, tile) in [(Store::Shield, Tile::Shield), (Store::Reactor, Tile::Reactor)] {
                // A full store loses a cube to its tile.
                if recharged || self.ship.cubes(store, zone) >= Ship::START.capacity(store, zone) {
                    telling[zone].insert(tile);
                }
            }
        }
        telling
    }
}

/// One way through the draws of a step. It counts through them all like an odometer.
#[derive(Default)]
struct Branch {
    /// For each draw, the choice taken and how many there are.
    draws: Vec<(usize, usize)>,
    reached: usize,
}

impl Branch {
    fn ways(&self) -> i64 {
        self.draws.iter().map(|&(_, choices)| choices as i64).product()
    }

    fn next(&mut self) -> bool {
        self.reached = 0;
        while let Some((taken, choices)) = self.draws.pop() {
            if taken + 1 < choices {
                self.draws.push((taken + 1, choices));
                return true;
            }
        }
        false
    }
}

impl Tiles for Branch {
    fn draw(&mut self, _: Zone, pile: Set<Tile>, count: u8) -> ArrayVec<Tile, 6> {
        let mut choices = (0..1u8 << pile.len()).filter(|picks| picks.count_ones() == u32::from(count));
        if self.reached == self.draws.len() {
            self.draws.push((0, choices.clone().count()));
        }
        let picks = choices.nth(self.draws[self.reached].0).unwrap_or_default();
        self.reached += 1;
        pile.iter().zip(0..Tile::ALL.len()).filter(|(_, bit)| picks >> bit & 1 == 1).map(|(tile, _)| tile).collect()
    }
}
