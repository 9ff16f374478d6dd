//! The words of The New Frontier. It is not played, so a file that uses one is told why it is refused.

use rangeband_core::{Cause, same_word};

pub(crate) fn refusal(word: &str) -> Cause {
    Cause::new("sa-expansion").with("word", word)
}

/// Its cards are numbered from 101, as in `SE3-105`.
pub(crate) fn is_threat_code(code: &str) -> bool {
    let Some((deck, number)) = code.trim().split_once('-') else { return false };
    let is_deck = ["E", "SE", "I", "SI"].iter().any(|it| same_word(it, deck.trim_end_matches(['1', '2', '3'])));
    is_deck && number.parse().is_ok_and(|number: u8| (101..200).contains(&number))
}

/// A double action, or that of a specialisation.
pub(crate) fn is_action(word: &str) -> bool {
    word.contains('+') || ["basic", "advanced"].iter().any(|it| same_word(it, word))
}
