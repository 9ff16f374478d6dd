//! The controls whose keys can be changed. Enter, Esc, Tab, Backspace, digits and arrows are fixed.

use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};

use serde::{Deserialize, Serialize};

use crate::words::{say, try_message};

const KEY_NAMES: [&str; 53] = [
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W",
    "X", "Y", "Z", "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "Space", "Home", "End",
    "Insert", "Delete", ",", ".", ";", ":", "/", "-", "+", "=", "'", "!",
];

/// The other chord that players know for Redo.
const SPARE_REDO: &str = "Ctrl+Y";

/// Keys that go by their place, named as on QWERTY, so that panning and turning stay under the left hand.
pub const PLACES: [&str; 6] = ["Q", "W", "E", "A", "S", "D"];

/// What this keyboard has at each of the [`PLACES`].
type Letters = [&'static str; PLACES.len()];

static LETTERS: RwLock<Letters> = RwLock::new(PLACES);

fn letters() -> Letters {
    *LETTERS.read().unwrap_or_else(PoisonError::into_inner)
}

pub fn learn_letter(place: usize, key: KeyName) {
    LETTERS.write().unwrap_or_else(PoisonError::into_inner)[place] = key.text();
}

/// Where a control works.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Group {
    #[default]
    General,
    /// Any table whose pieces are measured, the free table included.
    Mat,
    SpaceAlert,
    FreeTable,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::General, Self::Mat, Self::SpaceAlert, Self::FreeTable];

    fn meets(self, other: Self) -> bool {
        let pair = [self, other];
        self == other || pair.contains(&Self::General) || !pair.contains(&Self::SpaceAlert)
    }
}

macro_rules! controls {
    ($($group:ident: $($control:ident $id:literal $key:literal),+;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(try_from = "String", into = "&str")]
        pub enum Control { $($($control),+),+ }

        impl Control {
            const TABLE: &[(Group, &str, &str)] = &[$($((Group::$group, $id, $key)),+),+];
            pub const ALL: [Self; Self::TABLE.len()] = [$($(Self::$control),+),+];
        }
    };
}

controls! {
    General: Keys "keys" "F1", Menu "menu" "F10", Hint "hint" "H", Undo "undo" "Ctrl+Z", Redo "redo" "Ctrl+Shift+Z",
        Save "save" "Ctrl+S", ZoomIn "zoom-in" "I", ZoomOut "zoom-out" "O", Fit "fit" "Home",
        NextPiece "next-piece" "N", Grab "grab" "G";
    Mat: PanUp "pan-up" "W", PanLeft "pan-left" "A", PanDown "pan-down" "S", PanRight "pan-right" "D",
        TurnLeft "turn-left" "Q", TurnRight "turn-right" "E", Ruler "ruler" "M", Bands "bands" "R";
    SpaceAlert: LayA "lay-a" "A", LayB "lay-b" "B", LayC "lay-c" "C", LayBots "lay-bots" "R",
        HeroicMove "heroic-move" "M", NextSlot "next-slot" "Space", TurnCard "turn-card" "T", Pause "pause" "P";
    FreeTable: SelectAll "select-all" "Ctrl+A", Duplicate "duplicate" "Ctrl+D", Lock "lock" "L", Label "label" "F2",
        Remove "remove" "Delete";
}

impl Control {
    pub fn of_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|&control| rangeband_core::same_word(control.into(), id))
    }

    pub fn group(self) -> Group {
        Self::TABLE[self as usize].0
    }

    pub fn name(self) -> String {
        say!(&format!("control-{}", <&str>::from(self)))
    }

    /// The key that it has unless it is changed or taken, given the letters at the [`PLACES`].
    fn usual(self, letters: Letters) -> &'static str {
        let (group, _, key) = Self::TABLE[self as usize];
        PLACES.iter().position(|&place| place == key && group == Group::Mat).map_or(key, |place| letters[place])
    }

    /// The controls that work at a table where this one does.
    fn rivals(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |&other| other != self && other.group().meets(self.group()))
    }
}

impl From<Control> for &str {
    fn from(control: Control) -> Self {
        Control::TABLE[control as usize].1
    }
}

impl TryFrom<String> for Control {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        Self::of_id(&id).ok_or(id)
    }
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
    fn parse(text: &str) -> Option<Self> {
        let text = text.replace(' ', "").to_lowercase();
        let with_ctrl = text.strip_prefix("ctrl+");
        let with_shift = with_ctrl.and_then(|rest| rest.strip_prefix("shift+"));
        let name = with_shift.or(with_ctrl).unwrap_or(&text);
        let key = KeyName::all().find(|key| key.text().eq_ignore_ascii_case(name))?;
        Some(Self { key, ctrl: with_ctrl.is_some(), shift: with_shift.is_some() })
    }

    /// As the player's own keyboard has it: "Ctrl+Maj+Z".
    pub fn words(self) -> String {
        let name = |key: &str| try_message(&format!("key-{}", key.to_lowercase()), None).unwrap_or(key.to_owned());
        // On a Mac it is Cmd that makes a chord. The file says Ctrl on every system.
        let parts = self.parts().map(|part| if part == "Ctrl" && cfg!(target_os = "macos") { "Cmd" } else { part });
        Vec::from_iter(parts.map(name)).join("+")
    }

    fn parts(self) -> impl Iterator<Item = &'static str> {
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

