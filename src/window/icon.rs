//! The icon in the title bar and the task bar.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;

use rangeband_ui::art;
use winit::window::Icon;

const PIXELS: u16 = 128;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn set_icon(_on_the_main_thread: NonSendMarker) {
    let icon = art::picture("menu/icon")
        .and_then(|picture| art::rasterise(&picture, art::WHOLE, egui::Vec2::splat(PIXELS.into())))
        .and_then(|pixmap| Icon::from_rgba(pixmap.take_demultiplied(), PIXELS.into(), PIXELS.into()).ok());
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}
