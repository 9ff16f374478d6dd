//! Space Alert.

pub mod commands;
mod rulebook;
#[cfg(feature = "window")]
mod window;
pub mod words;
