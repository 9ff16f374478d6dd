//! How a button is painted.

use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Ui, pos2, vec2};
use rangeband_text::{self as text, tr};

use super::Button;
use crate::theme::{GOLD, INK, LINE, MUTED, PANEL, RAISED, TEXT, hex, mix};
use crate::{art, paint, space, theme};

impl Button {
    pub(super) fn draw(&self, ui: &Ui, rect: Rect, glow: f32) {
        if self.is_list_entry {
            return self.draw_list_entry(ui, rect, glow);
        }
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
        if self.is_flat && !self.chosen {
            painter.rect_filled(rect, 8, LINE.gamma_multiply(glow.abs()));
        } else {
            paint::surface(painter, rect, 10.0, fill, border);
        }
        if self.tile {
            return self.draw_tile(ui, rect, ink);
        }

        let mut room = rect.shrink2(vec2(10.0, 0.0));
        let sign_width = if self.icon.or(self.art).is_some() || self.badge.is_some() { 28.0 } else { 0.0 };
        let words = if gold || self.disabled { text::plain(&self.label) } else { self.label.clone() };
        let font =
            |shrink: f32| if self.primary { theme::bold(17.0 - 2.0 * shrink) } else { theme::medium(14.5 - shrink) };
        let needed = |shrink| paint::line(painter, &words, font(shrink), ink, f32::INFINITY).size().x + sign_width;
        let key = paint::line(painter, &tr!("key-enter"), theme::medium(12.0), INK, f32::INFINITY);
        if gold && !self.leaves_enter && rect.width() > 230.0 && needed(0.0) + key.size().x + 28.0 < room.width() {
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
            let shape = art::picture(source).map_or(1.0, |it| it.size().width() / it.size().height());
            art::draw_turned(painter, source, sign, 24.0 * shape.min(1.0), 0.0, tint);
        } else if let Some(icon) = self.icon {
            let ink = if self.is_flat && self.disabled { mix(MUTED, PANEL, 0.5) } else { ink };
            paint::icon(painter, sign, icon, (rect.height() * 0.62).min(20.0), ink);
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

    fn draw_list_entry(&self, ui: &Ui, rect: Rect, glow: f32) {
        let painter = ui.painter();
        painter.rect_filled(rect, 8, RAISED.gamma_multiply(if self.chosen { 1.0 } else { glow.abs() }));
        if self.chosen {
            painter.rect_filled(rect.shrink2(vec2(0.0, 9.0)).with_max_x(rect.left() + 3.0), 2, GOLD);
        }
        let (at, ink) =
            (rect.left_center() + vec2(space::MEDIUM, 0.0), if self.disabled { mix(MUTED, LINE, 0.3) } else { TEXT });
        paint::text_within(painter, at, rect.width() - 20.0, &self.label, theme::medium(14.5), ink);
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
