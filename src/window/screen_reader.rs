//! Screen readers. bevy_egui sends them egui's widgets, but neither wakes a sleeping window for them nor passes on what
//! they ask for.

use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::prelude::*;
use bevy::winit::accessibility::WinitActionRequestHandlers;
use bevy_egui::EguiInput;
use rangeband_mat::Canvas;

use super::input::InputFixes;

/// How often to look whether a screen reader has started, and then whether it has asked for something.
const IDLE_INTERVAL: Duration = Duration::from_secs(1);
const ACTIVE_INTERVAL: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    let has_window = |handlers: Res<WinitActionRequestHandlers>| !handlers.is_empty();
    app.add_systems(Update, start.run_if(has_window.and_then(run_once)))
        .add_systems(PreUpdate, pass_on_requests.in_set(InputFixes))
        .add_systems(Last, wake_for_requests.run_if(on_message::<ActionRequest>));
}

fn start(
    canvas: Res<Canvas>,
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    mut by_bevy: ResMut<ManageAccessibilityUpdates>,
) {
    canvas.ctx.enable_accesskit();
    canvas.animate();
    by_bevy.set(false);
    let (ctx, requested, queues) = (canvas.ctx.clone(), requested.clone(), Vec::from_iter(handlers.values().cloned()));
    std::thread::spawn(move || {
        while !requested.get() {
            std::thread::sleep(IDLE_INTERVAL);
        }
        ctx.request_repaint();
        loop {
            std::thread::sleep(ACTIVE_INTERVAL);
            if queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty())) {
                ctx.request_repaint();
            }
        }
    });
}

fn wake_for_requests(canvas: Res<Canvas>) {
    canvas.animate();
}

fn pass_on_requests(mut requests: MessageReader<ActionRequest>, mut input: Single<&mut EguiInput>) {
    input.events.extend(requests.read().map(|request| egui::Event::AccessKitActionRequest(request.0.clone())));
}
