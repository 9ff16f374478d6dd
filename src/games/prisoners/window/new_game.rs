//! Choosing the companies, and where the terrain comes from.

use bevy::prelude::{Commands, NextState, Res, ResMut, Resource};
use egui_phosphor::regular as icon;
use rangeband_core::Faults;
use rangeband_prisoners::{Company, Force, Ground, Library, Prisoners, ScenarioFile};

use super::barracks::Barracks;
use crate::overlay::{Button, paint};
use crate::scenarios;
use crate::screens;
use crate::screens::muster::Muster;
use crate::table::{Opening, Seating, Trouble};
use crate::window::{Canvas, Screen};
use crate::words::say;

const SCENARIO: &str = "prisoners";

/// Kept from one game to the next, for a rematch.
#[derive(Resource, Default)]
pub struct Choices {
    terraform: bool,
}

pub fn show_new_game(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut choices: ResMut<Choices>,
    mut muster: ResMut<Muster<Barracks>>,
    mut seating: ResMut<Seating>,
    mut trouble: ResMut<Trouble>,
    mut next: ResMut<NextState<Screen>>,
) {
    let mut ui = canvas.ui("new-game");
    let room =
        screens::page(&canvas, &ui, &mut next, &seating.title(&say!("pw-poster-title")), &say!("pw-house-rules"));
    let row = muster.show_sides(&mut ui, room, &mut seating);
    let grounds = [(false, "pw-new-ready-made", icon::MAP_TRIFOLD), (true, "pw-new-terraform", icon::MOUNTAINS)];
    for ((terraform, id, sign), slot) in
        grounds.into_iter().zip(paint::columns(row.with_max_x(row.center().x - 7.0), 2, 10.0))
    {
        let button = Button::new(say!(id)).icon(sign).note(say!(&format!("{id}-note")));
        if button.chosen(choices.terraform == terraform).clicked(&ui, slot) {
            choices.terraform = terraform;
        }
    }
    let companies = muster.forces();
    let start = seating.start_button(say!("pw-new-start")).barred(companies.as_ref().err().cloned());
    if let (true, Ok(companies)) = (start.clicked(&ui, row.with_min_x(row.right() - 380.0)), companies) {
        let opening = opening(&choices, companies, &muster.armoury().library);
        trouble.open_or_tell(&mut commands, opening.map(|opening| opening.seating(&seating)));
    }
}

fn opening(choices: &Choices, companies: [Company; 2], library: &Library) -> Result<Opening, Faults> {
    let (document, [south, north]) = (scenarios::find(SCENARIO.as_ref())?.document, companies.map(Force::Company));
    let terrain = if choices.terraform { Ground::Terraform } else { Ground::ReadyMade };
    let scenario = ScenarioFile { south, north, terrain, ..document.read()? }.resolve(library);
    scenario.and_then(|it| Opening::of_scenario::<Prisoners>(it, None)).map_err(|problems| document.faults(problems))
}
