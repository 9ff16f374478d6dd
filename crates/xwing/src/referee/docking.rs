//! Docked ships: flying out, and what becomes of them when their carrier is lost (X-L43 to X-L45).

use super::{Acting, Play, Question, Task};
use crate::{
    About, Ban, Card, CardRef, Choice, Cue, Decision, Detail, Event, Figure, FreeAction, Rule, ShipId, ShipSet, Until,
    Window,
};

/// The most that a position may add to a figure.
const MOST_SKILL: i16 = 20;

impl Play<'_> {
    pub fn summon(&mut self, carrier: ShipId, pilot: &str) {
        if let Some(reserve) = self.view.reserve_for(self.view[carrier].side, pilot) {
            self.emit(Event::ShipSummoned { carrier, reserve });
        }
    }

    /// It is an addition, so that a card which later sets the ship's skill still does.
    pub fn match_skill(&mut self, ship: ShipId, other: ShipId, card: CardRef) {
        let by = i16::from(self.view.own_skill(&self.view[other])) - i16::from(self.view[ship].skill);
        self.apply(ship, card, Rule::Add(Figure::Skill, by.clamp(-MOST_SKILL, MOST_SKILL) as i8), Until::EndOfGame);
    }

    pub(super) fn ask_for_launch(&mut self, id: ShipId, card: CardRef, about: fn(ShipId) -> About) -> Option<Question> {
        let ship = &self.view[id];
        self.view[ship.carrier()?].pose?;
        let options = ship.kind.dial.manoeuvres().map(Choice::Manoeuvre).collect();
        self.ask(id, Decision::Choose { card: Some(card), about: about(id), options, optional: false })
    }

    pub(super) fn launch(&mut self, ship: ShipId, card: CardRef, about: About, way: Choice) {
        let Some(forecast) = self.view.forecast_choice(about, way) else { return };
        self.emit(Event::Undocked { ship, pose: forecast.flight.from });
        if !self.view.is_clear_of_ships(&self.view[ship], forecast.flight.to) {
            return self.destroy(ship, false);
        }
        let may_act = !forecast.flight.bumped && forecast.asteroids.is_empty();
        self.then([Task::RemoveWrecks].into_iter().chain(may_act.then_some(Task::ActOnLaunch(ship, card))));
        self.choose_sides(ship);
        self.fly(ship, forecast);
    }

    pub(super) fn ask_for_launch_action(&mut self, ship: ShipId, card: CardRef) -> Option<Question> {
        self.view[ship].pose?;
        let options = Acting::new(self.view, ship, Some((card, &FreeAction::Any))).options()?;
        self.ask(ship, Decision::Act { ship, granted_by: Some(card), options })
    }

    /// Each ship that is docked with it takes a card and flies out first, and cannot attack in this round.
    pub(super) fn abandon(&mut self, carrier: ShipId) {
        let card = CardRef { ship: carrier, card: Card::Pilot };
        self.progress.leaving.set(carrier, true);
        self.then([Task::Destroy(carrier)]);
        for ship in ShipSet::from_iter(self.view.docked_with(carrier).map(|ship| ship.id)).iter() {
            self.apply(ship, card, Rule::Cannot(Ban::Attack), Until::EndOfRound);
            self.then([Task::Launch(ship, card)]);
            self.deal_from_deck(ship, false);
        }
    }

    /// The ships that are docked with it share its fate.
    pub(super) fn leave_table(&mut self, carrier: ShipId, escapes: bool) {
        if !escapes {
            // Ranges are measured now. Its own cards are gone by the time that their turn comes.
            self.open(Window::Destroyed, Cue::about(carrier).with(Detail::Fled));
        }
        for ship in
            [carrier].into_iter().chain(ShipSet::from_iter(self.view.docked_with(carrier).map(|ship| ship.id)).iter())
        {
            if escapes { self.emit(Event::Escaped { ship }) } else { self.destroy(ship, true) }
        }
    }
}
