//! What the next game is for, and who will play it.

use bevy::prelude::Resource;
use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_core::{Level, Seat};
use rangeband_text::tr;
use rangeband_ui::{Button, space};

use super::player_choice;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PlayMode {
    #[default]
    HotSeat,
    Solo,
    Lab,
}

impl PlayMode {
    pub const ALL: [Self; 3] = [Self::HotSeat, Self::Solo, Self::Lab];

    /// The button that starts a game in this way.
    pub fn button(self) -> Button {
        let (id, sign) = match self {
            Self::HotSeat => ("menu-hot-seat", icon::USERS),
            Self::Solo => ("menu-solo", icon::USER),
            Self::Lab => ("menu-lab", icon::FLASK),
        };
        Button::new(tr!(id)).icon(sign).help(tr!(&format!("{id}-help")))
    }
}

/// It is kept from one game to the next, for a rematch.
#[derive(Resource, Clone, Debug, Default)]
pub struct Seating {
    pub mode: PlayMode,
    /// As in [`rangeband_core::Notes`].
    pub players: Vec<Option<Level>>,
    /// The lab passes it over, and so does a game that has none.
    pub real_table: bool,
}

impl Seating {
    /// Alone, the player has the first seat.
    pub fn of(mode: PlayMode) -> Self {
        let opponent = (mode != PlayMode::HotSeat).then_some(Level::Quick);
        Self { mode, players: vec![None, opponent], real_table: false }
    }

    pub fn title(&self, game: &str) -> String {
        if self.mode == PlayMode::Lab { tr!("lab-of", game = game) } else { game.to_owned() }
    }

    /// Offers the players of one side of a duel.
    pub fn choose_side(&mut self, ui: &mut Ui, seat: Seat) {
        self.players.resize(2, None);
        let (before, other) = (self.players[seat.index()], 1 - seat.index());
        let changed = player_choice::show(ui, space::COMPACT_CONTROL, &mut self.players[seat.index()]);
        // The lab needs someone to place a side, so there the two change places.
        if changed && self.mode == PlayMode::Lab && before.is_none() {
            self.players[other] = None;
        }
    }

    /// The tick box that makes a game a real table.
    pub fn real_table_button(is_ticked: bool) -> Button {
        Button::tick_box(tr!("real-table"), is_ticked).help(tr!("real-table-help"))
    }

    /// Shows the gold button and the choice of a real table, from right to left. Says whether the game is to start.
    pub fn show_start(&mut self, ui: &mut Ui, start: Button) -> bool {
        let is_started = ui.add(start).clicked();
        if self.mode != PlayMode::Lab {
            let tick_box = Self::real_table_button(self.real_table).note(tr!("real-table-note"));
            self.real_table ^= ui.add(tick_box.height(space::TALL_CONTROL)).clicked();
        }
        is_started
    }

    /// The gold button of a new-game screen.
    pub fn start_button(&self, usual: String) -> Button {
        let button = match self.mode {
            PlayMode::Lab => Button::primary(tr!("lab-open")).icon(icon::FLASK),
            _ => Button::primary(usual).icon(icon::PLAY),
        };
        button.min_width(380.0).height(space::TALL_CONTROL)
    }
}

#[cfg(test)]
mod tests {
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::screens::tests::harness;

    #[test]
    fn a_real_table_is_offered_everywhere_but_in_the_lab() {
        for mode in PlayMode::ALL {
            let mut screen = harness(Seating::of(mode), |ui, seating| {
                seating.show_start(ui, seating.start_button("Start".into()));
            });
            if let Some(tick_box) = screen.query_by_label(&tr!("real-table")) {
                tick_box.click();
            }
            screen.run();
            assert_eq!(screen.state().real_table, mode != PlayMode::Lab);
        }
    }
}
