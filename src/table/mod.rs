//! A game at the table, whichever game it is: the window's side of a [`rangeband_host::Host`].
//!
//! [`GameUi`] is what a game provides, and [`Table`] is what its systems get in return. The rest is what every game
//! shares: playback, the curtain, undo, saving, the replay and lessons, and for a game that has a computer player, its
//! turns, hints, the set-up lab and the review.

mod analysis;
mod camera;
mod chosen;
mod client;
mod completing;
mod computer;
mod curtain;
mod dialogs;
mod draft;
pub mod editor;
mod game_ui;
mod games;
mod hint;
mod hint_chances;
mod idle;
mod lab;
pub mod lesson;
mod match_clock;
mod panel_context;
pub mod panels;
mod phones;
mod playback;
pub mod player_choice;
mod players;
mod practice;
mod replay;
mod result;
mod review;
pub mod saves;
mod seating;
mod sheet;
mod start;
mod start_error;
mod statistics;
mod top_bar;
mod undo;

pub use self::match_clock::TimeLimit;
use crate::window::language_changed;
pub use analysis::{AnalysisUi, ChoiceMark, Coach, copy_position, last_board, plugin as analysis_plugin};
use bevy::prelude::*;
pub use chosen::ChosenScenario;
pub use client::Table;
pub use dialogs::{MenuItem, add_menu_item};
pub use draft::Undoable;
pub use editor::plugin as editor_plugin;
pub use game_ui::{CoachedUi, DuelUi, GameUi, MenuCard, SeatLook, SystemChain, Systems};
pub use games::{Games, WindowGame};
pub use hint::Hint;
pub use panel_context::{PanelContext, PerDecision};
pub use panels::TableFrame;
pub use phones::plugin as phones_plugin;
pub use playback::Pace;
pub use practice::PracticeQuestion;
use rangeband_mat::{Canvas, Mat};
use rangeband_storage::settings;
pub use seating::{PlayMode, Seating};
pub use sheet::{SheetContents, SheetPiece};
pub use start::{GameStart, play_again};
pub use start_error::StartError;
pub use statistics::PieceStatistics;

use crate::table::panels::TableLayout;
use crate::window::{Draw, FrameSet, Screen, Speaker};

/// The systems that take a game off the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ClearTable;

/// The systems that play events back and lay out the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct LayOutTable;

/// The shared panels, which a game's own lie under.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct SharedPanels;

/// A run condition: this game is the one being played.
fn is_playing<G: GameUi>(table: Option<Res<Table<G>>>, screen: Res<State<Screen>>) -> bool {
    table.is_some() && *screen.get() == Screen::Table
}

/// What all games share, such as the dialogs that open saves.
pub fn shared_plugin(app: &mut App) {
    app.init_resource::<StartError>()
        .init_resource::<Seating>()
        .init_resource::<ChosenScenario>()
        .add_plugins((panels::plugin, saves::plugin))
        .add_systems(OnExit(Screen::Table), start::seat_next_game.after(ClearTable))
        .add_systems(Draw, start_error::show_start_error.in_set(FrameSet::End));
}

fn game_plugin<G: GameUi>(app: &mut App) {
    let laying_out = (
        play_back::<G>,
        lay_out_table::<G>,
        curtain::look_away::<G>,
        camera::turn_with_seat::<G>,
        idle::show_idle_prompt::<G>.run_if(not(editor::is_editing::<G>)),
    );
    let shared_panels = (
        |mut layout: ResMut<TableLayout>| layout.write_prompt(),
        top_bar::show_log::<G>.run_if(not(editor::is_editing::<G>)),
        camera::show_tools::<G>,
        top_bar::show_top_bar::<G>,
        curtain::show_curtain::<G>,
        dialogs::show_dialog::<G>,
        match_clock::run_clock::<G>,
        saves::keep_saved::<G>.run_if(not(lesson::is_taught::<G>)),
    );
    let systems = (
        laying_out.chain().in_set(LayOutTable).in_set(FrameSet::Playback),
        shared_panels.chain().in_set(SharedPanels).in_set(FrameSet::Dialogs),
    );
    let reword = |mut table: ResMut<Table<G>>| table.playback.narrated.reword();
    let clear = |mut commands: Commands| commands.remove_resource::<Table<G>>();
    app.init_resource::<dialogs::MenuItems<G>>()
        .add_plugins((G::plugin, own_systems::<G>, saves::table_plugin::<G>, lesson::plugin::<G>))
        .add_systems(Update, reword.run_if(language_changed).run_if(is_playing::<G>))
        .add_systems(OnExit(Screen::Table), clear.in_set(ClearTable))
        .add_systems(Draw, systems.run_if(is_playing::<G>));
}

fn own_systems<G: GameUi>(app: &mut App) {
    let Systems { on_start, before_input, panels, scene, marks } = G::systems();
    if let Some(on_start) = on_start {
        app.add_systems(OnEnter(Screen::Table), on_start.run_if(is_playing::<G>));
    }
    let early = before_input.map(|systems| systems.after(FrameSet::Playback).before(FrameSet::Input));
    for systems in early.into_iter().chain([panels.in_set(FrameSet::Panels)]) {
        app.add_systems(Draw, systems.run_if(is_playing::<G>).run_if(not(editor::is_editing::<G>)));
    }
    app.add_systems(Draw, (scene.in_set(FrameSet::Scene), marks.in_set(FrameSet::Marks)).run_if(is_playing::<G>));
}

/// Lets the computer take a game's seats, and give hints.
pub fn computer_plugin<G: CoachedUi>(app: &mut App) {
    app.add_plugins((computer::plugin::<G>, hint::plugin::<G>));
}

/// As [`computer_plugin`], and gives a duel its set-up lab and its review too.
pub fn duel_plugin<G: DuelUi>(app: &mut App) {
    app.add_plugins((computer_plugin::<G>, lab::plugin::<G>, sheet::plugin::<G>, review::plugin::<G>));
    app.insert_resource(Hint::<G>::weighed_by(hint_chances::weigh::<G>));
    let completing = completing::follow_search::<G>.before(LayOutTable).in_set(FrameSet::Playback);
    app.add_systems(Draw, completing.run_if(is_playing::<G>));
}

fn lay_out_table<G: GameUi>(
    canvas: Res<Canvas>,
    table: Res<Table<G>>,
    mut layout: ResMut<TableLayout>,
    mut mat: ResMut<Mat>,
) {
    // The panels are yet to be drawn, so the camera goes by those of the last frame.
    mat.clear = layout.clear();
    *layout = TableLayout::new(&canvas.ctx, table.frame);
    mat.rect = layout.mat;
}

fn play_back<G: GameUi>(canvas: Res<Canvas>, mut table: ResMut<Table<G>>, mut speaker: ResMut<Speaker>) {
    let settings = settings::in_force();
    table.play_obvious_answers(settings.obvious_answers);
    table.playback.advance(canvas.now(), &settings);
    let begun = table.playing_event().filter(|playing| playing.started == canvas.now() && !table.pace.is_hurried);
    if let Some(effect) = begun.and_then(|playing| G::sound_effect(&playing.event)) {
        speaker.play(effect);
    }
    if table.is_playing_back() {
        canvas.animate();
    }
}
