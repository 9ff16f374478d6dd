//! The mission, played as two people would play it.

use crate::desktop::{Desktop, Spot};
use crate::missions::{choose, play};

const TABLE: f64 = 914.4;

/// Where a spot is in the window, given in millimetres from the mat's left side and from the Imperial edge.
pub fn spot(desktop: &Desktop, across: f64, down: f64) -> Spot {
    desktop.on_table([TABLE - across, down])
}

/// Where a piece is, in the same millimetres.
pub fn place(desktop: &Desktop, piece: &str) -> Spot {
    let [x, y] = desktop.table_spot(desktop.piece(piece).centre());
    [TABLE - x, y]
}

#[track_caller]
pub fn assert_at(desktop: &Desktop, piece: &str, across: f64, down: f64) {
    let [x, y] = place(desktop, piece);
    // Two pixels of the smallest window.
    assert!((x - across).hypot(y - down) < 3.0, "{piece} is at {x:.1}, {y:.1}, and not at {across}, {down}");
}

pub fn drag(desktop: &mut Desktop, piece: &str, across: f64, down: f64) {
    desktop.drag(desktop.piece(piece).centre(), spot(desktop, across, down));
}

/// A seeded game, at the Imperial set-up.
pub fn new_game() -> Desktop {
    let mut desktop = Desktop::new();
    desktop.start(&["play", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/swarm.ron"), "--seed", "7"]);
    desktop.shoot("initiative");
    desktop.play_until("pieces into the shaded zone");
    desktop
}

fn set_up_by_dragging(desktop: &mut Desktop) {
    desktop.shoot("imperial-set-up");
    drag(desktop, "Container A", 200.0, 270.0);
    assert_at(desktop, "Container A", 200.0, 270.0);

    let waiting = place(desktop, "Container B");
    desktop.carry(desktop.piece("Container B").centre(), spot(desktop, 330.0, 240.0));
    assert!(desktop.sight.has("Too close to container A") && desktop.sight.has("X-M"), "{:#?}", desktop.sight.labels());
    desktop.shoot("illegal-spot");
    desktop.release(1);
    assert_at(desktop, "Container B", waiting[0], waiting[1]);

    let imperial = [
        ("Container B", 457.0, 270.0),
        ("Container C", 714.0, 270.0),
        ("Howlrunner", 400.0, 190.0),
        ("Mauler Mithel", 520.0, 190.0),
        ("Backstabber", 270.0, 200.0),
        ("Dark Curse", 640.0, 200.0),
        ("Academy Pilot", 400.0, 100.0),
        ("Alpha Squadron Pilot", 520.0, 100.0),
    ];
    for (piece, across, down) in imperial {
        assert!(desktop.sight.can_press("Place the rest"));
        drag(desktop, piece, across, down);
        assert_at(desktop, piece, across, down);
    }
    desktop.click("Confirm set-up");
    desktop.play_until("ships into the shaded zone");

    desktop.shoot("rebel-set-up");
    let rebel = [
        ("Luke Skywalker", 400.0, 860.0),
        ("Gold Squadron Pilot", 250.0, 860.0),
        ("Blue Squadron Pilot", 530.0, 860.0),
        ("Green Squadron Pilot", 660.0, 860.0),
    ];
    for (piece, across, down) in rebel {
        drag(desktop, piece, across, down);
        assert_at(desktop, piece, across, down);
    }
    desktop.click("1 Luke Skywalker");
    desktop.click("Confirm set-up");
}

#[test]
fn two_people_set_up_by_dragging_and_play_to_a_victory() {
    let mut desktop = new_game();
    desktop.is_unhurried = true;
    set_up_by_dragging(&mut desktop);

    let mut unseen = vec![
        ("Pass the screen", "curtain"),
        ("Choose a manoeuvre", "planning"),
        ("as the smuggler, or pass", "smuggler"),
        ("Choose an action", "action"),
        ("Choose a target", "target"),
        ("may change its attack dice", "attack-dice"),
    ];
    while !desktop.sight.can_press("Play again") {
        for (_, name) in unseen.extract_if(.., |(words, _)| desktop.sight.has(words)) {
            desktop.shoot(name);
        }
        desktop.take_the_usual_choice();
    }
    desktop.shoot("victory");
    assert_eq!(unseen, []);
    let headline = ["The Rebels win", "The Empire wins"].into_iter().find(|headline| desktop.sight.has(headline));

    let save = desktop.only_save("autosaves");
    let replay = desktop.command().arg("replay").arg(&save).output().unwrap();
    assert!(replay.status.success());
    assert!(String::from_utf8(replay.stdout).unwrap().contains(headline.unwrap()));

    desktop.start(&["open", save.to_str().unwrap()]);
    assert!(desktop.sight.has(headline.unwrap()) && desktop.sight.can_press("Look at the table"));
    desktop.click("Main menu");
    assert!(desktop.sight.can_press("Learn") && !desktop.sight.has("Continue"));
}

#[test]
fn a_smuggler_that_ends_beside_a_container_tries_to_steal_it() {
    let mut desktop = play(
        r#"rebel: Squad((ships: [(pilot: "redsquadronpilot")])), imperial: Squad((ships: [(pilot: "academypilot")])),
        mission: (containers: 2, escorts: 1, stolen_to_win: 1),
        positions: (rebel: [(x: 457, y: 600, heading: 180, smuggler: true)],
        imperial: [(x: 100, y: 60, heading: 0, escort: true)], containers: [(x: 457, y: 400), (x: 190, y: 300)])"#,
    );
    desktop.fly_straight_until("Choose an action for Red");
    desktop.shoot("steal");
    assert!(desktop.sight.has("Steal: 10%"), "{:#?}", desktop.sight.labels());
    choose(&mut desktop, "Steal container A");
    assert!(desktop.sight.has("Steal: 40%"), "a failed try leaves a tracking token");
}

#[test]
fn a_dial_is_seen_only_behind_its_own_sides_curtain() {
    let mut desktop = new_game();
    desktop.play_until("Pass the screen to the Rebel player");
    assert!(!desktop.sight.has("Ghost") && !desktop.sight.has("End of"));
    desktop.click("I am the Rebel player");
    desktop.click("Left bank 3");
    desktop.play_until("Lock dials");

    let tells = |desktop: &Desktop| {
        desktop.sight.labels().iter().any(|label| label.contains("Skywalker") && label.contains("bank 3"))
    };
    assert!(tells(&desktop), "{:#?}", desktop.sight.labels());

    desktop.point(desktop.widget("Ghost").centre());
    (0..3).for_each(|_| desktop.wheel_up());
    assert!(desktop.sight.can_press("Follow the action"));
    desktop.click("Lock dials");
    assert!(!desktop.sight.can_press("Follow the action"), "where the camera was left would give a dial away");
    assert!(desktop.sight.has("Pass the screen to the Imperial player") && !tells(&desktop));
    desktop.click("I am the Imperial player");
    assert!(!tells(&desktop));

    desktop.key("ctrl+z");
    desktop.click("Undo as practice");
    assert!(desktop.sight.has("Pass the screen to the Rebel player") && !tells(&desktop));
    assert!(desktop.sight.has("· Practice"), "a look at locked dials leaves its mark");
}

#[test]
fn a_barrel_roll_is_dragged_along_its_limit_and_undo_past_a_reveal_asks_first() {
    let mut desktop = new_game();
    desktop.fly_straight_until("Choose an action for Academy Pilot");
    let [x, y] = place(&desktop, "Academy Pilot");
    desktop.click("Barrel roll");
    desktop.point(spot(&desktop, x, y));
    desktop.drag(desktop.widget("Ghost").centre(), spot(&desktop, x + 110.0, y + 150.0));
    desktop.shoot("barrel-roll");
    assert_at(&desktop, "Ghost", x + 80.0, y + 20.0);
    desktop.take_the_usual_choice();
    assert_at(&desktop, "Academy Pilot", x + 80.0, y + 20.0);

    desktop.click("Undo");
    desktop.shoot("undo");
    desktop.click("Keep playing");
    assert!(!desktop.sight.has("Practice"));
    desktop.click("Undo");
    desktop.click("Undo as practice");
    assert_at(&desktop, "Academy Pilot", x, y);
    assert!(desktop.sight.has("Practice"));
    desktop.click("Redo");
    desktop.skip();
    assert_at(&desktop, "Academy Pilot", x + 80.0, y + 20.0);
}

#[test]
fn the_first_round_takes_no_more_than_32_clicks() {
    let mut desktop = Desktop::new();
    desktop.start(&["play", "den-of-thieves", "--seed", "3"]);
    desktop.play_until("Pass the screen");
    let mut clicks = 0;
    while !desktop.sight.has("Round 2") {
        // The dials are fixed, so that the count does not depend on how many shots the coach finds.
        desktop.take_the_plain_choice();
        clicks += 1;
    }
    assert!((20..=32).contains(&clicks), "{clicks} clicks");
}
