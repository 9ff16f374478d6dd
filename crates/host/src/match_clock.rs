//! The time that a match has taken. It is kept with the save, and only its running out is a step of the game.

use rangeband_core::Game;

use crate::Host;

/// A crash loses no more of the time than this, in seconds.
const SAVED_EVERY: u32 = 60;

impl<G: Game> Host<G> {
    pub fn seconds_played(&self) -> u32 {
        self.record.notes.seconds
    }

    pub fn count_seconds(&mut self, seconds: u32) {
        let before = self.seconds_played();
        self.record.notes.seconds = before.saturating_add(seconds);
        if before / SAVED_EVERY != self.seconds_played() / SAVED_EVERY {
            self.save_time();
        }
    }

    /// Has the time saved, although no step has been played since the last save.
    pub fn save_time(&mut self) {
        if self.seconds_played() > 0 && self.outcome().is_none() && !self.is_overtaken() {
            self.save_again();
        }
    }

    /// Plays a command that is the clock's, in the name of a seat that is due. Says whether the rules took it.
    pub fn call_time(&mut self, command: G::Command) -> bool {
        let (seat, draft) = (self.seat.or(self.due().first()), self.record.draft().cloned());
        let is_called = seat.is_some_and(|seat| !self.is_overtaken() && self.play_part(seat, command, false).is_ok());
        if let Some((seat, draft)) = draft.filter(|_| is_called) {
            self.record.set_draft(seat, draft);
        }
        is_called
    }
}
