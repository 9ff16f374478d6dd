//! Panning and zooming by the player, which takes the camera off the action.

use bevy::prelude::{Local, Res, ResMut};
use egui::{Event, Pos2, Vec2, vec2};
use rangeband_geometry::Point;
use rangeband_storage::settings::{self, Control};

use super::Mat;
use crate::scrolling::Scroll;
use crate::{Canvas, MatInput};

/// At 1 the whole table would just fill the mat's rectangle.
const ZOOM_LIMITS: (f32, f32) = (0.4, 10.0);
pub const ZOOM_STEP: f32 = 1.5;
const KEY_PAN_POINTS_A_SECOND: f32 = 700.0;

impl Mat {
    /// Puts a spot in the middle. Some of the table always stays in sight, so that nobody gets lost.
    pub(crate) fn look_at(&mut self, spot: Point) {
        let near = |at: f64, side: f64| at.clamp(-0.2 * side, 1.2 * side);
        let spot = Point::new(near(spot.x, self.surface.size.x), near(spot.y, self.surface.size.y));
        self.aim = self.aim_with(spot, self.clear.center(), self.scale());
        self.framing.hand_over();
    }

    fn pan(&mut self, by: Vec2) {
        self.look_at(self.table(self.clear.center() - by));
    }

    pub(crate) fn zoom_at(&mut self, at: Pos2, factor: f32) {
        let filling = (self.rect.size() / self.bottom.on_screen(self.surface.size).abs()).min_elem();
        let (least, most) = ((ZOOM_LIMITS.0 * filling).min(self.scale()), (ZOOM_LIMITS.1 * filling).max(self.scale()));
        self.aim = self.aim_with(self.table(at), at, (self.scale() * factor).clamp(least, most));
        self.pan(Vec2::ZERO);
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
            let at = mat_input.over_mat().unwrap_or(mat.clear.center());
            mat.zoom_at(at, factor);
        }
    }
    // Rounding would otherwise keep the picture trembling, and the window awake.
    let pulled = mat_input.panning().map(|(spot, pointer)| pointer - mat.screen(spot));
    if let Some(by) = pulled.filter(|by| by.length() > 0.01) {
        mat.pan(by);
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

#[cfg(test)]
mod tests {
    use super::super::tests::{EDGES, mat};
    use super::*;

    #[test]
    fn zooming_keeps_the_spot_under_the_pointer_and_takes_the_camera() {
        for mut mat in EDGES.map(mat) {
            let pointer = mat.rect.center() + vec2(120.0, -75.0);
            let (spot, before) = (mat.table(pointer), mat.scale());
            mat.zoom_at(pointer, 3.0);
            assert!(mat.screen(spot).distance(pointer) < 0.01 && mat.scale() == 3.0 * before);
            assert!(!mat.is_fitted());
        }
    }
}
