//! What a program owes its desktop: a window that fits, ways to quit, and keys that suit the layout.

use std::process::Command;

use crate::desktop::Desktop;
use crate::saved_games::put;
use crate::space_alert::assert_shows;

#[test]
fn the_first_window_fits_a_scaled_screen_and_its_size_is_remembered() {
    let mut desktop = Desktop::of_size("1920x1080");
    for scale in ["1.5", "2"] {
        _ = std::fs::remove_dir_all(desktop.home());
        desktop.environment = vec![("WINIT_X11_SCALE_FACTOR", scale.into())];
        desktop.start_at_once(&[]);
        desktop.wait("a window that fits", |sight| sight.resting && sight.width == 1632.0);
        desktop.kill();
    }
    desktop.start(&[]);
    let file = desktop.home().join("window.ron");
    desktop.wait("the size to be kept", |_| std::fs::read_to_string(&file).is_ok_and(|it| it.contains("width:960")));
    desktop.start_at_once(&[]);
    desktop.wait("the same size", |sight| sight.resting && sight.width == 1920.0);
}

#[test]
fn ctrl_c_in_the_terminal_ends_a_sleeping_program_without_an_error() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    assert!(Command::new("kill").args(["-INT", &desktop.program_id().to_string()]).status().unwrap().success());
    desktop.await_end();
    assert!(!desktop.errors().contains("error"), "{}", desktop.errors());
}

#[test]
fn the_chord_that_quits_asks_about_a_game_that_is_not_saved() {
    let mut desktop = Desktop::new();
    put(&desktop, "autosaves", "");
    desktop.start(&["play", "free-table"]);
    desktop.click("X-wing");
    desktop.key("ctrl+q");
    desktop.await_label("Leave and lose them");
    desktop.point(desktop.widget("Leave and lose them").centre());
    desktop.send_in_haste(&["click", "1"], 2);
    assert!(desktop.await_end().success());
}

#[cfg(target_os = "linux")]
#[test]
fn what_was_copied_is_handed_to_the_clipboard_manager_on_quitting() {
    use x11rb::connection::Connection;
    use x11rb::protocol::Event;
    use x11rb::protocol::xproto::ConnectionExt;

    let mut desktop = Desktop::new();
    let (manager, screen) = x11rb::connect(Some(&desktop.display)).unwrap();
    let atom = |name: &str| manager.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
    let root = manager.setup().roots[screen].root;
    manager.set_selection_owner(root, atom("CLIPBOARD_MANAGER"), x11rb::CURRENT_TIME).unwrap().check().unwrap();
    desktop.start(&[]);
    ["Hot-seat", "Export", "Copy to the clipboard"].into_iter().for_each(|label| desktop.click(label));
    desktop.send_in_haste(&["key", "ctrl+q"], 2);
    assert!(desktop.await_end().success());

    // The answer comes after every event that was sent before it.
    let save = atom("SAVE_TARGETS");
    let mut events = std::iter::from_fn(|| manager.poll_for_event().unwrap());
    assert!(events.any(|event| matches!(event, Event::SelectionRequest(request) if request.target == save)));
}

#[test]
fn on_colemak_no_key_does_two_things() {
    let mut desktop = Desktop::new();
    desktop.use_layout("us -variant colemak");
    desktop.start(&["play", "dogfight"]);
    desktop.key("F1");
    assert_shows(&desktop, "W, A, R and S");
    ["Change keys", "Mat"].into_iter().for_each(|label| desktop.click(label));
    let keys = ["R", "E"].map(|key| desktop.sight.all(key).len());
    assert_eq!(keys, [1, 1], "R pans, and the bands have the letter that turning has left");
}
