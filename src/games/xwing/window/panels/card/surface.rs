//! What every card is made of: a frame with one corner cut, a picture, and text on ivory.

use egui::epaint::{Vertex, WHITE_UV};
use egui::{Color32, Frame, Margin, Mesh, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};
use rangeband_text::plain;
use rangeband_ui::theme::{self, INK, PANEL, RAISED, TEXT, hex, mix};
use rangeband_ui::{Text, art};

/// Between a card's edge and what is on it.
pub const MARGIN: f32 = 12.0;
const CORNER: f32 = 13.0;
const CUT: f32 = 28.0;
/// The height of a backdrop over its width. It fades out at its foot, and loses its top if it is too tall.
const BACKDROP_SHAPE: f32 = 400.0 / 280.0;

fn outline(rect: Rect, corner: f32) -> Vec<Pos2> {
    let hubs = rect.shrink(corner);
    let rounded =
        [hubs.right_bottom(), hubs.left_bottom(), hubs.left_top()].into_iter().zip(0u8..).flat_map(|(hub, nth)| {
            (0..=5u8).map(move |step| {
                hub + corner * Vec2::angled((f32::from(nth) * 90.0 + f32::from(step) * 18.0).to_radians())
            })
        });
    rounded.chain([rect.right_top() - vec2(CUT, 0.0), rect.right_top() + vec2(0.0, CUT)]).collect()
}

fn filled(mut mesh: Mesh, vertices: impl IntoIterator<Item = Vertex>) -> Shape {
    mesh.vertices.extend(vertices);
    (2..mesh.vertices.len() as u32).for_each(|next| mesh.add_triangle(0, next - 1, next));
    mesh.into()
}

pub fn frame(rect: Rect, tint: Color32) -> Shape {
    let edge = outline(rect.shrink(1.0), CORNER);
    let down = |at: Pos2| ((at.y - rect.top()) / rect.height()).clamp(0.0, 1.0);
    let shade = |&pos: &Pos2| Vertex { pos, uv: WHITE_UV, color: mix(mix(PANEL, tint, 0.13), PANEL, down(pos)) };
    let fill = filled(Mesh::default(), edge.iter().map(shade));
    // egui's own shaded strokes never compare equal, and would keep the window awake.
    let ink = |at: Pos2| mix(mix(tint, TEXT, 0.2), mix(tint, INK, 0.5), down(at));
    let (foot, head): (Vec<Pos2>, Vec<Pos2>) = edge.iter().partition(|at| at.y > rect.center().y);
    let side = |top: Pos2, bottom: Pos2| {
        let corners = [(top, -1.0), (top, 1.0), (bottom, 1.0), (bottom, -1.0)];
        filled(Mesh::default(), corners.map(|(at, x)| Vertex { pos: at + vec2(x, 0.0), uv: WHITE_UV, color: ink(at) }))
    };
    let sides = [(head.first(), foot.last()), (head.last(), foot.first())];
    let sides = Vec::from_iter(sides.into_iter().filter_map(|(top, bottom)| Some(side(*top?, *bottom?))));
    let ends = [(head, rect.min), (foot, rect.max)].map(|(line, at)| Shape::line(line, Stroke::new(2.0, ink(at))));
    let shadow = theme::SHADOW.as_shape(rect.with_min_y(rect.top() + CUT), CORNER);
    Shape::Vec(vec![shadow.into(), fill, Shape::Vec(sides), Shape::Vec(ends.into())])
}

/// Fills the top of a card, whose frame it stays inside.
pub fn backdrop(painter: &Painter, top: Rect, source: &str, tint: Color32) {
    let rect = top.shrink(4.0);
    let Some(texture) = art::texture(painter.ctx(), source, rect.width()) else { return };
    let tall = (rect.width() * BACKDROP_SHAPE).max(rect.height());
    let vertex = |pos: Pos2| Vertex {
        pos,
        uv: pos2((pos.x - rect.left()) / rect.width(), 1.0 - (rect.bottom() - pos.y) / tall),
        color: tint,
    };
    painter.add(filled(Mesh::with_texture(texture.id()), outline(rect, CORNER - 3.0).into_iter().map(vertex)));
}

/// A card's own words. They are dimmed if it does nothing just now.
pub fn show_on_ivory(ui: &mut Ui, words: &str, is_spent: bool) {
    let (fill, ink) = if is_spent { (RAISED, theme::MUTED) } else { (hex(0xF6EBD4), hex(0x1B1610)) };
    let plate = Frame::new().fill(fill).corner_radius(8).inner_margin(Margin::symmetric(10, 6));
    plate.show(ui, |ui| {
        ui.take_available_width();
        ui.add(Text::note(plain(words)).colour(ink));
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_is_the_same_each_time_so_that_the_window_can_sleep() {
        let rect = Rect::from_min_size(Pos2::ZERO, vec2(288.0, 572.0));
        assert!(frame(rect, TEXT) == frame(rect, TEXT));
    }
}
