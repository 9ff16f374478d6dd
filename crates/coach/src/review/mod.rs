//! A finished game looked over: its win chance from step to step, what moved it, and the decisions that cost most.
//!
//! `moves` cuts the record up, `decision` plays one choice out beside others, and `suspects` picks the mistakes. The
//! plot is then drawn through what they found, in `plot`, so that it cannot disagree with them.

mod decision;
mod mistake;
mod moves;
mod player;
mod plot;
mod suspects;
mod tally;

use rangeband_core::{Duel, Record, Search, Seat};

use self::decision::{Decision, Stage};
pub use self::mistake::{Attempt, Mistake, Verdict};
use self::moves::Move;
pub use self::player::only_player;
use self::plot::Measures;
pub use self::plot::{Split, Swing};
use self::tally::Tally;
use crate::playout::{for_seat, share};
use crate::{Playouts, Workers, play_ahead};

/// What each part of the work may spend over the whole game, in multiples of the playouts of [`Duel::REVIEW`].
const FIRST_PLOT: usize = 56;
const FINER_PLOT: usize = 112;
const COMPARING: usize = 170;
/// The most of those that one position or decision gets.
const MOST_FOR_ONE: usize = 6;
/// Jobs between two reports.
const BATCH: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Review<G: Duel> {
    /// The first seat's chance before the first step, with a draw as half a win.
    pub start: f64,
    /// They cover every step, and each begins with the chance at which the last one ends.
    pub swings: Vec<Swing>,
    /// The choices at which the plot falls most. They are both seats', the costliest first.
    pub mistakes: Vec<Mistake<G>>,
    /// Choices that `quick` would not have bettered, and so leave the plot level, but that the search found a far
    /// better one for. The greatest gain is first.
    pub missed_chances: Vec<Mistake<G>>,
    /// The share of the work that is done. Until it is 1, no swing is split and there are no mistakes.
    pub progress: f64,
}

/// A game under review, and what has been measured of each of its moves.
struct Study<'a, G: Duel, W> {
    record: &'a Record<G>,
    workers: &'a W,
    moves: Vec<Move<G>>,
    measures: Vec<Measures>,
    result: f64,
}

impl<G: Duel> Review<G> {
    /// A first plot alone, for a twentieth of the work. `None` if the game is not over.
    pub fn plot(record: &Record<G>, workers: &impl Workers) -> Option<Self> {
        Some(Study::begin(record, workers)?.first_plot())
    }

    /// Reports the first plot as the work goes on, and then the whole review. `None` if the game is not over, or if the
    /// work was interrupted.
    pub fn of(record: &Record<G>, workers: &impl Workers, mut report: impl FnMut(&Self)) -> Option<Self> {
        let mut study = Study::begin(record, workers)?;
        let mut review = study.first_plot();
        let mut advance = |progress| {
            review.progress = progress;
            report(&review);
        };
        advance(0.05);
        study.measure_positions(Stage::FinerPlot, FINER_PLOT, |done| advance(0.05 + 0.1 * done));
        study.compare_choices(|done| advance(0.15 + 0.15 * done));
        let found = study.find_mistakes(|done| advance(0.3 + 0.69 * done));
        if workers.search().is_interrupted() {
            return None;
        }
        let swings = plot::split(&study.moves, &study.measures, study.result);
        let found = found.into_iter().map(|(at, it)| it.on_plot(&swings[at]));
        let (mistakes, missed_chances) = mistake::ranked(found.collect(), |step| record.position(step).round());
        let review = Self { mistakes, missed_chances, progress: 1.0, ..Self::through(swings, study.result) };
        report(&review);
        Some(review)
    }

    fn through(swings: Vec<Swing>, result: f64) -> Self {
        let start = swings.first().map_or(result, |it| it.before);
        Self { start, swings, mistakes: Vec::new(), missed_chances: Vec::new(), progress: 0.0 }
    }

    pub fn is_done(&self) -> bool {
        self.progress >= 1.0
    }

    /// The first seat's chance after so many steps.
    pub fn chance(&self, steps: usize) -> f64 {
        let begun = &self.swings[..self.swings.partition_point(|swing| swing.steps.start < steps)];
        begun.last().map_or(self.start, |swing| if steps < swing.settled { swing.chosen } else { swing.after })
    }

    pub fn chance_of(&self, seat: Seat, steps: usize) -> f64 {
        for_seat(seat, self.chance(steps))
    }

