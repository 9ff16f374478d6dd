//! What is drawn on the mat.

mod effects;
mod lanes;
mod ship;
mod shots;
mod tokens;

use bevy::prelude::IntoScheduleConfigs;

use crate::table::SystemChain;

pub fn systems() -> SystemChain {
    (
        lanes::draw_lanes,
        ship::draw_ship,
        shots::draw_traces,
        tokens::light_tokens,
        rangeband_mat::paint_art_over_marks,
        tokens::label_tokens,
        shots::draw_shots,
        effects::draw_results,
    )
        .chain()
}
