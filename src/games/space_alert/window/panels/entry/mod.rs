//! Entering a game that was planned on a real table. Each change is a command, so it is saved and can be undone.

mod boards;
mod dragging;
mod settings;
mod threats;

use bevy::prelude::Resource;
use rangeband_mat::Canvas;
use rangeband_space_alert::{Command, TableGame, Turn};

pub use self::boards::enter_boards;
pub use self::settings::enter_table;
pub use self::threats::enter_threats;
use crate::games::space_alert::window::Table;
use crate::games::space_alert::window::panel_state::PanelState;
use crate::table::panels::toast::Toast;

/// The dialog that is open.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum OpenDialog {
    #[default]
    Nothing,
    Threat(Turn),
    Tiles,
}

/// A copy of the table to change, while there is one and somebody to change it.
fn draft(table: &Table, panel_state: &PanelState) -> Option<TableGame> {
    table.view().being_entered().filter(|_| panel_state.seat.is_some()).cloned()
}

/// Whether the table now stands as drafted.
fn submit(canvas: &Canvas, toast: &mut Toast, table: &mut Table, draft: TableGame) -> bool {
    table.view().being_entered() == Some(&draft) || table.attempt(canvas, toast, Command::Enter(Box::new(draft)))
}
