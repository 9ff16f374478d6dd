use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rangeband_storage::{KnownFile, WriteError, create, rename, set_aside};
use tempfile::TempDir;

/// A file of the player's, which this program has read.
fn read_file(folder: &TempDir, text: &str) -> (KnownFile, PathBuf) {
    let path = folder.path().join("squad.ron");
    fs::write(&path, text).unwrap();
    let mut file = KnownFile::new(&path).in_home(folder.path());
    file.read().unwrap();
    (file, path)
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_file_that_was_never_read_is_not_written_or_renamed_over() {
    let folder = TempDir::new().unwrap();
    let [theirs, ours] = ["theirs.ron", "ours.ron"].map(|name| folder.path().join(name));
    fs::write(&theirs, "theirs").unwrap();
    create(&ours, "ours").unwrap();
    assert_eq!(create(&theirs, "new").unwrap_err().0[0].cause.message, "file-taken");
    assert_eq!(rename(&ours, &theirs).unwrap_err().0[0].cause.message, "file-taken");
    assert_eq!([text(&theirs), text(&ours)], ["theirs", "ours"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 2, "a draft is left behind");
}

#[test]
fn a_file_is_replaced_until_someone_else_changes_it() {
    let folder = TempDir::new().unwrap();
    let (mut file, path) = read_file(&folder, "\u{feff}first\r\n");
    ["second", "third"].into_iter().for_each(|text| file.write(text).unwrap());
    assert_eq!(text(&path), "third");
    fs::write(&path, "THIRD").unwrap();
    assert!(matches!(file.write("fourth"), Err(WriteError::Taken { has_changed: true, .. })));
    assert_eq!(text(&path), "THIRD");
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = TempDir::new().unwrap();
    let (mut file, path) = read_file(&folder, "keep");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(matches!(file.write("new"), Err(WriteError::Taken { has_changed: false, .. })));
    assert_eq!(text(&path), "keep");
}

#[test]
fn two_files_of_one_name_are_both_set_aside() {
    let folder = TempDir::new().unwrap();
    let aside = ["first", "second"].map(|text| set_aside(&read_file(&folder, text).1).unwrap());
    assert_eq!(aside.map(|path| text(&path)), ["first", "second"]);
}

#[cfg(unix)]
#[test]
fn a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let (folder, mode) = (TempDir::new().unwrap(), |path: &Path| path.metadata().unwrap().permissions().mode());
    let ((mut file, path), export) = (read_file(&folder, "before"), folder.path().join("export.ron"));
    create(&export, "new").unwrap();
    assert_eq!(mode(&export), mode(&path));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    file.write("new").unwrap();
    assert_eq!(mode(&path) & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link() {
    let folder = TempDir::new().unwrap();
    let ((_, target), link) = (read_file(&folder, "before"), folder.path().join("link.ron"));
    std::os::unix::fs::symlink(&target, &link).unwrap();
    let mut file = KnownFile::new(&link).in_home(folder.path());
    file.read().unwrap();
    file.write("new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(text(&target), "new");
}

#[test]
fn the_drafts_of_the_dead_are_swept_and_those_of_the_living_are_not() {
    let folder = TempDir::new().unwrap();
    let [dead, living, new] =
        ["dead", "living", "new"].map(|name| folder.path().join(format!(".rangeband-draft-{name}")));
    [(&dead, "half"), (&living, "half"), (&new, "")]
        .into_iter()
        .for_each(|(path, text)| fs::write(path, text).unwrap());
    let writer = File::open(&living).unwrap();
    writer.lock().unwrap();
    create(&folder.path().join("game.ron"), "whole").unwrap();
    assert_eq!([dead, living, new].map(|path| path.exists()), [false, true, true]);
}
