//! The free table.

use crate::desktop::Desktop;

#[test]
fn a_ship_is_taken_moved_by_template_taken_back_and_found_in_the_save() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.click("Free table");
    desktop.await_label("Take a piece");
    assert!(!desktop.sight.has("Hint"));
    desktop.drag(desktop.widget("X-wing").centre(), desktop.piece("Mat").at([0.5, 0.7]));
    let start = desktop.piece("X-wing");
    let assert_ahead = |desktop: &Desktop, bases: f64| {
        let ([x, y], wanted) = (desktop.piece("X-wing").centre(), start.at([0.5, 0.5 - bases]));
        assert!((x - wanted[0]).abs() + (y - wanted[1]).abs() < 0.5, "{x}, {y} is not {wanted:?}");
    };

    desktop.click("Straight 2");
    desktop.shoot("free-table");
    desktop.key("Return");
    desktop.skip();
    assert_ahead(&desktop, 3.0);
    desktop.click("Koiogran turn 1");
    desktop.key("Return");
    desktop.skip();
    assert_ahead(&desktop, 5.0);
    desktop.click("Undo");
    assert_ahead(&desktop, 3.0);

    desktop.start(&[]);
    desktop.click("Continue");
    desktop.await_label("Moved X-wing by template: straight 2.");
    assert_ahead(&desktop, 3.0);
}
