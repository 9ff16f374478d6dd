//! Mending the mouse's and the keys' events on their way from Bevy to egui.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet};
use egui::{Event, Modifiers, Pos2};
use rangeband_mat::Canvas;
use rangeband_ui::clicks::Clicks;
use rangeband_ui::focus;

use crate::window::Screen;

#[derive(Resource, Default)]
struct ClickFilter(Clicks);

/// The systems that mend egui's input.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct InputFixes;

pub(super) fn plugin(app: &mut App) {
    let filter_clicks = |canvas: Res<Canvas>, mut input: Single<&mut EguiInput>, mut clicks: ResMut<ClickFilter>| {
        clicks.0.filter(&canvas.ctx, &mut input)
    };
    let drop_focus = |canvas: Res<Canvas>| {
        if focus::has_pointer(&canvas.ctx) {
            focus::put_away(&canvas.ctx);
        }
    };
    app.init_resource::<ClickFilter>()
        .configure_sets(PreUpdate, InputFixes.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        .add_systems(PreUpdate, (let_egui_rest, keep_quick_chords, filter_clicks).chain().in_set(InputFixes))
        .add_systems(Update, drop_focus.run_if(state_changed::<Screen>))
        .add_systems(Last, |canvas: Res<Canvas>, mut clicks: ResMut<ClickFilter>| {
            clicks.0.note_whether_busy(&canvas.ctx)
        });
}

/// The mouse's pointer, and the keys'.
#[derive(SystemParam)]
pub struct Pointers<'w, 's> {
    window: Single<'w, 's, &'static mut Window>,
}

impl Pointers<'_, '_> {
    /// Moves them off whatever they rest on. A mouse that has just clicked shows only that, and stays where it is.
    pub fn put_away(&mut self, canvas: &Canvas, spot: Pos2) {
        let has_clicked = canvas.ctx.input(|input| input.pointer.time_since_last_click() <= input.unstable_dt + 0.01);
        if has_clicked && !focus::has_pointer(&canvas.ctx) {
            return;
        }
        if self.window.cursor_position().is_some() {
            let spot = spot * canvas.ctx.zoom_factor();
            self.window.set_cursor_position(Some([spot.x, spot.y].into()));
        }
        focus::put_away(&canvas.ctx);
    }
}

/// bevy_egui reports the modifier keys on every frame, and any event makes egui ask for another frame.
fn let_egui_rest(mut input: Single<&mut EguiInput>, mut last: Local<Modifiers>) {
    input.events.retain(|event| match event {
        Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}

/// bevy_egui gives every key the modifiers of the frame's end, which loses a chord that fits in one slow frame.
fn keep_quick_chords(mut input: Single<&mut EguiInput>, keys: Res<ButtonInput<KeyCode>>) {
    use KeyCode::{AltLeft, AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
    let command = if cfg!(target_os = "macos") { [SuperLeft, SuperRight] } else { [ControlLeft, ControlRight] };
    for event in &mut input.events {
        if let Event::Key { pressed: true, modifiers, .. } = event {
            modifiers.command |= keys.any_just_released(command);
            modifiers.shift |= keys.any_just_released([ShiftLeft, ShiftRight]);
            modifiers.alt |= keys.any_just_released([AltLeft, AltRight]);
        }
    }
}
