//! The answers for cards that bear on an attack.

use crate::{Aim, Choice, View};

impl View {
    /// The arc from which the shot does most.
    pub(super) fn best_arc(&self, aim: Aim, options: &[Choice]) -> Option<Choice> {
        let damage = |choice| {
            let Choice::FiringArc(arc) = choice else { return 0.0 };
            self.measured_shot(aim, Some(arc), None).map_or(0.0, |shot| self.shot_odds(&shot).expected)
        };
        options.iter().map(|&it| (it, damage(it))).max_by(|one, other| one.1.total_cmp(&other.1)).map(|it| it.0)
    }
}
