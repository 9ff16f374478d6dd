//! The Scenario rules tab, with a page for each part of the scenario.

mod companies;
mod figure;
pub mod numbers;
mod profiles;

use egui::{Ui, Vec2};
use rangeband_core::{FieldFault, FieldPath};
use rangeband_prisoners::{Company, Ground, Phase, Side, Start, fields};
use rangeband_text::tr;
use rangeband_ui::{layout, space};

use super::{Board, tray};
use crate::table::editor::form;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Page {
    #[default]
    Table,
    Numbers,
    Companies,
    Profiles,
}

#[derive(Default)]
pub struct RulesTab {
    page: Page,
    building: Option<companies::Building>,
    profiles: profiles::Chosen,
}

impl Page {
    const ALL: [Self; 4] = [Self::Table, Self::Numbers, Self::Companies, Self::Profiles];

    fn id(self) -> &'static str {
        ["table", "numbers", "companies", "profiles"][self as usize]
    }

    fn of(fault: &FieldFault) -> Option<Self> {
        let is_under =
            |paths: &[&str]| paths.iter().any(|path| fault.field_path.starts_with(&FieldPath::of(path, &[])));
        let pages = [
            (Self::Table, is_under(&["cages", "terrain", "terrain_kinds"]) || is_under(&numbers::TABLE)),
            (Self::Numbers, is_under(&["rules"])),
            (Self::Companies, is_under(&["south", "north"])),
            (Self::Profiles, is_under(&["profiles"])),
        ];
        pages.into_iter().find(|it| it.1).map(|it| it.0)
    }
}

impl RulesTab {
    pub fn prompt(&self) -> String {
        tr!(&format!("pe-prompt-{}", self.page.id()))
    }

    pub fn show(&mut self, ui: &mut Ui, board: &mut Board, own: &[Company], faults: &[FieldFault]) {
        let button = |&page: &Page| {
            let (name, has_fault) =
                (tr!(&format!("pe-page-{}", page.id())), faults.iter().any(|it| Page::of(it) == Some(page)));
            (page, form::page_button(name, has_fault))
        };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(space::TINY);
            for row in Page::ALL.chunks(2) {
                layout::choice_row(ui, form::CONTROL, &mut self.page, row.iter().map(button));
            }
        });
        ui.push_id(self.page.id(), |ui| match self.page {
            Page::Table => show_table(ui, board),
            Page::Numbers => numbers::show_others(ui, &mut board.file),
            Page::Companies => companies::show(ui, board, own, &mut self.building),
            Page::Profiles => self.profiles.show(ui, board),
        });
    }

    pub fn show_builder(&mut self, ctx: &egui::Context, board: &mut Board) {
        companies::show_builder(ctx, board, &mut self.building);
    }
}

fn show_table(ui: &mut Ui, board: &mut Board) {
    form::section(ui, &tr!("pe-cages-and-terrain"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(space::TINY);
        tray::show_tiles(ui, board, &tray::ground(board, &Side::BOTH), true);
    });
    let mut ground = board.file.terrain.clone();
    let own = Some(ground.clone()).filter(|it| matches!(it, Ground::Fixed(spots) if !spots.is_empty()));
    let usual = [
        (Ground::ReadyMade, "pw-new-ready-made"),
        (Ground::Terraform, "pe-terrain-bid"),
        (Ground::Fixed(Vec::new()), "pe-terrain-none"),
    ];
    let options = own.map(|it| (it, "pe-terrain-own")).into_iter().chain(usual).map(|(it, id)| (it, tr!(id)));
    if form::choice(ui, &fields::TERRAIN, &mut ground, options) {
        let positions = &mut board.file.positions;
        positions.under_way.take_if(|it| it.phase <= Phase::Terraforming);
        let is_placed = |side| positions.of(side).iter().any(|it| *it != Start::Undeployed);
        if ground == Ground::Terraform && (positions.under_way.is_some() || Side::BOTH.into_iter().any(is_placed)) {
            (*positions, board.news) = (Default::default(), Some(tr!("pe-positions-cleared")));
        }
        (board.file.terrain, board.selected) = (ground, None);
    }
    form::section(ui, &tr!("pe-sizes"));
    numbers::show(ui, &mut board.file, |path| numbers::TABLE.contains(&path));
}
