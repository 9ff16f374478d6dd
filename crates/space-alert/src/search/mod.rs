//! Simulated annealing over a crew's boards, which the solver and the crewmates share.
//!
//! It does not know what boards are worth: its caller's [`Judge`] says. Start at [`Walk`], then read `changes` for what
//! each step tries.

mod changes;
mod estimator;
mod itinerary;
mod supply;
mod tasks;

use arrayvec::ArrayVec;
use rand::Rng;
use rangeband_core::PlayerRng;

use crate::{Board, MOST_CREW};
pub(crate) use changes::{AllowedChanges, Changes};
pub(crate) use estimator::{ScoreEstimator, progress};
pub(crate) use itinerary::with_deed;
pub(crate) use supply::{Demand, Supply};

pub(crate) type Crew = ArrayVec<Board, MOST_CREW>;

/// Says what boards are worth, in points.
pub(crate) trait Judge {
    /// `None` if they are worth less than `floor`, which is often quicker to tell.
    fn worth(&mut self, boards: &Crew, floor: f32) -> Option<f32>;
}

/// How a walk cools. Heat is the loss, in points, that it puts up with half of the time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cooling {
    pub hot: f32,
    pub cold: f32,
    pub steps: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Walk {
    cooling: Cooling,
    taken: u32,
    here: (Crew, f32),
    pub best: (Crew, f32),
}

impl Walk {
    pub fn new(start: Crew, cooling: Cooling, judge: &mut impl Judge) -> Self {
        let worth = judge.worth(&start, f32::MIN).unwrap_or(f32::MIN);
        Self { cooling, taken: 0, here: (start.clone(), worth), best: (start, worth) }
    }

    pub fn is_over(&self) -> bool {
        self.taken >= self.cooling.steps
    }

    pub fn step(&mut self, changes: &Changes, judge: &mut impl Judge, rng: &mut PlayerRng) {
        let Cooling { hot, cold, steps } = self.cooling;
        let heat = hot + (cold - hot) * self.taken as f32 / steps as f32;
        self.taken += 1;
        let Some(boards) = changes.vary(&self.here.0, rng) else { return };
        if let Some(worth) = judge.worth(&boards, self.here.1 - heat * halvings(rng)) {
            self.here = (boards, worth);
            if worth > self.best.1 {
                self.best = self.here.clone();
            }
        }
    }
}

/// Close to -log2 of an even draw from 0 to 1. A float's bits give it, the same on any machine.
fn halvings(rng: &mut PlayerRng) -> f32 {
    let draw = (rng.next_u32() | 1) as f32;
    (127.0 + 32.0) - draw.to_bits() as f32 / (1 << 23) as f32
}
