//! The one button.

mod face;

use egui::response::Flags;
use egui::{CursorIcon, Id, Key, Modifiers, Rect, Response, Ui, Widget, WidgetInfo, WidgetType, vec2};
use egui_phosphor::regular as icon;
use rangeband_text::{self as text, Explanation, Tone};

use crate::keys::take_press;
use crate::theme::TEXT;
use crate::{clicks, focus, paint, space, theme, tutorial_targets};

#[derive(Clone, Debug, Default)]
pub struct Button {
    label: String,
    icon: Option<&'static str>,
    art: Option<&'static str>,
    badge: Option<(Tone, String)>,
    /// A second, smaller line. A button that has one reads from the left, as a row in a list.
    note: Option<String>,
    help: String,
    icon_only: bool,
    tile: bool,
    is_list_entry: bool,
    is_flat: bool,
    primary: bool,
    chosen: bool,
    disabled: bool,
    repeats: bool,
    leaves_enter: bool,
    is_ticking: bool,
    reason: Option<Explanation>,
    min_size: egui::Vec2,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// The one gold button of a screen. It also answers Enter.
    pub fn primary(label: impl Into<String>) -> Self {
        Self { primary: true, ..Self::new(label) }
    }

    /// The label shows as a tooltip.
    pub fn icon_only(icon: &'static str, label: impl Into<String>) -> Self {
        Self { icon_only: true, ..Self::new(label).icon(icon) }
    }

    /// An icon in a bar of tools.
    pub fn flat(icon: &'static str, label: impl Into<String>) -> Self {
        Self::icon_only(icon, label).without_surface()
    }

    /// It has a surface only while it is pointed at or chosen.
    pub fn without_surface(self) -> Self {
        Self { is_flat: true, ..self }
    }

    /// Its icon, its label and a note, one above another.
    pub fn tile(icon: &'static str, label: impl Into<String>, note: String) -> Self {
        Self { tile: true, ..Self::new(label).icon(icon).note(note) }
    }

    /// A line in a table of contents, which has a surface only when it is pointed at or chosen.
    pub fn list_entry(label: impl Into<String>) -> Self {
        Self { is_list_entry: true, ..Self::new(label) }
    }

    pub fn tick_box(label: impl Into<String>, is_ticked: bool) -> Self {
        Self::new(label).icon(if is_ticked { icon::CHECK_SQUARE } else { icon::SQUARE }).chosen(is_ticked)
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn art(self, art: &'static str) -> Self {
        Self { art: Some(art), ..self }
    }

    /// A piece's number on its side's sign. Such a button reads from the left.
    pub fn badge(self, tone: Tone, number: String) -> Self {
        Self { badge: Some((tone, number)), note: self.note.or(Some(String::new())), ..self }
    }

    pub fn note(self, note: impl Into<String>) -> Self {
        Self { note: Some(note.into()), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub fn chosen(self, chosen: bool) -> Self {
        Self { chosen, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    /// For a button that steps or counts. Any other takes a double click as one.
    pub fn repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    /// For a gold button while Enter has another use.
    pub fn leaving_enter(self, leaves_enter: bool) -> Self {
        Self { leaves_enter, ..self }
    }

    /// For a label that changes by itself, as a clock's does. A press and the keyboard's focus outlast the change.
    pub fn ticking(self) -> Self {
        Self { is_ticking: true, ..self }
    }

    /// A barred action stays in view, and says why it is barred.
    pub fn barred(self, reason: Option<Explanation>) -> Self {
        Self { disabled: self.disabled || reason.is_some(), reason, ..self }
    }

    /// It is as wide as its words, unless this or a justified layout makes it wider.
    pub fn min_width(self, width: f32) -> Self {
        Self { min_size: vec2(width, self.min_size.y), ..self }
    }

    /// One of the heights in [`space`]. Left out, it is [`space::CONTROL`].
    pub fn height(self, height: f32) -> Self {
        Self { min_size: vec2(self.min_size.x, height), ..self }
    }

    fn name(&self) -> String {
        self.badge.as_ref().map_or(self.label.clone(), |(_, number)| format!("{number} {}", self.label))
    }

    fn wanted_size(&self, ui: &Ui) -> egui::Vec2 {
        let height = if self.min_size.y > 0.0 { self.min_size.y } else { space::CONTROL };
        let measure = |words: &str, font| paint::line(ui.painter(), words, font, TEXT, f32::INFINITY).size().x;
        let label = measure(&self.label, if self.primary { theme::bold(17.0) } else { theme::medium(14.5) });
        let note = self.note.as_ref().map_or(0.0, |note| measure(note, theme::regular(12.5)));
        let sign = if self.icon.or(self.art).is_some() || self.badge.is_some() { 28.0 } else { 0.0 };
        let width = if self.icon_only { height } else { label.max(note) + sign + 2.0 * space::MEDIUM };
        vec2(width.max(self.min_size.x).min(ui.available_width()), height)
    }

    fn respond(&self, ui: &Ui, mut response: Response) -> Response {
        let rect = response.rect;
        if self.chosen {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_toggled(true.into()));
        }
        if self.repeats {
            clicks::take_every_click(&response);
        }
        if self.primary {
            tutorial_targets::gold(ui.ctx(), rect);
        }
        let glow = ui.ctx().animate_bool(response.id, response.hovered() && !self.disabled);
        self.draw(ui, rect, if response.is_pointer_button_down_on() { -0.6 * glow } else { glow });
        match &self.reason {
            Some(reason) => paint::reason_tooltip(&response, reason),
            None if self.icon_only || !self.help.is_empty() => paint::tooltip(&response, &self.label, &self.help),
            None => {}
        }
        let on_top = ui.ctx().memory(|memory| memory.allows_interaction(ui.layer_id()));
        let entered = self.primary
            && !self.leaves_enter
            && on_top
            && !ui.ctx().text_edit_focused()
            && take_press(ui.ctx(), Modifiers::NONE, Key::Enter);
        if entered {
            response.flags.insert(Flags::FAKE_PRIMARY_CLICKED);
        }
        if self.disabled {
            response.flags.remove(Flags::CLICKED | Flags::FAKE_PRIMARY_CLICKED);
        }
        if response.clicked() {
            ui.ctx().request_repaint();
        }
        response
    }
}

impl Widget for Button {
    fn ui(self, ui: &mut Ui) -> Response {
        let ((id, rect), name) = (ui.allocate_space(self.wanted_size(ui)), self.name());
        // The label is part of the id, so that a press cannot end as a click on whatever took the button's place.
        let id = id.with(if self.is_ticking { "" } else { &name });
        let response = ui.interact(rect, id, focus::sense(ui, rect));
        self.respond(ui, as_button(response, &name, !self.disabled))
    }
}

/// An area that takes clicks and has a name, for things that paint and place themselves.
pub fn clickable(ui: &Ui, rect: Rect, label: &str, enabled: bool) -> Response {
    let id = Id::new((ui.id(), label, rect.min.x as i32, rect.min.y as i32));
    as_button(ui.interact(rect, id, focus::sense(ui, rect)), label, enabled)
}

pub(crate) fn as_button(response: Response, label: &str, enabled: bool) -> Response {
    let response = focus::offer(clicks::forgive_slip(response));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, enabled, text::plain(label)));
    tutorial_targets::name(&response.ctx, response.rect, label);
    if enabled { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
}
