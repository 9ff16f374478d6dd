use crate::Desk;

/// The lines of a save before its first step.
const HEADER: usize = 5;

fn desk_with_a_save() -> (Desk, String) {
    let desk = Desk::new();
    desk.run("sim den-of-thieves --games 1 --save-dir .").succeeds();
    let save = desk.read("den-of-thieves-0.ron");
    (desk, save)
}

/// The number of the first step whose line has these words.
fn step_with(save: &str, words: &str) -> usize {
    save.lines().skip(HEADER).position(|line| line.contains(words)).unwrap() + 1
}

fn altered(save: &str, step: usize, from: &str, to: &str) -> String {
    let lines = save.lines().zip(1..);
    lines
        .map(|(line, number)| if number == step + HEADER { line.replacen(from, to, 1) } else { line.into() } + "\n")
        .collect()
}

#[test]
fn a_whole_save_prints_its_log_and_result() {
    let (desk, save) = desk_with_a_save();
    let report = desk.run("replay den-of-thieves-0.ron --json").succeeds().json();
    assert_eq!(report["steps"], save.lines().count() - HEADER - 1);
    assert_eq!(report["finished"], true);

    let text = desk.run("replay den-of-thieves-0.ron").succeeds().out;
    assert!(text.starts_with("Den of Thieves\nSet-up\n") && text.contains("\nRound 1\n"), "{text}");
    assert_eq!(text.lines().last(), report["result"].as_str());
    assert!(!text.contains("xwing-"), "a message is missing: {text}");
}

#[test]
fn an_unfinished_game_does_not_give_its_dials_away() {
    let (desk, save) = desk_with_a_save();
    let steps = step_with(&save, "LockDials");
    let lines: Vec<_> = save.lines().take(HEADER + steps).collect();
    desk.write("early.ron", format!("{}\n], end: {steps})\n", lines.join("\n")));

    let text = desk.run("replay early.ron").succeeds().out;
    assert!(text.ends_with(&format!("Round 1\n\nThe game is unfinished after {steps} steps.\n")), "{text}");
    let report = desk.run("replay early.ron --json").succeeds().json();
    assert!(report["finished"] == false && report["result"].is_null());
}

#[test]
fn a_cut_save_fails_but_its_first_steps_are_shown() {
    let (desk, save) = desk_with_a_save();
    let whole_lines: usize = save.split_inclusive('\n').take(HEADER + 30).map(str::len).sum();
    for length in [whole_lines, whole_lines + 12] {
        desk.write("cut.ron", &save[..length]);
        let run = desk.run("replay cut.ron --json").fails(1, "cut short").fails(1, "30 steps were rescued");
        assert!(run.json()["steps"] == 30 && run.json()["finished"] == false);
    }
    desk.write("cut.ron", &save[..200]);
    desk.run("replay cut.ron").fails(1, "cut short");
}

#[test]
fn a_step_that_the_rules_refuse_is_named() {
    let (desk, save) = desk_with_a_save();
    let step = step_with(&save, "SetDial");
    desk.write("altered.ron", altered(&save, step, "speed:", "speed:1"));
    let run = desk.run("replay altered.ron").fails(1, &format!("refuse step {step}: Not on the dial."));
    assert!(run.out.contains("Round 2"), "the history is still shown as it was played");
}

#[test]
fn a_step_that_comes_out_differently_is_named() {
    let (desk, save) = desk_with_a_save();
    let step = step_with(&save, "bumped:false");
    desk.write("altered.ron", altered(&save, step, "bumped:false", "bumped:true"));
    desk.run("replay altered.ron").fails(1, &format!("altered.ron: Step {step} comes out differently"));
}

#[test]
fn events_about_pieces_that_do_not_exist_are_survived() {
    let (desk, save) = desk_with_a_save();
    for field in ["ship", "target", "attacker", "object"] {
        let strange = (0..10)
            .fold(save.clone(), |save, id| save.replace(&format!("{field}:{id},"), &format!("{field}:25{},", id % 6)));
        desk.write("strange.ron", &strange);
        assert_eq!(desk.run("replay strange.ron").code, Some(i32::from(strange != save)), "{field}");
    }
}

#[test]
fn a_fault_in_the_scenario_of_a_save_is_placed() {
    let (desk, save) = desk_with_a_save();
    let column = save.lines().nth(2).unwrap().split("914.4").next().unwrap().chars().count() + 1;
    desk.write("tiny.ron", save.replacen("914.4", "9", 1));
    desk.run("replay tiny.ron").fails(1, &format!("tiny.ron:3:{column}: The number must be from 450"));
}

#[test]
fn a_save_of_a_newer_format_says_so() {
    let (desk, save) = desk_with_a_save();
    desk.write("future.ron", save.replacen("save_format: ", "save_format: 9", 1));
    desk.run("replay future.ron").fails(1, "A newer Rangeband");
}

#[test]
fn a_bad_byte_in_a_save_is_named_and_the_steps_before_it_are_kept() {
    let (desk, save) = (Desk::new(), include_str!("../saves/format-1/prisoners-finished.ron"));
    let mut bytes = save.as_bytes().to_vec();
    bytes[save.match_indices("\n(seat:").nth(10).unwrap().0 + 3] = 0xe9;
    desk.write("bad.ron", bytes);
    assert_eq!(desk.run("replay bad.ron --json").fails(1, "save it as UTF-8").json()["steps"], 10);
}
