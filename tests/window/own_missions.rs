//! Space Alert missions of one's own.

use crate::desktop::Desktop;
use crate::settings::{BRISK, keep};
use crate::space_alert::{assert_shows, drag};

fn own_file(desktop: &Desktop) -> String {
    std::fs::read_to_string(desktop.only_save("scenarios")).unwrap()
}

/// Drags the ends of the three phases to these seconds.
fn end_phases_at(desktop: &mut Desktop, seconds: [f64; 3]) {
    let flags =
        ["1 at 4:00", "2 at 7:30", "3 at 10:00"].map(|end| desktop.widget(&format!("End of phase {end}")).centre());
    let points_a_second = (flags[2][0] - flags[0][0]) / 360.0;
    for (([x, y], from), to) in flags.into_iter().zip([240.0, 450.0, 600.0]).zip(seconds) {
        desktop.drag([x, y], [x + (to - from) * points_a_second, y]);
    }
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
    for kind in ["Any common threat (T+3) at", "Incoming data at", "Data transfer at", "Communications down at"] {
        while let Some(spot) = desktop.sight.find(kind).map(|flag| flag.centre()) {
            desktop.point(spot);
            desktop.press(3);
            desktop.release(3);
        }
    }
    end_phases_at(&mut desktop, [5.0, 10.0, 15.0]);
    desktop.click("T+1, White zone: Pulse Ball");
    (0..2).for_each(|_| desktop.click("Less: Time"));
    assert_shows(&desktop, "Pulse Ball (T+1) at 0:01");
    desktop.shoot("space-alert-editor");
    let file = own_file(&desktop);
    assert!(
        file.contains("phase_ends: [5, 10, 15]") && file.contains(r#"(at: 1, turn: 1, zone: white, card: "E1-01")"#),
        "{file}"
    );

    desktop.click("Try it");
    for slot in ["Android 1, slot 1", "Android 1, slot 2"] {
        drag(&mut desktop, "In hand: A", slot);
    }
    assert!(!desktop.sight.has("Card of Pulse Ball"));
    desktop.point(desktop.widget("Start the soundtrack").centre());
    // A window whose clock runs may never come to rest.
    desktop.send_in_haste(&["click", "1"], 2);
    desktop.wait("the threat", |sight| sight.has("Card of Pulse Ball") && sight.has("Mission clock"));
    desktop.wait("the end of the soundtrack", |sight| sight.resting && sight.has("Next step"));
    let scrubber = desktop.widget("Turns");
    desktop.drag(scrubber.at([0.1, 0.3]), scrubber.at([0.97, 0.3]));
    desktop.wait("the result", |sight| sight.can_press("Look at the table"));
    assert_shows(&desktop, "Pulse Ball 4");
    ["Look at the table", "Edit"].into_iter().for_each(|label| desktop.click(label));
    assert_shows(&desktop, "End of phase 3 at 0:15");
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
    desktop.wait("the lab", |sight| sight.resting && sight.has("Best plan"));
    desktop.click("Keep as a scenario");
    desktop.wait("the editor", |sight| sight.has(&format!("{card} (T+2) at 0:55")));
    assert_shows(&desktop, "End of phase 3 at 10:00");
}
