//! The window: Bevy's and egui's set-up, the order in which each frame is made, and the desktop's services, such as the
//! clipboard, the speaker and screen readers. It knows no game and no screen's contents.

pub mod clipboard;
mod drawing;
mod graphics;
mod icon;
mod input;
mod job;
mod keyboard_layout;
mod probe;
mod quitting;
mod screen_reader;
mod size;
mod speaker;
mod stopwatch;

use std::time::Duration;

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::settings::{PowerPreference, WgpuSettings};
use bevy::winit::{UpdateMode, WinitSettings};
pub use bevy_egui::EguiPrimaryContextPass as Draw;
use bevy_rapier2d::prelude::{NoUserData, RapierConfiguration, RapierPhysicsPlugin};
use rangeband_mat::MatSet;
use rangeband_text::tr;

pub use self::drawing::language_changed;
pub use self::input::Pointers;
pub use self::job::Job;
pub use self::speaker::{SoundEffect, Speaker};

/// What has been asked for of the dialogs that open over any screen.
#[derive(Resource, Default)]
pub struct Requests {
    pub settings: bool,
    /// The rules reference, at a rule's number or at the start of the game with this id.
    pub reference: Option<String>,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    /// Choosing forces for the game with this id.
    NewGame(&'static str),
    SavedGames,
    Scenarios,
    Table,
}

/// The steps of one frame, in order. Those from `Playback` to `Dialogs` run only at the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    Begin,
    /// The menu and the other screens before the table.
    Screen,
    /// The record's events are played back, and the table is laid out.
    Playback,
    /// The mouse and keys move the camera and pick up tokens.
    Input,
    /// The game's panels turn clicks and drops into commands.
    Panels,
    /// The game brings its entities in line with the view.
    Scene,
    /// Tokens take their places on the mat.
    Place,
    /// The game draws templates, arcs and chips over the mat.
    Marks,
    /// The mat's own marks and its toolbar.
    MatOverlay,
    /// The shared panels, the curtain and dialogs.
    Dialogs,
    End,
}

/// A window with nothing in it yet, or else why there can be none.
pub fn new_app() -> Result<App, String> {
    graphics::check_driver()?;
    let mut app = App::new();
    graphics::needing_display(|| add_bevy(&mut app))?;
    rangeband_ui::look_for_system_dialog();
    app.init_state::<Screen>()
        .init_resource::<Requests>()
        .init_resource::<Speaker>()
        .add_plugins(RapierPhysicsPlugin::<NoUserData>::pixels_per_meter(100.0))
        .add_systems(Startup, lay_the_table_flat)
        .add_plugins((
            drawing::plugin,
            input::plugin,
            keyboard_layout::plugin,
            clipboard::plugin,
            screen_reader::plugin,
        ))
        .add_plugins((icon::plugin, quitting::plugin, size::plugin, probe::plugin, stopwatch::plugin))
        .add_plugins(order_the_frame);
    Ok(app)
}

pub fn run(mut app: App) -> Result<(), String> {
    let exit = app.run();
    clipboard::hand_over();
    if exit.is_success() { Ok(()) } else { Err(tr!("window-failed")) }
}

fn order_the_frame(app: &mut App) {
    use FrameSet::{Begin, Dialogs, End, Input, Marks, MatOverlay, Panels, Place, Playback, Scene};
    let at_table = || (Playback, Input, Panels, Scene, Place, Marks, MatOverlay, Dialogs);
    rangeband_mat::add_systems(app, Draw);
    app.configure_sets(Draw, (Begin, FrameSet::Screen, at_table().chain(), End).chain())
        .configure_sets(Draw, at_table().run_if(in_state(Screen::Table)))
        .configure_sets(Draw, (FrameSet::Screen, at_table()).run_if(drawing::knows_its_size))
        .configure_sets(
            Draw,
            (MatSet::Input.in_set(Input), MatSet::Place.in_set(Place), MatSet::Overlay.in_set(MatOverlay)),
        )
        .add_systems(OnExit(Screen::Table), rangeband_mat::clear)
        // Our systems take turns at one canvas, so handing them to other threads would only cost time.
        .edit_schedule(Draw, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
}

fn add_bevy(app: &mut App) {
    let window = Window {
        title: tr!("program-name"),
        name: Some(env!("CARGO_PKG_NAME").into()),
        resolution: size::first_size().into(),
        ..default()
    };
    // A laptop's second graphics card would be woken for nothing.
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let render_creation = WgpuSettings { power_preference, ..default() }.into();
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // A window that sleeps between events must finish each frame in that frame.
        .set(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>()
        // It waits for a frame that may never come. The game is on disk already, so Ctrl+C can end the program
        // outright.
        .disable::<TerminalCtrlCHandlerPlugin>();
    // Whatever moves asks for its own frames, through `Canvas::animate`.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.add_plugins(plugins).insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
}

/// We look down on the table, so nothing falls.
fn lay_the_table_flat(mut physics: Single<&mut RapierConfiguration>) {
    physics.gravity = Vec2::ZERO;
}
