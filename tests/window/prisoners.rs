//! Prisoners, played as two people would play it. The companies are small, so that a game takes few clicks.

use crate::desktop::{Desktop, Spot};
use crate::settings::{BRISK, keep};

/// One turn, with the cages a short walk from the zones.
const SHORT_GAME: &str = r#"(
    game: "prisoners", name: "Short game", terrain: ReadyMade, dominance: South,
    south: Company((name: "Lanterns", models: ["lantern-captain", "old-sergeant", "swordhand"])),
    north: Company((name: "Cinders", models: ["cinder-tyrant", "slag-brute", "ravager"])),
    cages: [
        (name: "S1", holds: South, x: 10, y: 8), (name: "S2", holds: South, x: 20, y: 17),
        (name: "N1", holds: North, x: 25, y: 13), (name: "N2", holds: North, x: 10, y: 13),
    ],
    rules: (turns: 1, extra_turn_roll: 7, follow_up_cost: 20),
)"#;

/// The Tyrant guards the east cage, behind the boulder as the Captain sees it.
const GUARDED_CAGE: &str = r#"(
    game: "prisoners", name: "Guarded cage", terrain: ReadyMade, dominance: South,
    south: Company((name: "Lanterns", models: ["lantern-captain", "old-sergeant", "swordhand", "swordhand"])),
    north: Company((name: "Cinders", models: ["cinder-tyrant", "slag-brute", "ravager"])),
    positions: (
        south: [At(15, 12), At(20, 12.5), Caged("S1"), Caged("S2")],
        north: [At(20, 18.8), Caged("N1"), Caged("N2")],
    ),
)"#;

fn start(scenario: &str) -> Desktop {
    start_with(scenario, &[])
}

fn start_with(scenario: &str, options: &[&str]) -> Desktop {
    let mut desktop = Desktop::new();
    let file = desktop.home().join("scenario.ron");
    std::fs::create_dir_all(desktop.home()).unwrap();
    std::fs::write(&file, scenario).unwrap();
    desktop.start(&[&["play", file.to_str().unwrap(), "--seed", "1"], options].concat());
    desktop
}

#[track_caller]
fn assert_apart(desktop: &Desktop, piece: &str, [x, y]: Spot, distance: f64) {
    let at = desktop.table_spot(desktop.piece(piece).centre());
    // Two pixels of the smallest window.
    assert!(((at[0] - x).hypot(at[1] - y) - distance).abs() < 0.1, "{piece} is at {at:?}");
}

#[track_caller]
fn assert_shows(desktop: &Desktop, words: &str) {
    assert!(desktop.sight.has(words), "no {words} in {:#?}", desktop.sight.labels());
}

fn carry(desktop: &mut Desktop, piece: &str, x: f64, y: f64) {
    desktop.carry(desktop.piece(piece).centre(), desktop.on_table([x, y]));
}

fn carry_from_roster(desktop: &mut Desktop, model: &str, x: f64, y: f64) {
    desktop.carry(row(desktop, model), desktop.on_table([x, y]));
}

fn drag_from_roster(desktop: &mut Desktop, model: &str, x: f64, y: f64) {
    carry_from_roster(desktop, model, x, y);
    desktop.release(1);
}

fn row(desktop: &Desktop, model: &str) -> Spot {
    desktop.sight.widgets.iter().find(|it| it.role == "Button" && it.label == model).unwrap().centre()
}

fn drag(desktop: &mut Desktop, piece: &str, x: f64, y: f64) {
    carry(desktop, piece, x, y);
    desktop.release(1);
}

fn confirm(desktop: &mut Desktop, label: &str) {
    desktop.click(label);
    desktop.skip();
}

