//! Playing alone: the set-up lab, the computer, hints and the review.

use serde_json::Value;

use crate::den_of_thieves::{assert_at, place};
use crate::desktop::Desktop;
use crate::settings::{BRISK, keep};

/// The figure in a label such as "Rebel win chance: 58% ± 3".
fn percent(label: &str) -> f64 {
    let before = label.split_once('%').unwrap().0;
    before.rsplit(|letter: char| !letter.is_ascii_digit()).next().unwrap().parse().unwrap()
}

fn run(desktop: &Desktop, command: &str, file: std::path::PathBuf) -> Value {
    serde_json::from_slice(&desktop.command().args([command, "--json"]).arg(file).output().unwrap().stdout).unwrap()
}

#[test]
fn a_set_up_is_rated_saved_and_played_against_the_computer_and_the_game_is_reviewed() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.click("Practise set-up");
    desktop.click("Open the lab");
    desktop.play_until("ships into the shaded zone");
    desktop.click("Set up for me");
    desktop.await_label("Play this set-up");
    desktop.await_label("It opens as drawn in red");
    desktop.await_label("2000 of 2000 games");
    let sound = percent(&desktop.await_label("Rebel win chance: "));
    desktop.shoot("lab");
    desktop.click("Save this one");
    desktop.write("../sound");
    desktop.key("Return");
    assert_eq!(percent(&desktop.await_label("../sound: ")), sound);
    let rated = run(&desktop, "rate", desktop.only_save("setups"));
    let (chance, margin) = (rated["win_chance"].as_f64().unwrap(), rated["margin"].as_f64().unwrap());
    assert!((chance - sound / 100.0).abs() < 3.0 * margin + 0.01, "{rated} against {sound}");

    let home = place(&desktop, "Luke Skywalker");
    desktop.click_at(desktop.piece("Luke Skywalker").centre());
    desktop.await_label("Heat map from");
    desktop.shoot("heat-map");
    desktop.click("Turn the heat map off");
    desktop.click("Clear");
    assert!(!desktop.sight.can_press("Save this one") && !desktop.sight.can_press("Play this set-up"));

    // Whoever won the toss for initiative has been saved once. Going back to a set-up adds no saved game.
    _ = std::fs::remove_dir_all(desktop.home().join("autosaves"));
    desktop.click("../sound");
    desktop.wait("the saved set-up", |sight| sight.resting && sight.can_press("Play this set-up"));
    assert_at(&desktop, "Luke Skywalker", home[0], home[1]);
    assert!(!desktop.home().join("autosaves").exists());
    desktop.click("Play this set-up");
    desktop.play_until("Choose a manoeuvre");
    assert!(desktop.sight.has("Practice"), "the lab has helped with this game");
    desktop.click("Hint");
    desktop.wait("a hint", |sight| sight.resting && sight.can_press("Do it"));
    desktop.shoot("hint");
    desktop.click("Do it");
    desktop.skip();
    // The button is Lock anyway if two of the coach's moves meet.
    assert!(
        desktop.sight.has("Practice") && desktop.sight.can_press("Lock "),
        "the dials are only set: {:#?}",
        desktop.sight.labels()
    );

    // The save remembers who plays.
    desktop.start(&[]);
    desktop.click("Continue");
    desktop.play_until("Play again");
    let replayed = run(&desktop, "replay", desktop.only_save("autosaves"));
    assert_eq!((&replayed["finished"], &replayed["faults"]), (&Value::Bool(true), &Value::Array(Vec::new())));

    desktop.click("Review");
    desktop.wait("the review", |sight| sight.resting && (sight.has("Decision 1") || sight.has("found no decision")));
    desktop.shoot("review");
    desktop.drag(
        desktop.widget("Win chance over the game").at([0.5, 0.5]),
        desktop.widget("Win chance over the game").at([0.2, 0.5]),
    );
    desktop.click("Retry from here");
    desktop.skip();
    assert!(desktop.sight.has("Practice") && desktop.sight.can_press("Hint"), "{:#?}", desktop.sight.labels());
    assert_eq!(desktop.home().join("autosaves").read_dir().unwrap().count(), 2);
}

#[test]
fn the_computer_answers_and_undo_takes_its_answer_back_with_the_decision() {
    let mut desktop = Desktop::new();
    // With reduced motion, the whole table stays in sight.
    keep(&desktop, "settings.ron", BRISK);
    desktop.start(&[
        "play",
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/swarm.ron"),
        "--seed",
        "7",
        "--players",
        "person,quick",
    ]);
    desktop.play_until("Lock dials");
    let start = place(&desktop, "Academy Pilot");
    desktop.click("Lock dials");
    desktop.play_until("Choose an action");
    assert_ne!(place(&desktop, "Academy Pilot"), start);
    while !desktop.sight.can_press("Lock dials") {
        desktop.click("Undo");
        if desktop.sight.can_press("Undo as practice") {
            desktop.click("Undo as practice");
        }
    }
    assert_at(&desktop, "Academy Pilot", start[0], start[1]);
    assert!(!desktop.sight.labels().iter().any(|label| label.contains("Academy") && label.contains("traight")));
}

#[test]
fn computers_can_take_over_a_game_and_play_it_as_they_do_in_sim() {
    let mut desktop = Desktop::new();
    desktop.start(&["play", "prisoners", "--seed", "5"]);
    desktop.click("Game menu");
    desktop.click("Players");
    for seat in 0..2 {
        let mut choices = desktop.sight.all("Quick");
        choices.sort_by(|a, b| a.rect[1].total_cmp(&b.rect[1]));
        desktop.click_at(choices[seat].centre());
    }
    desktop.click("Done");
    desktop.wait("a move", |sight| sight.can_press("Undo"));
    desktop.click_at(desktop.widget("Skip to the end").centre());
    desktop.await_label("Play again");
    let in_window = run(&desktop, "replay", desktop.only_save("autosaves"));
    let sim = "sim prisoners --games 1 --seed 5 --bots quick --save-dir home/sim";
    assert!(desktop.command().args(sim.split(' ')).output().unwrap().status.success());
    assert_eq!(in_window["log"], run(&desktop, "replay", desktop.only_save("sim"))["log"]);
}
