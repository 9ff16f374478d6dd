//! Scenario files that were written for the first release, before missions were files.

use super::*;

const SQUADS: &str = r#"game: "xwing", name: "Old",
    rebel: Squad((ships: [(pilot: "lukeskywalker", upgrades: ["r2d2"]), (pilot: "Han Solo")])),
    imperial: Squad((damage_deck: core2, ships: [(pilot: "kathscarlet"), (pilot: "academypilot")]))"#;

fn old(fields: &str) -> String {
    format!("({SQUADS}, {fields})")
}

fn faults(fields: &str) -> Vec<&'static str> {
    checked(&old(fields)).err().map_or(Vec::new(), |faults| faults.0.iter().map(|fault| fault.cause.message).collect())
}

#[test]
fn a_file_that_names_no_mission_plays_den_of_thieves_or_the_dogfight_with_no_asteroids() {
    for (fields, id) in [("", "den-of-thieves"), ("mission: ()", "den-of-thieves"), ("dogfight: ()", "dogfight")] {
        let view = begun(&read(&old(fields))).view();
        assert_eq!((&*view.mission.id, view.asteroids.len(), view.table), (id, 0, Table { width: FAR, depth: FAR }));
        assert_eq!(view.factions, [Faction::Rebel, Faction::Imperial]);
    }
}

#[test]
fn each_number_of_the_missions_set_up_keeps_its_meaning() {
    let numbers =
        "containers: 2, stolen_to_win: 1, escorts: 1, imperial_depth: 150, neutral_margin: 50, container_gap: 300,
        rebel_depth: 200, rebel_keep_out: 250";
    let mut play =
        begun(&read(&old(&format!("table: (width: 1100, depth: 800), initiative: Rebel, mission: ({numbers})"))));
    let view = play.view();
    assert_eq!(
        (view.initiative, view.objects.len(), view.roles_due(Side::Second)),
        (Some(Side::First), 2, vec![(marker_of("escort"), 1)])
    );
    let limit = |result| match result {
        Err(Refusal::OutsideZone { limit, .. } | Refusal::NearEdge { limit, .. } | Refusal::TooClose { limit, .. }) => {
            limit
        }
        other => panic!("{other:?} has no limit"),
    };
    assert_near(limit(play.could_place(ship(3), 200.0, 140.0, 0.0)), 150.0);
    assert_near(limit(play.could_place(ship(3), 1040.0, 100.0, 0.0)), 50.0);
    let containers = |x| [(Piece::Object(A), 100.0, 130.0, 0.0), (Piece::Object(B), x, 130.0, 0.0)];
    assert_near(limit(play.ask(play.setup_with(&containers(400.0)))), 300.0);
    play.answer(play.setup_with(&containers(900.0)));
    assert_near(limit(play.could_place(ship(0), 300.0, 590.0, 0.0)), 200.0);
    assert_near(limit(play.could_place(ship(0), 30.0, 350.0, 0.0)), 250.0);
}

#[test]
fn each_field_of_a_position_and_each_number_of_play_keeps_its_meaning() {
    let fields = r#"initiative: Imperial, asteroids: 1,
        mission: (speeds: [1, 5], escort_range: 2, steal_range: 3, steal_attack_dice: 1, steal_defence_dice: 2, stolen_to_win: 1),
        positions: (
            rebel: [
                (x: 150, y: 480, heading: 180, smuggler: true, tracking: 1, focus: 2, evade: 3, lock: 1, ion: 1),
                (x: 700, y: 800, heading: 180, stress: 4, shields_lost: 2, facedown: 1, faceup: ["consolefire"]),
            ],
            imperial: [(x: 450, y: 300, heading: 0, escort: false), (x: 750, y: 260, heading: 0, escort: true)],
            containers: [(x: 150, y: 100), (x: 450, y: 100), (x: 750, y: 100)],
            asteroids: [(x: 450, y: 600, heading: 30)],
        )"#;
    let mut play = begun(&read(&old(fields)));
    let [luke, han, kath, tie] = [0, 1, 2, 3].map(ShipId);
    assert_eq!(play.ship(luke).tokens, tokens(&[(Token::Focus, 2), (Token::Evade, 3), (Token::Ion, 1)]));
    assert_eq!(
        (play.has(luke, "smuggler"), play.markers(luke, "tracking"), play.ship(luke).locks.first()),
        (true, 1, Some(tie))
    );
    let hurt = play.ship(han);
    assert_eq!(
        (hurt.tokens[Token::Stress], hurt.shields, hurt.facedown, &*hurt.faceup[0].card.id),
        (4, 3, 1, "consolefire")
    );
    assert_pose(play.view().asteroids[0].pose.unwrap(), 450.0, 600.0, 30.0);
    assert_eq!([B, C].map(|container| play.view().advance(container).unwrap().speed), [1, 5]);

    play.plan(&[han, kath, tie].map(|ship| (ship, Manoeuvre::new(Bearing::TurnLeft, 2))))
        .until(action_of(luke))
        .act(theft(A));
    assert_eq!(
        seen!(play, Event::ContestRolled { roll } => (roll.attack.len(), roll.defence.len(), roll.bonus)),
        [(1, 2, 1)]
    );
    play.assert_won(Side::First, "stolen");
}

