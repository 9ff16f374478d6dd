//! The lab: a table game that is practice, and so shows its odds and takes advice.

mod best;
mod coach;
mod outcome;
mod verdict;

use bevy::prelude::Commands;
use rangeband_core::{Faults, Game, Record, Seat, Viewer};
use rangeband_space_alert::{
    Action, Board, BoardSlot, Command, MemberId, Mission, Odds, PlanningSettings, Round, SLOTS, Scenario, Seconds,
    SpaceAlert, TableGame, TableThreat,
};
use rangeband_text::{decimals, number, percent, tr};

pub use self::best::Best;
pub use self::coach::Coach;
pub use self::outcome::show_outcome;
pub use self::verdict::{follow_verdict, show_verdict};
use crate::games::space_alert::text;
use crate::games::space_alert::window::{TABLE_GAME, Table};
use crate::scenarios;
use crate::table::{GameStart, PlayMode, PracticeQuestion, Seating, StartError};

/// Opens the lab on an empty table, after `fill` has changed it.
pub fn opening(fill: impl FnOnce(&mut TableGame)) -> Result<GameStart, Faults> {
    let document = scenarios::find(TABLE_GAME.as_ref())?.document;
    let mut scenario = Scenario { name: tr!("sa-lab-name"), ..Scenario::read(&document)? };
    if let Round::Table(table) = &mut scenario.round {
        fill(table);
    }
    let opening =
        GameStart::of_scenario::<SpaceAlert>(scenario).map_err(|field_faults| document.faults(field_faults))?;
    Ok(opening.seating(&Seating { mode: PlayMode::Lab, ..Seating::default() }))
}

fn opening_of(mission: &Mission, crew: Vec<Board>) -> Result<GameStart, Faults> {
    let threats = mission.threats().iter();
    let threats = threats.map(|it| TableThreat { card: it.card.code.clone(), turn: it.turn, zone: it.lane }).collect();
    opening(|table| {
        (table.mode, table.trajectories, table.threats, table.crew) =
            (mission.mode, mission.trajectories, threats, crew);
        table.setup = mission.setup.clone();
    })
}

/// Deals a mission and hears its soundtrack out, so that every threat is known.
pub fn opening_dealt(briefing: &PlanningSettings) -> Result<GameStart, Faults> {
    let (document, scenario) =
        super::new_game::scenario(PlanningSettings { players: briefing.crew, campaign: false, ..briefing.clone() })?;
    let mut record = Record::<SpaceAlert>::new(scenario, rand::random()).map_err(|it| document.faults(it))?;
    // A game that has just been dealt always lets its clock run.
    _ = record.play(Seat(0), Command::Wait(Seconds(u16::MAX)));
    let view = record.game().view(Viewer::Public);
    opening_of(&view.mission, view.boards())
}

/// Whether to [`retry`] now. A table game goes back to the lab itself, which makes it practice.
pub fn may_retry(table: &mut Table, is_wanted: bool) -> bool {
    match table.view().table {
        Some(_) => table.grants_help(PracticeQuestion::about("practice-table"), is_wanted),
        None => is_wanted,
    }
}

/// Takes the mission that has just been resolved to the lab, with these boards.
pub fn retry(commands: &mut Commands, start_error: &mut StartError, table: &mut Table, crew: Vec<Board>) {
    let Some(game) = table.view().table.clone() else {
        return start_error.start_or_report(commands, opening_of(&table.view().mission, crew));
    };
    table.undo_while(|command| !matches!(command, Command::Enter(_)));
    if game.crew != crew {
        start_error.0 = table.play(Command::Enter(Box::new(TableGame { crew, ..game }))).err().map(|it| it.sentence());
    }
}

fn slots(crew: &[Board]) -> impl Iterator<Item = (BoardSlot, Option<Action>)> {
    let boards = crew.iter().zip((0..).map(MemberId));
    boards.flat_map(|(board, member)| (1..=SLOTS).map(move |slot| (BoardSlot { member, slot }, board.get(slot))))
}

/// The mean score of the tile orders that the ship survives.
fn mean_if_safe(odds: &Odds) -> Option<f64> {
    let scored = odds.scores.iter().filter_map(|&(score, chance)| Some(f64::from(score?) * text::decimal(chance)));
    Some(scored.reduce(|sum, next| sum + next)? / text::decimal(odds.survival()))
}

/// "+12" or "−3.4".
fn points(mean: f64) -> String {
    let tenths = (mean * 10.0).round() as i32;
    match (tenths % 10, tenths > 0) {
        (0, _) => text::signed(tenths / 10),
        (_, above) => format!("{}{}", if above { '+' } else { '−' }, number(decimals(mean.abs(), 1))),
    }
}

/// A plan's mean score or, if it may lose the ship, its chance.
fn worth(odds: &Odds) -> String {
    let risky = || tr!("sa-lab-risky", chance = percent(text::decimal(odds.survival())));
    odds.mean().map_or_else(risky, |mean| points(text::decimal(mean)))
}

#[cfg(test)]
mod tests {
    use rangeband_space_alert::{Clock, Fraction, Level, Mode, Soundtrack};

    use super::*;

    #[test]
    fn every_soundtrack_opens_in_the_lab_for_either_crew() {
        for soundtrack in Soundtrack::official().iter().cloned().map(Some).chain([None]) {
            let is_test_run = soundtrack.as_ref().is_some_and(|track| track.timeline.mode == Mode::TestRun);
            let level = if is_test_run { Level::White } else { Level::Mixed };
            for crew in [4, 5] {
                let briefing = PlanningSettings {
                    players: 1,
                    crew,
                    clock: Clock::Relaxed,
                    common_threats: level,
                    serious_threats: level,
                    soundtrack: soundtrack.clone(),
                    ..Default::default()
                };
                assert_eq!(opening_dealt(&briefing).err(), None, "{briefing:?}");
            }
        }
    }

    #[test]
    fn a_risky_plans_mean_counts_only_the_orders_that_it_survives() {
        let quarter = Fraction::new(1, 4);
        let odds = Odds { scores: vec![(Some(2), quarter), (Some(-3), quarter), (None, quarter * 2)] };
        assert_eq!(mean_if_safe(&odds).map(points).as_deref(), Some("−0.5"));
        assert_eq!(worth(&odds), "50% safe");
    }
}
