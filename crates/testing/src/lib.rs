//! The property tests that every game, and its computer players, must pass.
//!
//! A game's crate calls them from its own tests. The program does not depend on this crate.

mod computers;
mod games;

pub use computers::{check_duels, check_matches};
pub use games::check_random_games;
