//! A legal place and facing for one ship.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rangeband_core::PlayerRng;
use rangeband_geometry::{Point, Pose};

use super::stations::{Berth, Part};
use super::{Deployer, scatter};
use crate::computer::fast_pose::{FastPose, length};
use crate::computer::hazards::peril;
use crate::computer::ship_estimate::ShipEstimate;
use crate::computer::tables::{best, moves};
use crate::computer::weights::{RUN, TAKER_SHYNESS, WARD_SHYNESS};
use crate::{BAND_WIDTH, Setup, Ship};

/// How many places are compared for a ward or a taker, and for any other ship.
const KEY_TRIES: usize = 14;
const SHIP_TRIES: usize = 4;
/// The search for a place is widened this often, by this much.
const WIDENINGS: u32 = 150;
const WIDENING: f64 = 4.0;
/// Between the centres of ships in formation, in half sides of a base. It lets them bank together.
const SPACING: f64 = 3.3;
/// Between helpers in single file.
const FILE_GAP: f64 = 6.0;
/// From a base's centre to the side of its zone, in half sides: to face any way, and to face squarely.
const TURNING_ROOM: (f64, f64) = (1.45, 1.01);
/// An enemy this far away is no danger in the first round.
const OUT_OF_REACH: f64 = 500.0;
const HEADINGS: [f64; 8] = [0.0, 180.0, 90.0, 270.0, 45.0, 135.0, 225.0, 315.0];

