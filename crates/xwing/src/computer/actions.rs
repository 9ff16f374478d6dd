//! Choosing an action, by what it adds to the ship's place in the fight and in the mission.

use std::cell::OnceCell;

use rangeband_geometry::Pose;

use super::dogfight::{Dogfight, Exchange};
use super::estimate::TableEstimate;
use super::fast_pose::FastPose;
use super::harm::hurts_to_take;
use super::hazards::{FLEEING, obstacle_cost, obstacles_hit, peril, stress_after};
use super::ship_estimate::ShipEstimate;
use super::tables::{Moves, best, moves, step, top};
use super::traffic::Traffic;
use super::weights::{BUMP, DEFENCE, LATER_ATTACKS, LOCK_KEEPS, REPOSITION, SECOND_USE, STRESS};
use crate::{
    Ability, Action, ActionOption, CardRef, Colour, Command, Cost, DefenceTokens, Dial, Effect, Forecast, ObjectId,
    Permit, Rule, Ship, ShipId, Token, View, Who,
};

/// Any token is better than no action, in case the enemy does the unexpected.
const JUST_IN_CASE: f64 = 0.01;
/// Beyond any other action or attack.
const DECISIVE: f64 = 100.0;

/// A ship that is about to act, or to move by a card.
pub struct Actor<'a> {
    pub sketch: &'a TableEstimate<'a>,
    pub flyer: &'a ShipEstimate<'a>,
    fight: Dogfight<'a>,
    /// Only a move needs them.
    surroundings: OnceCell<Box<(Moves, Traffic)>>,
    /// As it stands.
    pub exchange: Exchange,
}

/// Whether the manoeuvre on the ship's dial will leave it without an action.
fn will_be_idle(view: &View, ship: &Ship) -> bool {
    let Dial::Known(manoeuvre) = ship.dial else { return false };
    view.forecast(ship.id, manoeuvre)
        .is_some_and(|it| it.colour == Colour::Red || it.flight.bumped || !it.asteroids.is_empty())
}

fn legal(options: &[ActionOption]) -> impl Iterator<Item = Action> {
    options.iter().filter(|it| it.barred.is_none()).map(|it| it.action)
}

impl<'a> Actor<'a> {
    pub fn new(sketch: &'a TableEstimate<'a>, ship: ShipId) -> Option<Self> {
        Some(Self::of(sketch, sketch.flyer(ship)?))
    }

    pub fn of(sketch: &'a TableEstimate<'a>, flyer: &'a ShipEstimate<'a>) -> Self {
        let fight = Dogfight::new(flyer, &sketch.flyers);
        Self { sketch, flyer, exchange: fight.exchange(flyer.likely[0].0), fight, surroundings: OnceCell::new() }
    }

    fn surroundings(&self) -> &(Moves, Traffic) {
        self.surroundings
            .get_or_init(|| Box::new((moves(self.sketch.view, self.flyer.ship), Traffic::new(self.sketch, self.flyer))))
    }

    /// Every answer with its score. Passing scores 0.
    pub fn scored(&self, granted_by: Option<CardRef>, options: &[ActionOption]) -> Vec<(Command, f64)> {
        let (price, mut scored) = (granted_by.map_or(0.0, |card| self.price(card)), vec![(Command::Pass, 0.0)]);
        let mut before = None;
        for action in legal(options) {
            let (view, ship) = (self.sketch.view, self.flyer.ship);
            let price = price - if hurts_to_take(view, ship, action) { self.flyer.harm_for(ship.side) } else { 0.0 };
            if !action.is_shift() {
                scored.push((Command::Act(action), self.worth(action) - price));
            } else {
                // Before its manoeuvre, a shift is worth what the dial then makes of it.
                let score = |spot| if self.flyer.moved { self.standing(spot) } else { self.after_dial_from(spot) };
                let before = *before.get_or_insert_with(|| score(self.flyer.now));
                let best = self.best_shift(action, score);
                scored.extend(best.map(|(action, after)| (Command::Act(action), after - before - REPOSITION - price)));
            }
        }
        scored
    }

    /// Each way to decloak, and staying cloaked, by where the ship's dial then takes it.
    pub fn decloaks(&self, options: &[ActionOption]) -> Vec<(Command, f64)> {
        let [cloaked, seen] = [true, false].map(|is_cloaked| self.flyer.cloaked(is_cloaked));
        let [cloaked, seen] = [&cloaked, &seen].map(|flyer| Actor::of(self.sketch, flyer));
        let ways = legal(options).filter_map(|way| self.best_shift(way, |to| seen.after_dial_from(to)));
        let stay = (Command::Pass, cloaked.after_dial_from(self.flyer.now) - REPOSITION);
        ways.map(|(way, score)| (Command::Act(way), score)).chain([stay]).collect()
    }

