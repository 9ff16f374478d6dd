//! Saved games in the player's folder: each game's autosave, its earlier ones, copies, and which was played last.

mod autosave;
pub mod earlier;
mod files;
mod last_played;
mod successor;

use std::path::PathBuf;

pub use autosave::{Autosave, SaveLocation};
pub use files::{SaveFile, Source, automatic, deleted, files_in, games_to_continue, list, load};

pub const AUTOSAVES: &str = "autosaves";
/// The copies that the player has asked for.
pub const SAVES: &str = "saves";

/// A name that no other game, or running copy, will pick.
fn new_name(game: &str) -> String {
    let stamp = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S");
    format!("{game}-{stamp}-{:04x}.ron", rand::random::<u16>())
}

pub fn new_file(folder: &str, game: &str) -> PathBuf {
    crate::home().join(folder).join(new_name(game))
}
