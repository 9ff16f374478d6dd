//! The rules reference, which opens over any screen.

mod pages;

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Rect, Stroke, Ui, UiBuilder, vec2};
use egui_phosphor::regular as icon;

use crate::overlay::button::clickable;
use crate::overlay::dialog::{Dialog, row};
use crate::overlay::theme::{self, GOLD, LINE, MUTED, RAISED, TEXT};
use crate::overlay::{Button, Field, links, paint};
use crate::rulebook::{self, Book, Query};
use crate::window::{Canvas, Draw, Pass};
use crate::words::say;

const SIZE: egui::Vec2 = vec2(1240.0, 780.0);
const SIDEBAR: f32 = 330.0;
const LONGEST_SEARCH: usize = 60;

pub fn plugin(app: &mut App) {
    app.add_systems(Draw, show_reference.in_set(Pass::Screen));
}

struct Reference {
    books: Vec<Book>,
    book: usize,
    search: String,
    /// The rule that a link asked for.
    cited: Option<String>,
    /// The rule to scroll to, and for how many more frames, since a new dialog takes a few to find its size.
    turn_to: Option<(String, u8)>,
    /// The chapter at the top of the page.
    reading: usize,
}

fn show_reference(canvas: Res<Canvas>, mut open: Local<Option<Reference>>) {
    if let Some(place) = links::take_request(&canvas.ctx) {
        *open = Some(Reference::at(&place));
    }
    let Some(reference) = &mut *open else { return };
    let size = SIZE.min(canvas.ctx.viewport_rect().size() - vec2(80.0, 80.0));
    let (closed, dismissed) = Dialog { title: "", text: "", width: size.x }.show_as("reference", &canvas.ctx, |ui| {
        let mut room = row(ui, size.y);
        let closed = reference.show_head(ui, paint::cut_top(&mut room, 44.0, 18.0));
        reference.show_contents(ui, room.with_max_x(room.left() + SIDEBAR));
        reference.show_pages(ui, room.with_min_x(room.left() + SIDEBAR + 24.0));
        closed
    });
    if closed || dismissed {
        *open = None;
        canvas.animate();
    }
}

impl Reference {
    fn at(place: &str) -> Self {
        let books = rulebook::books();
        let has_rule = |book: &Book| book.rules().any(|rule| rule.number == place);
        let book = books.iter().position(|book| book.game == place || has_rule(book)).unwrap_or(0);
        let cited = has_rule(&books[book]).then(|| place.to_owned());
        let mut reference =
            Self { books, book, search: String::new(), cited: cited.clone(), turn_to: None, reading: 0 };
        reference.turn(cited);
        reference
    }

    /// To a rule, or else to the top.
    fn turn(&mut self, rule: Option<String>) {
        self.turn_to = Some((rule.unwrap_or_default(), 3));
    }

    fn count(&self, book: usize) -> usize {
        let query = Query::new(&self.search);
        self.books[book].rules().filter(|rule| query.finds(rule)).count()
    }

