//! A position in small, for the saved games and the result.

use rangeband_core::Game;
use rangeband_geometry::{Convex, Point, Pose};
use rangeband_mat::{Art, Snapshot};
use rangeband_xwing::{Event, Ship, View, XWing};

use super::{bases, bombs};
use crate::games::xwing::window::{colour, pictures};
use crate::table::GameUi;

/// In millimetres: how far inside the table a wreck is drawn, and how wide its cross is.
const EDGE: f64 = 30.0;
const CROSS: f64 = 15.0;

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

/// Each ship that was destroyed, as it was just before.
pub fn wrecks(first: &View, events: &[Event]) -> Vec<Ship> {
    let (mut view, mut wrecks) = (first.clone(), Vec::new());
    for event in events {
        if let Event::Destroyed { ship, .. } = *event {
            wrecks.extend(view.ship(ship).filter(|ship| ship.pose.is_some()).cloned());
        }
        XWing::show(&mut view, event);
    }
    wrecks
}

pub fn with_wrecks(view: &View, wrecks: &[Ship]) -> Snapshot {
    let (mut snapshot, factor) = (Snapshot::of(XWing::surface(view)), enlargement(view));
    let enlarged = |art: Art| Art { width: art.width * factor as f32, ..art };
    for (rock, pose) in view.asteroids.iter().filter_map(|rock| Some((rock, rock.pose?))) {
        snapshot.place(super::debris::obstacle_art(rock.kind, &rock.shape), pose);
    }
    for (ship, pose) in wrecks.iter().filter_map(|ship| Some((ship, ship.pose?))) {
        // One that fled lies at the edge where it left.
        let pose = Pose {
            x: pose.x.min(view.table.width - EDGE).max(EDGE),
            y: pose.y.min(view.table.depth - EDGE).max(EDGE),
            ..pose
        };
        let figure = Art::new(pictures::of_ship(view, ship), bases::figure_place(ship.size()).0);
        snapshot.place(Art { tint: egui::Color32::from_white_alpha(190), ..enlarged(figure) }, pose);
        let cross = Art { tint: colour(ship.side), ..Art::new("prisoners/marks/fallen", CROSS) };
        snapshot.place(enlarged(cross), Pose { heading: 0.0, ..pose });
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

#[cfg(test)]
mod tests {
    use rangeband_xwing::ShipId;

    use super::*;
    use crate::games::xwing::window::scene::positions;

    #[test]
    fn a_wreck_lies_where_its_ship_was_destroyed() {
        let first = positions::facing_off();
        let wrecks = wrecks(&first, &[Event::Destroyed { ship: ShipId(1), fled: false }]);
        assert_eq!(Vec::from_iter(wrecks.iter().map(|it| (it.id, it.pose))), [(ShipId(1), first[ShipId(1)].pose)]);
    }
}
