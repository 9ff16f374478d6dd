//! What is drawn over the mat, from the bottom up. Solid is now, and dashed is predicted.

mod arcs;
mod effects;
mod labels;
mod templates;
mod zones;

use bevy::prelude::IntoScheduleConfigs;
pub use zones::surround;

use crate::table::Chain;

pub fn systems() -> Chain {
    (
        zones::shade_zones,
        zones::colour_edges,
        arcs::draw_range_bands,
        super::bombs::mark_bombs,
        templates::foresee_containers,
        templates::lay_manoeuvre_template,
        labels::label_pieces,
        effects::show_beat,
    )
        .chain()
}
