//! The editor's undo, its keeping of files, and its panels.

use std::fs;
use std::path::PathBuf;

use egui::{Context, Event, PointerButton, Pos2, RawInput};
use rangeband_coach::Rating;
use rangeband_core::{Document, to_ron};
use rangeband_text::{Explanation, Tone, tr};
use rangeband_xwing::{Force, ScenarioFile, XWing};
use tempfile::TempDir;

use super::balance::BalancePanel;
use super::bar::{BarAction, EditorBar};
use super::keeping::Keeper;
use super::{Editor, Mode, Origin};
use crate::playable::Editable;
use crate::scenarios::{self, OwnFolder};
use crate::screens::tests::{can_press, click, harness, shows};
use crate::table::panels::top_bar::TopBarAction;

const MINE: &str = r#"// For Tuesday.
(
    game: "xwing",
    name: "Mine",
    // They won last time.
    rebel: Ready("lukes-raiders"),
    imperial: Ready("bomber-escort"), // Borrowed.
)
"#;

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn folder(&self) -> OwnFolder {
        OwnFolder::in_home(self.0.path().into())
    }

    fn put(&self, name: &str, text: &str) -> PathBuf {
        fs::create_dir_all(self.folder().path()).unwrap();
        fs::write(self.folder().path().join(name), text).unwrap();
        self.folder().path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.folder().path().join(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        self.folder().files().iter().map(|path| path.file_name().unwrap().to_string_lossy().into()).collect()
    }

    fn open(&self, name: &str) -> Editor<XWing> {
        let listed = Document::parse(name, &self.text(name)).unwrap();
        Editor::of_document(self.folder(), &listed, Some(&self.folder().path().join(name))).unwrap()
    }
}

/// One whole step, which is then kept. Gives what the player is told.
fn change(editor: &mut Editor<XWing>, change: impl FnOnce(&mut ScenarioFile)) -> Option<String> {
    editor.begin_frame(&Context::default());
    editor.change(change);
    editor.keep()
}

fn ask(editor: &mut Editor<XWing>, action: TopBarAction) {
    let mut table = editor.table();
    table.draft.action = Some(action);
    editor.serve_undo(&mut table);
}

fn add_asteroids(file: &mut ScenarioFile) {
    file.asteroids = Some(2);
}

fn check_shipped<G: Editable>() {
    let shipped = scenarios::shipped().into_iter().filter(|file| file.game == G::ID).map(|file| file.document);
    let new = Document::parse("new", &to_ron(&G::new_file())).unwrap();
    for document in shipped.chain([new]) {
        let file = G::read_file(&document).0.unwrap();
        let text = document.comment_on(&to_ron(&file), &to_ron(&file));
        let written = Document::parse("written", &text).unwrap();
        assert_eq!(G::read_file(&written).0.as_ref(), Some(&file), "{text}");
        assert_eq!(G::read_scenario(&written), Ok(G::read_scenario(&document).unwrap()), "{text}");
        assert_eq!(text.matches("//").count(), document.text().matches("//").count(), "{text}");
        assert!(text.len() <= document.text().len() * 5 / 4 && !text.contains("Some("), "{text}");
    }
}

#[test]
fn every_shipped_scenario_is_written_back_as_the_same_game_and_as_briefly() {
    check_shipped::<XWing>();
    check_shipped::<rangeband_prisoners::Prisoners>();
    check_shipped::<rangeband_space_alert::SpaceAlert>();
}

#[test]
fn a_drag_is_one_step_to_undo_and_each_click_is_another() {
    let (ctx, mut editor) =
        (Context::default(), Editor::of_file(Home::new().folder(), XWing::new_file(), Origin::Board));
    let first = editor.name();
    let button = |pressed| Event::PointerButton {
        pos: Pos2::ZERO,
        button: PointerButton::Primary,
        pressed,
        modifiers: Default::default(),
    };
    for (pressed, name) in [(Some(true), "a"), (None, "b"), (Some(false), "c"), (Some(true), "c"), (Some(false), "d")] {
        ctx.begin_pass(RawInput { events: Vec::from_iter(pressed.map(button)), ..RawInput::default() });
        editor.begin_frame(&ctx);
        editor.change(|file: &mut ScenarioFile| file.name = name.into());
        ctx.end_pass().textures_delta.clear();
    }
    let names = [TopBarAction::Undo, TopBarAction::Undo, TopBarAction::Undo, TopBarAction::Redo].map(|action| {
        ask(&mut editor, action);
        editor.name()
    });
    assert_eq!(names, ["c", &first, &first, "c"]);
}

