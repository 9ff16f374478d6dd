//! Paths that end in contact with an enemy or a cage.

use rangeband_geometry::{Circle, Point, TOLERANCE};

use super::constraints::Meeting;
use super::graph::{Graph, Way};
use crate::measure::{MARGIN, rim_spots};
use crate::{Blocker, CageId, ModelId, Move, Planner};

/// A carried base this near to an enemy or a cage jumps into contact.
const SNAP: f64 = 0.35;

/// What it takes for a model to get into contact with something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ContactReach {
    Contact,
    Walk,
    Run,
    Beyond,
}

impl Planner {
    /// The cheapest path into contact with a model, if the allowance reaches.
    pub fn to_model(&self, model: ModelId) -> Option<Move> {
        self.cheapest_contact(Blocker::Model(model))
    }

    /// The cheapest path into contact with a cage, if the allowance reaches.
    pub fn to_cage(&self, cage: CageId) -> Option<Move> {
        self.cheapest_contact(Blocker::Cage(cage))
    }

    pub fn band(&self, thing: Blocker) -> ContactReach {
        if self.course.leaving.is_none() && self.touches(thing, self.start()) {
            return ContactReach::Contact;
        }
        // A move that is cut short can still end in contact, so the cost of the whole does not tell.
        match self.cheapest_contact(thing) {
            Some(_) if self.within(self.walk()).cheapest_contact(thing).is_some() => ContactReach::Walk,
            Some(_) => ContactReach::Run,
            None => ContactReach::Beyond,
        }
    }

    pub(super) fn snapped(&self, pointer: Point) -> Option<Move> {
        let attracts = |thing: Blocker| match thing {
            Blocker::Model(model) => self.may_charge && self.is_enemy(model),
            Blocker::Cage(cage) => self.course.leaving.is_none_or(|(own, _)| own != cage),
            Blocker::Terrain(_) => false,
        };
        let gaps = self.course.solids.iter().map(|&(thing, it)| (thing, it, it.centre.distance(pointer) - it.radius));
        let near = gaps.filter(|&(thing, _, gap)| gap <= SNAP && attracts(thing));
        let (thing, solid, gap) = near.min_by(|a, b| a.2.total_cmp(&b.2))?;
        // A pointer on the thing itself says nothing of the side to come from.
        if gap < -self.radius {
            return self.cheapest_contact(thing);
        }
        let wish = self.rim(thing, solid).rim_towards(pointer);
        let mut spots = self.spots_round(thing, solid);
        spots.push(wish);
        spots.sort_by(|a, b| a.distance(wish).total_cmp(&b.distance(wish)));
        let by_way =
            spots.into_iter().find_map(|spot| self.closed(thing, solid, spot, self.way_to(spot, self.farthest())?));
        let moves = by_way.into_iter().chain(self.exits_touching(thing));
        moves.min_by(|a, b| a.end.distance(wish).total_cmp(&b.end.distance(wish)))
    }

    fn cheapest_contact(&self, thing: Blocker) -> Option<Move> {
        let solid = self.solid(thing)?;
        if self.exits.is_empty() && self.touches(thing, self.so_far.end) {
            return Some(Move { short: false, ..self.so_far.clone() });
        }
        let barred = matches!(thing, Blocker::Model(model) if self.is_enemy(model) && !self.may_charge);
        if barred || !solid.grown(self.allowance() + SNAP + self.exit_reach()).contains(self.start()) {
            return None;
        }
        if let Some(at_once) = self.exits_touching(thing).next() {
            return Some(at_once);
        }
        let better = |best: Option<(Move, Point, f64)>, spot: Point| {
            let limit = best.as_ref().map_or(self.farthest(), |&(.., cost)| cost);
            let found = self.way_to(spot, limit).and_then(|(graph, way)| {
                Some((self.closed(thing, solid, spot, (graph, way))?, graph.nodes[way.node].at, way.cost))
            });
            found.or(best)
        };
        let mut spots = self.spots_round(thing, solid);
        spots.sort_by(|a, b| a.distance(self.so_far.end).total_cmp(&b.distance(self.so_far.end)));
        let best = spots.into_iter().fold(None, better)?;
        // The best of the spaced spots shows the corner to come from. Straight in from there is better still.
        let facing = self.rim(thing, solid).rim_towards(best.1);
        better(Some(best), facing).map(|(walked, ..)| walked)
    }

    /// Goes to a spot of the rim and then closes the gap, if that ends in contact.
    fn closed(&self, thing: Blocker, solid: Circle, spot: Point, (graph, way): (&Graph, Way)) -> Option<Move> {
        let walked = if self.is_charged(thing) {
            // In a zone the only way on is towards its owner, which may be another enemy.
            let onward = way.entry.map_or(vec![spot, solid.centre], |(_, owner)| vec![owner]);
            self.walked(self.corners(graph, way).chain(onward), Meeting::Engage)
        } else {
            self.walked(self.corners(graph, way).chain([spot]), Meeting::StopShort)
        };
        self.touches(thing, walked.end).then_some(Move { short: false, ..walked })
    }

    /// A way may cost a little more than the allowance, and still be in contact where it is cut short.
    fn farthest(&self) -> f64 {
        self.allowance() + self.course.contact
    }

    /// Where a search aims: just short of contact with an enemy, and against anything else.
    fn rim(&self, thing: Blocker, solid: Circle) -> Circle {
        solid.grown(if self.is_charged(thing) { self.course.contact + MARGIN } else { MARGIN })
    }

    /// Spaced spots of the rim, the one that faces the model, and those at the ends of each opening.
    fn spots_round(&self, thing: Blocker, solid: Circle) -> Vec<Point> {
        let rim = self.rim(thing, solid);
        let solids = self.course.solids.iter().map(|&(_, solid)| solid);
        let walls =
            solids.chain(self.course.enemies.iter().flat_map(|enemy| [Some(enemy.touch), enemy.zone]).flatten());
        let ends = walls.filter_map(|wall| rim.crossings(wall.grown(MARGIN))).flatten();
        rim_spots(rim).chain(ends).chain([rim.rim_towards(self.so_far.end)]).collect()
    }

    fn exits_touching(&self, thing: Blocker) -> impl Iterator<Item = Move> {
        let is_allowed = move |exit: Point| self.is_charged(thing) || self.course.enemies_at(exit).is_empty();
        let exits = self.exits.iter().filter(move |&&exit| self.touches(thing, exit) && is_allowed(exit));
        exits.map(|&exit| self.walked([exit], Meeting::Engage))
    }

    /// How far the step off a cage takes the base.
    fn exit_reach(&self) -> f64 {
        self.course.leaving.and_then(|(cage, _)| self.solid(Blocker::Cage(cage))).map_or(0.0, |bars| bars.radius)
    }

    fn touches(&self, thing: Blocker, spot: Point) -> bool {
        self.solid(thing).is_some_and(|solid| solid.grown(self.course.contact + 2.0 * TOLERANCE).contains(spot))
    }

    fn solid(&self, thing: Blocker) -> Option<Circle> {
        self.course.solids.iter().find(|&&(other, _)| other == thing).map(|&(_, solid)| solid)
    }

    fn is_charged(&self, thing: Blocker) -> bool {
        matches!(thing, Blocker::Model(model) if self.is_enemy(model))
    }

    fn is_enemy(&self, model: ModelId) -> bool {
        self.course.enemies.iter().any(|enemy| enemy.id == model)
    }
}
