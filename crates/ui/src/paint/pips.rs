//! A count as a row of small shapes, of which the lost ones are hollow.

use egui::{Color32, Painter, Rect, Shape, Stroke, vec2};

use crate::theme::{PANEL, mix};

#[derive(Clone, Copy)]
pub enum PipShape {
    Square,
    Shield,
    Diamond,
}

/// Pips of one kind.
#[derive(Clone, Copy)]
pub struct Pips {
    pub shape: PipShape,
    pub ink: Color32,
    pub left: u8,
    pub most: u8,
}

impl PipShape {
    /// In shares of a pip's room.
    fn corners(self) -> &'static [(f32, f32)] {
        match self {
            Self::Square => &[(0.1, 0.05), (0.84, 0.05), (0.84, 0.95), (0.1, 0.95)],
            Self::Shield => &[(0.47, 0.0), (0.84, 0.12), (0.84, 0.65), (0.47, 1.0), (0.1, 0.65), (0.1, 0.12)],
            Self::Diamond => &[(0.5, 0.05), (0.95, 0.5), (0.5, 0.95), (0.05, 0.5)],
        }
    }
}

/// Draws them from the left of `row`, at its height. They narrow to fit it.
pub fn pips(painter: &Painter, row: Rect, kinds: &[Pips]) {
    let all = kinds.iter().flat_map(|kind| (0..kind.most.max(kind.left)).map(move |pip| (kind, pip < kind.left)));
    let pitch = (row.width() / all.clone().count() as f32).min(row.height());
    for ((kind, is_left), place) in all.zip(0u16..) {
        let at = |&(x, y): &(f32, f32)| row.min + vec2(pitch * (f32::from(place) + x), row.height() * y);
        let corners = kind.shape.corners().iter().map(at).collect();
        painter.add(match is_left {
            true => Shape::convex_polygon(corners, kind.ink, Stroke::NONE),
            false => Shape::closed_line(corners, Stroke::new(1.0, mix(PANEL, kind.ink, 0.5))),
        });
    }
}
