//! Seats on phones, apart from the window: what a game provides, and the [`Sitting`] that joins a host to the server.

mod sitting;
mod words;

use rangeband_core::{Game, Outcome, Seat, Seats};
use rangeband_host::{Host, PhoneRules};
use serde::Serialize;
pub use sitting::Sitting;

use crate::playable::Playable;

/// A game whose secret decisions can be made on a phone.
pub trait OnPhone: Playable {
    /// Ready to draw, since the page's script knows no rule.
    type Page: Serialize;

    /// The seat's other decisions stay at the desk.
    fn is_for_phone(decision: &Self::Decision) -> bool;

    /// Whether a phone may ever send this command.
    fn allows(command: &Self::Command) -> bool;

    /// Changes when a tap would come to mean another thing, though its seat has played nothing.
    fn stage(_: &Self::View, _: Seat) -> u32 {
        0
    }

    /// It is called on the server's thread, in the language of the phone.
    fn page(seen: &SeatView<Self>) -> Self::Page;
}

/// All that a seat's page may be made from.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatView<G: Game> {
    pub seat: Seat,
    pub view: G::View,
    /// `None` unless the seat has one that is for the phone.
    pub decision: Option<G::Decision>,
    pub draft: Option<G::Command>,
    pub outcome: Option<Outcome>,
    pub due: Seats,
    pub people: Seats,
    pub phones: Seats,
    /// Then nothing may be previewed.
    pub is_real_table: bool,
    pub is_clock_running: bool,
}

impl<G: Game> SeatView<G> {
    /// `None` unless the seat is on a phone.
    pub fn of(host: &Host<G>, seat: Seat, is_clock_running: bool) -> Option<Self> {
        let (view, decision, draft) = host.seen_on_phone(seat)?;
        Some(Self {
            seat,
            view,
            decision,
            draft: draft.cloned(),
            outcome: host.outcome(),
            due: host.due(),
            people: host.people(),
            phones: host.phones(),
            is_real_table: host.is_real_table() && host.outcome().is_none(),
            is_clock_running,
        })
    }
}

pub fn hand_over<G: OnPhone>(host: &mut Host<G>, seat: Seat) {
    host.hand_to_phone(seat, PhoneRules { is_for_phone: G::is_for_phone, allows: G::allows });
}
