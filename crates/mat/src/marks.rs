//! Things that games draw over the mat: zones, measurements and chips that keep out of each other's way.

use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use rangeband_geometry::{Gap, Template};
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::{DANGER, INK};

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

/// The room on the mat that is already taken, so that each new label can find a free side of its piece.
pub struct LabelPlacer {
    within: Rect,
    taken: Vec<Rect>,
}

impl LabelPlacer {
    pub fn new(mat: &Mat, pieces: impl IntoIterator<Item = Rect>) -> Self {
        Self { within: mat.clear, taken: pieces.into_iter().collect() }
    }

    pub fn take(&mut self, rect: Rect) {
        self.taken.push(rect);
    }

    pub fn is_free(&self, place: Rect) -> bool {
        self.crowding(place) == 0
    }

    fn crowding(&self, place: Rect) -> u32 {
        let shared = |other: Rect| area(place.intersect(other).size().max(Vec2::ZERO));
        let covered: f32 = self.taken.iter().copied().map(shared).sum();
        (3.0 * (place.area() - shared(self.within)) + covered).round() as u32
    }

    /// The least crowded place for a chip beside a piece: below it if that is as free as any.
    pub fn beside(&self, piece: Rect, size: Vec2) -> Rect {
        let reach = (piece.size() + size) / 2.0 + Vec2::splat(3.0);
        let sides = [Vec2::DOWN, Vec2::UP, Vec2::RIGHT, Vec2::LEFT];
        let places = sides.map(|side| Rect::from_center_size(piece.center() + side * reach, size));
        places.into_iter().min_by_key(|&place| self.crowding(place)).unwrap_or(places[0])
    }

    pub fn chip(&mut self, painter: &Painter, piece: Rect, chip: &Chip) -> Rect {
        let place = self.beside(piece, chip.size(painter));
        self.take(place);
        chip.draw(painter, place.center(), Align2::CENTER_CENTER)
    }

    /// A line between two pieces, with its words on it or beside it, wherever they hide least.
    pub fn measurement(&mut self, canvas: &Canvas, mat: &Mat, gap: Gap, words: &str, colour: Color32) -> Rect {
        let painter = mat.painter(canvas);
        let [from, to] = [gap.from, gap.to].map(|end| mat.screen(end));
        painter.line_segment([from, to], Stroke::new(4.0, INK.gamma_multiply(0.6)));
        painter.line_segment([from, to], Stroke::new(2.0, colour));
        for end in [from, to] {
            painter.circle(end, 3.5, colour, Stroke::new(1.0, INK));
        }
        let chip = Chip::bright(words, colour);
        let (size, middle) = (chip.size(&painter), from.lerp(to, 0.5));
        let on = [0.5, 0.3, 0.7].map(|share| from.lerp(to, share));
        let beside =
            [Vec2::UP, Vec2::RIGHT, Vec2::LEFT, Vec2::DOWN].map(|way| middle + way * (size / 2.0 + Vec2::splat(28.0)));
        let in_sight = self.within.shrink2(size / 2.0);
        let places = on.into_iter().chain(beside).map(|at| Rect::from_center_size(in_sight.clamp(at), size));
        let at = places.min_by_key(|&place| self.crowding(place)).map_or(middle, |place| place.center());
        let rect = chip.draw(&painter, at, Align2::CENTER_CENTER);
        paint::describe(&canvas.ui("mat"), rect, ("measurement", words), words);
        self.take(rect);
        rect
    }

    /// For words that can be done without. Says whether there was room.
    pub fn chip_if_free(&mut self, painter: &Painter, piece: Rect, chip: &Chip) -> bool {
        let is_free = self.is_free(self.beside(piece, chip.size(painter)));
        if is_free {
            self.chip(painter, piece, chip);
        }
        is_free
    }

    /// Writes on the mat at the first of these spots that is free, if any is.
    pub fn caption(&mut self, painter: &Painter, spots: &[Pos2], words: &str, colour: Color32) {
        let words = paint::caption_line(painter, words, colour, self.within.width());
        let mut places = spots.iter().map(|&spot| Rect::from_center_size(spot, words.size() + vec2(14.0, 4.0)));
        if let Some(place) = places.find(|&place| self.is_free(place)) {
            // It must be readable on the heat map too.
            painter.rect_filled(place, 6, INK.gamma_multiply(0.8));
            paint::put(painter, place.center(), Align2::CENTER_CENTER, words);
            self.take(place);
        }
    }

    pub fn name_edges(&mut self, painter: &Painter, mat: &Mat, edges: [(Edge, String, Color32); 2]) {
        for (edge, words, colour) in edges {
            let [from, to] = edge.ends(mat.surface.size).map(|end| mat.screen(end));
            let size = paint::caption_line(painter, &words, colour, self.within.width()).size();
            let inside = mat.whole().shrink2(size / 2.0 + vec2(12.0, 8.0));
            let spots = [0.5, 0.2, 0.8].map(|share| from.lerp(to, share).max(inside.min).min(inside.max));
            self.caption(painter, &spots, &words, colour);
        }
    }
}

fn area(size: Vec2) -> f32 {
    size.x * size.y
}
