//! A position in small, for the saved games.

use rangeband_mat::{Art, Snapshot};
use rangeband_xwing::{View, XWing};

use super::{bases, bombs};
use crate::games::xwing::window::pictures;
use crate::table::GameUi;

/// A ship of true size would be a speck.
const ENLARGED: f64 = 1.7;

pub fn of(view: &View) -> Snapshot {
    let mut snapshot = Snapshot::of(XWing::surface(view));
    for (rock, pose) in view.asteroids.iter().filter_map(|rock| Some((rock, rock.pose?))) {
        snapshot.place(bases::asteroid_art(&rock.shape), pose);
    }
    for bomb in view.bombs.iter() {
        let (source, width) = bombs::picture(view, bomb);
        snapshot.place(Art::new(source, width), bomb.pose);
    }
    for (id, pose) in view.objects.iter().filter_map(|object| Some((object.id, object.pose?))) {
        let art = bases::object_art(view, id);
        snapshot.place(Art { width: art.width * ENLARGED as f32, ..art }, pose.turned(180.0));
    }
    for (ship, pose) in view.ships.iter().filter_map(|ship| Some((ship, ship.pose?))) {
        let base = bases::base_art(ship);
        snapshot.place(Art { width: base.width * ENLARGED as f32, ..base }, pose);
        snapshot.place(Art::new(pictures::of_ship(view, ship), ship.size().length() * ENLARGED), pose);
    }
    snapshot
}
