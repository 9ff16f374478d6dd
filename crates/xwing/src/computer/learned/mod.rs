//! What self-play has taught: the win chance, and a correction to the scores of dials, actions, targets
//! and the spending of focus tokens.
//!
//! Each file turns one of those into features, which know no card and no mission by name. Changing a feature, or a
//! rule of thumb that it goes by, calls for `scripts/train`.

mod action;
mod chance;
mod dial;
mod goals;
mod place;
mod setup;
mod target;
mod token;

use std::sync::LazyLock;

use rangeband_core::{ChoiceKind, Evaluation, Judge, Learner, PlayerRng, Seat, Weighed};

use super::choices;
use crate::{Command, Phase, Side, XWing};
pub use action::actions;
pub use chance::win_chance;
pub use dial::courses;
pub use place::Surroundings;
pub use setup::setup;
pub use target::attacks;
pub use token::focus;

pub static EVALUATION: LazyLock<Evaluation> =
    LazyLock::new(|| Evaluation::built_in(include_str!("../../../../../assets/xwing/evaluation.ron")));

/// One damage on a fresh ship of 40 points, which scores 1, is worth about this much in log odds.
pub const SCALE: f64 = 0.2;

/// In the order of [`Learner::CHOICES`].
#[derive(Clone, Copy)]
enum Kind {
    Dial,
    Action,
    Target,
    Focus,
}

impl Kind {
    /// How many options are corrected, and how far below the best they may score. The rest are plainly worse.
    fn shortlist(self) -> (usize, f64) {
        match self {
            Self::Dial => (8, 4.0),
            Self::Action => (5, 1.0),
            Self::Target => (4, 1.5),
            Self::Focus => (2, 1.2),
        }
    }
}

impl Learner for XWing {
    const FEATURES: usize = chance::FEATURES;
    const CHOICES: &[ChoiceKind] = &[
        ChoiceKind { features: dial::FEATURES, temperature: 0.25, scale: SCALE },
        ChoiceKind { features: action::FEATURES, temperature: 0.15, scale: SCALE },
        ChoiceKind { features: target::FEATURES, temperature: 0.25, scale: SCALE },
        ChoiceKind { features: token::FEATURES, temperature: 0.3, scale: SCALE },
    ];

    fn features(&self) -> [Vec<f32>; 2] {
        chance::features(self.table())
    }

    fn stage(&self) -> u32 {
        let view = self.table();
        match view.phase {
            Phase::Setup => Side::BOTH.into_iter().filter(|&side| view.flying(side).next().is_some()).count() as u32,
            phase => 4 + 2 * u32::from(view.round) + u32::from(phase >= Phase::Combat),
        }
    }

    fn quick_by(&self, seat: Seat, judge: &mut Judge, rng: &mut PlayerRng) -> Vec<Command> {
        self.due_side(seat).map(|side| choices::quick_by(self, side, judge, rng)).unwrap_or_default()
    }
}

/// Answers with their scores. If the evaluation has corrected some, those come first.
pub type Scored = (Vec<(Command, f64)>, Option<Shortlist>);

/// The first few of some options, which have been corrected.
pub struct Shortlist {
    kind: Kind,
    options: Vec<Weighed>,
}

impl Shortlist {
    /// Sorts the options, and corrects the best few. The best score stays what it was, and the others stay below
    /// those. An option is left out unless it is the best or the network `knows` how it compares with the best.
    /// `features` is given an option and how far it scores below the best.
    fn of<T>(
        kind: Kind,
        scored: &mut [(T, f64)],
        evaluation: &Evaluation,
        knows: impl Fn(&T, &T) -> bool,
        mut features: impl FnMut(&T, f64) -> Vec<f32>,
    ) -> Option<Self> {
        scored.sort_by(|one, other| other.1.total_cmp(&one.1));
        let ((most, margin), (&mut (ref first, best), others)) = (kind.shortlist(), scored.split_first_mut()?);
        others.sort_by_key(|it| !knows(&it.0, first));
        let rivals = others.iter().take(most - 1).take_while(|it| best - it.1 < margin && knows(&it.0, first));
        let count = Some(1 + rivals.count()).filter(|&it| it > 1)?;
        let (few, rest) = scored.split_at_mut(count);
        let options = Vec::from_iter(few.iter().map(|(option, score)| {
            let features = features(option, best - score);
            Weighed { score: score + evaluation.correction(kind as usize, &features), features }
        }));
        let (offset, mut least) = (options.iter().map(|it| it.score).fold(f64::MIN, f64::max) - best, 0.0_f64);
        for ((_, score), corrected) in few.iter_mut().zip(&options) {
            least = least.min(corrected.score - offset - *score);
            *score = corrected.score - offset;
        }
        rest.iter_mut().for_each(|(_, score)| *score += least);
        Some(Self { kind, options })
    }

    /// The place of the option to try in place of the best, if the judge is exploring.
    pub fn explore(self, judge: &mut Judge, rng: &mut PlayerRng) -> Option<usize> {
        judge.draw::<XWing>(self.kind as usize, self.options, rng)
    }
}

fn joined(parts: &[&[f64]]) -> Vec<f32> {
    let mut features = Vec::with_capacity(parts.iter().map(|part| part.len()).sum());
    parts.iter().for_each(|part| features.extend(part.iter().map(|&it| if it.is_finite() { it as f32 } else { 0.0 })));
    features
}

fn flag(holds: bool) -> f64 {
    u8::from(holds).into()
}

/// About the value itself while that is small, and never beyond 3.
fn damped(value: f64) -> f64 {
    value / (1.0 + value.abs() / 3.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_weights_were_trained_on_todays_features() {
        assert!(EVALUATION.fits::<XWing>());
    }
}
