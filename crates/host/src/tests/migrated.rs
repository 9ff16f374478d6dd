//! A save of an earlier format is left as it is, and its game goes on in a new file.

use std::fs;
use std::path::{Path, PathBuf};

use rangeband_core::{Loaded, Record};
use rangeband_storage::saves::{AUTOSAVES, SaveFile};
use rangeband_xwing::XWing;
use tempfile::TempDir;

use crate::Host;

const OLD: &str = include_str!("../../../../tests/saves/format-1/dogfight-planning.ron");

/// A player's folder with an old autosave, its path, and the path at which its game goes on.
fn home_with(name: &str) -> (TempDir, PathBuf, PathBuf) {
    let home = TempDir::new().unwrap();
    let [old, new] = ["", "-updated"].map(|suffix| home.path().join(AUTOSAVES).join(format!("{name}{suffix}.ron")));
    fs::create_dir(home.path().join(AUTOSAVES)).unwrap();
    fs::write(&old, OLD).unwrap();
    (home, old, new)
}

fn read(path: &Path) -> Record<XWing> {
    Loaded::from_save("", &fs::read_to_string(path).unwrap()).unwrap().record
}

fn is_listed(path: &Path) -> bool {
    SaveFile::listed(path.to_owned()).is_some()
}

#[test]
fn an_old_autosave_goes_on_in_a_new_file_that_takes_its_place_in_the_lists() {
    let (home, old, new) = home_with("lab-xwing-1");
    let mut game = Host::<XWing>::continuing(home.path(), &old);
    game.save_if_due();
    assert!(is_listed(&old) && !new.exists(), "looking at it writes nothing");

    game.play_on(3, 1);
    game.assert_saved();
    assert_eq!((game.path(), fs::read_to_string(&old).unwrap()), (&*new, OLD.to_owned()));
    assert!(!game.take_has_moved() && !game.is_overtaken() && game.autosave.unwrap().is_of_lab());
    assert!(is_listed(&new) && !is_listed(&old));

    let deleted = SaveFile::at(new.clone()).unwrap().delete().unwrap();
    assert!(!is_listed(&old) && old.exists(), "deleting the game does not bring its old file back");
    assert_eq!(deleted.bring_back(), Ok(new));
}

#[test]
fn an_old_save_is_renamed_or_marked_as_practice_in_a_new_file() {
    let (_home, old, new) = home_with("xwing-1");
    let file = SaveFile::at(old.clone()).unwrap();
    file.amend::<XWing>(|record| record.notes.name = "Mine".into()).unwrap();
    assert_eq!((read(&new).notes.name, fs::read_to_string(&old).unwrap()), ("Mine".into(), OLD.to_owned()));
    assert_eq!(read(&new).history(), read(&old).history());
    assert_eq!(SaveFile::listed(new).map(|it| it.written), Some(file.written));
    assert!(!is_listed(&old));
}

#[test]
fn a_second_window_on_an_old_autosave_is_overtaken_and_replaces_neither_file() {
    let (home, old, new) = home_with("xwing-1");
    let [mut first, mut second] = [(); 2].map(|()| Host::<XWing>::continuing(home.path(), &old));
    first.play_on(2, 1);
    assert!(second.is_overtaken());
    second.play_on(2, 2);
    [&first, &second].into_iter().for_each(Host::assert_saved);
    assert!(second.take_has_moved() && first.path() == new && fs::read_to_string(&old).unwrap() == OLD);

    let later = Host::<XWing>::continuing(home.path(), &old);
    assert!(!later.autosave.unwrap().is_written(), "the old file is now only a copy of the game");
}

#[test]
fn another_game_with_the_new_files_name_hides_nothing_and_is_not_replaced() {
    let (home, old, new) = home_with("xwing-1");
    let other = super::new_game::<XWing>("dogfight").to_save();
    fs::write(&new, &other).unwrap();
    assert!(is_listed(&old));
    let mut game = Host::<XWing>::continuing(home.path(), &old);
    game.play_on(1, 1);
    game.assert_saved();
    assert_eq!([old, new].map(|path| fs::read_to_string(path).unwrap()), [OLD.to_owned(), other]);
}
