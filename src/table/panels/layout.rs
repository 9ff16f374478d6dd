//! Where things go at the table: the top bar, two columns, the mat, and the L-shaped decision panel with its prompt.

use bevy::prelude::Resource;
use egui::{Align2, Painter, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use rangeband_text::Tone;
use rangeband_ui::theme::{self, INK, LINE, MUTED, RAISED, TEXT, mix};
use rangeband_ui::{Button, links, paint};

const MARGIN: f32 = 16.0;
pub const GAP: f32 = 12.0;
const BAR: f32 = 56.0;

/// This frame's layout. Panels cut their room off the right column, and the log takes what is left.
#[derive(Resource, Clone, Copy, Debug)]
pub struct TableLayout {
    pub top_bar: Rect,
    pub left: Rect,
    pub mat: Rect,
    pub right: Rect,
    prompt_bar: Rect,
    has_prompt: bool,
    /// The width kept for a button at the end of the prompt.
    pub aside: f32,
}

impl Default for TableLayout {
    fn default() -> Self {
        Self::new(Rect::from_min_size(pos2(0.0, 0.0), vec2(1600.0, 900.0)), [392.0; 2])
    }
}

/// Who must do what.
pub struct Prompt {
    pub who: Option<(String, Tone)>,
    pub text: String,
    pub hint: String,
}

impl TableLayout {
    pub fn new(window: Rect, [left, right]: [f32; 2]) -> Self {
        let top_bar = window.with_max_y(window.top() + BAR);
        let inner = window.shrink2(vec2(MARGIN, GAP));
        let prompt_bar = inner.with_min_y(inner.bottom() - BAR);
        let body = inner.with_min_y(top_bar.bottom() + GAP).with_max_y(prompt_bar.top() - GAP);
        let (left, right) = (body.with_max_x(body.left() + left), body.with_min_x(body.right() - right));
        let mat = body.with_min_x(left.right() + MARGIN).with_max_x(right.left() - MARGIN);
        Self { top_bar, left, mat, right, prompt_bar, has_prompt: false, aside: 0.0 }
    }

    /// Covers all but the mat, since tokens are drawn across the whole window.
    pub fn draw_backdrop(&self, painter: &Painter) {
        let (window, mat) = (painter.clip_rect().expand(2.0), self.mat.shrink(0.5));
        let sides = [window.with_max_x(mat.left()), window.with_min_x(mat.right())];
        for part in sides.into_iter().chain([window.with_max_y(mat.top()), window.with_min_y(mat.bottom())]) {
            painter.rect_filled(part, 0, INK);
        }
    }

    /// Room for a panel at the top of what is left of the right column.
    pub fn take_right(&mut self, height: f32) -> Rect {
        paint::cut_top(&mut self.right, height, GAP)
    }

    /// Draws the prompt, with the decision panel rising `height` above it at the right. Gives the room for the choices
    /// there.
    pub fn show_prompt(&mut self, ui: &Ui, prompt: &Prompt, height: f32) -> Rect {
        let (painter, bar) = (ui.painter(), self.prompt_bar);
        let tower = Rect::from_min_max(pos2(self.right.left(), bar.top() - height), bar.max);
        let parts = if height > 0.0 { &[bar, tower][..] } else { &[bar] };
        // Filling both parts over both borders leaves one outline round the L.
        for &part in parts {
            painter.rect_stroke(part, 14, Stroke::new(1.0, mix(LINE, MUTED, 0.15)), StrokeKind::Outside);
        }
        for &part in parts {
            painter.rect_filled(part, 14, mix(RAISED, INK, 0.1));
        }
        (self.right.max.y, self.has_prompt) = (tower.top() - GAP, true);

        let mut at = bar.left_center() + vec2(GAP, 0.0);
        if let Some((name, tone)) = &prompt.who {
            let label = paint::line(painter, name, theme::bold(15.0), INK, 200.0);
            let pill = Align2::LEFT_CENTER.anchor_size(at, vec2(label.size().x + 46.0, 34.0));
            painter.rect_filled(pill, 17, theme::colour(*tone));
            paint::emblem(painter, at + vec2(19.0, 0.0), 7.0, *tone, INK, Stroke::NONE);
            paint::put(painter, at + vec2(32.0, 0.0), Align2::LEFT_CENTER, label);
            paint::describe(ui, pill, "prompt-seat", name);
            at.x = pill.right();
        }
        at.x += 14.0;
        let end = pos2(self.aside_row().left() - GAP, at.y);
        let text = paint::line(painter, &prompt.text, theme::medium(19.0), TEXT, end.x - at.x);
        let text = links::put(ui, at, Align2::LEFT_CENTER, text);
        paint::describe(ui, text, "prompt", &prompt.text);
        let hint = paint::line(painter, &prompt.hint, theme::regular(13.0), MUTED, f32::INFINITY);
        if text.right() + 20.0 + hint.size().x <= end.x {
            paint::put(painter, end, Align2::RIGHT_CENTER, hint);
        }
        tower.with_max_y(bar.top())
    }

    pub fn has_prompt(&self) -> bool {
        self.has_prompt
    }

    pub fn aside_row(&self) -> Rect {
        self.action_row().with_min_x(self.right.left() - self.aside).with_max_x(self.right.left())
    }

    /// Room for a panel at the foot of what is left of the left column.
    pub fn take_left_foot(&mut self, height: f32) -> Rect {
        let foot = self.left.with_min_y(self.left.bottom() - height);
        self.left.max.y = foot.top() - GAP;
        foot
    }

    /// Where the primary button goes.
    pub fn action_row(&self) -> Rect {
        self.prompt_bar.with_min_x(self.right.left()).shrink2(vec2(GAP, 6.0)).translate(vec2(0.0, -1.0))
    }

    pub fn primary(&self, ui: &Ui, button: Button) -> bool {
        button.clicked(ui, self.action_row())
    }

    /// A lesser action and the primary one, side by side. Says whether each was taken.
    pub fn actions(&self, ui: &Ui, lesser: Button, primary: Button) -> (bool, bool) {
        let row = self.action_row();
        let split = row.left() + 116.0;
        (lesser.clicked(ui, row.with_max_x(split)), primary.clicked(ui, row.with_min_x(split + 8.0)))
    }
}
