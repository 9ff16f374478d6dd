//! The ghost, as something to point at and to drag. `marks` draws it.

use bevy::prelude::*;
use rangeband_mat::{Layer, Movable, Placed, SceneItem, Selected};
use rangeband_xwing::ShipId;

use super::bases::base_collider;
use super::pieces::Shows;
use crate::games::xwing::window::Table;
use crate::games::xwing::window::preview::Preview;

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub struct GhostOf {
    ship: ShipId,
    is_draggable: bool,
}

impl SceneItem for GhostOf {
    type Id = Self;

    fn id(&self) -> Self {
        *self
    }
}

pub fn list_ghost(preview: Res<Preview>) -> Vec<Placed<GhostOf>> {
    let Some(ghost) = &preview.ghost else { return Vec::new() };
    let placed = Placed::at(GhostOf { ship: ghost.ship, is_draggable: ghost.draggable }, ghost.flight.to);
    vec![placed.without_gliding().movable(ghost.draggable.then_some(Movable { turns: false }))]
}

/// A ghost that can be dragged takes the selection, so that the keys nudge it.
pub fn equip_new_ghost(
    mut commands: Commands,
    table: Res<Table>,
    ghosts: Query<(Entity, &GhostOf), Added<GhostOf>>,
    selected: Query<Entity, (With<Selected>, With<Shows>)>,
) {
    for (entity, ghost) in &ghosts {
        commands.entity(entity).insert((
            Name::new("Ghost"),
            Layer::Ghost.transform(),
            base_collider(table.view()[ghost.ship].size()),
        ));
        if ghost.is_draggable {
            commands.entity(entity).insert(Selected);
            for piece in &selected {
                commands.entity(piece).remove::<Selected>();
            }
        }
    }
}
