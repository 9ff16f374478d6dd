//! Space Alert alone: with computer crewmates, and in the lab.

use crate::desktop::{Desktop, Sight};
use crate::space_alert::{assert_shows, drag, write_drill};

fn is_thinking(sight: &Sight) -> bool {
    sight.has("Thinking…") || sight.has("Waiting for")
}

/// "Captain, slot 1: A".
fn names_a_card(label: &str) -> bool {
    label.contains(", slot ") && label.contains(": ")
}

#[test]
fn crewmates_plan_beside_a_person_and_the_result_shows_the_best_score() {
    let mut desktop = Desktop::new();
    write_drill(&desktop, "players: 4, clock: Relaxed");
    desktop.start(&["play", "drill.ron", "--seed", "1", "--players", "quick,person,quick,quick"]);
    assert!(desktop.sight.has("In hand") && !desktop.sight.has("Pass the screen"));
    desktop.click("Next announcement");
    desktop.wait("a promise", |sight| sight.has("at the Fighter") && !is_thinking(sight));
    let hidden = Vec::from_iter(desktop.sight.labels().into_iter().filter(|label| label.ends_with("face down")));
    assert!(hidden.is_empty(), "crewmates call out their cards: {hidden:?}");
    assert!(!desktop.sight.has("Hand of Captain") && desktop.sight.has("What Captain says"));
    desktop.click("Captain, slot 1");
    assert_shows(&desktop, "The computer lays the cards of Captain");
    desktop.click("In hand: Move");
    assert_shows(&desktop, "Comms, slot 1: Move");
    desktop.click("Undo");
    assert_shows(&desktop, "Comms, slot 1: empty");
    assert!(desktop.sight.can_press("Redo") && desktop.sight.has("at the Fighter"), "the crewmates keep their plans");
    desktop.shoot("space-alert-crewmates");

    desktop.start(&[]);
    desktop.click("Continue");
    desktop.click("Next announcement");
    desktop.wait("the transfer", |sight| sight.has("Drag a card onto") && !is_thinking(sight));
    let cards = |desktop: &Desktop| desktop.sight.labels().iter().filter(|it| it.starts_with("In hand")).count() / 2;
    let before = cards(&desktop);
    drag(&mut desktop, "In hand: Move", "Board of Security");
    assert_eq!(cards(&desktop), before - 1);
    while !desktop.sight.has("Next step") {
        desktop.key("Return");
        desktop.wait("the crewmates", |sight| sight.resting && !is_thinking(sight));
    }
    let scrubber = desktop.widget("Turns");
    desktop.drag(scrubber.at([0.1, 0.3]), scrubber.at([0.97, 0.3]));
    desktop.wait("the best plan", |sight| sight.can_press("Retry with the best boards"));
    let score = |desktop: &mut Desktop, name: &str| desktop.await_label(name)[name.len()..].parse::<f64>().unwrap();
    let (yours, best) = (score(&mut desktop, "Your score "), score(&mut desktop, "Best found "));
    assert!(yours >= 4.0 && best > yours, "the crewmates destroy the Fighter: {yours} against {best}");
    desktop.shoot("space-alert-best-score");
    desktop.click("Retry with the best boards");
    assert_eq!(score(&mut desktop, "Mean score "), best);
}

#[test]
fn an_order_is_given_with_the_mouse_answered_logged_kept_across_a_restart_and_withdrawn() {
    let mut desktop = Desktop::new();
    write_drill(&desktop, "players: 4, clock: Relaxed");
    desktop.start(&["play", "drill.ron", "--seed", "1", "--players", "person,quick,quick,quick"]);
    desktop.click("Next announcement");
    let settle = |desktop: &mut Desktop| desktop.wait("the crewmates", |sight| sight.resting && !is_thinking(sight));
    settle(&mut desktop);
    desktop.click("Orders for Comms");
    settle(&mut desktop);
    desktop.click("Charge the central reactor");
    desktop.wait("the answer", |sight| sight.has("Aye") && sight.has("I’ll refuel the central reactor"));
    desktop.shoot("space-alert-order");

    desktop.start(&[]);
    desktop.click("Continue");
    settle(&mut desktop);
    desktop.click("Charge the central reactor");
    settle(&mut desktop);
    desktop.click("Withdraw the order");
    desktop.wait("no order", |sight| sight.has("Orders for Comms") && !is_thinking(sight));
    desktop.click("Undo");
    desktop.wait("the order again", |sight| sight.has("Charge the central reactor") && sight.has("Aye"));
    desktop.click("Log");
    assert_shows(&desktop, "Captain to Comms: “Charge the central reactor.”");
}

#[test]
fn in_the_lab_the_odds_follow_each_card_up_to_the_best_plan_which_is_resolved_and_retried() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.choose_on_card(1, "Practise set-up");
    desktop.click("Make your own mission");
    desktop.click("Threat for T+1");
    desktop.click("E1-07");
    desktop.click("Show the odds");
    let empty = desktop.await_label("Mean score");
    ["a", "a"].into_iter().for_each(|key| desktop.key(key));
    desktop.wait("the kill", |sight| sight.has("Mean score +4"));
    assert_ne!(empty, "Mean score +4");
    drag(&mut desktop, "Battlebots", "Comms, slot 1");
    desktop.wait("the idle card", |sight| sight.has("Wasted cards 1"));

    desktop.click("Hint");
    desktop.wait("the hint", |sight| sight.can_press("Do it"));
    desktop.shoot("space-alert-lab-hint");
    let filled = |desktop: &Desktop| {
        let slots = desktop.sight.labels().into_iter().filter(|label| names_a_card(label));
        std::collections::BTreeSet::from_iter(slots.map(str::to_owned))
    };
    let advised = desktop.sight.labels().iter().filter(|label| names_a_card(label)).count();
    assert_eq!(advised, 4 * 12 + 1, "the hint names a slot");
    desktop.click("Hint");
    let before = filled(&desktop);
    desktop.click("Hint");
    desktop.wait("the hint again", |sight| sight.can_press("Do it"));
    desktop.click("Do it");
    desktop.click("Close");
    let hinted = filled(&desktop);
    assert_eq!(hinted.difference(&before).count(), 1);

    desktop.click("Best plan");
    desktop.wait("the plan", |sight| sight.can_press("Lay it"));
    let best = desktop.await_label("Best found: ").replace("Best found: ", "");
    desktop.click("Lay it");
    desktop.click("Undo");
    assert_eq!(filled(&desktop), hinted);
    desktop.click("Redo");
    desktop.wait("the plan's odds", |sight| sight.has(&format!("Mean score {best}")));
    let laid = filled(&desktop);
    desktop.click("Resolve the game");
    let scrubber = desktop.widget("Turns");
    desktop.drag(scrubber.at([0.1, 0.3]), scrubber.at([0.97, 0.3]));
    desktop.wait("the result", |sight| sight.has(&format!("Your score {best}")));
    desktop.click("Retry with your boards");
    desktop.wait("the lab", |sight| sight.has("Survival 100%"));
    assert_eq!(filled(&desktop), laid);
}
