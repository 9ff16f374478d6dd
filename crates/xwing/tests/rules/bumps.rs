//! Running into ships and asteroids.

use rangeband_geometry::{Outline, Point};
use rangeband_xwing::*;

use crate::scene::*;

/// An X-wing at (400, 300), facing +y, has revealed this manoeuvre with a TIE fighter standing there.
fn towards_a_tie(manoeuvre: Manoeuvre, tie: Start) -> (Play, [ShipId; 2]) {
    let (mut play, ships) = start([("rookiepilot", at(400.0, 300.0, 0.0)), ("academypilot", tie)]);
    play.plan(&[(ships[0], manoeuvre)]);
    (play, ships)
}

fn asteroids_hit(play: &Play) -> Vec<u8> {
    seen!(play, Event::AsteroidHit { asteroid, .. } => asteroid.0)
}

#[test]
fn x_3_guides_keep_ships_apart_but_do_not_count_for_range() {
    for (tie, gap) in [
        (at(400.0, 400.0, 0.0), 3.4),
        (at(400.0, 400.0, 90.0), 1.7),
        (at(403.6, 400.0, 0.0), 1.7),
        (at(434.0, 400.0, 0.0), 0.0),
    ] {
        let (mut play, [rookie, tie]) = towards_a_tie(straight(1), tie);
        assert_near(play.finish_round().view().range(rookie, tie).unwrap().line.length, gap);
    }
}

#[test]
fn x_3_a_guide_alone_can_hit_an_asteroid() {
    for (y, hits) in [(411.6, 1), (411.8, 0)] {
        let (mut play, [ship, _]) =
            Scene::new([("rookiepilot", at(400.0, 300.0, 0.0)), far_tie()]).asteroid(412.0, y).start();
        assert_eq!(asteroids_hit(play.fly(&[(ship, straight(1))])).len(), hits);
    }
}

#[test]
fn x_4_mere_contact_is_no_bump() {
    for (x, bumps) in [(440.0, false), (439.999_999_5, false), (439.999, true)] {
        let (mut play, [rookie, _]) = towards_a_tie(straight(1), at(x, 380.0, 0.0));
        assert_eq!(play.finish_round().flight(rookie).bumped, bumps, "{x}");
    }
}

#[test]
fn x_17_a_template_may_cross_a_ship() {
    let (mut play, [rookie, _]) = towards_a_tie(straight(4), at(400.0, 400.0, 0.0));
    assert!(play.reaches(action_of(rookie)));
    assert_pose(play.pose(rookie), 400.0, 500.0, 0.0);
}

#[test]
fn x_18_a_bump_costs_the_action_and_does_no_damage() {
    for other in ["redsquadronpilot", "academypilot"] {
        let stressed = Start { stress: 1, ..at(400.0, 300.0, 0.0) };
        let (mut play, [rookie, other, _]) =
            start([("rookiepilot", stressed), (other, at(400.0, 420.0, 90.0)), far_tie()]);
        assert!(!play.plan(&[(rookie, straight(2))]).reaches(action_of(rookie)));
        assert_pose(play.pose(rookie), 400.0, 378.3, 0.0);
        assert_eq!(play.ship(rookie).tokens[Token::Stress], 0, "the green manoeuvre still counts");
        assert_eq!((play.ship(rookie).shields, play.ship(other).hull), (2, 3));
    }
}

#[test]
fn x_18_a_free_action_survives_a_bump() {
    let (mut play, [_, beast]) =
        start([("rookiepilot", at(400.0, 420.0, 90.0)), ("nightbeast", at(400.0, 300.0, 0.0))]);
    assert!(!play.plan(&[(beast, straight(2))]).reaches(action_of(beast)) && play.flight(beast).bumped);
    assert_eq!(
        seen!(play, Event::Acted { ship, action, free } => (ship, action, free)),
        [(beast, Action::Focus, true)]
    );
}

#[test]
fn x_19_a_ship_backs_up_with_both_ends_on_the_centre_line() {
    let (mut play, [rookie, tie]) = towards_a_tie(Manoeuvre::new(Bearing::TurnRight, 3), at(505.0, 410.0, 0.0));
    let (pose, pivot) = (play.finish_round().pose(rookie), Point::new(490.0, 320.0));
    for end in [-20.0, 20.0] {
        assert_near(pose.to_table(Point::new(0.0, end)).distance(pivot), 90.0);
    }
    assert!(play.view().range(rookie, tie).unwrap().line.length < 1.8, "it stops in contact");
}

