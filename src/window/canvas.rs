//! egui's set-up, and the handle that systems draw and read input through.

use std::time::{Duration, Instant};

use bevy::asset::AssetEventSystems;
use bevy::camera::CameraUpdateSystems;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy_egui::egui::epaint::ClippedShape;
use bevy_egui::egui::{self, Event, Id, Key, LayerId, Modifiers, Ui, UiBuilder};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
    PrimaryEguiContext,
};
use bevy_rapier2d::plugin::PhysicsSet;

use super::{Draw, Pass, Screen, clicks};
use crate::overlay::theme;
use crate::settings;
use crate::words::{self, Language};

/// Every screen is laid out in points for a window of this size, and scaled to fit the real one.
const DESIGN_SIZE: Vec2 = Vec2::new(1600.0, 900.0);
/// The screens before the table fill the window at this interface scale, so only the table goes beyond it.
const LARGEST_PAGE_SCALE: f32 = 1.06;

/// The systems that mend egui's input.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Tidying;

/// The system that turns keys into a pointer, after the mouse has had its say.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Steering;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .insert_resource(ClearColor(theme::to_bevy(theme::INK)))
        // Tokens and the camera move while egui runs, and must not trail its marks by a frame.
        .configure_sets(
            PostUpdate,
            EguiPostUpdateSet::EndPass
                .before(TransformSystems::Propagate)
                .before(CameraUpdateSystems)
                .before(PhysicsSet::SyncBackend),
        )
        // Otherwise new letters reach the screen a frame after the words that use them.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .configure_sets(PreUpdate, Steering.after(Tidying).before(EguiPreUpdateSet::BeginPass))
        .add_systems(Startup, spawn_camera)
        .add_systems(First, date_the_frame.before(TimeSystems))
        .add_systems(
            PreUpdate,
            (let_egui_rest, keep_quick_chords, scale_to_window)
                .in_set(Tidying)
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(
            PostUpdate,
            redraw_until_still.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
        )
        .add_systems(Draw, (begin_frame.in_set(Pass::Begin), draw_next_screen.in_set(Pass::End)));
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
}

#[derive(Resource)]
pub struct Canvas {
    pub ctx: egui::Context,
}

impl Canvas {
    /// A place to put widgets, anywhere in the window. Later ones are drawn over earlier ones.
    pub fn ui(&self, name: &str) -> Ui {
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(self.ctx.viewport_rect());
        Ui::new(self.ctx.clone(), Id::new(name), builder)
    }

    /// Seconds since the program started.
    pub fn now(&self) -> f64 {
        self.ctx.input(|input| input.time)
    }

    /// Asks for another frame. The window sleeps unless something does.
    pub fn animate(&self) {
        self.ctx.request_repaint();
    }

    /// Asks for one frame after a while, with none in between. egui's own timer would draw without pause until then.
    pub fn wake_after(&self, delay: Duration) {
        let ctx = self.ctx.clone();
        std::thread::spawn(move || {
            std::thread::sleep(delay + Duration::from_millis(20));
            ctx.request_repaint();
        });
    }

    /// How far an animation has come, from 0 to 1. It keeps the frames coming until it is over.
    /// `seconds` is its length at the usual speed. With reduced motion it is over at once.
    pub fn progress(&self, started: f64, seconds: f32) -> f32 {
        let settings = settings::in_force();
        if settings.reduced_motion {
            return 1.0;
        }
        let progress = ((self.now() - started) as f32 * settings.tempo() / seconds).clamp(0.0, 1.0);
        if progress < 1.0 {
            self.animate();
        }
        progress
    }

    /// Whether keys belong to the screen, and not to a text field or a dialog over it.
    pub fn has_keys(&self) -> bool {
        !self.ctx.text_edit_focused() && self.ctx.memory(|memory| memory.top_modal_layer().is_none())
    }

    /// Takes a fresh press of a key, if the screen has the keys.
    pub fn pressed(&self, modifiers: Modifiers, key: Key) -> bool {
        self.has_keys() && take_press(&self.ctx, modifiers, key)
    }
}

/// A key that is held down counts once, or Enter would run through a curtain and the choices behind it.
pub fn take_press(ctx: &egui::Context, wanted: Modifiers, wanted_key: Key) -> bool {
    ctx.input_mut(|input| {
        let found = input.events.iter().position(|event| {
            matches!(event, Event::Key { key, modifiers, pressed: true, repeat: false, .. }
                if *key == wanted_key && modifiers.matches_exact(wanted))
        });
        found.map(|index| input.events.remove(index)).is_some()
    })
}

