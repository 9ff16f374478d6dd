//! The controls whose keys can be changed. Enter, Esc, Tab, Backspace, digits and arrows are fixed.

use std::sync::{PoisonError, RwLock};

use rangeband_core::same_word;
use serde::{Deserialize, Serialize};

use super::chord::{Letters, PLACES};

static OF_GAMES: RwLock<Vec<Control>> = RwLock::new(Vec::new());

/// Where a control works.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    #[default]
    General,
    /// Any table whose pieces are measured.
    Mat,
    /// One game's table. `title` is the id of the message that names it.
    Game { title: &'static str, has_mat_controls: bool },
}

impl Group {
    /// Whether there is a table at which both work.
    fn meets(self, other: Self) -> bool {
        match (self.min(other), self.max(other)) {
            (Self::General, _) => true,
            (Self::Mat, Self::Game { has_mat_controls, .. }) => has_mat_controls,
            (one, other) => one == other,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Control {
    pub group: Group,
    /// Its name in the settings file. Its message is `control-ID`.
    pub id: &'static str,
    key: &'static str,
}

impl Control {
    pub const KEYS: Self = Self::new(Group::General, "keys", "F1");
    pub const MENU: Self = Self::new(Group::General, "menu", "F10");
    pub const HINT: Self = Self::new(Group::General, "hint", "H");
    pub const UNDO: Self = Self::new(Group::General, "undo", "Ctrl+Z");
    pub const REDO: Self = Self::new(Group::General, "redo", "Ctrl+Shift+Z");
    pub const SAVE: Self = Self::new(Group::General, "save", "Ctrl+S");
    pub const ZOOM_IN: Self = Self::new(Group::General, "zoom-in", "I");
    pub const ZOOM_OUT: Self = Self::new(Group::General, "zoom-out", "O");
    pub const FIT: Self = Self::new(Group::General, "fit", "Home");
    pub const NEXT_PIECE: Self = Self::new(Group::General, "next-piece", "N");
    pub const GRAB: Self = Self::new(Group::General, "grab", "G");

    pub const PAN_UP: Self = Self::new(Group::Mat, "pan-up", "W");
    pub const PAN_LEFT: Self = Self::new(Group::Mat, "pan-left", "A");
    pub const PAN_DOWN: Self = Self::new(Group::Mat, "pan-down", "S");
    pub const PAN_RIGHT: Self = Self::new(Group::Mat, "pan-right", "D");
    pub const TURN_LEFT: Self = Self::new(Group::Mat, "turn-left", "Q");
    pub const TURN_RIGHT: Self = Self::new(Group::Mat, "turn-right", "E");
    pub const RULER: Self = Self::new(Group::Mat, "ruler", "M");
    pub const BANDS: Self = Self::new(Group::Mat, "bands", "R");

    const SHARED: &[Self] = &[
        Self::KEYS,
        Self::MENU,
        Self::HINT,
        Self::UNDO,
        Self::REDO,
        Self::SAVE,
        Self::ZOOM_IN,
        Self::ZOOM_OUT,
        Self::FIT,
        Self::NEXT_PIECE,
        Self::GRAB,
        Self::PAN_UP,
        Self::PAN_LEFT,
        Self::PAN_DOWN,
        Self::PAN_RIGHT,
        Self::TURN_LEFT,
        Self::TURN_RIGHT,
        Self::RULER,
        Self::BANDS,
    ];

    pub const fn new(group: Group, id: &'static str, key: &'static str) -> Self {
        Self { group, id, key }
    }

    /// Makes a game's own controls known, which must be done before the settings are read.
    pub fn register(controls: &[Self]) {
        let mut known = OF_GAMES.write().unwrap_or_else(PoisonError::into_inner);
        let new = Vec::from_iter(controls.iter().filter(|control| !known.contains(control)));
        known.extend(new);
    }

    /// In the order that Settings lists them.
    pub fn all() -> Vec<Self> {
        [Self::SHARED, &OF_GAMES.read().unwrap_or_else(PoisonError::into_inner)].concat()
    }

    pub fn of_id(id: &str) -> Option<Self> {
        Self::all().into_iter().find(|control| same_word(control.id, id))
    }

    /// The key that it has unless it is changed or taken, given the letters at the [`PLACES`].
    pub(super) fn usual(self, letters: Letters) -> &'static str {
        let place = PLACES.iter().position(|&place| place == self.key && self.group == Group::Mat);
        place.map_or(self.key, |place| letters[place])
    }

    /// The controls that work at a table where this one does.
    pub(super) fn rivals(self) -> impl Iterator<Item = Self> {
        Self::all().into_iter().filter(move |&other| other != self && other.group.meets(self.group))
    }
}

impl Serialize for Control {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

impl<'de> Deserialize<'de> for Control {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::of_id(&id).ok_or_else(|| serde::de::Error::custom(id))
    }
}
