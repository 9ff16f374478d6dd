//! What flashes by on the mat as an event is watched. A spot is a piece's centre and radius on the screen.

use egui::{Align2, Color32, Painter, Pos2, Stroke, Vec2, vec2};

use rangeband_ui::paint;
use rangeband_ui::theme::{self, GOLD, INK, TEXT, ease_out, hex};

use crate::{Canvas, Mat};

pub fn burst(painter: &Painter, (centre, radius): (Pos2, f32), progress: f32, colour: Color32) {
    let (out, fade) = (ease_out(progress), 1.0 - progress);
    painter.circle(
        centre,
        radius * (0.4 + 0.8 * out),
        colour.gamma_multiply(0.5 * fade),
        Stroke::new(2.0, colour.gamma_multiply(fade)),
    );
    painter.circle_filled(centre, radius * 0.5 * fade, hex(0xFFF3D6).gamma_multiply(fade));
    for spark in 0..12u8 {
        let way = Vec2::angled(f32::from(spark) * 2.4) * radius * (1.0 + 0.2 * f32::from(spark % 4));
        painter.line_segment(
            [centre + way * out * 0.8, centre + way * out * 1.1],
            Stroke::new(2.0, GOLD.gamma_multiply(fade)),
        );
    }
}

/// A few words at the top of the mat, where they hide little, that fade in and out.
pub fn banner(canvas: &Canvas, mat: &Mat, words: &str, progress: f32) {
    let mut painter = mat.painter(canvas);
    painter.set_opacity((progress * 6.0).min((1.0 - progress) * 4.0).min(1.0));
    let words = paint::line(&painter, words, theme::bold(24.0), TEXT, mat.clear.width());
    let band = Align2::CENTER_TOP.anchor_size(mat.clear.center_top(), words.size() + vec2(64.0, 16.0));
    painter.rect_filled(band, 14, INK.gamma_multiply(0.8));
    paint::put(&painter, band.center(), Align2::CENTER_CENTER, words);
}
