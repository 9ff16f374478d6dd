//! Choosing the squads, the scenario and the asteroids.

use bevy::prelude::{Commands, NextState, Res, ResMut, Resource};
use egui::{Sides, Ui};
use egui_phosphor::regular as icon;
use rangeband_core::{Document, Faults};
use rangeband_mat::Canvas;
use rangeband_text::tr;
use rangeband_ui::layout::{self, choice_row};
use rangeband_ui::{Button, space};
use rangeband_xwing::{Force, Library, ScenarioFile, Side, Squad, XWing};

use super::squad_builder::SquadCatalogue;
use crate::screens::force_builder::ForcePicker;
use crate::table::{GameStart, Seating, StartError};
use crate::window::Screen;
use crate::{scenarios, screens};

const SCENARIO: &str = "den-of-thieves";
const DOGFIGHT: &str = "dogfight";
const ASTEROIDS: u8 = 6;

/// Kept from one game to the next, for a rematch.
#[derive(Resource)]
pub struct Choices {
    dogfight: bool,
    /// In the mission, and in a dogfight.
    asteroids: [bool; 2],
}

impl Default for Choices {
    fn default() -> Self {
        Self { dogfight: false, asteroids: [false, true] }
    }
}

pub fn show_new_game(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut choices: ResMut<Choices>,
    mut picker: ResMut<ForcePicker<SquadCatalogue>>,
    mut seating: ResMut<Seating>,
    mut start_error: ResMut<StartError>,
    mut next: ResMut<NextState<Screen>>,
) {
    let [title, goal, rocks] = match choices.dogfight {
        true => ["xw-dogfight", "xw-dogfight-goal", "xw-dogfight-asteroids"],
        false => ["xw-menu-title", "xw-new-goal", "xw-new-asteroids-note"],
    };
    let was_dogfight = choices.dogfight;
    let squads = screens::show_page(&canvas, &mut next, &seating.title(&tr!(title)), &tr!(goal), |ui| {
        picker.show_sides(ui, &mut seating);
        let squads = picker.forces();
        let start = seating.start_button(tr!("xw-new-start")).barred(squads.as_ref().err().cloned());
        let is_started = Sides::new()
            .shrink_left()
            .show(ui, |ui| show_choices(ui, &mut choices, rocks), |ui| ui.add(start).clicked())
            .1;
        squads.ok().filter(|_| is_started)
    });
    if choices.dogfight != was_dogfight {
        picker.suggest(own_squads(&choices).unwrap_or_default());
    }
    if let Some(squads) = squads {
        start_error.start_or_report(&mut commands, opening(&choices, squads).map(|opening| opening.seating(&seating)));
    }
}

/// `rocks` is the id of the note on asteroids.
fn show_choices(ui: &mut Ui, choices: &mut Choices, rocks: &str) {
    let games = [
        (false, Button::new(tr!("xw-menu-title")).note(tr!("xw-mission-note")).art("xwing/container")),
        (true, Button::new(tr!("xw-dogfight")).note(tr!("xw-dogfight-note")).icon(icon::CROSSHAIR)),
    ];
    layout::column(ui, 600.0, |ui| choice_row(ui, space::TALL_CONTROL, &mut choices.dogfight, games));
    ui.add_space(space::LARGE);
    let asteroids = &mut choices.asteroids[usize::from(choices.dogfight)];
    let button = Button::tick_box(tr!("xw-new-asteroids"), *asteroids).note(tr!(rocks));
    *asteroids ^= ui.add(button.min_width(396.0).height(space::TALL_CONTROL)).clicked();
}

fn document(choices: &Choices) -> Result<Document, Faults> {
    Ok(scenarios::find(if choices.dogfight { DOGFIGHT } else { SCENARIO }.as_ref())?.document)
}

/// Where the scenario's own squads are among the ready-made ones.
fn own_squads(choices: &Choices) -> Result<[Option<usize>; 2], Faults> {
    let ScenarioFile { rebel, imperial, .. } = document(choices)?.read()?;
    let ready_made = &Library::shipped().squads;
    Ok([rebel, imperial]
        .map(|force| ready_made.iter().position(|it| matches!(&force, Force::Ready(id) if *id == it.id))))
}

fn opening(choices: &Choices, squads: [(Side, Squad); 2]) -> Result<GameStart, Faults> {
    let document = document(choices)?;
    let [rebel, imperial] = squads.map(|(_, squad)| Force::Squad(squad));
    let asteroids = if choices.asteroids[usize::from(choices.dogfight)] { ASTEROIDS } else { 0 };
    let scenario = ScenarioFile { rebel, imperial, asteroids, ..document.read()? }.resolve(Library::shipped());
    scenario.and_then(GameStart::of_scenario::<XWing>).map_err(|field_faults| document.faults(field_faults))
}
