//! The table, manoeuvres, barrel rolls and boosts.

use std::sync::Arc;

use rangeband_geometry::Path;
use rangeband_xwing::*;

use crate::scene::*;

/// A round in which a ship at (400, 400) flies any manoeuvre, on its dial or not.
fn flown(pilot: &str, manoeuvre: Manoeuvre) -> Flight {
    let scene = Scene::new([(pilot, at(400.0, 400.0, 0.0)), far_tie()]).dials(|dial| {
        [dial.straight, dial.koiogran, dial.bank, dial.turn] = ["WWWWW", "WWWWW", "WWW", "WWW"].map(String::from);
    });
    let (mut play, [ship, _]) = scene.start();
    play.fly(&[(ship, manoeuvre)]);
    assert_eq!(play.pose(ship), play.flight(ship).to);
    play.flight(ship)
}

fn roll(flank: Flank, offset: f64) -> Action {
    Action::BarrelRoll { flank, offset }
}

#[test]
fn x_1_the_table_is_three_feet_square() {
    for (x, y, heading) in [(400.0, 814.4, 0.0), (814.4, 400.0, 90.0), (400.0, 100.0, 180.0), (100.0, 400.0, 270.0)] {
        for (further, flees) in [(0.0, false), (0.01, true)] {
            let from =
                rangeband_geometry::Pose::new(x, y, heading).then(rangeband_geometry::Pose::new(0.0, further, 0.0));
            let (mut play, [ship, ..]) = start([("rookiepilot", at(from.x, from.y, heading)), far_rookie(), far_tie()]);
            assert_eq!(play.fly(&[(ship, straight(1))]).ship(ship).is_destroyed(), flees, "heading {heading}");
        }
    }
}

#[test]
fn x_2_bases_are_40_and_80_square() {
    let (play, [small, large, tie]) = start([
        ("rookiepilot", at(400.0, 300.0, 0.0)),
        ("outerrimsmuggler", at(200.0, 500.0, 0.0)),
        ("academypilot", at(400.0, 500.0, 0.0)),
    ]);
    let gap = |from, to| play.view().range(from, to).unwrap().line.length;
    assert_near(gap(small, tie), 160.0);
    assert_near(gap(large, tie), 140.0);
    assert_near(gap(small, large), 140.0_f64.hypot(140.0));
}

#[test]
fn x_7_templates_have_their_printed_sizes() {
    let laid = |bearing, speed| {
        let template = flown("rookiepilot", Manoeuvre::new(bearing, speed)).template.unwrap();
        assert_eq!(template.width, 20.0);
        template.path
    };
    for (speed, length) in (1..).zip([40.0, 80.0, 120.0, 160.0, 200.0]) {
        assert_eq!(laid(Bearing::Straight, speed), Path::Straight { length });
    }
    for (speed, bank, turn) in [(1, 80.0, 35.0), (2, 130.0, 62.5), (3, 180.0, 90.0)] {
        assert_eq!(laid(Bearing::BankRight, speed), Path::Curve { radius: bank, degrees: 45.0 });
        assert_eq!(laid(Bearing::TurnLeft, speed), Path::Curve { radius: turn, degrees: -90.0 });
    }
}

#[test]
fn x_8_every_manoeuvre_ends_where_the_table_says() {
    let (banks, turns) = ([Bearing::BankRight, Bearing::BankLeft], [Bearing::TurnRight, Bearing::TurnLeft]);
    for ([right, left], speed, small, large, heading) in [
        ([Bearing::Straight; 2], 1, (0.0, 80.0), (0.0, 120.0), 0.0),
        ([Bearing::Straight; 2], 2, (0.0, 120.0), (0.0, 160.0), 0.0),
        ([Bearing::Straight; 2], 3, (0.0, 160.0), (0.0, 200.0), 0.0),
        ([Bearing::Straight; 2], 4, (0.0, 200.0), (0.0, 240.0), 0.0),
        ([Bearing::Straight; 2], 5, (0.0, 240.0), (0.0, 280.0), 0.0),
        (banks, 1, (37.574, 90.711), (51.716, 124.853), 45.0),
        (banks, 2, (52.218, 126.066), (66.360, 160.208), 45.0),
        (banks, 3, (66.863, 161.421), (81.005, 195.563), 45.0),
        (turns, 1, (55.0, 55.0), (75.0, 75.0), 90.0),
        (turns, 2, (82.5, 82.5), (102.5, 102.5), 90.0),
        (turns, 3, (110.0, 110.0), (130.0, 130.0), 90.0),
    ] {
        for (pilot, (x, y)) in [("rookiepilot", small), ("outerrimsmuggler", large)] {
            assert_pose(flown(pilot, Manoeuvre::new(right, speed)).to, 400.0 + x, 400.0 + y, heading);
            assert_pose(flown(pilot, Manoeuvre::new(left, speed)).to, 400.0 - x, 400.0 + y, (360.0 - heading) % 360.0);
        }
    }
}