/// A run condition, for whatever keeps words from one frame to the next.
pub fn language_changed(mut last: Local<Option<Language>>) -> bool {
    last.replace(words::language()).is_some_and(|last| last != words::language())
}

fn spawn_camera(mut commands: Commands) {
    // Art and marks bring their own smooth edges, and multisampling halves the speed of software drivers.
    let mut context = EguiContext::default();
    let ctx = context.get_mut().clone();
    theme::install(&ctx);
    clicks::allow_long_presses(&ctx);
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off, context, PrimaryEguiContext));
    commands.insert_resource(Canvas { ctx });
}

/// Bevy dates a frame by the end of the one before, which is long ago when the window has slept.
fn date_the_frame(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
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

fn scale_to_window(
    canvas: Res<Canvas>,
    window: Single<&Window>,
    screen: Res<State<Screen>>,
    mut input: Single<&mut EguiInput>,
) {
    let scale = settings::share(settings::in_force().scale);
    let scale = if *screen.get() == Screen::Table { scale } else { scale.min(LARGEST_PAGE_SCALE) };
    let zoom = (window.size() / DESIGN_SIZE).min_element().max(0.25) * scale;
    // Left to egui, the size lags the zoom by a frame, and a window that has just doubled has no room for the mat.
    canvas.ctx.options_mut(|options| options.zoom_factor = zoom);
    scroll_in_points(&mut input.events, zoom * window.scale_factor());
    if window.size().min_element() >= 1.0 {
        input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, (window.size() / zoom).to_array().into()));
    }
}

/// winit gives a touchpad's scroll in the screen's own pixels, which bevy_egui passes on as points.
fn scroll_in_points(events: &mut [Event], pixels_per_point: f32) {
    for event in events {
        if let Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } = event {
            *delta /= pixels_per_point;
        }
    }
}

/// Until the camera knows the window's size, egui takes it to be vast, and art of that size takes half a minute.
pub(super) fn knows_its_size(canvas: Res<Canvas>, window: Single<&Window>, mut knows: Local<bool>) -> bool {
    let width = canvas.ctx.viewport_rect().width() * canvas.ctx.pixels_per_point();
    *knows |= width < 2.0 * window.physical_width() as f32;
    *knows
}

/// Sizes, textures and fonts take a few frames to settle after the start or a resize.
fn begin_frame(canvas: Res<Canvas>, mut settling: Local<((egui::Vec2, f32), u8)>) {
    let size = (canvas.ctx.viewport_rect().size(), canvas.ctx.pixels_per_point());
    if size != settling.0 {
        *settling = (size, 4);
    }
    if settling.1 > 0 {
        settling.1 -= 1;
        canvas.animate();
    }
}

/// A panel that follows a later one is a frame behind it. So the window sleeps only once a frame repeats.
fn redraw_until_still(canvas: Res<Canvas>, output: Single<&EguiFullOutput>, mut last: Local<Vec<ClippedShape>>) {
    if let Some(output) = output.0.as_ref().filter(|output| output.shapes != *last) {
        last.clone_from(&output.shapes);
        // With no delay at all, egui would draw two.
        canvas.ctx.request_repaint_after(Duration::from_nanos(1));
    }
}

fn draw_next_screen(canvas: Res<Canvas>, next: Res<NextState<Screen>>, screen: Res<State<Screen>>) {
    if !matches!(*next, NextState::Unchanged) || screen.is_changed() {
        canvas.animate();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scroll_goes_as_far_as_the_fingers_on_a_dense_screen() {
        let (modifiers, phase) = (Modifiers::NONE, egui::TouchPhase::Move);
        let scroll = |unit, down| Event::MouseWheel { unit, delta: egui::vec2(0.0, down), modifiers, phase };
        let mut events = [scroll(egui::MouseWheelUnit::Point, 80.0), scroll(egui::MouseWheelUnit::Line, 1.0)];
        scroll_in_points(&mut events, 1.6);
        assert_eq!(events, [scroll(egui::MouseWheelUnit::Point, 50.0), scroll(egui::MouseWheelUnit::Line, 1.0)]);
    }
}
