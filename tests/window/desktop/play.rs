//! Playing any game on, by its gold button.

use super::{Desktop, Spot};

impl Desktop {
    /// Presses a button on one of the menu's three cards, counted from 0 at the left.
    pub fn choose_on_card(&mut self, card: usize, button: &str) {
        let mut buttons = self.sight.all(button);
        buttons.sort_by(|a, b| a.rect[0].total_cmp(&b.rect[0]));
        self.click_at(buttons[card].centre());
    }

    /// Skips what is being played back. Esc does no harm if that has just ended by itself.
    pub fn skip(&mut self) {
        if self.sight.can_press("Skip") {
            self.key("Escape");
        }
        self.wait("a decision", |sight| sight.resting && !sight.can_press("Skip"));
    }

    pub fn gold_corner(&self) -> Spot {
        [f64::from(self.size[0]) * 0.96, f64::from(self.size[1]) * 0.955]
    }

    /// Takes the gold button: with the mouse in its usual corner, and with Enter when it is on the curtain.
    pub fn take_the_usual_choice(&mut self) {
        if self.sight.has("Pass the screen") {
            self.key("Return");
        } else {
            self.click_at(self.gold_corner());
        }
        self.skip();
    }

    pub fn play_until(&mut self, words: &str) {
        self.skip();
        while !self.sight.has(words) {
            assert!(!self.sight.has("Play again"), "the game ended with no sign of {words}");
            self.take_the_usual_choice();
        }
    }
}
