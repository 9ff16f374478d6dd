//! The rules that all missions share, but for reinforcements.

use rangeband_core::Outcome;

use super::*;

fn faults(file: &ScenarioFile) -> Vec<&'static str> {
    file.resolve(Library::shipped()).err().unwrap_or_default().iter().map(|fault| fault.cause.message).collect()
}

#[test]
fn x_n1_built_squads_are_legal_ones_of_100_points() {
    for id in ["political-escort-100", "asteroid-run-100", "dark-whispers-100"] {
        let with = |imperial: &[&str]| faults(&ScenarioFile { imperial: Force::Squad(squad(imperial)), ..shipped(id) });
        let ties = |dearer: usize| [vec!["obsidiansquadronpilot"; dearer], vec!["academypilot"; 8 - dearer]].concat();
        assert_eq!(with(&ties(4)), [""; 0]);
        assert_eq!(with(&ties(5)), ["xwing-squad-points"]);
        assert_eq!(with(&["howlrunner", "howlrunner"]), ["xwing-squad-unique"]);
        let rebel = Force::Squad(squad(&["rookiepilot"; 5]));
        assert_eq!(faults(&ScenarioFile { rebel, ..shipped(id) }), ["xwing-squad-points"]);
    }
}

#[test]
fn x_n1_only_a_mission_that_prints_ships_has_printed_forces() {
    assert_eq!(faults(&shipped("political-escort")), [""; 0]);
    assert_eq!(
        faults(&ScenarioFile { rebel: Force::Printed, ..shipped("den-of-thieves") }),
        ["xwing-no-printed-squad"]
    );
}

#[test]
fn x_n2_a_side_places_all_its_ships_in_its_step_whatever_their_skill() {
    let (mut play, _) = Scene::unplaced(["rookiepilot", "lukeskywalker", "academypilot", "darthvader"])
        .mission("political-escort")
        .start();
    assert_eq!(play.view().asteroids.len(), 0);
    assert_eq!(play.placing(), (Side::First, vec![ship(4), ship(0), ship(1)]));
    let Command::Deploy(mut setup) = play.setup_with(&[(ship(0), 100.0, 800.0, 33.0), (ship(1), 200.0, 800.0, 270.0)])
    else {
        unreachable!()
    };
    setup.pieces.reverse();
    let mut part = setup.clone();
    part.pieces.remove(0);
    refused!(play.ask(Command::Deploy(part.clone())), Refusal::NotPlacedOnce { .. });
    assert!(play.game.accepts_draft(Side::First.seat(), &Command::Deploy(part)));
    refused!(
        play.ask(play.setup_with(&[(ship(0), 100.0, 800.0, 0.0), (ship(1), 139.0, 800.0, 0.0)])),
        Refusal::Overlaps { .. }
    );
    assert_eq!(play.answer(Command::Deploy(setup)).placing(), (Side::Second, vec![ship(2), ship(3)]));
    assert_pose(play.pose(ShipId(0)), 100.0, 800.0, 33.0);
}

#[test]
fn x_n2_there_are_no_obstacles_unless_the_mission_places_them() {
    let count = |id| begun(&shipped(id)).view().asteroids.len();
    assert_eq!(["political-escort", "asteroid-run", "dark-whispers"].map(count), [0, 6, 0]);
}

#[test]
fn x_n2_a_side_may_not_leave_a_later_step_impossible() {
    let step = |side| {
        format!(
            "Place(side: {side}, pieces: [(what: Squad, zone: [Within(edges: [Top], by: 50), Within(edges: [Right], by: 100)])])"
        )
    };
    let rules = own(&format!("points_decide: true, victories: [], setup: [{}, {}]", step("Rebel"), step("Imperial")));
    let (play, _) = Scene::unplaced(["rookiepilot", "academypilot"]).rules(rules).start();
    refused!(play.could_place(ship(0), 50.0, 25.0, 0.0), Refusal::NoRoomLeft);
    assert_eq!(play.could_place(ship(0), 22.0, 25.0, 0.0), Ok(()));
}

#[test]
fn x_n2_a_large_base_that_spans_its_zone_may_stick_out() {
    let (play, _) = Scene::unplaced(["rookiepilot", "bountyhunter"]).mission("asteroid-run").start();
    assert_eq!(play.could_place(ship(1), 200.0, 56.7, 45.0), Ok(()));
    refused!(play.could_place(ship(1), 200.0, 60.0, 45.0), Refusal::OutsideZone { .. });
}

