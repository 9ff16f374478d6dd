use rangeband_core::{Chance, Loaded, Record, SaveFault, Viewer};

use crate::guessing::{Command, Guessing, HIDER, ROLLER};

fn hide_and_roll(rolls: usize) -> Record<Guessing> {
    let mut record = Record::new(1000, 7).unwrap();
    record.play(HIDER, Command::Hide(3)).unwrap();
    for _ in 0..rolls {
        record.play(ROLLER, Command::Roll).unwrap();
    }
    record
}

fn load(text: &str) -> Loaded<Guessing> {
    Loaded::from_save("game.ron", text).unwrap()
}

fn refusal_of(text: &str) -> &'static str {
    Loaded::<Guessing>::from_save("game.ron", text).unwrap_err().0[0].cause.message
}

#[test]
fn the_dice_of_a_seed_never_change() {
    let mut chance = Chance::seeded(7);
    let rolls: Vec<u32> = (0..4).map(|_| chance.below(1000)).collect();
    assert_eq!(rolls, [0, 231, 901, 835]);
    let recorded: Vec<u32> = hide_and_roll(4).history().steps().iter().flat_map(|step| step.chance.clone()).collect();
    assert_eq!(recorded, rolls);
}

#[test]
fn only_undoing_a_roll_makes_a_game_practice_and_the_save_remembers() {
    let mut record = hide_and_roll(0);
    assert!(record.undo() && !record.is_practice());
    assert!(!record.undo());

    let mut record = hide_and_roll(1);
    assert!(record.undo() && record.is_practice());
    assert!(load(&record.to_save()).record.is_practice());
}

#[test]
fn a_new_step_ends_what_could_be_redone() {
    let mut record = hide_and_roll(0);
    record.undo();
    assert!(record.can_redo());
    record.play(HIDER, Command::Hide(4)).unwrap();
    assert!(record.redo().is_none());
}

#[test]
fn a_save_is_one_ron_value_with_one_step_a_line() {
    let text = hide_and_roll(5).to_save();
    assert!(ron::from_str::<ron::Value>(&text).is_ok());
    assert_eq!(text.lines().filter(|line| line.starts_with("(seat:")).count(), 6);
}

#[test]
fn a_loaded_game_rolls_on_as_it_would_have() {
    let mut loaded = load(&hide_and_roll(2).to_save()).record;
    loaded.play(ROLLER, Command::Roll).unwrap();
    assert_eq!(loaded.game(), hide_and_roll(3).game());
}

#[test]
fn a_save_cut_anywhere_shows_as_cut_and_keeps_its_whole_steps() {
    let text = hide_and_roll(4).to_save();
    let first_step = text.find("(seat:").unwrap();
    for length in first_step..text.trim_end().len() {
        let loaded = load(&text[..length]);
        assert!(
            matches!(&loaded.save_faults[..], [SaveFault::Damaged(fault)] if fault.cause.message == "save-cut"),
            "{length}"
        );
        assert!(loaded.record.history().steps().len() >= text[first_step..length].matches("]),\n").count());
    }
    for length in 0..text.find("opening").unwrap() {
        assert!(Loaded::<Guessing>::from_save("game.ron", &text[..length]).is_err());
    }
}

#[test]
fn a_lost_line_is_noticed() {
    let text = hide_and_roll(4).to_save();
    let kept: Vec<&str> = text.lines().enumerate().filter(|&(line, _)| line != 6).map(|(_, line)| line).collect();
    assert!(
        matches!(&load(&kept.join("\n")).save_faults[..], [SaveFault::Damaged(f)] if f.cause.message == "save-steps-missing")
    );
}

#[test]
fn a_step_that_is_ruled_differently_keeps_the_whole_history() {
    let record = hide_and_roll(4);
    let rolled = record.history().steps()[2].chance[0];
    let loaded = load(&record.to_save().replace(&format!("Rolled({rolled})"), "Rolled(999)"));
    assert_eq!(loaded.save_faults, [SaveFault::Differs { step: 3 }]);
    assert_eq!(loaded.record.game(), hide_and_roll(1).game());
    assert!(!loaded.record.is_practice() && !loaded.record.can_redo());
    assert_eq!(loaded.history.witnessed(Viewer::Public, usize::MAX).count(), 4);
}

#[test]
fn a_step_that_is_refused_is_named() {
    let loaded = load(&hide_and_roll(2).to_save().replace("Hide(3)", "Hide(5000)"));
    assert_eq!(loaded.save_faults, [SaveFault::Refused { step: 1, refusal: () }]);
    assert_eq!(loaded.history.steps().len(), 3);
}

#[test]
fn other_files_are_told_apart() {
    let text = hide_and_roll(1).to_save();
    assert_eq!(refusal_of(&text.replace("save_format: 1", "save_format: 3")), "save-too-new");
    assert_eq!(refusal_of(&text.replace("guessing", "chess")), "file-unknown-game");
    assert_eq!(refusal_of(&text.replace("scenario: 1000", "scenario: 0")), "no-sides");
    assert_eq!(refusal_of("(game: \"guessing\", name: \"A scenario\")"), "save-not-a-save");
}
