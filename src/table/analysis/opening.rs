//! The ways to the analysis board: from the menu, from a step of a game, a replay or a review, and by way of a copy.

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

const COPY_QUESTION: PracticeQuestion =
    PracticeQuestion { text: "practice-copy-position", yes: "copy-practice-yes", ..QUESTION };

/// While it is there, the player is asked whether the position may be copied.
#[derive(Resource)]
pub struct WantedCopy(fn(&mut World));

/// Runs `copy`, which takes the position out of the game. From there it could reach the analysis board, so an
/// unfinished game must become practice first.
pub fn copy_position<G: GameUi>(world: &mut World, copy: fn(&mut World)) {
    if G::BOARD.is_some() && world.get_resource::<Table<G>>().is_some_and(|table| table.host.check_analysis().is_err())
    {
        world.insert_resource(WantedCopy(copy));
        world.resource::<Canvas>().animate();
    } else {
        copy(world);
    }
}

pub fn ask_about_copy<G: AnalysisUi>(
    mut commands: Commands,
    (canvas, wanted): (Res<Canvas>, Option<Res<WantedCopy>>),
    mut table: ResMut<Table<G>>,
    mut start_error: ResMut<StartError>,
) {
    let Some((agrees, copy)) = wanted.and_then(|it| Some((COPY_QUESTION.ask(&canvas.ctx)?, it.0))) else { return };
    commands.remove_resource::<WantedCopy>();
    match agrees.then(|| table.host.agree_to_analysis()) {
        Some(Ok(())) => commands.queue(copy),
        Some(Err(faults)) => start_error.0 = Some(text::faults(&faults)),
        None => {}
    }
    canvas.animate();
}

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
