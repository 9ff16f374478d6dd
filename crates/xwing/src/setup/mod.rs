//! Where pieces may be placed (X-57, X-58, X-M1 to X-M8, X-M32 to X-M34).
//!
//! Start at [`Zones`], which says where one piece may go. `standard` adds the standard game's edges and order, and
//! `arrange` makes whole legal set-ups. How good a set-up is, is for `computer` to judge.

mod arrange;
mod standard;

use rangeband_geometry::{Convex, Gap, Outline, Point, Pose, Rect, TOLERANCE};

use crate::{AsteroidId, ContainerId, Piece, Refusal, Setup, Ship, ShipSet, Side, Size, View, container_shape};

/// An asteroid keeps its heading as it was given, and so is drawn by it.
const MOST_DEGREES: f64 = 3600.0;
pub use standard::TableEdge;

const ASTEROID_EDGE_MARGIN: f64 = 200.0;
const ASTEROID_GAP: f64 = 100.0;
/// A large base spans its strip if it comes this near the table's edge, which is as near as a hand can put it.
const SPAN_SLACK: f64 = 0.5;

/// Where a piece may go: wholly inside one of `allowed`, and clear of every keep-out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Zones {
    pub allowed: Vec<Rect>,
    pub keep_out: Vec<KeepOut>,
}

/// Every part of the piece must be more than `distance` from this outline.
#[derive(Clone, Debug, PartialEq)]
pub struct KeepOut {
    pub piece: Piece,
    pub outline: Vec<Point>,
    pub distance: f64,
}

impl Setup {
    /// Where the draft has a ship or a container.
    pub fn pose(&self, piece: Piece) -> Option<Pose> {
        match piece {
            Piece::Ship(id) => self.ships.iter().find(|placed| placed.0 == id).map(|placed| placed.1),
            Piece::Container(id) => self.container_poses().find(|placed| placed.0 == id).map(|placed| placed.1),
            Piece::Asteroid(_) => None,
        }
    }

    /// Puts a ship or a container in the draft, or moves it. A container takes no heading.
    pub fn place(&mut self, piece: Piece, pose: Pose) {
        fn put<K: PartialEq, V>(list: &mut Vec<(K, V)>, id: K, value: V) {
            match list.iter_mut().find(|placed| placed.0 == id) {
                Some(placed) => placed.1 = value,
                None => list.push((id, value)),
            }
        }
        match piece {
            Piece::Ship(id) => put(&mut self.ships, id, pose),
            Piece::Container(id) => put(&mut self.containers, id, pose.centre()),
            Piece::Asteroid(_) => {}
        }
    }

    fn container_poses(&self) -> impl Iterator<Item = (ContainerId, Pose)> + Clone {
        self.containers.iter().map(|&(id, centre)| (id, Pose::new(centre.x, centre.y, 0.0)))
    }
}

#[derive(Clone, Copy)]
enum Edge {
    Imperial,
    Rebel,
    Left,
    Right,
}

const REBEL_EDGES: [Edge; 3] = [Edge::Rebel, Edge::Left, Edge::Right];

fn is_within(gap: Gap, limit: f64) -> bool {
    gap.length <= limit + TOLERANCE
}

impl View {
    pub fn zones(&self, draft: &Setup, piece: Piece) -> Zones {
        let containers = |distance| {
            let others = self.containers_with(draft).filter(|&(id, _)| Piece::Container(id) != piece);
            let outline = |pose| container_shape(pose).points().to_vec();
            others.map(|(id, pose)| KeepOut { piece: Piece::Container(id), outline: outline(pose), distance }).collect()
        };
        match piece {
            Piece::Ship(id) => match self.ship(id).map(|ship| ship.side) {
                Some(Side::Rebel) => {
                    Zones { allowed: self.allowed(Side::Rebel), keep_out: containers(self.mission.rebel_keep_out) }
                }
                Some(Side::Imperial) => Zones { allowed: self.allowed(Side::Imperial), keep_out: Vec::new() },
                None => Zones::default(),
            },
            Piece::Container(_) => {
                Zones { allowed: self.allowed(Side::Imperial), keep_out: containers(self.mission.container_gap) }
            }
            Piece::Asteroid(own) => {
                let keep_out = self.rocks().filter(|&(id, _)| id != own).map(|(id, rock)| KeepOut {
                    piece: Piece::Asteroid(id),
                    outline: rock.points().to_vec(),
                    distance: ASTEROID_GAP,
                });
                Zones { allowed: vec![self.asteroid_field()], keep_out: keep_out.collect() }
            }
        }
    }

