//! Choosing an action, by what it adds to the ship's place in the fight and in the mission.

use rangeband_geometry::Pose;

use super::dogfight::{Dogfight, Exchange};
use super::estimate::TableEstimate;
use super::fast_pose::FastPose;
use super::hazards::peril;
use super::ship_estimate::ShipEstimate;
use super::tables::{Moves, moves, top};
use super::traffic::Traffic;
use super::weights::{CAUTION, DEFENCE, LATER_ATTACKS, LOCK_KEEPS, REPAIR, REPOSITION, SECOND_USE, STRESS};
use crate::{
    ATTACK_DIE, Ability, Action, ActionOption, Card, CardRef, Colour, Command, DefenceTokens, Dial, Effect, Rule, Ship,
    ShipId, Token, View,
};

/// Any token is better than no action, in case the enemy does the unexpected.
const JUST_IN_CASE: f64 = 0.01;
/// Beyond any other action.
const THEFT: f64 = 100.0;

/// A ship at its action step.
pub struct Actor<'a> {
    pub sketch: &'a TableEstimate<'a>,
    pub flyer: &'a ShipEstimate<'a>,
    fight: Dogfight<'a>,
    dial: Moves,
    /// As it stands.
    pub exchange: Exchange,
}

/// The effects of a card's abilities that the filter lets through.
fn effects(ship: &Ship, card: Card, wanted: fn(&Ability) -> bool) -> impl Iterator<Item = &Effect> {
    ship.abilities().filter(move |held| held.card == card && wanted(held.ability)).flat_map(|held| match held.ability {
        Ability::When { then, .. } | Ability::Action { then, .. } => &then[..],
        _ => &[],
    })
}

/// Whether the manoeuvre on the ship's dial will leave it without an action.
fn will_be_idle(view: &View, ship: &Ship) -> bool {
    let Dial::Known(manoeuvre) = ship.dial else { return false };
    view.forecast(ship.id, manoeuvre)
        .is_some_and(|it| it.colour == Colour::Red || it.flight.bumped || !it.asteroids.is_empty())
}

impl<'a> Actor<'a> {
    pub fn new(sketch: &'a TableEstimate<'a>, ship: ShipId) -> Option<Self> {
        let flyer = sketch.flyer(ship)?;
        let fight = Dogfight::new(flyer, &sketch.flyers);
        Some(Self { sketch, flyer, exchange: fight.exchange(flyer.likely[0].0), fight, dial: moves(flyer.ship) })
    }

    /// Every answer with its score, the best first. Passing scores 0.
    pub fn ranked(&self, granted_by: Option<CardRef>, options: &[ActionOption]) -> Vec<(Command, f64)> {
        let (price, mut ranked) = (granted_by.map_or(0.0, |card| self.price(card)), vec![(Command::Pass, 0.0)]);
        let mut standing = None;

        for action in options.iter().filter(|it| it.barred.is_none()).map(|it| it.action) {
            if !matches!(action, Action::BarrelRoll { .. } | Action::Boost(_)) {
                ranked.push((Command::Act(action), self.worth(action) - price));
            } else if self.flyer.moved {
                // Before its manoeuvre, a shift would spoil what the dial was set for.
                let (traffic, before) = &*standing.get_or_insert_with(|| {
                    let traffic = Traffic::new(self.sketch, self.flyer);
                    let before = self.standing(&traffic, self.flyer.now);
                    (traffic, before)
                });
                let shifts = self.shifts(action).map(|(action, to)| (action, self.standing(traffic, to) - before));
                let best = top::<_, 3>(shifts).into_iter().find(|it| it.0 == action || self.landing(it.0).is_some());
                ranked.extend(best.map(|(action, gain)| (Command::Act(action), gain - REPOSITION - price)));
            }
        }
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        ranked
    }

    /// What a free action costs the ship.
    fn price(&self, card: CardRef) -> f64 {
        let (view, ship) = (self.sketch.view, self.flyer.ship);
        let prices = effects(&view[card.ship], card.card, |_| true).map(|effect| match effect {
            Effect::Gain(Token::Stress) if !ship.has(&Rule::ActsWhileStressed) => STRESS,
            Effect::SkipActionStep if !will_be_idle(view, ship) => THEFT / 2.0,
            // The card's action is spent already, and passing would waste it.
            Effect::ShedLock => -THEFT / 2.0,
            _ => 0.0,
        });
        prices.sum()
    }

    /// The ways to make a boost or a barrel roll that are worth a look, and where each ends. The first is legal.
    fn shifts(&self, action: Action) -> impl Iterator<Item = (Action, FastPose)> {
        let limit = self.flyer.ship.size().roll_limit();
        let first = self.landing(action).map(|pose| (action, FastPose::of(pose)));
        let ends = [-limit, limit].map(|end| match first? {
            (Action::BarrelRoll { flank, offset }, to) => {
                Some((Action::BarrelRoll { flank, offset: end }, to.onward(end - offset)))
            }
            _ => None,
        });
        first.into_iter().chain(ends.into_iter().flatten())
    }

