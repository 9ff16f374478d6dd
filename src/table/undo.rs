//! Undo and redo at the table.

use super::Table;
use crate::table::{GameUi, PracticeQuestion};

const QUESTION: PracticeQuestion =
    PracticeQuestion { title: "undo-title", text: "undo-text", yes: "undo-yes", no: "undo-no" };

impl<G: GameUi> Table<G> {
    /// What to ask before an undo that is not fair.
    pub(super) fn undo_question(&self) -> PracticeQuestion {
        let is_a_phones = !self.phones().is_empty() && self.people().iter().count() > 1 && self.host.undoes_a_phone();
        if is_a_phones {
            PracticeQuestion { title: "phones-undo-title", text: "phones-undo-text", ..QUESTION }
        } else {
            QUESTION
        }
    }

    /// Says whether it could: a real game must become practice first, if the undo is not fair.
    pub(super) fn undo(&mut self) -> bool {
        if !self.can_undo() || self.host.undo().is_err() {
            return false;
        }
        self.pace.is_paused = self.people().is_empty();
        self.follow_host();
        self.show_latest();
        true
    }

    pub(super) fn redo(&mut self) {
        for _ in 0..self.host.redoable() {
            self.host.redo_step();
            self.playback.queue_last_step(&self.host);
            self.follow_host();
        }
    }

    /// In a practice game, takes back the latest steps for as long as their commands are of this kind.
    pub fn undo_while(&mut self, wanted: impl Fn(&G::Command) -> bool) {
        while self.host.command_to_undo().is_some_and(&wanted) && self.undo() {}
    }
}