#[test]
fn x_8_the_base_does_not_sweep_the_space_beside_its_template() {
    let (mut play, [ship, _]) =
        Scene::new([("rookiepilot", at(400.0, 300.0, 0.0)), far_tie()]).asteroid(421.0, 400.0).start();
    assert!(play.plan(&[(ship, straight(4))]).reaches(action_of(ship)));
    assert_eq!(seen!(play, Event::AsteroidHit { .. } => ()), []);
}

#[test]
fn x_9_a_koiogran_turn_is_a_straight_that_ends_facing_back() {
    assert_pose(flown("rookiepilot", koiogran(4)).to, 400.0, 600.0, 180.0);
    assert_pose(flown("outerrimsmuggler", koiogran(3)).to, 400.0, 600.0, 180.0);
}

#[test]
fn x_12_a_stop_is_a_manoeuvre_with_a_colour_and_no_movement() {
    let scene = Scene::new([far_rookie(), ("omicrongrouppilot", at(400.0, 400.0, 30.0))]).asteroid(400.0, 400.0);
    let (mut play, [_, shuttle]) = scene.start();
    play.dice(&[HIT]).fly(&[(shuttle, STOP)]);
    assert_pose(play.pose(shuttle), 400.0, 400.0, 30.0);
    assert_eq!((play.ship(shuttle).tokens[Token::Stress], play.flight(shuttle).template), (1, None));
    assert_eq!(play.ship(shuttle).shields, 4, "parked on an asteroid, it suffers it again");
}

#[test]
fn x_12_ships_that_stop_stay_touching() {
    let (mut play, [rookie, tie]) =
        start([("rookiepilot", at(400.0, 300.0, 0.0)), ("academypilot", at(400.0, 400.0, 180.0))]);
    play.fly(&[(rookie, straight(1))]).fly(&[]);
    refused!(play.shot(rookie, tie), Refusal::Touching { .. });
}

#[test]
fn x_14_a_small_ship_rolls_80_aside_and_up_to_20_along() {
    let (mut play, [_, tie]) = start([far_rookie(), ("academypilot", at(400.0, 400.0, 90.0))]);
    play.until(action_of(tie));
    assert_pose(play.clone().act(roll(Flank::Left, 20.0)).pose(tie), 420.0, 480.0, 90.0);
    assert_pose(play.clone().act(roll(Flank::Right, -7.3)).pose(tie), 392.7, 320.0, 90.0);
    refused!(play.could(roll(Flank::Left, 20.01)), Refusal::RollTooFar { .. });
    refused!(play.could(roll(Flank::Left, -20.01)), Refusal::RollTooFar { .. });
    assert!(play.could(roll(Flank::Left, f64::NAN)).is_err());
}

#[test]
fn x_14_a_large_ship_rolls_100_aside_and_up_to_40_along() {
    let mut scene = Scene::new([("outerrimsmuggler", at(400.0, 400.0, 0.0)), far_tie()]);
    scene.library.cards.ships.iter_mut().for_each(|ship| Arc::make_mut(ship).actions = vec![BarAction::BarrelRoll]);
    let (mut play, [ship, _]) = scene.start();
    refused!(play.until(action_of(ship)).could(roll(Flank::Right, 40.01)), Refusal::RollTooFar { .. });
    assert_pose(play.act(roll(Flank::Right, 40.0)).pose(ship), 500.0, 440.0, 0.0);
}

#[test]
fn x_14_an_offset_is_legal_if_the_template_can_lie_anywhere_that_allows_it() {
    // The asteroid covers y from 385 to 405 between the two bases, so the template would have to lie from 405 to 425.
    let verdict = |asteroid_y, offset| {
        let scene = Scene::new([far_rookie(), ("academypilot", at(400.0, 400.0, 0.0))]).asteroid(440.0, asteroid_y);
        let (mut play, [_, tie]) = scene.start();
        play.until(action_of(tie)).could(roll(Flank::Right, offset))
    };
    refused!(verdict(395.0, 10.0), Refusal::TemplateOnAsteroid { .. });
    // Here it reaches y = 398, so the template's centre must be at least 8 ahead, and the ship's at least -2.
    assert_eq!(verdict(388.0, -1.9), Ok(()));
    assert_eq!(verdict(388.0, 20.0), Ok(()));
    refused!(verdict(388.0, -2.1), Refusal::TemplateOnAsteroid { .. });
}

