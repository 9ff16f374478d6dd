//! A scenario in a few lines, to be read while setting up.

use egui::{Align2, Ui, vec2};
use rangeband_ui::theme::{self, MUTED, TEXT};
use rangeband_ui::{art, paint};

use super::TableLayout;

const INDENT: f32 = 42.0;
const SPACING: f32 = 10.0;

/// Each point has a picture. Nothing is shown if the right column has no room for it all.
pub fn show(ui: &Ui, layout: &mut TableLayout, title: &str, points: &[(&str, String)]) {
    let (width, ink) = (layout.right.width() - INDENT - 28.0, theme::mix(TEXT, MUTED, 0.25));
    let laid_out = |text| paint::paragraph(ui.painter(), text, theme::regular(14.0), ink, width);
    let points = Vec::from_iter(points.iter().map(|(sign, text)| (*sign, laid_out(text))));
    let height = 46.0 + points.iter().map(|(_, words)| words.size().y + SPACING).sum::<f32>();
    if height > layout.right.height() {
        return;
    }
    let mut room = paint::titled_panel(ui.painter(), layout.take_right(height), title, "");
    for (place, (sign, words)) in points.into_iter().enumerate() {
        let row = paint::cut_top(&mut room, words.size().y, SPACING);
        art::draw(ui.painter(), sign, row.min + vec2(17.0, 17.0), 28.0);
        paint::describe(ui, row, ("briefing", place), words.text());
        paint::put(ui.painter(), row.min + vec2(INDENT, 0.0), Align2::LEFT_TOP, words);
    }
}
