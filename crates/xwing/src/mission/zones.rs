//! The limits on where one piece may be set up (X-57, X-58, X-N2, X-N3).

use rangeband_geometry::{Gap, Outline, Point, Pose, Rect, TOLERANCE};
use serde::{Deserialize, Serialize};

use super::placing::Assignment;
use crate::script::is_default;
use crate::work::{Work, cost};
use crate::{
    Amount, Mission, Piece, Refusal, RuleNumber, Setup, ShipId, ShipState, Side, Size, SpecialZone, Table, TableEdge,
    View,
};

/// A piece keeps its heading as it was given, and so is drawn by it.
const MOST_DEGREES: f64 = 3600.0;
/// A large base spans its strip, and a piece is in the middle, if it is as near as a hand can put it.
const SLACK: f64 = 0.5;

/// Lengths are in millimetres. A piece's zone is where all its limits are met.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Limit {
    /// The whole piece is this near one of these edges.
    Within {
        edges: Vec<TableEdge>,
        by: Amount,
        #[serde(default, skip_serializing_if = "is_default")]
        rule: RuleNumber,
    },
    /// Every part is farther than this from each of these edges.
    Beyond {
        edges: Vec<TableEdge>,
        by: Amount,
        #[serde(default, skip_serializing_if = "is_default")]
        rule: RuleNumber,
    },
    /// Every part is farther than this from each of these pieces.
    Apart {
        from: Group,
        by: Amount,
        #[serde(default, skip_serializing_if = "is_default")]
        rule: RuleNumber,
    },
    /// Some part is this near at least one of these pieces.
    Near {
        to: Group,
        by: Amount,
        #[serde(default, skip_serializing_if = "is_default")]
        rule: RuleNumber,
    },
    /// Halfway between the left and the right edge.
    Centred,
}

