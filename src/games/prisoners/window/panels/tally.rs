//! Conquest points, by their four sources.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, Rect, Stroke, Ui, pos2, vec2};
use rangeband_mat::Canvas;
use rangeband_prisoners::{Phase, Side, View};
use rangeband_text::tr;
use rangeband_ui::theme::{self, LINE, MUTED, TEXT};
use rangeband_ui::{layout, paint};

use super::profile;
use crate::games::prisoners::text;
use crate::games::prisoners::window::preview::{PointedAt, Preview};
use crate::games::prisoners::window::{Table, colour};
use crate::table::panels::TableLayout;

const ROW: f32 = 22.0;
const HEIGHT: f32 = 5.0 * ROW + 46.0;

/// Each source's name, with what one of them is worth, and the side's points from it.
fn lines(view: &View, side: Side) -> [(String, String); 4] {
    let (score, rules) = (view.score(side), &view.rules);
    let survivors = match view.survivors_now(side) {
        points @ 1.. if view.phase != Phase::Over => tr!("pw-tally-pending", points = points),
        _ => score.survivors.to_string(),
    };
    [
        (tr!("pw-tally-freed", each = rules.freed_points), score.freed.to_string()),
        (tr!("pw-tally-troopers", each = rules.trooper_points), score.troopers.to_string()),
        (tr!("pw-tally-independents", each = rules.independent_points), score.independents.to_string()),
        (tr!("pw-tally-survivors", each = rules.survivor_points), survivors),
    ]
}

pub fn in_words(view: &View, side: Side) -> String {
    lines(view, side).map(|(name, points)| tr!("pw-detail", name = name, text = points)).join("\n")
}

fn show(ui: &Ui, rect: Rect, view: &View) {
    let painter = ui.painter();
    let y = |line: usize| rect.top() + 48.0 + ROW * line as f32;
    paint::caption(painter, rect.min + vec2(16.0, 22.0), Align2::LEFT_CENTER, &tr!("pw-tally-title"), MUTED);
    painter.hline(rect.shrink(16.0).x_range(), y(4) - 8.0, Stroke::new(1.0, LINE));
    for (side, x) in Side::BOTH.into_iter().zip([rect.right() - 92.0, rect.right() - 38.0]) {
        let name = text::side_name(side);
        paint::text(painter, pos2(x, rect.top() + 22.0), Align2::CENTER_CENTER, &name, theme::bold(13.0), colour(side));
        let total = (tr!("pw-tally-total"), view.score(side).total().to_string());
        for (line, (source, points)) in lines(view, side).into_iter().chain([total]).enumerate() {
            let (y, font, ink) = match line {
                4 => (y(line) + 5.0, theme::bold(16.0), colour(side)),
                _ => (y(line), theme::medium(14.0), if points == "0" { MUTED } else { TEXT }),
            };
            if side == Side::South {
                let at = pos2(rect.left() + 16.0, y);
                paint::text_within(painter, at, rect.width() - 128.0, &source, theme::regular(13.5), TEXT);
            }
            let figure = paint::text(painter, pos2(x, y), Align2::CENTER_CENTER, &points, font, ink);
            let label = tr!("pw-tally-line", side = &name, source = source, points = points);
            paint::describe(ui, figure, (ui.id(), side, line), &label);
        }
    }
}

pub fn show_conquest(
    canvas: Res<Canvas>,
    table: Res<Table>,
    pointer: Res<PointedAt>,
    preview: Res<Preview>,
    mut layout: ResMut<TableLayout>,
) {
    let is_free = preview.fight.is_none() && profile::shown(&pointer, &preview).is_none();
    if is_free && table.view().turn > 0 {
        let (ui, rect) = (canvas.ui("conquest"), layout.take_right(HEIGHT));
        paint::panel(ui.painter(), rect);
        show(&ui, rect, table.view());
    }
}

pub fn show_final(ui: &mut Ui, view: &View) {
    ui.add_space(4.0);
    let rect = layout::row(ui, HEIGHT).shrink2(vec2(50.0, 0.0));
    paint::well(ui.painter(), rect);
    show(ui, rect, view);
}
