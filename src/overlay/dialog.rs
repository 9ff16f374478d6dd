//! A question or a short list, over a dimmed window.

use bevy_egui::egui::{self, Color32, Context, Id, Key, Modal, Modifiers, Rect, Stroke, Ui, vec2};

use super::theme::{self, LINE, MUTED, PANEL, TEXT};
use super::{Button, Field, paint};
use crate::window::take_press;
use crate::words::say;

const LONGEST_NAME: usize = 40;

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
        let frame = egui::Frame::new().fill(PANEL).stroke(Stroke::new(1.0, LINE)).corner_radius(14).inner_margin(24);
        let modal = Modal::new(Id::new(id)).frame(frame.shadow(theme::SHADOW));
        let shown = modal.backdrop_color(Color32::from_black_alpha(200)).show(ctx, |ui| {
            ui.set_width(self.width);
            ui.spacing_mut().item_spacing.y = 8.0;
            if !self.title.is_empty() {
                ui.label(paint::paragraph(ui.painter(), self.title, theme::bold(22.0), TEXT, self.width));
            }
            if !self.text.is_empty() {
                let text = paint::paragraph(ui.painter(), self.text, theme::regular(15.0), MUTED, self.width);
                egui::ScrollArea::vertical().max_height(420.0).show(ui, |ui| ui.label(text));
            }
            ui.add_space(6.0);
            // A large interface scale may leave too little height.
            let room = ctx.viewport_rect().height() - (ui.cursor().top() - ui.min_rect().top()) - 60.0;
            egui::ScrollArea::vertical()
                .id_salt("contents")
                .max_height(room)
                .min_scrolled_height(room)
                .show(ui, contents)
                .inner
        });
        let dismissed = shown.backdrop_response.clicked() || take_press(ctx, Modifiers::NONE, Key::Escape);
        (shown.inner, dismissed)
    }

    /// For news that needs no answer. Says whether it was closed.
    pub fn tell(&self, ctx: &Context) -> bool {
        let (closed, dismissed) = self.show(ctx, |ui| {
            let slot = row(ui, 44.0);
            Button::primary(say!("close")).clicked(ui, slot)
        });
        closed || dismissed
    }

    /// `Some(true)` for yes, and `Some(false)` for no or a dismissal.
    pub fn ask(&self, ctx: &Context, no: Button, yes: Button) -> Option<bool> {
        let (answer, dismissed) = self.show(ctx, |ui| {
            let row = row(ui, 44.0);
            let split = row.left() + row.width() * 0.36;
            let no = no.clicked(ui, row.with_max_x(split));
            let yes = yes.clicked(ui, row.with_min_x(split + 8.0));
            (yes || no).then_some(yes)
        });
        answer.or(dismissed.then_some(false))
    }
}

/// A question that is answered with a name.
pub struct Naming<'a> {
    pub title: &'a str,
    pub yes: String,
}

impl Naming<'_> {
    /// Answers as [`Dialog::ask`] does.
    pub fn ask(self, ctx: &Context, name: &mut String) -> Option<bool> {
        let (answer, dismissed) = Dialog { title: self.title, text: "", width: 420.0 }.show(ctx, |ui| {
            let entered = take_press(ctx, Modifiers::NONE, Key::Enter);
            Field { label: self.title, text: name, longest: LONGEST_NAME }.show_selected(ui);
            let (slots, is_named) = (Vec::from_iter(paint::columns(row(ui, 44.0), 2, 8.0)), !name.trim().is_empty());
            let no = Button::new(say!("cancel")).clicked(ui, slots[0]);
            let yes = Button::primary(self.yes).enabled(is_named).clicked(ui, slots[1]) || entered && is_named;
            (yes || no).then_some(yes)
        });
        answer.or(dismissed.then_some(false))
    }
}

/// Room for one row of a dialog.
pub fn row(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_space(vec2(ui.available_width(), height)).1
}
