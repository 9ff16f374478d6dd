//! Where to move a ship with a tractor beam.

use crate::{Action, ActionOption, Command, Flight, Phase, Ship, ShipId, Side, View, Weapon};

/// Each is counted in attack dice.
const OBSTACLE: i32 = 3;
const MINE: i32 = 5;

impl View {
    /// The worst place for an enemy and the best for a friend, if that is any better than leaving the ship be.
    pub(super) fn best_push(&self, ship: ShipId, by: Side, options: &[ActionOption]) -> Command {
        let ways = options.iter().filter(|it| it.barred.is_none()).map(|it| it.action);
        let places = ways.flat_map(|way| [way].into_iter().chain(self.shift_ends(ship, way)));
        let (sign, staying) = (if self[ship].side == by { -1 } else { 1 }, self.plight(ship));
        let gain =
            |way: Action| Some((sign * (self.plight_after(ship, &self.shift_of(ship, way).ok()?) - staying), way));
        let best = places.filter_map(gain).min_by_key(|it| -it.0).filter(|it| it.0 > 0);
        best.map_or(Command::Pass, |it| Command::Act(it.1))
    }

    fn plight_after(&self, ship: ShipId, flight: &Flight) -> i32 {
        let mut after = self.clone();
        after.ships.iter_mut().for_each(|other| other.touching.set(ship, flight.touching.contains(other.id)));
        (after.ships[ship.index()].pose, after.ships[ship.index()].touching) = (Some(flight.to), flight.touching);
        after.plight(ship)
            + OBSTACLE * self.obstacles_met(ship, flight).len() as i32
            + MINE * self.mines_under(ship, flight).count() as i32
    }

    /// The dice that can still be fired at the ship in this round, less those that it can still fire.
    fn plight(&self, id: ShipId) -> i32 {
        let dice = |from: &Ship, at: ShipId| match self.shot(from.id, Weapon::Primary, at) {
            Ok(shot) if self.phase != Phase::Combat || !from.had_turn && self.active != Some(from.id) => {
                shot.attack_dice.into()
            }
            _ => 0,
        };
        let enemies = self.flying(self[id].side.other());
        enemies.clone().map(|it| dice(it, id)).sum::<i32>()
            - enemies.map(|it| dice(&self[id], it.id)).max().unwrap_or(0)
    }
}
