//! What is drawn over the mat, from the bottom up. Solid is now, and dashed is predicted.

mod arcs;
mod effects;
mod exits;
mod labels;
mod templates;
mod zones;

use bevy::prelude::{IntoScheduleConfigs, IntoSystem};
use rangeband_mat::mirror_scene;
use rangeband_mat::paint_art_over_marks;

pub use self::zones::surround;
use super::markers;
use crate::table::SystemChain;

pub fn systems() -> SystemChain {
    (
        zones::shade_zones,
        (zones::colour_edges, exits::mark_exits).chain(),
        arcs::draw_range_bands,
        super::bombs::mark_bombs,
        templates::draw_templates,
        templates::foresee_objects,
        templates::outline_destinations,
        labels::highlight_pieces,
        // Markers keep their size on the screen, so they are placed once the ships and the camera have moved.
        (markers::list_markers.pipe(mirror_scene::<markers::Marker>), markers::picture_markers, paint_art_over_marks)
            .chain(),
        labels::label_pieces,
        effects::show_playing_event,
    )
        .chain()
}
