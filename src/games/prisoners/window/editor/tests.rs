//! The editor's panels, clicked.

use egui::Key;
use egui_kittest::Harness;
use rangeband_core::{Document, Game, Record, Viewer, to_ron};
use rangeband_geometry::Point;
use rangeband_prisoners::{Action, Command, Decision, Ground, Head, ModelId, Place, View};
use rangeband_ui::layout;

use super::*;
use crate::games::prisoners::window::tests::{melee, melee_view};
use crate::playable::{Analysable, Editable};
use crate::screens::tests::{can_press, click, harness, press, shows, type_into};
use crate::table::GameUi;
use crate::table::editor::form;

struct Panels {
    file: ScenarioFile,
    selected: Option<Piece>,
    tray: tray::Tray,
    rules: rules::RulesTab,
    news: Option<String>,
}

fn panels(file: ScenarioFile, tab: Tab) -> Harness<'static, Panels> {
    let state = Panels { file, selected: None, tray: Default::default(), rules: Default::default(), news: None };
    harness(state, move |ui, state| {
        let view = Prisoners::lay_out(&state.file).unwrap();
        let mut board = Board::new(&view, &state.file, Library::shipped(), state.selected);
        ui.horizontal_top(|ui| {
            layout::column(ui, 268.0, |ui| match tab {
                Tab::Position => {
                    progress::show(ui, &mut board);
                    state.tray.show(ui, &mut board);
                }
                Tab::Rules => state.rules.show(ui, &mut board, &[], &[]),
            });
            layout::column(ui, 268.0, |ui| match state.selected {
                Some(piece) => inspector::show(ui, &mut board, piece, &gauge(&Mat::new(Prisoners::surface(&view)))),
                None if tab == Tab::Position => company::show(ui, &mut board, state.tray.side, &[]),
                None => {}
            });
        });
        state.selected = board.selected;
        let (file, news) = board.finish(&state.file);
        (state.file, state.news) = (file, news.or(state.news.take()));
    })
}

fn clicks(panels: &mut Harness<Panels>, labels: &[&str]) {
    labels.iter().for_each(|label| click(panels, label));
}

/// The game that the file begins, once it has been written and read again.
fn game(file: &ScenarioFile) -> Prisoners {
    let read: ScenarioFile = Document::parse("", &to_ron(file)).unwrap().read().unwrap();
    Record::<Prisoners>::new(Prisoners::resolve(&read).unwrap(), 0).unwrap().game().clone()
}

fn table(panels: &Harness<Panels>) -> View {
    game(&panels.state().file).view(Viewer::Public)
}

#[test]
fn the_reference_page_has_every_field() {
    form::assert_documented(include_str!("../../../../../docs/reference/prisoners-scenarios.md"), Prisoners::FIELDS);
}

#[test]
fn models_from_the_tray_get_their_wounds_their_cages_and_typed_places() {
    let panels = &mut panels(Prisoners::empty_board(), Tab::Position);
    clicks(
        panels,
        &["Add Swordhand", "State: On the table", "In cage S2", "Tray: North", "Add Ravager", "Tray: South"],
    );
    clicks(panels, &["Add Lantern Captain", "More: Wounds", "More: Wounds", "Loaded", "Has acted"]);
    type_into(panels, "South edge", "2,5");
    press(panels, Key::Enter);
    let view = table(panels);
    let [swordhand, captain, ravager] = &view.models[..] else { panic!("{:?}", view.models) };
    assert_eq!((swordhand.place, view.cages[1].prisoner), (Place::Caged(view.cages[1].id), Some(swordhand.id)));
    assert_eq!((captain.life, captain.loaded, captain.activated, ravager.side), (12, false, true, Side::North));
    assert!((captain.at.y - captain.radius - 2.5).abs() < 0.002, "{:?}", captain.at);
    assert!(game(&panels.state().file).decision(Side::North.seat()).is_some(), "only the Ravager can act");
}

#[test]
fn companies_are_loaded_and_the_turn_the_points_and_the_side_to_act_are_set() {
    let panels = &mut panels(Prisoners::empty_board(), Tab::Position);
    clicks(
        panels,
        &["Load a company for South", "Salt Road Band", "Tray: North", "Load a company for North", "Ash Pilgrims"],
    );
    clicks(panels, &["More: Turn", "To act: North", "More: Command spent", "More: Points for prisoners"]);
    let (view, north) = (table(panels), Side::North.index());
    assert!(view.cages.iter().all(|cage| cage.prisoner.is_some()) && view.turn == 2);
    let company = &view.companies[north];
    assert_eq!((company.command.base - company.command.current, company.score.total()), (1, 1));
    assert_eq!(Vec::from_iter(game(&panels.state().file).due().iter()), [Side::North.seat()]);
    clicks(panels, &["Inspect Ash Prophet", "State: On the table", "Eliminated"]);
    assert_eq!(
        table(panels).companies[north].command.current,
        table(panels).companies[north].command.base.saturating_sub(1)
    );
    assert!(!can_press(panels, "More: Wounds") && table(panels).models.iter().any(|it| it.place == Place::Eliminated));
}

