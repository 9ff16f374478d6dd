//! The files under `assets/`, embedded so that the program runs from any folder.
//!
//! A game that is kept outside the project adds a folder of its own, laid out in the same way.

use std::sync::{PoisonError, RwLock};

pub use include_dir::Dir;
use include_dir::include_dir;

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets");
static ADDED: RwLock<Vec<&Dir>> = RwLock::new(Vec::new());

/// Call it before the first message is looked up, since the locale files are read only once.
pub fn add(root: &'static Dir) {
    let mut added = ADDED.write().unwrap_or_else(PoisonError::into_inner);
    if !added.contains(&root) {
        added.push(root);
    }
}

fn roots() -> impl Iterator<Item = &'static Dir<'static>> {
    [&SHIPPED].into_iter().chain(ADDED.read().unwrap_or_else(PoisonError::into_inner).clone())
}

pub fn text(path: &str) -> Option<&'static str> {
    roots().find_map(|root| root.get_file(path))?.contents_utf8()
}

/// The stem and the text of each file in a folder, by name.
pub fn folder(path: &str) -> Vec<(&'static str, &'static str)> {
    let files = roots().filter_map(|root| root.get_dir(path)).flat_map(Dir::files);
    let mut files: Vec<_> =
        files.filter_map(|file| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?))).collect();
    files.sort_unstable();
    files
}
