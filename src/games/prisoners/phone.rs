//! What a seat's phone shows, and what it may do.

use rangeband_prisoners::{Command, Decision, Prisoners, View};

use crate::phones::{OnPhone, SeatView};

impl OnPhone for Prisoners {
    type Page = (View, Option<Decision>, Option<Command>);

    fn is_for_phone(decision: &Decision) -> bool {
        matches!(decision, Decision::Bid { .. })
    }

    fn allows(command: &Command) -> bool {
        matches!(command, Command::Bid(_))
    }

    fn page(seen: &SeatView<Self>) -> Self::Page {
        let SeatView { view, decision, draft, .. } = seen.clone();
        (view, decision, draft)
    }
}
