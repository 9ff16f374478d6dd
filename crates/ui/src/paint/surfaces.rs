//! The surfaces of panels, wells and cards.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use egui::{Color32, Mesh, Painter, Rect, Shape, Stroke, StrokeKind, Vec2};

use crate::theme;
use crate::theme::{INK, LINE, PANEL, RAISED, SHADOW, WELL, mix};

/// A circle in six steps to the quarter. A table of cards has hundreds of corners in each frame.
static ROUND: LazyLock<[Vec2; 25]> =
    LazyLock::new(|| std::array::from_fn(|step| Vec2::angled(step as f32 * TAU / 24.0)));

/// A rounded rectangle that shades from its top colour to its bottom one, inside a border that smooths its edge.
pub fn surface(painter: &Painter, rect: Rect, radius: f32, fill: [Color32; 2], border: Stroke) {
    painter.add(surface_shape(rect, radius, fill, border));
}

fn surface_shape(rect: Rect, radius: f32, [top, bottom]: [Color32; 2], border: Stroke) -> Shape {
    let inner = rect.shrink(0.6);
    let corner = (radius - 0.3).min(inner.size().min_elem() / 2.0).max(0.0);
    let hubs = inner.shrink(corner);
    let mut mesh = Mesh::default();
    mesh.reserve_vertices(4 * 7);
    mesh.reserve_triangles(4 * 7);
    for (quarter, hub) in
        [hubs.right_bottom(), hubs.left_bottom(), hubs.left_top(), hubs.right_top()].iter().enumerate()
    {
        for &way in &ROUND[6 * quarter..=6 * quarter + 6] {
            let point = *hub + corner * way;
            mesh.colored_vertex(point, mix(top, bottom, ((point.y - rect.top()) / rect.height()).clamp(0.0, 1.0)));
        }
    }
    (2..mesh.vertices.len() as u32).for_each(|next| mesh.add_triangle(0, next - 1, next));
    Shape::Vec(vec![mesh.into(), Shape::rect_stroke(rect, radius, border, StrokeKind::Inside)])
}

pub(crate) fn panel_shape(rect: Rect, accent: Option<Color32>) -> Shape {
    let (fill, border) = match accent {
        Some(accent) => ([mix(PANEL, accent, 0.16), mix(PANEL, accent, 0.04)], Stroke::new(1.5, accent)),
        None => ([mix(PANEL, RAISED, 0.55), PANEL], Stroke::new(1.0, mix(RAISED, LINE, 0.8))),
    };
    Shape::Vec(vec![SHADOW.as_shape(rect, 14).into(), surface_shape(rect, 14.0, fill, border)])
}

pub fn well(painter: &Painter, rect: Rect) {
    painter.add(well_shape(rect));
}

pub(crate) fn well_shape(rect: Rect) -> Shape {
    surface_shape(rect, 10.0, [INK, WELL], Stroke::new(1.0, RAISED))
}

pub(crate) fn card_shape(rect: Rect, tint: Color32, hovered: bool, chosen: bool) -> Shape {
    let fill = mix(mix(RAISED, tint, 0.05), LINE, if hovered { 0.45 } else { 0.0 });
    let border = if chosen { Stroke::new(2.0, theme::GOLD) } else { Stroke::new(1.0, mix(RAISED, LINE, 0.7)) };
    surface_shape(rect, 10.0, [mix(fill, LINE, 0.15), fill], border)
}
