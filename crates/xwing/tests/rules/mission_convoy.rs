//! The containers' run for the Rebel edge, and their escorts.

use rangeband_core::{Game, Outcome};
use rangeband_geometry::Pose;
use rangeband_xwing::*;

use crate::scene::*;

const EMPIRE_WINS: Option<Outcome> = Some(Outcome::Won(rangeband_core::Seat(1)));

fn escort(x: f64, y: f64) -> (&'static str, Start) {
    ("academypilot", at(x, y, 0.0).carrying("escort", 1))
}

fn row(y: f64) -> [(f64, f64); 3] {
    [(150.0, y), (450.0, y), (750.0, y)]
}

/// How far each container goes in round 1, from a row at y = 300.
fn advances<const N: usize>(ships: [(&str, Start); N]) -> [f64; 3] {
    let (mut play, _) = Scene::new(ships).containers(row(300.0)).start();
    play.finish_round();
    [A, B, C].map(|container| play.object(container).pose.unwrap().y - 300.0)
}

fn is_hand_over(decision: &Decision) -> bool {
    matches!(decision, Decision::PassRole { marker, .. } if *marker == marker_of("escort"))
}

/// An X-wing has just destroyed one of two escorts. The last ship is beside container B.
fn escort_down() -> (Play, [ShipId; 4]) {
    let (mut play, ships) = Scene::new([
        ("redsquadronpilot", at(100.0, 500.0, 0.0)),
        escort(100.0, 680.0),
        escort(850.0, 850.0),
        ("obsidiansquadronpilot", at(500.0, 350.0, 0.0)),
    ])
    .containers(row(300.0))
    .start();
    play.attack(ships[0], ships[1], &[HIT, HIT, HIT]);
    (play, ships)
}

#[test]
fn x_m15_a_container_is_no_target_and_no_obstacle() {
    let scene = Scene::new([("rookiepilot", at(450.0, 200.0, 0.0)), far_tie()]).containers(row(330.0));
    let (mut play, [ship, tie]) = scene.start();
    let Some((_, Decision::Act { options, .. })) = play.plan(&[(ship, straight(1))]).until(action_of(ship)).due()
    else {
        panic!()
    };
    assert!(options.iter().all(|option| !matches!(option.action, Action::Lock(target) if target != tie)));
    assert!(!play.reaches(attack_of(ship)), "a container dead ahead is nothing to fire at");
    assert!(play.plan(&[(ship, straight(4))]).reaches(action_of(ship)), "nor is crossing one a collision");
}

#[test]
fn x_m16_each_container_makes_a_straight_2_in_the_end_phase() {
    let (mut play, [ship, _]) =
        Scene::new([("rookiepilot", at(300.0, 500.0, 0.0)), ("academypilot", at(300.0, 700.0, 0.0))]).start();
    assert_pose(play.until(attack_of(ship)).object(B).pose.unwrap(), 450.0, 16.0, 0.0);
    assert_eq!(
        seen!(play.finish_round(), Event::ObjectMoved { object: container, advance } => (container, advance.speed)),
        [(A, 2), (B, 2), (C, 2)]
    );
    assert_pose(play.object(B).pose.unwrap(), 450.0, 128.0, 0.0);
}

#[test]
fn x_m17_one_escort_speeds_the_container() {
    assert_eq!(advances([far_rookie(), escort(589.5, 300.0)]), [112.0, 152.0, 112.0]);
    assert_eq!(advances([far_rookie(), escort(589.51, 300.0)]), [112.0; 3]);
    assert_eq!(advances([("rookiepilot", at(400.0, 300.0, 0.0)), ("academypilot", at(500.0, 300.0, 0.0))]), [112.0; 3]);
}

#[test]
fn x_m18_two_escorts_speed_it_more() {
    assert_eq!(advances([far_rookie(), escort(500.0, 300.0), escort(450.0, 200.0)]), [112.0, 192.0, 112.0]);
    assert_eq!(advances([far_rookie(), escort(500.0, 300.0), escort(150.0, 200.0)]), [152.0, 152.0, 112.0]);
}