/// The keys that the player has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Control, Chord>", into = "BTreeMap<Control, Chord>")]
pub struct Keymap([Option<Chord>; Control::ALL.len()]);

impl Keymap {
    pub fn chord(&self, control: Control) -> Chord {
        self.chord_with(control, letters())
    }

    /// A control whose key is taken gets a spare letter, first of all one that the layout has freed.
    fn chord_with(&self, control: Control, letters: Letters) -> Chord {
        if !self.is_displaced(control, letters) {
            return self.wish(control, letters);
        }
        let wishes = Control::ALL.map(|other| self.wish(other, letters));
        let letters_in_turn = PLACES.iter().chain(KEY_NAMES.iter().filter(|key| !PLACES.contains(key)));
        let mut spares = letters_in_turn.filter_map(|key| Chord::parse(key)).filter(|spare| !wishes.contains(spare));
        let earlier = Control::ALL.into_iter().filter(|&other| other < control && self.is_displaced(other, letters));
        spares.nth(earlier.count()).unwrap_or_default()
    }

    fn wish(&self, control: Control, letters: Letters) -> Chord {
        self.0[control as usize].or_else(|| Chord::parse(control.usual(letters))).unwrap_or_default()
    }

    /// The player's own choices come first, and then the keys that the layout has moved.
    fn is_displaced(&self, control: Control, letters: Letters) -> bool {
        let rank = |it: Control| (self.0[it as usize].is_none(), it.usual(letters) == it.usual(PLACES), it);
        let may_clash = |&other: &Control| rank(other) < rank(control) && !(rank(other).0 && rank(other).1);
        control.rivals().filter(may_clash).any(|other| self.wish(other, letters) == self.wish(control, letters))
    }

    /// Whether a chord works this control. Ctrl+Y also redoes, until Redo is rebound or another control takes Ctrl+Y.
    pub fn works(&self, control: Control, chord: Chord) -> bool {
        let is_spare = || self.0[control as usize].is_none() && !self.0.contains(&Some(chord));
        chord == self.chord(control)
            || control == Control::Redo && Some(chord) == Chord::parse(SPARE_REDO) && is_spare()
    }

    /// Refuses, with the control that has it, a key that is taken at the same table.
    pub fn bind(&mut self, control: Control, chord: Chord) -> Result<(), Control> {
        control.rivals().find(|&other| self.chord(other) == chord).map_or(Ok(()), Err)?;
        self.0[control as usize] = None;
        if self.chord(control) != chord {
            self.0[control as usize] = Some(chord);
        }
        Ok(())
    }
}

impl From<BTreeMap<Control, Chord>> for Keymap {
    fn from(changed: BTreeMap<Control, Chord>) -> Self {
        Self(Control::ALL.map(|control| changed.get(&control).copied()))
    }
}

impl From<Keymap> for BTreeMap<Control, Chord> {
    fn from(keys: Keymap) -> Self {
        Control::ALL.into_iter().zip(keys.0).filter_map(|(control, chord)| Some((control, chord?))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const COLEMAK: Letters = ["Q", "W", "F", "A", "R", "S"];
    const DVORAK: Letters = ["'", ",", ".", "A", "O", "E"];
    const BEPO: Letters = ["B", "W", "P", "A", "U", "I"];
    /// Colemak, when only its S has been pressed so far.
    const HALF_KNOWN: Letters = ["Q", "W", "E", "A", "S", "S"];

    #[test]
    fn on_no_layout_does_a_key_do_two_things_at_one_table() {
        let key = |text| Chord::parse(text).unwrap();
        let own = Keymap::from(BTreeMap::from([
            (Control::Hint, key("F")),
            (Control::Fit, key("F")),
            (Control::Lock, key("M")),
        ]));
        for letters in [PLACES, COLEMAK, DVORAK, BEPO, HALF_KNOWN] {
            for (keys, control) in [Keymap::default(), own].iter().flat_map(|keys| Control::ALL.map(|it| (keys, it))) {
                let clash =
                    control.rivals().find(|&it| keys.chord_with(it, letters) == keys.chord_with(control, letters));
                assert_eq!(clash, None, "{control:?} with {letters:?}");
            }
        }
        let on_colemak = [Control::PanDown, Control::Bands].map(|it| Keymap::default().chord_with(it, COLEMAK));
        assert_eq!(on_colemak, [key("R"), key("E")]);
        assert_eq!(own.chord_with(Control::Hint, COLEMAK), key("F"));
    }
}
