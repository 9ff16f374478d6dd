//! Writing a save, in lines that a record keeps from one step to the next.

use serde::Serialize;

use super::format_for;
use crate::limits::TextStats;
use crate::record::Opening;
use crate::{Game, Guess, History, Notes, Seat, Step};

/// In letters. A longer name is cut, so that the header has a bound.
const LONGEST_NAME: usize = 500;
const MOST_SEATS: usize = 8;
/// More than 32 ships can have in 30 rounds.
const MOST_GUESSES: usize = 1000;
/// Room for all that [`assemble`] adds to a record's lines. An escaped letter takes up to ten bytes.
pub(crate) const HEADER: TextStats = TextStats {
    bytes: 1000 + 10 * LONGEST_NAME + 48 * MOST_GUESSES,
    values: 50 + 6 * MOST_GUESSES,
    steps: 0,
    events: 0,
    long_text: None,
    too_deep: None,
    has_wild_number: false,
};

pub(super) fn cut_name(name: &str) -> String {
    name.chars().take(LONGEST_NAME).collect()
}

pub(super) fn latest_guesses(guesses: &[Guess]) -> &[Guess] {
    &guesses[guesses.len().saturating_sub(MOST_GUESSES)..]
}

pub(super) fn one_line(value: &impl Serialize) -> String {
    ron::to_string(value).expect("a game's data is plain enough for RON")
}

pub(crate) fn start_lines<G: Game>(scenario: &G::Scenario, opening: &Opening<G>) -> String {
    format!("scenario: {},\nopening: {},\nsteps: [\n", one_line(scenario), one_line(opening))
}

pub(crate) fn step_line<G: Game>(step: &Step<G>) -> String {
    one_line(step) + ",\n"
}

pub(crate) fn draft_line<G: Game>(draft: &(Seat, G::Command)) -> String {
    format!("draft: {},\n", one_line(draft))
}

pub(crate) fn assemble<'a, G: Game>(
    seed: u64,
    practice: bool,
    notes: &Notes,
    draft: Option<String>,
    lines: impl Iterator<Item = &'a str>,
    history: &History<G>,
) -> String {
    let (game, steps) = (G::ID, history.steps().len());
    let format = format_for(G::save_format(history), draft.is_some(), notes.real_table, !notes.guesses.is_empty());
    let mut text = format!("(save_format: {format}, game: {game:?}, seed: {seed}, practice: {practice},\n");
    if !notes.name.is_empty() {
        text += &format!("name: {},\n", one_line(&cut_name(&notes.name)));
    }
    if notes.players.iter().any(Option::is_some) {
        text += &format!("players: {},\n", one_line(&Vec::from_iter(notes.players.iter().take(MOST_SEATS))));
    }
    if notes.real_table {
        text += "real_table: true,\n";
    }
    if !notes.guesses.is_empty() {
        text += &format!("guesses: {},\n", one_line(&latest_guesses(&notes.guesses)));
    }
    if notes.seconds > 0 {
        text += &format!("seconds: {},\n", notes.seconds);
    }
    text.extend(draft);
    text.extend(lines);
    text + &format!("], end: {steps})\n")
}
