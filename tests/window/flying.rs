//! X-Wing's dials, set by dragging the ships.

use crate::den_of_thieves::{assert_at, place};
use crate::desktop::{Desktop, Spot};
use crate::missions::play;
use crate::space_alert::assert_shows;

fn footprint(desktop: &Desktop, manoeuvre: &str) -> Spot {
    desktop.widget(&format!("End of {manoeuvre}")).centre()
}

/// The fan comes out as the ship is pressed.
fn carry(desktop: &mut Desktop, ship: &str, manoeuvre: &str) {
    let from = desktop.piece(ship).centre();
    desktop.point(from);
    desktop.press(1);
    let to = footprint(desktop, manoeuvre);
    desktop.point([0, 1].map(|axis| (from[axis] + to[axis]) / 2.0));
    desktop.point(to);
    assert_eq!(desktop.piece(ship).centre(), from, "neither the ship nor the camera moves under a drag");
}

fn fly(desktop: &mut Desktop, ship: &str, manoeuvre: &str) {
    carry(desktop, ship, manoeuvre);
    desktop.release(1);
}

#[test]
fn a_round_of_den_of_thieves_is_played_with_every_dial_set_by_dragging() {
    let mut desktop = Desktop::new();
    desktop.start(&["play", "den-of-thieves", "--seed", "3"]);
    let mut ends = Vec::new();
    let rebel = ["straight 3", "left bank 1", "left bank 2", "right turn 2"];
    for moves in [rebel, ["straight 3", "straight 4", "right bank 2", "left bank 1"]] {
        desktop.play_until("Choose a manoeuvre");
        for manoeuvre in moves {
            let prompt = desktop.await_label("Choose a manoeuvre for ");
            let ship = prompt["Choose a manoeuvre for ".len()..].trim_end_matches('.');
            carry(&mut desktop, ship, manoeuvre);
            desktop.shoot("flying");
            assert!(desktop.sight.can_press(&format!("Set {manoeuvre}")), "{:#?}", desktop.sight.labels());
            ends.push((ship.to_owned(), place(&desktop, "Ghost")));
            desktop.release(1);
        }
        desktop.click("Lock dials");
    }
    desktop.skip();
    while !desktop.sight.has("Round 2") {
        // Its action may move it again.
        for (ship, [across, down]) in
            ends.extract_if(.., |it| desktop.sight.has(&format!("Choose an action for {}", it.0)))
        {
            assert_at(&desktop, &ship, across, down);
        }
        desktop.take_the_usual_choice();
    }
    assert_eq!(ends, []);
}

const PAIR: &str = r#"dogfight: (), asteroids: 0,
    rebel: Squad((ships: [(pilot: "lukeskywalker"), (pilot: "rookiepilot")])), imperial: Squad((ships: [(pilot: "academypilot")])),
    positions: (rebel: [(x: 457, y: 600, heading: 180), (x: 577, y: 480, heading: 270)], imperial: [(x: 457, y: 290, heading: 0)])"#;

#[test]
fn a_drag_is_called_off_or_explained_and_friends_that_meet_are_locked_only_on_purpose() {
    let desktop = &mut play(PAIR);
    desktop.play_until("Choose a manoeuvre for Luke");
    let usual = desktop.await_label("Set ");
    carry(desktop, "Luke Skywalker", "right turn 2");
    desktop.key("Escape");
    desktop.release(1);
    assert!(desktop.sight.has("Choose a manoeuvre for Luke") && desktop.sight.can_press(&usual));
    desktop.carry(desktop.piece("Academy Pilot").centre(), footprint(desktop, "straight 3"));
    assert_shows(desktop, "not yours to move");
    desktop.release(1);

    desktop.click_at(footprint(desktop, "straight 2"));
    assert_shows(desktop, "Planned for Luke Skywalker: straight 2");
    carry(desktop, "Rookie Pilot", "straight 2");
    assert!(desktop.sight.has("Meets Luke") && !desktop.sight.can_press("Set straight 2"));
    desktop.release(1);
    assert_shows(desktop, "Luke Skywalker will run into Rookie Pilot");
    assert!(desktop.sight.can_press("Lock anyway") && !desktop.sight.can_press("Lock dials"));
    (0..2).for_each(|_| desktop.key("Return"));
    assert!(desktop.sight.has("Every dial is set") && desktop.sight.can_press("Lock dials"));
}

#[test]
fn a_pinned_enemy_shows_its_places_and_their_chances_only_in_a_practice_game() {
    let desktop = &mut play(PAIR);
    desktop.play_until("Choose a manoeuvre for Luke");
    desktop.click_at(desktop.piece("Academy Pilot").centre());
    assert!(desktop.sight.has("The enemy’s left turn 1") && desktop.sight.has(" of 16") && !desktop.sight.has("%"));
    ["How likely?", "Play on as practice"].into_iter().for_each(|label| desktop.click(label));
    desktop.await_label("An estimate");
    desktop.shoot("pinned");
    assert_shows(desktop, "±");
    fly(desktop, "Luke Skywalker", "straight 3");
    desktop.play_until("Pass the screen");
    desktop.key("Return");
    assert!(!desktop.sight.has("The enemy’s") && !desktop.sight.has("Planned for"), "{:#?}", desktop.sight.labels());
}

#[test]
fn a_real_table_measures_nothing_until_a_guess_is_judged() {
    let mut desktop = Desktop::new();
    let file = desktop.home().with_file_name("real.ron");
    std::fs::write(&file, format!(r#"(game: "xwing", name: "Real", initiative: Rebel, {PAIR})"#)).unwrap();
    desktop.start(&["play", "real.ron", "--real-table", "--players", "person,quick"]);
    desktop.play_until("Choose a manoeuvre for Luke");
    desktop.click_at(desktop.piece("Academy Pilot").centre());
    desktop.click("Back to the ship in play");
    desktop.point(desktop.widget("Straight 2").centre());
    for aid in ["Ghost", "End of", "The enemy’s", "Planned for"] {
        assert!(!desktop.sight.has(aid), "{aid} in {:#?}", desktop.sight.labels());
    }
    desktop.drag(desktop.piece("Luke Skywalker").centre(), desktop.on_table([457.0, 510.0]));
    assert!(desktop.sight.has("Guess for Luke") && !desktop.sight.can_press("Pick a move"));
    (0..2).for_each(|_| desktop.click("Straight 2"));
    assert!(!desktop.sight.has("run into") && !desktop.sight.has("mm off"));
    desktop.click("Lock dials");
    desktop.play_until("mm off");
    desktop.shoot("guess");
    let off: u8 = desktop.await_label("Rebel: ")["Rebel: ".len()..].split(' ').next().unwrap().parse().unwrap();
    assert!((28..=32).contains(&off), "{off} mm");

    desktop.start(&[]);
    desktop.click("Continue");
    desktop.await_label(&format!("Rebel: {off} mm off"));
}
