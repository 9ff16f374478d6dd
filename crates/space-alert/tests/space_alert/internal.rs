//! Intruders and malfunctions.

use rangeband_space_alert::*;

use crate::table::{table, zones};

#[test]
fn s_49_internal_threats_fall_during_the_crews_actions() {
    let table = table("I1-06 1", &["upper-red | B"; 4]);
    assert_eq!((table.fates(1), table.after(1).ship.shield.red), (vec![Fate::Destroyed], 2));
}

#[test]
fn s_50_battlebots_hit_the_lowest_token_and_take_return_fire() {
    let fight = table("I2-03 1, I1-01 2", &["upper-red+ | - bots bots"]);
    assert_eq!((fight.wounds(2), fight.idles()), (vec![1, 0], vec![Idle::NoActiveSquad]));
    assert_eq!(table("I1-01 1", &["upper-red+ | bots"]).end().crew[0].squad, Squad::Disabled, "even the killing blow");
    assert_eq!(table("I1-03 1", &["lower-white+ | bots"]).end().crew[0].squad, Squad::Active);
}

#[test]
fn s_51_a_repair_replaces_the_action_and_goes_to_the_lowest_token() {
    let table = table("I2-06 1, SI2-03 1", &["lower-white | B B B B"]).on(7);
    assert_eq!([table.wounds(3), table.wounds(4)], [[3, 0], [3, 1]]);
    assert_eq!(table.after(4).ship.fuel, 3);
}

#[test]
fn s_52_a_survived_malfunction_ruins_its_system_and_an_intruder_leaves() {
    assert_eq!(table("I1-06 1", &["upper-red | - - - - - - B"]).idles(), [Idle::Ruined]);
    assert_eq!(table("I1-01 1", &["lower-white+ | - - - - bots"]).idles(), [Idle::NoIntruder]);
}

#[test]
fn s_53_intruders_change_decks_without_the_lift() {
    let table = table("I2-03 1, E1-05 1 red", &[]).first_tile(Tile::Gravolift);
    assert_eq!(table.after(2).threats[1].stations, Set::only(Station::LowerRed));
    assert!(!table.reports().iter().any(|report| matches!(report, Report::Delayed { .. })));
}

#[test]
fn s_t16_the_warheads_are_as_strong_as_the_rockets_aboard() {
    assert_eq!(table("I1-07 4", &["lower-blue | C C C"]).fates(4), [Fate::Destroyed]);
    assert_eq!(table("I1-07 2", &["lower-blue | C C"]).damage(13), [0, 0, 3]);
    assert_eq!(table("I2-01 1, I1-07 2", &["lower-blue | C C"]).fates(2)[1], Fate::Destroyed);
}

#[test]
fn s_t17_the_fissure_doubles_damage_until_the_interceptors_mend_it() {
    assert_eq!(table("SI1-04 1, E1-05 2 red, E1-05 2 blue", &[]).damage(3), [2, 0, 1]);
    assert_eq!(table("SI1-04 1, E1-05 4 red, E1-05 4 blue", &[]).damage(5), [2, 0, 2]);
    let mended = table("SI1-04 1, E1-05 4 red", &["upper-red+ | - - C heroic-bots"]);
    assert_eq!([mended.wounds(3), mended.wounds(4)], [vec![1], vec![2, 0]]);
    assert_eq!(mended.damage(5), [1, 0, 0]);
    assert_eq!(table("SE2-06 1 red, SI1-04 5", &["upper-red+ | - - - - C"]).wounds(5), [0, 1]);
}

#[test]
fn s_t18_crossed_wires_leak_cubes_as_damage() {
    let table = table("SI1-05 1", &[]);
    let ship = table.after(2).ship;
    assert_eq!((ship.shield.white, ship.reactor.white, ship.damage().white), (3, 0, 1));
    assert_eq!((table.damage(4), zones(table.end().ship.reactor)), ([2, 4, 2], [0, 0, 0]));
}

#[test]
fn s_t19_repairs_in_all_its_stations_at_once_deal_extra() {
    assert_eq!(table("SI1-06 1", &["upper-blue | C", "lower-red | C"]).wounds(1), [3]);
    assert_eq!(table("SI1-06 1", &["upper-blue | C", "lower-red | - C"]).wounds(2), [2]);
    let all = ["lower-red | B", "lower-white | B", "lower-blue | B", "lower-blue | B"];
    assert_eq!(table("SI2-03 1", &all).wounds(1), [6]);
    let uprising = table("SI1-06 1", &["upper-white+ |", "lower-red |", ""]);
    assert_eq!([uprising.knocked_out(2), uprising.knocked_out(13)], [[true, false, false], [true, true, false]]);
}