impl Deployer<'_> {
    pub(super) fn place_for(&self, berth: &Berth, setup: &Setup, shift: Point, rng: &mut PlayerRng) -> Option<Pose> {
        let found = self.forward_place(berth, setup, rng).or_else(|| match berth.part {
            Part::Ward => self.wards_place(berth, setup, rng),
            Part::Taker => self.takers_place(berth, setup, rng),
            Part::Helper | Part::Fighter => {
                self.in_file(berth, setup).or_else(|| self.in_formation(berth, setup, shift, rng))
            }
        });
        found.or_else(|| {
            let station = self.station(berth, setup, shift);
            let squeezed =
                self.view.nearest_spot(setup, berth.piece(), &berth.zones, Pose::new(station.x, station.y, 0.0))?;
            self.faced(berth, setup, squeezed.centre())
        })
    }

    fn wards_place(&self, berth: &Berth, setup: &Setup, rng: &mut PlayerRng) -> Option<Pose> {
        let spots =
            std::iter::repeat_with(|| self.view.random_spot(berth.piece(), &berth.zones, rng)).take(4 * KEY_TRIES);
        let poses = spots.filter_map(|spot| self.faced(berth, setup, self.inside(berth, spot.centre())?));
        best(poses.take(KEY_TRIES).map(|pose| (pose, self.safety_at(berth, pose)))).map(|(pose, _)| pose)
    }

    fn takers_place(&self, berth: &Berth, setup: &Setup, rng: &mut PlayerRng) -> Option<Pose> {
        let (objects, drift) = (self.sought(setup), self.drift().unwrap_or_default());
        let spots =
            std::iter::repeat_with(|| self.takers_spot(berth, &objects, drift, rng)).take(4 * KEY_TRIES).flatten();
        let poses = spots.filter_map(|(at, aim)| self.aimed_at(berth, setup, at, aim)).take(KEY_TRIES);
        best(poses.map(|pose| (pose, self.chase_from(berth.ship, pose)))).map(|(pose, _)| pose)
    }

    /// Somewhere on the inner side of a zone and not far downstream, and a point on the path of an object to face.
    fn takers_spot(
        &self,
        berth: &Berth,
        objects: &[FastPose],
        drift: Point,
        rng: &mut PlayerRng,
    ) -> Option<(Point, Point)> {
        let (zone, table) = (berth.zones.choose(rng)?, self.view.table.rect());
        let (at, size) = (zone.centre() + (table.centre() - zone.centre()) * 0.1, zone.max - zone.min);
        let axis = if size.x > size.y { Point::new(size.x, 0.0) } else { Point::new(0.0, size.y) };
        let along = rng.random_range(-0.5..=0.3) * if axis.dot(drift) < -1.0 { -1.0 } else { 1.0 };
        let at = self.inside(berth, at + axis * along)?;
        let (nearest, _) = best(objects.iter().map(|it| (it.at, -length(it.at - at))))?;
        Some((at, nearest + drift * rng.random_range(0.0..=2.0 * BAND_WIDTH)))
    }

    /// A helper's place in single file between two objects, if there is room for it.
    fn in_file(&self, berth: &Berth, setup: &Setup) -> Option<Pose> {
        let station = (berth.part == Part::Helper).then(|| self.helpers_station(setup))??;
        let heading = setup.pieces.iter().find(|it| self.is_cargo(it.0))?.1.heading;
        let behind = |nth| station.onward(-(nth as f64) * (2.0 * berth.half() + FILE_GAP)).at;
        let mut places = (0..setup.markers.len()).map(behind).map(|at| Pose::new(at.x, at.y, heading));
        places.find(|&pose| self.view.check_spot(setup, berth.piece(), pose).is_ok())
    }

    fn in_formation(&self, berth: &Berth, setup: &Setup, shift: Point, rng: &mut PlayerRng) -> Option<Pose> {
        let station = self.station(berth, setup, shift);
        // A token moves first, so its lane is left clear.
        let token =
            self.placed(Part::Ward, setup).filter(|it| it.0.ship().is_some_and(|ship| !self.view[ship].has_a_dial()));
        let is_in_lane =
            |at| token.map(|it| it.1.to_local(at)).is_some_and(|it| it.y > 0.0 && it.x.abs() < SPACING * berth.half());
        let spots = (0..WIDENINGS).map(|nth| station + scatter(WIDENING * f64::from(nth), rng));
        let spots = spots
            .filter_map(|at| self.inside(berth, at))
            .filter(|&at| !is_in_lane(at) && self.has_elbow_room(setup, at, berth.half()));
        let spots = spots.filter(|at| self.view.check_spot(setup, berth.piece(), Pose::new(at.x, at.y, 0.0)).is_ok());
        let (nearest, _) = best(spots.take(SHIP_TRIES).map(|at| (at, -length(at - station))))?;
        self.faced(berth, setup, nearest)
    }

    /// The nearest centre at which the base is in a zone, whichever way it faces if the zone is wide enough.
    fn inside(&self, berth: &Berth, at: Point) -> Option<Point> {
        let room = berth.half() * if berth.ship.has_a_dial() { TURNING_ROOM.0 } else { TURNING_ROOM.1 };
        let clamped = berth.zones.iter().map(|zone| {
            let (middle, size) = (zone.centre(), zone.max - zone.min);
            let [across, along] = [size.x, size.y].map(|size| (size / 2.0 - room).max(0.0));
            middle + Point::new((at.x - middle.x).clamp(-across, across), (at.y - middle.y).clamp(-along, along))
        });
        best(clamped.map(|it| (it, -length(it - at)))).map(|(it, _)| it)
    }

    pub(super) fn has_elbow_room(&self, setup: &Setup, at: Point, half: f64) -> bool {
        let earlier = self.view.flying(self.side).filter_map(|ship| Some((ship.id, ship.pose?)));
        setup.ships().chain(earlier).all(|(other, pose)| {
            let both = half + self.view.ship(other).map_or(0.0, |it| it.size().length() / 2.0);
            (pose.x - at.x).abs().max((pose.y - at.y).abs()) >= SPACING * both / 2.0
        })
    }

    /// In range bands, from where the ship is heading to where the nearest enemy is.
    fn distance_to_enemy(&self, heading_for: Point) -> f64 {
        let enemies = self.sketch.flyers.iter().filter(|it| it.ship.side != self.side);
        enemies.map(|it| length(it.likely[0].0.at - heading_for)).fold(OUT_OF_REACH, f64::min) / BAND_WIDTH
    }

    /// How good a start this is for a taker: near the objects, and far from the enemy.
    pub(super) fn chase_from(&self, ship: &Ship, pose: Pose) -> f64 {
        let (flyer, dial) = (ShipEstimate::new(self.view, ship, FastPose::of(pose)), moves(self.view, ship));
        self.sketch.tactics.best_chase(&flyer, &dial).score()
            + TAKER_SHYNESS * self.distance_to_enemy(flyer.likely[0].0.at)
            - peril(self.view, flyer.half, flyer.duty, flyer.now, &dial, 0)
    }

    /// How good a start this is for a ward: in time for its exit, and far from the enemy.
    fn safety_at(&self, berth: &Berth, pose: Pose) -> f64 {
        let (spot, half, dial) = (FastPose::of(pose), berth.half(), moves(self.view, berth.ship));
        let late = berth.duty.exit.and_then(|exit| Some(exit.distance(half, spot) - f64::from(exit.wait?)));
        WARD_SHYNESS * self.distance_to_enemy(spot.onward(BAND_WIDTH).at)
            - RUN * late.unwrap_or(0.0).max(0.0)
            - peril(self.view, half, Default::default(), spot, &dial, 0)
    }

    /// As `quick` would face the ship here, if it may stand here.
    pub(super) fn faced(&self, berth: &Berth, setup: &Setup, at: Point) -> Option<Pose> {
        match (berth.part, self.helpers_station(setup)) {
            (Part::Ward, _) => self.best_facing(berth, setup, at, |pose| self.safety_at(berth, pose)),
            (Part::Taker, _) => self.best_facing(berth, setup, at, |pose| self.chase_from(berth.ship, pose)),
            (Part::Helper, Some(station)) => self.aimed_at(berth, setup, at, at + station.ahead),
            _ => self.aimed_at(berth, setup, at, self.aim(setup, at)),
        }
    }

    /// The legal facing at this centre that points most nearly at `aim`, and not into trouble.
    fn aimed_at(&self, berth: &Berth, setup: &Setup, at: Point, aim: Point) -> Option<Pose> {
        let (way, dial) = ((aim - at).direction(), moves(self.view, berth.ship));
        self.best_facing(berth, setup, at, |pose| {
            let spot = FastPose::of(pose);
            spot.ahead.dot(way) - peril(self.view, berth.half(), berth.duty, spot, &dial, 0)
        })
    }

    fn best_facing(&self, berth: &Berth, setup: &Setup, at: Point, score: impl Fn(Pose) -> f64) -> Option<Pose> {
        let is_legal = |pose: &Pose| self.view.check_spot(setup, berth.piece(), *pose).is_ok();
        let snapped = self.view.snapped(berth.piece(), Pose::new(at.x, at.y, 0.0));
        if self.view.fixed_facing(berth.piece()).is_some() {
            return Some(snapped).filter(is_legal);
        }
        let mut poses = HEADINGS.map(|heading| Pose { heading, ..snapped }).map(|pose| (pose, score(pose)));
        poses.sort_by(|one, other| other.1.total_cmp(&one.1));
        poses.into_iter().map(|(pose, _)| pose).find(is_legal)
    }
}
