//! The special rules of external threats.

use rangeband_space_alert::*;

use crate::table::{table, threat};

#[test]
fn s_t1_the_destroyer_doubles_what_gets_past_the_shield() {
    let table = table("E1-02 1 red", &[]);
    assert_eq!([table.damage(2), table.damage(5)], [[0, 0, 0], [4, 0, 0]]);
}

#[test]
fn s_t2_a_cloak_hides_it_until_x() {
    let table = table("E1-03 1 white, SE2-06 1 white", &["A - A"]);
    assert_eq!([table.wounds(1), table.wounds(3)], [[0, 5], [3, 5]]);
}

#[test]
fn s_t3_a_pulse_strips_a_clouds_shield_even_under_the_marauder() {
    for cloud in ["E1-04", "SE1-07"] {
        assert_eq!(table(&format!("{cloud} 1 red"), &["lower-red | - A"]).wounds(2), [0]);
        let pulsed = table(&format!("{cloud} 1 red, E2-06 1 blue"), &["lower-red | - - A", "lower-white | - - A"]);
        assert_eq!(pulsed.wounds(3)[0], 3);
    }
}

#[test]
fn s_t4_a_cryoshield_stops_the_first_volley_however_weak() {
    for card in ["E1-06 1 white", "SE1-05 1 white"] {
        assert_eq!(table(card, &["A"]).wounds(1), [0]);
        assert_eq!(table(card, &["- - A", "lower-white | - A"]).wounds(3), [4]);
    }
}

#[test]
fn s_t5_the_tankers_blast_reaches_everything_outside() {
    let crew = ["upper-red | heroic-A heroic-A", "lower-red | A A"];
    let table = table("SE1-03 1 red, E1-03 2 white, SE1-05 2 blue, I1-06 2", &crew);
    assert_eq!(table.wounds(2), [8, 1, 1, 0]);
    assert!(table.after(2).threats[2].cryoshield);
}

#[test]
fn s_t6_lasers_pass_over_a_satellite_at_distance_3() {
    for satellite in ["SE1-04", "SE2-03"] {
        let table = table(&format!("{satellite} 1 white, SE2-06 1 white"), &["A A"]);
        assert_eq!([table.wounds(1), table.wounds(2)], [[0, 5], [3, 5]]);
    }
}

#[test]
fn s_t7_debris_grows_with_the_marks_passed() {
    assert_eq!(table("SE1-08 1 white", &["A A"]).shields(0).damage(13), [0, 0, 0]);
    assert_eq!(table("SE1-08 1 white", &["A - A"]).shields(0).damage(13), [0, 2, 0]);
    assert_eq!(table("SE2-06 1 white", &["A A - - - A"]).damage(13), [0, 5, 0]);
    assert_eq!(table("E2-07 1 white", &["A A"]).shields(0).damage(13), [0, 1, 0]);
    let under_the_scout = table("E2-02 1 red, SE1-08 3 white", &["- - A A"]).shields(0);
    assert_eq!(under_the_scout.damage(4), [0, 0, 0], "no debris is no attack");
}

#[test]
fn s_t8_the_scout_dodges_heavy_lasers_and_spurs_the_others() {
    assert_eq!(table("E2-02 1 red, SE2-06 1 red", &["upper-red | A", "lower-red | A"]).wounds(1), [1, 4]);
    assert_eq!(table("E2-02 1 red, E1-05 1 blue", &[]).damage(2), [0, 0, 2]);
    assert_eq!(table("E2-02 1 red, SE2-06 4 blue", &[]).after(5).threats[1].square, 7);
    assert_eq!(table("E2-02 1 red, E1-05 7 blue", &[]).damage(8), [3, 0, 2], "the bonus outlasts a survived Scout");
    assert_eq!(table("E2-02 1 red, E1-05 3 blue", &["lower-red | A A A"]).damage(4), [0, 0, 1]);
}

#[test]
fn s_t9_the_phantom_draws_a_rocket_and_takes_nothing_from_it() {
    let table = table("E2-03 1 white, SE1-01 1 red", &["lower-blue | - C", "- - A"]);
    assert_eq!(table.wounds(3), [2, 0]);
}

