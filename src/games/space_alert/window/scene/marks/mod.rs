//! What is drawn on the mat.

mod effects;
mod lanes;
mod ship;
mod tokens;

use bevy::prelude::IntoScheduleConfigs;

use crate::table::SystemChain;

pub fn systems() -> SystemChain {
    (
        lanes::draw_lanes,
        ship::draw_ship,
        effects::draw_shots,
        tokens::ring_acting_member,
        rangeband_mat::paint_art_over_marks,
        tokens::label_tokens,
        effects::draw_results,
    )
        .chain()
}
