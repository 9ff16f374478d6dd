//! Which games were played last. Files' dates cannot say: a clock may be wrong, and a game may be kept elsewhere.

use std::path::{Component, Path, PathBuf};

use rangeband_core::Faults;

use crate::KnownFile;

const NAME: &str = "last-played.ron";
const MOST: usize = 50;

/// Where the list goes while the player's folder cannot be written, which is just when a game is kept elsewhere.
fn stand_in(home: &Path) -> Option<PathBuf> {
    let cache = directories::ProjectDirs::from("", "", "rangeband")?.cache_dir().to_owned();
    let inside = std::path::absolute(home).ok()?;
    let names = inside.components().filter(|part| matches!(part, Component::Normal(_)));
    Some(cache.join(PathBuf::from_iter(names)).join(NAME))
}

/// The latest first.
pub fn files(home: &Path) -> Vec<PathBuf> {
    let read = |list: &Path| ron::from_str::<Vec<PathBuf>>(&crate::read_text(list).ok()?).ok();
    let paths = stand_in(home).and_then(|list| read(&list)).or_else(|| read(&home.join(NAME)));
    paths.into_iter().flatten().map(|path| home.join(path)).collect()
}

/// Puts a game's file first, and drops those that the same game was kept in before.
pub fn note(home: &Path, path: &Path, outdated: &[&Path]) -> Result<(), Faults> {
    let others = files(home).into_iter().filter(|other| other != path && !outdated.contains(&other.as_path()));
    // Those in the player's folder are named from there, so that the folder can be moved.
    let short = |path: PathBuf| path.strip_prefix(home).map_or(path.clone(), Path::to_owned);
    let paths = Vec::from_iter([path.to_owned()].into_iter().chain(others).take(MOST).map(short));
    let text = ron::to_string(&Vec::from_iter(paths.iter().filter_map(|path| path.to_str()))).unwrap_or_default();
    let write = |list: &Path| KnownFile::as_found(list).in_home(home).write(&text).map_err(Faults::from);
    match (write(&home.join(NAME)), stand_in(home)) {
        (Ok(()), Some(stand_in)) => _ = std::fs::remove_file(stand_in),
        (Err(_), Some(stand_in)) => write(&stand_in)?,
        (written, None) => written?,
    }
    Ok(())
}
