//! The table as one moving model meets it (P-17, P-25, P-26).
//!
//! Every circle is grown by the model's radius, so that the model itself is a point.

use rangeband_geometry::{Circle, Point, Rect, TOLERANCE};

use crate::measure::{MARGIN, inset};
use crate::{Blocker, CageId, Model, ModelId, ModelSet, Move, Place, Refusal, Trait, View};

#[derive(Clone, Debug)]
pub(crate) struct MoveConstraints {
    pub start: Point,
    pub bounds: Rect,
    pub solids: Vec<(Blocker, Circle)>,
    pub enemies: Vec<Enemy>,
    pub ground: Ground,
    /// The cage that the model must leave, and what that costs.
    pub leaving: Option<(CageId, f64)>,
    /// The enemies in contact at the start. Moving along them is not meeting them.
    pub engaged: ModelSet,
    /// The widest gap that is contact.
    pub contact: f64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Enemy {
    pub id: ModelId,
    /// It contains exactly the spots that are in contact.
    pub touch: Circle,
    pub zone: Option<Circle>,
}

impl Enemy {
    /// Its zone, unless the move starts in it.
    pub fn zone_from(&self, start: Point) -> Option<Circle> {
        self.zone.filter(|zone| !zone.grown(2.0 * TOLERANCE).contains(start))
    }
}

/// What a path does when it comes to an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meeting {
    Engage,
    StopShort,
}

/// The difficult pieces, which never overlap.
#[derive(Clone, Debug)]
pub(crate) struct Ground {
    pub pieces: Vec<Circle>,
    /// What a fathom in one adds to the cost.
    pub extra: f64,
}

impl Ground {
    #[inline]
    pub fn cost(&self, from: Point, to: Point) -> f64 {
        self.cost_among(self.pieces.iter(), from, to)
    }

    /// For a caller that knows which pieces can matter.
    #[inline]
    pub fn cost_among<'a>(&self, pieces: impl Iterator<Item = &'a Circle>, from: Point, to: Point) -> f64 {
        from.distance(to) * (1.0 + self.extra * share_in(pieces, from, to))
    }

    /// The share of a segment that `budget` pays for.
    pub fn affordable(&self, from: Point, to: Point, budget: f64) -> f64 {
        if self.cost(from, to) <= budget {
            return 1.0;
        }
        let mut chords: Vec<_> = self.pieces.iter().filter_map(|piece| piece.chord(from, to)).collect();
        chords.sort_by(|a, b| a.0.total_cmp(&b.0));
        // How far it gets if the rest of the way is open ground.
        let mut reach = (budget / from.distance(to)).max(0.0);
        for (enter, leave) in chords {
            reach -= self.extra * ((reach - enter) / (1.0 + self.extra)).clamp(0.0, leave - enter);
        }
        reach
    }
}

/// The share of a segment that is inside the pieces.
#[inline]
fn share_in<'a>(pieces: impl Iterator<Item = &'a Circle>, from: Point, to: Point) -> f64 {
    pieces.filter_map(|piece| piece.chord(from, to)).map(|(enter, leave)| leave - enter).sum()
}

impl MoveConstraints {
    pub fn new(view: &View, model: &Model) -> Self {
        let rules = &view.rules;
        let others = view.solids().filter(|&(thing, _)| thing != Blocker::Model(model.id));
        let enemy = |enemy: &Model| Enemy {
            id: enemy.id,
            touch: enemy.base().grown(model.radius + rules.contact + 2.0 * TOLERANCE),
            zone: view.control_zone(enemy.id).map(|zone| zone.grown(model.radius)),
        };
        let difficult = view.terrain.iter().filter(|piece| piece.kind.is(Trait::Difficult));
        Self {
            start: model.at,
            bounds: inset(rules.table(), model.radius),
            solids: others.map(|(thing, solid)| (thing, solid.grown(model.radius))).collect(),
            enemies: view.enemies_of(model).map(enemy).collect(),
            ground: Ground { pieces: difficult.map(|piece| piece.circle).collect(), extra: rules.difficult_cost - 1.0 },
            leaving: if let Place::OnCage(cage) = model.place { Some((cage, rules.exit_cost)) } else { None },
            engaged: view.enemies_in_contact(model.id),
            contact: rules.contact,
        }
    }

    pub fn enemies_at(&self, spot: Point) -> ModelSet {
        self.enemies.iter().filter(|enemy| enemy.touch.contains(spot)).map(|enemy| enemy.id).collect()
    }

    pub fn is_clear(&self, spot: Point) -> bool {
        self.bounds.contains(&Rect { min: spot, max: spot }) && !self.solids.iter().any(|(_, it)| it.contains(spot))
    }

