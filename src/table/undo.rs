//! Undo and redo at the table, with what they mean for the computer players and the lab.

use super::computer::Computers;
use super::{PracticeQuestion, Staged, Table};

pub(super) const QUESTION: PracticeQuestion =
    PracticeQuestion { title: "undo-title", text: "undo-text", yes: "undo-yes", no: "undo-no" };

impl<G: Staged> Table<G> {
    /// Says whether it could: a real game must become practice first, if the undo is not fair.
    pub(super) fn undo(&mut self) -> bool {
        let was_answered = self.host.undoable().iter().any(|step| self.level(step.seat).is_some());
        if self.host.undoable().is_empty() || self.host.undo().is_err() {
            return false;
        }
        self.autosave.is_due = true;
        self.lab |= self.was_lab && self.record().game().is_setting_up();
        self.computers.interrupt();
        // Crewmates whose cards still lie there have no cause to plan again, which would also end the redo.
        if was_answered {
            self.computers = Computers::new(&self.record().notes.players);
        }
        self.computers.paused = self.people().is_empty();
        self.follow_host();
        self.retell(usize::MAX);
        true
    }

    pub(super) fn redo(&mut self) {
        self.computers.interrupt();
        for _ in 0..self.host.redoable() {
            let viewer = self.host.viewer();
            self.host.redo_step();
            self.show_last_step(viewer);
        }
    }

    /// In a practice game, takes back the latest steps for as long as their commands are of this kind.
    pub fn undo_while(&mut self, wanted: impl Fn(&G::Command) -> bool) {
        while self.host.undoable().first().is_some_and(|step| wanted(&step.command)) && self.undo() {}
    }
}
