//! Actions, stress and ion.

use rangeband_xwing::*;

use crate::scene::*;

#[test]
fn x_49_actions_come_from_the_bar_the_upgrades_and_faceup_cards() {
    let (mut play, [ship, _]) = start([("rookiepilot r2f2", faceup("consolefire", rebel())), far_tie()]);
    let fire = Card::Damage(play.until(action_of(ship)).ship(ship).faceup[0].id);
    for action in [
        Action::Focus,
        Action::Card { card: Card::Upgrade(0), target: None },
        Action::Card { card: fire, target: None },
    ] {
        assert_eq!(play.could(action), Ok(()), "{action:?}");
    }
    for action in
        [Action::Evade, Action::Boost(Bearing::Straight), Action::BarrelRoll { flank: Flank::Left, offset: 0.0 }]
    {
        refused!(play.could(action), Refusal::NoSuchAction { .. });
    }
}

#[test]
fn x_49_no_action_is_done_twice_in_a_round_and_a_free_one_leaves_the_action_step() {
    let (mut play, [_, beast]) = start([far_rookie(), ("nightbeast", Start { focus: 1, ..rebel() })]);
    play.plan(&[(beast, straight(2))]).until(action_of(beast));
    refused!(play.could(Action::Focus), Refusal::AlreadyDone { .. });
    assert_eq!(play.ship(beast).tokens[Token::Focus], 2, "several can be held");
    play.act(Action::Evade);
    assert_eq!(seen!(play, Event::Tokens { token: Token::Evade, change: 1, now, .. } => now), [1]);
    assert_eq!(play.finish_round().until(action_of(beast)).could(Action::Focus), Ok(()));
}

#[test]
fn x_49_a_lock_reaches_range_3_all_round_replaces_the_last_and_outlasts_any_distance() {
    let (mut play, [ship, friend, beyond, behind]) = start([
        ("rookiepilot", Start { lock: Some(0), ..at(400.0, 400.0, 0.0) }),
        ("redsquadronpilot", Start { lock: Some(1), ..at(500.0, 400.0, 0.0) }),
        ("academypilot", at(400.0, 740.01, 0.0)),
        ("obsidiansquadronpilot", at(400.0, 60.0, 90.0)),
    ]);
    play.until(action_of(ship));
    refused!(play.could(Action::Lock(beyond)), Refusal::LockOutOfRange { .. });
    assert!(play.could(Action::Lock(friend)).is_err());
    play.act(Action::Lock(behind)).finish_round().fly(&[(ship, straight(4))]);
    assert_eq!([ship, friend].map(|ship| Vec::from(play.ship(ship).locks)), [[behind], [behind]]);
}

#[test]
fn x_50_a_stressed_ship_takes_no_action_not_even_a_free_one() {
    for (stress, acts) in [(1, true), (2, false)] {
        let (mut play, [_, beast]) = start([far_rookie(), ("nightbeast", stressed(stress))]);
        assert_eq!(play.plan(&[(beast, straight(2))]).reaches(action_of(beast)), acts);
    }
    let (mut play, [ship, _]) = start([("rookiepilot", rebel()), far_tie()]);
    assert!(!play.plan(&[(ship, koiogran(4))]).reaches(action_of(ship)));
}

#[test]
fn x_50_a_stressed_ship_that_reveals_red_flies_a_white_straight_2_that_nothing_alters() {
    let (mut play, [ship, _]) = start([("rookiepilot r2astromech", stressed(1)), far_tie()]);
    assert_eq!(play.fly(&[(ship, koiogran(4))]).flown(ship), (straight(2), Colour::White));
    assert_pose(play.pose(ship), 400.0, 420.0, 0.0);
    assert_eq!(play.ship(ship).tokens[Token::Stress], 1);
}

#[test]
fn x_50_the_harder_colour_wins() {
    let (mut play, [ship, _]) = start([("rookiepilot r2astromech", faceup("damagedengine", rebel())), far_tie()]);
    let turn = Manoeuvre::new(Bearing::TurnLeft, 2);
    assert_eq!(play.fly(&[(ship, turn)]).flown(ship), (turn, Colour::Red));
}

#[test]
fn x_51_an_ionised_ship_drifts_a_white_straight_1_then_acts_and_attacks() {
    let (mut play, [ship, friend, tie]) =
        start([("rookiepilot", Start { ion: 2, ..rebel() }), far_rookie(), ("academypilot", at(400.0, 600.0, 0.0))]);
    refused!(play.send(Side::First, Command::SetDial { ship, manoeuvre: straight(2) }), Refusal::Ionised { .. });
    play.until(action_of(ship));
    assert_eq!((play.flown(ship), play.ship(ship).tokens[Token::Ion]), ((straight(1), Colour::White), 0));
    assert!(play.reaches(attack_of(ship)));
    assert_eq!(seen!(play, Event::DialRevealed { ship, .. } => ship), [tie, friend]);
}

#[test]
fn x_51_a_large_ship_takes_two_ion_tokens() {
    for (ion, manoeuvre, left) in [(1, straight(3), 1), (2, straight(1), 0)] {
        let (mut play, [ship, _]) = start([("outerrimsmuggler", Start { ion, ..rebel() }), far_tie()]);
        play.fly(&[(ship, straight(3))]);
        assert_eq!((play.flown(ship).0, play.ship(ship).tokens[Token::Ion]), (manoeuvre, left));
    }
}
