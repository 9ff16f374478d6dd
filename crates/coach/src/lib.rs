//! The coach, for any game: computer players at three levels, matches between them, and search.
//!
//! It knows no clock or thread. Work is counted in playouts, and long jobs go one step at a time.

mod matches;
mod players;
mod playout;
mod search;
pub mod testing;

pub use matches::Match;
pub use players::{Level, Players, Thought};
pub use playout::play_ahead;
pub use search::Playouts;
