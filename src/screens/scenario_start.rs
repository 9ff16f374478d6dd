//! Playing a scenario from the list: its game's new-game screen is then about that scenario.

use bevy::prelude::*;
use egui::Ui;
use rangeband_mat::Canvas;
use rangeband_text::{self as text, name_of};

use super::page;
use crate::scenarios::ScenarioFile;
use crate::table::{ChosenScenario, Games, Seating, StartError};
use crate::window::Screen;

pub fn plugin(app: &mut App) {
    let forget = |mut chosen: ResMut<ChosenScenario>| chosen.set(None);
    app.add_systems(OnEnter(Screen::Menu), forget).add_systems(OnEnter(Screen::Scenarios), forget);
}

pub fn start_scenario(world: &mut World, file: &ScenarioFile, seating: Seating) {
    let games = world.resource::<Games>().clone();
    let with_screen =
        games.iter().find(|(id, game)| game.has_new_game_screen && rangeband_core::same_word(id, &file.game));
    match (with_screen, games.start_scenario(file, None)) {
        (_, Err(faults)) => world.resource_mut::<StartError>().0 = Some(text::faults(&faults)),
        (None, Ok(start)) => start.seating(&seating).apply(world),
        (Some((id, _)), Ok(_)) => {
            world.resource_mut::<ChosenScenario>().set(Some(file.clone()));
            world.resource_mut::<NextState<Screen>>().set(Screen::NewGame(id));
        }
    }
    world.insert_resource(seating);
}

/// A new-game screen that is about a scenario. Its way back leads to the list.
pub fn show_scenario_page<R>(
    canvas: &Canvas,
    next: &mut NextState<Screen>,
    file: &ScenarioFile,
    (seating, subtitle): (&mut Seating, &str),
    contents: impl FnOnce(&mut Ui, &mut Seating) -> R,
) -> R {
    let title = seating.title(&name_of(&file.name));
    let (answer, is_leaving) = page::titled(&mut canvas.ui("scenario"), &title, subtitle, |ui| contents(ui, seating));
    if is_leaving {
        next.set(Screen::Scenarios);
    }
    answer
}
