//! Squads as text, the way that builders print them and players post them.
//!
//! `lines` cuts a text into pieces, `words` says what a piece names, and `mentions` gathers the cards with what the
//! text says of each. `settle` picks among cards of one name and makes the squad. `write` goes the other way.

mod lines;
mod mentions;
mod settle;
mod words;
mod write;

use rangeband_core::{Cause, Faults};

use self::mentions::List;
use self::words::{Lexicon, Word};
use crate::{Import, Terms};

/// In bytes. A full squad with its markup takes about a tenth of this.
const LONGEST: usize = 20_000;

fn names_a_card(lines: &[lines::Line], lexicon: &Lexicon) -> bool {
    let words = lines.iter().flat_map(|line| &line.pieces).filter_map(|piece| lexicon.words(piece));
    words.flatten().any(|word| matches!(word, Word::Cards(_)))
}

/// A link, with no more than a few words about it.
fn is_link(text: &str) -> bool {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.count() <= 4 && text.char_indices().any(|(at, _)| lines::starts_with_link(&text[at..]))
}

pub(super) fn recognises(text: &str, terms: Terms) -> bool {
    let start = &text[..text.floor_char_boundary(LONGEST)];
    is_link(start) || names_a_card(&lines::split(&lines::plain(start)), &Lexicon::of(terms))
}

pub(super) fn read(file: &str, text: &str, terms: Terms) -> Result<Import, Faults> {
    let refuse = |cause| Err(Faults::of_file(file, cause));
    if text.len() > LONGEST {
        return refuse(Cause::new("xwing-list-too-long").with("limit", LONGEST));
    }
    let (text, lexicon) = (lines::plain(text), Lexicon::of(terms));
    let lines = lines::split(&text);
    if !names_a_card(&lines, &lexicon) {
        return refuse(Cause::new(if is_link(&text) { "xwing-list-link" } else { "xwing-list-no-cards" }));
    }
    Ok(settle::settle(file, List::of(&lines, &lexicon, terms.cards), terms))
}
