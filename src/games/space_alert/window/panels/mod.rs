//! The panels beside the ship, which turn clicks and drops into commands, and the game's new-game screen.
//!
//! The column has three panels: a strip for the clock or its like, the threats' cards, and the seats.

pub mod campaign;
pub mod crewmates;
pub mod entry;
pub mod lab;
pub mod new_game;
pub mod planning;
pub mod resolution;
pub mod score;
pub mod seats;
#[cfg(test)]
pub mod tests;
pub mod threats;

use crate::table::panels::{Dock, Floating};

/// The panel at the head of the column.
fn strip(name: &str) -> Floating<'_> {
    Floating::new(name, Dock::TopRight).margin(7.0)
}
