//! Widgets that float over the mat.

use egui::emath::{GuiRounding, TSTransform};
use egui::{Align2, Area, Context, Id, LayerId, Order, Rect, Sense, Ui, UiBuilder, Vec2};

/// Lays `contents` out in as much of `room` as they need, against one of its corners or sides. Gives their place.
///
/// An egui `Area` alone would hide them in their first frame, and misplace them in each frame in which they grow.
pub fn float<R>(
    ctx: &Context,
    name: &str,
    anchor: Align2,
    room: Rect,
    contents: impl FnOnce(&mut Ui) -> R,
) -> (R, Rect) {
    let place = |size| {
        let rect = anchor.align_size_within_rect(size, room);
        Rect::from_min_size(rect.min.round_to_pixels(ctx.pixels_per_point()), size)
    };
    let expected = place(last_size(ctx, name));
    let layer = claim(ctx, name, expected);
    let builder = UiBuilder::new().layer_id(layer).max_rect(Rect::from_min_size(expected.min, room.size()));
    let mut ui = Ui::new(ctx.clone(), layer.id.with("contents"), builder);
    ui.set_clip_rect(ctx.viewport_rect().expand2(room.size()));
    let inner = contents(&mut ui);
    let rect = place(ui.min_rect().size().round_ui());
    if (rect.size() - expected.size()).length() > 0.1 {
        ctx.data_mut(|data| data.insert_temp(layer.id, rect.size()));
        ctx.transform_layer_shapes(layer, TSTransform::from_translation(rect.min - expected.min));
        ctx.request_repaint();
        return (inner, rect);
    }
    (inner, expected)
}

/// The size of what floats under this name, when it was last shown.
pub fn last_size(ctx: &Context, name: &str) -> Vec2 {
    ctx.data(|data| data.get_temp(layer(name).id)).unwrap_or_default()
}

pub fn layer(name: &str) -> LayerId {
    LayerId::new(Order::Middle, Id::new(("floating", name)))
}

/// Keeps the mouse from whatever lies under this part of the window, and gives the layer to draw on there.
pub fn claim(ctx: &Context, name: &str, rect: Rect) -> LayerId {
    let layer = layer(name);
    let area = Area::new(layer.id).order(layer.order).fixed_pos(rect.min).constrain(false).fade_in(false);
    area.sense(Sense::CLICK | Sense::DRAG).show(ctx, |ui| ui.set_min_size(rect.size()));
    layer
}
