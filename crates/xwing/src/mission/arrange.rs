//! Legal set-ups that nobody has to drag: a tidy one for a player, and a random one for the `random` player.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use rangeband_core::PlayerRng;
use rangeband_geometry::{Point, Pose, Rect};

use crate::work::Work;
use crate::{AsteroidId, Group, Limit, MarkerId, Piece, Setup, SetupStep, Ship, ShipId, Side, TableEdge, View};

/// Kept clear of a limit, so that a suggestion does not look like a close call.
const CLEARANCE: f64 = 2.0;
/// Between ships in formation: enough for them to bank together without bumping.
const SPACING: f64 = 32.0;
/// A search for a free spot first steps this far to each side, this often.
const SIDESTEPS: (f64, i32) = (14.0, 24);
/// It then tries this many places along each side of a zone, or fewer if the zone has many parts.
const GRID: u32 = 64;
/// A search for room gives up after this much [`Work`], which only zones that are made to be slow can take.
const MOST_WORK: u32 = 50_000_000;
const RANDOM_TRIES: usize = 40;
const RANDOM_SETUPS: usize = 8;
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
    /// A tidy, legal set-up. `None` only if the side's zones have no room for one.
    pub fn suggest_setup(&self, side: Side) -> Option<Setup> {
        let (mut setup, due) = (self.with_the_rest(&Setup::default())?, self.pieces(side));
        setup.pieces.retain(|placed| due.contains(&placed.0));
        setup.markers = self.suggest_roles(side);
        Some(setup)
    }

    pub fn suggest_roles(&self, side: Side) -> Vec<(MarkerId, ShipId)> {
        let ships = self.fittest_for_roles(&self.pieces(side));
        self.roles_due(side)
            .into_iter()
            .flat_map(|(marker, count)| ships.iter().take(count.into()).map(move |&ship| (marker, ship)))
            .collect()
    }

    /// The best pilots are wanted in the fight, so a role goes to the toughest ships, and of those to the worst.
    fn fittest_for_roles(&self, pieces: &[Piece]) -> Vec<ShipId> {
        let mut ships = Vec::from_iter(self.role_takers(pieces).iter());
        ships.sort_by_key(|&ship| (Reverse(self[ship].toughness()), self[ship].skill));
        ships
    }

    /// The ships of a step that would get the role of speeding up its objects, and the pitch of those objects' line.
    fn helpers_placed_in(&self, step: usize, pieces: &[Piece]) -> Option<(Vec<ShipId>, f64)> {
        let SetupStep::Place { markers, .. } = self.mission.setup.get(step)? else { return None };
        pieces.iter().find_map(|&piece| {
            let Piece::Object(object) = piece else { return None };
            let (role, _) = self.kind_of(object).drifts.as_ref()?.helpers.as_ref()?;
            let (_, count) = markers.iter().find(|it| rangeband_core::same_word(&it.0, role))?;
            let mut ships = self.fittest_for_roles(pieces);
            ships.truncate(self.mission.whole(count).into());
            Some((ships, self.size_of(piece).x + self.gap_in_line(piece)))
        })
    }

    /// The draft with every piece that is still waiting added, of this step and the later ones: in lines, or else packed
    /// into corners. A piece's place depends only on those before it, so what fitted at one step still does at the next.
    pub fn with_the_rest(&self, draft: &Setup) -> Option<Setup> {
        self.with_the_rest_counting(draft, &Work::default())
    }

    /// Each way has a limit of its own, and `counted` only learns what they took.
    pub(super) fn with_the_rest_counting(&self, draft: &Setup, counted: &Work) -> Option<Setup> {
        [true, false].into_iter().find_map(|is_tidy| {
            let work = Work::of(MOST_WORK);
            let setup = self.arranged(draft.clone(), is_tidy, &work);
            counted.spend(MOST_WORK - work.left());
            setup
        })
    }

    fn arranged(&self, mut setup: Setup, is_tidy: bool, work: &Work) -> Option<Setup> {
        for group in self.waiting().chunk_by(|one, other| (one.1, one.2) == (other.1, other.2)) {
            let helpers = self.helpers_placed_in(group[0].1, &Vec::from_iter(group.iter().map(|it| it.0)));
            for &(piece, ..) in group {
                if setup.pose(piece).is_some() {
                    continue;
                }
                // They are confirmed together, so it has to suit the limits of those before it too.
                let placed = group.iter().map(|it| it.0).filter(|&other| setup.pose(other).is_some());
                let minding = Vec::from_iter(placed.filter(|&other| self.minds(other, piece)));
                let zones = self.allowed(piece);
                let offset = is_tidy.then(|| self.place_in_line(piece, zones[0], helpers.as_ref()));
                let pose = self.nearest_where(piece, &zones, self.wish(piece, zones[0], offset), work, |&pose| {
                    setup.place(piece, pose);
                    self.check_spot_counting(&setup, piece, pose, work).is_ok()
                        && minding.iter().all(|&other| self.keeps_its_distances(&setup, other, work))
                })?;
                setup.place(piece, pose);
            }
        }
        Some(setup)
    }

    /// The edge that a piece in this zone has its back to.
    pub(crate) fn back_edge(&self, piece: Piece, zone: Rect) -> TableEdge {
        let own = TableEdge::of(self.assignment(piece).map_or(Side::First, |it| it.side));
        let reach =
            |&edge: &TableEdge| self.table.inside(zone.min, edge).max(self.table.inside(zone.max, edge)).round() as i64;
        [own].into_iter().chain(TableEdge::ALL).min_by_key(reach).unwrap_or(own)
    }

    /// What is left free between a piece and the next of its line.
    fn gap_in_line(&self, piece: Piece) -> f64 {
        let apart = self.limits_on(piece).iter().filter_map(|limit| match (limit, piece) {
            (Limit::Apart { from: Group::Objects(_), by, .. }, Piece::Object(_)) => {
                Some(self.mission.amount(by) + CLEARANCE)
            }
            _ => None,
        });
        apart.fold(SPACING, f64::max)
    }

    /// Its place in a line abreast with its like at the front of the zone. Ships that help objects along stand between
    /// them, and the other ships form a second line.
    fn place_in_line(&self, piece: Piece, zone: Rect, helpers: Option<&(Vec<ShipId>, f64)>) -> Point {
        let is_helper = |ship: ShipId| helpers.is_some_and(|it| it.0.contains(&ship));
        let line: Vec<Piece> = match piece {
            Piece::Ship(id) => {
                let kind = |ship: &Ship| (ship.side, ship.role, is_helper(ship.id));
                let like = self.ships.iter().filter(|it| kind(it) == kind(&self[id]));
                like.filter(|it| it.is_in_play() && it.carrier().is_none()).map(|it| Piece::Ship(it.id)).collect()
            }
            Piece::Object(id) => {
                let like = self.objects.iter().filter(|it| it.kind == self.objects[id.index()].kind);
                like.map(|it| Piece::Object(it.id)).collect()
            }
            Piece::Asteroid(_) => vec![piece],
        };
        let (pitch, back) = match (piece, helpers) {
            (Piece::Ship(ship), Some(&(_, pitch))) if is_helper(ship) => (Some(pitch), 0.0),
            (Piece::Ship(_), Some((ships, _))) => {
                (None, SPACING + ships.iter().map(|&ship| self.size_of(Piece::Ship(ship)).y).fold(SPACING, f64::max))
            }
            _ => (None, 0.0),
        };
        let gap = self.gap_in_line(piece);
        let room = |&it: &Piece| pitch.unwrap_or(self.size_of(it).x + gap);
        let before: f64 = line.iter().take_while(|&&it| it != piece).map(room).sum();
        let across = before + room(&piece) / 2.0 - line.iter().map(room).sum::<f64>() / 2.0;
        // Letters and numbers run from the left of the screen.
        Point::new(if self.back_edge(piece, zone) == TableEdge::Top { -across } else { across }, -back)
    }

    /// The pose at the front of the zone, moved by `offset` as the piece faces. With none, it is the zone's corner.
    fn wish(&self, piece: Piece, zone: Rect, offset: Option<Point>) -> Pose {
        let middle = Pose::new(zone.centre().x, zone.centre().y, self.back_edge(piece, zone).inwards());
        let extent = middle.to_local(zone.max);
        let front = Point::new(0.0, extent.y.abs() - CLEARANCE - self.size_of(piece).y / 2.0);
        let at = middle.to_table(front + offset.unwrap_or(Point::new(-extent.x.abs(), 0.0)));
        self.snapped(piece, Pose::new(at.x, at.y, middle.heading))
    }

    /// The first of the asteroids that are left for which there is room, and a place for it.
    pub fn suggest_asteroid(&self) -> Option<(AsteroidId, Pose)> {
        let work = Work::of(MOST_WORK);
        self.asteroids.iter().filter(|asteroid| asteroid.pose.is_none()).find_map(|asteroid| {
            let piece = Piece::Asteroid(asteroid.id);
            let is_legal =
                |pose: &Pose| !work.is_spent() && self.check_asteroid_counting(asteroid.id, *pose, &work).is_ok();
            let zones = self.allowed(piece);
            let wishes = ASTEROID_WISHES.map(|(across, along, heading)| within(zones[0], across, along, heading));
            let nearest = || {
                let is_free = |&pose: &Pose| self.check_spot_counting(&Setup::default(), piece, pose, &work).is_ok();
                self.nearest_where(piece, &zones, wishes[self.rocks().count() % wishes.len()], &work, is_free)
            };
            Some((asteroid.id, wishes.into_iter().find(is_legal).or_else(|| nearest().filter(is_legal))?))
        })
    }

    pub(crate) fn nearest_spot(&self, draft: &Setup, piece: Piece, zones: &[Rect], wish: Pose) -> Option<Pose> {
        let work = Work::of(MOST_WORK);
        self.nearest_where(piece, zones, wish, &work, |&pose| {
            self.check_spot_counting(draft, piece, pose, &work).is_ok()
        })
    }

    fn nearest_where(
        &self,
        piece: Piece,
        zones: &[Rect],
        wish: Pose,
        work: &Work,
        mut is_legal: impl FnMut(&Pose) -> bool,
    ) -> Option<Pose> {
        let sidesteps =
            (1..=2 * SIDESTEPS.1 + 1).map(|nth| SIDESTEPS.0 * f64::from(nth / 2 * if nth % 2 == 0 { 1 } else { -1 }));
        if let Some(pose) = sidesteps
            .map(|by| self.snapped(piece, wish.then(Pose::new(by, 0.0, 0.0))))
            .take_while(|_| !work.is_spent())
            .find(&mut is_legal)
        {
            return Some(pose);
        }
        let steps = GRID >> (zones.len().max(1).ilog2() / 2);
        let shares = || (0..=steps).map(move |step| f64::from(step) / f64::from(steps));
        let grid = |&zone| shares().flat_map(move |x| shares().map(move |y| within(zone, x, y, wish.heading)));
        let mut spots: Vec<_> = zones.iter().flat_map(grid).collect();
        spots.sort_by_cached_key(|spot| spot.centre().distance(wish.centre()).to_bits());
        spots.into_iter().map(|spot| self.snapped(piece, spot)).take_while(|_| !work.is_spent()).find(is_legal)
    }

    /// Ships face roughly towards the middle of the table, since a game in which they all fly off it tests little.
    pub(crate) fn random_setup(&self, side: Side, rng: &mut PlayerRng) -> Option<Setup> {
        let pieces = self.pieces(side);
        let attempt = |rng: &mut PlayerRng| {
            let mut setup = Setup::default();
            for &piece in &pieces {
                let mut zones = self.allowed(piece);
                zones.extend(self.special_zones(&setup, piece).iter().map(|zone| self.bounds_of(zone)));
                let mut tries = std::iter::repeat_with(|| self.random_spot(piece, &zones, rng)).take(RANDOM_TRIES);
                let pose = tries.find(|&pose| self.check_spot(&setup, piece, pose).is_ok())?;
                setup.place(piece, pose);
            }
            for (marker, count) in self.roles_due(side) {
                setup.markers.extend(
                    self.role_takers(&pieces).iter().sample(rng, count.into()).into_iter().map(|ship| (marker, ship)),
                );
            }
            self.check_setup(side, &setup).ok().map(|()| setup)
        };
        (0..RANDOM_SETUPS).find_map(|_| attempt(rng)).or_else(|| self.suggest_setup(side))
    }

    pub(crate) fn random_spot(&self, piece: Piece, zones: &[Rect], rng: &mut PlayerRng) -> Pose {
        let zone = zones[rng.random_range(0..zones.len())];
        let pose = within(zone, rng.random(), rng.random(), self.back_edge(piece, zone).inwards());
        self.snapped(piece, pose.turned(15.0 * f64::from(rng.random_range(-3..=3))))
    }

    pub(crate) fn random_asteroid(&self, left: &[AsteroidId], rng: &mut PlayerRng) -> Option<(AsteroidId, Pose)> {
        let asteroid = *left.choose(rng)?;
        let field = *self.allowed(Piece::Asteroid(asteroid)).choose(rng)?;
        let tries = std::iter::repeat_with(|| within(field, rng.random(), rng.random(), rng.random_range(0.0..360.0)));
        let pose = tries.take(RANDOM_TRIES).find(|&pose| self.check_asteroid(asteroid, pose).is_ok());
        pose.map(|pose| (asteroid, pose)).or_else(|| self.suggest_asteroid())
    }
}
