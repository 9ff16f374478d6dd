//! The publisher's rulings on our cards and rules, and what pairs of cards do together.
//!
//! `reported` holds the cases that players sent in. `choices` and `obvious` show that the referee takes no choice away,
//! and which answers play themselves. The other files go by the part of the game.

mod actions;
mod attacks;
mod choices;
mod damage;
mod locks;
mod movement;
mod obvious;
mod reported;

use rangeband_xwing::*;

use crate::scene::*;

const ROLL: Action = Action::BarrelRoll { flank: Flank::Left, offset: 0.0 };

fn held(play: &Play, ship: ShipId, token: Token) -> u8 {
    play.ship(ship).tokens[token]
}

fn locks(play: &Play, ship: ShipId) -> Vec<ShipId> {
    play.ship(ship).locks.into()
}

fn faceup_cards(play: &Play, ship: ShipId) -> Vec<String> {
    play.ship(ship).faceup.iter().map(|it| it.card.id.clone()).collect()
}

fn damage_card(play: &Play, ship: ShipId, place: usize) -> Card {
    Card::Damage(play.ship(ship).faceup[place].id)
}

fn nth_upgrade(ship: ShipId, place: u8) -> CardRef {
    CardRef { ship, card: Card::Upgrade(place) }
}

fn use_of(wanted: CardRef) -> impl Fn(&Decision) -> bool {
    move |decision| matches!(*decision, Decision::UseCard { card, .. } if card == wanted)
}

/// Whether this decision is the one that is due.
fn is_due(play: &Play, wanted: impl Fn(&Decision) -> bool) -> bool {
    play.due().is_some_and(|(_, decision)| wanted(&decision))
}

/// Level with [`rebel`], and this far to its right.
fn beside(x: f64) -> Start {
    at(400.0 + x, 300.0, 0.0)
}

fn with_lock(start: Start) -> Start {
    Start { lock: Some(0), ..start }
}

fn with_focus(start: Start) -> Start {
    Start { focus: 1, ..start }
}

fn unshielded(start: Start) -> Start {
    Start { shields_lost: 9, ..start }
}
