//! Lays out a position, and plays it with scripted dice.
//!
//! Start at [`Scene`], then read [`Play`]. This file holds the short words that tests are written in.

mod layout;
mod play;
mod toll;

use rangeband_geometry::{Point, Pose};
use rangeband_xwing::*;

pub use layout::{Scene, squad, start};
pub use play::Play;
pub(crate) use play::{refused, seen};
pub use toll::Toll;

// Outcomes of a die. `FOCUS` and `BLANK` serve for both kinds.
pub const HIT: u32 = 0;
pub const CRIT: u32 = 3;
pub const EVADE: u32 = 0;
pub const FOCUS: u32 = 4;
pub const BLANK: u32 = 7;

pub const A: ObjectId = ObjectId(0);
pub const B: ObjectId = ObjectId(1);
pub const C: ObjectId = ObjectId(2);

pub const STOP: Manoeuvre = Manoeuvre::new(Bearing::Stop, 0);
pub const SECONDARY: Weapon = Weapon::Secondary(0);

pub fn straight(speed: u8) -> Manoeuvre {
    Manoeuvre::new(Bearing::Straight, speed)
}

pub fn koiogran(speed: u8) -> Manoeuvre {
    Manoeuvre::new(Bearing::Koiogran, speed)
}

pub fn at(x: f64, y: f64, heading: f64) -> Start {
    Start::at(x, y, heading)
}

/// Where most tests have their first Rebel, facing +y.
pub fn rebel() -> Start {
    at(400.0, 300.0, 0.0)
}

/// As [`rebel`], with a lock on the first Imperial ship.
pub fn locked() -> Start {
    Start { lock: Some(0), ..rebel() }
}

pub fn stressed(stress: u8) -> Start {
    Start { stress, ..rebel() }
}

/// Facing [`rebel`], well inside a range band.
pub fn at_range(band: u8) -> Start {
    at(400.0, 290.0 + 100.0 * f64::from(band), 180.0)
}

/// An Imperial ship that takes no part.
pub fn far_tie() -> (&'static str, Start) {
    ("academypilot", at(880.0, 880.0, 0.0))
}

/// A Rebel ship that takes no part.
pub fn far_rookie() -> (&'static str, Start) {
    ("rookiepilot", at(30.0, 880.0, 0.0))
}

pub fn faceup(card: &str, start: Start) -> Start {
    Start { faceup: vec![card.into()], ..start }
}

/// The outcome that draws the first copy of a damage card.
pub fn draw(card: &str) -> u32 {
    Library::shipped().cards.damage_copies().position(|copy| copy.id == card).unwrap() as u32
}

/// These attack dice, then that many blank defence dice, then the draws.
pub fn unopposed(attack: &[u32], defence: usize, draws: &[u32]) -> Vec<u32> {
    [attack, &vec![BLANK; defence], draws].concat()
}

pub fn modify(source: Source, dice: &[u8]) -> Command {
    Command::Modify { source, dice: dice.into() }
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64) {
    assert!((actual - expected).abs() <= 0.01, "{actual} is not {expected}");
}

#[track_caller]
pub fn assert_pose(pose: Pose, x: f64, y: f64, heading: f64) {
    let near = pose.centre().distance(Point::new(x, y)) <= 0.01 && (pose.heading - heading).abs() <= 0.01;
    assert!(near, "{pose:?} is not at {x}, {y} facing {heading}");
}

pub fn action_of(id: ShipId) -> impl Fn(&Decision) -> bool {
    move |decision| matches!(*decision, Decision::Act { ship, .. } if ship == id)
}

pub fn attack_of(id: ShipId) -> impl Fn(&Decision) -> bool {
    move |decision| matches!(*decision, Decision::Attack { ship, .. } if ship == id)
}

pub fn dice_step(wanted: DiceStep) -> impl Fn(&Decision) -> bool {
    move |decision| matches!(*decision, Decision::ModifyDice { step, .. } if step == wanted)
}

pub fn is_card_choice(decision: &Decision) -> bool {
    matches!(decision, Decision::UseCard { .. })
}

/// Any but that of which ability goes next.
pub fn is_choice(decision: &Decision) -> bool {
    matches!(decision, Decision::Choose { about, .. } if *about != About::Order)
}

pub fn is_ability_order(decision: &Decision) -> bool {
    matches!(decision, Decision::Choose { about: About::Order, .. })
}

pub fn tokens(counts: &[(Token, u8)]) -> Tokens {
    let mut tokens = Tokens::default();
    counts.iter().for_each(|&(token, count)| tokens[token] = count);
    tokens
}

pub fn fly(bearing: Bearing, speed: u8) -> Command {
    Command::Choose(Choice::Manoeuvre(Manoeuvre::new(bearing, speed)))
}

/// The action on a ship's first upgrade.
pub fn upgrade_action(target: Option<ShipId>) -> Action {
    Action::Card { card: Card::Upgrade(0), target }
}

/// The ship's first upgrade.
pub fn upgrade_of(ship: ShipId) -> CardRef {
    CardRef { ship, card: Card::Upgrade(0) }
}

pub fn pilot_of(ship: ShipId) -> CardRef {
    CardRef { ship, card: Card::Pilot }
}

/// One of the markers of Den of Thieves.
pub fn marker_of(id: &str) -> MarkerId {
    Library::shipped().missions[0].marker(id).unwrap()
}

/// The steal action of Den of Thieves.
pub fn theft(object: ObjectId) -> Action {
    Action::Object { card: Card::Rule(0), object }
}

/// A set-up of these ships alone.
pub fn placed(ships: impl IntoIterator<Item = (ShipId, Pose)>) -> Setup {
    Setup { pieces: ships.into_iter().map(|(ship, pose)| (Piece::Ship(ship), pose)).collect(), markers: Vec::new() }
}
