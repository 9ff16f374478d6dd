//! Saves on disk: where they live, when they are written, and what happens when that fails.

mod autosave;
mod crash;
mod earlier;
mod files;
mod keeper;
mod last_played;
mod offer;
pub(super) mod originals;
mod summary;
#[cfg(test)]
mod tests;
mod warning;

use std::path::PathBuf;

pub(super) use autosave::Autosave;
use bevy::prelude::*;
pub use files::{Export, SaveFile, deleted, list};
pub(super) use files::{files_in, load};
pub(super) use keeper::{keep_saved, plugin as table_plugin, save_copy};
pub use offer::Offer;
pub(super) use originals::SecondLine;
pub use summary::{Summaries, Summary, first_unfinished, games_to_continue};
pub(super) use warning::make_room as make_room_for_warning;

use crate::window::{Draw, Pass, Screen};
pub use rangeband_storage::home;

const AUTOSAVES: &str = "autosaves";
const SAVES: &str = "saves";

pub(super) fn plugin(app: &mut App) {
    crash::install_hook(home());
    app.insert_resource(crash::LastCrash::read(&home()))
        .add_systems(OnExit(Screen::Table), || crash::note(crash::Whereabouts::NoGame))
        .add_systems(
            Draw,
            (offer::show_offer, originals::ask_about_second_line, crash::show_last_crash).in_set(Pass::End),
        );
}

/// A name that no other game, or running copy, will pick.
fn new_name(game: &str) -> String {
    let stamp = jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S");
    format!("{game}-{stamp}-{:04x}.ron", rand::random::<u16>())
}

pub(super) fn new_file(folder: &str, game: &str) -> PathBuf {
    home().join(folder).join(new_name(game))
}
