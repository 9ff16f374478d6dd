//! One line to type in.

use egui::text::CCursorRange;
use egui::{Align, Id, Key, Margin, Modifiers, Response, RichText, TextEdit, Ui, Widget, vec2};
use rangeband_text as text;

use crate::keys::take_press;
use crate::theme::{GOLD, LINE, MUTED};
use crate::{clicks, focus, paint, theme};

const MARGIN: i8 = 10;

pub struct Field<'a> {
    label: &'a str,
    text: &'a mut String,
    longest: usize,
    hint: Option<String>,
    icon: Option<&'static str>,
    takes_keys: bool,
    selects_all: bool,
    is_compact: bool,
}

impl<'a> Field<'a> {
    /// `label` is what it asks for, and no two fields in sight may share it. `longest` is in letters.
    pub fn new(label: &'a str, text: &'a mut String, longest: usize) -> Self {
        Self { label, text, longest, hint: None, icon: None, takes_keys: false, selects_all: false, is_compact: false }
    }

    /// What it shows while it is empty, in place of its label.
    pub fn hint(self, hint: String) -> Self {
        Self { hint: Some(hint), ..self }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// For a row of a dense panel.
    pub fn compact(self) -> Self {
        Self { is_compact: true, ..self }
    }

    /// It takes the keys whenever nothing else has them, as the one field of a dialog should.
    pub fn taking_keys(self) -> Self {
        Self { takes_keys: true, ..self }
    }

    /// Its text is selected as it takes the keys, so that typing replaces it.
    pub fn selecting_all(self) -> Self {
        Self { selects_all: true, ..self.taking_keys() }
    }
}

impl Widget for Field<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        // What is pasted may hold the marks that colour words.
        *self.text = text::plain(self.text);
        let (margin, size) = if self.is_compact { (7, 14.0) } else { (MARGIN, 16.0) };
        let hint =
            RichText::new(self.hint.as_deref().unwrap_or(self.label)).font(theme::regular(size - 1.0)).color(MUTED);
        let edit = TextEdit::singleline(self.text).id(Id::new(("typed", self.label))).char_limit(self.longest);
        let edit =
            edit.hint_text(hint).font(theme::medium(size)).desired_width(f32::INFINITY).vertical_align(Align::Center);
        let edit =
            edit.margin(Margin { left: if self.icon.is_some() { 4 * margin } else { margin }, ..Margin::same(margin) });
        let mut shown = ui
            .scope(|ui| {
                ui.visuals_mut().widgets.inactive.bg_stroke = (1.0, LINE).into();
                ui.visuals_mut().selection.stroke.color = GOLD;
                if self.is_compact {
                    let widgets = &mut ui.visuals_mut().widgets;
                    [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active]
                        .into_iter()
                        .for_each(|it| it.corner_radius = 9.into());
                }
                edit.show(ui)
            })
            .inner;
        let response = shown.response.response;
        if let Some(icon) = self.icon {
            paint::icon(
                ui.painter(),
                response.rect.left_center() + vec2(2.0 * f32::from(margin), 0.0),
                icon,
                1.25 * size,
                MUTED,
            );
        }
        clicks::take_every_click(&response);
        // The Enter that ends typing must not press the gold button too.
        if response.lost_focus() {
            take_press(ui.ctx(), Modifiers::NONE, Key::Enter);
        }
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(self.label));
        if self.takes_keys && focus::is_free(ui.ctx()) && !ui.is_sizing_pass() {
            response.request_focus();
            if self.selects_all {
                shown.state.cursor.set_char_range(Some(CCursorRange::two(shown.galley.begin(), shown.galley.end())));
                shown.state.store(ui.ctx(), response.id);
            }
        }
        response
    }
}
