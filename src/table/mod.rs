//! A game at the table, whichever game it is: its record, its playback, the curtain, undo and saving.

mod computer;
mod cover;
mod curtain;
mod debrief;
mod desk;
mod dialogs;
mod hint;
mod idle;
mod lab;
pub mod lesson;
pub mod loose;
mod opening;
mod play;
mod playback;
mod players;
mod practice;
mod result;
mod review;
pub mod saves;
mod seating;
mod staged;
mod trouble;
mod undo;

use bevy::prelude::*;
pub use desk::{Desk, Fresh, Undoable};
pub use hint::Hint;
pub use opening::{Opening, play_again};
pub use play::Table;
pub use playback::Pace;
pub use practice::PracticeQuestion;
pub use seating::{Purpose, Seating};
pub use staged::{Chain, Poster, Practised, Staged, Systems};
pub use trouble::Trouble;

use crate::overlay::Frame;
use crate::settings;
use crate::window::{Canvas, Draw, Pass, Screen, Speaker, language_changed};

/// The systems that take a game off the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Clearing;

/// The systems that lay out the frame and play events back.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Framing;

/// The shared panels, which a game's own lie under.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Covering;

/// A run condition: this game is the one being played.
fn playing<G: Staged>(table: Option<Res<Table<G>>>) -> bool {
    table.is_some()
}

/// What all games share, such as the dialogs that open saves.
pub fn shared_plugin(app: &mut App) {
    app.init_resource::<Trouble>()
        .init_resource::<Seating>()
        .add_plugins(saves::plugin)
        .add_systems(OnExit(Screen::Table), opening::seat_next_game.after(Clearing))
        .add_systems(Draw, trouble::show_trouble.in_set(Pass::End));
}

pub fn plugin<G: Staged>(app: &mut App) {
    let framing = (
        computer::take_turns::<G>,
        play_back::<G>,
        lay_out_frame::<G>,
        curtain::look_away::<G>,
        idle::show_idle_dock::<G>,
    );
    let covering = (
        hint::show_hint::<G>,
        cover::show_top_bar::<G>,
        cover::show_log::<G>,
        curtain::show_curtain::<G>,
        dialogs::show_dialog::<G>,
        saves::keep_saved::<G>.run_if(not(lesson::is_taught::<G>)),
    );
    let clear = |mut commands: Commands| {
        commands.remove_resource::<Table<G>>();
        commands.insert_resource(hint::Hint::<G>::default());
    };
    app.add_plugins((G::plugin, own_systems::<G>, saves::table_plugin::<G>, lesson::plugin::<G>))
        .init_resource::<hint::Hint<G>>()
        .add_systems(Update, reword::<G>.run_if(language_changed).run_if(playing::<G>))
        .add_systems(OnExit(Screen::Table), clear.in_set(Clearing))
        .add_systems(
            Draw,
            (
                framing.chain().in_set(Framing).in_set(Pass::Playback),
                hint::sketch_hint::<G>.after(Pass::Mark).before(Pass::Rim),
                covering.chain().in_set(Covering).in_set(Pass::Cover),
            )
                .run_if(playing::<G>)
                .run_if(in_state(Screen::Table)),
        );
}

fn own_systems<G: Staged>(app: &mut App) {
    let Systems { sit_down, before_hand, decide, arrange, mark } = G::systems();
    app.add_systems(OnEnter(Screen::Table), sit_down.run_if(playing::<G>));
    let early = before_hand.map(|systems| systems.after(Pass::Playback).before(Pass::Hand));
    let passes = [decide.in_set(Pass::Decide), arrange.in_set(Pass::Arrange), mark.in_set(Pass::Mark)];
    for systems in early.into_iter().chain(passes) {
        app.add_systems(Draw, systems.run_if(playing::<G>).run_if(in_state(Screen::Table)));
    }
}

/// Gives a duel its set-up lab and its review.
pub fn practice_plugin<G: Practised>(app: &mut App) {
    app.add_plugins((lab::plugin::<G>, debrief::plugin::<G>));
}

fn reword<G: Staged>(mut table: ResMut<Table<G>>, mut hint: ResMut<Hint<G>>) {
    *hint = Hint::default();
    table.telling.reword();
}

fn lay_out_frame<G: Staged>(canvas: Res<Canvas>, table: Res<Table<G>>, mut frame: ResMut<Frame>) {
    *frame = Frame::new(canvas.ctx.viewport_rect(), G::COLUMNS);
    frame.aside = if table.hint_seat().is_some() { hint::BUTTON_WIDTH } else { 0.0 };
    saves::make_room_for_warning(&mut frame, &table);
    frame.draw_backdrop(canvas.ui("frame").painter());
}

fn play_back<G: Staged>(canvas: Res<Canvas>, mut table: ResMut<Table<G>>, mut speaker: ResMut<Speaker>) {
    table.play_back(canvas.now(), &settings::in_force());
    let begun = table.beat().filter(|beat| beat.started == canvas.now() && !table.computers.hurried);
    begun.and_then(|beat| G::cue(&beat.event)).into_iter().for_each(|cue| speaker.play(cue));
    if table.is_playing_back() {
        canvas.animate();
    }
}
