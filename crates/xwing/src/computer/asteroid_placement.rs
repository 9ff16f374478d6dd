//! Placing asteroids.

use rangeband_core::PlayerRng;

use super::fast_pose::length;
use super::tables::best;
use crate::{AsteroidId, Command, Side, View};

/// How many legal places are compared.
const TRIES: usize = 3;

/// Whether the side wants the middle of the table clear, as the one with more ships to keep in formation does.
pub fn wants_room(view: &View, side: Side) -> bool {
    2 * view.ships.iter().filter(|ship| ship.side == side).count() > view.ships.len()
}

pub fn asteroid(view: &View, side: Side, left: &[AsteroidId], rng: &mut PlayerRng) -> Option<Command> {
    let (middle, sign) = (view.table.rect().centre(), if wants_room(view, side) { 1.0 } else { -1.0 });
    let places = (0..TRIES).filter_map(|_| view.random_asteroid(left, rng));
    let ((asteroid, pose), _) = best(places.map(|it| (it, sign * length(it.1.centre() - middle))))?;
    Some(Command::PlaceAsteroid { asteroid, pose })
}
