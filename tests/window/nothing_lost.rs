//! Half-made set-ups, the game that Continue offers, and files that change behind the program's back.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use crate::den_of_thieves::{assert_at, drag, new_game};
use crate::desktop::Desktop;
use crate::saved_games::{put, sample, save_in};
use crate::space_alert::assert_shows;

fn kill_and_continue(desktop: &mut Desktop) {
    desktop.start(&[]);
    desktop.await_label("Continue");
    desktop.click("Continue");
}

#[test]
fn a_half_made_set_up_survives_a_kill() {
    let mut desktop = new_game();
    let placed = [("Container A", 200.0, 270.0), ("Howlrunner", 400.0, 190.0)];
    placed.into_iter().for_each(|(piece, across, down)| drag(&mut desktop, piece, across, down));
    kill_and_continue(&mut desktop);
    desktop.click("Place the rest");
    desktop.await_label("Confirm set-up");
    desktop.click("Confirm set-up");
    desktop.skip();
    placed.into_iter().for_each(|(piece, across, down)| assert_at(&desktop, piece, across, down));
}

#[test]
fn a_half_made_bid_survives_a_kill_behind_its_curtain() {
    let mut desktop = Desktop::new();
    desktop.start(&["play", "prisoners-terraforming"]);
    desktop.key("Return");
    desktop.double_click_at(desktop.widget("Bid more: the north-west").centre());
    kill_and_continue(&mut desktop);
    assert!(!desktop.sight.has("points left"));
    desktop.key("Return");
    assert_shows(&desktop, "10 points left");
}

#[test]
fn continue_passes_over_finished_games_and_dates_in_the_future() {
    let mut desktop = Desktop::new();
    let date = |file, hours: u64| {
        let date = SystemTime::now() - Duration::from_secs(100 * 3600) + Duration::from_secs(hours * 3600);
        File::options().write(true).open(file).unwrap().set_modified(date).unwrap();
    };
    date(put(&desktop, "autosaves/unfinished.ron", &sample("prisoners-bidding")), 0);
    date(put(&desktop, "autosaves/future.ron", &sample("den-of-thieves-planning")), 999);
    (1..=7).for_each(|hour| date(put(&desktop, &format!("autosaves/{hour}.ron"), &sample("dogfight-finished")), hour));
    kill_and_continue(&mut desktop);
    assert_shows(&desktop, "Pass the screen to the North");

    // The game that was played last stays first, whatever its file's date.
    desktop.start(&["play", "free-table"]);
    desktop.click("X-wing");
    let files = desktop.home().join("autosaves").read_dir().unwrap().map(|entry| entry.unwrap().path());
    files.filter(|file| file.to_string_lossy().contains("free-table")).for_each(|file| date(file, 2000));
    kill_and_continue(&mut desktop);
    assert_shows(&desktop, "1 piece");

    // Opening a game is enough.
    desktop.start(&["open", "home/autosaves/unfinished.ron"]);
    kill_and_continue(&mut desktop);
    assert_shows(&desktop, "Pass the screen to the North");
}

#[test]
fn continue_finds_a_game_that_was_saved_elsewhere_while_the_players_folder_could_not_be_written() {
    let mut desktop = Desktop::new();
    fs::write(desktop.home(), "not a folder").unwrap();
    desktop.start(&["play", "free-table"]);
    desktop.click("X-wing");
    desktop.click("Save as");
    save_in(&mut desktop, "spare.ron");
    for pieces in ["2 pieces", "3 pieces"] {
        kill_and_continue(&mut desktop);
        desktop.click("X-wing");
        assert_shows(&desktop, pieces);
        assert_shows(&desktop, "saved in the place that you chose");
    }
}

#[test]
fn a_squad_that_is_changed_while_the_builder_has_it_open_is_kept_beside_the_builders() {
    let mut desktop = Desktop::new();
    let squad = r#"{"name": "Mine", "faction": "rebel", "pilots": [{"name": "rookiepilot", "ship": "xwing"}]}"#;
    let file = put(&desktop, "squads/mine.xws", squad);
    desktop.start(&[]);
    ["Hot-seat", "Mine"].into_iter().for_each(|label| desktop.click(label));
    desktop.click_at(desktop.sight.all("Edit")[0].centre());
    let changed = squad.replace("rookiepilot", "lukeskywalker");
    fs::write(&file, &changed).unwrap();
    desktop.click("Another Rookie Pilot");
    assert_shows(&desktop, "both are kept");
    assert_eq!(fs::read_to_string(&file).unwrap(), changed);
    assert!(fs::read_to_string(file.with_file_name("mine-1.xws")).unwrap().matches("rookiepilot").count() >= 2);
}
