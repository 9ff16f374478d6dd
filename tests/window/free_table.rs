//! The free table.

use crate::desktop::{Desktop, Spot};
use crate::saved_games::{put, sample};

fn place(desktop: &Desktop, piece: &str) -> Spot {
    desktop.table_spot(desktop.piece(piece).centre())
}

#[track_caller]
fn assert_near([x, y]: Spot, wanted: Spot) {
    assert!((x - wanted[0]).hypot(y - wanted[1]) < 2.0, "{x}, {y} is not {wanted:?}");
}

#[test]
fn a_ship_is_taken_moved_by_template_taken_back_and_found_in_the_save() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    desktop.click("Free table");
    desktop.await_label("Take a piece");
    assert!(!desktop.sight.has("Hint"));
    desktop.drag(desktop.widget("X-wing").centre(), desktop.on_table([450.0, 250.0]));
    desktop.key("F2");
    desktop.write("1");
    desktop.key("Return");
    let start = place(&desktop, "X-wing (1)");
    let assert_ahead =
        |desktop: &Desktop, bases: f64| assert_near(place(desktop, "X-wing (1)"), [start[0], start[1] + 40.0 * bases]);
    desktop.click("Templates");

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
    desktop.await_label("Moved X-wing (1) by template: straight 2.");
    assert_ahead(&desktop, 3.0);
}

#[test]
fn a_token_that_is_dropped_on_a_ship_rides_under_the_hand_and_along_its_dial_until_it_is_dragged_away() {
    const LUKE: &str = "Luke Skywalker (1)";
    let mut desktop = Desktop::new();
    desktop.start(&["play", "free-table"]);
    ["Load a squad", "Luke’s Raiders", "Select Luke"].into_iter().for_each(|label| desktop.click(label));
    desktop.drag(desktop.widget("Focus").centre(), desktop.piece(LUKE).centre());
    let assert_beside = |desktop: &Desktop| {
        let [x, y] = place(desktop, LUKE);
        let [across, along] = place(desktop, "Focus");
        assert_near([across, along], [x + 30.0, y - 10.0]);
    };
    assert_beside(&desktop);

    desktop.carry(desktop.piece(LUKE).centre(), desktop.on_table([200.0, 300.0]));
    assert_beside(&desktop);
    desktop.release(1);
    desktop.click("Straight 3");
    assert!(desktop.sight.has("Dial set face down") && !desktop.sight.has("traight 3"));
    ["Reveal the dial", "Fly straight 3"].into_iter().for_each(|label| desktop.click(label));
    desktop.skip();
    assert_near(place(&desktop, LUKE), [200.0, 460.0]);
    assert_beside(&desktop);

    desktop.drag(desktop.piece("Focus").centre(), desktop.on_table([600.0, 600.0]));
    desktop.drag(desktop.piece(LUKE).centre(), desktop.on_table([300.0, 300.0]));
    assert_near(place(&desktop, "Focus"), [600.0, 600.0]);
}

#[test]
fn a_copy_of_a_game_has_its_cards_and_opens_the_tray_and_the_dice_at_that_game() {
    let mut desktop = Desktop::new();
    for (game, wanted) in [
        ("prisoners-finished", ["Load a company", "Roll 3 dice", "Life "]),
        ("den-of-thieves-planning", ["Load a squad", "in the deck", "Hull "]),
    ] {
        let file = put(&desktop, &format!("{game}.ron"), &sample(game));
        desktop.start(&["open", file.to_str().unwrap()]);
        if desktop.sight.has("Play again") {
            desktop.key("Escape");
        }
        ["Game menu", "Copy to the free table"].into_iter().for_each(|label| desktop.click(label));
        if game == "den-of-thieves-planning" {
            desktop.click("Copy as practice");
        }
        desktop.await_label("Copy of");
        desktop.shoot(&format!("free-{game}"));
        assert!(wanted.iter().all(|words| desktop.sight.has(words)), "{:#?}", desktop.sight.labels());
    }
}
