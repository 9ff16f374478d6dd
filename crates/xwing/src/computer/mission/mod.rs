//! What a mission's goals add to a plain fight. In the standard game every score here is 0.
//!
//! Start at [`Tactics`]. `route` follows the objects, `chase` scores a ship that wants to reach them and `convoy` one
//! that speeds them up. `duty` holds what one ship means to the mission, and `exit` its way off the table. `race` and
//! `errand` estimate who will win. All of it is read from [`Goals`](crate::Goals), and none of it knows a mission.

mod chase;
mod convoy;
mod duty;
mod errand;
mod exit;
mod race;
mod route;

use rangeband_geometry::Point;

use super::estimate::TableEstimate;
use super::fast_pose::{FastPose, length};
use super::ship_estimate::ShipEstimate;
use super::tables::{Move, best, moves, ramp};
use super::weights::{
    BLOCK_RUNNER, BLOCK_TAKER, BLOCK_TOKEN, BONUS_CARE, BONUS_PRIZE, GUARD, HELPER_CARE, HELPER_PRIZE, REPLACED_CARE,
    REPLACED_PRIZE, SHARED_CHASE, TAKER_CARE, TAKER_PRIZE, UNDERSTUDY, VITAL_CARE, VITAL_PRIZE, WATCH, WINGMAN_CARE,
};
use crate::{BAND_WIDTH, Passing, Phase, Piece, Side, View};
use chase::Quest;
pub use duty::Duty;
pub use exit::WayOut;
use route::Route;

/// Markers that add to a contest add little beyond this many.
const USEFUL_BONUS: u8 = 3;
/// A guard is drawn to what it guards from this far away.
const GUARD_PULL: f64 = 500.0;

#[derive(Clone)]
pub struct Tactics<'a> {
    view: &'a View,
    /// The objects on the table. The first to escape is first.
    routes: Vec<Route>,
    /// By side, while any object that it wants is on the table.
    quests: [Option<Quest<'a>>; 2],
    /// By side: how many of its ships on the table are vital.
    vital: [u8; 2],
}

impl<'a> Tactics<'a> {
    pub fn new(view: &'a View, flyers: &[ShipEstimate]) -> Self {
        let routes = route::routes(view, flyers);
        let quests = Side::BOTH.map(|side| Quest::new(view, side, &routes));
        let vital =
            Side::BOTH.map(|side| flyers.iter().filter(|it| it.duty.vital && it.ship.side == side).count() as u8);
        let mut tactics = Self { view, routes, quests, vital };
        for side in Side::BOTH {
            tactics.find_taker(side, flyers);
        }
        for flyer in flyers.iter().filter(|it| it.moved && view.phase == Phase::Activation) {
            tactics.claim(flyer, flyer.now);
        }
        tactics
    }

    /// A role whose ship is lost is taken to go to the one that would do best with it.
    fn find_taker(&mut self, side: Side, flyers: &[ShipEstimate]) {
        let Some(quest) = self.quests[side.index()].filter(|it| it.taker.is_none()) else { return };
        if quest.passing(self.view) == Some(Passing::AfterPlanning) {
            let own = flyers.iter().filter(|it| it.ship.side == side && it.ship.has_a_dial());
            let fitness =
                |it: &ShipEstimate| self.fitness(it.ship) + self.best_chase(it, &moves(self.view, it.ship)).score();
            let taker = best(own.map(|it| (it.ship.id, fitness(it)))).map(|(ship, _)| ship);
            self.quests[side.index()] = Some(Quest { taker, ..quest });
        }
    }

    /// Whether the game turns on this ship more than on its friends.
    pub fn is_key(&self, flyer: &ShipEstimate) -> bool {
        flyer.duty.vital || flyer.duty.exit.is_some() || self.is_taker(flyer.ship)
    }

