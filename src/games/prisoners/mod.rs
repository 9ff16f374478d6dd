//! Prisoners, the skirmish round four cages. The rules are in `crates/prisoners`.

mod commands;
pub mod companies;
#[cfg(feature = "window")]
#[cfg(feature = "window")]
mod phone;
pub mod text;
#[cfg(feature = "window")]
mod window;

use rangeband_core::{Document, Faults, Field, FieldFault, Record, Seat, Viewer};
use rangeband_prisoners::{Command, Decision, Force, Library, Prisoners, Scenario, ScenarioFile, View, fields};
use rangeband_text::tr;

use crate::playable::{Analysable, Coached, Editable, Playable};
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

    fn actor(view: &View, decision: &Decision) -> Option<String> {
        let Decision::Push { fight, .. } = decision else { return None };
        Some(text::model_name(view, fight.attack.at))
    }

    fn choice_by_name(&self, seat: Seat, command: &Command) -> String {
        if matches!(command, Command::Deploy(_)) { tr!("review-setup") } else { self.choice_in_full(seat, command) }
    }
}

impl Editable for Prisoners {
    type File = ScenarioFile;

    const FIELDS: &'static [Field] = fields::ALL;

    fn new_file() -> ScenarioFile {
        let [south, north] = ["lantern-company", "cinder-host"].map(|id| Force::Ready(id.to_owned()));
        ScenarioFile::of_forces(tr!("pe-new-name"), south, north)
    }

    fn name(file: &mut ScenarioFile) -> &mut String {
        &mut file.name
    }

    fn resolve(file: &ScenarioFile) -> Result<Scenario, Vec<FieldFault>> {
        file.resolve(Library::shipped())
    }

    fn lay_out(file: &ScenarioFile) -> Option<View> {
        file.sketch(Library::shipped())
    }
}

impl Analysable for Prisoners {
    fn position_of(record: &Record<Self>, steps: usize, viewer: Option<Viewer>) -> ScenarioFile {
        ScenarioFile::position_of(record, steps, viewer, Library::shipped())
    }

    fn empty_board() -> ScenarioFile {
        ScenarioFile { name: tr!("pe-board-name"), ..ScenarioFile::empty_board() }
    }
}