#[test]
fn an_edit_that_an_activation_no_longer_fits_ends_it_and_says_so() {
    let mut record = melee();
    let attack = Command::Act { model: ModelId(0), action: Action::Attack(ModelId(5)), path: Vec::new(), push: 1 };
    record.play(Side::South.seat(), attack).unwrap();
    let panels = &mut panels(Prisoners::position_of(&record, 2, None), Tab::Position);
    clicks(panels, &["Tray: North", "Inspect Spark Imp", "More: Wounds"]);
    let asked = |panels: &Harness<Panels>| game(&panels.state().file).decision(Side::North.seat());
    assert!(shows(panels, "Lantern Captain is in the middle") && matches!(asked(panels), Some(Decision::Push { .. })));
    type_into(panels, "South edge", "14");
    press(panels, Key::Enter);
    assert!(panels.state().news.is_some() && matches!(asked(panels), Some(Decision::Activate { .. })));
}

#[test]
fn a_base_that_is_let_go_near_another_touches_it_and_one_on_its_cage_is_caged() {
    let (file, view) = (Prisoners::position_of(&melee(), 1, None), melee_view());
    let dropped = |model: u8, x, y| {
        let mut board = Board::new(&view, &file, Library::shipped(), None);
        board.put(Piece::Model(ModelId(model)), board.landing(Piece::Model(ModelId(model)), Point::new(x, y)));
        board.finish(&file).0
    };
    for x in [22.5, 22.95] {
        assert!(game(&dropped(1, x, 17.1)).view(Viewer::Public).is_engaged(ModelId(1)), "{x}");
    }
    let faults = Prisoners::resolve(&dropped(1, 21.7, 17.0)).unwrap_err();
    assert_eq!(faults[0].cause.message, "prisoners-fault-overlap");
    assert_eq!(dropped(2, 20.4, 17.3), file);
}

#[test]
fn models_that_overlap_are_at_fault_before_the_other_side_has_any() {
    let panels = &mut panels(Prisoners::empty_board(), Tab::Position);
    clicks(panels, &["Add Swordhand", "Add Lantern Captain"]);
    let mut file = panels.state().file.clone();
    file.positions.south[1] = file.positions.south[0].clone();
    let faults = Vec::from_iter(Prisoners::resolve(&file).unwrap_err().into_iter().map(|it| it.field_path.to_string()));
    assert_eq!(faults, ["north", "positions.south[1]"]);
}

#[test]
fn the_table_its_cages_and_its_numbers_are_changed_and_only_they_are_written() {
    let panels = &mut panels(Prisoners::new_file(), Tab::Rules);
    clicks(
        panels,
        &["Add Cage for North", "Add Pit", "Remove Pit", "Numbers", "More: Turns", "More: Turns", "Less: Turns"],
    );
    let (view, file) = (table(panels), &panels.state().file);
    assert_eq!((&*view.cages[4].name, view.cages[4].holds, view.rules.turns), ("N3", Side::North, 5));
    assert!(file.terrain == Ground::ReadyMade && to_ron(file).contains("rules: (turns: 5),"), "{}", to_ron(file));
    clicks(panels, &["Less: Turns", "Table"]);
    assert!(!to_ron(&panels.state().file).contains("rules"));
}

#[test]
fn an_own_profile_gets_its_figure_and_can_be_put_on_the_table() {
    let rules = &mut panels(Prisoners::new_file(), Tab::Rules);
    clicks(rules, &["Profiles", "New profile, like…", "Swordhand", "More: Cost", "Figure"]);
    clicks(rules, &["More: Head", "More: Both hands", "Cloth (no. 4)"]);
    let position = &mut panels(rules.state().file.clone(), Tab::Position);
    clicks(position, &["Phase: Set-up", "Activations", "Add My Swordhand"]);
    let own = table(position).models_of(Side::South).last().unwrap().profile.clone();
    let figure = Library::figure(&own);
    assert_eq!((own.cost, figure.head, figure.colours()[0]), (23, Some(Head::Plumed), 0xB23A34));
    assert!(
        figure.parts().iter().any(|it| it.0 == "both-bow") && figure.parts().iter().all(|it| !it.0.starts_with("hand"))
    );
}
