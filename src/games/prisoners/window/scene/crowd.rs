//! The room on the screen that the pieces take, so that tokens and labels can keep off them.

use bevy::prelude::Resource;
use egui::{Pos2, Rect, Vec2, vec2};
use rangeband_geometry::{Circle, Point};
use rangeband_mat::Mat;
use rangeband_prisoners::View;

use super::pieces;
use crate::games::prisoners::window::preview::Piece;

/// A label keeps this far from every base, cage and path.
pub const CLEARANCE: f32 = 8.0;
/// The sides of a piece on which something can go, in the order in which they are tried.
const SIDES: [Vec2; 8] =
    [Vec2::DOWN, Vec2::UP, Vec2::RIGHT, Vec2::LEFT, vec2(0.7, 0.7), vec2(-0.7, 0.7), vec2(0.7, -0.7), vec2(-0.7, -0.7)];
/// How much farther than it must be a label is tried from its piece.
const GAPS: [f32; 9] = [2.0, 12.0, 26.0, 46.0, 72.0, 110.0, 160.0, 230.0, 320.0];

/// A circle on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Disc {
    pub centre: Pos2,
    pub radius: f32,
}

impl Disc {
    pub fn of(mat: &Mat, circle: Circle) -> Self {
        Self { centre: mat.screen(circle.centre), radius: circle.radius as f32 * mat.scale() }
    }

    pub fn within(rect: Rect) -> Self {
        Self { centre: rect.center(), radius: rect.size().min_elem() / 2.0 }
    }

    pub fn bounds(self) -> Rect {
        Rect::from_center_size(self.centre, Vec2::splat(2.0 * self.radius))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.centre.distance(other.centre) < self.radius + other.radius - 0.01
    }
}

#[derive(Resource)]
pub struct Crowd {
    /// The models and the cages.
    pub pieces: Vec<(Piece, Disc)>,
    /// Tokens, and the dots that a path is made of.
    lesser: Vec<Disc>,
    labels: Vec<Rect>,
    pub within: Rect,
}

impl Default for Crowd {
    fn default() -> Self {
        Self { pieces: Vec::new(), lesser: Vec::new(), labels: Vec::new(), within: Rect::EVERYTHING }
    }
}

impl Crowd {
    pub fn new(mat: &Mat, view: &View, pieces: impl IntoIterator<Item = (Piece, Point)>) -> Self {
        let upright = pieces.into_iter().filter(|(piece, _)| matches!(piece, Piece::Model(_) | Piece::Cage(_)));
        let disc = |(piece, at)| (piece, Disc::of(mat, Circle::new(at, pieces::radius(view, piece))));
        Self { pieces: upright.map(disc).collect(), within: mat.clear, ..Self::default() }
    }

    pub fn keep_off(&mut self, disc: Disc) {
        self.lesser.push(disc);
    }

    pub fn keep_off_path(&mut self, path: &[Pos2]) {
        for leg in path.windows(2) {
            let steps = (leg[0].distance(leg[1]) / 12.0).ceil().clamp(1.0, 100.0) as u8;
            let dot = |step| Disc { centre: leg[0].lerp(leg[1], f32::from(step) / f32::from(steps)), radius: 4.0 };
            self.lesser.extend((0..=steps).map(dot));
        }
    }

    pub fn take(&mut self, label: Rect) {
        self.labels.push(label);
    }

    /// Puts a token on the rim of its piece, near the angle that it usually has. If there is no room for it to stick
    /// out, it goes wholly on its piece, where no other can be.
    pub fn add_token(&mut self, piece: Disc, radius: f32, degrees: f32) -> Disc {
        let at = |distance: f32, step: u8| {
            let aside = 18.0 * f32::from(step.div_ceil(2)) * if step.is_multiple_of(2) { 1.0 } else { -1.0 };
            Disc { centre: piece.centre + Vec2::angled((degrees + aside).to_radians()) * distance, radius }
        };
        // A cage and the model in it share their middle.
        let others = self.pieces.iter().map(|&(_, disc)| disc).filter(|disc| disc.centre.distance(piece.centre) > 0.5);
        let taken = others.chain(self.lesser.iter().copied());
        let is_free = |token: &Disc| !taken.clone().any(|other| other.overlaps(*token));
        let (outer, inner) = (piece.radius * 0.97, piece.radius - radius);
        let mut places = (0..7).map(|step| at(outer, step)).chain((0..20).map(|step| at(inner, step)));
        let token = places.find(is_free).unwrap_or(at(inner, 0));
        self.lesser.push(token);
        token
    }

    /// How many things a label would lie on there.
    pub fn crowding(&self, label: Rect) -> usize {
        let discs = self.pieces.iter().map(|(_, disc)| disc).chain(&self.lesser);
        discs.filter(|disc| label.distance_to_pos(disc.centre) < disc.radius + CLEARANCE).count()
            + self.labels.iter().filter(|other| other.expand(2.0).intersects(label)).count()
    }

    /// The nearest free place beside a piece, if there is one. `side` is kept for as long as that has room nearby.
    pub fn beside(&self, piece: Disc, size: Vec2, side: &mut usize) -> Option<Rect> {
        let (found, place) = self.places(piece, size, *side, SIDES.len()).find(|&(_, it)| self.crowding(it) == 0)?;
        *side = found;
        Some(place)
    }

    /// As [`Crowd::beside`], for what must be shown even in a crowd, and straight above, below or beside its piece.
    pub fn square_to(&self, piece: Disc, size: Vec2, side: &mut usize) -> Rect {
        let hides_piece = |place: Rect| place.distance_to_pos(piece.centre) < piece.radius;
        let best = self.places(piece, size, *side, 4).min_by_key(|&(_, it)| (hides_piece(it), self.crowding(it)));
        let (found, place) = best.unwrap_or((0, piece.bounds()));
        *side = found;
        place
    }

    fn places(&self, piece: Disc, size: Vec2, kept: usize, sides: usize) -> impl Iterator<Item = (usize, Rect)> {
        let room = Rect::from_center_size(self.within.center(), (self.within.size() - size).max(Vec2::ZERO));
        let on_kept_side = GAPS.into_iter().take(4).map(move |gap| (kept, gap));
        let on_any = GAPS.into_iter().flat_map(move |gap| (0..sides).map(move |side| (side, gap)));
        on_kept_side.chain(on_any).map(move |(side, gap)| {
            let way = SIDES[side];
            let by = way * (piece.radius + CLEARANCE + gap)
                + (way * 2.0).clamp(-Vec2::splat(1.0), Vec2::splat(1.0)) * size / 2.0;
            (side, Rect::from_center_size(room.clamp(piece.centre + by), size))
        })
    }
}
