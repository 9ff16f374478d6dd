//! What a model could do when it next acts, by the rules' own paths and sight lines.

use crate::computer::route::Router;
use crate::{Cage, Model, View};

/// In the order in which a hint prefers to name them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Attack {
    Charge,
    Shot,
    Rush,
}

/// A shooter is taken to see its target after its walk, unless `from_here`.
pub(super) fn attack(view: &View, by: &Model, at: &Model, from_here: bool) -> Option<Attack> {
    if view.is_engaged(by.id) || !at.is_standing() {
        return None;
    }
    let (walk, slack) =
        (by.profile.movement, if by.is_standing() { view.rules.contact } else { view.rules.cage_diameter });
    let reaches = |allowance: f64| {
        // The full search is slow, so it is asked only when a simple detour fails.
        by.base().is_within(allowance + slack, at.base())
            && (Router::new(view, by).to_enemy(at, allowance).is_some()
                || view.planner(by.id).is_some_and(|planner| planner.within(allowance).to_model(at.id).is_some()))
    };
    let shoots = || match by.profile.ranged.as_ref().filter(|_| by.loaded) {
        Some(_) if from_here => view.targets(by.id, by.at).iter().any(|it| it.model == at.id && it.barred.is_none()),
        weapon => weapon.is_some_and(|weapon| by.base().is_within(weapon.range + walk, at.base())),
    };
    (reaches(walk).then_some(Attack::Charge))
        .or_else(|| shoots().then_some(Attack::Shot))
        .or_else(|| reaches(view.run_of(by)).then_some(Attack::Rush))
}

/// Whether the model could touch the cage with this allowance. One in a melee cannot move.
pub(super) fn gets_to(view: &View, model: &Model, cage: &Cage, allowance: f64) -> bool {
    if model.is_insignificant() || !model.base().is_within(allowance + view.rules.contact, cage.circle) {
        return false;
    }
    if view.is_engaged(model.id) {
        return view.in_contact(model.base(), cage.circle);
    }
    Router::new(view, model).to_cage(cage.circle, allowance).is_some()
        || view.planner(model.id).is_some_and(|planner| planner.within(allowance).to_cage(cage.id).is_some())
}

pub(super) fn walks_to(view: &View, model: &Model, cage: &Cage) -> bool {
    gets_to(view, model, cage, model.profile.movement)
}
