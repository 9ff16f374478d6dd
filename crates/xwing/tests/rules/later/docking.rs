//! The Ghost and its shuttle.

use rangeband_xwing::*;

use super::*;
use crate::scene::*;

fn ghost_and_shuttle(cards: &'static str, start: Start, enemy: (&'static str, Start)) -> Scene<3> {
    Scene::new([(cards, start), ("ezrabridger phantom", docked()), enemy]).dogfight(9)
}

fn is_launch(decision: &Decision) -> bool {
    matches!(decision, Decision::Choose { about: About::Launch(_), .. })
}

/// The Ghost stands still, and the shuttle is about to fly out.
fn launching(scene: Scene<3>) -> (Play, [ShipId; 3]) {
    let (mut play, ships @ [ghost, shuttle, _]) = scene.start();
    play.until(offer_of(upgrade_of(ghost))).answer(Command::Pick(shuttle));
    (play, ships)
}

#[test]
fn ghost_starts_with_its_shuttle_docked_and_either_title_alone_does_nothing() {
    for (carrier, passenger, is_docked) in [
        ("lothalrebel ghost", "ezrabridger phantom", true),
        ("lothalrebel ghost", "ezrabridger", false),
        ("lothalrebel", "ezrabridger phantom", false),
    ] {
        let (mut play, [ghost, shuttle, _]) = Scene::unplaced([carrier, passenger, "academypilot"]).dogfight(9).start();
        while let Some((side, Decision::Deploy { .. })) = play.due() {
            play.answer(Command::Deploy(play.view().suggest_setup(side).unwrap()));
        }
        let state = if is_docked { ShipState::Docked(ghost) } else { ShipState::OnTable };
        assert_eq!((play.view().round, play.ship(shuttle).state), (1, state));
    }
}

#[test]
fn x_l44_a_docked_ship_has_no_dial_cannot_be_attacked_and_its_cards_do_not_work() {
    let (mut play, [ghost, shuttle, tie]) = Scene::new([
        ("lothalrebel ghost", rebel()),
        ("herasyndulla@attackshuttle phantom swarmtactics dorsalturret", docked()),
        ("academypilot", at_range(1)),
    ])
    .manual()
    .start();
    assert!(matches!(play.due(), Some((_, Decision::Plan { dials })) if dials.len() == 1 && dials[0].ship == ghost));
    assert!(play.shot(tie, shuttle).is_err() && play.shot(shuttle, tie).is_err());
    assert!(!play.reaches(|it| offer_of(card(shuttle, 1))(it) || offer_of(upgrade_of(shuttle))(it)));
    assert_eq!(seen!(play, Event::TurnBegan { ship } if ship == shuttle => ship), []);
}

#[test]
fn phantom_lets_its_carrier_fire_astern_and_fire_a_turret_again_while_it_is_docked() {
    let (mut play, [ghost, shuttle, enemy]) =
        ghost_and_shuttle("lothalrebel ghost twinlaserturret gunner", rebel(), ("omicrongrouppilot", behind(2)))
            .start();
    let (turret, mut apart) = (Weapon::Secondary(1), play.clone());
    play.attack(ghost, enemy, &[HIT]).until(offer_of(upgrade_of(shuttle)));
    refused!(play.ask(Command::Attack { weapon: Weapon::Primary, target: enemy }), Refusal::WrongWeapon { .. });
    assert!(!play.declare(ghost, turret, enemy, &[]).reaches(attack_of(ghost)), "not even Gunner follows it");
    assert_eq!(seen!(play, Event::AttackRolled { dice } => dice.len()), [4, 3, 3], "the turret still rolls twice");

    apart.until(offer_of(upgrade_of(ghost))).answer(Command::Pick(shuttle)).answer(fly(Bearing::TurnLeft, 2));
    assert_eq!(apart.shot(ghost, enemy), Err(Refusal::OutOfArc { target: enemy }));
    assert!(!apart.reaches(offer_of(upgrade_of(shuttle))));
}

#[test]
fn x_l44_the_shuttle_flies_out_before_the_ghosts_action_and_attacks_in_that_round() {
    let (mut play, [ghost, shuttle, tie]) =
        launching(ghost_and_shuttle("lothalrebel ghost", rebel(), ("academypilot", at(400.0, 80.0, 0.0))));
    assert!(play.answer(fly(Bearing::Straight, 1)).is_at(action_of(shuttle)));
    assert!(play.act(Action::Evade).is_at(action_of(ghost)));
    assert_eq!(play.act(Action::Focus).attack(shuttle, tie, &[HIT]).result(), (1, 0));
    assert_eq!(seen!(play, Event::Moved { ship, .. } if ship == shuttle => ship).len(), 1, "it has no activation");
    assert!(!play.finish_round().reaches(offer_of(upgrade_of(ghost))), "it never docks again");
}

