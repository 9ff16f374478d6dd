//! The dialog that gives each seat to a person or to the computer.

use bevy_egui::egui::Context;
use rangeband_core::{Level, Seat};

use super::computer::Computers;
use super::{Staged, Table};
use crate::overlay::dialog::{Dialog, row};
use crate::overlay::theme::{self, TEXT};
use crate::overlay::{Button, paint, seats};
use crate::words::say;

impl<G: Staged> Table<G> {
    /// Each seat's player, for the dialog to start from.
    pub(super) fn players(&self) -> Vec<Option<Level>> {
        (0..self.record().game().seat_count()).map(|seat| self.level(Seat(seat))).collect()
    }

    /// Changes nothing until its gold button is pressed, which says so if that makes the game practice.
    /// Gives `Some` once it is closed.
    pub(super) fn ask_for_players(&mut self, ctx: &Context, players: &mut [Option<Level>]) -> Option<()> {
        let is_fair = self.host.check_players(players).is_ok();
        let (answer, dismissed) = Dialog { title: &say!("players-title"), text: &say!("players-text"), width: 620.0 }
            .show(ctx, |ui| {
                for (seat, player) in (0..).map(Seat).zip(players.iter_mut()) {
                    let (slot, name) = (row(ui, 44.0), G::seat_tone(seat).on(G::seat_name(self.view(), seat)));
                    paint::text_within(ui.painter(), slot.left_center(), 120.0, &name, theme::bold(16.0), TEXT);
                    seats::choose_player(ui, slot.with_min_x(slot.left() + 130.0), player);
                }
                // The line has its room from the start, so that the buttons do not move under the pointer.
                let (line, warning) = (row(ui, 28.0), say!("players-practice"));
                if !is_fair {
                    paint::text_within(ui.painter(), line.left_center(), 620.0, &warning, theme::regular(14.0), TEXT);
                }
                let slots = Vec::from_iter(paint::columns(row(ui, 44.0), 2, 8.0));
                let no = Button::new(say!("cancel")).clicked(ui, slots[0]);
                let yes = Button::primary(say!(if is_fair { "players-done" } else { "practice-yes" }));
                let yes = yes.clicked(ui, slots[1]);
                (yes || no).then_some(yes)
            });
        if answer.or(dismissed.then_some(false))? && *players != self.players() {
            if !is_fair {
                self.agree_to_practice();
            }
            self.set_players(players.to_vec());
        }
        Some(())
    }

    fn set_players(&mut self, players: Vec<Option<Level>>) {
        if self.host.set_players(players).is_ok() {
            self.computers = Computers::new(&self.record().notes.players);
            self.autosave.is_due |= self.autosave.is_written() || !self.record().history().steps().is_empty();
            self.follow_host();
            self.retell(usize::MAX);
        }
    }
}