#[test]
fn x_n3_within_takes_the_whole_piece_and_beyond_every_part() {
    let mut play = setting_up(shipped("asteroid-run"));
    assert_eq!(play.could_place(ship(1), 100.0, 80.0, 0.0), Ok(()));
    refused!(play.could_place(ship(1), 100.0, 80.1, 0.0), Refusal::OutsideZone { .. });
    refused!(play.could_place(ship(1), 100.0, 80.0, 5.0), Refusal::OutsideZone { .. });
    play.place_next();
    refused!(play.could_place(ship(0), 100.0, 320.0, 0.0), Refusal::NearEdge { .. });
    assert_eq!(play.could_place(ship(0), 100.0, 320.1, 0.0), Ok(()));
}

#[test]
fn x_n3_the_imperial_edge_is_at_0_and_the_rebel_edge_opposite() {
    let mut play = setting_up(shipped("political-escort"));
    play.place_next().place_next();
    assert!(play.pose(ShipId(0)).y > FAR - 200.0 && play.pose(ShipId(1)).y < 200.0);
}

#[test]
fn x_n4_the_cheaper_squad_decides_initiative_unless_the_mission_does() {
    assert_eq!(begun(&shipped("political-escort")).due(), Some((Side::First, Decision::Initiative)));
    assert_eq!(begun(&read(RESCUE)).view().initiative, Some(Side::First));
}

#[test]
fn x_n5_wiping_out_the_enemy_does_not_win_and_round_20_ends_in_a_draw() {
    let (mut play, [_, tie]) = escorting(rebel(), [far_rookie(), far_tie()]).start();
    play.fly(&[(tie, straight(2))]).skip_rounds(18);
    assert!(play.ship(tie).is_destroyed());
    assert_eq!((play.view().round, play.game.outcome()), (20, None));
    play.skip_rounds(1);
    assert_eq!((play.view().round, play.view().draw), (20, Some(Victory::OutOfTime)));
}

#[test]
fn x_n5_every_new_mission_has_20_rounds() {
    let limit = |file: ScenarioFile| begun(&file).view().mission.round_limit();
    assert_eq!([shipped("asteroid-run"), shipped("dark-whispers"), read(RESCUE)].map(limit), [20; 3]);
}

#[test]
fn x_n5_the_game_ends_the_moment_that_an_objective_is_met() {
    let (mut play, _) = escorting(at(400.0, 100.0, 180.0), [far_rookie(), far_tie()]).start();
    play.fly_token(Bearing::Straight, 2).assert_won(Side::First, "escaped");
    assert_eq!(seen!(play, Event::DialRevealed { ship, .. } => ship), []);
}

#[test]
fn x_n5_so_does_one_that_a_move_meets() {
    let victory = r#"(id: "across", side: Imperial, only: [AtMost(RangeToEdge((who: Own), [Bottom]), 3)])"#;
    let rules = own(&format!("{ONE_STEP_EACH}, victories: [{victory}]"));
    let (mut play, [_, tie]) = Scene::new([far_rookie(), ("academypilot", at(400.0, 500.0, 0.0))]).rules(rules).start();
    play.fly(&[(tie, straight(2))]).assert_won(Side::Second, "across");
    assert_eq!(seen!(play, Event::DialRevealed { ship, .. } => ship), [tie]);
}

