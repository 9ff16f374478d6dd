//! What the lists of forces and the builder are drawn with.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, Galley, Id, Rect, ScrollArea, Tooltip, Ui, UiBuilder, vec2};

use super::Line;
use crate::overlay::links;
use crate::overlay::theme::{self, MUTED, TEXT};
use crate::overlay::{dialog, paint};

/// The room that a picture takes at the left of a line.
pub const INDENT: f32 = 66.0;
const HEAD: f32 = 54.0;

/// A column that scrolls. `name` keeps its place from frame to frame.
pub fn scrolling(ui: &mut Ui, room: Rect, name: &str, contents: impl FnOnce(&mut Ui)) {
    let mut ui = ui.new_child(UiBuilder::new().id_salt(name).max_rect(room));
    ui.spacing_mut().item_spacing.y = 6.0;
    ScrollArea::vertical().id_salt(name).auto_shrink(false).show(&mut ui, contents);
}

/// A paragraph in a column.
pub fn note(ui: &mut Ui, text: &str, colour: Color32) {
    if !text.is_empty() {
        links::label(
            ui,
            paint::paragraph(ui.painter(), text, theme::regular(13.5), colour, ui.available_width() - 8.0),
        );
    }
}

pub fn subheading(ui: &mut Ui, text: &str) {
    let at = dialog::row(ui, 22.0).left_center() + vec2(4.0, 2.0);
    paint::caption(ui.painter(), at, Align2::LEFT_CENTER, text, MUTED);
}

/// A line with all its text, measured for a card of some width.
pub struct Laid<'a> {
    line: &'a Line,
    text: Option<Arc<Galley>>,
}

impl<'a> Laid<'a> {
    pub fn new(ui: &Ui, line: &'a Line, text: &str) -> Self {
        let (ink, width) = (theme::mix(TEXT, MUTED, 0.35), ui.available_width() - INDENT - 14.0);
        let text = (!text.is_empty()).then(|| paint::paragraph(ui.painter(), text, theme::regular(13.0), ink, width));
        Self { line, text }
    }

    pub fn height(&self) -> f32 {
        HEAD + self.text.as_ref().map_or(0.0, |text| text.size().y + 4.0)
    }

    /// `kept` is the width left free at the top right.
    pub fn draw(self, ui: &Ui, card: Rect, kept: f32, ink: Color32, cost_ink: Color32) {
        let (painter, line, width) = (ui.painter(), self.line, card.width() - INDENT - kept - 52.0);
        (line.picture)(painter, card.min + vec2(INDENT / 2.0, HEAD / 2.0), 42.0);
        let picture = Rect::from_min_size(card.min, vec2(INDENT, HEAD));
        if let Some(tooltip) = line.tooltip.as_ref().filter(|_| ui.rect_contains_pointer(picture)) {
            let id = Id::new("muster-picture");
            Tooltip::always_open(ui.ctx().clone(), ui.layer_id(), id, picture).show(|ui| tooltip(ui));
        }
        paint::text_within(painter, card.min + vec2(INDENT, 18.0), width, &line.name, theme::bold(15.0), ink);
        paint::text_within(painter, card.min + vec2(INDENT, 37.0), width, &line.figures, theme::regular(12.5), MUTED);
        let corner = card.right_top() + vec2(-kept - 16.0, HEAD / 2.0);
        paint::text(painter, corner, Align2::RIGHT_CENTER, &line.cost.to_string(), theme::bold(19.0), cost_ink);
        if let Some(text) = self.text {
            paint::put(painter, card.min + vec2(INDENT, HEAD - 5.0), Align2::LEFT_TOP, text);
        }
    }
}
