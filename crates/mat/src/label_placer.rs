//! Finding room on the screen for labels, off the pieces and off each other.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use rangeband_geometry::{Convex, Gap, Pose};
use rangeband_ui::paint::{self, Chip};
use rangeband_ui::theme::INK;

use crate::{Canvas, Edge, Mat};

/// How far from its piece a label may lie, in points. Farther off, it would seem to belong to another.
pub const NEAR: &[f32] = &[6.0, 17.0, 30.0];
/// For words that must be shown, and can belong to only one thing.
pub const ANYWHERE: &[f32] = &[6.0, 17.0, 30.0, 50.0, 75.0, 105.0, 140.0, 190.0];

/// The room on the mat that is already taken.
#[derive(Clone)]
pub struct LabelPlacer {
    /// The part of the screen that labels keep to.
    within: Rect,
    /// The bounds of each thing, and its true shape if it is turned. A shape has y upwards.
    taken: Vec<(Rect, Option<Convex>)>,
}

fn shape(centre: Pos2, size: Vec2, turn: f32) -> Convex {
    let pose = Pose::new(centre.x.into(), (-centre.y).into(), turn.to_degrees().into());
    Convex::rectangle(pose, size.x.into(), size.y.into())
}

impl LabelPlacer {
    pub fn new(mat: &Mat, pieces: impl IntoIterator<Item = Rect>) -> Self {
        Self { within: mat.clear, taken: pieces.into_iter().map(|piece| (piece, None)).collect() }
    }

    pub fn within(within: Rect) -> Self {
        Self { within, taken: Vec::new() }
    }

    pub fn take_rect(&mut self, rect: Rect) {
        self.taken.push((rect, None));
    }

    /// Takes a rectangle that is turned clockwise by so many radians.
    pub fn take_turned(&mut self, centre: Pos2, size: Vec2, turn: f32) {
        let bounds = Rect::from_center_size(Pos2::ZERO, size).rotate_bb(egui::emath::Rot2::from_angle(turn));
        self.taken.push((bounds.translate(centre.to_vec2()), Some(shape(centre, size, turn))));
    }

    pub fn take_line(&mut self, [from, to]: [Pos2; 2], width: f32) {
        self.take_turned(from.lerp(to, 0.5), vec2(from.distance(to).max(width), width), (to - from).angle());
    }

    /// The parts of a place that other things' bounds cover.
    fn covered(&self, place: Rect) -> impl Iterator<Item = Rect> {
        self.taken.iter().filter_map(move |(bounds, turned)| {
            let meets = |turned: &Convex| turned.overlaps(&shape(place.center(), place.size(), 0.0));
            Some(place.intersect(*bounds)).filter(|shared| shared.is_positive() && turned.as_ref().is_none_or(meets))
        })
    }

    pub fn is_free(&self, place: Rect) -> bool {
        self.covered(place).next().is_none()
    }

    /// Takes the room for a label at the first of these spots that is free and in sight.
    pub fn place_at(&mut self, spots: impl IntoIterator<Item = Pos2>, size: Vec2) -> Option<Rect> {
        let mut places = spots.into_iter().map(|spot| Rect::from_center_size(spot, size));
        let place = places.find(|&place| self.within.contains_rect(place) && self.is_free(place.expand(2.0)))?;
        self.take_rect(place);
        Some(place)
    }

    /// Takes the room for a label at one of the `gaps` from a piece, as nearly `towards` one side as can be.
    pub fn place_beside(&mut self, piece: Rect, size: Vec2, towards: Vec2, gaps: &[f32]) -> Option<Rect> {
        self.place_at(spots_beside(piece, size, towards, gaps), size)
    }

    /// For a label that must be shown: takes the room in sight that hides least, at one of these spots.
    fn squeeze_in(&mut self, spots: impl Iterator<Item = Pos2>, size: Vec2, hides: impl Fn(Rect) -> bool) -> Rect {
        let in_sight = Rect::from_center_size(self.within.center(), (self.within.size() - size).max(Vec2::ZERO));
        let places = spots.map(|spot| Rect::from_center_size(in_sight.clamp(spot), size));
        let crowding = |place| self.covered(place).map(|shared| shared.area()).sum::<f32>().round() as u32;
        let place = places.min_by_key(|&place| (hides(place), crowding(place))).unwrap_or(in_sight);
        self.take_rect(place);
        place
    }

    /// As [`Self::place_beside`], for a label that must be shown even in a crowd. It keeps off its own piece.
    pub fn squeeze_beside(&mut self, piece: Rect, size: Vec2, towards: Vec2, gaps: &[f32]) -> Rect {
        self.squeeze_in(spots_beside(piece, size, towards, gaps), size, |place| place.intersects(piece))
    }

