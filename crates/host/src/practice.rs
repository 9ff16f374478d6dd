//! What makes a game practice. Nothing does until the players have agreed, and then nothing asks again.

use rangeband_core::{Game, Level, Seat, Viewer};
use rangeband_storage::saves::Autosave;

use crate::Host;

/// The request would make the game practice, so nothing was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OnlyInPractice;

impl<G: Game> Host<G> {
    pub fn is_practice(&self) -> bool {
        self.record.is_practice()
    }

    /// For good: nothing takes the mark off again.
    pub fn agree_to_practice(&mut self) {
        if !self.is_practice() {
            self.save_again();
        }
        self.record.mark_as_practice();
    }

    /// Whether the computer may advise, forecast or choose for a person.
    pub fn check_help(&self) -> Result<(), OnlyInPractice> {
        self.allow_if(false)
    }

    pub(crate) fn allow_if(&self, is_fair: bool) -> Result<(), OnlyInPractice> {
        if is_fair || !G::HAS_RULES || self.is_practice() { Ok(()) } else { Err(OnlyInPractice) }
    }

    /// A change of players is fair only before play, while it shows no secret and takes over nothing from the computer.
    pub fn check_players(&self, players: &[Option<Level>]) -> Result<(), OnlyInPractice> {
        let level = |seat: Seat| players.get(seat.index()).copied().flatten();
        let steps = self.record.history().steps();
        let is_before_play = steps.is_empty() || self.record.game().is_setting_up();
        let takes_over = steps.iter().any(|step| self.level(step.seat).is_some() && level(step.seat).is_none());
        let is_same = self.seats().all(|seat| level(seat) == self.level(seat));
        self.allow_if(is_same || is_before_play && !takes_over && !self.holds_a_secret())
    }

    pub fn set_players(&mut self, players: Vec<Option<Level>>) -> Result<(), OnlyInPractice> {
        self.check_players(&players)?;
        self.handed_over = self.last_lone_seat().filter(|_| self.steps() > 0);
        self.record.notes.players = players;
        self.computers.start_again(&self.record.notes.players);
        if self.steps() > 0 || self.autosave.as_ref().is_some_and(Autosave::is_written) {
            self.save_again();
        }
        self.draw_curtain();
        Ok(())
    }

    /// On the table, in a draft, or among the steps that a redo would bring back.
    fn holds_a_secret(&self) -> bool {
        let (game, public) = (self.record.game(), self.record.game().view(Viewer::Public));
        self.seats().any(|seat| game.view(Viewer::Seat(seat)) != public)
            || self.record.draft().is_some_and(|&(seat, _)| game.decides_in_secret(seat))
            || self.record.undone().any(|step| step.tells_something() || game.decides_in_secret(step.seat))
    }
}
