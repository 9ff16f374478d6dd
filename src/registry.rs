//! The games that the program knows, found by the id that a file or a command gives.

use rangeband_core::{Cause, same_word};

/// One `T` for each game, in the order of their registration.
pub struct Registry<T>(Vec<(&'static str, T)>);

impl<T> Registry<T> {
    pub fn get(&self, id: &str) -> Result<&T, Cause> {
        let found = self.iter().find(|(known, _)| same_word(id, known)).map(|(_, game)| game);
        found.ok_or_else(|| Cause::unknown("file-unknown-game", id, self.iter().map(|(known, _)| known)))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &T)> {
        self.0.iter().map(|(id, game)| (*id, game))
    }
}

impl<T> FromIterator<(&'static str, T)> for Registry<T> {
    fn from_iter<I: IntoIterator<Item = (&'static str, T)>>(games: I) -> Self {
        Self(Vec::from_iter(games))
    }
}
