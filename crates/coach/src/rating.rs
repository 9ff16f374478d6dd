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
        report: impl FnMut(Self),
    ) -> Self {
        Self::measure_in(|_| BATCH as u64, seeds, play, workers, report)
    }

    /// As [`Rating::measure`], for games that may be slow. The first report comes after two, and each later one after a
    /// quarter more.
    pub fn measure_eagerly(
        seeds: Range<u64>,
        play: impl Fn(u64) -> Option<Outcome> + Sync,
        workers: &impl Workers,
        report: impl FnMut(Self),
    ) -> Self {
        Self::measure_in(|played| (played / 4).clamp(2, BATCH as u64), seeds, play, workers, report)
    }

    fn measure_in(
        batch: fn(u64) -> u64,
        seeds: Range<u64>,
        play: impl Fn(u64) -> Option<Outcome> + Sync,
        workers: &impl Workers,
        mut report: impl FnMut(Self),
    ) -> Self {
        let (mut rating, mut first) = (Self::default(), seeds.start);
        while first < seeds.end && !workers.search().is_interrupted() {
            let count = (seeds.end - first).min(batch(first - seeds.start));
            workers
                .each(count as usize, |index| play(first + index as u64))
                .into_iter()
                .for_each(|ending| rating.add(ending));
            report(rating);
            first += count;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SingleThread;

    #[test]
    fn an_eager_rating_reports_early_and_often_and_ends_as_the_usual_one() {
        let (play, mut counts) = (|seed: u64| Some(Outcome::Won(Seat((seed % 3 % 2) as u8))), Vec::new());
        let rating = Rating::measure_eagerly(7..107, play, &SingleThread, |it| counts.push(it.games));
        assert_eq!(rating, Rating::measure(7..107, play, &SingleThread, |_| {}));
        assert!(counts[0] == 2 && counts.len() > 15, "{counts:?}");
    }
}
