//! Choosing among plans by sequential halving: all get a few playouts, the worse half drops out, and so on.

use std::sync::atomic::{AtomicBool, Ordering};

use rand::Rng;
use rangeband_core::{Duel, Effort, Plan, PlayerRng, Search, Seat};

use crate::playout::{for_seat, play_ahead};

/// A search whose playouts take more work than this on average stops, with the plan that led after the last heat.
const WORK_FOR_EACH: u64 = 1_000_000;

/// The coach's search, and the flag that interrupts it.
#[derive(Clone, Copy, Debug)]
pub struct Playouts<'a>(Option<&'a AtomicBool>);

impl<'a> Playouts<'a> {
    pub const UNTIL_DONE: Self = Self(None);

    pub fn until(interrupted: &'a AtomicBool) -> Self {
        Self(Some(interrupted))
    }
}

impl Search for Playouts<'_> {
    fn is_interrupted(&self) -> bool {
        self.0.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }

    fn best_with_leads<G: Duel>(
        &self,
        known: &G,
        seat: Seat,
        plans: &[Plan<G>],
        leads: &[f64],
        effort: Effort,
        rng: &mut PlayerRng,
    ) -> usize {
        let mut running =
            Vec::from_iter((0..plans.len()).map(|place| (place, leads.get(place).copied().unwrap_or(0.0))));
        let heats = plans.len().next_power_of_two().ilog2() as usize;
        let mut work_left = WORK_FOR_EACH * u64::from(effort.playouts.max(plans.len() as u32));
        while running.len() > 1 {
            let leader = running[0].0;
            for _ in 0..(effort.playouts as usize / (heats * running.len())).max(1) {
                // Every plan meets the same secrets and the same dice, so that luck cancels out.
                let (mut guessed, seed) = (known.clone(), rng.next_u64());
                guessed.guess(seat, rng);
                for (place, sum) in &mut running {
                    if self.is_interrupted() {
                        return 0;
                    }
                    let mut game = guessed.clone();
                    let chance = play_ahead(&mut game, seat, &plans[*place], effort.horizon, seed);
                    work_left = work_left.saturating_sub((game.work_done() - known.work_done()).into());
                    if work_left == 0 {
                        return leader;
                    }
                    *sum += chance.map_or(f64::NEG_INFINITY, |chance| for_seat(seat, chance));
                }
            }
            running.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
            running.truncate(running.len().div_ceil(2));
        }
        running.first().map_or(0, |&(place, _)| place)
    }
}
