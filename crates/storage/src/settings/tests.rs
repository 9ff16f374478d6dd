use std::fs;

use tempfile::TempDir;

use super::file::parse;
use super::*;

const SAMPLE: &str = include_str!("../../../../tests/settings/format-1.ron");

fn file_with(text: &str) -> (TempDir, SettingsFile) {
    let home = TempDir::new().unwrap();
    let path = home.path().join("settings.ron");
    fs::write(&path, text).unwrap();
    (home, SettingsFile(path))
}

fn chord(text: &str) -> Chord {
    Chord::try_from(text.to_owned()).unwrap()
}

const COOPERATIVE: Group = Group::Game { title: "", has_mat_controls: false };
const LAY: Control = Control::new(COOPERATIVE, "lay", "A");
const LOCK: Control = Control::new(Group::Game { title: "", has_mat_controls: true }, "lock", "L");

/// One game has the mat's controls and the other has not.
pub(super) fn register_two_games() {
    Control::register(&[LAY, LOCK]);
}

fn usual() -> Settings {
    Settings::default()
}

#[test]
fn format_1_still_reads() {
    let mut keys = Keymap::default();
    keys.bind(Control::HINT, chord("J")).unwrap();
    keys.bind(Control::REDO, chord("ctrl + shift + u")).unwrap();
    let (language, scrolling) = (Some(Language::French), Scrolling::Pans);
    let wanted = Settings { language, scale: 110, animation_speed: 200, volume: 25, scrolling, keys, ..usual() };
    assert_eq!(parse(SAMPLE), Ok(Settings { reduced_motion: true, ..wanted }));
    assert_eq!(parse("(Language: italian)"), Ok(Settings { language: Some(Language::Italian), ..usual() }));
}

#[test]
fn damaged_settings_are_set_aside_whole_and_never_over_others() {
    let (_home, file) = file_with("");
    let asides = ["(volume: 900)", "(keys: {\"hint\": \"Enter\"})", "(scale: 1"].map(|text| {
        fs::write(&file.0, text).unwrap();
        let Err(SettingsError::SetAside(faults, aside)) = &file.open() else { panic!("{text}") };
        assert!(faults.0[0].file == "settings.ron" && faults.0[0].place.is_some(), "{faults}");
        (aside.clone(), text)
    });
    asides.iter().for_each(|(aside, text)| assert_eq!(fs::read_to_string(aside).unwrap(), *text));
    assert_eq!(file.open(), Ok(usual()));
}

#[test]
fn a_newer_versions_settings_are_left_alone() {
    let text = "(settings_format: 2, holograms: true)";
    let (_home, file) = file_with(text);
    assert_eq!(file.open(), Err(SettingsError::Newer(2)));
    assert_eq!(file.change(&usual(), &Settings { volume: 0, ..usual() }), Err(SettingsError::Newer(2)));
    assert_eq!(fs::read_to_string(&file.0).unwrap(), text);
}

#[test]
fn two_copies_keep_each_others_changes_and_never_see_half_a_file() {
    let (_home, file) = file_with("(volume: 50)");
    file.change(&usual(), &Settings { volume: 0, ..usual() }).unwrap();
    file.change(&usual(), &Settings { scale: 80, ..usual() }).unwrap();
    assert_eq!(file.read(), Ok(Settings { volume: 0, scale: 80, ..usual() }));
    let copy = || (0..20).for_each(|volume| file.change(&usual(), &Settings { volume, ..usual() }).unwrap());
    std::thread::scope(|scope| [scope.spawn(copy), scope.spawn(copy)].map(drop));
    assert_eq!(file.read(), Ok(Settings { volume: 19, scale: 80, ..usual() }));
}

#[test]
fn a_folder_that_cannot_be_written_is_only_told_of() {
    let (_home, plain_file) = file_with("");
    let file = SettingsFile(plain_file.0.join("settings.ron"));
    assert_eq!(file.open(), Ok(usual()));
    assert!(matches!(file.change(&usual(), &Settings { volume: 0, ..usual() }), Err(SettingsError::OutOfReach(_))));
}

#[test]
fn a_key_serves_one_control_at_any_one_table() {
    register_two_games();
    let mut keys = Keymap::default();
    for control in Control::all() {
        assert_eq!(keys.bind(control, keys.chord(control)), Ok(()), "{control:?}");
    }
    assert_eq!(keys, Keymap::default());
    assert_eq!(keys.bind(Control::BANDS, chord("H")), Err(Control::HINT));
    assert_eq!(keys.bind(LOCK, chord("M")), Err(Control::RULER));
    assert_eq!(keys.bind(LAY, chord("L")), Ok(()));
}

#[test]
fn ctrl_y_redoes_only_until_a_rebinding_says_otherwise() {
    let after = |control, key| {
        let mut keys = Keymap::default();
        keys.bind(control, chord(key)).unwrap();
        Vec::from_iter(Control::all().into_iter().filter(|&it| keys.works(it, chord("Ctrl+Y"))))
    };
    assert_eq!(after(Control::HINT, "J"), [Control::REDO]);
    assert_eq!(after(Control::HINT, "Ctrl+Y"), [Control::HINT]);
    assert_eq!(after(Control::REDO, "Ctrl+U"), []);
    assert_eq!(after(Control::REDO, "Ctrl+Y"), [Control::REDO]);
}
