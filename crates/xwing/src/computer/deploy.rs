//! Set-ups: whole ones, the rest of a draft, and the facing for a spot.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rangeband_core::PlayerRng;
use rangeband_geometry::{Point, Pose, Rect};

use super::estimate::TableEstimate;
use super::fast_pose::{FastPose, length};
use super::hazards::peril;
use super::mission::{container_wishes, escort_station, pick_escorts, rebel_aim};
use super::ship_estimate::ShipEstimate;
use super::standard::rallying_point;
use super::tables::{best, moves};
use super::weights::{HUNTER_LAG, SMUGGLER_SHYNESS, WING_LEAD};
use crate::{BAND_WIDTH, Piece, Setup, Ship, Side, View};

/// How often a draft is begun again, if its pieces leave no room for the rest.
const ATTEMPTS: usize = 4;
/// How many places are compared for the smuggler, and for any other ship.
const SMUGGLER_TRIES: usize = 14;
const SHIP_TRIES: usize = 4;
/// The search for a place is widened this often, by this much.
const WIDENINGS: u32 = 150;
const WIDENING: f64 = 4.0;
/// Between the centres of ships in formation, in half sides of a base. It lets them bank together.
const SPACING: f64 = 3.3;
/// Between escorts in single file.
const FILE_GAP: f64 = 6.0;
/// How far the place of a formation varies.
const SCATTER: f64 = 70.0;
/// The most that chance adds to a ship's fitness as the smuggler.
const SMUGGLER_WHIM: f64 = 0.8;
/// An enemy this far away is no danger in the first round.
const OUT_OF_REACH: f64 = 500.0;
const HEADINGS: [f64; 8] = [0.0, 180.0, 90.0, 270.0, 45.0, 135.0, 225.0, 315.0];

/// One side, about to set up.
pub struct Deployer<'a> {
    view: &'a View,
    side: Side,
    sketch: TableEstimate<'a>,
    zones: Vec<Rect>,
}

pub fn fresh(view: &View, side: Side, rng: &mut PlayerRng) -> Option<Setup> {
    Deployer::new(view, side).completed(&Setup::default(), rng)
}

pub fn scatter(reach: f64, rng: &mut PlayerRng) -> Point {
    Point::new(rng.random_range(-reach..=reach), rng.random_range(-reach..=reach))
}

impl<'a> Deployer<'a> {
    pub fn new(view: &'a View, side: Side) -> Self {
        Self { view, side, sketch: TableEstimate::new(view), zones: view.allowed(side) }
    }

    pub fn is_legal(&self, setup: &Setup) -> bool {
        self.view.check_setup(self.side, setup).is_ok()
    }

