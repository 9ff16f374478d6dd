//! Cheap paths: a straight line, or a detour that keeps one hand on whatever is in the way.
//!
//! They are only proposals. The rules walk each one, and keep as much of it as is legal.

use std::cell::OnceCell;

use rangeband_geometry::{Circle, Point};

use crate::measure::{MARGIN, clamped};
use crate::path::{Meeting, MoveConstraints};
use crate::{Blocker, Model, ModelId, Move, View};

const MOST_CORNERS: usize = 7;
/// How many walls one leg of a detour may be turned aside by.
const MOST_TURNS: usize = 4;
/// How far a leg goes on past the point where it grazes a wall, as a share of the wall's radius.
const OVERSHOOT: f64 = 0.3;
const CLEARANCE: f64 = 0.002;

pub(super) struct Router<'a> {
    view: &'a View,
    model: &'a Model,
    course: MoveConstraints,
    exits: OnceCell<Vec<Point>>,
}

/// Where a path is to end.
#[derive(Clone, Copy)]
struct Goal {
    at: Point,
    /// For an enemy: how far from its centre contact is.
    contact: Option<f64>,
}

impl<'a> Router<'a> {
    pub fn new(view: &'a View, model: &'a Model) -> Self {
        Self { view, model, course: MoveConstraints::new(view, model), exits: OnceCell::new() }
    }

    /// As near to a spot as the allowance goes, without meeting an enemy.
    pub fn towards(&self, spot: Point, allowance: f64) -> Option<Move> {
        self.best(Goal { at: clamped(spot, self.course.bounds), contact: None }, allowance)
    }

    pub fn to_enemy(&self, enemy: &Model, allowance: f64) -> Option<Move> {
        let goal = Goal { at: enemy.at, contact: Some(enemy.radius + self.model.radius) };
        self.best(goal, allowance).filter(|walked| walked.enemies.contains(enemy.id))
    }

    /// Into contact with an enemy on one side of it, by way of the rim of its control zone.
    pub fn to_enemy_at(&self, enemy: &Model, spot: Point, allowance: f64) -> Option<Move> {
        let berth = enemy.base().grown(self.model.radius + self.view.rules.control_zone + CLEARANCE);
        let is_near = self.model.is_standing() && berth.contains(self.model.at);
        let berth = if is_near { enemy.base().grown(self.model.radius + 2.0 * self.course.contact) } else { berth };
        let mut path = self.towards(berth.rim_towards(spot), allowance)?.path;
        path.push(enemy.at);
        Some(self.course.follow(&path, allowance, Meeting::Engage).0).filter(|walked| walked.enemies.contains(enemy.id))
    }

    /// Into contact with a cage, on the near side if there is room.
    pub fn to_cage(&self, cage: Circle, allowance: f64) -> Option<Move> {
        let is_there = |at: Point| self.view.in_contact(self.model.base_at(at), cage);
        if self.model.is_standing() && is_there(self.model.at) {
            return self.towards(self.model.at, allowance);
        }
        let (out, radius) = ((self.model.at - cage.centre).direction(), cage.radius + self.model.radius + MARGIN);
        let bearings = [(1.0, 0.0), (0.8, 0.6), (0.8, -0.6), (0.28, 0.96), (0.28, -0.96), (-0.6, 0.8), (-0.6, -0.8)];
        let spots = bearings.into_iter().map(|(on, aside)| cage.centre + (out * on + out.right() * aside) * radius);
        let reach = allowance + if self.model.is_standing() { self.course.contact } else { cage.radius };
        let open = spots.filter(|&spot| spot.distance(self.model.at) <= reach && self.course.is_clear(spot));
        open.filter_map(|spot| self.towards(spot, allowance)).find(|walked| is_there(walked.end))
    }

