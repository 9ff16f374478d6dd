//! One line to type in.

use bevy_egui::egui::text::CCursorRange;
use bevy_egui::egui::{Frame, Id, Rect, Response, RichText, TextEdit, Ui, UiBuilder, WidgetInfo, WidgetType, vec2};

use super::paint;
use super::theme::{self, GOLD, LINE, MUTED};
use crate::window::{clicks, focus};
use crate::words;

const MARGIN: i8 = 10;

pub struct Field<'a> {
    /// What it asks for. No two fields in sight may share it.
    pub label: &'a str,
    pub text: &'a mut String,
    /// In letters.
    pub longest: usize,
}

impl Field<'_> {
    fn edit(&mut self) -> TextEdit<'_> {
        // What is pasted may hold the marks that colour words.
        *self.text = words::plain(self.text);
        let edit = TextEdit::singleline(self.text).id(Id::new(("typed", self.label))).char_limit(self.longest);
        edit.font(theme::medium(16.0)).desired_width(f32::INFINITY)
    }

    fn framed(&mut self, ui: &mut Ui) -> Response {
        ui.visuals_mut().widgets.inactive.bg_stroke = (1.0, LINE).into();
        ui.visuals_mut().selection.stroke.color = GOLD;
        let response = ui.add(self.edit().margin(MARGIN));
        clicks::take_every_click(&response);
        response
    }

    /// Among other controls. Its label shows while it is empty.
    pub fn show(mut self, ui: &mut Ui, rect: Rect) -> Response {
        let mut ui = ui.new_child(UiBuilder::new().id_salt(self.label).max_rect(rect));
        paint::describe(&ui, rect, ("field", self.label), self.label);
        let response = focus::offer(self.framed(&mut ui));
        if self.text.is_empty() {
            let at = response.rect.left_center() + vec2(12.0, 0.0);
            paint::text_within(ui.painter(), at, rect.width() - 24.0, self.label, theme::regular(15.0), MUTED);
        }
        response
    }

    /// As the next row of a dialog, where it keeps the keys.
    pub(super) fn show_in_dialog(mut self, ui: &mut Ui) {
        let response = self.framed(ui);
        if !response.has_focus() {
            response.request_focus();
        }
    }

    /// As the whole of a dialog's question. Its text starts out selected, so that typing replaces it.
    pub(super) fn show_selected(mut self, ui: &mut Ui) {
        let mut shown = self.edit().font(theme::medium(17.0)).margin(MARGIN).show(ui);
        clicks::take_every_click(&shown.response);
        if !shown.response.has_focus() {
            shown.response.request_focus();
            shown.state.cursor.set_char_range(Some(CCursorRange::two(shown.galley.begin(), shown.galley.end())));
            shown.state.store(ui.ctx(), shown.response.id);
        }
    }

    /// With no frame, for a well that the caller paints. It takes the keys when nothing else has them.
    pub fn show_bare(mut self, ui: &mut Ui, line: Rect, hint: String) -> Response {
        let hint = RichText::new(hint).font(theme::regular(16.0)).color(MUTED);
        let response =
            ui.new_child(UiBuilder::new().max_rect(line)).add(self.edit().hint_text(hint).frame(Frame::NONE));
        clicks::take_every_click(&response);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, self.label));
        if ui.memory(|memory| memory.focused().is_none()) {
            response.request_focus();
        }
        response
    }
}
