//! Undo and redo, by a person's decisions.

use rangeband_core::Step;

use super::computer::Computers;
use super::{Staged, Table};

impl<G: Staged> Table<G> {
    /// Whether undo and redo stop at this step. They pass over the clock, and over the computer's answers.
    fn is_stop(&self, step: &Step<G>) -> bool {
        !G::is_tick(&step.command) && (self.level(step.seat).is_none() || self.people().is_empty())
    }

    /// What an undo would take back: the last decision of a person, and all that followed.
    pub(super) fn undoable(&self) -> &[Step<G>] {
        let steps = self.record.history().steps();
        &steps[steps.iter().rposition(|step| self.is_stop(step)).unwrap_or(steps.len())..]
    }

    /// Whether an undo would turn a real game into practice, by going back past a roll, a reveal or a sealed secret.
    pub(super) fn undo_makes_practice(&self) -> bool {
        !self.record.is_practice() && (self.undo_unseals() || self.undoable().iter().any(Step::tells_something))
    }

    /// Whether an undo would open up again what an opponent has sealed, such as locked dials.
    fn undo_unseals(&self) -> bool {
        let before = self.record.history().steps().len() - self.undoable().len();
        let is_sealed =
            |step: &Step<G>| self.seat != Some(step.seat) && self.record.position(before).decides_in_secret(step.seat);
        G::IS_DUEL && self.people().iter().count() > 1 && self.undoable().first().is_some_and(is_sealed)
    }

    pub(super) fn undo(&mut self) {
        if self.undo_unseals() {
            self.record.mark_as_practice();
        }
        let Some(step) = self.undoable().first() else { return };
        (self.seat, self.undone) = (Some(step.seat), Some(step.command.clone()));
        let was_answered = self.undoable().iter().any(|step| self.level(step.seat).is_some());
        (0..self.undoable().len()).for_each(|_| _ = self.record.undo());
        self.autosave.is_due = true;
        self.lab |= self.was_lab && self.record.game().is_setting_up();
        self.computers.interrupt();
        // Crewmates whose cards still lie there have no cause to plan again, which would also end the redo.
        if was_answered {
            self.computers = Computers::new(&self.record.notes.players);
        }
        self.computers.paused = self.people().is_empty();
        self.settle();
        self.retell(usize::MAX);
    }

    pub(super) fn redo(&mut self) {
        self.computers.interrupt();
        let mut stopped = false;
        while let Some(step) = self.record.next_undone() {
            if stopped && (self.level(step.seat).is_none() || self.is_stop(step)) {
                break;
            }
            stopped |= self.is_stop(step);
            self.record.redo();
            self.show_last_step();
        }
    }

    /// Takes back the latest steps for as long as their commands are of this kind, without asking.
    pub fn undo_while(&mut self, wanted: impl Fn(&G::Command) -> bool) {
        while self.undoable().first().is_some_and(|step| wanted(&step.command)) {
            self.undo();
        }
    }
}
