//! The way from a free table to the analysis board of the game whose pieces it has.

use bevy::prelude::{App, Command, World};
use egui_phosphor::regular as icon;
use rangeband_free_table::{FreeTable, Layout, Piece};
use rangeband_text::tr;
use rangeband_ui::Button;

use crate::games::free_table::export::{FreeTableExport, Lender, lenders};
use crate::table::{GameStart, MenuItem, StartError, add_menu_item};

pub fn plugin(app: &mut App) {
    let button = || Button::new(tr!("free-to-board")).icon(icon::CHART_LINE).help(tr!("free-to-board-help"));
    add_menu_item::<FreeTable>(app, MenuItem { button, run: go });
}

/// The free table stays as it is saved.
fn go(world: &mut World) {
    match board_of(&Layout { name: tr!("free-title"), ..FreeTable::copy(world) }) {
        Ok(start) => start.apply(world),
        Err(reason) => world.resource_mut::<StartError>().0 = Some(reason),
    }
}

fn board_of(layout: &Layout) -> Result<GameStart, String> {
    let owns = |lender: &Lender, piece: &Piece| match &piece.stands_for {
        Some(origin) => origin.game == lender.game,
        None => (lender.picture)(piece).is_some(),
    };
    let first = layout.pieces.iter().find(|it| it.stands_for.is_some()).or(layout.pieces.first());
    let lender = lenders().find(|lender| first.is_some_and(|piece| owns(lender, piece)));
    let (lender, open) = lender.and_then(|it| Some((it, it.to_board?))).ok_or_else(|| tr!("free-to-board-no-game"))?;
    match layout.pieces.iter().find(|piece| !owns(&lender, piece)) {
        Some(stranger) => Err(tr!("free-to-board-mixed", piece = &stranger.name)),
        None => open(layout),
    }
}
