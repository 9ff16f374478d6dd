//! The window's side of saving: when the host is told to write, what is shown when that fails, and what a save looks
//! like in a list.

mod autosaving;
mod crash;
mod earlier_dialog;
mod second_line;
mod summary;
mod warning;

pub(super) use autosaving::{keep_saved, plugin as table_plugin, save_copy};
use bevy::prelude::*;
pub use earlier_dialog::EarlierAutosaves;
use rangeband_storage as storage;
use rangeband_storage::saves::SaveLocation;
pub(super) use second_line::SecondLineQuestion;
pub use summary::{Summaries, Summary, first_unfinished};

use crate::window::{Draw, FrameSet, Screen};

pub(super) fn plugin(app: &mut App) {
    let dialogs = (earlier_dialog::show_earlier_autosaves, second_line::ask_about_second_line, crash::show_last_crash);
    crash::install_hook(storage::home());
    app.insert_resource(crash::LastCrash::read(&storage::home()))
        .add_systems(OnExit(Screen::Table), || crash::note(SaveLocation::NoGame))
        .add_systems(Draw, dialogs.in_set(FrameSet::End));
}
