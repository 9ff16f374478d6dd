//! The one button.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Id, Key, Modifiers, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::theme::{self, GOLD, INK, LINE, MUTED, PANEL, RAISED, TEXT, hex, mix};
use super::{art, beacon, paint};
use crate::log::Reason;
use crate::window::{clicks, focus, take_press};
use crate::words::{self, Tone, say};

#[derive(Clone, Debug, Default)]
pub struct Button {
    label: String,
    icon: Option<&'static str>,
    art: Option<&'static str>,
    badge: Option<(Tone, String)>,
    /// A second, smaller line. A button that has one reads from the left, as a row in a list.
    note: Option<String>,
    help: String,
    icon_only: bool,
    tile: bool,
    primary: bool,
    chosen: bool,
    disabled: bool,
    repeats: bool,
    reason: Option<Reason>,
}

pub struct Press {
    pub clicked: bool,
    pub hovered: bool,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// The one gold button of a screen. It also answers Enter.
    pub fn primary(label: impl Into<String>) -> Self {
        Self { primary: true, ..Self::new(label) }
    }

    /// The label shows as a tooltip.
    pub fn icon_only(icon: &'static str, label: impl Into<String>) -> Self {
        Self { icon_only: true, ..Self::new(label).icon(icon) }
    }

    /// Its icon, its label and a note, one above another.
    pub fn tile(icon: &'static str, label: impl Into<String>, note: String) -> Self {
        Self { tile: true, ..Self::new(label).icon(icon).note(note) }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn art(self, art: &'static str) -> Self {
        Self { art: Some(art), ..self }
    }

    /// A piece's number on its side's sign. Such a button reads from the left.
    pub fn badge(self, tone: Tone, number: String) -> Self {
        Self { badge: Some((tone, number)), note: self.note.or(Some(String::new())), ..self }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub fn chosen(self, chosen: bool) -> Self {
        Self { chosen, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    /// For a button that steps or counts. Any other takes a double click as one.
    pub fn repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    /// A barred action stays in view, and says why it is barred.
    pub fn barred(self, reason: Option<Reason>) -> Self {
        Self { disabled: self.disabled || reason.is_some(), reason, ..self }
    }

    pub fn clicked(self, ui: &Ui, rect: Rect) -> bool {
        self.show(ui, rect).clicked
    }

    pub fn show(self, ui: &Ui, rect: Rect) -> Press {
        let name = self.badge.as_ref().map_or(self.label.clone(), |(_, number)| format!("{number} {}", self.label));
        let response = clickable(ui, rect, &name, !self.disabled);
        if self.repeats {
            clicks::take_every_click(&response);
        }
        if self.primary {
            beacon::gold(ui.ctx(), rect);
        }
        let glow = ui.ctx().animate_bool(response.id, response.hovered() && !self.disabled);
        self.draw(ui, rect, if response.is_pointer_button_down_on() { -0.6 * glow } else { glow });
        match &self.reason {
            Some(reason) => paint::reason_tooltip(&response, reason),
            None if self.icon_only || !self.help.is_empty() => paint::tooltip(&response, &self.label, &self.help),
            None => {}
        }
        let on_top = ui.ctx().memory(|memory| memory.allows_interaction(ui.layer_id()));
        let entered = self.primary
            && on_top
            && !ui.ctx().text_edit_focused()
            && take_press(ui.ctx(), Modifiers::NONE, Key::Enter);
        let clicked = !self.disabled && (response.clicked() || entered);
        if clicked {
            ui.ctx().request_repaint();
        }
        Press { clicked, hovered: response.hovered() }
    }

    fn draw(&self, ui: &Ui, rect: Rect, glow: f32) {
        let painter = ui.painter();
        let smallest = paint::line(painter, &self.label, theme::medium(12.5), TEXT, f32::INFINITY).size().x;
        if self.icon.is_some() && !self.icon_only && self.note.is_none() && smallest + 48.0 > rect.width() {
            // Words come before an icon that only adorns them.
            return Self { icon: None, ..self.clone() }.draw(ui, rect, glow);
        }
        let lit =
            |colour, light| if glow < 0.0 { mix(colour, INK, -0.2 * glow) } else { mix(colour, light, 0.5 * glow) };
        let gold = self.primary && !self.disabled;
        let (fill, border, ink) = if self.disabled {
            ([PANEL, PANEL], Stroke::new(1.0, mix(RAISED, LINE, 0.6)), mix(MUTED, PANEL, 0.15))
        } else if gold {
            ([hex(0xFFE08F), hex(0xF7BC47)].map(|colour| lit(colour, hex(0xFFF0C4))), Stroke::new(1.0, GOLD), INK)
        } else {
            let border = if self.chosen { Stroke::new(2.0, GOLD) } else { Stroke::new(1.0, lit(LINE, MUTED)) };
            ([hex(0x283552), hex(0x212C46)].map(|colour| lit(colour, hex(0x41527A))), border, TEXT)
        };
        if gold {
            painter.add(theme::SHADOW.as_shape(rect, 10));
        }
        paint::surface(painter, rect, 10.0, fill, border);
        if self.tile {
            return self.draw_tile(ui, rect, ink);
        }

        let mut room = rect.shrink2(vec2(10.0, 0.0));
        let sign_width = if self.icon.or(self.art).is_some() || self.badge.is_some() { 28.0 } else { 0.0 };
        let words = if gold || self.disabled { words::plain(&self.label) } else { self.label.clone() };
        let font =
            |shrink: f32| if self.primary { theme::bold(17.0 - 2.0 * shrink) } else { theme::medium(14.5 - shrink) };
        let needed = |shrink| paint::line(painter, &words, font(shrink), ink, f32::INFINITY).size().x + sign_width;
        let key = paint::line(painter, &say!("key-enter"), theme::medium(12.0), INK, f32::INFINITY);
        if gold && rect.width() > 230.0 && needed(0.0) + key.size().x + 28.0 < room.width() {
            let cap = Align2::RIGHT_CENTER.anchor_size(room.right_center(), vec2(key.size().x + 16.0, 22.0));
            painter.rect_stroke(cap, 6, Stroke::new(1.0, hex(0x8A6A24)), StrokeKind::Inside);
            paint::put(painter, cap.center(), Align2::CENTER_CENTER, key);
            room.max.x = cap.left() - 10.0;
        }
        // Long words get smaller type before they are cut short.
        let shrink = [0.0, 1.0].into_iter().find(|&shrink| needed(shrink) <= room.width()).unwrap_or(2.0);
        let label = match self.note {
            None if rect.height() >= 40.0 => {
                paint::two_lines(painter, &words, font(shrink), ink, room.width() - sign_width)
            }
            _ => paint::line(painter, &words, font(shrink), ink, room.width() - sign_width),
        };
        let width = label.size().x + sign_width;
        let left = match &self.note {
            _ if self.icon_only => rect.center().x - 11.0,
            Some(_) => room.left(),
            None => (rect.center().x - width / 2.0).min(room.right() - width),
        };
        let sign = pos2(left + 11.0, rect.center().y);
        if let Some(source) = self.art {
            let tint = if self.disabled { TEXT.gamma_multiply(0.45) } else { TEXT };
            art::draw_turned(painter, source, sign, 24.0, 0.0, tint);
        } else if let Some(icon) = self.icon {
            paint::icon(painter, sign, icon, 20.0, ink);
        } else if let Some((tone, number)) = &self.badge {
            paint::badge(painter, sign, *tone, number);
        }
        let mut at = pos2(left + sign_width, rect.center().y);
        let note =
            self.reason.as_ref().map(|reason| &reason.title).filter(|_| self.note.is_some()).or(self.note.as_ref());
        if let Some(note) = note.filter(|note| !note.is_empty()) {
            paint::text_within(painter, at + vec2(0.0, 9.0), room.right() - at.x, note, theme::regular(12.5), MUTED);
            at.y -= 8.0;
        }
        if !self.icon_only {
            paint::put(painter, at, Align2::LEFT_CENTER, label);
        }
    }

    fn draw_tile(&self, ui: &Ui, rect: Rect, ink: Color32) {
        let (painter, at) = (ui.painter(), |down: f32| rect.center() + vec2(0.0, down));
        if self.chosen {
            painter.rect_filled(rect, 10, GOLD.gamma_multiply(0.25));
        } else if !self.disabled {
            let rim = Stroke::new(1.0, mix(LINE, MUTED, 0.45));
            painter.rect(rect, 10, MUTED.gamma_multiply(0.18), rim, StrokeKind::Inside);
        }
        paint::icon(
            painter,
            at(-18.0),
            self.icon.unwrap_or_default(),
            21.0,
            if self.chosen {
                GOLD
            } else if self.disabled {
                mix(LINE, MUTED, 0.3)
            } else {
                ink
            },
        );
        let lines = [
            (self.label.as_str(), theme::bold(14.0), ink, 4.0),
            (
                self.note.as_deref().unwrap_or_default(),
                theme::regular(12.0),
                if self.disabled { MUTED } else { TEXT },
                21.0,
            ),
        ];
        for (words, font, colour, down) in lines {
            let line = paint::line(painter, words, font, colour, rect.width() - 4.0);
            paint::put(painter, at(down), Align2::CENTER_CENTER, line);
        }
    }
}

/// An area that takes clicks and has a name, for things that paint themselves.
pub fn clickable(ui: &Ui, rect: Rect, label: &str, enabled: bool) -> Response {
    // The label is part of the id, so that a press cannot end as a click on whatever took the button's place.
    let id = Id::new((ui.id(), label, rect.min.x as i32, rect.min.y as i32));
    // It senses drags too, or the mat under it would take the press as its own.
    let response = focus::offer(clicks::forgive_slip(ui.interact(rect, id, Sense::CLICK | Sense::DRAG)));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, words::plain(label)));
    beacon::name(ui.ctx(), rect, label);
    if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}
