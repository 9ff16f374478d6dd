//! Finding the few circles that a segment might meet.

use std::ops::Deref;

use rangeband_geometry::{Circle, Point, Rect};

const STRIPS: usize = 64;

/// Up to 128 circles, which a scenario's limits keep to. Each set of them is a bit mask.
#[derive(Clone, Debug)]
pub(super) struct Circles {
    all: Vec<Circle>,
    origin: Point,
    strips_per_fathom: f64,
    /// For x and for y, and for each strip: the circles that start in or before it, and those that end in or after it.
    masks: Box<[[(u128, u128); STRIPS]; 2]>,
}

impl Circles {
    pub fn new(all: Vec<Circle>, Rect { min, max }: Rect) -> Self {
        let strips_per_fathom = STRIPS as f64 / (max.x - min.x).max(max.y - min.y);
        let mut circles = Self { all, origin: min, strips_per_fathom, masks: Box::new([[(0, 0); STRIPS]; 2]) };
        for (index, circle) in circles.all.iter().enumerate() {
            let (starts, ends) = (circles.strips(circle.bounds().min), circles.strips(circle.bounds().max));
            for (axis, masks) in circles.masks.iter_mut().enumerate() {
                masks[starts[axis]..].iter_mut().for_each(|mask| mask.0 |= 1 << index);
                masks[..=ends[axis]].iter_mut().for_each(|mask| mask.1 |= 1 << index);
            }
        }
        circles
    }

    /// At least those whose bounds meet the segment's.
    #[inline(always)]
    pub fn near(&self, from: Point, to: Point) -> impl Iterator<Item = &Circle> {
        let (a, b) = (self.strips(from), self.strips(to));
        let along = |axis: usize| self.masks[axis][a[axis].max(b[axis])].0 & self.masks[axis][a[axis].min(b[axis])].1;
        let mut left = along(0) & along(1);
        std::iter::from_fn(move || {
            let circle = self.all.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(circle)
        })
    }

    #[inline(always)]
    fn strips(&self, point: Point) -> [usize; 2] {
        let Point { x, y } = (point - self.origin) * self.strips_per_fathom;
        [usize::from(x as u8).min(STRIPS - 1), usize::from(y as u8).min(STRIPS - 1)]
    }
}

impl Deref for Circles {
    type Target = [Circle];

    fn deref(&self) -> &[Circle] {
        &self.all
    }
}
