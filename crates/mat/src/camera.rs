//! Which part of the table is in sight, and the one conversion between the table and the screen.

use bevy::camera::ScalingMode;
use bevy::prelude::{Camera2d, Local, Projection, Quat, Res, ResMut, Resource, Single, Transform, With};
use egui::{Event, Painter, Pos2, Rect, Vec2, pos2, vec2};
use rangeband_geometry::Point;
use rangeband_storage::settings::{self, Control};

use crate::scrolling::Scroll;
use crate::{Canvas, MatInput};

const ZOOM_LIMITS: (f32, f32) = (0.75, 10.0);
pub(super) const ZOOM_STEP: f32 = 1.5;
const KEY_PAN_POINTS_A_SECOND: f32 = 700.0;

/// What a game says about its table.
#[derive(Clone, Debug)]
pub struct Surface {
    /// The corner opposite the origin.
    pub size: Point,
    /// Whether the edge at y = 0 is drawn at the top.
    pub turned: bool,
    pub backdrop: &'static str,
    /// `None` for a game in which nothing is measured.
    pub ruler: Option<fn(f64) -> String>,
}

impl Surface {
    /// How far an arrow key moves a piece: a round length, between a thousandth and a hundredth of the table.
    pub(super) fn nudge(&self) -> f64 {
        10_f64.powi(self.size.x.log10().floor() as i32 - 2)
    }
}

#[derive(Resource, Clone, Debug)]
pub struct Mat {
    pub surface: Surface,
    /// The part of the window that shows it. Whoever lays out the frame sets it.
    pub rect: Rect,
    /// What is in the middle of `rect`, in shares of the table's width and height as it is drawn.
    middle: Pos2,
    /// At 1 the whole table just fits.
    zoom: f32,
}

impl Mat {
    pub fn new(surface: Surface) -> Self {
        Self { surface, rect: Rect::from_min_size(Pos2::ZERO, Vec2::splat(752.0)), middle: pos2(0.5, 0.5), zoom: 1.0 }
    }

    fn size(&self) -> Vec2 {
        vec2(self.surface.size.x as f32, self.surface.size.y as f32)
    }

    /// Screen points in one unit of the table.
    pub fn scale(&self) -> f32 {
        (self.rect.size() / self.size()).min_elem() * self.zoom
    }

    /// Where the whole table would be drawn, in sight or not.
    pub fn whole(&self) -> Rect {
        let size = self.size() * self.scale();
        Rect::from_min_size(self.rect.center() - self.middle.to_vec2() * size, size)
    }

    pub fn screen(&self, point: Point) -> Pos2 {
        let (whole, offset) = (self.whole(), vec2(point.x as f32, -point.y as f32) * self.scale());
        if self.surface.turned { whole.right_top() - offset } else { whole.left_bottom() + offset }
    }

    pub fn table(&self, at: Pos2) -> Point {
        let whole = self.whole();
        let offset = if self.surface.turned { whole.right_top() - at } else { at - whole.left_bottom() } / self.scale();
        Point::new(offset.x.into(), (-offset.y).into())
    }

    pub fn line(&self, points: impl IntoIterator<Item = Point>) -> Vec<Pos2> {
        points.into_iter().map(|point| self.screen(point)).collect()
    }

    pub fn area(&self, rect: rangeband_geometry::Rect) -> Rect {
        Rect::from_two_pos(self.screen(rect.min), self.screen(rect.max))
    }

    /// How far clockwise from straight up a heading is drawn, in radians.
    pub fn turn(&self, heading: f64) -> f32 {
        (heading + if self.surface.turned { 180.0 } else { 0.0 }).to_radians() as f32
    }

    /// Draws over the tokens, and never outside the mat.
    pub fn painter(&self, canvas: &Canvas) -> Painter {
        canvas.ui("mat").painter().with_clip_rect(self.rect)
    }

    pub fn is_fitted(&self) -> bool {
        self.zoom == 1.0 && self.middle == pos2(0.5, 0.5)
    }

