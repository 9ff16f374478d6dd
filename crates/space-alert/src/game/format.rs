//! Which format a save needs. One that holds nothing new stays readable by the first release.

use rangeband_core::{Game, History, Step};

use crate::{Command, Mode, Round, Scenario, SpaceAlert, TableGame};

pub(super) const LATEST: u32 = 7;

pub(super) fn of(history: &History<SpaceAlert>) -> u32 {
    let is_new = is_new_scenario(history.scenario()) || history.steps().iter().any(is_new_step);
    if is_new { LATEST } else { SpaceAlert::SAVE_FORMAT }
}

fn is_new_scenario(scenario: &Scenario) -> bool {
    match &scenario.round {
        Round::Planned(briefing) => {
            briefing.hands.is_some()
                || !briefing.identities.is_empty()
                || briefing.campaign
                || briefing.mode() == Mode::ShortMission
        }
        Round::Table(table) => is_new_table(table),
    }
}

fn is_new_table(table: &TableGame) -> bool {
    table.mode == Mode::ShortMission || table.setup.is_carried_over()
}

fn is_new_step(step: &Step<SpaceAlert>) -> bool {
    match &step.command {
        Command::Order { .. } | Command::Say(_) => true,
        Command::Enter(table) => is_new_table(table),
        _ => false,
    }
}
