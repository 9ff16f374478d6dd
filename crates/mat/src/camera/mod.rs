//! Which part of the table is in sight, and the one conversion between the table and the screen.

mod by_hand;
mod framing;

use bevy::camera::ScalingMode;
use bevy::prelude::{Camera2d, Projection, Quat, Res, Resource, Single, Transform, With};
use egui::{Painter, Pos2, Rect, Vec2};
use rangeband_geometry::Point;

pub use self::by_hand::{ZOOM_STEP, move_camera};
use self::framing::Framing;
pub use self::framing::{frame_action, glide_camera};
use crate::{Canvas, Edge};

/// What a game says about its table.
#[derive(Clone, Debug)]
pub struct Surface {
    /// The corner opposite the origin.
    pub size: Point,
    /// The edge that is at the foot of the screen, until the player turns the view.
    pub bottom: Edge,
    /// The most points to one unit of the table at which the camera frames the action by itself.
    pub closest: f32,
    pub backdrop: &'static str,
    /// `None` for a game in which nothing is measured. Its backdrop fills the window, and its view does not turn.
    pub ruler: Option<fn(f64) -> String>,
}

impl Surface {
    /// How far an arrow key moves a piece: a round length, between a thousandth and a hundredth of the table.
    pub(super) fn nudge(&self) -> f64 {
        10_f64.powi(self.size.x.log10().floor() as i32 - 2)
    }
}

/// Where the camera looks, and how closely.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Aim {
    /// What is in the middle of the mat's rectangle.
    middle: Point,
    scale: f32,
}

#[derive(Resource, Debug)]
pub struct Mat {
    pub surface: Surface,
    /// The part of the window that shows it. Whoever lays out the frame sets it.
    pub rect: Rect,
    /// The part of `rect` that no panel covers. The action is framed in it, and labels keep to it.
    pub clear: Rect,
    bottom: Edge,
    aim: Aim,
    framing: Framing,
}

impl Mat {
    pub fn new(surface: Surface) -> Self {
        let rect = Rect::from_min_size(Pos2::ZERO, Vec2::splat(752.0));
        let aim = Aim { middle: surface.size * 0.5, scale: rect.width() / surface.size.x.max(surface.size.y) as f32 };
        Self { bottom: surface.bottom, surface, rect, clear: rect, aim, framing: Framing::default() }
    }

    /// Screen points in one unit of the table.
    pub fn scale(&self) -> f32 {
        self.aim.scale
    }

    /// The table's edge that is at the foot of the screen.
    pub fn bottom(&self) -> Edge {
        self.bottom
    }

    /// Where the whole table would be drawn, in sight or not.
    pub fn whole(&self) -> Rect {
        Rect::from_two_pos(self.screen(Point::new(0.0, 0.0)), self.screen(self.surface.size))
    }

    pub fn screen(&self, point: Point) -> Pos2 {
        self.screen_with(self.aim, point)
    }

    fn screen_with(&self, aim: Aim, point: Point) -> Pos2 {
        self.rect.center() + self.bottom.on_screen(point - aim.middle) * aim.scale
    }

    pub fn table(&self, at: Pos2) -> Point {
        self.aim.middle + self.bottom.on_table((at - self.rect.center()) / self.scale())
    }

    /// The aim that puts a spot of the table at a place on the screen.
    fn aim_with(&self, spot: Point, at: Pos2, scale: f32) -> Aim {
        Aim { middle: spot - self.bottom.on_table((at - self.rect.center()) / scale), scale }
    }

    pub fn line(&self, points: impl IntoIterator<Item = Point>) -> Vec<Pos2> {
        points.into_iter().map(|point| self.screen(point)).collect()
    }

    pub fn area(&self, rect: rangeband_geometry::Rect) -> Rect {
        Rect::from_two_pos(self.screen(rect.min), self.screen(rect.max))
    }

    /// How far clockwise from straight up a heading is drawn, in radians.
    pub fn turn(&self, heading: f64) -> f32 {
        (heading + self.bottom.degrees()).to_radians() as f32
    }

    /// Draws over the tokens and under the panels.
    pub fn painter(&self, canvas: &Canvas) -> Painter {
        canvas.ui("mat").painter().with_clip_rect(self.rect)
    }

    /// Turns the view at once, round what is in the middle of it.
    pub fn turn_to(&mut self, bottom: Edge) {
        let middle = self.table(self.clear.center());
        self.bottom = bottom;
        self.aim = self.aim_with(middle, self.clear.center(), self.scale());
        self.framing.start_over();
    }
}

pub fn aim_camera(
    canvas: Res<Canvas>,
    mat: Res<Mat>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    let window = canvas.ctx.viewport_rect();
    let (middle, size) = (mat.table(window.center()), window.size() / mat.scale());
    *transform =
        Transform::from_xyz(middle.x as f32, middle.y as f32, 0.0).with_rotation(Quat::from_rotation_z(mat.turn(0.0)));
    if let Projection::Orthographic(flat) = &mut *projection {
        flat.scaling_mode = ScalingMode::Fixed { width: size.x, height: size.y };
    }
}

#[cfg(test)]
mod tests {
    use egui::{pos2, vec2};

    use super::*;

    pub const EDGES: [Edge; 4] = [Edge::South, Edge::East, Edge::North, Edge::West];

    pub fn mat(bottom: Edge) -> Mat {
        let surface = Surface { size: Point::new(900.0, 600.0), bottom, closest: 1.75, backdrop: "", ruler: None };
        let rect = Rect::from_min_size(Pos2::ZERO, vec2(1600.0, 900.0));
        Mat { rect, clear: Rect::from_min_max(pos2(320.0, 72.0), pos2(1360.0, 780.0)), ..Mat::new(surface) }
    }

    #[test]
    fn any_edge_can_be_at_the_foot_with_headings_turned_to_match() {
        for mat in EDGES.map(mat) {
            let [left, right] = mat.bottom.ends(mat.surface.size).map(|end| mat.screen(end));
            assert_eq!([left, right], [mat.whole().left_bottom(), mat.whole().right_bottom()]);
            let (from, to) = (Point::new(100.0, 200.0), Point::new(100.0, 300.0));
            let drawn = (mat.screen(to) - mat.screen(from)).normalized();
            assert!((drawn - vec2(mat.turn(0.0).sin(), -mat.turn(0.0).cos())).length() < 1e-4);
            assert!(mat.table(mat.screen(from)).distance(from) < 1e-3);
        }
    }

    #[test]
    fn the_view_turns_round_what_is_in_its_middle() {
        let mut mat = mat(Edge::South);
        let middle = mat.table(mat.clear.center());
        mat.turn_to(Edge::West);
        assert!(mat.screen(middle).distance(mat.clear.center()) < 0.01);
    }
}