#[test]
fn x_14_a_roll_is_offered_if_any_offset_is_legal() {
    let (mut play, [.., tie]) = start([
        ("rookiepilot", at(320.0, 430.0, 90.0)),
        ("redsquadronpilot", at(480.0, 370.0, 90.0)),
        ("academypilot", at(400.0, 400.0, 0.0)),
    ]);
    let Some((_, Decision::Act { options, .. })) = play.until(action_of(tie)).due() else { panic!() };
    assert!(options.iter().all(|option| option.barred.is_none() && play.could(option.action).is_ok()));
    for (flank, from, to) in [(Flank::Left, -20.0, -11.7), (Flank::Right, 11.7, 20.0)] {
        let [(rearmost, foremost)] = play.view().roll_intervals(tie, flank)[..] else { panic!() };
        assert_near(rearmost, from);
        assert_near(foremost, to);
        assert_eq!([rearmost, foremost].map(|offset| play.could(roll(flank, offset))), [Ok(()); 2]);
    }
}

#[test]
fn x_15_a_boost_is_a_straight_or_a_bank_of_speed_1() {
    let (mut play, [small, large, _]) = start([
        ("prototypepilot", at(200.0, 400.0, 0.0)),
        ("chewbacca engineupgrade", at(600.0, 400.0, 0.0)),
        far_tie(),
    ]);
    play.until(action_of(small));
    assert_pose(play.clone().act(Action::Boost(Bearing::Straight)).pose(small), 200.0, 480.0, 0.0);
    assert_pose(play.clone().act(Action::Boost(Bearing::BankLeft)).pose(small), 162.426, 490.711, 315.0);
    for bearing in [Bearing::TurnLeft, Bearing::TurnRight, Bearing::Koiogran, Bearing::Stop] {
        assert!(play.could(Action::Boost(bearing)).is_err(), "{bearing:?}");
    }
    play.until(action_of(large)).act(Action::Boost(Bearing::BankRight));
    assert_pose(play.pose(large), 651.716, 524.853, 45.0);
}

#[test]
fn x_16_a_boost_or_roll_may_not_end_on_anything_or_off_the_table() {
    let scene = Scene::new([("rookiepilot", at(60.0, 505.0, 0.0)), ("alphasquadronpilot", at(60.0, 400.0, 0.0))]);
    let (mut play, [_, ship]) = scene.asteroid(165.0, 400.0).start();
    play.until(action_of(ship));
    refused!(play.could(Action::Boost(Bearing::Straight)), Refusal::Blocked { by: Piece::Ship(_) });
    refused!(play.could(roll(Flank::Right, 0.0)), Refusal::Blocked { by: Piece::Asteroid(_) });
    refused!(play.could(roll(Flank::Left, 0.0)), Refusal::WouldLeaveTable);
    assert_eq!(play.could(Action::Focus), Ok(()), "another action may be picked");
}

#[test]
fn x_16_the_template_may_cross_a_ship_but_not_an_asteroid() {
    let (mut play, [_, tie]) = start([("rookiepilot", at(440.0, 400.0, 0.0)), ("academypilot", at(400.0, 400.0, 0.0))]);
    assert_pose(play.until(action_of(tie)).act(roll(Flank::Right, 0.0)).pose(tie), 480.0, 400.0, 0.0);

    let scene = Scene::new([far_rookie(), ("alphasquadronpilot", at(400.0, 400.0, 0.0))]).asteroid(400.0, 440.0);
    let (mut play, [_, ship]) = scene.start();
    refused!(play.until(action_of(ship)).could(Action::Boost(Bearing::Straight)), Refusal::TemplateOnAsteroid { .. });
}

#[test]
fn x_16_a_boost_is_not_a_manoeuvre() {
    let (mut play, [ship, _]) =
        start([("rookiepilot r2d2 engineupgrade", Start { shields_lost: 1, ..at(400.0, 400.0, 0.0) }), far_tie()]);
    play.until(action_of(ship)).act(Action::Boost(Bearing::Straight));
    assert!(!play.reaches(is_card_choice));
    assert_eq!(play.ship(ship).shields, 1, "straight 1 is green on this dial, but R2-D2 does not stir");
}

#[test]
fn x_26_a_ship_flees_only_if_its_settled_base_is_off_the_table() {
    let (mut play, [fleeing, blocked, _]) = start([
        ("lukeskywalker r2d2", Start { shields_lost: 1, ..at(200.0, 830.0, 0.0) }),
        ("rookiepilot", at(500.0, 750.0, 0.0)),
        ("academypilot", at(500.0, 890.0, 90.0)),
    ]);
    play.plan(&[(fleeing, straight(1)), (blocked, straight(3))]);
    assert!(!play.reaches(|decision| action_of(fleeing)(decision) || matches!(decision, Decision::UseCard { .. })));
    assert_eq!(seen!(play, Event::Destroyed { ship, fled } => (ship, fled)), [(fleeing, true)]);
    assert_eq!(seen!(play, Event::ShieldRegained { .. } => ()), [], "it uses no ability");
    assert_pose(play.pose(blocked), 500.0, 848.3, 0.0);
}
