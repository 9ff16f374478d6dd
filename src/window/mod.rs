//! The window: Bevy's set-up, and the order in which each frame is made.

mod canvas;
pub mod clicks;
pub mod clipboard;
pub mod focus;
mod graphics;
mod icon;
mod job;
mod keys;
mod probe;
mod quitting;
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
pub use canvas::{Canvas, language_changed, take_press};
pub use focus::Pointers;
pub use job::Job;
pub use keys::chord_of;
pub use speaker::{Cue, Speaker};

use crate::cli::{Failure, Launch};
use crate::games::each_game;
use crate::table::{self, Opening, Purpose, Seating};
use crate::words::say;
use crate::{mat, overlay, scenarios, screens};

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

/// The steps of one frame, in order. Those from `Playback` to `Cover` run only at the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pass {
    Begin,
    /// The menu and the other screens before the table.
    Screen,
    /// The record's events are played back, and the frame is laid out.
    Playback,
    /// The mouse and keys move the camera and pick up tokens.
    Hand,
    /// The game's panels turn clicks and drops into commands.
    Decide,
    /// The game brings its entities in line with the view.
    Arrange,
    /// Tokens take their places on the mat.
    Place,
    /// The game draws templates, arcs and chips over the mat.
    Mark,
    /// The mat's own marks, and its rim.
    Rim,
    /// The shared panels, the curtain and dialogs.
    Cover,
    End,
}

pub fn open(launch: Launch) -> Result<(), Failure> {
    let opening = match launch {
        Launch::Menu => None,
        Launch::Play { scenario, seed, players } => {
            let opening = Opening::of_scenario_file(&scenarios::find(&scenario)?, seed)?;
            if players.len() > opening.seat_count.into() {
                return Err(say!("play-too-many-players", seats = opening.seat_count).into());
            }
            Some(opening.seating(&Seating { players, purpose: Purpose::HotSeat }))
        }
        Launch::Open(save) => Some(Opening::of_save(&save)?),
    };
    graphics::check_driver()?;
    let mut app = App::new();
    graphics::needing_display(|| add_bevy(&mut app))?;

    use Pass::{Arrange, Begin, Cover, Decide, End, Hand, Mark, Place, Playback, Rim};
    app.init_state::<Screen>()
        .configure_sets(
            Draw,
            (Begin, Pass::Screen, Playback, Hand, Decide, Arrange, Place, Mark, Rim, Cover, End).chain(),
        )
        .configure_sets(
            Draw,
            (Playback, Hand, Decide, Arrange, Place, Mark, Rim, Cover).run_if(in_state(Screen::Table)),
        )
        .configure_sets(
            Draw,
            (Pass::Screen, Playback, Hand, Decide, Arrange, Place, Mark, Rim, Cover).run_if(canvas::knows_its_size),
        )
        .add_plugins(RapierPhysicsPlugin::<NoUserData>::pixels_per_meter(100.0))
        .add_systems(Startup, lay_the_table_flat)
        .add_plugins((
            canvas::plugin,
            clicks::plugin,
            clipboard::plugin,
            icon::plugin,
            probe::plugin,
            stopwatch::plugin,
        ))
        .add_plugins((quitting::plugin, size::plugin))
        .add_plugins((overlay::plugin, mat::plugin, screens::plugin));
    app.init_resource::<Speaker>().add_plugins((keys::plugin, focus::plugin, table::shared_plugin));
    each_game!(G => table::plugin::<G>(&mut app));
    // Our systems take turns at one canvas, so handing them to other threads would only cost time.
    app.edit_schedule(Draw, |passes| _ = passes.set_executor(SingleThreadedExecutor::new()));
    if let Some(opening) = opening {
        opening.apply(app.world_mut());
    }
    let exit = app.run();
    clipboard::hand_over();
    match exit {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(say!("window-failed").into()),
    }
}

fn add_bevy(app: &mut App) {
    let window = Window {
        title: say!("program-name"),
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
        // It waits for a frame that may never come. The game is on disk already, so Ctrl+C can end the program outright.
        .disable::<TerminalCtrlCHandlerPlugin>();
    // Whatever moves asks for its own frames, through `Canvas::animate`.
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.add_plugins(plugins).insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
}

/// We look down on the table, so nothing falls.
fn lay_the_table_flat(mut physics: Single<&mut RapierConfiguration>) {
    physics.gravity = Vec2::ZERO;
}
