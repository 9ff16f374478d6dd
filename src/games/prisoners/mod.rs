//! Prisoners, the skirmish round four cages.

mod commands;
pub mod companies;
mod rulebook;
#[cfg(feature = "window")]
mod window;
mod words;
