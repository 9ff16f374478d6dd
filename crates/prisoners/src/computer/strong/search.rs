//! Choosing among candidates in heats. All meet the same dice, and the worse half drops out after each heat.

use rand::Rng;
use rangeband_core::{Duel, PlayerRng, Search};

use super::Candidate;
use super::playout::Playout;
use crate::play::Luck;
use crate::{Command, Prisoners, Side};

#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// The choices that the playouts of one heat may make, with usual forces. A heat ends with a whole set.
    work: f64,
    /// The most activations in a playout.
    activations: u32,
    /// What the evaluation makes of a candidate counts this much beside the mean of its playouts.
    trust: f64,
}

impl Budget {
    pub const SET_UP: Self = Self { work: 1200.0, activations: 22, trust: 1.0 };
    pub const ACTIVATION: Self = Self { work: 260.0, activations: 12, trust: 0.4 };
    /// For a Push, or the move after a shot.
    pub const DETAIL: Self = Self { work: 120.0, activations: 8, trust: 1.0 };
}

/// A glance this many activations ahead picks the candidates that go into the heats, and this many of them.
const GLANCE: u32 = 2;
const FINALISTS: f64 = 8.0;
const MOST_SETS: u32 = 8;
/// With no more models than this still to act, playouts go on through the next turn.
const LATE: usize = 3;
/// A candidate whose chance is this far behind after one set of playouts drops out at once.
const BEATEN: f64 = 0.15;
const WAVERING: f64 = 0.25;
/// A choice costs about the square of the number of models, so a game with more than these gets fewer.
const USUAL_MODELS: f64 = 16.0;

struct Runner {
    command: Command,
    /// What the evaluation takes off its chance, and the sum of its chances in the sets so far.
    handicap: f64,
    sum: f64,
}

pub(super) fn best(
    game: &Prisoners,
    side: Side,
    candidates: Vec<Candidate>,
    budget: Budget,
    rng: &mut PlayerRng,
    search: &impl Search,
) -> Option<Command> {
    let (view, chance) = (&game.view, game.prospects());
    // Even when the game is all but decided, a plan that looks better is preferred.
    let slope = budget.trust * (chance * (1.0 - chance)).max(0.03);
    let runner = |it: Candidate| Runner { command: it.command, handicap: slope * it.behind, sum: 0.0 };
    let mut running = Vec::from_iter(candidates.into_iter().map(runner));
    let share = (USUAL_MODELS / view.models.len() as f64).min(1.0);
    let is_late = view.models.iter().filter(|it| it.is_waiting()).count() <= LATE;
    let last_turn = if view.turn == 0 { 2 } else { view.turn + u8::from(is_late) };
    let mut playout = Playout { last_turn, wavering: 0.0, work: 0 };
    let mut play_set = |running: &mut [Runner], playout: &mut Playout, activations: u32| {
        let lucks = Luck::set(rng.next_u64());
        for runner in running.iter_mut().take_while(|_| !search.is_interrupted()) {
            let south = playout.run(game.clone(), side, runner.command.clone(), &lucks, activations);
            runner.sum +=
                south.map_or(f64::NEG_INFINITY, |south| if side == Side::South { south } else { 1.0 - south });
        }
    };

    let finalists = (FINALISTS * share).ceil() as usize;
    if running.len() > finalists && view.turn > 0 {
        play_set(&mut running, &mut playout, GLANCE);
        rank(&mut running, 1);
        running.iter_mut().for_each(|runner| runner.sum = 0.0);
    }
    running.truncate(finalists);
    let mut sets = 0;
    while running.len() > 1 {
        let (last_set, last_work) = (sets + MOST_SETS, playout.work + (budget.work * share * share) as u32);
        while sets < last_set && playout.work <= last_work {
            play_set(&mut running, &mut playout, budget.activations);
            (sets, playout.wavering) = (sets + 1, WAVERING);
        }
        rank(&mut running, sets);
        running.truncate(running.len().div_ceil(2));
        let least = standing(&running[0], sets) - BEATEN / f64::from(sets).sqrt();
        running.retain(|runner| standing(runner, sets) >= least);
    }
    running.pop().map(|runner| runner.command)
}

fn standing(runner: &Runner, sets: u32) -> f64 {
    runner.sum / f64::from(sets) - runner.handicap
}

fn rank(running: &mut [Runner], sets: u32) {
    running.sort_by(|a, b| standing(b, sets).total_cmp(&standing(a, sets)));
}
