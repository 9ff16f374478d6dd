//! The ship, and what the crew does in it.

use rangeband_space_alert::*;

use crate::table::{table, zones};

fn stations(state: &State) -> Vec<Option<Station>> {
    state.crew.iter().map(|member| member.station).collect()
}

#[test]
fn s_1_s_26_doors_join_stations_and_the_hull_stops_a_walk() {
    let table = table("", &["red red lift", "blue blue"]);
    assert_eq!(stations(&table.end()), [Some(Station::LowerRed), Some(Station::UpperBlue)]);
    assert_eq!(table.idles(), [Idle::Hull; 2]);
}

#[test]
fn s_2_each_station_has_its_own_c() {
    let crew = ["upper-red+ | C", "C", "upper-blue | C", "lower-red | C", "lower-white | C", "lower-blue | C"];
    let deeds = table("", &crew).reports().into_iter().filter_map(|it| match it {
        Report::Did(_, action_result) => Some(action_result),
        _ => None,
    });
    let (squad, looked) = (ActionResult::TookSquad { active: true }, ActionResult::Looked { together: 1 });
    let wanted = [
        ActionResult::TookOff,
        ActionResult::Maintained,
        squad,
        squad,
        looked,
        ActionResult::LaunchedRocket,
        ActionResult::Landed,
    ];
    assert_eq!(Vec::from_iter(deeds), wanted);
}

#[test]
fn s_4_s_5_the_ship_starts_part_charged_with_everyone_on_the_bridge() {
    let state = State::new(&Mission::new(Mode::Mission, [Trajectory::ALL[0]; 4], []), &[Board::default(); 4]);
    let capacities = |store| zones(PerZone::from_fn(|zone| state.ship.capacity(store, zone)));
    assert_eq!((zones(state.ship.reactor), capacities(Store::Reactor)), ([2, 3, 2], [3, 5, 3]));
    assert_eq!((zones(state.ship.shield), capacities(Store::Shield)), ([1, 1, 1], [2, 3, 2]));
    assert_eq!((state.ship.fuel, state.ship.rockets, state.ship.stored), (3, 3, [Squad::Active; 2]));
    assert_eq!(stations(&state), [Some(Station::BRIDGE); 4]);
}

#[test]
fn s_13_the_captain_acts_first() {
    // The one who comes second finds the lift taken.
    assert_eq!(table("", &["lift A", "lift B"]).slots(1), ["lift A", "lift - B"]);
}

#[test]
fn s_27_a_shared_or_damaged_lift_delays() {
    let both_ways = table("", &["lift A", "lower-white | lift A", "upper-red | lift A"]);
    assert_eq!(both_ways.slots(1), ["lift A", "lift - A", "lift A"]);
    assert_eq!(both_ways.after(1).crew[1].station, Some(Station::BRIDGE));
    let damaged = table("E1-05 1 white", &["- - lift A"]).first_tile(Tile::Gravolift);
    assert_eq!(damaged.slots(3), ["- - lift - A"]);
}

#[test]
fn s_28_a_weapon_fires_once_a_turn_and_pays_even_without_a_target() {
    let twice = table("", &["A", "A", "lower-red | A"]);
    assert_eq!((zones(twice.end().ship.reactor), twice.idles()), ([2, 2, 2], vec![Idle::AlreadyFired]));
    let refilled = table("E1-09 3 red", &["upper-red | A A A", "lower-red | - - B", "upper-red | - - A"]);
    assert_eq!((refilled.idles(), refilled.wounds(3)), (vec![Idle::NoEnergy(Zone::Red)], vec![4]));
}

#[test]
fn s_29_b_above_fills_the_shield_from_its_reactor() {
    let table = table("", &["B B", "upper-red | A A B"]);
    assert_eq!((zones(table.end().ship.shield), zones(table.end().ship.reactor)), ([1, 3, 1], [0, 1, 2]));
    assert_eq!(table.idles(), [Idle::Full(Store::Shield, Zone::White), Idle::NoEnergy(Zone::Red)]);
}

#[test]
fn s_30_b_below_moves_or_makes_energy() {
    assert_eq!(zones(table("", &["lower-blue | B"]).end().ship.reactor), [2, 2, 3]);
    let wasteful = table("", &["lower-white | B B B B"]);
    assert_eq!((wasteful.after(1).ship.reactor.white, wasteful.after(2).ship.fuel), (5, 1));
    assert_eq!(wasteful.idles(), [Idle::NoFuel]);
}

#[test]
fn s_31_one_rocket_a_turn_strikes_a_turn_later() {
    let eager = table("", &["lower-blue | C C C C", "lower-blue | C"]);
    assert_eq!(eager.idles(), [Idle::AlreadyLaunched, Idle::NoRockets]);
    let frigate = table("SE1-01 1 blue", &["lower-blue | - C C"]);
    assert_eq!([2, 3, 4, 5].map(|turn| frigate.wounds(turn)[0]), [0, 1, 2, 2]);
}

#[test]
fn s_f5_s_32_a_neglected_computer_delays_everyone_aboard() {
    let crew = ["- - C", "A A A", "upper-red+ | C bots bots"];
    assert_eq!(table("", &crew).checking_the_computer().slots(2), ["- - - C", "A A - A", "C bots bots"]);
    let failed = |board| table("", &[board]).checking_the_computer().end().checks_failed;
    assert_eq!(["C - - - C - - C", "C C - - - C", ""].map(failed), [0, 2, 3]);
}

