//! One game of self-play, and what it teaches.
//!
//! The win chance is taught to foresee the later ones, and so the result. A choice is taught to foresee how far the
//! win chance moves after it. Both are temporal-difference learning, which has less noise than the result alone.

use rand::RngExt;
use rangeband_core::{Chance, Draw, Evaluation, Events, Judge, Learner, Outcome, STEP_LIMIT, Seat, player_rng};

use crate::Schedule;

/// An option that is less likely than this teaches nothing unless it is taken.
const UNLIKELY: f64 = 0.005;

/// From one change of [`Learner::stage`] to the next.
struct Stage {
    features: [Vec<f32>; 2],
    /// The first seat's, at its start.
    chance: f64,
    draws: Vec<(Seat, Draw)>,
}

/// The sum of what some games teach.
pub struct Lessons {
    /// For the position's network, and then for each kind of choice.
    pub gradients: Vec<Vec<f32>>,
    pub positions: u64,
    /// The squares of the gaps between each position's chance and the result.
    pub squared_error: f64,
}

impl Lessons {
    pub fn none(evaluation: &Evaluation) -> Self {
        let networks = [&evaluation.position].into_iter().chain(&evaluation.choices);
        Self { gradients: networks.map(|it| vec![0.0; it.weights.len()]).collect(), positions: 0, squared_error: 0.0 }
    }

    pub fn and(mut self, other: Self) -> Self {
        for (sums, more) in self.gradients.iter_mut().zip(&other.gradients) {
            sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        }
        Self {
            positions: self.positions + other.positions,
            squared_error: self.squared_error + other.squared_error,
            ..self
        }
    }

    /// Plays a new game, in which this share of the plans `explores`. `None` if it cannot be finished.
    pub fn of<G: Learner>(
        game: G,
        seed: u64,
        evaluation: &Evaluation,
        explores: f64,
        schedule: &Schedule,
    ) -> Option<Self> {
        let (stages, result) = play(game, seed, evaluation, explores)?;
        let (mut lessons, mut next) = (Self::none(evaluation), result);
        // How far the chance moves from a stage on, with later moves counting less, for each kind of lesson.
        let (mut for_chance, mut for_choices) = (0.0, 0.0);
        for Stage { features: [first, second], chance, draws } in stages.into_iter().rev() {
            for_chance = next - chance + schedule.chance_memory * for_chance;
            for_choices = next - chance + schedule.choice_memory * for_choices;
            for (own, other, sign) in [(&first, &second, 1.0), (&second, &first, -1.0)] {
                let inputs = [&own[..], other].concat();
                evaluation.position.add_gradient(&inputs, (sign * for_chance) as f32, &mut lessons.gradients[0]);
            }
            for (seat, draw) in draws {
                let gain = if seat == Seat(0) { for_choices } else { -for_choices };
                lessons.add_draw::<G>(&draw, gain, chance, evaluation);
            }
            (lessons.positions, next) = (lessons.positions + 1, chance);
            lessons.squared_error += (result - chance).powi(2);
        }
        Some(lessons)
    }

    /// The option that was taken rises against the others if it gained more than its score foretold.
    fn add_draw<G: Learner>(&mut self, draw: &Draw, gain: f64, chance: f64, evaluation: &Evaluation) {
        let options = draw.options.iter().zip(&draw.chances);
        let usual: f64 = options.clone().map(|(option, chance)| chance * option.score).sum();
        let foretold = (draw.options[draw.taken].score - usual) * G::CHOICES[draw.kind].scale * chance * (1.0 - chance);
        for (place, (option, chance)) in options.enumerate() {
            let share = f64::from(u8::from(place == draw.taken)) - chance;
            if share.abs() > UNLIKELY {
                let (times, gradient) = (((gain - foretold) * share) as f32, &mut self.gradients[1 + draw.kind]);
                evaluation.choices[draw.kind].add_gradient(&option.features, times, gradient);
            }
        }
    }
}

/// The game's stages, and the first seat's share of it.
fn play<G: Learner>(mut game: G, seed: u64, evaluation: &Evaluation, explores: f64) -> Option<(Vec<Stage>, f64)> {
    let (mut dice, mut rng, mut events) = (Chance::seeded(seed), player_rng(seed), Events::ignored());
    let (mut stages, mut number) = (Vec::<Stage>::new(), None);
    game.begin(&mut dice, &mut events);
    for _ in 0..STEP_LIMIT {
        let Some(seat) = game.due().first() else { break };
        if number.replace(game.stage()) != Some(game.stage()) {
            let features = game.features();
            stages.push(Stage { chance: evaluation.chance(&features), features, draws: Vec::new() });
        }
        let mut judge = if rng.random_bool(explores) { Judge::exploring(evaluation) } else { Judge::new(evaluation) };
        for command in game.quick_by(seat, &mut judge, &mut rng) {
            game.apply(seat, &command, &mut dice, &mut events).ok()?;
        }
        stages.last_mut()?.draws.extend(judge.into_draws().into_iter().map(|draw| (seat, draw)));
    }
    Some((stages, share(game.outcome()?)))
}

/// The first seat's, with a draw as half a win.
pub fn share(outcome: Outcome) -> f64 {
    match outcome {
        Outcome::Won(seat) => f64::from(u8::from(seat == Seat(0))),
        _ => 0.5,
    }
}
