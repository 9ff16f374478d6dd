//! A position in small, for the saved games and the result.

use egui::Color32;
use rangeband_geometry::{Point, Pose};
use rangeband_mat::{Art, Snapshot};
use rangeband_prisoners::{Place, Prisoners, View};

use super::facing::usual_heading;
use super::kit::{base_art, cage_ring, figure_art, terrain_art};

use super::tokens::Status;
use crate::games::prisoners::window::colour;
use crate::table::GameUi;

/// The glow under a base is this many times as wide. In a list of games, the base alone would be a speck.
const GLOW: f64 = 3.0;
/// Pieces that have the room are drawn up to this many times their true size.
const MOST_ENLARGED: f64 = 1.8;

/// How many times its true size every piece is drawn: as large as lets the two closest keep clear of each other.
fn enlargement(view: &View) -> f64 {
    let models = view.models.iter().filter(|model| model.is_standing()).map(|model| model.base());
    let pieces = Vec::from_iter(models.chain(view.cages.iter().map(|cage| cage.circle)));
    let pairs = pieces.iter().enumerate().flat_map(|(nth, one)| pieces[..nth].iter().map(move |other| (one, other)));
    let room = pairs.map(|(one, other)| one.centre.distance(other.centre) / (one.radius + other.radius));
    room.fold(MOST_ENLARGED, f64::min).max(1.0)
}

pub fn of(view: &View) -> Snapshot {
    let surface = Prisoners::surface(view);
    let (up, times) = (-surface.bottom.degrees(), enlargement(view));
    let (upright, mut snapshot) = (|at: Point| Pose::new(at.x, at.y, up), Snapshot::of(surface));
    for piece in &view.terrain {
        snapshot.place(terrain_art(&piece.kind), upright(piece.circle.centre));
    }
    let at_large = || {
        let models = view.models.iter().filter(|model| matches!(model.place, Place::Table | Place::OnCage(_)));
        models.map(|model| (model, model.radius * times))
    };
    for (model, _) in at_large() {
        let glow = Art::new("prisoners/marks/glow", 2.0 * model.radius * GLOW);
        snapshot.place(Art { tint: colour(model.side), ..glow }, upright(model.at));
    }
    for model in view.models.iter().filter(|model| model.place == Place::Eliminated) {
        snapshot.place(
            Art { tint: Color32::from_white_alpha(110), ..figure_art(&model.profile, model.radius * times) },
            upright(model.at),
        );
        snapshot.place(
            Art { tint: colour(model.side), ..Art::new("prisoners/marks/fallen", 1.5 * model.radius) },
            upright(model.at),
        );
    }
    for cage in &view.cages {
        let (at, width) = (upright(cage.circle.centre), 2.07 * cage.circle.radius * times);
        if cage.opened {
            snapshot.place(Art::new("prisoners/cage/gates", 1.75 * width), Pose::new(at.x, at.y, up + 112.0));
        }
        snapshot.place(Art::new("prisoners/cage/floor", width), at);
        if let Some(prisoner) = cage.prisoner.and_then(|id| view.model(id)) {
            snapshot.place(figure_art(&prisoner.profile, prisoner.radius * times), at);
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
