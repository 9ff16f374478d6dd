//! Asteroid Run.

use super::*;

const LUKE: ShipId = ShipId(0);
const DISABLED: MarkerId = MarkerId(0);

/// Luke is at 450, 450, and the first asteroid is due.
fn deployed() -> Play {
    let mut play = setting_up(shipped("asteroid-run"));
    play.answer(play.setup_with(&[(ship(1), 100.0, 50.0, 0.0), (ship(2), 200.0, 50.0, 0.0)]));
    play.answer(play.setup_with(&[(ship(0), 450.0, 450.0, 0.0)]));
    play
}

fn could_dial(play: &Play, ship: ShipId, manoeuvre: Manoeuvre) -> Result<(), Refusal> {
    play.ask(Command::SetDial { ship, manoeuvre })
}

#[test]
fn x_n21_luke_meets_night_beast_and_mauler_mithel() {
    let play = begun(&shipped("asteroid-run"));
    assert_eq!(cards_of(&play, Side::First), ["lukeskywalker determination"]);
    assert_eq!(cards_of(&play, Side::Second), ["nightbeast", "maulermithel marksmanship"]);
}

#[test]
fn x_n22_the_empire_deploys_first_along_either_players_edge_or_both() {
    let play = setting_up(shipped("asteroid-run"));
    assert_eq!(play.placing().0, Side::Second);
    assert_eq!(play.ask(play.setup_with(&[(ship(1), 100.0, 80.0, 0.0), (ship(2), 100.0, FAR - 80.0, 180.0)])), Ok(()));
    for (x, y) in [(100.0, FAR - 80.1), (30.0, 450.0)] {
        refused!(play.could_place(ship(1), x, y, 0.0), Refusal::OutsideZone { .. });
    }
}

#[test]
fn x_n22_the_rebels_deploy_beyond_range_3_of_those_edges_and_mark_one_ship() {
    let (mut play, [luke, rookie, tie]) =
        Scene::unplaced(["lukeskywalker", "rookiepilot", "academypilot"]).mission("asteroid-run").start();
    assert_eq!(play.place_next().placing().0, Side::First);
    for (y, is_legal) in [(320.0, false), (320.1, true), (594.3, true), (594.4, false)] {
        assert_eq!(play.could_place(ship(0), 20.0, y, 0.0).is_ok(), is_legal, "{y}");
    }
    let suggested = play.view().suggest_setup(Side::First).unwrap();
    let marking = |ships: &[ShipId]| {
        Command::Deploy(Setup { markers: ships.iter().map(|&ship| (DISABLED, ship)).collect(), ..suggested.clone() })
    };
    refused!(play.ask(marking(&[])), Refusal::RoleCount { .. });
    refused!(play.ask(marking(&[luke, rookie])), Refusal::RoleCount { .. });
    refused!(play.ask(marking(&[tie])), Refusal::NotAnOption);
    play.answer(marking(&[luke]));
    assert_eq!([luke, rookie].map(|ship| play.has(ship, "disabled")), [true, false]);
}

#[test]
fn x_n22_the_empire_then_places_six_asteroids_beyond_range_1_of_rebels_and_each_other() {
    let mut play = deployed();
    refused!(play.could_place_asteroid(570.0, 450.0), Refusal::TooClose { other: Piece::Ship(LUKE), limit, .. } if limit == 100.0);
    let first = play.place_next().view().asteroids[0].pose.unwrap();
    refused!(play.could_place_asteroid(first.x - 110.0, first.y), Refusal::TooClose { other: Piece::Asteroid(_), limit, .. } if limit == 100.0);
    for _ in 1..6 {
        assert!(matches!(play.due(), Some((Side::Second, Decision::PlaceAsteroid { .. }))));
        play.place_next();
    }
    assert_eq!(
        (play.view().phase, play.view().asteroids.iter().filter_map(|it| it.pose).count()),
        (Phase::Planning, 6)
    );
}

#[test]
fn x_n23_the_six_asteroids_may_lie_by_an_edge_but_not_past_it_or_under_a_ship() {
    let play = deployed();
    assert_eq!(
        Vec::from_iter(play.view().asteroids.iter().map(|it| it.shape.points().len())),
        Vec::from_iter(Library::shipped().obstacles[..6].iter().map(|it| it.corners.len()))
    );
    assert_eq!(play.could_place_asteroid(60.0, 850.0), Ok(()));
    assert_eq!(play.could_place_asteroid(100.0, 140.0), Ok(()));
    refused!(play.could_place_asteroid(5.0, 850.0), Refusal::OffTable { .. });
    refused!(play.could_place_asteroid(200.0, 70.0), Refusal::Overlaps { .. });
}

