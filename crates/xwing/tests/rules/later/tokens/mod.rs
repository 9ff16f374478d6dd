//! The later tokens and actions, and the cards about tokens, locks, free actions and skill.

mod choices;
mod free_actions;
mod giving;
mod locks;
mod positions;
mod rules;
mod stress;

use super::*;

/// Every full stop is white here, so that a ship which stays put can act.
fn scene<const N: usize>(ships: [(&str, Start); N]) -> Scene<N> {
    Scene::new(ships).dials(|dial| dial.stop = Some(Colour::White))
}

fn game<const N: usize>(ships: [(&str, Start); N]) -> (Play, [ShipId; N]) {
    scene(ships).start()
}

/// To the left of [`rebel`] and flying with it, well inside a range band.
fn wing(band: u8) -> Start {
    at(410.0 - 100.0 * f64::from(band), 300.0, 0.0)
}

/// Beside the ship that is [`at_range`] 1, and at range 1 of [`rebel`] too.
fn second_foe() -> Start {
    at(460.0, 390.0, 180.0)
}

fn with(token: Token, count: u8, mut start: Start) -> Start {
    *start.tokens_mut(token) = count;
    start
}

fn locking(place: u8, start: Start) -> Start {
    Start { lock: Some(place), ..start }
}

fn locks(play: &Play, ship: ShipId) -> Vec<ShipId> {
    play.ship(ship).each_lock().collect()
}

/// How many of these tokens the ship has gained so far.
fn gained(play: &Play, id: ShipId, kind: Token) -> i16 {
    seen!(play, Event::Tokens { ship, token, change, .. } if (ship, token) == (id, kind) => change.max(0)).iter().sum()
}

fn branch(nth: u8) -> Command {
    choose(Choice::Branch(nth))
}

const BOOST: Action = Action::Boost(Bearing::Straight);
const ROLL: Action = Action::BarrelRoll { flank: Flank::Right, offset: 0.0 };

fn is_attack(decision: &Decision) -> bool {
    matches!(decision, Decision::Attack { .. })
}

/// The ships among which the side that is due may pick.
fn on_offer(play: &Play) -> Vec<ShipId> {
    let Some((_, Decision::UseCard { ships, .. })) = play.due() else { panic!("no pick is due: {:?}", play.due()) };
    ships.into()
}
