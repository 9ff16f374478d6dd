//! The bar at the right edge that shows each side's chance.

use bevy::prelude::{Res, ResMut};
use egui::{Align2, CornerRadius, Rect, Stroke, StrokeKind, Ui, vec2};
use rangeband_coach::Estimate;
use rangeband_core::Seat;
use rangeband_mat::{Canvas, Mat};
use rangeband_text::{self as text, Tone, tr};
use rangeband_ui::floating::float;
use rangeband_ui::theme::{self, INK, LINE, MUTED, RAISED, TEXT};
use rangeband_ui::{paint, space};

use super::coach::Coach;
use super::{AnalysisUi, shown_chance};
use crate::table::Table;
use crate::table::panels::TableLayout;

const WIDTH: f32 = 32.0;
const GUTTER: f32 = 12.0;
const CORNER: u8 = 9;
/// Each end keeps this much for its side's sign and figure, so the split never crosses them.
const END: f32 = 48.0;

/// The player's own side is the one whose edge is nearest to them.
pub fn nearest_seat<G: AnalysisUi>(view: &G::View, mat: &Mat) -> Seat {
    Seat((G::seat_edge(view, Seat(1)) == Some(mat.bottom())).into())
}

pub fn show_win_bar<G: AnalysisUi>(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    table: Res<Table<G>>,
    coach: Res<Coach<G>>,
    mut layout: ResMut<TableLayout>,
) {
    let room = layout.right.with_min_x(layout.right.right() - WIDTH);
    layout.right.max.x -= WIDTH + GUTTER;
    if coach.is_folded || !room.is_positive() {
        return;
    }
    let own = nearest_seat::<G>(table.view(), &mat);
    let (tones, name) = ([own, Seat(1 - own.0)].map(G::seat_tone), G::seat_name(table.view(), own));
    float(&canvas.ctx, "win-bar", Align2::RIGHT_TOP, room, |ui| {
        show(ui, room.height(), tones, &name, coach.estimate(own))
    });
}

/// The first of the sides, whose name and chance are given, is at the foot.
fn show(ui: &mut Ui, height: f32, tones: [Tone; 2], name: &str, estimate: Option<Estimate>) {
    let (bar, painter) = (ui.allocate_space(vec2(WIDTH, height)).1, ui.painter());
    painter.add(theme::SHADOW.as_shape(bar, CORNER));
    painter.rect(bar, CORNER, RAISED, Stroke::new(1.0, LINE), StrokeKind::Inside);
    let y = |share: f64| egui::lerp(bar.bottom() - END..=bar.top() + END, share.clamp(0.0, 1.0) as f32);
    if let Some(Estimate { chance, margin }) = estimate {
        // Each side's colour is the whole bar, cut at the split, so that the corners stay round.
        for (tone, part) in tones.into_iter().zip([bar.with_min_y(y(chance)), bar.with_max_y(y(chance))]) {
            painter.with_clip_rect(part).rect_filled(bar, CornerRadius::same(CORNER), theme::colour(tone));
        }
        for tenth in 0..=10 {
            let reach = if tenth == 5 { WIDTH } else { 5.0 };
            painter.hline(bar.left()..=bar.left() + reach, y(f64::from(tenth) / 10.0), (1.0, INK.gamma_multiply(0.45)));
        }
        if margin > 0.0 {
            let window = Rect::from_x_y_ranges(bar.x_range().expand(2.0), y(chance + margin)..=y(chance - margin));
            painter.rect(window, 5, TEXT.gamma_multiply(0.3), Stroke::new(1.5, TEXT), StrokeKind::Inside);
            painter.hline(window.x_range(), y(chance), Stroke::new(2.0, INK));
        }
    }
    // As in the coach's panel, only the end of the game reads 0 or 100.
    let points = estimate
        .map(|it| if it.margin > 0.0 { (it.chance * 100.0).round().clamp(1.0, 99.0) } else { it.chance * 100.0 });
    let ends = [(bar.center_bottom(), -1.0, points), (bar.center_top(), 1.0, points.map(|it| 100.0 - it))];
    for (tone, (end, inwards, points)) in tones.into_iter().zip(ends) {
        let (sign, figure) = (end + vec2(0.0, inwards * space::MEDIUM), end + vec2(0.0, inwards * 33.0));

        let (words, ink) = points.map_or(("–".into(), MUTED), |points| (text::number(points), INK));
        paint::emblem(painter, sign, 6.0, tone, ink, Stroke::NONE);
        paint::text(painter, figure, Align2::CENTER_CENTER, &words, theme::bold(14.0), ink);
    }
    if let Some((chance, margin)) = estimate.map(|it| (shown_chance(it), it.margin)) {
        let chance = if margin > 0.0 { text::chance_and_margin(chance, margin) } else { text::percent(chance) };
        let label = tr!("rate-seat", seat = name, chance = chance);
        paint::tooltip(&paint::describe(ui, bar, "win-bar", &label), &label, &tr!("coach-chance-help"));
    }
}
