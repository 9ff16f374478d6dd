//! The core set's missions and a player's own, each played to its end.

use crate::den_of_thieves::{assert_at, drag};
use crate::desktop::Desktop;
use crate::saved_games::put;

/// A game between two people, from a scenario with these fields.
pub fn play(fields: &str) -> Desktop {
    let mut desktop = Desktop::new();
    let file =
        put(&desktop, "scenario.ron", &format!(r#"(game: "xwing", name: "Test", initiative: Imperial, {fields})"#));
    desktop.start(&["play", file.to_str().unwrap(), "--seed", "1"]);
    desktop.skip();
    desktop
}

pub fn choose(desktop: &mut Desktop, label: &str) {
    desktop.click(label);
    desktop.skip();
}

#[track_caller]
pub fn assert_logged(desktop: &mut Desktop, words: &str) {
    desktop.click("Log");
    assert!(desktop.sight.has(words), "{:#?}", desktop.sight.labels());
    desktop.click("Log");
}

#[test]
fn political_escort_is_chosen_on_the_menu_and_its_shuttle_is_placed_flown_and_protected() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    ["Hot-seat", "Political Escort"].into_iter().for_each(|label| desktop.click(label));
    assert!(desktop.sight.has("Academy Patrol") && !desktop.sight.has("Falcon Run"));
    desktop.shoot("printed-ships");
    desktop.click("Start the game");
    desktop.play_until("into the shaded zone");
    drag(&mut desktop, "Senator’s shuttle", 300.0, 860.0);
    assert_at(&desktop, "Senator’s shuttle", 457.2, 860.0);
    assert!(desktop.sight.has("Drag Red Squadron Pilot into"), "{:#?}", desktop.sight.labels());
    drag(&mut desktop, "Red Squadron Pilot", 380.0, 860.0);
    desktop.fly_straight_until("Choose the move of");
    choose(&mut desktop, "Fly straight 2");
    desktop.play_until("Choose an action for Red");
    assert_at(&desktop, "Senator’s shuttle", 457.2, 726.0);
    choose(&mut desktop, "Protect");
    assert_logged(&mut desktop, "Senator’s shuttle gains an evade token");
    desktop.play_until("Play again");
    assert!(desktop.sight.has("The senator’s shuttle"));
}

#[test]
fn in_asteroid_run_a_lost_fighter_is_replaced_and_the_repaired_ship_escapes() {
    let mut desktop = play(
        r#"rules: Ready("asteroid-run"), rebel: Printed, imperial: Printed, asteroids: 0, mission: (repair_round: 2),
        positions: (rebel: [(x: 450, y: 720, heading: 0, disabled: true)],
                    imperial: [(x: 700, y: 200, heading: 90), (x: 100, y: 30, heading: 180)])"#,
    );
    desktop.play_until("Choose a manoeuvre for Luke");
    assert!(
        desktop.sight.has("exit: not open yet")
            && desktop.sight.can_press("Straight 2")
            && !desktop.sight.can_press("Straight 3")
    );
    desktop.fly_straight_until("Go without");
    desktop.shoot("reinforcement");
    drag(&mut desktop, "Academy Pilot", 200.0, 860.0);
    desktop.click("Confirm set-up");
    desktop.play_until("Choose a manoeuvre for Luke");
    assert_at(&desktop, "Academy Pilot", 200.0, 860.0);
    assert!(desktop.sight.has("exit: open") && desktop.sight.has("Escapes"), "{:#?}", desktop.sight.labels());
    assert_logged(&mut desktop, "The disabled ship is repaired");
    desktop.shoot("escape");
    desktop.fly_straight_until("The repaired ship got away in round 2");
}

#[test]
fn in_dark_whispers_the_satellites_are_scanned_and_flown_home() {
    let mut desktop = play(
        r#"rules: Ready("dark-whispers"), rebel: Printed, imperial: Printed,
        positions: (rebel: [(x: 100, y: 850, heading: 180)], satellites: [(x: 600, y: 110), (x: 800, y: 110)],
                    imperial: [(x: 600, y: 230, heading: 180), (x: 800, y: 230, heading: 180)])"#,
    );
    desktop.fly_straight_until("Scan satellite A");
    choose(&mut desktop, "Scan satellite A");
    assert!(desktop.sight.has("Scanned 1/2") && desktop.sight.has("exit: not open yet"));
    desktop.fly_straight_until("A ship got home with the data in round 2");
}

#[test]
fn a_players_own_mission_has_its_briefing_and_is_played_to_its_end() {
    let mut desktop = Desktop::new();
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/examples/rescue.ron");
    desktop.start(&["play", file, "--seed", "2", "--players", "person,quick"]);
    desktop.play_until("Set up for me");
    assert!(desktop.sight.has("squadmate"), "{:#?}", desktop.sight.labels());
    desktop.shoot("own-mission");
    desktop.play_until("Play again");
}

#[test]
fn the_menu_opens_the_briefing_again_and_concedes() {
    let mut desktop = play(r#"rules: Ready("dark-whispers"), rebel: Printed, imperial: Printed"#);
    desktop.play_until("Choose an action");
    ["Game menu", "The mission"].into_iter().for_each(|label| desktop.click(label));
    assert!(desktop.sight.has("satellite"), "{:#?}", desktop.sight.labels());
    desktop.shoot("briefing-again");
    ["Close", "Game menu", "Concede", "Concede the game"].into_iter().for_each(|label| desktop.click(label));
    desktop.wait("the result", |sight| sight.has("Play again") && sight.has("side concedes."));
}
