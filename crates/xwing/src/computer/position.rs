//! The score of the table that a trial has come to. Only the difference between two such scores means anything.

use super::actions::Actor;
use super::bombs::FACEUP_CARD;
use super::estimate::TableEstimate;
use super::ship_estimate::ShipEstimate;
use super::targets::shot_worth;
use super::weights::{ION, KILL, LOCK_KEEPS, REPAIR, STRESS};
use crate::{AttackStage, Event, Fitted, Permit, Phase, Rule, Ship, ShipId, Side, Token, View};

/// An action that a ship is about to have.
const ACTION: f64 = 0.3;
/// Each focus or evade token, besides what it does for the attacks that are foreseen.
const SPARE_TOKEN: f64 = 0.04;
/// A card that is still to be used, and more for each of its points.
const KEPT_CARD: (f64, f64) = (0.2, 0.08);
/// A token that is put by on a card, as long as the card has few.
const STORED_TOKEN: f64 = 0.1;
const MOST_STORED: u32 = 4;
/// A jam token that is waiting for something to take.
const JAM: f64 = 0.15;
/// A step towards one of the mission's victories.
const PROGRESS: f64 = 5.0;

pub struct Position<'a> {
    /// The table before the trial, as it was foreseen.
    pub before: &'a TableEstimate<'a>,
    pub view: &'a View,
    pub events: &'a [Event],
    pub acts_next: Option<ShipId>,
    pub has_fired: Option<ShipId>,
}

fn kept_cards(ship: &Ship) -> f64 {
    let worth = |it: &Fitted| {
        let card = KEPT_CARD.0 + KEPT_CARD.1 * f64::from(it.card.cost.max(0));
        let stored: u32 = it.tokens_held().filter(|it| !it.0.spares_its_card()).map(|it| u32::from(it.1)).sum();
        card * (1.0 + f64::from(it.spares())) + STORED_TOKEN * f64::from(stored.min(MOST_STORED))
    };
    ship.upgrades.iter().filter(|it| !it.discarded).map(worth).sum()
}

impl Position<'_> {
    pub fn score(&self, side: Side) -> f64 {
        let after = self.before.after(self.view);
        let sign = |ship: &Ship| if ship.side == side { 1.0 } else { -1.0 };
        let damage: f64 = self.before.flyers.iter().map(|it| it.harm_for(side) * self.damage_to(it.ship)).sum();
        let ships: f64 = after.flyers.iter().map(|it| sign(it.ship) * self.standing(&after, it)).sum();
        let attack = self.view.attack.as_ref().filter(|it| it.stage < AttackStage::Compared);
        let attack = attack.map_or(0.0, |it| sign(&self.view[it.shot.attacker]) * shot_worth(&after, &it.shot));
        let events: f64 = self.events.iter().map(|it| event_worth(it, |ship| sign(&self.view[ship]))).sum();
        damage + ships + attack + events + after.bombs_worth(side)
    }

    fn damage_to(&self, before: &Ship) -> f64 {
        let after = &self.view[before.id];
        let lost = f64::from(before.life()) - f64::from(after.life());
        if after.life() == 0 {
            return lost + if before.life() > 0 { KILL } else { 0.0 };
        }
        lost + (FACEUP_CARD - 1.0) * after.faceup.len().saturating_sub(before.faceup.len()) as f64
    }

    /// What a ship's tokens, cards, place and coming attack are worth to its own side.
    fn standing(&self, after: &TableEstimate, flyer: &ShipEstimate) -> f64 {
        let (view, ship) = (self.view, flyer.ship);
        let has_its_attack = match view.phase {
            Phase::Combat => !ship.had_turn && self.has_fired != Some(ship.id),
            phase => phase != Phase::End,
        };
        let before = self.before.flyer(ship.id).filter(|it| it.ship.pose != ship.pose);
        let mut worth = if ship.hull > 0 { self.holdings(flyer) } else { 0.0 };
        if has_its_attack || before.is_some() {
            let actor = Actor::of(after, flyer);
            worth += if has_its_attack { actor.exchange.given } else { 0.0 };
            let footing = |actor: &Actor| actor.footing(actor.flyer.likely[0].0);
            worth += before.map_or(0.0, |before| footing(&actor) - footing(&Actor::of(self.before, before)));
        }
        worth
    }

    fn holdings(&self, flyer: &ShipEstimate) -> f64 {
        let (view, ship) = (self.view, flyer.ship);
        let count = |token| f64::from(ship.tokens[token]);
        let minds_stress = !view.has(ship, &Rule::May(Permit::ActWhileStressed));
        let acts = self.acts_next == Some(ship.id) && !(ship.is_stressed() && minds_stress);
        let stress = STRESS * f64::from(flyer.stress()) * if minds_stress { 1.0 } else { 0.3 };
        let ion = ION * if ship.is_ionised() { 1.0 } else { count(Token::Ion) / 3.0 };
        let locks = ship.each_lock().filter(|&it| view[it].side != ship.side).count() as f64;
        let tokens = SPARE_TOKEN * (count(Token::Focus) + count(Token::Evade)) + LOCK_KEEPS * locks;
        // A ship that is nearly lost has little reason to keep a card for a better moment.
        let hull = self.before.view.ship(ship.id).map_or(1.0, |it| f64::from(it.hull) / f64::from(it.max_hull.max(1)));
        let cards = hull * kept_cards(ship);
        tokens + cards - stress - ion - JAM * count(Token::Jam) + if acts { ACTION } else { 0.0 }
    }
}

/// What the table does not show of an event's worth. `sign` is 1 for a friend, and -1 for an enemy.
fn event_worth(event: &Event, sign: impl Fn(ShipId) -> f64) -> f64 {
    match *event {
        Event::Repaired { ship, .. } | Event::ConditionRemoved { ship, .. } => REPAIR * sign(ship),
        Event::Escaped { ship } => PROGRESS * sign(ship),
        Event::Marked { .. } | Event::ObjectTaken { .. } | Event::Counted { .. } => PROGRESS,
        _ => 0.0,
    }
}