#[test]
fn s_33_a_squad_is_taken_once_and_repaired_at_either_store() {
    let taking = table("", &["upper-blue | C C", "upper-blue | C"]);
    assert_eq!(taking.idles(), [Idle::SquadGone, Idle::AlreadyLeading]);
    let repairing = table("I1-02 1", &["upper-blue+ | bots C"]);
    assert_eq!([1, 2].map(|turn| repairing.after(turn).crew[0].squad), [Squad::Disabled, Squad::Active]);
    assert_eq!(repairing.end().ship.stored, [Squad::Active; 2]);
}

#[test]
fn s_34_each_phase_keeps_its_best_look() {
    let together = |count| table("", &vec!["lower-white | C"; count]).end().window[0];
    assert_eq!([1, 2, 3, 4, 5].map(together), [1, 2, 3, 5, 7]);
    assert_eq!(table("", &["lower-white | C C - C", "lower-white | C"]).end().window, [2, 1, 0]);
    assert_eq!(table("", &["- lift", "- lift C"]).end().window, [0, 1, 0], "a delayed look counts where it lands");
}

#[test]
fn s_f6_s_35_interceptors_strike_at_once_and_stay_out_on_battlebots() {
    let sortie = table("SE1-01 1 blue", &["upper-red+ | - - - - C bots"]).shields(9);
    assert_eq!([5, 6].map(|turn| sortie.wounds(turn)[0]), [1, 2]);
    assert_eq!([6, 7].map(|turn| sortie.after(turn).crew[0].station), [None, Some(Station::UpperRed)]);
    assert_eq!(table("", &["upper-red | C", "upper-red+ | C", "upper-red+ | C"]).idles().len(), 2);
    let relieved = table("", &["upper-red+ | C A", "upper-red+ | - C"]);
    assert_eq!(relieved.slots(2), ["C - A", "- C"]);
    assert_eq!(stations(&relieved.after(2)), [Some(Station::UpperRed), None]);
}

#[test]
fn s_36_heroic_actions_add_one() {
    assert_eq!(table("E1-09 1 white", &["heroic-A"]).wounds(1), [6]);
    assert_eq!(table("I1-06 1", &["upper-red | heroic-B"]).wounds(1), [2]);
    assert_eq!(table("SE1-01 1 blue", &["upper-red+ | - - - C heroic-bots"]).wounds(5), [2]);
    assert_eq!(table("I1-01 1", &["upper-red+ | heroic-bots"]).end().crew[0].squad, Squad::Active);
    assert_eq!(table("", &["heroic-B B"]).end().ship.shield.white, 4, "a later B leaves the extra cube");
    assert_eq!(table("", &["B heroic-B"]).end().ship.shield.white, 3, "nothing moved, so no bonus");
}

#[test]
fn s_36_a_heroic_move_needs_no_lift() {
    let table = table("", &["to:lower-white A", "lift A"]);
    assert_eq!(table.slots(1), ["to:lower-white A", "lift A"]);
    assert_eq!(stations(&table.end()), [Some(Station::LowerWhite); 2]);
}

#[test]
fn s_37_battlebots_need_a_squad_and_an_intruder() {
    let table = table("I1-01 1", &["upper-red | bots", "upper-blue+ | bots"]);
    assert_eq!((table.idles(), table.wounds(1)), (vec![Idle::NoActiveSquad, Idle::NoIntruder], vec![0]));
}

#[test]
fn s_38_a_trip_does_what_was_meant_and_delays_the_next() {
    let table = table("", &["red! A"]);
    assert_eq!((table.slots(1), stations(&table.after(1))), (vec!["red! - A".into()], vec![Some(Station::UpperRed)]));
}

#[test]
fn s_f4_s_39_a_delay_slides_cards_as_far_as_a_gap() {
    let mut board: Board = "A B C - red".parse().unwrap();
    assert_eq!(board.delay(2), Slide { cards: 2, lost: None });
    assert_eq!(board.delay(2), Slide::default(), "a second delay finds the slot empty");
    assert_eq!(board, "A - B C red".parse().unwrap());
    let mut full: Board = "- - - - - - - - - A B C".parse().unwrap();
    assert_eq!(full.delay(10).lost, Some(Action::C));
    assert_eq!(full, "- - - - - - - - - - A B".parse().unwrap());
}

#[test]
fn s_40_the_knocked_out_do_nothing_more_and_lose_their_squad() {
    let end = table("I2-06 1", &["lower-white | B B B", "lower-blue+ | - - C C"]).end();
    assert_eq!((end.ship.rockets, end.crew[1].squad), (3, Squad::Disabled));
    let seeker = table("SI2-01 1, SI2-02 1", &["", "upper-red | - - - red"]).after(5);
    assert!(seeker.crew[0].knocked_out);
    assert_eq!(seeker.threats[1].stations, Set::only(Station::BRIDGE), "the Seeker still counts them");
}

#[test]
fn s_59_a_test_run_is_short_and_simple() {
    let crew = ["lift A C", "lift A bots - - - - A"];
    let run = table("E1-05 1 white", &crew).mode(Mode::TestRun).checking_the_computer().first_tile(Tile::Shield);
    let end = run.end();
    assert_eq!((end.moment().turn, end.checks_failed, end.ship.capacity(Store::Shield, Zone::White)), (8, 0, 3));
    assert_eq!(run.slots(8), crew);
    assert_eq!(run.idles(), [Idle::AlreadyFired, Idle::NotInThisMode, Idle::NotInThisMode]);
    assert_eq!(end.ship.damage().white, 6);
}

#[test]
fn s_60_s_61_s_62_each_mode_adds_to_the_one_before() {
    let crew = ["C", "lower-blue | C", "upper-blue | C", "upper-red+ | C", "lower-white | C", "heroic-A"];
    let barred = |mode| table("", &crew).mode(mode).idles().len();
    assert_eq!([Mode::TestRun, Mode::Simulation, Mode::AdvancedSimulation, Mode::Mission].map(barred), [6, 4, 2, 0]);
}
