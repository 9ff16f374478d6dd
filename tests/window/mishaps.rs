//! Damaged saves, saves that today's rules disagree with, a folder that cannot be written, and a crash.

use std::fs;

use crate::desktop::{Desktop, Process};
use crate::saved_games::{put, sample, save_in};
use crate::space_alert::assert_shows;

#[test]
fn continue_offers_the_earlier_autosaves_of_a_ruined_game_and_leaves_it_as_it_is() {
    let mut desktop = Desktop::new();
    desktop.start(&["play", "free-table"]);
    (0..3).for_each(|_| desktop.click("X-wing"));
    (0..2).for_each(|_| desktop.click("Undo"));
    let file = desktop.only_save("autosaves");
    let whole = fs::read_to_string(&file).unwrap();

    let cut = &whole[..whole.len() - 30];
    fs::write(&file, cut).unwrap();
    desktop.start(&[]);
    desktop.click("Continue");
    assert_shows(&desktop, ".ron:5:");
    assert!(desktop.sight.can_press("Play on from step 0") && desktop.sight.can_press("Earlier autosaves"));

    let ruined = "\0".repeat(40) + &whole[40..];
    fs::write(&file, &ruined).unwrap();
    desktop.start(&[]);
    desktop.click("Continue");
    desktop.await_label("Before an undo · step 3");
    desktop.shoot("earlier-autosaves");
    assert_shows(&desktop, "Its first line");
    desktop.click("Before an undo · step 3");
    desktop.click("X-wing");
    assert_shows(&desktop, "4 pieces");
    assert_eq!(fs::read_to_string(&file).unwrap(), ruined);
}

#[test]
fn a_newer_save_names_both_formats_and_a_crash_is_told_at_the_next_start() {
    let mut desktop = Desktop::new();
    let newer = sample("free-table").replace("save_format: 1", "save_format: 7");
    let file = put(&desktop, "autosaves/newer.ron", &newer);
    put(&desktop, "crash.txt", "Your game is safe in here.ron");
    desktop.start(&[]);
    assert_shows(&desktop, "Your game is safe in here.ron");
    desktop.click("Close");
    desktop.click("Continue");
    assert_shows(&desktop, "in format 7. This one reads up to format 3.");
    assert!(fs::read_to_string(file).unwrap() == newer && !desktop.home().join("crash.txt").exists());
}

#[test]
fn a_step_that_todays_rules_refuse_or_rule_differently_opens_with_its_whole_history_in_each_game() {
    let mut desktop = Desktop::new();
    // Today nobody has seat 7, and no die is rolled at these steps.
    let (refused, differs) = (("(seat:", "(seat:7,//"), (",events:", ",chance:[1],events:"));
    let games = [
        ("den-of-thieves-finished", 165, 5, refused, "refuse step 5"),
        ("prisoners-finished", 103, 4, differs, "Step 4 comes out differently"),
        ("space-alert-finished", 59, 3, refused, "refuse step 3"),
        ("free-table", 15, 2, differs, "Step 2 comes out differently"),
    ];
    for (name, steps, step, (from, to), save_fault) in games {
        let mut lines = Vec::from_iter(sample(name).lines().map(str::to_owned));
        let line = &mut lines[3 + step];
        *line = line.replacen(from, to, 1).replacen("//0,", "", 1).replacen("//1,", "", 1);
        put(&desktop, &format!("autosaves/{name}.ron"), &lines.join("\n"));
        // Otherwise Continue offers the game that was last played on.
        _ = fs::remove_file(desktop.home().join("last-played.ron"));
        match name {
            "den-of-thieves-finished" => desktop.start(&[]),
            _ => ["Game menu", "Main menu"].into_iter().for_each(|label| desktop.click(label)),
        }
        desktop.click("Continue");
        desktop.shoot(&format!("flawed-{name}"));
        assert_shows(&desktop, save_fault);
        assert_shows(&desktop, &format!("Step {steps} of {steps}"));
        desktop.click("Play on from step");
        assert_shows(&desktop, &format!("Steps played: {}", step - 1));
        assert_eq!(fs::read_to_string(desktop.home().join(format!("autosaves/{name}.ron"))).unwrap(), lines.join("\n"));
    }
}

#[test]
fn a_folder_that_cannot_be_written_warns_until_it_can_and_leaving_asks() {
    let mut desktop = Desktop::new();
    let blocked = put(&desktop, "autosaves", "");
    desktop.start(&["play", "free-table"]);
    (0..2).for_each(|_| desktop.click("X-wing"));
    assert_shows(&desktop, "2 pieces");
    assert_shows(&desktop, "This game is not being saved");
    desktop.shoot("unsaved");
    for way in ["Quit", "Main menu", "Copy to"] {
        desktop.click("Game menu");
        desktop.click(way);
        desktop.await_label("Leave and lose them");
        desktop.shoot("unsaved-leaving");
        desktop.click("Keep playing");
    }
    desktop.click("Save as");
    save_in(&mut desktop, "spare.ron");
    desktop.click("X-wing");
    assert_shows(&desktop, "saved in the place that you chose");
    assert!(fs::read_to_string(desktop.home().with_file_name("spare.ron")).unwrap().ends_with("end: 3)\n"));

    fs::remove_file(&blocked).unwrap();
    desktop.click("Try again");
    assert!(!desktop.sight.has("Save as"));
    assert!(fs::read_to_string(desktop.only_save("autosaves")).unwrap().ends_with("end: 3)\n"));

    fs::remove_dir_all(&blocked).and_then(|()| fs::write(&blocked, "")).unwrap();
    fs::write(desktop.home().with_file_name("spare.ron"), "someone else's").unwrap();
    ["X-wing", "Game menu", "Main menu"].into_iter().for_each(|label| desktop.click(label));
    desktop.await_label("Leave and lose them");
    desktop.click("Leave and lose them");
    desktop.await_label("Hot-seat");
}

#[test]
fn the_lab_is_continued_with_what_was_confirmed() {
    let mut desktop = Desktop::new();
    desktop.start(&[]);
    ["Practise set-up", "Play with asteroids", "Open the lab"].into_iter().for_each(|label| desktop.click(label));
    desktop.play_until("Drag one obstacle");
    desktop.click("Place all");
    desktop.play_until("ships into the shaded zone");
    let steps = desktop.await_label("Steps played");
    desktop.start(&[]);
    desktop.click("Continue");
    desktop.await_label("Save this one");
    assert_shows(&desktop, &steps);
}

#[test]
fn two_running_copies_that_continue_one_game_each_keep_a_sound_file() {
    let mut desktop = Desktop::new();
    // The computer has both seats, so each copy plays on by itself.
    let begun = Vec::from_iter(sample("dogfight-finished").lines().take(15).map(str::to_owned)).join("\n");
    let file = put(&desktop, "autosaves/shared.ron", &(begun + "\n], end: 10)\n"));
    desktop.start_at_once(&["open", file.to_str().unwrap()]);
    let other = Process(desktop.command().arg("open").arg(&file).spawn().unwrap());
    let folder = desktop.home().join("autosaves");
    let saves = || {
        let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        Vec::from_iter(paths.filter(|path| path.extension().is_some() && *path != file))
    };
    desktop.wait("a second file", |_| saves().len() == 2);
    drop(other);
    desktop.kill();
    for save in saves() {
        assert!(desktop.command().arg("replay").arg(&save).output().unwrap().status.success(), "{save:?}");
        assert!(fs::read_to_string(save).unwrap().lines().count() > 16);
    }
}
