//! The screens before the table, and the dialogs that open over any screen.
//!
//! Each is a plain function from what it shows to what the player asked for, which its tests click with `egui_kittest`,
//! and a system that calls the function and carries out the answer.

mod drops;
pub mod force_builder;
mod menu;
mod page;
mod reference;
mod saved_games;
mod scenario_list;
mod scenario_start;
mod settings;
#[cfg(test)]
pub(crate) mod tests;
mod watch;

use bevy::prelude::App;
pub use page::show_page;
pub use scenario_start::show_scenario_page;

pub fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, reference::plugin, saved_games::plugin, drops::plugin));
    app.add_plugins((scenario_list::plugin, scenario_start::plugin, settings::plugin, watch::plugin));
}
