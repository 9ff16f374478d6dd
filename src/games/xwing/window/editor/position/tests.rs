//! The Position tab's panels, clicked.

use egui::Key;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use rangeband_core::{Game, Seat, Viewer};
use rangeband_geometry::Pose;
use rangeband_ui::layout;
use rangeband_xwing::{Decision, ObjectState, Phase, ShipId, Token};

use super::*;
use crate::screens::tests::{can_press, click, harness, press, shows, type_into};
use crate::table::GameUi;

struct Panels {
    file: ScenarioFile,
    tab: PositionTab,
    refusal: Option<String>,
}

fn panels(mission: &str) -> Harness<'static, Panels> {
    let mut file = ScenarioFile::empty_board();
    file.choose_mission(library(), library().mission(mission).unwrap());
    file.fit_positions(library());
    harness(Panels { file, tab: PositionTab::default(), refusal: None }, |ui, state| {
        let view = state.file.sketch(library()).unwrap().view;
        let mut board = Board::new(&view, &state.file, state.tab.selected);
        ui.horizontal_top(|ui| {
            layout::column(ui, 268.0, |ui| {
                progress::show(ui, &mut board);
                state.tab.tray.show(ui, &mut board);
            });
            layout::column(ui, 268.0, |ui| match state.tab.selected {
                Some(item) => inspector::show(ui, &mut board, item, &gauge(&Mat::new(XWing::surface(&view)), &view)),
                None => forces::show(ui, &mut board, &[]),
            });
        });
        (state.file, state.tab.selected) = (board.file, board.selected);
        state.refusal = board.refusal.or(state.refusal.take());
    })
}

fn clicks(panels: &mut Harness<Panels>, labels: &[&str]) {
    labels.iter().for_each(|label| click(panels, label));
}

/// The game that the file begins.
fn game(panels: &Harness<Panels>) -> XWing {
    let scenario = panels.state().file.resolve(library()).unwrap();
    rangeband_core::Record::<XWing>::new(scenario, 0).unwrap().game().clone()
}

fn table(panels: &Harness<Panels>) -> View {
    game(panels).view(Viewer::Public)
}

#[test]
fn a_ship_gets_its_pilot_tokens_lock_damage_and_spent_cards() {
    let panels = &mut panels("dogfight");
    clicks(panels, &["Add TIE Fighter", "Add X-wing", "Pilot: Rookie Pilot", "Wedge Antilles"]);
    clicks(panels, &["More: Stress", "More: Focus", "More: Stress", "Less: Focus"]);
    clicks(
        panels,
        &["Lock: No lock", "Lock on Academy Pilot", "Less: Shields", "Less: Hull", "Add a crit", "Console Fire"],
    );
    clicks(panels, &["Add a card", "Elite talent: Determination", "Spent: Determination"]);
    let view = table(panels);
    let wedge = &view.ships[0];
    assert_eq!((&*wedge.pilot.id, wedge.tokens[Token::Stress], wedge.tokens[Token::Focus]), ("wedgeantilles", 2, 0));
    assert_eq!((wedge.hull, wedge.shields, wedge.facedown, &*wedge.faceup[0].card.id), (2, 1, 0, "consolefire"));
    assert!(wedge.locks.contains(ShipId(1)) && wedge.upgrades[0].discarded);
    clicks(panels, &["Remove Console Fire", "Remove Determination"]);
    assert_eq!((table(panels).ships[0].hull, table(panels).ships[0].upgrades.len()), (3, 0));
}

#[test]
fn typed_distances_and_a_heading_put_a_base_where_it_is_on_a_real_table() {
    let panels = &mut panels("dogfight");
    clicks(panels, &["Add TIE Fighter", "Add X-wing"]);
    let side = if shows(panels, "Left edge") { "Left edge" } else { "Right edge" };
    for (field, figure) in [(side, "319"), ("Rebel edge", "91,0"), ("Heading", "315")] {
        type_into(panels, field, figure);
        press(panels, Key::Enter);
    }
    let (Pose { x, y, heading }, corner) = (table(panels).ships[0].pose.unwrap(), 800_f64.sqrt());
    let lengths = [x.min(914.4 - x) - corner, 914.4 - y - corner].map(|it| (it * 10.0).round() / 10.0);
    assert_eq!((lengths, heading), ([319.0, 91.0], 135.0));
}

