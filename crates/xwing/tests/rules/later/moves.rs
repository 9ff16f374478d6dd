//! Segnor's loops, Tallon rolls, and manoeuvres that cards name or order.

use rangeband_xwing::Bearing::*;
use rangeband_xwing::*;

use super::*;
use crate::scene::*;

fn is_slide(decision: &Decision) -> bool {
    matches!(decision, Decision::Choose { about: About::Slide(..), .. })
}

#[test]
fn x_10_a_segnors_loop_is_a_bank_that_ends_turned_about() {
    for (bearing, x, heading) in [(SegnorRight, 481.005, 225.0), (SegnorLeft, 318.995, 135.0)] {
        let (mut play, [droid, _]) = start([("ig88a", rebel()), far_tie()]);
        assert_pose(play.fly(&[(droid, Manoeuvre::new(bearing, 3))]).pose(droid), x, 495.563, heading);
        assert_eq!(play.held(droid, Token::Stress), 1);
    }
}

#[test]
fn x_10_x_11_a_loop_or_a_roll_that_bumps_backs_up_as_its_plain_template_and_stays_red() {
    for (pilot, flip, plain, blocker) in [
        ("ig88a", SegnorRight, BankRight, at(490.0, 505.0, 0.0)),
        ("bluesquadronnovice", TallonRight, TurnRight, at(530.0, 410.0, 0.0)),
    ] {
        let [flipped, plain] = [flip, plain].map(|bearing| {
            let (mut play, [ship, _]) = start([(pilot, rebel()), ("academypilot", blocker.clone())]);
            assert!(play.fly(&[(ship, Manoeuvre::new(bearing, 3))]).flight(ship).bumped);
            (play.pose(ship), play.held(ship, Token::Stress))
        });
        assert_eq!(flipped, (plain.0, 1), "{pilot}");
    }
}

#[test]
fn x_10_x_11_an_asteroid_does_not_stop_the_turn_about() {
    for (pilot, bearing, heading) in [("ig88a", SegnorRight, 225.0), ("bluesquadronnovice", TallonRight, 180.0)] {
        let (mut play, [ship, _]) = Scene::new([(pilot, rebel()), far_tie()]).asteroid(405.0, 365.0).start();
        assert_near(play.fly(&[(ship, Manoeuvre::new(bearing, 3))]).pose(ship).heading, heading);
        assert_eq!(seen!(play, Event::AsteroidHit { ship, .. } => ship), [ship]);
    }
}

#[test]
fn x_11_a_tallon_roll_is_a_turn_that_ends_facing_back_and_slides_up_to_10_mm() {
    for (bearing, x) in [(TallonRight, 510.0), (TallonLeft, 290.0)] {
        let (mut play, [ship, _]) = start([("bluesquadronnovice", rebel()), far_tie()]);
        play.plan(&[(ship, Manoeuvre::new(bearing, 3))]).until(is_slide);
        refused!(play.ask(choose(Choice::Slide(11))), Refusal::NotAnOption);
        for (slide, y) in [(0, 410.0), (10, 400.0), (-10, 420.0)] {
            assert_pose(play.clone().answer(choose(Choice::Slide(slide))).pose(ship), x, y, 180.0);
        }
    }
}

#[test]
fn x_11_a_large_base_slides_up_to_30_mm() {
    let (mut play, [ship, _]) =
        Scene::new([("ig88a", rebel()), far_tie()]).dials(|dial| dial.tallon = "--R".into()).start();
    play.plan(&[(ship, Manoeuvre::new(TallonRight, 3))]).until(is_slide);
    refused!(play.ask(choose(Choice::Slide(31))), Refusal::NotAnOption);
    assert_pose(play.answer(choose(Choice::Slide(30))).pose(ship), 530.0, 400.0, 180.0);
}

