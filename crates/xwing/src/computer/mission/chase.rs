//! The smuggler's part: being in reach of a container this round, the next and the one after.

use arrayvec::ArrayVec;

use super::{ContainerRoute, Convoy, ROUGHNESS, nearness};
use crate::computer::fast_pose::{FastPose, length, squared};
use crate::computer::hazards::{flyable, stress_after};
use crate::computer::ship_estimate::ShipEstimate;
use crate::computer::tables::{MOST_TRACKING, Move, best, moves, ramp, steal_chances};
use crate::computer::weights::{
    SMUGGLER_DIAL, SMUGGLER_ENDURANCE, SMUGGLER_SKILL, STEAL_LATER, STEAL_NEXT, STEAL_NOW, STEAL_PAYOFF, URGENCY,
};
use crate::{ActionKind, BAND_WIDTH, CONTAINER_WIDTH, Colour, ContainerId, Phase, Ship};

/// The middle of where a ship can be after one more manoeuvre is this far ahead of it.
const STRIDE: f64 = 110.0;
/// A container is surely in reach from there at the first distance, and out of mind at the second.
const LATER_REACH: (f64, f64) = (150.0, 550.0);

/// How much more it matters to be in reach next round than to be well placed for the one after.
const SOONER: f64 = 100.0;

/// For each of the containers that are the first to escape.
type Onward<'a> = ArrayVec<(&'a ContainerRoute, Chase), 6>;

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

    fn times(self, share: f64) -> Self {
        Self { now: share * self.now, next: share * self.next, later: share * self.later }
    }

    fn or_better(self, other: Self) -> Self {
        if other.score() > self.score() { other } else { self }
    }
}

impl ContainerRoute {
    fn loot(&self) -> f64 {
        if self.needed { 1.0 } else { 1.0 - URGENCY }
    }
}

impl Convoy<'_> {
    /// How good a smuggler the ship makes, wherever it is. One that moves early is hard to block.
    pub fn fitness(&self, ship: &Ship) -> f64 {
        let easy = moves(ship).iter().filter(|it| it.colour != Colour::Red).count() as f64;
        SMUGGLER_ENDURANCE * ship.endurance() + SMUGGLER_DIAL * easy - SMUGGLER_SKILL * f64::from(ship.skill)
    }

    fn reach(&self) -> f64 {
        f64::from(self.view.mission.steal_range) * BAND_WIDTH
    }

    /// With the best manoeuvre that the ship has, if it has yet to move, and no ship in its way.
    pub fn best_chase(&self, flyer: &ShipEstimate, dial: &[Move]) -> Chase {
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
        self.view.phase == Phase::Activation && !ship.done.contains(ActionKind::Steal)
    }

    /// From the end of this round's move. `acts` is the chance of having an action step there.
    pub fn chase(&self, flyer: &ShipEstimate, spot: FastPose, dial: &[Move], stress: u8, acts: f64) -> Chase {
        let onward = self.onward(flyer, spot, dial, stress);
        let failed =
            onward.iter().map(|(cargo, chase)| chase.times(cargo.loot())).fold(Chase::default(), Chase::or_better);
        let within = |it: &ContainerRoute| ramp(it.gap(spot, flyer.half, 0) - self.reach(), 0.0, -ROUGHNESS);
        let tries = self.cargo.iter().filter(|_| acts > 0.0).map(|it| (it.id, it.loot() * within(it)));
        let Some((container, worth)) = best(tries).filter(|it| it.1 > 0.0) else { return failed };
        let (stolen, chance) = (self.after_theft(&onward, container), acts * self.chance(flyer.ship));
        let either = |failed: f64, stolen: f64| failed + chance * (stolen - failed);
        let now = worth * (acts + STEAL_PAYOFF * chance * if self.is_last_theft() { 2.0 } else { 1.0 });
        Chase { now, next: either(failed.next, stolen.next), later: either(failed.later, stolen.later) }
    }

    /// What it is worth to try for this container from where the ship stands.
    pub fn theft(&self, flyer: &ShipEstimate, dial: &[Move], container: ContainerId) -> f64 {
        let now = self.cargo.iter().find(|it| it.id == container).map_or(0.0, ContainerRoute::loot);
        Chase { now, ..self.after_theft(&self.onward(flyer, flyer.now, dial, flyer.ship.tokens.stress), container) }
            .score()
    }

    /// A container that the ship could reach next round from this spot, if the convoy keeps its pace.
    pub fn next_quarry(&self, flyer: &ShipEstimate, spot: FastPose) -> Option<ContainerId> {
        let dial = moves(flyer.ship);
        let in_reach =
            |cargo: &&ContainerRoute| dial.iter().any(|it| cargo.gap(spot.then(it.step), flyer.half, 1) < self.reach());
        self.cargo.iter().filter(|cargo| cargo.rounds > 1).find(in_reach).map(|cargo| cargo.id)
    }

    fn is_last_theft(&self) -> bool {
        self.view.score.stolen + 1 >= self.view.mission.stolen_to_win
    }

    fn chance(&self, ship: &Ship) -> f64 {
        steal_chances(&self.view.mission)[usize::from(ship.tokens.tracking).min(MOST_TRACKING)]
    }

    /// Once one container is stolen the Empire needs all the rest, so they are worth the same.
    fn after_theft(&self, onward: &Onward, container: ContainerId) -> Chase {
        if self.is_last_theft() {
            return Chase { now: 0.0, next: 1.0, later: 1.0 };
        }
        onward.iter().filter(|it| it.0.id != container).map(|it| it.1).fold(Chase::default(), Chase::or_better)
    }

    /// The rounds after this one for each container, with the next manoeuvre that suits that container best.
    fn onward(&self, flyer: &ShipEstimate, spot: FastPose, dial: &[Move], stress: u8) -> Onward<'_> {
        let (reach, mut onward) = (self.reach(), Onward::new());
        let near = reach + flyer.half + CONTAINER_WIDTH / 2.0;
        for cargo in self.cargo.iter().filter(|it| it.rounds > 1).take(onward.capacity()) {
            let (next, later) = (spot.to_local(cargo.after(1)), spot.to_local(cargo.after(2)));
            let miss = |step: FastPose| {
                let short = squared(step.at - next) - near * near;
                squared(step.onward(STRIDE).at - later) + if short > 0.0 { SOONER * short } else { 0.0 }
            };
            let Some((it, _)) = best(flyable(dial, stress).map(|it| (it, -miss(it.step)))) else { continue };
            let next = nearness(cargo.gap(spot.then(it.step), flyer.half, 1), reach);
            let later = ramp(length(it.step.onward(STRIDE).at - later), LATER_REACH.1, LATER_REACH.0);
            onward.push((cargo, Chase { now: 0.0, next, later: if cargo.rounds > 2 { later } else { 0.0 } }));
        }
        onward
    }
}
