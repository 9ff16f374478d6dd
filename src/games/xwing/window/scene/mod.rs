//! What lies on the mat: the entities that follow the view, and the marks that are drawn over them.

pub mod bases;
pub mod bombs;
pub mod crowd;
#[cfg(test)]
mod crowd_tests;
pub mod debris;
pub mod drops;
pub mod framing;
#[cfg(test)]
mod framing_tests;
pub mod ghost;
mod held;
pub mod marks;
pub mod miniature;
pub mod pieces;
#[cfg(test)]
pub mod positions;
pub mod ranges;
pub mod snapshot;
mod strip;
mod tabs;
pub mod templates;
#[cfg(test)]
mod tests;

use bevy::prelude::{IntoScheduleConfigs, IntoSystem};
use rangeband_mat::mirror_scene;

use crate::table::SystemChain;
use crate::window::language_changed;

pub fn systems() -> SystemChain {
    (
        (pieces::list_pieces.pipe(mirror_scene), pieces::equip_new_pieces, pieces::deselect_after_a_decision).chain(),
        (bombs::list_bombs.pipe(mirror_scene), bombs::equip_new_bombs).chain(),
        pieces::rename_pieces.run_if(language_changed),
        pieces::fly_ships,
        pieces::move_objects,
        (ghost::list_ghost.pipe(mirror_scene), ghost::equip_new_ghost).chain(),
        templates::lay_manoeuvre_template.pipe(mirror_scene),
        ranges::update_range_bands,
    )
        .chain()
}
