//! X-Wing and its Den of Thieves mission.

mod commands;
mod rulebook;
#[cfg(feature = "window")]
mod window;
mod words;
