//! The editor's column, with the mouse and the keys.

use egui::accesskit::Role;
use egui::{Key, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use rangeband_core::{Document, to_ron};
use rangeband_space_alert::{Lane, Mode, PlanningSettings, Seconds, Turn};

use super::*;
use crate::games::space_alert::window::panels::tests::{drag, within};
use crate::playable::Editable;
use crate::screens::tests::{can_press, click, harness, press, shows, type_into};
use crate::table::editor::form;

type Column = Harness<'static, (ScenarioFile, EditorState, OpenDialog)>;

fn column(file: ScenarioFile) -> Column {
    harness((file, EditorState::default(), OpenDialog::Nothing), |ui, (file, state, asking)| {
        let (faults, before) = (file.resolve().err().unwrap_or_default(), file.clone());
        form::set_faults(ui.ctx(), &faults);
        within(ui, [896.0, 798.0], |ui| page::Page { state, asking, faults: &faults, on_mat: None }.show(ui, file));
        if *file != before {
            ui.ctx().request_repaint();
        }
    })
}

fn written(fields: &str) -> ScenarioFile {
    let text = format!(r#"(game: "space-alert", name: "Test", {fields})"#);
    Document::parse("test.ron", &text).unwrap().read().unwrap()
}

fn briefing(column: &Column) -> PlanningSettings {
    let Round::Planned(briefing) = column.state().0.round() else { panic!("it is a table game") };
    briefing
}

fn timeline(column: &Column) -> Timeline {
    briefing(column).soundtrack.unwrap().timeline
}

fn threats(column: &Column) -> Vec<(Turn, Lane, String)> {
    timeline(column).threats.into_iter().map(|it| (it.turn, it.zone, it.card.unwrap_or_default())).collect()
}

#[track_caller]
fn middle(column: &Column, words: &str) -> Pos2 {
    column.get_all_by_label_contains(words).next().unwrap().rect().center()
}

#[track_caller]
fn carry(column: &mut Column, from: &str, to: &str) {
    let (from, to) = (middle(column, from), middle(column, to));
    drag(column, from, to);
}

fn type_time(column: &mut Column, name: &str, time: &str) {
    type_into(column, name, time);
    press(column, Key::Enter);
}

#[test]
fn the_reference_page_has_every_field() {
    form::assert_documented(include_str!("../../../../../docs/reference/space-alert-files.md"), SpaceAlert::FIELDS);
}

#[test]
fn a_card_is_found_and_dragged_to_a_turn_and_a_zone_that_it_can_come_from() {
    let page = &mut column(SpaceAlert::new_file());
    type_into(page, "Find a threat", "frigate");
    assert!(!shows(page, "E1-07 Fighter"));
    carry(page, "SE1-01 Frigate", "T+2, Internal");
    assert_eq!(threats(page).len(), 3);
    carry(page, "SE1-01 Frigate", "T+2, Blue zone");
    assert_eq!(threats(page)[1], (2, Lane::Blue, "SE1-01".into()));
    assert!(!can_press(page, "SE1-01 Frigate"));

    carry(page, "T+2, Blue zone: Frigate", "T+5, Red zone");
    carry(page, "T+1, White zone", "Find a threat");
    let left = [(2, Lane::Blue, ""), (3, Lane::Red, ""), (5, Lane::Red, "SE1-01")];
    assert_eq!(threats(page), left.map(|(turn, lane, card)| (turn, lane, card.to_owned())));
    assert!(page.state().0.resolve().is_ok());
}

#[test]
fn each_kind_of_announcement_is_added_timed_dragged_and_removed() {
    let page = &mut column(written("timeline: (phase_ends: [200, 400, 600], threats: [])"));
    for kind in ["Threat", "Unconfirmed report", "Incoming data", "Data transfer", "Communications down"] {
        click(page, &format!("Add: {kind}"));
        type_time(page, "Time", "1:05");
        let cue = page.state().1.selected.unwrap();
        assert_eq!(timeline(page).time(cue), Some(Seconds(65)), "{kind}");
        assert_eq!(timeline(page).threats.iter().any(|call| call.unconfirmed), kind == "Unconfirmed report");
        let (from, phase) = (middle(page, " at 1:05"), middle(page, " at 6:40") - middle(page, " at 3:20"));
        drag(page, from, from + phase);
        assert_eq!(timeline(page).time(cue), Some(Seconds(265)), "{kind}");
        click(page, "Remove this announcement");
        assert_eq!(timeline(page).cues().count(), 3, "{kind}");
    }
    let from = middle(page, "End of phase 1 at 3:20");
    drag(page, from, from + vec2(400.0, 0.0));
    assert_eq!(timeline(page).phase_ends, [399, 400, 600].map(Seconds));
    assert!(!can_press(page, "Remove this announcement") && !can_press(page, "Add: End of a phase"));
}

#[test]
fn a_fault_shows_on_its_announcement_until_it_is_mended() {
    let (page, fault) = (&mut column(SpaceAlert::new_file()), "at most one for each turn");
    click(page, "T+3, Red zone: Any common threat");
    type_time(page, "Time", "5");
    assert!(shows(page, fault));
    let path = &page.state().0.resolve().unwrap_err()[0].field_path;
    assert_eq!(SpaceAlert::name_part(&page.state().0, path).as_deref(), Some("Any common threat (T+3)"));
    click(page, "T+5, Blue zone: Any common threat");
    assert!(!shows(page, fault));
    click(page, "T+3, Red zone: Any common threat");
    (0..2).for_each(|_| click(page, "More: Time"));
    assert!(!shows(page, fault) && page.state().0.resolve().is_ok());
}

#[test]
fn the_keys_reach_an_announcement_and_remove_it() {
    let page = &mut column(written("timeline: (phase_ends: [200, 400, 600], threats: [], data_transfers: [90])"));
    page.get_by_role_and_label(Role::Button, "Add: Data transfer").focus();
    page.run();
    [Key::Tab, Key::Space].into_iter().for_each(|key| press(page, key));
    assert!(page.state().1.selected.is_some());
    press(page, Key::Delete);
    assert_eq!(timeline(page).data_transfers, []);
}

#[test]
fn an_official_soundtrack_stays_a_name_until_an_announcement_is_changed() {
    let page = &mut column(written(r#"players: 4, soundtrack: "mission-3""#));
    assert!(to_ron(&page.state().0).contains("players: 4"), "looking changes nothing");
    ["Less: Players", "More: Crew"].into_iter().for_each(|name| click(page, name));
    let text = to_ron(&page.state().0);
    assert!(text.contains("players: 3,\n    crew: 5,\n    soundtrack: \"mission-3\""), "{text}");
    type_time(page, "Length", "5:00");
    assert!(shows(page, "Soundtrack: Your own") && page.state().0.resolve().is_ok());
    assert_eq!(timeline(page).end(), Seconds(300));
}

#[test]
fn a_random_soundtrack_and_a_table_game_are_each_given_a_timeline() {
    let page = &mut column(written(""));
    click(page, "Deal a timeline");
    assert!(threats(page).len() >= 5 && page.state().0.resolve().is_ok());

    let table = crate::scenarios::find(super::super::TABLE_GAME.as_ref()).unwrap().document;
    let page = &mut column(table.read().unwrap());
    ["Threat for T+2", "SE1-01 Frigate", "Mission"].into_iter().for_each(|name| click(page, name));
    assert!(matches!(page.state().0.resolve().unwrap().round, Round::Table(table) if table.threats.len() == 1));
    click(page, "Give it a timeline");
    assert_eq!((threats(page), timeline(page).mode), (vec![(2, Lane::White, "SE1-01".into())], Mode::ShortMission));
}

#[test]
fn a_file_whose_every_number_is_wrong_can_be_mended() {
    let page = &mut column(written(
        r#"players: 0, crew: 99, trajectories: (red: 9), timeline: (phase_ends: [65535, 0, 7, 7],
            threats: [(at: 0, turn: 200, zone: red, card: "none"), (at: 65535, turn: 0, zone: internal, card: "E1-07")],
            communications_down: [(at: 65535, seconds: 0)])"#,
    ));
    let names =
        Vec::from_iter(timeline(page).cues().map(|(cue, at)| format!("{} at {at}", words::name(&timeline(page), cue))));
    for name in names.iter().rev().take(4) {
        click(page, name);
        click(page, "Remove this announcement");
    }
    assert_eq!(timeline(page).cues().count(), 3);
}
