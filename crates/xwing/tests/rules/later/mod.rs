//! The cards and rules from after wave 3. Each test is named after its card's id or its rule's number.
//!
//! This file holds what the tests share. `pilots` is a good first read.

mod abilities;
mod advice;
mod arcs;
mod attacks;
mod bomb_cards;
mod bomb_drops;
mod bomb_games;
mod bomb_tokens;
mod borrowing;
mod building;
mod cloak;
mod damage;
mod dice;
mod docking;
mod factions;
mod flying;
mod moves;
mod obstacles;
mod odds;
mod pilots;
mod pup;
mod random;
mod setting_up;
mod timing;
mod tokens;
mod tournament;
mod upgrades;

use rangeband_xwing::*;

use crate::scene::*;

/// Behind [`rebel`] and facing it, well inside a range band.
fn behind(band: u8) -> Start {
    at(400.0, 310.0 - 100.0 * f64::from(band), 0.0)
}

/// To the right of [`rebel`] and facing it, well inside a range band.
fn abeam(band: u8) -> Start {
    at(390.0 + 100.0 * f64::from(band), 300.0, 270.0)
}

/// A shuttle that takes no part, but for its passenger.
fn emperor() -> (&'static str, Start) {
    ("omicrongrouppilot emperorpalpatine", at(800.0, 800.0, 180.0))
}

fn docked() -> Start {
    Start { docked: true, ..rebel() }
}

fn cloaked(start: Start) -> Start {
    Start { cloak: 1, ..start }
}

/// Picks one way of dropping the ship's first upgrade.
fn drop_by(ship: ShipId, way: DropWay) -> Command {
    choose(Choice::Drop(Landing { card: upgrade_of(ship), way }))
}

fn is_drop(decision: &Decision) -> bool {
    matches!(decision, Decision::Choose { about: About::Drop(..), .. })
}

fn choose(choice: Choice) -> Command {
    Command::Choose(choice)
}

fn card(ship: ShipId, upgrade: u8) -> CardRef {
    CardRef { ship, card: Card::Upgrade(upgrade) }
}

fn offer_of(wanted: CardRef) -> impl Fn(&Decision) -> bool {
    move |decision| match *decision {
        Decision::UseCard { card, .. } => card == wanted,
        Decision::Choose { card, .. }
        | Decision::Act { granted_by: card, .. }
        | Decision::Attack { granted_by: card, .. } => card == Some(wanted),
        _ => false,
    }
}

impl Play {
    fn held(&self, ship: ShipId, token: Token) -> u8 {
        self.ship(ship).tokens[token]
    }

    fn is_at(&self, wanted: impl Fn(&Decision) -> bool) -> bool {
        self.due().is_some_and(|(_, decision)| wanted(&decision))
    }

    /// The cards whose abilities have been announced so far.
    fn cards_used(&self) -> Vec<CardRef> {
        seen!(self, Event::CardUsed { card, .. } => card)
    }

    /// Uses a card that names a result or guesses a number before a roll, and then rolls these dice.
    #[track_caller]
    fn call(&mut self, choice: Choice, outcomes: &[u32]) -> &mut Self {
        let autoplay = std::mem::replace(&mut self.autoplay, false);
        self.answer(Command::UseCard).autoplay = autoplay;
        self.dice(outcomes).answer(choose(choice))
    }
}