    fn after_dial_from(&self, from: FastPose) -> f64 {
        let (ship, traffic) = (self.flyer.ship, &self.surroundings().1);
        let Dial::Known(manoeuvre) = ship.dial else { return self.standing(from) };
        let end = from.then(step(ship.size(), manoeuvre));
        let (obstacles, _) = obstacles_hit(self.sketch.view, ship, from, manoeuvre, end);
        self.standing(end) - BUMP * traffic.arrival(end, end).blocked - obstacles
    }

    /// What a free action costs the ship.
    fn price(&self, card: CardRef) -> f64 {
        let (view, ship) = (self.sketch.view, self.flyer.ship);
        let grants = |it: &&Ability| it.effects().iter().any(|effect| matches!(effect, Effect::FreeAction(..)));
        let Some(ability) = view.abilities_of(card).iter().find(grants) else { return 0.0 };
        let stress = if view.has(ship, &Rule::May(Permit::ActWhileStressed)) { 0.0 } else { STRESS };
        let prices = ability.effects().iter().map(|effect| match effect {
            Effect::Gain(Who::You | Who::Chosen, Token::Stress) => stress,
            Effect::SkipActionStep if !will_be_idle(view, ship) => DECISIVE / 2.0,
            // The card's action is spent already, and passing would waste it.
            Effect::ShedLock => -DECISIVE / 2.0,
            _ => 0.0,
        });
        prices.sum::<f64>() + if ability.costs().contains(&Cost::Stress) { stress } else { 0.0 }
    }

    /// The best legal way to make this boost or barrel roll, of those that are worth a look.
    fn best_shift(&self, action: Action, score: impl Fn(FastPose) -> f64) -> Option<(Action, f64)> {
        if let Action::OtherRoll(_) = action {
            let ends = self.sketch.view.shift_ends(self.flyer.ship.id, action).into_iter().chain([action]);
            return best(ends.filter_map(|it| Some((it, score(FastPose::of(self.landing(it)?))))));
        }
        let (to, limit) = (FastPose::of(self.landing(action)?), self.sketch.view.roll_limit(self.flyer.ship.id));
        let ends = [-limit, limit].map(|end| match action {
            Action::BarrelRoll { flank, offset } => {
                Some((Action::BarrelRoll { flank, offset: end }, to.onward(end - offset)))
            }
            _ => None,
        });
        let shifts =
            [(action, to)].into_iter().chain(ends.into_iter().flatten()).map(|(action, to)| (action, score(to)));
        top::<_, 3>(shifts).into_iter().find(|it| it.0 == action || self.landing(it.0).is_some())
    }

    pub fn landing(&self, action: Action) -> Option<Pose> {
        let shift = self.sketch.view.reposition(self.flyer.ship.id, action);
        shift.filter(|it| it.barred.is_none()).map(|it| it.flight.to)
    }

    /// What it is worth to be here when the shooting starts.
    pub fn standing(&self, spot: FastPose) -> f64 {
        self.fight.exchange(spot).score() + self.footing(spot)
    }

    /// The same, without this round's fire.
    pub fn footing(&self, spot: FastPose) -> f64 {
        let (sketch, flyer, (dial, traffic)) = (self.sketch, self.flyer, self.surroundings());
        self.fight.pursuit(spot).map_or(0.0, |(_, score)| score)
            + traffic.blocking(spot)
            + sketch.mission_value(flyer, spot, dial, flyer.stress(), 0.0)
            - peril(sketch.view, flyer.half, flyer.duty, spot, dial, flyer.stress())
            - sketch.bomb_risk(flyer, spot)
    }

    /// What a manoeuvre is worth once it is flown.
    pub fn after(&self, forecast: &Forecast) -> f64 {
        if forecast.flees || forecast.escapes {
            return if forecast.escapes && self.flyer.duty.exit.is_some() { FLEEING } else { -FLEEING };
        }
        let stress = if self.flyer.ship.has_a_dial() { stress_after(self.flyer.stress(), forecast.colour) } else { 0 };
        self.standing(FastPose::of(forecast.flight.to))
            - STRESS * f64::from(stress)
            - forecast.asteroids.iter().map(|&it| obstacle_cost(self.sketch.view, it)).sum::<f64>()
            - if forecast.flight.bumped { BUMP } else { 0.0 }
    }

