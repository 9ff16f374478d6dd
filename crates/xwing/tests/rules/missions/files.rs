//! What a mission's file may say, and how it is told what it may not.

use super::*;

/// Rescue, with the first of these words replaced.
#[track_caller]
fn edited(old: &str, new: &str) -> String {
    assert!(RESCUE.contains(old), "Rescue does not say {old}");
    RESCUE.replacen(old, new, 1)
}

/// Rescue, with more fields.
fn with(fields: &str) -> String {
    edited("asteroids: 6,", &format!("asteroids: 6, {fields},"))
}

fn with_ability(ability: &str) -> String {
    edited("Always(rule: Cannot(Act))", ability)
}

/// Requires one fault, on a line that has these words. Gives the word that it suggests.
#[track_caller]
fn assert_fault(text: &str, message: &str, line: &str) -> Option<String> {
    let Err(Faults(faults)) = checked(text) else { panic!("there is no {message}") };
    assert_eq!(Vec::from_iter(faults.iter().map(|fault| fault.cause.message)), [message], "{line}");
    let found = text.lines().nth(faults[0].place.unwrap().line - 1).unwrap();
    assert!(found.contains(line), "{message} is placed at {found}");
    faults[0].cause.nearest.clone()
}

#[test]
fn an_unknown_name_is_placed_and_answered_with_the_nearest() {
    let cases = [
        (r#"(points: "points")"#, r#"(points: "pionts")"#, "xwing-script-unknown-name", "points"),
        ("most: Of(20)", r#"most: Of("pionts")"#, "xwing-script-unknown-name", "points"),
        (
            r#"Top], only: [HasCard(Chosen, "squadmate")"#,
            r#"Top], only: [HasCard(Chosen, "sqadmate")"#,
            "xwing-script-unknown-name",
            "squadmate",
        ),
        (r#"picture: "damage""#, r#"picture: "damadge""#, "xwing-unknown-picture", "damage"),
        ("Cannot(Act)", "Canot(Act)", "file-unknown-word", "Cannot"),
        ("initiative:", "initative:", "file-unknown-field", "initiative"),
        (
            r#"imperial: (points: "points")"#,
            r#"imperial: (reinforcements: (pilot: "acadmypilot", zone: []))"#,
            "xwing-unknown-pilot",
            "academypilot",
        ),
        (
            "// With squads of 100 points, add this: mission: (points",
            "mission: (pionts",
            "file-unknown-field",
            "points",
        ),
    ];
    for (old, new, message, nearest) in cases {
        assert_eq!(assert_fault(&edited(old, new), message, new).as_deref(), Some(nearest));
    }
    for effect in [r#"Mark(You, "cargo", 1)"#, r#"Tally("laps", 1)"#, r#"If(only: [Near(You, "buoys", 1)], then: [])"#]
    {
        assert_fault(&with_ability(&format!("Action(then: [{effect}])")), "xwing-script-unknown-name", effect);
    }
    let misnamed = asset("scenarios/asteroid-run").replace(r#"Ready("asteroid-run")"#, r#"Ready("astroid-run")"#);
    assert_eq!(assert_fault(&misnamed, "xwing-unknown-mission", "astroid").as_deref(), Some("asteroid-run"));
}

#[test]
fn a_number_outside_its_limits_is_placed_where_it_is_written() {
    let changed = "mission: (points: 100, shields: 21)";
    assert_fault(
        &edited("// With squads of 100 points, add this: mission: (points: 100, shields: 6)", changed),
        "file-out-of-range",
        changed,
    );
    assert_fault(&edited("value: 2,", "value: 21,"), "file-out-of-range", "value: 21");
    assert_fault(&edited("value: 2,", "value: 2.5,"), "file-expected-whole", "value: 2.5");
    assert_fault(&edited("hull: 4", "hull: 0"), "file-out-of-range", "(");
    assert_fault(&edited("by: 200),", "by: -1),"), "file-out-of-range", "Asteroids(");
    for (rounds, message) in [("0", "file-out-of-range"), ("201", "file-out-of-range"), ("7.5", "file-expected-whole")]
    {
        assert_fault(&with(&format!("rounds: {rounds}")), message, "rounds");
    }
    assert!(checked(&with("rounds: 200")).is_ok());
}

#[test]
fn lists_and_abilities_are_limited() {
    let markers = |count| {
        with(&format!(
            "markers: [{}]",
            String::from_iter((0..count).map(|nth| format!(r#"(id: "m{nth}", name: "", side: Rebel),"#)))
        ))
    };
    assert!(checked(&markers(8)).is_ok());
    assert_fault(&markers(9), "file-too-many-items", "markers");
    let nested =
        |depth| (0..depth).fold("Gain(You, Focus)".to_owned(), |inner, _| format!("If(only: [], then: [{inner}])"));
    assert!(checked(&with_ability(&format!("Action(then: [{}])", nested(3)))).is_ok());
    let searches = |depth| {
        (0..depth).fold("Ionised(Chosen)".to_owned(), |inner, _| format!("Exists((who: All, only: [{inner}]))"))
    };
    let cases = [
        (format!("Action(then: [{}])", nested(4)), "xwing-script-too-deep"),
        (format!("Action(only: [{}], then: [])", searches(3)), "xwing-script-too-deep"),
        (format!("Action(then: [{}])", "Gain(You, Focus),".repeat(61)), "xwing-script-too-large"),
        ("Action(then: [Damage(You, 21)])".into(), "xwing-script-too-large"),
        ("Action(then: [Fly([(bearing: TurnLeft, speed: 4)], White)])".into(), "xwing-script-no-template"),
    ];
    for (ability, message) in cases {
        assert_fault(&with_ability(&ability), message, &ability);
    }
    let heavy =
        |count| with_ability(&format!("Action(only: [{}], then: [])", format!("{},", searches(2)).repeat(count)));
    assert!(checked(&heavy(8)).is_ok());
    assert_fault(&heavy(9), "xwing-mission-too-heavy", "rules: Own");
}

#[test]
fn a_mission_that_contradicts_itself_is_refused() {
    let marker = |more| format!(r#"markers: [(id: "flag", name: "Flag", side: Imperial, {more})]"#);
    let role = with(&marker("")).replacen("Place(side: Rebel,", r#"Place(side: Rebel, markers: [("flag", 1)],"#, 1);
    let cases = [
        (with(r#"counters: ["laps", "Laps"]"#), "xwing-mission-id-twice", "counters"),
        (with(&marker("stacks: true, passes: WhenLost")), "xwing-mission-stack-passes", "markers"),
        (role, "xwing-mission-role", "Place(side: Rebel"),
        (
            with(r#"objects: [(id: "buoys", name: "Buoy", count: 2, width: 20)]"#),
            "xwing-mission-placed-once",
            "setup: [",
        ),
        (edited("Place(side: Imperial", "ChooseEdge, Place(side: Imperial"), "xwing-mission-late-edge", "setup: ["),
        (edited("Rebel, edges: [Top]", "Rebel, edges: []"), "xwing-mission-no-edge", "exits"),
        (edited("rules: Own", "dogfight: (), rules: Own"), "xwing-rules-in-dogfight", "rules: Own"),
        (with(r#"sums: [(of: ["points", "shields"], at_most: [37])]"#), "xwing-no-winner", r#"id: "shields""#),
    ];
    for (text, message, line) in cases {
        assert_fault(&text, message, line);
    }
}

#[test]
fn a_mission_needs_a_victory_that_could_be_met() {
    let start = r#"(game: "xwing", name: "", rebel: Ready("red-flight"), imperial: Ready("black-flight"),"#;
    let bare = |fields: &str| format!("{start} rules: Own(({ONE_STEP_EACH},\n{fields})))");
    assert_fault(&bare("victories: []"), "xwing-mission-no-victory", "victories");
    assert_fault(&bare(r#"victories: [(id: "", side: Rebel, only: [])]"#), "xwing-mission-no-test", "victories");
    assert_fault(
        &bare(r#"victories: [(id: "", side: Rebel, only: [Exists((state: Escaped))])]"#),
        "xwing-script-no-ship",
        "victories",
    );
    assert_fault(&bare("victories: [], points_decide: true, asteroids: 1"), "xwing-no-asteroid-step", "game");
    assert!(checked(&bare("victories: [], points_decide: true")).is_ok());
}

#[test]
fn a_zone_with_no_room_is_refused() {
    assert_fault(&edited("[Left], by: 100", "[Left], by: 39"), "xwing-no-room", "rebel: Squad");
    assert_fault(
        &edited("Within(edges: [Right], by: 200)", "Within(edges: [Bottom], by: 200)"),
        "xwing-no-room",
        "imperial: Squad",
    );
    assert_fault(
        &edited("Within(edges: [Right], by: 200)", "Apart(from: Ships(Rebel), by: 2000)"),
        "xwing-no-room",
        "imperial: Squad",
    );
    let narrow =
        r#"imperial: (reinforcements: (pilot: "bountyhunter", zone: [Beyond(edges: [Top, Bottom], by: 420)]))"#;
    assert_fault(&edited(r#"imperial: (points: "points")"#, narrow), "xwing-mission-no-room", narrow);
}

#[test]
fn a_squad_that_starts_on_the_table_must_be_given_its_role() {
    let fixed = |more| {
        asset("scenarios/asteroid-run").replace(
            "rebel: Printed,",
            &format!("rebel: Printed, positions: (rebel: [(x: 450, y: 450, heading: 0, {more})]),"),
        )
    };
    assert_fault(&fixed(""), "xwing-start-role", "positions");
    assert!(checked(&fixed("disabled: true")).is_ok());
}

#[test]
fn ids_and_names_match_however_they_are_typed() {
    let plain = checked(RESCUE).unwrap();
    let retyped = [
        ("token_ships", "TokenShips"),
        ("ActivationStart", "activation_start"),
        ("side: Rebel", r#"Side: "REBEL""#),
        ("hull: 4", "hull: 4.0"),
        ("value: 36", "value: 36.0"),
        (r#"picture: "protect""#, r#"picture: "Protect""#),
        ("Exists((who: Own, state: Escaped))", "Exists(who: Own, state: Escaped)"),
        ("initiative: Rebel", "initiative: Some(Rebel)"),
        ("\n", "\r\n"),
    ];
    for (old, new) in retyped {
        assert_eq!(checked(&RESCUE.replace(old, new)).as_ref(), Ok(&plain), "{new}");
    }
    assert_eq!(checked(&serde_json::to_string(&read(RESCUE)).unwrap()).as_ref(), Ok(&plain));

    let loose =
        RESCUE.replace(r#""squadmate")"#, r#""Squad Mate")"#).replace(r#"shields: "shields""#, "shields: SHIELDS");
    for seed in 0..5 {
        let [one, other] = [&plain, &checked(&loose).unwrap()].map(|it| played_out(it, seed).unwrap());
        assert_eq!((one.round, one.winner, one.ships[3].shields), (other.round, other.winner, other.ships[3].shields));
    }
}

#[test]
fn a_mission_may_point_only_at_rules_of_the_reference() {
    let citing = |number| edited(r#"name: "Protect","#, &format!(r#"name: "Protect", rule: "{number}","#));
    assert_eq!(checked(&citing("x n18")).unwrap().rules.special_rules[0].rule.0, "X-N18");
    assert_fault(&citing("xn44"), "file-bad-value", "xn44");
}

#[test]
fn the_walk_through_quotes_the_example_as_it_is() {
    let words = |text: &str| String::from_iter(text.split_whitespace());
    let page = include_str!("../../../../../docs/reference/missions.md");
    let walk = page.split("\n## ").find(|section| section.starts_with("A walk through")).unwrap();
    let quoted = Vec::from_iter(walk.split("```").filter_map(|block| block.strip_prefix("ron")));
    assert!(quoted.len() >= 5);
    quoted.iter().for_each(|block| assert!(words(RESCUE).contains(&words(block)), "{block}"));
}
