//! The part of the decision panel that rises above the gold button: a title, a few lines, and the choices.

use egui::{Align2, Rect, Ui, vec2};
use rangeband_ui::theme::{self, MUTED};
use rangeband_ui::{Button, Press, paint};

use super::TableLayout;
use super::layout::Prompt;

const ROW: f32 = 46.0;
pub const SPACING: f32 = 6.0;
const HEADING: f32 = 42.0;

pub struct DecisionPanel {
    pub ui: Ui,
    /// The room for the choices, handed out from the top.
    pub room: Rect,
    /// What the title leaves free of its line, to name whom the choice is about.
    pub byline: Rect,
}

impl DecisionPanel {
    /// Draws the prompt and the decision panel, with room of this height for the choices.
    pub fn open(ui: Ui, layout: &mut TableLayout, prompt: &Prompt, title: &str, text: &str, height: f32) -> Self {
        let lines = paint::paragraph(ui.painter(), text, theme::regular(13.5), MUTED, layout.right.width() - 32.0);
        let text_height = if text.is_empty() { 0.0 } else { lines.size().y + 10.0 };
        let panel = layout.show_prompt(&ui, prompt, HEADING + text_height + height);
        let title = paint::caption(ui.painter(), panel.min + vec2(16.0, 22.0), Align2::LEFT_CENTER, title, MUTED);
        paint::put(ui.painter(), panel.min + vec2(16.0, HEADING - 2.0), Align2::LEFT_TOP, lines);
        let room = panel.shrink2(vec2(12.0, 0.0)).with_min_y(panel.top() + HEADING + text_height);
        Self { ui, room, byline: title.with_min_x(title.right() + 12.0).with_max_x(panel.right() - 16.0) }
    }

    pub fn grid(&mut self, across: usize, buttons: impl IntoIterator<Item = Button>) -> Vec<Press> {
        let (buttons, mut presses) = (Vec::from_iter(buttons), Vec::new());
        for row in buttons.chunks(across.max(1)) {
            let slots = paint::columns(paint::cut_top(&mut self.room, ROW, SPACING), across.max(1), SPACING);
            presses.extend(row.iter().zip(slots).map(|(button, slot)| button.clone().show(&self.ui, slot)));
        }
        presses
    }
}

/// The height of this many buttons, laid out so many to a row.
pub fn grid_height(count: usize, across: usize) -> f32 {
    count.div_ceil(across.max(1)) as f32 * (ROW + SPACING)
}

pub fn clicked(presses: &[Press]) -> Option<usize> {
    presses.iter().position(|press| press.clicked)
}

pub fn hovered(presses: &[Press]) -> Option<usize> {
    presses.iter().position(|press| press.hovered)
}
