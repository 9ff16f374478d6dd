//! Space Alert, the co-operative game against the clock. The rules are in `crates/space-alert`.

pub mod commands;
mod controls;
pub mod text;
#[cfg(feature = "window")]
mod window;

use rangeband_core::{Document, Faults, Seat};
use rangeband_space_alert::{Scenario, SpaceAlert};
use rangeband_storage::settings::Control;

use crate::playable::{Coached, Playable};
use crate::registration::Registration;

pub fn register() -> Registration {
    let game = Registration::of::<SpaceAlert>().with_computer();
    game.with_commands(commands::COMMANDS).with_file_check(commands::check_file).finish()
}

impl Playable for SpaceAlert {
    const CONTROLS: &'static [Control] = controls::ALL;

    fn read_scenario(file: &Document) -> Result<Scenario, Faults> {
        Scenario::read(file)
    }
}

impl Coached for SpaceAlert {
    fn advice(view: &Self::View, seat: Seat, plan: &[Self::Command], motive: &Self::Motive) -> Vec<(String, String)> {
        text::advice::advice(view, seat, plan, motive)
    }
}
