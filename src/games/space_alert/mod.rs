//! Space Alert, the co-operative game against the clock. The rules are in `crates/space-alert`.

pub mod commands;
mod controls;
#[cfg(feature = "window")]
#[cfg(feature = "window")]
mod phone;
pub mod text;
#[cfg(feature = "window")]
mod window;

use rangeband_core::{Document, Faults, Field, FieldFault, Seat};
use rangeband_space_alert::{
    Lane, Mode, Round, Scenario, ScenarioFile, Soundtrack, SpaceAlert, ThreatCall, Timeline, Trajectory, View, fields,
};
use rangeband_storage::settings::Control;
use rangeband_text::tr;

use crate::playable::{Coached, Editable, Playable};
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

impl Editable for SpaceAlert {
    type File = ScenarioFile;

    const FIELDS: &'static [Field] = fields::ALL;

    fn new_file() -> ScenarioFile {
        let mut file = ScenarioFile::named(tr!("sa-edit-new-name"));
        if let Round::Planned(mut briefing) = file.round() {
            let threats = [(1, Lane::White), (3, Lane::Red), (5, Lane::Blue)]
                .map(|(turn, zone)| ThreatCall::of(None, turn, zone));
            briefing.soundtrack =
                Some(Soundtrack { id: String::new(), timeline: Timeline::around(Mode::Mission, threats) });
            briefing.trajectories = Some([2, 4, 3, 1].map(|index| Trajectory::ALL[index]));
            file.set_briefing(&briefing);
        }
        file
    }

    fn name(file: &mut ScenarioFile) -> &mut String {
        &mut file.name
    }

    fn resolve(file: &ScenarioFile) -> Result<Scenario, Vec<FieldFault>> {
        file.resolve()
    }

    fn lay_out(file: &ScenarioFile) -> Option<View> {
        Some(file.sketch())
    }

    fn read_file(document: &Document) -> (Option<ScenarioFile>, Faults) {
        let (file, faults) = document.read_past_faults::<ScenarioFile>();
        let losses = file.as_ref().map(ScenarioFile::losses).unwrap_or_default();
        (file, document.more_faults(faults, losses))
    }
}

impl Coached for SpaceAlert {
    fn advice(view: &Self::View, seat: Seat, plan: &[Self::Command], motive: &Self::Motive) -> Vec<(String, String)> {
        text::advice::advice(view, seat, plan, motive)
    }
}
