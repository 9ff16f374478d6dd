//! Legal set-ups that nobody has to drag: a tidy one for a player, and a random one for the `random` player.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rangeband_core::PlayerRng;
use rangeband_geometry::{Point, Pose, Rect};

use crate::{AsteroidId, CONTAINER_LENGTH, CONTAINER_WIDTH, Piece, Setup, Ship, Side, View};

/// Kept clear of a limit, so that a suggestion does not look like a close call.
const CLEARANCE: f64 = 2.0;
/// Between ships in formation: enough for them to bank together without bumping.
const SPACING: f64 = 32.0;
/// A search for a free spot tries this many places along each side of a zone.
const GRID: u32 = 64;
const RANDOM_TRIES: usize = 40;

/// Places in the asteroid field, as shares of it, and headings. They are staggered so as to leave lanes.
const ASTEROID_WISHES: [(f64, f64, f64); 6] = [
    (0.30, 0.36, 15.0),
    (0.70, 0.66, 120.0),
    (0.74, 0.28, 210.0),
    (0.26, 0.74, 300.0),
    (0.93, 0.93, 60.0),
    (0.07, 0.07, 165.0),
];

fn within(zone: Rect, across: f64, along: f64, heading: f64) -> Pose {
    let size = zone.max - zone.min;
    Pose::new(zone.min.x + size.x * across, zone.min.y + size.y * along, heading)
}

impl View {
    /// A tidy, legal set-up. `None` only if the side's zone has no room for one.
    pub fn suggest_setup(&self, side: Side) -> Option<Setup> {
        let mut ships: Vec<_> = self.ships.iter().filter(|ship| ship.side == side).collect();
        ships.sort_by_key(|ship| Reverse(ship.toughness()));
        let (mut setup, wishes) = match side {
            Side::Rebel => (Setup { smuggler: Some(ships.first()?.id), ..Setup::default() }, self.rebel_line(&ships)),
            Side::Imperial => {
                // The best pilots are wanted in the fight, so of equally tough ships the worst are the escorts.
                ships.sort_by_key(|ship| (Reverse(ship.toughness()), ship.skill));
                let escorts = ships.iter().take(self.escorts_wanted().into()).map(|ship| ship.id).collect();
                (Setup { escorts, ..Setup::default() }, self.convoy(&ships))
            }
        };
        let zones = self.allowed(side);
        if self.fill(&mut setup, &zones, wishes.iter().copied()).is_none() {
            // A formation wastes room, which a crowded zone cannot spare.
            (setup.ships, setup.containers) = Default::default();
            let corner = Point::new(zones[0].min.x, if side == Side::Rebel { zones[0].max.y } else { zones[0].min.y });
            let packed = wishes.iter().map(|&(piece, wish)| match piece {
                Piece::Ship(_) => (piece, Pose::new(corner.x, corner.y, wish.heading)),
                _ => (piece, wish),
            });
            self.fill(&mut setup, &zones, packed)?;
        }
        setup.ships.sort_by_key(|placed| placed.0);
        Some(setup)
    }

    /// The first of the asteroids that are left for which there is room, and a place for it.
    pub fn suggest_asteroid(&self) -> Option<(AsteroidId, Pose)> {
        let field = self.asteroid_field();
        self.asteroids.iter().filter(|asteroid| asteroid.pose.is_none()).find_map(|asteroid| {
            let wishes = ASTEROID_WISHES.map(|(across, along, heading)| within(field, across, along, heading));
            let wished = wishes.into_iter().find(|&wish| self.check_asteroid(asteroid.id, wish).is_ok());
            let wish = wishes[self.rocks().count() % wishes.len()];
            let nearest = || self.nearest_spot(&Setup::default(), Piece::Asteroid(asteroid.id), &[field], wish);
            Some((asteroid.id, wished.or_else(nearest)?))
        })
    }

    /// Abreast on the Rebel edge and facing the containers, with the first ship in the middle.
    fn rebel_line(&self, ships: &[&Ship]) -> Vec<(Piece, Pose)> {
        let lanes: Vec<_> = self.containers.iter().filter_map(|container| container.pose).map(|pose| pose.x).collect();
        let middle =
            if lanes.is_empty() { self.table.width / 2.0 } else { lanes.iter().sum::<f64>() / lanes.len() as f64 };
        let front = self.table.depth - self.mission.rebel_depth + CLEARANCE;
        let line =
            abreast(ships, middle).map(|(ship, x)| (ship, Pose::new(x, front + ship.size().side() / 2.0, 180.0)));
        line.map(|(ship, pose)| (Piece::Ship(ship.id), pose)).collect()
    }

