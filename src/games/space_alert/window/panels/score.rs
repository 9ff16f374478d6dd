//! The score, line by line (S-F10).

use bevy::prelude::Res;
use egui::{Align2, Rect, Stroke, Ui, vec2};
use rangeband_mat::Canvas;
use rangeband_space_alert::{Ending, State, View};
use rangeband_text::tr;
use rangeband_ui::theme::{self, DANGER, GOOD, LINE, MUTED, TEXT};
use rangeband_ui::{layout, paint};

use super::lab::Best;
use crate::games::space_alert::text;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;

/// A lost mission has no score (S-58).
pub fn total(view: &View, state: &State) -> Option<i32> {
    (!matches!(state.ending, Some(Ending::Lost(_)))).then(|| state.tally(&view.mission).total())
}

pub fn show_score(canvas: Res<Canvas>, table: Res<Table>, panel_state: Res<PanelState>, best: Res<Best>) {
    let (ui, view) = (canvas.ui("score"), table.view());
    let Some(state) = view.state() else { return };
    let (title, note) = match state.ending {
        None => ("sa-score-so-far", tr!("sa-score-counts")),
        Some(Ending::Jumped) => ("sa-score", if view.aided { tr!("result-practice") } else { String::new() }),
        Some(Ending::Lost(_)) => ("sa-score", tr!("sa-lost")),
    };
    let note = state.ending.and(table.outcome()).and_then(|_| best.headline()).unwrap_or(note);
    let painter = ui.painter();
    draw_lines(
        &ui,
        paint::titled_panel(painter, panel_state.other_panel, &tr!(title), &note).shrink2(vec2(4.0, 0.0)),
        view,
        state,
    );
}

/// The same lines under the result, which covers the panel.
pub fn show_final(ui: &mut Ui, view: &View) {
    if let Some(state) = view.state().filter(|state| state.ending == Some(Ending::Jumped)) {
        let room = layout::row(ui, 196.0).shrink2(vec2(36.0, 0.0));
        draw_lines(ui, room, view, state);
    }
}

fn draw_lines(ui: &Ui, mut room: Rect, view: &View, state: &State) {
    let painter = ui.painter();
    for line in text::Names::of(view).score_lines(state) {
        let (row, points) = (paint::cut_top(&mut room, 23.0, 0.0), text::signed(line.points));
        let (ink, colour) = match line.points {
            0 => (MUTED, MUTED),
            1.. => (TEXT, GOOD),
            _ => (TEXT, DANGER),
        };
        paint::text_within(painter, row.left_center(), 170.0, &line.label, theme::regular(14.0), ink);
        paint::text_within(
            painter,
            row.left_center() + vec2(176.0, 0.0),
            268.0,
            &line.detail,
            theme::regular(13.0),
            MUTED,
        );
        paint::text(painter, row.right_center(), Align2::RIGHT_CENTER, &points, theme::bold(15.0), colour);
        let label = tr!("sa-score-part", name = &line.label, number = points);
        paint::tooltip(&paint::describe(ui, row, (ui.id(), &line.label), &label), &label, &line.detail);
    }
    painter.hline(room.x_range(), room.top() + 4.0, Stroke::new(1.0, LINE));
    let row = room.with_min_y(room.top() + 8.0);
    let figure = total(view, state).map_or_else(|| tr!("sa-score-void"), text::signed);
    paint::text_within(painter, row.left_center(), 170.0, &tr!("sa-score-total"), theme::bold(15.0), TEXT);
    paint::text(painter, row.right_center(), Align2::RIGHT_CENTER, &figure, theme::bold(21.0), TEXT);
    paint::describe(ui, row, (ui.id(), "total"), &tr!("sa-score-part", name = tr!("sa-score-total"), number = figure));
}