#[test]
fn x_m19_a_destroyed_escorts_token_may_go_to_another_ship() {
    let (mut play, [rebel, wreck, _, heir]) = escort_down();
    assert_eq!((play.until(is_hand_over).due().unwrap().0, play.view().phase), (Side::Second, Phase::End));
    assert!(play.ask(Command::Pick(rebel)).is_err() && play.ask(Command::Pick(wreck)).is_err());
    assert!(play.answer(Command::Pick(heir)).has(heir, "escort"));
    assert_eq!(play.view().advance(B).unwrap().speed, 3);
}

#[test]
fn x_m20_no_ship_has_two_escort_tokens() {
    let (mut play, [_, _, other_escort, _]) = escort_down();
    refused!(play.until(is_hand_over).ask(Command::Pick(other_escort)), Refusal::HasRole { .. });
}

#[test]
fn x_m25_the_empire_wins_when_a_second_container_pokes_past_the_rebel_edge() {
    // From y = 786.4 a container's front ends exactly on the edge.
    let (mut play, _) =
        Scene::new([far_rookie(), far_tie()]).containers([(150.0, 786.41), (450.0, 786.4), (750.0, 16.0)]).start();
    play.finish_round();
    assert_eq!([A, B].map(|id| play.object(id).state), [ObjectState::Escaped, ObjectState::OnTable]);
    assert_eq!((play.object(A).pose, play.game.outcome()), (None, None));
    assert_eq!(play.finish_round().game.outcome(), EMPIRE_WINS);
    assert_eq!(play.victory(), Some((Side::Second, "X-M25")));
}

#[test]
fn x_m26_with_no_imperial_ship_left_the_containers_can_still_win() {
    let (mut play, [_, tie]) = start([far_rookie(), far_tie()]);
    assert!(play.fly(&[(tie, straight(2))]).ship(tie).is_destroyed());
    for _ in 2..=8 {
        assert_eq!(play.game.outcome(), None);
        play.finish_round();
    }
    assert_eq!(play.game.outcome(), EMPIRE_WINS);
}

#[test]
fn x_m26_with_no_rebel_ship_left_the_empire_wins_at_once() {
    let (mut play, [ship, _]) = start([far_rookie(), far_tie()]);
    assert_eq!(play.fly(&[(ship, straight(2))]).game.outcome(), EMPIRE_WINS);
    assert_eq!((play.view().phase, play.victory()), (Phase::Activation, Some((Side::Second, "X-M26"))));
}

#[test]
fn x_m29_a_container_is_32_long_and_39_wide() {
    let scene = Scene::new([("rookiepilot", at(450.0, 400.0, 0.0)), ("academypilot", at(550.0, 300.0, 0.0))]);
    let (play, [ahead, beside]) = scene.containers(row(300.0)).start();
    assert_near(play.view().range_to_object(ahead, B).unwrap().line.length, 100.0 - 20.0 - 16.0);
    assert_near(play.view().range_to_object(beside, B).unwrap().line.length, 100.0 - 20.0 - 19.5);
}

#[test]
fn x_m30_escorts_are_counted_before_the_move_and_one_can_speed_several_containers() {
    assert_eq!(advances([far_rookie(), escort(450.0, 460.0)]), [112.0; 3], "it ends beside the escort");
    let scene =
        Scene::new([far_rookie(), escort(300.0, 300.0)]).containers([(180.0, 300.0), (420.0, 300.0), (750.0, 300.0)]);
    let (mut play, _) = scene.start();
    play.finish_round();
    assert_eq!([A, B].map(|id| play.object(id).pose), [180.0, 420.0].map(|x| Some(Pose::new(x, 452.0, 0.0))));
}

#[test]
fn x_m31_ships_and_containers_overlap_with_no_effect() {
    let scene = Scene::new([("prototypepilot", at(450.0, 180.0, 0.0)), ("academypilot", at(450.0, 412.0, 180.0))]);
    let (mut play, [ship, tie]) = scene.containers([(450.0, 200.0), (450.0, 300.0), (150.0, 16.0)]).start();
    assert!(!play.shot(ship, tie).unwrap().obstructed);
    assert_pose(play.clone().finish_round().object(B).pose.unwrap(), 450.0, 412.0, 0.0);
    assert_eq!(play.clone().until(action_of(ship)).could(Action::Boost(Bearing::Straight)), Ok(()));

    play.plan(&[(ship, straight(2))]).until(action_of(ship));
    assert_pose(play.pose(ship), 450.0, 300.0, 0.0);
    assert_eq!(play.view().range_to_object(ship, B).map(|range| (range.line.length, range.band)), Some((0.0, 1)));
    assert_eq!(play.could(theft(B)), Ok(()));
}

