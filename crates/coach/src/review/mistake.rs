//! A decision for which there was a better choice, and another try at it.

use rangeband_core::{Duel, Plan, Record, Search, Seat};

use super::decision::{Decision, Stage};
use super::moves::final_parts;
use super::plot::{DOUBT, Swing};
use crate::Playouts;
use crate::playout::for_seat;

/// A smaller loss of win chance is not worth a player's time.
pub const LEAST_COST: f64 = 0.03;
/// The playouts of each plan behind a mistake's figure, in multiples of those of [`Duel::REVIEW`].
pub const FIGURE: usize = 5;
/// A missed chance is listed if it is worth this much, up to so many for each seat.
const LEAST_MISS: f64 = 0.06;
const MOST_MISSES: usize = 3;
/// A try that wins this share of the gain is as good as the coach's choice.
const GOOD_ENOUGH: f64 = 0.75;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake<G: Duel> {
    /// How many steps had been played before it.
    pub step: usize,
    pub seat: Seat,
    /// In a plan that is made piece by piece, the piece whose part cost most.
    pub piece: Option<G::Piece>,
    pub played: Plan<G>,
    pub better: Plan<G>,
    /// The seat's own chance on the plot.
    pub before: f64,
    /// How far the choice took the plot down, judged by what the seat knew. A missed chance has next to no cost.
    pub cost: f64,
    /// How much more the better choice would have given. It is never less than the cost.
    pub gain: f64,
    /// The 95% margin of a mistake's cost, or of a missed chance's gain.
    pub margin: f64,
    /// Whether the better choice would have done no better against the real secrets and dice.
    pub is_only_on_average: bool,
}

/// How another try compares with what was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Worse,
    Same,
    Better,
    /// About as good as the coach's choice, or better still.
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    /// The seat's own, on the scale of the plot.
    pub chance: f64,
    pub verdict: Verdict,
}

impl<G: Duel> Mistake<G> {
    /// Takes its figures from the plot. Says whether it was found to be a fall, and there was enough to lose.
    pub(super) fn on_plot(self, swing: &Swing) -> (Self, bool) {
        let (before, cost) = (for_seat(self.seat, swing.before), -swing.split(self.seat).own);
        let gain = self.gain.min(1.0 - DOUBT - (before - cost)).max(cost);
        let is_fall = self.cost > 0.0 && cost >= LEAST_COST;
        (Self { before, cost, gain, ..self }, is_fall)
    }

    /// The seat's own chance once it was made.
    pub fn after(&self) -> f64 {
        self.before - self.cost
    }

    /// The seat's own chance with the better choice.
    pub fn best(&self) -> f64 {
        self.after() + self.gain
    }

    /// Judges another plan with the guesses and dice that gave the gain. `None` if it is refused or interrupted.
    pub fn attempt(&self, record: &Record<G>, plan: &[G::Command], search: Playouts) -> Option<Attempt> {
        let decision = Decision::new(record, self.step, self.seat, self.played.clone(), search);
        let plans = [final_parts::<G>(plan), self.better.clone()];
        let (_, gains) = decision.gains(&plans, Stage::Figure, FIGURE * G::REVIEW.playouts.max(1) as usize);
        let (gain, best) = (gains[0].mean(), gains[1].mean().max(LEAST_COST));
        let verdict = match gain {
            _ if gain >= GOOD_ENOUGH * best => Verdict::Solved,
            _ if gain.abs() <= gains[0].margin().max(LEAST_COST / 3.0) => Verdict::Same,
            _ if gain > 0.0 => Verdict::Better,
            _ => Verdict::Worse,
        };
        let chance = (self.after() + gain * self.gain / best).clamp(0.001, 0.999);
        (gains[0].count > 0.0 && !search.is_interrupted()).then_some(Attempt { chance, verdict })
    }
}

/// The mistakes, and the missed chances. A chance often stays open for several decisions, so a seat has one a round.
pub fn ranked<G: Duel>(
    mut found: Vec<(Mistake<G>, bool)>,
    round: impl Fn(usize) -> u32,
) -> (Vec<Mistake<G>>, Vec<Mistake<G>>) {
    found.sort_by(|a, b| b.0.gain.total_cmp(&a.0.gain));
    let (mut mistakes, mut missed) = (Vec::new(), Vec::<Mistake<G>>::new());
    for (mistake, is_fall) in found {
        let own = Vec::from_iter(missed.iter().filter(|it| it.seat == mistake.seat).map(|it| round(it.step)));
        if is_fall {
            mistakes.push(mistake);
        } else if mistake.gain >= LEAST_MISS && own.len() < MOST_MISSES && !own.contains(&round(mistake.step)) {
            missed.push(mistake);
        }
    }
    mistakes.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    (mistakes, missed)
}
