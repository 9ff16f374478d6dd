//! Secrets, the computer's help, copies and exports: whatever would make a real game practice asks first.

use std::fs;

use crate::den_of_thieves::new_game;
use crate::desktop::Desktop;
use crate::saved_games::{put, sample, save_in};
use crate::space_alert::assert_shows;

/// South has sealed a bid, and the curtain waits for North.
fn south_has_bid() -> Desktop {
    let mut desktop = Desktop::new();
    put(&desktop, "autosaves/bid.ron", &sample("prisoners-bidding"));
    desktop.start(&[]);
    desktop.click("Continue");
    desktop
}

fn is_practice(desktop: &Desktop, file: &str) -> bool {
    fs::read_to_string(desktop.home().join(file)).unwrap().contains("practice: true")
}

/// Gives the copy's line in the list.
fn load_the_copy(desktop: &mut Desktop) -> String {
    ["Game menu", "Load"].into_iter().for_each(|label| desktop.click(label));
    desktop.wait("the copy", |sight| sight.resting && sight.has("Saved by you"));
    let copy = desktop
        .sight
        .widgets
        .iter()
        .find(|it| it.role == "Button" && it.label.contains("Saved by you"))
        .unwrap()
        .clone();
    desktop.click_at(copy.at([0.5, 0.2]));
    copy.label
}

#[test]
fn a_change_of_players_over_a_sealed_bid_does_nothing_until_practice_is_agreed() {
    let mut desktop = south_has_bid();
    for answer in ["Cancel", "Play on as practice"] {
        assert!(!is_practice(&desktop, "autosaves/bid.ron") && desktop.sight.has("Pass the screen to the North"));
        ["Game menu", "Players"].into_iter().for_each(|label| desktop.click(label));
        desktop.click_at(desktop.sight.all("Quick").into_iter().max_by_key(|it| it.rect[1] as i64).unwrap().centre());
        assert!(!desktop.sight.can_press("Done"));
        desktop.click(answer);
    }
    assert!(is_practice(&desktop, "autosaves/bid.ron"));
}

#[test]
fn a_copy_goes_on_as_the_game_itself_and_an_older_copy_only_as_practice() {
    let mut desktop = south_has_bid();
    desktop.key("ctrl+s");
    load_the_copy(&mut desktop);
    desktop.key("Return");
    desktop.click("No bid");
    desktop.skip();
    assert!(fs::read_to_string(desktop.only_save("autosaves")).unwrap().ends_with("end: 2)\n"));

    load_the_copy(&mut desktop);
    desktop.click("Cancel");
    assert!(desktop.sight.has("Saved by you") && !is_practice(&desktop, "autosaves/bid.ron"));
    let copy = desktop.only_save("saves");
    desktop.start(&["open", copy.to_str().unwrap()]);
    desktop.click("Play on as practice");
    assert!(desktop.sight.has("· Practice") && is_practice(&desktop, "autosaves/bid.ron"));
    assert!(load_the_copy(&mut desktop).contains("Practice"));
    assert_shows(&desktop, "Pass the screen to the North");
}

#[test]
fn a_game_that_another_window_has_played_on_goes_on_here_only_as_practice() {
    let mut desktop = south_has_bid();
    desktop.key("Return");
    let steps = sample("prisoners-bidding");
    let lines = Vec::from_iter(steps.lines().filter(|line| !line.starts_with("(seat:")));
    put(&desktop, "autosaves/bid.ron", &(lines.join("\n").replace("end: 1", "end: 0") + "\n"));
    desktop.click("No bid");
    assert_shows(&desktop, "Steps played: 1");
    desktop.click("Play on as practice");
    assert!(desktop.sight.has("· Practice") && is_practice(&desktop, "autosaves/bid.ron"));
}

#[test]
fn an_export_holds_the_bid_and_the_seed_only_to_be_played_on_elsewhere() {
    let mut desktop = south_has_bid();
    ["Game menu", "Load"].into_iter().for_each(|label| desktop.click(label));
    desktop.wait("the game", |sight| sight.resting && sight.can_press("Export"));
    for (purpose, name) in [("To show", "shown.ron"), ("To play on elsewhere", "whole.ron")] {
        ["Export", purpose].into_iter().for_each(|label| desktop.click(label));
        save_in(&mut desktop, name);
    }
    let [shown, whole] =
        ["shown.ron", "whole.ron"].map(|name| fs::read_to_string(desktop.home().with_file_name(name)).unwrap());
    assert_eq!(whole, sample("prisoners-bidding"));
    let seed = |save: &str| save.split(", ").find(|field| field.starts_with("seed:")).unwrap().to_owned();
    assert!(whole.contains("Bid(") && !shown.contains("Bid(") && seed(&shown) != seed(&whole), "{shown}");
}

#[test]
fn an_export_to_show_is_played_on_beside_its_game_only_if_that_becomes_practice() {
    let mut desktop = Desktop::new();
    put(&desktop, "autosaves/real.ron", &sample("den-of-thieves-planning"));
    desktop.start(&[]);
    desktop.click("Load");
    desktop.wait("the game", |sight| sight.resting && sight.can_press("Export"));
    ["Export", "To show"].into_iter().for_each(|label| desktop.click(label));
    save_in(&mut desktop, "shown.ron");
    for answer in ["Cancel", "Play on as practice"] {
        assert!(!desktop.home().join("autosaves/real-updated.ron").exists());
        desktop.start(&["open", "shown.ron"]);
        desktop.click(answer);
    }
    // A save of an earlier format goes on in a file beside it.
    assert!(is_practice(&desktop, "autosaves/real-updated.ron"));
}

#[test]
fn the_pointer_does_not_stay_on_the_last_dial_for_the_other_side_to_see() {
    let mut desktop = new_game();
    desktop.play_until("Pass the screen to the Rebel player");
    desktop.key("Return");
    (0..3).for_each(|_| desktop.take_the_usual_choice());
    let dial = desktop.widget("Straight 4").centre();
    desktop.click_at(dial);
    desktop.key("Return");
    assert_shows(&desktop, "Pass the screen to the Imperial player");
    desktop.key("Return");
    assert_shows(&desktop, "Choose a manoeuvre");
    assert!(!desktop.sight.labels().iter().any(|label| label.to_lowercase().contains("set straight 4")));
    assert!(desktop.sight.pointer.is_none_or(|[x, y]| (x - dial[0]).hypot(y - dial[1]) > 200.0));
}

#[test]
fn a_suggested_move_and_a_hint_ask_first_and_only_once() {
    let mut desktop = Desktop::new();
    desktop.start(&["play", "prisoners", "--seed", "5"]);
    desktop.play_until("Suggest a move");
    for help in ["Hint", "Suggest a move"] {
        desktop.click(help);
        desktop.click("Keep it a real game");
        assert!(
            !desktop.sight.has("Practice") && !desktop.sight.has("Do it") && desktop.sight.can_press("Suggest a move")
        );
    }
    desktop.click("Suggest a move");
    desktop.click("Play on as practice");
    assert!(desktop.sight.has("· Practice") && !desktop.sight.can_press("Suggest a move"));
    desktop.click("Hint");
    desktop.wait("a hint", |sight| sight.can_press("Do it"));
}
