//! Finding a spot in a rectangle that is outside some circles.

use rangeband_geometry::{Circle, Point, Rect};

/// How far a spot that we choose keeps from a limit, so that rounding never takes it over.
pub(crate) const MARGIN: f64 = 1e-4;

/// Where the centre of a circle can be if all of it is to lie in the rectangle. It is inside out if there is no room.
pub(crate) fn inset(rect: Rect, by: f64) -> Rect {
    Rect { min: rect.min + Point::new(by, by), max: rect.max - Point::new(by, by) }
}

pub(crate) fn clamped(point: Point, rect: Rect) -> Point {
    Point::new(point.x.max(rect.min.x).min(rect.max.x), point.y.max(rect.min.y).min(rect.max.y))
}

/// The spot nearest to `wish` that is in `rect` and outside every circle, if there is any.
///
/// It is the wish itself, or its foot on one boundary, or where two boundaries meet; so only those are tried.
pub(crate) fn nearest_room(rect: Rect, keep_out: &[Circle], wish: Point) -> Option<Point> {
    if rect.min.x > rect.max.x || rect.min.y > rect.max.y {
        return None;
    }
    let is_free = |spot: Point| !keep_out.iter().any(|circle| circle.grown(MARGIN / 2.0).contains(spot));
    if is_free(clamped(wish, rect)) {
        return Some(clamped(wish, rect));
    }
    let mut best = (f64::INFINITY, None);
    let mut offer = |spot: Point| {
        let spot = clamped(spot, rect);
        if spot.distance(wish) < best.0 && is_free(spot) {
            best = (spot.distance(wish), Some(spot));
        }
    };
    let (xs, ys) = ([rect.min.x, rect.max.x], [rect.min.y, rect.max.y]);
    for x in [xs[0], wish.x, xs[1]] {
        [ys[0], wish.y, ys[1]].into_iter().for_each(|y| offer(Point::new(x, y)));
    }
    for (index, circle) in keep_out.iter().map(|circle| circle.grown(MARGIN)).enumerate() {
        offer(circle.rim_towards(wish));
        rim_on_edges(circle, rect).for_each(&mut offer);
        let crossings = keep_out[..index].iter().filter_map(|other| circle.crossings(other.grown(MARGIN)));
        crossings.flatten().for_each(&mut offer);
    }
    best.1
}

/// Where a circle's rim crosses the four lines that bound a rectangle.
pub(crate) fn rim_on_edges(Circle { centre, radius }: Circle, Rect { min, max }: Rect) -> impl Iterator<Item = Point> {
    let half_chords = move |off: f64| {
        (off.abs() <= radius).then(|| (radius * radius - off * off).sqrt()).into_iter().flat_map(|half| [half, -half])
    };
    [min, max].into_iter().flat_map(move |Point { x, y }| {
        let upright = half_chords(x - centre.x).map(move |half| Point::new(x, centre.y + half));
        upright.chain(half_chords(y - centre.y).map(move |half| Point::new(centre.x + half, y)))
    })
}
