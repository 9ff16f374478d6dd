//! A crew member's action board (S-11).

use std::fmt;
use std::str::FromStr;

use rangeband_core::{Cause, FieldFault, FieldPath, same_word};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Action, Turn, expansion};

pub const SLOTS: Turn = 12;

const EMPTY: &str = "-";
/// Follows the word of an action that was tripped over: `A!`.
const TRIP: char = '!';

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    slots: [Option<Action>; SLOTS as usize],
    /// One bit for each slot whose card was laid the wrong way round (S-38).
    trips: u16,
}

/// What a delay did to a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    /// How many cards moved.
    pub cards: u8,
    /// The one that fell off the end.
    pub lost: Option<Action>,
}

impl Board {
    pub fn get(&self, slot: Turn) -> Option<Action> {
        *self.slots.get(usize::from(slot).wrapping_sub(1))?
    }

    pub fn trips(&self, slot: Turn) -> bool {
        (1..=SLOTS).contains(&slot) && self.trips >> (slot - 1) & 1 == 1
    }

    pub(crate) fn has_trips(&self) -> bool {
        self.trips != 0
    }

    /// A slot that the board does not have is passed over.
    pub fn set(&mut self, slot: Turn, action: Option<Action>, trips: bool) {
        if let Some(place) = self.slots.get_mut(usize::from(slot).wrapping_sub(1)) {
            *place = action;
            self.trips = self.trips & !(1 << (slot - 1)) | u16::from(trips && action.is_some()) << (slot - 1);
        }
    }

    /// The filled slots.
    pub fn actions(&self) -> impl Iterator<Item = (Turn, Action)> + Clone {
        (1..=SLOTS).filter_map(|slot| Some((slot, self.get(slot)?)))
    }

    pub(crate) fn row(&self) -> &[Option<Action>; SLOTS as usize] {
        &self.slots
    }

    /// Trips stay where they are.
    pub(crate) fn row_mut(&mut self) -> &mut [Option<Action>; SLOTS as usize] {
        &mut self.slots
    }

    /// In how many slots the actions differ.
    pub(crate) fn differences(&self, other: &Self) -> u8 {
        self.slots.iter().zip(&other.slots).map(|(mine, theirs)| u8::from(mine != theirs)).sum()
    }

    /// Slides the card in this slot one to the right, pushing others along as far as an empty slot (S-39).
    #[inline(always)]
    pub fn delay(&mut self, slot: Turn) -> Slide {
        let (first, mut carried, mut cards) = (usize::from(slot).wrapping_sub(1), None, 0);
        for place in self.slots.iter_mut().skip(first) {
            carried = std::mem::replace(place, carried);
            if carried.is_none() {
                break;
            }
            cards += 1;
        }
        if self.has_trips() && cards > 0 {
            let moving = ((1 << cards) - 1) << first;
            self.trips = (self.trips & !moving | (self.trips & moving) << 1) & ((1 << SLOTS) - 1);
        }
        Slide { cards, lost: carried }
    }

    /// A slot as files write it.
    pub fn word(&self, slot: Turn) -> String {
        let word = self.get(slot).map_or(EMPTY, Action::word);
        word.chars().chain(self.trips(slot).then_some(TRIP)).collect()
    }

    /// Reads a word for each slot, and notes what is wrong with them.
    pub(crate) fn read(words: &[impl AsRef<str>], field_path: &FieldPath, field_faults: &mut Vec<FieldFault>) -> Self {
        if words.len() != usize::from(SLOTS) {
            field_faults.push(field_path.fault(Cause::new("sa-board-length").with("found", words.len())));
        }
        let mut board = Self::default();
        for (word, slot) in words.iter().map(AsRef::as_ref).zip(1..=SLOTS) {
            let bare = word.trim().strip_suffix(TRIP);
            match Action::WORDS.iter().find(|(_, known)| same_word(known, bare.unwrap_or(word))) {
                Some(&(action, _)) => board.set(slot, Some(action), bare.is_some()),
                None if same_word(word, EMPTY) => {}
                None if expansion::is_action(word) => {
                    field_faults.push(field_path.item(usize::from(slot) - 1).fault(expansion::refusal(word)));
                }
                None => {
                    let cause = Cause::unknown("sa-unknown-action", word, Action::WORDS.map(|(_, word)| word));
                    field_faults.push(field_path.item(usize::from(slot) - 1).fault(cause));
                }
            }
        }
        board
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter((1..=SLOTS).map(|slot| self.word(slot))).join(" "))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

impl FromStr for Board {
    type Err = Vec<FieldFault>;

    /// Words with spaces between them. Empty slots at the end may be left out.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (mut words, mut field_faults) = (Vec::from_iter(text.split_whitespace()), Vec::new());
        words.resize(words.len().max(SLOTS.into()), EMPTY);
        let board = Self::read(&words, &FieldPath::top(), &mut field_faults);
        if field_faults.is_empty() { Ok(board) } else { Err(field_faults) }
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|_| de::Error::custom("no such board"))
    }
}