    /// How many times its points a ship is worth: to the enemy, and to its own side.
    pub fn stakes(&self, flyer: &ShipEstimate) -> (f64, f64) {
        let (ship, quest) = (flyer.ship, self.quests[flyer.ship.side.index()]);
        if flyer.duty.vital {
            // The game is shared among the vital ships, and the objects that could make more of them.
            let left = quest.map_or(0, |it| self.wanted_by(&it).count());
            let shares = (f64::from(self.vital[ship.side.index()]) + left as f64).sqrt();
            (1.0 + VITAL_PRIZE / shares, 1.0 + VITAL_CARE / shares)
        } else if let Some(quest) = quest.filter(|_| self.is_taker(ship)) {
            let bonus = f64::from(quest.bonus_of(ship).min(USEFUL_BONUS));
            (TAKER_PRIZE + BONUS_PRIZE * bonus, TAKER_CARE + BONUS_CARE * bonus)
        } else if self.is_helper(ship) {
            (HELPER_PRIZE, HELPER_CARE)
        } else if self.view.recruits[ship.side.index()].is_some() {
            (REPLACED_PRIZE, REPLACED_CARE)
        } else {
            (1.0, if quest.is_some() { WINGMAN_CARE } else { 1.0 })
        }
    }

    /// What the mission adds to the worth of making this ship bump.
    pub fn blocking(&self, flyer: &ShipEstimate) -> f64 {
        match flyer.duty.exit {
            _ if self.is_taker(flyer.ship) => BLOCK_TAKER,
            Some(exit) if exit.is_open() => BLOCK_RUNNER,
            _ => 0.0,
        }
    }
}

impl TableEstimate<'_> {
    /// What it does for the mission to end this round's move here. `acts` is the chance of having an action step.
    pub fn mission_value(&self, flyer: &ShipEstimate, spot: FastPose, dial: &[Move], stress: u8, acts: f64) -> f64 {
        let (tactics, ship) = (&self.tactics, flyer.ship);
        let chase = |acts| tactics.chase(flyer, spot, dial, stress, acts).score();
        let of_objects = match tactics.quests[ship.side.index()].filter(|_| ship.has_a_dial()) {
            Some(_) if tactics.is_taker(ship) => chase(acts),
            Some(quest) if quest.haul.role.is_none_or(|role| ship.has_marker(role)) => SHARED_CHASE * chase(acts),
            Some(quest) if quest.passing(self.view).is_some() => {
                UNDERSTUDY * tactics.standby(flyer, spot, dial, stress).score()
            }
            _ if tactics.is_helper(ship) => tactics.convoy_value(flyer, spot, dial, stress),
            _ => 0.0,
        };
        let of_exit = flyer.duty.exit.map_or(0.0, |exit| exit.value(flyer.half, spot, dial, stress));
        let of_guarding = self.ward_of(flyer, spot).map_or(0.0, |(piece, gap)| {
            let near = ramp(gap, BAND_WIDTH + flyer.half, BAND_WIDTH - flyer.half) + ramp(gap, GUARD_PULL, 0.0);
            near * if piece.ship().is_some() { GUARD } else { WATCH }
        });
        of_objects + of_exit + of_guarding + self.barring(flyer, spot)
    }

    /// A token moves before any ship does, so it is blocked by where the others end the round before.
    fn barring(&self, flyer: &ShipEstimate, spot: FastPose) -> f64 {
        let tokens = self.flyers.iter().take_while(|it| !it.ship.has_a_dial()).filter(|it| it.ship.id != flyer.ship.id);
        let barred = tokens.filter(|it| {
            it.duty.exit.is_some_and(|exit| spot.bumps(flyer.half, it.likely[0].0.onward(exit.stride), it.half))
        });
        barred.map(|it| if it.ship.side == flyer.ship.side { -BLOCK_TOKEN } else { BLOCK_TOKEN }).sum()
    }

    /// The nearest piece that a ship with no other task should guard, and the rough gap to it.
    pub fn ward_of(&self, flyer: &ShipEstimate, spot: FastPose) -> Option<(Piece, f64)> {
        let (tactics, side) = (&self.tactics, flyer.ship.side);
        let sought = tactics.quests[side.other().index()].filter(|_| self.view.goals.delivery.is_none());
        if (tactics.vital[side.index()] == 0 && sought.is_none())
            || tactics.quests[side.index()].is_some()
            || tactics.is_key(flyer)
        {
            return None;
        }
        let gap = |to: Point, half: f64| length(to - spot.at) - flyer.half - half;
        let friends = self.flyers.iter().filter(|it| it.duty.vital && it.ship.side == side);
        let friends = friends.map(|it| (Piece::Ship(it.ship.id), -gap(it.likely[0].0.at, it.half)));
        let objects =
            sought.iter().flat_map(|it| tactics.wanted_by(it)).map(|it| (Piece::Object(it.id), -gap(it.after(0), 0.0)));
        best(friends).or_else(|| best(objects)).map(|(piece, nearness)| (piece, -nearness))
    }
}
