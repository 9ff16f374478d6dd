//! What asteroids and debris clouds do to the ships that meet them (X-23, X-24, X-L21, X-L22).

use super::{Play, RollFor, Task};
use crate::{AsteroidId, CardRef, Event, Face, Flight, Permit, RollCause, Rule, ShipId, Token, TokenCause};

impl Play<'_> {
    /// Queues the rolls for the obstacles that a manoeuvre has hit. That for a cloud follows the ship's action step.
    pub(super) fn hit_obstacles(&mut self, ship: ShipId, hit: &[AsteroidId]) {
        for &obstacle in hit.iter().rev() {
            let is_cloud = !self.view.is_rock(obstacle);
            let step = is_cloud.then(|| self.tasks.iter().rposition(|task| *task == Task::Act(ship))).flatten();
            self.tasks.insert(step.unwrap_or(self.tasks.len()), Task::HitAsteroid(ship, obstacle));
        }
    }

    /// For a move that is no manoeuvre.
    pub fn meet_obstacles(&mut self, ship: ShipId, flight: &Flight) {
        self.suffer_obstacles(ship, self.view.obstacles_met(ship, flight));
    }

    /// For obstacles that are met outside a manoeuvre, which cost no action step.
    pub fn suffer_obstacles(&mut self, ship: ShipId, met: Vec<AsteroidId>) {
        for obstacle in met.into_iter().rev() {
            self.then([Task::HitAsteroid(ship, obstacle)]);
            self.then((!self.view.is_rock(obstacle)).then_some(Task::DebrisStress(ship, 1)));
        }
    }

    /// A ship that it lands under meets it at once (X-L42).
    pub fn drop_cargo(&mut self, card: CardRef) {
        let Some((id, Some(pose))) = self.view.cargo_of(card.ship).map(|it| (it.id, it.pose)) else { return };
        self.emit(Event::CargoDropped { card, pose });
        for ship in (0..self.view.ships.len() as u8).rev().map(ShipId) {
            self.suffer_obstacles(ship, self.view.obstacles_under(ship).filter(|&it| it == id).collect());
        }
    }

    pub(super) fn stress_from_debris(&mut self, ship: ShipId, clouds: u8) {
        self.change_tokens(ship, Token::Stress, clouds.into(), TokenCause::Debris);
    }

    pub(super) fn roll_for_obstacle(&mut self, ship: ShipId, asteroid: AsteroidId) {
        if self.is_flying(ship) {
            let cause = if self.view.is_rock(asteroid) { RollCause::Asteroid } else { RollCause::Debris };
            self.emit(Event::AsteroidHit { ship, asteroid });
            self.then([Task::SufferObstacle(ship, asteroid)]);
            self.roll(ship, RollFor::Other(cause), 1, false);
        }
    }

    pub(super) fn suffer_obstacle_roll(&mut self, ship: ShipId, obstacle: AsteroidId) {
        let Some(dice) = self.view.loose_dice() else { return };
        let is_spared = self.view.has(&self.view[ship], &Rule::May(Permit::IgnoreObstacleCrits));
        let hits = if self.view.is_rock(obstacle) { dice.count(Face::Hit) } else { 0 };
        self.inflict(ship, hits, if is_spared { 0 } else { dice.count(Face::Crit) });
    }
}
