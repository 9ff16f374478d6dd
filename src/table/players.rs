//! The dialog that gives each seat to a person or to the computer.

use egui::Context;
use rangeband_core::{Level, Seat};
use rangeband_text::tr;
use rangeband_ui::layout::{self, button_row};
use rangeband_ui::{Button, Dialog, Text, space};

use super::{Table, player_choice};
use crate::table::GameUi;

const NAME_WIDTH: f32 = 122.0;

impl<G: GameUi> Table<G> {
    /// Changes nothing until its gold button is pressed. Says whether it was closed.
    pub(super) fn ask_for_players(&mut self, ctx: &Context, players: &mut [Option<Level>]) -> bool {
        let names = Vec::from_iter(
            (0..self.host.seat_count()).map(Seat).map(|seat| G::seat_tone(seat).on(G::seat_name(self.view(), seat))),
        );
        let is_fair = self.host.check_players(players).is_ok();
        let Some(is_confirmed) = show(ctx, &names, players, is_fair) else { return false };
        if is_confirmed && *players != self.host.players() {
            if !is_fair {
                self.host.agree_to_practice();
            }
            if self.host.set_players(players.to_vec()).is_ok() {
                self.pace = Default::default();
                self.follow_host();
                self.show_latest();
            }
        }
        true
    }
}

/// Answers as [`Dialog::ask`] does. Its gold button says so if the change makes the game practice.
fn show(ctx: &Context, names: &[String], players: &mut [Option<Level>], is_fair: bool) -> Option<bool> {
    let (answer, dismissed) =
        Dialog { title: &tr!("players-title"), text: &tr!("players-text"), width: 620.0 }.show(ctx, |ui| {
            for (name, player) in names.iter().zip(players) {
                player_choice::show_named(ui, space::CONTROL, (name, NAME_WIDTH), player);
            }
            // The line has its room from the start, so that the buttons do not move under the pointer.
            layout::line(ui, 28.0, |ui| (!is_fair).then(|| ui.add(Text::label(tr!("players-practice")))));
            let yes = Button::primary(tr!(if is_fair { "players-done" } else { "practice-yes" }));
            button_row(ui, space::CONTROL, [(false, Button::new(tr!("cancel"))), (true, yes)])
        });
    answer.or(dismissed.then_some(false))
}
