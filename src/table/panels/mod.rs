//! The parts of the table that games share: its layout, the top bar, the prompt, dice, odds and the log.
//!
//! Nothing here knows a game.

pub mod advice;
pub mod briefing;

pub mod dice_tray;
pub mod floating;
pub mod layout;
pub mod log;
pub mod odds;
mod prompt;
mod status;
#[cfg(test)]
mod tests;
pub mod toast;
pub mod top_bar;

use bevy::prelude::App;
pub use layout::{Dock, Floating, Prompt, TableFrame, TableLayout};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((dice_tray::plugin, toast::plugin)).init_resource::<TableLayout>();
}
