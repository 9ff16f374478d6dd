//! egui's set-up, its scale, and when the window draws or sleeps.

use std::time::{Duration, Instant};

use bevy::asset::AssetEventSystems;
use bevy::camera::CameraUpdateSystems;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiGlobalSettings, EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet,
    PrimaryEguiContext,
};
use bevy_rapier2d::plugin::PhysicsSet;
use egui::Event;
use egui::epaint::ClippedShape;
use rangeband_mat::Canvas;
use rangeband_storage::settings;
use rangeband_text::{self as text, Language};
use rangeband_ui::links;
use rangeband_ui::theme::INK;

use super::{Draw, FrameSet, Screen};
use crate::window::Requests;

/// Every screen is laid out in points for a window of this size, and scaled to fit the real one.
const DESIGN_SIZE: Vec2 = Vec2::new(1600.0, 900.0);
/// The screens before the table fill the window at this interface scale, so only the table goes beyond it.
const LARGEST_PAGE_SCALE: f32 = 1.06;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default())
        .insert_resource(ClearColor(Color::srgb_u8(INK.r(), INK.g(), INK.b())))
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
        .add_systems(Startup, spawn_camera)
        .add_systems(First, date_the_frame.before(TimeSystems))
        .add_systems(
            PreUpdate,
            scale_to_window.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
        )
        .add_systems(
            PostUpdate,
            redraw_until_still.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput),
        )
        .add_systems(
            Draw,
            (
                begin_frame.in_set(FrameSet::Begin),
                (draw_next_screen.in_set(FrameSet::End), follow_links.after(FrameSet::End)),
            ),
        );
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
}

/// A run condition, for whatever keeps words from one frame to the next.
pub fn language_changed(mut last: Local<Option<Language>>) -> bool {
    last.replace(text::language()).is_some_and(|last| last != text::language())
}

fn spawn_camera(mut commands: Commands) {
    // Art and marks bring their own smooth edges, and multisampling halves the speed of software drivers.
    let mut context = EguiContext::default();
    let ctx = context.get_mut().clone();
    rangeband_ui::install(&ctx);
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off, context, PrimaryEguiContext));
    commands.insert_resource(Canvas { ctx });
}

/// Bevy dates a frame by the end of the one before, which is long ago when the window has slept.
fn date_the_frame(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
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

fn follow_links(canvas: Res<Canvas>, mut requests: ResMut<Requests>) {
    if let Some(rule) = links::take_clicked(&canvas.ctx) {
        requests.reference = Some(rule);
    }
    if requests.settings || requests.reference.is_some() {
        canvas.animate();
    }
}

fn draw_next_screen(canvas: Res<Canvas>, next: Res<NextState<Screen>>, screen: Res<State<Screen>>) {
    if !matches!(*next, NextState::Unchanged) || screen.is_changed() {
        canvas.animate();
    }
}

#[cfg(test)]
mod tests {
    use egui::Modifiers;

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
