//! Cloaking and decloaking.

use rangeband_xwing::*;

use super::*;
use crate::scene::*;

const AHEAD: Action = Action::Boost(Bearing::Straight);

fn roll(flank: Flank, offset: f64) -> Action {
    Action::BarrelRoll { flank, offset }
}

fn decloak_of(ship: ShipId) -> impl Fn(&Decision) -> bool {
    offer_of(CardRef { ship, card: Card::Token(Token::Cloak) })
}

#[test]
fn x_l24_a_cloaked_ship_has_two_more_agility_and_no_attack() {
    let (mut play, [phantom, rookie]) = start([("sigmasquadronpilot", rebel()), ("rookiepilot", at_range(2))]);
    assert_eq!(play.shot(rookie, phantom).unwrap().defence_dice, 2);
    play.until(action_of(phantom)).act(Action::Cloak);
    assert_eq!(play.shot(rookie, phantom).unwrap().defence_dice, 4);
    assert!(!play.reaches(attack_of(phantom)));

    play.until(decloak_of(phantom)).answer(Command::Pass).until(action_of(phantom));
    assert_eq!(play.could(Action::Cloak), Err(Refusal::Cloaked { ship: phantom }));
}

#[test]
fn x_l25_a_decloak_is_a_roll_or_a_boost_with_the_straight_2() {
    let (mut play, [phantom, rookie]) = start([("sigmasquadronpilot", cloaked(rebel())), ("rookiepilot", at_range(3))]);
    play.until(decloak_of(phantom));
    for (way, x, y) in
        [(AHEAD, 400.0, 420.0), (roll(Flank::Right, 20.0), 520.0, 320.0), (roll(Flank::Left, -20.0), 280.0, 280.0)]
    {
        let mut play = play.clone();
        assert_pose(play.act(way).pose(phantom), x, y, 0.0);
        assert_eq!((play.held(phantom, Token::Cloak), play.ship(phantom).agility), (0, 2));
        assert!(play.shot(phantom, rookie).is_ok());
    }
    refused!(play.could(roll(Flank::Right, 21.0)), Refusal::RollTooFar { .. });
    refused!(play.could(Action::Boost(Bearing::BankLeft)), Refusal::NotAnOption);
    refused!(play.could(Action::Focus), Refusal::NotAnOption);
}

#[test]
fn x_l25_it_is_no_action_so_a_stressed_ship_may_and_any_may_roll_again() {
    let (mut play, [phantom, _]) = start([("sigmasquadronpilot", cloaked(stressed(1))), far_rookie()]);
    play.plan(&[(phantom, straight(2))]).until(decloak_of(phantom)).act(roll(Flank::Right, 0.0));
    play.until(action_of(phantom)).act(roll(Flank::Right, 0.0));
    assert_pose(play.pose(phantom), 600.0, 420.0, 0.0);
}

#[test]
fn x_l25_ships_decloak_from_the_lowest_skill_before_any_dial_is_revealed() {
    for (initiative, order) in [(Side::First, [1, 0, 2]), (Side::Second, [1, 2, 0])] {
        let ships = [
            ("whisper", cloaked(rebel())),
            ("shadowsquadronpilot", cloaked(abeam(3))),
            ("whisper", cloaked(at_range(3))),
            far_tie(),
        ];
        let (mut play, [.., tie]) = Scene::split(2, ships).initiative(Some(initiative)).start();
        play.until(action_of(tie));
        let steps = seen!(play, event @ (Event::DecloakOffered { .. } | Event::DialRevealed { .. }) => event);
        assert_eq!(steps[..3], order.map(|ship| Event::DecloakOffered { ship: ShipId(ship) }));
    }
}

#[test]
fn x_l25_a_ship_with_no_room_stays_cloaked() {
    let scene =
        || Scene::new([("sigmasquadronpilot", cloaked(at(100.0, 300.0, 0.0))), ("rookiepilot", at(220.0, 300.0, 0.0))]);
    let (mut play, [phantom, _]) = scene().start();
    play.until(decloak_of(phantom));
    assert_eq!(play.could(roll(Flank::Left, 0.0)), Err(Refusal::WouldLeaveTable));
    refused!(play.could(roll(Flank::Right, 0.0)), Refusal::Blocked { .. });

    let (mut play, _) = scene().asteroid(100.0, 360.0).start();
    assert!(!play.reaches(decloak_of(phantom)) && play.held(phantom, Token::Cloak) == 1);
}

#[test]
fn x_l25_a_decloak_sets_off_a_mine() {
    let (mut play, [phantom, hunter]) = start([
        ("sigmasquadronpilot", cloaked(rebel())),
        ("mandalorianmercenary proximitymines", at(400.0, 520.0, 0.0)),
    ]);
    play.until(action_of(hunter)).act(upgrade_action(None)).finish_round();
    assert_eq!(play.until(decloak_of(phantom)).dice(&[HIT]).act(AHEAD).ship(phantom).shields, 1);
}

#[test]
fn advancedcloakingdevice_cloaks_after_an_attack_unless_the_ship_is_stressed() {
    let scene = |start| Scene::new([("whisper advancedcloakingdevice", start), ("rookiepilot", at_range(2))]);
    let (mut play, [whisper, rookie]) = scene(rebel()).start();
    play.attack(whisper, rookie, &[]).act(Action::Cloak).attack(rookie, whisper, &[]);
    assert_eq!(play.dice_rolled(), (3, 4));
    assert!(!scene(stressed(1)).start().0.attack(whisper, rookie, &[]).reaches(offer_of(upgrade_of(whisper))));
}