#[test]
fn x_n5_one_event_that_meets_both_objectives_is_a_draw() {
    let victory = |side| format!(r#"(id: "loss", side: {side}, only: [Exists((who: All, state: Destroyed))])"#);
    let rules = own(&format!("{ONE_STEP_EACH}, victories: [{}, {}]", victory("Rebel"), victory("Imperial")));
    let (mut play, [_, tie]) = Scene::new([far_rookie(), far_tie()]).rules(rules).start();
    assert_eq!(play.fly(&[(tie, straight(2))]).game.outcome(), Some(Outcome::Draw));
    assert_eq!(play.view().round, 1);
}

#[test]
fn x_n6_the_round_number_rises_as_each_planning_phase_starts() {
    let (mut play, _) = running([far_rookie(), far_tie()]).start();
    let phases = seen!(play.skip_rounds(1), Event::PhaseBegan { round, phase } => (round, phase));
    let first = [Phase::Planning, Phase::Activation, Phase::Combat, Phase::End].map(|phase| (1, phase));
    assert_eq!(phases, [&first[..], &[(2, Phase::Planning)]].concat());
}

/// What becomes of the repaired ship of Asteroid Run after a straight 1.
fn after_flying_from(start: Start) -> ShipState {
    let (mut play, [marked, _]) = running([("rookiepilot", start), far_tie()]).number("repair_round", 1.0).start();
    play.fly(&[(marked, straight(1))]).ship(marked).state
}

#[test]
fn x_n7_a_piece_escapes_once_any_part_is_past_the_edge_and_no_other() {
    assert_eq!(after_flying_from(at(400.0, 100.0, 180.0)), ShipState::OnTable);
    assert_eq!(after_flying_from(at(400.0, 99.9, 180.0)), ShipState::Escaped);
    assert_eq!(after_flying_from(at(100.0, 75.0, 225.0)), ShipState::Escaped);
    assert_eq!(after_flying_from(at(75.0, 75.0, 225.0)), ShipState::Destroyed);
}

#[test]
fn x_n7_a_piece_that_bumps_back_onto_the_table_has_not_escaped() {
    let (mut play, _) =
        escorting(at(400.0, 150.0, 180.0), [far_rookie(), ("academypilot", at(400.0, 25.0, 90.0))]).start();
    assert_eq!(play.fly_token(Bearing::Straight, 2).game.outcome(), None);
    assert_pose(play.pose(ShipId(2)), 400.0, 72.0, 180.0);
}

#[test]
fn x_n7_no_boost_or_barrel_roll_escapes() {
    let could = |cards, heading, action| {
        let (mut play, [marked, _]) =
            running([(cards, at(400.0, 50.0, heading)), far_tie()]).number("repair_round", 1.0).start();
        play.until(action_of(marked)).could(action)
    };
    refused!(could("prototypepilot", 180.0, Action::Boost(Bearing::Straight)), Refusal::WouldLeaveTable);
    refused!(
        could("bluesquadronpilot", 90.0, Action::BarrelRoll { flank: Flank::Right, offset: 0.0 }),
        Refusal::WouldLeaveTable
    );
}

#[test]
fn x_n9_a_token_ship_has_no_dial_no_arc_and_no_guides() {
    let (play, [rookie, _]) = escorting(rebel(), [far_rookie(), far_tie()]).start();
    let Some((Side::First, Decision::Plan { dials })) = play.due() else { panic!("the Rebels plan") };
    assert_eq!(Vec::from_iter(dials.iter().map(|dial| dial.ship)), [rookie]);
    let shuttle = play.ship(ShipId(2));
    refused!(play.ask(Command::SetDial { ship: shuttle.id, manoeuvre: straight(2) }), Refusal::NotOnDial { .. });
    assert_eq!((shuttle.arcs().count(), shuttle.size().guides(Pose::default()).count()), (0, 0));
}

#[test]
fn x_n9_a_token_ship_bumps_and_is_bumped_by_its_own_length() {
    let scene = || escorting(rebel(), [far_rookie(), ("academypilot", at(400.0, 440.0, 180.0))]).start();
    // Half of each base, and the guide of the one that has any.
    let apart = 27.0 + 20.0 + 1.7;
    let ((mut play, [_, tie]), shuttle) = (scene(), ShipId(2));
    assert_pose(play.fly_token(Bearing::Straight, 2).pose(shuttle), 400.0, 440.0 - apart, 0.0);
    assert!(play.ship(tie).touching.contains(shuttle));
    let (mut play, _) = scene();
    assert_pose(play.fly(&[(tie, straight(2))]).pose(tie), 400.0, 300.0 + apart, 180.0);
    refused!(play.shot(tie, shuttle), Refusal::Touching { .. });
}

#[test]
fn x_n9_a_token_ship_is_measured_to_locked_and_bombed() {
    let bomber = ("scimitarsquadronpilot seismiccharges", at(400.0, 447.0, 0.0));
    let ((mut play, [_, bomber]), shuttle) = (escorting(rebel(), [far_rookie(), bomber]).start(), ShipId(2));
    assert_near(play.view().range(bomber, shuttle).unwrap().line.length, 100.0);
    play.until(is_card_choice)
        .answer(Command::UseCard)
        .until(action_of(bomber))
        .act(Action::Lock(shuttle))
        .finish_round();
    assert!(play.ship(bomber).locks.contains(shuttle));
    assert_eq!(play.ship(shuttle).shields, 5);
}

#[test]
fn x_n10_a_mission_action_is_taken_once_a_round_and_not_under_stress() {
    let ships = [("rookiepilot", rebel()), ("lukeskywalker squadleader", at(300.0, 300.0, 0.0)), far_tie()];
    let ((mut play, [rookie, luke, _]), shuttle) = (escorting(at(480.0, 300.0, 0.0), ships).start(), ShipId(3));
    play.until(action_of(rookie)).act(protect(shuttle)).until(action_of(luke)).act(upgrade_action(Some(rookie)));
    refused!(play.could(protect(shuttle)), Refusal::AlreadyDone { .. });
    assert_eq!(play.finish_round().until(action_of(rookie)).could(protect(shuttle)), Ok(()));

    let (mut play, [rookie, _]) = escorting(at(480.0, 300.0, 0.0), [("rookiepilot", stressed(1)), far_tie()]).start();
    assert!(!play.reaches(action_of(rookie)));
}

#[test]
fn x_n10_a_mission_action_is_not_on_the_action_bar() {
    let acting = |cards, start| {
        let (mut play, [own, _]) =
            escorting(at(480.0, 300.0, 0.0), [(cards, start), ("academypilot", at_range(2))]).start();
        play.until(action_of(own));
        play
    };
    let blind = acting("rookiepilot", faceup("damagedsensorarray", rebel()));
    refused!(blind.could(Action::Focus), Refusal::Forbidden { .. });
    assert_eq!(blind.could(protect(ShipId(2))), Ok(()));
    let mut pushing = acting("lukeskywalker pushthelimit", rebel());
    refused!(pushing.act(Action::Focus).could(protect(ShipId(2))), Refusal::NotGranted { .. });
}

#[test]
fn x_n10_what_is_done_instead_of_attacking_ignores_stress_and_takes_the_turn() {
    let tie = ("academypilot", Start { stress: 1, ..at_range(2) });
    let (mut play, [_, tie]) = whispering(&[(400.0, 490.0), (410.0, 490.0)], [("rookiepilot", rebel()), tie]).start();
    assert_eq!(play.until(attack_of(tie)).act(scan(A)).markers(tie, "data"), 1);
    assert!(!play.reaches(attack_of(tie)));
    assert_eq!(
        seen!(play, Event::Acted { ship, .. } | Event::AttackDeclared { shot: Shot { attacker: ship, .. } } => ship),
        []
    );
}

#[test]
fn x_n10_it_needs_a_ship_that_may_attack() {
    let scene = |cards, start| whispering(&[(400.0, 490.0)], [far_rookie(), (cards, start)]);
    let can_scan = |scene: Scene<2>| scene.start().0.reaches(attack_of(ShipId(1)));
    assert!(can_scan(scene("academypilot", at_range(2))));
    assert!(!can_scan(scene("academypilot", at_range(2)).asteroid(400.0, 490.0)));
    assert!(!can_scan(scene("sigmasquadronpilot", Start { cloak: 1, ..at_range(2) })));
}

#[test]
fn x_n11_the_tokens_have_their_measured_sizes_and_moves() {
    let squadmate =
        Scene::new([far_rookie(), far_tie()]).rules(read(RESCUE).rules.unwrap()).place("squadmate", [rebel()]);
    let tokens = [
        (escorting(rebel(), [far_rookie(), far_tie()]), (54, 39), 134.0, (42.523, 102.660)),
        (squadmate, (57, 38), 137.0, (43.584, 105.221)),
    ];
    for (scene, (length, width), ahead, (x, y)) in tokens {
        let ((play, _), token) = (scene.start(), ShipId(2));
        assert_eq!(play.ship(token).size(), Size::Token { length, width });
        assert_pose(play.clone().fly_token(Bearing::Straight, 2).pose(token), 400.0, 300.0 + ahead, 0.0);
        let end = play.pose(token).then(Pose::new(x, y, 45.0));
        assert_pose(play.clone().fly_token(Bearing::BankRight, 1).pose(token), end.x, end.y, 45.0);
    }
    let (play, _) = whispering(&[(400.0, 400.0)], [far_rookie(), far_tie()]).start();
    play.object(A).shape.points().iter().for_each(|corner| assert_near(corner.length(), 15.0));
}