#[test]
fn x_11_a_slide_that_avoids_every_ship_must_be_picked() {
    // The two ships' guides meet unless their centres are 43.4 mm apart.
    let (mut play, [ship, _]) = start([("bluesquadronnovice", rebel()), ("academypilot", at(510.0, 448.0, 0.0))]);
    play.plan(&[(ship, Manoeuvre::new(TallonRight, 3))]).until(is_slide);
    refused!(play.ask(choose(Choice::Slide(5))), Refusal::NotAnOption);
    assert_eq!(play.suggestion(), choose(Choice::Slide(6)));
    assert!(!play.answer(play.suggestion()).flight(ship).bumped);
}

#[test]
fn x_l16_a_card_that_names_a_bearing_reaches_no_other_but_a_speed_reaches_all() {
    let colours = |cards, start, bearings: [Bearing; 3]| {
        let scene = Scene::new([(cards, start), far_tie()]).dials(|dial| {
            for row in [
                &mut dial.straight,
                &mut dial.turn,
                &mut dial.koiogran,
                &mut dial.segnor,
                &mut dial.tallon,
                &mut dial.reverse,
            ] {
                *row = "WW".into();
            }
        });
        let (play, [ship, _]) = scene.start();
        bearings.map(|bearing| play.view().colour(ship, Manoeuvre::new(bearing, 1)).unwrap())
    };
    use Colour::*;
    assert_eq!(colours("chewbacca niennunb", rebel(), [Straight, Koiogran, Reverse]), [Green, White, White]);
    assert_eq!(
        colours("rookiepilot", faceup("damagedengine", rebel()), [TurnLeft, TallonLeft, SegnorLeft]),
        [Red, White, White]
    );
    assert_eq!(colours("rookiepilot r2astromech", rebel(), [Koiogran, SegnorLeft, TallonRight]), [Green; 3]);
}

#[test]
fn x_l16_x_13_a_reverse_move_backs_up_and_bumps_with_its_rear() {
    let reversed = |bearing, other| {
        let (mut play, [ship, _]) =
            Scene::new([("rookiepilot", rebel()), other]).dials(|dial| dial.reverse = "W".into()).start();
        play.fly(&[(ship, Manoeuvre::new(bearing, 1))]).pose(ship)
    };
    assert_pose(reversed(Reverse, far_tie()), 400.0, 220.0, 0.0);
    assert_pose(reversed(ReverseRight, far_tie()), 437.574, 209.289, 315.0);
    assert_pose(reversed(Reverse, ("academypilot", at(400.0, 200.0, 0.0))), 400.0, 243.4, 0.0);
}

#[test]
fn x_l18_an_ordered_manoeuvre_reveals_no_dial_but_can_bump_and_set_off_abilities() {
    let (mut play, [ship, tie]) = start([
        ("redsquadronveteran daredevil", faceup("stunnedpilot", rebel())),
        ("academypilot", at(470.0, 355.0, 0.0)),
    ]);
    play.until(action_of(ship)).act(upgrade_action(None)).answer(fly(TurnRight, 1));
    assert_eq!(seen!(play, Event::DialRevealed { ship: it, manoeuvre } if it == ship => manoeuvre), [STOP]);
    assert!(play.ship(ship).touching.contains(tie));
    assert_eq!(play.ship(ship).shields, 2);
}

#[test]
fn x_l18_an_ordered_manoeuvre_can_flee_the_table() {
    let (mut play, [ship, ..]) =
        start([("redsquadronveteran daredevil", at(50.0, 300.0, 0.0)), far_rookie(), far_tie()]);
    play.until(action_of(ship)).act(upgrade_action(None)).answer(fly(TurnLeft, 1));
    assert_eq!(seen!(play, Event::Destroyed { ship, fled: true } => ship), [ship]);
}

#[test]
fn x_q2_daredevils_turn_is_white_whatever_other_cards_say() {
    for (cards, state) in [
        ("redsquadronveteran daredevil r2astromech", rebel()),
        ("redsquadronveteran daredevil", faceup("damagedengine", rebel())),
    ] {
        let (mut play, [ship, _]) = start([(cards, state), far_tie()]);
        play.until(action_of(ship)).act(upgrade_action(None)).answer(fly(TurnLeft, 1));
        assert_eq!((play.flown(ship).1, play.held(ship, Token::Stress)), (Colour::White, 1));
    }
}
