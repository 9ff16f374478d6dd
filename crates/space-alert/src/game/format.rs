//! Which format a save needs. One that holds nothing new stays readable by the first release.

use rangeband_core::{Game, History, Step};

use crate::{Command, Scenario, SpaceAlert};

pub(super) const LATEST: u32 = 7;

pub(super) fn of(history: &History<SpaceAlert>) -> u32 {
    let is_new = is_new_scenario(history.scenario()) || history.steps().iter().any(is_new_step);
    if is_new { LATEST } else { SpaceAlert::SAVE_FORMAT }
}

fn is_new_scenario(scenario: &Scenario) -> bool {
    scenario.briefing().is_some_and(|briefing| briefing.hands.is_some() || !briefing.identities.is_empty())
}

fn is_new_step(step: &Step<SpaceAlert>) -> bool {
    matches!(step.command, Command::Order { .. } | Command::Say(_))
}
