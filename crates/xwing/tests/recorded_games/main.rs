//! Games that the first release played, and how its saves are brought up to date. The archives are never regenerated.

mod damage;
mod playing_on;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use rangeband_core::{Game, Loaded, Outcome, Seat};
use rangeband_xwing::XWing;

/// Each save with its name.
type Saves = Vec<(String, String)>;

static GAMES: LazyLock<Saves> = LazyLock::new(|| unpacked("format-1-xwing-games"));
/// Each goes by a rule that has since been corrected, and is named for it.
static CORRECTED: LazyLock<Saves> = LazyLock::new(|| unpacked("format-1-xwing-corrections"));

/// As those. Some go by such a rule, or do a thing in another order, only in a way that a save shows if it stops there.
static MORE_CORRECTED: LazyLock<Saves> = LazyLock::new(|| unpacked("format-1-xwing-more-corrections"));

fn unpacked(name: &str) -> Saves {
    // Each test may have a process of its own.
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    let archive = format!("../../tests/saves/{name}.tar.xz");
    assert!(Command::new("tar").args(["-xJf", &archive, "-C"]).arg(&folder).status().unwrap().success());
    let read = |file: fs::DirEntry| (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap());
    let mut saves = Vec::from_iter(fs::read_dir(&folder).unwrap().map(Result::unwrap).map(read));
    fs::remove_dir_all(folder).unwrap();
    saves.sort();
    saves
}

fn load(name: &str, save: &str) -> Loaded<XWing> {
    Loaded::from_save(name, save).unwrap_or_else(|faults| panic!("{faults}"))
}

#[track_caller]
fn load_sound(name: &str, save: &str) -> Loaded<XWing> {
    let loaded = load(name, save);
    assert_eq!(loaded.save_faults, [], "{name}");
    loaded
}

fn step_lines(save: &str) -> impl Iterator<Item = &str> {
    save.lines().filter(|line| line.starts_with("(seat:"))
}

/// The save as it was after this many steps.
fn cut(save: &str, steps: usize) -> String {
    let head = save.lines().take_while(|line| !line.starts_with("(seat:") && !line.starts_with("], end"));
    let lines = Vec::from_iter(head.chain(step_lines(save).take(steps)));
    format!("{}\n], end: {steps})\n", lines.join("\n"))
}

/// What stands between these words, each time that a save's steps have them.
fn between<'a>(save: &'a str, start: &'a str, end: &'a str) -> Vec<&'a str> {
    step_lines(save).flat_map(|line| line.split(start).skip(1)).map(|rest| rest.split(end).next().unwrap()).collect()
}

/// It goes by the text of both saves, and so owes nothing to the migration's own idea of what is the same.
fn assert_comes_out_as_it_did(name: &str, old: &str) -> Loaded<XWing> {
    let loaded = load_sound(name, old);
    let new = loaded.record.to_save();
    let in_order = [
        (",to:(", ")"),
        ("AttackRolled(", "]"),
        ("DefenceRolled(", "]"),
        ("AttackResolved(", ")"),
        ("TurnBegan(", ")"),
        ("Won(side:", ","),
    ];
    for (start, end) in in_order {
        assert_eq!(between(&new, start, end), between(old, start, end), "{name}: {start}");
    }
    assert_eq!(between(&new, "chance:[", "]").join(","), between(old, "chance:[", "]").join(","), "{name}");
    for (start, end) in [("DamageDealt(", "hull"), ("ShieldLost(", ")"), ("Destroyed(", ")")] {
        let [mut now, mut then] = [&new[..], old].map(|save| between(save, start, end));
        now.sort_unstable();
        then.sort_unstable();
        assert_eq!(now, then, "{name}: {start}");
    }
    let result = between(old, "Won(side:", ",").pop().map(|side| Outcome::Won(Seat((side == "Imperial").into())));
    assert_eq!(loaded.record.game().outcome(), Some(result.unwrap_or(Outcome::Draw)), "{name}");
    assert_eq!(loaded.history.steps_in_file(), step_lines(old).count(), "{name}");

    let again = load_sound(name, &new);
    assert!(loaded.is_migrated && !again.is_migrated, "{name}");
    assert!(again.record.history() == loaded.record.history() && again.record.game() == loaded.record.game(), "{name}");
    loaded
}

fn corrected_steps(loaded: &Loaded<XWing>) -> Vec<usize> {
    loaded.history.corrections().map(|step| loaded.history.step_in_file(step)).collect()
}

#[test]
fn three_hundred_recorded_games_come_out_as_they_did() {
    let (mut pilots, mut upgrades, mut corrected) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for (name, save) in &*GAMES {
        let loaded = assert_comes_out_as_it_did(name, save);
        corrected.extend(corrected_steps(&loaded).into_iter().map(|step| (&name[..3], step)));
        pilots.extend(loaded.history.scenario().cards.pilots.iter().map(|card| card.id.clone()));
        upgrades.extend(loaded.history.scenario().cards.upgrades.iter().map(|card| card.id.clone()));
    }
    assert_eq!((GAMES.len(), pilots.len(), upgrades.len()), (300, 57, 57), "they field every card of that release");
    // A Blinded Pilot recovers on an asteroid, and R5-K6 does not lock a ship with no hull. Today's referee plays all else.
    assert_eq!(corrected, [("057", 40), ("091", 159)]);
}

#[test]
fn a_game_that_went_by_a_corrected_rule_keeps_its_history_and_its_result() {
    assert_eq!((CORRECTED.len(), MORE_CORRECTED.len()), (9, 13));
    let mut alike_in_the_end = Vec::new();
    for (name, save) in CORRECTED.iter().chain(&*MORE_CORRECTED) {
        let loaded = assert_comes_out_as_it_did(name, save);
        let marks = Vec::from_iter(loaded.history.steps().iter().filter(|step| step.earlier_rules));
        assert!(marks.len() <= 4, "{name}: today's rules take over again at once");
        assert!(marks.iter().all(|step| step.events.is_empty()), "{name}: the referee plays every step");
        alike_in_the_end.extend(marks.is_empty().then_some(name.trim_end_matches(".ron")));
    }
    let in_another_order = [
        "blinded-pilot-repaired-after-a-lock",
        "fels-wrath-leaves-in-the-end-phase",
        "mine-discarded-after-its-blast",
        "one-of-two-cards-declined",
        "stealth-device-discarded-after-damage",
        "weapon-paid-before-the-captive",
    ];
    assert_eq!(alike_in_the_end, in_another_order);
}
