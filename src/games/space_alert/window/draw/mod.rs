//! What is drawn on the mat.

mod effects;
mod lanes;
mod ship;
mod tokens;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::IntoScheduleConfigs;

pub use tokens::threat_art;

pub fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (lanes::draw_lanes, ship::draw_ship, effects::draw_shots, tokens::draw_tokens, effects::draw_results).chain()
}