    pub fn landing(&self, action: Action) -> Option<Pose> {
        let (view, ship) = (self.sketch.view, self.flyer.ship.id);
        let shift = match action {
            Action::BarrelRoll { flank, offset } => view.barrel_roll(ship, flank, offset),
            Action::Boost(bearing) => view.boost(ship, bearing),
            _ => None,
        };
        shift.filter(|it| it.barred.is_none()).map(|it| it.flight.to)
    }

    pub fn standing(&self, traffic: &Traffic, spot: FastPose) -> f64 {
        let (TableEstimate { view, convoy, .. }, flyer, stress) =
            (self.sketch, self.flyer, self.flyer.ship.tokens.stress);
        let fight = self.fight.exchange(spot).score() + self.fight.pursuit(spot).map_or(0.0, |(_, score)| score);
        fight + traffic.blocking(spot) + convoy.mission_value(flyer, spot, &self.dial, stress, 0.0)
            - peril(view, flyer.half, spot, &self.dial, stress)
            - self.sketch.bomb_risk(flyer, spot)
    }

    /// What the ship would gain in attack and in defence by becoming `changed`.
    fn gains(&self, changed: &ShipEstimate) -> (f64, f64) {
        let (before, after) =
            (self.exchange, Dogfight::new(changed, &self.sketch.flyers).exchange(changed.likely[0].0));
        let (worst, all) = (before.worst - after.worst, before.taken - after.taken);
        (after.given - before.given, (worst + LATER_ATTACKS * (all - worst)) * DEFENCE)
    }

    fn worth(&self, action: Action) -> f64 {
        let flyer = self.flyer;
        match action {
            Action::Steal(container) => THEFT + self.sketch.convoy.theft(flyer, &self.dial, container),
            Action::Focus => {
                let dodges = DefenceTokens { focus: true, ..flyer.dodges };
                let (attack, defence) = self.gains(&ShipEstimate { aims: true, dodges, ..flyer.clone() });
                attack.max(defence) + SECOND_USE * attack.min(defence) + 2.0 * JUST_IN_CASE
            }
            Action::Evade => {
                let dodges = DefenceTokens { evade: true, ..flyer.dodges };
                self.gains(&ShipEstimate { dodges, ..flyer.clone() }).1 + JUST_IN_CASE
            }
            Action::Lock(target) if flyer.locks.contains(target) => -JUST_IN_CASE,
            Action::Lock(target) => {
                let prize = self.sketch.flyer(target).map_or(0.0, |it| it.prize * it.per_damage);
                let keeps = if flyer.locks.is_empty() { LOCK_KEEPS * prize } else { 0.0 };
                self.gains(&ShipEstimate { locks: [target].into_iter().collect(), ..flyer.clone() }).0 + keeps
            }
            Action::Card { card, target } => {
                self.special_worth(card, target).unwrap_or_else(|| self.card_worth(card, target))
            }
            Action::BarrelRoll { .. } | Action::Boost(_) => 0.0,
        }
    }

    fn card_worth(&self, card: Card, target: Option<ShipId>) -> f64 {
        let (mut chance, mut worth) = (1.0, 0.0);
        for effect in effects(self.flyer.ship, card, |ability| matches!(ability, Ability::Action { .. })) {
            match effect {
                Effect::Roll(faces) => {
                    chance *= ATTACK_DIE.iter().filter(|face| faces.contains(face)).count() as f64 / 8.0;
                }
                Effect::Repair => worth += chance * REPAIR,
                Effect::SwitchOn => worth += chance * self.switched_on(card),
                Effect::FreeAction(_) | Effect::Gain(Token::Focus | Token::Evade) => {
                    let friend = target.and_then(|ship| Actor::new(self.sketch, ship));
                    let friend = friend.as_ref().unwrap_or(self);
                    if !friend.flyer.ship.is_stressed() {
                        worth += chance * (friend.worth(Action::Focus).max(friend.worth(Action::Evade)) - JUST_IN_CASE);
                    }
                }
                Effect::RegainShield => worth += chance * CAUTION * self.flyer.care * self.flyer.per_damage,
                _ => {}
            }
        }
        worth
    }

    fn switched_on(&self, card: Card) -> f64 {
        let mut ship = self.flyer.ship.clone();
        ship.switched_on.insert(card);
        ship.refresh();
        let fresh = ShipEstimate::new(self.sketch.view, &ship, self.flyer.now);
        let (attack, defence) =
            self.gains(&ShipEstimate { care: self.flyer.care, likely: self.flyer.likely.clone(), ..fresh });
        attack + defence
    }
}
