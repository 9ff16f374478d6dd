//! What a table may hold. Every limit is far above real use.

use std::ops::RangeInclusive;

pub const MOST_PIECES: usize = 2000;
/// Of each kind, in one roll.
pub const MOST_DICE: u8 = 30;
/// In letters, for any name or label.
pub const LONGEST_TEXT: usize = 60;
pub const MOST_CORNERS: usize = 48;
/// In letters, for a card's text.
pub const LONGEST_PROSE: usize = 1000;
/// Of one piece. It may have as many figures.
pub const MOST_COUNTERS: usize = 8;
pub const HIGHEST_COUNT: u8 = 99;
/// Of one piece, besides those that it is dealt. It may have as many notes.
pub const MOST_CARDS: usize = 24;
/// On one dial.
pub const MOST_MOVES: usize = 50;
pub const MOST_DECKS: usize = 8;
pub const LARGEST_DECK: usize = 100;
/// For a piece, a template or a stride.
pub(crate) const LENGTHS: RangeInclusive<f64> = 1.0..=2000.0;
pub(crate) const MAT_SIDES: RangeInclusive<f64> = 100.0..=10_000.0;
/// In bytes. A table takes no command that could make its save longer, so every save can be read again.
pub(crate) const LONGEST_RECORD: usize = rangeband_core::FILE_SIZE_LIMIT - (1 << 20);

pub(crate) fn is_fit_text(text: &str) -> bool {
    text.chars().nth(LONGEST_TEXT).is_none() && !text.contains(char::is_control)
}

pub(crate) fn is_fit_prose(text: &str) -> bool {
    text.chars().nth(LONGEST_PROSE).is_none() && !text.contains(char::is_control)
}

/// As much of a text as a card may hold, on one line.
pub fn fit_prose(text: &str) -> String {
    text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).take(LONGEST_PROSE).collect()
}

/// As much of a text as a name or a label may hold.
pub fn fit_text(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(LONGEST_TEXT).collect()
}

/// The most bytes that a text takes in a save, where any letter but plain ASCII may be escaped.
pub(crate) fn text_bytes(text: &str) -> usize {
    text.chars().map(|letter| if letter.is_ascii() { 2 } else { 10 }).sum()
}
