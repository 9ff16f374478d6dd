//! Where the things that come out of the tray end up.

use rangeband_free_table::{Event, Ground, MatSurface, Piece, PieceId, Tier, View};
use rangeband_geometry::{Point, Pose};

/// How many steps each way from the middle a free spot is looked for.
const SEARCH: i8 = 6;

/// The mat keeps its size if pieces lie beyond the usual one.
pub fn spread(view: &View, ground: Ground) -> MatSurface {
    let usual = MatSurface::usual(ground);
    if view.check(&Event::Spread(usual)).is_ok() { usual } else { MatSurface { ground, ..view.mat } }
}

pub fn placed(view: &View, piece: Piece, at: Point) -> Piece {
    Piece { pose: view.mat.nearest(Pose::new(at.x, at.y, piece.pose.heading)), ..piece }
}

/// A token goes to the figure that is selected. Anything else goes to the nearest spot where it covers no other piece.
pub fn taken(view: &View, piece: Piece, selected: &[PieceId], middle: Point) -> Piece {
    if let [id] = *selected
        && let Some(figure) = view.pieces.get(id).filter(|figure| piece.can_ride_with(Some(figure)))
    {
        return Piece { pose: view.place_beside(figure, &piece, None), rides: Some(id), ..piece };
    }
    let (span, steps) = (piece.shape.span(), || (-SEARCH..=SEARCH).map(f64::from));
    let mut spots = Vec::from_iter(steps().flat_map(|y| steps().map(move |x| Point::new(-x, y) * (span * 1.5))));
    spots.sort_by(|a, b| a.length().total_cmp(&b.length()));
    let others = Vec::from_iter(view.pieces.iter().map(|(_, other)| other).filter(|other| other.tier() != Tier::Board));
    let is_clear = |at: Point, other: &Piece| other.pose.centre().distance(at) > 0.7 * (span + other.shape.span());
    let is_free = |&at: &Point| view.mat.holds(at) && others.iter().all(|other| is_clear(at, other));
    placed(view, piece, spots.into_iter().map(|step| middle + step).find(is_free).unwrap_or(middle))
}
