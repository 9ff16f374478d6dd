//! What the window needs of a game.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::{App, Component};
use bevy_egui::egui::{Color32, Ui};
use rangeband_core::Deployment;
use rangeband_geometry::Point;

use super::Pace;
use super::lesson::Lesson;
use super::loose::Loose;
use crate::games::Playable;
use crate::mat::{Sketch, Snapshot, Surface};
use crate::overlay::top_bar::{Standing, TurnTrack};
use crate::window::Cue;
use crate::words::Tone;

/// A game that can be played in the window.
pub trait Staged: Playable + Loose {
    /// The widths of the columns to the left and right of the mat.
    const COLUMNS: [f32; 2];

    /// Whether the game keeps its own dock once it is over.
    const DOCKS_ITS_END: bool = false;

    /// The topics of the list of keys. Each has the messages `keys-TOPIC` and `keys-TOPIC-how`.
    const KEYS: &'static [&'static str] = &[
        "select", "move", "nudge", "turn", "pan", "zoom", "fit", "ruler", "bands", "primary", "hint", "cancel", "undo",
        "save",
    ];

    /// Adds the game's resources, and its screen for a new game.
    fn plugin(app: &mut App);

    /// What runs while the game is at the table.
    fn systems() -> Systems;

    fn poster() -> Poster;

    /// Its guided game.
    fn lesson() -> Option<Lesson<Self>> {
        None
    }

    fn surface(view: &Self::View) -> Surface;

    /// The picture over the result.
    fn picture_of(_: &Self::View) -> &'static str {
        Self::poster().art
    }

    /// The position in small, for the list of saved games.
    fn snapshot(view: &Self::View) -> Snapshot;

    fn standing(view: &Self::View) -> Standing;

    fn turn_track(_: &Self::View) -> Option<TurnTrack> {
        None
    }

    /// Adds to the result, under its headline, such as a score line by line.
    fn show_tally(_: &mut Ui, _: &Self::View) {}

    fn pace(before: &Self::View, event: &Self::Event) -> Pace;

    /// What is heard as an event is watched.
    fn cue(_: &Self::Event) -> Option<Cue> {
        None
    }

    /// Whether the command removes so much that the autosave from before it is kept.
    fn is_sweeping(_: &Self::Command) -> bool {
        false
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

/// A game's card on the menu.
pub struct Poster {
    pub art: &'static str,
    pub kind: String,
    pub colour: Color32,
    pub title: String,
    pub players: String,
    pub blurb: String,
}

/// One system or several, from `.chain()` or `.into_configs()`.
pub type Chain = ScheduleConfigs<ScheduleSystem>;

/// A game's systems, by when they run. The last three are steps of [`crate::window::Pass`].
pub struct Systems {
    /// Once, as the game comes to the table. It puts in the resources that the others use.
    pub sit_down: Chain,
    /// In each frame, before the mat takes the mouse and the keys.
    pub before_hand: Option<Chain>,
    pub decide: Chain,
    pub arrange: Chain,
    pub mark: Chain,
}
