//! A player's own scenario files, good and bad.

use crate::{Desk, Run};

const DUEL: &str = r#"(
    game: "xwing",
    name: "Duel",
    rebel: Squad((ships: [(pilot: "Luke Skywalker", upgrades: ["r2d2"])])),
    imperial: Ready("vaders-hunters"),
    asteroids: 6,
)"#;

fn sim(scenario: impl AsRef<[u8]>) -> Run {
    let desk = Desk::new();
    desk.write("mine.ron", scenario);
    desk.run("sim mine.ron --games 3 --json")
}

#[test]
fn a_scenario_file_plays_in_any_usual_encoding() {
    assert_eq!(sim(DUEL).succeeds().json()["games"], 3);
    sim(format!("\u{feff}{}", DUEL.replace('\n', "\r\n"))).succeeds();
    sim(Vec::from_iter(format!("\u{feff}{DUEL}").encode_utf16().flat_map(u16::to_le_bytes))).succeeds();
    let latin = Vec::from_iter(DUEL.replace("Duel", "Duél").chars().map(|letter| letter as u8));
    sim(latin).fails(1, "mine.ron:3:14: This is not UTF-8 text. Open the file in an editor, and save it as UTF-8.");
}

#[test]
fn the_manuals_scenario_plays() {
    let manual = include_str!("../../docs/reference/xwing-scenarios.md");
    sim(manual.split("```").find_map(|block| block.strip_prefix("ron")).unwrap()).succeeds();
}

#[test]
fn a_fault_gives_its_line_and_column_and_the_nearest_word() {
    let run = sim(DUEL.replace("r2d2", "r2d3"));
    assert_eq!(run.err, "mine.ron:4:64: There is no upgrade “r2d3”. Did you mean “r2d2”?\n");
    assert_eq!((run.code, run.json()["error"].as_str()), (Some(1), Some(run.err.trim_end())));
}

#[test]
fn each_fault_of_a_scenario_is_put_in_words() {
    let starting = |start: &str| format!("positions: (rebel: [{start}])");
    let at_centre = |state: &str| starting(&format!("(x: 450, y: 850, heading: 180, {state})"));
    for (from, to, saying) in [
        ("\"xwing\"", "\"chess\"".into(), "no game “chess”"),
        ("asteroids", "asteriods".into(), "Did you mean “asteroids”?"),
        ("\"Duel\",", "\"Duel\"".into(), "comma is missing"),
        ("vaders-hunters", "vader-hunter".into(), "Did you mean “vaders-hunters”?"),
        ("Luke Skywalker", "Luke Skywaker".into(), "no pilot"),
        (
            "[(pilot:",
            "[(pilot: \"Academy Pilot\"), (pilot:".into(),
            "Academy Pilot does not fly for this squad’s faction",
        ),
        ("\"r2d2\"", "\"r2d2\", \"r2d2\"".into(), "is unique"),
        ("r2d2", "gunner".into(), "no free slot for Gunner"),
        ("r2d2", "moldycrow".into(), "not allowed"),
        ("[(pilot: \"Luke Skywalker\", upgrades: [\"r2d2\"])]", "[]".into(), "from 1 to 16 ships"),
        ("asteroids: 6", "asteroids: 200".into(), "at most"),
        ("asteroids: 6", "mission: (points: 30)".into(), "costs 32 points, and the limit is 30"),
        ("asteroids: 6", "mission: (stolen_to_win: 3)".into(), "both sides unable to win"),
        ("asteroids: 6", "mission: (container_gap: 900)".into(), "no room for the Imperial set-up"),
        ("asteroids: 6", "table: (width: -1, depth: 900)".into(), "must be from"),
        ("asteroids: 6", starting("(x: 0, y: 0, heading: 0)"), "off the table"),
        ("asteroids: 6", at_centre("facedown: 3"), "enough damage"),
        ("asteroids: 6", at_centre("escort: true"), "cannot start with"),
        ("asteroids: 6", at_centre("faceup: [\"dent\"]"), "no damage card “dent”"),
    ] {
        let run = sim(DUEL.replace(from, &to)).fails(1, saying);
        assert!(run.err.starts_with("mine.ron:") && !run.err.contains(['{', '$']), "{}", run.err);
    }
}

#[test]
fn what_is_not_a_scenario_or_a_save_fails_in_one_line() {
    let desk = Desk::new();
    desk.write("empty.ron", "");
    desk.write("picture.png", b"\x89PNG\r\n\x1a\n\0\0\xff\xfe");
    desk.write("deep.ron", "[".repeat(100_000));
    desk.write("duel.ron", DUEL);
    for (arguments, saying) in [
        ("sim den-of-theives --games 1", "Did you mean “den-of-thieves”?"),
        ("sim absent.ron --games 1", "no such file"),
        ("sim empty.ron --games 1", "empty"),
        ("sim picture.png --games 1", "picture.png:"),
        ("sim deep.ron --games 1", "deep.ron:"),
        ("sim . --games 1", "cannot be read"),
        ("replay absent.ron", "no such file"),
        ("replay picture.png", "not a saved game"),
        ("replay duel.ron", "not a saved game"),
    ] {
        let run = desk.run(arguments).fails(1, saying);
        assert_eq!((run.out.as_str(), run.err.lines().count()), ("", 1), "{arguments}");
    }
}

#[test]
fn a_misspelt_field_or_force_hides_no_other_fault() {
    let prisoners = r#"(game: "prisoners", name: "P", south: Ready("lantern"), domnance: South,
        north: Company((name: "N", models: ["cinder-tyrant", "ravager", "ravager", "ravger"])))"#;
    for (file, words) in [
        (
            DUEL.replace("r2d2", "r2d3").replace("asteroids", "astroids").replace("vaders", "vader"),
            ["r2d3", "astroids", "vader-"],
        ),
        (prisoners.into(), ["lantern", "domnance", "ravger"]),
        (
            r#"(game: "space-alert", name: "S", clok: RealTime, soundtrack: "mission-99", players: 9)"#.into(),
            ["clok", "mission-99", "5"],
        ),
    ] {
        let desk = Desk::new();
        desk.write("mine.ron", &file);
        let faults = desk.run("check mine.ron --json").json()["faults"].to_string();
        assert!(words.iter().all(|word| faults.contains(word)), "{faults}");
    }
}
