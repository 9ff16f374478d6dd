//! What is drawn over the mat, from the bottom up. Solid is now, and dashed is predicted.

mod arcs;
mod effects;
mod exits;
mod forecasts;
mod labels;
pub mod light;
mod motion;
mod objects;
mod ships;
mod shots;
mod templates;
mod zones;

use bevy::prelude::IntoScheduleConfigs;

pub use self::zones::surround;
use super::{bombs, crowd, framing};
use crate::table::SystemChain;

pub fn systems() -> SystemChain {
    (
        // Tokens keep their size on the screen, so they are laid out once the ships and the camera have moved.
        crowd::lay_out,
        (zones::shade_zones, zones::colour_edges, exits::mark_exits).chain(),
        arcs::draw_range_bands,
        (bombs::mark_bombs, forecasts::foresee_objects, labels::join_locks).chain(),
        templates::draw_templates,
        templates::outline_destinations,
        (objects::paint_objects, ships::paint_ships, objects::outline_obstacles).chain(),
        labels::label_pieces,
        (bombs::burst_bombs, effects::show_playing_event).chain(),
        framing::keep_action_in_sight,
    )
        .chain()
}
