//! A gold handle on the mat, by which a side of a zone or of the table is dragged. The keyboard has the form.

use egui::{CursorIcon, Id, Pos2, Rect, Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType, vec2};
use rangeband_geometry::Point;
use rangeband_mat::Mat;
use rangeband_ui::theme::{GOLD, INK};

const SIZE: Vec2 = vec2(36.0, 10.0);

pub struct Handle {
    pub response: Response,
    size: Vec2,
}

/// Something on the mat that can be clicked and dragged, and that Tab passes over.
pub fn grip(ui: &Ui, rect: Rect, id: Id, label: &str) -> Response {
    let response = ui.interact(rect, id, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, rangeband_text::plain(label)));
    response
}

impl Handle {
    /// At a spot of the table, to be dragged along `way`.
    pub fn new(ui: &Ui, mat: &Mat, id: Id, (at, way): (Point, Point), label: &str) -> Self {
        let (size, cursor) = match mat.bottom().on_screen(way).x == 0.0 {
            true => (SIZE, CursorIcon::ResizeVertical),
            false => (SIZE.yx(), CursorIcon::ResizeHorizontal),
        };
        let rect = Rect::from_center_size(mat.screen(at), size).expand(5.0);
        Self { response: grip(ui, rect, id, label).on_hover_and_drag_cursor(cursor), size }
    }

    pub fn is_lit(&self) -> bool {
        self.response.hovered() || self.response.dragged()
    }

    /// Gives the room that it takes.
    pub fn draw(&self, ui: &Ui, centre: Pos2) -> Rect {
        let rect = Rect::from_center_size(centre, self.size).expand(if self.is_lit() { 2.0 } else { 0.0 });
        ui.painter().rect(rect, 6, GOLD, (1.5, INK), StrokeKind::Outside);
        rect
    }
}
