//! Which ships get the mission's roles.

use rand::RngExt;
use rangeband_core::PlayerRng;

use super::Deployer;
use crate::computer::fast_pose::length;
use crate::computer::tables::best;
use crate::computer::weights::{HELPER_SKILL, HELPER_TOUGHNESS, TAKER_ENDURANCE};
use crate::{BAND_WIDTH, Bearing, Manoeuvre, MarkerId, Piece, Setup, Ship};

/// The most that chance adds to a ship's fitness for taking objects, and for any other role.
const TAKER_WHIM: f64 = 0.8;
const WHIM: f64 = 0.4;

impl Deployer<'_> {
    /// Names the ships that the set-up lacks for its roles.
    pub(super) fn give_roles(&self, setup: &mut Setup, rng: &mut PlayerRng) {
        let takers = self.view.role_takers(&self.pieces);
        for (marker, count) in self.view.roles_due(self.side) {
            while setup.holders(marker).count() < usize::from(count) {
                let free = takers.iter().filter(|&ship| setup.holders(marker).all(|it| it != ship));
                let Some((ship, _)) = best(free.map(|ship| (ship, self.fitness(&self.view[ship], marker, setup, rng))))
                else {
                    break;
                };
                setup.markers.push((marker, ship));
            }
        }
    }

    pub(super) fn taking_role(&self) -> Option<MarkerId> {
        self.view.goals.hauls[self.side.index()].as_ref()?.role
    }

    fn fitness(&self, ship: &Ship, role: MarkerId, setup: &Setup, rng: &mut PlayerRng) -> f64 {
        let (view, pose) = (self.view, setup.pose(Piece::Ship(ship.id)));
        if self.taking_role() == Some(role) {
            let placed = pose.map_or(0.0, |pose| self.chase_from(ship, pose));
            return self.sketch.tactics.fitness(ship) + placed + TAKER_WHIM * rng.random::<f64>();
        }
        let fitness = match view.goals.delivery.as_ref().filter(|it| it.helpers.is_some_and(|it| it.0 == role)) {
            // A helper is tough, moves early, can keep up, and is near its station.
            Some(delivery) => {
                let pace = Manoeuvre::new(Bearing::Straight, delivery.speeds.last().copied().unwrap_or(0));
                let away = pose.zip(self.helpers_station(setup)).map_or(0.0, |(at, to)| length(at.centre() - to.at));
                let keeps_up = f64::from(u8::from(view.colour(ship.id, pace).is_some()));
                HELPER_TOUGHNESS * f64::from(ship.toughness())
                    - HELPER_SKILL * f64::from(ship.skill)
                    - away / BAND_WIDTH
                    + keeps_up
            }
            None => TAKER_ENDURANCE * ship.endurance(),
        };
        fitness + WHIM * rng.random::<f64>()
    }
}
