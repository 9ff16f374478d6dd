//! The cheapest way to every corner at which a path might bend.
//!
//! A shortest path bends only round something in the way, or at the rim of difficult ground. So the nodes are the
//! corners of a polygon drawn round each such circle, and Dijkstra's search joins those that see each other.

use std::f64::consts::PI;

use rangeband_geometry::{Circle, Point, Rect};

use super::constraints::{Ground, MoveConstraints, first_met};
use super::index::Circles;
use crate::measure::{MARGIN, rim_on_edges};

/// Going round a polygon of 24 sides is 0.6% longer than going round its circle.
const WALL_CORNERS: usize = 24;
/// How far out those corners are, for a circle of radius 1.
const CORNER_RADIUS: f64 = 1.008_63;
const GROUND_CORNERS: usize = 48;
const GROUND_CORNER_RADIUS: f64 = 1.002_15;
/// A taut path passes a wall's corner nearly along the wall. This is the sine of the widest angle that is tried.
const TAUT: f64 = 0.26;
/// The polygons of two walls that are nearer than this may close the gap between them.
const NARROW: f64 = 0.08;

#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub nodes: Vec<Node>,
    /// Those within reach, cheapest first.
    reached: Vec<usize>,
    /// What no path enters: solids, contact with an enemy, and then the zones.
    walls: Circles,
    first_zone: usize,
    zones: Circles,
    ground: Ground,
    /// The pieces of `ground`.
    pieces: Circles,
    bounds: Rect,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub at: Point,
    /// Infinite if it is out of reach.
    pub cost: f64,
    /// A source is its own parent.
    pub parent: usize,
    /// Its neighbours on its polygon.
    pub beside: [usize; 2],
    /// Out from its wall, or zero if a path may bend any way here.
    normal: Point,
    /// The square of the polygon's side. A step this short may lead onto the wall itself, so it need not be taut.
    side_squared: f64,
}

impl Node {
    #[inline]
    fn is_taut(&self, step: Point) -> bool {
        let (out, squared) = (self.normal.dot(step), step.dot(step));
        out * out <= TAUT * TAUT * squared || squared <= self.side_squared
    }
}

/// The last stretch of a way to some spot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub cost: f64,
    pub node: usize,
    /// A corner just before the spot, or the entry, if that is against a wall.
    lead: Option<Point>,
    /// Where it enters a control zone, and that zone's centre.
    pub entry: Option<(Point, Point)>,
}

impl Graph {
    /// The sources have cost `spent` already. `start` is where the move began, which settles the zones that count.
    pub fn new(course: &MoveConstraints, start: Point, sources: &[Point], spent: f64, allowance: f64) -> Self {
        let is_near = |circle: &Circle| {
            let reach = circle.grown(allowance - spent + course.contact);
            sources.iter().any(|&source| reach.contains(source))
        };
        let fresh = course.enemies.iter().filter(|enemy| !course.engaged.contains(enemy.id));
        let bodies = course.solids.iter().map(|&(_, solid)| solid).chain(fresh.map(|enemy| enemy.touch));
        let mut walls: Vec<Circle> = bodies.filter(is_near).collect();
        // An enemy's base lies within its contact, and would only be tested twice.
        let outer = walls.clone();
        walls.retain(|wall| !outer.iter().any(|other| other.centre == wall.centre && other.radius > wall.radius));
        let first_zone = walls.len();
        walls.extend(course.enemies.iter().filter_map(|enemy| enemy.zone_from(start)).filter(is_near));
        let pieces = course.ground.pieces.iter().copied().filter(is_near).collect();
        let ground = Ground { pieces, extra: course.ground.extra };

        let (zones, bounds) = (walls[first_zone..].to_vec(), course.bounds);
        let [walls, zones, pieces] = [walls, zones, ground.pieces.clone()].map(|all| Circles::new(all, bounds));
        let mut graph =
            Self { nodes: Vec::new(), reached: Vec::new(), walls, first_zone, zones, ground, pieces, bounds };
        graph.add_loose(sources.to_vec());
        graph.nodes.iter_mut().for_each(|source| source.cost = spent);
        if let [source] = *sources {
            graph.add_loose(graph.leads(source).collect());
        }
        graph.add_corners(|spot| is_near(&Circle::new(spot, 0.0)));
        graph.search(allowance + course.contact);
        graph
    }

