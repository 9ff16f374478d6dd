//! The log, in which any roll opens to show each change to the dice.

use egui::style::ScrollAnimation;
use egui::{Align, Align2, Id, Rect, ScrollArea, Stroke, Ui, UiBuilder, pos2, vec2};
use egui_phosphor::regular as icon;
use rangeband_text::{Entry, Log, Tone, tr};
use rangeband_ui::theme::{self, LINE, MUTED, RAISED, TEXT};
use rangeband_ui::{art, clickable, links, paint, scroll};

const INDENT: f32 = 18.0;
const DIE: f32 = 26.0;

pub fn show(ui: &mut Ui, rect: Rect, log: &Log) {
    if rect.height() < 70.0 {
        return;
    }
    let has_rolls = log.entries.iter().any(|entry| !entry.details.is_empty());
    let note = if has_rolls { tr!("log-open-hint") } else { String::new() };
    let room = paint::titled_panel(ui.painter(), rect, &tr!("log-title"), &note);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room.with_min_y(room.top() - 2.0)));
    ui.spacing_mut().item_spacing.y = 0.0;
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true);
    // The end would slip out of sight when another panel takes some of the room.
    let now = (log.entries.len(), rect.height() as u32);
    let told = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::new("log-told"), (0, 0)), now));
    area.show(&mut ui, |ui| {
        log.entries.iter().enumerate().for_each(|(index, entry)| show_entry(ui, index, entry));
        // Whoever looked back, or opened a roll, wants the news again once play goes on.
        if told != now {
            ui.scroll_to_cursor_animation(Some(Align::BOTTOM), ScrollAnimation::none());
        }
    });
}

fn show_entry(ui: &mut Ui, index: usize, entry: &Entry) {
    if entry.heading {
        return show_heading(ui, &entry.text);
    }
    let (id, width) = (Id::new(("log-entry", index)), ui.available_width() - INDENT - 26.0);
    let was_open = !entry.details.is_empty() && ui.data(|data| data.get_temp(id).unwrap_or(false));
    let mut open = was_open;
    let row = scroll::row(ui, id, (&entry.text, entry.rule), |ui| show_line(ui, id, entry, width, &mut open));
    if open {
        show_details(ui, id, entry, width);
    }
    if open && !was_open {
        ui.scroll_to_rect(row, Some(Align::TOP));
    }
}

fn show_heading(ui: &mut Ui, text: &str) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 26.0));
    if ui.is_rect_visible(row) {
        let words = paint::caption(ui.painter(), row.left_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER, text, MUTED);
        ui.painter().hline(words.right() + 8.0..=row.right() - 8.0, row.center().y, Stroke::new(1.0, LINE));
    }
}

fn show_line(ui: &mut Ui, id: Id, entry: &Entry, width: f32, open: &mut bool) -> Rect {
    let painter = ui.painter().clone();
    let rule = paint::line(&painter, entry.rule, theme::regular(12.0), MUTED, width);
    let ink = theme::mix(TEXT, MUTED, 0.25);
    let text = paint::paragraph(&painter, &entry.text, theme::regular(14.0), ink, width - rule.size().x);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), text.size().y + 7.0));
    if !ui.is_rect_visible(row) {
        return row;
    }
    if entry.details.is_empty() {
        paint::describe(ui, row, id, &entry.text);
    } else {
        let response = clickable(ui, row, &entry.text, true);
        if response.hovered() {
            painter.rect_filled(row, 6, RAISED);
        }
        if response.clicked() {
            *open = !*open;
            ui.data_mut(|data| data.insert_temp(id, *open));
        }
        let caret = if *open { icon::CARET_DOWN } else { icon::CARET_RIGHT };
        paint::icon(&painter, pos2(row.right() - 16.0, row.top() + 12.0), caret, 14.0, MUTED);
    }
    let dot = if entry.tone == Tone::Plain { MUTED } else { theme::colour(entry.tone) };
    paint::emblem(&painter, row.min + vec2(7.0, 12.0), 3.5, entry.tone, dot, Stroke::NONE);
    painter.galley(row.min + vec2(INDENT, 3.0), text, TEXT);
    let end = row.right_top() + vec2(if entry.details.is_empty() { -10.0 } else { -26.0 }, 12.0);
    links::put(ui, end, Align2::RIGHT_CENTER, rule);
    row
}

fn show_details(ui: &mut Ui, id: Id, entry: &Entry, width: f32) {
    let painter = ui.painter().clone();
    for (index, detail) in entry.details.iter().enumerate() {
        let die = DIE.min(width * 0.55 / detail.dice.len().max(1) as f32);
        let dice_width = die * detail.dice.len() as f32;
        let text = paint::paragraph(&painter, &detail.text, theme::regular(13.0), MUTED, width - dice_width);
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), text.size().y.max(DIE) + 3.0));
        painter.vline(row.left() + 7.0, row.y_range(), Stroke::new(1.5, LINE));
        paint::put(&painter, row.left_center() + vec2(INDENT, 0.0), Align2::LEFT_CENTER, text);
        paint::describe(ui, row, id.with(index), &detail.text);
        for (place, face) in detail.dice.iter().enumerate() {
            let x = row.right() - 10.0 - dice_width + die * (place as f32 + 0.5);
            art::draw(&painter, face.art, pos2(x, row.center().y), die);
        }
    }
}
