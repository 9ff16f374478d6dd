//! A bar that is as full as a chance, with its margin as a window.

use egui::{Rect, Stroke, StrokeKind, Ui, vec2};
use rangeband_coach::Estimate;
use rangeband_text::Tone;
use rangeband_ui::theme::{self, INK, LINE, TEXT};

pub fn draw_chance(ui: &Ui, room: Rect, estimate: Option<Estimate>, tone: Tone) {
    let (painter, bar) = (ui.painter(), room.shrink2(vec2(0.0, 2.0)));
    painter.rect(bar, 3, INK, Stroke::new(1.0, LINE), StrokeKind::Inside);
    let Some(Estimate { chance, margin }) = estimate else { return };
    let x = |share: f64| egui::lerp(bar.x_range(), share.clamp(0.0, 1.0) as f32);
    painter.rect_filled(bar.with_max_x(x(chance)), 3, theme::colour(tone));
    let window = Rect::from_x_y_ranges(x(chance - margin)..=x(chance + margin), room.y_range());
    painter.rect(window, 3, TEXT.gamma_multiply(0.3), Stroke::new(1.0, TEXT), StrokeKind::Inside);
}
