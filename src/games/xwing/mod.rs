//! X-Wing and its Den of Thieves mission.

mod commands;
pub mod words;
