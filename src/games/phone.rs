//! The parts that every game's page on a phone has. `assets/phone` draws them.

use rangeband_core::Seat;
use rangeband_text::{Tone, plain, tr};
use rangeband_ui::theme;
use serde::Serialize;

use crate::narration::Narrator;
use crate::phones::{OnPhone, SeatView};

#[derive(Serialize)]
pub struct Player {
    pub name: String,
    /// As CSS writes it.
    pub colour: String,
    pub emblem: &'static str,
}

impl Player {
    pub fn of_duel<G: Narrator>(view: &G::View, seat: Seat) -> Self {
        let tone = G::seat_tone(seat);
        let emblem = if tone == Tone::Cool { "hexagon" } else { "circle" };
        Self { name: plain(&G::seat_name(view, seat)), colour: theme::colour(tone).to_hex(), emblem }
    }
}

#[derive(Serialize)]
pub struct Head {
    pub player: Player,
    pub note: String,
}

/// What fills the page while there is nothing to decide on it.
#[derive(Serialize)]
pub struct Notice {
    pub title: String,
    pub text: String,
    pub lines: Vec<(String, String)>,
}

impl Notice {
    /// It sends the player's eyes to the desk, with this to say. Once the game is over it gives the result.
    pub fn of<G: OnPhone>(seen: &SeatView<G>, text: String, lines: Vec<(String, String)>) -> Self {
        let (title, text) = seen.outcome.map_or((tr!("phone-look"), text), |outcome| G::result(&seen.view, outcome));
        Self { title: plain(&title), text: plain(&text), lines }
    }

    /// `if_waiting` is said unless the seat has something to do at the desk.
    pub fn of_duel<G: OnPhone>(seen: &SeatView<G>, if_waiting: &str, secrets: Vec<(String, String)>) -> Self {
        let text = tr!(if seen.due.contains(seen.seat) { "phone-at-desk" } else { if_waiting });
        Self::of(seen, text, if seen.outcome.is_some() { Vec::new() } else { secrets })
    }

    /// While the choice is secret, that of a person at the desk lies open on the table.
    pub fn sparing_the_desk<G: OnPhone>(self, seen: &SeatView<G>, is_choice_secret: bool) -> Self {
        let is_desk_due = seen.due.iter().any(|seat| seen.people.contains(seat) && !seen.phones.contains(seat));
        if is_choice_secret && is_desk_due { Self { title: tr!("phone-look-away"), ..self } } else { self }
    }
}

/// The gold button that ends a decision. With no command it is disabled.
#[derive(Serialize)]
pub struct Finish<C> {
    pub label: String,
    pub command: Option<C>,
    /// It is asked before the command is sent.
    pub question: Option<Question>,
}

#[derive(Serialize)]
pub struct Question {
    pub title: String,
    pub text: String,
    pub yes: String,
    pub no: String,
}
