//! Things that games draw over the mat: zones, measurements and chips that keep out of each other's way.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use rangeband_geometry::{Gap, Template};
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::DANGER;

pub use crate::label_placer::{ANYWHERE, LabelPlacer, NEAR};
use crate::{Canvas, Edge, Mat};

/// A line between two pieces, with its words clear of its ends. Gives the words' room.
pub fn measurement(canvas: &Canvas, mat: &Mat, gap: Gap, words: &str, colour: Color32) -> Rect {
    let ends = [gap.from, gap.to].map(|end| Rect::from_center_size(mat.screen(end), Vec2::splat(44.0)));
    LabelPlacer::new(mat, ends).measurement(canvas, mat, gap, words, colour)
}

/// Fills the strip between two lines that have as many points as each other.
pub fn strip(painter: &Painter, one: &[Pos2], other: &[Pos2], fill: Color32) {
    let mut mesh = Mesh::default();
    one.iter().zip(other).flat_map(|(&a, &b)| [a, b]).for_each(|point| mesh.colored_vertex(point, fill));
    (2..mesh.vertices.len() as u32).for_each(|next| mesh.add_triangle(next - 2, next - 1, next));
    painter.add(mesh);
}

/// A manoeuvre's template, as plain cardboard.
pub fn template(painter: &Painter, mat: &Mat, template: &Template, fill: Color32) {
    let [left, right] = template.edges(16).map(|edge| mat.line(edge));
    strip(painter, &left, &right, fill);
    painter.add(Shape::closed_line(left.iter().chain(right.iter().rev()).copied().collect(), Stroke::new(1.0, fill)));
}

/// Hatches a convex area in which nothing may be placed.
pub fn keep_out(painter: &Painter, outline: &[Pos2]) {
    painter.add(Shape::convex_polygon(
        outline.to_vec(),
        Color32::from_rgba_unmultiplied(58, 16, 32, 150),
        Stroke::new(1.2, DANGER),
    ));
    hatch(painter, outline, 13.0, Stroke::new(1.5, DANGER.gamma_multiply(0.3)));
}

/// Shows on a piece what is impossible about it. Gives the words' room.
pub fn fault(canvas: &Canvas, mat: &Mat, outline: &[Pos2], words: &str) -> Rect {
    let (painter, piece) = (mat.painter(canvas), Rect::from_points(outline));
    hatch(&painter, outline, 8.0, Stroke::new(2.0, DANGER.gamma_multiply(0.7)));
    painter.add(Shape::closed_line(outline.to_vec(), Stroke::new(2.5, DANGER)));
    let chip = Chip::bright(words, DANGER).icon(egui_phosphor::regular::PROHIBIT);
    let size = chip.size(&painter);
    let at = mat.clear.shrink2(size.min(mat.clear.size()) / 2.0).clamp(piece.center_top() - vec2(0.0, size.y * 0.8));
    let rect = chip.draw(&painter, at, Align2::CENTER_CENTER);
    paint::describe(&canvas.ui("mat"), rect, ("fault", words, at.x as i32, at.y as i32), words);
    rect
}

/// Rules slanting lines across a convex area.
pub fn hatch(painter: &Painter, outline: &[Pos2], spacing: f32, stroke: Stroke) {
    let bounds = Rect::from_points(outline).intersect(painter.clip_rect());
    let level = |point: Pos2| point.x + point.y;
    for line in (level(bounds.min) / spacing) as i32..=(level(bounds.max) / spacing) as i32 {
        let wanted = line as f32 * spacing;
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        let mut ends = edges
            .filter(|&(&a, &b)| (level(a) < wanted) != (level(b) < wanted))
            .map(|(&a, &b)| a.lerp(b, (wanted - level(a)) / (level(b) - level(a))));
        if let Some(ends) = ends.next().zip(ends.next()) {
            painter.line_segment(ends.into(), stroke);
        }
    }
}

/// Colours the sides' own edges. [`LabelPlacer::name_edges`] names them, once it is known what else is there.
pub fn colour_edges(painter: &Painter, mat: &Mat, edges: [(Edge, Color32); 2]) {
    for (edge, colour) in edges {
        painter.line_segment(edge.ends(mat.surface.size).map(|end| mat.screen(end)), Stroke::new(3.0, colour));
    }
}
