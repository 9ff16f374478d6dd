//! Tokens that ride with a figure.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rangeband_geometry::{Point, Pose};

use crate::{MatSurface, Piece, PieceId, Shape, Tier, View};

/// A token that is put down this near to a figure rides with it.
const BESIDE: f64 = 8.0;
/// Between a figure and a token that is set beside it.
const CLEARANCE: f64 = 1.0;
const RINGS: u8 = 4;
/// Finding a token a place is slow, so one move puts no more than this many out of the way.
const MOST_DISPLACED: usize = 24;

impl Piece {
    pub fn can_ride_with(&self, figure: Option<&Self>) -> bool {
        self.tier() == Tier::Marker && figure.is_some_and(|figure| figure.tier() == Tier::Figure)
    }

    /// Where it ends when its figure goes from one pose to another. A round token stays upright.
    pub fn carried(&self, from: Pose, to: Pose) -> Pose {
        let at = to.to_table(from.to_local(self.pose.centre()));
        let turn = if matches!(self.shape, Shape::Disc { .. }) { 0.0 } else { to.heading - from.heading };
        Pose::new(at.x, at.y, self.pose.heading).turned(turn)
    }

    /// Places for tokens of this width, the nearest first: behind the piece and along its sides, but never ahead.
    fn places_beside(&self, width: f64) -> impl Iterator<Item = Point> {
        let half = self.shape.size() * 0.5;
        let row = move |half: f64| {
            let count = (2.0 * half / width).floor().clamp(1.0, 8.0) as u8;
            (0..count).map(move |place| (f64::from(place) - f64::from(count - 1) / 2.0) * (width + CLEARANCE))
        };
        let ring = move |ring: u8| {
            let out = (f64::from(ring) + 0.5) * (width + CLEARANCE);
            let sides = [1.0, -1.0].map(|way| row(half.y).map(move |y| Point::new(way * (half.x + out), y)));
            sides.into_iter().flatten().chain(row(half.x).map(move |x| Point::new(x, -half.y - out)))
        };
        (0..RINGS).flat_map(ring).map(|place| self.pose.to_table(place))
    }

    /// The nearest place beside it where a token covers no figure and no other token.
    pub fn place_for<'a>(&self, token: &Self, mat: MatSurface, others: impl Iterator<Item = &'a Self>) -> Pose {
        let reach = f64::from(RINGS + 1) * token.shape.span();
        let others = Vec::from_iter(others.filter(|other| self.is_near(other, reach) && other.tier() >= Tier::Figure));
        let at = |place: Point| Self { pose: Pose::new(place.x, place.y, token.pose.heading), ..token.clone() };
        let mut places = self.places_beside(token.shape.span()).filter(|&place| mat.holds(place)).map(at);
        let free = places.find(|token| others.iter().all(|other| !token.overlaps(other)));
        free.map_or(Pose { heading: token.pose.heading, ..self.pose }, |token| token.pose)
    }
}

impl View {
    pub fn riders(&self, figure: PieceId) -> impl Iterator<Item = (PieceId, &Arc<Piece>)> {
        self.pieces.iter().filter(move |(_, piece)| piece.rides == Some(figure))
    }

    /// The figure that a token would ride with if it were put down as it stands.
    pub fn figure_for(&self, token: &Piece) -> Option<PieceId> {
        (token.tier() == Tier::Marker).then_some(())?;
        let near = self.pieces.iter().filter(|(_, other)| token.is_near(other, BESIDE) && other.tier() == Tier::Figure);
        let gaps = near.map(|(id, figure)| (id, token.gap(figure))).filter(|&(_, gap)| gap <= BESIDE);
        gaps.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
    }

    /// [`Piece::place_for`] on this table. `own` is the token's id, if it is already here.
    pub fn place_beside(&self, figure: &Piece, token: &Piece, own: Option<PieceId>) -> Pose {
        figure.place_for(
            token,
            self.mat,
            self.pieces.iter().filter(|&(id, _)| Some(id) != own).map(|(_, other)| &**other),
        )
    }

    /// Moves pieces, and the tokens that ride with them unless those are locked or move themselves.
    pub(crate) fn shift(&mut self, moves: impl Iterator<Item = (PieceId, Pose)>) {
        let moves = BTreeMap::from_iter(moves);
        let carried = self.pieces.iter().filter(|(_, token)| !token.locked).filter_map(|(id, token)| {
            let (from, to) = (self.pieces.get(token.rides?)?.pose, *moves.get(&token.rides?)?);
            Some((id, self.mat.nearest(token.carried(from, to))))
        });
        for (id, to) in Vec::from_iter(carried).into_iter().chain(moves.clone()) {
            self.pieces.change(id, |piece| piece.pose = to);
        }
        self.clear_bases(&moves.into_keys().collect());
    }

    /// Sets a token beside its own figure again if these pieces' move has left it on another's base.
    fn clear_bases(&mut self, moved: &BTreeSet<PieceId>) {
        let riders = self.pieces.iter().filter_map(|(id, token)| Some((id, token, token.rides?)));
        let mut riders = riders.filter(|(_, token, _)| !token.locked).peekable();
        if riders.peek().is_none() {
            return;
        }
        let figures = Vec::from_iter(self.pieces.iter().filter(|(_, piece)| piece.tier() == Tier::Figure));
        let arrived = Vec::from_iter(figures.iter().copied().filter(|(id, _)| moved.contains(id)));
        let covering = riders.filter(|&(_, token, own)| {
            let others = if moved.contains(&own) { &figures } else { &arrived };
            others.iter().any(|&(id, figure)| id != own && token.overlaps(figure))
        });
        for (id, token, own) in Vec::from_iter(covering.take(MOST_DISPLACED).map(|it| (it.0, it.1.clone(), it.2))) {
            let Some(pose) = self.pieces.get(own).map(|figure| self.place_beside(figure, &token, Some(id))) else {
                continue;
            };
            self.pieces.change(id, |token| token.pose = pose);
        }
    }
}

#[cfg(test)]
mod tests {
    use rangeband_core::{Game, Record, Seat, Viewer};

    use super::*;
    use crate::{Command, FreeTable, Layout};

    #[test]
    fn a_riding_token_gives_way_to_another_base_whichever_of_the_two_has_moved() {
        let at = |x, piece| Piece { pose: Pose::new(x, 300.0, 0.0), ..piece };
        let ship = |x| at(x, Piece::new("X-wing", "ships/xwing", Shape::square(40.0)));
        let token =
            Piece { rides: Some(PieceId(0)), ..Piece::new("Focus", "xwing/focus", Shape::Disc { diameter: 20.0 }) };
        for (mover, to) in [(0, 455.0), (1, 345.0)] {
            let layout =
                Layout { pieces: vec![ship(300.0), ship(500.0), at(331.0, token.clone())], ..Layout::default() };
            let mut record = Record::<FreeTable>::new(layout, 1).unwrap();
            record.play(Seat(0), Command::Move(vec![(PieceId(mover), Pose::new(to, 300.0, 0.0))])).unwrap();
            let view = record.game().view(Viewer::Public);
            let [own, other, token] = [0, 1, 2].map(|id| view.pieces.get(PieceId(id)).unwrap());
            assert!(!token.overlaps(other) && !token.overlaps(own) && token.gap(own) <= BESIDE, "{:?}", token.pose);
        }
    }
}
