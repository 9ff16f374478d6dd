//! What lies on the mat: the entities that follow the view, and the marks that are drawn over them.

pub mod cards;
pub mod diagram;
pub mod faces;
pub mod ghosts;
pub mod marks;
pub mod moment;
pub mod pictures;
pub mod pieces;
mod placement;
pub mod snapshot;

#[cfg(test)]
mod tests;

use bevy::prelude::{IntoScheduleConfigs, IntoSystem};
use rangeband_mat::mirror_scene;

use crate::table::SystemChain;

pub fn systems() -> SystemChain {
    (
        pieces::list_pieces.pipe(mirror_scene),
        pieces::deselect_fixed_pieces,
        pieces::draw_damage_tiles.pipe(mirror_scene),
        pictures::equip_new_pieces,
        pictures::picture_figures,
        pieces::update_range_bands,
        cards::list_cards.pipe(mirror_scene),
        cards::shift_action_slots,
    )
        .chain()
}
