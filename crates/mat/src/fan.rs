//! Range bands that fan out from a piece, all round it or within an arc.

use egui::{Align2, Color32, Painter, Pos2, Shape, Stroke};
use rangeband_ui::paint;
use rangeband_ui::theme::{self, TEXT, mix};

use crate::marks;

/// How strongly each band is filled, from the nearest.
const FILLS: [f32; 3] = [0.26, 0.18, 0.1];
const DEGREES_A_CORNER: f64 = 3.0;

pub struct Fan<'a> {
    pub painter: &'a Painter,
    pub colour: Color32,
    /// How wide it opens.
    pub degrees: f64,
    /// From 0 to 1.
    pub strength: f32,
    /// The spot that lies so many degrees from the fan's middle, and so far from the piece's edge.
    pub spot: &'a dyn Fn(f64, f64) -> Pos2,
}

impl Fan<'_> {
    /// The band between two distances. The nearest has the index 0.
    pub fn band(&self, index: usize, near: f64, far: f64) {
        let (inner, outer) = (self.ring(near), self.ring(far));
        let fill = self.strength * FILLS[index.min(FILLS.len() - 1)];
        marks::strip(self.painter, &inner, &outer, self.colour.gamma_multiply(fill));
        let line = Stroke::new(1.0, self.colour.gamma_multiply(0.35 + 0.55 * self.strength));
        for end in [0, outer.len() - 1].into_iter().filter(|_| self.degrees < 360.0) {
            self.painter.line_segment([inner[end], outer[end]], line);
        }
        self.painter.add(Shape::line(outer, line));
    }

    /// Writes a band's number at a [`Fan::spot`].
    pub fn figure(&self, (turn, distance): (f64, f64), figure: &str, size: f32) {
        let (at, ink) = ((self.spot)(turn, distance), mix(self.colour, TEXT, 0.7));
        paint::text(self.painter, at, Align2::CENTER_CENTER, figure, theme::bold(size), ink);
    }

    fn ring(&self, distance: f64) -> Vec<Pos2> {
        let steps = (self.degrees / DEGREES_A_CORNER).ceil() as u32;
        let turns = (0..=steps).map(|step| self.degrees * (f64::from(step) / f64::from(steps) - 0.5));
        turns.map(|turn| (self.spot)(turn, distance)).collect()
    }
}

/// A narrow strip that stands out from the fan in which it lies.
pub fn lane(painter: &Painter, corners: Vec<Pos2>, colour: Color32) {
    let ink = mix(colour, TEXT, 0.5);
    painter.add(Shape::convex_polygon(corners, ink.gamma_multiply(0.28), Stroke::new(1.0, ink)));
}
