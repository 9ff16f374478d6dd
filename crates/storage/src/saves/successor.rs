//! A save of an earlier format is never written over, so that the release that wrote it can still open it. Its game
//! goes on in a file beside it, which takes its place in every list.

use std::path::{Path, PathBuf};

use rangeband_core::{Game, is_earlier_save, seed_of_save};

use crate::KnownFile;

const SUFFIX: &str = "-updated";
const ENDINGS: [&str; 2] = [".ron", ".ron.deleted"];

/// Whether the file, as it was read, has to be left as it is.
pub(super) fn is_needed<G: Game>(file: &KnownFile) -> bool {
    file.contents().is_some_and(|bytes| is_earlier_save::<G>(&String::from_utf8_lossy(bytes)))
}

/// Where the game goes on. That of a deleted save is deleted too.
pub(super) fn path(original: &Path) -> PathBuf {
    let is_deleted = original.extension().is_some_and(|ending| ending == super::files::DELETED);
    named(original, ENDINGS[usize::from(is_deleted)])
}

/// Whether the game has gone on, even if it has since been deleted.
pub(super) fn exists(original: &Path) -> bool {
    let seed = |path: &Path| seed_of_save(&crate::read_start(path).ok()?.text);
    // A file of that name may be another game's. One that has lost its seed is this game's, damaged.
    let is_same_game = |path: &Path| seed(path).is_none_or(|its| seed(original) == Some(its));
    ENDINGS.iter().map(|ending| named(original, ending)).any(|path| path.exists() && is_same_game(&path))
}

fn named(original: &Path, ending: &str) -> PathBuf {
    let name = original.file_name().unwrap_or_default().to_string_lossy();
    let stem = ENDINGS.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(&name);
    original.with_file_name([stem, SUFFIX, ending].concat())
}
