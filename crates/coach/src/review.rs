//! A finished game looked over: its win chance from step to step, and the decisions that cost most.

use std::ops::Range;

use rangeband_core::{Duel, Level, Plan, Record, Search, Seat, Seats, player_rng};

use crate::playout::for_seat;
use crate::rating::Z;
use crate::{DecisionJob, Workers, play_ahead};

/// The most positions in the plot.
const POINTS: usize = 80;
/// Positions or decisions between two reports.
const BATCH: usize = 4;
/// How many of the worst decisions get a second, longer look, and how much longer it is.
const SUSPECTS: usize = 8;
const SECOND_LOOK: u32 = 4;
/// A smaller loss of win chance is not worth a player's time.
const LEAST_COST: f64 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake<G: Duel> {
    /// How many steps had been played before it.
    pub step: usize,
    pub seat: Seat,
    pub played: Plan<G>,
    pub better: Plan<G>,
    /// The win chance that it gave away, judged by what the seat knew, and the 95% margin of that.
    pub cost: f64,
    pub margin: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review<G: Duel> {
    /// The first seat's chance after so many steps, with a draw as half a win.
    pub chances: Vec<(usize, f64)>,
    /// The costliest first. It is filled at the very end.
    pub mistakes: Vec<Mistake<G>>,
    /// The share of the work that is done.
    pub progress: f64,
}

impl<G: Duel> Review<G> {
    /// Looks over the decisions of these seats, and reports the review as it grows.
    pub fn of(record: &Record<G>, seats: Seats, workers: &impl Workers, mut report: impl FnMut(&Self)) -> Self {
        let (steps, plans) = (record.history().steps(), plans(record));
        let starts = plans.iter().map(|plan| plan.start).step_by(plans.len().div_ceil(POINTS).max(1));
        let points = Vec::from_iter(starts.chain([steps.len()]));
        // An obvious answer is no mistake, and today's rules cannot judge a step that was played under others.
        let is_judged =
            |step: usize| seats.contains(steps[step].seat) && !steps[step].earlier_rules && !record.is_obvious(step);
        let decisions = Vec::from_iter(plans.into_iter().filter(|plan| is_judged(plan.start)));
        let share = 1.0 / (points.len() + decisions.len() + SUSPECTS) as f64;
        let wanted = || !workers.search().is_interrupted();

        let mut review = Self { chances: Vec::new(), mistakes: Vec::new(), progress: 0.0 };
        for batch in points.chunks(BATCH).take_while(|_| wanted()) {
            review.chances.extend(workers.each(batch.len(), |at| (batch[at], chance(record.position(batch[at])))));
            review.progress += share * batch.len() as f64;
            report(&review);
        }
        let mut suspects = Vec::new();
        for batch in decisions.chunks(BATCH).take_while(|_| wanted()) {
            let found = workers.each(batch.len(), |at| Mistake::find(record, batch[at].clone(), &workers.search()));
            suspects.extend(found.into_iter().flatten());
            review.progress += share * batch.len() as f64;
            report(&review);
        }
        if wanted() {
            // The worst of many estimates is partly bad luck, so only a second look on fresh seeds counts.
            let suspects = costliest(suspects, SUSPECTS);
            let seeds = u64::from(G::REVIEW.playouts)..u64::from(G::REVIEW.playouts * (1 + SECOND_LOOK));
            let judged = workers.each(suspects.len(), |at| suspects[at].clone().judged(record, seeds.clone()));
            let sure = judged.into_iter().filter(|mistake| mistake.cost > mistake.margin);
            (review.mistakes, review.progress) = (costliest(sure.collect(), SUSPECTS), 1.0);
            report(&review);
        }
        review
    }
}

fn costliest<G: Duel>(mut mistakes: Vec<Mistake<G>>, most: usize) -> Vec<Mistake<G>> {
    mistakes.retain(|mistake| mistake.cost >= LEAST_COST);
    mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    mistakes.truncate(most);
    mistakes
}

/// The steps of each plan that was played.
fn plans<G: Duel>(record: &Record<G>) -> Vec<Range<usize>> {
    let plans = record.history().steps().chunk_by(|a, b| a.seat == b.seat && !G::ends_plan(&a.command));
    plans.scan(0, |end, plan| Some(std::mem::replace(end, *end + plan.len())..*end)).collect()
}

fn chance<G: Duel>(game: &G) -> f64 {
    let seeds = 0..u64::from(G::REVIEW.playouts);
    let chances = seeds.filter_map(|seed| play_ahead(&mut game.clone(), Seat(0), &[], G::REVIEW.horizon, seed));
    mean_and_margin(&Vec::from_iter(chances)).0
}

fn mean_and_margin(samples: &[f64]) -> (f64, f64) {
    let count = samples.len().max(2) as f64;
    let mean = samples.iter().sum::<f64>() / samples.len().max(1) as f64;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, Z * (variance / count).sqrt())
}

impl<G: Duel> Mistake<G> {
    /// Sets a plan that was played beside the one that `strong` would have played, if that is another.
    fn find(record: &Record<G>, plan: Range<usize>, search: &impl Search) -> Option<Self> {
        let (step, steps) = (plan.start, &record.history().steps()[plan]);
        let decided = steps.iter().filter(|step| !G::is_tick(&step.command));
        let (seat, played) = (decided.clone().next()?.seat, Vec::from_iter(decided.map(|step| step.command.clone())));
        let better = DecisionJob::new(record.position(step), seat, Level::Strong, record.seed(), step).plan(search);
        let mistake = (better != played).then_some(Self { step, seat, played, better, cost: 0.0, margin: 0.0 })?;
        Some(mistake.judged(record, 0..G::REVIEW.playouts.into()))
    }

    /// Plays both plans out against the same guesses and dice.
    fn judged(self, record: &Record<G>, seeds: Range<u64>) -> Self {
        let known = record.position(self.step).as_known_to(self.seat);
        let gains = seeds.filter_map(|seed| {
            let mut guessed = known.clone();
            guessed.guess(self.seat, &mut player_rng(!seed));
            let after =
                |plan: &[G::Command]| play_ahead(&mut guessed.clone(), self.seat, plan, G::REVIEW.horizon, seed);
            Some(for_seat(self.seat, after(&self.better)?) - for_seat(self.seat, after(&self.played)?))
        });
        let (cost, margin) = mean_and_margin(&Vec::from_iter(gains));
        Self { cost, margin, ..self }
    }
}
