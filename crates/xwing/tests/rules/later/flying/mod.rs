//! The cards that change a dial, move a ship, or follow a manoeuvre. This file holds what their tests share.

mod advice;
mod after;
mod dials;
mod extra;
mod peeks;
mod templates;
mod tractor;

use rangeband_xwing::*;

use super::*;

fn m(bearing: Bearing, speed: u8) -> Manoeuvre {
    Manoeuvre::new(bearing, speed)
}

/// The answers to the question at hand, which is a choice.
fn options(play: &Play) -> Vec<Choice> {
    let Some((_, Decision::Choose { options, .. })) = play.due() else { panic!("no choice is due: {:?}", play.due()) };
    options
}

fn offered(play: &Play) -> Vec<Manoeuvre> {
    options(play).into_iter().filter_map(Choice::manoeuvre).collect()
}

#[track_caller]
fn change_to(play: &mut Play, manoeuvre: Manoeuvre) -> &mut Play {
    let choice = options(play).into_iter().find(|it| it.manoeuvre() == Some(manoeuvre));
    play.answer(choose(choice.expect("the manoeuvre is offered")))
}

/// The game once the first ship's dial is set to this, and all dials are locked.
fn flying<const N: usize>(scene: Scene<N>, manoeuvre: Manoeuvre) -> (Play, [ShipId; N]) {
    let (mut play, ships) = scene.start();
    play.plan(&[(ships[0], manoeuvre)]);
    (play, ships)
}

/// One ship, with an enemy that takes no part.
fn alone(cards: &str, start: Start) -> Scene<2> {
    Scene::split(1, [(cards, start), far_tie()])
}

/// The same, with the enemy standing at this spot.
fn blocked(cards: &str, start: Start, x: f64, y: f64) -> Scene<2> {
    Scene::split(1, [(cards, start), ("academypilot", at(x, y, 0.0))])
}

/// Whether a card of the first ship is offered in a round in which it flies this.
fn is_offered<const N: usize>(scene: Scene<N>, manoeuvre: Manoeuvre, card: Card) -> bool {
    let (mut play, ships) = flying(scene.manual(), manoeuvre);
    play.reaches(offer_of(CardRef { ship: ships[0], card }))
}

fn gained(play: &Play, id: ShipId) -> Vec<Token> {
    seen!(play, Event::Tokens { ship, token, change: 1.., .. } if ship == id => token)
}

const UPGRADE: Card = Card::Upgrade(0);
const AHEAD: Action = Action::Boost(Bearing::Straight);
const ROLL_RIGHT: Action = Action::BarrelRoll { flank: Flank::Right, offset: 0.0 };
