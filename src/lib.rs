//! Rangeband, a desktop tabletop simulator that knows the rules.
//!
//! This crate is the program round the rules crates: its command line and its window. Start at [`app`].
//! Each module imports only those after it in this list, which `tests/library/layers.rs` checks:
//!
//! `app`, `games`, `registration`, `cli`, `screens`, `table`, `window`, `scenarios`, `phones`, `reviewing`,
//! `playable`, `narration`, `rulebook`, `registry`, `workers`.

pub mod app;
pub mod cli;
pub mod games;
pub mod narration;
#[cfg(feature = "window")]
pub mod phones;
pub mod playable;
pub mod registration;
pub mod registry;
mod reviewing;
pub mod rulebook;
pub mod scenarios;
#[cfg(feature = "window")]
pub mod screens;
#[cfg(feature = "window")]
pub mod table;
#[cfg(feature = "window")]
pub mod window;
mod workers;
