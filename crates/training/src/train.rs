//! Learning an evaluation from seeded games. The result does not depend on the machine or on its number of cores.

use clap::Args;
use rangeband_coach::Workers;
use rangeband_core::{Evaluation, Learner, Network, player_rng};

use crate::optimiser::Optimiser;
use crate::self_play::Lessons;

/// The games between two steps of the weights.
const BATCH: u64 = 32;
/// How often progress is reported.
const REPORTS: u64 = 10;
/// The share of the games, at the start, before the win chance is good enough to teach choices.
const WARM_UP: f64 = 0.03;
/// The share at the end that explore nothing, so that the win chance is that of the player that is shipped.
const COOL_DOWN: f64 = 0.1;
/// Weights are kept to this many parts of 1, which keeps the file small.
const PRECISION: f32 = 10_000.0;

#[derive(Args, Clone, Copy, Debug)]
pub struct Schedule {
    /// How many games to learn from
    #[arg(long)]
    pub games: u64,
    /// The first game's seed
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// The units of the win chance's network; with 0 it is linear
    #[arg(long, default_value_t = 31)]
    pub chance_units: usize,
    /// The units of each choice's network
    #[arg(long, default_value_t = 15)]
    pub choice_units: usize,
    /// How far a step moves a weight of the win chance at first; it falls to 0
    #[arg(long, default_value_t = 0.006)]
    pub chance_rate: f32,
    /// The same for the choices
    #[arg(long, default_value_t = 0.003)]
    pub choice_rate: f32,
    /// The share of that by which each weight is drawn to 0
    #[arg(long, default_value_t = 0.02)]
    pub decay: f32,
    /// How much each later stage counts in teaching the win chance; with 1 only the result does
    #[arg(long, default_value_t = 0.85)]
    pub chance_memory: f64,
    /// The same for the choices
    #[arg(long, default_value_t = 0.7)]
    pub choice_memory: f64,
    /// The share of the plans that explore
    #[arg(long, default_value_t = 0.6)]
    pub exploring: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub games: u64,
    /// The mean square of the gap between the win chance and the result, in games that it had yet to learn from.
    pub error: f64,
}

impl Schedule {
    pub fn untrained<G: Learner>(&self) -> Evaluation {
        let rng = &mut player_rng(self.seed);
        Evaluation {
            position: Network::untrained(2 * G::FEATURES, self.chance_units, rng),
            choices: G::CHOICES.iter().map(|kind| Network::untrained(kind.features, self.choice_units, rng)).collect(),
        }
    }
}

fn networks(evaluation: &mut Evaluation) -> impl Iterator<Item = &mut Network> {
    [&mut evaluation.position].into_iter().chain(&mut evaluation.choices)
}

/// Goes on from `evaluation`. `new_game` gives the game for a seed, unless that seed's forces do not fit its mission.
pub fn train<G: Learner>(
    mut evaluation: Evaluation,
    schedule: &Schedule,
    new_game: impl Fn(u64) -> Option<G> + Sync,
    workers: &impl Workers,
    mut report: impl FnMut(Progress),
) -> Evaluation {
    let mut optimisers = Vec::from_iter(networks(&mut evaluation).map(|network| Optimiser::new(network)));
    let (batches, mut positions, mut squared_error) = (schedule.games.div_ceil(BATCH), 0, 0.0);
    for batch in 0..batches {
        let done = batch as f64 / batches as f64;
        let explores = if (WARM_UP..1.0 - COOL_DOWN).contains(&done) { schedule.exploring } else { 0.0 };
        let games = workers.each(BATCH as usize, |nth| {
            let seed = schedule.seed + batch * BATCH + nth as u64;
            Lessons::of(new_game(seed)?, seed, &evaluation, explores, schedule)
        });
        let lessons = games.into_iter().flatten().fold(Lessons::none(&evaluation), Lessons::and);
        let choice_rate =
            if explores > 0.0 { schedule.choice_rate * (1.0 - done / (1.0 - COOL_DOWN)) as f32 } else { 0.0 };
        let rates = [schedule.chance_rate * (1.0 - done) as f32].into_iter().chain(std::iter::repeat(choice_rate));
        let steps = optimisers.iter_mut().zip(&lessons.gradients).zip(rates);
        for (network, ((optimiser, gradient), rate)) in networks(&mut evaluation).zip(steps).filter(|it| it.1.1 > 0.0) {
            optimiser.step(network, gradient, rate, schedule.decay);
        }
        (positions, squared_error) = (positions + lessons.positions, squared_error + lessons.squared_error);
        if (batch + 1) * REPORTS / batches > batch * REPORTS / batches {
            report(Progress { games: (batch + 1) * BATCH, error: squared_error / positions as f64 });
            (positions, squared_error) = (0, 0.0);
        }
    }
    for weight in networks(&mut evaluation).flat_map(|network| &mut network.weights) {
        *weight = (*weight * PRECISION).round() / PRECISION;
    }
    evaluation
}
