//! `rangeband space-alert resolve` and `solve`, and `rangeband sim space-alert`.

use serde_json::{Value, json};

use crate::{Desk, Run};

const EXAMPLE: &str = include_str!("../../docs/examples/space-alert-game.ron");

fn resolve(text: &str, options: &str) -> Run {
    let desk = Desk::new();
    desk.write("game", text);
    desk.run(&format!("space-alert resolve game {options}"))
}

/// A Gunship in the white zone, and one board.
fn gunship(board: &str) -> String {
    let threats = [json!({ "card": "E1-05", "turn": 1, "zone": "white" })];
    json!({ "trajectories": { "white": 3 }, "threats": threats, "crew": [Vec::from_iter(board.split(' '))] })
        .to_string()
}

#[test]
fn a_game_is_told_turn_by_turn_and_scored() {
    let told = resolve(EXAMPLE, "").out;
    for words in ["Turn 13", "Captain fires the white heavy laser.", "Fighter is destroyed.", "Worst zone, again"] {
        assert!(told.contains(words), "{words} in {told}");
    }
    let record = resolve(EXAMPLE, "--json").succeeds().json();
    assert_eq!(record["steps"].as_array().unwrap().len(), 39);
    assert!(told.trim_end().ends_with(&format!("+{}", record["final"]["score"])), "{told}");
}

#[test]
fn a_lost_ship_names_its_cause_and_is_no_failure() {
    let game = gunship("- - - - - - - - - - - -").replace("E1-05", "SE1-01");
    assert!(resolve(&game, "").out.contains("Frigate deals a seventh damage to the white zone"));
    let end = &resolve(&game, "--json").succeeds().json()["final"];
    assert_eq!([&end["outcome"], &end["score"], &end["last_turn"]], [&json!("lost"), &Value::Null, &json!(6)]);
}

#[test]
fn the_odds_are_exact_fractions() {
    // One tile in six weakens the laser, and then two shots are too few.
    let odds = resolve(&gunship("C - A A C - - C - - - -"), "--odds --json").json();
    assert_eq!(odds["score_odds"], json!([{ "score": 2, "odds": [5, 6] }, { "score": -10, "odds": [1, 6] }]));
    assert_eq!(odds["mean_score"], json!([0, 1]));
}

#[test]
fn a_seed_repeats_the_shuffle() {
    let tiles = |seed| {
        resolve(&gunship("- - - - - - - - - - - -"), &format!("--json --seed {seed}")).json()["damage_tiles"].take()
    };
    assert_eq!(tiles("1"), tiles("1"));
    assert_ne!(tiles("1"), tiles("2"));
}

