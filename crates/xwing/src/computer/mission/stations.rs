//! Where the mission wants its pieces to start.

use rand::RngExt;
use rangeband_core::PlayerRng;
use rangeband_geometry::Point;

use crate::computer::fast_pose::length;
use crate::computer::tables::best;
use crate::computer::weights::{AIM_LEAD, ESCORT_LAG, ESCORT_SKILL, ESCORT_TOUGHNESS};
use crate::{BAND_WIDTH, Bearing, CONTAINER_LENGTH, CONTAINER_WIDTH, Manoeuvre, Piece, Setup, Ship, Side, View};

/// Kept clear of a limit.
const CLEARANCE: f64 = 1.0;
/// The most that chance adds to the gap between the two containers that share the escorts.
const PAIR_SLACK: f64 = 12.0;
/// The most that chance adds to a ship's fitness as an escort.
const ESCORT_WHIM: f64 = 0.4;

/// A row at the front of the zone: two as close as they may be, so that one escort speeds both, then the rest.
/// Containers that the draft has are not moved, and the next goes beside the first of them.
pub fn container_wishes(view: &View, draft: &Setup, rng: &mut PlayerRng) -> Vec<Point> {
    let (Some(&zone), count) = (view.allowed(Side::Imperial).first(), view.containers.len()) else { return Vec::new() };
    let apart = view.mission.container_gap + CONTAINER_WIDTH + CLEARANCE;
    let (left, right) =
        (zone.min.x + CONTAINER_WIDTH / 2.0 + CLEARANCE, zone.max.x - CONTAINER_WIDTH / 2.0 - CLEARANCE);
    let front = zone.max.y - CONTAINER_LENGTH / 2.0 - CLEARANCE;
    if let Some(&(_, first)) = draft.containers.first() {
        let inward = if first.x < zone.centre().x { apart } else { -apart };
        let lanes = (1..=count).flat_map(|nth| [inward, -inward].map(|way| first.x + way * nth as f64));
        return lanes.filter(|x| (left..=right).contains(x)).map(|x| Point::new(x, front)).collect();
    }
    let spare = (right - left - apart * count.saturating_sub(1) as f64).max(0.0);
    let (mut x, mirrored) = (left + spare * rng.random::<f64>(), rng.random());
    let mut spare = spare - (x - left);
    let mut lanes = Vec::from_iter((0..count).map(|nth| {
        let (lane, slack) = (x, rng.random::<f64>() * if nth == 0 { spare.min(PAIR_SLACK) } else { spare });
        (x, spare) = (x + apart + slack, spare - slack);
        if mirrored { left + right - lane } else { lane }
    }));
    // Letters run from the Rebel player's left.
    lanes.sort_by(|one, other| other.total_cmp(one));
    lanes.into_iter().map(|x| Point::new(x, front)).collect()
}

/// Behind the middle of the two containers that are nearest each other.
pub fn escort_station(view: &View, setup: &Setup) -> Option<Point> {
    let centres = || setup.containers.iter().map(|placed| placed.1).enumerate();
    let pairs = centres().flat_map(|(nth, one)| centres().skip(nth + 1).map(move |(_, other)| (one, other)));
    let reach = 2.0 * f64::from(view.mission.escort_range) * BAND_WIDTH + 2.0 * CONTAINER_WIDTH;
    let pair = best(pairs.map(|(one, other)| (one.lerp(other, 0.5), -length(one - other)))).filter(|it| -it.1 < reach);
    let middle = pair.map(|(middle, _)| middle).or_else(|| best(centres().map(|(_, it)| (it, it.y))).map(|it| it.0))?;
    Some(Point::new(middle.x, middle.y - ESCORT_LAG))
}

/// Names the escorts that the set-up lacks: tough ships that move early, can keep up, and are near their station.
pub fn pick_escorts(view: &View, setup: &mut Setup, rng: &mut PlayerRng) {
    let (station, pace) = (escort_station(view, setup), view.mission.speeds.last().copied().unwrap_or(0));
    while setup.escorts.len() < usize::from(view.escorts_wanted()) {
        let mut fitness = |ship: &Ship| {
            let keeps_up = ship.colour(Manoeuvre::new(Bearing::Straight, pace)).is_some();
            let away = setup.pose(Piece::Ship(ship.id)).zip(station).map_or(0.0, |(at, to)| length(at.centre() - to));
            ESCORT_TOUGHNESS * f64::from(ship.toughness()) - ESCORT_SKILL * f64::from(ship.skill) - away / BAND_WIDTH
                + f64::from(u8::from(keeps_up))
                + ESCORT_WHIM * rng.random::<f64>()
        };
        let free = view.ships.iter().filter(|ship| ship.side == Side::Imperial && !setup.escorts.contains(&ship.id));
        let Some((ship, _)) = best(free.map(|ship| (ship.id, fitness(ship)))) else { return };
        setup.escorts.push(ship);
    }
}

/// Where the Rebels expect to meet the escorts.
pub fn rebel_aim(view: &View) -> Option<Point> {
    let front = view.containers.iter().filter_map(|it| it.pose).map(|pose| pose.y).reduce(f64::max)?;
    let lanes = Vec::from_iter(view.flying(Side::Imperial).filter(|it| it.escort).filter_map(|it| Some(it.pose?.x)));
    let x = if lanes.is_empty() { view.table.width / 2.0 } else { lanes.iter().sum::<f64>() / lanes.len() as f64 };
    Some(Point::new(x, front + AIM_LEAD))
}
