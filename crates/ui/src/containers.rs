//! The surfaces that widgets lie on.

use crate::space;
use egui::{Color32, Frame, InnerResponse, Rect, Sense, Shape, Ui, UiBuilder};

use crate::button::as_button;
use crate::theme::RAISED;
use crate::{Text, layout, paint};

/// A surface as wide as its room, and as tall as its contents.
pub struct Panel {
    is_sunk: bool,
    accent: Option<Color32>,
    rim: Option<Color32>,
    margin: f32,
    fills: bool,
    is_snug: bool,
}

impl Panel {
    pub fn raised() -> Self {
        Self { is_sunk: false, accent: None, rim: None, margin: space::MEDIUM, fills: false, is_snug: false }
    }

    /// Sunk into the panel that it lies on.
    pub fn well() -> Self {
        Self { is_sunk: true, ..Self::raised() }
    }

    pub fn margin(self, margin: f32) -> Self {
        Self { margin, ..self }
    }

    /// Tints it, and gives it a rim of this colour.
    pub fn accent(self, colour: Color32) -> Self {
        Self { accent: Some(colour), ..self }
    }

    /// Gives it a rim of this colour, and no tint.
    pub fn rim(self, colour: Color32) -> Self {
        Self { rim: Some(colour), ..self }
    }

    /// Makes it only as wide as its contents.
    pub fn snug(self) -> Self {
        Self { is_snug: true, ..self }
    }

    /// Its surface alone.
    pub fn shape(&self, rect: Rect) -> Shape {
        let surface = if self.is_sunk { paint::well_shape(rect) } else { paint::panel_shape(rect, self.accent) };
        let rim =
            self.rim.map_or(Shape::Noop, |ink| Shape::rect_stroke(rect, 14, (1.2, ink), egui::StrokeKind::Inside));
        Shape::Vec(vec![surface, rim])
    }

    /// Makes it as tall as its room too.
    pub fn fill(self) -> Self {
        Self { fills: true, ..self }
    }

    pub fn show<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
        let background = ui.painter().add(Shape::Noop);
        let shown = padded(ui, self.margin, self.is_snug, |ui| {
            if self.fills {
                ui.take_available_height();
            }
            contents(ui)
        });
        ui.painter().set(background, self.shape(shown.response.rect));
        shown.inner
    }

    /// With a caption at its top left, and a note at its top right.
    pub fn titled<R>(self, ui: &mut Ui, title: &str, note: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
        self.show(ui, |ui| {
            layout::heading(ui, Text::caption(title), Text::note(note));
            contents(ui)
        })
    }
}

/// One thing in a list.
pub struct Card<'a> {
    tint: Color32,
    margin: f32,
    chosen: bool,
    is_ringed_on_hover: bool,
    is_flat: bool,
    /// Its name as a button, and whether it can be pressed.
    button: Option<(&'a str, bool)>,
}

impl Default for Card<'_> {
    fn default() -> Self {
        Self {
            tint: RAISED,
            margin: space::SMALL,
            chosen: false,
            is_ringed_on_hover: false,
            is_flat: false,
            button: None,
        }
    }
}

impl<'a> Card<'a> {
    /// The whole card takes clicks, but for any buttons on it. One that cannot be pressed is sunk.
    pub fn button(name: &'a str, enabled: bool) -> Self {
        Self { button: Some((name, enabled)), ..Self::default() }
    }

    pub fn tint(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    pub fn margin(self, margin: f32) -> Self {
        Self { margin, ..self }
    }

    pub fn chosen(self, chosen: bool) -> Self {
        Self { chosen, ..self }
    }

    /// It has a surface only while it is pointed at or chosen.
    pub fn flat(self) -> Self {
        Self { is_flat: true, ..self }
    }

    /// For a card that opens something at once.
    pub fn ringed_on_hover(self) -> Self {
        Self { is_ringed_on_hover: true, ..self }
    }

    /// `contents` is told whether the card is pointed at.
    pub fn show<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui, bool) -> R) -> InnerResponse<R> {
        let background = ui.painter().add(Shape::Noop);
        let builder = match self.button {
            Some((name, _)) => UiBuilder::new().id_salt(name).sense(Sense::click_and_drag()),
            None => UiBuilder::new(),
        };
        let InnerResponse { inner, mut response } = ui.scope_builder(builder, |ui| {
            let is_pointed_at = self.button.is_some() && ui.response().hovered();
            padded(ui, self.margin, false, |ui| contents(ui, is_pointed_at)).inner
        });
        if let Some((name, enabled)) = self.button {
            response = as_button(response, name, enabled);
        }
        let is_ringed = self.chosen || self.is_ringed_on_hover && response.hovered();
        let shape = match self.button {
            _ if self.is_flat && !is_ringed && !(self.button.is_some() && response.hovered()) => Shape::Noop,
            Some((_, false)) => paint::well_shape(response.rect),
            button => paint::card_shape(response.rect, self.tint, button.is_some() && response.hovered(), is_ringed),
        };
        ui.painter().set(background, shape);
        InnerResponse { inner, response }
    }
}

fn padded<R>(ui: &mut Ui, margin: f32, is_snug: bool, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    Frame::new().inner_margin(margin).show(ui, |ui| {
        if !is_snug {
            ui.take_available_width();
        }
        ui.vertical(contents).inner
    })
}
