//! The pieces on the sheet's table, with their lines, their marks and their names.

use std::sync::Arc;

use egui::{Align2, Color32, Galley, Pos2, Rect, Vec2, vec2};
use rangeband_text::Tone;
use rangeband_ui::paint::{corners, polygon_round};
use rangeband_ui::theme::{self, mix};

use super::SheetPiece;
use super::page::{BADGE, PAGE, Page, ink};

impl Page<'_> {
    fn outline(&self, piece: &SheetPiece) -> Vec<Pos2> {
        piece.footprint.at(piece.pose).map(|point| self.spot(point)).collect()
    }

    /// Takes the first of these places that is free.
    fn claim(&mut self, places: impl IntoIterator<Item = Rect>) -> Option<Rect> {
        let free = places.into_iter().find(|place| self.taken.iter().all(|it| !it.intersects(*place)));
        self.taken.extend(free);
        free
    }

    /// A line to each of its two edges.
    pub(super) fn measure(&mut self, piece: &SheetPiece) {
        for (_, gap) in self.sheet.gaps(piece) {
            let ends = [gap.from, gap.to].map(|end| self.spot(end));
            self.press.dashed(ends, (1.5, mix(ink(piece.tone), Color32::WHITE, 0.35)));
        }
    }

    /// On those lines, and short of any other piece, whose figures they could be taken for.
    pub(super) fn write_figures(&mut self, piece: &SheetPiece) {
        let others = self.sheet.contents.pieces.iter().filter(|&other| !std::ptr::eq(other, piece));
        let others = Vec::from_iter(others.map(|other| Rect::from_points(&self.outline(other))));
        for (_, gap) in self.sheet.gaps(piece) {
            let [from, to] = [gap.from, gap.to].map(|end| self.spot(end));
            let words =
                self.press.set(&self.sheet.gauge.figure(gap.length), theme::medium(19.0), ink(piece.tone), 80.0);
            let (size, way) = (words.size() + vec2(6.0, -4.0), (to - from).normalized());
            let along = (2..)
                .map(|step| 10.0 * step as f32)
                .take_while(|&far| far + size.x / 2.0 < from.distance(to).min(PAGE.x));
            let spots = along.map(|far| from + way * far).take_while(|&at| !others.iter().any(|it| it.contains(at)));
            if let Some(place) = self.claim(spots.map(|at| Rect::from_center_size(at, size))) {
                self.write_on_white(place, words);
            }
        }
    }

    fn write_on_white(&mut self, place: Rect, words: Arc<Galley>) {
        self.press.fill(&corners(place), Color32::from_white_alpha(230));
        self.press.put(place.center(), Align2::CENTER_CENTER, words);
    }

    pub(super) fn draw_piece(&mut self, piece: &SheetPiece) {
        let (outline, colour, centre) = (self.outline(piece), ink(piece.tone), self.spot(piece.pose.centre()));
        let turn = (piece.pose.heading + self.sheet.surface.bottom.degrees()) as f32;
        self.press.fill(&outline, mix(colour, Color32::WHITE, 0.72));
        if let Some(art) = &piece.art {
            self.press.art(&art.source, centre, art.width * self.scale(), turn);
        }
        self.press.outline(&outline, (2.5, colour));
        self.taken.push(Rect::from_points(&outline));
        if piece.has_heading {
            let ahead = Vec2::angled((turn - 90.0).to_radians());
            let nose = centre + ahead * (outline.iter().map(|&it| (it - centre).dot(ahead)).fold(0.0, f32::max) + 3.0);
            let arrow = [nose + ahead * 15.0, nose + ahead.rot90() * 9.0, nose - ahead.rot90() * 9.0];
            self.press.fill(&arrow, colour);
            self.taken.push(Rect::from_points(&arrow));
        }
    }

    /// Against the piece, on a side that its lines leave free if it has one. In a crowd, it goes on the piece.
    pub(super) fn mark_piece(&mut self, piece: &SheetPiece) -> Rect {
        let (body, size) = (Rect::from_points(&self.outline(piece)), Vec2::splat(2.0 * BADGE));
        let lines = self.sheet.gaps(piece).map(|(_, gap)| (self.spot(gap.to) - self.spot(gap.from)).normalized());
        let mut ways = [Vec2::RIGHT, Vec2::LEFT, Vec2::DOWN, Vec2::UP];
        ways.sort_by_key(|way| lines.iter().any(|line| line.dot(*way) > 0.5));
        let places = ways.map(|way| {
            Rect::from_center_size(body.center() + way * ((body.size() + size) / 2.0 + Vec2::splat(0.5)), size)
        });
        let is_roomy = |place: &Rect| self.taken.iter().all(|it| *it == body || !it.intersects(place.expand(8.0)));
        let roomy = Vec::from_iter(places.into_iter().filter(is_roomy));
        let place = self.claim(roomy).unwrap_or(Rect::from_center_size(body.center(), size));
        self.draw_mark(place.center(), piece);
        place
    }

    /// Next to its mark, where there is room. The list has every name.
    pub(super) fn name_piece(&mut self, piece: &SheetPiece, mark: Rect) {
        let words = self.press.set(&piece.name, theme::medium(20.0), ink(piece.tone), 260.0);
        let (size, table) = (words.size() + vec2(6.0, 0.0), self.table);
        let places =
            [Vec2::RIGHT, Vec2::LEFT].map(|way| mark.center() + way * ((mark.size() + size) / 2.0 + Vec2::splat(0.5)));
        let places =
            places.map(|at| Rect::from_center_size(at, size)).into_iter().filter(|&it| table.contains_rect(it));
        if let Some(place) = self.claim(places) {
            self.write_on_white(place, words);
        }
    }

    /// On its side's sign, so that a page in grey tells the sides apart too.
    pub(super) fn draw_mark(&mut self, centre: Pos2, piece: &SheetPiece) {
        let sign = match piece.tone {
            Tone::Cool => polygon_round(centre, BADGE * 1.12, 6),
            Tone::Warm => polygon_round(centre, BADGE, 32),
            _ => corners(Rect::from_center_size(centre, Vec2::splat(1.8 * BADGE))).into(),
        };
        self.press.fill(&sign, ink(piece.tone));
        self.press.write(centre, Align2::CENTER_CENTER, &piece.mark, (theme::bold(18.0), Color32::WHITE), 2.0 * BADGE);
    }
}
