//! Weapons, trajectories and attacks.

use rangeband_space_alert::*;

use crate::table::{table, threat, zones};

#[test]
fn s_3_weapons_have_their_strengths_and_reaches() {
    let shot = |threat, board| table(threat, &[board]).wounds(1)[0];
    assert_eq!(shot("E1-09 1 red", "upper-red | A"), 4);
    assert_eq!(shot("E1-09 1 white", "A"), 5);
    assert_eq!(shot("E1-09 1 blue", "lower-blue | A"), 2);
    assert_eq!(shot("E1-09 1 blue", "lower-white | A"), 0, "the pulse does not reach distance 3");
    assert_eq!(table("SE2-06 1 red, SE2-06 1 blue", &["lower-white | - A"]).wounds(2), [1, 1]);
}

#[test]
fn s_6_tiles_take_effect_as_they_are_drawn() {
    let hit = |tile| table("E1-05 1 red, E1-05 1 white", &["lower-white | B"]).first_tile(tile).after(2).ship;
    assert_eq!([Station::UpperRed, Station::BRIDGE].map(|at| hit(Tile::UpperWeapon).strength(at)), [3, 4]);
    assert_eq!([Station::LowerRed, Station::LowerWhite].map(|at| hit(Tile::LowerWeapon).strength(at)), [1, 1]);
    assert_eq!(hit(Tile::LowerWeapon).pulse_reach(), 1);
    assert_eq!(hit(Tile::Shield).capacity(Store::Shield, Zone::Red), 1);
    assert_eq!((hit(Tile::Reactor).reactor.white, hit(Tile::Structure).reactor.white), (4, 5));
}

#[test]
fn s_7_the_seven_trajectories() {
    let drawn = Trajectory::ALL.map(|board| {
        let letter = |square| board.mark(square).map_or(".".into(), |mark| format!("{mark:?}"));
        String::from_iter((1..=board.length()).rev().map(letter))
    });
    let printed = [
        ".....X...Z",
        "...X......Z",
        "....X....Y.Z",
        "....X...Y...Z",
        "...X...Y.....Z",
        ".....X..Y...Y.Z",
        "....X...Y..Y...Z",
    ];
    assert_eq!(drawn, printed);
    assert_eq!([1, 5, 6, 10, 11, 16].map(distance), [1, 1, 2, 2, 3, 3]);
}

#[test]
fn s_25_a_threat_is_shot_at_and_moves_in_the_turn_it_appears() {
    let table = table("E1-09 3 white", &["- - A"]);
    assert!(table.after(2).threats.is_empty());
    assert_eq!((table.wounds(3), table.after(3).threats[0].square), (vec![5], 10));
}

#[test]
fn s_25_turn_13_has_a_rocket_and_a_last_move_but_no_crew() {
    let late = ["lower-blue | - - - - - - - - - - - C", "upper-red+ | - - - - - - - - - - - C"];
    let end = table("SE1-01 12 red", &late).end();
    assert_eq!((end.threats[0].damage, end.threats[0].square), (1, 8));
    assert_eq!((end.crew[1].station, end.ending), (Some(Station::UpperRed), Some(Ending::Jumped)));
}

#[test]
fn s_f7_a_laser_hits_the_nearest_in_its_zone_and_then_the_lowest_token() {
    assert_eq!(table("SE2-06 1 white, E1-10 2 white, E1-10 2 red", &["- - A"]).wounds(3), [0, 5, 0]);
    assert_eq!(table("SE2-06 1 white, E2-07 2 white", &["- - A"]).wounds(3), [5, 0]);
}