#[test]
fn mistakes_are_refused_with_their_place_and_the_nearest_word() {
    for (from, to, wanted) in [
        ("E1-05", "Gunshp", "game:6:16: There is no threat card “Gunshp”. Did you mean “E1-05”?"),
        (r#""red", "-""#, r#""redd", "-""#, "game:13:10: There is no action “redd”. Did you mean “red”?"),
        (r#""C", "A", "A","#, r#""C","#, "game:12:9: A board has 12 slots, and this one has 10."),
        ("structure", "shield", "only one “shield” tile. Did you mean “structure”?"),
        (r#"["gravolift", "#, "[", "game:19:16: The white pile needs all 6 damage tiles, and has 5."),
        ("gravolift", "gravlift", "Did you mean “gravolift”?"),
    ] {
        assert_eq!(resolve(&EXAMPLE.replacen(from, to, 1), "").fails(1, wanted).out, "");
    }
}

#[test]
fn random_crews_play_to_the_end_and_their_saves_replay() {
    let desk = Desk::new();
    let tally = desk.run("sim space-alert --games 3 --save-dir . --json").succeeds().json();
    assert_eq!((&tally["games"], tally["wins"].as_array().unwrap().len()), (&json!(3), 1));
    assert_eq!(desk.run("replay space-alert-2.ron --json").succeeds().json()["finished"], true);
}

fn puzzle() -> Value {
    let threats = [("E1-07", 1, "red"), ("SE1-01", 3, "white"), ("I1-01", 5, "internal"), ("E1-05", 6, "blue")];
    let threats = threats.map(|(card, turn, zone)| json!({ "card": card, "turn": turn, "zone": zone }));
    json!({ "trajectories": { "red": 3, "white": 5, "blue": 2, "internal": 4 }, "threats": threats, "crew_size": 4 })
}

fn solve(puzzle: &Value, options: &str) -> Run {
    let desk = Desk::new();
    desk.write("puzzle", puzzle.to_string());
    desk.run(&format!("space-alert solve puzzle {options}"))
}

#[test]
fn a_solved_plan_scores_what_it_claims_under_resolve() {
    for options in ["--any-cards --threads 1", "--threads 2 --seed 7"] {
        let found = solve(&puzzle(), &format!("--seconds 0.3 --json {options}")).succeeds().json();
        assert!(found["plans_tried"].as_u64() > Some(0) && found["seconds"].as_f64() > Some(0.0));
        let mut game = puzzle();
        game["crew"] = found["crew"].clone();
        let mean = &resolve(&game.to_string(), "--odds --json").succeeds().json()["mean_score"];
        assert_eq!(found["mean_score"].as_f64(), mean[0].as_f64().zip(mean[1].as_f64()).map(|(sum, ways)| sum / ways));
        if options.contains("--any-cards") {
            assert!(!["heroic", "to:"].iter().any(|word| found["crew"].to_string().contains(word)));
        } else {
            assert!(!resolve(&game.to_string(), "--odds").out.contains("Note:"), "{found}");
        }
    }
}

#[test]
fn a_hopeless_mission_is_said_to_be_so() {
    let mut hopeless = puzzle();
    (hopeless["crew_size"], hopeless["threats"][2]["card"]) = (json!(1), json!("SI2-05"));
    let told = solve(&hopeless, "--seconds 0.05 --threads 1").succeeds().out;
    assert!(told.contains("Captain") && told.contains("No plan was found that survives"), "{told}");
}

#[test]
fn solve_refuses_a_bad_crew_size_or_time() {
    let mut bad = puzzle();
    bad["crew_size"] = json!(9);
    solve(&bad, "").fails(1, "puzzle:1:");
    bad.as_object_mut().unwrap().remove("crew_size");
    solve(&bad, "").fails(1, "crew_size");
    for seconds in ["0", "nan", "1e99", "soon"] {
        solve(&puzzle(), &format!("--seconds {seconds}")).fails(2, "seconds above 0");
    }
}

#[test]
fn json_notes_an_illegal_table_and_a_misnamed_or_unfightable_threat_is_a_fault() {
    let (desk, game) = (Desk::new(), include_str!("../../docs/examples/space-alert-game.ron"));
    for (card, notes) in [("E1-05", 0), ("E1-07", 1)] {
        desk.write("game.ron", game.replace("E1-05", card));
        for options in ["", "--odds"] {
            let report = desk.run(&format!("space-alert resolve game.ron --json {options}")).succeeds().json();
            assert_eq!(report["notes"].as_array().unwrap().len(), notes);
        }
    }
    desk.write("game.ron", game.replace(r#""E1-07""#, r#""E1-07", name: "fighter""#));
    desk.run("check game.ron").succeeds();
    desk.write("game.ron", game.replace(r#""E1-07""#, r#""E1-07", name: "Frigate""#));
    desk.run("check game.ron").fails(1, "E1-07 is “Fighter”, and not “Frigate”");

    for card in [r#", card: "I1-01""#, ""] {
        let timeline = format!(
            r#"(mode: "test-run", phase_ends: [180, 320], threats: [(at: 15, turn: 1, zone: internal{card})])"#
        );
        desk.write("run.ron", format!(r#"(game: "space-alert", name: "Short", players: 2, timeline: {timeline})"#));
        desk.run("check run.ron").fails(1, "This mode has no action that can fight");
    }
}
