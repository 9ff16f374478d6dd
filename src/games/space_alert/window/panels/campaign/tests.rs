//! The campaign's panels, clicked with no window.

use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use rangeband_core::{Document, Game, Record, Seat, Viewer};
use rangeband_space_alert::{Level, PlanningSettings, Repair, Seconds, Soundtrack, SpaceAlert, Station, Zone};
use rangeband_text::{Language, in_language};

use super::*;
use crate::games::space_alert::window::panels::tests::within;
use crate::playable::Playable;
use crate::screens::tests::{can_press, click, click_nth, harness, shows};

/// Nobody lifts a finger against a Fighter, which draws five red tiles.
fn docked() -> Record<SpaceAlert> {
    let scenario = r#"(game: "space-alert", name: "Drill", campaign: true, players: 1,
        trajectories: (red: 5, white: 1, blue: 2, internal: 3),
        timeline: (phase_ends: [10, 20, 30], threats: [(at: 2, turn: 1, zone: red, card: "E1-07")]))"#;
    let mut record = SpaceAlert::start(&Document::parse("drill.ron", scenario).unwrap(), 1).unwrap();
    for command in [Command::Wait(Seconds(30)), Command::ResolveThrough(13), Command::Resolve] {
        record.play(Seat(0), command).unwrap();
    }
    record
}

type Column = Harness<'static, (View, NextMission, Vec<Command>, f32)>;

fn column(view: View) -> Column {
    let next = view.campaign.as_ref().unwrap().next_mission();
    harness((view, next, Vec::new(), 0.0), |ui, (view, next, commands, height)| {
        commands.extend(within(ui, [896.0, 798.0], |ui| {
            (show_column(ui, view, next, true), *height = ui.min_rect().height()).0
        }));
    })
}

fn label(repair: Repair) -> String {
    tr!("sa-campaign-repair-it", what = words::repair(repair))
}

#[test]
fn a_tile_is_clicked_to_repair_it_until_its_zone_has_had_two() {
    let mut record = docked();
    let column = &mut column(record.game().view(Viewer::Public));
    assert!(
        shows(column, "Fighter was survived") && shows(column, "Damage: red 5") && shows(column, "Mission 2 · Next")
    );
    let tiles = Vec::from_iter(column.state().0.repairs().unwrap().choices());
    for &repair in &tiles[..2] {
        click(column, &label(repair));
        let command = column.state_mut().2.pop().unwrap();
        assert_eq!(command, Command::Repair(Some(repair)));
        record.play(Seat(0), command).unwrap();
        column.state_mut().0 = record.game().view(Viewer::Public);
        column.run();
    }
    assert!(shows(column, "Android 2 repaired") && shows(column, "2 of 2 repairs"));
    assert!(matches!(tiles[2], Repair::Tile(Zone::Red, _)) && !can_press(column, &label(tiles[2])));
    click(column, &label(tiles[2]));
    click(column, "Go home with −8");
    assert_eq!(column.state().2, [Command::GoHome]);
}

#[test]
fn the_decks_are_chosen_and_so_is_the_place_of_a_lone_squad() {
    let column = &mut column(docked().game().view(Viewer::Public));
    assert!(!can_press(column, "Lower red"));
    column.state_mut().0.campaign.as_mut().unwrap().repairs[0].before.disabled_squads = 1;
    column.run();
    click(column, "Yellow");
    click_nth(column, "Mixed", 1);
    click(column, "Lower red");
    click(column, &label(Repair::Squad));
    let wanted =
        NextMission { common_threats: Level::Yellow, serious_threats: Level::Mixed, lone_squad: Station::LowerRed };
    assert_eq!((column.state().1, &column.state().2[..]), (wanted, &[Command::Repair(Some(Repair::Squad))][..]));
}

#[test]
fn the_column_fits_its_room_in_every_language() {
    for language in [Language::English, Language::French, Language::Italian] {
        let height = in_language(language, || column(docked().game().view(Viewer::Public)).state().3);
        assert!((700.0..=798.0).contains(&height), "{language:?}: {height}");
    }
}

#[test]
fn the_result_gives_the_campaigns_score_and_its_log() {
    let mut record = docked();
    record.play(Seat(0), Command::GoHome).unwrap();
    let view = record.game().view(Viewer::Public);
    let result =
        &harness((), |ui, ()| within(ui, [540.0, 460.0], |ui| show_result(ui, &view, view.campaign.as_ref().unwrap())));
    for line in ["Threats survived +2", "Damage tiles −5", "Total −8", "Mission 1"] {
        assert!(result.query_by_label(line).is_some(), "{line}");
    }
}

#[test]
fn choosing_a_campaign_drops_the_chosen_soundtrack() {
    let briefing = docked().history().scenario().briefing().unwrap().clone();
    let single = PlanningSettings { campaign: false, soundtrack: Some(Soundtrack::official()[0].clone()), ..briefing };
    let switch = &mut harness(single, choose_length);
    assert!(switch.state().soundtrack.is_some());
    click(switch, "Campaign");
    assert!(switch.state().campaign && switch.state().soundtrack.is_none());
}
