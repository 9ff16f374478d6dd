//! Opens the saves of formats 1 and 2, which the first release's engine wrote.
//!
//! Start at [`from_first_release`]. `scenario`, `cards` and `steps` put the stored data in today's words, and `replay` has
//! today's referee play each step again, for which `search` finds the answers that it asks for besides. A step that
//! it cannot play is tried by the rules that have since been corrected, and is otherwise left to be reported as damage.

mod ability;
mod cards;

mod replay;
mod scenario;
mod search;
mod steps;
mod variants;

use rangeband_core::{EarlierSave, Faults, Game, Stored};

use self::replay::Replay;
use self::steps::{OldCommand, OldEvent, Translator};
use crate::{Command, Event, Scenario, XWing};

pub(crate) fn from_first_release(save: EarlierSave) -> Result<Stored<Scenario, Command, Event>, Faults> {
    let Stored { scenario, opening_chance, opening_events, steps, draft, header, .. } =
        save.read::<scenario::OldScenario, OldCommand, OldEvent>()?;
    let scenario = scenario.translated().map_err(|faults| save.scenario_faults(faults))?;
    let game = XWing::new(&scenario).map_err(|faults| save.scenario_faults(faults))?;

    let mut translator = Translator::new(game.table().clone());
    let opening_events = translator.events(opening_events);
    let steps = Vec::from_iter(steps.into_iter().zip(1..).map(|(step, number)| translator.step(step, number)));
    let draft = draft.map(|(seat, command)| (seat, translator.command(command)));

    let Replay { opening_chance, opening_events, steps, .. } = Replay::of(game, opening_chance, opening_events, steps);
    let (steps, steps_in_file) = steps.into_iter().unzip();
    Ok(Stored { scenario, opening_chance, opening_events, steps, steps_in_file, draft, header })
}
