//! The coach's words: what to do and why, in a panel that lies over the left column.

use egui::{Align2, Id, Rect, Sense, Stroke, StrokeKind, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_ui::paint;
use rangeband_ui::theme::{self, GOOD, MUTED, TEXT};

const SPACING: f32 = 9.0;

pub struct Advice<'a> {
    pub title: &'a str,
    pub lines: &'a [(String, String)],
    /// A last, lesser remark.
    pub footnote: &'a str,
    /// The height to leave for buttons.
    pub buttons: f32,
    /// Whether it hangs from the column's top, to leave the lower roster in sight.
    pub on_top: bool,
}

impl Advice<'_> {
    /// Gives the room for the buttons.
    pub fn show(&self, ui: &Ui, column: Rect) -> Rect {
        let (painter, width) = (ui.painter(), column.width() - 32.0);
        let words =
            |text: &str, font, ink| (!text.is_empty()).then(|| paint::paragraph(painter, text, font, ink, width));
        let lines = self.lines.iter().flat_map(|(what, why)| {
            [(words(what, theme::bold(14.5), TEXT), SPACING), (words(why, theme::regular(13.5), MUTED), 0.0)]
        });
        let lines = lines.chain([(words(self.footnote, theme::regular(13.0), MUTED), SPACING)]);
        let lines = Vec::from_iter(lines.filter_map(|(words, above)| Some((words?, above))));
        let height = 50.0 + self.buttons + lines.iter().map(|(words, above)| words.size().y + above).sum::<f32>();
        let panel = match self.on_top {
            true => column.with_max_y(column.bottom().min(column.top() + height)),
            false => column.with_min_y(column.top().max(column.bottom() - height)),
        };
        // Clicks must not reach the cards underneath.
        ui.interact(panel, Id::new("advice"), Sense::CLICK | Sense::DRAG);
        paint::panel(painter, panel);
        painter.rect_stroke(panel, 14, Stroke::new(1.5, GOOD), StrokeKind::Inside);
        paint::icon(painter, panel.min + vec2(24.0, 22.0), icon::LIGHTBULB, 18.0, GOOD);
        paint::caption(painter, panel.min + vec2(40.0, 22.0), Align2::LEFT_CENTER, self.title, GOOD);
        let (mut at, floor) = (panel.min + vec2(16.0, 34.0), panel.bottom() - self.buttons - 12.0);
        for (index, (words, above)) in lines.into_iter().enumerate() {
            at.y += above;
            if at.y + words.size().y <= floor {
                let (text, row) = (words.text().to_owned(), paint::put(painter, at, Align2::LEFT_TOP, words));
                paint::describe(ui, row, ("advice", index), &text);
                at.y = row.bottom();
            }
        }
        panel.shrink(12.0).with_min_y(floor + 6.0)
    }
}
