//! Choosing the squads, the scenario and the asteroids.

use bevy::prelude::{Commands, NextState, Res, ResMut, Resource};
use egui_phosphor::regular as icon;
use rangeband_core::{Document, Faults};
use rangeband_xwing::{Force, Library, ScenarioFile, Side, Squad, XWing};

use super::hangar::Hangar;
use crate::overlay::{Button, paint};
use crate::scenarios;
use crate::screens;
use crate::screens::muster::Muster;
use crate::table::{Opening, Seating, Trouble};
use crate::window::{Canvas, Screen};
use crate::words::say;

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
    mut muster: ResMut<Muster<Hangar>>,
    mut seating: ResMut<Seating>,
    mut trouble: ResMut<Trouble>,
    mut next: ResMut<NextState<Screen>>,
) {
    let mut ui = canvas.ui("new-game");
    let [title, goal, rocks] = match choices.dogfight {
        true => ["xw-dogfight", "xw-dogfight-goal", "xw-dogfight-asteroids"],
        false => ["xw-poster-title", "xw-new-goal", "xw-new-asteroids-note"],
    };
    let room = screens::page(&canvas, &ui, &mut next, &seating.title(&say!(title)), &say!(goal));
    let row = muster.show_sides(&mut ui, room, &mut seating);
    let games = [
        (false, Button::new(say!("xw-poster-title")).note(say!("xw-mission-note")).art("xwing/container")),
        (true, Button::new(say!("xw-dogfight")).note(say!("xw-dogfight-note")).icon(icon::CROSSHAIR)),
    ];
    for ((dogfight, button), slot) in games.into_iter().zip(paint::columns(row.with_max_x(row.left() + 600.0), 2, 8.0))
    {
        if button.chosen(choices.dogfight == dogfight).clicked(&ui, slot) {
            choices.dogfight = dogfight;
            muster.suggest(own_squads(&choices).unwrap_or_default());
        }
    }
    let scenario = usize::from(choices.dogfight);
    let asteroids = &mut choices.asteroids[scenario];
    let button = Button::new(say!("xw-new-asteroids")).note(say!(rocks)).chosen(*asteroids);
    *asteroids ^= button
        .icon(if *asteroids { icon::CHECK_SQUARE } else { icon::SQUARE })
        .clicked(&ui, row.with_min_x(row.left() + 632.0).with_max_x(row.right() - 412.0));

    let squads = muster.forces();
    let start = seating.start_button(say!("xw-new-start")).barred(squads.as_ref().err().cloned());
    if let (true, Ok(squads)) = (start.clicked(&ui, row.with_min_x(row.right() - 380.0)), squads) {
        trouble.open_or_tell(&mut commands, opening(&choices, squads).map(|opening| opening.seating(&seating)));
    }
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

fn opening(choices: &Choices, squads: [(Side, Squad); 2]) -> Result<Opening, Faults> {
    let document = document(choices)?;
    let [rebel, imperial] = squads.map(|(_, squad)| Force::Squad(squad));
    let asteroids = if choices.asteroids[usize::from(choices.dogfight)] { ASTEROIDS } else { 0 };
    let scenario = ScenarioFile { rebel, imperial, asteroids, ..document.read()? }.resolve(Library::shipped());
    scenario.and_then(|it| Opening::of_scenario::<XWing>(it, None)).map_err(|problems| document.faults(problems))
}
