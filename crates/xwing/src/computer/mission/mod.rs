//! The tactics of Den of Thieves. With no container on the table, every score here is 0.
//!
//! Start at [`Convoy`], the containers and their way across the table. `chase` scores the smuggler's place, `race` its
//! chances, and `stations` the set-up. The mission's rules are not here, but in `play`.

mod chase;
mod race;
mod stations;

use rangeband_geometry::Point;

use super::fast_pose::{FastPose, length, squared};
use super::hazards::flyable;
use super::ship_estimate::ShipEstimate;
use super::tables::{Move, best, moves, ramp};
use super::weights::{
    BLOCK_SMUGGLER, ESCORT_CARE, ESCORT_NEXT, ESCORT_NOW, ESCORT_PRIZE, SMUGGLER_CARE, SMUGGLER_PRIZE, SPARE_CARGO,
    TRACKING_CARE, TRACKING_PRIZE, UNDERSTUDY, WINGMAN_CARE,
};
use crate::manoeuvre::STRAIGHT_STEP;
use crate::{BAND_WIDTH, CONTAINER_LENGTH, CONTAINER_WIDTH, ContainerId, Ship, ShipId, Side, View};

pub use stations::{container_wishes, escort_station, pick_escorts, rebel_aim};

/// A rough gap is up to this much shorter than the ruler's.
const ROUGHNESS: f64 = 6.0;
/// An escort that has yet to move is taken to fly between these distances, and to gain this much by steering.
const ESCORT_FLIGHT: (f64, f64) = (80.0, 240.0);
const ESCORT_STEERING: f64 = 25.0;
/// Beyond its range, a container draws a ship from this far away, with this share of its worth.
const PULL: (f64, f64) = (600.0, 0.4);
/// Tracking tokens beyond this many add little.
const USEFUL_TRACKING: u8 = 3;

/// A container, and its way across the table if its escorts keep up.
#[derive(Clone, Copy)]
pub struct ContainerRoute {
    pub id: ContainerId,
    at: Point,
    /// How far it moves each round.
    pace: f64,
    /// How many rounds it has on the table, counting this one.
    rounds: u32,
    /// Whether it is among those that would win the game for the Empire.
    needed: bool,
}

#[derive(Clone)]
pub struct Convoy<'a> {
    view: &'a View,
    /// The first to escape is first.
    cargo: Vec<ContainerRoute>,
    /// The ship that has the token, or that should be given it.
    pub smuggler: Option<ShipId>,
}

impl ContainerRoute {
    fn after(&self, rounds: u32) -> Point {
        Point::new(self.at.x, self.at.y + self.pace * f64::from(rounds))
    }

    /// From a base to where the container will be in so many rounds. It is never more than the ruler would say.
    fn gap(&self, spot: FastPose, half: f64, rounds: u32) -> f64 {
        let step = self.after(rounds) - spot.at;
        let both = half * spot.extent(step) + (CONTAINER_WIDTH * step.x.abs() + CONTAINER_LENGTH * step.y.abs()) / 2.0;
        (step.dot(step) - both) / length(step).max(1.0)
    }
}

/// 1 within `reach`, and a share that dwindles with the distance beyond it.
fn nearness(gap: f64, reach: f64) -> f64 {
    (1.0 - PULL.1) * ramp(gap - reach, 0.0, -ROUGHNESS) + PULL.1 * ramp(gap - reach, PULL.0, 0.0)
}

impl<'a> Convoy<'a> {
    pub fn new(view: &'a View, flyers: &[ShipEstimate]) -> Self {
        let (mission, mut cargo) = (&view.mission, Vec::new());
        for (id, pose) in view.containers.iter().filter_map(|it| Some((it.id, it.pose?))) {
            let still = ContainerRoute { id, at: pose.centre(), pace: 0.0, rounds: 0, needed: false };
            let escorts = flyers.iter().filter(|it| it.ship.escort && will_escort(view, it, &still)).count();
            let speed = mission.speeds.get(escorts).or(mission.speeds.last()).copied().unwrap_or(0);
            let pace = STRAIGHT_STEP * f64::from(speed) + CONTAINER_LENGTH;
            let rounds = ((view.table.depth - pose.y - CONTAINER_LENGTH / 2.0) / pace) as u32 + 1;
            cargo.push(ContainerRoute { pace, rounds, ..still });
        }
        let time = |it: &ContainerRoute| (view.table.depth - it.at.y) / it.pace;
        cargo.sort_by(|one, other| time(one).total_cmp(&time(other)));
        let wanted = mission.escaped_to_win.saturating_sub(view.score.escaped);
        cargo.iter_mut().take(wanted.into()).for_each(|it| it.needed = true);

        let mut convoy = Self { view, cargo, smuggler: view.smuggler().filter(|it| it.pose.is_some()).map(|it| it.id) };
        if convoy.smuggler.is_none() && !convoy.is_empty() {
            let rebels = flyers.iter().filter(|it| it.ship.side == Side::Rebel);
            let fitness = |it: &ShipEstimate| convoy.fitness(it.ship) + convoy.best_chase(it, &moves(it.ship)).score();
            convoy.smuggler = best(rebels.map(|it| (it.ship.id, fitness(it)))).map(|(ship, _)| ship);
        }
        convoy
    }

