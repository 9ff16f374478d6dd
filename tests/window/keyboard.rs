//! Each game from the menu to its result, with no mouse. The scenarios are short ones in the player's folder.

use crate::desktop::{Desktop, Spot};
use crate::settings::{BRISK, keep};
use crate::space_alert::assert_shows;

/// The pointer follows the keyboard's focus.
fn focus(desktop: &Desktop) -> Option<Spot> {
    desktop.sight.pointer
}

/// Presses a key until the focus is on this spot.
fn step_to(desktop: &mut Desktop, key: &str, [x, y]: Spot) {
    for _ in 0..60 {
        if focus(desktop).is_some_and(|at| (at[0] - x).hypot(at[1] - y) < 2.0) {
            return;
        }
        desktop.key(key);
    }
    panic!("{key} never comes to {x}, {y} in {:#?}", desktop.sight.labels());
}

fn press(desktop: &mut Desktop, key: &str, label: &str) {
    step_to(desktop, key, desktop.widget(label).centre());
    desktop.key("space");
}

fn go_to_piece(desktop: &mut Desktop, name: &str) {
    step_to(desktop, "n", desktop.piece(name).centre());
}

fn enter_until(desktop: &mut Desktop, words: &str) {
    for _ in 0..80 {
        desktop.wait("a decision", |sight| sight.resting && !sight.can_press("Skip"));
        if desktop.sight.has(words) {
            return;
        }
        assert!(!desktop.sight.has("Play again"), "the game ended with no sign of {words}");
        desktop.key("Return");
    }
    panic!("no {words} in {:#?}", desktop.sight.labels());
}

fn open_from_the_menu(scenario: &str) -> Desktop {
    let mut desktop = Desktop::new();
    keep(&desktop, "settings.ron", BRISK);
    keep(&desktop, "scenarios/short.ron", scenario);
    desktop.start(&[]);
    press(&mut desktop, "shift+Tab", "Scenarios");
    let row = desktop.widget("Short").centre()[1];
    let buttons = desktop.sight.all("Hot-seat").into_iter().map(|button| button.centre());
    let button = buttons.min_by_key(|at| (at[1] - row).abs() as i32).unwrap();
    step_to(&mut desktop, "Tab", button);
    desktop.key("Return");
    // The new-game screen has the scenario's own forces chosen.
    desktop.key("Return");
    desktop
}

#[test]
fn x_wing_is_played_by_keyboard_alone() {
    let desktop = &mut open_from_the_menu(
        r#"(game: "xwing", name: "Short", asteroids: 0, dogfight: (rounds: 1, depth: 300),
            rebel: Squad((ships: [(pilot: "wedgeantilles")])), imperial: Squad((ships: [(pilot: "academypilot")])))"#,
    );
    enter_until(desktop, "Drag ");
    go_to_piece(desktop, "Academy Pilot");
    desktop.key("g");
    desktop.key("shift+Up");
    desktop.key("shift+Up");
    desktop.key("Left");
    desktop.shoot("keyboard-carry");
    desktop.key("g");
    let ([x, y], at) = (desktop.piece("Academy Pilot").centre(), focus(desktop).unwrap());
    assert!((x - at[0]).hypot(y - at[1]) < 2.0 && desktop.sight.can_press("Confirm set-up"), "{x}, {y}; {at:?}");

    enter_until(desktop, "Choose a manoeuvre");
    press(desktop, "Tab", "Straight 3");
    desktop.shoot("keyboard-dial");
    assert_shows(desktop, "Lock");
    enter_until(desktop, "Play again");
}

#[test]
fn prisoners_is_played_by_keyboard_alone() {
    let desktop = &mut open_from_the_menu(
        r#"(game: "prisoners", name: "Short", terrain: ReadyMade, dominance: South,
            south: Company((name: "Lanterns", models: ["lantern-captain", "old-sergeant", "swordhand"])),
            north: Company((name: "Cinders", models: ["cinder-tyrant", "slag-brute", "ravager", "spark-imp"])),
            positions: (south: [At(10, 5), Caged("S1"), Caged("S2")], north: [At(14, 8), Caged("N1"), Caged("N2"), At(15, 3)]),
            rules: (turns: 1, extra_turn_roll: 7, follow_up_cost: 20))"#,
    );
    enter_until(desktop, "Drag a ringed model");
    go_to_piece(desktop, "Lantern Captain");
    desktop.key("space");
    (0..4).for_each(|_| desktop.key("Up"));
    desktop.key("space");
    let [x, y] = desktop.table_spot(desktop.piece("Lantern Captain").centre());
    assert!((8.2..8.8).contains(&x) && (y - 5.0).abs() < 0.1, "{x}, {y}");
    assert_shows(desktop, " of 4");
    for (enemy, answer) in [("Spark Imp", "passed over to shoot Spark Imp"), ("Cinder Tyrant", "Cinder Tyrant: Target")]
    {
        go_to_piece(desktop, enemy);
        desktop.key("space");
        assert_shows(desktop, answer);
    }
    desktop.shoot("keyboard-target");
    enter_until(desktop, "Play again");
}

#[test]
fn space_alert_is_played_by_keyboard_alone() {
    let desktop = &mut open_from_the_menu(
        r#"(game: "space-alert", name: "Short", players: 1, trajectories: (red: 1, white: 5, blue: 2, internal: 3),
            timeline: (phase_ends: [600, 604, 608], threats: [(at: 2, turn: 1, zone: white, card: "E1-07")]))"#,
    );
    ["a", "Left"].into_iter().for_each(|key| desktop.key(key));
    assert_shows(desktop, "Android 1, slot 2: Move red");
    while !desktop.sight.has("Next step") {
        press(desktop, "shift+Tab", "Fast-forward");
    }
    desktop.key("Escape");
    while desktop.sight.can_press("Next step") {
        desktop.key("shift+Right");
    }
    desktop.await_label("Look at the table");
}
