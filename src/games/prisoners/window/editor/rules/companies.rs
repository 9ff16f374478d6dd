//! The two companies, and who starts with dominance.

use egui::{Context, Ui};
use egui_phosphor::regular as icon;
use rangeband_prisoners::{Company, Library, Rules, ScenarioFile, Side, fields};
use rangeband_text::tr;
use rangeband_ui::theme::DANGER;
use rangeband_ui::{Button, Text, layout, space};

use super::super::Board;
use super::super::company::offered;
use crate::games::prisoners::text;
use crate::games::prisoners::window::colour;
use crate::games::prisoners::window::panels::company_builder::CompanyCatalogue;
use crate::screens::force_builder::{BuilderDialog, ForceCatalogue, show_member};
use crate::table::editor::form::{self, CONTROL};

const MEMBER_HEIGHT: f32 = 36.0;

/// A company that is open in the builder, and the file as it was before.
pub struct Building(Side, BuilderDialog<CompanyCatalogue>, ScenarioFile);

/// With the file's profiles and limits, but on the shipped table, whose faults are not a company's.
fn catalogue(board: &Board) -> CompanyCatalogue {
    let (own, Library { cages, terrain, rules, .. }) = (board.file.library(board.library), Library::shipped());
    let Rules { table_width, table_depth, deployment_depth, cage_diameter, .. } = *rules;
    let rules = Rules { table_width, table_depth, deployment_depth, cage_diameter, ..own.rules };
    let mut catalogue = CompanyCatalogue::of(board.library.clone());
    catalogue.library = Library { rules, cages: cages.clone(), terrain: terrain.clone(), ..own };
    catalogue
}

pub fn show(ui: &mut Ui, board: &mut Board, own: &[Company], building: &mut Option<Building>) {
    let sides = Side::BOTH.map(|side| (Some(side), text::side_name(side)));
    let by_rule = board.file.positions.under_way.is_none().then(|| (None, tr!("pe-dominance-usual")));
    form::choice(ui, &fields::DOMINANCE, &mut board.file.dominance, by_rule.into_iter().chain(sides));
    for side in Side::BOTH {
        ui.add_space(space::TINY);
        ui.push_id(side.index(), |ui| show_side(ui, board, side, own, building));
    }
}

fn show_side(ui: &mut Ui, board: &mut Board, side: Side, own: &[Company], building: &mut Option<Building>) {
    let (field, catalogue, company) =
        ([fields::SOUTH, fields::NORTH][side.index()], catalogue(board), board.company(side));
    let (name, points) = (tr!(field.message), catalogue.points(&company));
    let cost = Text::small(tr!("pe-points-of", points = points, limit = catalogue.limit()));
    let cost = if points > catalogue.limit() { cost.colour(DANGER) } else { cost };
    layout::heading(ui, Text::caption(&name).colour(colour(side)), cost);
    let (mut chosen, mut companies) = (company.clone(), offered(board, own));
    if !companies.contains(&company) {
        companies.insert(0, company.clone());
    }
    let options = companies.into_iter().map(|it| (it.clone(), CompanyCatalogue::title(&it)));
    let (is_changed, builds) = layout::line(ui, CONTROL, |ui| {
        let is_changed =
            form::drop_down(ui, &name, ui.available_width() - CONTROL - space::SMALL, &mut chosen, options);
        let build = Button::icon_only(icon::PENCIL_SIMPLE, tr!("pe-build", side = text::side_name(side)));
        (is_changed, ui.add(build.height(CONTROL)).clicked())
    });
    form::faults(ui, field.path);
    for listing in catalogue.summary(&company, side.seat()) {
        show_member(ui, &listing, MEMBER_HEIGHT);
    }
    if is_changed {
        board.load_company(side, chosen);
    } else if builds {
        *building = Some(Building(side, BuilderDialog::new(catalogue, side.seat(), company), board.file.clone()));
    }
}

/// Each change goes into the file at once, so that none is lost.
pub fn show_builder(ctx: &Context, board: &mut Board, building: &mut Option<Building>) {
    let Some(Building(side, dialog, before)) = building else { return };
    let (changed, is_closed) = dialog.show(ctx);
    if let Some(company) = changed {
        // Its first change may have given the file a copy's name.
        board.file = ScenarioFile { name: board.file.name.clone(), ..before.clone() };
        board.change_company(*side, company);
    }
    building.take_if(|_| is_closed);
}
