//! Space Alert's campaign, its short missions and its expansion, on the command line.

use serde_json::{Value, json};

use crate::Desk;

fn table(setup: Value) -> Value {
    let threats = [json!({ "card": "E1-07", "turn": 6, "zone": "blue" })];
    json!({ "trajectories": { "blue": 7 }, "threats": threats, "crew": vec![["-"; 12]; 4], "setup": setup })
}

#[test]
fn the_campaign_is_listed_played_by_computers_checked_and_replayed() {
    let desk = Desk::new();
    assert!(desk.run("list").succeeds().out.contains("space-alert-campaign"));
    desk.run("sim space-alert-campaign --games 2 --bots quick --save-dir .").succeeds();
    let mut logs = String::new();
    for save in ["space-alert-campaign-0.ron", "space-alert-campaign-1.ron"] {
        desk.run(&format!("check {save}")).succeeds();
        assert_eq!(desk.run(&format!("replay {save} --json")).succeeds().json()["finished"], true);
        logs += &desk.run(&format!("replay {save}")).succeeds().out;
    }
    assert!(logs.contains("Mission 1 · Repairs") && logs.contains("Mission 2 · Phase 1"), "{logs}");
}

#[test]
fn a_table_starts_with_its_carried_damage_and_its_one_squad() {
    let desk = Desk::new();
    let setup = json!({ "carried_damage": { "white": ["reactor", "shield"] }, "stored_squads": ["lower-red"] });
    desk.write("game.json", table(setup).to_string());
    let report = desk.run("space-alert resolve game.json --json").succeeds().json();
    let start = &report["steps"][0]["state"];
    assert_eq!([&start["shield"]["white"], &start["reactor"]["white"], &start["damage"]["white"]], [0, 2, 2]);
    assert_eq!(start["stored_squad"], json!({ "lower-red": "active", "upper-blue": "none" }));
    assert_eq!(report["final"]["squads_disabled"], 1);
    for (setup, fault) in [
        (json!({ "carried_damage": { "red": ["shield", "shield"] } }), "only one “shield” tile"),
        (json!({ "stored_squads": ["upper-white"] }), "only in upper blue and in lower red"),
    ] {
        desk.write("game.json", table(setup).to_string());
        desk.run("space-alert resolve game.json").fails(1, fault);
    }
}

#[test]
fn a_file_that_uses_the_expansion_is_refused_by_name() {
    let (desk, game) = (Desk::new(), table(json!({})).to_string());
    for (word, file) in [
        ("SE3-105", game.replace("E1-07", "SE3-105")),
        ("red+A", game.replacen("\"-\"", "\"red+A\"", 1)),
        ("advanced", game.replacen("\"-\"", "\"advanced\"", 1)),
        ("double_actions", table(json!({ "double_actions": true })).to_string()),
        ("specialisations", table(json!({ "specialisations": ["medic"] })).to_string()),
    ] {
        desk.write("game.json", file);
        for command in ["check", "space-alert resolve"] {
            desk.run(&format!("{command} game.json")).fails(1, &format!("“{word}” belongs to the expansion"));
        }
    }
}

#[test]
fn a_short_mission_is_scored_after_turn_8_and_has_no_later_threat() {
    let desk = Desk::new();
    let mut game = table(json!({}));
    game["mode"] = json!("short-mission");
    (game["crew"][0][0], game["crew"][0][1]) = (json!("to:lower-white"), json!("C"));
    desk.write("game.json", game.to_string());
    let end = desk.run("space-alert resolve game.json --json").succeeds().json()["final"].take();
    // A point at the window, less two tiles from the Fighter's Y, in one zone. It is still there at the jump.
    assert_eq!([&end["last_turn"], &end["score"], &end["threats_survived"]], [8, 1 - 2 - 2, 0]);
    let timeline = "(phase_ends: [60, 120], threats: [(at: 5, turn: 8, zone: red)])";
    desk.write("late.ron", format!(r#"(game: "space-alert", name: "Late", timeline: {timeline})"#));
    desk.run("check late.ron").fails(1, "1 to 7");
}
