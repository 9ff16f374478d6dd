//! The panels on the mat, which turn clicks and drops into commands, and the game's new-game screen.

mod briefing;
pub mod card;
pub mod decide;
pub mod final_scores;
mod guesses;
pub mod menu;
pub mod new_game;
pub mod obstacle_picker;
mod own_scenario;
pub mod pinned;
mod pinned_panel;
pub mod rolls;
pub mod roster;
pub mod squad_builder;
pub mod status;
#[cfg(test)]
pub mod test_table;

use bevy::prelude::{Commands, IntoScheduleConfigs};

use super::preview;
use crate::table::SystemChain;

/// A panel has the room that those before it leave in its column.
pub fn systems() -> SystemChain {
    (
        (preview::begin_frame, roster::point_through_rosters, preview::clear_preview).chain(),
        menu::show_dialog,
        decide::systems(),
        rolls::show_rolls,
        briefing::show_briefing,
        // Tab must come to the card before the rosters, whose rows would each put another card in its place.
        card::show_card,
        roster::show_rosters,
        (pinned::show_pinned, guesses::judge_guesses, guesses::show_guesses).chain(),
    )
        .chain()
}

pub fn reset(mut commands: Commands) {
    commands.insert_resource(card::OnShow::default());
    commands.insert_resource(menu::MenuDialog::default());
    commands.insert_resource(roster::RosterPointer::default());
}
