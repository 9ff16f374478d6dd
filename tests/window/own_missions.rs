//! Space Alert missions of one's own.

use crate::desktop::Desktop;
use crate::settings::{BRISK, keep};
use crate::space_alert::{assert_shows, drag};

fn own_file(desktop: &Desktop) -> String {
    std::fs::read_to_string(desktop.only_save("scenarios")).unwrap()
}

/// Drags an announcement to this second. The ends of the second and third phases give the scale.
fn drag_to_second(desktop: &mut Desktop, label: &str, [from, to]: [f64; 2]) {
    let [second, third] =
        ["End of phase 2 at 7:30", "End of phase 3 at 10:00"].map(|end| desktop.widget(end).centre()[0]);
    let [x, y] = desktop.widget(label).centre();
    desktop.drag([x, y], [x + (to - from) * (third - second) / 150.0, y]);
}

#[test]
fn a_mission_is_made_with_the_mouse_and_flown_against_the_clock() {
    let mut desktop = Desktop::new();
    keep(&desktop, "settings.ron", BRISK);
    desktop.start(&[]);
    ["Scenarios", "New", "Space Alert"].into_iter().for_each(|label| desktop.click(label));
    (0..3).for_each(|_| desktop.click("Less: Players"));
    drag(&mut desktop, "T+5, Blue zone", "Find a threat");
    drag(&mut desktop, "E1-01", "T+1, White zone");
    drag(&mut desktop, "T+3, Red zone", "T+8, Blue zone");
    drag_to_second(&mut desktop, "End of phase 1 at 4:00", [240.0, 15.0]);
    desktop.click("T+1, White zone: Pulse Ball");
    desktop.click("Less: Time");
    assert_shows(&desktop, "Pulse Ball (T+1) at 0:05");
    desktop.shoot("space-alert-editor");
    let file = own_file(&desktop);
    assert!(
        file.contains("phase_ends: [15, 450, 600]") && file.contains(r#"(at: 5, turn: 1, zone: white, card: "E1-01")"#),
        "{file}"
    );

    desktop.click("Try it");
    for slot in ["Android 1, slot 1", "Android 1, slot 2"] {
        drag(&mut desktop, "In hand: A", slot);
    }
    while !desktop.sight.has("Speed 2×") {
        desktop.click("Speed ");
    }
    assert!(!desktop.sight.has("Card of Pulse Ball"));
    desktop.click("Start the soundtrack");
    desktop.wait("the threat", |sight| sight.has("Card of Pulse Ball"));
    desktop.wait("the second phase", |sight| sight.has("left in phase 2"));
    while !desktop.sight.has("Next step") {
        desktop.click("Fast-forward");
    }
    let scrubber = desktop.widget("Turns");
    desktop.drag(scrubber.at([0.1, 0.3]), scrubber.at([0.97, 0.3]));
    desktop.wait("the result", |sight| sight.can_press("Look at the table"));
    assert_shows(&desktop, "Pulse Ball 4");
    ["Look at the table", "Edit"].into_iter().for_each(|label| desktop.click(label));
    assert_shows(&desktop, "End of phase 1 at 0:15");
}

#[test]
fn a_mission_that_was_just_flown_and_then_its_lab_are_each_kept_as_a_scenario() {
    let mut desktop = Desktop::new();
    keep(&desktop, "settings.ron", BRISK);
    let scenario = r#"(game: "space-alert", name: "Drawn", players: 1,
        timeline: (phase_ends: [3, 6, 9], threats: [(at: 1, turn: 2, zone: red)]))"#;
    std::fs::write(desktop.home().with_file_name("drawn.ron"), scenario).unwrap();
    desktop.start(&["play", "drawn.ron", "--seed", "1"]);
    let finish = |desktop: &mut Desktop| {
        while !desktop.sight.has("Next step") {
            desktop.click("Fast-forward");
        }
        let scrubber = desktop.widget("Turns");
        desktop.drag(scrubber.at([0.1, 0.3]), scrubber.at([0.97, 0.3]));
        desktop.wait("the result", |sight| sight.can_press("Keep as a scenario"));
    };
    finish(&mut desktop);
    let card = desktop.widget("Card of ").label.replace("Card of ", "");
    desktop.click("Keep as a scenario");
    desktop.wait("the editor", |sight| sight.has(&format!("{card} (T+2) at 0:01")));
    assert!(own_file(&desktop).contains("trajectories: (red: "));

    desktop.click("Try it");
    finish(&mut desktop);
    desktop.click("Retry with your boards");
    desktop.wait("the lab", |sight| sight.has("Best plan"));
    desktop.click("Keep as a scenario");
    desktop.wait("the editor", |sight| sight.has(&format!("{card} (T+2) at 0:55")));
    assert_shows(&desktop, "End of phase 3 at 10:00");
}
