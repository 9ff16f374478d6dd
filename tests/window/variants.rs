//! A variant of an X-Wing mission, made with the mouse and then played.

use std::fs;

use crate::desktop::Desktop;
use crate::settings::{BRISK, keep};

#[test]
fn a_zone_is_dragged_and_the_variant_starts_with_a_choice_of_squads() {
    let desktop = &mut Desktop::new();
    keep(desktop, "settings.ron", BRISK);
    desktop.start(&[]);
    ["Scenarios", "New", "X-Wing"].into_iter().for_each(|label| desktop.click(label));

    let drag_by = |desktop: &mut Desktop, label: &str, way: [f64; 2]| {
        let (from, [origin, end]) = (desktop.widget(label).centre(), [[0.0, 0.0], way].map(|it| desktop.on_table(it)));
        desktop.drag(from, [0, 1].map(|axis| from[axis] + end[axis] - origin[axis]));
    };
    desktop.click("Zone: Imperial ships");
    drag_by(desktop, "The zone’s bottom side", [0.0, 150.0]);
    drag_by(desktop, "Zone: Imperial ships", [0.0, 50.0]);
    let path = desktop.only_save("scenarios");
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains("imperial: [Within(edges: [Top], by: 300), Beyond(edges: [Top], by: 50)]"), "{text}");
    desktop.click("Undo");
    assert!(fs::read_to_string(&path).unwrap().contains("imperial: [Within(edges: [Top], by: 250)]"));

    desktop.kill();
    desktop.start(&[]);
    ["Scenarios", "Hot-seat", "Falcon Run", "Start the game"].into_iter().for_each(|label| desktop.click(label));
    desktop.wait("the scenario with the chosen squad", |sight| {
        ["My dogfight", "Card of Han Solo", "Card of Maarek Stele"].iter().all(|words| sight.has(words))
    });
}