    /// Checks a ship or a container of a draft against the table and the rest of the draft.
    pub fn check_piece(&self, draft: &Setup, piece: Piece) -> Result<(), Refusal> {
        self.check_spot(draft, piece, draft.pose(piece).ok_or(Refusal::NotPlacedOnce { piece })?)
    }

    /// As [`View::check_piece`], with the piece at this pose whether or not the draft has it.
    pub(crate) fn check_spot(&self, draft: &Setup, piece: Piece, pose: Pose) -> Result<(), Refusal> {
        if !pose.is_finite() {
            return Err(Refusal::NotANumber);
        }
        match piece {
            Piece::Ship(id) => self.check_ship(draft, self.ship(id).ok_or(Refusal::NotAnOption)?, pose),
            Piece::Container(id) if id.index() < self.containers.len() => self.check_container(draft, id, pose),
            Piece::Container(_) => Err(Refusal::NotAnOption),
            Piece::Asteroid(id) => self.check_asteroid(id, pose),
        }
    }

    /// Whether a set-up is legal but for the pieces that it lacks.
    pub(crate) fn is_draft(&self, side: Side, setup: &Setup) -> bool {
        let whole = self.check_setup(side, setup);
        if !matches!(whole, Err(Refusal::NotPlacedOnce { .. })) {
            return whole.is_ok();
        }
        let placed = Vec::from_iter(self.pieces(side).filter(|&piece| setup.pose(piece).is_some()));
        let has_escorts = side == Side::Rebel || setup.escorts.len() == usize::from(self.escorts_wanted());
        placed.len() == setup.ships.len() + setup.containers.len()
            && has_escorts
            && placed.iter().all(|&piece| self.check_piece(setup, piece).is_ok())
    }

    /// Checks a whole set-up, as confirming it would.
    pub fn check_setup(&self, side: Side, setup: &Setup) -> Result<(), Refusal> {
        let own = self.deploying(side);
        let named = setup.ships.iter().map(|placed| &placed.0).chain(&setup.escorts).chain(&setup.smuggler);
        let fits_side = match side {
            _ if self.dogfight.is_some() => setup.escorts.is_empty() && setup.smuggler.is_none(),
            Side::Rebel => setup.containers.is_empty() && setup.escorts.is_empty(),
            Side::Imperial => setup.smuggler.is_none(),
        };
        let known = setup.containers.iter().all(|placed| placed.0.index() < self.containers.len());
        if !(fits_side && known && named.copied().all(|ship| own.contains(ship))) {
            return Err(Refusal::NotAnOption);
        }
        let placed = || {
            let ships = setup.ships.iter().map(|placed| Piece::Ship(placed.0));
            ships.chain(setup.containers.iter().map(|placed| Piece::Container(placed.0)))
        };
        if let Some(piece) = self.pieces(side).find(|&piece| placed().filter(|&it| it == piece).count() != 1) {
            return Err(Refusal::NotPlacedOnce { piece });
        }
        if !placed().filter_map(|piece| setup.pose(piece)).all(Pose::is_finite) {
            return Err(Refusal::NotANumber);
        }
        self.pieces(side).try_for_each(|piece| self.check_piece(setup, piece))?;

        let (wanted, found) = (self.escorts_wanted(), ShipSet::from_iter(setup.escorts.iter().copied()).len() as u8);
        match side {
            _ if self.dogfight.is_some() => self.with_the_rest(side, setup).map(drop).ok_or(Refusal::NoRoomLeft),
            Side::Rebel if setup.smuggler.is_none() => Err(Refusal::NoSmuggler),
            Side::Imperial if found != wanted || setup.escorts.len() != usize::from(wanted) => {
                Err(Refusal::EscortCount { wanted, found })
            }
            _ => Ok(()),
        }
    }

