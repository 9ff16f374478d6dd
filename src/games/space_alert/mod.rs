//! Space Alert.

pub mod commands;
#[cfg(feature = "window")]
mod window;
pub mod words;
