//! What flashes by on the mat as an event is watched. A spot is a piece's centre and radius on the screen.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use rangeband_text as text;
use rangeband_ui::paint::{self, Chip};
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

/// A band across the mat that fades in and out.
pub fn banner(canvas: &Canvas, mat: &Mat, words: &str, progress: f32) {
    let mut painter = mat.painter(canvas);
    painter.set_opacity((progress * 6.0).min((1.0 - progress) * 4.0).min(1.0));
    let band = Rect::from_center_size(mat.clear.center(), vec2(mat.clear.width(), 64.0));
    painter.rect_filled(band, 14, INK.gamma_multiply(0.8));
    paint::text(&painter, band.center(), Align2::CENTER_CENTER, words, theme::bold(28.0), TEXT);
}

pub fn rising_words(
    canvas: &Canvas,
    mat: &Mat,
    (centre, radius): (Pos2, f32),
    words: &str,
    colour: Color32,
    progress: f32,
) {
    let (painter, chip) = (mat.painter(canvas), Chip::bright(text::plain(words), colour));
    let room = mat.clear.shrink2(chip.size(&painter) / 2.0 + Vec2::splat(4.0));
    chip.draw(
        &painter,
        room.clamp(centre - vec2(0.0, radius + 12.0 + 10.0 * ease_out(progress))),
        Align2::CENTER_CENTER,
    );
}
