//! What painted things say of themselves: a name, and a tooltip.

use egui::{Id, Rect, RectAlign, Response, Sense, Tooltip, Ui, WidgetInfo, WidgetType};
use rangeband_text::{self as text, Explanation, Tone};

use super::paragraph;
use crate::theme::{MUTED, TEXT};
use crate::{links, space, theme, tutorial_targets};

/// A share of the window's height.
const LOW: f32 = 0.6;

/// Names painted words or a picture for screen readers and tests. The response can carry a tooltip.
pub fn describe(ui: &Ui, rect: Rect, id: impl std::hash::Hash + std::fmt::Debug, label: &str) -> Response {
    let response = ui.interact(rect, Id::new(id), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text::plain(label)));
    tutorial_targets::name(ui.ctx(), rect, label);
    response
}

pub fn tooltip(response: &Response, title: &str, body: &str) {
    // One whose link was clicked would stay under the pointer, over the reference.
    if response.ctx.memory(|memory| memory.allows_interaction(response.layer_id)) {
        let mut tooltip = Tooltip::for_enabled(response);
        // Low in the window, one that opened downwards would cover the prompt.
        if response.rect.bottom() > response.ctx.viewport_rect().height() * LOW {
            tooltip.popup = tooltip.popup.align(RectAlign::TOP_START);
        }
        tooltip.show(|ui| titled_text(ui, title, body));
    }
}

/// A tooltip's words.
pub fn titled_text(ui: &mut Ui, title: &str, body: &str) {
    ui.spacing_mut().item_spacing.y = space::TINY;
    for (words, font, colour) in [(title, theme::bold(14.0), TEXT), (body, theme::regular(14.0), MUTED)] {
        if !words.is_empty() {
            links::label(ui, paragraph(ui.painter(), words, font, colour, 320.0));
        }
    }
}

pub fn reason_tooltip(response: &Response, reason: &Explanation) {
    tooltip(response, &reason.title, &format!("{} {}", reason.text, Tone::Danger.on(reason.rule)));
}
