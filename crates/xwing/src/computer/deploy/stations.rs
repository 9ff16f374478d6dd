//! Where each ship of a set-up would like to start, and what it would like to face.

use std::borrow::Cow;

use rangeband_geometry::{Point, Rect};

use super::{Deployer, middle_of};
use crate::computer::fast_pose::{FastPose, length};
use crate::computer::mission::Duty;
use crate::computer::tables::best;
use crate::computer::weights::{AIM_LEAD, GUARD_LEAD, HELPER_LAG, HUNTER_LAG, WING_LEAD};
use crate::{Piece, Setup, Ship, TableEdge};

/// Ships are placed in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// It has to survive, or to escape.
    Ward,
    /// It has the role for taking objects.
    Taker,
    /// It has the role that speeds them up.
    Helper,
    Fighter,
}

/// A ship that is about to be placed.
pub struct Berth<'a> {
    pub ship: &'a Ship,
    pub part: Part,
    pub duty: Duty,
    pub zones: Vec<Rect>,
}

impl Berth<'_> {
    pub fn piece(&self) -> Piece {
        Piece::Ship(self.ship.id)
    }

    pub fn half(&self) -> f64 {
        self.ship.size().length() / 2.0
    }
}

impl<'a> Deployer<'a> {
    pub(super) fn berth(&self, ship: &'a Ship, setup: &Setup) -> Berth<'a> {
        let (part, duty) = self.part_of(ship, setup);
        Berth { ship, part, duty, zones: self.view.allowed(Piece::Ship(ship.id)) }
    }

    /// With the roles that the set-up gives it.
    fn part_of(&self, ship: &Ship, setup: &Setup) -> (Part, Duty) {
        let (goals, mut view) = (&self.view.goals, Cow::Borrowed(self.view));
        let could_matter =
            !(goals.targets[self.side.other().index()].is_empty() && goals.runners[self.side.index()].is_empty());
        for &(marker, _) in setup.markers.iter().filter(|given| could_matter && given.1 == ship.id) {
            view.to_mut().ships[ship.id.index()]
                .markers
                .iter_mut()
                .skip(marker.index())
                .take(1)
                .for_each(|held| *held = 1);
        }
        let (duty, has) = (Duty::of(&view, &view[ship.id]), |role| setup.markers.contains(&(role, ship.id)));
        let part = if self.taking_role().is_some_and(has) && self.sketch.tactics.has_quest(self.side) {
            Part::Taker
        } else if duty.vital || duty.exit.is_some() {
            Part::Ward
        } else if self.view.helpers().is_some_and(|it| has(it.0)) {
            Part::Helper
        } else {
            Part::Fighter
        };
        (part, duty)
    }

    /// The first of the side's ships with this part that is placed, in this set-up or an earlier one.
    pub fn placed(&self, part: Part, setup: &Setup) -> Option<(Piece, FastPose)> {
        let could_be = |ship: &&Ship| {
            ship.side == self.side && (part == Part::Ward || setup.markers.iter().any(|it| it.1 == ship.id))
        };
        self.view.ships.iter().filter(could_be).find_map(|ship| {
            let (piece, pose) = (Piece::Ship(ship.id), self.view.pose_with(setup, Piece::Ship(ship.id))?);
            (self.part_of(ship, setup).0 == part).then(|| (piece, FastPose::of(pose)))
        })
    }

    fn objects_of(&self, kind: u8, setup: &Setup) -> Vec<FastPose> {
        self.view
            .objects_of(kind)
            .filter_map(|it| self.view.pose_with(setup, Piece::Object(it.id)))
            .map(FastPose::of)
            .collect()
    }

    /// The objects that the side wants to reach.
    pub(super) fn sought(&self, setup: &Setup) -> Vec<FastPose> {
        self.view.goals.hauls[self.side.index()]
            .as_ref()
            .map(|haul| self.objects_of(haul.kind, setup))
            .unwrap_or_default()
    }

    /// The way that those drift, if they do.
    pub(super) fn drift(&self) -> Option<Point> {
        let kind = self.view.goals.hauls[self.side.index()].as_ref()?.kind;
        self.view.mission.objects[usize::from(kind)].drifts.as_ref()?;
        self.view.objects_of(kind).find_map(|it| it.pose).map(|pose| FastPose::of(pose).ahead)
    }

    /// Behind the middle of the two objects of the side's convoy that are nearest each other.
    pub(super) fn helpers_station(&self, setup: &Setup) -> Option<FastPose> {
        let delivery = self.view.goals.delivery.as_ref().filter(|it| it.side == self.side)?;
        let cargo = self.objects_of(delivery.kind, setup);
        let pairs =
            cargo.iter().enumerate().flat_map(|(nth, one)| cargo[nth + 1..].iter().map(move |other| (one, other)));
        let width = f64::from(self.view.mission.objects[usize::from(delivery.kind)].width);
        let reach = 2.0 * (delivery.helpers.map_or(0.0, |it| it.1) + width);
        let between =
            pairs.map(|(one, other)| (FastPose { at: one.at.lerp(other.at, 0.5), ..*one }, -length(one.at - other.at)));
        let foremost = || best(cargo.iter().map(|&it| (it, it.at.dot(it.ahead))));
        best(between).filter(|it| -it.1 < reach).or_else(foremost).map(|(it, _)| it.onward(-HELPER_LAG))
    }

    /// An enemy that the side has to destroy, and where that is heading.
    pub fn prey(&self) -> Option<(Piece, Point)> {
        let prey = self.sketch.flyers.iter().find(|it| it.duty.vital && it.ship.side != self.side)?;
        Some((Piece::Ship(prey.ship.id), prey.likely[0].0.at))
    }

    /// Where the side expects to meet the objects that it wants.
    fn meeting_point(&self, setup: &Setup) -> Option<Point> {
        let objects = self.sought(setup);
        let middle = middle_of(objects.iter().map(|it| it.at))?;
        let Some(drift) = self.drift() else { return Some(middle) };
        let helpers = self.sketch.flyers.iter().filter(|it| self.sketch.tactics.is_helper(it.ship));
        let lane = middle_of(helpers.map(|it| it.now.at)).unwrap_or(middle);
        let front = objects.iter().map(|it| it.at.dot(drift)).fold(f64::MIN, f64::max);
        Some(lane + drift * (front + AIM_LEAD - lane.dot(drift)))
    }

    /// Where the side expects the fight.
    pub(super) fn aim(&self, setup: &Setup, from: Point) -> Point {
        let (table, enemies) =
            (self.view.table, self.view.flying(self.side.other()).filter_map(|ship| Some(ship.pose?.centre())));
        let across = || {
            let nearest = best(TableEdge::ALL.map(|edge| (edge, -table.inside(from, edge)))).map(|it| it.0);
            let own = TableEdge::of(self.side);
            let back = nearest.filter(|_| table.inside(from, own) > table.depth / 3.0).unwrap_or(own);
            from - back.outwards() * table.depth
        };
        self.prey()
            .map(|it| it.1)
            .or_else(|| self.meeting_point(setup))
            .or_else(|| middle_of(enemies))
            .unwrap_or_else(across)
    }

    /// Where a helper or a fighter would like to be. `shift` is the same for the whole side.
    pub(super) fn station(&self, berth: &Berth, setup: &Setup, shift: Point) -> Point {
        let middle = berth.zones[0].centre();
        if let Some(station) = self.helpers_station(setup) {
            let aside = station.ahead.right() * (station.to_local(middle).x / 2.0);
            return if berth.part == Part::Helper {
                station.at
            } else {
                station.onward(-HUNTER_LAG).at + aside + shift
            };
        }
        if let Some((_, taker)) = self.placed(Part::Taker, setup) {
            return taker.at + self.drift().map_or(shift, |drift| drift * (WING_LEAD + shift.y));
        }
        if let Some((_, ward)) = self.placed(Part::Ward, setup) {
            return ward.at + (self.aim(setup, ward.at) - ward.at).direction() * GUARD_LEAD + shift;
        }
        let goal = self.prey().map(|it| it.1).or_else(|| self.meeting_point(setup)).map(|goal| goal + shift);
        let friends = middle_of(self.view.flying(self.side).filter_map(|ship| Some(ship.pose?.centre())));
        goal.or(friends).unwrap_or(middle + shift * 2.0)
    }
}
