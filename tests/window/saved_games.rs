//! The list of saved games, and the replay.

use std::fs;
use std::path::PathBuf;

use crate::desktop::Desktop;
use crate::space_alert::assert_shows;

pub fn sample(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/saves/format-1/{name}.ron", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn put(desktop: &Desktop, path: &str, text: &str) -> PathBuf {
    let path = desktop.home().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

/// Types a path over the one that is offered.
pub fn save_in(desktop: &mut Desktop, name: &str) {
    desktop.key("ctrl+a");
    desktop.write(name);
    desktop.click("Save here");
}

fn open_list(desktop: &mut Desktop, first: &str) {
    desktop.start(&[]);
    desktop.click("Load");
    desktop.await_label(first);
}

#[test]
fn one_of_hundreds_of_games_is_renamed_exported_deleted_and_brought_back() {
    let mut desktop = Desktop::new();
    let old = sample("prisoners-bidding");
    (0..300).for_each(|number| _ = put(&desktop, &format!("autosaves/{number}.ron"), &old));
    let file = put(&desktop, "saves/mine.ron", &sample("den-of-thieves-planning"));
    let played = file.metadata().unwrap().modified().unwrap();
    open_list(&mut desktop, "Den of Thieves · Round");
    assert_shows(&desktop, "Games (301)");
    assert_shows(&desktop, "Saved by you · 2");
    assert!(desktop.sight.all("Delete").len() <= 15, "only the games in sight are read");
    desktop.shoot("saved-games-many");

    desktop.click("Rename");
    desktop.write("../friday");
    desktop.click("Use this name");
    desktop.await_label("../friday · Round");
    // A save of an earlier format goes on in a file beside it.
    assert_eq!(fs::read_to_string(&file).unwrap(), sample("den-of-thieves-planning"));
    let file = file.with_file_name("mine-updated.ron");
    assert_eq!(file.metadata().unwrap().modified().unwrap(), played);

    desktop.click("Export");
    desktop.click("To play on elsewhere");
    desktop.shoot("export");
    save_in(&mut desktop, "home/autosaves/0.ron");
    assert_shows(&desktop, "There is a file of this name already");
    save_in(&mut desktop, "out");
    assert_eq!(fs::read(desktop.home().with_file_name("out.ron")).unwrap(), fs::read(&file).unwrap());

    let steps = format!("Steps played: {}", fs::read_to_string(&file).unwrap().matches("\n(seat:").count());
    desktop.click("Delete");
    assert!(desktop.sight.has("Games (300)") && !file.exists());
    desktop.click("Undo");
    desktop.await_label("../friday · Round");
    desktop.click("Delete");
    desktop.click("Deleted (1)");
    desktop.await_label("Bring back");
    desktop.click("Bring back");
    desktop.click("Games (301)");
    desktop.await_label("../friday · Round");
    desktop.click("../friday · Round");
    assert_shows(&desktop, &steps);

    open_list(&mut desktop, "../friday · Round");
    desktop.click("Open a file");
    desktop.key("ctrl+a");
    desktop.write("out.ron");
    desktop.click("Open it");
    assert_shows(&desktop, &steps);
}

#[test]
fn a_finished_game_is_scrubbed_through_from_a_seat_and_played_on_as_a_new_game() {
    let mut desktop = Desktop::new();
    let whole = sample("prisoners-finished");
    let file = put(&desktop, "autosaves/over.ron", &whole);
    desktop.start(&["open", file.to_str().unwrap()]);
    desktop.click("Replay this game");
    assert_shows(&desktop, "Step 0 of 103");
    desktop.click("Let it play");
    desktop.wait("it to play", |sight| !sight.has("Step 0 of") && !sight.has("Step 1 of"));
    desktop.click("North");
    let scrubber = desktop.widget("Steps of the game");
    desktop.drag(scrubber.at([0.2, 0.3]), scrubber.at([0.5, 0.3]));
    desktop.key("Left");
    desktop.shoot("replay");
    let step = desktop.await_label("New game from step 5")["New game from step ".len()..].to_owned();
    desktop.click("New game from step");
    assert_shows(&desktop, &format!("Steps played: {step}"));
    assert_shows(&desktop, "Practice");
    let saves = desktop.home().join("autosaves").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let [branch] = Vec::from_iter(saves.filter(|path| *path != file)).try_into().unwrap();
    assert!(!fs::read_to_string(branch).unwrap().contains("seed: 3,"));
    assert_eq!(fs::read_to_string(file).unwrap(), whole);
}

#[test]
fn the_replay_of_an_unfinished_mission_shows_no_seat_its_cards() {
    let mut desktop = Desktop::new();
    put(&desktop, "autosaves/mission.ron", &sample("space-alert-planning"));
    open_list(&mut desktop, "Space Alert · Phase 1");
    desktop.click("Replay");
    desktop.click_at(desktop.sight.all("Captain").into_iter().max_by_key(|it| it.rect[1] as i64).unwrap().centre());
    desktop.shoot("replay-unfinished");
    desktop.await_label("Without 3 hidden cards");
    assert!(!desktop.sight.has("In hand") && desktop.sight.can_press("New game with a new deal"));
    desktop.click("Close");
    desktop.await_label("Games (1)");
}