    /// Goes along a path for as far as is legal. It returns that much, and the rule that stopped it, if one did.
    ///
    /// The corners must be on the table, and from a cage the first must be an exit spot.
    pub fn follow(&self, path: &[Point], allowance: f64, meeting: Meeting) -> (Move, Option<Refusal>) {
        let mut walker = Walker { course: self, start: self.start, heading_for: None, met: None };
        let mut walked = Move { end: self.start, ..Move::default() };
        let (mut corners, mut stop) = (path.iter().copied(), None);
        if let Some((_, cost)) = self.leaving
            && let Some(exit) = corners.next()
        {
            (walker.start, walker.met) = (exit, self.enemies_at(exit).first());
            (walked.path, walked.end, walked.cost) = (vec![exit], exit, cost);
        }
        for corner in corners {
            let from = walked.end;
            if from == corner {
                continue;
            }
            let paid = self.ground.affordable(from, corner, allowance - walked.cost);
            let aim = if paid < 1.0 { from.lerp(corner, paid) } else { corner };
            let halt = walker.step(from, aim, meeting);
            let to = halt.map_or(aim, |(at, _)| at);
            if to != from {
                let (length, share) = (from.distance(to), share_in(self.ground.pieces.iter(), from, to));
                walked.length += length;
                walked.difficult += length * share;
                walked.cost += length * (1.0 + self.ground.extra * share);
                walked.end = to;
                walked.path.push(to);
            }
            if halt.is_some() || paid < 1.0 {
                (stop, walked.short) = (halt.map(|(_, refusal)| refusal), true);
                break;
            }
        }
        walked.enemies = self.enemies_at(walked.end);
        walked.zone = walker.heading_for.map(|(enemy, _)| enemy).or(walker.zones_at(walked.end).next().map(|it| it.0));
        walked.cage = self.solids.iter().find_map(|&(thing, solid)| match thing {
            Blocker::Cage(cage) if solid.grown(self.contact + 2.0 * TOLERANCE).contains(walked.end) => Some(cage),
            _ => None,
        });
        (walked, stop)
    }
}

/// What a move has met so far.
struct Walker<'a> {
    course: &'a MoveConstraints,
    start: Point,
    /// The owner of the zone that was entered, and its centre.
    heading_for: Option<(ModelId, Point)>,
    met: Option<ModelId>,
}

impl Walker<'_> {
    /// Where and why a straight step must end early, if it must.
    fn step(&mut self, from: Point, mut to: Point, meeting: Meeting) -> Option<(Point, Refusal)> {
        if let Some(enemy) = self.met {
            return Some((from, Refusal::PastContact { enemy, at: from }));
        }
        let mut halt = None;
        if let Some((by, at)) = first_met(self.course.solids.iter().copied(), from, to) {
            (to, halt) = (at, Some(Refusal::Blocked { by, at }));
        }
        if let Some((enemy, at)) = self.zone_stop(from, to) {
            (to, halt) = (at, Some(Refusal::ControlZone { enemy, at }));
        }
        let fresh = self.course.enemies.iter().filter(|enemy| !self.course.engaged.contains(enemy.id));
        if let Some((enemy, at)) = first_met(fresh.map(|enemy| (enemy, enemy.touch)), from, to) {
            // Contact ends the move, but the base may close the last of the gap.
            let way = (to - from).direction();
            let closing = match meeting {
                Meeting::Engage => (enemy.touch.centre - at).dot(way).clamp(0.0, self.course.contact),
                Meeting::StopShort => 0.0,
            };
            self.met = Some(enemy.id);
            if meeting == Meeting::StopShort || at.distance(to) > closing + MARGIN {
                to = at + way * closing;
                halt = Some(Refusal::PastContact { enemy: enemy.id, at: to });
            }
        }
        halt.map(|refusal| (to, refusal))
    }

    /// A model that enters an enemy's control zone stops there, unless it heads straight for that enemy (P-26).
    fn zone_stop(&mut self, from: Point, to: Point) -> Option<(ModelId, Point)> {
        let heads_for = |centre: Point, from: Point| {
            let (way, step) = ((centre - from).direction(), to - from);
            way.dot(step) >= -TOLERANCE && way.cross(step).abs() <= MARGIN
        };
        if let Some((enemy, centre)) = self.heading_for {
            return (!heads_for(centre, from)).then_some((enemy, from));
        }
        let (enemy, entry) = first_met(self.zones(), from, to)?;
        let chosen = self.zones_at(entry).find(|(_, zone)| heads_for(zone.centre, entry));
        self.heading_for = chosen.map(|(enemy, zone)| (enemy, zone.centre));
        chosen.is_none().then_some((enemy, entry))
    }

    fn zones(&self) -> impl Iterator<Item = (ModelId, Circle)> {
        self.course.enemies.iter().filter_map(|enemy| Some((enemy.id, enemy.zone_from(self.start)?)))
    }

    fn zones_at(&self, spot: Point) -> impl Iterator<Item = (ModelId, Circle)> {
        self.zones().filter(move |(_, zone)| zone.grown(2.0 * TOLERANCE).contains(spot))
    }
}

/// The circle that a step enters first, and where.
pub(super) fn first_met<T>(circles: impl Iterator<Item = (T, Circle)>, from: Point, to: Point) -> Option<(T, Point)> {
    let entries = circles.filter_map(|(what, circle)| Some((what, circle.chord(from, to)?.0)));
    entries.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(what, share)| (what, from.lerp(to, share)))
}
