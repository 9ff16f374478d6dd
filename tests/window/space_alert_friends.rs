//! Space Alert with several people at one desk.

use crate::desktop::{Desktop, Spot};
use crate::space_alert::{assert_shows, write_drill};

/// The lower half of the first card in a player's hand, which is never the heroic one.
fn first_card(desktop: &Desktop, who: &str) -> Spot {
    let halves = desktop
        .sight
        .widgets
        .iter()
        .filter(|it| it.label.starts_with("In hand") && it.label.ends_with(&format!("({who})")));
    halves.min_by_key(|it| (it.rect[0] as i64, -it.rect[1] as i64)).unwrap().centre()
}

fn is_empty(desktop: &Desktop, slot: &str) -> bool {
    desktop.widget(slot).label.ends_with("empty")
}

#[test]
fn two_lay_cards_from_an_azerty_keyboard_while_a_third_drags_one_and_their_names_are_kept() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.use_layout("fr");
    desktop.choose_on_card(1, "Hot-seat");
    desktop.click("3 players");
    for (role, name) in [("Captain", "ann"), ("Comms", "bo"), ("Security", "cy")] {
        desktop.click(&format!("Name for {role}"));
        desktop.write(name);
    }
    desktop.click("Colour for Comms");
    desktop.click("Pink");
    desktop.click("Relaxed");
    desktop.click("Start the mission");
    for (who, keys) in [("ann", "Left keys   "), ("cy", "Right keys   ")] {
        desktop.click(&format!("{who} plays with"));
        desktop.click(keys);
    }

    desktop.carry(first_card(&desktop, "bo"), desktop.widget("bo, slot 2").centre());
    // Z is where QWERTY has W, and A where it has Q. B and N belong to nobody now.
    ["z", "e", "Return", "b", "n", "Down", "e", "Return", "e", "e", "a"].into_iter().for_each(|key| desktop.key(key));
    assert_shows(&desktop, "Left keys Z Q S D E A");
    assert!(is_empty(&desktop, "bo, slot 2") && is_empty(&desktop, "bo, slot 1"));
    desktop.shoot("space-alert-friends");
    desktop.release(1);
    let slots = ["ann, slot 1", "ann, slot 2", "bo, slot 2", "cy, slot 1", "Android 1, slot 1"];
    assert_eq!(slots.map(|slot| is_empty(&desktop, slot)), [false, true, false, true, false]);
    assert_shows(&desktop, "cy programs Android 1");

    desktop.start(&[]);
    desktop.click("Continue");
    assert!(!is_empty(&desktop, "bo, slot 2"));
    desktop.start(&[]);
    desktop.choose_on_card(1, "Hot-seat");
    assert_shows(&desktop, "Colour for Comms: Pink");
    desktop.click("Start the mission");
    ["Board of cy", "Board of Crew 4"].into_iter().for_each(|label| assert_shows(&desktop, label));
}

#[test]
fn a_transfer_waits_while_one_mouse_makes_three_gifts_and_each_seat_has_its_own_lock() {
    let mut desktop = Desktop::new();
    write_drill(&desktop, "players: 4");
    desktop.start(&["play", "drill.ron", "--seed", "1"]);
    (0..2).for_each(|_| desktop.click("Fast-forward"));
    desktop.click("Resume the soundtrack");
    desktop.is_unhurried = true;
    for (giver, receiver) in [("Comms", "Captain"), ("Security", "Crew 4"), ("Captain", "Security")] {
        desktop.drag(first_card(&desktop, giver), desktop.widget(&format!("Hand of {receiver}")).centre());
        [format!("Gave a card to {receiver}"), format!("from {giver}")]
            .iter()
            .for_each(|it| assert_shows(&desktop, it));
    }
    desktop.is_unhurried = false;
    ["5 seconds left", "Mission clock 5:00", "Still to give: Crew 4"]
        .into_iter()
        .for_each(|it| assert_shows(&desktop, it));

    desktop.click_at(first_card(&desktop, "Security"));
    desktop.click_at(desktop.sight.all("Lock 1–3")[2].centre());
    desktop.click_at(desktop.sight.all("Lock 1–3")[0].centre());
    assert_eq!(["Lock 1–3", "Lock 4–7", "Lock them empty"].map(|label| desktop.sight.all(label).len()), [2, 1, 1]);
    assert!(!is_empty(&desktop, "Security, slot 1"));
    desktop.click("No more gifts");
    desktop.wait("the end of the transfer", |sight| sight.has("The data transfer has closed"));
}
