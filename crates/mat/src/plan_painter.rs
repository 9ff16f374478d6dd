//! One of the coach's plans, drawn over the mat.

use egui::emath::Rot2;
use egui::{Align2, Color32, Painter, Pos2, Shape, Stroke};
use rangeband_geometry::Point;
use rangeband_ui::paint;
use rangeband_ui::theme::{self, DANGER, GOOD, INK, TEXT};

use crate::{Canvas, Mat};

#[derive(Clone)]
pub struct PlanPainter<'a> {
    pub painter: Painter,
    pub mat: &'a Mat,
    is_advice: bool,
    ink: Color32,
    fill: Color32,
}

impl Mat {
    /// Advice is solid and green. What was played in its place is dashed and red.
    pub fn sketch(&self, canvas: &Canvas, is_advice: bool) -> PlanPainter<'_> {
        let ink = if is_advice { GOOD } else { DANGER };
        PlanPainter { painter: self.painter(canvas), mat: self, is_advice, ink, fill: ink.gamma_multiply(0.2) }
    }
}

impl PlanPainter<'_> {
    /// White on dark, which shows on any colour of a heat map.
    #[must_use]
    pub fn over_colours(self) -> Self {
        Self { ink: TEXT, fill: INK.gamma_multiply(0.7), ..self }
    }

    pub fn ink(&self) -> Color32 {
        self.ink
    }

    /// Puts a line on the screen, and asks the camera to show it.
    fn in_sight(&self, line: impl IntoIterator<Item = Point>) -> Vec<Pos2> {
        let line = Vec::from_iter(line);
        self.mat.keep_in_sight(line.iter().copied());
        self.mat.line(line)
    }

    fn stroke(&self, mut line: Vec<Pos2>) {
        line.dedup_by(|a, b| a.distance(*b) < 1.0);
        self.painter.line(line.clone(), Stroke::new(5.0, INK.gamma_multiply(0.6)));
        match self.is_advice {
            true => _ = self.painter.line(line, Stroke::new(2.5, self.ink())),
            false => paint::dashed(&self.painter, &line, Stroke::new(2.5, self.ink())),
        }
    }

    /// A way to go, or a line to a target.
    pub fn arrow(&self, way: impl IntoIterator<Item = Point>) {
        let mut line = self.in_sight(way);
        line.dedup_by(|a, b| a.distance(*b) < 1.0);
        let [.., before, tip] = line[..] else { return };
        self.stroke(line);
        let barb = |turn: f32| tip + Rot2::from_angle(turn) * (before - tip).normalized() * 12.0;
        self.painter.add(Shape::convex_polygon(vec![tip, barb(0.45), barb(-0.45)], self.ink(), Stroke::new(1.0, INK)));
    }

    /// A convex base, with a few letters on it.
    pub fn base(&self, outline: impl IntoIterator<Item = Point>, label: &str) {
        let outline = self.in_sight(outline);
        let middle = egui::Rect::from_points(&outline).center();
        self.painter.add(Shape::convex_polygon(outline.clone(), self.fill, Stroke::NONE));
        self.stroke(outline.iter().chain(outline.first()).copied().collect());
        paint::text(&self.painter, middle, Align2::CENTER_CENTER, label, theme::bold(13.0), self.ink());
    }
}
