//! The scenarios, squads, companies and profiles in a player's folder, saved as people really save them.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::Desk;

const SCENARIOS: &str = include_str!("../../docs/reference/scenarios.md");
const FORCES: &str = include_str!("../../docs/reference/forces.md");

fn examples<const COUNT: usize>(manual: &'static str, language: &str) -> [&'static str; COUNT] {
    Vec::from_iter(manual.split("```").filter_map(|block| block.strip_prefix(language))).try_into().unwrap()
}

fn home() -> Desk {
    let desk = Desk(TempDir::with_prefix("Mes jeux d’été ").unwrap());
    ["scenarios", "profiles"].into_iter().for_each(|folder| std::fs::create_dir(desk.path(folder)).unwrap());
    desk
}

/// The same text as other programs would write it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| notepad.encode_utf16().flat_map(bytes).collect();
    vec![notepad.clone().into(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]
}

/// Each change is made alone, and must find its place.
fn typings<'a>(text: &'a str, changes: &'a [(&str, &str)]) -> impl Iterator<Item = Vec<u8>> + 'a {
    changes.iter().map(move |(from, to)| {
        assert!(text.contains(from), "{from}");
        text.replace(from, to).into()
    })
}

fn own_entries(desk: &Desk) -> Vec<Value> {
    let listed = desk.run("list --json").succeeds().json();
    listed["scenarios"].as_array().unwrap().iter().filter(|entry| entry["file"].is_string()).cloned().collect()
}

#[test]
fn the_manuals_variants_are_listed_and_played_by_id() {
    let desk = home();
    for (id, text) in ["convoy", "cages", "drill"].into_iter().zip(examples::<3>(SCENARIOS, "ron")) {
        desk.write(&format!("scenarios/{id}.ron"), text);
        assert_eq!(desk.run(&format!("sim {id} --games 2 --json")).succeeds().json()["games"], 2);
    }
    let names = Vec::from_iter(own_entries(&desk).into_iter().map(|entry| entry["name"].clone()));
    assert_eq!(names, ["One cage each", "Slow convoy", "Cannon drill"]);
    desk.run("sim convoi --games 1").fails(1, "Did you mean “convoy”?");
}

#[test]
fn a_faulty_scenario_is_listed_with_its_faults_and_none_hides_a_shipped_one() {
    let (desk, [convoy, ..]) = (home(), examples::<3>(SCENARIOS, "ron"));
    desk.write(
        "scenarios/bad.ron",
        convoy.replace("Gunner", "Guner").replace("escaped_to_win: 3", "escaped_to_win: 9"),
    );
    desk.write("scenarios/dogfight.ron", convoy);
    ["notes.txt", ".#bad.ron", "bad.ron~"].into_iter().for_each(|name| desk.write(&format!("scenarios/{name}"), "x"));
    let [bad, shadow] = own_entries(&desk).try_into().unwrap();
    assert_eq!(bad["faults"].as_array().unwrap().len(), 2);
    assert_eq!(shadow["id"], shadow["file"]);
    assert!(
        desk.run("list").succeeds().out.contains("bad.ron:6:40: There is no upgrade “Guner”. Did you mean “gunner”?")
    );
}

#[test]
fn a_scenario_plays_the_same_however_it_was_saved() {
    let clean = examples::<3>(SCENARIOS, "ron")[0].replace("Slow convoy", "Convoi très lent");
    let outcome = |name: &str, bytes: &[u8]| {
        let desk = home();
        desk.write(&format!("scenarios/{name}"), bytes);
        let mut played = desk.run("sim DÉJÀ-VU --games 3 --seed 7 --json").succeeds().json();
        played.as_object_mut().unwrap().retain(|field, _| !field.contains("second") && field != "scenario");
        (own_entries(&desk)[0]["name"].clone(), played)
    };
    let expected = outcome("déjà-vu.ron", clean.as_bytes());
    assert_eq!(expected.0, "Convoi très lent");
    let changes = [
        ("game: \"xwing\",", "// Mine\n GAME : \" X-Wing \", /* for now */"),
        ("[1, 2, 3]", "[1.0, 2.0, 3.0,]"),
        ("Ready(\"vaders-hunters\")", "ready(\" Vaders Hunters\",)"),
    ];
    for bytes in savings(&clean).into_iter().chain(typings(&clean, &changes)) {
        assert_eq!(outcome("déjà-vu.ron", &bytes), expected, "{}", String::from_utf8_lossy(&bytes));
    }
    for name in ["Déjà vu.RON", " déjà vu . ron ", "déjà_vu.ron.txt"] {
        assert_eq!(outcome(name, clean.as_bytes()), expected, "{name}");
    }
}

#[test]
fn a_squad_reads_the_same_however_it_was_saved() {
    let (desk, clean) = (home(), examples::<1>(FORCES, "json")[0].replace("Two aces", "Deux héros"));
    let changes = [
        ("soontirfel", " Soontir FEL "),
        ("\"faction\"", "\"Faction\""),
        ("\"name\": \"Deux", "\"points\": 2.0, \"name\": \"Deux"),
    ];
    for bytes in savings(&clean).into_iter().chain(typings(&clean, &changes)) {
        desk.write("Héros.XWS", &bytes);
        assert_eq!(desk.run("check Héros.XWS --json").succeeds().json()["points"], 73);
    }
}

#[test]
fn a_company_may_recruit_the_players_profiles_however_both_were_saved() {
    let (desk, [company, profile, with_figure, _]) = (home(), examples(FORCES, "ron"));
    desk.write("profiles/red.ron", with_figure);
    desk.write("red.ron", company.replace("halberdier", "red-halberdier"));
    desk.run("check red.ron").succeeds();
    desk.write("watch.ron", company);
    desk.run("check watch.ron").fails(1, "watch.ron:2:77: There is no profile “halberdier”.");

    let changes =
        [("cost: 26,", "COST: 26.0, // Too cheap?"), ("\"halberdier\"", "\" Halberdier \""), ("Trooper", "trooper")];
    for bytes in savings(profile).into_iter().chain(typings(profile, &changes)).chain([format!("[{profile},]").into()])
    {
        desk.write("profiles/Mes héros.RON", bytes);
        assert_eq!(
            desk.run("check watch.ron --json").succeeds().json(),
            json!({ "kind": "company", "faults": [], "notes": [] })
        );
    }
    for bytes in savings(company)
        .into_iter()
        .chain(typings(company, &[("lantern-captain", "Lantern Captain "), ("])", ",],) // Mine")]))
    {
        desk.write("watch.ron", bytes);
        desk.run("check watch.ron").succeeds();
    }

    desk.write("profiles/other.ron", profile.replace("halberdier", "swordhand").replace("life: 8", "life: 0"));
    let notes = desk.run("check watch.ron").succeeds().out;
    assert!(
        notes.contains("other.ron:3:9: There is a profile “swordhand” already") && notes.contains("“life” must be"),
        "{notes}"
    );
}
