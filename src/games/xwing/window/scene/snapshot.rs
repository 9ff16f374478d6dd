//! A position in small, for the saved games and the result.

use rangeband_geometry::{Convex, Point, Pose};
use rangeband_mat::{Art, Snapshot};
use rangeband_xwing::{View, XWing};

use super::{bases, bombs};
use crate::games::xwing::window::pictures;
use crate::table::GameUi;

/// A ship of true size would be a speck, so all are enlarged as far as they can be with no two bases meeting.
fn enlargement(view: &View) -> f64 {
    let is_clear = |&factor: &f64| {
        let bases = Vec::from_iter(view.ships.iter().filter_map(|ship| {
            Some(Convex::rectangle(ship.pose?, ship.size().width() * factor, ship.size().length() * factor))
        }));
        bases.iter().enumerate().all(|(nth, base)| !bases[..nth].iter().any(|other| other.overlaps(base)))
    };
    [1.6, 1.4, 1.2].into_iter().find(is_clear).unwrap_or(1.0)
}

pub fn of(view: &View) -> Snapshot {
    let (mut snapshot, factor) = (Snapshot::of(XWing::surface(view)), enlargement(view));
    let enlarged = |art: Art| Art { width: art.width * factor as f32, ..art };
    for (rock, pose) in view.asteroids.iter().filter_map(|rock| Some((rock, rock.pose?))) {
        snapshot.place(bases::asteroid_art(&rock.shape), pose);
    }
    for bomb in view.bombs.iter() {
        let (source, width) = bombs::picture(view, bomb);
        snapshot.place(Art::new(source, width), bomb.pose);
    }
    for (id, pose) in view.objects.iter().filter_map(|object| Some((object.id, object.pose?))) {
        snapshot.place(enlarged(bases::object_art(view, id)), pose.turned(180.0));
    }
    for (ship, pose) in view.ships.iter().filter_map(|ship| Some((ship, ship.pose?))) {
        let (width, ahead) = bases::figure_place(ship.size());
        let figure = enlarged(Art::new(pictures::of_ship(view, ship), width));
        let Point { x, y } = pose.to_table(Point::new(0.0, ahead * factor));
        let shadow = Art { tint: egui::Color32::from_black_alpha(130), ..figure.clone() };
        snapshot.place(enlarged(bases::base_art(ship)), pose);
        snapshot.place(enlarged(bases::life_art(ship)), pose);
        snapshot.place(shadow, Pose { x, y, ..pose }.then(Pose::new(1.5, -2.0, 0.0)));
        snapshot.place(figure, Pose { x, y, ..pose });
    }
    snapshot
}
