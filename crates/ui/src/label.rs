//! Text, in the named sizes of the type scale.

use std::sync::Arc;

use egui::text::TextWrapping;
use egui::{Color32, FontId, Galley, Label, Response, Ui, Widget, WidgetInfo, WidgetType};
use rangeband_text as text;

use crate::theme::{MUTED, SOFT, TEXT};
use crate::{links, paint, theme};

/// A label that shows tones and links rules' numbers. It wraps, unless it is held to some [rows](Text::rows).
#[derive(Clone)]
pub struct Text {
    words: String,
    font: FontId,
    colour: Color32,
    rows: Option<usize>,
    is_caption: bool,
    has_links: bool,
}

impl Text {
    fn new(words: impl Into<String>, font: FontId, colour: Color32, rows: Option<usize>) -> Self {
        Self { words: words.into(), font, colour, rows, is_caption: false, has_links: true }
    }

    /// The program's name.
    pub fn display(words: impl Into<String>) -> Self {
        Self::new(words, theme::bold(62.0), TEXT, Some(1))
    }

    /// A result, or the one figure that a panel is about.
    pub fn headline(words: impl Into<String>) -> Self {
        Self::new(words, theme::bold(40.0), TEXT, Some(1))
    }

    /// A screen's or a game's name.
    pub fn title(words: impl Into<String>) -> Self {
        Self::new(words, theme::bold(32.0), TEXT, Some(1))
    }

    /// A dialog's title.
    pub fn heading(words: impl Into<String>) -> Self {
        Self::new(words, theme::bold(22.0), TEXT, None)
    }

    /// The name of something in a list.
    pub fn subheading(words: impl Into<String>) -> Self {
        Self::new(words, theme::bold(18.0), TEXT, Some(1))
    }

    /// What must be done next.
    pub fn prompt(words: impl Into<String>) -> Self {
        Self::new(words, theme::medium(19.0), TEXT, Some(1))
    }

    /// The line under the largest type.
    pub fn lead(words: impl Into<String>) -> Self {
        Self::new(words, theme::regular(18.0), SOFT, None)
    }

    /// The name of something in a dense list.
    pub fn strong(words: impl Into<String>) -> Self {
        Self::new(words, theme::bold(15.0), TEXT, Some(1))
    }

    /// The name of a control or a value.
    pub fn label(words: impl Into<String>) -> Self {
        Self::new(words, theme::medium(14.5), TEXT, Some(1))
    }

    /// Sentences.
    pub fn body(words: impl Into<String>) -> Self {
        Self::new(words, theme::regular(15.0), SOFT, None)
    }

    /// A lesser remark.
    pub fn note(words: impl Into<String>) -> Self {
        Self::new(words, theme::regular(13.5), MUTED, None)
    }

    /// A few facts under a name.
    pub fn small(words: impl Into<String>) -> Self {
        Self::new(words, theme::regular(12.5), MUTED, Some(1))
    }

    /// Spaced capitals, over a panel or a part of one.
    pub fn caption(words: impl Into<String>) -> Self {
        Self { is_caption: true, ..Self::new(words, theme::bold(12.0), MUTED, Some(1)) }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    /// Words that need more rows than this get smaller type, and then an ellipsis.
    pub fn rows(self, rows: usize) -> Self {
        Self { rows: Some(rows), ..self }
    }

    /// For a rule's own number, which has nowhere to lead.
    pub fn without_links(self) -> Self {
        Self { has_links: false, ..self }
    }

    pub fn words(&self) -> &str {
        &self.words
    }

    /// Whether it would be shown whole, as the next widget.
    pub fn fits(&self, ui: &Ui) -> bool {
        !self.lay_out(ui).elided
    }

    pub fn height(&self, ui: &Ui) -> f32 {
        self.lay_out(ui).size().y
    }

    fn lay_out(&self, ui: &Ui) -> Arc<Galley> {
        let (painter, width, font) = (ui.painter(), ui.available_width(), self.font.clone());
        match self.rows {
            _ if self.is_caption => paint::caption_line(painter, &self.words, self.colour, width),
            Some(1) => paint::line(painter, &self.words, font, self.colour, width),
            Some(max_rows) => {
                let wrap = TextWrapping { max_width: width, max_rows, ..TextWrapping::default() };
                paint::fitted(painter, &self.words, font, self.colour, wrap)
            }
            None => paint::paragraph(painter, &self.words, font, self.colour, width),
        }
    }
}

impl Widget for Text {
    fn ui(self, ui: &mut Ui) -> Response {
        let galley = self.lay_out(ui);
        // A justified layout gives it more room than it fills.
        let (corner, _, response) = Label::new(galley.clone()).layout_in_ui(ui);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text::plain(&self.words)));
        if ui.is_rect_visible(response.rect) {
            ui.painter().galley(corner, galley.clone(), TEXT);
            if self.has_links {
                links::lay_over(ui, corner, &galley);
            }
        }
        response
    }
}
