//! Choosing the companies, and where the terrain comes from.

use bevy::prelude::{Commands, NextState, Res, ResMut, Resource};
use egui::{Sides, Ui};
use egui_phosphor::regular as icon;
use rangeband_core::Faults;
use rangeband_mat::Canvas;
use rangeband_prisoners::{Company, Force, Ground, Library, Prisoners, ScenarioFile};
use rangeband_text::tr;
use rangeband_ui::layout::{self, choice_row};
use rangeband_ui::{Button, space};

use super::company_builder::CompanyCatalogue;
use crate::screens::force_builder::ForcePicker;
use crate::table::{GameStart, Seating, StartError};
use crate::window::Screen;
use crate::{scenarios, screens};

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
    mut picker: ResMut<ForcePicker<CompanyCatalogue>>,
    mut seating: ResMut<Seating>,
    mut start_error: ResMut<StartError>,
    mut next: ResMut<NextState<Screen>>,
) {
    let title = seating.title(&tr!("pw-menu-title"));
    let companies = screens::show_page(&canvas, &mut next, &title, &tr!("pw-house-rules"), |ui| {
        picker.show_sides(ui, &mut seating);
        let grounds = [(false, "pw-new-ready-made", icon::MAP_TRIFOLD), (true, "pw-new-terraform", icon::MOUNTAINS)];
        let grounds = grounds
            .map(|(terraform, id, sign)| (terraform, Button::new(tr!(id)).icon(sign).note(tr!(&format!("{id}-note")))));
        let (companies, half) = (picker.forces(), (ui.available_width() - space::MEDIUM) / 2.0);
        let start = seating.start_button(tr!("pw-new-start")).barred(companies.as_ref().err().cloned());
        let ground = |ui: &mut Ui| {
            layout::column(ui, half, |ui| choice_row(ui, space::TALL_CONTROL, &mut choices.terraform, grounds))
        };
        let is_started = Sides::new().show(ui, ground, |ui| seating.show_start(ui, start)).1;
        companies.ok().filter(|_| is_started)
    });
    if let Some(companies) = companies {
        let opening = opening(&choices, companies, &picker.catalogue().library);
        start_error.start_or_report(&mut commands, opening.map(|opening| opening.seating(&seating)));
    }
}

fn opening(choices: &Choices, companies: [Company; 2], library: &Library) -> Result<GameStart, Faults> {
    let (document, [south, north]) = (scenarios::find(SCENARIO.as_ref())?.document, companies.map(Force::Company));
    let terrain = if choices.terraform { Ground::Terraform } else { Ground::ReadyMade };
    let scenario = ScenarioFile { south, north, terrain, ..document.read()? }.resolve(library);
    scenario.and_then(GameStart::of_scenario::<Prisoners>).map_err(|field_faults| document.faults(field_faults))
}
