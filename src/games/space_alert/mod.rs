//! Space Alert.

mod commands;
mod rulebook;
#[cfg(feature = "window")]
mod window;
mod words;
