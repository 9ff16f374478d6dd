//! Squads in the XWS format.

use rangeband_core::{Document, Faults, Place, decode, player_rng};
use rangeband_xwing::*;
use serde_json::{Value, json};

const SAMPLE: &str = r#"{
  "name": "Équipe d’essai", "faction": "imperial", "damagedeck": "core2",
  "pilots": [
    { "name": "felswrath", "ship": "tieinterceptor", "upgrades": { "mod": ["stealthdevice"] } },
    { "name": "academypilot", "ship": "tiefighter" },
    { "name": "academypilot", "ship": "tiefighter" },
    { "name": "majorrhymer", "ship": "tiebomber", "upgrades": { "torpedo": ["advprotontorpedoes"], "ept": ["deadeye"] } }
  ]
}"#;

fn cards() -> &'static Cards {
    &Library::shipped().cards
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Import, Faults> {
    Import::read(&Document::parse("squad", &decode("squad", bytes.as_ref())?)?, 100, cards())
}

fn accepted(bytes: impl AsRef<[u8]>) -> Squad {
    read(bytes).and_then(Import::accepted).unwrap()
}

fn faults(text: &str) -> Vec<&'static str> {
    let faults = read(text).and_then(Import::accepted).unwrap_err();
    faults.0.into_iter().map(|fault| fault.cause.message).collect()
}

fn exported(squad: &Squad) -> Value {
    serde_json::to_value(squad.to_xws(cards()).unwrap()).unwrap()
}

