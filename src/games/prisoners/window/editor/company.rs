//! While nothing is selected: the models of the tray's side, on the table or not, and its points.

use egui::{Color32, Ui, Vec2};
use rangeband_prisoners::{Company, Place, Side, fields};
use rangeband_text::tr;
use rangeband_ui::theme::{LINE, MUTED, SOFT, WELL};
use rangeband_ui::{Text, art, clickable, layout, paint, space};

use super::Board;
use crate::games::prisoners::text;
use crate::games::prisoners::window::colour;
use crate::games::prisoners::window::panels::company_builder::CompanyCatalogue;
use crate::games::prisoners::window::preview::Piece;
use crate::games::prisoners::window::scene::crowd::Disc;
use crate::games::prisoners::window::scene::miniature::{DIMMED, Miniature};
use crate::games::prisoners::window::scene::tokens;
use crate::screens::force_builder::ForceCatalogue;
use crate::table::editor::form::{self, CONTROL, Number};
use crate::table::editor::tiles;

const TILE: f32 = 40.0;
const STEPPER: f32 = 96.0;

/// The player's own companies, and then the ready-made ones.
pub fn offered(board: &Board, own: &[Company]) -> Vec<Company> {
    own.iter().chain(board.library.companies.iter().map(|ready| &ready.company)).cloned().collect()
}

pub fn show(ui: &mut Ui, board: &mut Board, side: Side, own: &[Company]) {
    let (view, name) = (board.view, text::side_name(side));
    ui.spacing_mut().item_spacing.y = space::TINY;
    let scores = Side::BOTH.map(|side| view.score(side).total());
    let score = Text::small(tr!("pe-score", own = scores[side.index()], other = scores[side.other().index()]));
    layout::heading(ui, Text::caption(tr!("pe-company-of", side = &name)).colour(colour(side)), score.colour(MUTED));
    let (mut chosen, companies) = (None, offered(board, own));
    let options = companies.iter().enumerate().map(|(place, company)| (Some(place), CompanyCatalogue::title(company)));
    form::drop_down(ui, &tr!("pe-load", side = &name), f32::INFINITY, &mut chosen, options);
    show_models(ui, board, side);
    if let Some(progress) = board.in_play().map(|it| it.of_mut(side)) {
        let spent = fields::SPENT.within(0.0, view.company(side).command.base.into());
        show_tally(ui, &spent, &mut progress.spent);
        show_tally(ui, &fields::FREED_SCORE, &mut progress.freed);
        show_tally(ui, &fields::TROOPER_SCORE, &mut progress.troopers);
        show_tally(ui, &fields::INDEPENDENT_SCORE, &mut progress.independents);
        show_tally(ui, &fields::LOSSES, &mut progress.losses);
    }
    if let Some(place) = chosen {
        board.load_company(side, companies[place].clone());
    }
}

fn show_tally(ui: &mut Ui, field: &rangeband_core::Field, value: &mut impl egui::emath::Numeric) {
    let name = |ui: &mut Ui| ui.add(Text::small(tr!(field.message)).colour(SOFT).rows(2));
    layout::line(ui, CONTROL, |ui| layout::ends(ui, name, |ui| Number::of(field).stepper(ui, STEPPER, value)));
}

fn show_models(ui: &mut Ui, board: &mut Board, side: Side) {
    let view = board.view;
    for (model, rect) in view.models_of(side).zip(tiles::cells(ui, view.models_of(side).count(), 6, TILE)) {
        let (name, statuses) = (text::model_name(view, model.id), tokens::of_model(view, model));
        let response = clickable(ui, rect, &tr!("pe-inspect", piece = &name), true);
        paint::tooltip(&response, &name, &rangeband_text::list(statuses.iter().map(|it| tr!(it.message()))));
        ui.painter().rect_filled(rect, 9, if response.hovered() { LINE } else { WELL });
        let tint = if model.place == Place::Table { Color32::WHITE } else { DIMMED };
        Miniature::of(model).draw(ui.painter(), Disc::within(rect.shrink(4.0)), tint);
        if let Some(status) = statuses.last() {
            art::draw(ui.painter(), status.art(), rect.right_bottom() - Vec2::splat(8.0), 21.0);
        }
        if response.clicked() {
            board.selected = Some(Piece::Model(model.id));
        }
    }
}
