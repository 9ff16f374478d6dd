//! The odds of a roll, before it is made.

use egui::{Align2, Color32, Rect, Sense, Ui, pos2, vec2};
use rangeband_text::{percent, tr};
use rangeband_ui::theme::{self, MUTED, TEXT};
use rangeband_ui::{Text, layout, paint};

use super::TableLayout;
use super::layout::{Dock, Floating};

const CHART_HEIGHT: f32 = 62.0;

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
    pub fn show(&self, layout: &mut TableLayout) {
        let title = Text::strong(&self.title).rows(2);
        layout.show(Floating::new("odds", Dock::BottomRight).titled(title), |ui| self.show_figures(ui));
    }

    fn show_figures(&self, ui: &mut Ui) {
        let figures = ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            layout::line(ui, 36.0, |ui| {
                ui.add(Text::title(percent(self.chance)));
                layout::stack(ui, [Text::small(&self.of_what).rows(2)]);
            });
            for line in [&self.dice, &self.note].into_iter().filter(|line| !line.is_empty()) {
                ui.add(Text::small(line).rows(2));
            }
            self.draw_chart(ui);
        });
        let headline = tr!("odds-headline", title = &self.title, chance = percent(self.chance), what = &self.of_what);
        let bars = self.bars.iter().map(|bar| format!("\n{} · {}", bar.label, percent(bar.chance)));
        let help = bars.fold(self.help.clone(), |help, bar| help + &bar);
        paint::tooltip(&paint::describe(ui, figures.response.rect, "odds", &headline), &headline, &help);
    }

    fn draw_chart(&self, ui: &mut Ui) {
        if self.bars.is_empty() {
            return;
        }
        let chart = ui.allocate_exact_size(vec2(ui.available_width(), CHART_HEIGHT), Sense::hover()).0;
        let (painter, width) = (ui.painter(), chart.width() / self.bars.len() as f32);
        let tallest = self.bars.iter().map(|bar| bar.chance).fold(0.01, f64::max);
        let is_wide =
            |words: &str| paint::line(painter, words, theme::medium(12.0), TEXT, f32::INFINITY).size().x > width - 2.0;
        // Where the words would run together, each bar keeps only its figures.
        let short = |words: fn(&Bar) -> String| {
            let is_tight = self.bars.iter().any(|bar| is_wide(&words(bar)));
            move |bar: &Bar| {
                let words = words(bar);
                words.split([' ', '\u{a0}', '\u{202f}', '%']).next().filter(|_| is_tight).unwrap_or(&words).to_owned()
            }
        };
        let (chance, label) = (short(|bar| percent(bar.chance)), short(|bar| bar.label.clone()));
        for (bar, index) in self.bars.iter().zip(0u8..) {
            let (x, foot) = (chart.left() + width * (f32::from(index) + 0.5), chart.bottom() - 16.0);
            let top = foot - (30.0 * (bar.chance / tallest) as f32).max(2.0);
            let half = (width / 2.0 - 3.0).min(22.0);
            painter.rect_filled(Rect::from_x_y_ranges(x - half..=x + half, top..=foot), 3, bar.colour);
            paint::text(painter, pos2(x, top), Align2::CENTER_BOTTOM, &chance(bar), theme::medium(12.0), TEXT);
            paint::text(painter, pos2(x, foot + 2.0), Align2::CENTER_TOP, &label(bar), theme::regular(12.0), MUTED);
        }
    }
}
