//! Puts one piece where a scenario's positions say. What is impossible is noted, and still shown where it can be.

use rangeband_core::{Cause, FieldFault, FieldPath, same_word};
use rangeband_geometry::{Pose, Rect};

use super::positions::NOWHERE;
use crate::{
    Ability, DamageId, Effect, Event, Held, Marker, ObjectState, OffTable, Passing, Phase, Piece, Role, Scenario,
    ShipId, Start, View,
};

/// A table that is being laid out.
pub(super) struct Fixing<'a> {
    pub scenario: &'a Scenario,
    pub view: View,
    /// By side: the damage cards that are out of its deck, each with the ship that has it unless it is a discard.
    pub drawn: [Vec<(DamageId, Option<ShipId>)>; 2],
    pub faults: Vec<(Option<Piece>, FieldFault)>,
}

impl View {
    /// Why a piece could not stand there.
    pub fn objection(&self, piece: Piece, pose: Pose) -> Option<Cause> {
        let is_on_table = pose.is_finite()
            && match piece {
                Piece::Ship(ship) => self.is_on_table(self[ship].footprint_at(pose)),
                Piece::Object(object) => self.table.edges_crossed(&self.object_corners(object, pose)).next().is_none(),
                // A ship with its back to the edge drops its cargo beyond it.
                Piece::Asteroid(id)
                    if self.asteroids.get(id.index()).is_some_and(|it| it.kind == crate::ObstacleKind::Cargo) =>
                {
                    crate::TableEdge::ALL
                        .into_iter()
                        .all(|edge| self.table.inside(pose.centre(), edge) > -crate::BAND_WIDTH)
                }
                Piece::Asteroid(_) => self.table.rect().contains(&Rect { min: pose.centre(), max: pose.centre() }),
            };
        let overlaps = || piece.ship().is_some_and(|ship| !self.is_clear_of_ships(&self[ship], pose));
        if is_on_table {
            overlaps().then(|| Cause::new("xwing-start-overlap"))
        } else {
            Some(Cause::new("xwing-start-off-table"))
        }
    }
}

impl Fixing<'_> {
    pub fn note(&mut self, piece: impl Into<Option<Piece>>, at: &FieldPath, fixed: Result<(), Cause>) {
        self.faults.extend(fixed.err().map(|cause| (piece.into(), at.fault(cause))));
    }

    pub fn is_under_way(&self) -> bool {
        self.scenario.positions.under_way.is_some()
    }

    pub fn fix_piece(&mut self, piece: Piece, start: &Start, at: &FieldPath) {
        let bare =
            Start { x: start.x, y: start.y, heading: start.heading, off_table: start.off_table, ..Start::default() };
        match piece {
            Piece::Ship(ship) => self.fix_markers(ship, start, at),
            _ if *start != bare && start.x.is_finite() && start.y.is_finite() => {
                self.note(piece, at, Err(Cause::new("xwing-start-token")))
            }
            _ => {}
        }
        let fixed = match start.off_table.or(start.docked.then_some(OffTable::Waiting)) {
            Some(why) => self.keep_off(piece, why),
            None => self.put(piece, start),
        };
        self.note(piece, at, fixed);
    }

    fn put(&mut self, piece: Piece, start: &Start) -> Result<(), Cause> {
        let given = |field, value: Option<f64>| {
            value.filter(|&it| it != NOWHERE).ok_or_else(|| Cause::new("file-missing-field").with("field", field))
        };
        let heading = start.heading.or(self.view.fixed_facing(piece));
        let pose = Pose::new(given("x", Some(start.x))?, given("y", Some(start.y))?, given("heading", heading)?);
        let pose = pose.turned(0.0);
        let objection = self.view.objection(piece, pose);
        self.view.show(&placing(piece, pose));
        objection.map_or(Ok(()), Err)
    }

    fn keep_off(&mut self, piece: Piece, why: OffTable) -> Result<(), Cause> {
        let (is_under_way, view) = (self.is_under_way(), &mut self.view);
        match (why, piece) {
            (OffTable::Waiting, _) if self.scenario.positions.phase() == Phase::Setup => {}
            (OffTable::Waiting, _) => return Err(Cause::new("xwing-start-waiting")),
            _ if !is_under_way => return Err(Cause::new("xwing-start-phase")),
            (OffTable::Destroyed, Piece::Ship(ship)) => view.show(&Event::Destroyed { ship, fled: false }),
            (OffTable::Escaped, Piece::Ship(ship)) => view.show(&Event::Escaped { ship }),
            (OffTable::Declined, Piece::Ship(ship)) if view[ship].role == Role::Reinforcement => {
                view.show(&Event::CallDeclined { ship })
            }
            // Its carrier may be yet to come.
            (OffTable::Docked(_), Piece::Ship(_)) => {}
            (OffTable::Taken, Piece::Object(object)) => view.objects[object.index()].state = ObjectState::Taken,
            (OffTable::Escaped, Piece::Object(object)) => view.show(&Event::ObjectEscaped { object }),
            _ => return Err(Cause::new("xwing-start-cannot-leave")),
        }
        Ok(())
    }

    fn fix_markers(&mut self, id: ShipId, start: &Start, at: &FieldPath) {
        let (mission, piece) = (self.view.mission.clone(), Piece::Ship(id));
        let is_given = |role: &String| start.others.iter().any(|(other, held)| same_word(other, role) && held.0 > 0);
        for (name, &Held(now)) in start.others.iter().filter(|(_, held)| held.0 > 0) {
            let Some(marker) = mission.marker(name) else {
                let cause = Cause::unknown("file-unknown-field", name, mission.markers.iter().map(|it| &*it.id));
                return self.note(piece, &at.field(name), Err(cause));
            };
            let Marker { side, stacks, with, passes, .. } = &mission.markers[marker.index()];
            let mut holders = self.view.ships.iter().filter(|it| it.has_marker(marker));
            let is_taken =
                *passes == Some(Passing::AfterPlanning) && holders.any(|it| it.pose.is_some() || it.is_destroyed());
            // In play, a mission's own rules can put it on any ship.
            let gives_it = |effect: &Effect| matches!(effect, Effect::Mark(_, given, _) if same_word(given, name));
            let may_hold = *side == self.view[id].side && with.as_ref().is_none_or(is_given)
                || self.is_under_way()
                    && mission.id.is_empty()
                    && mission.abilities().flat_map(Ability::all_effects).any(gives_it);
            if may_hold && !is_taken && (now == 1 || *stacks) {
                self.view.show(&Event::Marked { ship: id, marker, now });
            } else {
                self.note(piece, at, Err(Cause::new("xwing-start-token")));
            }
        }
    }
}

/// The event that puts a piece on the table.
pub(super) fn placing(piece: Piece, pose: Pose) -> Event {
    match piece {
        Piece::Ship(ship) => Event::ShipDeployed { ship, pose },
        Piece::Object(object) => Event::ObjectPlaced { object, pose },
        Piece::Asteroid(asteroid) => Event::AsteroidPlaced { asteroid, pose },
    }
}
