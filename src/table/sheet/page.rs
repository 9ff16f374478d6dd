//! The sheet's layout, in pixels of an A4 page at 200 to the inch.

use egui::{Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};
use rangeband_geometry::Point;
use rangeband_mat::Unit;
use rangeband_text::{Tone, tr};
use rangeband_ui::paint::{corners, polygon_round};
use rangeband_ui::theme::{self, INK, hex, mix};
use resvg::tiny_skia::Pixmap;

use super::press::Press;
use super::{Sheet, SheetPiece};

const PAGE: Vec2 = vec2(1654.0, 2339.0);
const MARGIN: f32 = 80.0;
const HEAD: f32 = 140.0;
/// Round the table, for its figures and the names of its edges.
const BORDER: f32 = 78.0;
/// A list that would leave the table less than this makes the page longer.
const SMALLEST_TABLE: f32 = 900.0;
const ROW: f32 = 36.0;
const COLUMNS: [f32; 5] = [48.0, 520.0, 930.0, 1340.0, PAGE.x - 2.0 * MARGIN];
const BADGE: f32 = 15.0;
const GREY: Color32 = hex(0x555E70);
const FAINT: Color32 = hex(0xE3E6EC);

/// The window's colours are too pale for white paper.
fn ink(tone: Tone) -> Color32 {
    match tone {
        Tone::Warm => hex(0xB9480B),
        Tone::Cool => hex(0x1262AB),
        Tone::Objective => hex(0x6A45C2),
        _ => GREY,
    }
}

struct Page<'a> {
    press: Press,
    sheet: &'a Sheet,
    table: Rect,
    /// What no more words may cover.
    taken: Vec<Rect>,
}

pub fn print(sheet: &Sheet) -> Option<Pixmap> {
    let (pieces, Point { x, y }) = (&sheet.contents.pieces, sheet.extent());
    let (list, top) = (ROW * (pieces.len() as f32 + 2.0), MARGIN + HEAD + BORDER);
    let room = vec2(PAGE.x - 2.0 * (MARGIN + BORDER), (PAGE.y - top - BORDER - list - MARGIN).max(SMALLEST_TABLE));
    let size = vec2(x as f32, y as f32);
    let size = size * (room / size).min_elem();
    let table = Rect::from_min_size(pos2((PAGE.x - size.x) / 2.0, top), size);
    let press = Press::new(vec2(PAGE.x, PAGE.y.max(table.bottom() + BORDER + list + MARGIN)))?;
    let mut page = Page { press, sheet, table, taken: Vec::new() };
    page.write_head();
    page.draw_table();
    pieces.iter().for_each(|piece| page.measure(piece));
    // Terrain is listed last, and lies under the rest.
    pieces.iter().rev().for_each(|piece| page.draw_piece(piece));
    pieces.iter().for_each(|piece| page.name_piece(piece));
    page.write_list(table.bottom() + BORDER + ROW);
    Some(page.press.finish())
}

