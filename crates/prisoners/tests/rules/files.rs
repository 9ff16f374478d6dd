//! Scenario files: what they can change, and how a bad one is refused.

use rangeband_core::{Document, Faults, play_out, player_rng};

use crate::scene::*;

/// A file whose second line is `fields`.
fn read(fields: &str) -> Result<Scenario, Faults> {
    let text = format!("(game: \"prisoners\", name: \"\", north: Ready(\"cinder-host\"),\n{fields}\n)");
    let document = Document::parse("test.ron", &text)?;
    document.read::<ScenarioFile>()?.resolve(Library::shipped()).map_err(|field_faults| document.faults(field_faults))
}

#[test]
fn each_fault_is_named_at_its_place() {
    let four = r#"south: Company((name: "", models: ["lantern-captain", "swordhand", "swordhand", "matchlock"])),"#;
    let placed = |starts: &str| format!("{four} terrain: ReadyMade, positions: (south: [{starts}])");
    let ready = |fields: &str| format!(r#"south: Ready("lantern-company"), {fields}"#);
    // Each has the text that the fault should point at.
    let cases = [
        (r#"south: Ready("lantren")"#.to_owned(), "unknown-company", "Ready"),
        (four.replace("matchlock", "matchlok"), "unknown-profile", "\"matchlok"),
        (ready("rules: (turns: 0)"), "range", "0"),
        (ready("rules: (contact: -1e300)"), "range", "-1e300"),
        (ready("rules: (deployment_depth: 16)"), "range", "16"),
        (ready("rules: (table_width: 10, deployment_depth: 2, normal_base: 2), cages: []"), "zone-full", "Ready"),
        (ready(r#"terrain: Fixed([(kind: "swamp", x: 5, y: 5)])"#), "unknown-terrain", "\"swamp"),
        (ready(r#"terrain: Fixed([(kind: "mire", x: 5, y: 16)])"#), "overlap", "(kind"),
        (ready(r#"cages: [(name: "A", holds: South, x: 40, y: 5)]"#), "off-table", "(name"),
        (ready(r#"damage_tables: [(id: "light", damage: [1, 2])]"#), "table-length", "[1"),
        (placed("At(1, 1)"), "positions", "[At"),
        (placed("At(1, 1), At(1, 2), At(5, 1), At(9, 1)"), "overlap", "At(1, 2)"),
        (placed(r#"Caged("S1"), At(1, 2), At(5, 1), At(9, 1)"#), "officer-caged", "Caged"),
        (placed(r#"At(1, 1), Caged("N1"), At(5, 1), At(9, 1)"#), "unknown-cage", "Caged"),
        (placed("At(1, 1), Late, At(5, 1), At(9, 1)"), "not-late", "Late"),
    ];
    for (fields, message, text) in cases {
        let faults = read(&fields).unwrap_err().0;
        let fault = faults.iter().find(|fault| fault.place.unwrap().line == 2).unwrap_or_else(|| panic!("{faults:?}"));
        assert_eq!(fault.cause.message, format!("prisoners-fault-{message}"), "{fields}");
        assert!(fields[fault.place.unwrap().column - 1..].starts_with(text), "{fields}: {fault:?}");
    }
}

#[test]
fn a_file_with_other_numbers_and_another_map_plays_to_its_end() {
    let scenario = read(
        r#"south: Ready("Salt Road Band"), terrain: Terraform,
        rules: (table_width: 18, table_depth: 20, deployment_depth: 3, turns: 2, extra_turn_roll: 7, contact: 0.2),
        cages: [
            (name: "A", holds: South, x: 3, y: 9), (name: "B", holds: South, x: 5, y: 9),
            (name: "C", holds: South, x: 17, y: 9), (name: "D", holds: North, x: 9, y: 11),
        ]"#,
    );
    for seed in 0..100 {
        let (mut game, mut chance) = (Prisoners::new(scenario.as_ref().unwrap()).unwrap(), Chance::seeded(seed));
        game.begin(&mut chance, &mut Events::ignored());
        play_out(&mut game, &mut chance, &mut player_rng(seed), &mut Events::ignored()).unwrap();
        let view = game.view(Viewer::Public);
        assert!(view.turn == 2 && view.cages.iter().all(|cage| cage.opened || cage.prisoner.is_some()), "seed {seed}");
    }
}
