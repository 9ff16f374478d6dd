//! The parts of the table that games share: its layout, the top bar, the decision panel, dice, odds and the log.
//!
//! Unlike the screens and dialogs, these still place their contents by hand. Nothing here knows a game.

pub mod advice;
pub mod briefing;
pub mod decision_panel;
pub mod dice_tray;
pub mod layout;
pub mod log;
pub mod odds;
pub mod toast;
pub mod top_bar;

use bevy::prelude::App;
pub use layout::TableLayout;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((dice_tray::plugin, toast::plugin)).init_resource::<TableLayout>();
}
