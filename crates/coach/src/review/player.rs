//! Whose game it was.

use rangeband_core::{Duel, Level, Record, Seat};

use super::moves;
use crate::{DecisionJob, Playouts};

/// How many of a seat's first choices are looked at.
const OPENING: usize = 6;

/// The seat of the only person who played. A save does not say that a seat was handed to the computer, but `quick`
/// would play its own part again exactly, so a seat that it has taken over can be told by how it began.
pub fn only_player<G: Duel>(record: &Record<G>) -> Option<Seat> {
    let level = |seat: Seat| record.notes.players.get(seat.index()).copied().flatten();
    let only = |is_person: &dyn Fn(Seat) -> bool| match [0, 1].map(Seat).map(is_person) {
        [true, false] => Some(Seat(0)),
        [false, true] => Some(Seat(1)),
        _ => None,
    };
    if level(Seat(0)).is_none() || level(Seat(1)).is_none() {
        return only(&|seat| level(seat).is_none());
    }
    let moves = moves::of(record);
    only(&|seat| {
        let choices = moves.iter().filter_map(|it| Some((it.steps.start, it.choice.as_ref()?)));
        level(seat) == Some(Level::Quick)
            && choices.filter(|(_, choice)| choice.seat == seat).take(OPENING).any(|(step, choice)| {
                let job = DecisionJob::new(record.position(step), seat, Level::Quick, record.seed(), step);
                job.plan(&Playouts::UNTIL_DONE) != choice.plan
            })
    })
}
