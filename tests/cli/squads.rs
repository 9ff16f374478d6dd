//! Lists of text and containers in `check`, and `--squads`.

use serde_json::json;

use crate::Desk;

const CONTAINER: &str = r#"{ "container": [
    { "name": "Red", "faction": "rebel", "pilots": [{ "name": "lukeskywalker", "ship": "xwing" }] },
    { "name": "Black", "faction": "imperial", "pilots": [{ "name": "darthvader", "ship": "tieadvanced" }] } ] }"#;

fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("both.xwc", CONTAINER);
    desk.write("list.txt", "[b]Wedge Antilles (29)[/b]\n[i]Push the Limit (3)[/i]\n\n[b]Rookie Pilot (21)[/b]");
    desk.write("scout.txt", "Contracted Scout + Deadeye + Plasma Torpedoes");
    desk
}

#[test]
fn check_reads_a_list_and_each_squad_of_a_container() {
    let desk = desk();
    assert_eq!(desk.run("check list.txt").succeeds().out, "list.txt: a squad of 53 points, with no faults.\n");
    assert_eq!(desk.run("check list.txt --json").succeeds().json()["points"], 53);
    let found = desk.run("check both.xwc --json").succeeds().json();
    let squads = found["squads"].as_array().unwrap().iter().map(|it| json!([it["name"], it["points"], it["faults"]]));
    assert_eq!(Vec::from_iter(squads), [json!(["Red", 28, []]), json!(["Black", 29, []])]);
}

#[test]
fn check_names_the_choices_for_a_doubtful_name_and_says_what_to_do_with_a_link() {
    let desk = desk();
    desk.write("boba.txt", "Boba Fett");
    desk.run("check boba.txt").fails(1, "“Boba Fett - Firespray-31 (Imperial)” or “Boba Fett - Firespray-31 (Scum)”");
    desk.write("link.txt", "https://example.org/xwing/?f=Rebel%20Alliance&d=v4!s!0:18\n");
    desk.run("check link.txt").fails(1, "XWS export");
    desk.run("check scout.txt").fails(1, "An erratum took from the JumpMaster 5000");
}

#[test]
fn squads_are_files_ready_made_squads_or_one_of_a_container() {
    let desk = desk();
    desk.run("sim dogfight --games 1 --squads both.xwc#Black,list.txt --save-dir out").succeeds();
    let log = desk.run("replay out/dogfight-0.ron").succeeds().out;
    assert!(log.contains("Darth Vader") && log.contains("Wedge Antilles") && !log.contains("casual"), "{log}");
    let rated = desk.run("rate dogfight --games 10 --squads both.xwc#1,three-blades --json").succeeds().json();
    assert!(rated["win_chance"].as_f64().unwrap() < 0.3, "one ship does not beat a whole squad: {rated}");
    for (arguments, code, saying) in [
        ("sim dogfight --games 1 --squads both.xwc,list.txt", 1, "#2 Black, 29 points"),
        ("sim dogfight --games 1 --squads red-flite,list.txt", 1, "Did you mean “red-flight”?"),
        ("sim dogfight --games 1 --squads absent.xws,list.txt", 1, "no such file"),
        ("sim dogfight --games 1 --squads list.txt", 2, "two squads"),
        ("sim prisoners --games 1 --squads list.txt,list.txt", 1, "Only an X-Wing scenario"),
        ("rate out/dogfight-0.ron --squads list.txt,list.txt", 1, "keeps its own"),
        ("play dogfight --squads scout.txt,list.txt", 1, "--casual"),
    ] {
        desk.run(arguments).fails(code, saying);
    }
}

#[test]
fn x_l7_a_casual_game_saves_replays_and_is_marked() {
    let desk = desk();
    desk.run("sim dogfight --games 1 --bots quick --squads scout.txt,list.txt --casual --save-dir out").succeeds();
    let replayed = desk.run("replay out/dogfight-0.ron --json").succeeds().json();
    assert_eq!((&replayed["casual"], &replayed["finished"]), (&json!(true), &json!(true)));
    assert!(desk.run("replay out/dogfight-0.ron").succeeds().out.starts_with("Dogfight (casual game)"));
}
