//! What a mission's data adds to a round: roles, objects, contests, reinforcements and victory (X-N5 to X-N8).

use std::cmp::Ordering;

use super::{Play, Question, Task};
use crate::odds::wins_contest;
use crate::{
    ATTACK_DIE, CardRef, ContestRoll, DEFENCE_DIE, Decision, Dice, Effect, Event, Marker, MarkerId, ObjectId,
    Objective, Passing, Phase, Piece, Role, Scope, Setup, Ship, ShipId, ShipSet, Side, Victory, View,
};

impl View {
    /// The ship, on the table or not, that a role could pass from now, and those that it could pass to.
    pub(super) fn role_to_pass(&self, marker: MarkerId) -> Option<(Option<&Ship>, ShipSet)> {
        let &Marker { side, passes: Some(passing), .. } = &self.mission.markers[marker.index()] else { return None };
        let mut holders = self.ships.iter().filter(|ship| ship.has_marker(marker));
        let from = match passing {
            Passing::AfterPlanning => holders.next(),
            Passing::WhenLost => Some(holders.find(|ship| ship.is_destroyed())?),
        };
        let takers = self.flying(side).filter(|ship| !ship.has_marker(marker) && !matches!(ship.role, Role::Token(_)));
        Some((from, takers.map(|ship| ship.id).collect()))
    }

    /// The first of the side's victories that is met.
    fn victory_of(&self, side: Side, is_round_over: bool) -> Option<u8> {
        let is_met = |it: &Objective| {
            it.side == side && (is_round_over || !it.at_round_end) && self.all_hold(&it.only, &Scope::of_side(side))
        };
        self.mission.victories.iter().position(is_met).map(|place| place as u8)
    }
}

impl Play<'_> {
    pub(super) fn pass_roles(&mut self, when: Passing) {
        for (marker, place) in self.view.mission.markers.iter().zip(0..self.view.mission.markers.len() as u8).rev() {
            if marker.passes == Some(when) {
                self.tasks.push(Task::PassRole(MarkerId(place)));
            }
        }
    }

    pub(super) fn ask_for_role(&mut self, marker: MarkerId) -> Option<Question> {
        let (from, ships) = self.view.role_to_pass(marker)?;
        let Marker { side, passes, .. } = self.view.mission.markers[marker.index()];
        let holder = from.filter(|ship| ship.pose.is_some()).map(|ship| ship.id);
        let optional = holder.is_some() || passes == Some(Passing::WhenLost);
        if ships.len() + usize::from(optional) > 1 {
            return Some(Question { side, decision: Decision::PassRole { marker, holder, ships, optional } });
        }
        self.pass_role(marker, ships.first());
        None
    }

    /// With no ship to go `to`, a role stays where it is, unless its ship is lost.
    pub(super) fn pass_role(&mut self, marker: MarkerId, to: Option<ShipId>) {
        let from = self.view.role_to_pass(marker).and_then(|it| it.0).map(|ship| ship.id);
        let is_lost = self.view.mission.markers[marker.index()].passes == Some(Passing::WhenLost);
        if to.is_some() || is_lost {
            self.emit(Event::RolePassed { marker, from, to });
        }
        self.then(is_lost.then_some(Task::PassRole(marker)));
    }

    /// Rolls an [`Effect::Contest`], and says whether it is won.
    pub fn contest(&mut self, card: CardRef, object: Option<ObjectId>, effect: &Effect) -> bool {
        let &Effect::Contest { ref attack, ref defence, counting, ref bonus, .. } = effect else { return false };
        let attack = Dice::roll(&ATTACK_DIE, self.view.mission.whole(attack), self.chance);
        let defence = Dice::roll(&DEFENCE_DIE, self.view.mission.whole(defence), self.chance);
        let bonus = bonus.as_ref().map_or(0, |marker| self.view.markers_named(&self.view[card.ship], marker));
        let won = wins_contest(&attack, &defence, counting, bonus);
        self.emit(Event::ContestRolled { roll: ContestRoll { card, object, attack, defence, counting, bonus, won } });
        won
    }

    pub fn mark(&mut self, ship: ShipId, marker: &str, by: i8) {
        let Some(marker) = self.view.mission.marker(marker) else { return };
        let most = if self.view.mission.markers[marker.index()].stacks { u8::MAX } else { 1 };
        let held = self.view[ship].markers[marker.index()];
        let now = held.saturating_add_signed(by).min(most);
        if now != held {
            self.emit(Event::Marked { ship, marker, now });
        }
    }

    pub fn take_object(&mut self, ship: ShipId, object: Option<ObjectId>) {
        if let Some(object) = object.filter(|it| self.view.objects[it.index()].pose.is_some()) {
            self.emit(Event::ObjectTaken { object, ship });
        }
    }

    pub fn tally(&mut self, counter: &str, by: i8) {
        if let Some(place) = self.view.mission.counter(counter) {
            self.emit(Event::Counted {
                counter: place as u8,
                now: self.view.counters[place].saturating_add_signed(by.into()),
            });
        }
    }

    pub(super) fn move_objects(&mut self) {
        for object in (0..self.view.objects.len() as u8).map(ObjectId) {
            let Some(advance) = self.view.advance(object) else { continue };
            self.emit(Event::ObjectMoved { object, advance });
            if advance.escapes {
                self.emit(Event::ObjectEscaped { object });
            }
        }
    }

    /// Calls one ship at a time. One for which there is no room is lost (X-N8).
    pub(super) fn ask_for_reinforcement(&mut self, side: Side) -> Option<Question> {
        let mut has_room = true;
        while self.view.recruits[side.index()].is_some() && self.view.calls[side.index()] > 0 {
            let ship = (0..=self.view.ships.len() as u8).map(ShipId).find(|&id| self.view.is_free_place(id, side))?;
            self.emit(Event::ShipCalled { ship, side });
            // They are all alike, so one search serves for the rest.
            has_room = has_room && self.view.with_the_rest(&Setup::default()).is_some();
            if has_room {
                return self.ask(
                    ship,
                    Decision::Deploy { pieces: vec![Piece::Ship(ship)], roles: Vec::new(), optional: true },
                );
            }
            self.emit(Event::CallDeclined { ship });
        }
        None
    }

    pub(super) fn judge_at_once(&mut self) {
        if self.view.phase != Phase::Setup && !self.view.is_over() {
            self.judge(false);
        }
    }

    /// If one event meets a victory of each side, it is a draw.
    fn judge(&mut self, is_round_over: bool) {
        match Side::BOTH.map(|side| self.view.victory_of(side, is_round_over).map(Victory::Objective)) {
            // Tests that were cut short prove nothing.
            _ if self.view.work.is_spent() => {}
            [Some(how), Some(_)] => self.end_level(how),
            [Some(how), None] => self.emit(Event::Won { side: Side::First, how }),
            [None, Some(how)] => self.emit(Event::Won { side: Side::Second, how }),
            [None, None] => {}
        }
    }

    pub(super) fn judge_round(&mut self) {
        self.judge(true);
        let view = &*self.view;
        if view.is_over() || view.work.is_spent() || view.round < view.last_round() {
            return;
        }
        let how = if view.mission.points_decide { Victory::Points } else { Victory::OutOfTime };
        match view.points_destroyed(Side::First).cmp(&view.points_destroyed(Side::Second)) {
            Ordering::Greater if how == Victory::Points => self.emit(Event::Won { side: Side::First, how }),
            Ordering::Less if how == Victory::Points => self.emit(Event::Won { side: Side::Second, how }),
            _ => self.end_level(how),
        }
    }
}
