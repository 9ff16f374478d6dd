//! Keys, and the chords that they make with Ctrl and Shift.

use std::sync::{PoisonError, RwLock};

use serde::{Deserialize, Serialize};

pub(super) const KEY_NAMES: [&str; 53] = [
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W",
    "X", "Y", "Z", "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "Space", "Home", "End",
    "Insert", "Delete", ",", ".", ";", ":", "/", "-", "+", "=", "'", "!",
];

/// Keys that go by their place, named as on QWERTY, so that panning and turning stay under the left hand.
pub const PLACES: [&str; 6] = ["Q", "W", "E", "A", "S", "D"];

/// What this keyboard has at each of the [`PLACES`].
pub type Letters = [&'static str; PLACES.len()];

static LETTERS: RwLock<Letters> = RwLock::new(PLACES);

pub fn letters() -> Letters {
    *LETTERS.read().unwrap_or_else(PoisonError::into_inner)
}

pub fn learn_letter(place: usize, key: KeyName) {
    LETTERS.write().unwrap_or_else(PoisonError::into_inner)[place] = key.text();
}

/// A key that can be given to a control, known by what is printed on it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct KeyName(u8);

impl KeyName {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..KEY_NAMES.len() as u8).map(Self)
    }

    pub fn text(self) -> &'static str {
        KEY_NAMES[usize::from(self.0)]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Chord {
    pub key: KeyName,
    pub ctrl: bool,
    /// Counts only with Ctrl. Alone, Shift varies what a key does, and some layouts need it to reach a sign.
    pub shift: bool,
}

impl Chord {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text = text.replace(' ', "").to_lowercase();
        let with_ctrl = text.strip_prefix("ctrl+");
        let with_shift = with_ctrl.and_then(|rest| rest.strip_prefix("shift+"));
        let name = with_shift.or(with_ctrl).unwrap_or(&text);
        let key = KeyName::all().find(|key| key.text().eq_ignore_ascii_case(name))?;
        Some(Self { key, ctrl: with_ctrl.is_some(), shift: with_shift.is_some() })
    }

    /// Its keys, as the settings file names them.
    pub fn parts(self) -> impl Iterator<Item = &'static str> {
        [self.ctrl.then_some("Ctrl"), self.shift.then_some("Shift"), Some(self.key.text())].into_iter().flatten()
    }
}

impl From<Chord> for String {
    fn from(chord: Chord) -> Self {
        Vec::from_iter(chord.parts()).join("+")
    }
}

impl TryFrom<String> for Chord {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        Self::parse(&text).ok_or(text)
    }
}
