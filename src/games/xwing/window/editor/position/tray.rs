//! The tray, from which pieces are dragged or clicked on to the mat.

use egui::{Align2, CursorIcon, Key, Painter, PointerButton, Pos2, Rect, Response, ScrollArea, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use rangeband_text::tr;
use rangeband_ui::theme::{self, LINE, MUTED, RAISED, TEXT};
use rangeband_ui::{Field, Text, art, clickable, layout, paint, space};

use super::Board;
use super::tiles::{self, Tile};
use crate::games::xwing::window::colour;
use crate::table::editor::form::CONTROL;
use crate::table::editor::tiles::{cells, draw_ground, draw_name};

const ACROSS: usize = 4;
/// The heights of a ship's tile, of one with no name, and of a line of what a search has found.
const SHIP: f32 = 56.0;
const PIECE: f32 = 40.0;
const FOUND: f32 = 37.0;
/// It is as tall whatever it shows, so that the inspector under it stays where it is.
const HEIGHT: f32 = 2.0 * SHIP + PIECE + 2.0 * space::TINY;
const LONGEST_SEARCH: usize = 40;

#[derive(Default)]
pub struct Tray {
    search: String,
    shows_all: bool,
    /// What is being dragged out, and where it is.
    pub held: Option<(Tile, Pos2)>,
}

impl Tray {
    /// Gives a tile that has been dragged out and let go, and where.
    pub fn show(&mut self, ui: &mut Ui, board: &mut Board) -> Option<(Tile, Pos2)> {
        let was_held = self.held.take();
        layout::rule(ui);
        layout::line(ui, CONTROL, |ui| {
            ui.add(Text::caption(tr!("xw-position-tray")));
            let label = tr!("xw-position-search");
            ui.add(Field::new(&label, &mut self.search, LONGEST_SEARCH).icon(icon::MAGNIFYING_GLASS).compact());
        });
        let is_searching = !self.search.trim().is_empty();
        let area = ScrollArea::vertical().id_salt(("tray", self.shows_all, is_searching)).auto_shrink(false);
        area.max_height(HEIGHT).min_scrolled_height(HEIGHT).show(ui, |ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(space::TINY);
            if is_searching { self.show_found(ui, board) } else { self.show_tiles(ui, board) }
        });
        let (is_cancelled, pointer) = ui.input(|input| (input.key_down(Key::Escape), input.pointer.latest_pos()));
        was_held.filter(|_| self.held.is_none() && !is_cancelled).map(|(tile, last)| (tile, pointer.unwrap_or(last)))
    }

    fn show_found(&mut self, ui: &mut Ui, board: &mut Board) {
        let found = tiles::matching(board.view, &self.search);
        if found.is_empty() {
            ui.add(Text::note(tr!("xw-position-none-found")));
        }
        for tile in &found {
            let rect = layout::row(ui, FOUND);
            if !ui.is_rect_visible(rect.expand(2.0 * FOUND)) {
                continue;
            }
            self.take(ui, board, tile, rect);
            let (painter, left) = (ui.painter(), rect.left_center() + vec2(FOUND + space::SMALL, 0.0));
            art::draw(painter, &tile.picture, rect.left_center() + vec2(FOUND / 2.0 + 2.0, 0.0), FOUND - 6.0);
            let rise = if tile.note.is_empty() { 0.0 } else { 8.0 };
            for (words, font, ink, down) in
                [(&tile.name, theme::medium(14.0), TEXT, -rise), (&tile.note, theme::regular(12.0), MUTED, rise)]
            {
                let words = paint::line(painter, words, font, ink, rect.right() - left.x - space::TINY);
                paint::put(painter, left + vec2(0.0, down), Align2::LEFT_CENTER, words);
            }
        }
    }

    fn show_tiles(&mut self, ui: &mut Ui, board: &mut Board) {
        let shown = if self.shows_all { tiles::all(board.view) } else { tiles::first(board.view) };
        // The button that shows more or fewer is where it can be seen without scrolling.
        let mut listed = Vec::from_iter(shown.iter().map(Some));
        listed.insert(if self.shows_all { 0 } else { listed.len() }, None);
        for (nth, row) in listed.chunks(ACROSS).enumerate() {
            let is_named = self.shows_all || nth < 2;
            for (cell, rect) in row.iter().zip(cells(ui, row.len(), ACROSS, if is_named { SHIP } else { PIECE })) {
                match cell {
                    Some(tile) => {
                        let response = self.take(ui, board, tile, rect);
                        paint::tooltip(&response, &tile.name, &tile.note);
                        paint_tile(ui.painter(), tile, rect, is_named);
                    }
                    None => self.shows_all ^= show_more(ui, rect, self.shows_all),
                }
            }
        }
    }

    fn take(&mut self, ui: &Ui, board: &mut Board, tile: &Tile, rect: Rect) -> Response {
        let response = clickable(ui, rect, &tr!("xw-position-add", piece = tiles::label(board.view, tile)), true);
        draw_ground(ui.painter(), rect, tile.side.map(colour), response.hovered());
        if response.dragged_by(PointerButton::Primary) {
            self.held = response.interact_pointer_pos().map(|at| (tile.clone(), at));
        } else if response.clicked() {
            tile.bring(board, None);
        }
        response.on_hover_cursor(CursorIcon::Grab)
    }
}

fn show_more(ui: &Ui, rect: Rect, shows_all: bool) -> bool {
    let label = tr!(if shows_all { "xw-position-fewer" } else { "xw-position-more" });
    let response = clickable(ui, rect, &label, true);
    ui.painter().rect_filled(rect, 9, if response.hovered() { LINE } else { RAISED });
    let words = paint::line(ui.painter(), &label, theme::medium(13.0), TEXT, rect.width() - space::TINY);
    paint::put(ui.painter(), rect.center(), Align2::CENTER_CENTER, words);
    response.clicked()
}

fn paint_tile(painter: &Painter, tile: &Tile, rect: Rect, is_named: bool) {
    let picture = if is_named { rect.with_max_y(rect.bottom() - 15.0) } else { rect };
    art::draw(
        painter,
        &tile.picture,
        picture.center() + vec2(0.0, 1.0),
        picture.height() - if tile.side.is_some() { 3.0 } else { 9.0 },
    );
    if is_named {
        draw_name(painter, rect, &tile.name);
    }
}
