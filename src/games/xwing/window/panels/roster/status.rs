//! What a ship's row says of its turn.

use egui::Color32;
use rangeband_text::{sentence_case, tr};
use rangeband_ui::theme::{DANGER, GOLD, GOOD, MUTED, SHIELD, TEXT};
use rangeband_xwing::{Colour, Dial, Manoeuvre, Phase, Piece, Ship, ShipState, Token};

use super::Roster;
use crate::games::xwing::text;

pub struct Status {
    pub words: String,
    pub ink: Color32,
    pub sign: Sign,
}

/// What is drawn for a status.
#[derive(Clone, Copy)]
pub enum Sign {
    Words,
    /// With whether it would fly off the table.
    Dial(Manoeuvre, Colour, bool),
    HiddenDial,
    Pin,
}

impl Roster<'_> {
    pub(super) fn status(&self, ship: &Ship) -> Option<Status> {
        let (view, preview) = (self.view, self.preview);
        let drafted = preview.drafted.iter().find(|(piece, ..)| *piece == Piece::Ship(ship.id));
        let (words, ink, sign) = match (view.phase, ship.dial) {
            _ if ship.is_destroyed() => (tr!("xw-status-destroyed"), DANGER, Sign::Words),
            _ if ship.state == ShipState::Escaped => (tr!("xw-status-escaped"), GOOD, Sign::Words),
            _ if ship.carrier().is_some() => (tr!("xw-status-docked"), MUTED, Sign::Words),
            _ if view.phase == Phase::Setup || drafted.is_some() => match drafted?.2 {
                true => (tr!("xw-status-placed"), GOOD, Sign::Words),
                false => (tr!("xw-status-unplaced"), MUTED, Sign::Words),
            },
            _ if !ship.has_a_dial() || view.is_over() => return None,
            (Phase::Planning, _) if self.pinned == Some(ship.id) => (tr!("xw-status-pinned"), TEXT, Sign::Pin),
            (Phase::Planning, _) if ship.is_ionised() => (tr!("xw-status-ionised"), SHIELD, Sign::Words),
            (Phase::Planning | Phase::Activation, Dial::Known(manoeuvre)) => {
                return Some(self.dialled(ship, manoeuvre));
            }
            (Phase::Planning, Dial::FaceDown) => (tr!("xw-status-dial-set"), MUTED, Sign::HiddenDial),
            (Phase::Planning, Dial::Unset) if preview.focus == Some(ship.id) => {
                (tr!("xw-status-choosing"), GOLD, Sign::Words)
            }
            (Phase::Activation, Dial::FaceDown) => (tr!("xw-status-to-move"), MUTED, Sign::HiddenDial),
            (Phase::Combat, _) if ship.tokens[Token::WeaponsDisabled] > 0 && ship.hull > 0 => {
                (tr!("xw-status-disarmed"), SHIELD, Sign::Words)
            }
            (Phase::Combat, _) if ship.hull == 0 => (tr!("xw-status-last-shot"), DANGER, Sign::Words),
            (Phase::Combat, _) if !ship.had_turn && view.active != Some(ship.id) => {
                (tr!("xw-status-to-fire"), MUTED, Sign::Words)
            }
            _ => return None,
        };
        Some(Status { words, ink, sign })
    }

    fn dialled(&self, ship: &Ship, manoeuvre: Manoeuvre) -> Status {
        let is_foreseen = self.view.phase == Phase::Planning && !self.is_real_table;
        let flees = is_foreseen && self.view.forecast(ship.id, manoeuvre).is_some_and(|it| it.flees);
        let words = if flees { tr!("xw-warn-flees") } else { sentence_case(&text::manoeuvre_name(manoeuvre)) };
        let colour = self.view.colour(ship.id, manoeuvre).unwrap_or(Colour::White);
        Status { words, ink: DANGER, sign: Sign::Dial(manoeuvre, colour, flees) }
    }
}
