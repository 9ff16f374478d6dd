//! One game's rules, or those of them that a search finds, as a page to scroll through.

use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Align, Align2, Id, Rect, ScrollArea, Stroke, TextFormat, Ui, pos2, vec2};
use egui_phosphor::regular as icon;

use crate::overlay::dialog::row;
use crate::overlay::paint::{self, Chip};
use crate::overlay::theme::{self, GOLD, GOOD, LINE, MUTED, OBJECTIVE, PANEL, TEXT, WARM, mix};
use crate::overlay::{links, scroll};
use crate::rulebook::{Book, Mark, Query, Rule};

/// The room for a rule's number, to the left of its words.
const GUTTER: f32 = 88.0;
const PADDING: f32 = 12.0;
const TITLE: f32 = 26.0;
const LINE_HEIGHT: f32 = 23.0;
const SPACING: f32 = 6.0;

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
        ui.spacing_mut().item_spacing.y = 0.0;
        let top = ui.max_rect().top();
        let shown = area.show(ui, |ui| {
            if self.has_preface {
                let width = ui.available_width() - 2.0 * PADDING;
                let about = paint::paragraph(ui.painter(), &self.book.about, theme::regular(15.0), MUTED, width);
                let slot = row(ui, about.size().y + PADDING);
                paint::put(ui.painter(), slot.min + vec2(PADDING, PADDING), Align2::LEFT_TOP, about);
            }
            let mut reading = None;
            for (index, chapter) in self.book.chapters.iter().enumerate() {
                for (place, rule) in chapter.rules.iter().filter(|rule| self.query.finds(rule)).enumerate() {
                    let heading = (place == 0).then(|| show_heading(ui, &chapter.title));
                    let show = |ui: &mut Ui| show_rule(ui, rule, self.cited == Some(&rule.number));
                    let slot = scroll::row(ui, Id::new(&rule.number), &rule.paragraphs, show);
                    reading = reading.or((slot.bottom() > top + TITLE).then_some(index));
                    if self.turn_to == Some(&rule.number) {
                        ui.scroll_to_rect_animation(heading.unwrap_or(slot), Some(Align::TOP), ScrollAnimation::none());
                    }
                }
            }
            reading
        });
        shown.inner.unwrap_or(0)
    }
}

fn show_heading(ui: &mut Ui, title: &str) -> Rect {
    let (slot, painter) = (row(ui, 50.0), ui.painter());
    let words = paint::caption(painter, slot.left_center() + vec2(PADDING, 8.0), Align2::LEFT_CENTER, title, GOLD);
    painter.hline(words.right() + 12.0..=slot.right() - PADDING, words.center().y, Stroke::new(1.0, LINE));
    slot
}

fn chip(mark: Mark) -> Chip {
    let (sign, ink) = match mark {
        Mark::House => (icon::HOUSE, OBJECTIVE),
        Mark::Unsure => (icon::QUESTION, WARM),
        Mark::Program => (icon::MONITOR, GOOD),
        Mark::Unplayed => (icon::PROHIBIT, MUTED),
    };
    Chip::dark(mark.name(), ink).icon(sign)
}

fn show_rule(ui: &mut Ui, rule: &Rule, is_cited: bool) -> Rect {
    let (painter, width) = (ui.painter().clone(), ui.available_width() - GUTTER - 2.0 * PADDING);
    let paragraphs = Vec::from_iter(rule.paragraphs.iter().map(|(mark, text)| {
        let format = TextFormat::simple(theme::regular(15.0), mix(TEXT, MUTED, 0.25));
        let mut job = LayoutJob::default();
        let indent = mark.map_or(0.0, |mark| chip(mark).size(&painter).x + 8.0);
        job.append(text, indent, TextFormat { line_height: Some(LINE_HEIGHT), ..format });
        job.wrap.max_width = width;
        (*mark, painter.layout_job(job))
    }));
    let height = paragraphs.iter().map(|(_, words)| words.size().y + SPACING).sum::<f32>();
    let slot = row(ui, TITLE + height + 2.0 * PADDING - SPACING);
    if !ui.is_rect_visible(slot) {
        return slot;
    }
    if is_cited {
        paint::surface(&painter, slot.shrink(2.0), 10.0, [mix(PANEL, GOLD, 0.08), PANEL], Stroke::new(2.0, GOLD));
    }
    let mut at = slot.min + vec2(GUTTER, PADDING);
    let (number, middle) = (pos2(slot.left() + PADDING + 4.0, at.y + 10.0), at + vec2(0.0, 10.0));
    paint::text_within(&painter, number, GUTTER, &rule.number, theme::bold(15.0), if is_cited { GOLD } else { MUTED });
    let title = paint::text_within(&painter, middle, width, &rule.title, theme::bold(17.0), TEXT);
    paint::describe(ui, title, &rule.number, &format!("{} {}", rule.number, rule.title));
    at.y += TITLE;
    for (index, (mark, words)) in paragraphs.into_iter().enumerate() {
        paint::describe(ui, Rect::from_min_size(at, words.size()), (&rule.number, index), words.text());
        if let Some(mark) = mark {
            let area = chip(mark).draw(&painter, at - vec2(0.0, 1.0), Align2::LEFT_TOP);
            let name = mark.name();
            paint::tooltip(&paint::describe(ui, area, (&rule.number, index, "mark"), &name), &name, &mark.help());
        }
        at.y = links::put(ui, at, Align2::LEFT_TOP, words).bottom() + SPACING;
    }
    slot
}
