//! What a duel learns by playing itself: its win chance, and what each kind of choice is worth.
//!
//! A game turns a position or a choice into features, which are numbers of about 1 or less. An [`Evaluation`] scores
//! them, and `quick` plays by it through a [`Judge`]. The crate `rangeband-training` finds its weights.

mod network;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::{Duel, Plan, PlayerRng, Seat};
pub use network::Network;

/// A duel whose [`Duel::prospects`] and whose `quick` player go by an [`Evaluation`].
pub trait Learner: Duel {
    /// How many features a position has for each seat.
    const FEATURES: usize;
    /// The kinds of choice that it learns.
    const CHOICES: &[ChoiceKind];

    /// The position of a game that is not over, from the side of each seat. It goes by no secret.
    fn features(&self) -> [Vec<f32>; 2];

    /// A number that changes whenever the position is worth judging again. A choice is credited with what happens
    /// from the last such change on, so the best stages keep choices apart from dice.
    fn stage(&self) -> u32;

    /// [`Computer::quick`](crate::Computer::quick), with this judge.
    fn quick_by(&self, seat: Seat, judge: &mut Judge, rng: &mut PlayerRng) -> Plan<Self>;
}

#[derive(Clone, Copy, Debug)]
pub struct ChoiceKind {
    pub features: usize,
    /// While it explores, an option that scores this much less than another is drawn e times less often.
    pub temperature: f64,
    /// The log odds of winning that a score of 1 stands for.
    pub scale: f64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Evaluation {
    /// It takes one seat's features and then the other's.
    pub position: Network,
    /// For each kind of choice: what is added to the score that the game's rules of thumb give an option.
    pub choices: Vec<Network>,
}

impl Evaluation {
    /// # Panics
    /// If the text, which is built into the program, is not an evaluation.
    pub fn built_in(text: &str) -> Self {
        ron::from_str(text).expect("the evaluation that is built into the program is sound")
    }

    /// Whether it was trained on as many features as the game now has.
    pub fn fits<G: Learner>(&self) -> bool {
        self.position.inputs() == 2 * G::FEATURES
            && self.choices.iter().map(Network::inputs).eq(G::CHOICES.iter().map(|kind| kind.features))
    }

    /// The first seat's chance. It is exactly the second's if the two change places.
    pub fn chance(&self, [first, second]: &[Vec<f32>; 2]) -> f64 {
        let score = |own: &[f32], other: &[f32]| self.position.score(&[own, other].concat());
        1.0 / (1.0 + libm::exp(score(second, first) - score(first, second)))
    }

    pub fn correction(&self, kind: usize, features: &[f32]) -> f64 {
        self.choices.get(kind).map_or(0.0, |network| network.score(features))
    }
}

/// An option with its score, the correction included.
#[derive(Clone, Debug)]
pub struct Weighed {
    pub score: f64,
    pub features: Vec<f32>,
}

/// A choice that was left to chance, to learn from.
#[derive(Clone, Debug)]
pub struct Draw {
    pub kind: usize,
    pub options: Vec<Weighed>,
    pub chances: Vec<f64>,
    pub taken: usize,
}

/// What `quick` chooses with. In training it now and then explores, and keeps what it drew.
pub struct Judge<'a> {
    pub evaluation: &'a Evaluation,
    draws: Option<Vec<Draw>>,
}

impl<'a> Judge<'a> {
    pub fn new(evaluation: &'a Evaluation) -> Self {
        Self { evaluation, draws: None }
    }

    pub fn exploring(evaluation: &'a Evaluation) -> Self {
        Self { evaluation, draws: Some(Vec::new()) }
    }

    pub fn is_exploring(&self) -> bool {
        self.draws.is_some()
    }

    /// The place of the option to take in place of the best, if it is exploring and there are several.
    pub fn draw<G: Learner>(
        &mut self,
        kind: usize,
        options: impl IntoIterator<Item = Weighed>,
        rng: &mut PlayerRng,
    ) -> Option<usize> {
        let draws = self.draws.as_mut()?;
        let options = Some(Vec::from_iter(options)).filter(|options| options.len() > 1)?;
        let chances = chances_by_score(options.iter().map(|it| it.score), G::CHOICES[kind].temperature);
        let taken = draw_place(&chances, rng);
        draws.push(Draw { kind, options, chances, taken });
        Some(taken)
    }

    pub fn into_draws(self) -> Vec<Draw> {
        self.draws.unwrap_or_default()
    }
}

/// Chances that add up to 1, and that fall by a factor of e for each `temperature` of score.
pub fn chances_by_score(scores: impl Iterator<Item = f64> + Clone, temperature: f64) -> Vec<f64> {
    let best = scores.clone().fold(f64::MIN, f64::max);
    let mut chances = Vec::from_iter(scores.map(|score| libm::exp((score - best) / temperature)));
    let total: f64 = chances.iter().sum();
    chances.iter_mut().for_each(|chance| *chance /= total);
    chances
}

/// The place of one of these chances, which add up to 1.
pub fn draw_place(chances: &[f64], rng: &mut PlayerRng) -> usize {
    let mut left = rng.random::<f64>();
    let drawn = chances.iter().position(|chance| {
        left -= chance;
        left < 0.0
    });
    drawn.unwrap_or(0)
}