    /// The cheapest way to a spot that costs less than `limit`.
    pub fn way_to(&self, spot: Point, limit: f64) -> Option<Way> {
        let mut best: Option<Way> = None;
        let mut arrive = |goal: Point, rest: f64, lead, entry| {
            let mut limit = best.map_or(limit, |way| way.cost) - rest;
            for &index in &self.reached {
                let node = &self.nodes[index];
                if node.cost >= limit {
                    break;
                }
                if is_nearer(node.at, goal, limit - node.cost)
                    && node.is_taut(goal - node.at)
                    && let Some(cost) = self.step(node, goal, limit)
                {
                    (limit, best) = (cost, Some(Way { cost: cost + rest, node: index, lead, entry }));
                }
            }
        };
        self.approaches(spot, |goal, rest, entry| {
            if !self.is_open(goal) {
                return;
            }
            arrive(goal, rest, None, entry.map(|zone| (goal, zone.centre)));
            for lead in self.leads(goal) {
                if self.is_clear(lead, goal) {
                    arrive(lead, rest + self.cost(lead, goal), Some(lead), entry.map(|it| (goal, it.centre)));
                }
            }
        });
        best
    }

    /// The cost of a spot by way of one node, if that is less than `limit`.
    #[inline]
    pub fn cost_by(&self, node: usize, spot: Point, limit: f64) -> Option<f64> {
        let node = &self.nodes[node];
        if !is_nearer(node.at, spot, limit - node.cost) {
            return None;
        }
        let mut best = None;
        self.approaches(spot, |goal, rest, entry| {
            let by_lead = |lead: Point| {
                let rest = rest + self.cost(lead, goal);
                Some(self.step(node, lead, best.unwrap_or(limit) - rest).filter(|_| self.is_clear(lead, goal))? + rest)
            };
            let direct = self.step(node, goal, best.unwrap_or(limit) - rest).map(|cost| cost + rest);
            best = direct.or_else(|| leads(entry?, goal).find_map(by_lead)).or(best);
        });
        best
    }

    /// The corners from the source, which is the first, up to the last one before the spot.
    pub fn corners(&self, way: Way) -> Vec<Point> {
        let parent = |&node: &usize| Some(self.nodes[node].parent).filter(|&parent| parent != node);
        let mut corners = Vec::from_iter(std::iter::successors(Some(way.node), parent).map(|it| self.nodes[it].at));
        corners.reverse();
        corners.extend(way.lead);
        corners.extend(way.entry.map(|(entry, _)| entry));
        corners
    }

    /// The spot nearest to a goal that heading straight for it from any node gets to.
    pub fn nearest_to(&self, goal: Point, allowance: f64) -> Option<Point> {
        let mut best = (f64::INFINITY, None);
        for node in self.reached.iter().map(|&node| &self.nodes[node]).take_while(|node| node.cost <= allowance) {
            if !is_nearer(node.at, goal, best.0 + allowance - node.cost) {
                continue;
            }
            let aim = node.at.lerp(goal, self.ground.affordable(node.at, goal, allowance - node.cost));
            let end = first_met(self.walls.near(node.at, aim).map(|&wall| ((), wall)), node.at, aim)
                .map_or(aim, |(_, at)| at);
            if end.distance(goal) < best.0 {
                best = (end.distance(goal), Some(end));
            }
        }
        best.1
    }

