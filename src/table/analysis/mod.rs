//! The analysis board of a duel: the coach's advice in Edit and in Analyse, the lines that have been tried, playing
//! from a position, and the ways in from a game.
//!
//! The editor holds the position. In Analyse, the table is an unsaved game from that position in which one person has
//! both seats, so the game's own panels serve for trying moves.

mod coach;
mod coach_panel;
mod kept_lines;
mod lines;
mod lines_panel;
mod marks;
mod opening;
mod playing;
mod status;
mod trying;
mod win_bar;

use bevy::prelude::*;
pub use coach::Coach;
use egui::{Rect, Ui};
pub use opening::{copy_position, last_board};
use rangeband_coach::Estimate;
use rangeband_core::Seat;
use rangeband_mat::marks::LabelPlacer;
use rangeband_mat::{Mat, PlanPainter};
use rangeband_ui::Text;

use super::editor::{Analysis, Editor, EditorUi, Mode, Tab};
use super::{ClearTable, DuelUi, LayOutTable, SharedPanels, Table, is_playing};
use crate::playable::Analysable;
use crate::window::{Draw, FrameSet, Screen, language_changed};

/// What the analysis board needs of a duel.
pub trait AnalysisUi: EditorUi + DuelUi + Analysable {
    /// What its panels want shown on the mat.
    type Preview: Resource;
    /// What takes up room on the screen.
    type Crowd: Resource;

    fn room_for_labels(crowd: &Self::Crowd, mat: &Mat) -> LabelPlacer;

    /// What the coach is asked, if it has a better way to say so than by the side's name.
    fn question(_: &Self::View, _: &Self::Decision, _subject: Option<Self::Piece>) -> Option<String> {
        None
    }

    /// The seat that would be advised about this piece by itself, in a decision that is made piece by piece.
    fn planner_of(_: &Self::View, _: Self::Piece) -> Option<Seat> {
        None
    }

    /// The piece that the game's own panel is showing, in such a decision.
    fn piece_at_hand(_: &Self::Preview) -> Option<Self::Piece> {
        None
    }

    /// Adds a choice's name to its row, under the question. `says` would name it anywhere.
    fn show_choice(ui: &mut Ui, _: &Self::View, _: &Self::Command, says: &str) {
        ui.add(Text::strong(says).rows(2));
    }

    /// Draws a choice over the mat, boldly if it is the chosen one. Gives the place that its label belongs to.
    fn draw_choice(
        sketch: &PlanPainter,
        view: &Self::View,
        decision: &Self::Decision,
        command: &Self::Command,
        is_chosen: bool,
    ) -> Option<ChoiceMark>;
}

/// A part of the screen that a choice's rank and chance go beside.
pub enum ChoiceMark {
    /// Where the choice leads.
    Drawn(Rect),
    /// The piece that makes a choice which has nothing to draw, so that its label must name it.
    Named(Rect),
}

/// Gives a duel that has an editor its Analyse and Play. Its [`GameUi::BOARD`](super::GameUi::BOARD) is [`last_board`].
pub fn plugin<G: AnalysisUi>(app: &mut App) {
    app.add_plugins(super::sheet::editor_plugin::<G>);
    let panels = (
        coach::follow_table::<G>,
        (trying::follow_moves::<G>.run_if(is_analysing::<G>), win_bar::show_win_bar::<G>).chain(),
        coach_panel::show_coach::<G>,
        (lines_panel::show_lines::<G>, status::show_status::<G>).run_if(is_analysing::<G>),
    );
    let advising = (
        panels.chain().after(LayOutTable).in_set(FrameSet::Playback),
        marks::draw_choices::<G>.after(FrameSet::Marks).before(FrameSet::MatOverlay),
        trying::offer_move::<G>.before(SharedPanels).in_set(FrameSet::Dialogs),
    );
    let dialogs = (opening::open_board::<G>, opening::ask_about_copy::<G>, playing::ask_for_players::<G>)
        .after(SharedPanels)
        .in_set(FrameSet::Dialogs);
    let reword = |mut coach: ResMut<Coach<G>>, mut tried: ResMut<trying::Tried<G>>| {
        coach.reword();
        tried.reword();
    };
    let stop = |mut commands: Commands, mut coach: ResMut<Coach<G>>, mut tried: ResMut<trying::Tried<G>>| {
        commands.remove_resource::<opening::WantedCopy>();
        *coach = default();
        tried.stop();
    };
    let rest = |mut coach: ResMut<Coach<G>>| coach.rest();
    app.insert_resource(Analysis::<G>::new(trying::analyse::<G>, playing::play::<G>))
        .init_resource::<Coach<G>>()
        .init_resource::<trying::Tried<G>>()
        .add_systems(Update, (reword.run_if(language_changed), rest.run_if(not(is_advising::<G>))))
        .add_systems(OnExit(Screen::Table), stop.in_set(ClearTable))
        .add_systems(Draw, (advising.run_if(is_advising::<G>), dialogs).run_if(is_playing::<G>));
}

/// Trial games cannot show that anything is certain, so only the end of the game reads 0% or 100%.
fn shown_chance(Estimate { chance, margin }: Estimate) -> f64 {
    if margin > 0.0 { chance.clamp(0.001, 0.999) } else { chance }
}

fn is_analysing<G: AnalysisUi>(table: Option<Res<Table<G>>>) -> bool {
    table.is_some_and(|table| table.is_analysing())
}

/// In Edit, the right column is the editor's while the file has faults, and on the tab of the scenario's rules.
fn is_advising<G: AnalysisUi>(table: Option<Res<Table<G>>>, editor: Option<Res<Editor<G>>>) -> bool {
    let shows_a_position = editor.is_some_and(|editor| editor.tab() == Tab::Position && editor.record().is_some());
    table.is_some_and(|table| table.is_analysing() || table.is_editing() && shows_a_position)
}

impl<G: super::GameUi> Table<G> {
    pub fn is_analysing(&self) -> bool {
        self.editor_mode() == Some(Mode::Analyse)
    }

    /// In Analyse, the seat whose roster is shown. The coach has the other one's place.
    pub fn analysed_seat(&self) -> Option<Seat> {
        self.is_analysing().then(|| self.host.seat().unwrap_or(Seat(0)))
    }
}
