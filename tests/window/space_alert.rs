//! Space Alert, from the first card to the score.

use crate::desktop::Desktop;

/// A short mission with one Fighter, which comes at the bridge's laser and is announced at 0:02.
pub fn write_drill(desktop: &Desktop, fields: &str) {
    let scenario = format!(
        r#"(game: "space-alert", name: "Drill", {fields}, trajectories: (red: 1, white: 5, blue: 2, internal: 3),
            timeline: (phase_ends: [600, 604, 608], data_transfers: [300],
                threats: [(at: 2, turn: 1, zone: white, card: "E1-07")]))"#
    );
    std::fs::write(desktop.home().with_file_name("drill.ron"), scenario).unwrap();
}

fn start(desktop: &mut Desktop, fields: &str) {
    write_drill(desktop, fields);
    desktop.start(&["play", "drill.ron", "--seed", "1"]);
}

pub fn drag(desktop: &mut Desktop, from: &str, to: &str) {
    desktop.drag(desktop.widget(from).centre(), desktop.widget(to).centre());
}

#[track_caller]
pub fn assert_shows(desktop: &Desktop, words: &str) {
    assert!(desktop.sight.has(words), "no {words} in {:#?}", desktop.sight.labels());
}

pub fn assert_resumes_exactly(desktop: &mut Desktop) {
    let shown = |desktop: &mut Desktop| {
        desktop.point([4.0, 4.0]);
        let mut labels = Vec::from_iter(desktop.sight.labels().into_iter().map(str::to_owned));
        labels.sort();
        labels
    };
    let before = shown(desktop);
    desktop.start(&[]);
    desktop.click("Continue");
    assert_eq!(shown(desktop), before);
}

#[test]
fn cards_are_dragged_onto_the_boards_and_the_mission_is_scored_across_two_power_cuts() {
    let mut desktop = Desktop::new();
    start(&mut desktop, "players: 1");
    desktop.is_unhurried = true;
    desktop.click("Start the soundtrack");
    desktop.wait("the threat", |sight| sight.has("Card of Fighter"));
    drag(&mut desktop, "In hand: A", "Android 1, slot 1");
    desktop.key("p");
    desktop.click("Undo");
    assert_shows(&desktop, "Android 1, slot 1: empty");
    desktop.click("Redo");
    drag(&mut desktop, "In hand: Move red", "Android 1, slot 3");
    drag(&mut desktop, "Android 1, slot 3", "Android 1, slot 2");
    assert_shows(&desktop, "Android 1, slot 2: Move red");
    desktop.click("Turn card");
    assert_shows(&desktop, "Android 1, slot 2: A");
    drag(&mut desktop, "In hand: B", "Android 2, slot 4");
    assert_shows(&desktop, "That slot is locked");
    drag(&mut desktop, "In hand: C", "Android 2, slot 1");
    desktop.shoot("space-alert-planning");
    desktop.wait("the refusal to go", |sight| !sight.has("That slot is locked"));
    assert!(!desktop.sight.has("Mission clock 0:00"));
    desktop.key("1");
    assert_resumes_exactly(&mut desktop);

    while !desktop.sight.has("Next step") {
        desktop.click("Fast-forward");
    }
    (0..3).for_each(|_| desktop.click("Next step"));
    assert_shows(&desktop, "Android 2 maintains the computer.");
    desktop.click("On a turn");
    desktop.click("Back a step");
    assert_shows(&desktop, "Fighter takes 3 damage");
    desktop.shoot("space-alert-resolution");
    desktop.key("Right");
    assert_resumes_exactly(&mut desktop);

    let scrubber = desktop.widget("Turns");
    desktop.drag(scrubber.at([0.1, 0.3]), scrubber.at([0.97, 0.3]));
    desktop.wait("the result", |sight| sight.can_press("Look at the table"));
    assert_shows(&desktop, "The ship jumps to safety");
    desktop.click("Look at the table");
    ["Threats destroyed +4", "Damage tiles 0", "Total +4"].into_iter().for_each(|line| assert_shows(&desktop, line));
    desktop.click("Back a turn");
    assert!(desktop.sight.can_press("Next step"));
}

