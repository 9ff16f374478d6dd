//! Painting a miniature on its base.

use egui::emath::Rot2;
use egui::epaint::RectShape;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use rangeband_geometry::{Point, Pose};
use rangeband_mat::Mat;
use rangeband_ui::art;
use rangeband_ui::theme::TEXT;
use rangeband_xwing::{FiringArc, Quadrant, Ship, ShipId, Size, View};

use super::bases;
use crate::games::xwing::window::pictures;

/// A picture that lies at any angle needs more texels than it covers.
const SHARP: f32 = 1.3;
/// A shadow is its picture in black, drawn so coarsely that it blurs.
const BLURRED: f32 = 0.4;

/// Where a piece is on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Placing {
    pub centre: Pos2,
    /// Clockwise, in radians.
    pub turn: f32,
    /// Points in a millimetre.
    pub scale: f32,
}

impl Placing {
    pub fn of(mat: &Mat, pose: Pose) -> Self {
        Self { centre: mat.screen(pose.centre()), turn: mat.turn(pose.heading), scale: mat.scale() }
    }

    /// The spot that is so many millimetres to the piece's right, and ahead.
    pub fn at(self, local: Point) -> Pos2 {
        self.centre + Rot2::from_angle(self.turn) * vec2(local.x as f32, -local.y as f32) * self.scale
    }

    pub fn moved_to(self, local: Point) -> Self {
        Self { centre: self.at(local), ..self }
    }

    /// Moved on the screen, whichever way the piece faces.
    pub fn shifted(self, millimetres: Vec2) -> Self {
        Self { centre: self.centre + millimetres * self.scale, ..self }
    }

    /// A rectangle that turns with the piece. Its size and its corners' radius are in millimetres.
    pub fn slab(self, size: Point, radius: f32, fill: Color32) -> RectShape {
        let rect = Rect::from_center_size(self.centre, vec2(size.x as f32, size.y as f32) * self.scale);
        RectShape::filled(rect, radius * self.scale, fill).with_round_to_pixels(false).with_angle(self.turn)
    }

    pub fn paint(self, painter: &Painter, source: &str, width: f32, tint: Color32) {
        self.paint_with(painter, source, width, tint, width * self.scale * SHARP);
    }

    pub fn cast_shadow(self, painter: &Painter, source: &str, width: f32, strength: f32) {
        let texels = width * self.scale.min(3.0) * BLURRED / painter.pixels_per_point();
        self.paint_with(painter, source, width, Color32::BLACK.gamma_multiply(strength), texels);
    }

    fn paint_with(self, painter: &Painter, source: &str, width: f32, tint: Color32, texels: f32) {
        let Some(texture) = art::texture(painter.ctx(), source, texels) else { return };
        let (mut mesh, size) = (Mesh::with_texture(texture.id()), vec2(1.0, texture.aspect_ratio().recip()));
        mesh.add_rect_with_uv(Rect::from_center_size(self.centre, size * width * self.scale), art::WHOLE, tint);
        mesh.rotate(Rot2::from_angle(self.turn), self.centre);
        painter.add(mesh);
    }
}

pub fn extent(size: Size) -> Point {
    Point::new(size.width(), size.length())
}

/// What a base casts on the mat, and the darker copy that gives it its thickness.
pub fn paint_underside(painter: &Painter, placing: Placing, size: Point, colour: Color32) {
    let shadow = placing.shifted(vec2(1.2, 3.0)).slab(size, 2.0, Color32::from_black_alpha(150));
    painter.add(shadow.with_blur_width(5.0 * placing.scale));
    painter.add(placing.shifted(vec2(0.0, 1.5)).slab(size, 1.7, colour.lerp_to_gamma(Color32::BLACK, 0.6)));
}

pub fn paint_base(painter: &Painter, placing: Placing, ship: &Ship, mobile_arc: Quadrant) {
    let plate = bases::base_art(ship);
    placing.paint(painter, &plate.source, plate.width, Color32::WHITE);
    let Some(span) = ship.kind.arcs(mobile_arc).find(|span| span.arc == FiringArc::Mobile) else { return };
    let (half, slope) = (ship.size().length() / 2.0 - 2.0, (span.degrees / 2.0).to_radians().tan());
    let facing = Placing { turn: placing.turn + span.turn.to_radians() as f32, ..placing };
    // On a flank the arc is wider than the base's side, and takes in its corners.
    let (across, short) = (half * slope.min(1.0), half / slope.max(1.0));
    let corners = [(0.0, 0.0), (-across, short), (-across, half), (across, half), (across, short)];
    let mut corners = Vec::from(corners.map(|(x, y)| facing.at(Point::new(x, y))));
    painter.line_segment([corners[2], corners[3]], Stroke::new(2.2 * placing.scale, TEXT));
    corners.dedup_by(|a, b| a.distance(*b) < 0.5);
    painter.add(Shape::convex_polygon(corners, TEXT.gamma_multiply(0.34), Stroke::new(1.0, TEXT)));
}

/// Where a ship's miniature is, over a base that is there.
pub fn figure_on(base: Placing, size: Size) -> Placing {
    base.moved_to(Point::new(0.0, bases::figure_place(size).1))
}

pub fn paint_figure(painter: &Painter, figure: Placing, view: &View, ship: &Ship, tint: Color32) {
    let (source, width) = (pictures::of_ship(view, ship), bases::figure_place(ship.size()).0 as f32);
    let fall = if ship.size() == Size::Large { vec2(3.4, 5.1) } else { vec2(2.0, 2.9) };
    figure.shifted(fall).cast_shadow(painter, &source, width, 0.7 * f32::from(tint.a()) / 255.0);
    figure.paint(painter, &source, width, tint);
}

/// A see-through copy of a ship.
pub fn paint_ghost(painter: &Painter, mat: &Mat, view: &View, ship: ShipId, pose: Pose, opacity: f32) {
    let (mut painter, placing, ship) = (painter.clone(), Placing::of(mat, pose), &view[ship]);
    painter.multiply_opacity(opacity);
    paint_base(&painter, placing, ship, ship.mobile_arc);
    paint_figure(&painter, figure_on(placing, ship.size()), view, ship, Color32::WHITE);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_miniature_stays_on_its_own_base() {
        const PIXELS: u32 = 80;
        for (name, _) in rangeband_assets::folder("art/ships") {
            let picture = art::picture(&format!("ships/{name}")).unwrap();
            let drawn = art::rasterise(&picture, art::WHOLE, Vec2::splat(PIXELS as f32)).unwrap();
            for size in [Size::Small, Size::Large] {
                let (width, ahead) = bases::figure_place(size);
                let along = |pixel: u32| ((f64::from(pixel) + 0.5) / f64::from(PIXELS) - 0.5) * width;
                let solid = drawn.pixels().iter().zip(0..).filter(|(pixel, _)| pixel.alpha() > 127);
                let reach = solid.map(|(_, at)| along(at % PIXELS).abs().max((ahead - along(at / PIXELS)).abs()));
                assert!(reach.fold(0.0, f64::max) <= size.length() / 2.0, "{name} on {size:?}");
            }
        }
    }
}
