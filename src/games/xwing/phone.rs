//! What a seat's phone shows, and what it may do.

use rangeband_xwing::{Command, Decision, View, XWing};

use crate::phones::{OnPhone, SeatView};

impl OnPhone for XWing {
    type Page = (View, Option<Decision>, Option<Command>);

    fn is_for_phone(decision: &Decision) -> bool {
        matches!(decision, Decision::Plan { .. })
    }

    fn allows(command: &Command) -> bool {
        matches!(command, Command::SetDial { .. } | Command::LockDials)
    }

    fn page(seen: &SeatView<Self>) -> Self::Page {
        let SeatView { view, decision, draft, .. } = seen.clone();
        (view, decision, draft)
    }
}
