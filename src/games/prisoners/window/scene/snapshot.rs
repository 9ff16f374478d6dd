//! A position in small, for the saved games.

use rangeband_mat::{Art, Snapshot};
use rangeband_prisoners::{Place, Prisoners, Side, View};
use rangeband_ui::theme::INK;

use super::miniature::{role_art, terrain_art};
use super::pieces::pose;
use crate::table::GameUi;

/// A model of true size would be a speck.
const ENLARGED: f64 = 1.7;

pub fn of(view: &View) -> Snapshot {
    let mut snapshot = Snapshot::of(Prisoners::surface(view));
    for piece in view.terrain.iter() {
        snapshot.place(Art::new(terrain_art(&piece.kind), piece.kind.diameter), pose(piece.circle.centre));
    }
    for cage in view.cages.iter() {
        let source = if cage.prisoner.is_some() { "prisoners/cage-shut" } else { "prisoners/cage-open" };
        snapshot.place(Art::new(source, 2.0 * cage.circle.radius * ENLARGED), pose(cage.circle.centre));
    }
    for model in view.models.iter().filter(|it| matches!(it.place, Place::Table | Place::Caged(_) | Place::OnCage(_))) {
        let sign = if model.side == Side::South { "prisoners/side-cool" } else { "prisoners/side-warm" };
        let width = 2.0 * model.radius * ENLARGED;
        snapshot.place(Art::new(sign, width), pose(model.at));
        snapshot.place(Art { tint: INK, ..Art::new(role_art(&model.profile), width * 0.68) }, pose(model.at));
    }
    snapshot
}
