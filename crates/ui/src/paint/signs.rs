//! Chips, badges and the sides' signs.

use std::f32::consts::TAU;
use std::sync::Arc;

use egui::{
    Align2, Color32, Galley, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, Widget,
    WidgetInfo, WidgetType, pos2, vec2,
};
use rangeband_text::Tone;

use super::{icon, line, put, text};
use crate::theme::{INK, LINE, MUTED, TEXT};
use crate::{art, theme};

pub fn polygon_round(centre: Pos2, radius: f32, corners: u8) -> Vec<Pos2> {
    (0..corners)
        .map(|corner| centre + radius * Vec2::angled(TAU * (f32::from(corner) / f32::from(corners) - 0.25)))
        .collect()
}

/// A side's sign: a hexagon for the cool side and a circle for any other, so that colour is never alone.
pub fn emblem(painter: &Painter, centre: Pos2, radius: f32, tone: Tone, fill: Color32, border: Stroke) {
    painter.add(match tone {
        Tone::Cool => Shape::convex_polygon(polygon_round(centre, radius * 1.12, 6), fill, border),
        _ => Shape::Circle(egui::epaint::CircleShape { center: centre, radius, fill, stroke: border }),
    });
}

/// A piece's number on its side's sign.
pub fn badge(painter: &Painter, centre: Pos2, tone: Tone, label: &str) {
    emblem(painter, centre, 10.0, tone, theme::colour(tone), Stroke::new(1.0, INK));
    text(painter, centre, Align2::CENTER_CENTER, label, theme::bold(12.5), INK);
}

/// A figure in a small dark square, such as a pilot's skill.
pub fn figure(painter: &Painter, centre: Pos2, label: &str) {
    let rect = Rect::from_center_size(centre, vec2(12.0 + 6.5 * label.len() as f32, 18.0));
    painter.rect(rect, 5, INK, Stroke::new(1.0, MUTED), StrokeKind::Inside);
    text(painter, centre, Align2::CENTER_CENTER, label, theme::bold(12.5), TEXT);
}

/// A short label in a pill.
#[derive(Clone, Debug)]
pub struct Chip {
    words: String,
    fill: Color32,
    ink: Color32,
    art: Option<&'static str>,
    icon: Option<&'static str>,
}

impl Chip {
    pub fn bright(words: impl Into<String>, fill: Color32) -> Self {
        Self { words: words.into(), fill, ink: INK, art: None, icon: None }
    }

    pub fn dark(words: impl Into<String>, ink: Color32) -> Self {
        Self { ink, ..Self::bright(words, INK) }
    }

    pub fn art(self, art: &'static str) -> Self {
        Self { art: Some(art), ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    fn galley(&self, painter: &Painter) -> Arc<Galley> {
        line(painter, &self.words, theme::bold(12.0), self.ink, f32::INFINITY)
    }

    pub fn size(&self, painter: &Painter) -> Vec2 {
        vec2(self.galley(painter).size().x + if self.art.or(self.icon).is_some() { 34.0 } else { 18.0 }, 21.0)
    }

    pub fn draw(&self, painter: &Painter, at: Pos2, anchor: Align2) -> Rect {
        let rect = anchor.anchor_size(at, self.size(painter));
        let border = if self.fill == INK { LINE } else { self.fill };
        painter.rect(rect, 11, self.fill, Stroke::new(1.0, border), StrokeKind::Inside);
        let sign = pos2(rect.left() + 14.0, rect.center().y);
        if let Some(source) = self.art {
            art::draw(painter, source, sign, 19.0);
        } else if let Some(glyph) = self.icon {
            icon(painter, sign, glyph, 15.0, self.ink);
        }
        put(painter, rect.right_center() - vec2(9.0, 0.0), Align2::RIGHT_CENTER, self.galley(painter));
        rect
    }
}

impl Widget for Chip {
    fn ui(self, ui: &mut Ui) -> Response {
        let (rect, response) = ui.allocate_exact_size(self.size(ui.painter()), Sense::hover());
        self.draw(ui.painter(), rect.min, Align2::LEFT_TOP);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, rangeband_text::plain(&self.words)));
        response
    }
}
