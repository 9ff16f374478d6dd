//! The rules reference, which opens over any screen.

mod pages;

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, ResMut};
use egui::{Context, Ui, vec2};
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_text::tr;
use rangeband_ui::layout::{self, button_column};
use rangeband_ui::theme::{GOLD, MUTED};
use rangeband_ui::{Button, Dialog, Field, Icon, Panel, Text, space};

use crate::rulebook::{Book, Query};
use crate::table::Games;
use crate::window::{Draw, FrameSet, Requests};

const SIZE: egui::Vec2 = vec2(1240.0, 780.0);
const SIDEBAR: f32 = 330.0;
const LONGEST_SEARCH: usize = 60;

pub fn plugin(app: &mut App) {
    app.add_systems(Draw, show_reference.in_set(FrameSet::Screen));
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

fn show_reference(
    canvas: Res<Canvas>,
    games: Res<Games>,
    mut requests: ResMut<Requests>,
    mut open: Local<Option<Reference>>,
) {
    if let Some(place) = requests.reference.take() {
        *open = Some(Reference::at(games.books(), &place));
    }
    if open.take_if(|reference| reference.show(&canvas.ctx)).is_some() {
        canvas.animate();
    }
}

impl Reference {
    fn at(books: Vec<Book>, place: &str) -> Self {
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
    fn show(&mut self, ctx: &Context) -> bool {
        let size = SIZE.min(ctx.viewport_rect().size() - egui::Vec2::splat(2.0 * space::HUGE));
        let (is_closed, is_dismissed) = Dialog { title: "", text: "", width: size.x }.show_as("reference", ctx, |ui| {
            let is_closed = layout::line(ui, space::CONTROL, |ui| self.show_head(ui));
            ui.add_space(space::SMALL);
            layout::line(ui, size.y - space::CONTROL - 2.0 * space::SMALL, |ui| {
                layout::column(ui, SIDEBAR, |ui| self.show_contents(ui));
                ui.add_space(space::MEDIUM);
                layout::column(ui, ui.available_width(), |ui| {
                    Panel::well().margin(space::SMALL).fill().show(ui, |ui| self.show_pages(ui))
                });
            });
            is_closed
        });
        is_closed || is_dismissed
    }

    fn show_head(&mut self, ui: &mut Ui) -> bool {
        layout::column(ui, SIDEBAR + space::MEDIUM, |ui| {
            layout::line(ui, space::CONTROL, |ui| {
                ui.add(Icon { sign: icon::BOOK_OPEN, size: 28.0, colour: GOLD });
                ui.add(Text::heading(tr!("reference-title")).rows(1));
            })
        });
        let example = self.books[self.book].rules().nth(17).map(|rule| rule.number.clone()).unwrap_or_default();
        let (label, hint) = (tr!("reference-search"), tr!("reference-search-hint", example = example));
        let width = ui.available_width() - 2.0 * (space::CONTROL + space::SMALL);
        let field =
            Field::new(&label, &mut self.search, LONGEST_SEARCH).hint(hint).icon(icon::MAGNIFYING_GLASS).taking_keys();
        let is_typed_in = ui.add_sized([width, space::CONTROL], field).changed();
        let clear = Button::icon_only(icon::BACKSPACE, tr!("reference-clear"));
        let is_cleared = ui.add_visible(!self.search.is_empty(), clear).clicked();
        if is_cleared {
            self.search.clear();
        }
        if is_typed_in || is_cleared {
            let mut books = [self.book].into_iter().chain(0..self.books.len());
            self.book = books.find(|&book| self.count(book) > 0).unwrap_or(self.book);
            self.turn(None);
        }
        ui.add(Button::icon_only(icon::X, tr!("close"))).clicked()
    }

    fn show_contents(&mut self, ui: &mut Ui) {
        let books = self.books.iter().enumerate().map(|(index, book)| {
            let button = Button::new(&book.title).chosen(index == self.book);
            (
                index,
                if self.search.trim().is_empty() {
                    button
                } else {
                    button.note(tr!("reference-found", count = self.count(index)))
                },
            )
        });
        if let Some(book) = button_column(ui, books) {
            self.book = book;
            self.turn(None);
        }
        ui.add_space(space::SMALL);
        let (chapters, query) = (&self.books[self.book].chapters, Query::new(&self.search));
        let height = (ui.available_height() / chapters.len() as f32).min(38.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        let entries = chapters.iter().enumerate().map(|(index, chapter)| {
            let first = chapter.rules.iter().find(|rule| query.finds(rule)).map(|rule| rule.number.clone());
            let entry = Button::list_entry(&chapter.title)
                .height(height)
                .enabled(first.is_some())
                .chosen(first.is_some() && index == self.reading);
            (first, entry)
        });
        if let Some(rule) = button_column(ui, entries) {
            self.turn(rule);
        }
    }

    fn show_pages(&mut self, ui: &mut Ui) {
        if self.count(self.book) == 0 {
            ui.centered_and_justified(|ui| ui.add(Text::body(tr!("reference-none")).colour(MUTED)));
            return;
        }
        let pages = pages::Pages {
            book: &self.books[self.book],
            query: Query::new(&self.search),
            has_preface: self.search.trim().is_empty(),
            cited: self.cited.as_deref(),
            turn_to: self.turn_to.as_ref().map(|(rule, _)| rule.as_str()),
        };
        self.reading = pages.show(ui);
        self.turn_to = self.turn_to.take().and_then(|(rule, frames)| Some((rule, frames.checked_sub(1)?)));
        if self.turn_to.is_some() {
            ui.ctx().request_repaint();
        }
    }
}

#[cfg(test)]
mod tests {
    use rangeband_ui::links;

    use egui_kittest::Harness;
    use rangeband_prisoners::Prisoners;
    use rangeband_xwing::XWing;

    use super::*;
    use crate::narration::Narrator;
    use crate::screens::tests::{click, harness, shows, type_into};

    fn open_at(place: &str) -> Harness<'static, (Reference, Option<String>)> {
        let books = vec![Book::of("xwing", XWing::RULES), Book::of("prisoners", Prisoners::RULES)];
        let mut harness = harness((Reference::at(books, place), None), |ui, (reference, link)| {
            reference.show(ui.ctx());
            *link = links::take_clicked(ui.ctx()).or(link.take());
        });
        harness.run();
        harness
    }

    #[test]
    fn a_link_opens_its_games_book_at_that_rule() {
        let reference = open_at("P-M23");
        assert_eq!((reference.state().0.book, reference.state().0.reading), (1, 2));
        assert!(shows(&reference, "P-M23"));
    }

    #[test]
    fn a_search_turns_to_a_book_that_has_the_words_and_says_when_none_has() {
        let (reference, search) = (&mut open_at("xwing"), tr!("reference-search"));
        type_into(reference, &search, "cage");
        assert_eq!(reference.state().0.book, 1);
        type_into(reference, &search, " koiogran");
        assert!(shows(reference, &tr!("reference-none")));
        click(reference, &tr!("reference-clear"));
        assert!(!shows(reference, &tr!("reference-none")));
    }
}
