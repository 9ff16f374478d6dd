//! The part of a ship that goes for objects: being in reach of one this round, the next and the one after.

use arrayvec::ArrayVec;

use super::{Route, Tactics};
use crate::computer::fast_pose::{FastPose, length, squared};
use crate::computer::hazards::{flyable, stress_after};
use crate::computer::ship_estimate::ShipEstimate;
use crate::computer::tables::{Move, best, moves, ramp};
use crate::computer::weights::{
    TAKE_LATER, TAKE_NEXT, TAKE_NOW, TAKE_PAYOFF, TAKER_DIAL, TAKER_ENDURANCE, TAKER_SKILL, URGENCY,
};
use crate::{Ability, ActionKind, Colour, Haul, ObjectId, ObjectState, Passing, Phase, Ship, ShipId, Side, View};

/// The middle of where a ship can be after one more manoeuvre is this far ahead of it.
const STRIDE: f64 = 110.0;
/// An object is surely in reach from there at the first distance, and out of mind at the second.
const LATER_REACH: (f64, f64) = (150.0, 550.0);
/// How much more it matters to be in reach next round than to be well placed for the one after.
const SOONER: f64 = 100.0;

/// For each of the objects that are the first to escape.
type Onward<'a> = ArrayVec<(&'a Route, Chase), 12>;

/// A side's haul, as it stands.
#[derive(Clone, Copy)]
pub struct Quest<'a> {
    pub haul: &'a Haul,
    /// The one ship that has the role for it, or that should be given it.
    pub taker: Option<ShipId>,
    /// How many more objects have to be taken.
    pub left: u8,
    /// Whether it takes a ship's action, and if so whether a stressed ship can do it.
    pub while_stressed: Option<bool>,
}

/// How well placed a ship is, each from 0 to about 1.
#[derive(Clone, Copy, Default)]
pub struct Chase {
    pub now: f64,
    pub next: f64,
    pub later: f64,
}

impl Chase {
    pub fn score(self) -> f64 {
        TAKE_NOW * self.now + TAKE_NEXT * self.next + TAKE_LATER * self.later
    }

    fn times(self, share: f64) -> Self {
        Self { now: share * self.now, next: share * self.next, later: share * self.later }
    }

    fn or_better(self, other: Self) -> Self {
        if other.score() > self.score() { other } else { self }
    }
}

impl<'a> Quest<'a> {
    pub fn new(view: &'a View, side: Side, routes: &[Route]) -> Option<Self> {
        let haul =
            view.goals.hauls[side.index()].as_ref().filter(|haul| routes.iter().any(|it| it.kind == haul.kind))?;
        let while_stressed = view.special_rule(haul.card)?.abilities.iter().find_map(|ability| match *ability {
            Ability::Action { instead_of_attack: false, while_stressed, .. } => Some(while_stressed),
            _ => None,
        });
        let taker = haul.role.and_then(|role| view.holder(role)).map(|ship| ship.id);
        Some(Self {
            haul,
            taker,
            left: haul.wanted.saturating_sub(view.objects_in(haul.kind, ObjectState::Taken)),
            while_stressed,
        })
    }

    pub fn passing(&self, view: &View) -> Option<Passing> {
        view.mission.markers[self.haul.role?.index()].passes
    }

    pub fn bonus_of(&self, ship: &Ship) -> u8 {
        self.haul.contest.as_ref().map_or(0, |it| it.bonus_of(ship))
    }

    pub fn chance(&self, bonus: u8) -> f64 {
        self.haul.contest.as_ref().map_or(1.0, |it| it.chance(bonus))
    }

    fn is_last(&self) -> bool {
        self.haul.takes && self.left <= 1
    }

    /// Once one object is taken the other side needs all the rest, so they are worth the same.
    fn after_taking(&self, onward: &Onward, object: ObjectId) -> Chase {
        if self.is_last() {
            return Chase { now: 0.0, next: 1.0, later: 1.0 };
        }
        onward
            .iter()
            .filter(|it| it.0.id != object || !self.haul.takes)
            .map(|it| it.1)
            .fold(Chase::default(), Chase::or_better)
    }
}