    pub fn is_empty(&self) -> bool {
        self.cargo.is_empty()
    }

    /// How many times its points a ship is worth: to the enemy, and to its own side.
    pub fn stakes(&self, ship: &Ship) -> (f64, f64) {
        let tracking = f64::from(ship.tokens.tracking.min(USEFUL_TRACKING));
        if self.is_empty() {
            (1.0, 1.0)
        } else if self.smuggler == Some(ship.id) {
            (SMUGGLER_PRIZE + TRACKING_PRIZE * tracking, SMUGGLER_CARE + TRACKING_CARE * tracking)
        } else if ship.escort {
            (ESCORT_PRIZE, ESCORT_CARE)
        } else {
            (1.0, if ship.side == Side::Rebel { WINGMAN_CARE } else { 1.0 })
        }
    }

    /// What the mission adds to the worth of making this ship bump.
    pub fn blocking(&self, ship: ShipId) -> f64 {
        if self.smuggler == Some(ship) && !self.is_empty() { BLOCK_SMUGGLER } else { 0.0 }
    }

    /// What it does for the mission to end this round's move here. `acts` is the chance of having an action step.
    pub fn mission_value(&self, flyer: &ShipEstimate, spot: FastPose, dial: &[Move], stress: u8, acts: f64) -> f64 {
        if self.is_empty() {
            0.0
        } else if self.smuggler == Some(flyer.ship.id) {
            self.chase(flyer, spot, dial, stress, acts).score()
        } else if flyer.ship.side == Side::Rebel {
            UNDERSTUDY * self.chase(flyer, spot, dial, stress, 0.0).score()
        } else if flyer.ship.escort {
            ESCORT_NOW * self.escorting(flyer, spot, 0) + ESCORT_NEXT * self.escorting_next(flyer, spot, dial, stress)
        } else {
            0.0
        }
    }

    /// With the manoeuvre that ends nearest to a container that is needed, or to the middle of two.
    fn escorting_next(&self, flyer: &ShipEstimate, spot: FastPose, dial: &[Move], stress: u8) -> f64 {
        let mut needed = self.cargo.iter().filter(|it| it.needed && it.rounds > 1).map(|it| spot.to_local(it.after(1)));
        let Some(first) = needed.next() else { return 0.0 };
        let second = needed.next().unwrap_or(first);
        let aims = [first.lerp(second, 0.5), if squared(first) < squared(second) { first } else { second }];
        let nearest = |aim: Point| best(flyable(dial, stress).map(|it| (it, -squared(it.step.at - aim))));
        aims.into_iter()
            .filter_map(nearest)
            .map(|(it, _)| self.escorting(flyer, spot.then(it.step), 1))
            .fold(0.0, f64::max)
    }

    /// How well a ship at this spot would escort the containers, so many rounds from now.
    pub fn escorting(&self, flyer: &ShipEstimate, spot: FastPose, rounds: u32) -> f64 {
        let reach = f64::from(self.view.mission.escort_range) * BAND_WIDTH;
        let worth = |it: &ContainerRoute| if it.needed { 1.0 } else { SPARE_CARGO };
        let left = self.cargo.iter().filter(|it| it.rounds > rounds);
        left.map(|it| worth(it) * nearness(it.gap(spot, flyer.half, rounds), reach)).sum()
    }
}

fn will_escort(view: &View, escort: &ShipEstimate, cargo: &ContainerRoute) -> bool {
    let reach = f64::from(view.mission.escort_range) * BAND_WIDTH;
    if escort.moved {
        return cargo.gap(escort.now, escort.half, 0) <= reach;
    }
    let (farthest, steering) =
        if escort.ship.is_ionised() { (ESCORT_FLIGHT.0, 0.0) } else { (ESCORT_FLIGHT.1, ESCORT_STEERING) };
    let flown = escort.now.ahead.dot(cargo.at - escort.now.at).clamp(ESCORT_FLIGHT.0, farthest);
    cargo.gap(escort.now.onward(flown), escort.half, 0) <= reach + steering
}
