//! The turns' numbers, over the boards.

use egui::{Align2, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_space_alert::{Phase, Turn};
use rangeband_text::tr;
use rangeband_ui::theme::{self, GOLD, INK, LINE, MUTED, TEXT};
use rangeband_ui::{clickable, paint};

use super::{HEADER, Seats, columns};

/// Gives the turn that was clicked.
pub fn show(ui: &mut Ui, seats: &Seats) -> Option<Turn> {
    let (pill, mut open, mut clicked) = (ui.painter().add(Shape::Noop), Rect::NOTHING, None);
    columns(ui, HEADER, seats.slots, |ui, turn, rect| {
        let (painter, cell, is_lit) = (ui.painter(), rect.shrink2(vec2(0.0, 3.0)), seats.lit == Some(turn));
        let is_open = seats.is_planning && seats.phase == Some(Phase::of(turn));
        if is_open {
            open |= cell;
        }
        if is_lit {
            painter.rect_filled(cell, 11, GOLD);
        } else if seats.has_forecast && !is_open {
            painter.rect_stroke(cell, 11, Stroke::new(1.0, LINE), StrokeKind::Inside);
        }
        let mut at = cell.center();
        if seats.is_planning && seats.phase > Some(Phase::of(turn)) && !is_lit {
            paint::icon(painter, at - vec2(7.0, 0.0), icon::LOCK_SIMPLE, 12.0, MUTED);
            at.x += 6.0;
        }
        let ink = if is_lit || is_open { INK } else { MUTED };
        paint::text(painter, at, Align2::CENTER_CENTER, &turn.to_string(), theme::bold(13.5), ink);
        if seats.has_forecast {
            let label = tr!("sa-forecast-turn", turn = turn);
            let response = clickable(ui, cell, &label, true);
            paint::tooltip(&response, &label, &tr!("sa-forecast-turn-help"));
            clicked = clicked.or(response.clicked().then_some(turn));
        }
    });
    if open.is_positive() {
        ui.painter().set(pill, Shape::rect_filled(open, 11, TEXT));
    }
    clicked
}
