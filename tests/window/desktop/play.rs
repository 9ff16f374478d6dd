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

    /// The right end of the gold button.
    pub fn gold_corner(&self) -> Spot {
        let foot =
            self.sight.widgets.iter().filter(|it| it.role == "Button" && it.rect[1] > f64::from(self.size[1]) * 0.9);
        let gold = foot
            .filter(|it| it.rect[2] - it.rect[0] > 5.0 * (it.rect[3] - it.rect[1]))
            .max_by(|a, b| a.rect[2].total_cmp(&b.rect[2]));
        gold.unwrap_or_else(|| panic!("no gold button among {:?}", self.sight.labels())).at([0.9, 0.5])
    }

    /// Where a spot of the table is on the screen.
    pub fn on_table(&self, [x, y]: Spot) -> Spot {
        let [origin, across, along] = self.sight.table.expect("a table");
        [0, 1].map(|axis| origin[axis] + x * (across[axis] - origin[axis]) + y * (along[axis] - origin[axis]))
    }

    /// Which spot of the table is at a place on the screen.
    pub fn table_spot(&self, at: Spot) -> Spot {
        let [origin, across, along] = self.sight.table.expect("a table");
        let dot = |a: Spot, b: Spot| {
            [0, 1].map(|axis| (a[axis] - origin[axis]) * (b[axis] - origin[axis])).iter().sum::<f64>()
        };
        [across, along].map(|unit| dot(at, unit) / dot(unit, unit))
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

    /// Opens "Play on phones". Gives the links of the free seats, in seat order.
    pub fn ask_for_phones(&mut self) -> Vec<String> {
        self.click("Play on phones");
        self.wait("the codes", |sight| sight.resting && sight.can_press("Back to the game"));
        let mut links = Vec::from_iter(self.sight.widgets.iter().filter(|widget| widget.label.starts_with("http://")));
        links.sort_by_key(|link| [link.rect[1], link.rect[0]].map(|edge| edge as i64));
        links.into_iter().map(|link| link.label.clone()).collect()
    }

    pub fn play_until(&mut self, words: &str) {
        self.repeat_until(words, Self::take_the_usual_choice);
    }

    /// As [`Self::take_the_usual_choice`], but a ship that is planned for flies a straight 2. That is one click too.
    pub fn take_the_plain_choice(&mut self) {
        if self.sight.has("Choose a manoeuvre for") {
            self.click("Straight 2");
            self.skip();
        } else {
            self.take_the_usual_choice();
        }
    }

    pub fn fly_straight_until(&mut self, words: &str) {
        self.repeat_until(words, Self::take_the_plain_choice);
    }

    fn repeat_until(&mut self, words: &str, step: impl Fn(&mut Self)) {
        self.skip();
        while !self.sight.has(words) {
            assert!(!self.sight.has("Play again"), "the game ended with no sign of {words}");
            step(self);
        }
    }
}