#[test]
fn each_number_of_the_dogfight_keeps_its_meaning() {
    let play = begun(&read(&old("initiative: Rebel, dogfight: (points: 78, rounds: 10, depth: 250)")));
    assert_eq!(play.view().mission.round_limit(), 10);
    refused!(play.could_place(ship(3), 100.0, 240.0, 0.0), Refusal::OutsideZone { limit, .. } if limit == 250.0);
    assert_eq!(faults("dogfight: (points: 77)"), ["xwing-squad-points"]);
    assert_eq!(faults("mission: (points: 77)"), ["xwing-squad-points"]);
}

#[test]
fn what_was_refused_is_still_refused() {
    let rebels = |first: &str, second: &str| {
        format!("positions: (rebel: [(x: 99, y: 99, heading: 0, {first}), (x: 300, y: 99, heading: 0, {second})])")
    };
    let cases = [
        ("mission: (stolen_to_win: 3)".into(), "xwing-no-winner"),
        ("mission: (speeds: [2, 6])".into(), "file-out-of-range"),
        ("mission: (escorts: 1.5)".into(), "file-expected-whole"),
        ("mission: (escort_range: 1, escortRange: 2)".into(), "file-field-twice"),
        ("dogfight: (), mission: (escorts: 1)".into(), "xwing-mission-in-dogfight"),
        ("dogfight: (depth: 305)".into(), "file-out-of-range"),
        ("positions: (containers: [(x: 99, y: 99), (x: 300, y: 99), (x: 500, y: 99)])".into(), "file-wrong-length"),
        (rebels("escort: true", ""), "xwing-start-token"),
        (rebels("smuggler: true", "smuggler: true"), "xwing-start-token"),
        (rebels("smuggler: true", "tracking: 1"), "xwing-start-token"),
        (rebels("smugler: true", ""), "file-unknown-field"),
    ];
    for (fields, message) in cases {
        assert_eq!(faults(&fields), [message], "{fields}");
    }
}

/// "Luke alone", "Short duel" and "Slow convoy" are as the first release printed them.
#[test]
fn the_examples_of_the_docs_play_to_an_end() {
    let pages = [
        include_str!("../../../../../docs/reference/xwing-scenarios.md"),
        include_str!("../../../../../docs/reference/scenarios.md"),
    ];
    let blocks = pages.iter().flat_map(|page| page.split("```")).filter_map(|block| block.strip_prefix("ron"));
    let examples =
        Vec::from_iter(blocks.filter(|block| block.contains(r#""xwing""#)).map(|block| checked(block).unwrap()));
    let played = examples.iter().map(|it| (&*it.name, played_out(it, 0).unwrap()));
    let played = Vec::from_iter(
        played.map(|(name, view)| (name, view.mission.id.clone(), view.asteroids.len(), view.objects.len())),
    );
    let wanted = [
        ("Luke alone", "den-of-thieves", 6, 3),
        ("A slow repair", "asteroid-run", 6, 0),
        ("Short duel", "dogfight", 3, 0),
        ("A rock and two clouds", "dogfight", 3, 0),
        ("Club night", "den-of-thieves", 0, 3),
        ("Slow convoy", "den-of-thieves", 2, 4),
    ];
    assert_eq!(played, wanted.map(|(name, id, asteroids, objects)| (name, id.to_owned(), asteroids, objects)));
}
