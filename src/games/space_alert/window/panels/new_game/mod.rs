//! Choosing the crew, the clock, the soundtrack and the threats.

mod crew;
mod own;
mod panel;
mod players;

use bevy::prelude::{Commands, NextState, Res, ResMut, Resource};
use rangeband_core::{Document, Faults, Game};
use rangeband_mat::Canvas;
use rangeband_space_alert::{Board, PlanningSettings, Round, Scenario, Soundtrack, SpaceAlert};
use rangeband_text::tr;

pub use self::crew::seating_like;
pub use self::own::show_scenario;
use self::panel::NewGameAction;
use super::lab;
use crate::games::space_alert::window::{CAMPAIGN, SCENARIO, TABLE_GAME};
use crate::table::{ChosenScenario, GameStart, PlayMode, Seating, StartError};
use crate::window::Screen;
use crate::{scenarios, screens};

/// Kept from one game to the next, for another try.
#[derive(Resource, Default)]
pub struct Choices(PlanningSettings);

impl Choices {
    /// All that this screen can choose, and no more.
    pub fn like(briefing: &PlanningSettings) -> Self {
        let soundtrack = briefing.soundtrack.clone().filter(|track| Soundtrack::official().contains(track));
        Self(PlanningSettings { soundtrack, trajectories: None, identities: Vec::new(), ..briefing.clone() })
    }
}

pub fn show_new_game(
    mut commands: Commands,
    canvas: Res<Canvas>,
    chosen: Res<ChosenScenario>,
    mut choices: ResMut<Choices>,
    mut seating: ResMut<Seating>,
    mut start_error: ResMut<StartError>,
    mut next: ResMut<NextState<Screen>>,
) {
    if chosen.of(SpaceAlert::ID).is_some() {
        return;
    }
    let (briefing, is_lab) = (&mut choices.0, seating.mode == PlayMode::Lab);
    crew::fill_seats(&mut seating, briefing);
    let (title, goal) = (seating.title(&tr!("sa-menu-title")), tr!(if is_lab { "sa-lab-goal" } else { "sa-new-goal" }));
    let Some(action) =
        screens::show_page(&canvas, &mut next, &title, &goal, |ui| panel::show(ui, briefing, &mut seating))
    else {
        return;
    };
    let start = match (action, is_lab) {
        (NewGameAction::Start, false) => opening(briefing, &seating),
        (NewGameAction::StartOnPhones, false) => opening(briefing, &seating).map(GameStart::on_phones::<SpaceAlert>),
        (NewGameAction::Start | NewGameAction::StartOnPhones, true) => lab::opening_dealt(briefing),
        (NewGameAction::EnterByHand, false) => {
            scenarios::find(TABLE_GAME.as_ref()).and_then(|file| GameStart::of_file::<SpaceAlert>(&file.document, None))
        }
        (NewGameAction::EnterByHand, true) => {
            lab::opening(|table| table.crew.resize(briefing.crew.into(), Board::default()))
        }
    };
    start_error.start_or_report(&mut commands, start);
}

pub fn scenario(briefing: PlanningSettings) -> Result<(Document, Scenario), Faults> {
    let document = scenarios::find(if briefing.campaign { CAMPAIGN } else { SCENARIO }.as_ref())?.document;
    let scenario = Scenario { round: Round::Planned(briefing.simplified()), ..Scenario::read(&document)? };
    Ok((document, scenario))
}

fn opening(briefing: &PlanningSettings, seating: &Seating) -> Result<GameStart, Faults> {
    let (document, scenario) = scenario(players::confirm(briefing, seating))?;
    let opening =
        GameStart::of_scenario::<SpaceAlert>(scenario).map_err(|field_faults| document.faults(field_faults))?;
    Ok(opening.seating(&Seating { players: seating.players[..briefing.players.into()].to_vec(), ..*seating }))
}