    /// Draws a chip close beside a piece: below it if that is as free as any side.
    pub fn chip(&mut self, painter: &Painter, piece: Rect, chip: &Chip) -> Rect {
        let place = self.squeeze_beside(piece, chip.size(painter), Vec2::DOWN, &[3.0]);
        chip.draw(painter, place.center(), Align2::CENTER_CENTER)
    }

    /// A line between two pieces, with its words on it or beside it, wherever they hide least.
    pub fn measurement(&mut self, canvas: &Canvas, mat: &Mat, gap: Gap, words: &str, colour: Color32) -> Rect {
        let painter = mat.painter(canvas);
        let [from, to] = [gap.from, gap.to].map(|end| mat.screen(end));
        painter.line_segment([from, to], Stroke::new(4.0, INK.gamma_multiply(0.6)));
        painter.line_segment([from, to], Stroke::new(2.0, colour));
        for end in [from, to] {
            painter.circle(end, 3.5, colour, Stroke::new(1.0, INK));
        }
        let chip = Chip::bright(words, colour);
        let (size, middle) = (chip.size(&painter), Rect::from_pos(from.lerp(to, 0.5)));
        let on = [0.5, 0.35, 0.65, 0.2, 0.8].map(|share| from.lerp(to, share));
        let beside = spots_beside(middle, size, (to - from).rot90(), ANYWHERE);
        let place = self.squeeze_in(on.into_iter().chain(beside), size, |_| false);
        self.take_line([from, to], 4.0);
        chip.draw(&painter, place.center(), Align2::CENTER_CENTER);
        paint::describe(&canvas.ui("mat"), place, ("measurement", words), words);
        place
    }

    /// Writes on the mat at the first of these spots that is free, if any is.
    pub fn caption(&mut self, painter: &Painter, spots: &[Pos2], words: &str, colour: Color32) {
        let words = paint::caption_line(painter, words, colour, self.within.width());
        if let Some(place) = self.place_at(spots.iter().copied(), words.size() + vec2(14.0, 4.0)) {
            // It must be readable on the heat map too.
            painter.rect_filled(place, 6, INK.gamma_multiply(0.8));
            paint::put(painter, place.center(), Align2::CENTER_CENTER, words);
        }
    }

    pub fn name_edges(&mut self, painter: &Painter, mat: &Mat, edges: [(Edge, String, Color32); 2]) {
        for (edge, words, colour) in edges {
            let [from, to] = edge.ends(mat.surface.size).map(|end| mat.screen(end));
            let size = paint::caption_line(painter, &words, colour, self.within.width()).size();
            let inside = mat.whole().shrink2(size / 2.0 + vec2(13.0, 8.0));
            let spots = [0.5, 0.2, 0.8].map(|share| from.lerp(to, share).max(inside.min).min(inside.max));
            self.caption(painter, &spots, &words, colour);
        }
    }
}

/// Where the middle of a label could be, from the nearest gap outwards.
fn spots_beside(piece: Rect, size: Vec2, towards: Vec2, gaps: &[f32]) -> impl Iterator<Item = Pos2> {
    let mut ways = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1)]
        .map(|(x, y): (i8, i8)| Vec2::new(x.into(), y.into()));
    // A corner is farther from the piece than a side.
    ways.sort_by_key(|way| (way.length_sq() > 1.0, (-100.0 * way.dot(towards.normalized())) as i32));
    let reach = (piece.size() + size) / 2.0;
    gaps.iter().flat_map(move |&gap| ways.map(|way| piece.center() + way.normalized() * gap + way * reach))
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn a_label_may_lie_in_the_bounds_of_a_slanting_line_but_not_across_it() {
        let mut placer = LabelPlacer::within(Rect::EVERYTHING);
        placer.take_line([pos2(0.0, 0.0), pos2(200.0, 100.0)], 4.0);
        let is_free = |(x, y)| placer.is_free(Rect::from_center_size(pos2(x, y), vec2(40.0, 20.0)));
        assert_eq!([(160.0, 20.0), (160.0, 80.0), (30.0, 15.0)].map(is_free), [true, false, false]);
    }

    #[test]
    fn a_note_that_must_be_shown_stays_in_sight_and_off_its_piece_at_any_edge() {
        let within = Rect::from_min_size(Pos2::ZERO, vec2(900.0, 600.0));
        for (at, towards) in [(pos2(450.0, 30.0), Vec2::UP), (pos2(880.0, 570.0), Vec2::DOWN)] {
            let (piece, mut placer) = (Rect::from_center_size(at, Vec2::splat(70.0)), LabelPlacer::within(within));
            placer.take_rect(within);
            let place = placer.squeeze_beside(piece, vec2(280.0, 90.0), towards, ANYWHERE);
            assert!(within.contains_rect(place) && !place.intersects(piece), "{place}");
        }
    }
}
