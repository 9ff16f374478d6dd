//! The answers that are too obvious to ask for. They are played, recorded and saved like any other command.

use rangeband_core::{Game, Level, Seat};

use crate::Host;

impl<G: Game> Host<G> {
    /// Sets whether people's obvious answers are played for them, as they are to begin with, and plays any that is due.
    /// Says whether it played one, which [`Host::last_events`] then shows. What has been undone is left undone.
    pub fn set_autoplay(&mut self, is_on: bool) -> bool {
        self.autoplays = is_on;
        let before = self.steps();
        if !self.record.can_redo() {
            self.play_obvious();
        }
        if self.steps() > before {
            self.computers.interrupt();
            self.went_on_from(before);
        }
        self.steps() > before
    }

    /// The caller settles the seats afterwards, so that no curtain is drawn for a decision that nobody had to make.
    pub(crate) fn play_obvious(&mut self) {
        while let Some((seat, command)) = self.obvious()
            && self.record.play(seat, command).is_ok()
        {}
    }

    fn obvious(&self) -> Option<(Seat, G::Command)> {
        let game = self.record.game();
        game.due()
            .iter()
            .filter(|&seat| self.answers_for(game, seat))
            .find_map(|seat| Some((seat, game.obvious(seat)?)))
    }

    /// Whether the step after the first `steps` is one that would be played by itself, and so is nobody's decision.
    pub(crate) fn plays_itself(&self, steps: usize) -> bool {
        let (game, step) = (self.record.position(steps), &self.record.history().steps()[steps]);
        self.answers_for(game, step.seat) && self.record.is_obvious(steps)
    }

    /// That a secret decision had an obvious answer would tell something of it.
    fn answers_for(&self, game: &G, seat: Seat) -> bool {
        let is_wanted = self.level(seat).map_or(self.autoplays, |level| level != Level::Random);
        is_wanted && !game.decides_in_secret(seat)
    }
}
