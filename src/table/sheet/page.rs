//! The sheet's layout, in pixels of an A4 page at 200 to the inch.

use egui::{Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};
use rangeband_geometry::Point;
use rangeband_mat::Unit;
use rangeband_text::{Tone, tr};
use rangeband_ui::paint::corners;
use rangeband_ui::theme::{self, INK, hex};
use resvg::tiny_skia::Pixmap;

use super::Sheet;
use super::press::Press;

pub const PAGE: Vec2 = vec2(1654.0, 2339.0);
const MARGIN: f32 = 80.0;
const HEAD: f32 = 140.0;
/// Round the table, for the names of its edges.
const BORDER: f32 = 46.0;
/// A list that would leave the table less than this makes the page longer.
const SMALLEST_TABLE: f32 = 900.0;
const ROW: f32 = 36.0;
const COLUMNS: [f32; 5] = [48.0, 520.0, 930.0, 1340.0, PAGE.x - 2.0 * MARGIN];
pub const BADGE: f32 = 15.0;
const GREY: Color32 = hex(0x555E70);
const FAINT: Color32 = hex(0xE3E6EC);

/// The window's colours are too pale for white paper.
pub fn ink(tone: Tone) -> Color32 {
    match tone {
        Tone::Warm => hex(0xB9480B),
        Tone::Cool => hex(0x1262AB),
        Tone::Objective => hex(0x6A45C2),
        _ => GREY,
    }
}

pub struct Page<'a> {
    pub press: Press,
    pub sheet: &'a Sheet,
    pub table: Rect,
    /// What no more words may cover.
    pub taken: Vec<Rect>,
}

pub fn print(sheet: &Sheet) -> Option<Pixmap> {
    let (pieces, Point { x, y }) = (&sheet.contents.pieces, sheet.extent());
    let (list, top) = (ROW * (pieces.len() as f32 + 2.0), MARGIN + HEAD + BORDER);
    let room = vec2(PAGE.x - 2.0 * MARGIN, (PAGE.y - top - BORDER - list - MARGIN).max(SMALLEST_TABLE));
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
    let marks = Vec::from_iter(pieces.iter().map(|piece| page.mark_piece(piece)));
    pieces.iter().zip(marks).for_each(|(piece, mark)| page.name_piece(piece, mark));
    pieces.iter().for_each(|piece| page.write_figures(piece));
    page.write_list(table.bottom() + BORDER + ROW);
    Some(page.press.finish())
}

impl Page<'_> {
    pub fn scale(&self) -> f32 {
        self.table.width() / self.sheet.extent().x as f32
    }

    pub fn spot(&self, at: Point) -> Pos2 {
        let surface = &self.sheet.surface;
        self.table.center() + surface.bottom.on_screen(at - surface.size * 0.5) * self.scale()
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