    /// What moved this seat's chance in the swings that begin within so many steps. Over the whole game, the three
    /// parts take it from the start to the result exactly.
    pub fn totals(&self, seat: Seat, steps: usize) -> Split {
        self.swings.iter().take_while(|swing| swing.steps.start < steps).map(|swing| swing.split(seat)).sum()
    }

    /// The 95% margin of the total of this seat's choices.
    pub fn margin(&self, seat: Seat) -> f64 {
        self.swings.iter().filter(|swing| swing.seat == Some(seat)).fold(0.0, |sum, swing| swing.margin.hypot(sum))
    }
}

impl<'a, G: Duel, W: Workers> Study<'a, G, W> {
    fn begin(record: &'a Record<G>, workers: &'a W) -> Option<Self> {
        let (result, moves) = (share(record.game().outcome()?), moves::of(record));
        let mut study = Self { record, workers, measures: vec![Measures::default(); moves.len()], moves, result };
        study.measure_positions(Stage::FirstPlot, FIRST_PLOT, |_| {});
        Some(study)
    }

    fn first_plot(&self) -> Review<G> {
        Review::through(plot::unsplit(&self.moves, &self.measures, self.result), self.result)
    }

    fn playouts() -> usize {
        G::REVIEW.playouts.max(1) as usize
    }

    /// An even share of a budget.
    fn each_of(budget: usize, count: usize) -> usize {
        (budget * Self::playouts() / count.max(1)).clamp(2, MOST_FOR_ONE * Self::playouts())
    }

    fn decision(&self, at: usize) -> Option<Decision<'a, G>> {
        let (Move { steps, choice, .. }, search) = (&self.moves[at], self.workers.search());
        choice.as_ref().map(|it| Decision::new(self.record, steps.start, it.seat, it.plan.clone(), search))
    }

    /// Runs a job for each item, and reports the share that is done.
    fn for_each<I: Sync, T: Send>(
        &self,
        items: &[I],
        job: impl Fn(&I) -> T + Sync + Send,
        mut report: impl FnMut(f64),
    ) -> Vec<T> {
        let mut results = Vec::new();
        for batch in items.chunks(BATCH) {
            results.extend(self.workers.each(batch.len(), |at| job(&batch[at])));
            report(results.len() as f64 / items.len() as f64);
        }
        results
    }

    /// Plays on from the table as it really was, secrets and all, wherever the chance may have changed.
    fn measure_positions(&mut self, stage: Stage, budget: usize, report: impl FnMut(f64)) {
        let places = Vec::from_iter(
            (0..self.moves.len()).filter(|&at| at == 0 || self.moves[at].is_news_after(&self.moves[at - 1])),
        );
        let (count, search) = (Self::each_of(budget, places.len()), self.workers.search());
        let measure = |&at: &usize| {
            let game = self.record.position(self.moves[at].steps.start);
            // Every position has the same seeds, so that their errors go the same way as far as they can.
            Tally::from_iter(stage.seeds(0, count).filter_map(|seed| play_on(game, Seat(0), &[], seed, search)))
        };
        let tallies = self.for_each(&places, measure, report);
        for (at, tally) in places.into_iter().zip(tallies) {
            self.measures[at].before += tally;
        }
    }

    /// Sets each choice beside what `quick` would have done. The same choice is worth exactly nothing.
    fn compare_choices(&mut self, report: impl FnMut(f64)) {
        let places = Vec::from_iter((0..self.moves.len()).filter(|&at| self.moves[at].is_unusual()));
        let pairs = Self::each_of(COMPARING / 2, places.len());
        let compare =
            |&at: &usize| self.decision(at).map(|it| it.gain_on_quick(Stage::Comparing, pairs)).unwrap_or_default();
        let gains = self.for_each(&places, compare, report);
        for (at, gain) in places.into_iter().zip(gains) {
            (self.measures[at].gain, self.measures[at].margin) = (gain.discounted(), gain.margin());
        }
    }
}

/// The first seat's chance at the horizon. `None` if the plan is refused, or the search is interrupted.
fn play_on<G: Duel>(game: &G, seat: Seat, plan: &[G::Command], seed: u64, search: Playouts) -> Option<f64> {
    if search.is_interrupted() { None } else { play_ahead(&mut game.clone(), seat, plan, G::REVIEW.horizon, seed) }
}