#[test]
fn x_63_a_squad_is_one_json_object_however_it_was_saved() {
    let clean = accepted(SAMPLE);
    assert_eq!((clean.faction, clean.points(cards()), &*clean.name), (Some(Faction::Imperial), 83, "Équipe d’essai"));
    let notepad = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    assert_eq!(accepted(&notepad), clean);
    assert_eq!(accepted(Vec::from_iter(notepad.encode_utf16().flat_map(u16::to_be_bytes))), clean);
    let sloppy = SAMPLE.replace("academypilot", " Academy Pilot").replace("\"ship", "\"SHIP").replace("ept", "EPT ");
    assert_eq!(accepted(sloppy.replace("imperial", "Imperial ").replace("core2", "Core2")), clean);
    assert_eq!(faults(&format!(r#"{{ "container": [{SAMPLE}] }}"#)), ["xwing-xws-container"]);
}

#[test]
fn x_64_points_vendor_and_version_are_ignored_and_no_other_field_is() {
    let with = |fields: &str| SAMPLE.replacen('{', &format!("{{ {fields},"), 1);
    let squad = accepted(with(r#""points": 7.0, "version": 4, "vendor": { "any": [{ "thing": null }] }"#));
    assert_eq!((&squad, squad.damage_deck), (&accepted(SAMPLE), DamageDeck::Core2));
    let written = exported(&squad);
    assert_eq!((&written["version"], &written["points"], written.get("vendor")), (&json!("1.0.0"), &json!(83), None));

    assert_eq!(faults(&with(r#""descripton": "x""#)), ["file-unknown-field"]);
    assert_eq!(accepted(with(r#""obstacles": ["coreasteroid0"]"#)).obstacles, ["coreasteroid0"]);
    assert_eq!(faults(&with(r#""obstacles": ["a", "b", "c", "d"]"#)), ["file-wrong-length"]);
    assert_eq!(accepted(SAMPLE.replace(r#""mod""#, r#""vendor": {"builder": {"x": 1}}, "mod""#)), accepted(SAMPLE));
    assert_eq!(faults(r#"{ "name": "Empty" }"#), ["file-missing-field"; 2]);
    assert_eq!(faults(r#"{ "faction": "rebel", "pilots": [] }"#), ["xwing-squad-size"]);
}

#[test]
fn x_65_a_pilot_needs_its_name_and_ship_and_each_upgrade_its_slot() {
    let one = |pilot: &str| format!(r#"{{ "faction": "rebel", "pilots": [{{ {pilot} }}] }}"#);
    let rookie = |more: &str| one(&format!(r#""name": "rookiepilot", "ship": "xwing", {more}"#));
    assert_eq!(accepted(rookie(r#""points": 1, "vendor": {}, "multisection_id": 2.0"#)).points(cards()), 21);
    assert_eq!(faults(&one(r#""name": "rookiepilot""#)), ["file-missing-field"]);
    assert_eq!(faults(&one(r#""name": 7, "ship": "xwing""#)), ["file-expected-text"]);
    assert_eq!(faults(&one(r#""name": "rookiepilot", "ship": "awing""#)), ["xwing-xws-ship"]);
    assert_eq!(faults(&rookie(r#""upgrades": { "droid": ["r2d2"] }"#)), ["xwing-xws-slot"]);
    assert_eq!(faults(&rookie(r#""upgrades": { "crew": ["r2f2"] }"#)), ["xwing-xws-wrong-slot"]);
}

#[test]
fn x_66_ids_follow_from_printed_names() {
    assert_eq!(
        ["Fel's Wrath", "Padmé", "Advanced Proton Torpedoes"].map(xws_id),
        ["felswrath", "padme", "advprotontorpedoes"]
    );
    cards().ships.iter().for_each(|card| assert_eq!(xws_id(&card.name), card.id));
    let bare = |id: &str| id.split("-swx").next().unwrap().to_owned();
    cards().pilots.iter().for_each(|card| assert_eq!(xws_id(&card.name), bare(&card.id)));
    cards().upgrades.iter().for_each(|card| assert_eq!(xws_id(&card.name), bare(&card.id)));
    let later = accepted(
        r#"{ "faction": "rebel", "pilots": [{ "name": "hansolo-swx57", "ship": "yt1300",
        "upgrades": { "crew": ["r2d2-swx22"], "Elite Talent": ["predator"] } }] }"#,
    );
    let written = &exported(&later)["pilots"][0];
    assert_eq!((&written["name"], &written["upgrades"]["crew"]), (&json!("hansolo-swx57"), &json!(["r2d2-swx22"])));
}

#[test]
fn x_67_an_illegal_squad_is_refused_with_every_fault_in_its_place() {
    let squad = SAMPLE.replace("stealthdevice", "antipursuitlasers").replace("deadeye", "deadey");
    let squad = squad.replace(r#""academypilot", "ship": "tiefighter""#, r#""soontirfel", "ship": "tieinterceptor""#);
    let found = read(squad.replace("damagedeck", "damagedek")).unwrap().faults.0;
    assert_eq!(
        Vec::from_iter(found.iter().map(|it| (it.place.unwrap().line, it.cause.message, it.cause.nearest.as_deref()))),
        [
            (2, "file-unknown-field", Some("damagedeck")),
            (3, "xwing-squad-points", None),
            (4, "xwing-squad-limit", None),
            (6, "xwing-squad-unique", None),
            (7, "xwing-xws-upgrade", Some("deadeye")),
        ]
    );
    assert_eq!(found[2].place, Some(Place { line: 4, column: 76 }));
}

#[test]
fn x_67_each_missing_card_is_named_and_the_rest_of_the_squad_is_kept() {
    let import = read(
        r#"{ "faction": "rebel", "pilots": [
            { "name": "homemadeace", "ship": "xwing", "upgrades": { "amd": ["zz9"], "ept": ["deadeye"] } },
            { "name": "rookiepilot", "ship": "xwing", "upgrades": { "amd": ["zz9"], "mod": ["shieldupgrade"] } },
            { "name": "rookiepilot", "ship": "xwing", "upgrades": { "amd": ["ownrobot"], "ept": ["daredevil"] } }
        ] }"#,
    );
    let import = import.unwrap();
    assert_eq!(
        (import.missing.join(" "), import.displaced.join(" ")),
        ("homemadeace zz9 ownrobot".into(), "daredevil".into())
    );
    assert_eq!((import.squad.points(cards()), import.squad.faults(100, cards())), (46, vec![]));
    assert_eq!(import.accepted().unwrap_err().0.len(), 4);
}

#[test]
fn x_68_the_variants_of_real_files_are_accepted() {
    let varied = SAMPLE.replace("imperial", "empire").replace("\"mod\"", "\"modification\"");
    assert_eq!(accepted(varied.replace("\"tiefighter\"", "\"tiefighter\", \"upgrades\": []")), accepted(SAMPLE));
    let squad = accepted(
        r#"{ "faction": "rebels", "version": "4.2.0", "obstacles": ["core-asteroid-0", "core-asteroid-1", "core-asteroid-2"],
            "description": "A \"quoted\"\nline", "pilots": [{ "name": "rookiepilot", "ship": "xwing" }] }"#,
    );
    assert_eq!((squad.faction, &*squad.obstacles[2]), (Some(Faction::Rebel), "coreasteroid2"));
    assert_eq!(accepted(exported(&squad).to_string()), squad);
}

#[test]
fn x_68_a_second_edition_file_is_told_apart() {
    for file in [
        r#"{ "faction": "galacticempire", "pilots": [{ "name": "darthvader", "ship": "tieadvancedx1" }] }"#,
        r#"{ "faction": "rebel", "pilots": [{ "id": "lukeskywalker", "upgrades": { "force-power": ["sense"] } }] }"#,
    ] {
        assert_eq!(faults(file), ["xwing-xws-second-edition"]);
    }
}

#[test]
fn export_then_import_gives_the_same_squad() {
    let factions = (0..100).zip(Faction::ALL.into_iter().cycle());
    let random = factions.map(|(seed, faction)| Squad::random(faction, 100, cards(), &mut player_rng(seed)));
    for mut squad in random.chain(Library::shipped().squads.iter().map(|it| it.squad.clone())) {
        // A file of ours may leave a pilot's ship out, and XWS never does.
        let faction = squad.faction(cards());
        squad.ships.iter_mut().for_each(|ship| ship.ship = ship.flown(faction, cards()).unwrap().1.id.clone());
        let text = serde_json::to_string_pretty(&squad.to_xws(cards()).unwrap()).unwrap();
        assert_eq!(accepted(text), squad);
    }
}
