//! Round bases.

use rangeband_geometry::{Circle, Point};

const UNIT: Circle = Circle::new(Point::new(0.0, 0.0), 1.0);

#[test]
fn touching_is_not_overlapping() {
    let at = |x| Circle::new(Point::new(x, 0.0), 2.0);
    assert_eq!([2.99, 3.0].map(|x| UNIT.overlaps(at(x))), [true, false]);
    assert_eq!([4.0, 4.01].map(|x| UNIT.is_within(1.0, at(x))), [true, false]);
    let gap = UNIT.gap(at(4.0));
    assert_eq!((gap.from.x, gap.to.x, gap.length, UNIT.gap(at(1.0)).length), (1.0, 2.0, 1.0, 0.0));
}

#[test]
fn a_chord_is_the_part_of_a_segment_that_is_inside() {
    let chord = |x0, x1, y| UNIT.chord(Point::new(x0, y), Point::new(x1, y));
    assert_eq!([chord(-2.0, 2.0, 0.0), chord(0.0, 2.0, 0.0)], [Some((0.25, 0.75)), Some((0.0, 0.5))]);
    assert_eq!([chord(-2.0, 2.0, 1.0), chord(1.0, 2.0, 0.0), chord(-3.0, -1.0, 0.0)], [None; 3]);
}

#[test]
fn rims_cross_at_two_points_or_not_at_all() {
    let at = |x| Circle::new(Point::new(x, 0.0), 5.0);
    assert_eq!(at(0.0).crossings(at(8.0)), Some([Point::new(4.0, -3.0), Point::new(4.0, 3.0)]));
    assert_eq!([at(0.0), at(11.0), UNIT].map(|other| at(0.0).crossings(other)), [None; 3]);
}
