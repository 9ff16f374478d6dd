//! What the next game is for, and who will play it.

use bevy::prelude::Resource;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::{Level, Seat};

use crate::overlay::{Button, seats};
use crate::words::say;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Purpose {
    #[default]
    HotSeat,
    Solo,
    Lab,
}

/// It is kept from one game to the next, for a rematch.
#[derive(Resource, Clone, Debug, Default)]
pub struct Seating {
    pub purpose: Purpose,
    /// As in [`rangeband_core::Notes`].
    pub players: Vec<Option<Level>>,
}

impl Seating {
    /// Alone, the player has the first seat.
    pub fn of(purpose: Purpose) -> Self {
        let opponent = (purpose != Purpose::HotSeat).then_some(Level::Quick);
        Self { purpose, players: vec![None, opponent] }
    }

    pub fn title(&self, game: &str) -> String {
        if self.purpose == Purpose::Lab { say!("lab-of", game = game) } else { game.to_owned() }
    }

    /// Offers the players of one side of a duel, at the top right of its panel.
    pub fn choose_side(&mut self, ui: &Ui, panel: Rect, seat: Seat) {
        self.players.resize(2, None);
        let row = Align2::RIGHT_TOP.anchor_size(panel.right_top() + vec2(-12.0, 10.0), vec2(480.0, 34.0));
        let (before, other) = (self.players[seat.index()], 1 - seat.index());
        let changed = seats::choose_player(ui, row, &mut self.players[seat.index()]);
        // The lab needs someone to place a side, so there the two change places.
        if changed && self.purpose == Purpose::Lab && before.is_none() {
            self.players[other] = None;
        }
    }

    pub fn start_button(&self, usual: String) -> Button {
        match self.purpose {
            Purpose::Lab => Button::primary(say!("lab-open")).icon(icon::FLASK),
            _ => Button::primary(usual).icon(icon::PLAY),
        }
    }
}
