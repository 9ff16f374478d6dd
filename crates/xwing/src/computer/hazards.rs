//! The edge of the table and the asteroids.

use rangeband_geometry::Template;

use super::fast_pose::{FastPose, length};
use super::ship_estimate::ShipEstimate;
use super::tables::{Move, ramp};
use super::weights::{ASTEROID, NEAR_EDGE};
use crate::manoeuvre::TEMPLATE_WIDTH;
use crate::{Colour, Manoeuvre, Table, View};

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

fn can_stay(table: Table, spot: FastPose, half: f64, moves: &[Move], stress: u8, turns: u8) -> bool {
    let room = spot.room(half, table);
    let is_open = || room > SAFE_ROOM * half || spot.onward(2.0 * SAFE_ROOM * half).room(half, table) > 0.0;
    let onward =
        |it: &Move| can_stay(table, spot.then(it.step), half, moves, stress_after(stress, it.colour), turns - 1);
    room >= 0.0 && (turns == 0 || is_open() || flyable(moves, stress).any(onward))
}

/// What it costs to be here, for the edge and for the asteroids that lie ahead.
pub fn peril(view: &View, half: f64, spot: FastPose, moves: &[Move], stress: u8) -> f64 {
    if spot.room(half, view.table) < 0.0 {
        return FLEEING;
    }
    let nose = spot.onward(NOSE);
    let cornered = if can_stay(view.table, spot, half, moves, stress, FORESIGHT) { 0.0 } else { CORNERED };
    let ahead = view.rocks().filter(|(_, rock)| length(rock.bounds().centre() - nose.at) < 2.0 * half).count();
    cornered + NEAR_EDGE * ramp(nose.room(half, view.table), NOSE, -NOSE) + ASTEROID * ASTEROID_AHEAD * ahead as f64
}

/// Whether the manoeuvre hits an asteroid, and whether it ends on one.
pub fn hits_asteroid(view: &View, flyer: &ShipEstimate, manoeuvre: Manoeuvre, end: FastPose) -> (bool, bool) {
    let (middle, reach) = (flyer.now.at.lerp(end.at, 0.5), length(end.at - flyer.now.at) / 2.0 + 1.5 * flyer.half);
    let mut near = view.rocks().filter(|(_, rock)| {
        let bounds = rock.bounds();
        length(bounds.centre() - middle) < reach + length(bounds.max - bounds.min) / 2.0
    });
    let (Some(from), Some(path), Some(_)) = (flyer.ship.pose, manoeuvre.path(), near.clone().next()) else {
        return (false, false);
    };
    let side = 2.0 * flyer.half;
    let template = Template::ahead_of(from, side, path, TEMPLATE_WIDTH);
    let footprint = flyer.ship.footprint_at(template.base_at(template.full_progress(side), side));
    let lands = near.clone().any(|(_, rock)| footprint.is_on(rock));
    (lands || near.any(|(_, rock)| template.overlaps(rock, f64::INFINITY)), lands)
}
