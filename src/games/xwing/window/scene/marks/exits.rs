//! The edges by which a mission lets a ship leave.

use bevy::prelude::Res;
use egui::{Color32, Rect, Vec2};
use rangeband_mat::{Canvas, Mat};
use rangeband_text::tr;
use rangeband_ui::theme::GOOD;
use rangeband_ui::{art, paint};
use rangeband_xwing::Phase;

use crate::games::xwing::text;
use crate::games::xwing::window::Table;

/// In millimetres.
const STRIP_DEPTH: f64 = 26.0;
const SIGN: f32 = 22.0;

/// An exit is green once a ship may take it, and faint until then.
pub fn mark_exits(canvas: Res<Canvas>, mat: Res<Mat>, table: Res<Table>) {
    let (view, painter, ui) = (table.view(), mat.painter(&canvas), canvas.ui("exits"));
    for (place, exit) in view.mission.exits.iter().enumerate() {
        let is_open = view.phase != Phase::Setup && view.is_open(exit);
        let name = tr!(if is_open { "xw-exit-open" } else { "xw-exit-shut" }, side = text::side_name(view, exit.side));
        for &edge in &exit.edges {
            let strip = mat.area(view.table.strip(edge, STRIP_DEPTH));
            painter.rect_filled(strip, 0, GOOD.gamma_multiply(if is_open { 0.2 } else { 0.05 }));
            for (nth, share) in [0.12, 0.88].into_iter().enumerate() {
                let at = strip.lerp_inside(if strip.width() > strip.height() { [share, 0.5] } else { [0.5, share] });
                art::draw_turned(
                    &painter,
                    "xwing/exit",
                    at,
                    SIGN,
                    mat.turn(edge.inwards() + 180.0),
                    Color32::WHITE.gamma_multiply(if is_open { 1.0 } else { 0.45 }),
                );
                let area = Rect::from_center_size(at, Vec2::splat(SIGN)).intersect(mat.rect);
                paint::tooltip(
                    &paint::describe(&ui, area, ("exit", place, edge as u8, nth), &name),
                    &name,
                    &text::exit_help(view),
                );
            }
        }
    }
}
