//! The panels round the mat, which turn clicks and drops into commands, and the game's new-game screen.

pub mod boards;
pub mod crewmates;
pub mod entry;
pub mod lab;
pub mod new_game;
pub mod planning;
pub mod resolution;
pub mod score;
pub mod threats;
