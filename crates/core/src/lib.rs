//! What every Rangeband game shares: the [`Game`] trait, chance, the record and file reading.

mod chance;
mod fault;
mod game;
mod seat;

pub use chance::{Chance, PlayerRng};
pub use fault::{Cause, Detail, Fault, Faults, Place, Problem, Route, nearest_word, same_word};
pub use game::{Events, Game, Outcome};
pub use seat::{Seat, Seats, Viewer};