#[test]
fn a_game_goes_from_picking_prisoners_to_the_final_score() {
    let desktop = &mut start(SHORT_GAME);
    desktop.is_unhurried = true;
    desktop.shoot("prisoners-pick");
    drag_from_roster(desktop, "Ravager", 10.4, 13.3);
    assert_apart(desktop, "Ravager", [10.0, 13.0], 0.0);
    confirm(desktop, "Lock up Ravager");
    drag_from_roster(desktop, "Swordhand", 10.0, 8.0);
    confirm(desktop, "Lock up Swordhand");
    desktop.play_until("Who deploys first");
    assert_shows(desktop, "Old Sergeant: Caged");
    confirm(desktop, "South deploys first");

    carry_from_roster(desktop, "Lantern Captain", 12.0, 7.0);
    assert_shows(desktop, "P-M3");
    desktop.point(desktop.on_table([10.0, 4.8]));
    desktop.release(1);
    assert_apart(desktop, "Lantern Captain", [10.0, 4.4], 0.0);
    confirm(desktop, "Confirm deployment");
    desktop.click_at(desktop.on_table([28.0, 28.0]));
    assert_apart(desktop, "Cinder Tyrant", [28.0, 28.0], 0.0);
    confirm(desktop, "Confirm deployment");
    confirm(desktop, "South goes first");

    drag(desktop, "Lantern Captain", 10.0, 7.8);
    assert_apart(desktop, "Lantern Captain", [10.0, 8.0], 1.6);
    desktop.shoot("prisoners-freeing");
    confirm(desktop, "Free Swordhand");
    assert_shows(desktop, "Swordhand: Immune on its cage, Freed");
    assert_shows(desktop, "South 3");

    drag(desktop, "Cinder Tyrant", 28.0, 26.0);
    desktop.take_the_usual_choice();
    drag(desktop, "Swordhand", 10.0, 10.6);
    // Stepping off takes 2 of the move.
    assert!(["Walk 2.9 of 4", "Walk 3 of 4", "Walk 3.1 of 4"].iter().any(|words| desktop.sight.has(words)));
    desktop.take_the_usual_choice();

    desktop.shoot("prisoners-result");
    for line in ["South wins", "South, Prisoners freed, 3 each: 3", "alive at the end, 2 each: 2", "South, Total: 5"] {
        assert_shows(desktop, line);
    }
}

#[test]
fn a_drag_stops_at_its_limit_and_suggests_the_action() {
    let desktop = &mut start(GUARDED_CAGE);
    desktop.play_until("Drag a ringed model");

    let base = desktop.piece("Old Sergeant").rect;
    assert!(
        (base[2] - base[0]) * 1600.0 / desktop.widget("Mat").rect[2] > 50.0,
        "the camera has not closed in: {base:?}"
    );
    desktop.click("Show the whole table");
    desktop.point(desktop.on_table([19.2, 17.0]));
    assert_shows(desktop, "Cage S2: Guarded cage");

    // One is within a run, and the other beyond it.
    for (cage, x) in [("N2", 10.0), ("N1", 25.5)] {
        drag(desktop, "Lantern Captain", x, 13.0);
        assert_shows(desktop, &format!("Cage {cage}: Not your prisoner"));
        desktop.key("Escape");
    }

    carry(desktop, "Lantern Captain", 15.0, 18.0);
    // It is 6 as the crow flies, and about 7.5 round the boulder.
    assert_shows(desktop, "Run 7.");
    desktop.point(desktop.on_table([13.0, 11.1]));
    assert_shows(desktop, "Walk 2.2 of 4");
    desktop.press(3);
    desktop.release(3);
    desktop.point(desktop.on_table([1.0, 11.0]));
    assert_shows(desktop, "Run 8");
    assert_apart(desktop, "Lantern Captain", [13.0, 11.1], 8.0 - 2.19);
    desktop.release(1);

    drag(desktop, "Old Sergeant", 20.0, 16.5);
    assert_apart(desktop, "Lantern Captain", [15.0, 12.0], 0.0);
    assert_shows(desktop, "Cage S2: Cinder Tyrant guards it");
    desktop.shoot("prisoners-guarded");
    assert!(!desktop.sight.can_press("Free"));

    drag(desktop, "Old Sergeant", 20.3, 18.8);
    assert_apart(desktop, "Old Sergeant", [20.0, 18.8], 1.4);
    assert_shows(desktop, "4 dice (Melee 5, Rush −1)");
    desktop.click("Push more");
    assert_shows(desktop, "5 dice");
    desktop.shoot("prisoners-rush");
    desktop.click("Follow up");
    confirm(desktop, "Rush Cinder Tyrant");
    assert_shows(desktop, "Push its riposte?");
    desktop.take_the_usual_choice();
    assert_shows(desktop, "Follow up for 2");
    assert_shows(desktop, "South has 4 of 5 command points");

    desktop.click("Concede");
    confirm(desktop, "Concede the game");
    assert_shows(desktop, "North wins");
}

