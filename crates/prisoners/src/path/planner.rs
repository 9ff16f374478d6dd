//! The path for each position of the pointer, while a model is carried.

use std::sync::Arc;

use rangeband_geometry::{Point, TOLERANCE};

use super::MOST_CORNERS;
use super::constraints::{Meeting, MoveConstraints};
use super::graph::{Graph, Way};
use crate::measure::{MARGIN, clamped};
use crate::{Blocker, ModelId, Move, View};

/// A pointer this near to where the move has got to has not moved.
const STILL: f64 = 0.02;

/// Finds one model's legal paths. Most of the work is done once, when it is made.
#[derive(Clone, Debug)]
pub struct Planner {
    pub(super) course: Arc<MoveConstraints>,
    /// One for each set of control zones that the move can start in. Only from a cage is there more than one.
    pub(super) graphs: Arc<[Graph]>,
    /// The exit spots, until a waypoint has settled which is used.
    pub(super) exits: Arc<[Point]>,
    /// The path up to the last waypoint.
    pub(super) so_far: Move,
    pub(super) radius: f64,
    pub(super) may_charge: bool,
    walk: f64,
    allowance: f64,
}

impl View {
    /// Plans the longest move that the model has now: a Run, or MOV if it is engaged or has just shot.
    ///
    /// It is `None` for a model that is not on the table, or cannot get off its cage.
    pub fn planner(&self, model: ModelId) -> Option<Planner> {
        let model = self.mover(model).ok()?;
        let (course, exits) = (MoveConstraints::new(self, model), self.exits_of(model));
        let may_charge = course.engaged.is_empty() && self.active != Some(model.id);
        let walk = model.profile.movement;
        let allowance = if may_charge { self.run_of(model) } else { walk };
        let graphs = match course.leaving {
            Some(_) if exits.is_empty() => return None,
            Some((_, cost)) => exit_graphs(&course, &exits, cost, allowance),
            None => vec![Graph::new(&course, model.at, &[model.at], 0.0, allowance)],
        };
        let so_far = course.follow(&[], allowance, Meeting::StopShort).0;
        let (course, graphs, exits) = (course.into(), graphs.into(), exits.into());
        Some(Planner { course, graphs, exits, so_far, radius: model.radius, may_charge, walk, allowance })
    }
}

fn exit_graphs(course: &MoveConstraints, exits: &[Point], cost: f64, allowance: f64) -> Vec<Graph> {
    let same_zones = |a: Point, b: Point| course.enemies.iter().all(|enemy| enemy.zone_from(a) == enemy.zone_from(b));
    let mut groups: Vec<Vec<Point>> = Vec::new();
    for &exit in exits.iter().filter(|&&exit| course.enemies_at(exit).is_empty()) {
        match groups.iter_mut().find(|group| same_zones(group[0], exit)) {
            Some(group) => group.push(exit),
            None => groups.push(vec![exit]),
        }
    }
    groups.iter().map(|group| Graph::new(course, group[0], group, cost, allowance)).collect()
}

impl Planner {
    /// Where the model stands.
    pub fn start(&self) -> Point {
        self.course.start
    }

    /// The model's MOV, or the allowance if that is less.
    pub fn walk(&self) -> f64 {
        self.walk.min(self.allowance)
    }

    pub fn allowance(&self) -> f64 {
        self.allowance
    }

    /// The same planner with a shorter allowance. It is cheap.
    #[must_use]
    pub fn within(&self, allowance: f64) -> Self {
        let spent = self.course.leaving.map_or(0.0, |(_, cost)| cost).max(self.so_far.cost);
        Self { allowance: self.allowance.min(allowance).max(spent), ..self.clone() }
    }

    /// A planner whose paths all go through the waypoint first. It is `None` if the move would have to end there.
    pub fn via(&self, waypoint: Point) -> Option<Self> {
        let so_far = self.near(clamped(waypoint, self.course.bounds));
        let is_over = so_far.zone.is_some()
            || so_far.enemies.iter().any(|enemy| !self.course.engaged.contains(enemy))
            || so_far.cost >= self.allowance - MARGIN
            || so_far.path.len() > MOST_CORNERS / 2;
        if is_over {
            return None;
        }
        let start = if self.course.leaving.is_some() { *so_far.path.first()? } else { self.course.start };
        let graph = Graph::new(&self.course, start, &[so_far.end], so_far.cost, self.allowance);
        Some(Self { graphs: [graph].into(), exits: [].into(), so_far, ..self.clone() })
    }

