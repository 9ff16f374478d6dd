//! The later cards that change dice, and the odds with them.
//!
//! This file holds what the tests share. No answer plays itself here, so that each test sees what is offered.

mod advice;
mod bans;
mod comparing;
mod figures;
mod loans;
mod pilots;
mod sampled;
mod trades;
mod upgrades;

use rangeband_xwing::*;

use super::{abeam, behind, card, choose, emperor, offer_of};
use crate::scene::*;

const PRIMARY: Weapon = Weapon::Primary;

/// The first ship of each side, when there are only those two.
const ONE: ShipId = ShipId(0);
const TWO: ShipId = ShipId(1);

fn with(focus: u8, evade: u8, start: Start) -> Start {
    Start { focus, evade, ..start }
}

fn stress(stress: u8, start: Start) -> Start {
    Start { stress, ..start }
}

/// With a lock on the other side's first ship.
fn locking(start: Start) -> Start {
    Start { lock: Some(0), ..start }
}

/// The first ship fires its primary weapon at the second. The outcomes are the attack dice, then the defence dice.
fn fire(attacker: (&str, Start), target: (&str, Start), outcomes: &[u32]) -> Play {
    fire_with(PRIMARY, attacker, target, outcomes)
}

fn fire_with(weapon: Weapon, attacker: (&str, Start), target: (&str, Start), outcomes: &[u32]) -> Play {
    let (mut play, _) = Scene::split(1, [attacker, target]).manual().start();
    play.declare(ONE, weapon, TWO, outcomes);
    play
}

/// The first ship fires at the last. This many ships are on its side.
fn fire_among<const N: usize>(first: usize, ships: [(&str, Start); N], outcomes: &[u32]) -> Play {
    let (mut play, ids) = Scene::split(first, ships).manual().start();
    play.declare(ONE, PRIMARY, ids[N - 1], outcomes);
    play
}

fn pilot(ship: ShipId) -> Source {
    Source::Card(pilot_of(ship))
}

fn upgrade(ship: ShipId) -> Source {
    Source::Card(upgrade_of(ship))
}

/// Whether the question that is due lets it be used on the dice.
fn offers(play: &Play, source: Source) -> bool {
    let Some((_, Decision::ModifyDice { options, .. })) = play.due() else { return false };
    options.iter().any(|it| it.source == source && it.is_usable())
}

/// The latest defence roll, with the changes made to it so far.
fn defence_dice(play: &Play) -> Vec<Face> {
    let rolls = play.events.iter().rev().find_map(|event| match event {
        Event::DiceModified { step, .. } if !step.is_defence() => None,
        Event::DefenceRolled { dice } | Event::DiceModified { after: dice, .. } => Some(dice),
        _ => None,
    });
    rolls.expect("a defence was rolled").faces().collect()
}

fn lost(play: &Play, ship: ShipId) -> u8 {
    let ship = play.ship(ship);
    ship.max_hull + ship.max_shields - ship.hull - ship.shields
}

/// The tokens that the ship has, or had until the End phase, since an attack's last answer may end the round.
fn kept(play: &Play, id: ShipId, kind: Token) -> u8 {
    let removed = seen!(play, Event::Tokens { ship, token, change, why: TokenCause::EndPhase, .. } if (ship, token) == (id, kind) => change);
    play.held(id, kind) + removed.last().map_or(0, |change| change.unsigned_abs() as u8)
}
