//! Pictures and icons, as widgets.

use egui::{Color32, CornerRadius, Response, Sense, Ui, Widget};

use crate::{art, paint};

/// A picture under `assets/art`, cropped to fill its room.
pub struct Picture<'a> {
    pub source: &'a str,
    pub size: egui::Vec2,
    pub corners: CornerRadius,
    pub tint: Color32,
}

impl<'a> Picture<'a> {
    pub fn new(source: &'a str, size: egui::Vec2) -> Self {
        Self { source, size, corners: CornerRadius::same(10), tint: Color32::WHITE }
    }
}

impl Widget for Picture<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let (rect, response) = ui.allocate_exact_size(self.size, Sense::hover());
        art::cover(ui.painter(), self.source, rect, self.corners, self.tint);
        response
    }
}

/// One of Phosphor's icons. It only adorns words, so screen readers pass over it.
pub struct Icon {
    pub sign: &'static str,
    pub size: f32,
    pub colour: Color32,
}

impl Widget for Icon {
    fn ui(self, ui: &mut Ui) -> Response {
        let (rect, response) = ui.allocate_exact_size(egui::Vec2::splat(self.size), Sense::hover());
        paint::icon(ui.painter(), rect.center(), self.sign, self.size, self.colour);
        response
    }
}
