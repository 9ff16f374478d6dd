//! The camera's tools and the overview map, and the turning of the view with the seat.

use bevy::prelude::{DetectChanges, Local, Query, Res, ResMut};
use egui::Align2;
use rangeband_core::Seat;
use rangeband_mat::{Canvas, Edge, Footprint, MapColour, Mat, Overview, Token, Tools};
use rangeband_storage::settings;
use rangeband_text::{Explanation, tr};
use rangeband_ui::floating::float;
use rangeband_ui::{Panel, layout, space, theme};

use super::panels::floating::show_fold_button;
use super::panels::layout::TOOLS;
use super::panels::{TableFrame, TableLayout};
use super::{GameUi, Table};

const BUTTON: f32 = 32.0;
const MAP_HEIGHT: f32 = 150.0;
/// In a column that is shorter than this, the map is lower.
const TALL_COLUMN: f32 = 760.0;

pub fn show_tools<G: GameUi>(
    canvas: Res<Canvas>,
    layout: Res<TableLayout>,
    table: Res<Table<G>>,
    mut mat: ResMut<Mat>,
    mut tools: ResMut<Tools>,
    pieces: Query<(&Token, &Footprint, &MapColour)>,
) {
    tools.barred = table.is_real_table().then(|| Explanation {
        title: tr!("real-table"),
        text: tr!("bar-real-table-why"),
        rule: "",
    });
    let has_map = matches!(table.frame, TableFrame::Columns { .. });
    let map_height = if layout.tools.height() < TALL_COLUMN { MAP_HEIGHT * 0.7 } else { MAP_HEIGHT };
    float(&canvas.ctx, TOOLS, Align2::RIGHT_BOTTOM, layout.tools, |ui| {
        let panel = Panel::raised().margin(space::TINY);
        if has_map { panel } else { panel.snug() }.show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(0.0, space::TINY);
            let side = BUTTON.min(ui.available_width() / 7.0);
            let is_open = layout::run(ui, side, |ui| {
                ui.spacing_mut().item_spacing.x = if has_map { (ui.available_width() - 7.0 * side) / 6.0 } else { 0.0 };
                tools.show(ui, &mut mat, side);
                has_map && show_fold_button(ui, TOOLS, &tr!("mat-overview"), side)
            });
            if is_open {
                let edge = |seat| Some((G::seat_edge(table.view(), seat)?, theme::colour(G::seat_tone(seat))));
                let edges = (0..table.host.seat_count()).map(Seat).filter_map(edge).collect();
                Overview { pieces: pieces.iter().collect(), edges }.show(ui, &mut mat, map_height);
            }
        })
    });
}

/// It turns only as the seat changes, so that a player can still turn it another way.
pub fn turn_with_seat<G: GameUi>(table: Res<Table<G>>, mut mat: ResMut<Mat>, mut last: Local<Option<Edge>>) {
    let seat = table.host.solo_seat().or(table.decision().map(|(seat, _)| seat));
    let turns = settings::in_force().turn_with_seat;
    if mat.is_added() || !turns {
        *last = None;
    }
    let edge = seat.filter(|_| turns).and_then(|seat| G::seat_edge(table.view(), seat));
    if let Some(edge) = edge.filter(|&edge| last.replace(edge) != Some(edge)) {
        mat.turn_to(edge);
    }
}
