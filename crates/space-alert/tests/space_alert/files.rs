//! Reading tables and scenarios, and judging them apart from resolving them.

use rangeband_core::{Document, Faults, FieldPath, Record, Seat};
use rangeband_space_alert::*;

const EXAMPLE: &str = include_str!("../../../../docs/examples/space-alert-game.ron");

fn changed(from: &str, to: &str) -> Result<(TableGame, Mission), Faults> {
    assert!(EXAMPLE.contains(from), "{from}");
    TableGame::read(&Document::parse("game.ron", &EXAMPLE.replacen(from, to, 1))?)
}

fn causes(faults: Faults) -> Vec<&'static str> {
    faults.0.iter().map(|fault| fault.cause.message).collect()
}

#[test]
fn a_table_that_no_box_could_deal_is_resolved_but_noted() {
    let notes = |from, to| {
        let field_faults = changed(from, to).unwrap().0.irregularities(ThreatCard::base_game(), &FieldPath::top());
        Vec::from_iter(field_faults.into_iter().map(|fault| fault.cause.message))
    };
    assert_eq!(notes("", ""), [""; 0]);
    assert_eq!(notes("white: 6", "white: 4"), ["sa-trajectory-twice"]);
    assert_eq!(notes("turn: 3", "turn: 1"), ["sa-token-twice"]);
    assert_eq!(notes("E1-05", "E1-07"), ["sa-card-twice"]);
    assert_eq!(notes(r#""C", "A""#, r#""heroic-B", "heroic-B""#)[0], "sa-heroic-twice");
}

#[test]
fn a_table_that_cannot_be_resolved_is_refused() {
    let refused = |from, to| causes(changed(from, to).unwrap_err());
    assert_eq!(refused("zone: internal", "zone: red"), ["sa-card-is-internal"]);
    assert_eq!(refused("turn: 3", "turn: 0"), ["file-out-of-range"]);
    assert_eq!(refused("white: 6", "white: 8"), ["file-out-of-range"]);
    assert_eq!(refused("white: 6,", ""), ["file-missing-field"]);
}

#[test]
fn a_scenario_names_what_is_wrong_with_it() {
    let refused = |fields: &str| {
        let text = format!(r#"(game: "space-alert", name: "Test", {fields})"#);
        causes(Scenario::read(&Document::parse("test.ron", &text).unwrap()).unwrap_err())
    };
    assert_eq!(refused("players: 6"), ["file-out-of-range"]);
    assert_eq!(refused("players: 1, crew: 5"), ["file-out-of-range"]);
    assert_eq!(refused(r#"soundtrack: "mission-9""#), ["sa-unknown-soundtrack"]);
    assert_eq!(refused(r#"soundtrack: "test-run-1", common_threats: Yellow"#), ["sa-test-run-is-white"]);
    assert_eq!(refused("timeline: (phase_ends: [100, 50, 200], threats: [])"), ["sa-phase-ends"]);
}

#[test]
fn a_table_game_takes_only_legal_tables_and_draws_the_named_tiles() {
    let (mut table, _) = changed("", "").unwrap();
    let scenario =
        Scenario { name: String::new(), round: Round::Table(table.clone()), cards: ThreatCard::base_game().into() };
    let mut record = Record::<SpaceAlert>::new(scenario, 0).unwrap();
    let mut enter = |table: &TableGame| record.play(Seat(0), Command::Enter(Box::new(table.clone()))).map(drop);
    assert!(matches!(enter(&TableGame { crew: Vec::new(), ..table.clone() }), Err(Refusal::IllegalTable(_))));
    table.crew.fill(Board::default());
    table.damage_tiles = PerZone::from_fn(|_| vec![Tile::Reactor]);
    enter(&table).unwrap();
    let events = &record.play(Seat(0), Command::ResolveThrough(13)).unwrap().events;
    let steps = events.iter().filter_map(|event| if let Event::Stepped(step) = event { Some(step) } else { None });
    let first = steps.flat_map(|step| &step.reports).find(|report| matches!(report, Report::Drew(..)));
    assert!(matches!(first, Some(Report::Drew(_, Tile::Reactor))), "{first:?}");
}