    pub(super) fn fitted(&self) -> Self {
        Self { rect: self.rect, ..Self::new(self.surface.clone()) }
    }

    pub fn fit(&mut self) {
        (self.zoom, self.middle) = (1.0, pos2(0.5, 0.5));
    }

    /// Some of the table always stays in the middle of the picture, so that nobody gets lost.
    pub(super) fn pan(&mut self, by: Vec2) {
        self.middle = (self.middle - by / self.whole().size()).clamp(Pos2::ZERO, pos2(1.0, 1.0));
    }

    pub(super) fn zoom_at(&mut self, at: Pos2, factor: f32) {
        let held = self.table(at);
        self.zoom = (self.zoom * factor).clamp(ZOOM_LIMITS.0, ZOOM_LIMITS.1);
        self.pan(at - self.screen(held));
    }
}

pub fn move_camera(canvas: Res<Canvas>, mat_input: Res<MatInput>, mut mat: ResMut<Mat>, mut kind: Local<Scroll>) {
    let (scroll, pinch, seconds) = canvas.ctx.input(|input| {
        for event in &input.events {
            if let Event::MouseWheel { unit, delta, .. } = *event {
                kind.note(input.time, unit, delta, cfg!(windows));
            }
        }
        (input.smooth_scroll_delta, input.zoom_delta(), input.stable_dt)
    });
    let pans = kind.pans(settings::in_force().scrolling);
    let (by, factor) = if pans { (scroll, pinch) } else { (vec2(scroll.x, 0.0), pinch * (scroll.y / 240.0).exp()) };
    if let Some(at) = mat_input.over_mat().filter(|_| factor != 1.0 || by != Vec2::ZERO) {
        mat.zoom_at(at, factor);
        mat.pan(by);
    }
    for (control, factor) in [(Control::ZOOM_IN, ZOOM_STEP), (Control::ZOOM_OUT, 1.0 / ZOOM_STEP)] {
        if canvas.asked(control) {
            let at = mat_input.over_mat().unwrap_or(mat.rect.center());
            mat.zoom_at(at, factor);
        }
    }
    if let Some((spot, pointer)) = mat_input.panning() {
        let by = pointer - mat.screen(spot);
        // Rounding would otherwise keep the picture trembling, and the window awake.
        mat.pan(if by.length() > 0.01 { by } else { Vec2::ZERO });
    }
    if canvas.asked(Control::FIT) {
        mat.fit();
    }
    let ways = [
        (Control::PAN_UP, Vec2::DOWN),
        (Control::PAN_LEFT, Vec2::RIGHT),
        (Control::PAN_DOWN, Vec2::UP),
        (Control::PAN_RIGHT, Vec2::LEFT),
    ];
    for (control, way) in ways {
        // A game that measures nothing has its own uses for these letters.
        if mat.surface.ruler.is_some() && canvas.holds(control) {
            mat.pan(way * KEY_PAN_POINTS_A_SECOND * seconds.min(0.1));
            canvas.animate();
        }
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
    use super::*;

    fn mat(turned: bool) -> Mat {
        Mat::new(Surface { size: Point::new(900.0, 600.0), turned, backdrop: "", ruler: None })
    }

    #[test]
    fn a_turned_table_has_its_origin_at_the_top_right() {
        let origin = Point::new(0.0, 0.0);
        assert_eq!(mat(false).screen(origin), mat(false).whole().left_bottom());
        assert_eq!(mat(true).screen(origin), mat(true).whole().right_top());
    }

    #[test]
    fn zooming_keeps_the_spot_under_the_pointer() {
        for mut mat in [mat(false), mat(true)] {
            let pointer = mat.rect.center() + vec2(120.0, -75.0);
            let spot = mat.table(pointer);
            mat.zoom_at(pointer, 3.0);
            assert!(mat.screen(spot).distance(pointer) < 0.01);
            assert!(!mat.is_fitted());
        }
    }
}
