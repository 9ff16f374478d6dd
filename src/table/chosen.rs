//! The scenario that a new-game screen is about, when that is not one of its own.

use bevy::prelude::Resource;
use rangeband_core::same_word;
use rangeband_text::name_of;

use crate::scenarios::{self, ScenarioFile};

#[derive(Resource, Default)]
pub struct ChosenScenario {
    file: Option<ScenarioFile>,
    /// Changes whenever the choice does.
    revision: u64,
}

impl ChosenScenario {
    pub fn set(&mut self, file: Option<ScenarioFile>) {
        if self.file.is_some() || file.is_some() {
            (self.file, self.revision) = (file, self.revision + 1);
        }
    }

    pub fn of(&self, game: &str) -> Option<&ScenarioFile> {
        self.file.as_ref().filter(|file| same_word(&file.game, game))
    }

    /// Whether the choice has changed since `seen` was last given.
    pub fn has_news(&self, seen: &mut u64) -> bool {
        std::mem::replace(seen, self.revision) != self.revision
    }

    /// Turns to the scenario of a game that has just ended, which may have come from a save.
    pub(super) fn follow(&mut self, game: &str, title: &str) {
        let is_it = |file: &ScenarioFile| same_word(&file.game, game) && name_of(&file.name) == title;
        if !self.file.as_ref().is_some_and(is_it) {
            let mut own = scenarios::own().into_iter().filter_map(|own| own.read().ok());
            self.set(if scenarios::shipped().iter().any(is_it) { None } else { own.find(is_it) });
        }
    }
}
