//! The window's size: it fits the screen, and is remembered.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowResizeConstraints, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use rangeband_mat::Canvas;
use rangeband_storage::{self as storage, KnownFile};
use serde::{Deserialize, Serialize};

const FILE: &str = "window.ron";
const USUAL: Vec2 = Vec2::new(1280.0, 720.0);
const SMALLEST: Vec2 = Vec2::new(960.0, 540.0);
/// How much of the screen a window that had to be fitted takes, which leaves room for its frame and a task bar.
const SHARE_OF_SCREEN: f32 = 0.85;
/// A size is kept once it has lasted this long, and not at each step of a drag.
const SETTLING: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fit_the_screen.run_if(on_message::<WindowCreated>), remember).chain());
}

/// In logical pixels, which grow with the display's scale.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct SavedSize {
    width: u16,
    height: u16,
    maximised: bool,
}

impl SavedSize {
    fn read() -> Option<Self> {
        storage::read_document(&storage::home().join(FILE)).ok()?.read().ok()
    }

    fn size(self) -> Vec2 {
        Vec2::new(self.width.into(), self.height.into())
    }
}

/// What to open the window at, before anything is known of the screen.
pub fn first_size() -> UVec2 {
    // A graphics driver refuses a vast window.
    SavedSize::read().map_or(USUAL, SavedSize::size).clamp(SMALLEST / 2.0, Vec2::splat(4096.0)).as_uvec2()
}

/// A size that the player gave it stands for as long as it is on the screen.
fn fitted(remembered: Option<Vec2>, screen: Vec2) -> Vec2 {
    let shrunk = |size: Vec2| size * (SHARE_OF_SCREEN * screen / size).min_element().min(1.0);
    let stands = |size: &Vec2| size.cmple(screen).all() && size.cmpge(shrunk(SMALLEST).floor()).all();
    remembered.filter(stands).unwrap_or_else(|| shrunk(USUAL).round())
}

fn with_system_window<T>(ask: impl FnOnce(&winit::window::Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().next().map(|window| ask(window)))
}

fn fit_the_screen(_on_the_main_thread: NonSendMarker, mut window: Single<&mut Window>) {
    let Some(monitor) = with_system_window(|it| it.current_monitor().or(it.primary_monitor())).flatten() else {
        return;
    };
    let screen = Vec2::new(monitor.size().width as f32, monitor.size().height as f32) / window.scale_factor();
    let remembered = SavedSize::read();
    let size = fitted(remembered.map(SavedSize::size), screen);
    let smallest = SMALLEST.min(size);
    window.resize_constraints = WindowResizeConstraints { min_width: smallest.x, min_height: smallest.y, ..default() };
    window.resolution.set(size.x, size.y);
    if remembered.is_some_and(|it| it.maximised) {
        window.set_maximized(true);
    }
}

fn remember(
    _on_the_main_thread: NonSendMarker,
    canvas: Res<Canvas>,
    time: Res<Time<Real>>,
    window: Single<&Window>,
    mut resizes: MessageReader<WindowResized>,
    mut exits: MessageReader<AppExit>,
    mut due: Local<Option<Duration>>,
) {
    if resizes.read().count() > 0 {
        *due = Some(time.elapsed() + SETTLING);
        canvas.wake_after(SETTLING);
    }
    let is_closing = exits.read().count() > 0;
    if due.take_if(|due| is_closing || time.elapsed() >= *due).is_none() || window.size().min_element() < 1.0 {
        return;
    }
    let (old, maximised) = (SavedSize::read(), with_system_window(|it| it.is_maximized()).unwrap_or(false));
    // A maximised window goes back to the size that it had before.
    let size = if maximised { old.map_or(USUAL, SavedSize::size) } else { window.size().round() };
    let now = SavedSize { width: size.x as u16, height: size.y as u16, maximised };
    if old != Some(now) {
        // The window is no worse for a size that could not be kept.
        _ = KnownFile::as_found(storage::home().join(FILE)).write(ron::to_string(&now).unwrap_or_default());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_leaves_room_on_a_scaled_screen_and_a_remembered_one_on_a_screen_that_has_shrunk() {
        let screen = |scale: f32| Vec2::new(1920.0, 1080.0) / scale;
        let first = [1.0, 1.5, 2.0].map(|scale| fitted(None, screen(scale)));
        assert_eq!(first, [USUAL, Vec2::new(1088.0, 612.0), Vec2::new(816.0, 459.0)]);
        let own = Vec2::new(1800.0, 1000.0);
        assert_eq!([1.0, 1.5].map(|scale| fitted(Some(own), screen(scale))), [own, first[1]]);
        assert_eq!(fitted(Some(Vec2::ZERO), screen(1.0)), USUAL);
    }
}