#[test]
fn s_41_all_weapons_aim_before_any_hits() {
    let overkill = table("E1-10 1 red, SE2-06 1 red", &["upper-red | A A", "lower-red | - A"]);
    assert_eq!(overkill.wounds(2), [10, 0]);
    assert_eq!(table("E1-10 1 red, SE1-01 1 blue", &["lower-blue | C"]).wounds(2), [0, 1], "a rocket passes a rock by");
    let sortie = ["upper-red+ | - - - - C"];
    assert_eq!(table("SE2-06 1 red", &sortie).wounds(5), [3]);
    assert_eq!(table("SE2-06 1 red, SE2-06 1 blue", &sortie).wounds(5), [1, 1]);
}

#[test]
fn s_42_the_shield_is_taken_off_once_a_turn_and_never_wears() {
    let table = table("SE1-02 1 red, I1-01 1", &["upper-red | A A", "lower-red | A"]);
    assert_eq!([table.wounds(1), table.wounds(2)], [[4, 0], [6, 0]]);
}

#[test]
fn s_43_the_blast_comes_first_then_debris_then_the_reply() {
    // The Tanker takes 4 and 4. The asteroid is left with 1 hit point, past X.
    let crew = ["upper-red | heroic-A heroic-A", "lower-red | A A", "upper-blue | A", "lower-blue | A"];
    let reports = table("SE1-03 1 red, SE2-05 1 white, E2-07 1 blue", &crew).reports();
    let wanted = [
        Report::Destroyed(threat(0)),
        Report::Destroyed(threat(2)),
        Report::Threatened(threat(2), ThreatActionResult::Debris),
        Report::Threatened(threat(1), ThreatActionResult::Retaliated),
    ];
    assert_eq!(Vec::from_iter(reports.into_iter().filter(|report| wanted.contains(report))), wanted);
}

#[test]
fn s_44_threats_move_by_token_inside_and_out() {
    let reports = table("E1-10 3 red, I1-06 2, SE1-02 1 blue", &[]).reports();
    let moved =
        reports.iter().filter_map(|it| if let Report::Advanced { threat, .. } = it { Some(*threat) } else { None });
    assert_eq!(Vec::from_iter(moved.take(6)), [0, 0, 1, 0, 1, 2].map(threat));
}

#[test]
fn s_45_a_threat_acts_on_every_mark_it_crosses_and_speeds_up_next_move() {
    let kamikaze = table("E2-01 1 red", &[]).on(7);
    assert_eq!([1, 2].map(|turn| kamikaze.after(turn).threats[0].square), [12, 7]);
    assert_eq!(kamikaze.after(3).threats[0].speed, 7, "both Y squares count");
}

#[test]
fn s_46_a_survived_threat_is_gone_at_once() {
    let table = table("E1-07 1 white", &["- - - - A"]);
    assert_eq!((table.fates(4), table.wounds(5)), (vec![Fate::Survived], vec![0]));
}

#[test]
fn s_f8_s_47_each_cube_stops_a_point_and_the_rest_draws_tiles() {
    let hit = |cubes| table("E1-05 1 blue", &[]).shields(cubes).after(2).ship;
    assert_eq!([0, 1, 3].map(|cubes| (hit(cubes).shield.blue, hit(cubes).damage().blue)), [(0, 2), (0, 1), (1, 0)]);
    // 2 + 1 for the Scout, less a cube, doubled by the Destroyer, and again by the Fissure.
    let reports = table("E2-02 1 blue, E1-02 1 red, SI1-04 1", &[]).shields(3).reports();
    let doubled = Report::Struck { threat: threat(1), zone: Zone::Red, strength: 3, absorbed: Some(1), damage: 8 };
    assert!(reports.contains(&doubled), "{reports:?}");
}

#[test]
fn s_48_internal_damage_leaves_the_shield_and_healing_stops_at_none() {
    let ship = table("I1-01 1", &[]).end().ship;
    assert_eq!((zones(ship.shield), zones(ship.damage())), ([1, 1, 1], [0, 3, 0]));
    assert_eq!(table("E1-09 1 white", &["A"]).wounds(2), [3]);
    assert_eq!(table("E1-09 1 white", &["lower-white | - A"]).wounds(2), [0]);
}
