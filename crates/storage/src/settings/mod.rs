//! What the player has chosen in Settings. One set is in force for the whole program.

mod chord;
mod controls;
pub mod file;
mod keymap;
mod language;
#[cfg(test)]
mod tests;

use std::sync::{LazyLock, PoisonError, RwLock};

pub use chord::{Chord, KeyName, PLACES, learn_letter, letters};
pub use controls::{Control, Group};
pub use file::{SettingsError, SettingsFile};
pub use keymap::Keymap;
pub use language::{Language, language, speak};
use serde::{Deserialize, Serialize};

/// The choices that Settings offers, in per cent. A file may give anything from the first to the last.
pub const SCALES: [u16; 5] = [80, 90, 100, 110, 120];
pub const SPEEDS: [u16; 5] = [50, 100, 150, 200, 400];
pub const VOLUMES: [u16; 5] = [0, 25, 50, 75, 100];

static IN_FORCE: LazyLock<RwLock<Settings>> = LazyLock::new(RwLock::default);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    settings_format: u32,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub scale: u16,
    pub animation_speed: u16,
    pub reduced_motion: bool,
    pub volume: u16,
    #[serde(skip_serializing_if = "Scrolling::is_automatic")]
    pub scrolling: Scrolling,
    /// Whether a decision in which no other answer could be better is played without asking.
    pub obvious_answers: bool,
    /// Whether the view turns to put the edge of the player at the screen at its foot.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub turn_with_seat: bool,
    pub keys: Keymap,
    /// Who sat in each seat when a game last asked.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Player>,
}

/// The game that offers these again tidies the name, and passes over a colour that it lacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    pub colour: String,
}

/// What scrolling over the mat does. Some systems report a touchpad as if it were a wheel.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scrolling {
    /// A wheel zooms, and a touchpad pans.
    Automatic,
    Zooms,
    Pans,
}

impl Scrolling {
    fn is_automatic(&self) -> bool {
        *self == Self::Automatic
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            settings_format: file::FORMAT,
            language: None,
            scale: 100,
            animation_speed: 100,
            reduced_motion: false,
            obvious_answers: true,
            turn_with_seat: false,
            volume: 50,
            scrolling: Scrolling::Automatic,
            keys: Keymap::default(),
            players: Vec::new(),
        }
    }
}

impl Settings {
    pub fn put_in_force(&self) {
        *IN_FORCE.write().unwrap_or_else(PoisonError::into_inner) = self.clone();
        speak(self.language.unwrap_or_else(Language::of_system));
    }

    /// How many times faster than usual things move.
    pub fn tempo(&self) -> f32 {
        share(self.animation_speed)
    }
}

pub fn in_force() -> Settings {
    IN_FORCE.read().unwrap_or_else(PoisonError::into_inner).clone()
}

pub fn share(percent: u16) -> f32 {
    f32::from(percent) / 100.0
}