#[test]
fn s_t10_the_swarm_takes_one_damage_a_turn() {
    assert_eq!(table("E2-04 1 red", &["upper-red | A A", "lower-red | A"]).wounds(2), [2]);
}

#[test]
fn s_t11_the_jellyfish_takes_two_more_and_heals_half() {
    let table = table("E2-05 1 white", &["A"]);
    assert_eq!([1, 2, 4].map(|turn| table.wounds(turn)[0]), [7, 4, 4]);
}

#[test]
fn s_t12_the_marauder_shields_everyone_from_x_until_it_is_destroyed() {
    assert_eq!(table("E2-06 1 red, SE2-06 1 white", &["- A A"]).wounds(3), [0, 9]);
    assert_eq!(table("E2-06 1 red, SE2-06 6 white", &["- - - - - A"]).wounds(6), [0, 4]);
    let destroyed = table("E2-06 1 red, SE2-06 1 white", &["upper-red | A - A", "lower-red | A", "- - A A"]);
    assert_eq!([destroyed.wounds(3), destroyed.wounds(4)], [[7, 4], [7, 9]]);
}

#[test]
fn s_t13_the_interceptors_ram_a_lone_behemoth() {
    let rammed = table("SE2-01 1 red", &["upper-red+ | - - - - C", "upper-red+ | - - - - - C"]);
    let pilot = rammed.end().crew[0];
    assert_eq!((rammed.wounds(5), pilot.knocked_out, pilot.station), (vec![5], true, None));
    assert_eq!(rammed.idles(), [Idle::InterceptorsOut]);
    assert_eq!(table("SE2-01 1 red", &["upper-red+ | - - - C heroic-bots"]).wounds(5), [6]);
    assert_eq!(table("SE2-01 1 red, SE2-06 1 blue", &["upper-red+ | - - - - C"]).knocked_out(5), [false]);
}

#[test]
fn s_t13_a_damaged_behemoth_holds_its_fire() {
    let table = table("SE2-01 1 red", &["upper-red | A", "lower-red | A"]).shields(0);
    assert_eq!([table.damage(2), table.damage(5)], [[0, 0, 0], [3, 0, 0]]);
}

#[test]
fn s_t14_the_juggernaut_draws_every_rocket_and_hardens() {
    let table = table("SE2-02 1 white, E1-07 1 red", &["lower-blue | C", "- A A"]);
    assert_eq!([table.wounds(2), table.wounds(3)], [[5, 0], [6, 0]]);
}

#[test]
fn s_t15_the_nemesis_answers_every_wound_and_can_wear_itself_out() {
    assert_eq!(table("SE2-05 1 white", &["A"]).shields(0).damage(1), [1, 1, 1]);
    assert_eq!(table("SE2-05 1 white", &["lower-white | A"]).on(1).shields(0).damage(1), [0, 0, 0]);
    assert_eq!(table("SE2-05 1 white", &["heroic-A A"]).shields(0).damage(13), [2, 2, 2], "even as it dies");
    let worn = table("SE2-05 1 white", &["A A"]).shields(9);
    assert_eq!((worn.fates(2), worn.after(2).threats[0].square), (vec![Fate::Destroyed], 8));
    assert!(worn.reports().contains(&Report::Suffered { threat: threat(0), damage: 1, by: threat(0) }));
}

#[test]
fn a_wounded_octopus_lashes_out_and_hits_softer_at_z() {
    let table = table("SE1-06 1 white", &["heroic-A"]).shields(9);
    assert_eq!(table.after(5).ship.shield, PerZone::from_fn(|_| 6));
    assert_eq!(table.after(6).ship.shield.white, 0);
}

#[test]
fn rockets_pass_over_creatures_and_rocks() {
    let unmoved = |card: &&std::sync::Arc<ThreatCard>| {
        let launch = || table(&format!("{} 1 red", card.code), &["lower-blue | - C"]).shields(9);
        !card.is_internal() && launch().reports().contains(&Report::Missed(Weapon::Rocket))
    };
    let codes = Vec::from_iter(ThreatCard::base_game().iter().filter(unmoved).map(|card| &card.code));
    assert_eq!(codes, ["E1-09", "E1-10", "SE1-06", "SE1-08", "E2-04", "E2-05", "E2-07", "SE2-04", "SE2-06"]);
}
