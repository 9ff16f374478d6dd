//! The odds of a roll, before it is made.

use egui::{Align2, Color32, Rect, Ui, pos2, vec2};
use rangeband_text::{percent, tr};
use rangeband_ui::paint;
use rangeband_ui::theme::{self, MUTED, TEXT};

pub const HEIGHT: f32 = 150.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub title: String,
    pub note: String,
    /// The headline chance, and what it is the chance of.
    pub chance: f64,
    pub of_what: String,
    pub dice: String,
    /// What the figures assume.
    pub help: String,
    pub bars: Vec<Bar>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bar {
    pub label: String,
    pub chance: f64,
    pub colour: Color32,
}

pub const DULL: Color32 = theme::hex(0x56658C);

impl Odds {
    pub fn show(&self, ui: &Ui, rect: Rect) {
        let painter = ui.painter();
        let room = paint::titled_panel(painter, rect, &self.title, &self.note);
        let at = |down: f32| room.min + vec2(4.0, down);
        paint::text_within(painter, at(28.0), 130.0, &percent(self.chance), theme::bold(38.0), TEXT);
        paint::text_within(painter, at(60.0), 128.0, &self.of_what, theme::regular(13.0), MUTED);
        paint::text_within(painter, at(88.0), 128.0, &self.dice, theme::regular(13.0), MUTED);

        let tallest = self.bars.iter().map(|bar| bar.chance).fold(0.01, f64::max);
        let chart = room.with_min_x((room.right() - 58.0 * self.bars.len() as f32).max(room.left() + 134.0));
        let width = chart.width() / self.bars.len() as f32 - 4.0;
        let label = |words: &str| paint::line(painter, words, theme::regular(12.0), MUTED, width);
        // Where the words would run together, each bar keeps only its figure.
        let is_tight = self.bars.iter().any(|bar| label(&bar.label).elided);
        for (bar, column) in self.bars.iter().zip(paint::columns(chart, self.bars.len(), 0.0)) {
            let (x, foot) = (column.center().x, column.bottom() - 24.0);
            let top = foot - (56.0 * (bar.chance / tallest) as f32).max(2.0);
            painter.rect_filled(column.shrink2(vec2(5.0, 0.0)).with_min_y(top).with_max_y(foot), 3, bar.colour);
            paint::text(
                painter,
                pos2(x, top - 10.0),
                Align2::CENTER_CENTER,
                &percent(bar.chance),
                theme::medium(12.5),
                TEXT,
            );
            let words = bar.label.split_whitespace().next().filter(|_| is_tight).unwrap_or(&bar.label);
            paint::put(painter, pos2(x, foot + 14.0), Align2::CENTER_CENTER, label(words));
        }
        let headline = tr!("odds-headline", title = &self.title, chance = percent(self.chance), what = &self.of_what);
        paint::tooltip(&paint::describe(ui, rect, "odds", &headline), &headline, &self.help);
    }
}
