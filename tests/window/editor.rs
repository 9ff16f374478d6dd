//! What the games' editors share: undo, keeping the file, trying it, and the list of scenarios.

use std::fs;

use crate::desktop::Desktop;

fn make_a_dogfight(desktop: &mut Desktop) {
    desktop.start(&[]);
    ["Scenarios", "New", "X-Wing", "Numbers"].into_iter().for_each(|label| desktop.click(label));
}

/// The figure stands between its minus and its plus.
fn type_points(desktop: &mut Desktop, figure: &str) {
    let [less, more] = ["Less", "More"].map(|it| desktop.widget(&format!("{it}: Squad points")).centre());
    desktop.click_at([(less[0] + more[0]) / 2.0, less[1]]);
    desktop.write(figure);
    desktop.key("Return");
}

#[test]
fn a_scenario_with_faults_outlasts_a_kill_and_is_mended_and_tried() {
    let mut desktop = Desktop::new();
    make_a_dogfight(&mut desktop);
    type_points(&mut desktop, "50");
    desktop.await_label("2 faults");
    assert!(!desktop.sight.can_press("Try it"));
    desktop.click("Undo");
    desktop.await_label("It has no faults");
    assert!(!desktop.sight.can_press("Undo"), "a typed figure is one step");
    desktop.click("Redo");
    desktop.await_label("2 faults");

    desktop.start(&[]);
    desktop.click("Scenarios");
    assert!(desktop.sight.has("the limit is 50"));
    desktop.click_at(first(&desktop, "Edit"));
    desktop.click("Numbers");
    type_points(&mut desktop, "120");
    desktop.await_label("It has no faults");
    desktop.click("Try it");
    // A new panel finds its place in its second frame.
    desktop.wait("the game", |sight| sight.resting && sight.has("Card of Garven Dreis"));
    desktop.click("Edit");
    desktop.await_label("Balance");
    assert!(desktop.sight.can_press("Undo"));
    assert!(fs::read_to_string(desktop.only_save("scenarios")).unwrap().contains("(points: 120)"));
}

/// The player's own scenarios come first.
fn first(desktop: &Desktop, label: &str) -> [f64; 2] {
    desktop.sight.all(label).iter().map(|button| button.centre()).min_by(|a, b| a[1].total_cmp(&b[1])).unwrap()
}

#[test]
fn a_scenario_is_duplicated_renamed_exported_deleted_and_brought_back() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.click("Scenarios");
    desktop.click_at(first(&desktop, "Duplicate"));
    desktop.click("Rename");
    desktop.write("Club night");
    desktop.click("Use this name");
    let text = fs::read_to_string(desktop.only_save("scenarios")).unwrap();
    assert_eq!(
        text,
        include_str!("../../assets/scenarios/asteroid-run.ron").replace("\"Asteroid Run\"", "\"Club night\"")
    );

    let exported = desktop.home().join("exported.ron");
    desktop.click_at(first(&desktop, "Export"));
    desktop.write(exported.to_str().unwrap());
    desktop.click("Save here");
    assert_eq!(fs::read_to_string(exported).unwrap(), text);

    desktop.click("Delete");
    assert!(!desktop.sight.can_press("Rename"));
    desktop.click("Deleted (1)");
    desktop.click("Bring back");
    assert!(desktop.sight.can_press("Rename"));
    assert_eq!(fs::read_to_string(desktop.only_save("scenarios")).unwrap(), text);
}

#[test]
fn work_that_cannot_be_saved_is_not_left_without_a_question() {
    let mut desktop = Desktop::new();
    fs::create_dir_all(desktop.home()).unwrap();
    fs::write(desktop.home().join("scenarios"), "in the way of the folder").unwrap();
    make_a_dogfight(&mut desktop);
    desktop.await_label("Not saved");
    desktop.click("Game menu");
    desktop.click("Main menu");
    desktop.click("Save as…");
    let spare = desktop.home().join("spare.ron");
    desktop.write(spare.to_str().unwrap());
    desktop.click("Save here");
    desktop.click("More: Squad points");
    assert!(!desktop.sight.has("Not saved") && fs::read_to_string(spare).unwrap().contains("points: 10"));
}
