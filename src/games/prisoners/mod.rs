//! Prisoners, the skirmish round four cages. The rules are in `crates/prisoners`.

mod commands;
pub mod companies;
pub mod text;
#[cfg(feature = "window")]
mod window;

use rangeband_core::{Document, Faults, Seat};
use rangeband_prisoners::{Library, Prisoners, Scenario, ScenarioFile};

use crate::playable::{Coached, Playable};
use crate::registration::Registration;

pub fn register() -> Registration {
    let game = Registration::of::<Prisoners>().with_computer().with_advice();
    game.with_commands(commands::COMMANDS).with_file_check(commands::check_file).finish()
}

impl Playable for Prisoners {
    fn read_scenario(file: &Document) -> Result<Scenario, Faults> {
        file.read_checked(|read: ScenarioFile| read.resolve(Library::shipped()))
    }
}

impl Coached for Prisoners {
    fn advice(view: &Self::View, seat: Seat, plan: &[Self::Command], motive: &Self::Motive) -> Vec<(String, String)> {
        text::advice(view, seat, plan, motive)
    }
}
