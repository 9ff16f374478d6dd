//! A game at the table, whichever game it is: its record, its playback, the curtain, undo and saving.

mod computer;
mod cover;
mod debrief;
mod desk;
mod dialogs;
mod hint;
mod lab;
pub mod lesson;
pub mod loose;
mod opening;
mod play;
mod playback;
mod review;
pub mod saves;
mod undo;

use bevy::prelude::*;
pub use desk::{Desk, Fresh, Undoable};
pub use hint::Hint;
pub use opening::{Opening, play_again, seat_next_game};
pub use play::Table;
pub use playback::Pace;
use rangeband_core::Deployment;
use rangeband_geometry::Point;

use crate::games::Playable;
use crate::mat::{Sketch, Snapshot, Surface};
use crate::overlay::Frame;
use crate::overlay::top_bar::{Standing, TurnTrack};
use crate::screens::Poster;
use crate::window::{Canvas, Cue, Draw, Pass, Screen, Speaker, language_changed};
use crate::words::Tone;

/// What the window needs of a game.
pub trait Staged: Playable + loose::Loose {
    /// The widths of the columns to the left and right of the mat.
    const COLUMNS: [f32; 2];

    /// Whether the game keeps its own dock once it is over.
    const DOCKS_ITS_END: bool = false;

    /// The topics of the list of keys. Each has the messages `keys-TOPIC` and `keys-TOPIC-how`.
    const KEYS: &'static [&'static str] = &[
        "select", "move", "nudge", "turn", "pan", "zoom", "fit", "ruler", "bands", "primary", "hint", "cancel", "undo",
        "save",
    ];

    /// Adds the game's entities, systems and panels, and its screen for a new game.
    fn plugin(app: &mut App);

    fn poster() -> Poster;

    /// Its guided game.
    fn lesson() -> Option<lesson::Lesson<Self>> {
        None
    }

    fn surface(view: &Self::View) -> Surface;

    /// The position in small, for the list of saved games.
    fn snapshot(view: &Self::View) -> Snapshot;

    fn standing(view: &Self::View) -> Standing;

    fn turn_track(_: &Self::View) -> Option<TurnTrack> {
        None
    }

    /// Adds to the result, under its headline, such as a score line by line.
    fn show_tally(_: &mut bevy_egui::egui::Ui, _: &Self::View) {}

    fn pace(before: &Self::View, event: &Self::Event) -> Pace;

    /// What is heard as an event is watched.
    fn cue(_: &Self::Event) -> Option<Cue> {
        None
    }

    /// Whether the command only lets a clock run, so that undo and redo pass over it.
    fn is_tick(_: &Self::Command) -> bool {
        false
    }

    /// Whether the command removes so much that the autosave from before it is kept.
    fn is_sweeping(_: &Self::Command) -> bool {
        false
    }

    /// Whether what a seat alone knows can still bear on the game.
    fn secrets_matter(_: &Self::View) -> bool {
        true
    }

    fn has_hint(_: &Self::View, _: &Self::Decision) -> bool {
        true
    }

    /// Whether a hint still holds after this command, as one for all the dials does after one is set.
    fn keeps_hint(_: &Self::Command) -> bool {
        false
    }

    /// What is left to do of a hint that may have been followed in part.
    fn rest_of_hint(_: &Self::View, plan: Vec<Self::Command>) -> Vec<Self::Command> {
        plan
    }

    /// Draws a plan for this decision over the mat.
    fn sketch_plan(_: &Sketch, _: &Self::View, _: &Self::Decision, _: &[Self::Command]) {}
}

/// What the set-up lab and the coach's review need of a duel.
pub trait Practised: Staged + Deployment {
    /// Says which piece an entity stands for.
    type Shown: Component;

    fn piece(shown: &Self::Shown) -> Option<Self::Piece>;

    /// Where the pieces stand, for a small picture of a set-up.
    fn dots(view: &Self::View) -> Vec<(Point, Tone)>;
}

/// The systems that take a game off the table.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clearing;

/// The systems that lay out the frame and play events back.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Framing;

/// The shared panels, which a game's own lie under.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Covering;

/// A run condition: this game is the one being played.
pub fn playing<G: Staged>(table: Option<Res<Table<G>>>) -> bool {
    table.is_some()
}

pub fn plugin<G: Staged>(app: &mut App) {
    let framing = (
        computer::take_turns::<G>,
        play_back::<G>,
        lay_out_frame::<G>,
        cover::look_away::<G>,
        cover::show_idle_dock::<G>,
    );
    let covering = (
        hint::show_hint::<G>,
        cover::show_top_bar::<G>,
        cover::show_log::<G>,
        cover::show_curtain::<G>,
        dialogs::show_dialog::<G>,
        saves::keep_saved::<G>.run_if(not(lesson::is_taught::<G>)),
    );
    let clear = |mut commands: Commands| {
        commands.remove_resource::<Table<G>>();
        commands.insert_resource(hint::Hint::<G>::default());
    };
    app.add_plugins((G::plugin, saves::table_plugin::<G>, lesson::plugin::<G>))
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
    table.play_back(canvas.now());
    let begun = table.beat().filter(|beat| beat.started == canvas.now() && !table.computers.hurried);
    begun.and_then(|beat| G::cue(&beat.event)).into_iter().for_each(|cue| speaker.play(cue));
    if table.is_playing_back() {
        canvas.animate();
    }
}
