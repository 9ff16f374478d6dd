//! Panels, wells, cards and bars.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Mesh, Painter, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::{caption, line, put};
use crate::theme;
use crate::theme::{INK, LINE, MUTED, PANEL, RAISED, SHADOW, WELL, mix};

/// A rounded rectangle that shades from its top colour to its bottom one, inside a border that smooths its edge.
pub fn surface(painter: &Painter, rect: Rect, radius: f32, fill: [Color32; 2], border: Stroke) {
    painter.add(surface_shape(rect, radius, fill, border));
}

fn surface_shape(rect: Rect, radius: f32, [top, bottom]: [Color32; 2], border: Stroke) -> Shape {
    let inner = rect.shrink(0.6);
    let corner = (radius - 0.3).min(inner.size().min_elem() / 2.0).max(0.0);
    let hubs = inner.shrink(corner);
    let mut mesh = Mesh::default();
    for (quarter, hub) in
        [hubs.right_bottom(), hubs.left_bottom(), hubs.left_top(), hubs.right_top()].iter().enumerate()
    {
        for step in 0..=6 {
            let point = *hub + corner * Vec2::angled((quarter as f32 + step as f32 / 6.0) * TAU / 4.0);
            mesh.colored_vertex(point, mix(top, bottom, ((point.y - rect.top()) / rect.height()).clamp(0.0, 1.0)));
        }
    }
    (2..mesh.vertices.len() as u32).for_each(|next| mesh.add_triangle(0, next - 1, next));
    Shape::Vec(vec![mesh.into(), Shape::rect_stroke(rect, radius, border, StrokeKind::Inside)])
}

pub fn panel(painter: &Painter, rect: Rect) {
    painter.add(panel_shape(rect, None));
}

pub(crate) fn panel_shape(rect: Rect, accent: Option<Color32>) -> Shape {
    let (fill, border) = match accent {
        Some(accent) => ([mix(PANEL, accent, 0.16), mix(PANEL, accent, 0.04)], Stroke::new(1.5, accent)),
        None => ([mix(PANEL, RAISED, 0.55), PANEL], Stroke::new(1.0, mix(RAISED, LINE, 0.8))),
    };
    Shape::Vec(vec![SHADOW.as_shape(rect, 14).into(), surface_shape(rect, 14.0, fill, border)])
}

/// A panel with a caption at its top left and a note at its top right. Gives the room under them.
pub fn titled_panel(painter: &Painter, rect: Rect, title: &str, note: &str) -> Rect {
    panel(painter, rect);
    heading(painter, rect, title, note)
}

pub fn heading(painter: &Painter, rect: Rect, title: &str, note: &str) -> Rect {
    let title = caption(painter, rect.left_top() + vec2(16.0, 22.0), Align2::LEFT_CENTER, title, MUTED);
    let note = line(painter, note, theme::regular(13.0), MUTED, rect.right() - title.right() - 28.0);
    put(painter, rect.right_top() + vec2(-16.0, 22.0), Align2::RIGHT_CENTER, note);
    Rect::from_min_max(rect.min + vec2(12.0, 40.0), rect.max - vec2(12.0, 10.0))
}

pub fn well(painter: &Painter, rect: Rect) {
    painter.add(well_shape(rect));
}

pub(crate) fn well_shape(rect: Rect) -> Shape {
    surface_shape(rect, 10.0, [INK, WELL], Stroke::new(1.0, RAISED))
}

/// A card in a list, which can be pointed at and chosen.
pub fn card(painter: &Painter, rect: Rect, tint: Color32, hovered: bool, chosen: bool) {
    painter.add(card_shape(rect, tint, hovered, chosen));
}

pub(crate) fn card_shape(rect: Rect, tint: Color32, hovered: bool, chosen: bool) -> Shape {
    let fill = mix(mix(RAISED, tint, 0.05), LINE, if hovered { 0.45 } else { 0.0 });
    let border = if chosen { Stroke::new(2.0, theme::GOLD) } else { Stroke::new(1.0, mix(RAISED, LINE, 0.7)) };
    surface_shape(rect, 10.0, [mix(fill, LINE, 0.15), fill], border)
}

/// How much of a job is done.
pub fn progress_bar(painter: &Painter, rect: Rect, share: f64) {
    painter.rect(rect, 4, INK, Stroke::new(1.0, LINE), StrokeKind::Inside);
    painter.rect_filled(rect.with_max_x(rect.left() + rect.width() * share.clamp(0.0, 1.0) as f32), 4, theme::GOOD);
}