#[test]
fn forces_are_loaded_and_the_round_the_score_and_the_turn_are_set() {
    let panels = &mut panels("den-of-thieves");
    clicks(panels, &["Load a force: Rebel", "Falcon Run", "Load a force: Imperial", "Bomber Escort"]);
    clicks(panels, &["More: Round", "More: Stolen", "To act: Imperial"]);
    assert_eq!((table(panels).round, table(panels).objects_in(0, ObjectState::Taken)), (2, 1));
    assert_eq!(Vec::from_iter(game(panels).due().iter()), [Seat(1)]);
    let last = table(panels).ships.iter().max_by_key(|ship| ship.skill).unwrap().id;
    let name = text::ship_name(&table(panels), last);
    clicks(panels, &["Phase: Planning", "Activation", &format!("Inspect {name}"), "Has flown"]);
    let view = table(panels);
    assert!(
        view.phase == Phase::Activation
            && view.ships.iter().all(|ship| ship.had_turn || ship.skill == view[last].skill)
    );
    assert!(matches!(game(panels).decision(view[last].side.seat()), Some(Decision::Act { ship, .. }) if ship == last));
    clicks(panels, &["State: On the table", "Destroyed"]);
    assert!(table(panels)[last].is_destroyed() && !can_press(panels, "Less: Hull"));
}

#[test]
fn an_action_that_a_ship_has_taken_is_barred_for_the_rest_of_its_round() {
    let panels = &mut panels("dogfight");
    clicks(panels, &["Add X-wing", "Add TIE Fighter", "Phase: Planning", "Activation", "Has flown"]);
    let focus_is_barred = |panels: &Harness<Panels>| {
        let Some(Decision::Act { options, .. }) = game(panels).decision(Seat(1)) else { panic!("it is to act") };
        let focus = rangeband_xwing::ActionKind::Bar(rangeband_xwing::BarAction::Focus);
        options.iter().find(|it| it.action.kind() == focus).unwrap().barred.is_some()
    };
    for is_taken in [true, false] {
        click(panels, "Focus");
        assert_eq!(focus_is_barred(panels), is_taken);
    }
}

#[test]
fn the_tray_is_searched_and_a_bomb_needs_a_ship_that_could_have_dropped_it() {
    let panels = &mut panels("dogfight");
    clicks(panels, &["Add X-wing"]);

    type_into(panels, "Find a pilot or piece", "seismic");
    assert!(!can_press(panels, "Add X-wing"));
    click(panels, "Add Seismic Charges");
    assert!(panels.state().refusal.as_ref().is_some_and(|it| it.contains("No ship")));
    panels.state_mut().tab.tray = tray::Tray::default();
    type_into(panels, "Find a pilot or piece", "jonus bomber");
    click(panels, "Add Captain Jonus");
    panels.state_mut().tab.tray = tray::Tray::default();
    type_into(panels, "Find a pilot or piece", "seismic");
    click(panels, "Add Seismic Charges");
    let view = table(panels);
    assert!(view.bombs[0].card.ship == ShipId(1) && view.ships[1].upgrades[0].discarded);
    click(panels, "Remove Seismic Charges");
    assert_eq!(table(panels).bombs, []);
}

#[test]
fn a_dual_cards_side_the_tokens_on_a_card_and_the_card_on_a_condition_are_set() {
    let panels = &mut panels("dogfight");
    clicks(panels, &["Add TIE Fighter", "Add X-wing", "Pilot: Rookie Pilot", "Wedge Antilles"]);
    clicks(panels, &["Add a card", "Elite talent: Adaptability", "Adaptability: Side up: +1", "−1"]);
    clicks(panels, &["Add a card", "Torpedo: Extra Munitions", "More: Extra Munitions: Ordnance"]);
    // Some of these lie beyond the end of what a list shows.
    for label in ["Add a card", "Condition: I’ll Show You the Dark Side", "Card on it: Blinded Pilot", "Injured Pilot"]
    {
        panels.get_by_role_and_label(egui::accesskit::Role::Button, label).click_accesskit();
        panels.run();
    }
    let view = table(panels);
    let (wedge, held) = (&view.ships[0], view.ships[0].held_damage().next().unwrap().1);
    assert_eq!((wedge.skill, wedge.upgrades[1].spares()), (8, 2));
    assert_eq!(view.damage_card(held).unwrap().id, "injuredpilot");
    clicks(panels, &["Remove Adaptability", "Remove I’ll Show You the Dark Side"]);
    let wedge = &table(panels).ships[0];
    assert_eq!((wedge.skill, wedge.upgrades[0].spares(), wedge.conditions.len()), (9, 2, 0));
}