    pub fn ships(&self) -> impl Iterator<Item = &'a Ship> + use<'a, '_> {
        self.view.deploying(self.side).iter().map(|ship| &self.view[ship])
    }

    pub fn completed(&self, draft: &Setup, rng: &mut PlayerRng) -> Option<Setup> {
        let mut placed = self.view.pieces(self.side).filter(|&piece| draft.pose(piece).is_some());
        if placed.any(|piece| self.view.check_piece(draft, piece).is_err()) {
            return None;
        }
        let found = (0..ATTEMPTS).find_map(|_| self.filled(draft.clone(), rng).filter(|setup| self.is_legal(setup)));
        found.or_else(|| self.view.suggest_setup(self.side).filter(|_| *draft == Setup::default()))
    }

    fn filled(&self, mut setup: Setup, rng: &mut PlayerRng) -> Option<Setup> {
        if self.side == Side::Imperial {
            self.place_containers(&mut setup, rng)?;
            pick_escorts(self.view, &mut setup, rng);
        } else if setup.smuggler.is_none() && !self.sketch.convoy.is_empty() {
            let mut fitness = |ship: &Ship| {
                let placed = setup.pose(Piece::Ship(ship.id)).map_or(0.0, |pose| self.chase_from(ship, pose));
                self.sketch.convoy.fitness(ship) + placed + SMUGGLER_WHIM * rng.random::<f64>()
            };
            setup.smuggler = best(self.ships().map(|ship| (ship.id, fitness(ship)))).map(|(ship, _)| ship);
        }

        let mut ships = Vec::from_iter(self.ships().filter(|ship| setup.pose(Piece::Ship(ship.id)).is_none()));
        // Those that move first are placed first, and so get the front of a formation.
        ships.shuffle(rng);
        ships.sort_by_key(|ship| (setup.smuggler != Some(ship.id), !setup.escorts.contains(&ship.id), ship.skill));
        let shift = scatter(SCATTER, rng);
        for ship in ships {
            let pose = self.place_for(ship, &setup, shift, rng)?;
            setup.place(Piece::Ship(ship.id), pose);
        }
        Some(setup)
    }

    fn place_containers(&self, setup: &mut Setup, rng: &mut PlayerRng) -> Option<()> {
        let wishes = container_wishes(self.view, setup, rng);
        for piece in self.view.containers.iter().map(|container| Piece::Container(container.id)) {
            if setup.pose(piece).is_none() {
                let mut wishes = wishes.iter().map(|wish| Pose::new(wish.x, wish.y, 0.0));
                let front = Pose::new(self.zones[0].min.x, self.zones[0].max.y, 0.0);
                let wished = wishes.find(|&wish| self.view.check_spot(setup, piece, wish).is_ok());
                setup.place(piece, wished.or_else(|| self.view.nearest_spot(setup, piece, &self.zones, front))?);
            }
        }
        Some(())
    }

    /// Where the side expects the fight.
    fn aim(&self, from: Point) -> Point {
        let enemies = Vec::from_iter(self.view.flying(self.side.other()).filter_map(|ship| ship.pose));
        let middle = enemies.iter().fold(Point::default(), |sum, it| sum + it.centre() * (1.0 / enemies.len() as f64));
        let across = Point::new(from.x, if self.side == Side::Imperial { self.view.table.depth } else { 0.0 });
        let convoy = rebel_aim(self.view).filter(|_| self.side == Side::Rebel);
        convoy.unwrap_or(if enemies.is_empty() { across } else { middle })
    }

    /// Where a ship that is not the smuggler would like to be. `shift` is the same for the whole side.
    fn station(&self, ship: &Ship, setup: &Setup, shift: Point) -> Point {
        let middle = self.zones[0].centre();
        match (escort_station(self.view, setup), setup.smuggler.and_then(|it| setup.pose(Piece::Ship(it)))) {
            (Some(station), _) if setup.escorts.contains(&ship.id) => station,
            (Some(station), _) => Point::new((station.x + middle.x) / 2.0, self.zones[0].max.y - HUNTER_LAG) + shift,
            (None, Some(smuggler)) => Point::new(smuggler.x, smuggler.y + WING_LEAD + shift.y),
            (None, None) => rallying_point(self.view, self.side).unwrap_or(middle + shift * 2.0),
        }
    }

    fn place_for(&self, ship: &Ship, setup: &Setup, shift: Point, rng: &mut PlayerRng) -> Option<Pose> {
        let (piece, half, station) = (Piece::Ship(ship.id), ship.size().side() / 2.0, self.station(ship, setup, shift));
        if let Some(pose) = self.in_file(ship, setup) {
            return Some(pose);
        }
        let found = if setup.smuggler == Some(ship.id) && !self.sketch.convoy.is_empty() {
            let spots = std::iter::repeat_with(|| self.smugglers_spot(half, rng)).take(4 * SMUGGLER_TRIES).flatten();
            let poses = spots.filter_map(|(at, aim)| self.aimed_at(ship, setup, at, aim)).take(SMUGGLER_TRIES);
            best(poses.map(|pose| (pose, self.chase_from(ship, pose)))).map(|(pose, _)| pose)
        } else {
            let spots = (0..WIDENINGS).map(|nth| station + scatter(WIDENING * f64::from(nth), rng));
            let spots = spots.filter_map(|at| self.inside(at, half)).filter(|&at| self.has_elbow_room(setup, at, half));
            let spots = spots.filter(|at| self.view.check_spot(setup, piece, Pose::new(at.x, at.y, 0.0)).is_ok());
            let nearest = best(spots.take(SHIP_TRIES).map(|at| (at, -length(at - station))));
            nearest.and_then(|(at, _)| self.aimed(ship, setup, at))
        };
        found.or_else(|| {
            let squeezed = self.view.nearest_spot(setup, piece, &self.zones, Pose::new(station.x, station.y, 0.0))?;
            self.faced(ship, setup, squeezed.centre())
        })
    }

    /// An escort's place in single file between two containers, if there is room for it.
    fn in_file(&self, ship: &Ship, setup: &Setup) -> Option<Pose> {
        let station = escort_station(self.view, setup).filter(|_| setup.escorts.contains(&ship.id))?;
        let behind = |nth| station.y - nth as f64 * (ship.size().side() + FILE_GAP);
        let mut places = (0..setup.escorts.len()).map(|nth| Pose::new(station.x, behind(nth), 0.0));
        places.find(|&pose| self.view.check_spot(setup, Piece::Ship(ship.id), pose).is_ok())
    }

    /// Somewhere on the inner side of a zone, and a point on the path of a container to face.
    fn smugglers_spot(&self, half: f64, rng: &mut PlayerRng) -> Option<(Point, Point)> {
        let (zone, table) = (self.zones.choose(rng)?, self.view.table.rect());
        let at = zone.centre() + (table.centre() - zone.centre()) * 0.1;
        let (size, along) = (zone.max - zone.min, rng.random_range(-0.5..=0.3));
        let at = self.inside(
            at + if size.x > size.y { Point::new(size.x * along, 0.0) } else { Point::new(0.0, size.y * along) },
            half,
        )?;
        let containers = self.view.containers.iter().filter_map(|it| Some(it.pose?.centre()));
        let (nearest, _) = best(containers.map(|it| (it, -length(it - at))))?;
        Some((at, nearest + Point::new(0.0, rng.random_range(0.0..=2.0 * BAND_WIDTH))))
    }

    /// The nearest centre at which the base is in a zone, whichever way it faces if the zone is wide enough.
    fn inside(&self, at: Point, half: f64) -> Option<Point> {
        let clamped = self.zones.iter().map(|zone| {
            let (middle, size) = (zone.centre(), zone.max - zone.min);
            let [across, along] = [size.x, size.y].map(|size| (size / 2.0 - 1.45 * half).max(0.0));
            middle + Point::new((at.x - middle.x).clamp(-across, across), (at.y - middle.y).clamp(-along, along))
        });
        best(clamped.map(|it| (it, -length(it - at)))).map(|(it, _)| it)
    }

    fn has_elbow_room(&self, setup: &Setup, at: Point, half: f64) -> bool {
        let earlier = self.view.flying(self.side).filter_map(|ship| Some((ship.id, ship.pose?)));
        setup.ships.iter().copied().chain(earlier).all(|(other, pose)| {
            let both = half + self.view.ship(other).map_or(0.0, |it| it.size().side() / 2.0);
            (pose.x - at.x).abs().max((pose.y - at.y).abs()) >= SPACING * both / 2.0
        })
    }

    /// How good a start this is for a smuggler: near the containers, and far from the enemy.
    fn chase_from(&self, ship: &Ship, pose: Pose) -> f64 {
        let flyer = ShipEstimate::new(self.view, ship, FastPose::of(pose));
        let enemies = self.sketch.flyers.iter().map(|it| length(it.likely[0].0.at - flyer.likely[0].0.at));
        let (apart, dial) = (enemies.fold(OUT_OF_REACH, f64::min) / BAND_WIDTH, moves(ship));
        self.sketch.convoy.best_chase(&flyer, &dial).score() + SMUGGLER_SHYNESS * apart
            - peril(self.view, flyer.half, flyer.now, &dial, 0)
    }

    /// The legal facing at this centre that points most nearly at the fight, and not into trouble.
    fn aimed(&self, ship: &Ship, setup: &Setup, at: Point) -> Option<Pose> {
        let escorting = setup.escorts.contains(&ship.id) && !setup.containers.is_empty();
        let aim = if escorting { at + Point::new(0.0, BAND_WIDTH) } else { self.aim(at) };
        self.aimed_at(ship, setup, at, aim)
    }

    fn aimed_at(&self, ship: &Ship, setup: &Setup, at: Point, aim: Point) -> Option<Pose> {
        let (way, half, dial) = ((aim - at).direction(), ship.size().side() / 2.0, moves(ship));
        self.best_facing(ship, setup, at, |pose| {
            let spot = FastPose::of(pose);
            spot.ahead.dot(way) - peril(self.view, half, spot, &dial, 0)
        })
    }

    /// As `quick` would face the ship here, if it may stand here.
    pub fn faced(&self, ship: &Ship, setup: &Setup, at: Point) -> Option<Pose> {
        if setup.smuggler == Some(ship.id) && !self.sketch.convoy.is_empty() {
            return self.best_facing(ship, setup, at, |pose| self.chase_from(ship, pose));
        }
        self.aimed(ship, setup, at)
    }

    fn best_facing(&self, ship: &Ship, setup: &Setup, at: Point, score: impl Fn(Pose) -> f64) -> Option<Pose> {
        let mut poses = HEADINGS.map(|heading| Pose::new(at.x, at.y, heading)).map(|pose| (pose, score(pose)));
        poses.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut poses = poses.into_iter().map(|(pose, _)| pose);
        poses.find(|&pose| self.view.check_spot(setup, Piece::Ship(ship.id), pose).is_ok())
    }
}
