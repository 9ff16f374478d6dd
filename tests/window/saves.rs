//! Leaving a game and coming back to it.

use crate::den_of_thieves::{assert_at, place};
use crate::desktop::Desktop;
use crate::settings::{BRISK, keep};

#[test]
fn a_game_from_the_menu_is_continued_after_a_power_cut_and_a_copy_loads() {
    let mut desktop = Desktop::new();
    // With reduced motion, the whole table stays in sight.
    keep(&desktop, "settings.ron", BRISK);
    desktop.start(&[]);
    desktop.shoot("menu");
    assert!(!desktop.sight.has("Continue"));
    desktop.click("Hot-seat");
    desktop.click("Falcon Run");
    desktop.click("Play with asteroids");
    desktop.shoot("new-game");
    desktop.click("Start the game");
    desktop.play_until("Drag one obstacle");
    desktop.shoot("asteroids");
    desktop.click("Place all");
    desktop.play_until("Pass the screen");
    let [x, y] = place(&desktop, "Han Solo");
    desktop.key("ctrl+s");
    assert!(desktop.sight.has("Saved as"));
    let copy = std::fs::read(desktop.only_save("saves")).unwrap();
    desktop.play_until("Choose an action");

    desktop.start(&[]);
    desktop.shoot("menu-continue");
    desktop.click("Continue");
    assert!(desktop.sight.has("Choose an action"));

    desktop.click("Game menu");
    desktop.click("Load");
    desktop.await_label("Den of Thieves · Round 1");
    desktop.shoot("saved-games");
    desktop.click("Den of Thieves · Round 1 · Rebel to play · Saved by you");
    desktop.click("Play on as practice");
    assert!(desktop.sight.has("Pass the screen"));
    assert_at(&desktop, "Han Solo", x, y);
    desktop.play_until("Lock dials");
    assert_eq!(std::fs::read(desktop.only_save("saves")).unwrap(), copy);
}

#[test]
fn a_cut_save_shows_its_history_and_plays_on_without_being_written_over() {
    let mut desktop = Desktop::new();
    let mut sim = desktop.command();
    sim.args(["sim", "den-of-thieves", "--games", "1", "--seed", "1", "--save-dir"]).arg(desktop.home().join("sim"));
    assert!(sim.output().unwrap().status.success());
    let whole = std::fs::read_to_string(desktop.only_save("sim")).unwrap();
    let cut = &whole[..whole.floor_char_boundary(whole.len() / 2)];
    let file = desktop.home().with_file_name("cut.ron");
    std::fs::write(&file, cut).unwrap();
    desktop.start(&["open", "cut.ron"]);
    desktop.shoot("cut-save");
    assert!(desktop.sight.has("cut.ron"), "{:#?}", desktop.sight.labels());
    desktop.click("First step");
    assert!(desktop.sight.has("Step 0 of"));
    desktop.click("Play on from step");
    (0..2).for_each(|_| desktop.take_the_usual_choice());
    assert!(std::fs::read_to_string(desktop.only_save("autosaves")).unwrap().contains("end:"));
    assert_eq!(std::fs::read_to_string(file).unwrap(), cut);
}
