//! The rules that came after the third wave, each reached with the mouse.

use crate::den_of_thieves::{assert_at, place, spot};
use crate::desktop::Desktop;
use crate::missions::{assert_logged, choose, play};

/// A dogfight on a bare table. The first side flies up the middle from 600, and a TIE fighter comes to meet it.
fn against_a_fighter(ships: &str, starts: &str, fighter_at: u16) -> Desktop {
    play(&format!(
        r#"dogfight: (), rebel: Squad((ships: [{ships}])), imperial: Squad((ships: [(pilot: "academypilot")])),
        positions: (rebel: [(x: 457.2, y: 600, heading: 180{starts})], imperial: [(x: 457.2, y: {fighter_at}, heading: 0)])"#
    ))
}

#[test]
fn a_tallon_roll_is_dialled_and_slid_along_its_template() {
    let mut desktop = against_a_fighter(r#"(pilot: "bluesquadronnovice")"#, "", 50);
    desktop.play_until("Choose a manoeuvre for Blue");
    desktop.shoot("later-dial");
    choose(&mut desktop, "Right Tallon roll 3");
    desktop.play_until("along the template");
    choose(&mut desktop, "End in the middle");
    let [x, y] = place(&desktop, "Ghost");
    desktop.drag(desktop.widget("Ghost").centre(), spot(&desktop, x, y + 60.0));
    desktop.shoot("tallon-roll");
    desktop.take_the_usual_choice();
    assert_at(&desktop, "Blue Squadron Novice", x, y + 10.0);
}

#[test]
fn in_a_mirror_match_a_phantom_decloaks_and_cloaks_again() {
    let mut desktop = against_a_fighter(r#"(pilot: "sigmasquadronpilot")"#, ", cloak: 1", 50);
    assert!(desktop.sight.has("Pass the screen to the Orange player"), "{:#?}", desktop.sight.labels());
    desktop.fly_straight_until("may decloak");
    desktop.shoot("decloak");
    desktop.click("Decloak sideways");
    desktop.click("To its right");
    choose(&mut desktop, "Decloak right");
    assert_at(&desktop, "Sigma Squadron Pilot", 577.2, 600.0);
    desktop.fly_straight_until("Choose an action for Sigma");
    choose(&mut desktop, "Cloak");
    assert_logged(&mut desktop, "gains a cloak token");
}

#[test]
fn a_mobile_arc_is_turned_to_an_enemy_behind() {
    let mut desktop = against_a_fighter(r#"(pilot: "shadowporthunter")"#, "", 480);
    desktop.play_until("Choose a manoeuvre for Shadowport");
    choose(&mut desktop, "Straight 3");
    desktop.fly_straight_until("Choose an action for Shadowport");
    desktop.click("Rotate arc");
    desktop.point(desktop.widget("Arc to the left").centre());
    desktop.shoot("mobile-arc");
    choose(&mut desktop, "Arc to the rear");
    assert!(desktop.sight.has("Choose a target for Shadowport"), "{:#?}", desktop.sight.labels());
}

fn ghost_and_shuttle() -> Desktop {
    let ships = r#"[(pilot: "lothalrebel", upgrades: ["ghost"]), (pilot: "ezrabridger", upgrades: ["phantom"])]"#;
    play(&format!(
        r#"dogfight: (), rebel: Squad((ships: {ships})), imperial: Squad((ships: [(pilot: "academypilot")]))"#
    ))
}

#[test]
fn the_ghost_docks_its_shuttle_which_flies_out_by_its_dial() {
    let mut desktop = ghost_and_shuttle();
    desktop.play_until("Docked");
    desktop.play_until("Choose a manoeuvre for Lothal");
    choose(&mut desktop, "Straight 3");
    desktop.play_until("may have its shuttle fly out");
    choose(&mut desktop, "2 Ezra Bridger");
    desktop.shoot("flying-out");
    choose(&mut desktop, "Left bank 1");
    assert_logged(&mut desktop, "flies out of its carrier");
    assert!(!desktop.sight.has("Docked"), "{:#?}", desktop.sight.labels());
}

#[test]
fn a_copy_to_the_free_table_has_the_docked_shuttle() {
    let mut desktop = ghost_and_shuttle();
    desktop.play_until("Choose a manoeuvre for Lothal");
    ["Game menu", "Copy to", "Copy as practice"].into_iter().for_each(|label| desktop.click(label));
    desktop.await_label("Select Ezra Bridger");
    desktop.shoot("docked-copy");
}

#[test]
fn with_obvious_answers_turned_off_a_token_may_be_spent_in_vain() {
    let mut desktop = against_a_fighter(r#"(pilot: "rookiepilot")"#, "", 150);
    desktop.play_until("Choose a manoeuvre");
    ["Game menu", "Settings", "Ask me every time"].into_iter().for_each(|label| desktop.click(label));
    desktop.shoot("obvious-answers");
    desktop.click("Done");
    desktop.fly_straight_until("Choose a target for Rookie");
    // Whatever is rolled, a ship with a focus token is then asked.
    for asked in ["Rookie Pilot may change its attack dice", "Academy Pilot may change its defence dice"] {
        desktop.click_at(desktop.gold_corner());
        desktop.skip();
        assert!(desktop.sight.has(asked) && desktop.sight.can_press("Spend focus"), "{:#?}", desktop.sight.labels());
    }
}

#[test]
fn corran_horn_attacks_again_and_then_cannot_for_a_round() {
    let mut desktop = against_a_fighter(r#"(pilot: "corranhorn")"#, "", 100);
    desktop.fly_straight_until("Corran Horn may make an extra attack");
    desktop.shoot("corran-horn");
    choose(&mut desktop, "Fire at Academy Pilot");
    desktop.click("Log");
    desktop.fly_straight_until("Corran Horn is not able to attack");
}

#[test]
fn a_card_that_comes_before_a_roll_names_it() {
    let mut desktop = against_a_fighter(r#"(pilot: "omicrongrouppilot", upgrades: ["emperorpalpatine"])"#, "", 100);
    desktop.fly_straight_until("before Omicron Group Pilot rolls its attack dice");
    desktop.shoot("palpatine");
    choose(&mut desktop, "Use Emperor Palpatine");
    ["Log", "Omicron Group Pilot attacks Academy Pilot."].into_iter().for_each(|label| desktop.click(label));
    assert!(desktop.sight.has("names a crit"), "{:#?}", desktop.sight.labels());
}
