//! A game at the table, whichever game it is: its record, its playback, the curtain, undo and saving.

mod cover;
mod desk;
mod dialogs;
mod opening;
mod play;
mod review;
pub mod saves;

use bevy::prelude::*;
pub use desk::{Desk, Fresh, Undoable};
pub use opening::Opening;
pub use play::{Pace, Table};

use crate::games::Playable;
use crate::mat::Surface;
use crate::overlay::Frame;
use crate::overlay::top_bar::{Standing, TurnTrack};
use crate::screens::Poster;
use crate::window::{Canvas, Draw, Pass, Screen};

/// What the window needs of a game.
pub trait Staged: Playable {
    /// The widths of the columns to the left and right of the mat.
    const COLUMNS: [f32; 2];

    /// Whether the game keeps its own dock once it is over.
    const DOCKS_ITS_END: bool = false;

    /// The topics of the list of keys. Each has the messages `keys-TOPIC` and `keys-TOPIC-how`.
    const KEYS: &'static [&'static str] = &[
        "select", "move", "nudge", "turn", "pan", "zoom", "fit", "ruler", "bands", "primary", "cancel", "undo", "save",
    ];

    /// Adds the game's entities, systems and panels, and its screen for a new game.
    fn plugin(app: &mut App);

    fn poster() -> Poster;

    fn surface(view: &Self::View) -> Surface;

    fn standing(view: &Self::View) -> Standing;

    fn turn_track(_: &Self::View) -> Option<TurnTrack> {
        None
    }

    /// Adds to the result, under its headline, such as a score line by line.
    fn show_tally(_: &mut bevy_egui::egui::Ui, _: &Self::View) {}

    fn pace(before: &Self::View, event: &Self::Event) -> Pace;

    /// Whether the command only lets a clock run, so that undo and redo pass over it.
    fn is_tick(_: &Self::Command) -> bool {
        false
    }
}

/// A run condition: this game is the one being played.
pub fn playing<G: Staged>(table: Option<Res<Table<G>>>) -> bool {
    table.is_some()
}

pub fn plugin<G: Staged>(app: &mut App) {
    let cover = (cover::show_top_bar::<G>, cover::show_log::<G>, cover::show_curtain::<G>, dialogs::show_dialog::<G>);
    app.add_plugins(G::plugin)
        .add_systems(OnExit(Screen::Table), |mut commands: Commands| commands.remove_resource::<Table<G>>())
        .add_systems(
            Draw,
            (
                (lay_out_frame::<G>, play_back::<G>, cover::look_away::<G>, cover::show_idle_dock::<G>)
                    .chain()
                    .in_set(Pass::Playback),
                (cover, saves::keep_saved::<G>).chain().in_set(Pass::Cover),
            )
                .run_if(playing::<G>),
        );
}

fn lay_out_frame<G: Staged>(canvas: Res<Canvas>, mut frame: ResMut<Frame>) {
    *frame = Frame::new(canvas.ctx.viewport_rect(), G::COLUMNS);
    frame.draw_backdrop(canvas.ui("frame").painter());
}

fn play_back<G: Staged>(canvas: Res<Canvas>, mut table: ResMut<Table<G>>) {
    table.play_back(canvas.now());
    if table.is_playing_back() {
        canvas.animate();
    }
}
