//! Cards that look at a dial before it is revealed, and who then knows what.

use rangeband_core::{Computer, Game, Viewer, player_rng};
use rangeband_xwing::Bearing::*;

use super::*;

fn dial(play: &Play, side: Side, ship: ShipId) -> Dial {
    play.game.view(Viewer::Seat(side.seat()))[ship].dial
}

/// Cassian has picked the TIE, which has dialled a left bank 2, and is about to guess.
fn spying() -> (Play, [ShipId; 4]) {
    let ships = [("outerrimsmuggler cassianandor", rebel()), far_rookie(), ("academypilot", at_range(2)), far_tie()];
    let (mut play, ships @ [falcon, _, tie, far]) = Scene::new(ships).manual().start();
    play.plan(&[(falcon, straight(1)), (tie, m(BankLeft, 2))]).until(offer_of(upgrade_of(falcon)));
    refused!(play.ask(Command::Pick(far)), Refusal::NotAnOption);
    assert_eq!(dial(play.answer(Command::Pick(tie)), Side::First, tie), Dial::FaceDown);
    (play, ships)
}

#[test]
fn cassianandor_sees_the_dial_and_after_a_wrong_guess_keeps_his_own() {
    let (mut play, [falcon, _, tie, far]) = spying();
    play.answer(fly(BankRight, 2));
    assert_eq!(seen!(play, Event::DialSeen { ship, manoeuvre } => (ship, manoeuvre)), [(tie, m(BankLeft, 2))]);
    assert_eq!((play.view().phase, dial(&play, Side::First, far)), (Phase::Activation, Dial::FaceDown));
    assert_eq!(play.finish_round().flown(falcon).0, straight(1));
}

#[test]
fn cassianandor_after_a_right_guess_sets_his_own_dial_anew_in_secret() {
    let (mut play, [falcon, friend, tie, _]) = spying();
    let (side, Decision::Plan { dials }) = play.answer(fly(BankLeft, 2)).due().unwrap() else { panic!() };
    assert_eq!((side, Vec::from_iter(dials.iter().map(|it| it.ship))), (Side::First, vec![falcon]));
    assert!(play.game.decides_in_secret(side.seat()));
    assert_eq!(dial(&play, side, tie), Dial::Known(m(BankLeft, 2)));
    refused!(play.ask(Command::SetDial { ship: friend, manoeuvre: straight(1) }), Refusal::NotAnOption);
    refused!(
        play.clone().send(Side::Second, Command::SetDial { ship: tie, manoeuvre: straight(2) }),
        Refusal::NotYourTurn
    );

    play.answer(Command::SetDial { ship: falcon, manoeuvre: m(TurnRight, 1) });
    let told = XWing::witness(play.events.last().unwrap(), Viewer::Seat(Side::Second.seat()));
    assert_eq!(told, Some(Event::DialSet { side, ship: falcon, manoeuvre: None }));
    assert_eq!((dial(&play, Side::Second, falcon), play.ship(falcon).dial), (Dial::FaceDown, Dial::FaceDown));
    assert_eq!(play.answer(Command::LockDials).finish_round().flown(falcon).0, m(TurnRight, 1));
}

#[test]
fn cassianandor_is_played_by_the_computer_without_a_look_at_the_secret() {
    let (mut play, [falcon, _, tie, _]) = spying();
    let quick = |play: &Play| play.game.quick(Side::First.seat(), &mut player_rng(0));
    let ships = [("outerrimsmuggler cassianandor", rebel()), far_rookie(), ("academypilot", at_range(2)), far_tie()];
    let (mut other, _) = Scene::new(ships).manual().start();
    other.plan(&[(falcon, straight(1)), (tie, straight(5))]).until(is_card_choice).answer(Command::Pick(tie));
    assert_eq!(quick(&play), quick(&other));
    for command in quick(play.answer(fly(BankLeft, 2))) {
        play.answer(command);
    }
    assert_eq!(play.view().phase, Phase::Activation);
}

/// BoShek's ship has bumped the other, which is about to activate.
fn nudging(cards: &str, stress: u8, dialled: Manoeuvre) -> (Play, ShipId) {
    let ships = [("outerrimsmuggler boshek", rebel()), (cards, Start { stress, ..at(400.0, 490.0, 0.0) })];
    let (mut play, [falcon, other]) = Scene::split(1, ships).dials(|dial| dial.stop = None).start();
    play.plan(&[(falcon, straight(2)), (other, dialled)]).until(offer_of(upgrade_of(falcon)));
    assert_eq!(dial(&play, Side::First, other), Dial::FaceDown);
    assert_eq!(dial(play.answer(Command::UseCard), Side::First, other), Dial::Known(dialled));
    (play, other)
}

#[test]
fn boshek_makes_the_owner_turn_the_dial_by_one_place_and_stress_does_not_bar_it() {
    let (mut play, tie) = nudging("obsidiansquadronpilot", 1, straight(4));
    assert_eq!((play.due().unwrap().0, offered(&play)), (Side::Second, vec![koiogran(3), koiogran(4)]));
    refused!(play.ask(Command::Pass), Refusal::NotNow);
    assert_eq!(change_to(&mut play, koiogran(3)).flown(tie), (koiogran(3), Colour::Red));
    assert_eq!(play.held(tie, Token::Stress), 2);
    assert!(!is_offered(alone("outerrimsmuggler boshek", rebel()), straight(2), UPGRADE));
}

#[test]
fn boshek_goes_round_the_dial_as_a_ring() {
    for (cards, dialled, neighbours) in [
        ("obsidiansquadronpilot", straight(5), [koiogran(4), m(TurnLeft, 1)]),
        ("zetasquadronpilot", m(SegnorLeft, 2), [m(TurnRight, 1), m(TurnLeft, 2)]),
        ("scarifdefender", koiogran(2), [m(SegnorLeft, 2), m(SegnorRight, 2)]),
        ("redsquadronveteran", m(TallonLeft, 3), [m(TurnRight, 2), m(TurnLeft, 3)]),
    ] {
        assert_eq!(offered(&nudging(cards, 0, dialled).0), neighbours, "{cards}");
    }
}

#[test]
fn cassianandor_leaves_a_position_that_goes_on_with_his_one_dial_unlocked() {
    let set = |start| Start { dial_set: Some(straight(2)), ..start };
    let spy = Start { this_round: ThisRound { used: vec!["cassianandor".into()], ..ThisRound::default() }, ..rebel() };
    let ships = [
        ("outerrimsmuggler cassianandor", set(spy)),
        ("rookiepilot", set(abeam(3))),
        ("academypilot", set(at_range(2))),
    ];
    let mut scene = Scene::new(ships).dogfight(3).manual();
    scene.file.positions.under_way =
        Some(UnderWay { to_act: Some(Side::First), redialling: Some(ShipId(0)), ..UnderWay::default() });
    let (mut play, [_, friend, _]) = scene.start();
    refused!(play.ask(Command::SetDial { ship: friend, manoeuvre: straight(1) }), Refusal::NotAnOption);
    assert_eq!(play.answer(Command::LockDials).view().phase, Phase::Activation);
}