#[test]
fn x_n24_the_disabled_ship_dials_nothing_above_speed_2_until_round_5() {
    let (mut play, [luke, friend, _]) = running([("lukeskywalker", rebel()), far_rookie(), far_tie()]).start();
    for _ in 1..=4 {
        for manoeuvre in play.ship(luke).kind.dial.manoeuvres() {
            assert_eq!(could_dial(&play, luke, manoeuvre).is_ok(), manoeuvre.speed <= 2, "{manoeuvre:?}");
            assert_eq!(could_dial(&play, friend, manoeuvre), Ok(()));
        }
        play.skip_rounds(1);
    }
    assert!(play.ship(luke).kind.dial.manoeuvres().all(|manoeuvre| could_dial(&play, luke, manoeuvre).is_ok()));
    let (play, _) = running([("prototypepilot", rebel()), far_tie()]).start();
    assert_eq!(could_dial(&play, luke, straight(5)).map_err(|refusal| refusal.rule_in(&play.view())), Err("X-N24"));
}

#[test]
fn x_n24_the_limit_binds_a_card_that_changes_the_manoeuvre() {
    let (mut play, [marked, _]) = running([("outerrimsmuggler navigator", rebel()), far_tie()]).start();
    let Some((_, Decision::Choose { options, .. })) = play.plan(&[(marked, straight(1))]).until(is_choice).due() else {
        unreachable!()
    };
    assert_eq!(options, [Choice::Manoeuvre(straight(2))]);
}

#[test]
fn x_n24_its_boosts_barrel_rolls_actions_and_attacks_are_as_usual() {
    let (mut play, [marked, tie]) =
        running([("bluesquadronpilot engineupgrade", rebel()), ("academypilot", at_range(2))]).start();
    play.until(action_of(marked));
    for action in
        [Action::Focus, Action::Boost(Bearing::Straight), Action::BarrelRoll { flank: Flank::Left, offset: 0.0 }]
    {
        assert_eq!(play.could(action), Ok(()));
    }
    assert_eq!(play.attack(marked, tie, &[]).dice_rolled(), (3, 3));
}

#[test]
fn x_n25_academy_pilots_arrive_within_range_1_of_either_players_edge() {
    let (mut play, [_, vader]) = running([far_rookie(), ("darthvader", far_tie().1)]).start();
    play.plan(&[(vader, straight(2))]).until(is_deployment);
    assert_eq!(cards_of(&play, Side::Second), ["darthvader", "academypilot"]);
    for (y, is_legal) in [(80.0, true), (80.1, false), (FAR - 80.1, false), (FAR - 80.0, true)] {
        assert_eq!(play.could_place(ship(2), 200.0, y, 0.0).is_ok(), is_legal, "{y}");
    }
}

#[test]
fn x_n26_the_marked_ship_wins_by_either_players_edge_from_round_5() {
    let leaving = |start, round: u16| {
        let (mut play, _) = running([("lukeskywalker", start), far_tie()]).start();
        play.skip_rounds(round - 1).fly(&[(LUKE, straight(2))]).victory()
    };
    let (rebels, empire) = (Some((Side::First, "X-N26")), Some((Side::Second, "X-N26")));
    for start in [at(400.0, 50.0, 180.0), at(400.0, 850.0, 0.0)] {
        assert_eq!([4, 5, 6].map(|round| leaving(start.clone(), round)), [empire, rebels, rebels]);
    }
    for start in [at(50.0, 400.0, 270.0), at(850.0, 400.0, 90.0)] {
        assert_eq!(leaving(start, 5), empire);
    }
}

#[test]
fn x_n26_only_the_marked_ship_settles_the_game() {
    let wounded = Start { shields_lost: 2, facedown: 2, ..rebel() };
    let (mut play, [luke, rookie, tie]) =
        running([("lukeskywalker", wounded), far_rookie(), ("academypilot", at_range(2))]).start();
    play.skip_rounds(4).fly(&[(rookie, straight(2))]);
    assert_eq!((play.ship(rookie).state, play.game.outcome()), (ShipState::Destroyed, None));
    play.attack(tie, luke, &[HIT]).assert_won(Side::Second, "destroyed");
}
