//! The whole table in small, with the part that is in sight. A click or a drag on it moves the camera.

use bevy::prelude::Component;
use egui::{Color32, CursorIcon, Mesh, Rect, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use rangeband_geometry::Point;
use rangeband_text::tr;
use rangeband_ui::theme::{INK, LINE, TEXT, WELL, mix};

use crate::{Edge, Footprint, Mat, Token};

/// Nothing is drawn smaller than this many points from its middle.
const SMALLEST_RADIUS: f32 = 3.2;
/// Past this many pieces, each is a plain square.
const MOST_OUTLINES: usize = 100;

/// A token that has this and a [`Footprint`] is on the overview map.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct MapColour(pub Color32);

pub struct Overview<'a> {
    pub pieces: Vec<(&'a Token, &'a Footprint, &'a MapColour)>,
    /// The sides' own edges.
    pub edges: Vec<(Edge, Color32)>,
}

impl Overview<'_> {
    /// It is as wide as its room.
    pub fn show(mut self, ui: &mut Ui, mat: &mut Mat, height: f32) {
        // The keys pan by themselves, so it takes no focus.
        let (room, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, tr!("mat-overview")));
        let (bottom, size, painter) = (mat.bottom(), mat.surface.size, ui.painter_at(room));
        let scale = (room.shrink(3.0).size() / bottom.on_screen(size).abs()).min_elem();
        let spot = |point: Point| room.center() + bottom.on_screen(point - size * 0.5) * scale;
        let table = Rect::from_two_pos(spot(Point::new(0.0, 0.0)), spot(size));
        painter.rect_filled(room, 8, INK);
        painter.rect(table, 2, mix(WELL, LINE, 0.25), Stroke::new(1.0, LINE), StrokeKind::Outside);
        let sight = Rect::from_two_pos(spot(mat.table(mat.clear.min)), spot(mat.table(mat.clear.max)));
        let sight = sight.intersect(room.shrink(1.0));
        painter.rect_filled(sight, 3, TEXT.gamma_multiply(0.08));
        for (edge, colour) in self.edges {
            painter.line_segment(edge.ends(size).map(spot), Stroke::new(2.0, colour));
        }

        if self.pieces.len() > MOST_OUTLINES {
            let mut squares = Mesh::default();
            for (token, _, &MapColour(colour)) in self.pieces {
                let square = Rect::from_center_size(spot(token.pose().centre()), egui::Vec2::splat(SMALLEST_RADIUS));
                squares.add_colored_rect(square, colour);
            }
            painter.add(squares);
        } else {
            self.pieces.sort_by_cached_key(|(_, footprint, _)| std::cmp::Reverse(footprint.radius().to_bits()));
            for (token, footprint, &MapColour(colour)) in self.pieces {
                let middle = spot(token.pose().centre());
                let enlarged = (SMALLEST_RADIUS / (footprint.radius() as f32 * scale).max(0.01)).max(1.0);
                let outline =
                    footprint.roughly_at(token.pose()).map(|corner| middle + (spot(corner) - middle) * enlarged);
                painter.add(Shape::convex_polygon(outline.collect(), colour, Stroke::NONE));
            }
        }
        painter.rect_stroke(sight, 3, Stroke::new(1.2, TEXT), StrokeKind::Inside);
        if let Some(at) = response.on_hover_cursor(CursorIcon::Move).interact_pointer_pos() {
            mat.look_at(size * 0.5 + bottom.on_table((table.clamp(at) - room.center()) / scale));
        }
    }
}
