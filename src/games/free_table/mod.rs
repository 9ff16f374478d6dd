//! The free table: the mat with no rules enforced. The other games lend it their pieces, through [`export`].

mod commands;
mod controls;
#[cfg(feature = "window")]
pub mod export;
#[cfg(feature = "window")]
pub mod forces;
pub mod text;
#[cfg(feature = "window")]
mod window;

use rangeband_core::{Document, Faults};
use rangeband_free_table::{FreeTable, Layout};
use rangeband_storage::settings::Control;

use crate::playable::Playable;
use crate::registration::Registration;

pub fn register() -> Registration {
    let game = Registration::of::<FreeTable>();
    game.with_commands(commands::COMMANDS).finish()
}

impl Playable for FreeTable {
    const CONTROLS: &'static [Control] = controls::ALL;

    fn read_scenario(file: &Document) -> Result<Layout, Faults> {
        Layout::read(file)
    }
}
