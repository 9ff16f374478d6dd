//! The edge of the table and the asteroids.

use rangeband_geometry::Pose;

use super::fast_pose::{FastPose, length};
use super::mission::Duty;
use super::tables::{Move, ramp};
use super::weights::{ASTEROID, NEAR_EDGE};

use crate::{AsteroidId, Colour, Manoeuvre, Ship, Table, View};

/// Beyond any other score: the cost of leaving the table, and of having no way to stay on it afterwards.
pub const FLEEING: f64 = 1000.0;
const CORNERED: f64 = 40.0;
/// With this much room all round, in half sides of its base, or twice as much ahead, any ship can turn away.
const SAFE_ROOM: f64 = 7.0;
/// How many more manoeuvres a ship must be able to make.
const FORESIGHT: u8 = 2;
/// A ship is heading for whatever lies this far ahead of it.
const NOSE: f64 = 80.0;
/// The share of an asteroid's cost for pointing at it.
const ASTEROID_AHEAD: f64 = 0.2;
/// The share of that cost for flying through debris.
const DEBRIS: f64 = 0.4;

/// Whether a ship is stressed once it has flown a manoeuvre of this colour.
pub fn stress_after(stress: u8, colour: Colour) -> u8 {
    match colour {
        Colour::Green => stress.saturating_sub(1),
        Colour::White => stress,
        Colour::Red => stress.saturating_add(1),
    }
}

/// The manoeuvres that a ship with this much stress can fly.
pub fn flyable(moves: &[Move], stress: u8) -> impl Iterator<Item = &Move> + Clone {
    moves.iter().filter(move |it| stress == 0 || it.colour != Colour::Red)
}

/// Whether a ship that is here so many rounds from now can keep on the table until its foresight ends, or escape.
fn can_stay(table: Table, (half, duty): (f64, Duty), spot: FastPose, moves: &[Move], stress: u8, rounds: u8) -> bool {
    let room = spot.room(half, table);
    if room < 0.0 {
        return duty.exit.is_some_and(|exit| exit.lets_out(half, spot, rounds));
    }
    let is_open = || room > SAFE_ROOM * half || spot.onward(2.0 * SAFE_ROOM * half).room(half, table) > 0.0;
    let onward = |it: &Move| {
        can_stay(table, (half, duty), spot.then(it.step), moves, stress_after(stress, it.colour), rounds + 1)
    };
    rounds == FORESIGHT || is_open() || flyable(moves, stress).any(onward)
}

/// What it costs to end this round's move off the table. `None` if the base is on it.
pub fn leaving(table: Table, half: f64, duty: Duty, spot: FastPose) -> Option<f64> {
    let escapes = || duty.exit.is_some_and(|exit| exit.lets_out(half, spot, 0));
    (spot.room(half, table) < 0.0).then(|| if escapes() { 0.0 } else { FLEEING })
}

/// What it costs to be here, for the edge and for the asteroids that lie ahead.
pub fn peril(view: &View, half: f64, duty: Duty, spot: FastPose, moves: &[Move], stress: u8) -> f64 {
    if let Some(cost) = leaving(view.table, half, duty, spot) {
        return cost;
    }
    let nose = spot.onward(NOSE);
    let cornered = if can_stay(view.table, (half, duty), spot, moves, stress, 0) { 0.0 } else { CORNERED };
    let ahead = view.rocks().filter(|(_, rock)| length(rock.bounds().centre() - nose.at) < 2.0 * half).count();
    cornered + NEAR_EDGE * ramp(nose.room(half, view.table), NOSE, -NOSE) + ASTEROID * ASTEROID_AHEAD * ahead as f64
}

/// What the obstacles that the manoeuvre hits would cost, and whether it ends on an asteroid.
pub fn obstacles_hit(view: &View, ship: &Ship, from: FastPose, manoeuvre: Manoeuvre, end: FastPose) -> (f64, bool) {
    let side = ship.size().length();
    let (middle, reach) = (from.at.lerp(end.at, 0.5), length(end.at - from.at) / 2.0 + 0.75 * side);
    let near = view.obstacles_to_fly_round(ship).filter(|(_, rock)| {
        let bounds = rock.bounds();
        length(bounds.centre() - middle) < reach + length(bounds.max - bounds.min) / 2.0
    });
    // A decloak, which is all that comes between, leaves the heading as it was.
    let laid = near.clone().next().and_then(|_| manoeuvre.lay(Pose { x: from.at.x, y: from.at.y, ..ship.pose? }, side));
    let Some((template, to)) = laid else { return (0.0, false) };
    near.fold((0.0, false), |(cost, lands), (id, outline)| {
        let is_on = ship.footprint_at(to).is_on(outline);
        let is_hit = is_on || template.overlaps(outline, f64::INFINITY);
        (if is_hit { obstacle_cost(view, id).max(cost) } else { cost }, lands || is_on && view.is_rock(id))
    })
}

pub fn obstacle_cost(view: &View, obstacle: AsteroidId) -> f64 {
    ASTEROID * if view.is_rock(obstacle) { 1.0 } else { DEBRIS }
}
