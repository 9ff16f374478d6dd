//! Undo and redo, by a person's decisions. An answer that played itself is none.

use rangeband_core::{Game, Step};

use crate::{Host, OnlyInPractice};

impl<G: Game> Host<G> {
    /// Whether undo and redo stop at this step. They pass over the clock, and over the computer's answers.
    fn is_stop(&self, step: &Step<G>) -> bool {
        !G::is_tick(&step.command) && (self.level(step.seat).is_none() || self.people().is_empty())
    }

    /// What an undo would take back: the last decision of a person, and all that followed.
    fn undoable(&self) -> &[Step<G>] {
        let steps = self.record.history().steps();
        let last = (0..steps.len()).rfind(|&at| self.is_stop(&steps[at]) && !self.plays_itself(at));
        &steps[last.unwrap_or(steps.len())..]
    }

    pub fn can_undo(&self) -> bool {
        !self.undoable().is_empty()
    }

    /// Whether the decision that an undo would take back is one that a phone makes.
    pub fn undoes_a_phone(&self) -> bool {
        self.undoable().first().is_some_and(|step| self.phones.makes(step.seat, &step.command))
    }

    /// In a practice game, the command that an undo would go back to.
    pub fn command_to_undo(&self) -> Option<&G::Command> {
        self.open_record().and(self.undoable().first()).map(|step| &step.command)
    }

    /// An undo is fair unless it goes back past a roll, a reveal or a measurement, or into what another has sealed
    /// or played on a phone.
    pub fn check_undo(&self) -> Result<(), OnlyInPractice> {
        let before = self.record.position(self.record.history().steps().len() - self.undoable().len());
        let is_sealed = |step: &Step<G>| self.seat != Some(step.seat) && before.decides_in_secret(step.seat);
        let is_anothers = G::IS_DUEL && self.undoable().first().is_some_and(is_sealed) || self.undoes_a_phone();
        let unseals = is_anothers && self.people().iter().count() > 1;
        let tells = |step: &Step<G>| step.tells_something() || self.is_real_table() && G::is_measured(&step.command);
        self.allow_if(!unseals && !self.undoable().iter().any(tells))
    }

    pub fn undo(&mut self) -> Result<(), OnlyInPractice> {
        self.check_undo()?;
        let Some(step) = self.undoable().first() else { return Ok(()) };
        (self.seat, self.undone) = (Some(step.seat), Some((step.seat, step.command.clone())));
        // Crewmates whose cards still lie there have no cause to plan again, which would also end the redo.
        if self.undoable().iter().any(|step| self.level(step.seat).is_some()) {
            self.computers.start_again(&self.record.notes.players);
        }
        for _ in 0..self.undoable().len() {
            self.undone_by_itself.push(self.plays_itself(self.steps() - 1));
            self.record.undo();
        }
        self.latest_steps = 1;
        self.computers.interrupt();
        self.save_again();
        self.settle();
        Ok(())
    }

    /// How many steps a redo brings back: a person's decision, and the obvious answers and the computer's.
    pub fn redoable(&self) -> usize {
        let mut has_stopped = false;
        let mut by_itself = self.undone_by_itself.iter().rev();
        let belongs = |step: &&Step<G>| {
            if by_itself.next() == Some(&true) {
                return true;
            }
            let is_next = has_stopped && (self.level(step.seat).is_none() || self.is_stop(step));
            has_stopped |= self.is_stop(step);
            !is_next
        };
        self.record.undone().take_while(belongs).count()
    }

    /// Brings back one step, so that each can be shown in turn.
    pub fn redo_step(&mut self) {
        let before = self.steps();
        self.record.redo();
        self.undone_by_itself.pop();
        self.computers.interrupt();
        self.went_on_from(before);
    }
}
