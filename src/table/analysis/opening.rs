//! The ways to the analysis board: from the menu, and from a step of a game, a replay or a review.

use bevy::prelude::*;
use egui_phosphor::regular as icon;
use rangeband_mat::Canvas;
use rangeband_text::{self as text, tr};
use rangeband_ui::Button;

use super::AnalysisUi;
use crate::table::editor::{Editor, Origin};
use crate::table::{GameStart, GameUi, PracticeQuestion, StartError, Table};

const QUESTION: PracticeQuestion =
    PracticeQuestion { yes: "board-practice-yes", no: "cancel", ..PracticeQuestion::about("practice-board") };

/// The board as it was left, or else an empty one.
pub fn last_board<G: AnalysisUi>() -> GameStart {
    GameStart::of_editor::<G>(Editor::<G>::last_board().unwrap_or_else(G::empty_board), Origin::Board)
}

impl<G: GameUi> Table<G> {
    /// The button that sets [`Table::wants_board`], in a game that has a board.
    pub(in crate::table) fn board_button(&self, label: &str) -> Option<Button> {
        let button = Button::new(tr!(label)).icon(icon::TREE_STRUCTURE).help(tr!("board-open-help"));
        (G::BOARD.is_some() && !self.is_lesson()).then_some(button)
    }
}

pub fn open_board<G: AnalysisUi>(
    mut commands: Commands,
    canvas: Res<Canvas>,
    mut table: ResMut<Table<G>>,
    mut start_error: ResMut<StartError>,
    mut is_asking: Local<bool>,
) {
    let Some(steps) = table.wants_board else { return *is_asking = false };
    let answer = if *is_asking { QUESTION.ask(&canvas.ctx) } else { None };
    match answer {
        None if *is_asking => return,
        Some(false) => table.wants_board = None,
        Some(true) if let Err(faults) = table.host.agree_to_analysis() => {
            (start_error.0, table.wants_board) = (Some(text::faults(&faults)), None);
        }
        _ => match table.host.take_position(steps, G::position_of) {
            Ok(position) => {
                table.wants_board = None;
                commands.queue(GameStart::of_editor::<G>(position, Origin::Board));
            }
            Err(_) => *is_asking = true,
        },
    }
    canvas.animate();
}
