//! The coach, for any game: computer players, matches, search, rating and improving a set-up, and reviewing a game.
//!
//! It knows no clock or thread. Work is counted in playouts, and a long job borrows its caller's [`Workers`].

mod heat;
mod matches;
mod players;
mod playout;
mod rating;
mod review;
mod search;
mod setup;
pub mod testing;
mod workers;

pub use heat::{HeatMap, Square};
pub use matches::Match;
pub use players::{Players, Thought};
pub use playout::play_ahead;
pub use rangeband_core::Level;
pub use rating::Rating;
pub use review::{Mistake, Review};
pub use search::Playouts;
pub use setup::{Setup, Suggestion};
pub use workers::{OneByOne, Workers};
