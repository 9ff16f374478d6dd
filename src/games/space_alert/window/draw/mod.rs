//! What is drawn on the mat.

mod effects;
mod lanes;
mod ship;
mod tokens;

use bevy::prelude::IntoScheduleConfigs;

pub use tokens::threat_art;

use crate::table::Chain;

pub fn systems() -> Chain {
    (lanes::draw_lanes, ship::draw_ship, effects::draw_shots, tokens::draw_tokens, effects::draw_results).chain()
}