#[test]
fn a_file_is_changed_in_place_with_its_comments_and_undo_brings_back_its_very_text() {
    let home = Home::new();
    home.put("mine.ron", MINE);
    let mut editor = home.open("mine.ron");
    assert_eq!(change(&mut editor, add_asteroids), None);
    let text = home.text("mine.ron");
    let kept =
        ["// For Tuesday.\n(", "// They won last time.\n    rebel", "// Borrowed.\n    imperial", "asteroids: 2,"];
    assert!(kept.iter().all(|part| text.contains(part)), "{text}");
    ask(&mut editor, TopBarAction::Undo);
    editor.keep();
    assert_eq!((home.text("mine.ron"), home.names()), (MINE.into(), vec!["mine.ron".into()]));
}

#[test]
fn a_file_with_faults_is_kept_and_opens_again() {
    let home = Home::new();
    home.put("mine.ron", MINE);
    let mut editor = home.open("mine.ron");
    change(&mut editor, |file| file.imperial = Force::Ready("no-such-squad".into()));
    let again = home.open("mine.ron");
    assert!(again.file() == editor.file() && again.record().is_none() && again.table().decision().is_none());
    assert!(again.bar_to_playing().unwrap().text.contains("no-such-squad"));
}

#[test]
fn what_another_program_wrote_meanwhile_is_left_and_the_work_goes_on_in_a_copy() {
    let home = Home::new();
    home.put("mine.ron", MINE);
    let mut editor = home.open("mine.ron");
    home.put("mine.ron", "theirs");
    assert_eq!(change(&mut editor, add_asteroids), Some(tr!("editor-forked", name = "Mine (copy)")));
    assert!(home.text("mine.ron") == "theirs" && home.open("mine-copy.ron").file() == editor.file());
    ask(&mut editor, TopBarAction::Undo);
    editor.keep();
    assert_eq!((editor.name(), home.open("mine-copy.ron").file().asteroids), ("Mine (copy)".into(), None));
}

#[test]
fn json_and_a_file_with_an_unknown_field_are_edited_as_copies() {
    let json = r#"{"game": "xwing", "name": "Mine", "rebel": {"Ready": "lukes-raiders"}, "imperial": {"Ready": "bomber-escort"}}"#;
    for (name, text) in [("mine.json", json), ("mine.ron", &MINE.replace("rebel:", "weather: 3, rebel:"))] {
        let home = Home::new();
        home.put(name, text);
        let mut editor = home.open(name);
        assert!(!editor.keeper.is_due(editor.file()) && editor.question.is_some() == (name == "mine.ron"));
        assert_eq!(change(&mut editor, add_asteroids), Some(tr!("editor-copied", name = "Mine (copy)")));
        assert!(home.text(name) == text && home.open("mine-copy.ron").record().is_some());
    }
}

#[test]
fn each_copy_of_a_shipped_scenario_has_a_name_of_its_own() {
    let (home, shipped) = (Home::new(), scenarios::find("dogfight".as_ref()).unwrap().document);
    let mut editor = Editor::of_document(home.folder(), &shipped, None).unwrap();
    change(&mut editor, add_asteroids);
    assert_eq!([editor.name(), home.folder().duplicate(&shipped).unwrap()], ["Dogfight (copy)", "Dogfight (copy) 2"]);
    let mut renamed = Editor::<XWing>::of_document(home.folder(), &shipped, None).unwrap();
    renamed.rename("Duel");
    assert_eq!(renamed.keep(), Some(tr!("editor-copied", name = "Duel")));
    assert_eq!(home.text("dogfight-copy-2.ron"), shipped.text().replace("\"Dogfight\"", "\"Dogfight (copy) 2\""));
}

#[test]
fn a_name_is_never_a_path_and_only_a_new_file_follows_it() {
    let (home, name) = (Home::new(), "../../Night \"raid\"");
    let mut editor = Editor::<XWing>::of_file(home.folder(), XWing::new_file(), Origin::Scenario);
    editor.keep();
    editor.rename(name);
    assert_eq!((editor.keep(), home.names()), (None, vec!["night-raid.ron".into()]));
    let mut again = home.open("night-raid.ron");
    assert_eq!(again.name(), name);
    again.rename("Day raid");
    again.keep();
    home.folder().rename(&home.folder().files()[0], "/etc/x").unwrap();
    assert_eq!((home.open("night-raid.ron").name(), home.names().len()), ("/etc/x".into(), 1));
}

