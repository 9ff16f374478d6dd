//! How the game stands in Analyse, where the switch between the modes has the place of the game's own bar.

use bevy::prelude::Res;
use egui::Align2;
use rangeband_mat::Canvas;
use rangeband_ui::Chip;
use rangeband_ui::floating::float;
use rangeband_ui::theme::TEXT;

use crate::table::panels::TableLayout;
use crate::table::panels::layout::GAP;
use crate::table::{GameUi, Table};

pub fn show_status<G: GameUi>(canvas: Res<Canvas>, table: Res<Table<G>>, layout: Res<TableLayout>) {
    let status = G::status(table.view());
    let scores = status.scores.iter().map(|score| format!("{} {}", score.label, score.tone.on(&score.figure)));
    let parts = [G::progress(table.view())].into_iter().chain(status.phases.get(status.phase).cloned()).chain(scores);
    // The dice and the odds take the room beside the right column.
    let room =
        layout.top_bar.translate(egui::vec2(0.0, layout.top_bar.height() + 4.0)).with_min_x(layout.left.right() + GAP);
    let chip = Chip::dark(Vec::from_iter(parts).join("  ·  "), TEXT);
    float(&canvas.ctx, "analysis-status", Align2::LEFT_TOP, room, |ui| ui.add(chip));
}