    /// Says whether it was closed.
    fn show_head(&mut self, ui: &mut Ui, head: Rect) -> bool {
        let (painter, title) = (ui.painter().clone(), say!("reference-title"));
        paint::icon(&painter, head.left_center() + vec2(14.0, 0.0), icon::BOOK_OPEN, 28.0, GOLD);
        let at = head.left_center() + vec2(40.0, 0.0);
        let area = paint::text_within(&painter, at, SIDEBAR - 30.0, &title, theme::bold(24.0), TEXT);
        paint::describe(ui, area, "reference-title", &title);

        let well = head.with_min_x(head.left() + SIDEBAR + 24.0).with_max_x(head.right() - 56.0);
        paint::surface(&painter, well, 10.0, [theme::INK, theme::WELL], Stroke::new(1.0, LINE));
        paint::icon(&painter, well.left_center() + vec2(22.0, 0.0), icon::MAGNIFYING_GLASS, 20.0, MUTED);
        let example = self.books[self.book].rules().nth(17).map(|rule| rule.number.clone()).unwrap_or_default();
        let line = Rect::from_center_size(well.center(), vec2(well.width() - 88.0, 21.0));
        let label = say!("reference-search");
        let field = Field { label: &label, text: &mut self.search, longest: LONGEST_SEARCH };
        let field = field.show_bare(ui, line, say!("reference-search-hint", example = example));
        let clear = Rect::from_center_size(well.right_center() - vec2(22.0, 0.0), vec2(32.0, 32.0));
        let cleared =
            !self.search.is_empty() && Button::icon_only(icon::BACKSPACE, say!("reference-clear")).clicked(ui, clear);
        if cleared {
            self.search.clear();
        }
        if field.changed() || cleared {
            let mut books = [self.book].into_iter().chain(0..self.books.len());
            self.book = books.find(|&book| self.count(book) > 0).unwrap_or(self.book);
            self.turn(None);
        }
        Button::icon_only(icon::X, say!("close")).clicked(ui, head.with_min_x(head.right() - 44.0))
    }

    fn show_contents(&mut self, ui: &Ui, mut room: Rect) {
        for book in 0..self.books.len() {
            let found = say!("reference-found", count = self.count(book));
            let button = Button::new(&self.books[book].title).chosen(book == self.book);
            let button = if self.search.trim().is_empty() { button } else { button.note(found) };
            if button.clicked(ui, paint::cut_top(&mut room, 46.0, 6.0)) {
                self.book = book;
                self.turn(None);
            }
        }
        room.min.y += 10.0;
        let (chapters, query) = (&self.books[self.book].chapters, Query::new(&self.search));
        let (pitch, mut wanted) = ((room.height() / chapters.len() as f32).min(38.0), None);
        for (index, chapter) in chapters.iter().enumerate() {
            let (slot, first) =
                (paint::cut_top(&mut room, pitch, 0.0), chapter.rules.iter().find(|it| query.finds(it)));
            let (response, is_read) = (clickable(ui, slot, &chapter.title, first.is_some()), index == self.reading);
            if first.is_some() && (is_read || response.hovered()) {
                ui.painter().rect_filled(slot, 8, RAISED);
            }
            if first.is_some() && is_read {
                ui.painter().rect_filled(slot.shrink2(vec2(0.0, 9.0)).with_max_x(slot.left() + 3.0), 2, GOLD);
            }
            let ink = if first.is_some() { TEXT } else { theme::mix(MUTED, LINE, 0.3) };
            let at = slot.left_center() + vec2(14.0, 0.0);
            paint::text_within(ui.painter(), at, slot.width() - 20.0, &chapter.title, theme::medium(14.5), ink);
            wanted = wanted.or(first.filter(|_| response.clicked()).map(|rule| rule.number.clone()));
        }
        if wanted.is_some() {
            self.turn(wanted);
        }
    }

    fn show_pages(&mut self, ui: &mut Ui, room: Rect) {
        paint::well(ui.painter(), room);
        if self.count(self.book) == 0 {
            let words = paint::paragraph(ui.painter(), &say!("reference-none"), theme::regular(16.0), MUTED, 480.0);
            let text = words.text().to_owned();
            paint::describe(ui, paint::put(ui.painter(), room.center(), Align2::CENTER_CENTER, words), "none", &text);
            return;
        }
        let pages = pages::Pages {
            book: &self.books[self.book],
            query: Query::new(&self.search),
            has_preface: self.search.trim().is_empty(),
            cited: self.cited.as_deref(),
            turn_to: self.turn_to.as_ref().map(|(rule, _)| rule.as_str()),
        };
        self.reading = pages.show(&mut ui.new_child(UiBuilder::new().max_rect(room.shrink2(vec2(10.0, 6.0)))));
        self.turn_to = self.turn_to.take().and_then(|(rule, frames)| Some((rule, frames.checked_sub(1)?)));
        if self.turn_to.is_some() {
            ui.ctx().request_repaint();
        }
    }
}
