//! Who is winning, at a glance.

use super::field::{Field, bounty};
use crate::{Ending, Place, Side, View};

pub(super) fn prospects(view: &View) -> f64 {
    match view.ending {
        Some(Ending::Draw) => return 0.5,
        Some(Ending::Won(side)) => return f64::from(side == Side::South),
        Some(Ending::Conceded(side)) => return f64::from(side == Side::North),
        None => {}
    }
    let field = Field::new(view);
    let standing = |side: Side| {
        let models = view.models_of(side).filter(|it| !matches!(it.place, Place::Eliminated | Place::Caged(_)));
        let health = |it: &crate::Model| f64::from(it.life) / f64::from(it.profile.life);
        let force: f64 = models
            .map(|it| {
                field.might(it) * health(it) * 0.4 * field.turns_left - bounty(view, it) * 0.5 * (1.0 - health(it))
            })
            .sum();
        let own = field.stakes.iter().filter(|stake| stake.cage.holds == side);
        let rescues: f64 = own.map(|it| it.prize * it.menace * if it.guards.is_empty() { 0.6 } else { 0.3 }).sum();
        f64::from(view.score(side).total() + view.survivors_now(side)) + force + rescues
    };
    let lead = standing(Side::South) - standing(Side::North);
    1.0 / (1.0 + libm::exp(-lead / (1.0 + 0.7 * field.turns_left)))
}
