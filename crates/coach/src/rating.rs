//! A win chance, measured by playing games out.

use std::ops::Range;

use rangeband_core::{Outcome, Search, Seat};

use crate::Workers;

/// Games between two looks at the result.
pub(crate) const BATCH: usize = 32;
/// Standard deviations in a 95% margin.
pub(crate) const Z: f64 = 1.96;

/// How a run of games ended. A crew's wins go to its first seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    pub games: u32,
    pub wins: [u32; 2],
    pub draws: u32,
    /// Games that could not be played, which are in no other count.
    pub failed: u32,
}

impl Rating {
    /// Plays one game for each seed, and reports the rating as it grows.
    pub fn measure(
        seeds: Range<u64>,
        play: impl Fn(u64) -> Option<Outcome> + Sync,
        workers: &impl Workers,
        mut report: impl FnMut(Self),
    ) -> Self {
        let mut rating = Self::default();
        for first in seeds.clone().step_by(BATCH).take_while(|_| !workers.search().is_interrupted()) {
            let count = (seeds.end - first).min(BATCH as u64) as usize;
            workers.each(count, |index| play(first + index as u64)).into_iter().for_each(|ending| rating.add(ending));
            report(rating);
        }
        rating
    }

    pub(crate) fn add(&mut self, ending: Option<Outcome>) {
        match ending {
            None => return self.failed += 1,
            Some(Outcome::Won(seat)) => self.wins[seat.index().min(1)] += 1,
            Some(Outcome::Survived { .. }) => self.wins[0] += 1,
            Some(Outcome::Draw) => self.draws += 1,
            Some(Outcome::Perished) => {}
        }
        self.games += 1;
    }

    pub(crate) fn won(&self, seat: Seat) -> f64 {
        self.wins.get(seat.index()).copied().unwrap_or(0).into()
    }

    /// The share of games that the seat won outright.
    pub fn chance(&self, seat: Seat) -> f64 {
        self.won(seat) / f64::from(self.games.max(1))
    }

    /// Half the width of the 95% interval.
    pub fn margin(&self, seat: Seat) -> f64 {
        margin_of(self.won(seat), self.games.into())
    }

    /// Whether this is better for the seat than the other, by more than luck explains.
    pub fn beats(&self, other: &Self, seat: Seat) -> bool {
        self.chance(seat) - other.chance(seat) > self.margin(seat).hypot(other.margin(seat))
    }
}

/// By Agresti and Coull's rule, which is not zero after a run of wins.
pub(crate) fn margin_of(won: f64, games: f64) -> f64 {
    let games = games + Z * Z;
    let chance = (won + Z * Z / 2.0) / games;
    Z * (chance * (1.0 - chance) / games).sqrt()
}