    /// Containers as far forward as they may go, each escort between two of them, and the other ships behind.
    fn convoy(&self, ships: &[&Ship]) -> Vec<(Piece, Pose)> {
        let (mission, middle) = (&self.mission, self.table.width / 2.0);
        let front = mission.imperial_depth - CLEARANCE;
        let [across, along] = [CONTAINER_WIDTH, CONTAINER_LENGTH].map(|size| size + mission.container_gap + CLEARANCE);
        let room = self.table.width - 2.0 * (mission.neutral_margin + CLEARANCE) - CONTAINER_WIDTH;
        let in_a_row = ((room / across) as usize + 1).min(self.containers.len()).max(1);
        // Letters run from the Rebel player's left.
        let lane = |nth: f64| middle - (nth - (in_a_row - 1) as f64 / 2.0) * across;

        let mut wishes = Vec::new();
        for (nth, container) in self.containers.iter().enumerate() {
            let y = front - CONTAINER_LENGTH / 2.0 - (nth / in_a_row) as f64 * along;
            wishes.push((Piece::Container(container.id), Pose::new(lane((nth % in_a_row) as f64), y, 0.0)));
        }
        let (escorts, others) = ships.split_at(self.escorts_wanted().into());
        for (nth, ship) in escorts.iter().enumerate() {
            let x = lane((nth % (in_a_row - 1).max(1)) as f64 + 0.5);
            wishes.push((Piece::Ship(ship.id), Pose::new(x, front - ship.size().side() / 2.0, 0.0)));
        }
        let behind = front - SPACING - escorts.iter().map(|ship| ship.size().side()).fold(CONTAINER_LENGTH, f64::max);
        let row = abreast(others, middle).map(|(ship, x)| (ship, Pose::new(x, behind - ship.size().side() / 2.0, 0.0)));
        wishes.extend(row.map(|(ship, pose)| (Piece::Ship(ship.id), pose)));
        wishes
    }

    fn fill(&self, setup: &mut Setup, zones: &[Rect], wishes: impl Iterator<Item = (Piece, Pose)>) -> Option<()> {
        for (piece, wish) in wishes {
            let pose = self.nearest_spot(setup, piece, zones, wish)?;
            setup.place(piece, pose);
        }
        Some(())
    }

    pub(crate) fn nearest_spot(&self, draft: &Setup, piece: Piece, zones: &[Rect], wish: Pose) -> Option<Pose> {
        let is_legal = |pose: &Pose| self.check_spot(draft, piece, *pose).is_ok();
        if is_legal(&wish) {
            return Some(wish);
        }
        let shares = || (0..=GRID).map(|step| f64::from(step) / f64::from(GRID));
        let grid = |&zone| shares().flat_map(move |x| shares().map(move |y| within(zone, x, y, wish.heading)));
        let mut spots: Vec<_> = zones.iter().flat_map(grid).collect();
        spots.sort_by_cached_key(|spot| spot.centre().distance(wish.centre()).to_bits());
        spots.into_iter().find(is_legal)
    }

    /// Ships face roughly towards the middle of the table, since a game in which they all fly off it tests little.
    pub(crate) fn random_setup(&self, side: Side, rng: &mut PlayerRng) -> Option<Setup> {
        let zones = self.allowed(side);
        let attempt = |rng: &mut PlayerRng| {
            let mut setup = Setup::default();
            for piece in self.pieces(side) {
                let mut tries = std::iter::repeat_with(|| self.random_spot(side, &zones, rng)).take(RANDOM_TRIES);
                let pose = tries.find(|&pose| self.check_spot(&setup, piece, pose).is_ok())?;
                setup.place(piece, pose);
            }
            let ships = setup.ships.iter().map(|placed| placed.0);
            match side {
                Side::Rebel => setup.smuggler = ships.choose(rng),
                Side::Imperial => setup.escorts = ships.sample(rng, self.escorts_wanted().into()),
            }
            Some(setup)
        };
        (0..RANDOM_TRIES).find_map(|_| attempt(rng)).or_else(|| self.suggest_setup(side))
    }

    fn random_spot(&self, side: Side, zones: &[Rect], rng: &mut PlayerRng) -> Pose {
        let nth = rng.random_range(0..zones.len());
        let inward = if side == Side::Rebel { [180.0, 90.0, 270.0][nth] } else { 0.0 };
        within(zones[nth], rng.random(), rng.random(), inward).turned(15.0 * f64::from(rng.random_range(-3..=3)))
    }

    pub(crate) fn random_asteroid(&self, left: &[AsteroidId], rng: &mut PlayerRng) -> Option<(AsteroidId, Pose)> {
        let (asteroid, field) = (*left.choose(rng)?, self.asteroid_field());
        let tries = std::iter::repeat_with(|| within(field, rng.random(), rng.random(), rng.random_range(0.0..360.0)));
        let pose = tries.take(RANDOM_TRIES).find(|&pose| self.check_asteroid(asteroid, pose).is_ok());
        pose.map(|pose| (asteroid, pose)).or_else(|| self.suggest_asteroid())
    }
}

/// Each ship's place across a line about `middle`. The first ships are innermost.
fn abreast<'a>(ships: &[&'a Ship], middle: f64) -> impl Iterator<Item = (&'a Ship, f64)> {
    let width: f64 = ships.iter().map(|ship| ship.size().side() + SPACING).sum();
    let line = ships.iter().skip(1).step_by(2).rev().chain(ships.iter().step_by(2));
    line.scan(middle - width / 2.0, |left, &ship| {
        let room = ship.size().side() + SPACING;
        *left += room;
        Some((ship, *left - room / 2.0))
    })
}