impl Page<'_> {
    fn scale(&self) -> f32 {
        self.table.width() / self.sheet.extent().x as f32
    }

    fn spot(&self, at: Point) -> Pos2 {
        let surface = &self.sheet.surface;
        self.table.center() + surface.bottom.on_screen(at - surface.size * 0.5) * self.scale()
    }

    fn outline(&self, piece: &SheetPiece) -> Vec<Pos2> {
        piece.footprint.at(piece.pose).map(|point| self.spot(point)).collect()
    }

    /// The side of one square of the grid.
    fn square(&self) -> f64 {
        if self.sheet.contents.unit == Unit::Inches { 2.0 } else { 100.0 }
    }

    fn write_head(&mut self) {
        let (sheet, width) = (self.sheet, PAGE.x - 2.0 * MARGIN);
        let [across, down, square] =
            [sheet.extent().x, sheet.extent().y, self.square()].map(|it| sheet.gauge.length(it));
        let size = tr!("sheet-size", across = across, down = down, square = square);
        let has_headings = sheet.contents.pieces.iter().any(|piece| piece.has_heading);
        let method = tr!(if has_headings { "sheet-method-headings" } else { "sheet-method" });
        self.press.write(pos2(MARGIN, MARGIN), Align2::LEFT_TOP, &sheet.title, (theme::bold(46.0), INK), width);
        for (line, down) in [(format!("{size} {}", sheet.contents.note), 66.0), (method, 100.0)] {
            self.press.write(pos2(MARGIN, MARGIN + down), Align2::LEFT_TOP, &line, (theme::regular(24.0), GREY), width);
        }
    }

    fn draw_table(&mut self) {
        let (table, step) = (self.table, self.square() as f32 * self.scale());
        for along in (1..).map(|nth| nth as f32 * step).take_while(|&along| along < table.size().max_elem()).take(200) {
            let (x, y) = ((table.left() + along).min(table.right()), (table.bottom() - along).max(table.top()));
            self.press.line([pos2(x, table.top()), pos2(x, table.bottom())], (1.5, FAINT));
            self.press.line([pos2(table.left(), y), pos2(table.right(), y)], (1.5, FAINT));
        }
        self.press.outline(&corners(table), (3.0, INK));
        let mut edge = self.sheet.surface.bottom;
        for _ in 0..4 {
            let [from, to] = edge.ends(self.sheet.surface.size).map(|end| self.spot(end));
            let tone = self.sheet.owners.iter().find(|owner| owner.0 == edge).map(|owner| owner.2);
            let words = self.press.set(&self.sheet.gauge.name(edge), theme::bold(24.0), tone.map_or(GREY, ink), 400.0);
            let outwards = (from.lerp(to, 0.5) - table.center()).normalized();
            // A neutral edge at the side is plainly the left or the right one.
            let (at, anchor) = match outwards {
                Vec2 { x: ..-0.5, .. } => (table.left_top() - vec2(0.0, BORDER - 20.0), Align2::LEFT_CENTER),
                Vec2 { x: 0.5.., .. } => (table.right_top() - vec2(0.0, BORDER - 20.0), Align2::RIGHT_CENTER),
                _ => (from.lerp(to, 0.5) + outwards * (BORDER - 20.0), Align2::CENTER_CENTER),
            };
            if tone.is_some() || outwards.x.abs() < 0.5 {
                self.press.put(at, anchor, words);
            }
            if let Some(tone) = tone {
                self.press.line([from, to].map(|end| end + outwards * 3.0), (7.0, ink(tone)));
            }
            edge = edge.next();
        }
    }

    /// Takes the first of these places that is free.
    fn claim(&mut self, places: impl IntoIterator<Item = Rect>) -> Option<Rect> {
        let free = places.into_iter().find(|place| self.taken.iter().all(|it| !it.intersects(*place)));
        self.taken.extend(free);
        free
    }

    /// A line to each of its two edges, with the figure outside the table where there is room for it.
    fn measure(&mut self, piece: &SheetPiece) {
        for (edge, gap) in self.sheet.gaps(piece) {
            let ([from, to], colour) = ([gap.from, gap.to].map(|end| self.spot(end)), ink(piece.tone));
            self.press.dashed([from, to], (1.5, mix(colour, Color32::WHITE, 0.35)));
            let [one, other] = edge.ends(self.sheet.surface.size).map(|end| self.spot(end));
            let outwards = (one.lerp(other, 0.5) - self.table.center()).normalized();
            let words = self.press.set(&self.sheet.gauge.figure(gap.length), theme::medium(20.0), colour, 80.0);
            let size = words.size() + vec2(6.0, -4.0);
            let rings = if outwards.x.abs() > 0.5 { 2 } else { 1 };
            let places = (0..rings).map(|ring| to + outwards * (size * (0.5 + 1.1 * ring as f32) + Vec2::splat(10.0)));
            if let Some(place) = self.claim(places.map(|at| Rect::from_center_size(at, size))) {
                self.press.put(place.center(), Align2::CENTER_CENTER, words);
            }
        }
    }

    fn draw_piece(&mut self, piece: &SheetPiece) {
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

    /// Its mark and its name beside it. In a crowd, the mark alone has to do.
    fn name_piece(&mut self, piece: &SheetPiece) {
        let (body, table) = (Rect::from_points(&self.outline(piece)), self.table);
        let words = self.press.set(&piece.name, theme::medium(20.0), ink(piece.tone), 260.0);
        let beside = |size: Vec2| {
            let sides = [1.0, 19.0, 34.0]
                .into_iter()
                .flat_map(|gap| [Vec2::DOWN, Vec2::UP, Vec2::RIGHT, Vec2::LEFT].map(|way| (gap, way)));
            let places =
                sides.map(move |(gap, way)| body.center() + way * ((body.size() + size) / 2.0 + Vec2::splat(gap)));
            places.map(move |at| Rect::from_center_size(at, size)).filter(move |&place| table.contains_rect(place))
        };
        let mark = Vec2::splat(2.0 * BADGE);
        let centre = match self.claim(beside(mark + vec2(words.size().x + 8.0, 0.0))) {
            Some(place) => {
                self.press.fill(&corners(place.shrink2(vec2(0.0, 3.0))), Color32::from_white_alpha(230));
                self.press.put(place.right_center() - vec2(3.0, 0.0), Align2::RIGHT_CENTER, words);
                place.left_center() + vec2(BADGE, 0.0)
            }
            None => self.claim(beside(mark).take(4)).unwrap_or(body).center(),
        };
        self.draw_mark(centre, piece);
    }

    /// On its side's sign, so that a page in grey tells the sides apart too.
    fn draw_mark(&mut self, centre: Pos2, piece: &SheetPiece) {
        let sign = match piece.tone {
            Tone::Cool => polygon_round(centre, BADGE * 1.12, 6),
            Tone::Warm => polygon_round(centre, BADGE, 32),
            _ => corners(Rect::from_center_size(centre, Vec2::splat(1.8 * BADGE))).into(),
        };
        self.press.fill(&sign, ink(piece.tone));
        self.press.write(centre, Align2::CENTER_CENTER, &piece.mark, (theme::bold(18.0), Color32::WHITE), 2.0 * BADGE);
    }

    fn write_list(&mut self, top: f32) {
        let sheet = self.sheet;
        let heading = sheet.contents.pieces.iter().any(|piece| piece.has_heading).then(|| tr!("gauge-heading"));
        let titles = [
            tr!("sheet-piece"),
            tr!("sheet-first-distance"),
            tr!("sheet-second-distance"),
            heading.unwrap_or_default(),
        ];
        self.write_row(top, &titles, (theme::bold(22.0), GREY));
        for (piece, y) in sheet.contents.pieces.iter().zip((1..).map(|nth| top + ROW * nth as f32)) {
            self.press.line([MARGIN, PAGE.x - MARGIN].map(|x| pos2(x, y - ROW / 2.0)), (1.5, FAINT));
            self.draw_mark(pos2(MARGIN + BADGE + 2.0, y), piece);
            self.write_row(y, &sheet.line(piece), (theme::regular(24.0), INK));
        }
    }

    fn write_row(&mut self, y: f32, cells: &[String; 4], style: (egui::FontId, Color32)) {
        for (cell, column) in cells.iter().zip(COLUMNS.windows(2)) {
            self.press.write(
                pos2(MARGIN + column[0], y),
                Align2::LEFT_CENTER,
                cell,
                style.clone(),
                column[1] - column[0] - 12.0,
            );
        }
    }
}
