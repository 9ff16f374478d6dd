//! What self-play has taught: the evaluation that is built in, and the kinds of choice that it corrects.

use std::sync::LazyLock;

use rangeband_core::{ChoiceKind, Computer, Evaluation, Game, Judge, Learner, Plan, PlayerRng, Seat, Weighed};

use super::{activation, answer, position, prisoner_choice, push, turn};
use crate::{Decision, Place, Prisoners, Side};

pub(super) static EVALUATION: LazyLock<Evaluation> =
    LazyLock::new(|| Evaluation::built_in(include_str!("../../../../assets/prisoners/evaluation.ron")));

/// The rules of thumb count in conquest points, and features and scores in this many of them.
pub(super) const POINTS: f64 = 4.0;
/// No feature goes beyond this, whatever a scenario's numbers are.
const LARGEST: f32 = 4.0;

/// In the order of [`Learner::CHOICES`].
#[derive(Clone, Copy)]
pub(super) enum Lesson {
    /// What a model does with its activation.
    Action,
    /// Which model acts next, if any.
    Order,
    Push,
    Prisoner,
    SetUp,
}

impl Lesson {
    pub fn score(self, evaluation: &Evaluation, rule_of_thumb: f64, features: &[f32]) -> f64 {
        rule_of_thumb / POINTS + evaluation.correction(self as usize, features)
    }

    /// The log odds of winning that a score stands for.
    pub fn log_odds(self, score: f64) -> f64 {
        score * Prisoners::CHOICES[self as usize].scale
    }

    /// The place of the option with the best score, or of another if the judge explores.
    pub fn choose<const N: usize>(
        self,
        options: &[Scored<N>],
        judge: &mut Judge,
        rng: &mut PlayerRng,
    ) -> Option<usize> {
        let best = || best_place(options.iter().map(|it| it.score)).map(|(place, _)| place);
        let weighed = options.iter().map(|it| Weighed { score: it.score, features: it.features.to_vec() });
        judge.draw::<Prisoners>(self as usize, weighed, rng).or_else(best)
    }

    pub fn scored<const N: usize>(self, evaluation: &Evaluation, rule_of_thumb: f64, features: [f32; N]) -> Scored<N> {
        Scored { score: self.score(evaluation, rule_of_thumb, &features), features }
    }
}

pub(super) struct Scored<const N: usize> {
    pub score: f64,
    features: [f32; N],
}

/// The first of the highest scores.
pub(super) fn best_place(scores: impl Iterator<Item = f64>) -> Option<(usize, f64)> {
    scores.enumerate().reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// The parts end to end, and then zeros.
#[inline]
pub(super) fn features<const N: usize>(parts: &[&[f64]]) -> [f32; N] {
    let (mut all, mut start) = ([0.0; N], 0);
    for part in parts {
        for (feature, &value) in all[start..start + part.len()].iter_mut().zip(*part) {
            *feature = (value as f32).clamp(-LARGEST, LARGEST);
        }
        start += part.len();
    }
    all
}

impl Learner for Prisoners {
    const FEATURES: usize = position::FEATURES;
    const CHOICES: &[ChoiceKind] = &[
        ChoiceKind { features: activation::FEATURES, temperature: 0.12, scale: 0.6 },
        ChoiceKind { features: turn::FEATURES, temperature: 0.2, scale: 0.3 },
        ChoiceKind { features: push::FEATURES, temperature: 0.08, scale: 0.6 },
        ChoiceKind { features: prisoner_choice::FEATURES, temperature: 0.3, scale: 0.6 },
        ChoiceKind { features: 2 * position::FEATURES, temperature: 0.3, scale: 0.5 },
    ];

    fn features(&self) -> [Vec<f32>; 2] {
        let asked = self.due().first().filter(|_| self.view.turn > 0).and_then(|seat| self.question(seat));
        position::of(&self.view, asked.as_ref()).map(Vec::from)
    }

    fn stage(&self) -> u32 {
        let (view, asked) = (&self.view, self.due().first().and_then(|seat| self.question(seat)));
        let done =
            view.models.iter().filter(|it| if view.turn == 0 { it.place != Place::Undeployed } else { it.activated });
        let step = match asked {
            Some((_, Decision::Activate { follow: Some(_), .. })) => 1,
            Some((_, Decision::Push { .. } | Decision::Strike { .. })) => 2,
            Some((_, Decision::MoveOn { .. })) => 3,
            Some((Side::South, Decision::Activate { .. })) => 4,
            Some((Side::North, Decision::Activate { .. })) => 5,
            _ => 0,
        };
        u32::from_be_bytes([0, view.turn, done.count() as u8, step])
    }

    fn quick_by(&self, seat: Seat, judge: &mut Judge, rng: &mut PlayerRng) -> Plan<Self> {
        let command = self.question(seat).and_then(|(side, decision)| answer(&self.view, side, &decision, judge, rng));
        command.map_or_else(|| self.random(seat, rng), |command| vec![command])
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_evaluation_was_trained_on_todays_features() {
        assert!(super::EVALUATION.fits::<crate::Prisoners>());
    }
}