    pub fn check_asteroid(&self, id: AsteroidId, pose: Pose) -> Result<(), Refusal> {
        let asteroid = self.asteroids.get(id.index()).ok_or(Refusal::NotAnOption)?;
        if !pose.is_finite() || pose.heading.abs() > MOST_DEGREES {
            return Err(Refusal::NotANumber);
        }
        let outline = asteroid.shape.placed(pose);
        if !self.table.rect().contains(&outline.bounds()) {
            return Err(Refusal::OffTable { piece: Piece::Asteroid(id) });
        }
        let gap = self.nearest_edge(outline.points(), &[Edge::Imperial, Edge::Rebel, Edge::Left, Edge::Right]);
        if is_within(gap, ASTEROID_EDGE_MARGIN) {
            return Err(Refusal::AsteroidNearEdge { gap, limit: ASTEROID_EDGE_MARGIN });
        }
        for (other, rock) in self.rocks().filter(|&(other, rock)| other != id && could_crowd(&outline, rock)) {
            let gap = outline.gap_to(rock);
            if is_within(gap, ASTEROID_GAP) {
                return Err(Refusal::AsteroidsTooClose { other: Piece::Asteroid(other), gap, limit: ASTEROID_GAP });
            }
        }
        // Ships are on the table by now only if the scenario fixes their positions.
        match self.ships.iter().find(|ship| ship.footprint().is_some_and(|footprint| footprint.is_on(&outline))) {
            Some(ship) => Err(Refusal::Overlaps { piece: Piece::Asteroid(id), other: Piece::Ship(ship.id) }),
            None => Ok(()),
        }
    }

    /// What a side places: its ships, and for the Empire the containers first.
    pub fn pieces(&self, side: Side) -> impl Iterator<Item = Piece> {
        let containers = self.containers.iter().filter(move |_| side == Side::Imperial);
        let ships = self.deploying(side).iter().map(Piece::Ship);
        containers.map(|container| Piece::Container(container.id)).chain(ships)
    }

    /// A squad with fewer ships than there are tokens has fewer escorts (X-M39).
    pub(crate) fn escorts_wanted(&self) -> u8 {
        self.mission.escorts.min(self.ships.iter().filter(|ship| ship.side == Side::Imperial).count() as u8)
    }

    pub(crate) fn asteroid_field(&self) -> Rect {
        let (table, margin) = (self.table, ASTEROID_EDGE_MARGIN);
        Rect::new(margin, margin, (table.width - margin).max(margin), (table.depth - margin).max(margin))
    }

    pub(crate) fn allowed(&self, side: Side) -> Vec<Rect> {
        if let Some(dogfight) = self.dogfight {
            return vec![self.strip(side, dogfight.depth)];
        }
        let (width, depth, mission) = (self.table.width, self.table.depth, &self.mission);
        let (margin, strip) = (mission.neutral_margin, mission.rebel_depth);
        match side {
            Side::Imperial => vec![Rect::new(margin, 0.0, width - margin, mission.imperial_depth)],
            Side::Rebel => vec![
                Rect::new(0.0, depth - strip, width, depth),
                Rect::new(0.0, 0.0, strip, depth),
                Rect::new(width - strip, 0.0, width, depth),
            ],
        }
    }

    fn check_ship(&self, draft: &Setup, ship: &Ship, pose: Pose) -> Result<(), Refusal> {
        let (piece, footprint) = (Piece::Ship(ship.id), ship.footprint_at(pose));
        let base = footprint.base();
        self.check_zone(piece, ship.side, &base, ship.size() == Size::Large)?;
        for (container, at) in self.containers_with(draft) {
            let (shape, limit) = (container_shape(at), self.mission.rebel_keep_out);
            if ship.side == Side::Rebel {
                let gap = base.gap(&shape);
                if is_within(gap, limit) {
                    return Err(Refusal::NearContainer { ship: ship.id, container, gap, limit });
                }
            } else if base.overlaps(&shape) {
                return Err(Refusal::Overlaps { piece, other: Piece::Container(container) });
            }
        }
        let mut others = self.ships_with(draft).filter(|(other, _)| other.id != ship.id);
        let on_ship = others.find(|&(other, at)| footprint.overlaps(other.footprint_at(at)));
        let on_rock = || self.rocks().find(|(_, rock)| footprint.is_on(rock)).map(|(id, _)| Piece::Asteroid(id));
        let other = on_ship.map(|(other, _)| Piece::Ship(other.id)).or_else(on_rock);
        other.map_or(Ok(()), |other| Err(Refusal::Overlaps { piece, other }))
    }