#[test]
fn a_deleted_scenario_comes_back_beside_one_that_took_its_place() {
    let home = Home::new();
    rangeband_storage::set_aside(&home.put("night.json", "the deleted one")).unwrap();
    home.put("night.json", "new");
    home.folder().bring_back(&home.folder().deleted()[0]).unwrap();
    assert_eq!([home.text("night.json"), home.text("night-1.json")], ["new", "the deleted one"]);
    assert!(home.folder().deleted().is_empty());
}

#[test]
fn the_board_comes_back_and_one_that_is_replaced_can_be_brought_back() {
    let home = Home::new();
    let board = |file| Editor::<XWing>::of_file(home.folder(), file, Origin::Board);
    let last = || Keeper::<XWing>::read_board(&home.folder()).unwrap().2;
    assert_eq!(change(&mut board(XWing::new_file()), add_asteroids), None);
    let mut same = board(last());
    assert_eq!(change(&mut same, |file| file.name = "First".into()), None);

    let mut other = board(XWing::new_file());
    assert!(!other.keeper.is_due(other.file()) && !other.keeper.is_written() && last() == *same.file());
    assert_eq!(change(&mut other, |file| file.name = "Second".into()), Some(tr!("editor-board-replaced")));
    home.folder().bring_back(&home.folder().deleted()[0]).unwrap();
    assert!(last() == *other.file() && home.open(&home.names()[0]).file() == same.file());
    assert_eq!(other.keeper.keep_as_scenario(other.file(), "First"), Ok("First 2".into()));
}

#[test]
fn a_board_on_which_a_move_is_tried_is_kept_though_it_is_unchanged() {
    let home = Home::new();
    let mut board = Editor::<XWing>::of_file(home.folder(), XWing::new_file(), Origin::Board);
    for is_due in [true, false] {
        board.keep_board();
        assert_eq!(board.keeper.is_due(board.file()), is_due);
        board.keep();
    }
    assert_eq!(Keeper::<XWing>::read_board(&home.folder()).unwrap().2, *board.file());
}

#[test]
fn a_write_that_fails_is_known_and_can_be_made_elsewhere() {
    let home = Home::new();
    fs::write(home.folder().path(), "in the way of the folder").unwrap();
    let mut editor = Editor::<XWing>::of_file(home.folder(), XWing::new_file(), Origin::Scenario);
    editor.keep();
    assert!(editor.keeper.error.is_some() && !editor.keeper.is_due(editor.file()));
    let elsewhere = home.0.path().join("spare.ron");
    editor.keeper.move_to(&elsewhere, &editor.history.setup).unwrap();
    change(&mut editor, add_asteroids);
    assert!(editor.keeper.error.is_none() && fs::read_to_string(elsewhere).unwrap().contains("asteroids: 2"));
}

#[test]
fn a_file_with_faults_can_be_neither_analysed_nor_played() {
    let (title, name, barred) = (String::new(), "Mine".into(), None);
    let bar = EditorBar {
        title,
        name,
        mode: Mode::Edit,
        has_analysis: true,
        barred,
        can_undo: true,
        can_redo: false,
        is_unsaved: false,
    };
    let bar = &mut harness((bar, Vec::new()), |ui, (bar, asked)| asked.extend(bar.show(ui.ctx(), ui.max_rect())));
    ["Edit", "Analyse", "Redo", "Mine", "Save"].into_iter().for_each(|name| click(bar, name));
    bar.state_mut().0.barred = Some(Explanation { title: String::new(), text: String::new(), rule: "" });
    click(bar, "Play");
    assert_eq!(bar.state().1, [BarAction::Switch(Mode::Analyse), BarAction::Rename, BarAction::Save]);
    assert!(!can_press(bar, "Analyse") && can_press(bar, "Undo"));
}

#[test]
fn the_balance_has_each_side_with_its_margin_or_says_why_it_has_none() {
    let sides = vec![("South".into(), Tone::Warm), ("North".into(), Tone::Cool)];
    let rating = Rating { games: 200, wins: [50, 140], draws: 10, failed: 0 };
    let panel =
        &mut harness(BalancePanel { sides, rating, level: "Quick".into(), all_games: 400 }, |ui, it| it.show(ui));
    let margin = rangeband_text::margin(0.06);
    assert!(["25%", "70%", &margin, "Draw 5%", "200 of 400"].iter().all(|words| shows(panel, words)));
    panel.state_mut().rating = Rating { failed: 32, ..Rating::default() };
    panel.run();
    assert!(shows(panel, &tr!("editor-unrated")) && !shows(panel, "%"));
}