#[test]
fn a_bid_stays_behind_the_curtain_and_buys_terrain() {
    let desktop = &mut start(&SHORT_GAME.replace("ReadyMade", "Terraform"));
    desktop.key("Return");
    desktop.click("Bid more: the north-west");
    assert_shows(desktop, "11 points left");
    confirm(desktop, "Seal the bid");
    assert_shows(desktop, "Pass the screen to the North");
    desktop.key("Return");
    assert_shows(desktop, "12 points left");
    confirm(desktop, "No bid");

    assert!(!desktop.sight.can_press("Boulder"));
    desktop.click("Bone field");
    drag(desktop, "Bone field", 3.0, 27.0);
    confirm(desktop, "Place Bone field");
    assert_apart(desktop, "Bone field", [3.0, 27.0], 0.0);
    assert_shows(desktop, "into a marked cage");
}

#[test]
fn pointing_at_a_prisoner_shows_its_card_through_the_bars() {
    let mut desktop = start(GUARDED_CAGE);
    desktop.point(desktop.piece("Slag Brute").centre());
    assert!(desktop.sight.has("Slag Brute: Independent"), "{:#?}", desktop.sight.labels());
}

#[test]
fn the_gold_button_alone_moves_a_model_and_ends_the_go_with_no_question() {
    // A Tyrant that guards a cage is rightly left there.
    let desktop = &mut start(&GUARDED_CAGE.replace("At(20, 18.8)", "At(20, 28)"));
    desktop.play_until("Drag a ringed model");
    desktop.click_at(row(desktop, "Lantern Captain"));
    desktop.click("Stay put");
    desktop.skip();
    for gold in ["Pick up Cinder Tyrant", "Advance"] {
        assert!(desktop.sight.can_press(gold), "{:#?}", desktop.sight.labels());
        desktop.key("Return");
    }
    assert_shows(desktop, "Confirm, or drop it");
    desktop.play_until("End the turn");
    assert!(!desktop.sight.has("Practice") && !desktop.sight.has("Old Sergeant: Done"));
    confirm(desktop, "End the turn");
    assert_shows(desktop, "Who activates first");
}

#[test]
fn at_a_real_table_a_charge_is_measured_only_once_it_is_declared() {
    let desktop = &mut start_with(GUARDED_CAGE, &["--real-table"]);
    desktop.play_until("Drag a ringed model");
    drag(desktop, "Old Sergeant", 20.3, 18.8);
    assert_apart(desktop, "Old Sergeant", [20.0, 18.8], 1.4);
    assert!(!desktop.sight.has("Charge 5"), "the length is shown");
    assert!(!desktop.sight.has("falls"), "the odds are shown");
    confirm(desktop, "Charge Cinder Tyrant");
    assert_shows(desktop, "of 4, short by");
    assert_shows(desktop, "Cinder Tyrant: Guarded cage, 15 of 15");
}

#[test]
fn the_cages_are_moved_with_the_mouse_and_the_scenario_is_played_after_a_restart() {
    let mut desktop = Desktop::new();
    keep(&desktop, "settings.ron", BRISK);
    desktop.start(&[]);
    ["Scenarios", "New", "Prisoners"].into_iter().for_each(|label| desktop.click(label));
    desktop.await_label("Drag the cages");
    drag(&mut desktop, "Cage S1", 15.0, 14.0);
    assert!(desktop.sight.has("overlaps") && !desktop.sight.can_press("Try it"));
    ["Undo", "Close the inspector"].into_iter().for_each(|label| desktop.click(label));
    let cages = [("Cage S1", [10.0, 19.0]), ("Cage N1", [27.0, 16.0]), ("Cage N3", [2.0, 12.0])];
    for (cage, [x, y]) in &cages[..2] {
        drag(&mut desktop, cage, *x, *y);
    }
    desktop.drag(desktop.widget("Add Cage for North").centre(), desktop.on_table(cages[2].1));
    desktop.drag(desktop.widget("Handle: Zone of South").centre(), desktop.on_table([10.0, 3.5]));
    desktop.await_label("Balance");
    desktop.kill();
    let kept = std::fs::read_to_string(desktop.only_save("scenarios")).unwrap();
    assert!(kept.contains("rules: (deployment_depth: 3.5)") && kept.lines().count() < 18, "{kept}");

    desktop.start(&[]);
    ["Scenarios", "Hot-seat", "Start the game"].into_iter().for_each(|label| desktop.click(label));
    desktop.await_label("Cage N3");
    cages.into_iter().for_each(|(cage, spot)| assert_apart(&desktop, cage, spot, 0.0));
    desktop.play_until("Pick up");
}
