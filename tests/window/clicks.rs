//! Clicks as a person makes them, and time after the window has slept.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::den_of_thieves::new_game;
use crate::desktop::Desktop;
use crate::saved_games::{put, sample};
use crate::space_alert::{assert_shows, write_drill};

#[test]
fn thirty_of_thirty_clicks_after_a_rest_register_and_so_do_slow_and_unsteady_ones() {
    let mut desktop = Desktop::new();
    desktop.start(&["play", "free-table"]);
    desktop.point(desktop.widget("X-wing").centre());
    for click in 1..=30 {
        desktop.rest_and_click(Duration::from_secs(2));
        assert_shows(&desktop, &format!("Steps played: {click}"));
    }

    let undo = desktop.widget("Undo");
    desktop.point(undo.centre());
    desktop.press(1);
    sleep(Duration::from_secs(1));
    desktop.release(1);
    assert_shows(&desktop, "Steps played: 29");
    desktop.drag(undo.at([0.2, 0.5]), undo.at([0.8, 0.5]));
    assert_shows(&desktop, "Steps played: 28");
    // A press that is let go elsewhere is called off.
    desktop.drag(undo.centre(), undo.at([-1.0, 0.5]));
    assert_shows(&desktop, "Steps played: 28");
    desktop.double_click_at(undo.centre());
    assert_shows(&desktop, "Steps played: 26");
}

#[test]
fn a_double_click_deletes_one_game() {
    let mut desktop = Desktop::new();
    (0..3).for_each(|number| _ = put(&desktop, &format!("autosaves/{number}.ron"), &sample("prisoners-bidding")));
    desktop.start(&[]);
    desktop.click("Load");
    desktop.wait("the games", |sight| sight.resting && sight.all("Delete").len() == 3);
    desktop.double_click_at(desktop.widget("Delete").centre());
    assert_shows(&desktop, "Games (2)");
}

#[test]
fn a_double_click_on_the_last_dial_does_not_lock_the_dials() {
    let mut desktop = new_game();
    desktop.play_until("Pass the screen");
    desktop.key("Return");
    (0..3).for_each(|_| desktop.take_the_usual_choice());
    assert!(!desktop.sight.can_press("Lock dials"));
    desktop.double_click_at(desktop.gold_corner());
    assert!(desktop.sight.can_press("Lock dials"), "{:#?}", desktop.sight.labels());
}

#[test]
fn the_clock_never_runs_ahead_of_real_time_when_it_is_started_after_a_rest() {
    let mut desktop = Desktop::new();
    write_drill(&desktop, "players: 1");
    desktop.start(&["play", "drill.ron", "--seed", "1"]);
    sleep(Duration::from_secs(4));
    let started = Instant::now();
    desktop.key("p");
    desktop.wait("a tick", |sight| !sight.has("Mission clock 0:00"));
    let shown: f64 = desktop.await_label("Mission clock 0:")["Mission clock 0:".len()..][..2].parse().unwrap();
    assert!(shown <= started.elapsed().as_secs_f64(), "{shown} s on the clock after {:?}", started.elapsed());
}
