//! Phones at the table of the real window.

use super::{dogfight, mission};
use crate::browser::Phone;
use crate::desktop::Desktop;
use crate::space_alert::assert_shows;

/// Starts the game, and gives the last seats to phones.
fn sit_down<const PHONES: usize>(scenario: &str) -> (Desktop, [Phone; PHONES]) {
    let mut desktop = Desktop::new();
    std::fs::write(desktop.home().with_file_name("game.ron"), scenario).unwrap();
    desktop.start(&["play", "game.ron", "--seed", "1"]);
    let links = desktop.ask_for_phones();
    let phones = std::array::from_fn(|nth| {
        let phone = Phone::new();
        phone.join(&links[links.len() - PHONES + nth]);
        phone
    });
    press(&mut desktop, "Back to the game");
    (desktop, phones)
}

fn press(desktop: &mut Desktop, label: &str) {
    desktop.wait(label, |sight| sight.resting && sight.can_press(label));
    desktop.click(label);
}

#[test]
fn three_phones_and_the_desk_play_a_mission_through_a_transfer_and_a_reload_to_the_score() {
    let (mut desktop, mut phones) = sit_down::<3>(&mission("players: 4, hands: Closed"));
    let names = ["Comms", "Security", "Crew 4"];
    ["I am the Captain", "Fast-forward", "In hand: "].into_iter().for_each(|label| press(&mut desktop, label));
    assert!(!desktop.sight.has("Captain, slot 1: empty"));
    for (phone, name) in phones.iter_mut().zip(names) {
        phone.await_words("T+1 · Fighter");
        phone.tap_element(".half + .half");
        phone.tap(&format!("{name}, slot 3"));
        let hidden = format!("{name}, slot 3: a movement, face down");
        desktop.wait(&hidden, |sight| sight.has(&hidden));
    }

    press(&mut desktop, "Fast-forward");
    let [comms, security, _] = &mut phones;
    comms.await_words("Data transfer");
    let held = security.buttons("In hand").len();
    comms.tap_element(".half + .half");
    let given = comms.run("return document.querySelector('.half[aria-pressed=true]').ariaLabel");
    let laid = given.as_str().unwrap().replace("In hand", "Security, slot 1");
    comms.tap("Give it to Security");
    security.await_element(".is-gift");
    let before = security.words();
    assert!(before.contains("A card from Comms"), "{before}");
    security.reload();
    security.await_element(".is-gift");
    assert_eq!((security.words(), security.buttons("In hand").len()), (before, held + 2));
    security.tap_element(".is-gift .half + .half");
    security.tap("Security, slot 1");
    security.await_words(&laid);
    comms.tap("Lock turns 1 to 3");
    comms.await_words("Lock turns 4 to 7");

    while !desktop.sight.has("left in phase 3") {
        press(&mut desktop, "Fast-forward");
    }
    for phone in &mut phones {
        phone.tap("I’m done");
        phone.await_words("Waiting for the others");
    }
    press(&mut desktop, "I’m done");
    phones[0].await_words("Look at the table");
    desktop.wait("the boards", |sight| sight.resting && sight.has(&laid));
    let scrubber = desktop.widget("Turns");
    desktop.drag(scrubber.at([0.1, 0.3]), scrubber.at([0.97, 0.3]));
    desktop.wait("the result", |sight| sight.has("The ship jumps to safety"));
    for phone in &phones {
        phone.await_words("The ship jumps to safety");
        let score = phone.run("return document.querySelector('.notice p').textContent");
        assert!(desktop.sight.has(score.as_str().unwrap()), "no {score} in {:#?}", desktop.sight.labels());
        assert_eq!(phone.errors(), [""; 0]);
    }
}

#[test]
fn two_phones_set_both_sides_dials_with_no_curtain() {
    let rebels = [("lukeskywalker", "x: 300, y: 100, heading: 0"), ("rookiepilot", "x: 500, y: 100, heading: 0")];
    let (mut desktop, [mut rebel, mut imperial]) =
        sit_down(&dogfight(&rebels, &[("academypilot", "x: 400, y: 800, heading: 180")]));
    rebel.tap("Left bank 2");
    imperial.tap("Right turn 1");
    rebel.tap("Next ship");
    rebel.tap("Straight 3");
    rebel.await_words("2 of 2 set");
    rebel.reload();
    rebel.await_words("Luke Skywalker, Left bank 2");
    rebel.tap("Lock dials");
    rebel.await_words("Your dials are locked");
    desktop.wait("rest", |sight| sight.resting);
    let shown = desktop.sight.labels().join("\n").to_lowercase();
    assert!(["left bank 2", "right turn 1", "pass the screen"].iter().all(|it| !shown.contains(it)), "{shown}");
    assert!(!imperial.words().contains("Luke"));

    imperial.tap("Lock dials");
    imperial.await_words("Look at the table");
    desktop.wait("the first move", |sight| sight.has("Choose an action"));
    for (ship, flown) in
        [("Academy Pilot", "right turn 1"), ("Rookie Pilot", "straight 3"), ("Luke Skywalker", "left bank 2")]
    {
        desktop.play_until(&format!("Choose an action for {ship}"));
        assert_shows(&desktop, &format!("{ship} flies {flown}"));
    }
}
