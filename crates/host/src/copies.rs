//! Copies of a game. A real game has one line of play: a second would show its secrets, its dice, or the coach's
//! advice.

use rangeband_core::{Game, Record};

use crate::secrets::FaceDown;

/// What playing on from a copy comes to. A number is a place among the originals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyKind {
    /// There is no other line of this game here.
    Itself,
    /// The game stands where the copy does, and simply goes on.
    Original(usize),
    /// The copy has been played further elsewhere, and takes the game's place.
    InPlaceOf(usize),
    /// The game has gone another way since. See [`second_line`].
    SecondLine,
}

/// `originals` are the games here that have the copy's scenario and seed.
pub fn open_copy<G: Game>(copy: &Record<G>, originals: &[Record<G>]) -> CopyKind {
    let steps = copy.history().steps();
    let leads_to_copy = |&index: &usize| steps.starts_with(originals[index].history().steps());
    match (0..originals.len()).filter(leads_to_copy).max_by_key(|&index| originals[index].history().steps().len()) {
        _ if originals.is_empty() || !G::HAS_RULES => CopyKind::Itself,
        Some(index) if originals[index].history().steps().len() == steps.len() => CopyKind::Original(index),
        Some(index) => CopyKind::InPlaceOf(index),
        None => CopyKind::SecondLine,
    }
}

/// Whether a second line could still tell its players anything that counts.
pub fn is_real_and_unfinished<G: Game>(game: &Record<G>) -> bool {
    !game.is_practice() && game.game().outcome().is_none()
}

/// A practice game that takes over this many steps, and whose dice fall anew. Any unfinished original becomes practice
/// too.
pub fn second_line<G: Game>(record: &Record<G>, steps: usize, seed: u64) -> Record<G> {
    let mut line = record.branch(steps, seed);
    if G::HAS_RULES {
        line.mark_as_practice();
    }
    line
}

/// An unfinished game as far as an onlooker knows it, with no secret and no dice to come. `None` if even its start is
/// secret.
pub fn copy_to_show<G: Game>(record: &Record<G>, seed: u64) -> Option<Record<G>> {
    let face_down = FaceDown::of(record.history(), record, None);
    let steps = face_down.start_of_branch(record.history().steps().len())?;
    (!record.game().foretells()).then(|| second_line(record, steps, seed))
}

/// Whether playing on from a [`copy_to_show`] would try out the moves of this real game. Its seed cannot tell.
pub fn shows_a_position_of<G: Game>(shown: &Record<G>, game: &Record<G>) -> bool {
    let steps = shown.history().steps();
    // Every game of a scenario has its start.
    is_real_and_unfinished(game)
        && !steps.is_empty()
        && shown.history().scenario() == game.history().scenario()
        && game.history().steps().starts_with(steps)
}

/// The ways in which a game can be exported.
pub struct Export {
    /// Byte for byte, faults and all.
    pub whole: Vec<u8>,
    pub has_secrets: bool,
    /// With no secret and no dice to come. `None` if even the game's start is secret.
    pub to_show: Option<String>,
}

impl Export {
    /// For a file that cannot be read, and so may hold anything.
    pub fn of_bytes(whole: Vec<u8>) -> Self {
        Self { whole, has_secrets: true, to_show: None }
    }

    pub fn of_game<G: Game>(whole: Vec<u8>, record: &Record<G>) -> Self {
        let to_show = copy_to_show(record, rand::random()).as_ref().map(Record::to_save);
        Self { whole, has_secrets: G::HAS_RULES && record.game().outcome().is_none(), to_show }
    }
}