    /// The spots just outside whatever solid things a spot is in.
    pub fn pushed_out(&self, spot: Point) -> Vec<Point> {
        let bodies = || self.walls[..self.first_zone].iter().map(|wall| wall.grown(MARGIN));
        let mut spots = Vec::new();
        for body in bodies().filter(|body| body.contains(spot)) {
            spots.push(body.rim_towards(spot));
            spots.extend(bodies().filter_map(|other| body.crossings(other)).flatten());
        }
        spots
    }

    /// Calls back with each open spot from which the spot can be reached, the cost from there, and any zone entered.
    #[inline]
    fn approaches(&self, spot: Point, mut each: impl FnMut(Point, f64, Option<Circle>)) {
        let bodies = &self.walls[..self.first_zone];
        if !self.is_on_table(spot) {
            return;
        }
        let mut open = true;
        for zone in self.zones.near(spot, spot).filter(|zone| zone.contains(spot)) {
            open = false;
            let entry = zone.rim_towards(spot);
            if self.is_open(entry) && bodies.iter().all(|body| body.chord(entry, spot).is_none()) {
                each(entry, self.cost(entry, spot), Some(*zone));
            }
        }
        if open {
            each(spot, 0.0, None);
        }
    }

    /// The whole cost of going on from a node in a straight line, if that is open and less than `limit`.
    #[inline]
    fn step(&self, from: &Node, to: Point, limit: f64) -> Option<f64> {
        if !is_nearer(from.at, to, limit - from.cost) {
            return None;
        }
        let cost = from.cost + self.cost(from.at, to);
        (cost < limit && self.is_clear(from.at, to)).then_some(cost)
    }

    #[inline]
    fn is_clear(&self, from: Point, to: Point) -> bool {
        self.walls.near(from, to).all(|wall| wall.chord(from, to).is_none())
    }

    #[inline]
    fn cost(&self, from: Point, to: Point) -> f64 {
        self.ground.cost_among(self.pieces.near(from, to), from, to)
    }

    #[inline]
    fn is_on_table(&self, spot: Point) -> bool {
        let Rect { min, max } = self.bounds;
        (min.x..=max.x).contains(&spot.x) && (min.y..=max.y).contains(&spot.y)
    }

    fn is_open(&self, spot: Point) -> bool {
        self.is_on_table(spot) && !self.walls.near(spot, spot).any(|wall| wall.contains(spot))
    }

    fn add_corners(&mut self, is_near: impl Fn(Point) -> bool) {
        let walls = self.walls.iter().map(|&wall| (wall, WALL_CORNERS, 1.0));
        let pieces = self.ground.pieces.iter().map(|&piece| (piece, GROUND_CORNERS, 0.0));
        for (circle, count, taut) in Vec::from_iter(walls.chain(pieces)) {
            let half = PI / count as f64;
            let radius = (circle.radius + MARGIN) / libm::cos(half);
            // The half step turns a flat side to each table edge, so that any gap there stays open.
            let normals = (0..count).map(|corner| libm::sincos(half * (2 * corner + 1) as f64));
            let corners = normals.map(|(x, y)| (circle.centre + Point::new(x, y) * radius, Point::new(x, y) * taut));
            let corners = Vec::from_iter(corners.filter(|&(at, _)| is_near(at) && self.is_open(at)));
            self.add_ring(corners.into_iter(), 2.0 * half * radius);
        }
        let mut passes = Vec::new();
        for (index, &wall) in self.walls.iter().enumerate() {
            for &other in self.walls[..index].iter().filter(|&&it| it.is_within(NARROW, wall) && !it.overlaps(wall)) {
                let (gap, lead) = (wall.gap(other), 0.3 * wall.radius.min(other.radius));
                let through = (other.centre - wall.centre).direction().right() * lead;
                passes.extend([-1.0, 0.0, 1.0].map(|side| gap.from.lerp(gap.to, 0.5) + through * side));
            }
        }
        // Difficult ground is narrowest where a wall or the table's edge cuts it off.
        for piece in self.pieces.iter().map(|piece| piece.grown(MARGIN)) {
            let walls = self.walls.iter().map(|wall| Circle::new(wall.centre, (wall.radius + MARGIN) * CORNER_RADIUS));
            let cuts = walls.filter_map(|wall| wall.crossings(piece)).flatten().chain(rim_on_edges(piece, self.bounds));
            passes.extend(cuts.filter(|&cut| self.is_open(cut)).flat_map(|cut| leads(piece, cut).chain([cut])));
        }
        passes.retain(|&spot| is_near(spot) && self.is_open(spot));
        self.add_loose(passes);
    }

