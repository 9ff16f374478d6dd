//! The panels round the mat, which turn clicks and drops into commands.

pub mod dice;
pub mod selection;
pub mod tray;
