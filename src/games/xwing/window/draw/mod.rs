//! What is drawn over the mat, from the bottom up. Solid is now, and dashed is predicted.

mod arcs;
mod effects;
mod labels;
mod templates;
mod zones;

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::IntoScheduleConfigs;
pub use zones::surround;

pub fn systems() -> ScheduleConfigs<ScheduleSystem> {
    (
        zones::shade_zones,
        zones::name_edges,
        arcs::draw_range_bands,
        super::bombs::mark_bombs,
        templates::foresee_containers,
        templates::lay_manoeuvre_template,
        labels::label_pieces,
        effects::show_beat,
    )
        .chain()
}
