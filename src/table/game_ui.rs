//! What the window needs of a game.

use bevy::ecs::schedule::ScheduleConfigs;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::{App, Component};
use egui::{Color32, Ui};
use rangeband_core::{LabFacts, Seat};
use rangeband_geometry::Point;
use rangeband_mat::{Edge, PlanPainter, Snapshot, Surface};
use rangeband_text::Tone;

use super::lesson::Lesson;
use super::panels::top_bar::{GameStatus, TurnTrack};
use super::{GameStart, Pace, PieceStatistics, SheetContents, TableFrame, TimeLimit};
use crate::playable::{Coached, Playable};
use crate::table::PlayMode;
use crate::window::SoundEffect;

/// A game that can be played in the window.
pub trait GameUi: Playable {
    /// The ways to play it. `Solo` needs [`super::computer_plugin`], and a duel's `Lab` needs [`super::duel_plugin`].
    const MODES: &'static [PlayMode] = &[PlayMode::HotSeat];

    /// Whether its plugin draws `Screen::NewGame(Self::ID)`. If not, the menu starts the scenario that has the game's
    /// id.
    const HAS_NEW_GAME_SCREEN: bool = false;

    /// Its guided games.
    const LESSONS: &'static [fn() -> Lesson<Self>] = &[];

    /// Opens its analysis board, which needs [`super::analysis_plugin`].
    const BOARD: Option<fn() -> GameStart> = None;

    const FRAME: TableFrame;

    /// Whether the game keeps its own decision panel once it is over.
    const SHOWS_ITS_OWN_END: bool = false;

    /// The topics of the list of keys. Each has the messages `keys-TOPIC` and `keys-TOPIC-how`.
    const KEYS: &'static [&'static str] = &[
        "select", "move", "nudge", "turn", "pan", "zoom", "fit", "ruler", "bands", "primary", "hint", "cancel", "undo",
        "save",
    ];

    /// Adds the game's resources, and its screen for a new game.
    fn plugin(_: &mut App) {}

    /// What runs while the game is at the table.
    fn systems() -> Systems;

    fn menu_card() -> MenuCard;

    fn surface(view: &Self::View) -> Surface;

    /// Whether a seat of this game has, or will have, anything to keep on a phone. It needs [`super::phones_plugin`].
    fn has_secrets(_: &Self::View) -> bool {
        true
    }

    fn seat_look(_: &Self::View, seat: Seat) -> SeatLook {
        SeatLook { colour: rangeband_ui::theme::colour(Self::seat_tone(seat)), art: None, role: String::new() }
    }

    /// Whether a seat goes by a name that its player chose, and not by a side or a role.
    fn is_own_name(_: &Self::View, _: Seat) -> bool {
        false
    }

    /// The edge of the table that a seat plays from.
    fn seat_edge(_: &Self::View, _: Seat) -> Option<Edge> {
        None
    }

    /// What each piece did, for the result, from the table at the start and all that has happened since.
    fn statistics(_first: &Self::View, _: &[Self::Event]) -> Vec<PieceStatistics> {
        Vec::new()
    }

    /// The position in small, for the list of saved games.
    fn snapshot(view: &Self::View) -> Snapshot;

    /// The last position in small, for the result, with the table at the start and all that has happened since.
    fn final_table(last: &Self::View, _first: &Self::View, _: &[Self::Event]) -> Snapshot {
        Self::snapshot(last)
    }

    fn status(view: &Self::View) -> GameStatus;

    fn turn_track(_: &Self::View) -> Option<TurnTrack> {
        None
    }

    /// `None` unless the game is played against a match clock.
    fn time_limit(_: &Self::View) -> Option<TimeLimit<Self::Command>> {
        None
    }

    /// Adds to the result, under its headline, such as a score line by line.
    fn show_final_scores(_: &mut Ui, _: &Self::View) {}

    /// How long an event is watched, given the table before it.
    fn pace(before: &Self::View, event: &Self::Event) -> Pace;

    /// What is heard as an event is watched.
    fn sound_effect(_: &Self::Event) -> Option<SoundEffect> {
        None
    }
}

/// What hints need of a game that has a computer player.
pub trait CoachedUi: GameUi + Coached {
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

    /// Spots for the camera to show while a hint is open: the corners of the pieces that its words name.
    fn named_by_hint(_: &Self::View, _: &[Self::Command], _: &Self::Motive) -> Vec<Point> {
        Vec::new()
    }

    /// Draws a plan for this decision over the mat.
    fn sketch_plan(_: &PlanPainter, _: &Self::View, _: &Self::Decision, _: &[Self::Command]) {}

    /// Draws some parts of a whole plan. A game whose parts bear on each other needs the whole.
    fn sketch_parts(
        sketch: &PlanPainter,
        view: &Self::View,
        decision: &Self::Decision,
        parts: &[Self::Command],
        _whole: &[Self::Command],
    ) {
        Self::sketch_plan(sketch, view, decision, parts);
    }
}

/// What the set-up lab and the coach's review need of a duel.
pub trait DuelUi: CoachedUi + LabFacts {
    /// What the game calls a round, for the lab's messages to choose by: "round" or "turn".
    const ROUND: &'static str;
    /// The message that says what counts as a step towards its objectives.
    const OBJECTIVE_HELP: &'static str;

    /// Says which piece an entity stands for.
    type Shown: Component;

    fn piece(shown: &Self::Shown) -> Option<Self::Piece>;

    /// Where the pieces stand, for a small picture of a set-up.
    fn dots(view: &Self::View) -> Vec<(Point, Tone)>;

    /// The pieces that are on the table, for a picture to print.
    fn sheet(view: &Self::View) -> SheetContents;
}

/// What goes with a seat's name.
pub struct SeatLook {
    pub colour: Color32,
    /// White art, which takes that colour, in place of its side's sign.
    pub art: Option<&'static str>,
    pub role: String,
}

/// A game's card on the menu.
pub struct MenuCard {
    pub art: &'static str,
    pub kind: String,
    pub colour: Color32,
    pub title: String,
    pub players: String,
    pub blurb: String,
}

/// One system or several, from `.chain()` or `.into_configs()`.
pub type SystemChain = ScheduleConfigs<ScheduleSystem>;

/// A game's systems, by when they run. The last three are steps of [`crate::window::FrameSet`].
pub struct Systems {
    /// Once, as the game comes to the table. It puts in the resources that the others use.
    pub on_start: Option<SystemChain>,
    /// In each frame, before the mat takes the mouse and the keys.
    pub before_input: Option<SystemChain>,
    /// These turn clicks and drops into commands.
    pub panels: SystemChain,
    /// These keep the entities in step with the view.
    pub scene: SystemChain,
    /// These draw over the mat.
    pub marks: SystemChain,
}
