//! Space Alert's campaign, from the menu to its score.

use crate::desktop::Desktop;
use crate::space_alert::{assert_resumes_exactly, assert_shows, write_drill};

/// Ends the planning, and plays the boards out as far as this button.
fn resolve_until(desktop: &mut Desktop, button: &str) {
    while !desktop.sight.has("Next step") {
        desktop.click("Fast-forward");
    }
    let scrubber = desktop.widget("Turns");
    desktop.drag(scrubber.at([0.1, 0.3]), scrubber.at([0.97, 0.3]));
    desktop.wait(button, |sight| sight.resting && sight.can_press(button));
}

fn shoot_the_fighter(desktop: &mut Desktop) {
    assert!(desktop.sight.can_press("Start the soundtrack"), "the clock waits for the crew");
    desktop.click("Fast-forward");
    ["1", "a", "a"].into_iter().for_each(|key| desktop.key(key));
    assert_shows(desktop, "Android 1, slot 2: A");
}

fn repair_all_that_may_be(desktop: &mut Desktop) {
    while !desktop.sight.can_press("Fly mission") {
        desktop.key("Return");
    }
}

#[test]
fn three_missions_are_flown_and_repaired_across_three_power_cuts() {
    let mut desktop = Desktop::new();
    write_drill(&desktop, "campaign: true, players: 1");
    desktop.start(&["play", "drill.ron", "--seed", "1"]);
    assert_shows(&desktop, "Mission 1 · Phase 1");
    desktop.click("Start the soundtrack");
    resolve_until(&mut desktop, "Go to the repairs");
    desktop.click("Go to the repairs");
    desktop.wait("the repairs", |sight| sight.resting && sight.has("Android 1: choose a repair"));
    ["Damage: white 5", "Go home with −8"].into_iter().for_each(|words| assert_shows(&desktop, words));
    let first = desktop.widget("Repair the").label;
    desktop.click(&first);
    desktop.shoot("campaign-repairs");
    assert_resumes_exactly(&mut desktop);
    assert_shows(&desktop, &first.replace("Repair", "Android 1 repaired"));
    repair_all_that_may_be(&mut desktop);
    assert_shows(&desktop, "2 of 2 repairs");
    desktop.click("Fly mission 2");

    desktop.wait("the next mission", |sight| sight.resting && sight.has("Mission 2 · Phase 1"));
    assert_eq!(desktop.sight.all("Damage to the white zone").len(), 3);
    shoot_the_fighter(&mut desktop);
    desktop.key("1");
    assert_resumes_exactly(&mut desktop);
    desktop.click("Ship’s log");
    desktop.wait("the log", |sight| sight.resting && sight.has("2 repairs afterwards"));
    desktop.click("Close");
    resolve_until(&mut desktop, "Go to the repairs");
    assert_resumes_exactly(&mut desktop);
    desktop.click("Go to the repairs");
    desktop.wait("the repairs", |sight| sight.resting && sight.has("Fighter was destroyed"));
    repair_all_that_may_be(&mut desktop);
    desktop.click("Fly mission 3");

    desktop.wait("the last mission", |sight| sight.resting && sight.has("Mission 3 · Phase 1"));
    shoot_the_fighter(&mut desktop);
    resolve_until(&mut desktop, "Look at the table");
    desktop.shoot("campaign-result");
    for words in ["The campaign is won", "in 3 missions", "Threats destroyed +8", "Threats survived +2"] {
        assert_shows(&desktop, words);
    }
}

#[test]
fn a_campaign_is_started_from_the_menu() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.choose_on_card(1, "Hot-seat");
    desktop.click("Campaign");
    desktop.shoot("campaign-new");
    desktop.click("Start the campaign");
    desktop
        .wait("the first mission", |sight| sight.has("Mission 1 · Phase 1") && sight.can_press("Start the soundtrack"));
}

#[test]
fn a_crew_that_goes_home_can_look_back_through_its_last_mission() {
    let mut desktop = Desktop::new();
    desktop.start(&["open", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/format-7/space-alert-campaign.ron")]);
    desktop.click("Go home with");
    desktop.wait("the result", |sight| sight.resting && sight.has("The ship comes home"));
    desktop.click("Look at the table");
    desktop.click("Back a turn");
    assert_shows(&desktop, "Mission 2 · Turn 7");
    desktop.click("On a turn");
    assert!(desktop.sight.has("Mission 2 · Turn 8") && desktop.sight.can_press("Play again"));
}