#[test]
fn s_t20_slime_delays_whoever_enters_and_must_all_be_beaten() {
    assert_eq!(table("I2-01 1", &["upper-blue | lift A", "lower-blue | A A"]).slots(1), ["lift - A", "A A"]);
    let spread = table("I2-01 1", &["lower-blue+ | - - - - bots bots", "lower-white+ | - - - - - - bots"]).on(4);
    assert_eq!(spread.after(6).threats[0].fate, Fate::Survived);
    assert_eq!(spread.damage(6), [0, 2, 0], "only the offshoot was left");
    assert_eq!(table("I2-01 1", &["lower-blue+ | bots bots"]).fates(2), [Fate::Destroyed]);
    assert_eq!(table("I2-01 1", &["- - - - - - lift A"]).slots(7), ["- - - - - - lift - A"]);
    let both = table("I2-01 1, I2-02 1", &[]).after(5);
    assert_eq!([0, 1].map(|slime| both.threats[slime].stations.len()), [2, 1]);
    let stored = table("I2-02 1", &["lower-red | - - C C"]);
    assert_eq!([3, 4].map(|turn| stored.after(turn).crew[0].squad), [Squad::Disabled, Squad::Active]);
}

#[test]
fn s_t21_the_virus_keeps_the_computer_from_being_maintained() {
    assert_eq!(table("I2-05 1", &["C"]).checking_the_computer().after(2).checks_failed, 1);
    assert_eq!(table("I2-05 1", &["- - - - C C - C C"]).checking_the_computer().end().checks_failed, 3);
}

#[test]
fn s_t22_the_last_repair_of_the_overheated_reactor_vents_sideways() {
    let table = table("I2-06 1", &["lower-white | B B B", "lower-red |", "lower-blue |", ""]);
    assert_eq!([table.knocked_out(2), table.knocked_out(3)], [[false; 4], [false, true, true, false]]);
}

#[test]
fn s_t23_the_executioner_spares_only_leaders_of_an_active_squad() {
    assert_eq!(
        table("SI2-01 1", &["", "upper-white+ |", "upper-blue+ | bots red"]).knocked_out(2),
        [true, false, true]
    );
}

#[test]
fn s_t24_the_seeker_follows_the_crowd_and_takes_its_killer_along() {
    let goes = |crew: &[&str]| table("SI2-02 1", crew).after(2).threats[0].stations.first().unwrap();
    assert_eq!(goes(&["", "", "lift"]), Station::LowerWhite);
    assert_eq!(goes(&["red", "blue"]), Station::BRIDGE);
    let killer = table("SI2-02 1", &["upper-white+ | bots heroic-bots"]);
    assert_eq!([killer.knocked_out(1), killer.knocked_out(2)], [[false], [true]]);
}

#[test]
fn s_t25_contamination_is_cleaned_station_by_station_and_stays_deadly() {
    assert_eq!(table("SI2-04 1", &["upper-red+ | bots bots"]).wounds(2), [1]);
    assert_eq!(table("SI2-04 1", &["upper-red+ | bots", "lower-red+ | bots"]).damage(13), [0, 0, 2]);
    let crew = ["upper-red+ | bots", "- - - - - - red", "- - - - - - blue"];
    assert_eq!(table("SI2-04 1", &crew).knocked_out(13), [false, false, true]);
    let pilot = table("SI2-04 1", &["upper-red+ | C bots bots bots bots bots"]);
    assert_eq!([pilot.knocked_out(6), pilot.knocked_out(7)], [[false], [true]]);
}

#[test]
fn s_t26_the_nuclear_device_needs_three_in_one_turn() {
    assert_eq!(table("SI2-05 1", &["lower-white | C C"; 2]).fates(2), [Fate::Active]);
    let three = table("SI2-05 1", &["lower-white | C"; 3]).end();
    assert_eq!((three.threats[0].fate, three.window), (Fate::Destroyed, [0; 3]));
}

#[test]
fn the_alien_returns_fire_only_once_mature() {
    let table = table("SI1-03 1", &["lower-white+ | bots - bots"]);
    assert_eq!([1, 3].map(|turn| table.after(turn).crew[0].squad), [Squad::Active, Squad::Disabled]);
}

#[test]
fn wounded_commandos_move_on_and_a_saboteur_with_nothing_to_drain_does_damage() {
    assert_eq!(table("SI1-01 1", &["lower-red+ | bots"]).damage(13), [0, 4, 0]);
    assert_eq!(table("SI1-02 1", &["upper-blue+ | bots"]).damage(13), [0, 4, 0]);
    assert_eq!(table("I1-03 1", &["upper-blue | A A"]).damage(13), [0, 0, 3]);
}