#[test]
fn x_m39_a_token_that_is_not_handed_over_leaves_the_game() {
    let (mut play, [.., heir]) = escort_down();
    play.until(is_hand_over).answer(Command::Pass).finish_round();
    assert!(!play.reaches(is_hand_over) && !play.has(heir, "escort"));
}

#[test]
fn x_m39_fleeing_frees_the_token_but_a_living_escort_keeps_it() {
    let (mut play, [_, runaway, _]) =
        start([far_rookie(), escort(500.0, 880.0), ("obsidiansquadronpilot", at(800.0, 500.0, 0.0))]);
    assert!(!play.reaches(is_hand_over));
    assert!(play.plan(&[(runaway, straight(2))]).reaches(is_hand_over));
}

#[test]
fn x_m39_a_squad_of_one_ship_has_one_escort() {
    let (mut play, [_, tie]) = Scene::unplaced(["rookiepilot", "academypilot"]).start();
    let setup = play.view().suggest_setup(Side::Second).unwrap();
    assert!(play.ask(Command::Deploy(Setup { markers: Vec::new(), ..setup.clone() })).is_err());
    assert!(play.answer(Command::Deploy(setup)).has(tie, "escort"));
}

#[test]
fn x_m40_the_end_phase_moves_containers_then_clears_tokens_then_hands_escorts_over() {
    let (mut play, [.., heir]) = escort_down();
    assert_pose(play.until(is_hand_over).object(B).pose.unwrap(), 450.0, 412.0, 0.0);
    assert!(!play.has(heir, "escort"));

    let focused = ("rookiepilot", Start { focus: 1, ..far_rookie().1 });
    let (mut play, _) = start([focused, far_tie()]);
    let is_move = seen!(play.finish_round(), event @ (Event::ObjectMoved { .. } | Event::Tokens { .. }) => matches!(event, Event::ObjectMoved { .. }));
    assert_eq!(is_move, [true, true, true, false]);
}

#[test]
fn x_m40_victory_is_checked_before_any_hand_over() {
    let scene = Scene::new([far_rookie(), escort(500.0, 880.0), ("obsidiansquadronpilot", at(800.0, 500.0, 0.0))]);
    let (mut play, [_, runaway, _]) = scene.containers(row(800.0)).start();
    assert!(!play.plan(&[(runaway, straight(2))]).reaches(is_hand_over));
    assert_eq!(play.game.outcome(), EMPIRE_WINS);
}

#[test]
fn x_m40_an_unescorted_convoy_gets_away_in_round_6_to_8() {
    for (y, last_round) in [(284.0, 6), (16.0, 8)] {
        let (mut play, _) = Scene::new([far_rookie(), far_tie()]).containers(row(y)).start();
        for _ in 0..last_round {
            play.finish_round();
        }
        assert_eq!((play.game.outcome(), play.view().round), (EMPIRE_WINS, last_round));
    }
}

#[test]
fn the_suggested_set_up_has_each_escort_between_two_containers_and_the_other_ships_behind() {
    let (play, [_, fighter, bomber, wingman]) =
        Scene::unplaced(["rookiepilot", "academypilot", "scimitarsquadronpilot", "gammasquadronpilot"]).start();
    let setup = play.view().suggest_setup(Side::Second).unwrap();
    let place = |piece| setup.pose(piece).unwrap();
    let [a, b, c] = [A, B, C].map(|container| place(Piece::Object(container)).x);
    assert_pose(place(Piece::Ship(bomber)), (a + b) / 2.0, 278.0, 0.0);
    assert_pose(place(Piece::Ship(wingman)), (b + c) / 2.0, 278.0, 0.0);
    assert_pose(place(Piece::Ship(fighter)), b, 206.0, 0.0);
}
