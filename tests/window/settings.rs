//! Settings, languages, keyboard layouts and display scales.

use crate::den_of_thieves::{drag, spot};
use crate::desktop::Desktop;
use crate::space_alert::assert_shows;

/// Few frames to draw.
pub const BRISK: &str = "(animation_speed: 400, reduced_motion: true, volume: 0)";

pub fn keep(desktop: &Desktop, name: &str, text: &str) {
    let file = desktop.home().join(name);
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(file, text).unwrap();
}

fn set_up(desktop: &mut Desktop) {
    desktop.start(&["play", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/swarm.ron"), "--seed", "7"]);
    desktop.play_until("pieces into the shaded zone");
}

#[test]
fn the_language_follows_the_system_changes_at_once_and_is_kept() {
    let mut desktop = Desktop::new();
    desktop.environment.push(("LANGUAGE", "it_IT".into()));
    keep(&desktop, "settings.ron", "(volume: loud)");
    desktop.start(&["play", "den-of-thieves", "--seed", "7"]);
    assert_shows(&desktop, "settings.ron:1:10");
    desktop.shoot("settings-damaged");
    assert_eq!(std::fs::read_to_string(desktop.home().join("settings.ron.damaged")).unwrap(), "(volume: loud)");
    ["Return", "Return", "F10"].into_iter().for_each(|key| desktop.key(key));
    assert_shows(&desktop, "iniziativa");
    ["Impostazioni", "English", "Done"].into_iter().for_each(|label| desktop.click(label));
    assert_shows(&desktop, "initiative");
    assert!(!desktop.sight.has("iniziativa"));
    desktop.start(&[]);
    assert!(desktop.sight.can_press("Continue"));
}

#[test]
fn a_folder_that_cannot_be_written_stops_neither_settings_nor_play() {
    let mut desktop = Desktop::new();
    std::fs::write(desktop.home(), "").unwrap();
    desktop.start(&[]);
    ["Settings", "Français"].into_iter().for_each(|label| desktop.click(label));
    assert_shows(&desktop, "ne peuvent pas être enregistrés");
    ["Terminé", "Table libre"].into_iter().for_each(|label| desktop.click(label));
    assert_shows(&desktop, "Tapis");
}

#[test]
fn keys_keep_their_places_on_azerty_and_can_be_changed() {
    let mut desktop = Desktop::new();
    desktop.use_layout("fr");
    set_up(&mut desktop);
    drag(&mut desktop, "Howlrunner", 400.0, 150.0);
    desktop.key("F1");
    ["Z, Q, S and D", "A and E, or"].into_iter().for_each(|words| assert_shows(&desktop, words));
    ["Change keys", "Mat", "E"].into_iter().for_each(|label| desktop.click(label));
    desktop.key("m");
    assert_shows(&desktop, "M is taken: Measure");
    desktop.key("k");
    desktop.shoot("settings-keys");
    desktop.click("Done");

    let width = |desktop: &Desktop| desktop.piece("Howlrunner").at([1.0; 2])[0] - desktop.piece("Howlrunner").rect[0];
    let square = width(&desktop);
    for (key, is_square) in [("e", true), ("k", false), ("a", true), ("ctrl+z", false)] {
        desktop.key(key);
        assert_eq!((width(&desktop) - square).abs() < 0.5, is_square, "{key}");
    }
    desktop.key("F1");
    assert_shows(&desktop, "A and K, or");
}

#[test]
fn a_dragged_piece_stays_under_the_pointer_at_any_scale() {
    for (display, interface) in [("1", 120), ("1.5", 100), ("2", 80)] {
        let mut desktop = Desktop::of_size("1920x1080");
        desktop.environment.push(("WINIT_X11_SCALE_FACTOR", display.into()));
        keep(&desktop, "settings.ron", &format!("(scale: {interface}, reduced_motion: true)"));
        set_up(&mut desktop);
        let (from, to) = (desktop.piece("Howlrunner").centre(), spot(&desktop, 280.0, 230.0));
        desktop.carry(from, to);
        desktop.shoot(&format!("display-scale-{display}"));
        let [x, y] = desktop.piece("Howlrunner").centre();
        assert!((x - to[0]).hypot(y - to[1]) < 2.0, "at {display}: {x}, {y}, not {to:?}");
    }
}

#[test]
fn a_table_is_maximised_to_4k_in_one_step() {
    let mut desktop = Desktop::of_size("3840x2160");
    desktop.start(&["open", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/format-1/den-of-thieves-planning.ron")]);
    assert_eq!(desktop.widget("Mat").rect.map(f64::round), [0.0, 0.0, 3840.0, 2160.0]);
    assert_eq!((desktop.widget("Game menu").rect[3] / 2.4).round(), 56.0);
}

#[test]
fn the_view_turns_with_the_seat_and_may_then_be_turned_by_hand() {
    let mut desktop = Desktop::new();
    keep(&desktop, "settings.ron", "(turn_with_seat: true, reduced_motion: true)");
    // The way on the screen from the Imperial edge to the Rebel one.
    let way = |desktop: &Desktop| {
        let [from, to] = [0.0, 100.0].map(|y| desktop.on_table([0.0, y]));
        [0, 1].map(|axis| ((to[axis] - from[axis]) / 10.0).round().clamp(-1.0, 1.0) as i8)
    };
    set_up(&mut desktop);
    assert_eq!(way(&desktop), [0, -1]);
    desktop.click("Turn the view");
    assert_eq!(way(&desktop)[1], 0);
    desktop.play_until("ships into the shaded zone");
    assert_eq!(way(&desktop), [0, 1]);
}

#[test]
fn a_touchpad_pans_and_zooms_with_ctrl() {
    let mut desktop = Desktop::new();
    keep(&desktop, "settings.ron", "(scrolling: Pans)");
    set_up(&mut desktop);
    let width = |desktop: &Desktop| desktop.piece("Howlrunner").at([1.0; 2])[0] - desktop.piece("Howlrunner").rect[0];
    let (fitted, [x, y]) = (width(&desktop), desktop.piece("Howlrunner").centre());
    desktop.point([640.0, 360.0]);
    desktop.wheel_up();
    desktop.wheel_left();
    let [across, down] = desktop.piece("Howlrunner").centre();
    assert!(across > x + 20.0 && down > y + 20.0 && (width(&desktop) - fitted).abs() < 0.1, "{across}, {down}");
    desktop.holding("ctrl", Desktop::wheel_up);
    assert!(width(&desktop) > 1.1 * fitted);
    desktop.key("Home");
    let [across, down] = desktop.piece("Howlrunner").centre();
    assert!((across - x).hypot(down - y) < 2.0, "{across}, {down}");
}

#[test]
fn no_words_are_cut_short_as_a_game_opens_in_french_or_italian() {
    let mut desktop = Desktop::new();
    for (language, scale) in [("French", 120), ("Italian", 100)] {
        keep(&desktop, "settings.ron", &format!("(language: {language}, scale: {scale}, reduced_motion: true)"));
        for arguments in [&[][..], &["play", "dogfight"], &["play", "prisoners"], &["play", "space-alert"]] {
            desktop.start(arguments);
            desktop.shoot(&format!("{language}-{}", arguments.last().unwrap_or(&"menu")));
            assert!(desktop.sight.cut.is_empty(), "{language}, {arguments:?}: {:?}", desktop.sight.cut);
        }
    }
}
