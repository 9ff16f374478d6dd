//! A real table, at which nothing is measured until it has been declared.

use rangeband_xwing::{Action, ActionOption, Card, Command, Decision, Refusal, View};

/// Whether it takes a ruler or a template to know this.
fn is_measured(refusal: &Refusal) -> bool {
    matches!(
        refusal,
        Refusal::LockOutOfRange { .. }
            | Refusal::MustLock { .. }
            | Refusal::LockTooNear { .. }
            | Refusal::TargetOutOfRange { .. }
            | Refusal::ObjectOutOfRange { .. }
            | Refusal::NotOnObject { .. }
            | Refusal::Blocked { .. }
            | Refusal::TemplateOnAsteroid { .. }
            | Refusal::WouldLeaveTable
    )
}

/// The actions as they seem before any is declared. The rules refuse one that then proves impossible.
pub fn unmeasured(options: Vec<ActionOption>) -> Vec<ActionOption> {
    options.into_iter().map(|it| ActionOption { barred: it.barred.filter(|it| !is_measured(it)), ..it }).collect()
}

/// Whether the gold button could offer this without telling what a ruler would.
pub fn may_be_offered(view: &View, decision: &Decision, command: &Command) -> bool {
    match (decision, command) {
        (Decision::Act { .. }, Command::Act(action)) => {
            matches!(action, Action::Focus | Action::Evade | Action::Cloak | Action::Card { card: Card::Damage(_), .. })
        }
        (
            &Decision::UseCard { card, purpose: rangeband_xwing::CardUse::Ability { .. }, optional: true, .. },
            Command::UseCard,
        ) => view.bomb_of(card).is_none(),
        (Decision::Choose { optional: true, .. }, Command::Choose(rangeband_xwing::Choice::Drop(_))) => false,
        (&Decision::Choose { about, optional: true, .. }, &Command::Choose(choice)) => {
            view.forecast_choice(about, choice).is_none()
        }
        _ => true,
    }
}
