//! The example game of `docs/developer/adding-a-game.md` is played, saved and replayed.

use crate::desktop::Desktop;
use crate::space_alert::assert_shows;

#[test]
fn the_example_game_is_played_saved_continued_and_replayed() {
    let mut desktop = Desktop::new();
    desktop.program = std::path::Path::new(env!("CARGO_BIN_EXE_rangeband")).with_file_name("examples/boules");
    assert!(desktop.program.exists(), "build it first: cargo build --workspace --examples");
    desktop.draws_pixels = true;
    desktop.start(&[]);
    desktop.shoot("boules-menu");
    desktop.choose_on_card(3, "Hot-seat");

    desktop.drag(desktop.piece("Orange boule 3").centre(), desktop.on_table([-60.0, 300.0]));
    assert_shows(&desktop, "Off the pitch");
    desktop.drag(desktop.piece("Orange boule 3").centre(), desktop.on_table([150.0, 200.0]));
    desktop.skip();
    assert_shows(&desktop, "Orange lands");
    let [red, _, blue] = desktop.colour_at(desktop.piece("Orange boule 3").centre());
    assert!(red > 150 && blue < 120, "the boule's sprite is drawn where it lies: {red}, {blue}");
    desktop.shoot("boules-thrown");

    desktop.draws_pixels = false;
    desktop.start(&[]);
    desktop.click("Continue");
    assert_shows(&desktop, "Steps played: 1");
    desktop.play_until("Replay this game");
    assert_shows(&desktop, " wins");
    desktop.click("Replay this game");
    assert_shows(&desktop, "Step 0 of 6");
    assert!(!desktop.sight.has("Orange boule 3"));
    desktop.key("Right");
    desktop.await_label("Orange boule 3");

    let replay = desktop.command().arg("replay").arg(desktop.only_save("autosaves")).output().unwrap();
    assert!(replay.status.success() && String::from_utf8(replay.stdout).unwrap().contains("Orange lands"));
}