#[test]
fn x_l44_it_may_fly_out_of_a_ghost_that_has_bumped_and_is_stressed() {
    let (mut play, [ghost, shuttle, _]) =
        ghost_and_shuttle("lothalrebel ghost", stressed(2), ("academypilot", at(400.0, 440.0, 0.0))).start();
    play.plan(&[(ghost, straight(1))]).until(offer_of(upgrade_of(ghost))).answer(Command::Pick(shuttle));
    assert!(play.flight(ghost).bumped && play.answer(fly(Bearing::Straight, 1)).is_at(action_of(shuttle)));
}

#[test]
fn x_l44_when_the_ghost_is_destroyed_the_shuttle_takes_a_card_flies_out_and_cannot_attack() {
    let wreck = Start { shields_lost: 6, facedown: 9, ..rebel() };
    let (mut play, [ghost, shuttle, tie]) =
        ghost_and_shuttle("lothalrebel ghost", wreck, ("howlrunner", at(400.0, 80.0, 0.0))).start();
    assert!(play.attack(tie, ghost, &[HIT]).is_at(is_launch) && play.ship(ghost).pose.is_some());
    refused!(play.ask(Command::Pass), Refusal::NotNow);
    play.answer(fly(Bearing::Straight, 1)).act(Action::Focus);
    assert!(!play.reaches(attack_of(shuttle)) && play.ship(ghost).is_destroyed());
    assert_eq!((play.ship(shuttle).shields, play.ship(shuttle).hull), (2, 1));
    assert!(play.reaches(attack_of(shuttle)));
}

#[test]
fn x_l44_if_the_ghost_flees_both_are_lost() {
    let (mut play, [ghost, shuttle, _]) =
        ghost_and_shuttle("lothalrebel ghost", at(400.0, 850.0, 0.0), far_tie()).start();
    assert!(play.fly(&[(ghost, straight(2))]).ship(shuttle).is_destroyed());
    assert_eq!((play.view().points_destroyed(Side::Second), play.view().winner.unwrap().0), (55, Side::Second));
}

#[test]
fn x_l45_it_flies_any_manoeuvre_of_its_dial_from_the_rear_guides() {
    let (play, [_, shuttle, _]) = launching(ghost_and_shuttle("lothalrebel ghost", rebel(), far_tie()));
    for (bearing, speed, x, y, heading) in [
        (Bearing::Straight, 1, 400.0, 200.0, 180.0),
        (Bearing::TurnRight, 2, 317.5, 197.5, 270.0),
        (Bearing::Koiogran, 4, 400.0, 80.0, 0.0),
    ] {
        assert_pose(play.clone().answer(fly(bearing, speed)).pose(shuttle), x, y, heading);
    }
    refused!(play.ask(fly(Bearing::Straight, 5)), Refusal::NotAnOption);
}

#[test]
fn x_l45_x_l18_flying_out_is_no_reveal() {
    let (mut play, [_, hera, _]) = launching(Scene::new([
        ("lothalrebel ghost", rebel()),
        ("herasyndulla@attackshuttle phantom", docked()),
        far_tie(),
    ]));
    assert!(!play.answer(fly(Bearing::Straight, 1)).reaches(offer_of(pilot_of(hera))));
}

#[test]
fn x_l45_stress_a_bump_or_an_asteroid_costs_the_shuttle_its_action_but_not_the_ghost() {
    let scene = |enemy| ghost_and_shuttle("lothalrebel ghost", rebel(), enemy);
    for (scene, way, stress, shields) in [
        (scene(far_tie()), fly(Bearing::TurnLeft, 1), 1, 2),
        (scene(("academypilot", at(400.0, 140.0, 0.0))), fly(Bearing::Straight, 2), 0, 2),
        (scene(far_tie()).asteroid(400.0, 220.0), fly(Bearing::Straight, 2), 0, 1),
    ] {
        let (mut play, [ghost, shuttle, _]) = launching(scene);
        assert!(play.dice(&[HIT]).answer(way).is_at(action_of(ghost)));
        assert_eq!((play.held(shuttle, Token::Stress), play.ship(shuttle).shields), (stress, shields));
    }
}

#[test]
fn x_l45_a_shuttle_with_no_free_place_is_destroyed() {
    let (mut play, [ghost, shuttle, _]) =
        launching(ghost_and_shuttle("lothalrebel ghost", rebel(), ("academypilot", at(400.0, 220.0, 0.0))));
    assert!(play.answer(fly(Bearing::Straight, 1)).ship(shuttle).is_destroyed() && play.is_at(action_of(ghost)));
}