    fn best(&self, goal: Goal, allowance: f64) -> Option<Move> {
        let exit = if self.model.is_standing() { None } else { Some(self.exit(goal)?) };
        let start = exit.unwrap_or(self.model.at);
        let meeting = if goal.contact.is_some() { Meeting::Engage } else { Meeting::StopShort };
        let walk = |corners: &[Point]| self.course.follow(corners, allowance, meeting);
        let (straight, halt) = walk(&[start, goal.at][usize::from(exit.is_none())..]);
        let left = |walked: &Move| walked.end.distance(goal.at) - goal.contact.unwrap_or(0.0);
        if left(&straight) <= self.course.contact || (halt.is_none() && straight.difficult == 0.0) {
            return Some(straight).filter(|walked| walked.cost <= allowance + MARGIN);
        }

        let mut walls = self.walls(start);
        let (solid, mut best) = (walls.len(), straight);
        if best.difficult > 0.0 {
            walls.extend(self.course.ground.pieces.iter().filter(|it| !it.contains(start) && !it.contains(goal.at)));
        }
        let tries = [halt.map(|_| solid), (walls.len() > solid).then_some(walls.len())];
        for (count, hand) in tries.into_iter().flatten().flat_map(|count| [(count, 1.0), (count, -1.0)]) {
            let corners = self.detour(&walls[..count], start, goal, hand, allowance);
            let walked = walk(&corners[usize::from(exit.is_none())..]).0;
            // Ground that is still to be crossed counts too, or a model would wade in rather than start round.
            let to_go = |walked: &Move| self.course.ground.cost(walked.end, goal.at) + walked.cost * 0.01;
            if to_go(&walked) < to_go(&best) {
                best = walked;
            }
        }
        Some(best).filter(|walked| walked.cost <= allowance + MARGIN)
    }

    fn walls(&self, start: Point) -> Vec<Circle> {
        let MoveConstraints { solids, enemies, engaged, .. } = &self.course;
        let is_fresh = |id: ModelId| !engaged.contains(id) && self.view.models[id.index()].side != self.model.side;
        let bodies = solids.iter().filter(|&&(thing, _)| !matches!(thing, Blocker::Model(id) if is_fresh(id)));
        let fresh = enemies.iter().filter(|enemy| !engaged.contains(enemy.id));
        bodies.map(|&(_, body)| body).chain(fresh.map(|it| it.zone_from(start).unwrap_or(it.touch))).collect()
    }

    /// The corners from the start to the goal. `hand` is 1 to pass to the right of each wall, and -1 to the left.
    fn detour(&self, walls: &[Circle], start: Point, goal: Goal, hand: f64, allowance: f64) -> Vec<Point> {
        let mut corners = Vec::with_capacity(MOST_CORNERS + 2);
        corners.push(start);
        let (mut at, mut length) = (start, 0.0);
        while corners.len() <= MOST_CORNERS && length < allowance {
            let end = goal.contact.map_or(goal.at, |reach| Circle::new(goal.at, reach).rim_towards(at));
            let Some(mut wall) = first_wall(walls.iter().filter(|wall| !wall.contains(goal.at)), at, end) else {
                break;
            };
            let mut corner = past(wall, at, hand);
            for _ in 0..MOST_TURNS {
                let Some(next) = first_wall(walls.iter().filter(|&&other| other != wall), at, corner) else { break };
                (wall, corner) = (next, past(next, at, hand));
            }
            corner = clamped(corner, self.course.bounds);
            (length, at) = (length + at.distance(corner), corner);
            corners.push(corner);
        }
        corners.push(goal.at);
        corners
    }

    /// The way off the cage that is nearest to the goal.
    fn exit(&self, goal: Goal) -> Option<Point> {
        let is_allowed = |&exit: &Point| {
            let mut met = self.course.enemies.iter().filter(|enemy| enemy.touch.contains(exit));
            met.clone().next().is_none() || (goal.contact.is_some() && met.any(|it| it.touch.centre == goal.at))
        };
        let radius = self.view.rules.cage_diameter / 2.0 + self.model.radius + MARGIN;
        let facing = Circle::new(self.model.at, radius).rim_towards(goal.at);
        if self.course.is_clear(facing) && is_allowed(&facing) {
            return Some(facing);
        }
        let exits = self.exits.get_or_init(|| self.view.exits_of(self.model)).iter().copied();
        exits.filter(is_allowed).min_by(|a, b| a.distance(goal.at).total_cmp(&b.distance(goal.at)))
    }
}

fn first_wall<'a>(walls: impl Iterator<Item = &'a Circle>, from: Point, to: Point) -> Option<Circle> {
    let met = walls.filter_map(|&wall| Some((wall, wall.chord(from, to)?.0)));
    met.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(wall, _)| wall)
}

/// A little beyond the point where a line from `from` grazes the wall.
fn past(wall: Circle, from: Point, hand: f64) -> Point {
    let (way, distance) = ((wall.centre - from).direction(), from.distance(wall.centre));
    let sine = ((wall.radius + CLEARANCE) / distance).min(1.0);
    let cosine = (1.0 - sine * sine).sqrt();
    from + (way * cosine + way.right() * (sine * hand)) * (distance * cosine + wall.radius * OVERSHOOT)
}
