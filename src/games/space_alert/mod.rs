//! Space Alert.

mod commands;
#[cfg(feature = "window")]
mod window;
mod words;