    /// What the ship would gain in attack and in defence by becoming `changed`.
    pub fn gains(&self, changed: &ShipEstimate) -> (f64, f64) {
        let (before, after) = (self.exchange, self.exchange_as(changed));
        let (worst, all) = (before.worst - after.worst, before.taken - after.taken);
        (after.given - before.given, (worst + LATER_ATTACKS * (all - worst)) * DEFENCE)
    }

    pub fn exchange_as(&self, changed: &ShipEstimate) -> Exchange {
        Dogfight::new(changed, &self.sketch.flyers).exchange(changed.likely[0].0)
    }

    /// For a focus, an evade or a cloak token.
    pub fn token_worth(&self, action: Action) -> f64 {
        let flyer = self.flyer;
        let evading = |evade| ShipEstimate { dodges: DefenceTokens { evade, ..flyer.dodges }, ..flyer.clone() };
        match action {
            Action::Focus => {
                let dodges = DefenceTokens { focus: true, ..flyer.dodges };
                let (attack, defence) = self.gains(&ShipEstimate { aims: true, dodges, ..flyer.clone() });
                attack.max(defence) + SECOND_USE * attack.min(defence) + JUST_IN_CASE
            }
            // A further token serves against an attack that those which the ship has do not.
            Action::Evade if flyer.dodges.evade => {
                let bare = self.exchange_as(&evading(false));
                let (worst, all) = (bare.worst - self.exchange.worst, bare.taken - self.exchange.taken);
                DEFENCE * (all - worst * f64::from(flyer.ship.tokens[Token::Evade])).min(worst).max(0.0)
            }
            Action::Evade => self.gains(&evading(true)).1,
            _ => {
                let (attack, _) = self.gains(&flyer.cloaked(true));
                // The dice serve against every attack, and the decloak is a move for nothing.
                attack + DEFENCE * (self.exchange.taken - self.exchange_as(&flyer.cloaked(true)).taken) + REPOSITION
            }
        }
    }

    pub fn worth(&self, action: Action) -> f64 {
        let flyer = self.flyer;
        let tried = || self.sketch.action_worth(flyer.ship.id, action);
        match action {
            Action::Focus | Action::Evade | Action::Cloak => self.token_worth(action) + JUST_IN_CASE,
            Action::Lock(target) if flyer.locks.contains(target) => -JUST_IN_CASE,
            Action::Lock(target) => {
                let prize = self.sketch.flyer(target).map_or(0.0, |it| it.prize * it.per_damage);
                let keeps = if flyer.locks.is_empty() { LOCK_KEEPS * prize } else { 0.0 };
                self.gains(&ShipEstimate { locks: [target].into_iter().collect(), ..flyer.clone() }).0 + keeps
            }
            Action::Reinforce { aft } => self.reinforcing(aft) + JUST_IN_CASE,
            Action::RotateArc(to) => self.gains(&flyer.with_mobile_arc(to)).0,
            Action::Object { object, .. } => self.taking(object).unwrap_or_else(tried),
            Action::Second(_)
            | Action::Card { .. }
            | Action::Jam(_)
            | Action::Coordinate(_)
            | Action::Reload
            | Action::Slam(_) => tried(),
            Action::BarrelRoll { .. } | Action::OtherRoll(_) | Action::Boost(_) => 0.0,
        }
    }

    /// The token serves against every attack from its side of the ship.
    fn reinforcing(&self, aft: bool) -> f64 {
        let (flyer, spot) = (self.flyer, self.flyer.likely[0].0);
        let is_on_that_side = |it: &&ShipEstimate| (spot.to_local(it.likely[0].0.at).y < -flyer.half) == aft;
        let attackers = Vec::from_iter(self.sketch.flyers.iter().filter(is_on_that_side).cloned());
        let taken = |evade| {
            let flyer = ShipEstimate { dodges: DefenceTokens { evade, ..flyer.dodges }, ..flyer.clone() };
            Dogfight::new(&flyer, &attackers).exchange(spot).taken
        };
        DEFENCE * (taken(false) - taken(true))
    }

    fn taking(&self, object: ObjectId) -> Option<f64> {
        let (sketch, ship) = (self.sketch, self.flyer.ship);
        let worth = DECISIVE + sketch.tactics.taking(self.flyer, &self.surroundings().0, object)?;
        // What has to be carried away is lost with a ship that is only waiting to fire back.
        let is_carried = !sketch.view.goals.runners[ship.side.index()].is_empty();
        let has_other_carrier =
            sketch.flyers.iter().any(|it| it.ship.side == ship.side && it.ship.hull > 0 && it.duty.exit.is_some());
        Some(if is_carried && ship.hull == 0 && !has_other_carrier { -worth } else { worth })
    }
}
