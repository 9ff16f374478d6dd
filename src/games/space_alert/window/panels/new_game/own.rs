//! The new-game screen of a scenario. Its mission is settled, and its crew and its clock are the player's to choose.

use bevy::prelude::{Commands, Local, NextState, Res, ResMut};
use egui::{Sides, Ui};
use rangeband_core::Game;
use rangeband_mat::Canvas;
use rangeband_space_alert::{PlanningSettings, Round, Scenario, SpaceAlert};
use rangeband_text::tr;
use rangeband_ui::{Panel, Picture, Text, layout, space};

use super::panel::NewGameAction;
use super::{crew, panel, players};
use crate::games::space_alert::text;
use crate::games::space_alert::window::panels::campaign;
use crate::playable::Playable;
use crate::screens::show_scenario_page;
use crate::table::{ChosenScenario, GameStart, GameUi, Seating, StartError};
use crate::window::Screen;

const OUTLINE: f32 = 216.0;
const PICTURE: egui::Vec2 = egui::vec2(620.0, 340.0);

pub fn show_scenario(
    mut commands: Commands,
    canvas: Res<Canvas>,
    chosen: Res<ChosenScenario>,
    mut seating: ResMut<Seating>,
    mut start_error: ResMut<StartError>,
    mut next: ResMut<NextState<Screen>>,
    (mut scenario, mut seen): (Local<Option<Scenario>>, Local<u64>),
) {
    let Some(file) = chosen.of(SpaceAlert::ID) else { return };
    if chosen.has_news(&mut seen) {
        *scenario = SpaceAlert::read_scenario(&file.document).ok();
    }
    let Some(Scenario { round: Round::Planned(briefing), .. }) = &mut *scenario else {
        // A table game has nothing to choose.
        next.set(Screen::Scenarios);
        return start_error.start_or_report(&mut commands, GameStart::of_file::<SpaceAlert>(&file.document, None));
    };
    // The scenario says how many play, even to someone who plays alone.
    crew::fill_seats(&mut seating, &mut briefing.clone());
    let subtitle = tr!("sa-own-choose");
    let page = |ui: &mut Ui, seating: &mut Seating| show(ui, briefing, seating);
    let Some(action) = show_scenario_page(&canvas, &mut next, file, (&mut seating, &subtitle), page) else { return };
    let round = Round::Planned(players::confirm(briefing, &seating));
    let seating = Seating { players: seating.players[..briefing.players.into()].to_vec(), ..*seating };
    if let Some(scenario) = scenario.clone() {
        let start = GameStart::of_scenario::<SpaceAlert>(Scenario { round, ..scenario })
            .map_err(|found| file.document.faults(found));
        let start = start
            .map(|start| if action == NewGameAction::StartOnPhones { start.on_phones::<SpaceAlert>() } else { start });
        start_error.start_or_report(&mut commands, start.map(|start| start.seating(&seating)));
    }
}

fn show(ui: &mut Ui, briefing: &mut PlanningSettings, seating: &mut Seating) -> Option<NewGameAction> {
    panel::show_crew(ui, briefing, seating);
    ui.add_space(space::TINY);
    if briefing.campaign {
        let [soundtrack, ..] = facts(briefing);
        Panel::raised().titled(ui, &tr!("sa-campaign-three"), &soundtrack, |ui| campaign::show_outline(ui, OUTLINE));
        ui.add_space(space::TINY);
        panel::choose_threats(ui, briefing);
    } else {
        show_mission(ui, briefing);
    }
    ui.add_space(space::TINY);
    Sides::new().show(ui, |_| (), |ui| panel::show_start(ui, briefing, seating)).1
}

fn show_mission(ui: &mut Ui, briefing: &PlanningSettings) {
    Panel::raised().titled(ui, &tr!("sa-own-mission"), &tr!("sa-own-mission-note"), |ui| {
        layout::line(ui, PICTURE.y, |ui| {
            ui.add(Picture::new(SpaceAlert::menu_card().art, PICTURE));
            ui.add_space(space::LARGE);
            let facts = facts(briefing).into_iter().map(Text::lead);
            layout::stack(ui, [Text::title(text::mode(briefing.mode()))].into_iter().chain(facts));
        })
    });
}

fn facts(briefing: &PlanningSettings) -> [String; 4] {
    let timeline = briefing.soundtrack.as_ref().map(|track| &track.timeline);
    let deck = |id, level| tr!("form-chosen", name = tr!(id), chosen = tr!(&format!("sa-new-{level:?}")));
    [
        match timeline.and_then(|it| Some((it.phase_ends.last()?, it.threats.len()))) {
            Some((length, threats)) => tr!("sa-own-soundtrack", length = length.to_string(), threats = threats),
            None => tr!("sa-own-random"),
        },
        deck("sa-new-common", briefing.common_threats),
        deck("sa-new-serious", briefing.serious_threats),
        tr!(if briefing.trajectories.is_some() { "sa-own-trajectories-set" } else { "sa-own-trajectories-drawn" }),
    ]
}
