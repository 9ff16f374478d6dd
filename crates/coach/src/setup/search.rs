//! Looking for a good set-up: in a second or two by short playouts, or at length by whole games.

use rand::Rng;
use rangeband_core::{Deployment, Horizon, Outcome, PlayerRng, Search, player_rng};

use super::{SEARCH_SEEDS, Setup};
use crate::playout::for_seat;
use crate::{Workers, play_ahead};

/// The set-ups in one generation of a search, and the playouts that those still running share in each heat.
#[derive(Clone, Copy)]
struct Generation {
    candidates: usize,
    playouts: usize,
}

/// The short search tries fresh ideas, and then changes to the best of them.
const IDEAS: Generation = Generation { candidates: 32, playouts: 96 };
const CHANGES: [Generation; 2] = [Generation { candidates: 16, playouts: 64 }; 2];
/// From the set-up, this plays two rounds.
const HORIZON: Horizon = Horizon::Rounds(3);
const LONG_SEARCH: [Generation; 4] = [Generation { candidates: 16, playouts: 320 }; 4];

impl<G: Deployment> Setup<G> {
    /// The best whole set-up that a short search finds. It keeps all of the draft, if there is one, and reports each
    /// leader. The game need hold only what the seat knows. `None` if the draft leaves no room, or if it was interrupted.
    pub fn choose(&self, seed: u64, workers: &impl Workers, mut report: impl FnMut(&G::Command)) -> Option<G::Command> {
        let rng = &mut player_rng(seed);
        let score = |setup: &G::Command, seed: u64| {
            let mut game = self.game.clone();
            game.guess(self.seat, &mut player_rng(!seed));
            let chance = play_ahead(&mut game, self.seat, std::slice::from_ref(setup), HORIZON, seed);
            chance.map_or(f64::NEG_INFINITY, |chance| for_seat(self.seat, chance))
        };
        let ideas = (0..IDEAS.candidates).filter_map(|_| self.idea(rng)).collect();
        let mut best = best_of(ideas, IDEAS.playouts, score, rng, workers, &mut report)?;
        for generation in CHANGES {
            // A change might move a piece of the draft.
            let other = |rng: &mut PlayerRng| match self.draft {
                Some(_) => self.idea(rng),
                None => Some(self.game.varied(self.seat, &best, rng)),
            };
            let others = Vec::from_iter((1..generation.candidates).filter_map(|_| other(rng)));
            best = best_of([vec![best], others].concat(), generation.playouts, score, rng, workers, &mut report)?;
        }
        Some(best)
    }

    /// One way in which `quick` might complete the draft.
    pub fn idea(&self, rng: &mut PlayerRng) -> Option<G::Command> {
        match &self.draft {
            Some(draft) => self.game.completed(self.seat, draft, rng),
            None => self.game.quick(self.seat, rng).pop(),
        }
    }

    /// Climbs from the draft and from the computer's own choice, keeping the best of each generation of changes. It
    /// reports the share that is done. `None` if the draft leaves no room, or if it was interrupted.
    pub fn suggest(&self, workers: &impl Workers, mut report: impl FnMut(f64)) -> Option<G::Command> {
        let (mut best, rng) = (self.completed()?, &mut player_rng(SEARCH_SEEDS));
        let mut chosen = Self { draft: None, ..self.clone() }.choose(SEARCH_SEEDS, workers, |_| {});
        let score = |setup: &G::Command, seed: u64| {
            let is_stopped = workers.search().is_interrupted();
            f64::from(!is_stopped && self.play(Some(setup), seed) == Some(Outcome::Won(self.seat)))
        };
        let (heats, mut heats_run) = (LONG_SEARCH.iter().map(|it| it.candidates.ilog2()).sum::<u32>(), 0);
        for generation in LONG_SEARCH {
            let mut candidates = Vec::from_iter([best.clone()].into_iter().chain(chosen.take()));
            candidates.resize_with(generation.candidates, || self.game.varied(self.seat, &best, rng));
            best = best_of(candidates, generation.playouts, score, rng, workers, |_| {
                heats_run += 1;
                report(f64::from(heats_run) / f64::from(heats));
            })?;
        }
        Some(best)
    }
}

/// All meet the same dice in a heat, and the worse half then drops out.
fn best_of<C: PartialEq + Sync>(
    candidates: Vec<C>,
    playouts: usize,
    score: impl Fn(&C, u64) -> f64 + Sync,
    rng: &mut PlayerRng,
    workers: &impl Workers,
    mut after_heat: impl FnMut(&C),
) -> Option<C> {
    let mut running = Vec::<(C, f64)>::new();
    for candidate in candidates {
        if running.iter().all(|it| it.0 != candidate) {
            running.push((candidate, 0.0));
        }
    }
    let is_stopped = || workers.search().is_interrupted();
    while running.len() > 1 && !is_stopped() {
        let seeds = Vec::from_iter((0..playouts.div_ceil(running.len())).map(|_| rng.next_u64()));
        let scores = workers.each(running.len() * seeds.len(), |job| match is_stopped() {
            true => 0.0,
            false => score(&running[job / seeds.len()].0, seeds[job % seeds.len()]),
        });
        for ((_, sum), scores) in running.iter_mut().zip(scores.chunks(seeds.len())) {
            *sum += scores.iter().sum::<f64>();
        }
        // The sort is stable, so a change must do better to displace what it came from.
        running.sort_by(|a, b| b.1.total_cmp(&a.1));
        running.truncate(running.len().div_ceil(2));
        after_heat(&running[0].0);
    }
    running.pop().filter(|_| !is_stopped()).map(|(best, _)| best)
}
