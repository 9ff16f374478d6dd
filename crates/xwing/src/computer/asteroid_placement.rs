//! Placing asteroids.

use rangeband_core::PlayerRng;
use rangeband_geometry::{Point, Pose};

use super::fast_pose::{FastPose, length};
use super::tables::best;
use crate::{AsteroidId, BAND_WIDTH, Command, Reason, ShipId, Side, View};

/// How many legal places are compared, and how many if there is a ship to hinder.
const TRIES: (usize, usize) = (3, 12);
/// An asteroid is in a ship's way this far ahead of it, give or take as much.
const IN_THE_WAY: f64 = 2.0 * BAND_WIDTH;

/// Whether the side wants the middle of the table clear, as the one with more ships to keep in formation does.
pub fn wants_room(view: &View, side: Side) -> bool {
    2 * view.ships.iter().filter(|ship| ship.side == side).count() > view.ships.len()
}

/// An enemy on the table that the side has to destroy, and a point in its way.
fn to_hinder(view: &View, side: Side) -> Option<(ShipId, Point)> {
    let ship = view.flying(side.other()).find(|ship| view.is_vital(ship))?;
    Some((ship.id, FastPose::of(ship.pose?).onward(IN_THE_WAY).at))
}

pub fn asteroid(view: &View, side: Side, left: &[AsteroidId], rng: &mut PlayerRng) -> Option<Command> {
    let (aim, sign, tries) = match to_hinder(view, side) {
        Some((_, ahead)) => (ahead, -1.0, TRIES.1),
        None => (view.table.rect().centre(), if wants_room(view, side) { 1.0 } else { -1.0 }, TRIES.0),
    };
    let places = (0..tries).filter_map(|_| view.random_asteroid(left, rng));
    let ((asteroid, pose), _) = best(places.map(|it| (it, sign * length(it.1.centre() - aim))))?;
    Some(Command::PlaceAsteroid { asteroid, pose })
}

pub fn reason(view: &View, side: Side, asteroid: AsteroidId, pose: Pose) -> Option<Reason> {
    if let Some((ship, _)) = to_hinder(view, side).filter(|it| length(pose.centre() - it.1) < IN_THE_WAY) {
        return Some(Reason::Hinders(ship));
    }
    let field = *view.allowed(crate::Piece::Asteroid(view.asteroids.get(asteroid.index())?.id)).first()?;
    Some(Reason::Asteroid { central: length(pose.centre() - field.centre()) < length(field.max - field.min) / 4.0 })
}
