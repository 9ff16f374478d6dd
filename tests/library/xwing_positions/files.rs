//! Positions as a person writes them.

use rangeband::playable::Playable;
use rangeband_core::{Document, Faults, Game, Loaded, Record, Seat, Viewer};
use rangeband_xwing::{Decision, Dial, ObjectState, Phase, ShipId, Side, XWing};

fn start(mission: &str, luke: &str, tie: &str, more: &str) -> Result<Record<XWing>, Faults> {
    let text = format!(
        r#"(game: "xwing", name: "Test", rules: Ready("{mission}"), asteroids: 0,
        rebel: Squad((ships: [(pilot: "lukeskywalker", upgrades: ["protontorpedoes"])])),
        imperial: Squad((ships: [(pilot: "scimitarsquadronpilot", upgrades: ["seismiccharges"]), (pilot: "academypilot")])),
        positions: (rebel: [(x: 400, y: 300, heading: 0, {luke})],
            imperial: [(x: 400, y: 490, heading: 180), ({tie})], {more}))"#
    );
    XWing::start(&Document::parse("test.ron", &text)?, 1)
}

#[test]
fn a_position_says_the_round_the_score_and_who_is_to_act() {
    let more = r#"under_way: (round: 4, phase: Combat, active: 0, points_scored: (imperial: 21),
        bombs: [(ship: 1, card: "seismiccharges", x: 50, y: 60)])"#;
    let record = start("dogfight", r#"discarded: ["protontorpedoes"]"#, "off_table: Destroyed", more).unwrap();
    let view = record.game().view(Viewer::Public);
    assert_eq!((view.round, view.phase, Side::BOTH.map(|it| view.points_destroyed(it))), (4, Phase::Combat, [12, 21]));
    assert!(view.ships[0].upgrades[0].discarded && view.bombs.len() == 1);
    assert!(matches!(record.game().decision(Seat(0)), Some(Decision::Attack { ship: ShipId(0), .. })));
    assert_eq!(Loaded::<XWing>::from_save("", &record.to_save()).unwrap().record.game(), record.game());
}

#[test]
fn dials_that_are_set_stay_secret_and_a_container_can_be_gone() {
    let more =
        "containers: [(off_table: Taken), (x: 100, y: 100), (x: 700, y: 100)], under_way: (round: 2, to_act: Imperial)";
    let luke = "smuggler: true, dial_set: (bearing: BankLeft, speed: 2)";
    let record = start("den-of-thieves", luke, "x: 90, y: 800, heading: 0", more).unwrap();
    let view = record.game().view(Viewer::Seat(Seat(1)));
    assert_eq!((view.ships[0].dial, view.objects_in(0, ObjectState::Taken)), (Dial::FaceDown, 1));
    assert_eq!(Vec::from_iter(record.game().due().iter()), [Seat(1)]);
}

#[test]
fn what_is_impossible_is_a_fault_with_its_place() {
    const TIE: &str = "x: 90, y: 800, heading: 0";
    let cases = [
        ("", TIE, "under_way: (round: 21)", "file-out-of-range"),
        ("", TIE, "under_way: (phase: Activation)", "xwing-start-needs-dial"),
        ("dial_set: (bearing: Stop, speed: 0)", TIE, "under_way: ()", "xwing-start-dial"),
        ("has_acted: true", TIE, "under_way: ()", "xwing-start-phase"),
        ("", "off_table: Destroyed", "", "xwing-start-phase"),
        ("", "off_table: Waiting", "under_way: ()", "xwing-start-waiting"),
        ("", "off_table: Taken", "under_way: ()", "xwing-start-cannot-leave"),
        ("", "off_table: Docked(1)", "under_way: ()", "xwing-start-carrier"),
        ("", "y: 800, heading: 0", "", "file-missing-field"),
        ("lock: 1", "off_table: Destroyed", "under_way: ()", "xwing-start-token"),
        ("touching: [1]", TIE, "", "xwing-start-apart"),
        (r#"discarded: ["r2d2"]"#, TIE, "", "xwing-start-no-card"),
        (r#"faceup: ["consolefire#2", "consolefire#2"]"#, TIE, "", "xwing-start-no-copy"),
        ("", TIE, "under_way: (phase: Combat, active: 9)", "xwing-start-active"),
        ("", TIE, "under_way: (reinforcements: [(Rebel, (x: 1, y: 1))])", "xwing-start-no-reinforcements"),
        ("", TIE, r#"under_way: (bombs: [(ship: 0, card: "protontorpedoes", x: 1, y: 1)])"#, "xwing-start-no-bomb"),
        ("", TIE, r#"under_way: (bombs: [(ship: 7, card: "seismiccharges", x: 1, y: 1)])"#, "xwing-start-no-ship"),
        ("", TIE, "under_way: (decks: (rebel: (left: 200)))", "file-out-of-range"),
        ("", TIE, "under_way: (), played_since: [(side: Rebel, command: LockDials)]", "xwing-start-played"),
    ];
    for (luke, tie, more, message) in cases {
        let faults = start("dogfight", luke, tie, more).expect_err(message).0;
        assert!(faults.iter().all(|it| it.cause.message == message && it.place.is_some()), "{message}: {faults:?}");
    }
}

#[test]
fn the_example_of_the_reference_page_is_wedges_turn_to_attack() {
    let page = include_str!("../../../docs/reference/xwing-scenarios.md");
    let example = page.split("```ron").find(|it| it.contains("Club night")).and_then(|it| it.split("```").next());
    let record = XWing::start(&Document::parse("", example.unwrap()).unwrap(), 1).unwrap();
    assert!(matches!(record.game().decision(Seat(0)), Some(Decision::Attack { ship: ShipId(0), .. })));
}
