//! What a seat's phone shows, and what it may do.

use rangeband_space_alert::{Command, Decision, SpaceAlert, View};

use crate::phones::{OnPhone, SeatView};

impl OnPhone for SpaceAlert {
    type Page = (View, Option<Decision>, Option<Command>);

    fn is_for_phone(decision: &Decision) -> bool {
        matches!(decision, Decision::Plan)
    }

    fn allows(command: &Command) -> bool {
        matches!(
            command,
            Command::Lay { .. }
                | Command::Turn(_)
                | Command::Move { .. }
                | Command::TakeBack(_)
                | Command::Give { .. }
                | Command::MoveOn
                | Command::Done
        )
    }

    fn page(seen: &SeatView<Self>) -> Self::Page {
        let SeatView { view, decision, draft, .. } = seen.clone();
        (view, decision, draft)
    }
}
