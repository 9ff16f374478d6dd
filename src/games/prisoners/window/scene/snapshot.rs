//! A position in small, for the saved games and the result.

use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Art, Snapshot};
use rangeband_prisoners::{Place, Prisoners, Side, View};

use super::facing::usual_heading;
use super::kit::{base_art, cage_ring, figure_art, terrain_art};
use super::miniature::DIMMED;
use super::tokens::Status;
use crate::games::prisoners::window::colour;
use crate::table::GameUi;

/// The glow under a base is this many times as wide. In a list of games, the base alone would be a speck.
const GLOW: f64 = 2.3;

pub fn of(view: &View) -> Snapshot {
    let surface = Prisoners::surface(view);
    let up = -surface.bottom.degrees();
    let (upright, mut snapshot) = (|at: Point| Pose::new(at.x, at.y, up), Snapshot::of(surface));
    for piece in &view.terrain {
        snapshot.place(terrain_art(&piece.kind), upright(piece.circle.centre));
    }
    let at_large = || view.models.iter().filter(|model| matches!(model.place, Place::Table | Place::OnCage(_)));
    for model in at_large() {
        let glow = Art::new("prisoners/marks/glow", 2.0 * model.radius * GLOW);
        snapshot.place(Art { tint: colour(model.side), ..glow }, upright(model.at));
    }
    for model in view.models.iter().filter(|model| model.place == Place::Eliminated) {
        let fallen = Art { tint: DIMMED.gamma_multiply(0.6), ..figure_art(&model.profile, model.radius) };
        snapshot
            .place(fallen, Pose::new(model.at.x, model.at.y, if model.side == Side::South { 150.0 } else { -30.0 }));
    }
    for cage in &view.cages {
        let (at, width) = (upright(cage.circle.centre), 2.07 * cage.circle.radius);
        if cage.opened {
            snapshot.place(Art::new("prisoners/cage/gates", 1.75 * width), Pose::new(at.x, at.y, up + 112.0));
        }
        snapshot.place(Art::new("prisoners/cage/floor", width), at);
        if let Some(prisoner) = cage.prisoner.and_then(|id| view.model(id)) {
            snapshot.place(figure_art(&prisoner.profile, prisoner.radius), at);
            snapshot.place(Art::new("prisoners/cage/bars", width), at);
        } else if cage.opened {
            snapshot.place(Art::new(Status::Open.art(), 0.5 * width), at);
        }
        snapshot.place(Art::new(cage_ring(cage.holds), width), at);
    }
    for model in at_large() {
        snapshot.place(base_art(model.side, model.life, model.profile.life, model.radius), upright(model.at));
    }
    for model in at_large() {
        snapshot.place(
            figure_art(&model.profile, model.radius),
            Pose::new(model.at.x, model.at.y, usual_heading(view, model)),
        );
    }
    snapshot
}
