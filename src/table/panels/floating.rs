//! A panel that floats over the mat.

use egui::{Id, ScrollArea, Sides, Ui};
use egui_phosphor::regular as icon;
use rangeband_text::tr;
use rangeband_ui::{Button, Panel, Text, space};

const HEADER: f32 = 24.0;

/// Panels stack from their dock's corner, in the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dock {
    TopLeft,
    BottomLeft,
    TopRight,
    /// On the mat, next to the right column. In a narrow window it is a part of that column.
    BesideRight,
    /// Over the overview map.
    BottomRight,
    OverLog,
    /// Over the gold button.
    OverButtons,
}

/// It is as tall as its contents, and scrolls if there is less room than that.
pub struct Floating<'a> {
    pub(super) name: &'a str,
    pub(super) dock: Dock,
    pub(super) width: Option<f32>,
    pub(super) most: f32,
    pub(super) least: f32,
    title: Option<Text>,
    surface: Option<Panel>,
}

impl<'a> Floating<'a> {
    /// No two panels in sight may share a name.
    pub fn new(name: &'a str, dock: Dock) -> Self {
        let surface = Some(Panel::raised().margin(space::SNUG));
        Self { name, dock, width: None, most: f32::INFINITY, least: 60.0, title: None, surface }
    }

    /// Left out, it is as wide as its dock.
    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn margin(self, margin: f32) -> Self {
        Self { surface: self.surface.map(|surface| surface.margin(margin)), ..self }
    }

    /// Its greatest height.
    pub fn most(self, most: f32) -> Self {
        Self { most, ..self }
    }

    /// With less height than this to be had, it is not shown.
    pub fn least(self, least: f32) -> Self {
        Self { least, ..self }
    }

    /// Gives it a header, with a button that folds the rest away.
    pub fn titled(self, title: Text) -> Self {
        Self { title: Some(title), ..self }
    }

    pub fn on(self, surface: Panel) -> Self {
        Self { surface: Some(surface), ..self }
    }

    /// For contents that draw their own surface.
    pub fn bare(self) -> Self {
        Self { surface: None, ..self }
    }

    /// `None` while it is folded.
    pub(super) fn show<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
        let inside = |ui: &mut Ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing.y = 6.0;
            let is_open = self.title.is_none_or(|title| show_header(ui, self.name, title));
            let area = ScrollArea::vertical().auto_shrink([false, true]).min_scrolled_height(0.0);
            is_open.then(|| area.show(ui, contents).inner)
        };
        match self.surface {
            Some(surface) => surface.show(ui, inside),
            None => inside(ui),
        }
    }
}

/// Says whether the panel is open.
fn show_header(ui: &mut Ui, name: &str, title: Text) -> bool {
    let words = title.words().to_owned();
    let fold = |ui: &mut Ui| show_fold_button(ui, name, &words, HEADER);
    Sides::new().height(HEADER).shrink_left().show(ui, |ui| ui.add(title), fold).1
}

/// Says whether the panel of this name is open.
pub fn show_fold_button(ui: &mut Ui, name: &str, title: &str, side: f32) -> bool {
    let id = Id::new(("folded", name));
    let is_folded = ui.data(|data| data.get_temp(id).unwrap_or(false));
    let (sign, label) = if is_folded { (icon::CARET_DOWN, "panel-unfold") } else { (icon::CARET_UP, "panel-fold") };
    if ui.add(Button::flat(sign, tr!(label, panel = title)).height(side)).clicked() {
        ui.data_mut(|data| data.insert_temp(id, !is_folded));
    }
    !is_folded
}
