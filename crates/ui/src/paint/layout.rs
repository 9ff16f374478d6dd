//! Cutting up a rectangle.

use egui::{Rect, vec2};

/// Splits a rectangle into equal columns with gaps between them.
pub fn columns(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (rect.width() + gap) / count as f32 - gap;
    (0..count).map(move |index| {
        Rect::from_min_size(rect.min + vec2((width + gap) * index as f32, 0.0), vec2(width, rect.height()))
    })
}

/// Cuts a strip off the top of a rectangle, and a gap after it.
pub fn cut_top(rect: &mut Rect, height: f32, gap: f32) -> Rect {
    let strip = rect.with_max_y(rect.top() + height);
    rect.min.y += height + gap;
    strip
}