    /// The legal path that best matches a pointer, which stands for the centre of the base.
    ///
    /// Near an enemy or a cage it ends in contact. Where the pointer is out of reach it ends as near as it can.
    pub fn to(&self, pointer: Point) -> Move {
        let pointer = clamped(pointer, self.course.bounds);
        if self.exits.is_empty() && pointer.distance(self.so_far.end) < STILL {
            return Move { short: false, ..self.so_far.clone() };
        }
        self.snapped(pointer).unwrap_or_else(|| self.near(pointer))
    }

    fn near(&self, pointer: Point) -> Move {
        let direct = self.towards(pointer, f64::INFINITY);
        if let Some(arrived) = direct.as_ref().filter(|walked| !walked.short) {
            return arrived.clone();
        }
        let mut spots = self.graphs.first().map(|graph| graph.pushed_out(pointer)).unwrap_or_default();
        spots.extend(self.graphs.iter().filter_map(|graph| graph.nearest_to(pointer, self.allowance)));
        spots.sort_by(|a, b| a.distance(pointer).total_cmp(&b.distance(pointer)));
        let limit = self.allowance + MARGIN;
        let beside = spots.into_iter().find_map(|spot| self.towards(clamped(spot, self.course.bounds), limit));
        let moves = direct.into_iter().chain(beside);
        let nearest = moves.min_by(|a, b| a.end.distance(pointer).total_cmp(&b.end.distance(pointer)));
        let exit = || self.exits.iter().copied().min_by(|a, b| a.distance(pointer).total_cmp(&b.distance(pointer)));
        let walked = nearest.unwrap_or_else(|| self.walked(exit(), Meeting::StopShort));
        Move { short: walked.end.distance(pointer) > STILL, ..walked }
    }

    /// The cheapest path to a spot that costs less than `limit`, cut short at the allowance.
    fn towards(&self, spot: Point, limit: f64) -> Option<Move> {
        let found = self.way_to(spot, limit);
        let found = found.map(|(graph, way)| self.walked(self.corners(graph, way).chain([spot]), Meeting::StopShort));
        // The listed exits are a little apart. The one that faces the spot keeps a short path straight.
        let facing = self.exit_facing(spot).map(|exit| self.walked([exit, spot], Meeting::StopShort));
        let facing = facing.filter(|walked| !walked.short && walked.enemies.is_empty());
        match (found, facing) {
            (Some(found), Some(facing)) if !found.short && found.cost < facing.cost => Some(found),
            (found, facing) => facing.or(found),
        }
    }

    fn exit_facing(&self, spot: Point) -> Option<Point> {
        let (cage, _) = self.course.leaving.filter(|_| !self.exits.is_empty())?;
        let (_, bars) = self.course.solids.iter().find(|&&(thing, _)| thing == Blocker::Cage(cage))?;
        Some(bars.grown(MARGIN).rim_towards(spot)).filter(|&exit| self.course.is_clear(exit))
    }

    pub(super) fn way_to(&self, spot: Point, limit: f64) -> Option<(&Graph, Way)> {
        if !self.course.is_clear(spot) {
            return None;
        }
        self.graphs.iter().fold(None, |best: Option<(&Graph, Way)>, graph| {
            graph.way_to(spot, best.map_or(limit, |(_, way)| way.cost)).map(|way| (graph, way)).or(best)
        })
    }

    /// The corners after the last waypoint. A graph's source is one of them only if it is an exit spot.
    pub(super) fn corners(&self, graph: &Graph, way: Way) -> impl Iterator<Item = Point> {
        graph.corners(way).into_iter().skip(self.exits.is_empty().into())
    }

    /// Puts the corners after the last waypoint to the rules, which keep as much of the path as is legal.
    pub(super) fn walked(&self, corners: impl IntoIterator<Item = Point>, meeting: Meeting) -> Move {
        let mut path = self.so_far.path.clone();
        for corner in corners {
            if path.last().is_none_or(|last| last.distance(corner) > TOLERANCE) {
                path.push(corner);
            }
        }
        path.truncate(MOST_CORNERS);
        self.course.follow(&path, self.allowance, meeting).0
    }
}
