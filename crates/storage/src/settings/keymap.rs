//! Which key works each control.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Control;
use super::chord::{Chord, KEY_NAMES, Letters, PLACES, letters};

/// The other chord that players know for Redo.
const SPARE_REDO: &str = "Ctrl+Y";

/// The keys that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Keymap(BTreeMap<Control, Chord>);

impl Keymap {
    pub fn chord(&self, control: Control) -> Chord {
        self.chord_with(control, letters())
    }

    /// A control whose key is taken gets a spare letter, first of all one that the layout has freed.
    fn chord_with(&self, control: Control, letters: Letters) -> Chord {
        if !self.is_displaced(control, letters) {
            return self.wanted(control, letters);
        }
        let taken = Vec::from_iter(Control::all().into_iter().map(|other| self.wanted(other, letters)));
        let letters_in_turn = PLACES.iter().chain(KEY_NAMES.iter().filter(|key| !PLACES.contains(key)));
        let mut spares = letters_in_turn.filter_map(|key| Chord::parse(key)).filter(|spare| !taken.contains(spare));
        let earlier = Control::all().into_iter().take_while(|&other| other != control);
        let earlier = earlier.filter(|&other| self.is_displaced(other, letters));
        spares.nth(earlier.count()).unwrap_or_default()
    }

    fn wanted(&self, control: Control, letters: Letters) -> Chord {
        self.0.get(&control).copied().or_else(|| Chord::parse(control.usual(letters))).unwrap_or_default()
    }

    /// The player's own choices come first, and then the keys that the layout has moved.
    fn is_displaced(&self, control: Control, letters: Letters) -> bool {
        let place = |it: Control| Control::all().iter().position(|&other| other == it);
        let is_usual = |it: Control| (!self.0.contains_key(&it), it.usual(letters) == it.usual(PLACES));
        let rank = |it: Control| (is_usual(it), place(it));
        let may_clash = |&other: &Control| is_usual(other) != (true, true) && rank(other) < rank(control);
        control.rivals().filter(may_clash).any(|other| self.wanted(other, letters) == self.wanted(control, letters))
    }

    /// Whether a chord works this control. Ctrl+Y also redoes, until Redo is rebound or another control takes Ctrl+Y.
    pub fn works(&self, control: Control, chord: Chord) -> bool {
        let is_spare = || !self.0.contains_key(&control) && self.0.values().all(|&own| own != chord);
        chord == self.chord(control)
            || control == Control::REDO && Some(chord) == Chord::parse(SPARE_REDO) && is_spare()
    }

    /// Refuses, with the control that has it, a key that is taken at the same table.
    pub fn bind(&mut self, control: Control, chord: Chord) -> Result<(), Control> {
        if let Some(other) = control.rivals().find(|&other| self.chord(other) == chord) {
            return Err(other);
        }
        self.0.remove(&control);
        if self.chord(control) != chord {
            self.0.insert(control, chord);
        }
        Ok(())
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
        crate::settings::tests::register_two_games();
        let key = |text| Chord::parse(text).unwrap();
        let own =
            Keymap(BTreeMap::from([(Control::HINT, key("F")), (Control::FIT, key("F")), (Control::GRAB, key("M"))]));
        for letters in [PLACES, COLEMAK, DVORAK, BEPO, HALF_KNOWN] {
            for (keys, control) in [Keymap::default(), own.clone()]
                .iter()
                .flat_map(|keys| Control::all().into_iter().map(move |it| (keys, it)))
            {
                let clash =
                    control.rivals().find(|&it| keys.chord_with(it, letters) == keys.chord_with(control, letters));
                assert_eq!(clash, None, "{control:?} with {letters:?}");
            }
        }
        let on_colemak = [Control::PAN_DOWN, Control::BANDS].map(|it| Keymap::default().chord_with(it, COLEMAK));
        assert_eq!(on_colemak, [key("R"), key("E")]);
        assert_eq!(own.chord_with(Control::HINT, COLEMAK), key("F"));
    }
}
