//! X-Wing and its Den of Thieves mission.

mod commands;
#[cfg(feature = "window")]
mod window;
pub mod words;
