//! A question or a short list, over a dimmed window.

use egui::{Color32, Context, Id, Key, Modal, Modifiers, ScrollArea, Stroke, Ui};
use rangeband_text::tr;

use crate::keys::take_press;
use crate::layout::button_row;
use crate::theme::{LINE, MUTED, PANEL};
use crate::{Button, Field, Text, layout, space, theme};

const LONGEST_NAME: usize = 40;
/// A longer text scrolls, so that the buttons stay in the window.
const TALLEST_TEXT: f32 = 420.0;

pub struct Dialog<'a> {
    pub title: &'a str,
    pub text: &'a str,
    pub width: f32,
}

impl Dialog<'_> {
    /// Gives what `contents` returned, and whether Esc or a click outside dismissed the dialog.
    pub fn show<T>(&self, ctx: &Context, contents: impl FnOnce(&mut Ui) -> T) -> (T, bool) {
        self.show_as(self.title, ctx, contents)
    }

    /// For a dialog that may open over another of the same title, or whose title may change.
    pub fn show_as<T>(&self, id: &str, ctx: &Context, contents: impl FnOnce(&mut Ui) -> T) -> (T, bool) {
        let frame = egui::Frame::new().fill(PANEL).stroke(Stroke::new(1.0, LINE)).corner_radius(14);
        let modal = Modal::new(Id::new(id)).frame(frame.inner_margin(space::LARGE).shadow(theme::SHADOW));
        let shown = modal.backdrop_color(Color32::from_black_alpha(200)).show(ctx, |ui| {
            ui.set_width(self.width);
            if !self.title.is_empty() {
                ui.add(Text::heading(self.title));
            }
            if !self.text.is_empty() {
                ScrollArea::vertical()
                    .max_height(TALLEST_TEXT)
                    .show(ui, |ui| ui.add(Text::body(self.text).colour(MUTED)));
            }
            ui.add_space(space::TINY);
            // A large interface scale may leave too little height.
            let room = ctx.viewport_rect().height() - (ui.cursor().top() - ui.min_rect().top()) - 2.5 * space::LARGE;
            let area = ScrollArea::vertical().id_salt("contents").max_height(room).min_scrolled_height(room);
            area.show(ui, contents).inner
        });
        let dismissed = shown.backdrop_response.clicked() || take_press(ctx, Modifiers::NONE, Key::Escape);
        (shown.inner, dismissed)
    }

    /// A row of buttons. Gives the answer of the one that was pressed, or `dismissal`.
    pub fn choose<T>(&self, ctx: &Context, dismissal: T, answers: impl IntoIterator<Item = (T, Button)>) -> Option<T> {
        let (answer, dismissed) = self.show(ctx, |ui| button_row(ui, space::CONTROL, answers));
        answer.or(dismissed.then_some(dismissal))
    }

    /// For news that needs no answer. Says whether it was closed.
    pub fn tell(&self, ctx: &Context) -> bool {
        self.choose(ctx, (), [((), Button::primary(tr!("close")))]).is_some()
    }

    /// `Some(true)` for yes, and `Some(false)` for no or a dismissal.
    pub fn ask(&self, ctx: &Context, no: Button, yes: Button) -> Option<bool> {
        let (answer, dismissed) = self.show(ctx, |ui| {
            layout::line(ui, space::CONTROL, |ui| {
                let no = ui.add(no.min_width(self.width * 0.36)).clicked();
                let yes = ui.add(yes.min_width(f32::INFINITY)).clicked();
                (yes || no).then_some(yes)
            })
        });
        answer.or(dismissed.then_some(false))
    }
}

/// A question that is answered with a name.
pub struct NameDialog<'a> {
    pub title: &'a str,
    pub yes: String,
}

impl NameDialog<'_> {
    /// Answers as [`Dialog::ask`] does.
    pub fn ask(self, ctx: &Context, name: &mut String) -> Option<bool> {
        let (answer, dismissed) = Dialog { title: self.title, text: "", width: 420.0 }.show(ctx, |ui| {
            let entered = take_press(ctx, Modifiers::NONE, Key::Enter);
            ui.add(Field::new(self.title, name, LONGEST_NAME).selecting_all());
            let is_named = !name.trim().is_empty();
            let answers = [(false, Button::new(tr!("cancel"))), (true, Button::primary(self.yes).enabled(is_named))];
            button_row(ui, space::CONTROL, answers).or((entered && is_named).then_some(true))
        });
        answer.or(dismissed.then_some(false))
    }
}
