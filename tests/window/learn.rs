//! The guided games, and the rules reference.

use crate::desktop::Desktop;

#[test]
fn a_lesson_refuses_a_wrong_move_survives_undo_and_ends_with_a_real_game_but_no_save() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.choose_on_card(2, "Learn");
    assert_eq!(desktop.await_label("Step "), "Step 1 of 11");
    desktop.key("Return");
    desktop.click("South goes first");
    assert!(desktop.sight.has("Run to the ring"));

    desktop.click("Swordhand");
    desktop.click("Stay put");
    assert!(desktop.sight.has("The lesson needs this first: Run to the ring."));

    desktop.drag(desktop.piece("Swordhand").centre(), desktop.on_table([6.8, 9.6]));
    desktop.key("Return");
    desktop.skip();
    desktop.shoot("lesson");
    assert!(desktop.sight.has("Step 4 of 11"));
    desktop.key("ctrl+z");
    assert!(desktop.sight.has("Step 3 of 11"));

    while !desktop.sight.has("Lesson complete") {
        desktop.click(if desktop.sight.can_press("Next") { "Next" } else { "Do it for me" });
        desktop.skip();
    }
    desktop.shoot("lesson-complete");
    desktop.click("Play a real game");
    assert!(desktop.sight.has("Ash Pilgrims") && !desktop.sight.has("Lesson complete"));
    desktop.click("Back");
    assert!(desktop.sight.can_press("Learn") && !desktop.sight.has("Continue"));
    assert!(!desktop.home().join("autosaves").exists());
}

#[test]
fn what_the_gold_button_suggests_in_a_lesson_is_what_the_lesson_wants() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.key("Return");
    desktop.click("Next");
    desktop.click("Set up for me");
    desktop.key("Return");
    desktop.skip();
    assert_eq!(desktop.await_label("Step "), "Step 6 of 18");
    desktop.drag(desktop.piece("Red Squadron Pilot").centre(), desktop.widget("End of straight 2").centre());
    assert!(desktop.sight.has("The lesson needs this first: Drag to fly."));
    desktop.drag(desktop.piece("Red Squadron Pilot").centre(), desktop.widget("End of straight 3").centre());
    assert_eq!(desktop.await_label("Step "), "Step 7 of 18");

    desktop.start(&[]);
    desktop.choose_on_card(2, "Learn");
    for label in ["Next", "South goes first", "Suggest a move"] {
        desktop.click(label);
    }
    desktop.key("Return");
    desktop.skip();
    assert_eq!(desktop.await_label("Step "), "Step 4 of 11");
}

fn shows_rule(desktop: &Desktop, number: &str, title: &str) -> bool {
    [number, title].iter().all(|label| !desktop.sight.all(label).is_empty())
}

#[test]
fn the_reference_opens_at_a_rule_from_the_log_and_from_a_refusal_and_is_searched() {
    let mut desktop = Desktop::new();
    desktop.start(&["play", "den-of-thieves", "--seed", "1"]);
    desktop.click("Log");
    let toss = desktop.sight.widgets.iter().find(|it| it.role == "Button" && it.label.contains("wins the toss"));
    desktop.click_at(toss.unwrap().centre());
    desktop.click("Rule X-39");
    assert!(shows_rule(&desktop, "X-39", "Initiative and ties") && !shows_rule(&desktop, "X-1", "The table"));
    desktop.write("smuggler cage");
    assert!(desktop.sight.has("No rule of this game"));
    desktop.click("Clear the search");
    desktop.write("pm14");
    assert!(shows_rule(&desktop, "P-M14", "Freeing a prisoner") && !desktop.sight.has("P-M15"));
    desktop.shoot("reference");
    desktop.key("Escape");
    desktop.click("Log");
    desktop.take_the_usual_choice();
    desktop.drag(desktop.piece("Howlrunner").centre(), desktop.on_table([457.0, 500.0]));
    desktop.click("Rule X-M1");
    assert!(shows_rule(&desktop, "X-M1", "The Empire deploys first"));
}
