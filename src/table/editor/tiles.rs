//! The tiles of a tray.

use egui::{Align2, Color32, Painter, Rect, Ui, vec2};
use rangeband_text::sentence_case;
use rangeband_ui::theme::{self, LINE, SOFT, WELL, mix};
use rangeband_ui::{layout, paint, space};

/// The places of so many tiles, in rows.
pub fn cells(ui: &mut Ui, count: usize, across: usize, height: f32) -> Vec<Rect> {
    let rows = Vec::from_iter((0..count.div_ceil(across)).map(|_| layout::row(ui, height)));
    let cell = |nth: usize| {
        let (row, pitch) = (rows[nth / across], (rows[nth / across].width() + space::TINY) / across as f32);
        Rect::from_min_size(row.min + vec2(pitch * (nth % across) as f32, 0.0), vec2(pitch - space::TINY, height))
    };
    (0..count).map(cell).collect()
}

/// With a little of its side's colour, if it has a side.
pub fn draw_ground(painter: &Painter, rect: Rect, tint: Option<Color32>, is_pointed_at: bool) {
    let fill = mix(WELL, tint.unwrap_or(WELL), 0.09);
    painter.rect_filled(rect, 9, if is_pointed_at { mix(fill, LINE, 0.6) } else { fill });
}

/// A name that is too long goes by the longest of its words that fits: "TIE Advanced" is "Advanced".
pub fn draw_name(painter: &Painter, rect: Rect, name: &str) {
    let line = |words: &str| paint::line(painter, words, theme::regular(12.0), SOFT, rect.width() + 2.0);
    let words = name.split(' ').flat_map(|word| [word, word.split('-').next().unwrap_or(word)]);
    let fitting = [name].into_iter().chain(words).filter(|it| !line(it).elided).max_by_key(|it| it.len());
    let words = line(&sentence_case(fitting.unwrap_or(name)));
    paint::put(painter, rect.center_bottom() - vec2(0.0, 2.0), Align2::CENTER_BOTTOM, words);
}