    fn leads(&self, spot: Point) -> impl Iterator<Item = Point> {
        let rims = self.walls.iter().chain(self.pieces.iter());
        let around = self.pieces.near(spot, spot).filter(move |piece| piece.contains(spot));
        let ways_out = around.flat_map(move |&piece| ways_out(piece, spot));
        rims.flat_map(move |&rim| leads(rim, spot)).chain(ways_out).filter(|&lead| self.is_open(lead))
    }

    /// Nodes at which a path may bend any way.
    fn add_loose(&mut self, spots: Vec<Point>) {
        self.add_ring(spots.into_iter().map(|spot| (spot, Point::default())), 0.0);
    }

    fn add_ring(&mut self, corners: impl ExactSizeIterator<Item = (Point, Point)>, side: f64) {
        let (first, count) = (self.nodes.len(), corners.len());
        self.nodes.extend(corners.enumerate().map(|(index, (at, normal))| Node {
            at,
            cost: f64::INFINITY,
            parent: first + index,
            beside: [1, count - 1].map(|step| first + (index + step) % count),
            normal,
            side_squared: side * side,
        }));
    }

    fn search(&mut self, limit: f64) {
        let mut open: Vec<usize> = (0..self.nodes.len()).collect();
        // The first node is a source.
        let mut next = (!open.is_empty()).then_some(0);
        while let Some(place) = next.take() {
            let settled = open.swap_remove(place);
            self.reached.push(settled);
            let (from, mut cheapest) = (self.nodes[settled], f64::INFINITY);
            for (place, &index) in open.iter().enumerate() {
                let node = &self.nodes[index];
                let step = node.at - from.at;
                if from.is_taut(step)
                    && node.is_taut(step)
                    && let Some(cost) = self.step(&from, node.at, node.cost.min(limit) - 1e-9)
                {
                    (self.nodes[index].cost, self.nodes[index].parent) = (cost, settled);
                }
                if self.nodes[index].cost < cheapest {
                    (cheapest, next) = (self.nodes[index].cost, Some(place));
                }
            }
        }
    }
}

/// A spot against a wall, or against difficult ground, is inside its polygon and sees the corners on one side only.
/// These two points, a little way along the rim each way, see the rest.
#[inline]
fn leads(wall: Circle, spot: Point) -> impl Iterator<Item = Point> {
    let (out, corner) = (spot - wall.centre, (wall.radius + MARGIN) * CORNER_RADIUS);
    let is_against = out.dot(out) < corner * corner && !wall.contains(spot);
    let along = is_against.then(|| out.direction().right() * (corner * corner - out.dot(out)).sqrt());
    along.into_iter().flat_map(move |along| [spot + along, spot - along])
}

/// From just inside difficult ground the corners are too far apart to give the best way out. To go on along the rim,
/// that way is 30 degrees off the shortest, when the ground counts double.
fn ways_out(piece: Circle, spot: Point) -> [Point; 2] {
    let out = spot - piece.centre;
    let aside = out.direction().right() * (0.58 * (piece.radius - out.length()));
    let rim = Circle::new(piece.centre, (piece.radius + MARGIN) * GROUND_CORNER_RADIUS);
    [spot + aside, spot - aside].map(|towards| rim.rim_towards(towards))
}

#[inline]
fn is_nearer(from: Point, to: Point, than: f64) -> bool {
    let step = to - from;
    than > 0.0 && step.dot(step) < than * than
}
