//! The log. Its ticker gives the latest news, and opens on the whole story, in which any roll opens too.

use egui::style::ScrollAnimation;
use egui::{Align, Align2, Id, Rect, ScrollArea, Sense, Stroke, Ui, Vec2};
use egui_phosphor::regular as icon;
use rangeband_text::{Entry, Log, Tone, tr};
use rangeband_ui::floating::float;
use rangeband_ui::theme::{self, MUTED, SOFT};
use rangeband_ui::{Button, Card, Icon, Panel, Text, art, layout, paint, scroll, space};

use super::TableLayout;
use super::layout::{Dock, Floating, TICKER};

const HEIGHT: f32 = 340.0;
const DIE: f32 = 22.0;
/// With less room than this, the news is only the tooltip of the ticker's button.
const NARROWEST_TICKER: f32 = 260.0;

pub fn show(layout: &mut TableLayout, log: &Log) {
    let (ctx, id) = (layout.ctx.clone(), Id::new("log-open"));
    let is_open = ctx.data(|data| data.get_temp(id).unwrap_or(false));
    if float(&ctx, "ticker", Align2::LEFT_BOTTOM, layout.room_for_ticker(), |ui| show_ticker(ui, log, is_open)).0 {
        ctx.data_mut(|data| data.insert_temp(id, !is_open));
    }
    if is_open && !log.entries.is_empty() {
        layout.show(Floating::new("log", Dock::OverLog).most(HEIGHT), |ui| show_entries(ui, log));
    }
}

/// Says whether its button was pressed.
fn show_ticker(ui: &mut Ui, log: &Log, is_open: bool) -> bool {
    let Some(latest) = log.entries.iter().rfind(|entry| !entry.heading) else { return false };
    let (sign, side) = (if is_open { icon::CARET_DOWN } else { icon::CARET_UP }, TICKER - 2.0 * space::TINY);
    Panel::raised().margin(space::TINY).snug().show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = space::TINY;
        layout::run(ui, side, |ui| {
            let news = Text::small(&latest.text).colour(SOFT).rows(2);
            let has_room = ui.available_width() >= NARROWEST_TICKER;
            let help = if has_room { tr!("log-help") } else { latest.text.clone() };
            let button = ui.add(Button::flat(sign, tr!("log-title")).help(help).height(side).chosen(is_open));
            if has_room {
                ui.allocate_ui(egui::vec2(ui.available_width() - space::SMALL, side), |ui| ui.add(news));
                ui.add_space(space::SMALL);
            } else {
                paint::describe(
                    ui,
                    Rect::from_min_size(button.rect.right_top(), Vec2::splat(1.0)),
                    "news",
                    &latest.text,
                );
            }
            button.clicked()
        })
    })
}

fn show_entries(ui: &mut Ui, log: &Log) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let told = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::new("log-told"), 0), log.entries.len()));
    ScrollArea::vertical().min_scrolled_height(0.0).stick_to_bottom(true).show(ui, |ui| {
        for (index, entry) in log.entries.iter().enumerate() {
            let id = Id::new(("log-entry", index));
            let is_open = ui.data(|data| data.get_temp(id).unwrap_or(false));
            let laid = (&entry.text, entry.details.len(), is_open);
            scroll::row(ui, id.with("row"), laid, |ui| show_entry(ui, id, entry, is_open));
        }
        // Whoever looked back wants the news again once play goes on.
        if told != log.entries.len() {
            ui.scroll_to_cursor_animation(Some(Align::BOTTOM), ScrollAnimation::none());
        }
    });
}

fn show_entry(ui: &mut Ui, id: Id, entry: &Entry, is_open: bool) -> Rect {
    let row = ui.scope_builder(egui::UiBuilder::new().id(id), |ui| {
        if entry.heading {
            return layout::line(ui, 24.0, |ui| {
                ui.add(Text::caption(&entry.text));
                layout::rule(ui);
            });
        }
        let has_more = !entry.details.is_empty() || !entry.rule.is_empty();
        let card = if has_more { Card::button(&entry.text, true) } else { Card::default() };
        let shown = card.flat().margin(space::TINY).show(ui, |ui, is_pointed_at| {
            show_sentence(ui, entry, (has_more && is_pointed_at || !entry.details.is_empty()).then_some(is_open));
            if is_open {
                show_details(ui, entry);
            }
        });
        if shown.response.clicked() {
            ui.data_mut(|data| data.insert_temp(id, !is_open));
        }
    });
    row.response.rect
}

/// `caret` says whether it is open, if it is to show that it can be.
fn show_sentence(ui: &mut Ui, entry: &Entry, caret: Option<bool>) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = space::TINY;
        let colour = if entry.tone == Tone::Plain { MUTED } else { theme::colour(entry.tone) };
        if let Some(is_open) = caret {
            ui.add(Icon { sign: if is_open { icon::CARET_DOWN } else { icon::CARET_RIGHT }, size: 16.0, colour });
        } else {
            let dot = ui.allocate_exact_size(Vec2::splat(16.0), Sense::hover()).0;
            paint::emblem(ui.painter(), dot.center(), 3.5, entry.tone, colour, Stroke::NONE);
        }
        ui.add(Text::note(&entry.text).colour(SOFT));
    });
}

/// Each change to the dice, and the rule's number, which would be noise on every line.
fn show_details(ui: &mut Ui, entry: &Entry) {
    ui.spacing_mut().item_spacing = Vec2::splat(2.0);
    for detail in &entry.details {
        let die = DIE.min(ui.available_width() * 0.5 / detail.dice.len().max(1) as f32);
        let dice = |ui: &mut Ui| {
            for face in detail.dice.iter().rev() {
                let slot = ui.allocate_exact_size(Vec2::splat(die), Sense::hover()).0;
                art::draw(ui.painter(), face.art, slot.center(), die);
            }
        };
        layout::line(ui, DIE, |ui| {
            ui.add_space(22.0);
            layout::ends(ui, |ui| ui.add(Text::small(&detail.text).rows(4)), dice);
        });
    }
    if !entry.rule.is_empty() {
        layout::line(ui, DIE, |ui| {
            ui.add_space(22.0);
            ui.add(Text::small(tr!("log-rule", rule = entry.rule)));
        });
    }
}
