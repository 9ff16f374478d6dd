//! Every way of quitting ends as an `AppExit`, which a game that is not saved can hold back.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use egui::{Key, Modifiers};
use rangeband_mat::Canvas;
use rangeband_ui::keys::take_press;

use super::{Draw, FrameSet};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, quit_on_closing).add_systems(Draw, quit_on_chord.in_set(FrameSet::End));
    #[cfg(target_os = "macos")]
    app.add_systems(Update, free_the_chord.run_if(on_message::<bevy::window::WindowCreated>));
}

fn quit_on_closing(mut requests: MessageReader<WindowCloseRequested>, mut exit: MessageWriter<AppExit>) {
    exit.write_batch(requests.read().map(|_| AppExit::Success));
}

/// Ctrl+Q, or Cmd+Q on a Mac. A control that the player has given it to has taken it by now.
fn quit_on_chord(canvas: Res<Canvas>, mut exit: MessageWriter<AppExit>) {
    if take_press(&canvas.ctx, Modifiers::COMMAND, Key::Q) {
        exit.write(AppExit::Success);
    }
}

/// The Quit item that winit puts in a Mac's menu ends the program with no word to Bevy, and would take Cmd+Q.
#[cfg(target_os = "macos")]
fn free_the_chord(_on_the_main_thread: bevy::ecs::system::NonSendMarker) {
    let program = objc2::MainThreadMarker::new().map(objc2_app_kit::NSApplication::sharedApplication);
    let Some(menu) = program.and_then(|program| program.mainMenu()?.itemAtIndex(0)?.submenu()) else { return };
    let quit = menu.itemArray().to_vec().into_iter().find(|item| item.keyEquivalent().to_string() == "q");
    if let Some(item) = quit {
        menu.removeItem(&item);
    }
}
