//! When the program listens, and what the desk shows of phones. These phones have no browser.

use std::fs;
use std::net::SocketAddr;

use serde_json::json;

use crate::desktop::Desktop;
use crate::desktop::phone::Phone;
use crate::settings::{BRISK, keep};

/// Every address on which the program takes connections, as Linux writes it.
fn listening(desktop: &Desktop) -> Vec<String> {
    let process = format!("/proc/{}", desktop.program_id());
    let files = fs::read_dir(format!("{process}/fd")).unwrap().filter_map(|file| fs::read_link(file.ok()?.path()).ok());
    let files = Vec::from_iter(files.map(|file| file.to_string_lossy().into_owned()));
    let tables = ["tcp", "tcp6"].map(|table| fs::read_to_string(format!("{process}/net/{table}")).unwrap_or_default());
    let rows = tables.iter().flat_map(|table| table.lines().skip(1)).map(|row| Vec::from_iter(row.split_whitespace()));
    let is_listening = |row: &Vec<&str>| row[3] == "0A" && files.contains(&format!("socket:[{}]", row[9]));
    rows.filter(is_listening).map(|row| row[1].to_owned()).collect()
}

fn only_loopback(address: SocketAddr) -> [String; 1] {
    [format!("0100007F:{:04X}", address.port())]
}

fn until(desktop: &mut Desktop, words: &str) {
    desktop.wait(words, |sight| sight.resting && sight.has(words));
}

#[test]
fn it_listens_from_when_it_is_asked_until_the_game_is_left_and_a_tap_wakes_it() {
    let mut desktop = Desktop::new();
    keep(&desktop, "settings.ron", BRISK);
    desktop.start(&["play", "prisoners-terraforming", "--seed", "1"]);
    desktop.play_until("Pass the screen");
    assert_eq!(listening(&desktop), [""; 0]);

    let links = desktop.ask_for_phones();
    let [south, north] = [0, 1].map(|seat| Phone::joining(&links[seat]));
    until(&mut desktop, "2 of 2 joined");
    assert_eq!(listening(&desktop), only_loopback(south.address));
    desktop.click("Back to the game");
    until(&mut desktop, "are choosing in secret");

    desktop.click("Game menu");
    assert_eq!(south.play(json!({ "Bid": [3, 0, 0, 0, 1, 0, 0, 0, 0] })).status, 200);
    until(&mut desktop, "North is choosing in secret");
    assert!(fs::read_to_string(desktop.only_save("autosaves")).unwrap().contains("Bid([3,0,0,0,1"));

    let waiting = north.await_news(&north.look().reply());
    desktop.click("Main menu");
    assert_eq!((waiting.reply().refusal().as_str(), listening(&desktop).len()), ("410 ended", 0));
}

#[test]
fn a_seat_is_taken_back_and_a_phone_follows_into_a_rematch_until_stop() {
    let mut desktop = Desktop::new();
    keep(&desktop, "settings.ron", BRISK);
    desktop.start(&["play", "den-of-thieves", "--seed", "1"]);
    let links = desktop.ask_for_phones();
    let [rebel, imperial] = [0, 1].map(|seat| Phone::joining(&links[seat]));
    until(&mut desktop, "2 of 2 joined");
    desktop.click("Take back");
    assert_eq!(rebel.look().reply().refusal(), "401 no-seat");
    desktop.click("Back to the game");

    let mut page = imperial.look().reply();
    for buttons in [&["Game menu", "Concede", "Concede the game"][..], &["Play again"]] {
        for button in buttons {
            desktop.wait(button, |sight| sight.resting && sight.can_press(button));
            desktop.click(button);
        }
        let next = imperial.await_news(&page).reply();
        assert!(next.status == 200 && next.json["page"] != page.json["page"], "the phone is told, after {buttons:?}");
        page = next;
    }

    assert_eq!(desktop.ask_for_phones().len(), 1, "one seat is free");
    let waiting = imperial.await_news(&imperial.look().reply());
    desktop.click("Stop");
    assert_eq!((waiting.reply().refusal().as_str(), listening(&desktop).len()), ("410 ended", 0));
}
