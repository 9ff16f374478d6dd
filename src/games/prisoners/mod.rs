//! Prisoners, the skirmish round four cages.

mod commands;
#[cfg(feature = "window")]
mod window;
pub mod words;
