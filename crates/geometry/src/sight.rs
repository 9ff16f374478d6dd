//! Whether obstacles block every shortest line between two shapes.

use crate::pose::Frame;
use crate::segment::{Segment, edges};
use crate::{Gap, Outline, Point, Rect, TOLERANCE};

/// Whether every line of the band between these two, as from [`crate::Convex::shortest_lines`], crosses an outline.
pub fn all_obstructed<'a>(lines: [Gap; 2], mut outlines: impl Iterator<Item = &'a Outline>) -> bool {
    let [first, last] = lines;
    let width = first.from.distance(last.from);
    if width <= TOLERANCE {
        return outlines.any(|outline| outline.crosses(first.from, first.to));
    }
    // Parallel edges with an obstacle close by are rare enough to allocate for.
    let band = Rect::around(&[first.from, first.to, last.from, last.to]);
    let near: Vec<_> = outlines.filter(|outline| outline.bounds().meets(&band)).collect();
    let crossed = |offset: f64| {
        let share = offset / width;
        near.iter().any(|outline| outline.crosses(first.from.lerp(last.from, share), first.to.lerp(last.to, share)))
    };
    if !crossed(0.0) || !crossed(width) {
        return false;
    }

    // Sliding across the band, the answer can change only where the part of an edge that is in the band ends.
    let frame = Frame { origin: first.from, ahead: (last.from - first.from) * (1.0 / width) };
    let far = frame.to_local(first.to).x;
    let mut offsets = vec![0.0, width];
    for edge in near.iter().flat_map(|outline| edges(outline.points())) {
        let inside = Segment { from: frame.to_local(edge.from), to: frame.to_local(edge.to) }
            .clipped(|point: Point| point.x - far.min(0.0))
            .and_then(|rest| rest.clipped(|point| far.max(0.0) - point.x));
        offsets.extend(inside.iter().flat_map(|part| [part.from.y, part.to.y]).filter(|y| (0.0..width).contains(y)));
    }
    offsets.sort_by(f64::total_cmp);
    offsets.windows(2).all(|pair| pair[1] - pair[0] <= TOLERANCE || crossed((pair[0] + pair[1]) / 2.0))
}
