//! The mat's controls.

use crate::den_of_thieves::{assert_at, drag, new_game, place, spot};
use crate::desktop::Desktop;

fn width(desktop: &Desktop, piece: &str) -> f64 {
    let [left, _, right, _] = desktop.piece(piece).rect;
    right - left
}

/// The camera may frame the set-up anew after each move.
fn millimetres(desktop: &Desktop, piece: &str) -> f64 {
    width(desktop, piece) / (spot(desktop, 1.0, 0.0)[0] - spot(desktop, 0.0, 0.0)[0]).abs()
}

#[test]
fn pieces_are_nudged_turned_slid_and_moved_as_a_group() {
    let mut desktop = new_game();
    drag(&mut desktop, "Howlrunner", 400.0, 150.0);
    desktop.key("shift+Right");
    assert_at(&desktop, "Howlrunner", 410.0, 150.0);

    let square = millimetres(&desktop, "Howlrunner");
    (0..3).for_each(|_| desktop.key("e"));
    assert!((millimetres(&desktop, "Howlrunner") / square - 2f64.sqrt()).abs() < 0.02);
    desktop.drag(desktop.widget("Turning handle").centre(), spot(&desktop, 413.0, 260.0));
    assert!((millimetres(&desktop, "Howlrunner") - square).abs() < 0.1);

    drag(&mut desktop, "Backstabber", 520.0, 150.0);
    drag(&mut desktop, "Backstabber", 425.0, 150.0);
    assert_at(&desktop, "Backstabber", 450.0, 150.0);

    desktop.drag(spot(&desktop, 340.0, 80.0), spot(&desktop, 520.0, 220.0));
    drag(&mut desktop, "Howlrunner", 310.0, 220.0);
    assert_at(&desktop, "Backstabber", 350.0, 220.0);
    desktop.chord_at_once("ctrl+z");
    assert_at(&desktop, "Backstabber", 450.0, 150.0);

    desktop.drag(desktop.widget("Turning handle").centre(), spot(&desktop, 560.0, 150.0));
    let [(x, y), (other_x, other_y)] = ["Howlrunner", "Backstabber"].map(|ship| place(&desktop, ship).into());
    assert!((x - other_x).abs() < 3.0 && ((y - other_y).abs() - 40.0).abs() < 3.0, "{x}, {y}; {other_x}, {other_y}");

    drag(&mut desktop, "Dark Curse", 600.0, 292.0);
    assert_at(&desktop, "Dark Curse", 600.0, 280.0);
}

#[test]
fn the_ruler_measures_between_edges_and_the_camera_comes_home() {
    let mut desktop = new_game();
    drag(&mut desktop, "Howlrunner", 300.0, 150.0);
    drag(&mut desktop, "Backstabber", 495.0, 150.0);
    desktop.point(desktop.piece("Howlrunner").centre());
    desktop.holding("m", |desktop| {
        desktop.point(desktop.piece("Backstabber").centre());
        desktop.shoot("ruler");
        assert!(desktop.sight.has("Range 2 · 15"), "{:#?}", desktop.sight.labels());
    });

    let (fitted, [x, y]) = (width(&desktop, "Backstabber"), desktop.piece("Backstabber").centre());
    let assert_shown_at = |desktop: &Desktop, wanted: f64| {
        let [across, down] = desktop.piece("Backstabber").centre();
        assert!((across - wanted).hypot(down - y) < 3.0, "{across}, {down} is not {wanted}, {y}");
    };
    (0..4).for_each(|_| desktop.wheel_up());
    assert!(width(&desktop, "Backstabber") > 1.5 * fitted);
    assert_shown_at(&desktop, x);

    desktop.press(3);
    desktop.point([x - 50.0, y]);
    desktop.point([x - 100.0, y]);
    desktop.release(3);
    assert_shown_at(&desktop, x - 100.0);

    desktop.key("Home");
    assert_shown_at(&desktop, x);
    assert!((width(&desktop, "Backstabber") - fitted).abs() < 0.1);
}