fn loot(route: &Route) -> f64 {
    if route.needed { 1.0 } else { 1.0 - URGENCY }
}

fn without_taking(onward: &Onward) -> Chase {
    onward.iter().map(|(route, chase)| chase.times(loot(route))).fold(Chase::default(), Chase::or_better)
}

impl Tactics<'_> {
    pub fn has_quest(&self, side: Side) -> bool {
        self.quests[side.index()].is_some()
    }

    /// Whether the side's ships spend their action on an object, so that one which bumps cannot.
    pub fn needs_action(&self, side: Side) -> bool {
        self.quests[side.index()].is_some_and(|it| it.while_stressed.is_some())
    }

    pub fn is_taker(&self, ship: &Ship) -> bool {
        self.quests[ship.side.index()].is_some_and(|it| it.taker == Some(ship.id))
    }

    pub(super) fn wanted_by(&self, quest: &Quest) -> impl Iterator<Item = &Route> + Clone + use<'_> {
        let kind = quest.haul.kind;
        self.routes.iter().filter(move |it| it.kind == kind)
    }

    fn open_to(&self, quest: &Quest, ship: ShipId) -> impl Iterator<Item = &Route> + use<'_> {
        self.wanted_by(quest).filter(move |it| it.claimed.is_none_or(|by| by == ship))
    }

    /// Leaves an object to the ship that ends its move in reach of it, so that its friends go for others.
    pub fn claim(&mut self, flyer: &ShipEstimate, spot: FastPose) {
        let Some(Quest { haul: &Haul { kind, reach, role: None, takes: true, contest: None, .. }, .. }) =
            self.quests[flyer.ship.side.index()]
        else {
            return;
        };
        let is_free = |it: &&mut Route| it.kind == kind && it.claimed.is_none() && it.gap(spot, flyer.half, 0) < reach;
        if let Some(route) = self.routes.iter_mut().find(is_free).filter(|_| flyer.ship.has_a_dial()) {
            route.claimed = Some(flyer.ship.id);
        }
    }

    /// How well the ship suits the role of taking objects, wherever it is. One that moves early is hard to block.
    pub fn fitness(&self, ship: &Ship) -> f64 {
        let easy = moves(self.view, ship).iter().filter(|it| it.colour != Colour::Red).count() as f64;
        TAKER_ENDURANCE * ship.endurance() + TAKER_DIAL * easy - TAKER_SKILL * f64::from(ship.skill)
    }

    /// With the best manoeuvre that the ship has, if it has yet to move, and no ship in its way.
    pub fn best_chase(&self, flyer: &ShipEstimate, dial: &[Move]) -> Chase {
        let stress = flyer.stress();
        if flyer.moved || flyer.ship.is_ionised() {
            let spot = if flyer.moved { flyer.now } else { flyer.likely[0].0 };
            return self.chase(
                flyer,
                spot,
                dial,
                stress,
                f64::from(u8::from(!flyer.moved || self.is_yet_to_try(flyer.ship))),
            );
        }
        let ends = flyable(dial, stress).map(|it| (flyer.now.then(it.step), stress_after(stress, it.colour)));
        let ends = ends.filter(|(end, _)| end.room(flyer.half, self.view.table) >= 0.0);
        ends.map(|(end, stress)| self.chase(flyer, end, dial, stress, 1.0)).fold(Chase::default(), Chase::or_better)
    }

    fn is_yet_to_try(&self, ship: &Ship) -> bool {
        let has_tried = |quest: Quest| ship.done.contains(ActionKind::Card(quest.haul.card));
        self.view.phase == Phase::Activation
            && self.view.active == Some(ship.id)
            && !self.quests[ship.side.index()].is_some_and(has_tried)
    }

    /// From the end of this round's move. `acts` is the chance of having an action step there.
    pub fn chase(&self, flyer: &ShipEstimate, spot: FastPose, dial: &[Move], stress: u8, acts: f64) -> Chase {
        let Some(quest) = &self.quests[flyer.ship.side.index()] else { return Chase::default() };
        let acts = quest.while_stressed.map_or(1.0, |may| if may || stress == 0 { acts } else { 0.0 });
        let onward = self.onward(quest, flyer, spot, dial, stress);
        let failed = without_taking(&onward);
        let within = |it: &Route| it.within(it.gap(spot, flyer.half, 0), quest.haul.reach);
        let tries = self.open_to(quest, flyer.ship.id).filter(|_| acts > 0.0).map(|it| (it.id, loot(it) * within(it)));
        let Some((object, worth)) = best(tries).filter(|it| it.1 > 0.0) else { return failed };
        let (taken, chance) = (quest.after_taking(&onward, object), acts * quest.chance(quest.bonus_of(flyer.ship)));
        let either = |failed: f64, taken: f64| failed + chance * (taken - failed);
        let now = worth * (acts + TAKE_PAYOFF * chance * if quest.is_last() { 2.0 } else { 1.0 });
        Chase { now, next: either(failed.next, taken.next), later: either(failed.later, taken.later) }
    }

    /// For a ship that could try only from the next round on.
    pub(super) fn standby(&self, flyer: &ShipEstimate, spot: FastPose, dial: &[Move], stress: u8) -> Chase {
        let quest = self.quests[flyer.ship.side.index()];
        quest.map_or_else(Chase::default, |quest| without_taking(&self.onward(&quest, flyer, spot, dial, stress)))
    }

    /// What it is worth to try for this object from where the ship stands. `None` if its side does not want it.
    pub fn taking(&self, flyer: &ShipEstimate, dial: &[Move], object: ObjectId) -> Option<f64> {
        let quest = self.quests[flyer.ship.side.index()].as_ref()?;
        let now = loot(self.wanted_by(quest).find(|it| it.id == object)?);
        Some(
            Chase { now, ..quest.after_taking(&self.onward(quest, flyer, flyer.now, dial, flyer.stress()), object) }
                .score(),
        )
    }

    /// An object that the ship could reach next round from this spot, if the objects keep their pace.
    pub fn next_quarry(&self, flyer: &ShipEstimate, spot: FastPose) -> Option<ObjectId> {
        let (quest, dial) = (self.quests[flyer.ship.side.index()].as_ref()?, moves(self.view, flyer.ship));
        let in_reach =
            |route: &&Route| dial.iter().any(|it| route.gap(spot.then(it.step), flyer.half, 1) < quest.haul.reach);
        self.open_to(quest, flyer.ship.id).filter(|it| it.rounds > 1).find(in_reach).map(|it| it.id)
    }

    /// The rounds after this one for each object, with the next manoeuvre that suits that object best.
    fn onward(&self, quest: &Quest, flyer: &ShipEstimate, spot: FastPose, dial: &[Move], stress: u8) -> Onward<'_> {
        let (reach, mut onward) = (quest.haul.reach, Onward::new());
        for route in self.open_to(quest, flyer.ship.id).filter(|it| it.rounds > 1).take(onward.capacity()) {
            let near = reach + flyer.half + route.width / 2.0;
            let (next, later) = (spot.to_local(route.after(1)), spot.to_local(route.after(2)));
            let miss = |step: FastPose| {
                let short = squared(step.at - next) - near * near;
                squared(step.onward(STRIDE).at - later) + if short > 0.0 { SOONER * short } else { 0.0 }
            };
            let Some((it, _)) = best(flyable(dial, stress).map(|it| (it, -miss(it.step)))) else { continue };
            let next = route.nearness(route.gap(spot.then(it.step), flyer.half, 1), reach);
            let later = ramp(length(it.step.onward(STRIDE).at - later), LATER_REACH.1, LATER_REACH.0);
            onward.push((route, Chase { now: 0.0, next, later: if route.rounds > 2 { later } else { 0.0 } }));
        }
        onward
    }
}
