//! Exact odds of damage and of a contest, and the best answers on dice, which those odds take both players to give.
//!
//! Start at [`View::shot_odds`]. `search` goes through every roll and every legal choice, which `moves` lists, and
//! `tables` has the referee play whatever else happens on the way. `best` answers a question from the same search,
//! `described` sets up an attack from its cards alone, and `plain` counts the rolls that no card touches. The game's
//! own dice are never rolled here.

mod best;
mod described;
mod moves;
mod plain;
mod pool;
mod search;
mod tables;

pub use described::{Described, WrongWord};
pub use plain::{AttackTokens, DefenceTokens, attack_odds};
pub(crate) use plain::{contest_chance, wins_contest};
use search::Search;
use tables::Terms;

use crate::{Loan, Shot, View, WeaponCost};

/// The most work for odds or advice that a player reads, and for the computer's choice of a target in a playout.
const FOR_A_PLAYER: u32 = 10_000_000;
const FOR_A_TARGET: u32 = 40_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// The chance of each amount of damage from 0 up, shields included. What faceup cards add is not counted.
    pub damage: Vec<f64>,
    pub expected: f64,
    /// The chance that the attack hits, or does any damage without hitting.
    pub hit: f64,
    /// If not, there were too many ways for the dice to fall, and these come from a sample of them.
    pub is_exact: bool,
}

/// One way for an attack to end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Ending {
    damage: u8,
    hit: bool,
}

impl Ending {
    fn and(self, other: Self) -> Self {
        Self { damage: self.damage.saturating_add(other.damage), hit: self.hit || other.hit }
    }
}

impl Odds {
    /// `damage` has a place for each amount up to `most`, at least.
    fn of(endings: impl IntoIterator<Item = (Ending, f64)>, most: u8) -> Self {
        let (mut damage, mut hit) = (vec![0.0; usize::from(most) + 1], 0.0);
        for (ending, chance) in endings {
            damage.resize(damage.len().max(usize::from(ending.damage) + 1), 0.0);
            damage[usize::from(ending.damage)] += chance;
            hit += if ending.hit || ending.damage > 0 { chance } else { 0.0 };
        }
        let expected = damage.iter().zip(0..).map(|(chance, amount)| chance * f64::from(amount)).sum();
        Self { hit, expected, damage, is_exact: true }
    }
}

impl View {
    /// The odds of a shot that has not been declared yet, with the tokens and cards that both ships have.
    pub fn shot_odds(&self, shot: &Shot) -> Odds {
        if self.ship(shot.attacker).zip(self.ship(shot.target)).is_none() {
            return Odds::of([(Ending::default(), 1.0)], 0);
        }
        self.odds_on(shot, Terms { pays_with_focus: self.pays_with_focus(shot), ..Terms::default() }, FOR_A_PLAYER)
    }

    fn odds_on(&self, shot: &Shot, terms: Terms, work: u32) -> Odds {
        // Advice that is asked for within a search must not start another.
        if self.work.is_limited() {
            return attack_odds(shot.attack_dice, shot.defence_dice, Default::default(), Default::default());
        }
        self.odds_within(work, shot, terms).unwrap_or_else(|| Odds {
            is_exact: false,
            ..Odds::of(tables::sampled(self, shot, terms, FOR_A_PLAYER / 2), self.most_damage(shot))
        })
    }

    /// The same, if they are quick to count.
    pub(crate) fn quick_shot_odds(&self, shot: &Shot) -> Option<Odds> {
        self.odds_within(FOR_A_TARGET, shot, Terms::default())
    }

    /// Whether a focus token is the better way to pay for a weapon that spends a lock, if the ship has both.
    pub(crate) fn pays_with_focus(&self, shot: &Shot) -> bool {
        let ship = &self[shot.attacker];
        let expected = |pays_with_focus| {
            Some(self.odds_within(FOR_A_PLAYER, shot, Terms { pays_with_focus, ..Terms::default() })?.expected)
        };
        ship.secondary(shot.weapon).is_some_and(|weapon| weapon.needs == Some(WeaponCost::SpendLock))
            && self.focus_for_lock(ship).is_some()
            && self.has_for_an_attack(ship, Loan::Lock(shot.target))
            && expected(false).is_some_and(|lock| expected(true) > Some(lock))
    }

    fn odds_within(&self, work: u32, shot: &Shot, terms: Terms) -> Option<Odds> {
        let mut search = Search::new(self, work, terms)?;
        let endings = search.endings_of(self, shot);
        search.is_whole().then(|| Odds::of(endings, self.most_damage(shot)))
    }

    /// Without the results that cards add.
    fn most_damage(&self, shot: &Shot) -> u8 {
        let rolls = 1 + u8::from(self[shot.attacker].secondary(shot.weapon).is_some_and(|weapon| weapon.twice));
        self.fixed_damage(shot).unwrap_or(shot.attack_dice).saturating_mul(rolls)
    }
}
