//! A position in small, for the saved games.

use rangeband_mat::{Art, Snapshot};
use rangeband_xwing::{CONTAINER_WIDTH, View, XWing};

use super::{bases, bombs};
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
    for pose in view.containers.iter().filter_map(|container| container.pose) {
        snapshot.place(Art::new("xwing/container", CONTAINER_WIDTH * ENLARGED), pose.turned(180.0));
    }
    for (ship, pose) in view.ships.iter().filter_map(|ship| Some((ship, ship.pose?))) {
        let base = bases::base_art(ship);
        snapshot.place(Art { width: base.width * ENLARGED as f32, ..base }, pose);
        snapshot.place(Art::new(bases::ship_picture(&ship.kind), ship.size().side() * ENLARGED), pose);
    }
    snapshot
}
