//! A save that is cut short, or that today's rules disagree with: its whole history, and a way to play on.

use bevy_egui::egui::{Align2, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_core::{Flaw, History};

use super::{Staged, Table};
use crate::log::describe_flaw;
use crate::overlay::frame::Prompt;
use crate::overlay::theme::{self, DANGER, TEXT};
use crate::overlay::{Button, Frame, paint};
use crate::words::say;

pub struct Review<G: Staged> {
    history: History<G>,
    flaws: String,
    step: usize,
}

impl<G: Staged> Review<G> {
    pub fn begin(table: &mut Table<G>, history: History<G>, flaws: &[Flaw<G>]) {
        let flaws = Vec::from_iter(flaws.iter().map(|flaw| describe_flaw(flaw, &history))).join("\n");
        let step = history.steps().len();
        table.show_history(&history, step);
        (table.review, table.open) = (Some(Self { history, flaws, step }), None);
    }

    pub fn show(mut self, ui: &Ui, frame: &mut Frame, table: &mut Table<G>) {
        let (last, sound) = (self.history.steps().len(), table.record.history().steps().len());
        let flaws = paint::paragraph(ui.painter(), &self.flaws, theme::regular(14.0), TEXT, frame.right.width() - 32.0);
        let prompt = Prompt {
            who: None,
            text: say!("review-prompt", step = self.step, steps = last),
            hint: say!("review-hint"),
        };
        let dock = frame.dock(ui, &prompt, flaws.size().y + 100.0);
        paint::caption(ui.painter(), dock.min + vec2(16.0, 22.0), Align2::LEFT_CENTER, &say!("review-title"), DANGER);
        let words = paint::put(ui.painter(), dock.min + vec2(16.0, 40.0), Align2::LEFT_TOP, flaws);
        paint::describe(ui, words, "flaws", &self.flaws);

        let moves = [
            (icon::SKIP_BACK, "review-first", 0),
            (icon::CARET_LEFT, "review-back", self.step.saturating_sub(1)),
            (icon::CARET_RIGHT, "review-next", last.min(self.step + 1)),
            (icon::SKIP_FORWARD, "review-last", last),
        ];
        let row = dock.shrink2(vec2(12.0, 4.0)).with_min_y(dock.bottom() - 44.0);
        for ((icon, name, step), slot) in moves.into_iter().zip(paint::columns(row, 4, 8.0)) {
            if Button::icon_only(icon, say!(name)).enabled(step != self.step).clicked(ui, slot) {
                self.step = step;
                table.show_history(&self.history, step);
            }
        }
        if frame.primary(ui, Button::primary(say!("review-play-on", step = sound))) {
            table.retell(usize::MAX);
        } else {
            table.review = Some(self);
        }
    }
}
