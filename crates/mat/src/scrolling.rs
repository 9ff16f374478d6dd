//! Whether a scroll over the mat pans or zooms.

use egui::{MouseWheelUnit, Vec2};
use rangeband_storage::settings::Scrolling;

/// A pause of this many seconds ends a scroll.
const PAUSE: f64 = 0.3;

/// The scroll that is going on. egui spreads one over several frames, so its kind is remembered.
#[derive(Default)]
pub struct Scroll {
    is_by_touch: bool,
    last: f64,
}

impl Scroll {
    /// Windows gives a touchpad's scroll in lines, as a wheel's. A wheel's come in whole eighths, and only up or down.
    pub fn note(&mut self, now: f64, unit: MouseWheelUnit, delta: Vec2, is_on_windows: bool) {
        let is_uneven = (delta.y * 8.0 - (delta.y * 8.0).round()).abs() > 0.01 || delta.x != 0.0 && delta.y != 0.0;
        let goes_on = self.is_by_touch && now - self.last < PAUSE;
        self.is_by_touch = unit == MouseWheelUnit::Point || is_on_windows && (is_uneven || goes_on);
        self.last = now;
    }

    pub fn pans(&self, setting: Scrolling) -> bool {
        setting == Scrolling::Pans || setting == Scrolling::Automatic && self.is_by_touch
    }
}

#[cfg(test)]
mod tests {
    use egui::vec2;

    use super::*;

    #[test]
    fn two_fingers_pan_on_windows_and_a_wheel_zooms() {
        let mut scroll = Scroll::default();
        let pans = [(0.0, 1.0), (1.0, 0.125), (2.0, 0.075), (2.1, 0.25), (3.0, -2.0)].map(|(now, lines)| {
            scroll.note(now, MouseWheelUnit::Line, vec2(0.0, lines), true);
            scroll.pans(Scrolling::Automatic)
        });
        assert_eq!(pans, [false, false, true, true, false]);
    }

    #[test]
    fn a_magic_mouse_zooms_when_it_is_told_to() {
        let mut scroll = Scroll::default();
        scroll.note(0.0, MouseWheelUnit::Point, vec2(0.0, 12.0), false);
        let pans = [Scrolling::Automatic, Scrolling::Zooms, Scrolling::Pans].map(|setting| scroll.pans(setting));
        assert_eq!(pans, [true, false, true]);
    }
}
