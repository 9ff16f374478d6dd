//! A decision that cost win chance, and another try at it.

use rangeband_core::{Duel, Plan, Record, Search, Seat};

use super::decision::{Decision, Stage};
use super::moves::final_parts;
use super::plot::Swing;
use crate::Playouts;
use crate::playout::for_seat;

/// A smaller loss of win chance is not worth a player's time.
pub const LEAST_COST: f64 = 0.03;
/// The playouts of each plan behind a mistake's figure, in multiples of those of [`Duel::REVIEW`].
pub const FIGURE: usize = 6;
/// A try that wins back this share of the cost is as good as the coach's choice.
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
    /// The seat's own chance on the plot, which the better choice would have kept.
    pub before: f64,
    /// How far the choice took the plot down, judged by what the seat knew, and the 95% margin of that.
    pub cost: f64,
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
    /// Takes its figures from the plot. `None` if there was too little to lose.
    pub(super) fn on_plot(self, swing: &Swing) -> Option<Self> {
        let (before, cost) = (for_seat(self.seat, swing.before), -swing.split(self.seat).own);
        (cost >= LEAST_COST).then_some(Self { before, cost, ..self })
    }

    /// The seat's own chance once it was made.
    pub fn after(&self) -> f64 {
        self.before - self.cost
    }

    /// Judges another plan with the guesses and dice that gave the cost. `None` if it is refused or interrupted.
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
        let chance = (self.after() + gain * self.cost / best).clamp(0.001, 0.999);
        (gains[0].count > 0.0 && !search.is_interrupted()).then_some(Attempt { chance, verdict })
    }
}