#[test]
fn keys_lay_cards_and_neither_thinking_nor_the_forecast_changes_them() {
    let mut desktop = Desktop::new();
    start(&mut desktop, "players: 1");
    desktop.click("Fast-forward");
    let mat = desktop.widget("Pawn of Android 1").rect;
    ["a", "a", "b", "BackSpace", "Left", "c", "4", "Down"].into_iter().for_each(|key| desktop.key(key));
    for slot in ["1, slot 2: A", "1, slot 3: Move red", "2, slot 1: C", "4, slot 1: Gravolift"] {
        assert_shows(&desktop, slot);
    }
    assert_eq!(desktop.widget("Pawn of Android 1").rect, mat, "A does not pan");
    desktop.key("ctrl+z");
    assert_shows(&desktop, "Android 4, slot 1: empty");

    drag(&mut desktop, "Pawn of Android 1", "A in lower red");
    assert_ne!(desktop.widget("Pawn of Android 1").rect, mat);
    assert!(desktop.sight.can_press("Redo"), "the record has not moved on");
    desktop.click("Put the pieces back");
    assert_eq!(desktop.widget("Pawn of Android 1").rect, mat);

    desktop.click("Forecast");
    desktop.click("Play on as practice");
    desktop.wait("the forecast", |sight| sight.has("Forecast: the ship survives, scoring about +4"));
    desktop.click("Forecast for turn 3");
    assert!(desktop.widget("Pawn of Android 1").centre()[0] < desktop.widget("A in the bridge").rect[0]);
    desktop.shoot("space-alert-forecast");
}

#[test]
fn under_the_relaxed_clock_hands_stay_behind_the_curtain_and_a_card_is_given() {
    let mut desktop = Desktop::new();
    start(&mut desktop, "players: 2, clock: Relaxed");
    assert!(!desktop.sight.has("In hand"));
    desktop.click("I am the Captain");
    desktop.click("In hand: Move");
    (0..2).for_each(|_| desktop.click("Next announcement"));
    assert_shows(&desktop, "Data transfer");
    drag(&mut desktop, "In hand: Move", "Hand of Comms, face down");
    ["Gave a card to Comms", "from Captain"].into_iter().for_each(|words| assert_shows(&desktop, words));
    desktop.click("Board of Comms");
    assert!(desktop.sight.has("Pass the screen to the Comms") && !desktop.sight.has("In hand"));
    desktop.click("I am the Comms");
    assert_shows(&desktop, "Captain, slot 1: a movement, face down");
    assert_eq!(desktop.sight.labels().iter().filter(|label| label.starts_with("In hand")).count(), 2 * 10);
    desktop.shoot("space-alert-relaxed");
}

#[test]
fn a_table_game_is_entered_with_a_trip_and_a_named_tile_and_its_loss_is_explained() {
    let mut desktop = Desktop::new();
    desktop.start(&["play", "space-alert-table"]);
    desktop.click("Red zone on T5");
    desktop.click("Threat for T+2");
    desktop.shoot("space-alert-threat-box");
    desktop.click("SE1-01");
    desktop.click("T+2 in red");
    desktop.click("Move red");
    desktop.click("Tripped");
    desktop.key("c");
    desktop.click("Random tiles");
    desktop.click("Red zone: The gravolift");
    desktop.click("Close");
    desktop.shoot("space-alert-table-game");
    desktop.click("Resolve the game");
    desktop.click("Next step");
    assert_shows(&desktop, "Captain is delayed: they tripped");
    desktop.click("Let it play");
    desktop.wait("the first tile", |sight| sight.has("Tile: the gravolift"));
    desktop.key("space");
    while desktop.sight.can_press("On a turn") {
        desktop.click("On a turn");
    }
    desktop.wait("the result", |sight| sight.can_press("Look at the table"));
    desktop.click("Look at the table");
    assert_shows(&desktop, "Frigate deals a seventh damage to the red zone");
    desktop.click("Change the table");
    desktop.click("Play on as practice");
    assert!(desktop.sight.has("Captain, slot 1: Move red") && desktop.sight.can_press("Resolve the game"));
}