impl Limit {
    /// The pieces that it is measured to, if it is not measured to the table.
    pub(super) fn group(&self) -> Option<&Group> {
        match self {
            Self::Apart { from: group, .. } | Self::Near { to: group, .. } => Some(group),
            Self::Within { .. } | Self::Beyond { .. } | Self::Centred => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Group {
    Ships(Side),
    Objects(String),
    Asteroids,
}

/// Where a piece may go, for drawing: wholly inside one of `allowed`, and clear of every keep-out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Zones {
    pub allowed: Vec<Rect>,
    pub keep_out: Vec<KeepOut>,
    /// Where its cards and those of its friends let it go besides.
    pub special: Vec<SpecialZone>,
}

/// Every part of the piece must be more than `distance` from this outline.
#[derive(Clone, Debug, PartialEq)]
pub struct KeepOut {
    pub piece: Piece,
    pub outline: Vec<Point>,
    pub distance: f64,
}

/// A piece where it stands, or would.
enum Body {
    Base(rangeband_geometry::Convex),
    Shape(Outline),
}

impl Body {
    fn corners(&self) -> &[Point] {
        match self {
            Self::Base(base) => base.points(),
            Self::Shape(shape) => shape.points(),
        }
    }

    fn bounds(&self) -> Rect {
        match self {
            Self::Base(base) => base.bounds(),
            Self::Shape(shape) => shape.bounds(),
        }
    }

    fn gap(&self, other: &Self, work: &Work) -> Gap {
        work.spend(cost::CORNERS * (self.corners().len() * other.corners().len()) as u32);
        match (self, other) {
            (Self::Base(base), Self::Base(other)) => base.gap(other),
            (Self::Shape(shape), Self::Shape(other)) => shape.gap_to(other),
            (Self::Shape(shape), Self::Base(base)) | (Self::Base(base), Self::Shape(shape)) => shape.gap(base),
        }
    }
}

fn is_within(gap: Gap, limit: f64) -> bool {
    gap.length <= limit + TOLERANCE
}

fn shortest(gaps: impl Iterator<Item = Gap>) -> Gap {
    gaps.min_by(|one, other| one.length.total_cmp(&other.length)).unwrap_or_default()
}

fn common(one: Rect, other: Rect) -> Rect {
    let min = Point::new(one.min.x.max(other.min.x), one.min.y.max(other.min.y));
    Rect { min, max: Point::new(one.max.x.min(other.max.x).max(min.x), one.max.y.min(other.max.y).max(min.y)) }
}

impl Mission {
    /// The parts of the table that a zone's limits on edges leave for a piece of this width. There is always one,
    /// though it may be empty.
    pub fn parts_of(&self, zone: &[Limit], table: Table, width: impl Fn() -> f64) -> Vec<Rect> {
        let mut allowed = vec![table.rect()];
        for limit in zone {
            let mut cut = |to: Rect| allowed.iter_mut().for_each(|zone| *zone = common(*zone, to));
            match limit {
                Limit::Within { edges, by, .. } => {
                    let strips = edges.iter().map(|&edge| table.strip(edge, self.amount(by)));
                    allowed = strips.flat_map(|strip| allowed.iter().map(move |&zone| common(zone, strip))).collect();
                }
                Limit::Beyond { edges, by, .. } => {
                    for &edge in edges {
                        cut(table.strip(edge.opposite(), table.across(edge) - self.amount(by)));
                    }
                }
                Limit::Centred => {
                    let half = width() / 2.0;
                    cut(Rect::new(table.width / 2.0 - half, 0.0, table.width / 2.0 + half, table.depth));
                }
                Limit::Apart { .. } | Limit::Near { .. } => {}
            }
        }
        // Strips of opposite edges have nothing in common, and two pairs of strips may share a corner.
        let first = allowed[0];
        for nth in (0..allowed.len()).rev() {
            let (zone @ Rect { min, max }, before) = (allowed[nth], &allowed[..nth]);
            if min.x == max.x || min.y == max.y || before.contains(&zone) {
                allowed.remove(nth);
            }
        }
        if allowed.is_empty() { vec![first] } else { allowed }
    }
}

impl View {
    pub fn zones(&self, draft: &Setup, piece: Piece) -> Zones {
        let mut keep_out = Vec::new();
        for limit in self.limits_on(piece) {
            let Limit::Apart { from, by, .. } = limit else { continue };
            for (piece, pose) in self.members(from, piece).filter_map(|it| Some((it, self.pose_with(draft, it)?))) {
                let (outline, distance) = (self.body(piece, pose).corners().to_vec(), self.mission.amount(by));
                keep_out.push(KeepOut { piece, outline, distance });
            }
        }
        Zones { allowed: self.allowed(piece), keep_out, special: self.special_zones(draft, piece) }
    }

    pub(crate) fn allowed(&self, piece: Piece) -> Vec<Rect> {
        self.mission.parts_of(self.limits_on(piece), self.table, || self.size_of(piece).x)
    }

    /// Whether one of the piece's limits is measured to the other.
    pub(super) fn minds(&self, piece: Piece, other: Piece) -> bool {
        let mut groups = self.limits_on(piece).iter().filter_map(Limit::group);
        groups.any(|group| self.members(group, piece).any(|member| member == other))
    }

    /// Whether a piece of the draft meets those of its limits that are measured to other pieces.
    pub(super) fn keeps_its_distances(&self, draft: &Setup, piece: Piece, work: &Work) -> bool {
        work.spend(cost::SPOT);
        self.pose_with(draft, piece).is_none_or(|pose| {
            let (body, mut limits) =
                (self.body(piece, pose), self.limits_on(piece).iter().filter(|it| it.group().is_some()));
            limits.all(|limit| self.check_limit(draft, piece, pose, &body, limit, work).is_ok())
                || self.card_for_spot(draft, piece, pose).is_some()
        })
    }

    /// The pose with what its piece has no choice in: a fixed facing, or the middle of the table.
    pub fn snapped(&self, piece: Piece, pose: Pose) -> Pose {
        let Some(Assignment { zone, heading, .. }) = self.assignment(piece) else { return pose };
        let x = if zone.iter().any(|limit| matches!(limit, Limit::Centred)) { self.table.width / 2.0 } else { pose.x };
        Pose { x, heading: heading.unwrap_or(pose.heading), ..pose }
    }

    /// Checks a piece at this pose against the table and a draft, whether or not the draft has it.
    pub fn check_spot(&self, draft: &Setup, piece: Piece, pose: Pose) -> Result<(), Refusal> {
        self.check_spot_counting(draft, piece, pose, &Work::default())
            .or_else(|usual| self.check_special_spot(draft, piece, pose, usual).map(drop))
    }

    /// The first of the pieces that it `minds` which it would lie on.
    pub(super) fn lies_on(&self, draft: &Setup, piece: Piece, pose: Pose, minds: fn(Piece) -> bool) -> Option<Piece> {
        self.overlapped(draft, (piece, pose), &self.body(piece, pose), minds, &Work::default())
    }

    /// Only its own zone counts here, so that what is arranged for a player keeps to that.
    pub(super) fn check_spot_counting(
        &self,
        draft: &Setup,
        piece: Piece,
        pose: Pose,
        work: &Work,
    ) -> Result<(), Refusal> {
        work.spend(cost::SPOT);
        self.has_piece(piece).then_some(()).ok_or(Refusal::NotAnOption)?;
        if !pose.is_finite() || (matches!(piece, Piece::Asteroid(_)) && pose.heading.abs() > MOST_DEGREES) {
            return Err(Refusal::NotANumber);
        }
        let (limits, heading) = self.assignment(piece).map_or((&[][..], None), |it| (it.zone, it.heading));
        let pose = Pose { heading: heading.unwrap_or(pose.heading), ..pose };
        let body = self.body(piece, pose);
        if !self.table.rect().contains(&body.bounds()) {
            return Err(Refusal::OffTable { piece });
        }
        limits.iter().try_for_each(|limit| self.check_limit(draft, piece, pose, &body, limit, work))?;
        self.overlapped(draft, (piece, pose), &body, |_| true, work)
            .map_or(Ok(()), |other| Err(Refusal::Overlaps { piece, other }))
    }

    fn check_limit(
        &self,
        draft: &Setup,
        piece: Piece,
        pose: Pose,
        body: &Body,
        limit: &Limit,
        work: &Work,
    ) -> Result<(), Refusal> {
        let to_edge = |edge| {
            work.spend(cost::CORNERS * body.corners().len() as u32);
            body.corners().iter().map(move |&corner| self.table.gap_to(corner, edge))
        };
        let nearest = |edges: &[TableEdge]| shortest(edges.iter().flat_map(|&edge| to_edge(edge)));
        let placed = |group| {
            work.spend(cost::SPOT);
            self.members(group, piece).filter_map(|it| self.standing(draft, it, work))
        };
        let refusal = match *limit {
            Limit::Within { ref edges, ref by, rule } => {
                let farthest = |&edge| to_edge(edge).max_by(|one, other| one.length.total_cmp(&other.length));
                let (gap, limit) = (shortest(edges.iter().filter_map(farthest)), self.mission.amount(by));
                let spans = || {
                    matches!(piece, Piece::Ship(id) if self[id].size() == Size::Large) && nearest(edges).length <= SLACK
                };
                (!is_within(gap, limit) && !spans()).then_some(Refusal::OutsideZone { piece, gap, limit, rule })
            }
            Limit::Beyond { ref edges, ref by, rule } => {
                let (gap, limit) = (nearest(edges), self.mission.amount(by));
                is_within(gap, limit).then_some(Refusal::NearEdge { piece, gap, limit, rule })
            }
            Limit::Apart { ref from, ref by, rule } => {
                let limit = self.mission.amount(by);
                let mut near =
                    placed(from).filter(|&(other, at)| self.could_be_within(limit, (piece, pose), (other, at)));
                near.find_map(|(other, at)| {
                    let gap = body.gap(&self.body(other, at), work);
                    is_within(gap, limit).then_some(Refusal::TooClose { piece, other, gap, limit, rule })
                })
            }
            // Until they are all placed, the one that will be near may be yet to come.
            Limit::Near { ref to, .. } if placed(to).count() < self.members(to, piece).count().max(1) => None,
            Limit::Near { ref to, ref by, rule } => {
                let (gap, limit) = (
                    shortest(placed(to).map(|(other, at)| body.gap(&self.body(other, at), work))),
                    self.mission.amount(by),
                );
                (!is_within(gap, limit)).then_some(Refusal::TooFar { piece, gap, limit, rule })
            }
            Limit::Centred => {
                ((pose.x - self.table.width / 2.0).abs() > SLACK).then_some(Refusal::NotCentred { piece })
            }
        };
        refusal.map_or(Ok(()), Err)
    }

    /// A ship starts on nothing. Objects and asteroids ignore each other.
    fn overlapped(
        &self,
        draft: &Setup,
        (piece, pose): (Piece, Pose),
        body: &Body,
        minds: fn(Piece) -> bool,
        work: &Work,
    ) -> Option<Piece> {
        let others = self.all_pieces().filter(|&other| {
            other != piece && minds(other) && [piece, other].iter().any(|it| matches!(it, Piece::Ship(_)))
        });
        let near = others
            .filter_map(|other| self.standing(draft, other, work))
            .filter(|&other| self.could_be_within(0.0, (piece, pose), other));
        let lies_on = |ship: ShipId, pose, other, body: &Body| match (other, body) {
            (Piece::Asteroid(_), Body::Shape(rock)) => self[ship].footprint_at(pose).is_on(rock),
            (_, Body::Shape(object)) => object.overlaps(&self[ship].size().base(pose)),
            (_, Body::Base(object)) => object.overlaps(&self[ship].size().base(pose)),
        };
        near.inspect(|_| _ = work.spend(cost::SPOT))
            .find(|&(other, at)| match (piece, other) {
                (Piece::Ship(one), Piece::Ship(other)) => {
                    self[one].footprint_at(pose).overlaps(self[other].footprint_at(at))
                }
                (Piece::Ship(ship), _) => lies_on(ship, pose, other, &self.body(other, at)),
                (_, Piece::Ship(ship)) => lies_on(ship, at, piece, body),
                _ => false,
            })
            .map(|(other, _)| other)
    }

    /// A quick test that is never wrongly false.
    fn could_be_within(&self, limit: f64, (piece, pose): (Piece, Pose), (other, at): (Piece, Pose)) -> bool {
        let reach = |piece| match piece {
            Piece::Ship(id) => self[id].size().radius(),
            Piece::Object(id) => self.objects[id.index()].radius,
            Piece::Asteroid(id) => self.asteroids[id.index()].radius,
        };
        let (step, reach) = (pose.centre() - at.centre(), limit + reach(piece) + reach(other) + 1.0);
        step.dot(step) <= reach * reach
    }

    /// The group's pieces other than this one.
    fn members(&self, group: &Group, but: Piece) -> impl Iterator<Item = Piece> {
        let kind = if let Group::Objects(id) = group { self.mission.object_kind(id) } else { None };
        self.all_pieces().filter(move |&piece| {
            piece != but
                && match (piece, group) {
                    (Piece::Ship(id), &Group::Ships(side)) => {
                        self[id].side == side && matches!(self[id].state, ShipState::Waiting | ShipState::OnTable)
                    }
                    (Piece::Object(id), Group::Objects(_)) => Some(self.objects[id.index()].kind) == kind,
                    (Piece::Asteroid(_), Group::Asteroids) => true,
                    _ => false,
                }
        })
    }

    /// The piece with its pose, if it has one.
    fn standing(&self, draft: &Setup, piece: Piece, work: &Work) -> Option<(Piece, Pose)> {
        work.spend(cost::PIECE);
        Some((piece, self.pose_with(draft, piece)?))
    }

    /// Where the draft has the piece, or else the table.
    pub(crate) fn pose_with(&self, draft: &Setup, piece: Piece) -> Option<Pose> {
        let drafted = draft.pose(piece).filter(|pose| pose.is_finite());
        match (drafted, piece) {
            (Some(pose), Piece::Object(_)) => Some(self.snapped(piece, pose)),
            _ => drafted.or_else(|| self.pose_of(piece)),
        }
    }

    fn body(&self, piece: Piece, pose: Pose) -> Body {
        match piece {
            Piece::Ship(id) => Body::Base(self[id].size().base(pose)),
            Piece::Object(id) => match self.kind_of(id).length {
                Some(_) => Body::Base(rangeband_geometry::Convex::rectangle(
                    pose,
                    self.size_of(piece).x,
                    self.size_of(piece).y,
                )),
                None => Body::Shape(self.objects[id.index()].shape.placed(pose)),
            },
            Piece::Asteroid(id) => Body::Shape(self.asteroids[id.index()].shape.placed(pose)),
        }
    }

    /// Its width and its length.
    pub fn size_of(&self, piece: Piece) -> Point {
        let of = |Rect { min, max }| max - min;
        match piece {
            Piece::Ship(id) => Point::new(self[id].size().width(), self[id].size().length()),
            Piece::Object(id) => of(self.objects[id.index()].shape.bounds()),
            Piece::Asteroid(id) => of(self.asteroids[id.index()].shape.bounds()),
        }
    }
}
