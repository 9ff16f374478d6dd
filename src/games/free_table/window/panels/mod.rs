//! The panels that float on the mat. Each is a function of a `Ui`, and a system turns its answer into a command.

mod card;
mod cards;
mod counters;
pub mod dice;
mod force_list;
mod moves;
mod placing;
pub mod roster;
pub mod selection;
#[cfg(test)]
pub mod tests;
mod tools;
pub mod tray;

/// The height of a control in these panels.
const SLIM: f32 = 28.0;
