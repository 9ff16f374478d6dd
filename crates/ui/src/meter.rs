//! A bar that is partly full.

use egui::{Color32, Response, Sense, Stroke, StrokeKind, Ui, Widget, WidgetInfo, WidgetType, vec2};
use rangeband_text as text;

use crate::theme::{INK, LINE};

pub struct Meter {
    share: f64,
    colour: Color32,
    width: f32,
    label: Option<String>,
}

impl Meter {
    /// `share` is from 0 to 1.
    pub fn new(share: f64, colour: Color32) -> Self {
        Self { share, colour, width: f32::INFINITY, label: None }
    }

    /// Left out, it is as wide as its room.
    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// For screen readers, where no words beside it say the same.
    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }
}

impl Widget for Meter {
    fn ui(self, ui: &mut Ui) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(self.width.min(ui.available_width()), 8.0), Sense::hover());
        ui.painter().rect(rect, 4, INK, Stroke::new(1.0, LINE), StrokeKind::Inside);
        let full = rect.with_max_x(rect.left() + rect.width() * self.share.clamp(0.0, 1.0) as f32);
        ui.painter().rect_filled(full, 4, self.colour);
        if let Some(label) = self.label {
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text::plain(&label)));
        }
        response
    }
}
