//! What is drawn over the mat, from the bottom up. Solid is now, and dashed is predicted.

pub mod arcs;
mod effects;
mod exits;
mod footprints;
mod forecasts;
mod guesses;
mod labels;
pub mod light;
mod motion;
mod move_chips;
mod objects;
mod ships;
mod shots;
mod special_zones;
pub mod templates;
mod zones;

use bevy::prelude::{IntoScheduleConfigs, not};
use rangeband_xwing::XWing;

pub use self::zones::surround;
use super::{bombs, crowd, drops, framing};
use crate::games::xwing::window::panels::decide;
use crate::table::SystemChain;
use crate::table::editor::is_editing;

pub fn systems() -> SystemChain {
    (
        // Tokens keep their size on the screen, so they are laid out once the ships and the camera have moved.
        crowd::lay_out,
        (special_zones::shade_special_zones, zones::shade_zones, zones::colour_edges, exits::mark_exits).chain(),
        arcs::draw_range_bands,
        (bombs::mark_bombs, drops::preview_drop, forecasts::foresee_objects, labels::join_locks).chain(),
        (footprints::draw_places, footprints::draw_planned_moves, footprints::draw_fan).chain(),
        (templates::draw_templates, move_chips::make_room_for_hint, move_chips::draw_move_chips).chain(),
        (objects::paint_objects, ships::paint_ships, objects::outline_obstacles).chain(),
        (templates::draw_ghost, guesses::draw_guesses, labels::label_pieces).chain(),
        (footprints::write_chances, objects::label_covered_objects, decide::draw_target_drag).chain(),
        (forecasts::label_forecasts, arcs::name_range_bands).chain(),
        (bombs::burst_bombs, effects::show_playing_event).chain(),
        framing::keep_action_in_sight.run_if(not(is_editing::<XWing>)),
    )
        .chain()
}
