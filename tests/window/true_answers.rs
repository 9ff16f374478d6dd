//! What the window says is what it will do.

use crate::desktop::Desktop;
use crate::missions::play;
use crate::saved_games::{put, sample};
use crate::space_alert::assert_shows;

/// The interceptor flies along the edge that is on its left.
const ALONG_THE_EDGE: &str = r#"(
    game: "xwing", name: "Along the edge", dogfight: Some(()), initiative: Imperial,
    rebel: Squad((ships: [(pilot: "lukeskywalker")])),
    imperial: Squad((ships: [(pilot: "alphasquadronpilot")])),
    positions: (rebel: [(x: 450, y: 850, heading: 180)], imperial: [(x: 30, y: 200, heading: 0)]),
)"#;

#[test]
fn the_dogfight_has_its_own_squads_and_its_own_set_ups() {
    let mut desktop = Desktop::new();
    put(&desktop, "setups/mission.ron", &sample("den-of-thieves-set-up"));
    desktop.start(&[]);
    ["Practise set-up", "Open the lab"].into_iter().for_each(|label| desktop.click(label));
    desktop.wait("the mission's set-up", |sight| sight.has("Left ambush"));
    desktop.start(&[]);
    ["Practise set-up", "Dogfight", "Open the lab"].into_iter().for_each(|label| desktop.click(label));
    desktop.play_until("Drag one obstacle");
    desktop.await_label("Save this one");
    assert!(!desktop.sight.has("Left ambush"));
    assert_shows(&desktop, "Garven Dreis");
}

#[test]
fn the_gold_button_names_the_boost_that_is_pointed_at() {
    let mut desktop = Desktop::new();
    let file = put(&desktop, "scenario.ron", ALONG_THE_EDGE);
    desktop.start(&["play", file.to_str().unwrap(), "--seed", "1"]);
    desktop.fly_straight_until("Choose an action for Alpha");
    desktop.click("Boost");

    desktop.point(desktop.widget("Left").centre());
    desktop.wait("the barred boost", |sight| sight.has("Boost left") && !sight.can_press("Boost left"));
    desktop.point(desktop.widget("Right").centre());
    desktop.wait("the boost to the right", |sight| sight.can_press("Boost right"));
    desktop.key("Return");
    desktop.click("Log");
    desktop.wait("the boost in the log", |sight| {
        sight.labels().iter().any(|it| it.contains("boosts") && it.contains("right"))
    });
}

#[test]
fn a_drag_from_the_ship_in_play_locks_or_fires_and_says_why_not() {
    let desktop = &mut play(
        r#"dogfight: (), rebel: Squad((ships: [(pilot: "lukeskywalker")])),
        imperial: Squad((ships: [(pilot: "academypilot"), (pilot: "obsidiansquadronpilot")])),
        positions: (rebel: [(x: 450, y: 600, heading: 180)], imperial: [(x: 450, y: 150, heading: 0), (x: 250, y: 380, heading: 0)])"#,
    );
    let hold_over = |desktop: &mut Desktop, enemy: &str| {
        desktop.carry(desktop.piece("Luke Skywalker").centre(), desktop.piece(enemy).centre());
    };
    desktop.fly_straight_until("Choose an action for Luke");
    hold_over(desktop, "Academy Pilot");
    assert_shows(desktop, "Odds with the lock");
    desktop.shoot("drag-to-lock");
    desktop.release(1);
    desktop.play_until("Choose a target for Luke");
    assert_shows(desktop, "Locked by Luke Skywalker");

    hold_over(desktop, "Obsidian Squadron Pilot");
    assert!(
        desktop.sight.has("No part of Obsidian") && !desktop.sight.has("Odds of this shot"),
        "{:#?}",
        desktop.sight.labels()
    );
    desktop.shoot("drag-refused");
    desktop.release(1);
    hold_over(desktop, "Academy Pilot");
    desktop.key("Escape");
    desktop.release(1);
    assert_shows(desktop, "Choose a target for Luke");

    hold_over(desktop, "Academy Pilot");
    assert!(desktop.sight.all("Fire at Academy Pilot").len() == 2 && desktop.sight.has("% to deal damage"));
    desktop.shoot("drag-to-fire");
    desktop.release(1);
    desktop.skip();
    assert_shows(desktop, "Luke Skywalker may change");
}