#[test]
fn x_19_it_takes_the_furthest_free_place_however_tight() {
    for (near, stops_at) in [(415.0, 458.3), (418.0, 376.3)] {
        let (mut play, [rookie, ..]) = start([
            ("rookiepilot", at(400.0, 300.0, 0.0)),
            ("academypilot", at(400.0, near, 90.0)),
            ("academypilot", at(400.0, 500.0, 90.0)),
        ]);
        assert_pose(play.fly(&[(rookie, straight(4))]).pose(rookie), 400.0, stops_at, 0.0);
    }
}

#[test]
fn x_20_a_koiogran_turn_that_bumps_does_not_turn_but_is_still_red() {
    let (mut play, [rookie, _]) = towards_a_tie(koiogran(4), at(400.0, 500.0, 90.0));
    assert_pose(play.finish_round().pose(rookie), 400.0, 458.3, 0.0);
    assert_eq!(play.ship(rookie).tokens[Token::Stress], 1);
}

#[test]
fn x_21_touching_ships_cannot_attack_each_other_until_one_moves_away() {
    let (mut play, [rookie, tie]) = towards_a_tie(straight(1), at(400.0, 400.0, 180.0));
    assert!(!play.reaches(|decision| matches!(decision, Decision::Attack { .. })));
    refused!(play.shot(rookie, tie), Refusal::Touching { .. });
    refused!(play.shot(tie, rookie), Refusal::Touching { .. });
    assert_eq!(play.view().range(rookie, tie).unwrap().band, 1);
    assert_eq!(play.clone().until(action_of(rookie)).could(Action::Lock(tie)), Ok(()));

    play.fly(&[(tie, straight(4))]);
    assert!(play.ship(rookie).touching.is_empty() && play.ship(tie).touching.is_empty());
}

#[test]
fn x_21_only_the_ship_that_it_ends_against_is_touched() {
    let (mut play, [rookie, near, passed]) = start([
        ("rookiepilot", at(400.0, 300.0, 0.0)),
        ("academypilot", at(400.0, 440.0, 90.0)),
        ("academypilot", at(400.0, 500.0, 90.0)),
    ]);
    play.fly(&[(rookie, straight(4))]);
    assert_eq!(Vec::from(play.ship(rookie).touching), [near]);
    assert!(play.shot(rookie, passed).is_ok());
}

#[test]
fn x_21_a_ship_that_cannot_move_at_all_has_bumped_again() {
    let (mut play, [rookie, shuttle]) =
        start([("rookiepilot", at(400.0, 300.0, 0.0)), ("bountyhunter", at(400.0, 400.0, 90.0))]);
    let blocked = play.fly(&[(rookie, straight(1))]).pose(rookie);
    assert!(!play.plan(&[(rookie, straight(1))]).reaches(action_of(rookie)));
    assert_pose(play.pose(rookie), blocked.x, blocked.y, 0.0);
    assert_eq!(Vec::from(play.ship(shuttle).touching), [rookie]);
}

#[test]
fn x_21_a_barrel_roll_ends_touching_even_if_the_bases_stay_in_contact() {
    let (mut play, [ship, hunter]) =
        start([("bluesquadronpilot", at(360.0, 300.0, 0.0)), ("bountyhunter", at(400.0, 420.0, 90.0))]);
    assert!(
        play.fly(&[(ship, straight(1))]).until(action_of(ship)).ship(hunter).touching.contains(ship),
        "a stop does not"
    );
    play.act(Action::BarrelRoll { flank: Flank::Right, offset: 0.0 });
    assert!(play.view().range(ship, hunter).unwrap().line.length < 1.8);
    assert!(play.ship(hunter).touching.is_empty() && play.shot(ship, hunter).is_ok());
}

#[test]
fn x_21_nothing_touches_a_destroyed_ship() {
    let (mut play, [rookie, friend, tie]) = start([
        ("rookiepilot", rebel()),
        ("redsquadronpilot", at(400.0, 600.0, 180.0)),
        ("academypilot", at(400.0, 400.0, 0.0)),
    ]);
    play.plan(&[(rookie, straight(1))]).until(attack_of(friend));
    assert!(play.ship(rookie).touching.contains(tie));
    assert!(play.attack(friend, tie, &[HIT; 3]).ship(rookie).touching.is_empty());
}

#[test]
fn x_21_ships_side_by_side_without_a_bump_are_not_touching() {
    let (mut play, [ship, tie]) =
        start([("outerrimsmuggler", at(400.0, 300.0, 0.0)), ("academypilot", at(460.0, 420.0, 0.0))]);
    assert_eq!(play.fly(&[(ship, straight(1))]).shot(ship, tie).map(|shot| shot.line.length), Ok(0.0));
}

