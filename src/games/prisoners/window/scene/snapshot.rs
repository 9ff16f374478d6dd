//! A position in small, for the saved games and the result.

use egui::Color32;
use rangeband_geometry::{Circle, Point, Pose};
use rangeband_mat::{Art, Snapshot};
use rangeband_prisoners::{Place, Prisoners, View};

use super::facing::usual_heading;
use super::kit::{base_art, cage_ring, figure_art, terrain_art};

use super::tokens::Status;
use crate::games::prisoners::window::colour;
use crate::table::GameUi;

/// The glow under a base is this many times as wide. In a list of games, the base alone would be a speck.
const GLOW: f64 = 1.8;
/// A piece that has the room is drawn up to this many times its true size.
const MOST_ENLARGED: f64 = 1.8;

/// The radius at which a piece just keeps clear of its neighbours, if they are enlarged as much.
fn enlarged(view: &View, piece: Circle) -> f64 {
    let models = view.models.iter().filter(|model| model.is_standing()).map(|model| model.base());
    let others = models.chain(view.cages.iter().map(|cage| cage.circle)).filter(|other| other.centre != piece.centre);
    let room = others.map(|other| other.centre.distance(piece.centre) / (other.radius + piece.radius));
    piece.radius * room.fold(MOST_ENLARGED, f64::min).max(1.0)
}

pub fn of(view: &View) -> Snapshot {
    let surface = Prisoners::surface(view);
    let up = -surface.bottom.degrees();
    let (upright, mut snapshot) = (|at: Point| Pose::new(at.x, at.y, up), Snapshot::of(surface));
    for piece in &view.terrain {
        snapshot.place(terrain_art(&piece.kind), upright(piece.circle.centre));
    }
    let at_large = || {
        let models = view.models.iter().filter(|model| matches!(model.place, Place::Table | Place::OnCage(_)));
        models.map(|model| (model, if model.is_standing() { enlarged(view, model.base()) } else { model.radius }))
    };
    for (model, radius) in at_large() {
        let glow = Art::new("prisoners/marks/glow", 2.0 * radius * GLOW);
        snapshot.place(Art { tint: colour(model.side), ..glow }, upright(model.at));
    }
    for model in view.models.iter().filter(|model| model.place == Place::Eliminated) {
        snapshot.place(
            Art { tint: Color32::from_white_alpha(110), ..figure_art(&model.profile, model.radius * MOST_ENLARGED) },
            upright(model.at),
        );
        snapshot.place(
            Art { tint: colour(model.side), ..Art::new("prisoners/marks/fallen", 1.5 * model.radius) },
            upright(model.at),
        );
    }
    for cage in &view.cages {
        let (at, width) = (upright(cage.circle.centre), 2.07 * enlarged(view, cage.circle));
        if cage.opened {
            snapshot.place(Art::new("prisoners/cage/gates", 1.75 * width), Pose::new(at.x, at.y, up + 112.0));
        }
        snapshot.place(Art::new("prisoners/cage/floor", width), at);
        if let Some(prisoner) = cage.prisoner.and_then(|id| view.model(id)) {
            snapshot.place(figure_art(&prisoner.profile, prisoner.radius * width / (2.07 * cage.circle.radius)), at);
            snapshot.place(Art::new("prisoners/cage/bars", width), at);
        } else if cage.opened {
            snapshot.place(Art::new(Status::Open.art(), 0.5 * width), at);
        }
        snapshot.place(Art::new(cage_ring(cage.holds), width), at);
    }
    for (model, radius) in at_large() {
        snapshot.place(base_art(model.side, model.life, model.profile.life, radius), upright(model.at));
    }
    for (model, radius) in at_large() {
        snapshot
            .place(figure_art(&model.profile, radius), Pose::new(model.at.x, model.at.y, usual_heading(view, model)));
    }
    snapshot
}
