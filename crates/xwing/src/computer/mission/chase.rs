//! The smuggler's part: being in reach of a container this round, the next and the one after.

use super::{Cargo, Convoy, nearness};
use crate::computer::flyer::Flyer;
use crate::computer::hazards::{flyable, stress_after};
use crate::computer::spot::{Spot, length};
use crate::computer::tables::{MOST_TRACKING, Move, best, moves, ramp, steal_chances};
use crate::computer::weights::{SMUGGLER_SKILL, SMUGGLER_TOUGHNESS, STEAL_LATER, STEAL_NEXT, STEAL_NOW, URGENCY};
use crate::{BAND_WIDTH, ContainerId, Ship};

/// The middle of where a ship can be after one more manoeuvre is this far ahead of it.
const STRIDE: f64 = 110.0;
/// A container is surely in reach from there at the first distance, and out of mind at the second.
const LATER_REACH: (f64, f64) = (150.0, 550.0);

/// How well placed the smuggler is, each from 0 to about 1.
#[derive(Clone, Copy, Default)]
pub struct Chase {
    pub now: f64,
    pub next: f64,
    pub later: f64,
}

impl Chase {
    pub fn score(self) -> f64 {
        STEAL_NOW * self.now + STEAL_NEXT * self.next + STEAL_LATER * self.later
    }

    fn or_better(self, other: Self) -> Self {
        if other.score() > self.score() { other } else { self }
    }
}

impl Cargo {
    fn loot(&self) -> f64 {
        if self.needed { 1.0 } else { 1.0 - URGENCY }
    }
}

impl Convoy<'_> {
    /// How good a smuggler the ship makes, wherever it is. One that moves early is hard to block.
    pub fn fitness(&self, ship: &Ship) -> f64 {
        SMUGGLER_TOUGHNESS * f64::from(ship.toughness()) - SMUGGLER_SKILL * f64::from(ship.skill)
    }

    fn reach(&self) -> f64 {
        f64::from(self.view.mission.steal_range) * BAND_WIDTH
    }

    /// With the best manoeuvre that the ship has, if it has yet to move, and no ship in its way.
    pub fn best_chase(&self, flyer: &Flyer, dial: &[Move]) -> Chase {
        let stress = flyer.ship.tokens.stress;
        if flyer.moved || flyer.ship.is_ionised() {
            let spot = if flyer.moved { flyer.now } else { flyer.likely[0].0 };
            let acts = !flyer.moved || self.view.active == Some(flyer.ship.id) && self.is_yet_to_steal(flyer.ship);
            return self.chase(flyer, spot, dial, stress, f64::from(u8::from(acts)));
        }
        let ends = flyable(dial, stress).map(|it| (flyer.now.then(it.step), stress_after(stress, it.colour)));
        let ends = ends.filter(|(end, _)| end.room(flyer.half, self.view.table) >= 0.0);
        ends.map(|(end, stress)| self.chase(flyer, end, dial, stress, 1.0)).fold(Chase::default(), Chase::or_better)
    }

    fn is_yet_to_steal(&self, ship: &Ship) -> bool {
        self.view.phase == crate::Phase::Activation && !ship.done.contains(crate::ActionKind::Steal)
    }

    /// From the end of this round's move. `acts` is the chance of having an action step there.
    pub fn chase(&self, flyer: &Flyer, spot: Spot, dial: &[Move], stress: u8, acts: f64) -> Chase {
        let within = |it: &Cargo| ramp(it.gap(spot, flyer.half, 0) - self.reach(), 0.0, -super::ROUGHNESS);
        let tried = best(self.cargo.iter().map(|it| (it.id, it.loot() * within(it)))).filter(|it| it.1 * acts > 0.0);
        let failed = self.onward(flyer, spot, dial, stress, None);
        let Some((container, worth)) = tried else { return failed };
        let (stolen, chance) = (self.after_theft(flyer, spot, dial, stress, container), acts * self.chance(flyer.ship));
        let either = |failed: f64, stolen: f64| failed + chance * (stolen - failed);
        Chase { now: acts * worth, next: either(failed.next, stolen.next), later: either(failed.later, stolen.later) }
    }

    /// What it is worth to try for this container from where the ship stands.
    pub fn theft(&self, flyer: &Flyer, dial: &[Move], container: ContainerId) -> f64 {
        let now = self.cargo.iter().find(|it| it.id == container).map_or(0.0, Cargo::loot);
        Chase { now, ..self.after_theft(flyer, flyer.now, dial, flyer.ship.tokens.stress, container) }.score()
    }

    /// A container that the ship could reach next round from this spot, if the convoy keeps its pace.
    pub fn next_quarry(&self, flyer: &Flyer, spot: Spot) -> Option<ContainerId> {
        let dial = moves(flyer.ship);
        let in_reach =
            |cargo: &&Cargo| dial.iter().any(|it| cargo.gap(spot.then(it.step), flyer.half, 1) < self.reach());
        self.cargo.iter().filter(|cargo| cargo.rounds > 1).find(in_reach).map(|cargo| cargo.id)
    }

    fn chance(&self, ship: &Ship) -> f64 {
        steal_chances(&self.view.mission)[usize::from(ship.tokens.tracking).min(MOST_TRACKING)]
    }

    fn after_theft(&self, flyer: &Flyer, spot: Spot, dial: &[Move], stress: u8, container: ContainerId) -> Chase {
        if self.view.score.stolen + 1 >= self.view.mission.stolen_to_win {
            return Chase { now: 0.0, next: 1.0, later: 1.0 };
        }
        self.onward(flyer, spot, dial, stress, Some(container))
    }

    /// The rounds after this one, with the best next manoeuvre.
    fn onward(&self, flyer: &Flyer, spot: Spot, dial: &[Move], stress: u8, gone: Option<ContainerId>) -> Chase {
        let (mut best, reach) = (Chase::default(), self.reach());
        for end in flyable(dial, stress).map(|it| spot.then(it.step)) {
            if end.room(flyer.half, self.view.table) < 0.0 {
                continue;
            }
            let (mut chase, stride) = (Chase::default(), end.onward(STRIDE).at);
            for cargo in self.cargo.iter().filter(|it| it.rounds > 1 && Some(it.id) != gone) {
                // Once one is stolen, the Empire needs all the rest.
                let loot = if gone.is_some() { 1.0 } else { cargo.loot() };
                chase.next = chase.next.max(loot * nearness(cargo.gap(end, flyer.half, 1), reach));
                if cargo.rounds > 2 {
                    let mut step = cargo.at - stride;
                    step.y += 2.0 * cargo.pace;
                    chase.later = chase.later.max(loot * ramp(length(step), LATER_REACH.1, LATER_REACH.0));
                }
            }
            best = best.or_better(chase);
        }
        best
    }
}
