//! The analysis board: the coach, the lines that are tried, playing from a position, and the way in from a game.

use std::fs;

use crate::desktop::Desktop;
use crate::saved_games::{put, sample};

const DUEL: &str = r#"(game: "xwing", name: "Duel", rules: Ready("dogfight"), asteroids: 0, initiative: Rebel,
    rebel: Squad((ships: [(pilot: "wedgeantilles")])), imperial: Squad((ships: [(pilot: "academypilot")])),
    positions: (rebel: [(x: 450, y: 650, heading: 180)], imperial: [(x: 500, y: 300, heading: 0)]))"#;

fn open_duel() -> Desktop {
    let mut desktop = Desktop::new();
    put(&desktop, "analysis/xwing.ron", DUEL);
    desktop.start(&[]);
    desktop.choose_on_card(0, "Analyse");
    desktop.await_label("Move 3: ");
    desktop
}

fn await_advice(desktop: &mut Desktop) {
    desktop.wait("the advice", |sight| sight.resting && sight.jobs == 0 && sight.has("Move 3: "));
}

/// Gives the words of the move.
fn try_move(desktop: &mut Desktop, rank: u8) -> String {
    await_advice(desktop);
    let row = desktop.widget(&format!("Move {rank}: ")).label;
    desktop.click(&row);
    desktop.click(&format!("Try move {rank}"));
    let says = row.split_once(": ").unwrap().1.to_owned();
    desktop.await_label(&format!("{says} · "))
}

#[test]
fn two_of_the_coachs_moves_are_tried_as_lines_and_one_is_played_on_as_a_real_game() {
    let mut desktop = open_duel();
    assert!(
        ["What should Wedge Antilles dial?", "Move 2 on the mat", "Rebel win chance: "].map(|it| desktop.sight.has(it))
            == [true; 3]
    );
    let first = try_move(&mut desktop, 1);
    desktop.click("Starting position");
    let second = try_move(&mut desktop, 2);
    assert!(first != second && desktop.sight.has(&first));

    desktop.kill();
    desktop.start(&[]);
    desktop.choose_on_card(0, "Analyse");
    await_advice(&mut desktop);
    desktop.click("Analyse");
    desktop.await_label(&second);
    desktop.click(&first);
    desktop.click("Lock dials");
    desktop.await_label("What should Academy Pilot");
    assert!(!desktop.sight.has("Pass the screen") && !desktop.home().join("autosaves").exists());

    ["Play", "Start the game"].into_iter().for_each(|label| desktop.click(label));
    let save = fs::read_to_string(desktop.only_save("autosaves")).unwrap();
    assert!(
        save.contains("practice: false") && save.contains("players: [Some(Quick),") && !desktop.sight.has("Try move")
    );
}

/// A game at its first dials, and its autosave.
fn unfinished_duel() -> (Desktop, std::path::PathBuf) {
    let mut desktop = Desktop::new();
    put(&desktop, "duel.ron", DUEL);
    desktop.start(&["play", desktop.home().join("duel.ron").to_str().unwrap()]);
    desktop.play_until("Lock dials");
    let save = desktop.only_save("autosaves");
    (desktop, save)
}

#[test]
fn the_board_of_an_unfinished_game_is_opened_only_once_that_game_is_practice() {
    let (mut desktop, save) = unfinished_duel();
    let is_practice = || fs::read_to_string(&save).unwrap().contains("practice: true");
    for answer in ["Cancel", "Analyse as practice"] {
        ["Game menu", "Analyse this position"].into_iter().for_each(|label| desktop.click(label));
        assert!(!is_practice() && !desktop.sight.has("Try move"));
        desktop.click(answer);
    }
    desktop.await_label("Move 1: ");
    assert!(is_practice() && desktop.only_save("autosaves") == save);
}

#[test]
fn an_unfinished_game_is_copied_to_the_free_table_only_once_it_is_practice() {
    let (mut desktop, save) = unfinished_duel();
    let is_practice = || fs::read_to_string(&save).unwrap().contains("practice: true");
    for answer in ["Cancel", "Copy as practice"] {
        ["Game menu", "Copy to the free table"].into_iter().for_each(|label| desktop.click(label));
        assert!(!is_practice() && !desktop.sight.has("Copy of"));
        desktop.click(answer);
    }
    desktop.await_label("Copy of");
    assert!(is_practice());
    ["Game menu", "Open on the analysis board"].into_iter().for_each(|label| desktop.click(label));
    desktop.await_label("What should Wedge Antilles dial?");
}

#[test]
fn a_step_of_a_copy_is_analysed_only_once_its_game_is_kept_as_practice() {
    let mut desktop = Desktop::new();
    put(&desktop, "copy.ron", &sample("den-of-thieves-planning"));
    desktop.start(&["open", desktop.home().join("copy.ron").to_str().unwrap()]);
    let clicks = ["Game menu", "Replay", "Analyse this position", "Analyse as practice"];
    clicks.into_iter().for_each(|label| desktop.click(label));
    desktop.await_label("What should");
    assert!(fs::read_to_string(desktop.only_save("autosaves")).unwrap().contains("practice: true"));
}
