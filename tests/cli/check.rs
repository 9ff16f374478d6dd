//! `rangeband check`

use std::path::Path;

use serde_json::json;

use crate::{Desk, Run};

const SQUAD: &str = r#"{
  "faction": "rebel",
  "pilots": [
    { "name": "lukeskywalker", "ship": "xwing", "upgrades": { "amd": ["r2d2"] } },
    { "name": "rookiepilot", "ship": "xwing" }
  ]
}"#;
const SAVE: &str = include_str!("../saves/format-1/den-of-thieves-finished.ron");
const SPACE_ALERT_GAME: &str = include_str!("../../docs/examples/space-alert-game.ron");

/// The name of the file says nothing of its kind.
fn check(contents: impl AsRef<[u8]>) -> Run {
    let desk = Desk::new();
    desk.write("mine.TXT", contents);
    desk.run("check mine.TXT --json")
}

#[track_caller]
fn faults(contents: impl AsRef<[u8]>, kind: Option<&str>, saying: &str) -> usize {
    let run = check(contents).fails(1, saying);
    let found = run.json();
    assert_eq!(found["kind"].as_str(), kind);
    assert_eq!(found["faults"], json!(Vec::from_iter(run.err.lines())));
    assert!(run.err.lines().all(|line| line.starts_with("mine.TXT:") && !line.contains(['{', '$'])), "{}", run.err);
    run.err.lines().count()
}

#[test]
fn each_kind_of_file_is_told_apart_by_its_content() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folder = |name| root.join(name).read_dir().unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let files = folder("assets/scenarios").map(|file| (file, "scenario"));
    let files = files.chain(folder("tests/saves/format-1").map(|file| (file, "save")));
    for (file, kind) in files.chain([(SQUAD.into(), "squad"), (SPACE_ALERT_GAME.into(), "space-alert-game")]) {
        let found = check(file).succeeds().json();
        assert_eq!((&found["kind"], &found["faults"]), (&json!(kind), &json!([])));
        assert_eq!(found.get("points").is_some(), kind == "squad");
    }
}

#[test]
fn a_squad_has_its_points_in_any_usual_encoding() {
    let desk = Desk::new();
    desk.write("équipe.XWS", SQUAD);
    assert_eq!(desk.run("check équipe.XWS").succeeds().out, "équipe.XWS: an XWS squad of 53 points, with no faults.\n");
    let notepad = format!("\u{feff}{}", SQUAD.replace('\n', "\r\n"));
    assert_eq!(check(&notepad).succeeds().json()["points"], 53);
    assert_eq!(
        check(Vec::from_iter(notepad.encode_utf16().flat_map(u16::to_le_bytes))).succeeds().json()["points"],
        53
    );
}

#[test]
fn all_the_faults_of_a_squad_come_at_once_with_their_places() {
    let squad = SQUAD.replace("r2d2", "zz9").replace("rookiepilot", "rookypilot").replace("\"faction", "\"fraction");
    let run = check(squad).fails(1, "");
    assert_eq!(
        Vec::from_iter(run.err.lines()),
        [
            "mine.TXT:2:3: There is no field “fraction”. Did you mean “faction”?",
            "mine.TXT:4:71: Rangeband has no upgrade “zz9”.",
            "mine.TXT:5:15: Rangeband has no pilot “rookypilot”. Did you mean “rookiepilot”?",
        ]
    );
    assert_eq!((&run.json()["points"], &run.json()["missing"]), (&json!(28), &json!(["zz9", "rookypilot"])));
}

#[test]
fn each_fault_of_a_squad_is_put_in_words() {
    for (from, to, saying) in [
        ("rebel", "rebelalliance", "second edition"),
        ("rebel", "scum", "“lukeskywalker” only for another faction"),
        ("rebel", "reble", "Did you mean “rebel”?"),
        ("rebel", "imperial", "“rookiepilot” only for another faction"),
        ("amd", "adm", "no slot “adm”"),
        ("amd", "ept", "goes under “amd”"),
        ("\"xwing\" }", "\"ywing\" }", "for the ship “ywing”"),
        ("rookiepilot", "lukeskywalker", "is unique"),
    ] {
        faults(SQUAD.replace(from, to), Some("squad"), saying);
    }
}

#[test]
fn a_faulty_scenario_or_space_alert_game_lists_its_faults() {
    let dogfight = include_str!("../../assets/scenarios/dogfight.ron");
    let bad = dogfight.replace("rounds: 20", "rounds: 0").replace("points: 100", "points: 99");
    assert_eq!(faults(bad, Some("scenario"), "must be from 1 to 200"), 3);
    faults(dogfight.replace("\"xwing\"", "\"xwin\""), Some("scenario"), "Did you mean “xwing”?");
    faults(dogfight.replace("asteroids: 6", "mission: (escorts: 1)"), Some("scenario"), "has no mission");
    let bad = SPACE_ALERT_GAME.replace("E1-07", "E1-77").replace("heroic-A", "heroic-Z");
    assert_eq!(faults(bad, Some("space-alert-game"), "E1-77"), 2);
}

#[test]
fn a_save_with_a_cut_refused_or_differing_step_is_at_fault() {
    faults(&SAVE.as_bytes()[..SAVE.len() / 2], Some("save"), "cut short");
    faults(SAVE.replacen("command:LockDials", "command:Pass", 1), Some("save"), "refuse step");
    faults(SAVE.replacen("phase:Combat", "phase:End", 1), Some("save"), "differently");
    faults(SAVE.replacen("save_format: 1", "save_format: 99", 1), Some("save"), "newer Rangeband");
}

#[test]
fn what_is_none_of_these_has_no_kind() {
    faults("", None, "empty");
    faults("(name: \"Mine\")", None, "lacks the field “game”");
    faults(&SQUAD[..40], None, "ends before");
    faults(b"\x89PNG\r\n\x1a\n\0\0\xff\xfe", None, "");
    Desk::new().run("check absent.xws").fails(1, "no such file");
}

#[test]
fn the_manuals_scenarios_and_squad_are_sound() {
    let manuals = [
        (include_str!("../../docs/reference/xwing-scenarios.md"), "ron"),
        (include_str!("../../docs/reference/forces.md"), "json"),
    ];
    for (manual, language) in manuals {
        let examples = Vec::from_iter(manual.split("```").filter_map(|block| block.strip_prefix(language)));
        assert!(!examples.is_empty());
        for example in examples {
            check(example).succeeds();
        }
    }
    check(include_str!("../../docs/examples/rescue.ron")).succeeds();
}

#[test]
fn the_manuals_profile_is_checked_alone_or_in_a_list() {
    let profile = include_str!("../../docs/reference/forces.md")
        .split("```")
        .filter_map(|it| it.strip_prefix("ron"))
        .nth(1)
        .unwrap();
    let desk = Desk::new();
    desk.write("one.ron", profile);
    desk.write("list.ron", format!("[{}]", profile.replace("heavy", "hevy")));
    assert_eq!(desk.run("check one.ron --json").succeeds().json()["kind"], "profiles");
    assert!(desk.run("check list.ron").err.contains("Did you mean “heavy”?"));
}