    fn check_container(&self, draft: &Setup, container: ContainerId, pose: Pose) -> Result<(), Refusal> {
        let (piece, shape) = (Piece::Container(container), container_shape(Pose { heading: 0.0, ..pose }));
        self.check_zone(piece, Side::Imperial, &shape, false)?;
        for (other, at) in self.containers_with(draft).filter(|&(other, _)| other != container) {
            let (gap, limit) = (shape.gap(&container_shape(at)), self.mission.container_gap);
            if is_within(gap, limit) {
                return Err(Refusal::ContainersTooClose { container, other, gap, limit });
            }
        }
        match self.ships_with(draft).find(|&(ship, at)| shape.overlaps(&ship.size().base(at))) {
            Some((ship, _)) => Err(Refusal::Overlaps { piece, other: Piece::Ship(ship.id) }),
            None => Ok(()),
        }
    }

    fn check_zone(&self, piece: Piece, side: Side, shape: &Convex, may_span: bool) -> Result<(), Refusal> {
        if !self.table.rect().contains(&shape.bounds()) {
            return Err(Refusal::OffTable { piece });
        }
        let (edges, limit) = match (side, self.dogfight.map(|dogfight| dogfight.depth)) {
            (Side::Rebel, None) => (&REBEL_EDGES[..], self.mission.rebel_depth),
            (Side::Rebel, Some(depth)) => (&[Edge::Rebel][..], depth),
            (Side::Imperial, depth) => (&[Edge::Imperial][..], depth.unwrap_or(self.mission.imperial_depth)),
        };
        let corners = shape.points();
        let farthest = |&edge| extreme(corners.iter().map(|&corner| self.gap_to_edge(corner, edge)), -1.0);
        let gap = extreme(edges.iter().map(farthest), 1.0);
        let spans = || may_span && self.nearest_edge(corners, edges).length <= SPAN_SLACK;
        if !is_within(gap, limit) && !spans() {
            return Err(Refusal::OutsideZone { piece, side, gap, limit });
        }
        if side == Side::Imperial && self.dogfight.is_none() {
            let (gap, limit) = (self.nearest_edge(corners, &[Edge::Left, Edge::Right]), self.mission.neutral_margin);
            if is_within(gap, limit) {
                return Err(Refusal::NearNeutralEdge { piece, gap, limit });
            }
        }
        Ok(())
    }

    fn gap_to_edge(&self, from: Point, edge: Edge) -> Gap {
        let to = match edge {
            Edge::Imperial => Point::new(from.x, 0.0),
            Edge::Rebel => Point::new(from.x, self.table.depth),
            Edge::Left => Point::new(0.0, from.y),
            Edge::Right => Point::new(self.table.width, from.y),
        };
        Gap { from, to, length: (to.x - from.x).abs() + (to.y - from.y).abs() }
    }

    fn nearest_edge(&self, corners: &[Point], edges: &[Edge]) -> Gap {
        extreme(corners.iter().flat_map(|&corner| edges.iter().map(move |&edge| self.gap_to_edge(corner, edge))), 1.0)
    }

    /// The containers of the draft, and those on the table that it does not have.
    fn containers_with(&self, draft: &Setup) -> impl Iterator<Item = (ContainerId, Pose)> {
        let pose = |id| draft.pose(Piece::Container(id)).filter(|pose| pose.is_finite());
        self.containers.iter().filter_map(move |it| Some((it.id, pose(it.id).or(it.pose)?)))
    }

    fn ships_with<'a>(&'a self, draft: &Setup) -> impl Iterator<Item = (&'a Ship, Pose)> {
        let pose = |id| draft.pose(Piece::Ship(id)).filter(|pose| pose.is_finite());
        self.ships.iter().filter_map(move |ship| Some((ship, pose(ship.id).or(ship.pose)?)))
    }
}

/// The shortest of some gaps if `sign` is 1, and the longest if it is -1.
fn extreme(gaps: impl Iterator<Item = Gap>, sign: f64) -> Gap {
    gaps.min_by(|one, other| (sign * one.length).total_cmp(&(sign * other.length))).unwrap_or_default()
}

fn could_crowd(one: &Outline, other: &Outline) -> bool {
    let (one, other, reach) = (one.bounds(), other.bounds(), ASTEROID_GAP + 1.0);
    (one.min.x - other.max.x).max(other.min.x - one.max.x) <= reach
        && (one.min.y - other.max.y).max(other.min.y - one.max.y) <= reach
}
