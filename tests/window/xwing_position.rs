//! An X-Wing position, built on the analysis board with the mouse alone.

use std::fs;

use crate::desktop::{Desktop, Spot};
use crate::settings::{BRISK, keep};

enum Action {
    Click(&'static str),
    /// What has this label, to a spot of the table.
    Drag(&'static str, Spot),
}

use Action::{Click, Drag};

const BUILDING: [Action; 25] = [
    Drag("Add X-wing", [450.0, 600.0]),
    Click("Pilot: Rookie Pilot"),
    Click("Wedge Antilles"),
    Click("More: Stress"),
    Click("Less: Shields"),
    Drag("Add Y-wing", [600.0, 620.0]),
    Drag("Add TIE Fighter", [450.0, 300.0]),
    // It would start again after each change, which slows the test.
    Click("Fold away: Coach"),
    Click("Less: Hull"),
    Click("Less: Hull"),
    Drag("Add TIE Advanced", [700.0, 200.0]),
    Drag("Tempest Squadron Pilot", [600.0, 330.0]),
    Drag("Turning handle", [700.0, 230.0]),
    Click("Less: Shields"),
    Click("Less: Shields"),
    Click("Add a crit"),
    Click("Console Fire"),
    Click("Lock: No lock"),
    Click("Lock on Wedge Antilles"),
    Drag("Add Asteroid 1", [250.0, 450.0]),
    Click("More: Round"),
    Click("More: Round"),
    Click("More: Round"),
    Click("Wedge Antilles"),
    Click("Unfold: Coach"),
];

#[test]
fn four_ships_are_placed_in_under_thirty_actions_and_the_position_is_advised_on_and_played_out() {
    let desktop = &mut Desktop::new();
    keep(desktop, "settings.ron", BRISK);
    desktop.start(&[]);
    desktop.choose_on_card(0, "Analyse");
    let camera = desktop.on_table([0.0, 0.0]);
    for action in BUILDING {
        match action {
            Click(label) => desktop.click(label),
            Drag(label, to) => desktop.drag(desktop.widget(label).centre(), desktop.on_table(to)),
        }
        assert_eq!(desktop.on_table([0.0, 0.0]), camera, "the camera keeps still");
    }
    let file = fs::read_to_string(desktop.only_save("analysis")).unwrap();
    let wanted = ["wedgeantilles", "stress: 1", "facedown: 2", "heading: 315", "lock: 0", "consolefire", "round: 4"];
    assert!(wanted.iter().all(|it| file.contains(it)) && file.matches("pilot:").count() == 4, "{file}");

    let advice = desktop.await_label("Move 1: ");
    assert!(advice.contains("Wedge Antilles") && desktop.sight.has("%"), "{advice}");
    desktop.shoot("xwing-position");
    ["Play from here", "Start the game"].into_iter().for_each(|label| desktop.click(label));
    assert!(desktop.sight.has("Round 4"), "{:?}", desktop.sight.labels());
    desktop.play_until("Play again");
    let save = fs::read_to_string(desktop.only_save("autosaves")).unwrap();
    assert!(save.contains("Won(") || save.contains("Drawn("));
}
