//! The coach's words: what to do and why.

use egui::Ui;
use egui_phosphor::regular as icon;
use rangeband_ui::theme::{GOOD, TEXT};
use rangeband_ui::{Icon, Panel, Text, layout, space};

use super::TableLayout;
use super::layout::{Dock, Floating};

pub struct Advice<'a> {
    pub title: &'a str,
    pub lines: &'a [(String, String)],
    /// A last, lesser remark.
    pub footnote: &'a str,
}

impl Advice<'_> {
    /// Floats it over the log. The buttons come first, so that a long plan cannot push them out of sight.
    pub fn show<R>(&self, layout: &mut TableLayout, buttons: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        self.show_with(layout, buttons, |_| {})
    }

    /// The same, with something more between the buttons and the lines.
    pub fn show_with<R>(
        &self,
        layout: &mut TableLayout,
        buttons: impl FnOnce(&mut Ui) -> R,
        more: impl FnOnce(&mut Ui),
    ) -> Option<R> {
        let panel = Floating::new("advice", Dock::OverLog).on(Panel::raised().accent(GOOD).margin(space::SNUG));
        layout.show(panel.most(420.0), |ui| {
            let answer = layout::line(ui, space::COMPACT_CONTROL, |ui| {
                ui.add(Icon { sign: icon::LIGHTBULB, size: 18.0, colour: GOOD });
                layout::ends(ui, |ui| ui.add(Text::caption(self.title).colour(GOOD)), buttons).1
            });
            more(ui);
            for (what, why) in self.lines {
                let why = (!why.is_empty()).then(|| Text::note(why));
                layout::stack(ui, [Text::strong(what).colour(TEXT).rows(4)].into_iter().chain(why));
            }
            if !self.footnote.is_empty() {
                ui.add(Text::note(self.footnote));
            }
            answer
        })
    }
}
