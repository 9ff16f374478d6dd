//! One game's rules, or those of them that a search finds, as a page to scroll through.

use egui::style::ScrollAnimation;
use egui::{Align, Color32, Frame, Id, Rect, ScrollArea, Stroke, Ui};
use egui_phosphor::regular as icon;
use rangeband_ui::theme::{self, GOLD, GOOD, MUTED, OBJECTIVE, PANEL, mix};
use rangeband_ui::{Chip, Text, layout, paint, scroll, space};

use crate::rulebook::{Book, Mark, Query, Rule};

/// The room for a rule's number, to the left of its words.
const NUMBER_WIDTH: f32 = 68.0;

pub struct Pages<'a> {
    pub book: &'a Book,
    pub query: Query,
    pub has_preface: bool,
    pub cited: Option<&'a str>,
    /// A rule's number, or nothing at all for the top.
    pub turn_to: Option<&'a str>,
}

impl Pages<'_> {
    /// Gives the chapter that is at the top.
    pub fn show(&self, ui: &mut Ui) -> usize {
        let mut area = ScrollArea::vertical().auto_shrink(false).animated(false);
        if self.turn_to == Some("") {
            area = area.vertical_scroll_offset(0.0);
        }
        let top = ui.cursor().top();
        let shown = area.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if self.has_preface {
                Frame::new()
                    .inner_margin(space::MEDIUM)
                    .show(ui, |ui| ui.add(Text::body(&self.book.about).colour(MUTED)));
            }
            let mut reading = None;
            for (index, chapter) in self.book.chapters.iter().enumerate() {
                for (place, rule) in chapter.rules.iter().filter(|rule| self.query.finds(rule)).enumerate() {
                    let heading = (place == 0).then(|| show_heading(ui, &chapter.title));
                    let show = |ui: &mut Ui| show_rule(ui, rule, self.cited == Some(&rule.number));
                    let row = scroll::row(ui, Id::new(&rule.number), &rule.paragraphs, show);
                    reading = reading.or((row.bottom() > top + space::LARGE).then_some(index));
                    if self.turn_to == Some(&rule.number) {
                        ui.scroll_to_rect_animation(heading.unwrap_or(row), Some(Align::TOP), ScrollAnimation::none());
                    }
                }
            }
            reading
        });
        shown.inner.unwrap_or(0)
    }
}

fn show_heading(ui: &mut Ui, title: &str) -> Rect {
    let heading = Frame::new().inner_margin(space::MEDIUM).show(ui, |ui| {
        layout::line(ui, 18.0, |ui| {
            ui.add(Text::caption(title).colour(GOLD));
            layout::rule(ui);
        })
    });
    heading.response.rect
}

fn chip(mark: Mark) -> Chip {
    let (sign, ink) = match mark {
        Mark::House => (icon::HOUSE, OBJECTIVE),
        Mark::Unsure => (icon::QUESTION, theme::WARM),
        Mark::Program => (icon::MONITOR, GOOD),
        Mark::Unplayed => (icon::PROHIBIT, MUTED),
    };
    Chip::dark(mark.name(), ink).icon(sign)
}

fn show_rule(ui: &mut Ui, rule: &Rule, is_cited: bool) -> Rect {
    let (fill, border) =
        if is_cited { (mix(PANEL, GOLD, 0.05), GOLD) } else { (Color32::TRANSPARENT, Color32::TRANSPARENT) };
    let frame =
        Frame::new().fill(fill).stroke(Stroke::new(2.0, border)).corner_radius(10).inner_margin(space::MEDIUM - 2.0);
    let shown = frame.show(ui, |ui| {
        ui.horizontal_top(|ui| {
            ui.take_available_width();
            let number = Text::strong(&rule.number).colour(if is_cited { GOLD } else { MUTED }).without_links();
            layout::column(ui, NUMBER_WIDTH, |ui| layout::line(ui, 22.0, |ui| ui.add(number)));
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = space::TINY;
                ui.add(Text::subheading(&rule.title));
                for (mark, words) in &rule.paragraphs {
                    ui.horizontal_top(|ui| {
                        if let Some(mark) = *mark {
                            paint::tooltip(&ui.add(chip(mark)), &mark.name(), &mark.help());
                        }
                        ui.vertical(|ui| ui.add(Text::body(words)));
                    });
                }
            });
        })
    });
    shown.response.rect
}