#[test]
fn x_22_template_and_final_base_hit_asteroids_nearest_first() {
    let scene = Scene::new([("rookiepilot", at(400.0, 300.0, 0.0)), far_tie()]);
    let scene = scene.asteroid(425.0, 500.0).asteroid(400.0, 420.0).asteroid(415.0, 350.0).asteroid(400.0, 290.0);
    let (mut play, [ship, _]) = scene.start();
    assert_eq!(asteroids_hit(play.fly(&[(ship, koiogran(4))])), [2, 1, 0], "not the one under the starting base");
    assert_pose(play.pose(ship), 400.0, 500.0, 180.0);
}

#[test]
fn x_22_after_a_bump_only_the_template_behind_the_ship_counts() {
    let scene = Scene::new([("rookiepilot", at(400.0, 300.0, 0.0)), ("bountyhunter", at(455.0, 480.0, 90.0))]);
    let (mut play, [ship, _]) = scene.asteroid(395.0, 460.0).asteroid(400.0, 350.0).start();
    assert_eq!(asteroids_hit(play.fly(&[(ship, straight(4))])), [1]);
    assert!(play.flight(ship).bumped);
}

#[test]
fn x_23_an_asteroid_costs_the_action_and_rolls_for_damage() {
    for (die, facedown, faceup) in [(HIT, 1, 0), (CRIT, 0, 1), (FOCUS, 0, 0), (BLANK, 0, 0)] {
        let (mut play, [_, tie]) =
            Scene::new([far_rookie(), ("academypilot", at(400.0, 300.0, 0.0))]).asteroid(400.0, 360.0).start();
        assert!(!play.dice(&[die, draw("damagedengine")]).plan(&[(tie, straight(2))]).reaches(action_of(tie)));
        assert_eq!((play.ship(tie).facedown, play.ship(tie).faceup.len()), (facedown, faceup));
    }
}

#[test]
fn x_23_a_ship_on_an_asteroid_cannot_attack_but_can_be_attacked() {
    for (asteroid_y, may_attack) in [(415.0, false), (360.0, true)] {
        let scene = Scene::new([("rookiepilot", at(400.0, 300.0, 0.0)), ("academypilot", at(400.0, 550.0, 180.0))]);
        let (mut play, [rookie, tie]) = scene.asteroid(400.0, asteroid_y).start();
        play.plan(&[(rookie, straight(2))]);
        assert_eq!(play.clone().reaches(attack_of(rookie)), may_attack);
        assert_eq!(play.attack(tie, rookie, &[HIT]).result(), (1, 0));
    }
}

#[test]
fn x_25_the_asteroids_are_irregular_and_about_the_sizes_of_the_2012_set() {
    let sizes = [
        (71.0, 56.0, 2780.0),
        (45.0, 41.0, 1250.0),
        (44.0, 43.0, 1260.0),
        (42.0, 39.0, 1050.0),
        (34.0, 43.0, 1070.0),
        (40.0, 31.0, 890.0),
        (58.0, 45.0, 2120.0),
        (62.0, 33.0, 1160.0),
        (66.0, 66.0, 3270.0),
        (35.0, 35.0, 750.0),
        (51.0, 49.0, 1250.0),
        (20.0, 43.0, 480.0),
        (61.0, 50.0, 1430.0),
        (69.0, 46.0, 1560.0),
        (61.0, 37.0, 1300.0),
        (74.0, 55.0, 1930.0),
        (85.0, 55.0, 2570.0),
        (74.0, 56.0, 2600.0),
    ];
    let obstacles = Library::shipped().obstacles.iter().filter(|it| it.kind != ObstacleKind::Cargo);
    let asteroids = Vec::from_iter(obstacles.map(|it| it.corners.clone()));
    assert_eq!(asteroids.len(), sizes.len());
    let mut concave = 0;
    for (corners, (width, height, area)) in asteroids.iter().zip(sizes) {
        let corner = |index: usize| corners[index % corners.len()];
        let cross = |a: Point, b: Point| a.x * b.y - a.y * b.x;
        let signed_area: f64 = (0..corners.len()).map(|i| cross(corner(i), corner(i + 1)) / 2.0).sum();
        let bounds = Outline::new(corners.clone()).unwrap().bounds();
        let size = bounds.max - bounds.min;
        for (ours, real) in [(size.x, width), (size.y, height), (signed_area.abs(), area)] {
            assert!((ours / real - 1.0).abs() < 0.1, "{ours} is not about {real}");
        }
        let turns_back = |i| cross(corner(i + 1) - corner(i), corner(i + 2) - corner(i + 1)) * signed_area < 0.0;
        concave += usize::from((0..corners.len()).any(turns_back));
    }
    assert!(concave >= 3);
}
