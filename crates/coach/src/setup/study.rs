//! A set-up's rating together with how its games went, and what tells two set-ups apart.

use rangeband_core::{Events, LabFacts, Level, Outcome, Search, Seat};

use super::{Mean, Measure, Setup};
use crate::playout::{for_seat, share};
use crate::rating::BATCH;
use crate::{Match, Playouts, Rating, Workers};

/// The rounds whose chances are kept.
const ROUNDS: usize = 12;
const BINS: usize = 21;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Study {
    /// It is the one that [`Setup::rate`] gives.
    pub rating: Rating,
    means: [Mean; Measure::ALL.len()],
    rounds: [RoundChances; ROUNDS + 1],
}

/// The side's chances in all the games after so many rounds. A game that is over has its result, with a draw as a half.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RoundChances {
    mean: Mean,
    bins: [u32; BINS],
    /// The games that were not yet over.
    open: u32,
}

impl RoundChances {
    pub fn mean(&self) -> f64 {
        self.mean.value().unwrap_or(0.0)
    }

    /// The chances between which the middle half of the games lie.
    pub fn middle_half(&self) -> [f64; 2] {
        let games: u32 = self.bins.iter().sum();
        [1, 3].map(|quarters| {
            let mut below = 0;
            let bin = self.bins.iter().position(|count| {
                below += count;
                4 * below >= quarters * games
            });
            bin.unwrap_or(0) as f64 / (BINS - 1) as f64
        })
    }
}

/// One game, from the side that is studied.
struct Played {
    outcome: Outcome,
    measures: [Option<f64>; Measure::ALL.len()],
    /// As each round began.
    chances: Vec<f64>,
}

impl Study {
    /// With those that could not be played.
    pub fn played(&self) -> u32 {
        self.rating.games + self.rating.failed
    }

    pub fn mean(&self, measure: Measure) -> Mean {
        self.means[measure as usize]
    }

    /// Whether either side had an objective to race to.
    pub fn has_race(&self) -> bool {
        [Measure::ObjectiveRound, Measure::EnemyObjectiveRound].iter().any(|&it| self.mean(it).value().is_some())
    }

    /// At the start and after each round, until nine games in ten are over.
    pub fn rounds(&self) -> &[RoundChances] {
        let last = self.rounds.iter().position(|round| 10 * round.open <= self.rating.games);
        &self.rounds[..=last.unwrap_or(ROUNDS)]
    }

    /// The measures in which it is clearly better than the other, the greatest difference first. A clear difference
    /// that is neither better nor worse comes last.
    pub fn edges_over(&self, other: &Self) -> Vec<Measure> {
        let edge = |measure: Measure| {
            let above = self.mean(measure).above(&other.mean(measure))?;
            let size = measure.more_is_better().map_or(0.0, |is_better| if is_better { above } else { -above });
            (size >= 0.0).then_some((measure, size))
        };
        let mut edges = Vec::from_iter(Measure::ALL.into_iter().filter_map(edge));
        edges.sort_by(|a, b| b.1.total_cmp(&a.1));
        edges.into_iter().map(|(measure, _)| measure).collect()
    }

    fn add(&mut self, played: Option<Played>, seat: Seat) {
        self.rating.add(played.as_ref().map(|it| it.outcome));
        let Some(Played { outcome, measures, chances }) = played else { return };
        for (mean, value) in self.means.iter_mut().zip(measures) {
            value.into_iter().for_each(|value| mean.add(value));
        }
        for (nth, round) in self.rounds.iter_mut().enumerate() {
            let chance = for_seat(seat, chances.get(nth).copied().unwrap_or(share(outcome)));
            round.mean.add(chance);
            round.bins[((chance * (BINS - 1) as f64).round() as usize).min(BINS - 1)] += 1;
            round.open += u32::from(nth < chances.len());
        }
    }
}

impl<G: LabFacts> Setup<G> {
    /// Plays on until there are so many games, and reports the study as it grows.
    pub fn study(&self, mut study: Study, games: u32, workers: &impl Workers, mut report: impl FnMut(&Study)) -> Study {
        while study.played() < games && !workers.search().is_interrupted() {
            let (first, count) = (u64::from(study.played()), BATCH.min((games - study.played()) as usize));
            for played in workers.each(count, |index| self.watch(first + index as u64)) {
                study.add(played, self.seat);
            }
            report(&study);
        }
        study
    }

    fn watch(&self, seed: u64) -> Option<Played> {
        let mut playing = Match::from_position(self.confirmed(self.draft.as_ref(), seed)?, &[Level::Quick], seed);
        let (mut facts, mut chances) = (Vec::new(), Vec::new());
        while playing.game().outcome().is_none() {
            let (round, mut events) = (playing.game().round(), Events::kept());
            if chances.len() < (round as usize).min(ROUNDS + 1) {
                chances.push(playing.game().prospects());
            }
            playing.advance_telling(&Playouts::UNTIL_DONE, &mut events).ok()?;
            let told = events.into_vec().into_iter().filter_map(|event| playing.game().fact(&event));
            facts.extend(told.map(|fact| (round.max(1), fact)));
        }
        let measures = Measure::ALL.map(|measure| measure.of(&facts, self.seat));
        Some(Played { outcome: playing.game().outcome()?, measures, chances })
    }
}
